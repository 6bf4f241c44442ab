"""Quasi-Newton trainers: d = −H g, where H learns the inverse curvature from the steps already taken.

s is the last change of the weights, and y the change of the gradient that came with it. H y = s.
Vectors are flat, like the weights, and H (`inverse`) is [weights, weights].
"""

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, products, term
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.numerics.vectors import add, clear, dot
from nnstudio.engine.trainers.base import Move, named
from nnstudio.engine.trainers.line_search import (
    LineSearcher,
    Memory,
    direction_sums,
    has_stalled,
    search,
    work_for,
)
from nnstudio.engine.trainers.objective import Objective
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message

# With no memory of the scale, the one-step secant needs a closer line search than BFGS does.
_BFGS_FLATNESS, _SECANT_FLATNESS = 0.9, 0.1


@batch_kernel
def _bfgs_direction(memory: Memory, inverse: Array, work: Array) -> float:
    """Return a first guess of α, or 0 to start afresh."""
    g, s, y, u = memory.gradient, memory.change, work[0], work[1]
    add(g, -1.0, memory.previous, y)
    sy = dot(s, y)
    if memory.streak[()] == 0 or not sy > 0:
        return 0.0
    for i in range(len(s)):
        if memory.streak[()] == 1:
            clear(inverse[i])
            inverse[i, i] = 1.0
        u[i] = dot(inverse[i], y)
    # u is H y so far. Multiplied out, the update is s uᵀ + u sᵀ.
    share = (1 + dot(y, u) / sy) / 2
    for i in range(len(s)):
        u[i] = (share * s[i] - u[i]) / sy
    for i in range(len(s)):
        row, si, ui = inverse[i], s[i], u[i]
        for j in range(len(s)):
            row[j] += si * u[j] + ui * s[j]
        memory.direction[i] = -dot(row, g)
    return 1.0


@batch_kernel
def _descend_by_bfgs(objective: Objective, memory: Memory, work: Array, inverse: Array, rows: Array) -> int:
    for epoch in range(len(rows)):
        if has_stalled(memory):
            return epoch
        search(objective, memory, _bfgs_direction(memory, inverse, work), _BFGS_FLATNESS, work, rows[epoch])
    return len(rows)


class Bfgs(LineSearcher):
    """Broyden, Fletcher, Goldfarb and Shanno (1970): H ← (I − s yᵀ/s·y) H (I − y sᵀ/s·y) + s sᵀ/s·y."""

    name = "trainbfg"
    title = N_("BFGS quasi-Newton")
    is_quadratic = True

    def start(self, objective: Objective, w: Array) -> State:
        return super().start(objective, w) | {"inverse": np.eye(len(w))}

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        return _descend_by_bfgs(objective, named(Memory, state), work_for(state), state["inverse"], rows)

    def _direction_stage(self, move: Move) -> Stage:
        workings = [f"−({products(move.after['inverse'][i], move.before['gradient'])})" for i in move.places]
        remark = Message("H estimates the inverse curvature from how the gradient changed in earlier steps.")
        return Stage(Message("Direction"), "d = −H g", direction_sums(move, workings), remark)


@batch_kernel
def _secant_direction(memory: Memory, shares: Array, y: Array) -> float:
    """Return a first guess of α, or 0 to start afresh."""
    g, s, d = memory.gradient, memory.change, memory.direction
    add(g, -1.0, memory.previous, y)
    sy = dot(s, y)
    if memory.streak[()] == 0 or not sy > 0:
        return 0.0
    b = dot(s, g) / sy
    a = dot(y, g) / sy - (1 + dot(y, y) / sy) * b
    shares[0], shares[1] = a, b
    for i in range(len(d)):
        d[i] = a * s[i] + b * y[i] - g[i]
    return memory.length.item()


@batch_kernel
def _descend_by_secant(objective: Objective, memory: Memory, work: Array, shares: Array, rows: Array) -> int:
    for epoch in range(len(rows)):
        if has_stalled(memory):
            return epoch
        search(
            objective, memory, _secant_direction(memory, shares, work[0]), _SECANT_FLATNESS, work, rows[epoch]
        )
    return len(rows)


class OneStepSecant(LineSearcher):
    """Battiti (1992): BFGS from H = I at every step, so that no matrix is kept."""

    name = "trainoss"
    title = N_("One-step secant")

    def start(self, objective: Objective, w: Array) -> State:
        return super().start(objective, w) | {"shares": np.zeros(2)}

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        return _descend_by_secant(objective, named(Memory, state), work_for(state), state["shares"], rows)

    def _direction_stage(self, move: Move) -> Stage:
        g, s, (a, b) = move.before["gradient"], move.before["change"], move.after["shares"]
        y = g - move.before["previous"]
        workings = [
            f"−{term(g[i])} + {term(a)} × {term(s[i])} + {term(b)} × {term(y[i])}" for i in move.places
        ]
        return Stage(
            Message("Direction"),
            "d = −g + A s + B y,  B = s·g / s·y,  A = y·g / s·y − (1 + y·y / s·y) B",
            (Sum("A", "", a), Sum("B", "", b), *direction_sums(move, workings)),
            Message("s is the last change of the weights, and y that of the gradient."),
        )
