"""Hopfield's network of graded units (Hopfield, 1984).

    du/dt = −u/τ + W v + I      v = tanh(gain · u)
    E = −½ vᵀ W v − Iᵀ v + Σ ∫ artanh(v) dv / (gain · τ)

A step is one of Euler's. E cannot rise while 1/Δt ≥ 1/τ + gain · λ/2, where −λ is W's lowest eigenvalue.
Outer products are divided by the number of units, so that one gain suits every size.
W is [units, units]; I, u and v are [units]. The loops are in motion.py.
"""

from typing import Annotated, Any

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import (
    Spot,
    Stage,
    Sum,
    Trace,
    largest,
    numbered,
    products,
    shown,
    term,
    unit_spot,
)
from nnstudio.engine.families.memories.form import ZERO, StoringForm
from nnstudio.engine.families.memories.graded import GradedForm
from nnstudio.engine.families.memories.motion import Law
from nnstudio.engine.training.model import State, Weights
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, known, setting

# An output of ±1 would take an infinite u.
FULLY_ON = 0.99
_MOST_STEPS_A_SWEEP = 10_000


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

    @property
    def law(self) -> Law:
        return False, float(self.gain), float(self.tau), float(known(self.time_step))

    def chosen(self, typed: Weights, data: Dataset) -> dict[str, Any]:
        patterns, units = data.x.shape
        if "W" in typed:
            depth = max(-float(np.linalg.eigvalsh(typed["W"])[0]), 0)
        else:
            # Stored weights have no negative eigenvalue until their diagonal is taken away.
            depth = patterns / units if self.storage == "outer" else 1
        longest = 1 / (1 / self.tau + self.gain * depth / 2)
        step = float(f"{min(self.tau / 20, longest / 2):.2g}") if self.time_step == "auto" else self.time_step
        automatic = Remedy(Message("Choose the step automatically"), {"time_step": "auto"})
        if step > longest:
            raise Problem(
                "With a time step above {longest:.3g}, the energy may rise. Use a shorter one.",
                longest=longest,
                remedy=automatic,
            )
        if self.tau / step > _MOST_STEPS_A_SWEEP:
            raise Problem(
                "One time constant would take over {most} steps. "
                "Lengthen the time step, or lower the gain, the decay time or the weights.",
                most=_MOST_STEPS_A_SWEEP,
                remedy=None if self.time_step == "auto" else automatic,
            )
        return {"time_step": step}

    def design(self, patterns: Array) -> Weights:
        units = patterns.shape[1]
        return {"W": self.matrix(patterns) / (units if self.storage == "outer" else 1), "I": np.zeros(units)}

    def holds(self, weights: Weights, patterns: Array) -> Array:
        """As the gain grows without limit."""
        return np.all(patterns * (patterns @ weights["W"] + weights["I"]) > ZERO, axis=1)

    def holding(self, outputs: Array) -> Array:
        return np.arctanh(np.where(np.abs(outputs) < 1, outputs, FULLY_ON * outputs)) / self.gain

    def explain(self, weights: Weights, before: State, after: State) -> Trace:
        u, net, new = before["u"], before["net"], after["u"]
        v, step, units = self.outputs(u), shown(known(self.time_step)), largest(new - u, 2)
        nets = (
            Sum(
                numbered("H", i),
                f"{products(weights['W'][i], v)} + {term(weights['I'][i])}",
                net[i],
                at=(Spot("W", i),),
            )
            for i in units
        )
        moves = (
            Sum(
                numbered("u", i),
                f"{term(u[i])} + {step} × ({shown(net[i])} − {term(u[i])} / {shown(self.tau)})",
                new[i],
                at=(unit_spot("W", i),),
            )
            for i in units
        )
        outputs = (
            Sum(
                numbered("v", i),
                f"tanh({shown(self.gain)} × {term(new[i])})",
                self.outputs(new)[i],
                at=(unit_spot("W", i),),
            )
            for i in units
        )
        return (
            Stage(Message("Local field"), "H = Σ w v + I", tuple(nets)),
            Stage(Message("New state"), "u ← u + Δt (H − u/τ)", tuple(moves), after=True),
            Stage(Message("Output"), "v = tanh(gain · u)", tuple(outputs)),
            Stage(
                Message("Energy"),
                "E = −½ Σ w v v − Σ I v + Σ ∫ artanh v dv / (gain · τ)",
                (Sum("E", "", after["energy"][0]),),
            ),
        )
