"""Ticking the arrays of a MATLAB or NumPy file that make up the table."""

import re
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QListWidget, QListWidgetItem, QWidget

from nnstudio.data.reading import Outline, ReadOptions
from nnstudio.data.table import Table
from nnstudio.gui.common.dialogs import Dialog
from nnstudio.gui.widgets import label, named
from nnstudio.gui.widgets.fields import Combo
from nnstudio.support.messages import Text, tr


def variables_in(table: Table, outline: Outline) -> tuple[str, ...]:
    known = dict(outline.variables)
    stems = (name if name in known else re.sub(r"_\d+$", "", name) for name in table.names) if known else ()
    return tuple(stem for stem in dict.fromkeys(stems) if stem in known)


class VariablePicker(Dialog):
    def __init__(
        self, parent: QWidget, outline: Outline, chosen: tuple[str, ...], options: ReadOptions, why: Text = ""
    ) -> None:
        super().__init__(parent.window(), tr("Choose variables"))
        self._options, self._chosen = options, list(chosen)
        self._names = [name for name, _ in outline.variables]
        self.ticks = named(QListWidget(), tr("Variables"))
        for name, shape in outline.variables:
            item = QListWidgetItem(f"{name}    {shape}", self.ticks)
            item.setCheckState(Qt.CheckState.Checked if name in chosen else Qt.CheckState.Unchecked)
        self.ticks.itemChanged.connect(self._ticked)
        layouts = {None: tr("Automatic"), "rows": tr("Each row"), "columns": tr("Each column")}
        self.samples = named(Combo(layouts), tr("Samples in"))
        self.samples.setCurrentIndex(max(self.samples.findData(options.samples), 0))
        form = QFormLayout()
        form.addRow(self.samples.accessibleName(), self.samples)
        self._summary = label("", "muted", wrap=True)
        words = label(why or tr("Tick the inputs first, and the target last."), wrap=True)
        self._read = self.lay_out(words, self.ticks, self._summary, form, accept=tr("Read these"), spacing=10)
        self.setMinimumWidth(380)
        self._sum_up()

    def options(self) -> ReadOptions:
        return replace(self._options, variables=tuple(self._chosen), samples=self.samples.currentData())

    def _ticked(self, item: QListWidgetItem) -> None:
        name = self._names[self.ticks.row(item)]
        self._chosen = [each for each in self._chosen if each != name]
        if item.checkState() == Qt.CheckState.Checked:
            self._chosen.append(name)
        self._sum_up()

    def _sum_up(self) -> None:
        self._read.setEnabled(bool(self._chosen))
        inputs, target = ", ".join(self._chosen[:-1]), "".join(self._chosen[-1:])
        self._summary.setText(
            tr("Inputs: {inputs}. Target: {target}.", inputs=inputs, target=target) if inputs else ""
        )
