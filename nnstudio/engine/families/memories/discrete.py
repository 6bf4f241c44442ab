"""The discrete form of Hopfield's memory: settings and explanation. The rule is in discrete_rule.py."""

from typing import Any, Literal

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, largest, shown, term
from nnstudio.engine.families.memories import discrete_rule as rule
from nnstudio.engine.families.memories.base import Memory
from nnstudio.engine.families.memories.form import StoringForm
from nnstudio.engine.families.memories.learner import Recall, unit_sum
from nnstudio.engine.families.memories.states import RUNNING, SETTLED, bipolar
from nnstudio.engine.numerics.rng import new_rng_state
from nnstudio.engine.training.model import State, Weights
from nnstudio.support.messages import N_, Message, Text
from nnstudio.support.settings import setting


class Discrete(StoringForm):
    name = "discrete"
    title = N_("On or off")
    vector, symbol, vector_title = "theta", "θ", N_("Thresholds")
    needs_zero_diagonal = True

    states: Literal["bipolar", "binary"] = setting(
        "bipolar",
        N_("States"),
        N_("What a unit holds when it is off. With −1, an off unit votes too, and recall is surer."),
        section="network",
        words={"bipolar": N_("−1 and 1"), "binary": N_("0 and 1")},
    )
    update: Literal["asynchronous", "synchronous"] = setting(
        "asynchronous",
        N_("Update"),
        N_("One unit at a time never raises the energy. All at once can swing between two states."),
        words={"asynchronous": N_("One unit at a time"), "synchronous": N_("All units at once")},
    )

    @property
    def off(self) -> float:
        return -1.0 if self.states == "bipolar" else 0.0

    @property
    def synchronous(self) -> bool:
        return self.update == "synchronous"

    def outputs(self, u: Array) -> Array:
        return bipolar(u)

    def internal_states(self, outputs: Array) -> Array:
        return np.where(outputs > 0, 1.0, self.off)

    def structure(self) -> dict[str, Any]:
        return {"off": self.off, "update": self.update}

    def store(self, patterns: Array) -> Weights:
        return {"W": rule.store(patterns, self.storage), "theta": np.zeros(patterns.shape[1])}

    def fields(self, weights: Weights, outputs: Array) -> Array:
        return rule.fields(weights["W"], weights["theta"], self.internal_states(outputs))

    def is_stable(self, weights: Weights, patterns: Array) -> Array:
        return np.asarray(~rule.would_flip(patterns, self.fields(weights, patterns)).any(axis=1))

    def learner(self, model: Memory, data: Dataset, rng: np.random.Generator) -> Recall[Memory]:
        rng_state = new_rng_state(rng)
        return DiscreteRecall(model, self, data, model.start(data, rng), rng_state)

    def settle(self, weights: Weights, starts: Array, sweeps: int) -> Array:
        units = starts.shape[1]
        W, off, synchronous = weights["W"], self.off, self.synchronous
        ends, H = self.internal_states(starts), self.fields(weights, starts)
        tracked, new, history = (
            np.empty((0, units)),
            np.empty(units),
            np.empty((1 if synchronous else units, 3)),
        )
        for row in np.flatnonzero(rule.would_flip(ends, H).any(axis=1)):
            # The same order of units for every row, so that its prediction does not depend on the others.
            state = _initial_state(ends[row].copy(), H[row], np.zeros(1, dtype=np.uint64), np.empty(0))
            for _ in range(sweeps):
                if rule.recall(W, off, synchronous, tracked, state, new, history) < len(history):
                    break
            ends[row] = state.u
        return bipolar(ends)


def _initial_state(u: Array, H: Array, rng_state: Array, agreement: Array) -> rule.State:
    clock, status, picked = np.zeros(2, dtype=np.int64), np.array([RUNNING]), np.array([0])
    return rule.State(clock, rng_state, status, picked, u, u.copy(), H, np.zeros(1), agreement)


class DiscreteRecall(Recall[Memory]):
    def __init__(self, model: Memory, form: Discrete, data: Dataset, start: Array, rng_state: Array) -> None:
        super().__init__(model, data, start)
        self.form, self.steps_per_epoch = form, 1 if form.synchronous else len(start)
        u, H = form.internal_states(start), form.fields(self.stored, start)
        state = _initial_state(u, H, rng_state, self.tracked @ start)
        state.status[0] = RUNNING if rule.would_flip(u, H).any() else SETTLED
        state.energy[0] = rule.energy(self.stored["theta"], u, H)
        self.state |= state._asdict()

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"picked": len(self.state["u"])}

    def learn(self, steps: int) -> Array:
        W, form, history = self.stored["W"], self.form, self.blank_rows(steps)
        state = rule.State(*(self.state[name] for name in rule.State._fields))
        return history[
            : rule.recall(W, form.off, form.synchronous, self.tracked, state, np.empty(len(W)), history)
        ]

    def step_name(self) -> Text:
        return Message("Sweep") if self.form.synchronous else Message("Unit")

    def explain(self, before: State) -> Trace:
        u, fields, new = before["u"], before["fields"], self.state["u"]
        units = largest(new - u, 3) if self.form.synchronous else [int(self.state["picked"][0])]
        sums = (self.field_sum("H", i, u, f"− {term(self.stored['theta'][i])}", fields[i]) for i in units)
        flips = int(np.count_nonzero(new != u))
        if self.form.synchronous:
            remark, arithmetic = Message("Units that flip: {count}.", count=flips), ""
        else:
            remark = Message("The unit flips.") if flips else Message("The unit stays as it was.")
            i = units[0]
            arithmetic = f"{term(before['energy'][0])} − ({shown(new[i])} − {term(u[i])}) × {term(fields[i])}"
        return (
            Stage(Message("Local field"), "H = Σ w u − θ", tuple(sums)),
            Stage(
                Message("New state"),
                "u ← sign(H)" if self.form.off else "u ← (1 + sign(H)) / 2",
                tuple(unit_sum("u", i, "", new[i]) for i in units),
                remark,
                gloss=Message("On if H > 0, off if H < 0, unchanged at 0"),
                after=True,
            ),
            Stage(
                Message("Energy"),
                "E = −½ Σ w u u + Σ θ u" if self.form.synchronous else "E ← E − Δu H",
                (Sum("E", arithmetic, self.state["energy"][0]),),
            ),
        )
