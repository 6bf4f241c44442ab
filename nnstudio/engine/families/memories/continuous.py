"""The continuous form of Hopfield's memory: settings and explanation. The rule is in continuous_rule.py."""

from typing import Annotated, Any

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, largest, shown, term
from nnstudio.engine.families.memories import continuous_rule as rule
from nnstudio.engine.families.memories import discrete_rule
from nnstudio.engine.families.memories.base import Memory
from nnstudio.engine.families.memories.form import StoringForm
from nnstudio.engine.families.memories.graded import GradedForm, GradedRecall
from nnstudio.engine.families.memories.learner import unit_sum
from nnstudio.engine.training.model import State, Weights
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, known, setting

_MAX_STEPS_PER_SWEEP = 10_000


class Continuous(GradedForm, StoringForm):
    name = "continuous"
    title = N_("Graded")
    vector, symbol, vector_title = "I", "I", N_("Input currents")
    output_symbol = "v"

    gain: float = setting(
        10,
        N_("Gain"),
        N_("How steep tanh is. A high gain drives the units to ±1; under a low one, every memory fades."),
        section="network",
        ge=1e-3,
        le=1000,
    )
    tau: float = setting(
        1,
        N_("Decay time τ"),
        N_("The time constant: how long a unit takes to forget, once its input is gone."),
        section="network",
        more=True,
        ge=1e-3,
        le=1000,
    )
    time_step: Auto | Annotated[float, Field(gt=0)] = setting(
        "auto",
        N_("Time step"),
        N_("The time that one step covers. Automatic is short enough that the energy cannot rise."),
        more=True,
    )

    @property
    def steps_per_sweep(self) -> int:
        return max(1, round(self.tau / known(self.time_step)))

    def automatic_values(self, typed: Weights, data: Dataset) -> dict[str, Any]:
        patterns, units = data.x.shape
        if "W" in typed:
            lambda_ = max(-float(np.linalg.eigvalsh(typed["W"])[0]), 0)
        else:
            # Stored weights have no negative eigenvalue until their diagonal is taken away.
            lambda_ = patterns / units if self.storage == "outer" else 1
        longest = 1 / (1 / self.tau + self.gain * lambda_ / 2)
        step = float(f"{min(self.tau / 20, longest / 2):.2g}") if self.time_step == "auto" else self.time_step
        automatic = Remedy(Message("Choose the step automatically"), {"time_step": "auto"})
        if step > longest:
            raise Problem(
                "With a time step above {longest:.3g}, the energy may rise. Use a shorter one.",
                longest=longest,
                remedy=automatic,
            )
        if self.tau / step > _MAX_STEPS_PER_SWEEP:
            raise Problem(
                "One time constant would take over {most} steps. "
                "Lengthen the time step, or lower the gain, the decay time or the weights.",
                most=_MAX_STEPS_PER_SWEEP,
                remedy=None if self.time_step == "auto" else automatic,
            )
        return {"time_step": step}

    def store(self, patterns: Array) -> Weights:
        W, units = discrete_rule.store(patterns, self.storage), patterns.shape[1]
        return {"W": W / units if self.storage == "outer" else W, "I": np.zeros(units)}

    def is_stable(self, weights: Weights, patterns: Array) -> Array:
        """As the gain grows without limit."""
        return np.all(patterns * (patterns @ weights["W"] + weights["I"]) > discrete_rule.ZERO, axis=1)

    def outputs(self, u: Array) -> Array:
        return np.tanh(self.gain * u)

    def internal_states(self, outputs: Array) -> Array:
        return np.arctanh(np.where(np.abs(outputs) < 1, outputs, rule.FULLY_ON * outputs)) / self.gain

    def evaluate(self, weights: Weights, u: Array, net: Array) -> float:
        return rule.evaluate(weights["W"], weights["I"], self.gain, self.tau, u, np.empty(len(u)), net)

    def step(self, weights: Weights, u: Array) -> Array:
        # For many rows, one matrix product is far faster than the kernel's sums.
        H, converged = self.outputs(u) @ weights["W"].T + weights["I"], np.empty(len(u), dtype=bool)
        rule.euler_steps(self.gain, self.tau, known(self.time_step), u, H, converged)
        return converged

    def learner(self, model: Memory, data: Dataset, rng: np.random.Generator) -> GradedRecall:
        return ContinuousRecall(model, self, data, model.start(data, rng))


class ContinuousRecall(GradedRecall):
    form: Continuous

    def learn(self, steps: int) -> Array:
        W, currents, state = self.stored["W"], self.stored["I"], rule.State(**self.state)
        gain, tau, dt = self.form.gain, self.form.tau, known(self.form.time_step)
        v, history = np.empty(len(W)), self.blank_rows(steps)
        taken = rule.recall(W, currents, gain, tau, dt, self.steps_per_epoch, self.tracked, state, v, history)
        return history[:taken]

    def explain(self, before: State) -> Trace:
        form, u, H, new = self.form, before["u"], before["net"], self.state["u"]
        v, new_v, units = form.outputs(u), form.outputs(new), largest(new - u, 2)
        gain, tau, dt = shown(form.gain), shown(form.tau), shown(known(form.time_step))
        fields = (self.field_sum("H", i, v, f"+ {term(self.stored['I'][i])}", H[i]) for i in units)
        moves = (
            unit_sum("u", i, f"{term(u[i])} + {dt} × ({shown(H[i])} − {term(u[i])} / {tau})", new[i])
            for i in units
        )
        outputs = (unit_sum("v", i, f"tanh({gain} × {term(new[i])})", new_v[i]) for i in units)
        return (
            Stage(Message("Local field"), "H = Σ w v + I", tuple(fields)),
            Stage(Message("New state"), "u ← u + Δt (H − u/τ)", tuple(moves), after=True),
            Stage(Message("Output"), "v = tanh(gain · u)", tuple(outputs)),
            Stage(
                Message("Energy"),
                "E = −½ Σ w v v − Σ I v + Σ ∫ artanh v dv / (gain · τ)",
                (Sum("E", "", self.state["energy"][0]),),
            ),
        )
