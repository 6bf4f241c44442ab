"""What every kind of network shares in measuring its error E over many rows.

    E = Σ (y − t)² / count,  or with softmax outputs  E = −Σ t ln y / count

Its gradient is `scale` × Jᵀe and its curvature `scale` × JᵀJ, where e = y − t, and the Jacobian J holds the
slope of each output of each row with respect to each weight.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import aligned_empty, batch_kernel, partial_of
from nnstudio.engine.numerics.transfer import SOFTMAX

# J is only ever held for this many rows, so memory does not grow with rows × weights.
BLOCK_ROWS = 256
_MIN_PROBABILITY = 1e-300
# Products of smaller ones would be subnormal numbers, on which processors crawl.
_MIN_WEIGHTING = 1e-30


class LossArrays(NamedTuple):
    """Every kind of network hands its kernel these same types, so a trainer is compiled once for them all."""

    layers: Array
    # The inputs and the targets, flat.
    table: Array
    # Whole numbers that place the rows in time, for a network with a state.
    times: Array
    work: Array
    # The last weights tried, then their error.
    last: Array
    terms: int
    scale: float


class Loss:
    """`measure(arrays, w, gradient, matrix)` is a kernel that returns the error.

    Unless they are empty, it adds Jᵀe to the gradient, and the upper half of the curvature to the matrix.
    """

    def __init__(
        self,
        measure: Callable[..., float],
        layers: Array,
        table: Array,
        times: Array,
        work: Array,
        size: int,
        t: Array,
    ) -> None:
        self.is_squared = bool(layers["transfer"][-1] != SOFTMAX)
        terms = t.size if self.is_squared else len(t)
        self.scale = (2 if self.is_squared else 1) / terms
        self.arrays = LossArrays(layers, table, times, work, np.full(size + 1, np.nan), terms, self.scale)
        self.partial = partial_of(measure, self.arrays, np.zeros(size), np.empty(0), np.empty(0))

    def error(self, w: Array) -> float:
        return self.partial.function(self.arrays, w, w[:0], w[:0])

    def gradient(self, w: Array) -> Array:
        gradient = np.zeros(len(w))
        self.partial.function(self.arrays, w, gradient, w[:0])
        return self.scale * gradient


def new_matrix(weights: int) -> Array:
    """A flat matrix of weights × weights, with room behind it for a block of the Jacobian."""
    # A recurrent network also carries two rows for each of its units, which number under √weights.
    return aligned_empty((weights * (weights + BLOCK_ROWS + 2 * math.isqrt(weights)),))


@batch_kernel
def is_new(w: Array, last: Array) -> bool:
    """Note w as the last weights tried. Trainers ask for the error and then the gradient at one point."""
    changed = 0
    for i in range(len(w)):
        changed += last[i] != w[i]
        last[i] = w[i]
    return changed > 0


@batch_kernel
def summed_error(transfer: int, y: Array, t: Array, delta: Array) -> float:
    """It starts the outputs' δ as y − t."""
    total = 0.0
    for i in range(len(y)):
        delta[i] = y[i] - t[i]
        total += delta[i] * delta[i]
    if transfer == SOFTMAX:
        total = 0.0
        for i in range(len(y)):
            if t[i] != 0:
                total -= t[i] * math.log(_MIN_PROBABILITY if y[i] < _MIN_PROBABILITY else y[i])
    return total


@batch_kernel
def select_output(transfer: int, k: int, y: Array, delta: Array, rows: int) -> None:
    """Start δ as 1 at output k alone, for its rows of J. Softmax is weighted so that JᵀJ is its curvature."""
    for j in range(len(y) // rows):
        chosen = 1.0 if j == k else 0.0
        delta[j * rows : (j + 1) * rows] = chosen
        if transfer == SOFTMAX:
            for r in range(rows):
                y_k = y[k * rows + r]
                root = math.sqrt(_MIN_WEIGHTING if y_k < _MIN_WEIGHTING else y_k)
                delta[j * rows + r] = root * (chosen - y[j * rows + r])
