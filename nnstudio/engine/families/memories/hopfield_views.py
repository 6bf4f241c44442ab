"""The views of Hopfield's network: its recall and, if it is tiny, its whole energy and its diagram."""

import json
from functools import lru_cache
from itertools import product

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import numbered
from nnstudio.engine.families.memories import discrete_rule
from nnstudio.engine.families.memories.discrete import Discrete
from nnstudio.engine.families.memories.form import MemoryWithForm
from nnstudio.engine.families.memories.graded import PATH, GradedForm
from nnstudio.engine.families.memories.recall_views import recall_view
from nnstudio.engine.families.memories.states import bipolar
from nnstudio.engine.figures import Diagram, Layer, Links, Plot, Series, Shading, Tile, Tiles
from nnstudio.engine.figures.interactions import Clicked, WeightEdit
from nnstudio.engine.training.model import Setup, Snapshot, View
from nnstudio.support.messages import Message, Problem

MAX_LISTED_UNITS, MAX_DIAGRAM_UNITS = 6, 10
_BANDS = 8
# In the plot of states x means nothing, and a range without a whole number has no ticks.
_X_RANGE = (0.1, 0.9)
_GRID = 60
_MAX_PATH_STEPS = 300
_MAX_DRAWN_STEPS = 1000
_EDGE = (-1.06, 1.06)


def _recall(snapshot: Snapshot[MemoryWithForm]) -> Tiles:
    model, state, form = snapshot.model, snapshot.state, snapshot.model.form
    asynchronous = isinstance(form, Discrete) and not form.synchronous
    marked = int(state["picked"][0]) if snapshot.step and asynchronous and not snapshot.stop else None
    tiles = (
        Tile(model.picture(state["cue"]), Message("Start"), Message("the cue"), colour=1, paintable=True),
        Tile(
            model.picture(model.outputs(state["u"])),
            Message("Now"),
            model.describe_state(snapshot),
            marked=marked,
            cells="rows",
        ),
    )
    names = snapshot.data.inputs.unit_names
    return Tiles(tiles, "signed" if model.is_graded else "binary", signs=("→",), cell_names=names)


def _every_state(snapshot: Snapshot[MemoryWithForm]) -> tuple[Discrete, Array, Array]:
    """The states in the order of their binary numbers, and where each is drawn: (x, energy)."""
    form, units = snapshot.model.form, snapshot.data.x.shape[1]
    assert isinstance(form, Discrete)
    states = np.array(list(product((-1.0, 1.0), repeat=units)))
    u, fields = form.internal_states(states), form.fields(snapshot.weights, states)
    energies, x = discrete_rule.energy(snapshot.weights["theta"], u, fields), np.empty(len(states))
    # States at about the same height share the width between them.
    bands = np.rint(_BANDS * (energies - energies.min()) / (np.ptp(energies) or 1))
    for band in np.unique(bands):
        members = np.flatnonzero(bands == band)
        shift = 0.5 + 0.15 * (band % 3 - 1) * (len(members) < 3)
        x[members] = np.interp((np.arange(len(members)) + shift) / len(members), (0, 1), _X_RANGE)
    return form, states, np.column_stack([x, energies])


def _numbers(states: Array) -> Array:
    return (states > 0) @ 2 ** np.arange(states.shape[-1])[::-1]


def _states(snapshot: Snapshot[MemoryWithForm]) -> Plot:
    form, states, positions = _every_state(snapshot)
    unstable = discrete_rule.would_flip(states, form.fields(snapshot.weights, states))
    is_stable, units = form.is_stable(snapshot.weights, states), states.shape[1]
    if form.synchronous:
        sources = np.flatnonzero(~is_stable)
        flips = unstable[sources]
    else:
        sources, unit = np.nonzero(unstable)
        flips = np.eye(units, dtype=bool)[unit]
    moves = positions[np.column_stack([sources, sources ^ _numbers(flips)]).ravel()]
    is_stored = np.isin(np.arange(len(states)), _numbers(snapshot.data.x))
    now = _numbers(snapshot.state["u"])
    open_now = moves[np.repeat(sources == now, 2)]

    def points(name: Message | str, chosen: Array, colour: int | None) -> Series:
        labels = tuple("".join(str(int(cell > 0)) for cell in state) for state in states[chosen])
        return Series(name, positions[chosen, 0], positions[chosen, 1], "points", colour, labels=labels)

    series = (
        Series("", moves[:, 0], moves[:, 1], "arrows", None),
        Series("", open_now[:, 0], open_now[:, 1], "arrows", 1),
        points("", ~is_stable, None),
        points(Message("stored"), is_stable & is_stored, 0),
        points(Message("inverse"), is_stable & ~is_stored & is_stored[::-1], 2),
        points(Message("spurious"), is_stable & ~is_stored & ~is_stored[::-1], 3),
        Series(Message("now"), positions[[now], 0], positions[[now], 1], "rings", 1),
    )
    low, high = positions[:, 1].min(), positions[:, 1].max()
    margin = 0.08 * (high - low) or 1
    return Plot(
        "",
        Message("energy"),
        tuple(each for each in series if len(each.x)),
        whole_x=True,
        x_range=_X_RANGE,
        y_range=(low - margin, high + 2 * margin),
        takes_clicks=True,
    )


