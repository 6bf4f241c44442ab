"""Levenberg-Marquardt (Hagan and Menhaj, 1994), plain and with Bayesian regularisation.

Solve (JᵀJ + μI) Δ = −Jᵀe. A step that lowers the error is kept and μ shrinks toward Gauss-Newton;
otherwise μ grows toward a short step of plain descent, and the step is tried again.
"""

from typing import ClassVar

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, term
from nnstudio.engine.numerics.blas import ANY_DIAGONAL, LOWER, dpotrf, dpotrs, dtrtri
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.trainers.base import BatchTrainer, Move, rejections
from nnstudio.engine.trainers.objective import Objective, evaluate, new_matrix, record
from nnstudio.engine.trainers.vectors import add, clear, copy, dot, scale
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

_LEAST_MU = 1e-20
_CALM_EPOCHS = 20


@batch_kernel
def _cholesky(matrix: Array, size: int, ridge: float, factor: Array) -> bool:
    """Factor matrix + ridge × I. False means that it is not positive definite."""
    copy(matrix, factor)
    for i in range(size):
        factor[i * size + i] += ridge
    return dpotrf(LOWER, size, factor, size, 0) == 0


@batch_kernel
def _solve(factor: Array, gradient: Array, change: Array) -> None:
    size = len(change)
    scale(-1.0, gradient, change)
    dpotrs(LOWER, size, 1, factor, size, change, size, 0)


@batch_kernel
def _squares(free: Array, w: Array) -> float:
    total = 0.0
    for i in range(len(w)):
        total += free[i] * w[i] * w[i]
    return total


@batch_kernel
def _step(
    objective: Objective, memory: tuple, rule: tuple, work: tuple, value: float, penalty: float
) -> None:
    """Lower `value` + ½ penalty Σw², whose gradient is in the memory."""
    w, gradient, change, mu, tries = memory
    decrease, increase, most = rule
    matrix, factor, there = work
    value += 0.5 * penalty * _squares(objective.free, w)
    tries[()] = 0
    while mu[()] <= most:
        tries[()] += 1
        if _cholesky(matrix, len(w), penalty + mu[()] * objective.unit, factor):
            _solve(factor, gradient, change)
            add(w, 1.0, change, there)
            new = evaluate(objective, there, w[:0], w[:0])
            if new + 0.5 * penalty * _squares(objective.free, there) < value:
                copy(there, w)
                mu[()] = max(mu[()] * decrease, _LEAST_MU)
                return
        mu[()] *= increase
    clear(change)


@batch_kernel
def _descend(objective: Objective, memory: tuple, rule: tuple, work: tuple, rows: Array) -> int:
    w, gradient, mu = memory[0], memory[1], memory[3]
    for epoch in range(len(rows)):
        if mu[()] > rule[2]:
            return epoch
        _step(objective, memory, rule, work, evaluate(objective, w, gradient, work[0]), 0.0)
        record(objective, w, gradient, rows[epoch])
        rows[epoch, -1] = mu[()]
    return len(rows)


@batch_kernel
def _log_volume(factor: Array, size: int, penalty: float) -> float:
    """½ ln det(matrix / penalty + I): how far the data have narrowed the weights down."""
    total = 0.0
    for i in range(size):
        total += np.log(factor[i * size + i] / np.sqrt(penalty))
    return total


@batch_kernel
def _trace_of_inverse(factor: Array, size: int) -> float:
    dtrtri(LOWER, ANY_DIAGONAL, size, factor, size, 0)
    return dot(factor, factor)


@batch_kernel
def _add_pull(gradient: Array, penalty: float, free: Array, w: Array) -> None:
    for i in range(len(w)):
        gradient[i] += penalty * free[i] * w[i]


