"""One section of the designer, generated from the declared settings."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from nnstudio.gui.designer.bits_editor import BitsEditor
from nnstudio.gui.designer.committee_editor import CommitteeEditor
from nnstudio.gui.designer.cost_editor import CostEditor
from nnstudio.gui.designer.describing_editors import CoordinatesEditor, FoundColumnEditor
from nnstudio.gui.designer.editors import (
    ChoiceEditor,
    ColumnEditor,
    Editor,
    SliderEditor,
    SwitchEditor,
    TypedEditor,
)
from nnstudio.gui.designer.layer_editor import LayerEditor
from nnstudio.gui.designer.role_editors import InputsEditor, TargetEditor
from nnstudio.gui.session.roles import entries_of, is_idle
from nnstudio.gui.session.session import Session
from nnstudio.gui.widgets import boxed, button, clear, column, give_up_focus, label, tooltip
from nnstudio.gui.widgets.look import icon
from nnstudio.support.messages import tr, translated
from nnstudio.support.settings import Section, Spec

_NAMED_EDITORS = {
    "slider": SliderEditor,
    "committee_switch": CommitteeEditor,
    "costs": CostEditor,
    "column": ColumnEditor,
    "found_column": FoundColumnEditor,
    "coordinates": CoordinatesEditor,
    "inputs": InputsEditor,
    "targets": TargetEditor,
}


def label_width(widget: QWidget) -> int:
    return widget.fontMetrics().horizontalAdvance("n") * 11


def field_grid(widget: QWidget) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(4)
    grid.setColumnMinimumWidth(0, label_width(widget))
    grid.setColumnStretch(1, 1)
    return grid


class Form(QWidget):
    def __init__(self, session: Session, section: Section) -> None:
        super().__init__()
        self._session, self._section = session, section
        self._specs: list[Spec] | None = None
        self._only: tuple[str, ...] = ()
        self.editors: dict[str, Editor] = {}
        self._first, self._rest = field_grid(self), field_grid(self)
        self._folded = boxed(self._rest)
        self._folded.hide()
        self.more = button(tr("More settings"), self._unfold, "link")
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.more.setIcon(icon("right"))
        self.fault = label(kind="danger", wrap=True)
        self.fault.setParent(self)
        self.fault.hide()
        self.setLayout(column(self._first, self._folded, spacing=4))
        session.edited.connect(self.fault.hide)
        session.edited.connect(self._refresh)
        session.designed.connect(self._refresh)

    def _unfold(self) -> None:
        self._folded.setVisible(self._folded.isHidden())
        self.more.setIcon(icon("right" if self._folded.isHidden() else "down"))

    def limit_to(self, names: tuple[str, ...]) -> None:
        """Show these settings alone, with none folded away. With no names, show all."""
        if names != self._only:
            if (typing := self.focusWidget()) and typing.hasFocus():
                give_up_focus()  # What was typed is meant to count.
            self._only, self._specs = names, None
            self._refresh()

    def _entries(self) -> list[tuple[Spec, Any]]:
        entries = [
            (spec, value)
            for spec, value in entries_of(self._session.experiment)
            if spec.section == self._section
            and (spec.name in self._only or not self._only)
            and not is_idle(self._session, spec, value)
        ]
        # It says what the other values are for, so it stands above them.
        return sorted(entries, key=lambda entry: entry[0].editor != "committee_switch")

    def _is_folded(self, spec: Spec) -> bool:
        return spec.more and not self._only

    def _editor(self, spec: Spec) -> Editor:
        if spec.editor == "layers":
            return LayerEditor(spec, self._session, label_width(self))
        if spec.editor == "bits":
            return BitsEditor(spec, self._session, label_width(self))
        plain = SwitchEditor if spec.free is bool else TypedEditor if spec.free else ChoiceEditor
        return _NAMED_EDITORS.get(spec.editor, plain)(spec, self._session)

    def _build(self, specs: list[Spec]) -> None:
        self._specs, self.editors = specs, {}
        for grid in (self._first, self._rest):
            grid.removeWidget(self.fault)
        self.fault.setParent(self)
        clear(self._first)
        clear(self._rest)
        for place, spec in enumerate(specs):
            editor = self.editors[spec.name] = self._editor(spec)
            editor.entered.connect(partial(self._enter, spec))
            grid = self._rest if self._is_folded(spec) else self._first
            if editor.has_label:
                title = label(translated(spec.title), "muted", wrap=True)
                title.setFixedWidth(label_width(self))
                title.setToolTip(tooltip(f"{translated(spec.help)} ({spec.name})"))
                grid.addWidget(title, 2 * place, 0)
                grid.addWidget(editor, 2 * place, 1)
            else:
                grid.addWidget(editor, 2 * place, 0, 1, 2)
        self.more.setVisible(any(map(self._is_folded, specs)))
        self._folded.setVisible(not self._folded.isHidden() and not self.more.isHidden())

    def _refresh(self) -> None:
        entries = self._entries()
        if [spec for spec, _ in entries] != self._specs:
            self._build([spec for spec, _ in entries])
        for spec, value in entries:
            shown = "auto" if self._is_overruled(spec) else value
            self.editors[spec.name].show_value(shown, self._session.design.chosen.get(spec.name, "auto"))

    def _is_overruled(self, spec: Spec) -> bool:
        """Beside a committee, the small network gets fewer epochs than the usual number."""
        design, model = self._session.design, self._session.experiment.model
        is_limit = design.has_committee and spec.section == "training" and spec.free is int
        return (
            is_limit
            and not model.for_committee()
            and design.chosen.get(spec.name, spec.default) != spec.default
        )

    def _enter(self, spec: Spec, changes: dict[str, Any], gesture: object) -> None:
        if self._is_overruled(spec) and str(changes[spec.name]) == str(spec.default) != "auto":
            # The usual value, once typed, is a setting too.
            changes = self._session.experiment.alone().model.values()
        fault = self._session.set_values(changes, translated(spec.title), gesture=gesture)
        if fault:
            # Under its own field, in the empty line that each has.
            self.fault.setText(str(fault))
            for grid in (self._first, self._rest):
                grid.removeWidget(self.fault)
            grid = self._rest if self._is_folded(spec) else self._first
            grid.addWidget(self.fault, 2 * list(self.editors).index(spec.name) + 1, 0, 1, 2)
        self.fault.setVisible(fault is not None)
        self._refresh()
