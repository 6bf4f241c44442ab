"""Hopfield's discrete memory (Hopfield, 1982).

    W = Σ s sᵀ with a zero diagonal      H = W u − θ      E = −½ uᵀ W u + θᵀ u

Each row of the table is stored at once, as s in ±1. A run is one recall: from a damaged pattern, a unit
picked at random takes the sign of its H (and keeps its state at 0) until no unit would change.
W is [units, units]; θ and the state u are [units].
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, Self

import numpy as np

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array, Column
from nnstudio.engine.chance import new_chance, uniform
from nnstudio.engine.compiled import kernel
from nnstudio.engine.figures import Plot, Stroke, Tile, Tiles
from nnstudio.engine.model import EPOCH, STEP, Answers, Block, Learner, Snapshot, State, View, Weights
from nnstudio.engine.patterns import PatternModel, off_value, on_off, pattern_tiles, patterns_view
from nnstudio.engine.stopping import Limits
from nnstudio.engine.trace import Stage, Sum, Trace, largest, numbered, products, shown, term
from nnstudio.engine.views.curves import curve_plot
from nnstudio.messages import N_, Message, Problem, Remedy, tr
from nnstudio.settings import setting

if TYPE_CHECKING:
    from nnstudio.engine.experiment import Experiment

MOST_UNITS = 4096
# The pseudo-inverse leaves rounding noise where H should be exactly 0.
_ZERO = 1e-9
_RUNNING, _SETTLED, _CYCLING = range(3)


class Hopfield(PatternModel):
    name = "hopfield"
    title = N_("Hopfield memory")
    group = N_("Energy networks")
    about = N_("Stores patterns as valleys of energy, and recalls a whole one from a damaged copy.")
    toolbox = ("newhop",)

    storage: Literal["outer", "pseudoinverse"] = setting(
        "outer",
        N_("Storage rule"),
        N_("Outer products are Hebb's rule. The pseudo-inverse also holds patterns that are much alike."),
        section="network",
        words={"outer": N_("Outer products"), "pseudoinverse": N_("Pseudo-inverse")},
    )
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
    cue: int = setting(1, N_("Recall pattern"), N_("The stored pattern that recall starts from."), ge=1)
    noise: float = setting(
        0.2, N_("Noise"), N_("The share of the starting pattern's cells that are flipped."), ge=0, le=1
    )
    probe: tuple[float, ...] = setting(
        (),
        N_("Starting state"),
        N_("A state to start from, cell by cell, in place of a noisy stored pattern."),
        section="none",
    )
    epochs: int = setting(
        100,
        N_("Most sweeps"),
        N_("A sweep is as many updates as there are units. Recall stops after this many."),
        more=True,
        live=True,
        ge=0,
        le=100_000,
    )

    @property
    def off(self) -> float:
        return -1.0 if self.states == "bipolar" else 0.0

    def with_values(self, changes: Mapping[str, Any]) -> Self:
        """Asking for another pattern or other noise gives up a start that was painted."""
        asks_anew = "cue" in changes or "noise" in changes
        return super().with_values({"probe": (), **changes} if asks_anew else changes)

    def resolved(self, data: Dataset) -> Self:
        patterns, units = data.x.shape
        if units > MOST_UNITS:
            raise Problem(
                "A pattern has {count} cells, and the limit is {most}.", count=units, most=MOST_UNITS
            )
        if self.cue > patterns:
            raise Problem(
                "There is no pattern {cue} to recall: the table holds {count}.",
                cue=self.cue,
                count=patterns,
                remedy=Remedy(Message("Recall the first"), {"cue": 1}),
            )
        if self.probe and (len(self.probe) != units or not set(self.probe) <= {-1, 0, 1}):
            raise Problem(
                "The setting probe needs {count} values, each 0, 1 or −1.", count=units, remedy=_FORGET_PROBE
            )
        return self.with_values({"width": self.grid_width(data)})

    def answers_untrained(self) -> bool:
        return True

    def stored(self, data: Dataset) -> Weights:
        patterns = np.where(data.x > 0, 1.0, -1.0)
        weights = patterns.T @ patterns if self.storage == "outer" else np.linalg.pinv(patterns) @ patterns
        weights = (weights + weights.T) / 2
        np.fill_diagonal(weights, 0)
        return {"W": weights, "theta": np.zeros(len(weights))}

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        u = np.where(data.x > 0, 1, self.off)
        fields = u @ weights["W"] - weights["theta"]
        stable = ~np.where(data.x > 0, fields < -_ZERO, fields > _ZERO).any(axis=1)
        return {"rows": len(u), "stable": int(stable.sum())}

    def advice(self, data: Dataset) -> list[Message]:
        notes = (
            [Message("Recall starts from the state you gave.", remedy=_FORGET_PROBE)] if self.probe else []
        )
        if lost := len(data.x) - self.scores(self.stored(data), data)["stable"]:
            better = Remedy(
                Message("Store by the pseudo-inverse"), {"storage": "pseudoinverse", "states": "bipolar"}
            )
            notes.append(
                Message(
                    "{lost} of the {count} patterns are not stable: they are too many, or too much alike.",
                    lost=lost,
                    count=len(data.x),
                    remedy=better if (self.storage, self.states) != ("pseudoinverse", "bipolar") else None,
                )
            )
        return notes

    def size(self, data: Dataset) -> Message:
        return Message("{units} units, {count} patterns", units=data.x.shape[1], count=len(data.x))

    def structure(self) -> dict[str, Any]:
        return {"off": self.off, "update": self.update}

    def limits(self) -> Limits:
        return Limits(self.epochs)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Recall:
        chance, cue = new_chance(rng), np.array(self.probe or data.x[self.cue - 1]) > 0
        if not self.probe:
            cue[rng.permutation(len(cue))[: round(self.noise * len(cue))]] ^= True
        return Recall(self, data, self.stored(data), cue, chance)

    def answer(self, weights: Weights, data: Dataset, x: Array) -> Answers:
        recalled = on_off(x, data)
        for cue in recalled:
            # The same order of units for every row, so that a row's answer is its own.
            recall = Recall(self, data, weights, cue, np.zeros(1, dtype=np.uint64))
            while not recall.ending() and recall.state["clock"][EPOCH] < self.epochs:
                recall.learn(recall.steps_per_epoch)
            cue[:] = recall.state["u"] > 0
        numbers = {pattern.tobytes(): place for place, pattern in reversed(list(enumerate(data.x > 0)))}
        names = [
            str(numbers[row.tobytes()] + 1) if row.tobytes() in numbers else tr("no match")
            for row in recalled
        ]
        values = np.where(recalled, 1.0, off_value(data))
        cells = [
            Column(f"{name}_recalled", "number", values[:, i])
            for i, name in enumerate(data.inputs.unit_names)
        ]
        return Answers(values, (Column.of_labels("cluster", names), *cells))

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        names = data.inputs.unit_names
        return (
            Block("W", Message("Weights"), weights["W"], names, names),
            Block("theta", Message("Thresholds"), weights["theta"], names, ("θ",)),
        )

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        overlaps, energy = _overlaps(snapshot), shown(float(snapshot.state["energy"][0]))
        nearest = int(np.abs(overlaps).argmax() if overlaps.max() < 1 else overlaps.argmax())
        name = snapshot.data.row_name(snapshot.data.split.train[nearest])
        if overlaps[nearest] == 1:
            return Message("energy {energy} · at pattern {name}", energy=energy, name=name)
        if overlaps[nearest] == -1:
            return Message("energy {energy} · at the inverse of pattern {name}", energy=energy, name=name)
        return Message("energy {energy} · at no stored pattern", energy=energy)

    def views(self, data: Dataset) -> tuple[View, ...]:
        return (
            View("state", Message("Recall"), _state, touch=_paint_probe),
            patterns_view(Message("Stored patterns"), _memories),
            View("energy", Message("Energy"), _energy),
            View("matrix", Message("Weights"), _matrix),
        )


_FORGET_PROBE = Remedy(Message("Start from a noisy pattern"), {"probe": ()})


@kernel
def _wanted(field: float, state: float, off: float) -> float:
    return 1.0 if field > _ZERO else off if field < -_ZERO else state


@kernel
def _is_settled(u: Array, fields: Array, off: float) -> bool:
    for i in range(len(u)):  # noqa: SIM110  # numba cannot compile all().
        if _wanted(fields[i], u[i], off) != u[i]:
            return False
    return True


@kernel
def _set_unit(weights: Array, u: Array, fields: Array, energy: Array, unit: int, value: float) -> None:
    change = value - u[unit]
    energy[0] -= change * fields[unit]
    u[unit] = value
    for i in range(len(u)):
        fields[i] += change * weights[unit, i]


@kernel
def _recall(
    weights: Array, off: float, at_once: bool, state: tuple, work: Array, steps: int, rows: Array
) -> int:
    clock, chance, status, picked, u, earlier, fields, energy = state
    for step in range(steps):
        if status[0] != _RUNNING:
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
                    _set_unit(weights, u, fields, energy, i, work[i])
            status[0] = _CYCLING if repeats else _RUNNING
        else:
            unit = picked[0] = int(uniform(chance) * len(u))
            value = _wanted(fields[unit], u[unit], off)
            changed = value != u[unit]
            if changed:
                _set_unit(weights, u, fields, energy, unit, value)
        if changed and _is_settled(u, fields, off):
            status[0] = _SETTLED
        clock[STEP] += 1
        clock[EPOCH] = clock[STEP] if at_once else clock[STEP] // len(u)
        rows[step, 0], rows[step, 1], rows[step, 2] = clock[STEP], clock[EPOCH], energy[0]
    return steps


class Recall(Learner[Hopfield]):
    curves = ("energy",)

    def __init__(self, model: Hopfield, data: Dataset, weights: Weights, cue: Array, chance: Array) -> None:
        super().__init__(model, data)
        self._weights = weights
        self._at_once = model.update == "synchronous"
        self.steps_per_epoch = 1 if self._at_once else len(cue)
        u = np.where(cue, 1.0, model.off)
        fields = weights["W"] @ u - weights["theta"]
        self.state |= {
            "chance": chance,
            "status": np.array([_SETTLED if _is_settled(u, fields, model.off) else _RUNNING]),
            "picked": np.array([0]),
            "u": u,
            "earlier": u.copy(),
            "fields": fields,
            "energy": np.array([-0.5 * u @ (fields - weights["theta"])]),
            "cue": u.copy(),
        }

    def weights(self, state: State) -> Weights:
        return self._weights

    def ending(self) -> str | None:
        return {_SETTLED: "settled", _CYCLING: "cycle"}.get(int(self.state["status"][0]))

    def measure(self) -> list[float]:
        return [self.state["energy"][0]]

    def learn(self, steps: int) -> Array:
        names = ("clock", "chance", "status", "picked", "u", "earlier", "fields", "energy")
        state, rows, work = (
            tuple(self.state[name] for name in names),
            self.blank_rows(steps),
            self.state["u"].copy(),
        )
        return rows[: _recall(self._weights["W"], self.model.off, self._at_once, state, work, steps, rows)]

    def explain(self, before: State) -> Trace:
        u, fields, new = before["u"], before["fields"], self.state["u"]
        units = largest(new - u, 3) if self._at_once else [int(self.state["picked"][0])]
        weights, theta = self._weights["W"], self._weights["theta"]
        sums = [
            Sum(numbered("H", i), f"{products(weights[i], u)} − {term(theta[i])}", fields[i]) for i in units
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
                Message("On if H > 0, off if H < 0, unchanged at 0"),
                tuple(Sum(numbered("u", i), "", new[i]) for i in units),
                remark,
            ),
            Stage(
                Message("Energy"),
                "E = −½ Σ w u u + Σ θ u" if self._at_once else "E ← E − Δu H",
                (Sum("E", working, self.state["energy"][0]),),
            ),
        )


def _overlaps(snapshot: Snapshot[Hopfield]) -> Array:
    return 2 * ((snapshot.data.x > 0) == (snapshot.state["u"] > 0)).mean(axis=1) - 1


def _state(snapshot: Snapshot[Hopfield]) -> Tiles:
    model, state = snapshot.model, snapshot.state
    marked = int(state["picked"][0]) if snapshot.step and model.update == "asynchronous" else None
    tiles = (
        Tile(model.picture(state["cue"]), Message("Start"), colour=1, paintable=True),
        Tile(model.picture(state["u"]), Message("Now"), marked=marked),
    )
    hint = Message("paint the start to try your own")
    return Tiles(tiles, signs=("→",), cell_names=snapshot.data.inputs.unit_names, hint=hint)


def _paint_probe(experiment: Experiment, snapshot: Snapshot[Hopfield], stroke: Stroke) -> Experiment:
    probe = np.array(experiment.values()["probe"] or snapshot.state["cue"]) > 0
    probe[list(stroke.cells)] = stroke.on
    return experiment.with_values({"probe": probe.astype(int)})


def _memories(snapshot: Snapshot[Hopfield]) -> Tiles:
    overlaps = _overlaps(snapshot)
    captions = [Message("{share:.0%} alike", share=(1 + each) / 2) for each in overlaps]
    return pattern_tiles(snapshot, captions, int(overlaps.argmax()) if overlaps.max() == 1 else None)


def _energy(snapshot: Snapshot[Hopfield]) -> Plot:
    return curve_plot(snapshot, {"energy": ""}, Message("energy"), by="step")


def _matrix(snapshot: Snapshot[Hopfield]) -> Tiles:
    return Tiles(
        (Tile(snapshot.weights["W"]),), "signed", hint=Message("one row and one column for each unit")
    )
