"""A few rows with the studio's own predictions, which an export carries so that it can prove itself."""

from dataclasses import dataclass

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.data.table import Array, Column, Table
from nnstudio.export.program import Program

_ROWS = 5


@dataclass(frozen=True, eq=False)
class Checks:
    # An empty cell is "" for a text input and NaN for a number.
    rows: list[list[float | str]]
    # One row for each, NaN where there is no prediction; and for a classifier the labels, "" where none.
    predictions: Array
    labels: list[str]

    @property
    def slack(self) -> float:
        """The difference allowed in a prediction near 0, where a relative one means nothing."""
        return float(f"{1e-9 * (np.abs(np.nan_to_num(self.predictions)).max() or 1):.1g}")


def checks_of(network: Trained, program: Program) -> Checks:
    data, line = network.data, network.data.inputs.line
    rows = data.split.train
    if line.is_sequential:
        rows = data.timeline.order[: _ROWS + max(line.reach)]
    elif len(rows) > _ROWS:
        rows = rows[np.linspace(0, len(rows) - 1, _ROWS).astype(int)]
    columns, cells = [], []
    for given in program.inputs:
        column = data.table.column(given.name)
        texts = [column.text(row) for row in rows]
        cells.append(texts if given.labels else column.values[rows].tolist())
        columns.append(
            Column.of_labels(given.name, [text or None for text in texts])
            if given.labels
            else Column(given.name, "number", column.values[rows])
        )
    prediction = network.predict_table(Table(data.table.name, tuple(columns)))
    predictions, labels = prediction.values, []
    if program.classes:
        chosen, *shares = prediction.table.columns[len(columns) :][: 1 + len(program.classes)]
        predictions = np.column_stack([share.values for share in shares])
        labels = [chosen.text(row) for row in range(len(rows))]
    by_row = [list(row) for row in zip(*cells, strict=True)]
    return Checks(by_row, np.asarray(predictions, dtype=float).reshape(len(rows), -1), labels)
