"""One editor for each kind of setting. None knows which model the setting belongs to."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSizePolicy, QWidget

from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import give_up_focus, label, named, row
from nnstudio.gui.widgets.fields import Combo, Slider
from nnstudio.gui.widgets.look import icon
from nnstudio.support.messages import tr, translated
from nnstudio.support.settings import Spec


def value_text(spec: Spec, value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(value_text(spec, item) for item in value)
    if isinstance(value, str):
        return translated(spec.choices[value]) if value in spec.choices else value
    if spec.editor == "share":
        return f"{value * 100:.10g}%"
    return f"{value:.10g}"


class Editor(QWidget):
    # A dict of settings, and the gesture that the change is part of.
    entered = Signal(object, object)
    # False where it lays out its own labels, across the whole form.
    has_label = True

    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__()
        self.spec, self.session = spec, session

    def hold(self, field: QWidget) -> None:
        self.setLayout(row(named(field, translated(self.spec.title), translated(self.spec.help))))
        self.setFocusProxy(field)

    def enter(self, value: Any, gesture: object = None) -> None:
        self.entered.emit({self.spec.name: value}, gesture)

    def show_value(self, value: Any, chosen: Any) -> None:
        """`chosen` is what an automatic value came to, or "auto" while that is not known."""
        raise NotImplementedError


class ChoiceEditor(Editor):
    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self.field = Combo()
        for name, title in spec.choices.items():
            self.field.addItem(
                f"{translated(title)}  ({name})"
                if name in spec.parts and spec.is_method
                else translated(title),
                name,
            )
            if name in TRANSFERS:
                self.field.setItemIcon(self.field.count() - 1, icon(f"transfer-{name}"))
        self.field.activated.connect(lambda: self.enter(self.field.currentData()))
        self.hold(self.field)

    def show_value(self, value: Any, chosen: Any) -> None:
        self.field.setCurrentIndex(self.field.findData(value))
        self.field.say(value_text(self.spec, chosen if value == "auto" else value), grey=value == "auto")


class TypedEditor(Editor):
    """A number to type, with a list beside it where the setting takes words too."""

    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self._words = {translated(title): name for name, title in spec.choices.items()}
        self._shown = ""
        self.line = QLineEdit()
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        field: QWidget = self.line
        if spec.choices:
            field = combo = Combo()
            combo.addItems([*self._words, *(["10%", "20%", "30%"] if spec.editor == "share" else [])])
            combo.type_into(self.line)
            combo.activated.connect(self._finish)
        self.line.editingFinished.connect(self._commit)
        self.line.returnPressed.connect(self._finish)
        self.hold(field)

    def _finish(self) -> None:
        self._commit()
        give_up_focus()

    def _commit(self) -> None:
        text = self.line.text().strip()
        if text == self._shown:
            return
        self._shown = text
        value: Any = self._words.get(text, text) if text else self.spec.default
        if (
            self.spec.editor == "share"
            and text.endswith("%")
            and text[:-1].strip().replace(".", "", 1).isdecimal()
        ):
            value = float(text[:-1]) / 100
        self.enter(value)

    def show_value(self, value: Any, chosen: Any) -> None:
        self.line.setPlaceholderText(value_text(self.spec, chosen) if value == "auto" else "")
        text = "" if value == "auto" else value_text(self.spec, value)
        is_being_typed = self.line.isModified() and self.line.text().strip() != self._shown
        if not is_being_typed:
            self._shown = text
            self.line.setText(text)
            self.line.setCursorPosition(0)


class SwitchEditor(Editor):
    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self.field = QCheckBox()
        self.field.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.field.clicked.connect(lambda checked: self.enter(checked))
        self.hold(self.field)

    def show_value(self, value: Any, chosen: Any) -> None:
        self.field.setChecked(value)


class SliderEditor(Editor):
    """A share from 0 to 1, in hundredths."""

    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self.field, self._number = Slider(translated(spec.title), translated(spec.help)), label()
        self.field.setRange(0, 100)
        self.field.setPageStep(5)
        self.field.valueChanged.connect(lambda position: self.enter(position / 100, self.field.gesture))
        self.setLayout(row(self.field, self._number))

    def show_value(self, value: Any, chosen: Any) -> None:
        self.field.show_position(round(value * 100), 100)
        self._number.setText(f"{value:.2f}" if round(value, 2) == value else f"{value:g}")


class ColumnEditor(Editor):
    """One column of the table, or none."""

    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self.field = Combo()
        self.field.activated.connect(lambda: self.enter(self.field.currentData()))
        self.hold(self.field)

    def show_value(self, value: Any, chosen: Any) -> None:
        self.field.offer({"": tr("None")} | {name: name for name in self.session.experiment.table.names})
        self.field.setCurrentIndex(self.field.findData(value))
