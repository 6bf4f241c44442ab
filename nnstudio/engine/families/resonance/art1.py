"""Adaptive resonance for on-off patterns (Carpenter and Grossberg, 1987).

    Recognition   the unit with the largest w·x is tried; unused units compete too
    Comparison    z = feedback AND x; the match is |z| / |x|
    Learning      if the match reaches the vigilance: feedback = z, w = z / (0.5 + |z|)
    Search        otherwise that unit is reset, and the next is tried

A step tries one unit. The forward and feedback weights are each [units, inputs].
"""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array, Column
from nnstudio.engine.binary import Binarising
from nnstudio.engine.compiled import kernel, summing_kernel
from nnstudio.engine.figures import Blank, Figure, Tile, Tiles
from nnstudio.engine.layout import address
from nnstudio.engine.model import EPOCH, STEP, Answers, Block, Learner, Snapshot, State, View, Weights
from nnstudio.engine.patterns import MOST_TILES, PatternModel, on_off, pattern_tiles, patterns_view
from nnstudio.engine.stopping import Limits
from nnstudio.engine.trace import Stage, Sum, Trace, largest, numbered, shown, term
from nnstudio.messages import N_, Message, Problem, Remedy, listed, tr
from nnstudio.settings import Auto, known, setting

MOST_UNITS = 10_000
# Places in state["turn"]: what the last step did.
PATTERN, UNIT, OUTCOME, CHANGES = range(4)
LEARNED, RESET, NO_ROOM = range(3)


class Art1(Binarising, PatternModel):
    name = "art1"
    title = N_("ART1")
    group = N_("Self-organising networks")
    about = N_("Sorts on-off patterns into categories, and opens a new one without forgetting the old.")

    units: Auto | Annotated[int, Field(ge=1, le=MOST_UNITS)] = setting(
        "auto",
        N_("Most categories"),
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
        N_("Most passes"),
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
                "Every unit is used, so {count} rows found no category. Add units or lower the vigilance.",
                count=int(snapshot.state["refused"].sum()),
                remedy=Remedy(Message("Add units"), {"units": min(2 * known(self.units), MOST_UNITS)}),
            )
        ]

    def size(self, data: Dataset) -> Message:
        return Message("{inputs} inputs, {units} units", inputs=data.x.shape[1], units=self.units)

    def structure(self) -> dict[str, Any]:
        return {"vigilance": self.vigilance}

    def limits(self) -> Limits:
        return Limits(self.epochs)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Resonance:
        return Resonance(self, data)

    def answer(self, weights: Weights, data: Dataset, x: Array) -> Answers:
        """Categories count from 1. 0 means that none passes the vigilance."""
        found, units = np.zeros(len(x), dtype=np.int64), len(weights["used"])
        patterns = np.ascontiguousarray(on_off(x, data), dtype=float)
        layers = (weights["forward"], weights["feedback"], weights["used"])
        _classify(
            layers,
            patterns,
            self.vigilance,
            np.empty(units),
            np.empty(units, bool),
            np.empty(x.shape[1]),
            found,
        )
        labels = (tr("no match"), *(str(unit + 1) for unit in range(units)))
        return Answers(found, (Column("cluster", "text", found.astype(float), labels),))

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        unmatched = int((self.answer(weights, data, data.x).values == 0).sum())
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
        return (
            View("comparison", Message("Comparison"), _comparison),
            patterns_view(Message("Patterns"), _patterns),
            View("feedback", Message("Categories (feedback weights)"), _categories),
            View("forward", Message("Forward weights"), _forward_maps),
        )


@summing_kernel
def _recognise(layers: tuple, x: Array, scores: Array, reset: Array) -> None:
    forward, _, used = layers
    for unit in range(len(scores)):
        # Unused units are all alike, so only the first of them needs a sum or a turn.
        reset[unit] = unit > 0 and not used[unit - 1]
        total = 0.0
        for i in range(0 if reset[unit] else len(x)):
            total += forward[unit, i] * x[i]
        scores[unit] = scores[unit - 1] if reset[unit] else total


@kernel
def _strongest(scores: Array, reset: Array) -> int:
    """The best unit not yet reset, or −1. Scores equal but for rounding are a tie."""
    best = -1
    for unit in range(len(scores)):
        if not reset[unit] and (best < 0 or scores[unit] > scores[best] + 1e-12):
            best = unit
    return best


@kernel
def _compare(template: Array, x: Array, z: Array) -> float:
    shared = ones = 0.0
    for i in range(len(x)):
        z[i] = template[i] * x[i]
        shared += z[i]
        ones += x[i]
    return shared / ones


