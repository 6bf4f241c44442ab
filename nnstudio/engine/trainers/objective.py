"""What a batch trainer goes down: a network's error plus ½ Σ decay w², as a function of the flat weights.

The error is a kernel, which a rule reaches by address. So a whole slice of epochs is one compiled call.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.layered.error import BLOCK_ROWS, Loss
from nnstudio.engine.numerics.kernels import address_of, aligned_empty
from nnstudio.engine.numerics.native import call, kernel_for_batches, kernel_or_python, run_compiled
from nnstudio.engine.trainers.vectors import clear, dot


class Objective(NamedTuple):
    """A frozen weight has neither slope nor curvature."""

    # The kernel of both losses, or in compiled code its address.
    measure: Any
    loss: tuple
    validation: tuple
    validates: bool
    free: Array
    decay: Array
    terms: int
    unit: float
    is_squared: bool

    @classmethod
    def of(cls, loss: Loss, free: Array, decay: Array, validation: Loss | None = None) -> Objective:
        return cls(
            loss.measure,
            loss.arrays,
            (validation or loss).arrays,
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
        return run_compiled(rule, self._replace(measure=address_of(self.measure)), *arguments)


def new_matrix(weights: int) -> Array:
    """A flat matrix of weights × weights, with room behind it for a block of the Jacobian."""
    # A recurrent network also carries two rows for each of its units, which number under √weights.
    return aligned_empty((weights * (weights + BLOCK_ROWS + 2 * math.isqrt(weights)),))


@kernel_for_batches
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


@kernel_or_python
def evaluate(objective: Objective, w: Array, gradient: Array, matrix: Array) -> float:
    """Return the value at w. Fill in the gradient and the upper half of the curvature, unless empty."""
    clear(gradient)
    clear(matrix[: len(w) * len(w)])
    error = call(objective.measure, objective.loss, w, gradient, matrix)
    return error + _add_decay(objective.free, objective.decay, w, gradient, matrix)


@kernel_or_python
def record(objective: Objective, w: Array, gradient: Array, row: Array) -> None:
    """The curves that every trainer has: the errors and the length of the gradient."""
    nothing = w[:0]
    row[2] = call(objective.measure, objective.loss, w, nothing, nothing)
    if objective.validates:
        row[3] = call(objective.measure, objective.validation, w, nothing, nothing)
    row[3 + objective.validates] = math.sqrt(dot(gradient, gradient))
