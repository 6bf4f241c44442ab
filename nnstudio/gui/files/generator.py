"""Making a data set: pick a kind, or take a blank plot to draw on."""

from collections.abc import Callable

from PySide6.QtWidgets import QFormLayout, QListWidget, QSpinBox, QWidget

from nnstudio.data.synthetic import KINDS, synthetic_table
from nnstudio.data.table import Table
from nnstudio.engine.figures import Plot, Series
from nnstudio.gui.common.dialogs import Dialog
from nnstudio.gui.widgets import column, named, row
from nnstudio.gui.widgets.look import theme_of
from nnstudio.render.canvas import FigureView
from nnstudio.support.messages import tr, translated


def _preview(table: Table) -> Plot:
    x, y, *rest = table.columns
    series = [Series("", x.values, y.values, "points")]
    if rest:
        members = [(label, rest[0].values == code) for code, label in enumerate(rest[0].labels)]
        series = [
            Series(label, x.values[own], y.values[own], "points", code)
            for code, (label, own) in enumerate(members)
        ]
    return Plot(x.name, y.name, tuple(series))


class Generator(Dialog):
    def __init__(self, parent: QWidget, made: Callable[[Table, bool], None]) -> None:
        """`made` is given the table, and whether it is a blank to draw on."""
        super().__init__(parent, tr("Make a data set"))
        self.kinds = named(QListWidget(), tr("Kind"))
        self.kinds.addItems([translated(kind.title) for kind in KINDS.values()])
        self.kinds.setCurrentRow(0)
        self.count = named(QSpinBox(minimum=4, maximum=100_000, value=200, singleStep=20), tr("Points"))
        self.noise = named(QSpinBox(maximum=100, value=5, suffix="%"), tr("Noise"))
        self.seed = named(QSpinBox(maximum=9999), tr("Seed"))
        form = QFormLayout()
        for field in (self.count, self.noise, self.seed):
            form.addRow(field.accessibleName(), field)
            field.valueChanged.connect(self._refresh)
        self._view = named(FigureView(theme_of(parent)), tr("Preview"))
        self._view.setMinimumSize(380, 300)
        self.lay_out(row(column(self.kinds, form), self._view, spacing=12), accept=tr("Use these data"))
        self.kinds.currentRowChanged.connect(self._refresh)
        self.accepted.connect(lambda: made(self._table(), KINDS[self._name].is_canvas))
        self._refresh()

    @property
    def _name(self) -> str:
        return list(KINDS)[self.kinds.currentRow()]

    def _table(self) -> Table:
        return synthetic_table(self._name, self.count.value(), self.noise.value() / 100, self.seed.value())

    def _refresh(self) -> None:
        for field in (self.count, self.noise, self.seed):
            field.setEnabled(not KINDS[self._name].is_canvas)
        self._view.show_figure(_preview(self._table()))
