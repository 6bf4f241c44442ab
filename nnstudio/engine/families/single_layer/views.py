"""Views that only the one-layer models have."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.single_layer.base import SingleLayer
from nnstudio.engine.figures import Plot, Series, Tile, Tiles
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.curves import ERROR
from nnstudio.support.messages import Message

_MOST_TRUTH_ROWS = 32
_MOST_POINTS = 300
_MOST_RECALLED = 6


def is_truth_table(data: Dataset) -> bool:
    return len(data.x) <= _MOST_TRUTH_ROWS


def _stepped_error(snapshot: Snapshot[SingleLayer]) -> Plot:
    """A count of mistakes reaches 0, for which a logarithmic axis has no place."""
    plot = ERROR.draw(snapshot)
    assert isinstance(plot, Plot)
    highest = max(float(series.y.max()) for series in plot.series) or 1
    return replace(plot, log_y=False, y_range=(-0.04 * highest, 1.08 * highest))


def _before_update(snapshot: Snapshot[SingleLayer]) -> Plot:
    model = snapshot.model
    data, met = model.taught(snapshot.data), model.rows_met(snapshot)
    assert data.targets
    first = max(met - _MOST_POINTS, 0)
    order = snapshot.state["order"][first : first + _MOST_POINTS]
    turns, rows = first + 1.0 + np.arange(len(order)), data.split.train[order]
    t = data.targets.scaling.undo(data.t[order])[:, 0]
    y = data.targets.scaling.undo(snapshot.state["outputs"][order[: met - first]])[:, 0]
    is_long = len(order) > _MOST_TRUTH_ROWS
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
    cues = data.x[:_MOST_RECALLED].copy()
    hidden = cells[(len(cells) + 1) // 2 :]
    cues[:, hidden[hidden >= 0]] = 0
    answers, gap = snapshot.model.forward(snapshot.weights, cues), np.full((len(cells), 1), np.nan)
    tiles = [
        Tile(
            np.hstack([np.append(cue, np.nan)[cells], gap, np.append(answer, np.nan)[cells]]),
            data.row_name(row),
        )
        for row, cue, answer in zip(data.split.train, cues, answers, strict=False)
    ]
    return Tiles(tuple(tiles), "signed", hint=Message("the cue on the left, its recall on the right"))


STEPPED_ERROR = replace(ERROR, draw=_stepped_error)
BEFORE_UPDATE = View("adapt", Message("Outputs before each update"), _before_update)
RECALL = View("recall", Message("Recall from the upper half"), _recall)
