"""Competitive learning: only the winner learns (Rumelhart and Zipser, 1985; Kohonen).

    newc         real inputs; the nearest unit wins;  Δw = η (x − w)
    the course   on-off inputs; the largest w·x wins; Δw = η (x/m − w), where m inputs are on
    conscience   c ← c + β (won − c) follows how often each unit wins, and b = e / c is added to its merit,
                 so a unit that never wins is favoured until it does (after DeSieno, 1988)

A step presents one row. W is [units, inputs].
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, Literal, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset, Preparation
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, numbered, shown, unit_spot
from nnstudio.engine.families.prototypes import explain as working
from nnstudio.engine.families.prototypes import shares
from nnstudio.engine.families.prototypes.base import ROW, WINNER, Clustering
from nnstudio.engine.families.prototypes.contest import (
    LAST_EPOCH,
    SO_FAR,
    Contest,
    ContestLearner,
    close_epoch,
)
from nnstudio.engine.families.prototypes.schedule import next_row, value_at
from nnstudio.engine.families.prototypes.shares import excite, mean_gap
from nnstudio.engine.families.prototypes.winners import mean_distance, move_toward, nearest_unit, packed
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.training.model import STEP, State, Weights
from nnstudio.engine.views.patterns import on_off
from nnstudio.support.messages import N_, Message, Remedy
from nnstudio.support.settings import setting

# Keeps a bias finite however long a unit goes without a win.
_RAREST = 1e-200


class Competitive(Contest, Clustering):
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
            shares.check_shares(model, data)
        return model

    def presented(self, x: Array, data: Dataset) -> Array:
        return shares.shares_of(on_off(x, data)) if self.rule == "course" else x

    def winners(self, weights: Weights, data: Dataset, x: Array) -> Array:
        if self.rule == "course":
            return shares.most_excited(weights["W"], on_off(x, data))
        return super().winners(weights, data, x)

    def first_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        weights = super().first_weights(data, rng)
        return shares.summing_to_one(weights) if self.rule == "course" else weights

    def advice(self, data: Dataset) -> list[Message]:
        if self.rule == "newc":
            return []
        notes = shares.blank_rows_advice(data)
        if self.scaling not in ("unit", "none"):
            remedy = Remedy(Message("Reset the scaling"), {"scaling": "unit"})
            notes.append(
                Message("The course's rule takes on-off inputs, which are not scaled.", remedy=remedy)
            )
        return notes

    def structure(self) -> dict[str, Any]:
        return {"winner": "largest product" if self.rule == "course" else "nearest"}

    def learner(self, data: Dataset, rng: np.random.Generator) -> Competition:
        return Competition(self, data, rng)


@kernel
def _with_conscience(scores: Array, by_product: bool, rate: float, often: Array, merits: Array) -> int:
    best = 0
    for unit in range(len(scores)):
        merits[unit] = (scores[unit] if by_product else -math.sqrt(scores[unit])) + math.e / often[unit]
        if merits[unit] > merits[best]:
            best = unit
    for unit in range(len(scores)):
        often[unit] = max(often[unit] + rate * ((unit == best) - often[unit]), _RAREST)
    return best


@kernel
def _compete(x: Array, bits: Array, rule: tuple, state: tuple, spare: Array, steps: int, rows: Array) -> int:
    """Returns how many epochs ended. `x` is what the winner moves toward: under the course's rule, x/m."""
    by_product, schedule, shuffled, conscience, tolerance = rule
    clock, weights, order, chance, turn, scores, changes, often, merits = state
    epochs = 0
    for _ in range(steps):
        if changes[LAST_EPOCH] < tolerance:
            break
        row = next_row(clock[STEP], order, chance, shuffled)
        winner = excite(weights, bits[row], scores) if by_product else nearest_unit(weights, x[row], scores)
        if not by_product or bits[row].any():
            if conscience > 0:
                winner = _with_conscience(scores, by_product, conscience, often, merits)
            change = move_toward(weights[winner], x[row], value_at(schedule, clock[STEP]))
            changes[SO_FAR] = max(changes[SO_FAR], change)
        turn[ROW], turn[WINNER] = row, winner
        clock[STEP] += 1
        if clock[STEP] % len(x) == 0:
            error = mean_gap(weights, x, bits, spare) if by_product else mean_distance(weights, x, spare)
            close_epoch(clock, changes, error, value_at(schedule, clock[STEP]), rows[epochs])
            epochs += 1
    return epochs


class Competition(ContestLearner[Competitive]):
    def __init__(self, model: Competitive, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        units = model.unit_count()
        self._bits = packed(self.x > 0) if model.rule == "course" else self.x
        self.state |= {"often": np.full(units, 1 / units), "merits": np.zeros(units)}

    def learn(self, steps: int) -> Array:
        model, rows = self.model, self.blank_rows(steps // len(self.x) + 1)
        rule = (
            model.rule == "course",
            self.schedule,
            model.order == "random",
            model.conscience,
            model.tolerance,
        )
        names = ("clock", "W", "order", "chance", "turn", "scores", "changes", "often", "merits")
        state = tuple(self.state[name] for name in names)
        return rows[: _compete(self.x, self._bits, rule, state, self.spare, steps, rows)]

    def explain(self, before: State) -> Trace:
        state, course = self.state, self.model.rule == "course"
        (row, winner), scores = state["turn"].tolist(), state["scores"]
        learns = not course or self._bits[row].any()
        weighs = learns and self.model.conscience > 0
        units = working.leaders(state["merits"] if weighs else scores if course else -scores, winner)
        sums = (working.product_sums if course else working.distance_sums)(
            before["W"], self._bits[row], scores, units
        )
        title, wins = (
            Message("Competition for {name}", name=self.row_name()),
            Message("Unit {unit} wins.", unit=winner + 1),
        )
        contest = working.largest_stage if course else working.nearest_stage
        if not learns:
            return (contest(title, sums, Message("No input is on, so nothing is learned.")),)
        stages = [contest(title, sums, "" if weighs else wins)]
        if weighs:
            stages.append(self._conscience(before["often"], units, wins))
        rate = value_at(self.schedule, int(before["clock"][STEP]))
        moves = working.move_sums(before["W"][winner], state["W"][winner], self.x[row], rate, winner)
        if course:
            return (*stages, shares.learning_stage(moves, self._bits[row]))
        return (*stages, Stage(Message("The winner learns"), "w ← w + η (x − w)", moves))

    def _conscience(self, often: Array, units: Sequence[int], wins: Message) -> Stage:
        scores, course = self.state["scores"], self.model.rule == "course"
        plain = scores if course else -np.sqrt(scores)
        sums = tuple(
            Sum(
                numbered("n", unit),
                f"{shown(plain[unit])} + {shown(math.e)} / {shown(often[unit])}",
                self.state["merits"][unit],
                at=(unit_spot("W", unit),),
            )
            for unit in units
        )
        rule = "n = a + e / c" if course else "n = −d + e / c"
        return Stage(
            Message("Conscience"), rule, sums, wins, gloss=Message("c is how often the unit has won")
        )
