"""Finding the winner: the unit nearest to an input, or the one with the largest w·x.

W is [units, inputs] and rows are [rows, inputs]. A tie goes to the lowest index.
Training and prediction share these kernels, so they cannot disagree about a close call.
"""

import math

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel, summing_kernel

BY_DISTANCE, BY_PRODUCT, BY_ROUNDED_PRODUCT = range(3)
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


@summing_kernel
def strongest_unit(W: Array, x: Array, a: Array) -> int:
    """Leaves each unit's w·x in `a`."""
    for j in range(len(W)):
        total = 0.0
        for i in range(len(x)):
            total += W[j, i] * x[i]
        a[j] = total
    return best_unit(a, LARGEST)


@kernel
def most_excited(W: Array, bits: Array, a: Array) -> int:
    """As `strongest_unit`, with `a` rounded."""
    strongest_unit(W, bits, a)
    for j in range(len(a)):
        a[j] = np.rint(a[j] * GRAIN) / GRAIN
    return best_unit(a, LARGEST)


@kernel
def _rank(W: Array, x: Array, by: int, scores: Array, found: Array) -> None:
    for row in range(len(x)):
        if by == BY_DISTANCE:
            found[row, 0] = nearest_unit(W, x[row], scores)
        elif by == BY_PRODUCT:
            found[row, 0] = strongest_unit(W, x[row], scores)
        else:
            found[row, 0] = most_excited(W, x[row], scores)
        if found.shape[1] == 2:
            found[row, 1] = second_nearest(scores, found[row, 0])


def packed(values: Array) -> Array:
    """The one kind of array that the kernels are compiled for."""
    return np.require(values, float, ["C", "W"])


def _ranked(W: Array, x: Array, by: int, count: int) -> Array:
    found = np.empty((len(x), count), dtype=np.int64)
    _rank(packed(W), packed(x), by, np.empty(len(W)), found)
    return found


def winners_of(W: Array, x: Array, by: int = BY_DISTANCE) -> Array:
    """Each row's winner, counted from 0."""
    return _ranked(W, x, by, 1)[:, 0]


def two_nearest(W: Array, x: Array) -> Array:
    """[rows, 2]: each row's nearest unit and its next nearest."""
    return _ranked(W, x, BY_DISTANCE, 2)
