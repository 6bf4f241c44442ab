"""Kosko's two-way memory, or bidirectional associative memory (Kosko, 1988).

    W = Σ t xᵀ      y ← sign(W x)      x ← sign(Wᵀ y)      E = −yᵀ W x

A row of the table is a pair, stored in ±1: its first cells are x and the rest are t. A step is one pass,
forward or back, until neither side changes. At 0 a unit keeps its state, or is off if it has none yet.
W is [y cells, x cells]; the state u is x, then y.
"""

from __future__ import annotations

import re
from itertools import groupby
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Spot, Stage, Sum, Trace, largest, numbered, products
from nnstudio.engine.families.memories import recall_views
from nnstudio.engine.families.memories.base import SETTLED, LayerRecall, Memory, bipolar
from nnstudio.engine.figures import Tile, Tiles
from nnstudio.engine.training.model import STEP, Block, ModelOutput, Snapshot, State, View, Weights
from nnstudio.engine.views.patterns import folded, natural_width, on_off, require_binary
from nnstudio.support.messages import N_, Message, Problem, Remedy, Text
from nnstudio.support.settings import Auto, known, setting

Count = Annotated[int, Field(ge=1, le=100_000)]


class Bam(Memory):
    name = "bam"
    title = N_("Two-way memory")
    about = N_("Stores pairs of patterns, and recalls either one of a pair from the other.")
    sides = 2

    x_cells: Auto | Count = setting(
        "auto",
        N_("Cells of x"),
        N_("So many inputs are side x, and the rest side y. Automatic follows their names, or takes half."),
        section="data",
    )
    y_width: Auto | Count = setting(
        "auto",
        N_("Width of y"),
        N_("How many cells of side y are drawn side by side."),
        section="data",
        more=True,
        live=True,
    )
    direction: Literal["forward", "backward"] = setting(
        "forward",
        N_("Direction"),
        N_("Which side is given. The other is recalled, through the same weights."),
        words={"forward": N_("From x to y"), "backward": N_("From y to x")},
    )

    @property
    def halves(self) -> tuple[slice, slice]:
        return slice(known(self.x_cells)), slice(known(self.x_cells), None)

    def given(self, data: Dataset) -> slice:
        return self.halves[self.direction == "backward"]

    def resolved(self, data: Dataset) -> Self:
        require_binary(data)
        names = data.inputs.unit_names
        cut = _first_side(names) if self.x_cells == "auto" else self.x_cells
        if not 0 < cut < len(names):
            halve = Remedy(Message("Divide them automatically"), {"x_cells": "auto"})
            raise Problem(
                "A pair needs cells on both sides, but x takes {cut} of the {count} {count:input|inputs}.",
                cut=cut,
                count=len(names),
                remedy=halve if len(names) > 1 else None,
            )
        width, y_width = (
            natural_width(side) if width == "auto" else min(width, len(side))
            for width, side in ((self.width, names[:cut]), (self.y_width, names[cut:]))
        )
        model = self.with_values({"x_cells": cut, "width": width, "y_width": y_width})
        model.check_start(data)
        return model

    def side_pictures(self, cells: Array) -> tuple[Array, Array]:
        x, y = self.halves
        return folded(cells[x], known(self.width)), folded(cells[y], known(self.y_width))

    def start_picture(self, cells: Array) -> Array:
        return folded(cells, known(self.width if self.direction == "forward" else self.y_width))

    def picture(self, cells: Array) -> Array:
        """The two sides next to each other, a cell apart."""
        x, y = self.side_pictures(cells)
        both = np.full((max(len(x), len(y)), x.shape[1] + 1 + y.shape[1]), np.nan)
        both[: len(x), : x.shape[1]], both[: len(y), -y.shape[1] :] = x, y
        return both

    def stored(self, data: Dataset) -> Weights:
        x, t = (bipolar(data.x[:, half]) for half in self.halves)
        return {"W": t.T @ x}

    def passed(self, weights: Weights, u: Array, *, forward: bool) -> tuple[Array, Array]:
        """The state after one pass, and the fields of the side that it set."""
        source, target = self.halves if forward else self.halves[::-1]
        fields, new = u[..., source] @ (weights["W"].T if forward else weights["W"]), u.copy()
        new[..., target] = bipolar(np.where(fields == 0, u[..., target], fields))
        return new, fields

    def holds(self, weights: Weights, patterns: Array) -> Array:
        there, back = (self.passed(weights, patterns, forward=way)[0] for way in (True, False))
        return np.all((there == patterns) & (back == patterns), axis=1)

    def size(self, data: Dataset) -> Message:
        x = known(self.x_cells)
        return Message(
            "{x} ⇄ {y} units, {count} {count:pair|pairs}", x=x, y=data.x.shape[1] - x, count=len(data.x)
        )

    def structure(self) -> dict[str, Any]:
        return {"x_cells": self.x_cells, "direction": self.direction}

    def learner(self, data: Dataset, rng: np.random.Generator) -> PairRecall:
        start = np.zeros(data.x.shape[1])
        start[self.given(data)] = self.start(data, rng)
        return PairRecall(self, data, start)

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        """A row is recalled in the chosen direction, unless only its other side is filled in."""
        levels = bipolar(on_off(x, data))
        has_x, has_y = (x[:, half].any(axis=1) for half in self.halves)
        goes_forward = np.where(has_x == has_y, self.direction == "forward", has_x)
        for forward in (True, False):
            u = levels[goes_forward == forward]
            u[:, self.halves[forward]] = 0
            for _ in range(max(self.epochs, 1)):
                old, u = u, self.passed(weights, u, forward=forward)[0]
                u = self.passed(weights, u, forward=not forward)[0]
                if np.array_equal(old, u):
                    break
            levels[goes_forward == forward] = u
        return self.answers(levels, data)

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        x, y = (data.inputs.unit_names[half] for half in self.halves)
        return (Block("W", Message("Weights"), weights["W"], y, x),)

    def views(self, data: Dataset) -> tuple[View, ...]:
        views = recall_views
        return (views.recall_view(_state), views.PATTERNS, views.ENERGY, views.overlap_view())


