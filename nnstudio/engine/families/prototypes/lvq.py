"""Learning vector quantisation, LVQ1 (Kohonen, 1990).

Each unit belongs to a class, and the nearest unit answers for a row.

    Δw = +η (x − w)    if the winner is of the row's class
    Δw = −η (x − w)    if it is not

A step presents one row. W is [units, inputs]. V, [classes, units], marks each unit's class and never changes.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Trace
from nnstudio.engine.families.prototypes import explain as working
from nnstudio.engine.families.prototypes.base import ROW, WINNER, PrototypeLearner, rate_setting
from nnstudio.engine.families.prototypes.initialisers import first_prototypes
from nnstudio.engine.families.prototypes.plane_view import plane_view
from nnstudio.engine.families.prototypes.schedule import next_row, value_at
from nnstudio.engine.families.prototypes.taught import Taught
from nnstudio.engine.families.prototypes.views import RATE, WEIGHT_MAPS, pattern_views
from nnstudio.engine.families.prototypes.winners import move_toward, nearest_unit, winners_of
from nnstudio.engine.figures import Plot
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.training.model import EPOCH, STEP, Snapshot, State, View, Weights
from nnstudio.engine.views.curves import curve_plot
from nnstudio.engine.views.fit import fit_view
from nnstudio.support.messages import N_, Message, Problem, Remedy

_MOST_AUTOMATIC_UNITS = 400
# A unit pushed this many times as far as the data reach is not coming back.
_RUNAWAY = 1e6


class Lvq(Taught):
    name = "lvq"
    title = N_("LVQ")
    about = N_("A few prototypes for each class, drawn toward their own rows and pushed from the others.")
    toolbox = ("newlvq", "lvqnet", "learnlv1")

    learning_rate: float = rate_setting(0.1)

    def usual_units(self, data: Dataset) -> int:
        wanted = max(min(round(len(data.x) ** 0.5), _MOST_AUTOMATIC_UNITS), 2 * len(data.classes))
        return min(wanted, len(data.x))

    def resolved(self, data: Dataset) -> Self:
        if not data.classes:
            raise Problem(
                "LVQ sorts rows into classes, but the target is numeric.",
                remedy=Remedy(Message("Use counter-propagation"), {"model": "counterprop"}),
            )
        model = super().resolved(data)
        if model.unit_count() < len(data.classes):
            raise Problem(
                "Each of the {classes} classes needs a unit, but there are only {units}.",
                classes=len(data.classes),
                units=model.unit_count(),
                remedy=Remedy(Message("Choose the units for me"), {"units": "auto", "weights": {}}),
            )
        return model

    def advice(self, data: Dataset) -> list[Message]:
        notes = super().advice(data)
        if self.costs:
            remedy = Remedy(Message("Forget the costs"), {"costs": {}})
            notes.append(Message("LVQ gives no probabilities, so costs have no effect.", remedy=remedy))
        return notes

    def owners(self, data: Dataset) -> Array:
        """Each unit's class. Every class has one, and each further unit goes where most rows share one."""
        sizes = np.bincount(row_classes(data), minlength=len(data.classes))
        counts = np.ones(len(sizes), dtype=np.int64)
        for _ in range(self.unit_count() - len(sizes)):
            counts[(sizes / counts).argmax()] += 1
        return np.repeat(np.arange(len(sizes)), counts)

    def first_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        """Each unit starts among the rows of its own class."""
        if self.weights:
            return super().first_weights(data, rng)
        classes, counts = row_classes(data), np.bincount(self.owners(data))
        return np.vstack(
            [first_prototypes(self.start, data.x[classes == k], count, rng) for k, count in enumerate(counts)]
        )

    def winners_for(self, weights: Weights, x: Array) -> Array:
        return winners_of(weights["W"], x)

    def structure(self) -> dict[str, Any]:
        return {"winner": "nearest", "output_rule": "output = the winner's column of V"}

    def error_name(self) -> Message:
        return Message("share of rows wrong")

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        rows = len(snapshot.data.x)
        wrong = round(snapshot.curves.at("error", snapshot.step) * rows)
        return Message("{wrong} of {rows} wrong", wrong=wrong, rows=rows)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Quantiser:
        return Quantiser(self, data, rng)

    def views(self, data: Dataset) -> tuple[View, ...]:
        patterns = pattern_views(self)
        return (
            *patterns,
            plane_view(self, data, extra=bool(patterns)),
            WEIGHT_MAPS,
            View("error", Message("Mistakes"), _mistakes),
            RATE,
            replace(fit_view(data), extra=True),
        )


