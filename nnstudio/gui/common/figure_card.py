"""A card around a figure: its title, and the menu that copies or saves it."""

import re
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QMenu

from nnstudio.gui.common.dialogs import ask_to_save
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, column, icon_button, named, of_kind, row, with_menu
from nnstudio.gui.widgets.look import theme_of
from nnstudio.render.canvas import FigureView
from nnstudio.render.style.theme import LIGHT
from nnstudio.support.messages import Text, tr


class FigureCard(QFrame):
    def __init__(self, session: Session, title: Text) -> None:
        super().__init__()
        self._session = session
        self.title = ShortLabel(title, "subheading")
        self.view = named(FigureView(LIGHT), title)
        self.view.rows_picked.connect(session.rows_picked)
        self.menu = QMenu(self)
        self.menu.addAction(tr("Copy the picture"), self._copy)
        for suffix, text in (
            (".png", tr("Save as PNG…")),
            (".pdf", tr("Save as PDF…")),
            (".csv", tr("Save the numbers…")),
        ):
            self.menu.addAction(text, partial(self._ask_to_save, suffix))
        more = with_menu(icon_button("more", tr("Copy or save")), self.menu)
        self.header = row(self.title, more, spacing=0, grow=0)
        self.header.setContentsMargins(5, 0, 0, 0)
        self.body = column(self.header, self.view, spacing=2, margin=6)
        self.setLayout(self.body)
        of_kind(self, "card")
        session.restyled.connect(self._restyle)

    def showEvent(self, event: object) -> None:
        self._restyle()

    def _restyle(self) -> None:
        self.view.set_theme(theme_of(self))

    def _copy(self) -> None:
        from nnstudio.render.saving import figure_image

        if self.view.figure:
            image = figure_image(self.view.figure, self.title.text(), LIGHT, self.size(), 2)
            QGuiApplication.clipboard().setImage(image)

    def _ask_to_save(self, suffix: str) -> None:
        from nnstudio.render.saving import save_figure

        figure, title = self.view.figure, self.title.text()

        def save(path: Path) -> None:
            with self._session.complaining():
                if figure:
                    save_figure(figure, title, path)

        ask_to_save(self, tr("Save the figure"), self.file_name(suffix), save)

    def file_name(self, suffix: str) -> str:
        return re.sub(r"\W+", "_", self.title.text()).strip("_") + suffix
