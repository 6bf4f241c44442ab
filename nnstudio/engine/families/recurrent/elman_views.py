"""An Elman network as a diagram, and its hidden states against time."""

from functools import partial
from typing import Any

import numpy as np

from nnstudio.engine.families.recurrent.sequence_error import Sweep, elman_layout
from nnstudio.engine.figures import Diagram, Layer, Links, Plot, Shading
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.in_time import span_of
from nnstudio.engine.views.wiring import network_view
from nnstudio.support.messages import Message

# More units than this are drawn as a heat map.
_MAX_LINES = 4
_BAND_ROWS = 100


def context_names(units: int) -> tuple[str, ...]:
    return tuple(f"h{unit + 1}(t−1)" for unit in range(units))


def _diagram(transfers: tuple[str, str], snapshot: Snapshot[Any]) -> Diagram:
    """The copy from each hidden unit to its context unit is no weight, so it has no link."""
    data, weights = snapshot.data, snapshot.weights
    units, inputs = weights["W1"].shape
    frozen = elman_layout(inputs, units, len(weights["b2"])).arrays(snapshot.state["free"] == 0)
    layers = (
        Layer(inputs, Message("inputs"), data.inputs.unit_names),
        Layer(units, Message("context"), context_names(units)),
        Layer(units, transfers[0], (), weights["b1"], "b1", frozen["b1"]),
        Layer(len(weights["b2"]), transfers[1], data.output_names, weights["b2"], "b2", frozen["b2"]),
    )
    links = (
        Links("W1", 0, 2, weights["W1"], frozen["W1"]),
        Links("U", 1, 2, weights["U"], frozen["U"]),
        Links("W2", 2, 3, weights["W2"], frozen["W2"]),
    )
    return Diagram(layers, links)


def _states(transfers: tuple[str, str], snapshot: Snapshot[Any]) -> Plot:
    span = span_of(snapshot.data)
    passage = snapshot.data.passage(span.rows)
    h = Sweep(snapshot.weights, transfers, passage).h[passage.steps].T
    if len(h) <= _MAX_LINES:
        series = [each for j, state in enumerate(h) for each in span.series(f"h{j + 1}", state, j)]
        return Plot(span.label, Message("state"), tuple(series), whole_x=True)
    first, last = span.time[0], span.time[-1]
    cells = np.full((len(h), int(last - first) + 1), np.nan)
    cells[:, (span.time - first).astype(int)] = h
    # Shadings are drawn smoothed, which would blend each unit into its neighbours.
    cells = np.repeat(cells, max(_BAND_ROWS // len(h), 1), axis=0)
    shading = Shading(cells, (first - 0.5, last + 0.5), (0.5, len(h) + 0.5), "signed", Message("state"))
    return Plot(span.label, Message("hidden unit"), (), shading, whole_x=True)


def diagram_view(transfers: tuple[str, str]) -> View:
    return network_view(partial(_diagram, transfers))


def states_view(transfers: tuple[str, str]) -> View:
    return View("states", Message("Hidden states in time"), partial(_states, transfers), wide=True)