def _start_at_state(setup: Setup, snapshot: Snapshot[MemoryWithForm], click: Clicked) -> Setup:
    _, states, positions = _every_state(snapshot)
    spans = np.ptp(positions, axis=0)
    distances = np.linalg.norm((positions - click.point) / np.where(spans > 0, spans, 1), axis=1)
    return setup.with_values({"probe": states[distances.argmin()]})


@lru_cache(maxsize=1)
def _landscape(form: GradedForm, weights_json: str) -> tuple[Array, Array]:
    """The energy on a grid, and some paths down it. Neither changes during a recall."""
    weights = {name: np.array(values) for name, values in json.loads(weights_json).items()}
    middles = (np.arange(_GRID) + 0.5) * 2 / _GRID - 1
    u = form.internal_states(np.stack(np.meshgrid(middles, middles), axis=-1))
    energy = np.array([[form.evaluate(weights, point, np.empty(2)) for point in row] for row in u])

    # Near the corners and to either side of the diagonals, where paths part.
    starts = np.array([(a, b) for a, b in product((-0.9, -0.75, 0.75, 0.9), repeat=2) if abs(a) != abs(b)])
    starts = np.vstack([starts, 0.3 * starts[::2]])
    steps = [form.outputs(each) for each in form.trajectories(weights, starts, _MAX_PATH_STEPS)]
    # NaN lifts the pen between one path and the next.
    return energy, np.stack([*steps, np.full(starts.shape, np.nan)], axis=1).reshape(-1, 2)


def _drawn_rows(count: int) -> Array:
    """A long path is sampled, most closely at its start, where the state moves fastest."""
    if count <= _MAX_DRAWN_STEPS:
        return np.arange(count)
    return np.unique(np.geomspace(1, count, _MAX_DRAWN_STEPS).round().astype(int)) - 1


def _contours(snapshot: Snapshot[MemoryWithForm]) -> Plot:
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
        Shading(energy, (-1, 1), (-1, 1), "level", Message("energy"), banded=True),
        x_range=_EDGE,
        y_range=_EDGE,
        takes_clicks=True,
    )


def _start_at_point(setup: Setup, snapshot: Snapshot[MemoryWithForm], click: Clicked) -> Setup:
    return setup.with_values({"probe": np.clip(click.point, -1, 1).round(3)})


def _diagram(snapshot: Snapshot[MemoryWithForm]) -> Diagram:
    """The network unrolled by one step."""
    names, vector = snapshot.data.inputs.unit_names, snapshot.model.form.vector
    layers = (
        Layer(len(names), Message("now"), names),
        Layer(len(names), Message("next"), names, snapshot.weights[vector], vector),
    )
    return Diagram(layers, (Links("W", 0, 1, snapshot.weights["W"]),), editable=True)


def _type_weight(setup: Setup, snapshot: Snapshot[MemoryWithForm], interaction: WeightEdit) -> Setup:
    if interaction.value is None:
        raise Problem("A memory's weights do not change during recall, so there is nothing to freeze.")
    form = snapshot.model.form
    name, _, subscripts = interaction.address.rstrip("]").partition("[")
    index = tuple(int(each) - 1 for each in subscripts.split(","))
    if form.needs_zero_diagonal and len(index) == 2 and index[0] == index[1] and interaction.value:
        raise Problem("A unit of this network has no link to itself.")
    # The vector is typed along with W, which would otherwise set it to zero.
    names = ("W", form.vector) if name == "W" and snapshot.weights[form.vector].any() else (name,)
    arrays = {each: snapshot.weights[each].copy() for each in names}
    arrays[name][index] = interaction.value
    if form.needs_symmetry:
        arrays[name][index[::-1]] = interaction.value
    return setup.with_values({"weights": setup.values()["weights"] | arrays})


RECALL = recall_view(_recall)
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
DIAGRAM = View(
    "network",
    Message("Network"),
    _diagram,
    extra=True,
    interact=_type_weight,
    hint=Message("Click a weight to type it."),
)
