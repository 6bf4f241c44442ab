"""What a batch trainer goes down: a network's error plus ½ Σ decay w², as a function of the flat weights.

The error is a kernel, which a rule takes as a first-class function. So a slice of epochs is one call.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.layered.loss import Loss
from nnstudio.engine.numerics.kernels import Partial, batch_kernel, kernel_or_python
from nnstudio.engine.numerics.vectors import clear, dot


class Objective(NamedTuple):
    """A frozen weight has neither slope nor curvature."""

    loss: Partial
    validation: Partial
    validates: bool
    free: Array
    decay: Array
    terms: int
    scale: float
    is_squared: bool

    @classmethod
    def of(cls, loss: Loss, free: Array, decay: Array, validation: Loss | None = None) -> Objective:
        partials = loss.partial, (validation or loss).partial
        return cls(*partials, bool(validation), free, decay, loss.arrays.terms, loss.scale, loss.is_squared)

    def value(self, w: Array) -> float:
        return evaluate(self, w, w[:0], w[:0])

    def gradient(self, w: Array) -> Array:
        gradient = np.empty(len(w))
        evaluate(self, w, gradient, w[:0])
        return gradient


@batch_kernel
def _add_decay(free: Array, decay: Array, w: Array, scale: float, gradient: Array, matrix: Array) -> float:
    size, total = len(w), 0.0
    for i in range(size):
        total += decay[i] * w[i] * w[i]
    for i in range(len(gradient)):
        gradient[i] = (scale * gradient[i] + decay[i] * w[i]) * free[i]
    for i in range(size if len(matrix) else 0):
        matrix[i * size + i] += decay[i]
        for j in range(0 if free[i] else size):
            matrix[i * size + j] = matrix[j * size + i] = 0.0
    return 0.5 * total


@kernel_or_python
def evaluate(objective: Objective, w: Array, gradient: Array, matrix: Array) -> float:
    """Return the value at w. Fill in the gradient and the upper half of the curvature, unless empty."""
    clear(gradient)
    clear(matrix[: len(w) * len(w)])
    error = objective.loss.function(objective.loss.data, w, gradient, matrix)
    return error + _add_decay(objective.free, objective.decay, w, objective.scale, gradient, matrix)


@kernel_or_python
def error_at(loss: Partial, w: Array) -> float:
    return loss.function(loss.data, w, w[:0], w[:0])


@kernel_or_python
def record(objective: Objective, w: Array, gradient: Array, row: Array) -> None:
    """The curves that every trainer has: the errors and the length of the gradient."""
    row[2] = error_at(objective.loss, w)
    if objective.validates:
        row[3] = error_at(objective.validation, w)
    row[3 + objective.validates] = math.sqrt(dot(gradient, gradient))
