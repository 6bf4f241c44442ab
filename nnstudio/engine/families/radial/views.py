"""Radial units drawn over the data, and the errors by which their spread and number are chosen."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import shown
from nnstudio.engine.families.radial.base import Radial
from nnstudio.engine.figures import Blank, Diagram, Figure, Layer, Links, Plot, Series
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.inner_folds import is_exercise
from nnstudio.engine.training.model import Snapshot, State, View
from nnstudio.engine.views.fit import fit_view, padded, plain_inputs
from nnstudio.support.messages import Message, Text

_MAX_BUMPS, _MAX_CIRCLES = 24, 16
_MAX_TO_SEARCH_UNASKED = 500
# The bumps stand in a strip under the data, this share of its height.
_STRIP = 0.22
_TURN = np.linspace(0, 2 * np.pi, 49)
_ACROSS = np.linspace(-3, 3, 49)


def _spaced(centres: Array, most: int) -> Array:
    """Up to `most` centres that cover the data: evenly along a line, or each farthest from those before."""
    if len(centres) <= most:
        return centres
    if centres.shape[1] == 1:
        return np.sort(centres, axis=0)[:: -(-len(centres) // most)]
    chosen, gaps = [0], np.full(len(centres), np.inf)
    while len(chosen) < most:
        gaps = np.minimum(gaps, ((centres - centres[chosen[-1]]) ** 2).sum(axis=1))
        chosen.append(int(gaps.argmax()))
    return centres[chosen]


def _joined(strokes: Array) -> Array:
    """One line for all the units, lifted between them."""
    return np.pad(strokes, ((0, 0), (0, 1)), constant_values=np.nan).ravel()


def _outlines(snapshot: Snapshot[Radial], centres: Array, floor: float, height: float) -> tuple[Array, Array]:
    """In the user's units, where a circle of scaled inputs is an ellipse."""
    scaling, spread = snapshot.data.inputs.scaling, snapshot.weights["spread"]
    if centres.shape[1] == 2:
        ring = spread * np.column_stack([np.cos(_TURN), np.sin(_TURN)])
        points = scaling.undo(centres[:, None] + ring)
        return _joined(points[..., 0]), _joined(points[..., 1])
    across = spread * _ACROSS[:, None]
    bump = snapshot.model.unit_outputs({"centres": np.zeros((1, 1)), "spread": spread}, across).T
    x = scaling.undo(centres[:, None] + across)[..., 0]
    return _joined(x), _joined(np.broadcast_to(floor + height * bump, x.shape))


def _with_units(plot: Plot, snapshot: Snapshot[Radial]) -> Plot:
    centres, state = snapshot.weights["centres"], snapshot.state
    floor, height, name = 0.0, 0.0, Message("units at half height")
    if is_curve := centres.shape[1] == 1:
        low, high = plot.y_range or padded(np.concatenate([each.y for each in plot.series]))
        height, name = _STRIP * (high - low), Message("units")
        floor = low - height
        plot = replace(plot, y_range=(floor, high))
    if not len(centres):
        return plot
    drawn = _spaced(centres, _MAX_BUMPS if is_curve else _MAX_CIRCLES)
    if len(drawn) < len(centres):
        name = Message("{shown} of {count} units", shown=len(drawn), count=len(centres))
    under = Series(name, *_outlines(snapshot, drawn, floor, height), "line" if is_curve else "dashed", None)
    over = []
    if "grown" in state and state["grown"][0] == len(centres) + 1 and snapshot.stop is None:
        colour = max(3, len(snapshot.data.output_names))
        over = [
            Series(Message("newest unit"), *_outlines(snapshot, centres[-1:], floor, height), colour=colour)
        ]
    return replace(plot, series=(under, *plot.series, *over))


@lru_cache(maxsize=2)
def _fit_view(data: Dataset) -> View:
    """The usual fit view, with the units drawn in wherever its axes are the inputs."""
    view = fit_view(data)
    if plain_inputs(data) not in (1, 2) or data.inputs.scaling.unit_length:
        return view

    def draw(snapshot: Snapshot[Radial]) -> Figure:
        figure = view.draw(snapshot)
        return _with_units(figure, snapshot) if isinstance(figure, Plot) else figure

    return replace(view, draw=draw)


