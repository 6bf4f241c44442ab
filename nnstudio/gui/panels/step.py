"""This step: the rule, then the same rule with its numbers."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from nnstudio.engine.trace import Stage, Trace
from nnstudio.gui.frame import TRACE, Frame, Wanted
from nnstudio.gui.look import theme_of
from nnstudio.gui.panels.base import LivePanel
from nnstudio.gui.session import Session
from nnstudio.gui.widgets import STRETCH, column, label, of_kind, scrolled
from nnstudio.messages import tr


class StageCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.is_active = False
        self.title, self.rule = label(kind="subheading", wrap=True), label(kind="muted", wrap=True)
        self.sums, self.remark = label(wrap=True), label(wrap=True)
        self.sums.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.sums.setTextFormat(Qt.TextFormat.RichText)
        self.setLayout(column(self.title, self.rule, self.sums, self.remark, spacing=4, margin=8))
        of_kind(self, "card")

    def show_stage(self, number: int, stage: Stage) -> None:
        self.title.setText(f"{number}  {stage.title}")
        self._highlight(stage.active)
        sums = "".join(f"<p style='margin:6px 0'>{_marked_up(str(each))}</p>" for each in stage.sums)
        for field, text in ((self.rule, stage.rule), (self.sums, sums), (self.remark, stage.remark)):
            field.setText(str(text))
            field.setVisible(bool(text))

    def _highlight(self, active: bool) -> None:
        theme, self.is_active = theme_of(self), active
        looks = (
            f"StageCard[kind='card'] {{ background: {theme.accent_soft}; border-color: {theme.accent}; }}"
            f"QLabel[kind='subheading'] {{ color: {theme.accent}; }}"
        )
        if self.styleSheet() != (looks := looks if active else ""):
            self.setStyleSheet(looks)


def _marked_up(line: str) -> str:
    """The result in bold, and no line broken inside a difference."""
    working, _, result = html.escape(line).rpartition(" = ")
    return f"{working.replace(' − ', '&nbsp;−&nbsp;').replace(' × ', ' ×&nbsp;')} =&nbsp;<b>{result}</b>"


class StepPanel(LivePanel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.trace: Trace = ()
        self._theme = theme_of(self)
        self._cards: list[StageCard] = []
        self._note = label(kind="muted", wrap=True)
        self._stages = column()
        self.setLayout(column(scrolled(column(self._stages, self._note, STRETCH))))

    def wanted(self) -> Wanted:
        return {TRACE: ()}

    def show_frame(self, frame: Frame | None) -> None:
        trace = frame.trace if frame else ()
        if trace:
            gathered = any("[" in each.working for stage in trace for each in stage.sums)
            self._note.setText(tr("Square brackets gather the remaining terms.") if gathered else "")
        elif frame and frame.playing:
            self._note.setText(tr("Pause, or lower the speed, to see the arithmetic of each step."))
        else:
            self._note.setText(tr("Press Step to see the arithmetic of one step, with its real numbers."))
        if (trace, theme_of(self)) == (self.trace, self._theme):
            return
        self.trace, self._theme = trace, theme_of(self)
        while len(self._cards) < len(trace):
            self._cards.append(StageCard())
            self._stages.addWidget(self._cards[-1])
        for place, card in enumerate(self._cards):
            card.setVisible(place < len(trace))
            if place < len(trace):
                card.show_stage(place + 1, trace[place])
