"""Finding the winner: the unit nearest to an input, or the one with the largest w·x.

W is [units, inputs] and rows are [rows, inputs]. A tie goes to the lowest index.
Training and prediction share these kernels, so they cannot disagree about a close call.
"""

import math

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel, summing_kernel
from nnstudio.engine.numerics.vectors import dot

SMALLEST, LARGEST = -1.0, 1.0
# Sums of sevenths that should be equal differ in the last bit, and must still count as a tie.
GRAIN = 1e12


@kernel
def best_unit(scores: Array, sign: float) -> int:
    """The place of the SMALLEST or the LARGEST score."""
    best, best_score = 0, -math.inf
    for j in range(len(scores)):
        if sign * scores[j] > best_score:
            best, best_score = j, sign * scores[j]
    return best


@summing_kernel
def nearest_unit(W: Array, x: Array, D: Array) -> int:
    """Leaves each unit's squared distance in D."""
    for j in range(len(W)):
        total = 0.0
        for i in range(len(x)):
            total += (x[i] - W[j, i]) * (x[i] - W[j, i])
        D[j] = total
    return best_unit(D, SMALLEST)


@kernel
def second_nearest(D: Array, nearest: int) -> int:
    """A lone unit is its own second."""
    least, D[nearest] = D[nearest], math.inf
    second = best_unit(D, SMALLEST)
    D[nearest] = least
    return second


@kernel
def strongest_unit(W: Array, x: Array, rounded: bool, a: Array) -> int:
    """Leaves each unit's w·x in `a`."""
    for j in range(len(W)):
        net = dot(W[j], x)
        a[j] = np.rint(net * GRAIN) / GRAIN if rounded else net
    return best_unit(a, LARGEST)


@kernel
def _rank_by_distance(W: Array, x: Array, D: Array, found: Array) -> None:
    for row in range(len(x)):
        found[row, 0] = nearest_unit(W, x[row], D)
        found[row, 1] = second_nearest(D, found[row, 0])


@kernel
def _rank_by_product(W: Array, x: Array, rounded: bool, a: Array, found: Array) -> None:
    for row in range(len(x)):
        found[row] = strongest_unit(W, x[row], rounded, a)


def packed(values: Array) -> Array:
    """The one kind of array that the kernels are compiled for."""
    return np.require(values, float, ["C", "W"])


def two_nearest(W: Array, x: Array) -> Array:
    """[rows, 2]: each row's nearest unit and its next nearest, counted from 0."""
    found = np.empty((len(x), 2), dtype=np.int64)
    _rank_by_distance(packed(W), packed(x), np.empty(len(W)), found)
    return found


def nearest_units(W: Array, x: Array) -> Array:
    return two_nearest(W, x)[:, 0].copy()


def strongest_units(W: Array, x: Array, *, rounded: bool = False) -> Array:
    found = np.empty(len(x), dtype=np.int64)
    _rank_by_product(packed(W), packed(x), rounded, np.empty(len(W)), found)
    return found
