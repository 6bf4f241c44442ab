"""The rounds of lateral inhibition, one a step. `inhibition.py` gives the rule."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, numbered, shown
from nnstudio.engine.families.prototypes import explain as working
from nnstudio.engine.families.prototypes.base import ROW, WINNER
from nnstudio.engine.families.prototypes.contest import LAST_EPOCH, SO_FAR, ContestLearner, close_epoch
from nnstudio.engine.families.prototypes.schedule import next_row, value_at
from nnstudio.engine.families.prototypes.shares import excite, learning_stage, mean_gap
from nnstudio.engine.families.prototypes.winners import move_toward, packed
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.training.model import EPOCH, STEP, State, StepUnit
from nnstudio.support.messages import Message, Text
from nnstudio.support.settings import known

if TYPE_CHECKING:
    from nnstudio.engine.families.prototypes.inhibition import Inhibition

# Places in state["contest"]: the rounds taken for this row, how it stands, the rows that are done with,
# and how many of those ran out of rounds.
ROUND, STANDING, DONE, CUT_SHORT = range(4)
ALONE, TIED, AHEAD, UNDECIDED = range(4)
# With s other than 1 the outputs may dwindle or swell for ever.
_FAINTEST, _LOUDEST = 1e-200, 1e200


@kernel
def inhibit(outputs: Array, excitation: float, epsilon: float) -> None:
    """One round, in which every unit changes at once."""
    total = outputs.sum()
    for unit in range(len(outputs)):
        outputs[unit] = max(0.0, excitation * outputs[unit] - epsilon * (total - outputs[unit]))


@kernel
def _standing(outputs: Array, out_of_rounds: bool) -> tuple[int, int]:
    """How the contest stands, and who leads it. Equal outputs would only fade together."""
    leader, on, level = 0, 0, 0
    for unit in range(len(outputs)):
        if outputs[unit] > outputs[leader]:
            leader = unit
    for unit in range(len(outputs)):
        on += outputs[unit] > 0
        level += outputs[unit] == outputs[leader]
    if on == 1:
        return ALONE, leader
    if level >= on:
        return TIED, leader
    return AHEAD if out_of_rounds or not _FAINTEST < outputs[leader] < _LOUDEST else UNDECIDED, leader


@kernel
def replay(outputs: Array, excitation: float, epsilon: float, rounds: Array, seen: Array) -> None:
    """From the first outputs, fills `seen` with those after each of `rounds`, which rise."""
    taken = 0
    for place in range(len(rounds)):
        while taken < rounds[place]:
            inhibit(outputs, excitation, epsilon)
            taken += 1
        for unit in range(len(outputs)):
            seen[place, unit] = outputs[unit]


@kernel
def _contend(
    inputs: tuple, lateral: tuple, rule: tuple, state: tuple, spare: Array, steps: int, rows: Array
) -> int:
    """Returns how many epochs ended."""
    x, signals = inputs
    excitation, epsilon, most_rounds = lateral
    hamming, schedule, shuffled, tolerance = rule
    clock, weights, order, chance, turn, outputs, first, contest, changes = state
    epochs = 0
    for _ in range(steps):
        if clock[EPOCH] > 0 if hamming else changes[LAST_EPOCH] < tolerance:
            break
        if contest[STANDING] == UNDECIDED:
            inhibit(outputs, excitation, epsilon)
            contest[ROUND] += 1
        else:
            turn[ROW] = (
                contest[DONE] % len(x) if hamming else next_row(contest[DONE], order, chance, shuffled)
            )
            excite(weights, signals[turn[ROW]], outputs)
            for unit in range(len(outputs)):
                first[unit] = outputs[unit] = outputs[unit] + hamming * weights.shape[1]
            contest[ROUND] = 0
        contest[STANDING], turn[WINNER] = _standing(outputs, contest[ROUND] >= most_rounds)
        clock[STEP] += 1
        if contest[STANDING] == UNDECIDED:
            continue
        if not hamming and signals[turn[ROW]].any():
            change = move_toward(weights[turn[WINNER]], x[turn[ROW]], value_at(schedule, contest[DONE]))
            changes[SO_FAR] = max(changes[SO_FAR], change)
        contest[DONE] += 1
        contest[CUT_SHORT] += contest[STANDING] == AHEAD
        if contest[DONE] % len(x) == 0:
            error = 0.0 if hamming else mean_gap(weights, x, signals, spare)
            close_epoch(clock, changes, error, value_at(schedule, contest[DONE]), rows[epochs])
            epochs += 1
    return epochs


class Rounds(ContestLearner["Inhibition"]):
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
            raise ValueError("the contest is past its last round")

    def presentations(self) -> int:
        return int(self.state["contest"][DONE])

    def measure(self) -> list[float]:
        # Every row is its own unit.
        return [0.0, self.model.learning_rate] if self._hamming else super().measure()

    def ending(self) -> str | None:
        if self._hamming:
            return "recognised" if self.state["clock"][EPOCH] else None
        return super().ending()

    def learn(self, steps: int) -> Array:
        model, rows = self.model, self.blank_rows(steps // len(self.x) + 1)
        lateral = model.excitation, known(model.epsilon), model.rounds
        rule = self._hamming, self.schedule, model.order == "random", model.tolerance
        names = ("clock", "W", "order", "chance", "turn", "scores", "first", "contest", "changes")
        state = tuple(self.state[name] for name in names)
        return rows[: _contend((self.x, self._signals), lateral, rule, state, self.spare, steps, rows)]

    def step_units(self) -> dict[StepUnit, Text]:
        return {"step": Message("Round"), "epoch": Message("Epoch")}

    def explain(self, before: State) -> Trace:
        state = self.state
        (row, winner), standing = state["turn"].tolist(), state["contest"][STANDING]
        stage = self._round(before["scores"]) if state["contest"][ROUND] else self._presentation(before["W"])
        if standing == UNDECIDED or self._hamming or not self._signals[row].any():
            return (stage,)
        rate = value_at(self.schedule, int(before["contest"][DONE]))
        moves = working.move_sums(before["W"][winner], state["W"][winner], self.x[row], rate, winner)
        return stage, learning_stage(moves, self._signals[row])

    def _verdict(self) -> Message:
        unit = self.model.unit_titles(self.weights(self.state), self.data)[self.state["turn"][WINNER]]
        return (
            Message("Only unit {unit} is left. It wins.", unit=unit),
            Message("The units that are left are equal, so the first of them wins: {unit}.", unit=unit),
            Message("The rounds are over, so the strongest wins: unit {unit}.", unit=unit),
            Message(
                "{count} {count:unit is|units are} still on.", count=int((self.state["scores"] > 0).sum())
            ),
        )[int(self.state["contest"][STANDING])]

    def _presentation(self, weights: Array) -> Stage:
        (row, winner), outputs = self.state["turn"].tolist(), self.state["scores"]
        sums = working.product_sums(weights, self._signals[row], outputs, working.leaders(outputs, winner))
        if self._hamming:
            sums = tuple(replace(each, working=f"{each.working} + {weights.shape[1]}") for each in sums)
        title = Message("First outputs for {name}", name=self.row_name())
        if self._hamming and self.model.probe:
            title = Message("First outputs")
        return Stage(title, "a = w·x + N" if self._hamming else "a = w·x", sums, self._verdict())

    def _round(self, old: Array) -> Stage:
        keep, epsilon, total = shown(self.model.excitation), shown(known(self.model.epsilon)), old.sum()
        sums = tuple(
            Sum(
                numbered("a", unit),
                f"poslin({keep} × {shown(old[unit])} − {epsilon} × {shown(total - old[unit])})",
                self.state["scores"][unit],
            )
            for unit in working.leaders(old, int(self.state["turn"][WINNER]))
            if old[unit] > 0
        )
        title = Message("Round {round}", round=int(self.state["contest"][ROUND]))
        gloss = Message("a′ runs over the other units")
        return Stage(title, "a ← max(0, s a − ε Σ a′)", sums, self._verdict(), gloss=gloss)
