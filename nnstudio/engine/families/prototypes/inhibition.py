"""Lateral inhibition: the model, and the arithmetic of a step. The rule is in `rules/`."""

from __future__ import annotations

from dataclasses import replace
from typing import Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, numbered, shown
from nnstudio.engine.families.prototypes import explain
from nnstudio.engine.families.prototypes.competing import CompetingLearner
from nnstudio.engine.families.prototypes.course import learning_stage
from nnstudio.engine.families.prototypes.inhibition_settings import InhibitionSettings
from nnstudio.engine.families.prototypes.inhibition_views import OUTPUTS, PROBE, ROUNDS
from nnstudio.engine.families.prototypes.rules.inhibition import (
    CUT_SHORT,
    DONE,
    OUTCOME,
    ROUND,
    UNDECIDED,
    Rule,
    Work,
    train,
)
from nnstudio.engine.families.prototypes.rules.position import WINNER, Position
from nnstudio.engine.families.prototypes.rules.schedule import value_at
from nnstudio.engine.families.prototypes.rules.winners import packed
from nnstudio.engine.families.prototypes.views import WEIGHT_MAPS, pattern_views
from nnstudio.engine.training.model import EPOCH, Snapshot, State, StepUnit, View
from nnstudio.support.messages import N_, Message, Text
from nnstudio.support.settings import known


class Inhibition(InhibitionSettings):
    name = "inhibition"
    title = N_("Lateral inhibition")
    about = N_("Units inhibit one another until one is left: MAXNET, and the Hamming network.")
    toolbox = ("maxnet", "hamming")

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        notes = super().findings(snapshot) if self.rule == "course" else []
        if count := int(snapshot.state["contest"][CUT_SHORT]):
            notes.append(
                Message(
                    "The rounds ended with several units on, and the strongest was taken ({count} "
                    "{count:time|times}). Allow more rounds, or raise ε.",
                    count=count,
                )
            )
        return notes

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        tally, win = snapshot.state["contest"], self.last_win(snapshot)
        if win is None:
            return super().progress(snapshot)
        if tally[OUTCOME] == UNDECIDED:
            on = int((snapshot.state["scores"] > 0).sum())
            return Message("round {round}: {count} {count:unit|units} on", round=int(tally[ROUND]), count=on)
        name = self.unit_titles(snapshot.weights, snapshot.data)[win.unit]
        return Message("round {round}: unit {unit} wins", round=int(tally[ROUND]), unit=name)

    def learner(self, data: Dataset, rng: np.random.Generator) -> InhibitionLearner:
        return InhibitionLearner(self, data, rng)

    def views(self, data: Dataset) -> tuple[View, ...]:
        if self.rule == "hamming":
            stored = pattern_views(self) or (WEIGHT_MAPS,)
            extra = (replace(WEIGHT_MAPS, extra=True),) * (self.width != "none")
            return (PROBE, *stored, OUTPUTS, ROUNDS, *extra)
        usual = ("patterns" if self.width != "none" else "error", "maps")
        rest = (replace(view, extra=view.key not in usual) for view in super().views(data))
        return (OUTPUTS, ROUNDS, *rest)


class InhibitionLearner(CompetingLearner[Inhibition]):
    def __init__(self, model: Inhibition, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        self._hamming = model.rule == "hamming"
        if self._hamming and model.probe:
            # A presentation and a round: with 1, the timeline would count epochs and hide the rounds.
            self.x, self.steps_per_epoch = model.signals(np.array([model.probe])), 2
            self.state["order"] = self.state["order"][:1]
        self._signals = packed(model.signals(self.x))
        self.state |= {"first": np.zeros(model.unit_count()), "contest": np.zeros(4, dtype=np.int64)}

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"contest": 2**62}

    def verify(self, state: State) -> None:
        super().verify(state)
        if state["contest"][ROUND] > self.model.rounds:
            raise ValueError("the competition is past its last round")

    def rate(self, state: State) -> float:
        return value_at(self.rates, int(state["contest"][DONE]))

    def measure(self) -> list[float]:
        # Every row is its own unit.
        return [0.0, self.model.learning_rate] if self._hamming else super().measure()

    def ending(self) -> str | None:
        if self._hamming:
            return "recognised" if self.state["clock"][EPOCH] else None
        return super().ending()

    def train(self, at: Position, steps: int, history: Array) -> int:
        model, state, epsilon = self.model, self.state, known(self.model.epsilon)
        rule = Rule(self._hamming, model.excitation, epsilon, model.rounds, self.rates, model.tolerance)
        work = Work(state["scores"], state["first"], state["contest"], state["changes"], self.spare)
        return train(state["W"], self._signals, self.x, rule, work, at, steps, history)

    def step_units(self) -> dict[StepUnit, Text]:
        return {"step": Message("Round"), "epoch": Message("Epoch")}

    def explain(self, before: State) -> Trace:
        state = self.state
        (row, winner), outcome = state["turn"].tolist(), state["contest"][OUTCOME]
        stage = self._round(before["scores"]) if state["contest"][ROUND] else self._presentation(before["W"])
        if outcome == UNDECIDED or self._hamming or not self._signals[row].any():
            return (stage,)
        moves = explain.move_sums(before["W"], state["W"], winner, self.x[row], self.rate(before))
        return stage, learning_stage(moves, self._signals[row])

    def _outcome(self) -> Message:
        unit = self.model.unit_titles(self.weights(self.state), self.data)[self.state["turn"][WINNER]]
        return (
            Message("Only unit {unit} is left. It wins.", unit=unit),
            Message("The units that are left are equal, so the first of them wins: {unit}.", unit=unit),
            Message("The rounds are over, so the strongest wins: unit {unit}.", unit=unit),
            Message(
                "{count} {count:unit is|units are} still on.", count=int((self.state["scores"] > 0).sum())
            ),
        )[int(self.state["contest"][OUTCOME])]

    def _presentation(self, weights: Array) -> Stage:
        (row, winner), outputs = self.state["turn"].tolist(), self.state["scores"]
        sums = explain.product_sums(weights, self._signals[row], outputs, explain.leaders(outputs, winner))
        if self._hamming:
            sums = tuple(replace(each, working=f"{each.working} + {weights.shape[1]}") for each in sums)
        title = Message("First outputs for {name}", name=self.row_name())
        if self._hamming and self.model.probe:
            title = Message("First outputs")
        return Stage(title, "a = w·x + N" if self._hamming else "a = w·x", sums, self._outcome())

    def _round(self, old: Array) -> Stage:
        keep, epsilon, total = shown(self.model.excitation), shown(known(self.model.epsilon)), old.sum()
        sums = tuple(
            Sum(
                numbered("a", unit),
                f"poslin({keep} × {shown(old[unit])} − {epsilon} × {shown(total - old[unit])})",
                self.state["scores"][unit],
            )
            for unit in explain.leaders(old, int(self.state["turn"][WINNER]))
            if old[unit] > 0
        )
        title = Message("Round {round}", round=int(self.state["contest"][ROUND]))
        gloss = Message("a′ runs over the other units")
        return Stage(title, "a ← max(0, s a − ε Σ a′)", sums, self._outcome(), gloss=gloss)