def _first_side(names: tuple[str, ...]) -> int:
    """Names such as x1, x2, y1 or a_r1c1, b_r1c1 say where the second side begins."""
    runs = [len(list(run)) for _, run in groupby(names, lambda name: re.sub(r"\d+", "", name))]
    return runs[0] if len(runs) == 2 else len(names) // 2


class PairRecall(LayerRecall[Bam]):
    steps_per_epoch = 2

    def __init__(self, model: Bam, data: Dataset, start: Array) -> None:
        super().__init__(model, data, start)
        self.state |= {"u": start, "fields": np.zeros(len(start)), "energy": np.zeros(1)}

    def _goes_forward(self, state: State) -> bool:
        return bool(state["clock"][STEP] % 2 == (self.model.direction == "backward"))

    def take_step(self) -> None:
        state, forward = self.state, self._goes_forward(self.state)
        target = self.model.halves[forward]
        new, state["fields"][target] = self.model.passed(self.stored, state["u"], forward=forward)
        if np.array_equal(new, state["u"]):
            state["status"][0] = SETTLED
        state["u"], state["energy"][0] = new, -new[target] @ state["fields"][target]

    def step_name(self) -> Text:
        return Message("Pass")

    def explain(self, before: State) -> Trace:
        forward = self._goes_forward(before)
        source, target = self.model.halves if forward else self.model.halves[::-1]
        weights = self.stored["W"] if forward else self.stored["W"].T
        fields, new, old = self.state["fields"][target], self.state["u"][target], before["u"][target]
        units = largest(new - old, 3)
        at = {i: (Spot("W", i) if forward else Spot("W", column=i),) for i in units}
        return (
            Stage(
                Message("Forward pass") if forward else Message("Backward pass"),
                "H = W x" if forward else "H = Wᵀ y",
                tuple(
                    Sum(numbered("H", i), products(weights[i], before["u"][source]), fields[i], at=at[i])
                    for i in units
                ),
            ),
            Stage(
                Message("New state"),
                "y ← sign(H)" if forward else "x ← sign(H)",
                tuple(Sum(numbered("y" if forward else "x", i), "", new[i], at=at[i]) for i in units),
                Message("Units that change: {count}.", count=np.count_nonzero(new != old)),
                gloss=Message("On if H > 0, off if H < 0, unchanged at 0"),
                after=True,
            ),
            Stage(
                Message("Energy"),
                "E = −yᵀ W x",
                (Sum("E", f"−({products(new, fields)})", self.state["energy"][0]),),
            ),
        )


def _state(snapshot: Snapshot[Bam]) -> Tiles:
    model, state = snapshot.model, snapshot.state
    sides = list(zip("xy", model.side_pictures(state["u"]), strict=True))
    (near, given), (far, recalled) = sides if model.direction == "forward" else sides[::-1]
    tiles = (
        Tile(model.start_picture(state["cue"]), Message("Start"), Message("the cue"), 1, paintable=True),
        Tile(given, near, cells="columns" if near == "x" else "rows"),
        Tile(
            recalled,
            far,
            model.whereabouts(snapshot) if snapshot.stop else "",
            cells="columns" if far == "x" else "rows",
        ),
    )
    return Tiles(tiles, signs=("→", "⇄"))
