"""ART1 as a model of the studio. Its rule is in rule.py."""

from typing import Any, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column
from nnstudio.engine.families.resonance import rule
from nnstudio.engine.families.resonance.learner import Art1Learner
from nnstudio.engine.families.resonance.settings import MAX_UNITS, Art1Settings
from nnstudio.engine.families.resonance.views import VIEWS
from nnstudio.engine.training.model import Block, ModelOutput, Snapshot, View, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.views.patterns import on_off
from nnstudio.support.messages import N_, Message, Problem, Remedy, listed, tr
from nnstudio.support.settings import known

MAX_WEIGHTS = 100_000_000


class Art1(Art1Settings):
    name = "art1"
    title = N_("ART1")
    group = N_("Self-organising networks")
    about = N_("Sorts on-off patterns into categories, and opens a new one without forgetting the old.")
    makes_clusters = True

    def resolved(self, data: Dataset) -> Self:
        width = self.grid_width(data)
        if not (data.x > 0).any():
            raise Problem("Every pattern is blank. ART1 needs at least one cell that is on.")
        units = min(2 * len(data.x), 500) if self.units == "auto" else self.units
        if (count := 2 * units * data.x.shape[1]) > MAX_WEIGHTS:
            raise Problem(
                "This network would have {count} weights, and the limit is {most}. "
                "Use fewer inputs or units.",
                count=count,
                most=MAX_WEIGHTS,
            )
        return self.with_values({"width": width, "units": units})

    def advice(self, data: Dataset) -> list[Message]:
        blank = [str(data.table.line(row)) for row in data.split.train[~(data.x > 0).any(axis=1)]]
        if not blank:
            return []
        return [
            Message(
                "A row with no cell on cannot be matched, and is skipped: row {rows}. "
                "Fill it in or remove it.",
                rows=listed(blank),
            )
        ]

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        if not snapshot.state["refused"].any():
            return []
        return [
            Message(
                "Every unit is used, so {count} {count:row|rows} found no category. Add units or lower the "
                "vigilance.",
                count=int(snapshot.state["refused"].sum()),
                remedy=Remedy(Message("Add units"), {"units": min(2 * known(self.units), MAX_UNITS)}),
            )
        ]

    def size(self, data: Dataset) -> Message:
        return Message(
            "{inputs} {inputs:input|inputs}, {units} {units:unit|units}",
            inputs=data.x.shape[1],
            units=self.units,
        )

    def structure(self) -> dict[str, Any]:
        return {"vigilance": self.vigilance}

    def limits(self) -> Limits:
        return Limits(self.epochs)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Art1Learner:
        return Art1Learner(self, data)

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        """Categories count from 1. 0 means that none passes the vigilance."""
        patterns, units = np.ascontiguousarray(on_off(x, data), dtype=float), len(weights["used"])
        state = rule.initial_state(len(x), x.shape[1], units, 0.0)._replace(**weights)
        rule.classify(state, patterns, int(state.used.sum()), self.vigilance)
        labels = (tr("no match"), *(str(unit + 1) for unit in range(units)))
        return ModelOutput(state.winners, (Column("cluster", "text", state.winners.astype(float), labels),))

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        unmatched = int((self.predict(weights, data, data.x).values == 0).sum())
        return {"rows": len(data.x), "categories": int(weights["used"].sum()), "unmatched": unmatched}

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        units, inputs = tuple(str(unit + 1) for unit in range(known(self.units))), data.inputs.unit_names
        return (
            Block("forward", Message("Forward weights"), weights["forward"], units, inputs),
            Block("feedback", Message("Feedback weights"), weights["feedback"], units, inputs),
            Block("used", Message("Units in use"), weights["used"], units, ("used",)),
        )

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        return Message("categories: {count}", count=int(snapshot.weights["used"].sum()))

    def views(self, data: Dataset) -> tuple[View, ...]:
        return VIEWS
