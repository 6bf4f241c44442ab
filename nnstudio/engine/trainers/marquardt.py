"""Levenberg-Marquardt (Hagan and Menhaj, 1994).

    (JᵀJ + μI) Δ = −Jᵀe      w ← w + Δ

e holds the errors y − t, and J their slopes, [errors, weights]. A step that lowers the error is kept and μ
shrinks toward Gauss-Newton; otherwise μ grows toward a short step of plain descent, and the step is tried
again. The gradient and the matrix below are Jᵀe and JᵀJ times the objective's `scale`, and so μ is too.
"""

from typing import ClassVar, NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, term
from nnstudio.engine.layered.loss import new_matrix
from nnstudio.engine.numerics.blas import LOWER, dpotrf, dpotrs
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.numerics.vectors import add, clear, copy, scale
from nnstudio.engine.trainers.base import BatchTrainer, Move, named, rejections
from nnstudio.engine.trainers.objective import Objective, evaluate, record
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

_MIN_MU = 1e-20


class Memory(NamedTuple):
    w: Array
    gradient: Array
    change: Array
    # Single numbers: μ, and the steps tried in the last epoch.
    mu: Array
    tries: Array


class Rule(NamedTuple):
    decrease: float
    increase: float
    max_mu: float


class Work(NamedTuple):
    """The curvature and its Cholesky factor, both flat [weights, weights], and the weights being tried."""

    matrix: Array
    factor: Array
    trial: Array


@batch_kernel
def cholesky(matrix: Array, size: int, ridge: float, factor: Array) -> bool:
    """Factor matrix + ridge × I. False means that it is not positive definite."""
    copy(matrix, factor)
    for i in range(size):
        factor[i * size + i] += ridge
    return dpotrf(LOWER, size, factor, size, 0) == 0


@batch_kernel
def sum_of_squares(free: Array, w: Array) -> float:
    total = 0.0
    for i in range(len(w)):
        total += free[i] * w[i] * w[i]
    return total


@batch_kernel
def step(objective: Objective, memory: Memory, rule: Rule, work: Work, value: float, penalty: float) -> None:
    """Lower `value` + ½ penalty Σw², whose gradient is in the memory."""
    w, change, mu, size = memory.w, memory.change, memory.mu, len(memory.w)
    value += 0.5 * penalty * sum_of_squares(objective.free, w)
    memory.tries[()] = 0
    while mu[()] <= rule.max_mu:
        memory.tries[()] += 1
        if cholesky(work.matrix, size, penalty + mu.item() * objective.scale, work.factor):
            scale(-1.0, memory.gradient, change)
            dpotrs(LOWER, size, 1, work.factor, size, change, size, 0)  # Solves for Δ, in place.
            add(w, 1.0, change, work.trial)
            new = evaluate(objective, work.trial, w[:0], w[:0])
            if new + 0.5 * penalty * sum_of_squares(objective.free, work.trial) < value:
                copy(work.trial, w)
                mu[()] = max(mu[()] * rule.decrease, _MIN_MU)
                return
        mu[()] *= rule.increase
    clear(change)


@batch_kernel
def _descend(objective: Objective, memory: Memory, rule: Rule, work: Work, rows: Array) -> int:
    for epoch in range(len(rows)):
        if memory.mu[()] > rule.max_mu:
            return epoch
        step(objective, memory, rule, work, evaluate(objective, memory.w, memory.gradient, work.matrix), 0.0)
        record(objective, memory.w, memory.gradient, rows[epoch])
        rows[epoch, -1] = memory.mu[()]
    return len(rows)


class Marquardt(BatchTrainer):
    name = "trainlm"
    title = N_("Levenberg–Marquardt")
    is_quadratic = True
    curves: ClassVar[tuple[str, ...]] = ("mu",)

    mu: float = setting(
        0.001,
        N_("Initial μ"),
        N_("The damping. Small μ takes bold Gauss–Newton steps; large μ takes short, safe ones."),
        more=True,
        gt=0,
    )
    mu_decrease: float = setting(
        0.1, N_("μ after success"), N_("μ is multiplied by this after a good step."), more=True, gt=0, lt=1
    )
    mu_increase: float = setting(
        10.0, N_("μ after failure"), N_("μ is multiplied by this after a bad step."), more=True, ge=1.1
    )
    mu_max: float = setting(
        1e10, N_("Max μ"), N_("Training stops when μ passes this: no step helps."), more=True, gt=0, le=1e100
    )

    def start(self, objective: Objective, w: Array) -> State:
        return {
            "gradient": objective.gradient(w),
            "change": np.zeros(len(w)),
            "mu": np.array(self.mu),
            "tries": np.array(0),
        }

    def _arguments(self, state: State) -> tuple[Memory, Rule, Work]:
        size = len(state["w"])
        work = Work(new_matrix(size), np.empty(size * size), np.empty(size))
        return named(Memory, state), Rule(self.mu_decrease, self.mu_increase, self.mu_max), work

    def is_sound(self, state: State) -> bool:
        return not state["mu"] <= 0

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        return _descend(objective, *self._arguments(state), rows)

    def ending(self, state: State) -> str | None:
        return "stalled" if state["mu"] > self.mu_max else None

    def explain(self, move: Move) -> tuple[Stage, ...]:
        w, change = move.before["w"], move.after["change"]
        succeeded = bool(move.after["mu"] <= self.mu_max)
        failures = int(move.after["tries"]) - succeeded
        factors = [f"{term(self.mu_increase)}^{failures}"] * (failures > 0)
        factors += [term(self.mu_decrease)] * succeeded
        working = " × ".join([term(float(move.before["mu"])), *factors])
        mu = float(move.after["mu"])
        damping = Stage(
            Message("Damping"),
            Message("μ grows until a step lowers the error, then shrinks"),
            (Sum("μ", working if mu > _MIN_MU else "", mu),),
            rejections(failures),
        )
        update = move.update_stage(
            "w ← w + Δ,  (JᵀJ + μI) Δ = −Jᵀe", lambda i: f"{term(w[i])} + {term(change[i])}"
        )
        return move.gradient_stage(move.after["gradient"]), damping, update