@kernel
def _classify(
    layers: tuple, x: Array, vigilance: float, scores: Array, reset: Array, z: Array, found: Array
) -> None:
    _, feedback, used = layers
    for row in range(len(x)):
        _recognise(layers, x[row], scores, reset)
        unit = _strongest(scores, reset)
        while unit >= 0 and not (used[unit] and _compare(feedback[unit], x[row], z) >= vigilance):
            reset[unit] = True
            unit = _strongest(scores, reset)
        found[row] = unit + 1


@kernel
def _resonate(layers: tuple, x: Array, rule: tuple, state: tuple, steps: int, rows: Array) -> int:
    forward, feedback, used = layers
    vigilance, top, bottom = rule
    clock, turn, scores, reset, template, z, winners, refused = state
    for step in range(steps):
        if turn[OUTCOME] != RESET:
            if clock[STEP] > 0:
                if turn[PATTERN] == len(x) - 1:
                    if turn[CHANGES] == 0:
                        return step
                    turn[CHANGES] = 0
                turn[PATTERN] = (turn[PATTERN] + 1) % len(x)
            _recognise(layers, x[turn[PATTERN]], scores, reset)
        pattern = turn[PATTERN]
        unit = turn[UNIT] = _strongest(scores, reset)
        size = 0.0
        match = _compare(feedback[unit], x[pattern], z)
        for i in range(len(z)):
            template[i] = feedback[unit, i]
            size += z[i]
        if match >= vigilance:
            turn[OUTCOME] = LEARNED
            for i in range(len(z)):
                turn[CHANGES] += template[i] != z[i] or not used[unit]
                feedback[unit, i] = z[i]
                forward[unit, i] = top * z[i] / (bottom + size)
            used[unit] = 1.0
        else:
            reset[unit] = True
            turn[OUTCOME] = RESET if _strongest(scores, reset) >= 0 else NO_ROOM
        clock[STEP] += 1
        if turn[OUTCOME] != RESET:
            refused[pattern] = turn[OUTCOME] == NO_ROOM
            winners[pattern] = 0 if refused[pattern] else unit + 1
            clock[EPOCH] += pattern == len(x) - 1
        rows[step, 0], rows[step, 1], rows[step, 2] = clock[STEP], clock[EPOCH], used.sum()
    return steps


def _shown_rows(data: Dataset) -> Array:
    """The places of the patterns that are presented: all but the blank ones."""
    return np.flatnonzero((data.x > 0).any(axis=1))


class Resonance(Learner[Art1]):
    curves = ("categories",)

    def __init__(self, model: Art1, data: Dataset) -> None:
        super().__init__(model, data)
        self._x = np.ascontiguousarray(data.x[_shown_rows(data)] > 0, dtype=float)
        self.steps_per_epoch, inputs = self._x.shape
        units = known(model.units)
        first = 1 / (inputs + 1) if model.rule == "course" else model.choice / (model.choice - 1 + inputs)
        self.state |= {
            "forward": np.full((units, inputs), first),
            "feedback": np.ones((units, inputs)),
            "used": np.zeros(units),
            "turn": np.zeros(4, dtype=np.int64),
            "scores": np.zeros(units),
            "reset": np.zeros(units, dtype=bool),
            "template": np.ones(inputs),
            "z": np.zeros(inputs),
            "winners": np.zeros(len(self._x), dtype=np.int64),
            "refused": np.zeros(len(self._x), dtype=bool),
        }

    def verify(self, state: State) -> None:
        super().verify(state)
        stuck = state["turn"][OUTCOME] == RESET and state["reset"].all()
        if stuck or not 0 <= state["turn"][PATTERN] < len(self._x):
            raise ValueError("the search is in no state that it can reach")

    def adopt(self, model: Art1) -> None:
        # A pass under another vigilance has not shown that nothing changes.
        self.state["turn"][CHANGES] += model.vigilance != self.model.vigilance
        super().adopt(model)

    def weights(self, state: State) -> Weights:
        return {name: state[name] for name in ("forward", "feedback", "used")}

    def ending(self) -> str | None:
        turn = self.state["turn"]
        at_end = (
            self.state["clock"][STEP] > 0 and turn[PATTERN] == len(self._x) - 1 and turn[OUTCOME] != RESET
        )
        return "settled" if at_end and turn[CHANGES] == 0 else None

    def measure(self) -> list[float]:
        return [self.state["used"].sum()]

    def learn(self, steps: int) -> Array:
        names = ("clock", "turn", "scores", "reset", "template", "z", "winners", "refused")
        state, rows = tuple(self.state[name] for name in names), self.blank_rows(steps)
        rule = (self.model.vigilance, *self.model.fraction)
        return rows[: _resonate(tuple(self.weights(self.state).values()), self._x, rule, state, steps, rows)]

    def explain(self, before: State) -> Trace:
        state, vigilance = self.state, shown(self.model.vigilance)
        pattern, unit, outcome = (int(state["turn"][place]) for place in (PATTERN, UNIT, OUTCOME))
        ones, shared = self._x[pattern].sum(), state["z"].sum()
        name = self.data.row_name(self.data.split.train[_shown_rows(self.data)[pattern]])
        score = f"{shown(shared)} × {term(before['forward'][unit].max())}"
        recognition = Stage(
            Message("Recognition of {name}", name=name),
            Message("The highest score w·x wins"),
            (Sum(numbered("S", unit), score, state["scores"][unit]),),
        )
        comparison = Stage(
            Message("Comparison"),
            Message("match = |input ∧ category| / |input|"),
            (Sum("", f"{shown(shared)} / {shown(ones)}", shared / ones),),
            Message("It reaches the vigilance, {vigilance}.", vigilance=vigilance)
            if outcome == LEARNED
            else Message("It is below the vigilance, {vigilance}.", vigilance=vigilance),
        )
        if outcome == LEARNED:
            top, bottom = map(shown, self.model.fraction)
            cell = largest(state["z"], 1)[0]
            working = f"{top} × {shown(state['z'][cell])} / ({bottom} + {shown(shared)})"
            weight = Sum("w", working, state["forward"][unit, cell], address("forward", unit, cell))
            remark = Message("Category {unit} now keeps only the cells in both.", unit=unit + 1)
            if not before["used"][unit]:
                remark = Message("Unit {unit} was unused. It becomes a new category.", unit=unit + 1)
            return (
                recognition,
                comparison,
                Stage(Message("Learning"), f"w = {top} z / ({bottom} + |z|)", (weight,), remark),
            )
        remark = Message("No unit is left, so this pattern gets no category.")
        if outcome == RESET:
            remark = Message(
                "Next to try: unit {unit}.", unit=_strongest(state["scores"], state["reset"]) + 1
            )
        aside = Message("Category {unit} is set aside for this input", unit=unit + 1)
        return recognition, comparison, Stage(Message("Search"), aside, (), remark)


