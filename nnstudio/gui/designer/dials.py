"""The few settings that matter to a class, as large sliders and choices."""

import math
import operator
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QScrollArea

from nnstudio.gui.designer.editors import ChoiceEditor, Editor, SwitchEditor, TypedEditor, value_text
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import ShortLabel, boxed, clear, column, label, row
from nnstudio.gui.widgets.fields import Slider
from nnstudio.support.messages import translated
from nnstudio.support.settings import Spec

_MAX_UNASKED = 2
# When to stop and where to start teach less than the rule's own settings.
_SKIPPED = ("goal", "epochs", "seed")
_ROUND_NUMBERS = (1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9)


def notches(spec: Spec, around: float) -> list[float]:
    """The values that a slider offers: hundredths of a share, else round numbers far either side of one."""
    if spec.free is float and spec.bounds.get("le", spec.bounds.get("lt")) == 1 and not 0 < around < 0.02:
        values = [count / 100 for count in range(101)]
    else:
        middle, reach = round(math.log10(abs(around) or 1)), 1 if spec.free is int else 2
        powers = range(middle - reach, middle + reach)
        values = [0, *(float(f"{each}e{power}") for power in powers for each in (*_ROUND_NUMBERS, 10))]
        if around < 0 or spec.bounds.get("ge", spec.bounds.get("gt", -1)) < 0:
            values += [-value for value in values]
    if spec.free is int:
        values = [int(value) for value in values if value == int(value)]
    limits = [(getattr(operator, sign), limit) for sign, limit in spec.bounds.items()]
    return sorted({around, *(value for value in values if all(holds(value, end) for holds, end in limits))})


class NumberSlider(Editor):
    has_label = False

    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self._values: list[float] = []
        self.field, self.number = Slider(translated(spec.title), translated(spec.help)), label(kind="strong")
        self.field.setPageStep(5)
        self.field.valueChanged.connect(self._take)
        heading = row(ShortLabel(translated(spec.title)), self.number, grow=0)
        self.setLayout(column(heading, self.field, spacing=0))

    def _take(self, place: int) -> None:
        self.enter(self._values[place], self.field.gesture)

    def show_value(self, value: Any, chosen: Any) -> None:
        value = chosen if value == "auto" else value
        self.number.setText(value_text(self.spec, value))
        number = value[0] if isinstance(value, tuple) and value else value
        if isinstance(number, int | float):
            if number not in self._values:
                self._values = notches(self.spec, number)
            self.field.show_position(self._values.index(number), len(self._values) - 1)
        self.field.setEnabled(bool(self._values))


def _kind_of_editor(spec: Spec, value: Any) -> type[Editor]:
    if spec.free is bool:
        return SwitchEditor
    if spec.free is None:
        return ChoiceEditor
    is_one = len(value) == 1 if isinstance(value, tuple) else not isinstance(value, str) or value == "auto"
    return NumberSlider if spec.free in (int, float) and is_one and spec.name != "seed" else TypedEditor


class Dials(QScrollArea):
    """The lesson's controls, or else the first of the model's settings that can change while it trains."""

    def __init__(self, session: Session) -> None:
        super().__init__(widgetResizable=True)
        self._session = session
        self.editors: dict[str, Editor] = {}
        self._built_for: object = None
        self._box = column(spacing=8)
        self.fault = label(kind="danger", wrap=True)
        self._inside = boxed(column(self._box, self.fault))
        self.setWidget(self._inside)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.fault.hide()
        session.edited.connect(self.fault.hide)
        session.edited.connect(self._refresh)
        session.designed.connect(self._refresh)
        session.lesson_changed.connect(self._refresh)

    def sizeHint(self) -> QSize:
        """As tall as what it holds, so that it scrolls only where it is refused the room."""
        inside = self._inside
        needed = max(inside.heightForWidth(self.viewport().width()), inside.minimumSizeHint().height())
        return QSize(0, needed + self.height() - self.viewport().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(self.maximumSize())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().event(event)

    def showEvent(self, event: object) -> None:
        self._refresh()

    def _entries(self) -> list[tuple[Spec, Any]]:
        experiment = self._session.experiment
        groups = (experiment.model, experiment.seeding, experiment.roles)
        entries = [
            (spec, value) for group in groups for spec, value in group.entries() if spec.free is not dict
        ]
        if (lesson := self._session.lesson) and (asked := lesson.controls):
            return [entry for name in asked for entry in entries if entry[0].name == name]
        usual = [
            (spec, value)
            for spec, value in entries
            if spec.section in ("training", "network")
            and not spec.more
            and spec.name not in _SKIPPED
            and spec.editor != "transfers"
        ]
        return ([(spec, value) for spec, value in usual if spec.live] or usual)[:_MAX_UNASKED]

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        entries, chosen = self._entries(), self._session.design.chosen
        outline = [
            (spec, _kind_of_editor(spec, chosen.get(spec.name, value) if value == "auto" else value))
            for spec, value in entries
        ]
        if outline != self._built_for:
            self._built_for = outline
            self._build(outline)
        for spec, value in entries:
            self.editors[spec.name].show_value(value, chosen.get(spec.name, "auto"))

    def _build(self, outline: list[tuple[Spec, type[Editor]]]) -> None:
        clear(self._box)
        self.editors = {spec.name: kind(spec, self._session) for spec, kind in outline}
        for editor in self.editors.values():
            editor.entered.connect(partial(self._enter, editor.spec))
            line = row(spacing=10)
            if editor.has_label:
                line.addWidget(label(translated(editor.spec.title)), 1)
            line.addWidget(editor, 2)
            self._box.addLayout(line)

    def _enter(self, spec: Spec, changes: dict[str, Any], gesture: object) -> None:
        fault = self._session.set_values(changes, translated(spec.title), gesture=gesture)
        self.fault.setText(str(fault or ""))
        self.fault.setVisible(fault is not None)
        self._refresh()