def row_classes(data: Dataset) -> Array:
    assert data.targets
    return data.targets.scaling.undo(data.t).argmax(axis=1)


def _mistakes(snapshot: Snapshot[Lvq]) -> Plot:
    plot = curve_plot(snapshot, {"error": ""}, snapshot.model.error_name(), by="epoch")
    return replace(plot, y_range=(0, 1.08 * float(snapshot.curves["error"].max()) or 1.0))


@kernel
def _share_wrong(weights: Array, owners: Array, x: Array, classes: Array, spare: Array) -> float:
    wrong = 0
    for row in range(len(x)):
        wrong += owners[nearest_unit(weights, x[row], spare)] != classes[row]
    return wrong / len(x)


@kernel
def _quantise(data: tuple, rule: tuple, state: tuple, spare: Array, steps: int, rows: Array) -> int:
    """Returns how many epochs ended."""
    x, classes, owners = data
    schedule, shuffled, farthest = rule
    clock, weights, order, chance, turn, scores = state
    epochs = 0
    for _ in range(steps):
        if scores[turn[WINNER]] > farthest:
            break
        row = turn[ROW] = next_row(clock[STEP], order, chance, shuffled)
        winner = turn[WINNER] = nearest_unit(weights, x[row], scores)
        rate = value_at(schedule, clock[STEP])
        move_toward(weights[winner], x[row], rate if owners[winner] == classes[row] else -rate)
        clock[STEP] += 1
        if clock[STEP] % len(x) == 0:
            clock[EPOCH] += 1
            rows[epochs, 0], rows[epochs, 1] = clock[STEP], clock[EPOCH]
            rows[epochs, 2] = _share_wrong(weights, owners, x, classes, spare)
            rows[epochs, 3] = value_at(schedule, clock[STEP])
            epochs += 1
    return epochs


class Quantiser(PrototypeLearner[Lvq]):
    curves = ("error", "rate")

    def __init__(self, model: Lvq, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        assert data.targets
        self._classes, self._owners = row_classes(data), model.owners(data)
        self._spare = np.empty(model.unit_count())
        reach = max(np.abs(self.x).max(), np.abs(self.state["W"]).max())
        self._farthest = float((_RUNAWAY * reach) ** 2)
        self.state["V"] = data.targets.scaling.apply(np.eye(len(data.classes))[self._owners]).T.copy()

    def weights(self, state: State) -> Weights:
        return {"W": state["W"], "V": state["V"]}

    def ending(self) -> str | None:
        return "diverged" if self.state["scores"][self.state["turn"][WINNER]] > self._farthest else None

    def measure(self) -> list[float]:
        wrong = _share_wrong(self.state["W"], self._owners, self.x, self._classes, self._spare)
        return [wrong, value_at(self.model.rate_schedule(self.data), int(self.state["clock"][STEP]))]

    def learn(self, steps: int) -> Array:
        rows = self.blank_rows(steps // len(self.x) + 1)
        rule = self.model.rate_schedule(self.data), self.model.order == "random", self._farthest
        state = tuple(self.state[name] for name in ("clock", "W", "order", "chance", "turn", "scores"))
        return rows[: _quantise((self.x, self._classes, self._owners), rule, state, self._spare, steps, rows)]

    def explain(self, before: State) -> Trace:
        (row, winner), scores, labels = self.state["turn"].tolist(), self.state["scores"], self.data.classes
        competition = working.nearest_stage(
            Message("Competition for a row of class {label}", label=labels[self._classes[row]]),
            working.distance_sums(before["W"], self.x[row], scores, working.leaders(-scores, winner)),
            Message(
                "Unit {unit} wins. Its class is {label}.", unit=winner + 1, label=labels[self._owners[winner]]
            ),
        )
        right = self._owners[winner] == self._classes[row]
        rate = value_at(self.model.rate_schedule(self.data), int(before["clock"][STEP]))
        old, new = before["W"][winner], self.state["W"][winner]
        moves = working.move_sums(old, new, self.x[row], rate if right else -rate, winner)
        if right:
            return competition, Stage(Message("Right, so it moves closer"), "w ← w + η (x − w)", moves)
        return competition, Stage(Message("Wrong, so it moves away"), "w ← w − η (x − w)", moves)
