"""Finding the winner: the unit nearest to an input, or the one with the largest w·x.

Weights are [units, inputs] and rows are [rows, inputs]. A tie goes to the lowest index.
Training and answering share these kernels, so they cannot disagree about a close call.
"""

import math

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel, summing_kernel
from nnstudio.engine.numerics.products import product


@summing_kernel
def squared_distance(w: Array, x: Array) -> float:
    total = 0.0
    for i in range(len(x)):
        gap = x[i] - w[i]
        total += gap * gap
    return total


@kernel
def nearest_unit(weights: Array, x: Array, scores: Array) -> int:
    """Leaves each unit's squared distance in `scores`."""
    best, least = 0, math.inf
    for unit in range(len(weights)):
        score = scores[unit] = squared_distance(weights[unit], x)
        if score < least:
            best, least = unit, score
    return best


@kernel
def strongest_unit(weights: Array, x: Array, scores: Array) -> int:
    """Leaves each unit's w·x in `scores`."""
    best, most = 0, -math.inf
    for unit in range(len(weights)):
        score = scores[unit] = product(weights[unit], x)
        if score > most:
            best, most = unit, score
    return best


@kernel
def move_toward(w: Array, x: Array, rate: float) -> float:
    """w ← w + rate (x − w). Returns the largest change of any weight."""
    most = 0.0
    for i in range(len(x)):
        change = rate * (x[i] - w[i])
        w[i] += change
        most = max(most, abs(change))
    return most


@kernel
def mean_distance(weights: Array, x: Array, scores: Array) -> float:
    """The quantisation error: how far a row lies from its nearest unit, on average."""
    total = 0.0
    for row in range(len(x)):
        total += math.sqrt(scores[nearest_unit(weights, x[row], scores)])
    return total / len(x)


@kernel
def _classify(weights: Array, x: Array, by_product: bool, scores: Array, found: Array) -> None:
    for row in range(len(x)):
        if by_product:
            found[row] = strongest_unit(weights, x[row], scores)
        else:
            found[row] = nearest_unit(weights, x[row], scores)


@kernel
def _rank_two(weights: Array, x: Array, scores: Array, found: Array) -> None:
    for row in range(len(x)):
        best = found[row, 0] = nearest_unit(weights, x[row], scores)
        scores[best] = math.inf
        second = best
        for unit in range(len(scores)):
            if scores[unit] < scores[second]:
                second = unit
        found[row, 1] = second


def packed(values: Array) -> Array:
    """The one kind of array that the kernels are compiled for."""
    return np.require(values, float, ["C", "W"])


def winners_of(weights: Array, x: Array, *, by_product: bool = False) -> Array:
    """Each row's winner, counted from 0."""
    found = np.empty(len(x), dtype=np.int64)
    _classify(packed(weights), packed(x), by_product, np.empty(len(weights)), found)
    return found


def two_nearest(weights: Array, x: Array) -> Array:
    """[rows, 2]: each row's nearest unit and its next nearest. A lone unit is both."""
    found = np.empty((len(x), 2), dtype=np.int64)
    _rank_two(packed(weights), packed(x), np.empty(len(weights)), found)
    return found
