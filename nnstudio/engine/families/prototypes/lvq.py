"""LVQ: its settings, and the arithmetic of a step. The rule is in `rules/`.

V, [classes, units], marks each unit's class and never changes.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Trace
from nnstudio.engine.families.prototypes import explain
from nnstudio.engine.families.prototypes.base import PrototypeLearner, rate_setting
from nnstudio.engine.families.prototypes.initialisers import initial_prototypes
from nnstudio.engine.families.prototypes.plane_view import plane_view
from nnstudio.engine.families.prototypes.rules.lvq import Rule, error_rate, train
from nnstudio.engine.families.prototypes.rules.position import WINNER, Position
from nnstudio.engine.families.prototypes.supervised import SupervisedPrototypes
from nnstudio.engine.families.prototypes.views import RATE, WEIGHT_MAPS, pattern_views
from nnstudio.engine.figures import Plot
from nnstudio.engine.training.model import Snapshot, State, View, Weights
from nnstudio.engine.views.curves import curve_plot
from nnstudio.engine.views.fit import fit_view
from nnstudio.support.messages import N_, Message, Problem, Remedy

_MAX_AUTOMATIC_UNITS = 400
# A unit pushed this many times as far as the data reach is not coming back.
_DIVERGED = 1e6


class Lvq(SupervisedPrototypes):
    name = "lvq"
    title = N_("LVQ")
    about = N_("A few prototypes for each class, drawn toward their own rows and pushed from the others.")
    toolbox = ("newlvq", "lvqnet", "learnlv1")

    learning_rate: float = rate_setting(0.1)

    def usual_units(self, data: Dataset) -> int:
        wanted = max(min(round(len(data.x) ** 0.5), _MAX_AUTOMATIC_UNITS), 2 * len(data.classes))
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

    def assigned_classes(self, data: Dataset) -> Array:
        """Each unit's class. Every class has one, and each further unit goes where most rows share one."""
        sizes = np.bincount(row_classes(data), minlength=len(data.classes))
        counts = np.ones(len(sizes), dtype=np.int64)
        for _ in range(self.unit_count() - len(sizes)):
            counts[(sizes / counts).argmax()] += 1
        return np.repeat(np.arange(len(sizes)), counts)

    def initial_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        """Each unit starts among the rows of its own class."""
        if self.weights:
            return super().initial_weights(data, rng)
        classes, counts = row_classes(data), np.bincount(self.assigned_classes(data))
        parts = [initial_prototypes(self.start, data.x[classes == k], n, rng) for k, n in enumerate(counts)]
        return np.vstack(parts)

    def structure(self) -> dict[str, Any]:
        return {"winner": "nearest", "output_rule": "output = the winner's column of V"}

    def error_name(self) -> Message:
        return Message("share of rows wrong")

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        rows = len(snapshot.data.x)
        wrong = round(snapshot.curves.at("error", snapshot.step) * rows)
        return Message("{wrong} of {rows} wrong", wrong=wrong, rows=rows)

    def learner(self, data: Dataset, rng: np.random.Generator) -> LvqLearner:
        return LvqLearner(self, data, rng)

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


class LvqLearner(PrototypeLearner[Lvq]):
    curves = ("error", "rate")

    def __init__(self, model: Lvq, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        assert data.targets
        self._row_class, self._unit_class = row_classes(data), model.assigned_classes(data)
        reach = max(np.abs(self.x).max(), np.abs(self.state["W"]).max())
        self._max_distance = float((_DIVERGED * reach) ** 2)
        self.state["V"] = data.targets.scaling.apply(np.eye(len(data.classes))[self._unit_class]).T.copy()

    def weights(self, state: State) -> Weights:
        return {"W": state["W"], "V": state["V"]}

    def ending(self) -> str | None:
        return "diverged" if self.state["scores"][self.state["turn"][WINNER]] > self._max_distance else None

    def _rule(self) -> Rule:
        return Rule(self._unit_class, self._row_class, self.rates, self._max_distance)

    def measure(self) -> list[float]:
        return [error_rate(self.state["W"], self.x, self._rule(), self.spare), self.rate(self.state)]

    def train(self, at: Position, steps: int, history: Array) -> int:
        state = self.state
        return train(state["W"], self.x, self._rule(), state["scores"], self.spare, at, steps, history)

    def explain(self, before: State) -> Trace:
        (row, winner), scores, labels = self.state["turn"].tolist(), self.state["scores"], self.data.classes
        competition = explain.nearest_stage(
            Message("Competition for a row of class {label}", label=labels[self._row_class[row]]),
            explain.distance_sums(before["W"], self.x[row], scores, explain.leaders(-scores, winner)),
            Message(
                "Unit {unit} wins. Its class is {label}.",
                unit=winner + 1,
                label=labels[self._unit_class[winner]],
            ),
        )
        right = self._unit_class[winner] == self._row_class[row]
        rate = self.rate(before) if right else -self.rate(before)
        moves = explain.move_sums(before["W"], self.state["W"], winner, self.x[row], rate)
        if right:
            return competition, Stage(Message("Right, so it moves closer"), "w ← w + η (x − w)", moves)
        return competition, Stage(Message("Wrong, so it moves away"), "w ← w − η (x − w)", moves)
