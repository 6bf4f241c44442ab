"""The error of a layered network over many rows, with its gradient and its Gauss-Newton matrix JᵀJ.

The rows are taken in blocks, each held flat and unit by unit. J is only ever held for one block and one
output, so memory does not grow with rows × weights.
"""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.layered.layers import (
    BIASES,
    CACHED_VALUES,
    CODE,
    END_READ,
    END_UNIT,
    FIRST_READ,
    FIRST_UNIT,
    WEIGHTS,
    Layers,
    forward,
)
from nnstudio.engine.numerics.blas import LOWER, PLAIN, TRANSPOSED, dgemm, dsyrk
from nnstudio.engine.numerics.kernels import Partial, aligned_empty, batch_kernel, partial_of
from nnstudio.engine.numerics.transfer import SOFTMAX, through_slope

BLOCK_ROWS = 256
_SMALLEST_SHARE = 1e-300
# Products of smaller ones would be subnormal numbers, on which processors crawl.
_SMALLEST_WEIGHT = 1e-30


@batch_kernel
def _backward(plan: Array, w: Array, net: Array, out: Array, signal: Array, width: int) -> None:
    """Spread the outputs' signal to every net input: δ = (Σ δ v) f′. Softmax is seeded at its net inputs."""
    inputs, last = plan[0, FIRST_UNIT], len(plan) - 1
    for n in range(last, -1, -1):
        layer = plan[n]
        first, end = layer[FIRST_UNIT] * width, layer[END_UNIT] * width
        own = signal[first:end]
        if n < last or layer[CODE] != SOFTMAX:
            through_slope(layer[CODE], net[first:end], out[first:end], own, width)
        if n > 0:
            units, reads = layer[END_UNIT] - layer[FIRST_UNIT], layer[END_READ] - layer[FIRST_READ]
            # Inputs need no signal. With cascade links a unit has several readers, whose signals add up.
            skipped = inputs if layer[FIRST_READ] == 0 else 0
            kept = 1.0 if skipped and n < last else 0.0
            v, earlier = w[layer[WEIGHTS] + skipped :], signal[(layer[FIRST_READ] + skipped) * width :]
            hidden = reads - skipped
            dgemm(PLAIN, TRANSPOSED, width, hidden, units, 1.0, own, width, v, reads, kept, earlier, width)


@batch_kernel
def _add_gradient(plan: Array, out: Array, signal: Array, width: int, unit: float, gradient: Array) -> None:
    """Σ δ x over the rows."""
    for n in range(len(plan)):
        layer = plan[n]
        units, reads = layer[END_UNIT] - layer[FIRST_UNIT], layer[END_READ] - layer[FIRST_READ]
        x, delta = out[layer[FIRST_READ] * width :], signal[layer[FIRST_UNIT] * width :]
        g = gradient[layer[WEIGHTS] :]
        dgemm(TRANSPOSED, PLAIN, reads, units, width, unit, x, width, delta, width, 1.0, g, reads)
        for j in range(units):
            row, total = delta[j * width :], 0.0
            for r in range(width):
                total += row[r]
            gradient[layer[BIASES] + j] += unit * total


@batch_kernel
def _add_curvature(plan: Array, out: Array, signal: Array, width: int, unit: float, matrix: Array) -> None:
    """J holds δ x for each weight and row. It is laid out in the room behind the matrix."""
    size = plan[-1, BIASES] + plan[-1, END_UNIT] - plan[-1, FIRST_UNIT]
    jacobian = matrix[size * size :]
    for n in range(len(plan)):
        layer = plan[n]
        reads = layer[END_READ] - layer[FIRST_READ]
        for j in range(layer[END_UNIT] - layer[FIRST_UNIT]):
            delta = signal[(layer[FIRST_UNIT] + j) * width :]
            for i in range(reads):
                x = out[(layer[FIRST_READ] + i) * width :]
                slopes = jacobian[(layer[WEIGHTS] + j * reads + i) * width :]
                for r in range(width):
                    slopes[r] = delta[r] * x[r]
            slopes = jacobian[(layer[BIASES] + j) * width :]
            for r in range(width):
                slopes[r] = delta[r]
    dsyrk(LOWER, TRANSPOSED, size, width, unit, jacobian, width, 1.0, matrix, size)


@batch_kernel
def misses(code: int, y: Array, t: Array, seed: Array) -> float:
    """Seed the signal with y − t, and return the summed error."""
    total = 0.0
    for i in range(len(y)):
        seed[i] = y[i] - t[i]
        total += seed[i] * seed[i]
    if code == SOFTMAX:
        total = 0.0
        for i in range(len(y)):
            if t[i] != 0:
                total -= t[i] * math.log(_SMALLEST_SHARE if y[i] < _SMALLEST_SHARE else y[i])
    return total


