"""An Elman network as a diagram, and its hidden states against time."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from nnstudio.engine.figures import Diagram, Layer, Links, Plot, Shading
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.in_time import span_of
from nnstudio.engine.views.wiring import network_view
from nnstudio.support.messages import Message

if TYPE_CHECKING:
    from nnstudio.engine.families.recurrent.elman import Elman

# More units than this are drawn as a heat map.
_MOST_LINES = 4
_BAND_ROWS = 100


def _diagram(snapshot: Snapshot[Elman]) -> Diagram:
    """The copy from each hidden unit to its context unit is no weight, so it has no link."""
    model, data, weights = snapshot.model, snapshot.data, snapshot.weights
    frozen = model.layout_for(data).arrays(snapshot.state["free"] == 0)
    units, inputs = weights["W1"].shape
    layers = (
        Layer(inputs, Message("inputs"), data.inputs.unit_names),
        Layer(units, Message("context"), model.context_names()),
        Layer(units, model.transfers[0], (), weights["b1"], "b1", frozen["b1"]),
        Layer(len(weights["b2"]), model.transfers[1], data.output_names, weights["b2"], "b2", frozen["b2"]),
    )
    links = (
        Links("W1", 0, 2, weights["W1"], frozen["W1"]),
        Links("U", 1, 2, weights["U"], frozen["U"]),
        Links("W2", 2, 3, weights["W2"], frozen["W2"]),
    )
    return Diagram(layers, links)


def _states(snapshot: Snapshot[Elman]) -> Plot:
    span, model = span_of(snapshot.data), snapshot.model
    passage = snapshot.data.passage(span.rows)
    h = model.sweep(snapshot.weights, passage).h[passage.steps].T
    if len(h) <= _MOST_LINES:
        series = [each for j, state in enumerate(h) for each in span.series(f"h{j + 1}", state, j)]
        return Plot(span.label, Message("state"), tuple(series), whole_x=True)
    first, last = span.time[0], span.time[-1]
    cells = np.full((len(h), int(last - first) + 1), np.nan)
    cells[:, (span.time - first).astype(int)] = h
    # Shadings are drawn smoothed, which would blend each unit into its neighbours.
    cells = np.repeat(cells, max(_BAND_ROWS // len(h), 1), axis=0)
    shading = Shading(cells, (first - 0.5, last + 0.5), (0.5, len(h) + 0.5), "signed", Message("state"))
    return Plot(span.label, Message("hidden unit"), (), shading, whole_x=True)


DIAGRAM = network_view(_diagram)
STATES = View("states", Message("Hidden states in time"), _states, wide=True)
