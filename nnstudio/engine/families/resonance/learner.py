"""Runs ART1's rule, and lays out the arithmetic of its phases."""

from dataclasses import replace

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, largest, numbered, shown, term
from nnstudio.engine.families.resonance import rule
from nnstudio.engine.families.resonance.rule import CHANGES, PATTERN, PHASE, RESETS, UNIT
from nnstudio.engine.families.resonance.settings import Art1Settings
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.training.model import Learner, State, StepUnit, Weights
from nnstudio.support.messages import Message, Text
from nnstudio.support.settings import known

# Recognition, comparison, and learning or reset: no pattern takes fewer steps.
MIN_PHASES = 3


def presented_rows(data: Dataset) -> Array:
    """The indices of the patterns that are presented: all but the blank ones."""
    return np.flatnonzero((data.x > 0).any(axis=1))


class Art1Learner(Learner[Art1Settings]):
    curves = ("categories",)

    def __init__(self, model: Art1Settings, data: Dataset) -> None:
        super().__init__(model, data)
        self._x = np.ascontiguousarray(data.x[presented_rows(data)] > 0, dtype=float)
        patterns, n = self._x.shape
        self.steps_per_epoch = MIN_PHASES * patterns
        unused_weight = 1 / (n + 1) if model.rule == "course" else model.choice / (model.choice - 1 + n)
        self.state |= rule.initial_state(patterns, n, known(model.units), unused_weight)._asdict()

    def verify(self, state: State) -> None:
        super().verify(state)
        turn = state["turn"][: PHASE + 1]
        stuck = turn[PHASE] == rule.RESET and state["reset"].all()
        if not np.isin(state["used"], (0, 1)).all():
            raise ValueError("a unit is neither used nor free")
        if stuck or np.any((turn < 0) | (turn >= (len(self._x), len(state["used"]), rule.WAITING + 1))):
            raise ValueError("the search is in no state that it can reach")

    def adopt(self, model: Art1Settings) -> None:
        # A pass under another vigilance has not shown that nothing changes.
        self.state["turn"][CHANGES] += model.vigilance != self.model.vigilance
        super().adopt(model)

    def weights(self, state: State) -> Weights:
        return {name: state[name] for name in ("forward", "feedback", "used")}

    def ending(self) -> str | None:
        turn = self.state["turn"]
        at_end = turn[PATTERN] == len(self._x) - 1 and turn[PHASE] in (rule.LEARNED, rule.NO_ROOM)
        return "settled" if at_end and turn[CHANGES] == 0 else None

    def measure(self) -> list[float]:
        return [self.state["used"].sum()]

    def learn(self, steps: int) -> Array:
        state, history = rule.State(**self.state), self.blank_rows(steps // MIN_PHASES + 1)
        categories, (a, b) = int(state.used.sum()), self.model.fraction
        return history[: rule.train(state, self._x, categories, self.model.vigilance, a, b, steps, history)]

    def step_units(self) -> dict[StepUnit, Text]:
        """Each of its steps is one phase of the search already."""
        return {"step": Message("Phase"), "epoch": Message("Epoch")}

    def explain(self, before: State) -> Trace:
        """All three phases. One that is still to come shows only its formula."""
        old, new = rule.State(**before), rule.State(**self.state)
        pattern, phase = new.turn[PATTERN], new.turn[PHASE]
        name = self.data.row_name(self.data.split.train[presented_rows(self.data)[pattern]])
        x = self._x[pattern]
        stages = _recognition(old, new, x, name), _comparison(new, x), _outcome(old, new, self.model.fraction)
        active = 0 if phase == rule.RECOGNISED else 1 if phase < rule.RESET else 2
        return tuple(replace(stage, active=index == active) for index, stage in enumerate(stages))


def _recognition(before: rule.State, state: rule.State, x: Array, name: str) -> Stage:
    unit = int(state.turn[UNIT])
    # A unit's forward weights that are not zero are all alike.
    weights = before.forward[unit]
    arithmetic = f"{shown(x[weights > 0].sum())} × {term(weights.max())}"
    sums = (Sum(numbered("S", unit), arithmetic, state.scores[unit]),)
    wins = Message("Category {unit} wins.", unit=unit + 1)
    if not before.used[unit]:
        wins = Message("Unit {unit}, still unused, wins.", unit=unit + 1)
    title, gloss = Message("Recognition of {name}", name=name), Message("The highest score wins")
    if state.turn[RESETS] > state.reset[unit]:
        title = Message("Search for {name}", name=name)
        gloss = Message("Of the units not reset, the highest score wins")
    return Stage(title, "S = w·x", sums, wins, gloss=gloss)


def _comparison(state: rule.State, x: Array) -> Stage:
    gloss = Message("The match: the share of the input x that lies in the category t")
    stage = Stage(Message("Comparison"), "M = |x ∧ t| / |x|", gloss=gloss)
    if state.turn[PHASE] == rule.RECOGNISED:
        return stage
    match, vigilance = state.test
    return replace(
        stage,
        sums=(Sum("M", f"{shown(state.z.sum())} / {shown(x.sum())}", match),),
        remark=Message("It reaches the vigilance, {vigilance}.", vigilance=shown(vigilance))
        if match >= vigilance
        else Message("It is below the vigilance, {vigilance}.", vigilance=shown(vigilance)),
    )


def _outcome(before: rule.State, state: rule.State, fraction: tuple[float, float]) -> Stage:
    phase, unit, z = state.turn[PHASE], int(state.turn[UNIT]), state.z
    a, b = map(shown, fraction)
    if phase == rule.RECOGNISED:
        return Stage(Message("Learning or reset"), Message("The match decides which"))
    scaled = "z" if a == "1" else f"{a} z"
    learning = Stage(Message("Learning"), f"z = x ∧ t,  w = {scaled} / ({b} + |z|)")
    if phase == rule.MATCHED:
        return learning
    if phase == rule.LEARNED:
        cell = largest(z, 1)[0]
        arithmetic = f"{a} × {shown(z[cell])} / ({b} + {shown(z.sum())})"
        weight = Sum("w", arithmetic, state.forward[unit, cell], address("forward", unit, cell))
        remark = Message("Category {unit} now keeps only the cells in both.", unit=unit + 1)
        if not before.used[unit]:
            remark = Message("Unit {unit} was unused. It becomes a new category.", unit=unit + 1)
        return replace(learning, sums=(weight,), remark=remark)
    if phase == rule.MISMATCHED:
        return Stage(Message("Reset"), Message("A category that fails is set aside"))
    remark = Message("No unit is left, so this pattern gets no category.")
    if phase == rule.RESET:
        remark = Message("Next to try: unit {unit}.", unit=rule.winner(state.scores, state.reset) + 1)
    return Stage(
        Message("Reset"), Message("Category {unit} is set aside for this input", unit=unit + 1), (), remark
    )
