"""This step: the typeset rule, then the same rule with its numbers."""

import html
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QEnterEvent, QGuiApplication, QHideEvent
from PySide6.QtWidgets import QFrame, QLabel

from nnstudio.engine.explain.notation import as_latex, as_text
from nnstudio.engine.explain.trace import Stage, Sum, Trace
from nnstudio.gui.common.live_panel import LivePanel
from nnstudio.gui.session.frame import POINTED, TRACE, Frame, Wanted
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import STRETCH, boxed, button, column, label, of_kind, row, scrolled
from nnstudio.gui.widgets.formula import Formulas
from nnstudio.gui.widgets.look import theme_of
from nnstudio.support.messages import tr


class SumLine(QLabel):
    hovered = Signal(bool)

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.RichText)
        self.setMinimumWidth(1)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)

    def show_sum(self, each: Sum) -> None:
        """The result in bold, and no line broken inside a difference."""
        *working, result = map(html.escape, each.parts)
        text = " = ".join(working).replace(" − ", "&nbsp;−&nbsp;")
        text = text.replace(" × ", " ×&nbsp;").replace(" + ", " +&nbsp;")
        self.setText(f"{text} =&nbsp;<b>{result}</b>")

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(False)


class StageCard(QFrame):
    # None once the mouse has left; otherwise the place of the sum under it, if there is one.
    pointed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.is_active = False
        self.title, self.words = label(kind="subheading", wrap=True), label(kind="muted", wrap=True)
        self.rule, self.remark = Formulas(), label(wrap=True)
        self.lines: list[SumLine] = []
        self._sums = column()
        self.setLayout(column(self.title, self.rule, self.words, self._sums, self.remark, margin=8))
        of_kind(self, "card")

    def show_stage(self, number: int, stage: Stage, *, active: bool) -> None:
        self.title.setText(f"{number}  {stage.title}")
        self._highlight(active)
        self.rule.show_formulas(stage.formulas)
        self.rule.setVisible(bool(stage.formulas))
        for field, text in ((self.words, stage.words), (self.remark, stage.remark)):
            field.setText(str(text))
            field.setVisible(bool(text))
        while len(self.lines) < len(stage.sums):
            line = SumLine()
            line.hovered.connect(partial(self._hover_sum, len(self.lines)))
            self.lines.append(line)
            self._sums.addWidget(line)
        for place, line in enumerate(self.lines):
            line.setVisible(place < len(stage.sums))
            if place < len(stage.sums):
                line.show_sum(stage.sums[place])

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(())

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def _hover_sum(self, place: int, is_over: bool) -> None:
        self.pointed.emit((place,) if is_over else ())

    def _highlight(self, active: bool) -> None:
        theme, self.is_active = theme_of(self), active
        looks = (
            f"StageCard[kind='card'] {{ background: {theme.accent_soft}; border-color: {theme.accent}; }}"
            f"QLabel[kind='subheading'] {{ color: {theme.accent}; }}"
        )
        if self.styleSheet() != (looks := looks if active else ""):
            self.setStyleSheet(looks)


class StepPanel(LivePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        # The stages that have been revealed.
        self.trace: Trace = ()
        self.cards: list[StageCard] = []
        self._shown: object = None
        self._pointed: tuple[int, ...] = ()
        self._note = label(kind="muted", wrap=True)
        self._stages = column()
        self.area = scrolled(column(self._stages, self._note, STRETCH))
        self.copy_text = button(tr("Copy text"), partial(self._copy, as_text), "link")
        self.copy_latex = button(tr("Copy LaTeX"), partial(self._copy, as_latex), "link")
        self._copying = boxed(row(self.copy_text, STRETCH, self.copy_latex))
        self._copying.setMinimumWidth(1)
        self.setLayout(column(self.area, self._copying))
        self._copying.hide()
        # A card has no place until the layout has run, and running it changes the range.
        self._scroll = QTimer(self, singleShot=True, interval=0)
        self._scroll.timeout.connect(self._show_active)
        self.area.verticalScrollBar().rangeChanged.connect(self._show_active)

    def wanted(self) -> Wanted:
        return {TRACE: ()} | ({POINTED: self._pointed} if self._pointed else {})

    def show_frame(self, frame: Frame | None) -> None:
        trace, current = (frame.trace, frame.current_stage) if frame else ((), None)
        if frame and frame.phase is not None:
            trace = trace[: frame.phase + 1]
        self._note.setText(self._note_for(frame, trace))
        if (trace, current, theme_of(self)) == self._shown:
            return
        self.trace, self._shown = trace, (trace, current, theme_of(self))
        if not (frame and frame.playing):
            # A mouse that merely rests on a card must not hold the light back from the new phase.
            self._pointed = ()
        while len(self.cards) < len(trace):
            card = StageCard()
            card.pointed.connect(partial(self._point, len(self.cards)))
            self.cards.append(card)
            self._stages.addWidget(card)
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(trace))
            if place < len(trace):
                card.show_stage(place + 1, trace[place], active=place == current)
        self._copying.setVisible(bool(trace))
        self._scroll.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pointed = ()
        super().hideEvent(event)

    def _note_for(self, frame: Frame | None, trace: Trace) -> str:
        if trace and frame and frame.snapshot:
            notes = []
            if any("[" in each.working for stage in trace for each in stage.sums):
                notes.append(tr("Square brackets gather the remaining terms."))
            if frame.snapshot.data.inputs.scaling.changes_values:
                notes.append(tr("The inputs appear here as the network gets them, after scaling."))
            return "\n".join(notes)
        if not self.session.design.trains:
            return tr("An imported network is not trained further.")
        if frame and frame.playing:
            return tr("Pause, or lower the speed, to see the arithmetic of each step.")
        return tr("Press Step to see the arithmetic of one step, with its real numbers.")

    def _show_active(self) -> None:
        """As much of the active card as fits, from its top."""
        bar = self.area.verticalScrollBar()
        for card in self.cards[: len(self.trace)]:
            if card.is_active:
                bar.setValue(min(max(bar.value(), card.geometry().bottom() + 1 - bar.pageStep()), card.y()))

    def _point(self, stage: int, sum_place: tuple[int, ...] | None) -> None:
        self._pointed = () if sum_place is None else (stage, *sum_place)
        if self.isVisible():
            self.session.want(self, self.wanted())

    def _copy(self, written: Callable[[Trace], str]) -> None:
        QGuiApplication.clipboard().setText(written(self.trace))
