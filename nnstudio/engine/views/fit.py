"""How a supervised network fits its data: a curve, regions, or predictions against targets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

import numpy as np

from nnstudio.data.likeness import sampled
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import shown
from nnstudio.engine.figures import Plot, Series, Shading
from nnstudio.engine.numerics.pca import principal_plane
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.training.supervised import Supervised
from nnstudio.engine.views.drawing_points import brushes, target_levels, with_point_edits
from nnstudio.engine.views.in_time import in_time_view
from nnstudio.support.messages import Message

_MAX_POINTS = 600
_GRID = 72
PRINCIPAL_AXES = Message("main direction of the inputs"), Message("second direction")


@dataclass(frozen=True, eq=False)
class Points:
    """An even sample of the rows, unscaled, with those held out from training marked."""

    rows: Array
    x: Array
    t: Array
    held_out: Array


@lru_cache(maxsize=2)
def points_of(data: Dataset) -> Points:
    assert data.targets
    rows = sampled(np.sort(np.concatenate(list(vars(data.split).values()))), _MAX_POINTS)
    x, t = (raw_matrix(coding.variables, data.table, rows) for coding in (data.inputs, data.targets))
    return Points(rows, x, t, ~np.isin(rows, data.split.train))


def padded(values: Array, share: float = 0.08) -> tuple[float, float]:
    low, high = float(values.min()), float(values.max())
    margin = share * (high - low) or 1.0
    return low - margin, high + margin


def grid_points(ranges: Sequence[tuple[float, float]], side: int) -> Array:
    """[side², 2]: the centre of each cell of a shading, row by row."""
    across, up = np.meshgrid(*(low + (np.arange(side) + 0.5) * (high - low) / side for low, high in ranges))
    return np.column_stack([across.ravel(), up.ravel()])


def _outputs(snapshot: Snapshot[Supervised], raw: Array) -> Array:
    return snapshot.model.outputs(snapshot.weights, snapshot.data, snapshot.data.inputs.scaling.apply(raw))


def _by_part(points: Points, x: Array, y: Array) -> list[Series]:
    parts = [(Message("training rows"), ~points.held_out), (Message("held out"), points.held_out)]
    return [
        Series(name, x[chosen], y[chosen], "rings" if colour else "points", colour, points.rows[chosen])
        for colour, (name, chosen) in enumerate(parts)
        if chosen.any()
    ]


def _by_class(classes: Sequence[str], points: Points, x: Array, y: Array) -> list[Series]:
    """Rows held out are hollow."""
    series = []
    for colour, label in enumerate(classes):
        for hollow in (False, True):
            chosen = (points.t[:, colour] == 1) & (points.held_out == hollow)
            if chosen.any():
                style: Literal["rings", "points"] = "rings" if hollow else "points"
                series.append(
                    Series("" if hollow else label, x[chosen], y[chosen], style, colour, points.rows[chosen])
                )
    return series


def _curve(snapshot: Snapshot[Supervised]) -> Plot:
    data, points = snapshot.data, points_of(snapshot.data)
    x = np.linspace(*padded(points.x, 0.03), 240)
    y = _outputs(snapshot, x[:, None])
    if len(data.output_names) == 1:
        series = [
            *_by_part(points, points.x[:, 0], points.t[:, 0]),
            Series(Message("network"), x, y[:, 0], colour=2),
        ]
    else:
        series = [Series(name, x, y[:, k], colour=k) for k, name in enumerate(data.output_names)]
        for k in range(y.shape[1]):
            chosen = points.t[:, k] == 1 if data.classes else slice(None)
            series.append(
                Series("", points.x[chosen, 0], points.t[chosen, k], "points", k, points.rows[chosen])
            )
    label = Message("probability") if data.classes else ", ".join(data.output_names)
    return Plot(
        data.inputs.unit_names[0],
        label,
        tuple(series),
        x_range=(x[0], x[-1]),
        y_range=padded(points.t, 0.15),
        brushes=brushes(data),
        dates_x=data.is_date(0),
    )


def _plane(snapshot: Snapshot[Supervised]) -> Plot:
    data, points = snapshot.data, points_of(snapshot.data)
    ranges = padded(points.x[:, 0]), padded(points.x[:, 1])
    outputs = _outputs(snapshot, grid_points(ranges, _GRID)).reshape(_GRID, _GRID, -1)
    x, y = points.x.T
    if data.classes:
        shading = Shading(snapshot.model.weighed(outputs, data), *ranges, "classes")
        series = _by_class(data.classes, points, x, y)
    elif len(levels := np.array(target_levels(data), dtype=float)):
        # A target of two values, as in a truth table, reads best as two regions.
        high = np.clip((outputs - levels[0]) / (levels[1] - levels[0]), 0, 1)
        shading = Shading(np.dstack([1 - high, high]), *ranges, "classes")
        names = [f"{data.output_names[0]} = {shown(level)}" for level in levels]
        series = _by_class(names, replace(points, t=points.t == levels), x, y)
    else:
        shading = Shading(outputs[..., 0], *ranges, "level", data.output_names[0])
        series = _by_part(points, x, y)
    across, up = data.inputs.unit_names
    return Plot(
        across,
        up,
        tuple(series),
        shading,
        brushes=brushes(data),
        dates_x=data.is_date(0),
        dates_y=data.is_date(1),
    )


def _against_targets(snapshot: Snapshot[Supervised]) -> Plot:
    points, name = points_of(snapshot.data), snapshot.data.output_names[0]
    span = padded(points.t[:, 0])
    perfect = Series("", np.array(span), np.array(span), "dashed", None)
    series = (perfect, *_by_part(points, points.t[:, 0], _outputs(snapshot, points.x)[:, 0]))
    labels = Message("measured {name}", name=name), Message("predicted {name}", name=name)
    return Plot(*labels, series, x_range=span, y_range=span)


@lru_cache(maxsize=2)
def _principal_components(data: Dataset) -> Array:
    x = data.inputs.scaling.apply(points_of(data).x)
    return principal_plane(x).project(x).T


@lru_cache(maxsize=2)
def _projected_classes(data: Dataset) -> list[Series]:
    return _by_class(data.classes, points_of(data), *_principal_components(data))


def _projection(snapshot: Snapshot[Supervised]) -> Plot:
    """With many inputs no plane holds the regions, so the rows are projected and the wrong ones marked."""
    data, points = snapshot.data, points_of(snapshot.data)
    x, y = _principal_components(data)
    predicted = snapshot.model.decide(_outputs(snapshot, points.x), data)
    wrong = points.t[np.arange(len(x)), predicted] != 1
    marks = Series(Message("wrong"), x[wrong], y[wrong], "crosses", None, points.rows[wrong])
    return Plot(*PRINCIPAL_AXES, (*_projected_classes(data), marks))


def plain_inputs(data: Dataset) -> int:
    """How many inputs there are, if each is one number that can be laid along an axis; else 0."""
    variables = data.inputs.variables
    return 0 if data.is_sequential or any(variable.labels for variable in variables) else len(variables)


def fit_view(data: Dataset) -> View:
    if data.is_sequential:
        return in_time_view(data)
    inputs = plain_inputs(data)
    if inputs == 1:
        return View("fit", Message("Fitted curve"), _curve, interact=with_point_edits)
    if inputs == 2:
        title = Message("Decision regions") if target_levels(data) else Message("Fitted surface")
        return View("fit", title, _plane, interact=with_point_edits)
    if data.classes:
        return View("fit", Message("Classes and mistakes"), _projection)
    return View("fit", Message("Predicted against measured"), _against_targets)
