"""Choosing what to vary. Values are ticked where a setting has few, and typed where it has many."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QSizePolicy, QWidget

from nnstudio.analysis.comparison.configurations import options, suggestions, value_word, variable_settings
from nnstudio.engine.training.model import Model
from nnstudio.gui.widgets import STRETCH, button, clear, column, label, named, row
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import tr, translated
from nnstudio.support.settings import Spec


class Ticks(QWidget):
    """Check boxes in as many columns as fit."""

    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes: dict[Any, QCheckBox] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(5)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def offer(self, spec: Spec, chosen: list[Any]) -> None:
        clear(self._grid)
        self.boxes = {}
        for value in options(spec):
            is_switch = isinstance(value, bool)
            title = (tr("On") if value else tr("Off")) if is_switch else translated(spec.choices[value])
            # The methods go by their short names, as in the table and the legend.
            box = self.boxes[value] = named(QCheckBox(value if spec.is_method else title), title, title)
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.setChecked(value in chosen)
            box.clicked.connect(self.ticked)
        self._arrange()

    def tick_all(self) -> None:
        """Or none, if all are ticked."""
        wanted = not all(box.isChecked() for box in self.boxes.values())
        for box in self.boxes.values():
            box.setChecked(wanted)
        self.ticked.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        widest = max((box.sizeHint().width() for box in self.boxes.values()), default=1)
        across = max(self.width() // (widest + self._grid.horizontalSpacing()), 1)
        for place, box in enumerate(self.boxes.values()):
            self._grid.removeWidget(box)
            self._grid.addWidget(box, *divmod(place, across))
        # A layout that changes during a resize would keep its old height.
        self.setFixedHeight(-(-len(self.boxes) // across) * (self.fontMetrics().height() + 7))


class Variation(QWidget):
    """One setting and its values. They follow the suggestions until the user changes them."""

    entered = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        self._model: Model | None = None
        self._specs: dict[str, Spec] = {}
        # What the user ticked or typed for each setting.
        self._own: dict[str, Any] = {}
        self._shown: object = None
        self.setting = named(Combo(), tr("Setting to vary"))
        self.setting.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setting.setFixedWidth(self.fontMetrics().height() * 9)
        self.line, self.ticks = named(QLineEdit(), tr("Values to compare")), Ticks()
        self.all = button(tr("All or none"), self.ticks.tick_all, "link")
        caption = label(title)
        caption.setMinimumWidth(self.fontMetrics().height() * 2)
        self.header = row(caption, self.setting, self.line, self.all, STRETCH)
        self.header.setStretch(2, 1000)
        self.setLayout(column(self.header, self.ticks))
        self.setting.activated.connect(self._fill)
        self.line.returnPressed.connect(self.entered)
        self.line.textEdited.connect(self._remember)
        self.ticks.ticked.connect(self._remember)

    @property
    def name(self) -> str:
        return str(self.setting.currentData())

    def values(self) -> Any:
        if self.ticks.boxes:
            return [value for value, box in self.ticks.boxes.items() if box.isChecked()]
        return self.line.text()

    def forget(self) -> None:
        self._own, self._shown, self._specs = {}, None, {}
        self.setting.clear()

    def offer(self, model: Model, avoid: str = "") -> None:
        if type(model) is not type(self._model):
            self.forget()
        self._model, specs = model, variable_settings(model)
        if list(specs) != list(self._specs) or self.name == avoid:
            name = self.name if self.name in specs and self.name != avoid else ""
            self._specs = specs
            self.setting.offer({spec.name: translated(spec.title) for spec in specs.values()})
            name = name or next((each for each in specs if each != avoid), avoid)
            self.setting.setCurrentIndex(self.setting.findData(name))
        if specs:
            self._fill()

    def choose(self, name: str, values: list[Any]) -> None:
        self._own[name] = values
        self.setting.setCurrentIndex(self.setting.findData(name))
        self._fill()

    def _remember(self) -> None:
        self._own[self.name] = self.values()
        self._shown = (self.name, self.values())

    def _fill(self) -> None:
        assert self._model
        spec = self._specs[self.name]
        values = self._own[spec.name] if spec.name in self._own else suggestions(self._model, spec.name)
        if (spec.name, values) == self._shown:
            return
        self._shown, is_ticked = (spec.name, values), bool(options(spec))
        named(self.setting, tr("Setting to vary"), translated(spec.help))
        self.ticks.offer(spec, values if is_ticked else [])
        self.ticks.setVisible(is_ticked)
        self.all.setVisible(len(self.ticks.boxes) > 3)
        self.line.setVisible(not is_ticked)
        if not is_ticked:
            self.line.setText(values if isinstance(values, str) else ", ".join(map(value_word, values)))
            self.line.setCursorPosition(0)
            hint = tr("Put commas between the values.")
            joined = tr("Join the layers or items of one value with a hyphen: 8-4.")
            named(self.line, tr("Values to compare"), f"{hint} {joined}" if spec.is_list else hint)
