"""Levenberg-Marquardt (Hagan and Menhaj, 1994), plain and with Bayesian regularisation.

Solve (JᵀJ + μI) Δ = −Jᵀe. A step that lowers the error is kept and μ shrinks toward Gauss-Newton;
otherwise μ grows toward a short step of plain descent, and the step is tried again.
"""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.model import State
from nnstudio.engine.trace import Stage, Sum, term
from nnstudio.engine.trainers.base import BatchTrainer, Move, Objective, rejections
from nnstudio.messages import N_, Message
from nnstudio.settings import setting

_LEAST_MU = 1e-20
_CALM_EPOCHS = 20


def _cholesky(matrix: Array, ridge: float) -> Array | None:
    """The lower factor of matrix + ridge × I, or None if that is not positive definite."""
    from scipy.linalg.lapack import dpotrf

    damped = matrix.copy()
    damped.flat[:: len(matrix) + 1] += ridge
    # The transpose of a symmetric matrix is itself, in the order that LAPACK works on without a copy.
    factor, failed = dpotrf(damped.T, lower=True, overwrite_a=True)
    return None if failed else factor


class Marquardt(BatchTrainer):
    name = "trainlm"
    title = N_("Levenberg–Marquardt")
    is_quadratic = True
    curves: ClassVar[tuple[str, ...]] = ("mu",)

    mu: float = setting(
        0.001,
        N_("Starting μ"),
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
        N_("Largest μ"),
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

    def step(self, objective: Objective, state: State) -> None:
        self._descend(objective, state, *objective.quadratic(state["w"]))

    def _descend(self, objective: Objective, state: State, gradient: Array, matrix: Array) -> None:
        from scipy.linalg.lapack import dpotrs

        w, mu = state["w"], state["mu"]
        value = objective.value(w)
        state |= {"gradient": gradient, "change": np.zeros(len(w)), "tries": np.array(0)}
        while mu <= self.mu_max:
            state["tries"] += 1
            factor = _cholesky(matrix, float(mu) * objective.loss.unit)
            if factor is not None:
                change = dpotrs(factor, -gradient, lower=True)[0]
                if objective.value(w + change) < value:
                    w += change
                    state["change"] = change
                    mu[...] = max(float(mu) * self.mu_decrease, _LEAST_MU)
                    return
            mu *= self.mu_increase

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
        N_("Starting λ"),
        N_("The penalty on the weights, until the evidence has moved it. Larger starts from a smoother fit."),
        more=True,
        gt=0,
        le=1000,
    )
    least_gain: float = setting(
        0.0,
        N_("Least gain"),
        N_(
            "Training stops when 20 epochs raise the log of the evidence by less than this. 0 never stops it."
        ),
        more=True,
        ge=0,
    )

    def start(self, objective: Objective, w: Array) -> State:
        # λ starts tiny and at most doubles each epoch. The evidence of an untrained network says that
        # everything is noise, and following it at once would flatten the weights for good.
        penalty = np.array(self.penalty * objective.loss.unit)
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

    def _weigh_evidence(self, objective: Objective, state: State, factor: Array) -> None:
        """How probable the targets are under this network: the fit, less the cost of pinning its weights."""
        w, loss, penalty = state["w"], objective.loss, float(state["penalty"])
        value = objective.value(w) + 0.5 * penalty * float((objective.free * w) @ w)
        misfit = loss.count * (0.5 * np.log(max(value, 1e-300)) if loss.is_squared else value)
        evidence = -misfit - np.log(factor.diagonal() / np.sqrt(penalty)).sum()
        state["evidence"] = np.array(evidence)
        if evidence >= state["level"] + self.least_gain or not self.least_gain:
            state["level"], state["calm"] = np.array(evidence), np.array(0)
        else:
            state["calm"] += 1

    def step(self, objective: Objective, state: State) -> None:
        from scipy.linalg.lapack import dtrtri

        w, loss, penalty = state["w"], objective.loss, float(state["penalty"])
        gradient, matrix = objective.quadratic(w)
        factor = _cholesky(matrix, penalty)
        wanted = np.inf
        if factor is not None:
            self._weigh_evidence(objective, state, factor)
            inverse = dtrtri(factor, lower=True, overwrite_c=True)[0]
            effective = max(len(w) - penalty * float(np.square(inverse).sum()), 1e-3)
            noise = 2 * loss.error(w) / max(loss.count - effective, 1e-3) if loss.is_squared else loss.unit
            wanted = noise * effective / max(float((objective.free * w) @ w), 1e-12)
            state["effective"] = np.array(effective)
        penalty = min(max(wanted, 1e-14 * loss.unit), 2 * penalty)
        state["penalty"] = np.array(penalty)
        added = penalty * objective.free
        matrix.flat[:: len(w) + 1] += added
        self._descend(replace(objective, decay=objective.decay + added), state, gradient + added * w, matrix)

    def explain(self, move: Move) -> tuple[Stage, ...]:
        evidence = Stage(
            Message("Regularisation"),
            Message("E + ½ λ Σw² is lowered; γ counts the weights that the data really pin down"),
            (Sum("γ", "", float(move.after["effective"])), Sum("λ", "", float(move.after["penalty"]))),
        )
        return evidence, *super().explain(move)
