"""The radial basis network (Broomhead and Lowe, 1988): radial units, then a linear layer, y = W a + b.

The centres are training rows: all of them in the `exact` design, or those that `growth` picks one by one.
centres is [units, inputs], W is [outputs, units] and b is [outputs].
"""

from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.radial import units
from nnstudio.engine.families.radial.base import AUTOMATIC_SPREAD, Radial
from nnstudio.engine.families.radial.designs import ExactLearner, GrowingLearner, candidate_limit
from nnstudio.engine.families.radial.views import radial_views
from nnstudio.engine.training.model import Learner, Snapshot, View, Weights
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, Settings, setting

_MAX_EXACT_UNITS = 2000
_MAX_ROWS = 50_000
_GROW = Remedy(Message("Grow the network"), {"design": "grown"})


class Grown(Settings):
    name = "grown"
    title = N_("Grown unit by unit")

    goal: Auto | Annotated[float, Field(ge=0)] = setting(
        "auto",
        N_("Error goal"),
        N_(
            "Units are added until the error on the scaled training rows is this low. Automatic keeps the "
            "number of units that best predicts rows left out."
        ),
    )
    max_units: int = setting(
        300, N_("Max units"), N_("Growth stops at this many units, whatever the error."), ge=1, le=2000
    )


class Exact(Settings):
    name = "exact"
    title = N_("Exact: a unit a row")


class Rbf(Radial):
    name = "rbf"
    title = N_("Radial basis (RBF)")
    about = N_("Builds a curve or a decision boundary from bumps, each centred on a training row.")
    toolbox = ("newrb", "newrbe")
    output_rule = "output = W @ a + b"

    design: Grown | Exact = setting(
        Grown(),
        N_("Design"),
        N_(
            "Grown (newrb) adds the most useful unit at each step. Exact (newrbe) puts a unit on every row "
            "and passes through every target, noise and all."
        ),
        section="network",
    )

    def resolved(self, data: Dataset) -> Self:
        self.check_rows(data, _MAX_ROWS)
        if isinstance(self.design, Exact) and (count := len(units.distinct(data.x)[0])) > _MAX_EXACT_UNITS:
            raise Problem(
                "An exact design needs a unit for each of {count} different rows, and the limit is {most}.",
                count=count,
                most=_MAX_EXACT_UNITS,
                remedy=_GROW,
            )
        return self

    def advice(self, data: Dataset) -> list[Message]:
        notes, (rows, group) = super().advice(data), units.distinct(data.x)
        if isinstance(self.design, Grown):
            if len(rows) > (most := candidate_limit(len(data.x))):
                notes.append(
                    Message(
                        "The centres are chosen among {count} rows. All rows set the weights.", count=most
                    )
                )
        elif clashes := int(np.any(data.t != data.t[rows[group]], axis=1).sum()):
            notes.append(
                Message(
                    "Rows that repeat another's inputs with a different target: {count}. No curve can pass "
                    "through both, so they share a unit and are fitted at their mean.",
                    count=clashes,
                )
            )
        return notes

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        notes, state = super().findings(snapshot), snapshot.state
        if snapshot.stop is None:
            return notes
        narrower = None if self.spread == "auto" else AUTOMATIC_SPREAD
        if isinstance(self.design, Exact):
            if state["inexact"]:
                notes.append(
                    Message(
                        "At this spread the units are too alike to tell close rows apart, so the network "
                        "passes near the targets and not through them. A narrower spread would be exact.",
                        remedy=_GROW,
                    )
                )
            if self.spread != "auto" and state["errors"][1] > 2 * snapshot.data.t.var(axis=0).mean() > 0:
                notes.append(
                    Message(
                        "Between the training rows this network does worse than their mean would.",
                        remedy=narrower,
                    )
                )
        elif self.design.goal != "auto" and snapshot.stop.reason == "stalled":
            notes.append(
                Message(
                    "The goal was not reached: every unit left is too like those already chosen. "
                    "Narrow the spread, or raise the goal.",
                    remedy=narrower,
                )
            )
        elif snapshot.stop.reason == "units":
            notes.append(
                Message(
                    "Growth stopped at the limit of {count} {count:unit|units}.", count=self.design.max_units
                )
            )
        return notes

    def size(self, data: Dataset) -> Message:
        count = len(units.distinct(data.x)[0])
        if isinstance(self.design, Exact):
            return Message("{count} {count:unit|units}, one for each different row", count=count)
        most = min(count, self.design.max_units, candidate_limit(len(data.x)))
        return Message("up to {count} {count:unit|units}", count=most)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        if isinstance(self.design, Exact):
            return ExactLearner(self, data)
        return GrowingLearner(self, data, self.design.goal, self.design.max_units)

    def forward(self, weights: Weights, x: Array) -> Array:
        def outputs(rows: Array) -> Array:
            return units.weighted(self.unit_outputs(weights, rows), weights["W"]) + weights["b"]

        return units.in_batches(outputs, x, len(weights["centres"]))

    def views(self, data: Dataset) -> tuple[View, ...]:
        return radial_views(self, data, grows=isinstance(self.design, Grown))
