"""The whole energy of a tiny network: every state of a few units, or the contours of two graded ones."""

from __future__ import annotations

import json
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import numbered
from nnstudio.engine.families.memories.base import bipolar
from nnstudio.engine.families.memories.discrete import Discrete
from nnstudio.engine.families.memories.graded import PATH, GradedForm
from nnstudio.engine.figures import Plot, Series, Shading
from nnstudio.engine.figures.interactions import Clicked
from nnstudio.engine.training.model import Setup, Snapshot, View
from nnstudio.support.messages import Message

if TYPE_CHECKING:
    from nnstudio.engine.families.memories.hopfield import Hopfield

MOST_LISTED = 6
_SHELVES = 8
# Across the plot of states means nothing, and a range without a whole number has no ticks.
_ACROSS = (0.1, 0.9)
_GRID = 60
_MOST_PATH_STEPS = 300
_MOST_DRAWN_STEPS = 1000
_EDGE = (-1.06, 1.06)


def _every_state(snapshot: Snapshot[Hopfield]) -> tuple[Discrete, Array, Array]:
    """The states in the order of their binary numbers, and where each is drawn: (across, energy)."""
    form, units = snapshot.model.form, snapshot.data.x.shape[1]
    assert isinstance(form, Discrete)
    states = np.array(list(product((-1.0, 1.0), repeat=units)))
    energies, across = form.energies(snapshot.weights, states), np.empty(len(states))
    # States at about the same height share the width between them.
    shelves = np.rint(_SHELVES * (energies - energies.min()) / (np.ptp(energies) or 1))
    for shelf in np.unique(shelves):
        members = np.flatnonzero(shelves == shelf)
        shift = 0.5 + 0.15 * (shelf % 3 - 1) * (len(members) < 3)
        across[members] = np.interp((np.arange(len(members)) + shift) / len(members), (0, 1), _ACROSS)
    return form, states, np.column_stack([across, energies])


def _numbers(states: Array) -> Array:
    return (states > 0) @ 2 ** np.arange(states.shape[-1])[::-1]


def _states(snapshot: Snapshot[Hopfield]) -> Plot:
    form, states, places = _every_state(snapshot)
    restless, units = form.restless(snapshot.weights, states), states.shape[1]
    is_stable = form.holds(snapshot.weights, states)
    if form.at_once:
        sources = np.flatnonzero(~is_stable)
        flips = restless[sources]
    else:
        sources, unit = np.nonzero(restless)
        flips = np.eye(units, dtype=bool)[unit]
    moves = places[np.column_stack([sources, sources ^ _numbers(flips)]).ravel()]
    is_stored = np.isin(np.arange(len(states)), _numbers(snapshot.data.x))
    now = _numbers(snapshot.state["u"])
    open_now = moves[np.repeat(sources == now, 2)]

    def points(name: Message | str, chosen: Array, colour: int | None) -> Series:
        labels = tuple("".join(str(int(cell > 0)) for cell in state) for state in states[chosen])
        return Series(name, places[chosen, 0], places[chosen, 1], "points", colour, labels=labels)

    series = (
        Series("", moves[:, 0], moves[:, 1], "arrows", None),
        Series("", open_now[:, 0], open_now[:, 1], "arrows", 1),
        points("", ~is_stable, None),
        points(Message("stored"), is_stable & is_stored, 0),
        points(Message("inverse"), is_stable & ~is_stored & is_stored[::-1], 2),
        points(Message("spurious"), is_stable & ~is_stored & ~is_stored[::-1], 3),
        Series(Message("now"), places[[now], 0], places[[now], 1], "rings", 1),
    )
    low, high = places[:, 1].min(), places[:, 1].max()
    room = 0.08 * (high - low) or 1
    return Plot(
        "",
        Message("energy"),
        tuple(each for each in series if len(each.x)),
        whole_x=True,
        x_range=_ACROSS,
        y_range=(low - room, high + 2 * room),
        takes_clicks=True,
    )


def _start_at_state(setup: Setup, snapshot: Snapshot[Hopfield], click: Clicked) -> Setup:
    _, states, places = _every_state(snapshot)
    spans = np.ptp(places, axis=0)
    distances = np.linalg.norm((places - click.point) / np.where(spans > 0, spans, 1), axis=1)
    return setup.with_values({"probe": states[distances.argmin()]})


@lru_cache(maxsize=1)
def _landscape(form: GradedForm, listed: str) -> tuple[Array, Array]:
    """The energy on a grid, and some paths down it. Neither changes during a recall."""
    weights = {name: np.array(values) for name, values in json.loads(listed).items()}
    middles = (np.arange(_GRID) + 0.5) * 2 / _GRID - 1
    u = form.holding(np.stack(np.meshgrid(middles, middles), axis=-1))
    energy = form.survey(weights, u.reshape(-1, 2))[1].reshape(_GRID, _GRID)

    # Near the corners and to either side of the diagonals, where paths part.
    starts = np.array([(a, b) for a, b in product((-0.9, -0.75, 0.75, 0.9), repeat=2) if abs(a) != abs(b)])
    starts = np.vstack([starts, 0.3 * starts[::2]])
    moments = [form.outputs(each) for each in form.journey(weights, starts, _MOST_PATH_STEPS)]
    # NaN lifts the pen between one path and the next.
    return energy, np.stack([*moments, np.full(starts.shape, np.nan)], axis=1).reshape(-1, 2)


def _drawn_rows(count: int) -> Array:
    """A long path is sampled, most closely at its start, where the state moves fastest."""
    if count <= _MOST_DRAWN_STEPS:
        return np.arange(count)
    return np.unique(np.geomspace(1, count, _MOST_DRAWN_STEPS).round().astype(int)) - 1


def _contours(snapshot: Snapshot[Hopfield]) -> Plot:
    form, curves = snapshot.model.form, snapshot.curves
    assert isinstance(form, GradedForm)
    energy, paths = _landscape(form, json.dumps(dict(snapshot.weights), default=np.ndarray.tolist))
    drawn = _drawn_rows(curves.row_at(snapshot.step) + 1)
    x, y = (curves[name][drawn] for name in PATH)
    stored = bipolar(snapshot.data.x)
    series = (
        Series("", paths[:, 0], paths[:, 1], "line", None),
        Series(Message("this recall"), x, y, "line", 1),
        Series(Message("patterns"), stored[:, 0], stored[:, 1], "crosses"),
        Series("", x[:1], y[:1], "rings", 1),
        Series("", x[-1:], y[-1:], "points", 1),
    )
    return Plot(
        numbered(form.output_symbol, 0),
        numbered(form.output_symbol, 1),
        series,
        Shading(energy, (-1, 1), (-1, 1), "amount", Message("energy"), banded=True),
        x_range=_EDGE,
        y_range=_EDGE,
        takes_clicks=True,
    )


def _start_at_point(setup: Setup, snapshot: Snapshot[Hopfield], click: Clicked) -> Setup:
    return setup.with_values({"probe": np.clip(click.point, -1, 1).round(3)})


STATES = View(
    "states",
    Message("Every state"),
    _states,
    interact=_start_at_state,
    hint=Message("Click a state to start there."),
)
CONTOURS = View(
    "contours",
    Message("Energy contours"),
    _contours,
    interact=_start_at_point,
    hint=Message("Click anywhere to start from there."),
)
