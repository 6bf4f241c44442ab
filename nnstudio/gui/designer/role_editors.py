"""Choosing the inputs and the target among the table's columns."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem

from nnstudio.gui.designer.editors import Editor
from nnstudio.gui.session.roles import columns_in, with_role
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets.fields import Combo, SearchCombo
from nnstudio.support.messages import listed, tr
from nnstudio.support.settings import Spec


class InputsEditor(Editor):
    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self.field = SearchCombo()
        self.field.about_to_open.connect(self._fill)
        self.field.choices.itemPressed.connect(self._toggle)
        self.field.choices.itemActivated.connect(self._toggle)
        self.hold(self.field)

    def _fill(self) -> None:
        choices, inputs = self.field.choices, set(columns_in(self.session, "inputs"))
        choices.clear()
        for name in self.session.experiment.table.names:
            item = QListWidgetItem(name)
            item.setCheckState(Qt.CheckState.Checked if name in inputs else Qt.CheckState.Unchecked)
            # A click anywhere on the line ticks it, so the box must not do so by itself.
            item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            choices.addItem(item)

    def _toggle(self, item: QListWidgetItem) -> None:
        inputs = set(columns_in(self.session, "inputs")) ^ {item.text()}
        item.setCheckState(Qt.CheckState.Checked if item.text() in inputs else Qt.CheckState.Unchecked)
        self.entered.emit(with_role(self.session, "inputs", inputs), None)

    def show_value(self, value: Any, chosen: Any) -> None:
        names = columns_in(self.session, "inputs")
        text = listed(names)
        is_short = len(text) <= 18 or len(names) == 1
        self.field.say(
            text if is_short and names else tr("{count} {count:column|columns}", count=len(names)),
            grey=value == "auto",
        )


class TargetEditor(Editor):
    """One target. Several are ticked in the Data tab."""

    def __init__(self, spec: Spec, session: Session) -> None:
        super().__init__(spec, session)
        self.field = Combo()
        self.field.activated.connect(
            lambda: self.entered.emit(with_role(session, "targets", {self.field.currentText()}), None)
        )
        self.hold(self.field)

    def show_value(self, value: Any, chosen: Any) -> None:
        names, table = columns_in(self.session, "targets"), self.session.experiment.table
        self.field.clear()
        self.field.addItems(table.names)
        self.field.setCurrentIndex(self.field.findText(names[0]) if names else -1)
        text, snapshot = listed(names) or tr("Choose a column"), self.session.snapshot
        if snapshot and (count := len(snapshot.data.classes)) > 1 and len(text) < 9:
            text = tr("{column} ({count} {count:class|classes})", column=text, count=count)
        self.field.say(text, grey=value == "auto")
