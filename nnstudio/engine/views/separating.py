"""The line along which a single layer changes its prediction, with two handles to drag it by."""

from dataclasses import replace
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.figures import Figure, Plot, Series
from nnstudio.engine.figures.interactions import HandlesMoved, Interaction, WeightEdit
from nnstudio.engine.layered.layers import Layer, Layers
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.training.model import Setup, Snapshot, View
from nnstudio.engine.training.weight_edits import with_weight_edits
from nnstudio.engine.views.drawing_points import target_levels
from nnstudio.engine.views.fit import fit_view, plain_inputs
from nnstudio.support.messages import Message

# The net input at which each function is halfway.
_MIDDLES = {"satlin": 0.5, "poslin": 0.5}


def _boundary(layer: Layer, snapshot: Snapshot[Any]) -> tuple[Array, float, Array]:
    """n and c of the line n·x + c = 0 over scaled inputs, and each unit's sign in them."""
    w, b = snapshot.weights[layer.weight_name], snapshot.weights[layer.bias_name]
    signs = np.array([1.0] if len(w) == 1 else [-1.0, 1.0])
    return signs @ w, float(signs @ b) - _middle(layer, snapshot), signs


def _middle(layer: Layer, snapshot: Snapshot[Any]) -> float:
    if len(snapshot.weights[layer.weight_name]) == 2:
        return 0.0
    t = snapshot.data.t
    return float(t.min() + t.max()) / 2 if layer.transfer == "purelin" else _MIDDLES.get(layer.transfer, 0.0)


def _with_line(layer: Layer, plot: Figure, snapshot: Snapshot[Any]) -> Figure:
    assert isinstance(plot, Plot) and plot.shading
    (normal, constant, _), scaling = _boundary(layer, snapshot), snapshot.data.inputs.scaling
    low, high = np.array([plot.shading.x_range, plot.shading.y_range]).T
    # In the plot's own square, from 0 to 1 each way.
    slope = normal * scaling.gain * (high - low)
    level = constant + float(normal @ scaling.apply(low[None])[0])
    with np.errstate(all="ignore"):
        crossings = [(edge, -(level + slope[0] * edge) / slope[1]) for edge in (0, 1)]
        crossings += [(-(level + slope[1] * edge) / slope[0], edge) for edge in (0, 1)]
    ends = np.unique(
        np.round([each for each in crossings if all(0 <= value <= 1 for value in each)], 12), axis=0
    )
    if len(ends) < 2:
        # The line is out of sight or there is none, so the handles wait where they can be taken.
        resting = low + np.array([[0.25, 0.5], [0.75, 0.5]]) * (high - low)
        return replace(plot, handles=tuple(map(tuple, resting)))
    first, last = low + ends[[0, -1]] * (high - low)
    line = Series("", np.array([first[0], last[0]]), np.array([first[1], last[1]]), colour=None)
    handles = tuple(tuple(first + share * (last - first)) for share in (0.2, 0.8))
    return replace(plot, series=(*plot.series, line), handles=handles)


def _drag(layer: Layer, setup: Setup, snapshot: Snapshot[Any], interaction: HandlesMoved) -> Setup:
    first, second = snapshot.data.inputs.scaling.apply(np.array(interaction.handles))
    normal = np.array([first[1] - second[1], second[0] - first[0]])
    if not normal.any():
        return setup
    old, _, signs = _boundary(layer, snapshot)
    # As steep as before, and facing the same way.
    normal *= (np.linalg.norm(old) or 1) / np.linalg.norm(normal) * (-1 if normal @ old < 0 else 1)
    bias = _middle(layer, snapshot) - float(normal @ first)
    for unit, share in enumerate(signs / len(signs)):
        values = {
            address(layer.weight_name, unit, 0): normal[0],
            address(layer.weight_name, unit, 1): normal[1],
            address(layer.bias_name, unit): bias,
        }
        for where, value in values.items():
            setup = with_weight_edits(setup, snapshot, WeightEdit(where, float(value * share)))
    return setup


def separating_view(data: Dataset, layers: Layers, *, has_bias: bool = True) -> View:
    """The usual view of the fit, with the line wherever there is one: one layer, two inputs, two classes."""
    view, layer = fit_view(data), layers.output
    is_plane = plain_inputs(data) == 2 and not data.inputs.scaling.unit_length
    if not (len(layers.layers) == 1 and has_bias and is_plane and len(target_levels(data)) == 2):
        return view

    def interact(setup: Setup, snapshot: Snapshot[Any], interaction: Interaction) -> Setup:
        assert view.interact
        if isinstance(interaction, HandlesMoved):
            return _drag(layer, setup, snapshot, interaction)
        return view.interact(setup, snapshot, interaction)

    def draw(snapshot: Snapshot[Any]) -> Figure:
        return _with_line(layer, view.draw(snapshot), snapshot)

    return replace(view, draw=draw, interact=interact, hint=Message("Drag the rings to move the line."))
