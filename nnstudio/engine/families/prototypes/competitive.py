"""The competitive layer: its settings, and the arithmetic of a step. The rule is in `rules/`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Literal, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset, Preparation
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, numbered, shown, unit_spot
from nnstudio.engine.families.prototypes import course, explain
from nnstudio.engine.families.prototypes.base import Clustering
from nnstudio.engine.families.prototypes.competing import CompetingLayer, CompetingLearner
from nnstudio.engine.families.prototypes.rules.competitive import Rule, Work, train
from nnstudio.engine.families.prototypes.rules.position import Position
from nnstudio.engine.families.prototypes.rules.winners import packed, strongest_units
from nnstudio.engine.training.model import State, Weights
from nnstudio.engine.views.patterns import on_off
from nnstudio.support.messages import N_, Message, Remedy
from nnstudio.support.settings import setting


class Competitive(CompetingLayer, Clustering):
    name = "competitive"
    title = N_("Competitive layer")
    about = N_("Units compete for each row and the winner moves toward it, until each stands for a cluster.")
    toolbox = ("newc", "competlayer", "learnk", "learncon")

    rule: Literal["newc", "course"] = setting(
        "newc",
        N_("Winner"),
        N_(
            "The nearest unit suits measurements. In the course's rule the inputs are on or off, each "
            "unit's weights sum to 1, and the largest w·x wins."
        ),
        section="network",
        words={"newc": N_("Nearest (newc)"), "course": N_("Largest w·x (course)")},
    )
    conscience: float = setting(
        0.0,
        N_("Conscience"),
        N_(
            "How fast a unit that seldom wins gains an advantage, which revives dead units and evens out "
            "the clusters. 0 is off; newc uses 0.001. Predictions are made without it."
        ),
        live=True,
        ge=0,
        lt=1,
    )

    def preparation(self, column_roles: ColumnRoles) -> Preparation:
        return Preparation() if self.rule == "course" else super().preparation(column_roles)

    def needs_bits(self) -> bool:
        return self.rule == "course"

    def lies_among_rows(self) -> bool:
        return self.rule == "newc"

    def resolved(self, data: Dataset) -> Self:
        model = super().resolved(data)
        if self.rule == "course":
            course.check_shares(model, data)
        return model

    def presented(self, x: Array, data: Dataset) -> Array:
        return course.shares_of(on_off(x, data)) if self.rule == "course" else x

    def winners(self, weights: Weights, data: Dataset, x: Array) -> Array:
        if self.rule == "course":
            return strongest_units(weights["W"], on_off(x, data), rounded=True)
        return super().winners(weights, data, x)

    def initial_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        weights = super().initial_weights(data, rng)
        return course.summing_to_one(weights) if self.rule == "course" else weights

    def advice(self, data: Dataset) -> list[Message]:
        if self.rule == "newc":
            return []
        notes = course.blank_rows_advice(data)
        if self.scaling not in ("unit", "none"):
            remedy = Remedy(Message("Reset the scaling"), {"scaling": "unit"})
            notes.append(
                Message("The course's rule takes on-off inputs, which are not scaled.", remedy=remedy)
            )
        return notes

    def structure(self) -> dict[str, Any]:
        return {"winner": "largest product" if self.rule == "course" else "nearest"}

    def learner(self, data: Dataset, rng: np.random.Generator) -> CompetitiveLearner:
        return CompetitiveLearner(self, data, rng)


class CompetitiveLearner(CompetingLearner[Competitive]):
    def __init__(self, model: Competitive, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        units = model.unit_count()
        self._bits = packed(self.x > 0) if model.rule == "course" else self.x
        self.state |= {"often": np.full(units, 1 / units), "merits": np.zeros(units)}

    def train(self, at: Position, steps: int, history: Array) -> int:
        model, state = self.model, self.state
        rule = Rule(model.rule == "course", self.rates, model.conscience, model.tolerance)
        work = Work(state["scores"], state["often"], state["merits"], state["changes"], self.spare)
        return train(state["W"], self.x, self._bits, rule, work, at, steps, history)

    def explain(self, before: State) -> Trace:
        state, is_course = self.state, self.model.rule == "course"
        (row, winner), scores = state["turn"].tolist(), state["scores"]
        learns = not is_course or self._bits[row].any()
        has_conscience = learns and self.model.conscience > 0
        ranking = state["merits"] if has_conscience else scores if is_course else -scores
        units = explain.leaders(ranking, winner)
        score_sums = explain.product_sums if is_course else explain.distance_sums
        sums = score_sums(before["W"], self._bits[row], scores, units)
        title = Message("Competition for {name}", name=self.row_name())
        wins = Message("Unit {unit} wins.", unit=winner + 1)
        competition = explain.largest_stage if is_course else explain.nearest_stage
        if not learns:
            return (competition(title, sums, Message("No input is on, so nothing is learned.")),)
        stages = [competition(title, sums, "" if has_conscience else wins)]
        if has_conscience:
            stages.append(self._conscience(before["often"], units, wins))
        moves = explain.move_sums(before["W"], state["W"], winner, self.x[row], self.rate(before))
        if is_course:
            return (*stages, course.learning_stage(moves, self._bits[row]))
        return (*stages, Stage(Message("The winner learns"), "w ← w + η (x − w)", moves))

    def _conscience(self, often: Array, units: Sequence[int], wins: Message) -> Stage:
        scores, is_course = self.state["scores"], self.model.rule == "course"
        plain = scores if is_course else -np.sqrt(scores)
        sums = tuple(
            Sum(
                numbered("n", unit),
                f"{shown(plain[unit])} + {shown(math.e)} / {shown(often[unit])}",
                self.state["merits"][unit],
                at=(unit_spot("W", unit),),
            )
            for unit in units
        )
        rule = "n = a + e / c" if is_course else "n = −d + e / c"
        return Stage(
            Message("Conscience"), rule, sums, wins, gloss=Message("c is how often the unit has won")
        )