def _comparison(snapshot: Snapshot[Art1]) -> Figure:
    if snapshot.step == 0:
        return Blank(Message("Press Step to present the first pattern."))
    state, picture = snapshot.state, snapshot.model.picture
    x = snapshot.data.x[_shown_rows(snapshot.data)[state["turn"][PATTERN]]] > 0
    titles = Message("Input"), Message("Category {unit}", unit=state["turn"][UNIT] + 1), Message("In both")
    tiles = tuple(
        Tile(picture(cells), title, Message("{count} on", count=int(cells.sum())), colour)
        for cells, title, colour in zip((x, state["template"], state["z"]), titles, (None, 0, 1), strict=True)
    )
    return Tiles(tiles, signs=("∧", "="), cell_names=snapshot.data.inputs.unit_names)


def _patterns(snapshot: Snapshot[Art1]) -> Tiles:
    places, winners = _shown_rows(snapshot.data), np.zeros(len(snapshot.data.x), dtype=int)
    winners[places] = snapshot.state["winners"]
    captions = [Message("category {unit}", unit=unit or "–") for unit in winners[:MOST_TILES]]
    return pattern_tiles(
        snapshot, captions, places[snapshot.state["turn"][PATTERN]] if snapshot.step else None
    )


def _unit_tiles(snapshot: Snapshot[Art1], name: str) -> tuple[Tile, ...]:
    """The units in use, and the first that is not."""
    state, tiles = snapshot.state, []
    for unit in range(min(int(state["used"].sum()) + 1, len(state["used"]), 2 * MOST_TILES)):
        title, look = Message("{unit}", unit=unit + 1), "plain"
        if not state["used"][unit]:
            title, look = Message("{unit} · unused", unit=unit + 1), "unused"
        elif state["reset"][unit]:
            title, look = Message("{unit} · reset", unit=unit + 1), "rejected"
        elif unit == state["turn"][UNIT]:
            look = "chosen"
        caption = Message("score {score}", score=f"{state['scores'][unit]:.3f}") if snapshot.step else ""
        tiles.append(Tile(snapshot.model.picture(state[name][unit]), title, caption, state=look))  # type: ignore[arg-type]
    return tuple(tiles)


def _categories(snapshot: Snapshot[Art1]) -> Tiles:
    return Tiles(_unit_tiles(snapshot, "feedback"), cell_names=snapshot.data.inputs.unit_names)


def _forward_maps(snapshot: Snapshot[Art1]) -> Tiles:
    return Tiles(_unit_tiles(snapshot, "forward"), "amount", cell_names=snapshot.data.inputs.unit_names)
