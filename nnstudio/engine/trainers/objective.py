"""What a batch trainer goes down: a network's error plus ½ Σ decay w², as a function of the flat weights.

The error is a kernel, which a rule takes as a first-class function. So a slice of epochs is one call.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.layered.error import BLOCK_ROWS, Loss
from nnstudio.engine.numerics.kernels import Partial, aligned_empty, batch_kernel
from nnstudio.engine.trainers.vectors import clear, dot


class Objective(NamedTuple):
    """A frozen weight has neither slope nor curvature."""

    loss: Partial
    validation: Partial
    validates: bool
    free: Array
    decay: Array
    terms: int
    unit: float
    is_squared: bool

    @classmethod
    def of(cls, loss: Loss, free: Array, decay: Array, validation: Loss | None = None) -> Objective:
        return cls(
            loss.partial(),
            (validation or loss).partial(),
            bool(validation),
            free,
            decay,
            loss.count,
            loss.unit,
            loss.is_squared,
        )

    def value(self, w: Array) -> float:
        return evaluate(self, w, w[:0], w[:0])

    def gradient(self, w: Array) -> Array:
        gradient = np.empty(len(w))
        evaluate(self, w, gradient, w[:0])
        return gradient

    def follow(self, rule: Callable[..., int], *arguments: Any) -> int:
        """`rule(objective, *arguments)`, as compiled code."""
        return rule(self, *arguments)


def new_matrix(weights: int) -> Array:
    """A flat matrix of weights × weights, with room behind it for a block of the Jacobian."""
    # A recurrent network also carries two rows for each of its units, which number under √weights.
    return aligned_empty((weights * (weights + BLOCK_ROWS + 2 * math.isqrt(weights)),))


@batch_kernel
def _add_decay(free: Array, decay: Array, w: Array, gradient: Array, matrix: Array) -> float:
    size, total = len(w), 0.0
    for i in range(size):
        total += decay[i] * w[i] * w[i]
    for i in range(len(gradient)):
        gradient[i] = (gradient[i] + decay[i] * w[i]) * free[i]
    for i in range(size if len(matrix) else 0):
        matrix[i * size + i] += decay[i]
        for j in range(0 if free[i] else size):
            matrix[i * size + j] = matrix[j * size + i] = 0.0
    return 0.5 * total


@batch_kernel
def evaluate(objective: Objective, w: Array, gradient: Array, matrix: Array) -> float:
    """Return the value at w. Fill in the gradient and the upper half of the curvature, unless empty."""
    clear(gradient)
    clear(matrix[: len(w) * len(w)])
    error = objective.loss.function(objective.loss.data, w, gradient, matrix)
    return error + _add_decay(objective.free, objective.decay, w, gradient, matrix)


@batch_kernel
def record(objective: Objective, w: Array, gradient: Array, row: Array) -> None:
    """The curves that every trainer has: the errors and the length of the gradient."""
    nothing = w[:0]
    row[2] = objective.loss.function(objective.loss.data, w, nothing, nothing)
    if objective.validates:
        row[3] = objective.validation.function(objective.validation.data, w, nothing, nothing)
    row[3 + objective.validates] = math.sqrt(dot(gradient, gradient))
