"""What a batch trainer goes down: a network's error plus ½ Σ decay w², as a function of the flat weights.

A rule that is a `kernel_or_python` takes a whole slice of epochs as compiled code where the error is a kernel
too. Where the error is NumPy code, Python runs the same rule.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine import layered_error
from nnstudio.engine.compiled import address_of, aligned_empty
from nnstudio.engine.layered_error import BLOCK_ROWS, LayeredError
from nnstudio.engine.native import call, kernel_for_batches, kernel_or_python, run_compiled
from nnstudio.engine.trainers.vectors import clear, dot


class NumpyLoss(Protocol):
    """A mean error over `count` terms. Its gradient is `unit` × Jᵀe, and its curvature `unit` × JᵀJ."""

    count: int
    unit: float
    is_squared: bool

    def error(self, w: Array) -> float: ...

    def gradient(self, w: Array) -> Array: ...

    def jacobians(self, w: Array) -> Iterator[tuple[Array, Array]]: ...


Loss: TypeAlias = LayeredError | NumpyLoss


def _measure_in_numpy(loss: NumpyLoss, w: Array, gradient: Array, matrix: Array) -> float:
    if len(matrix):
        square = matrix[: len(w) ** 2].reshape(len(w), -1)
        for jacobian, residuals in loss.jacobians(w):
            square += jacobian @ jacobian.T
            gradient += loss.unit * (jacobian @ residuals)
        square[:] = loss.unit * np.triu(square)
    elif len(gradient):
        gradient += loss.gradient(w)
    return loss.error(w)


class Objective(NamedTuple):
    """A frozen weight has neither slope nor curvature."""

    # Works as `layered_error.measure` does, on either of the two losses.
    measure: Any
    loss: Any
    validation: Any
    validates: bool
    free: Array
    decay: Array
    terms: int
    unit: float
    is_squared: bool

    @classmethod
    def of(cls, loss: Loss, free: Array, decay: Array, validation: Loss | None = None) -> Objective:
        losses = [
            each.arrays if isinstance(each, LayeredError) else each for each in (loss, validation or loss)
        ]
        measure = layered_error.measure if isinstance(loss, LayeredError) else _measure_in_numpy
        return cls(
            measure,
            losses[0],
            losses[1],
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
        """`rule(objective, *arguments)`, compiled if the error is."""
        if self.measure is _measure_in_numpy:
            return rule(self, *arguments)
        return run_compiled(rule, self._replace(measure=address_of(self.measure)), *arguments)


def new_matrix(weights: int) -> Array:
    """A flat matrix of weights × weights, with room behind it for a block of the Jacobian."""
    return aligned_empty((weights * (weights + BLOCK_ROWS),))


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
