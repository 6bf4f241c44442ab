"""What each hidden unit of a layered network responds to."""

from typing import Any

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.figures import Figure, Plot, Series, Tile, Tiles
from nnstudio.engine.figures.matrices import Matrices, Matrix
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.fit import padded, plain_inputs, points_of
from nnstudio.support.messages import Message

_MAX_UNITS = 100
_MAX_ROWS = 500
_SIDE = 36


def _hidden_outputs(snapshot: Snapshot[Any], x: Array) -> Array:
    """Indexed [unit, row], through every hidden layer."""
    layers: Layers = snapshot.model.layers_for(snapshot.data)
    return layers.unit_outputs(snapshot.weights, x)[layers.sizes[0] : layers.output.units.start][:_MAX_UNITS]


def _draw(snapshot: Snapshot[Any]) -> Figure:
    data, inputs = snapshot.data, snapshot.data.inputs
    sample = data.x[:: len(data.x) // _MAX_ROWS + 1]
    outputs = _hidden_outputs(snapshot, sample)
    names = tuple(f"h{unit + 1}" for unit in range(len(outputs)))
    if plain_inputs(data) == 1:
        x = np.linspace(*padded(points_of(data).x, 0.03), 160)
        curves = _hidden_outputs(snapshot, inputs.scaling.apply(x[:, None]))
        series = tuple(Series(name, x, curves[unit], colour=unit) for unit, name in enumerate(names))
        return Plot(inputs.unit_names[0], Message("output"), series, dates_x=data.is_date(0))
    if plain_inputs(data) == 2:
        across, up = (np.linspace(*padded(column), _SIDE) for column in points_of(data).x.T)
        plane = np.dstack(np.meshgrid(across, up[::-1])).reshape(-1, 2)
        pictures = _hidden_outputs(snapshot, inputs.scaling.apply(plane)).reshape(-1, _SIDE, _SIDE)
        hint = Message("{x} across, {y} up", x=inputs.unit_names[0], y=inputs.unit_names[1])
        return Tiles(
            tuple(map(Tile, pictures, names)), "signed" if pictures.min() < 0 else "level", hint=hint
        )
    left, right = outputs - outputs.mean(axis=1, keepdims=True), sample - sample.mean(axis=0)
    sizes = np.outer(np.linalg.norm(left, axis=1), np.linalg.norm(right, axis=0))
    correlations = left @ right / np.where(sizes > 1e-12, sizes, np.inf)
    return Matrices((Matrix(Message("correlation with each input"), correlations, names, inputs.unit_names),))


RESPONSES = View("responses", Message("Hidden units"), _draw, extra=True)
