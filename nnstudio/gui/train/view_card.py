"""One live view of the Train tab, with its options and the tools that edit through it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QCursor, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton

from nnstudio.engine.figures import Figure, Plot, Stack
from nnstudio.engine.figures.interactions import Clicked, Interaction, Pressed
from nnstudio.engine.training.model import View
from nnstudio.gui.common.figure_card import FigureCard
from nnstudio.gui.session.session import Session
from nnstudio.gui.train.weight_popup import WeightPopup
from nnstudio.gui.widgets import ShortLabel, button, named, of_kind, row, tooltip
from nnstudio.gui.widgets.fields import Combo
from nnstudio.render.diagram import WeightAt
from nnstudio.render.gestures import Tool
from nnstudio.support.messages import Text, tr


def _editing_tools() -> dict[Tool, str]:
    return {"select": tr("Select rows"), "move": tr("Move points"), "erase": tr("Erase points")}


class ViewCard(FigureCard):
    picked = Signal()
    recording_asked = Signal(object, object)  # the View, and a name for its GIF

    def __init__(self, session: Session, view: View, picks: tuple[int, ...]) -> None:
        super().__init__(session, view.title)
        self.source = view
        self._brushes: tuple[Text, ...] = ()
        self.menu.addAction(tr("Record as GIF…"), self._ask_to_record)
        self.enlarge = button("", kind="bare")
        self.header.insertWidget(1, self.enlarge)
        self.options = [named(Combo(), option.title, option.title) for option in view.options]
        for place, (combo, option) in enumerate(zip(self.options, view.options, strict=True)):
            combo.addItems([str(choice) for choice in option.choices])
            is_usable = len(picks) == len(view.options) and 0 <= picks[place] < combo.count()
            combo.setCurrentIndex(picks[place] if is_usable else option.default)
            combo.activated.connect(self.picked)
        self.tools = named(
            Combo(), tr("Mouse"), tr("What the mouse does to the points. Edits change the table.")
        )
        self.tools.currentIndexChanged.connect(self._take_tool)
        self.tools.hide()
        self._hint = ShortLabel(view.hint, "muted")
        self._hint.setToolTip(tooltip(view.hint))
        self._hint.hide()
        buttons = [
            button(text, partial(self._interact, Pressed(n)), "link") for n, text in enumerate(view.buttons)
        ]
        self.clear_earlier = button(tr("Clear the earlier curves"), session.clear_earlier_curves, "link")
        self.clear_earlier.hide()
        controls = row(*self.options, *buttons, self.clear_earlier, self._hint)
        controls.setContentsMargins(5, 0, 5, 0)
        self.header.insertWidget(1, of_kind(self.tools, "small"))
        self.tools.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        for combo in self.options:
            controls.setStretchFactor(combo, 1)
        controls.setStretchFactor(self._hint, 2)
        controls.addStretch(0)
        self._controls = controls
        self.body.addLayout(controls)
        self.view.painted.connect(self._interact)
        self.view.touched.connect(self._interact)
        self.view.weight_asked.connect(self._ask)

    @property
    def picks(self) -> tuple[int, ...]:
        return tuple(combo.currentIndex() for combo in self.options)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """In a narrow card the tools leave the title its room, and a hint that would be cut off goes."""
        metrics, small = self.fontMetrics(), self.tools.fontMetrics()
        self.tools.setFixedWidth(max(map(small.horizontalAdvance, _editing_tools().values())) + 30)
        for combo, option in zip(self.options, self.source.options, strict=True):
            combo.setMaximumWidth(small.height() * (20 if option.relabel else 11))
            combo.setMinimumWidth(min(small.horizontalAdvance("n") * 12, 100))
        for each in self.findChildren(QToolButton):
            each.setIconSize(QSize(16, 16).expandedTo(QSize(small.height(), small.height())))
        is_narrow = (
            self.width() < 1.15 * metrics.horizontalAdvance(self.title.text()) + self.tools.width() + 70
        )
        for box in (self._controls, self.header):
            box.removeWidget(self.tools)
        (self._controls if is_narrow else self.header).insertWidget(0 if is_narrow else 1, self.tools)
        taken = 8 * small.height() * len(self.options) + self.tools.width() * (
            is_narrow and bool(self._brushes)
        )
        taken += sum(small.horizontalAdvance(str(text)) + 16 for text in self.source.buttons)
        self._hint.setVisible(0 < small.horizontalAdvance(self._hint.text()) < self.width() - taken - 24)

    def show_figure(self, source: View, figure: Figure, *, moving: bool) -> None:
        self.source = source
        self.view.show_figure(figure, moving=moving)
        self._relabel()
        plots = figure.plots if isinstance(figure, Stack) else (figure,) if isinstance(figure, Plot) else ()
        self.clear_earlier.setVisible(any(series.faded for plot in plots for series in plot.series))
        brushes = figure.brushes if isinstance(figure, Plot) else ()
        if brushes == self._brushes:
            return
        self._brushes, tool = brushes, self.view.tool
        drawing = {place: tr("Draw {what}", what=each) for place, each in enumerate(brushes)}
        self.tools.offer(_editing_tools() | drawing)
        self.tools.setVisible(bool(brushes))
        self.choose_tool(tool)
        self._fit()

    def _relabel(self) -> None:
        for combo, option in zip(self.options, self.source.options, strict=True):
            if option.relabel and (snapshot := self._session.snapshot):
                combo.rename([str(choice) for choice in option.relabel(snapshot)])

    def choose_tool(self, tool: Tool) -> None:
        self.view.tool = tool
        if self._brushes:
            self.tools.setCurrentIndex(max(self.tools.findData(tool), 0))

    def _take_tool(self, place: int) -> None:
        if place >= 0:
            self.view.tool = self.tools.itemData(place)

    def _ask_to_record(self) -> None:
        # A menu can outlast the design that its card was drawn for.
        session, key = self._session, self.source.key
        source = next((view for view in session.design.views if view.key == key), None)
        view = source and replace(source.picked(self.picks), title=source.title)
        self.recording_asked.emit(view, self.file_name(".gif"))

    def _ask(self, weight: WeightAt) -> None:
        WeightPopup(self, weight, QCursor.pos(), self._interact)

    def _interact(self, interaction: Interaction, gesture: object = None) -> None:
        session, view = self._session, self.source.picked(self.picks)
        if not view.interact:
            return
        is_done = session.edit_shown(
            lambda now, shown: now.after(view, shown, interaction), str(view.title), gesture=gesture
        )
        if is_done and isinstance(interaction, Clicked):
            session.play()
