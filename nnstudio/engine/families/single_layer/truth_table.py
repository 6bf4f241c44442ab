"""A layer's answer to each training row, beside the target."""

from __future__ import annotations

from typing import Any, Protocol

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import numbered
from nnstudio.engine.figures.sheet import Sheet
from nnstudio.engine.training.model import Snapshot, View, Weights
from nnstudio.support.messages import Message, Text

_MOST_ROWS = 64
_MOST_INPUTS = 6
_MOST_UNITS = 4


class Tabulated(Protocol):
    def taught(self, data: Dataset) -> Dataset: ...

    def net_and_output(self, weights: Weights, x: Array) -> tuple[Array, Array]: ...

    def row_in_hand(self, snapshot: Snapshot[Any]) -> int | None: ...


def _number(value: float) -> str:
    return f"{value + 0.0:.4g}"


def _sheet(snapshot: Snapshot[Any]) -> Sheet:
    model: Tabulated = snapshot.model
    data, marked = model.taught(snapshot.data), model.row_in_hand(snapshot)
    first = (marked or 0) // _MOST_ROWS * _MOST_ROWS
    page = slice(first, first + _MOST_ROWS)
    rows, t = data.split.train[page], data.t[page]
    net, y = model.net_and_output(snapshot.weights, data.x[page])

    columns: list[tuple[Text, list[str]]] = [(Message("row"), [snapshot.data.row_name(row) for row in rows])]
    if len(data.inputs.variables) <= _MOST_INPUTS and data.inputs.line.delays == (0,):
        inputs = [data.table.column(variable.name) for variable in data.inputs.variables]
        columns = [(column.name, [column.text(row) for row in rows]) for column in inputs]
    dividers, wrong = [], []
    # On two levels, the nearer one counts as the answer. An amount has to be met.
    levels = np.unique(data.t[:_MOST_ROWS])
    allowed = np.ptp(levels) / 2 if len(levels) == 2 else 1e-3 * np.abs(levels).max() + 1e-12
    for unit, name in enumerate(data.output_names[:_MOST_UNITS]):
        dividers.append(len(columns))
        if t.shape[1] == 1:
            columns.append((Message("net input"), list(map(_number, net[:, unit]))))
        wrong += [(int(row), len(columns)) for row in np.flatnonzero(~(np.abs(y - t)[:, unit] < allowed))]
        columns += [
            (Message("output") if t.shape[1] == 1 else numbered("y", unit), list(map(_number, y[:, unit]))),
            (name, list(map(_number, t[:, unit]))),
        ]
    return Sheet(
        tuple(header for header, _ in columns),
        tuple(zip(*(cells for _, cells in columns), strict=True)),
        None if marked is None else marked - first,
        tuple(wrong),
        tuple(dividers),
        rows,
        len(data.x) - len(rows),
    )


TRUTH_TABLE = View("truth", Message("Truth table"), _sheet)
