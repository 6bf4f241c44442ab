"""Prototypes moving among the rows: in the plane of two inputs, or else in a projection."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.base import Prototypes
from nnstudio.engine.families.prototypes.views import row_winners, win_counts
from nnstudio.engine.figures import Plot, Series, Shading
from nnstudio.engine.training.model import Snapshot, View, Weights
from nnstudio.engine.views.fit import padded, plain_inputs
from nnstudio.support.messages import Message, Text

_MOST_POINTS = 600
_MOST_TRAILS = 30
_GRID = 150
# The series colours repeat after this many.
_COLOURS = 10


@dataclass(frozen=True, eq=False)
class Stage:
    """The rows that are drawn, by their places among the training rows, and how units are put beside them."""

    places: Array
    points: Array
    labels: tuple[Text, Text]
    locate: Callable[[Weights], Array]
    has_regions: bool = False


@lru_cache(maxsize=2)
def _sampled(data: Dataset) -> Array:
    return np.sort(np.random.default_rng(0).permutation(len(data.x))[:_MOST_POINTS])


def _is_flat(model: Prototypes, data: Dataset) -> bool:
    return plain_inputs(data) == 2 and model.lies_among_rows() and not data.inputs.scaling.unit_length


_last_stage: list[tuple[Prototypes, Dataset, Stage]] = []


def _stage(model: Prototypes, data: Dataset) -> Stage:
    """Kept from frame to frame. A model with typed weights cannot be hashed, so no lru_cache."""
    for old_model, old_data, stage in _last_stage:
        if old_model is model and old_data is data:
            return stage
    stage = _plane(model, data) if _is_flat(model, data) else _projection(model, data)
    _last_stage[:] = [(model, data, stage)]
    return stage


def _plane(model: Prototypes, data: Dataset) -> Stage:
    places, names = _sampled(data), data.inputs.unit_names
    return Stage(
        places,
        raw_matrix(data.inputs.variables, data.table, data.split.train[places]),
        (names[0], names[1]),
        lambda weights: data.inputs.scaling.undo(model.places(weights, data)),
        has_regions=True,
    )


def _projection(model: Prototypes, data: Dataset) -> Stage:
    places = _sampled(data)
    x = model.presented(data.x[places], data)
    centre = x.mean(axis=0)
    directions = np.linalg.svd(x - centre, full_matrices=False)[2][:2]
    directions = np.pad(directions, ((0, 2 - len(directions)), (0, 0))).T
    return Stage(
        places,
        (x - centre) @ directions,
        (Message("main direction of the inputs"), Message("second direction")),
        lambda weights: (weights["W"] - centre) @ directions,
    )


def _regions(snapshot: Snapshot[Prototypes], colours: Array, ranges: list[tuple[float, float]]) -> Shading:
    data = snapshot.data
    across, up = np.meshgrid(*(low + (np.arange(_GRID) + 0.5) * (high - low) / _GRID for low, high in ranges))
    x = data.inputs.scaling.apply(np.column_stack([across.ravel(), up.ravel()]))
    tints = colours[snapshot.model.winners(snapshot.weights, data, x)] % _COLOURS
    shares = tints.reshape(_GRID, _GRID, 1) == np.arange(min(colours.max() + 1, _COLOURS))
    return Shading(shares.astype(float), ranges[0], ranges[1], "classes")


def _rows(snapshot: Snapshot[Prototypes], stage: Stage, colours: Array) -> list[Series]:
    """Rows take the colour of their class or, with no classes, of their winner."""
    data, places = snapshot.data, stage.places
    if data.classes:
        assert data.targets
        groups = data.targets.scaling.undo(data.t[places]).argmax(axis=1)
    else:
        groups = colours[row_winners(snapshot)[places]] % _COLOURS
    series = []
    for group in np.unique(groups).tolist():
        name, chosen = data.classes[group] if data.classes else "", groups == group
        x, y = stage.points[chosen].T
        series.append(Series(name, x, y, "points", group, data.split.train[places[chosen]]))
    return series


def _trails(snapshot: Snapshot[Prototypes], stage: Stage, units: int) -> list[Series]:
    if len(snapshot.trail) < 2 or units > _MOST_TRAILS:
        return []
    gap = np.full((units, 2), np.nan)
    path = np.array([*(gap if each is None else stage.locate(each) for each in snapshot.trail), gap])
    return [Series(Message("trails"), path[..., 0].T.ravel(), path[..., 1].T.ravel(), colour=None)]


def _draw(snapshot: Snapshot[Prototypes]) -> Plot:
    model, stage = snapshot.model, _stage(snapshot.model, snapshot.data)
    units, dead = stage.locate(snapshot.weights), win_counts(snapshot) == 0
    colours = model.unit_colours(snapshot.weights, snapshot.data)
    series = [*_rows(snapshot, stage, colours), *_trails(snapshot, stage, len(units))]
    series.append(Series(Message("units"), units[:, 0], units[:, 1], "crosses", None))
    if dead.any():
        series.append(Series(Message("dead"), units[dead, 0], units[dead, 1], "rings", None))
    ranges = [padded(values) for values in np.vstack([stage.points, units]).T]
    turn = model.last_turn(snapshot)
    return Plot(
        *stage.labels,
        tuple(series),
        _regions(snapshot, colours, ranges) if stage.has_regions else None,
        marker=(units[turn[1], 0], units[turn[1], 1]) if turn and turn[1] >= 0 else None,
        x_range=ranges[0],
        y_range=ranges[1],
    )


def plane_view(model: Prototypes, data: Dataset, *, extra: bool = False) -> View:
    title = Message("Units and their regions") if _is_flat(model, data) else Message("Units among the rows")
    return View("plane", title, _draw, extra=extra, needs_trail=True)
