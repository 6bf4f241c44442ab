"""The Train tab: the views that the model names, live."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QToolButton

from nnstudio.engine.figures import Stroke
from nnstudio.engine.model import View
from nnstudio.gui.frame import Frame
from nnstudio.gui.look import icon
from nnstudio.gui.panels.base import LivePanel
from nnstudio.gui.panels.figure_card import FigureCard
from nnstudio.gui.session import Session
from nnstudio.gui.widgets import button, clear, column, empty_note, named
from nnstudio.messages import tr


class TrainTab(LivePanel):
    enlarged = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cards: dict[str, FigureCard] = {}
        self.enlargers: dict[str, QToolButton] = {}
        self._built_for: object = None
        self._alone: str | None = None
        self._grid, self._note = QGridLayout(), empty_note()
        self._grid.setSpacing(10)
        self.setLayout(column(self._grid, self._note))

    @property
    def has_enlarged_view(self) -> bool:
        return self._alone is not None

    def wanted(self) -> tuple[str, ...]:
        return (self._alone,) if self._alone else tuple(self.cards)

    def show_frame(self, frame: Frame | None) -> None:
        views = self.session.design.views
        if (outline := [(view.key, view.title) for view in views]) != self._built_for:
            self._built_for = outline
            self._build(views)
        self._note.setVisible(not views)
        if frame is None or not views:
            self._note.setText(self.why_empty())
            return
        for key, card in self.cards.items():
            if key in frame.figures and self._alone in (None, key):
                card.view.show_figure(frame.figures[key], moving=frame.playing and self.session.speed > 30)

    def _build(self, views: tuple[View, ...]) -> None:
        clear(self._grid)
        self.cards, self.enlargers = {}, {}
        for view in views:
            card = self.cards[view.key] = FigureCard(self.session, view.title)
            card.view.painted.connect(partial(self._touch, view.key))
            enlarge = self.enlargers[view.key] = button("", partial(self._enlarge, view.key), "bare")
            card.header.insertWidget(1, enlarge)
        self._alone = self._alone if self._alone in self.cards else None
        self._arrange()

    def _arrange(self) -> None:
        """Two views to a row. A wide one, or one left over, takes a row alone."""
        shown = [view for view in self.session.design.views if self._alone in (None, view.key)]
        for key, card in self.cards.items():
            self._grid.removeWidget(card)
            card.hide()
            tip = tr("Back to all the views") if self._alone else tr("Fill the window")
            named(self.enlargers[key], tip, tip).setIcon(icon("shrink" if self._alone else "enlarge"))
        for line in range(self._grid.rowCount()):
            self._grid.setRowStretch(line, 0)
        line = 0
        while shown:
            pair = shown[:2] if not any(view.wide for view in shown[:2]) else shown[:1]
            for place, view in enumerate(pair):
                self._grid.addWidget(self.cards[view.key], line, place, 1, 3 - len(pair))
                self._grid.setColumnStretch(place, 1)
                self.cards[view.key].show()
            self._grid.setRowStretch(line, 1)
            shown, line = shown[len(pair) :], line + 1
        self.enlarged.emit()

    def _enlarge(self, key: str) -> None:
        self._alone = None if self._alone else key
        self._arrange()
        self.refresh()

    def _touch(self, key: str, stroke: Stroke) -> None:
        frame = self.session.frame
        view = next(view for view in self.session.design.views if view.key == key)
        if view.touch and frame and frame.snapshot:
            self.session.edit(view.touch(self.session.experiment, frame.snapshot, stroke), str(view.title))
