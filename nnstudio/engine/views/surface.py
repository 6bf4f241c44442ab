"""The error over any two weights, the others held as they are now, with the path that training took."""

import math
from functools import partial
from typing import Any

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.figures import Plot, Series, Shading
from nnstudio.engine.figures.interactions import Clicked, WeightEdit
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.training.model import Option, Setup, Snapshot, View
from nnstudio.engine.training.weight_edits import with_weight_edits
from nnstudio.engine.views.fit import grid_points
from nnstudio.support.messages import Message

_MAX_ROWS = 200
_MAX_CHOICES = 2000
# Multiplications for one picture, counting a fixed price for each point of the grid.
_BUDGET, _PRICE_OF_A_POINT = 1.2e8, 1e5


def _reach(values: Array) -> tuple[float, float]:
    """Round ends that hold the path with room to spare, and so seldom move."""
    low, high = float(np.nanmin(values)), float(np.nanmax(values))
    unit = 2.0 ** math.ceil(math.log2(max((high - low) / 2, 1, abs(high) * 1e-9)))
    return unit * math.floor(low / unit - 0.7), unit * math.ceil(high / unit + 0.7)


def _error(y: Array, t: Array, is_softmax: bool) -> float:
    return float(-(t * np.log(y + 1e-300)).sum() / len(t) if is_softmax else np.square(y - t).mean())


def _draw(layout: Layout, targets: Array, picks: tuple[int, ...], snapshot: Snapshot[Any]) -> Plot:
    if layout.shapes != (shapes := {name: array.shape for name, array in snapshot.weights.items()}):
        layout, picks = Layout(shapes), (0, 1)  # A network that grows.
    model, data, places = snapshot.model, snapshot.data, list(picks)
    w = layout.flattened(snapshot.weights)
    path = np.array(
        [
            layout.flattened(each)[places]
            if each and sum(a.size for a in each.values()) == len(w)
            else [np.nan] * 2
            for each in snapshot.trail or [snapshot.weights]
        ]
    )
    ranges = _reach(path[:, 0]), _reach(path[:, 1])
    rows = slice(_MAX_ROWS) if data.is_sequential else slice(None, None, len(data.x) // _MAX_ROWS + 1)
    x, t, weights = data.x[rows], targets[rows], layout.arrays(w)
    side = int(np.clip(math.sqrt(_BUDGET / (len(x) * len(w) + _PRICE_OF_A_POINT)), 6, 34))
    is_softmax = model.error_name() == Message("cross-entropy")
    errors = np.empty((side, side))
    for cell, point in enumerate(grid_points(ranges, side)):
        w[places] = point
        errors.flat[cell] = _error(model.forward(weights, x), t, is_softmax)
    logs = np.log10(np.maximum(errors, np.nanmax(errors) * 1e-6 or 1e-6))
    shading = Shading(
        logs, *ranges, "level", Message("log₁₀ of {error}", error=model.error_name()), banded=True
    )
    series = (
        Series(Message("path"), path[:, 0], path[:, 1], colour=1),
        Series(Message("now"), path[-1:, 0], path[-1:, 1], "points", 1),
    )
    return Plot(layout.address(picks[0]), layout.address(picks[1]), series, shading, takes_clicks=True)


def _restart(
    layout: Layout, picks: tuple[int, ...], setup: Setup, snapshot: Snapshot[Any], click: Clicked
) -> Setup:
    setup = with_weight_edits(setup, snapshot, *map(WeightEdit, map(layout.address, picks), click.point))
    # The clock runs on, so the new descent needs epochs of its own.
    epochs = setup.values()["epochs"]
    return setup.with_values({"epochs": min(max(epochs, snapshot.epoch + min(epochs, 100)), 10_000_000)})


def surface_view(layout: Layout, targets: Array, picks: tuple[int, ...] = (0, 1)) -> tuple[View, ...]:
    """`targets` has a column for each output unit. A network of a single weight has no surface."""
    if layout.size < 2:
        return ()
    names = tuple(map(layout.address, range(min(layout.size, _MAX_CHOICES))))
    view = View(
        "surface",
        Message("Error surface"),
        partial(_draw, layout, targets, picks),
        extra=True,
        interact=partial(_restart, layout, picks),
        hint=Message("Click to restart there."),
        options=(
            Option(Message("Weight across"), names, picks[0]),
            Option(Message("Weight up"), names, picks[1]),
        ),
        variant=lambda new: surface_view(
            layout, targets, new if new[0] != new[1] else (new[0], (new[0] + 1) % len(names))
        )[0],
        needs_trail=True,
    )
    return (view,)
