"""Adaptive resonance for on-off patterns (Carpenter and Grossberg, 1987).

    Recognition   the unit with the largest w·x is tried; unused units compete too
    Comparison    z = feedback AND x; the match is |z| / |x|
    Learning      if the match reaches the vigilance: feedback = z, w = z / (0.5 + |z|)
    Reset         otherwise that unit is set aside for this input,
    Search        and the best of the others is tried

A step is one of these phases, and search.py has the loop.
The forward and feedback weights are each [units, inputs].
"""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.families.resonance.explain import phases
from nnstudio.engine.families.resonance.search import (
    CHANGES,
    LEARNED,
    NO_ROOM,
    PATTERN,
    PHASE,
    RESET,
    WAITING,
    classify,
    presented_rows,
    resonate,
    room_for,
)
from nnstudio.engine.families.resonance.views import art_views
from nnstudio.engine.training.binary import Binarising
from nnstudio.engine.training.model import (
    EPOCH,
    Block,
    Learner,
    ModelOutput,
    Snapshot,
    State,
    StepUnit,
    View,
    Weights,
)
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.views.patterns import PatternModel, on_off
from nnstudio.support.messages import N_, Message, Problem, Remedy, Text, listed, tr
from nnstudio.support.settings import Auto, known, setting

MOST_UNITS = 10_000
MOST_WEIGHTS = 100_000_000