@batch_kernel
def _descend_weighing(
    objective: Objective,
    memory: tuple,
    rule: tuple,
    work: tuple,
    belief: tuple,
    least_gain: float,
    rows: Array,
) -> int:
    w, gradient, mu = memory[0], memory[1], memory[3]
    penalty, effective, evidence, level, calm = belief
    matrix, factor, size, terms = work[0], work[1], len(w), objective.terms
    for epoch in range(len(rows)):
        if mu[()] > rule[2] or calm[()] >= _CALM_EPOCHS:
            return epoch
        value, squares, wanted = evaluate(objective, w, gradient, matrix), _squares(objective.free, w), np.inf
        if _cholesky(matrix, size, penalty[()], factor):
            # How probable the targets are under this network: the fit, less the cost of pinning its weights.
            cost = value + 0.5 * penalty[()] * squares
            misfit = terms * (0.5 * np.log(max(cost, 1e-300)) if objective.is_squared else cost)
            evidence[()] = -misfit - _log_volume(factor, size, penalty[()])
            calm[()] += 1
            if evidence[()] >= level[()] + least_gain or least_gain == 0:
                level[()], calm[()] = evidence[()], 0
            effective[()] = max(size - penalty[()] * _trace_of_inverse(factor, size), 1e-3)
            error = objective.loss.function(objective.loss.data, w, w[:0], w[:0])
            noise = 2 * error / max(terms - effective[()], 1e-3) if objective.is_squared else objective.unit
            wanted = noise * effective[()] / max(squares, 1e-12)
        penalty[()] = min(max(wanted, 1e-14 * objective.unit), 2 * penalty[()])
        _add_pull(gradient, penalty[()], objective.free, w)
        _step(objective, memory, rule, work, value, penalty[()])
        record(objective, w, gradient, rows[epoch])
        rows[epoch, -2], rows[epoch, -1] = mu[()], effective[()]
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
        1e10,
        N_("Max μ"),
        N_("Training stops when μ passes this: no step helps."),
        more=True,
        gt=0,
        le=1e100,
    )

    def start(self, objective: Objective, w: Array) -> State:
        return {
            "gradient": objective.gradient(w),
            "change": np.zeros(len(w)),
            "mu": np.array(self.mu),
            "tries": np.array(0),
        }

    def _arguments(self, state: State) -> tuple[tuple, tuple, tuple]:
        """The memory, the rule and the work arrays."""
        size = len(state["w"])
        return (
            tuple(state[name] for name in ("w", "gradient", "change", "mu", "tries")),
            (self.mu_decrease, self.mu_increase, self.mu_max),
            (new_matrix(size), np.empty(size * size), np.empty(size)),
        )

    def is_sound(self, state: State) -> bool:
        return not state["mu"] <= 0

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        return objective.follow(_descend, *self._arguments(state), rows)

    def ending(self, state: State) -> str | None:
        return "stalled" if state["mu"] > self.mu_max else None

    def explain(self, move: Move) -> tuple[Stage, ...]:
        w, change = move.before["w"], move.after["change"]
        succeeded = bool(move.after["mu"] <= self.mu_max)
        failures = int(move.after["tries"]) - succeeded
        factors = [f"{term(self.mu_increase)}^{failures}"] * (failures > 0) + [
            term(self.mu_decrease)
        ] * succeeded
        working = " × ".join([term(float(move.before["mu"])), *factors])
        mu = float(move.after["mu"])
        damping = Stage(
            Message("Damping"),
            Message("μ grows until a step lowers the error, then shrinks"),
            (Sum("μ", working if mu > _LEAST_MU else "", mu),),
            rejections(failures),
        )
        update = move.update_stage(
            "w ← w + Δ,  (JᵀJ + μI) Δ = −Jᵀe", lambda i: f"{term(w[i])} + {term(change[i])}"
        )
        return move.gradient_stage(move.after["gradient"]), damping, update


class BayesianMarquardt(Marquardt):
    """Adds ½ λ Σw² to the error, and lets the evidence choose λ (MacKay, 1992; Foresee and Hagan, 1997)."""

    name = "trainbr"
    title = N_("Bayesian regulariser")
    curves = ("mu", "effective")
    # The penalty keeps it from memorising, and its early epochs wander.
    usual_patience = 0

    penalty: float = setting(
        1e-5,
        N_("Initial λ"),
        N_("The penalty on the weights, until the evidence has moved it. Larger starts from a smoother fit."),
        more=True,
        gt=0,
        le=1000,
    )
    least_gain: float = setting(
        0.0,
        N_("Min gain"),
        N_(
            "Training stops when 20 epochs raise the log of the evidence by less than this. 0 never stops it."
        ),
        more=True,
        ge=0,
    )

    def start(self, objective: Objective, w: Array) -> State:
        # λ starts tiny and at most doubles each epoch. The evidence of an untrained network says that
        # everything is noise, and following it at once would flatten the weights for good.
        penalty = np.array(self.penalty * objective.unit)
        return super().start(objective, w) | {
            "penalty": penalty,
            "effective": np.array(objective.free.sum()),
            # Its logarithm, up to a constant; the level that it last rose to; and the epochs since then.
            "evidence": np.array(-1e300),
            "level": np.array(-1e300),
            "calm": np.array(0),
        }

    def ending(self, state: State) -> str | None:
        return super().ending(state) or ("evidence" if state["calm"] >= _CALM_EPOCHS else None)

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        belief = tuple(state[name] for name in ("penalty", "effective", "evidence", "level", "calm"))
        return objective.follow(_descend_weighing, *self._arguments(state), belief, self.least_gain, rows)

    def explain(self, move: Move) -> tuple[Stage, ...]:
        evidence = Stage(
            Message("Regularisation"),
            "F = E + ½ λ Σ w²",
            (Sum("γ", "", float(move.after["effective"])), Sum("λ", "", float(move.after["penalty"]))),
            gloss=Message("F is lowered; γ counts the weights that the data really pin down"),
        )
        return evidence, *super().explain(move)