def _error_plot(x_label: Text, x: Array, errors: Array) -> Plot:
    """`errors` has a row for each x: the training error, then the leave-one-out error."""
    series = (
        Series(Message("training"), x, errors[:, 0]),
        Series(Message("cross-validation"), x, errors[:, 1], colour=1),
    )
    return Plot(x_label, Message("MSE"), series, log_y=True)


def _spread_plot(search: State, tried: int, spread: float, error: float) -> Plot:
    """The first `tried` spreads of a search, with a marker at this spread and leave-one-out error."""
    x, trials = search["spreads"][:tried], search["trials"][:tried]
    plot = _error_plot(Message("spread (now {spread})", spread=shown(spread)), x, trials)
    if (missed := search["missed"][:tried] > 0).any():
        marks = Series(Message("fit falls short"), x[missed], trials[missed, 1], "crosses", None)
        plot = replace(plot, series=(*plot.series, marks))
    # Narrow units take the training error to nothing, which would flatten the curve that matters.
    errors = np.append(trials[:, 1], error)
    return replace(
        plot,
        log_x=True,
        marker=(spread, error),
        x_range=(min(*search["spreads"], spread) / 1.2, max(*search["spreads"], spread) * 1.2),
        y_range=(errors.min() / 4, errors.max() * 1.5) if errors.min() > 0 else None,
    )


def _spreads(snapshot: Snapshot[Radial]) -> Figure:
    state = snapshot.state
    if snapshot.step == 0:
        return Blank(Message("Press Step to try the first spread."))
    here = np.abs(state["spreads"] - state["spread"]).argmin()
    return _spread_plot(state, snapshot.step, state["spreads"][here], state["trials"][here, 1])


def _other_spreads_view(model: Radial, data: Dataset) -> View:
    """Where a spread that the user gave stands among those that the automatic choice would try."""

    @cache
    def search() -> State:
        learner = model.with_values({"spread": "auto"}).learner(data, np.random.default_rng(0))
        with computing():
            learner.learn(len(learner.state["spreads"]))
        return learner.state

    def draw(snapshot: Snapshot[Radial]) -> Plot:
        spread, error = snapshot.state["spread"].item(), snapshot.state["errors"][1]
        plot = _spread_plot(search(), len(search()["spreads"]), spread, error)
        return plot if len(snapshot.weights["centres"]) else replace(plot, marker=None)

    return View(
        "spreads", Message("Your spread among others"), draw, extra=len(data.x) > _MAX_TO_SEARCH_UNASKED
    )


def _growth(snapshot: Snapshot[Radial]) -> Figure:
    errors = snapshot.state["growth"][: snapshot.state["grown"][0]]
    units = len(snapshot.weights["centres"])
    if not len(errors):
        errors, units = snapshot.curves.rows[:1, 2:], 0
    plot = _error_plot(Message("units"), np.arange(len(errors), dtype=float), errors)
    return replace(plot, whole_x=True, marker=(units, errors[units, 0]), x_range=(0, max(len(errors) - 1, 5)))


def _diagram(snapshot: Snapshot[Radial]) -> Diagram:
    weights, data = snapshot.weights, snapshot.data
    is_linear = "b" in weights
    layers = (
        Layer(data.x.shape[1], Message("inputs"), data.inputs.unit_names),
        Layer(len(weights["centres"]), Message("radial")),
        Layer(data.t.shape[1], "purelin", data.output_names, weights["b"], "b")
        if is_linear
        else Layer(data.t.shape[1], "Σta / Σa", data.output_names),
    )
    return Diagram(layers, (Links("centres", 0, 1, weights["centres"]), Links("W", 1, 2, weights["W"])))


def radial_views(model: Radial, data: Dataset, *, grows: bool = False) -> tuple[View, ...]:
    views = [View("network", Message("Network"), _diagram), _fit_view(data)]
    if model.searches(data):
        views.append(View("spreads", Message("Choosing the spread"), _spreads))
    elif not grows and not is_exercise(data):
        views.append(_other_spreads_view(model, data))
    return *views, *[View("error", Message("Error as it grows"), _growth)] * grows
