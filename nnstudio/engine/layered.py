"""A layered network over many rows at once: outputs, error, gradient and Jacobian, on BLAS.

Every unit's value, inputs first, lies in one array indexed [unit, row]. A layer reads a run of those
units: the layer before it or, with cascade links, all that come before it.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.compiled import aligned_empty
from nnstudio.engine.layout import Layout
from nnstudio.engine.model import Weights
from nnstudio.engine.transfer import SOFTMAX, TRANSFERS, activate, through_slope

# Rows are worked in blocks that stay in the processor's cache, so memory does not grow with the table.
_BLOCK_VALUES = 2**17
_SMALLEST_SHARE = 1e-300
# Products of smaller ones would be subnormal numbers, on which processors crawl.
_SMALLEST_WEIGHT = 1e-30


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
        self.output = self.layers[-1]
        self.cross_entropy = self.output.code == SOFTMAX
        self.block_rows = min(max(_BLOCK_VALUES // self.units, 128), 2048)

    def predict(self, weights: Weights, x: Array) -> Array:
        outputs = np.empty((len(x), self.sizes[-1]))
        block = None
        for start in range(0, len(x), self.block_rows):
            rows = x[start : start + self.block_rows]
            block = block if block and block.width == len(rows) else Pass(self, len(rows))
            block.load(rows)
            outputs[start : start + len(rows)] = block.forward(weights).T
        return outputs


layers_of = lru_cache(maxsize=32)(Layers)


class Pass:
    """The work arrays for one block of rows."""

    def __init__(self, layers: Layers, width: int) -> None:
        self.layers, self.width = layers, width
        self.net, self.out, self.signal = aligned_empty((3, layers.units, width))

    def load(self, x: Array) -> None:
        self.out[: x.shape[1]] = x.T

    def forward(self, weights: Weights) -> Array:
        for layer in self.layers.layers:
            net = np.matmul(weights[layer.weight_name], self.out[layer.reads], out=self.net[layer.units])
            net += weights[layer.bias_name][:, None]
            activate(layer.code, net.ravel(), self.out[layer.units].ravel(), self.width)
        return self.out[self.layers.output.units]

    def backward(self, weights: Weights, seed: Array) -> None:
        """Spread a signal from the outputs to every net input. Softmax is seeded at its net inputs."""
        layers, inputs = self.layers, self.layers.sizes[0]
        self.signal[layers.output.units] = seed
        for layer in reversed(layers.layers):
            signal = self.signal[layer.units]
            if not (layer is layers.output and layers.cross_entropy):
                net, out = self.net[layer.units].ravel(), self.out[layer.units].ravel()
                through_slope(layer.code, net, out, signal.ravel(), self.width)
            first = max(layer.reads.start, inputs)
            if first < layer.reads.stop:
                back = weights[layer.weight_name][:, first - layer.reads.start :].T
                earlier = self.signal[first : layer.reads.stop]
                if layer is layers.output or layer.reads.start > 0:
                    np.dot(back, signal, out=earlier)
                else:
                    earlier += np.dot(back, signal)


class LayeredError:
    """The error of a network on some rows, as a function of its flat weights: a trainer's `Loss`."""

    def __init__(self, layers: Layers, x: Array, t: Array) -> None:
        self._layers, rows = layers, layers.block_rows
        # Stored unit by unit, as a pass holds them, so that loading one is a plain copy.
        self._blocks = [
            (np.asfortranarray(x[start : start + rows]), np.ascontiguousarray(t[start : start + rows].T))
            for start in range(0, len(x), rows)
        ]
        self.is_squared = not layers.cross_entropy
        self.count = t.size if self.is_squared else len(t)
        self.unit = (2 if self.is_squared else 1) / self.count
        widths = {len(inputs) for inputs, _ in self._blocks}
        self._passes = {width: Pass(layers, width) for width in widths}
        self._whole = len(x) <= layers.block_rows
        # The last weights tried. Trainers ask for the error and then the gradient at the same point.
        self._w = np.full(layers.layout.size, np.nan)
        self._weights = layers.layout.arrays(self._w)
        self._error: float | None = None
        if self._whole:
            self._passes[len(x)].load(x)

    def _forwarded(self, w: Array) -> Iterator[tuple[Pass, Array]]:
        """Each block after its forward pass, with its outputs minus its targets."""
        known = self._knows(w) and self._whole
        self._w[:], self._error = w, None
        total = 0.0
        for x, t in self._blocks:
            block = self._passes[len(x)]
            if not self._whole:
                block.load(x)
            y = block.out[self._layers.output.units] if known else block.forward(self._weights)
            miss = y - t
            if self.is_squared:
                total += float(np.vdot(miss, miss))
            else:
                total -= float(np.log(np.maximum((y * t).sum(axis=0), _SMALLEST_SHARE)) @ t.sum(axis=0))
            yield block, miss
        self._error = total / self.count

    def _knows(self, w: Array) -> bool:
        return self._error is not None and bool((w == self._w).all())

    def error(self, w: Array) -> float:
        if not self._knows(w):
            for _ in self._forwarded(w):
                pass
        assert self._error is not None
        return self._error

    def gradient(self, w: Array) -> Array:
        gradient = np.zeros(len(w))
        parts = self._layers.layout.arrays(gradient)
        for block, miss in self._forwarded(w):
            block.backward(self._weights, miss)
            for layer in self._layers.layers:
                signal = block.signal[layer.units]
                parts[layer.weight_name] += np.dot(signal, block.out[layer.reads].T)
                parts[layer.bias_name] += signal.sum(axis=1)
        gradient *= self.unit
        return gradient

    def jacobians(self, w: Array) -> Iterator[tuple[Array, Array]]:
        """Pieces of the Jacobian, indexed [weight, row], each with its residuals: one output, one block.

        For cross-entropy, output k is weighted so that the pieces' products sum to the Gauss-Newton matrix.
        """
        for block, miss in self._forwarded(w):
            jacobian = np.empty((len(w), block.width))
            parts = self._layers.layout.arrays(jacobian)
            y = block.out[self._layers.output.units]
            for k, chosen in enumerate(np.eye(len(y))[:, :, None]):
                root = 1 if self.is_squared else np.sqrt(np.maximum(y[k], _SMALLEST_WEIGHT))
                block.backward(self._weights, chosen if self.is_squared else root * (chosen - y))
                for layer in self._layers.layers:
                    signal = block.signal[layer.units]
                    np.multiply(signal[:, None], block.out[layer.reads], out=parts[layer.weight_name])
                    parts[layer.bias_name][:] = signal
                yield jacobian, miss[k] / root
