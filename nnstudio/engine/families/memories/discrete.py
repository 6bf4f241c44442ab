"""Hopfield's discrete memory (Hopfield, 1982).

    W = Σ s sᵀ with a zero diagonal      H = W u − θ      E = −½ uᵀ W u + θᵀ u

Each pattern is stored as s in ±1. A unit picked at random takes the sign of its H (and keeps its state at 0)
until no unit would change. W is [units, units]; θ and the state u are [units].
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

import numpy as np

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
from nnstudio.engine.families.memories.base import CYCLING, RUNNING, SETTLED, Recall, bipolar
from nnstudio.engine.families.memories.form import ZERO, StoringForm
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.rng import new_rng_state, uniform
from nnstudio.engine.training.model import EPOCH, STEP, State, Weights
from nnstudio.support.messages import N_, Message, Text
from nnstudio.support.settings import setting

if TYPE_CHECKING:
    from nnstudio.engine.families.memories.hopfield import Hopfield

_STATE = ("clock", "chance", "status", "picked", "u", "earlier", "fields", "energy", "agreement")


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
    def at_once(self) -> bool:
        return self.update == "synchronous"

    def levels(self, state: State) -> Array:
        return bipolar(state["u"])

    def structure(self) -> dict[str, Any]:
        return {"off": self.off, "update": self.update}

    def design(self, patterns: Array) -> Weights:
        return {"W": self.matrix(patterns), "theta": np.zeros(patterns.shape[1])}

    def energies(self, weights: Weights, levels: Array) -> Array:
        u = np.where(levels > 0, 1, self.off)
        return np.sum(u * (weights["theta"] - 0.5 * u @ weights["W"]), axis=-1)

    def restless(self, weights: Weights, levels: Array) -> Array:
        """For each unit of each row, whether it would flip."""
        fields = np.where(levels > 0, 1, self.off) @ weights["W"] - weights["theta"]
        return levels * fields < -ZERO

    def holds(self, weights: Weights, patterns: Array) -> Array:
        return np.asarray(~self.restless(weights, patterns).any(axis=1))

    def recall(self, model: Hopfield, data: Dataset, rng: np.random.Generator) -> UnitRecall:
        chance = new_rng_state(rng)
        return UnitRecall(model, self, data, model.start(data, rng), chance)

    def begin(self, weights: Weights, levels: Array, chance: Array, followed: Array) -> State:
        u = np.where(levels > 0, 1.0, self.off)
        fields = weights["W"] @ u - weights["theta"]
        return {
            "clock": np.zeros(2, dtype=np.int64),
            "chance": chance,
            "status": np.array([SETTLED if _is_settled(u, fields, self.off) else RUNNING]),
            "picked": np.array([0]),
            "u": u,
            "earlier": u.copy(),
            "fields": fields,
            "energy": np.array([-0.5 * u @ (fields - weights["theta"])]),
            "agreement": followed @ levels,
        }

    def advance(self, weights: Weights, followed: Array, state: State, rows: Array) -> int:
        """Takes a step for each of `rows`, or fewer at an ending, and returns how many."""
        arrays = tuple(state[name] for name in _STATE)
        return _recall(weights["W"], followed, self.off, self.at_once, arrays, state["u"].copy(), rows)

    def settle(self, weights: Weights, starts: Array, sweeps: int) -> Array:
        units = starts.shape[1]
        nothing, rows = np.empty((0, units)), np.empty((1 if self.at_once else units, 3))
        state = self.begin(weights, np.ones(units), np.zeros(1, dtype=np.uint64), nothing)
        ends = np.where(starts > 0, 1.0, self.off)
        probes = np.ascontiguousarray(ends), ends @ weights["W"].T - weights["theta"]
        arrays, rule = tuple(state[name] for name in _STATE), (self.off, self.at_once, sweeps)
        _settle(weights["W"], nothing, rule, arrays, probes, np.empty(units), rows)
        return bipolar(probes[0])


@kernel
def _wanted(field: float, state: float, off: float) -> float:
    return 1.0 if field > ZERO else off if field < -ZERO else state


@kernel
def _is_settled(u: Array, fields: Array, off: float) -> bool:
    for i in range(len(u)):  # noqa: SIM110  # numba cannot compile all().
        if _wanted(fields[i], u[i], off) != u[i]:
            return False
    return True


@kernel
def _flip(weights: Array, followed: Array, state: tuple, unit: int, value: float) -> None:
    u, _, fields, energy, agreement = state[4:]
    change = value - u[unit]
    energy[0] -= change * fields[unit]
    u[unit] = value
    for i in range(len(u)):
        fields[i] += change * weights[unit, i]
    for k in range(len(agreement)):
        agreement[k] += (2 if change > 0 else -2) * followed[k, unit]


@kernel
def _recall(
    weights: Array, followed: Array, off: float, at_once: bool, state: tuple, work: Array, rows: Array
) -> int:
    clock, chance, status, picked, u, earlier, fields, energy, agreement = state
    for step in range(len(rows)):
        if status[0] != RUNNING:
            return step
        changed = at_once
        if at_once:
            repeats = True
            for i in range(len(u)):
                work[i] = _wanted(fields[i], u[i], off)
                repeats &= work[i] == earlier[i]
                earlier[i] = u[i]
            for i in range(len(u)):
                if work[i] != u[i]:
                    _flip(weights, followed, state, i, work[i])
            status[0] = CYCLING if repeats else RUNNING
        else:
            unit = picked[0] = int(uniform(chance) * len(u))
            value = _wanted(fields[unit], u[unit], off)
            changed = value != u[unit]
            if changed:
                _flip(weights, followed, state, unit, value)
        if changed and _is_settled(u, fields, off):
            status[0] = SETTLED
        clock[STEP] += 1
        clock[EPOCH] = clock[STEP] if at_once else clock[STEP] // len(u)
        rows[step, 0], rows[step, 1], rows[step, 2] = clock[STEP], clock[EPOCH], energy[0]
        for k in range(len(agreement)):
            rows[step, 3 + k] = agreement[k] / len(u)
    return len(rows)


@kernel
def _settle(
    weights: Array, followed: Array, rule: tuple, state: tuple, probes: tuple, work: Array, rows: Array
) -> None:
    """Recall from each probe in turn, and leave where it ends in its place."""
    clock, chance, status, _, u, earlier, fields, _, _ = state
    (off, at_once, sweeps), (states, their_fields) = rule, probes
    for probe in range(len(states)):
        for i in range(len(u)):
            u[i] = earlier[i] = states[probe, i]
            fields[i] = their_fields[probe, i]
        # The same order of units for every row, so that a row's answer is its own.
        clock[STEP] = clock[EPOCH] = chance[0] = 0
        status[0] = SETTLED if _is_settled(u, fields, off) else RUNNING
        while status[0] == RUNNING and clock[EPOCH] < sweeps:
            _recall(weights, followed, off, at_once, state, work, rows)
        for i in range(len(u)):
            states[probe, i] = u[i]


class UnitRecall(Recall["Hopfield"]):
    def __init__(self, model: Hopfield, form: Discrete, data: Dataset, start: Array, chance: Array) -> None:
        super().__init__(model, data, start)
        self._form, self._at_once = form, form.at_once
        self.steps_per_epoch = 1 if form.at_once else len(start)
        self.state |= form.begin(self.stored, start, chance, self.followed)

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"picked": len(self.state["u"])}

    def learn(self, steps: int) -> Array:
        rows = self.blank_rows(steps)
        return rows[: self._form.advance(self.stored, self.followed, self.state, rows)]

    def step_name(self) -> Text:
        return Message("Sweep") if self._at_once else Message("Unit")

    def explain(self, before: State) -> Trace:
        u, fields, new = before["u"], before["fields"], self.state["u"]
        units = largest(new - u, 3) if self._at_once else [int(self.state["picked"][0])]
        weights, theta = self.stored["W"], self.stored["theta"]
        sums = [
            Sum(
                numbered("H", i),
                f"{products(weights[i], u)} − {term(theta[i])}",
                fields[i],
                at=(Spot("W", i),),
            )
            for i in units
        ]
        flips = int(np.count_nonzero(new != u))
        if self._at_once:
            remark, working = Message("Units that flip: {count}.", count=flips), ""
        else:
            remark = Message("The unit flips.") if flips else Message("The unit stays as it was.")
            i = units[0]
            working = f"{term(before['energy'][0])} − ({shown(new[i])} − {term(u[i])}) × {term(fields[i])}"
        return (
            Stage(Message("Local field"), "H = Σ w u − θ", tuple(sums)),
            Stage(
                Message("New state"),
                "u ← sign(H)" if self._form.off else "u ← (1 + sign(H)) / 2",
                tuple(Sum(numbered("u", i), "", new[i], at=(unit_spot("W", i),)) for i in units),
                remark,
                gloss=Message("On if H > 0, off if H < 0, unchanged at 0"),
                after=True,
            ),
            Stage(
                Message("Energy"),
                "E = −½ Σ w u u + Σ θ u" if self._at_once else "E ← E − Δu H",
                (Sum("E", working, self.state["energy"][0]),),
            ),
        )
