"""The shape of a layered network, and its forward pass over many rows at once, on BLAS.

Every unit's value, inputs first, lies in one array indexed [unit, row]. A layer reads a run of those
units: the layer before it or, with cascade links, all that come before it.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.blas import PLAIN, dgemm
from nnstudio.engine.numerics.kernels import aligned_empty, batch_kernel
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.numerics.transfer import SOFTMAX, TRANSFERS, activate
from nnstudio.engine.training.model import Weights

# Rows are worked in blocks that stay in the processor's cache, so memory does not grow with the table.
CACHED_VALUES = 2**17

# The columns of a layer's row in the plan, which is the shape of a network as kernels read it.
FIRST_READ, END_READ, FIRST_UNIT, END_UNIT, WEIGHTS, BIASES, CODE = range(7)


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
                TRANSFERS[transfer].code,
            )
            for n, transfer in enumerate(transfers, 1)
        )
        shapes: dict[str, tuple[int, ...]] = {}
        for layer, size in zip(self.layers, sizes[1:], strict=True):
            shapes[layer.weight_name] = (size, layer.reads.stop - layer.reads.start)
            shapes[layer.bias_name] = (size,)
        self.layout = Layout(shapes)
        starts = self.layout.starts
        self.plan = np.array(
            [
                (reads.start, reads.stop, units.start, units.stop, starts[weights], starts[biases], code)
                for weights, biases, reads, units, _, code in self.layers
            ]
        )
        self.output = self.layers[-1]
        self.cross_entropy = self.output.code == SOFTMAX
        self.block_rows = min(max(CACHED_VALUES // self.units, 128), 2048)

    def forward(self, weights: Weights, x: Array) -> Array:
        outputs = np.empty((len(x), self.sizes[-1]))
        block = None
        for start in range(0, len(x), self.block_rows):
            rows = x[start : start + self.block_rows]
            block = block if block and block.width == len(rows) else Pass(self, len(rows))
            block.load(rows)
            outputs[start : start + len(rows)] = block.forward(weights).T
        return outputs


layers_of = lru_cache(maxsize=32)(Layers)


@batch_kernel
def _net_inputs(layer: Array, w: Array, out: Array, net: Array, width: int) -> None:
    """n = W x + b, into the layer's own part of `net`."""
    units, reads = layer[END_UNIT] - layer[FIRST_UNIT], layer[END_READ] - layer[FIRST_READ]
    for j in range(units):
        row, bias = net[j * width :], w[layer[BIASES] + j]
        for r in range(width):
            row[r] = bias
    x, weights = out[layer[FIRST_READ] * width :], w[layer[WEIGHTS] :]
    dgemm(PLAIN, PLAIN, width, units, reads, 1.0, x, width, weights, reads, 1.0, net, width)


@batch_kernel
def forward(plan: Array, w: Array, net: Array, out: Array, width: int) -> None:
    """`net` and `out` are flat, with `width` rows for each unit. `out` begins with the inputs."""
    for n in range(len(plan)):
        first, end = plan[n, FIRST_UNIT] * width, plan[n, END_UNIT] * width
        _net_inputs(plan[n], w, out, net[first:end], width)
        activate(plan[n, CODE], net[first:end], out[first:end], width)


class Pass:
    """The work arrays for one block of rows."""

    def __init__(self, layers: Layers, width: int) -> None:
        self.layers, self.width = layers, width
        self.net, self.out = aligned_empty((2, layers.units, width))

    def load(self, x: Array) -> None:
        self.out[: x.shape[1]] = x.T

    def forward(self, weights: Weights) -> Array:
        w = self.layers.layout.flattened(weights).astype(float, copy=False)
        if len(w) != self.layers.layout.size:
            raise ValueError("the weights are those of another network")
        forward(self.layers.plan, w, self.net.ravel(), self.out.ravel(), self.width)
        return self.out[self.layers.output.units]
