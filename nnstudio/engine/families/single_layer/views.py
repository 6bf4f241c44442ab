"""Views that only the one-layer models have."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import numbered
from nnstudio.engine.families.single_layer.base import SingleLayer
from nnstudio.engine.figures import Plot, Series, Tile, Tiles
from nnstudio.engine.figures.sheet import Sheet
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.curves import ERROR
from nnstudio.support.messages import Message, Text

_MAX_TRUTH_ROWS = 32
_MAX_POINTS = 300
_MAX_RECALLED = 6
# What the truth table shows at once.
_PAGE_ROWS, _MAX_INPUTS, _MAX_UNITS = 64, 6, 4


def is_truth_table(data: Dataset) -> bool:
    return len(data.x) <= _MAX_TRUTH_ROWS


def _stepped_error(snapshot: Snapshot[SingleLayer]) -> Plot:
    """A count of mistakes reaches 0, for which a logarithmic axis has no place."""
    plot = ERROR.draw(snapshot)
    assert isinstance(plot, Plot)
    highest = max(float(series.y.max()) for series in plot.series) or 1
    return replace(plot, log_y=False, y_range=(-0.04 * highest, 1.08 * highest))


def _before_update(snapshot: Snapshot[SingleLayer]) -> Plot:
    model = snapshot.model
    data, presented = model.per_unit(snapshot.data), model.rows_presented(snapshot)
    assert data.targets
    first = max(presented - _MAX_POINTS, 0)
    order = snapshot.state["order"][first : first + _MAX_POINTS]
    turns, rows = first + 1.0 + np.arange(len(order)), data.split.train[order]
    t = data.targets.scaling.undo(data.t[order])[:, 0]
    y = data.targets.scaling.undo(snapshot.state["outputs"][order[: presented - first]])[:, 0]
    is_long = len(order) > _MAX_TRUTH_ROWS
    series = (
        Series(Message("target"), turns, t, "line" if is_long else "rings", 0, rows),
        Series(Message("output"), turns[: len(y)], y, "line" if is_long else "points", 1, rows[: len(y)]),
    )
    return Plot(Message("pattern of this pass"), data.output_names[0], series, whole_x=True)


@lru_cache(maxsize=2)
def _cells(data: Dataset) -> Array:
    """The input behind each cell of a picture, or −1. A pixel left out as constant keeps its place."""
    units = {name: place for place, name in enumerate(data.inputs.unit_names)}
    pixels = [
        column.name
        for column in data.table.columns
        if column.name in units or (column.kind == "number" and np.ptp(column.values) == 0)
    ]
    cells = [units.get(name, -1) for name in (pixels if units.keys() <= {*pixels} else units)]
    side = math.isqrt(len(cells))
    width = next((width for width in range(side, side // 2, -1) if len(cells) % width == 0), side + 1)
    return np.array(cells + [-1] * (-len(cells) % width)).reshape(-1, width)


def _recall(snapshot: Snapshot[SingleLayer]) -> Tiles:
    data, cells = snapshot.data, _cells(snapshot.data)
    cues = data.x[:_MAX_RECALLED].copy()
    hidden = cells[(len(cells) + 1) // 2 :]
    cues[:, hidden[hidden >= 0]] = 0
    outputs, gap = snapshot.model.forward(snapshot.weights, cues), np.full((len(cells), 1), np.nan)
    tiles = [
        Tile(
            np.hstack([np.append(cue, np.nan)[cells], gap, np.append(output, np.nan)[cells]]),
            data.row_name(row),
        )
        for row, cue, output in zip(data.split.train, cues, outputs, strict=False)
    ]
    return Tiles(tuple(tiles), "signed", hint=Message("the cue on the left, its recall on the right"))


def _number(value: float) -> str:
    return f"{value + 0.0:.4g}"


def _sheet(snapshot: Snapshot[SingleLayer]) -> Sheet:
    model = snapshot.model
    data, marked = model.per_unit(snapshot.data), model.current_row(snapshot)
    first = (marked or 0) // _PAGE_ROWS * _PAGE_ROWS
    page = slice(first, first + _PAGE_ROWS)
    rows, t = data.split.train[page], data.t[page]
    net, y = model.net_and_output(snapshot.weights, data.x[page])

    columns: list[tuple[Text, list[str]]] = [(Message("row"), [snapshot.data.row_name(row) for row in rows])]
    if len(data.inputs.variables) <= _MAX_INPUTS and data.inputs.line.delays == (0,):
        inputs = [data.table.column(variable.name) for variable in data.inputs.variables]
        columns = [(column.name, [column.text(row) for row in rows]) for column in inputs]
    dividers, wrong = [], []
    # On two levels, the nearer one counts as the prediction. A numeric target has to be presented.
    levels = np.unique(data.t[:_PAGE_ROWS])
    allowed = np.ptp(levels) / 2 if len(levels) == 2 else 1e-3 * np.abs(levels).max() + 1e-12
    for unit, name in enumerate(data.output_names[:_MAX_UNITS]):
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
STEPPED_ERROR = replace(ERROR, draw=_stepped_error)
BEFORE_UPDATE = View("adapt", Message("Outputs before each update"), _before_update)
RECALL = View("recall", Message("Recall from the upper half"), _recall)
