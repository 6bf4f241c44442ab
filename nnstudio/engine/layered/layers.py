"""The shape of a layered network, and its forward pass over many rows at once: N = W Y + b, Y = f(N).

Every unit's value, inputs first, lies in one array indexed [unit, row]. A layer reads a run of those
units: the layer before it or, with cascade links, all that come before it.
The batch trainers run the pass compiled. Predicting runs the same lines on NumPy, and needs no compiler.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel_or_python
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.numerics.transfer import ALL_TRANSFERS, SOFTMAX, activate
from nnstudio.engine.numerics.vectors import add_product
from nnstudio.engine.training.model import Weights

# Rows are worked in blocks that stay in the processor's cache, so memory does not grow with the table.
CACHED_VALUES = 2**17


class Span(NamedTuple):
    """A layer as kernels read it: where it lies among the units, and in the flat weights."""

    first_input: int
    inputs: int
    first_unit: int
    units: int
    weights: int
    biases: int
    transfer: int


class Layer(NamedTuple):
    weight_name: str
    bias_name: str
    reads: slice
    units: slice
    transfer: str
    code: int


class Layers:
    """The shape of a network. `sizes` counts the inputs, then each layer's units."""

    def __init__(self, sizes: tuple[int, ...], transfers: tuple[str, ...], cascade: bool = False) -> None:
        edges = [0, *accumulate(sizes)]
        self.sizes, self.units = sizes, edges[-1]
        self.layers = tuple(
            Layer(
                f"W{n}",
                f"b{n}",
                slice(0 if cascade else edges[n - 1], edges[n]),
                slice(edges[n], edges[n + 1]),
                transfer,
                ALL_TRANSFERS[transfer].code,
            )
            for n, transfer in enumerate(transfers, 1)
        )
        shapes: dict[str, tuple[int, ...]] = {}
        for layer, size in zip(self.layers, sizes[1:], strict=True):
            shapes[layer.weight_name] = (size, layer.reads.stop - layer.reads.start)
            shapes[layer.bias_name] = (size,)
        self.layout = Layout(shapes)
        starts = self.layout.starts
        self._spans = [
            Span(reads.start, shapes[w][1], units.start, shapes[w][0], starts[w], starts[b], code)
            for w, b, reads, units, _, code in self.layers
        ]
        # An unsigned index cannot count from the end, so numba spends nothing on finding out whether it does.
        self.plan = np.array(self._spans, dtype=[(name, np.uint32) for name in Span._fields])
        self.output = self.layers[-1]
        self.cross_entropy = self.output.code == SOFTMAX
        self.block_rows = min(max(CACHED_VALUES // self.units, 128), 2048)

    def unit_outputs(self, weights: Weights, x: Array) -> Array:
        """Indexed [unit, row], inputs first."""
        w = self.layout.flattened(weights).astype(float, copy=False)
        if len(w) != self.layout.size:
            raise ValueError("the weights are those of another network")
        net, y = np.empty((2, self.units, len(x)))
        y[: self.sizes[0]] = x.T
        with np.errstate(all="ignore"):
            forward(self._spans, w, net, y)
        return y

    def forward(self, weights: Weights, x: Array) -> Array:
        outputs = np.empty((len(x), self.sizes[-1]))
        for start in range(0, len(x), self.block_rows):
            rows = slice(start, start + self.block_rows)
            outputs[rows] = self.unit_outputs(weights, x[rows])[self.output.units].T
        return outputs


layers_of = lru_cache(maxsize=32)(Layers)


@kernel_or_python
def forward(layers: Iterable[Span], w: Array, net: Array, y: Array) -> None:
    """`y` comes holding the inputs."""
    for layer in layers:
        own = slice(layer.first_unit, layer.first_unit + layer.units)
        for j in range(layer.units):
            net[layer.first_unit + j] = w[layer.biases + j]
        weights = w[layer.weights : layer.biases].reshape(layer.units, layer.inputs)
        add_product(weights, y[layer.first_input : layer.first_unit], net[own])
        activate(layer.transfer, net[own].reshape(-1), y[own].reshape(-1), y.shape[1])
