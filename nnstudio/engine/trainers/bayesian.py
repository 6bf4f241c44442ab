"""Bayesian regularisation (MacKay, 1992; Foresee and Hagan, 1997): Levenberg-Marquardt on F = E + ½ λ Σw².

    γ = N − λ tr (H + λI)⁻¹      λ ← γ σ² / Σw²      σ² = 2E / (n − γ)

Before each step the evidence chooses λ (`penalty`). H is the curvature of E, over N weights and n errors, and
γ (`effective`) counts the weights that the data pin down. Under cross-entropy, σ² is 1 / n.
"""

import math
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum
from nnstudio.engine.numerics.blas import ANY_DIAGONAL, LOWER, dtrtri
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.numerics.vectors import dot
from nnstudio.engine.trainers.base import Move, named
from nnstudio.engine.trainers.marquardt import Marquardt, Memory, Rule, Work, cholesky, step, sum_of_squares
from nnstudio.engine.trainers.objective import Objective, error_at, evaluate, record
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

_PATIENCE = 20


class Belief(NamedTuple):
    """Single numbers."""

    penalty: Array
    effective: Array
    # Its logarithm, up to a constant; the level that it last rose to; and the epochs since then.
    evidence: Array
    level: Array
    calm: Array


@batch_kernel
def _descend(
    objective: Objective, memory: Memory, rule: Rule, work: Work, belief: Belief, min_gain: float, rows: Array
) -> int:
    w, g, size, n = memory.w, memory.gradient, len(memory.w), objective.terms
    for epoch in range(len(rows)):
        if memory.mu[()] > rule.max_mu or belief.calm[()] >= _PATIENCE:
            return epoch
        value, squares = evaluate(objective, w, g, work.matrix), sum_of_squares(objective.free, w)
        penalty, wanted = belief.penalty.item(), math.inf
        if cholesky(work.matrix, size, penalty, work.factor):
            # How probable the targets are under this network: the fit, less ½ ln det(H / λ + I).
            cost = value + 0.5 * penalty * squares
            evidence = -n * (0.5 * math.log(max(cost, 1e-300)) if objective.is_squared else cost)
            for i in range(size):
                evidence -= math.log(work.factor[i * size + i] / math.sqrt(penalty))
            belief.calm[()] += 1
            if evidence >= belief.level[()] + min_gain or min_gain == 0:
                belief.level[()], belief.calm[()] = evidence, 0
            # The squares of the inverted factor sum to the trace.
            dtrtri(LOWER, ANY_DIAGONAL, size, work.factor, size, 0)
            gamma = max(size - penalty * dot(work.factor, work.factor), 1e-3)
            error = error_at(objective.loss, w)
            noise = 2 * error / max(n - gamma, 1e-3) if objective.is_squared else objective.scale
            wanted = noise * gamma / max(squares, 1e-12)
            belief.evidence[()], belief.effective[()] = evidence, gamma
        belief.penalty[()] = penalty = min(max(wanted, 1e-14 * objective.scale), 2 * penalty)
        for i in range(size):
            g[i] += penalty * objective.free[i] * w[i]
        step(objective, memory, rule, work, value, penalty)
        record(objective, w, g, rows[epoch])
        rows[epoch, -2], rows[epoch, -1] = memory.mu[()], belief.effective[()]
    return len(rows)


class BayesianMarquardt(Marquardt):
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
        penalty = np.array(self.penalty * objective.scale)
        return super().start(objective, w) | {
            "penalty": penalty,
            "effective": np.array(objective.free.sum()),
            "evidence": np.array(-1e300),
            "level": np.array(-1e300),
            "calm": np.array(0),
        }

    def ending(self, state: State) -> str | None:
        return super().ending(state) or ("evidence" if state["calm"] >= _PATIENCE else None)

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        return _descend(objective, *self._arguments(state), named(Belief, state), self.least_gain, rows)

    def explain(self, move: Move) -> tuple[Stage, ...]:
        evidence = Stage(
            Message("Regularisation"),
            "F = E + ½ λ Σ w²",
            (Sum("γ", "", float(move.after["effective"])), Sum("λ", "", float(move.after["penalty"]))),
            gloss=Message("F is lowered; γ counts the weights that the data really pin down"),
        )
        return evidence, *super().explain(move)
