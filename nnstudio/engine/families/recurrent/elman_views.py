"""An Elman network as a diagram."""

from functools import partial
from typing import Any

from nnstudio.engine.families.recurrent.sequence_error import elman_layout
from nnstudio.engine.families.recurrent.state_views import context_names
from nnstudio.engine.figures import Diagram, Layer, Links
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.wiring import network_view
from nnstudio.support.messages import Message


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


def diagram_view(transfers: tuple[str, str]) -> View:
    return network_view(partial(_diagram, transfers))