class Art1(Binarising, PatternModel):
    name = "art1"
    title = N_("ART1")
    group = N_("Self-organising networks")
    about = N_("Sorts on-off patterns into categories, and opens a new one without forgetting the old.")
    makes_clusters = True

    units: Auto | Annotated[int, Field(ge=1, le=MOST_UNITS)] = setting(
        "auto",
        N_("Max categories"),
        N_("How many units stand ready to become categories."),
        section="network",
    )
    rule: Literal["course", "hagan"] = setting(
        "course",
        N_("Forward weights"),
        N_("How a template z becomes forward weights. Both favour the smaller of two templates that fit."),
        section="network",
        words={"course": N_("z / (0.5 + |z|)"), "hagan": N_("L z / (L − 1 + |z|)")},
    )
    choice: float = setting(
        2.0,
        N_("L"),
        N_("The constant L of the second rule for forward weights."),
        section="network",
        more=True,
        gt=1,
    )
    vigilance: float = setting(
        0.8,
        N_("Vigilance"),
        N_("The share of a pattern that a category must match. Higher makes more and finer categories."),
        live=True,
        editor="slider",
        ge=0,
        le=1,
    )
    epochs: int = setting(
        100,
        N_("Max passes"),
        N_("Training stops when a whole pass changes nothing, or after this many passes."),
        live=True,
        ge=0,
        le=100_000,
    )

    @property
    def fraction(self) -> tuple[float, float]:
        """Forward weights are a z / (b + |z|)."""
        return (1.0, 0.5) if self.rule == "course" else (self.choice, self.choice - 1)

    def resolved(self, data: Dataset) -> Self:
        width = self.grid_width(data)
        if not (data.x > 0).any():
            raise Problem("Every pattern is blank. ART1 needs at least one cell that is on.")
        units = min(2 * len(data.x), 500) if self.units == "auto" else self.units
        if (count := 2 * units * data.x.shape[1]) > MOST_WEIGHTS:
            raise Problem(
                "This network would have {count} weights, and the limit is {most}. "
                "Use fewer inputs or units.",
                count=count,
                most=MOST_WEIGHTS,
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
                remedy=Remedy(Message("Add units"), {"units": min(2 * known(self.units), MOST_UNITS)}),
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

    def learner(self, data: Dataset, rng: np.random.Generator) -> Resonance:
        return Resonance(self, data)

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        """Categories count from 1. 0 means that none passes the vigilance."""
        found, units = np.zeros(len(x), dtype=np.int64), len(weights["used"])
        patterns = np.ascontiguousarray(on_off(x, data), dtype=float)
        layers = (weights["forward"], weights["feedback"], weights["used"])
        work = np.empty(units), np.empty(units, bool), np.empty(x.shape[1])
        classify(layers, patterns, self.vigilance, room_for(weights["forward"]), work, found)
        labels = (tr("no match"), *(str(unit + 1) for unit in range(units)))
        return ModelOutput(found, (Column("cluster", "text", found.astype(float), labels),))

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
        return art_views()

    def categories_in(self, data: Dataset) -> int:
        """How many categories a whole training ends with."""
        learner = Resonance(self, data)
        while not learner.ending() and learner.state["clock"][EPOCH] < self.epochs:
            # No pattern takes fewer than three steps, so this cannot run on into the next pass.
            left = len(data.x) - 1 - learner.state["turn"][PATTERN]
            learner.learn(max(3 * int(left), 1))
        return int(learner.state["used"].sum())


class Resonance(Learner[Art1]):
    curves = ("categories",)

    def __init__(self, model: Art1, data: Dataset) -> None:
        super().__init__(model, data)
        self._x = np.ascontiguousarray(data.x[presented_rows(data)] > 0, dtype=float)
        self.steps_per_epoch, inputs = 3 * len(self._x), self._x.shape[1]
        units = known(model.units)
        first = 1 / (inputs + 1) if model.rule == "course" else model.choice / (model.choice - 1 + inputs)
        self.state |= {
            "forward": np.full((units, inputs), first),
            "feedback": np.ones((units, inputs)),
            "used": np.zeros(units),
            "turn": np.array([0, 0, WAITING, 0, 0], dtype=np.int64),
            "test": np.zeros(2),
            "scores": np.zeros(units),
            "reset": np.zeros(units, dtype=bool),
            "template": np.ones(inputs),
            "z": np.zeros(inputs),
            "winners": np.zeros(len(self._x), dtype=np.int64),
            "refused": np.zeros(len(self._x), dtype=bool),
        }
        self._room = room_for(self.state["forward"])

    def verify(self, state: State) -> None:
        super().verify(state)
        turn = state["turn"][: PHASE + 1]
        stuck = turn[PHASE] == RESET and state["reset"].all()
        if not np.isin(state["used"], (0, 1)).all():
            raise ValueError("a unit is neither used nor free")
        if stuck or np.any((turn < 0) | (turn >= (len(self._x), len(state["used"]), WAITING + 1))):
            raise ValueError("the search is in no state that it can reach")

    def adopt(self, model: Art1) -> None:
        # A pass under another vigilance has not shown that nothing changes.
        self.state["turn"][CHANGES] += model.vigilance != self.model.vigilance
        super().adopt(model)

    def weights(self, state: State) -> Weights:
        return {name: state[name] for name in ("forward", "feedback", "used")}

    def ending(self) -> str | None:
        turn = self.state["turn"]
        at_end = turn[PATTERN] == len(self._x) - 1 and turn[PHASE] in (LEARNED, NO_ROOM)
        return "settled" if at_end and turn[CHANGES] == 0 else None

    def measure(self) -> list[float]:
        return [self.state["used"].sum()]

    def learn(self, steps: int) -> Array:
        names = ("clock", "turn", "test", "scores", "reset", "template", "z", "winners", "refused")
        state, rows = tuple(self.state[name] for name in names), self.blank_rows(steps // 3 + 1)
        rule = (self.model.vigilance, *self.model.fraction)
        layers = tuple(self.weights(self.state).values())
        return rows[: resonate(layers, self._x, rule, state, self._room, steps, rows)]

    def step_units(self) -> dict[StepUnit, Text]:
        """Each of its steps is one phase of the search already."""
        return {"step": Message("Phase"), "epoch": Message("Epoch")}

    def explain(self, before: State) -> Trace:
        pattern = self.state["turn"][PATTERN]
        name = self.data.row_name(self.data.split.train[presented_rows(self.data)[pattern]])
        return phases(before, self.state, self._x[pattern], name, self.model.fraction)
