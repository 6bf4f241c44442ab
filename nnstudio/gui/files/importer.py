"""Importing a network: from a file, or from matrices pasted out of a paper."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLabel, QPlainTextEdit, QPushButton, QSpinBox, QTabWidget, QWidget

from nnstudio.analysis.study import Study
from nnstudio.data.reading import SUFFIXES as TABLE_SUFFIXES
from nnstudio.data.reading import read_table
from nnstudio.data.table import Table
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.gui.common.dialogs import Dialog, ask_to_open
from nnstudio.gui.widgets import boxed, column, named, row
from nnstudio.importing import SUFFIXES, import_file
from nnstudio.importing.document import study_of
from nnstudio.importing.pasted import read_pasted, weights_name
from nnstudio.support.messages import Problem, tr

_MAX_LAYERS = 5


def _box(name: str, hint: str) -> QPlainTextEdit:
    box = named(QPlainTextEdit(), name)
    box.setPlaceholderText(hint)
    box.setTabChangesFocus(True)
    return box


def _titled(field: QWidget) -> QWidget:
    return boxed(column(QLabel(field.accessibleName()), field))


class _LayerPage(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.weights = _box(weights_name(number), tr("The weights, one row for each unit"))
        self.biases = _box(f"b{{{number}}}", tr("The biases, if there are any"))
        self.transfer = named(QComboBox(), tr("Transfer function"))
        self.transfer.addItems(list(TRANSFERS))
        self.transfer.setCurrentText("tansig" if number == 1 else "purelin")
        boxes = row(_titled(self.weights), _titled(self.biases))
        self.setLayout(column(boxes, row(QLabel(tr("Transfer function")), self.transfer), margin=8))


class Importer(Dialog):
    def __init__(self, parent: QWidget, chosen: Callable[[str, Callable[[], Study]], None]) -> None:
        """`chosen` is given a name, and the slow work that makes the study."""
        super().__init__(parent, tr("Import a network"))
        self._chosen = chosen
        self._data: Path | None = None
        self._data_button = QPushButton(tr("Add data to score it on (optional)…"))
        self._data_button.clicked.connect(
            lambda: ask_to_open(self, tr("Open"), tr("Tables"), list(TABLE_SUFFIXES), self.take_data)
        )
        from_file = QPushButton(tr("Import a weight file or a MATLAB network…"))
        from_file.clicked.connect(
            lambda: ask_to_open(self, tr("Import a network"), tr("Networks"), list(SUFFIXES), self.take_file)
        )
        self.layer_count = named(QSpinBox(minimum=1, maximum=_MAX_LAYERS, value=2), tr("Layers"))
        self.pages, self._tabs = [_LayerPage(n + 1) for n in range(_MAX_LAYERS)], QTabWidget()
        for number, page in enumerate(self.pages, 1):
            self._tabs.addTab(page, tr("Layer {number}", number=number))
        hint = tr("If it was scaled to [−1, 1]: a row of minimum and maximum for each column")
        self.ranges = _box(tr("Input range"), hint), _box(tr("Target range"), hint)
        for box in self.ranges:
            box.setMaximumHeight(80)
        self.fault = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.fault.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        depth = row(QLabel(tr("Or paste its matrices. Layers, counting the output:")), self.layer_count)
        top, ranges = row(self._data_button, from_file), row(*map(_titled, self.ranges))
        self.lay_out(top, depth, self._tabs, ranges, self.fault, accept=tr("Import these matrices"))
        self.layer_count.valueChanged.connect(self._show_layers)
        self._show_layers()

    def _show_layers(self) -> None:
        for place in range(_MAX_LAYERS):
            self._tabs.setTabVisible(place, place < self.layer_count.value())

    def _table_reader(self) -> Callable[[], Table | None]:
        path = self._data
        return lambda: read_table(path) if path else None

    def take_data(self, path: Path) -> None:
        self._data = path
        self._data_button.setText(path.name.replace("&", "&&"))

    def take_file(self, path: Path) -> None:
        table = self._table_reader()
        self._chosen(path.name, lambda: import_file(path, table()))
        self.accept()

    def confirm(self) -> None:
        """A fault leaves the dialog open, so that nothing need be pasted twice."""
        layers = [
            (page.weights.toPlainText(), page.biases.toPlainText(), page.transfer.currentText())
            for page in self.pages[: self.layer_count.value()]
        ]
        name = tr("Pasted network")
        try:
            found = read_pasted(layers, *(box.toPlainText() for box in self.ranges))
            study = study_of(found, name, self._table_reader()())
        except Problem as problem:
            self.fault.setText(str(problem))
            return
        self._chosen(name, lambda: study)
        self.accept()
