"""The parts of the lesson editor: a field for prose, and the card of one thing to try."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QFormLayout, QFrame, QLineEdit, QSpinBox, QTextEdit

from nnstudio.engine.experiment import Experiment
from nnstudio.gui.widgets import STRETCH, button, column, icon_button, label, named, of_kind, row
from nnstudio.gui.widgets.fields import Combo
from nnstudio.lessons.lesson import LONGEST_LABEL, LONGEST_TEXT, MAX_STEPS, TAB_TITLES, Try
from nnstudio.support.messages import tr, translated

_LONGEST_VALUE = 24


class ProseField(QTextEdit):
    """Plain text that grows with its lines."""

    def __init__(self, name: str, text: str, typed: Callable[[str], None]) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True, placeholderText=name)
        self._typed = typed
        of_kind(named(self, name), "card").setPlainText(text)
        self.textChanged.connect(self._report)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        lines = max(self.document().size().height(), 2.6 * self.fontMetrics().lineSpacing())
        self.setFixedHeight(round(lines) + 2 * self.frameWidth() + 2)

    def _report(self) -> None:
        text = self.toPlainText()
        if len(text) > LONGEST_TEXT:
            self.setPlainText(text[:LONGEST_TEXT])
            self.moveCursor(QTextCursor.MoveOperation.End)
        else:
            self._typed(text)


def usual_label(*, train: bool, steps: int) -> str:
    return tr("Train") if train else tr("Step") if steps else tr("Show")


def _summary(thing: Try, start: Experiment) -> str:
    """What the button changes and shows, a line each."""
    changed = start.with_values(thing.settings)
    titles = {
        spec.name: translated(spec.title)
        for group in (changed.roles, changed.model, changed.seeding)
        for spec, _ in group.entries()
    } | {"model": tr("Model")}
    before, after = start.values(), changed.values()
    lines = []
    for name in thing.settings:
        if before.get(name) != after.get(name):
            words = str(thing.settings[name])
            words = words if len(words) <= _LONGEST_VALUE else words[:_LONGEST_VALUE] + "…"
            lines.append(tr("Sets {setting} to {value}.", setting=titles.get(name, name), value=words))
    lines = [*lines[:4], "…"] if len(lines) > 5 else lines
    return "\n".join([*lines, tr("Shows the {tab} tab.", tab=translated(TAB_TITLES[thing.tab]))])


class TryCard(QFrame):
    # The fields that have changed, and the widget that they were typed into, if any.
    changed = Signal(object, object)

    def __init__(
        self, number: int, thing: Try, start: Experiment, verbs: dict[str, Callable[[], None]]
    ) -> None:
        """`verbs` are what its buttons do: up, down, delete, play and capture. One left out is greyed."""
        super().__init__()
        self.text = ProseField(tr("What to do, and what will happen"), thing.text, self._type_text)
        self.label = named(QLineEdit(thing.button, maxLength=LONGEST_LABEL), tr("The button's label"))
        self.label.textEdited.connect(self._type_label)
        actions = {
            "show": tr("Only show"),
            "train": tr("Train"),
            "phase": tr("Take phases"),
            "step": tr("Take steps"),
            "epoch": tr("Take epochs"),
        }
        self.action = named(Combo(actions), tr("What the button does"))
        self.action.setCurrentIndex(self.action.findData(thing.unit) if thing.steps else int(thing.train))
        self.count = named(QSpinBox(self, minimum=1, maximum=MAX_STEPS, value=thing.steps), tr("How many"))
        self.count.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.count.setVisible(thing.steps > 0)
        self.explain = named(QCheckBox(tr("Open “This step”")), tr("Open “This step”"))
        self.explain.setChecked(thing.explain)
        self.action.activated.connect(self._choose_action)
        self.count.valueChanged.connect(self._choose_action)
        self.explain.toggled.connect(lambda is_on: self.changed.emit({"explain": is_on}, None))

        header = row(
            label(str(number), "subheading"), button(tr("Try it"), verbs["play"], "link"), STRETCH, spacing=2
        )
        for verb, picture, name in (
            ("up", "up", tr("Move up")),
            ("down", "down", tr("Move down")),
            ("delete", "close", tr("Delete")),
        ):
            tool = icon_button(picture, name, verbs.get(verb))
            tool.setEnabled(verb in verbs)
            header.addWidget(tool)
        again = button(
            tr("Capture again"),
            verbs["capture"],
            "link",
            tip=tr("Make this button lead to what the window shows now."),
        )
        fields = QFormLayout()
        self.count.setMinimumWidth(1)
        for title, field in ((tr("Button"), self.label), (tr("Action"), self.action)):
            fields.addRow(label(title, "muted"), field)
        fields.addRow("", self.count)
        self.setLayout(
            column(
                header,
                self.text,
                fields,
                self.explain,
                label(_summary(thing, start), "muted", wrap=True),
                row(again, STRETCH),
                margin=8,
            )
        )
        of_kind(self, "card")

    def _type_text(self, text: str) -> None:
        self.changed.emit({"text": text}, self.text)

    def _type_label(self, text: str) -> None:
        self.changed.emit({"button": text.strip() or usual_label(**self._doing())}, self.label)

    def _doing(self) -> dict[str, Any]:
        action = self.action.currentData()
        return {"train": action == "train", "steps": 0 if action in ("show", "train") else self.count.value()}

    def _choose_action(self) -> None:
        fields = self._doing()
        self.count.setVisible(fields["steps"] > 0)
        if self.label.text() in (tr("Train"), tr("Step"), tr("Show")):
            self.label.setText(usual_label(**fields))
            fields["button"] = self.label.text()
        self.changed.emit(
            fields | {"unit": self.action.currentData() if fields["steps"] else "step"}, self.count
        )