@batch_kernel
def single_out(code: int, k: int, y: Array, seed: Array, width: int) -> None:
    """Seed the signal of output k. Softmax is weighted so that the outputs' JᵀJ sum to its curvature."""
    for j in range(len(y) // width):
        chosen, row = 1.0 if j == k else 0.0, seed[j * width :]
        for r in range(width):
            row[r] = chosen
        if code == SOFTMAX:
            for r in range(width):
                share = y[k * width + r]
                root = math.sqrt(_SMALLEST_WEIGHT if share < _SMALLEST_WEIGHT else share)
                row[r] = root * (chosen - y[j * width + r])


@batch_kernel
def is_new(w: Array, last: Array) -> bool:
    """Note w as the last weights tried. Trainers ask for the error and then the gradient at one point."""
    changed = 0
    for i in range(len(w)):
        changed += last[i] != w[i]
        last[i] = w[i]
    return changed > 0


@batch_kernel
def measure(loss: tuple, w: Array, gradient: Array, matrix: Array) -> float:
    """Return the error. Add its gradient, and one triangle of its curvature, to those that are not empty."""
    plan, table, work, last, count, unit = loss
    inputs, hidden_end, units = plan[0, FIRST_UNIT], plan[-1, FIRST_UNIT], plan[-1, END_UNIT]
    outputs, code, size = units - hidden_end, plan[-1, CODE], len(w)
    rows = len(table) // (inputs + outputs)
    changed = is_new(w, last)
    if not changed and not len(gradient):
        return last[size]
    holds_all, total = work.shape[1] >= rows * units, 0.0
    for first in range(0, rows, BLOCK_ROWS):
        width, place = min(BLOCK_ROWS, rows - first), first * units if holds_all else 0
        block, net, out, signal = (
            table[first * (inputs + outputs) :],
            work[0, place:],
            work[1, place:],
            work[2],
        )
        if changed or not holds_all:
            for i in range(inputs * width):
                out[i] = block[i]
            forward(plan, w, net, out, width)
        y, seed = out[hidden_end * width : units * width], signal[hidden_end * width :]
        total += misses(code, y, block[inputs * width :], seed)
        if len(gradient):
            _backward(plan, w, net, out, signal, width)
            _add_gradient(plan, out, signal, width, unit, gradient)
        for k in range(outputs if len(matrix) else 0):
            single_out(code, k, y, seed, width)
            _backward(plan, w, net, out, signal, width)
            _add_curvature(plan, out, signal, width, unit, matrix)
    last[size] = total / count
    return last[size]


class Loss:
    """A mean error over `count` terms. Its gradient is `unit` × Jᵀe, and its curvature `unit` × JᵀJ.

    Every kind hands its kernel the same types, so a trainer's rule is compiled once for all of them: a matrix
    of integers as its plan, a flat table, and a matrix to work in.
    """

    def __init__(
        self, kernel: Callable[..., float], arrays: tuple, weights: int, t: Array, *, is_squared: bool
    ) -> None:
        self.measure, self.is_squared = kernel, is_squared
        self.count = t.size if is_squared else len(t)
        self.unit = (2 if is_squared else 1) / self.count
        # The last weights tried, then their error.
        last = np.full(weights + 1, np.nan)
        self.arrays = (*arrays, last, self.count, self.unit)

    def partial(self) -> Partial:
        w = np.zeros(len(self.arrays[3]) - 1)
        self.error(w)
        return partial_of(self.measure, self.arrays)

    def error(self, w: Array) -> float:
        return self.measure(self.arrays, w, w[:0], w[:0])

    def gradient(self, w: Array) -> Array:
        gradient = np.zeros(len(w))
        self.measure(self.arrays, w, gradient, w[:0])
        return gradient


class LayeredError(Loss):
    """The error of a network on some rows, as a function of its flat weights."""

    def __init__(self, layers: Layers, x: Array, t: Array) -> None:
        columns = layers.sizes[0] + layers.sizes[-1]
        table = aligned_empty((len(x) * columns,))
        for first in range(0, len(x), BLOCK_ROWS):
            block = table[first * columns : (first + BLOCK_ROWS) * columns].reshape(columns, -1)
            np.concatenate([each[first : first + BLOCK_ROWS].T for each in (x, t)], out=block)
        # A small table keeps the forward pass of every block, and need not repeat it for the gradient.
        held = len(x) if len(x) * layers.units <= CACHED_VALUES else min(len(x), BLOCK_ROWS)
        work = aligned_empty((3, -(-held * layers.units // 8) * 8))
        arrays = layers.plan, table, work
        super().__init__(measure, arrays, layers.layout.size, t, is_squared=not layers.cross_entropy)
