"""The two-way memory as a model of the studio. The rule is in bam_rule.py.

A row of the table is a pair: its first cells are x and the rest are t. The state u is x, then y.
"""

import re
from itertools import groupby
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Spot, Stage, Sum, Trace, largest, numbered, products
from nnstudio.engine.families.memories import bam_rule, recall_views
from nnstudio.engine.families.memories.base import Memory
from nnstudio.engine.families.memories.learner import LayerRecall
from nnstudio.engine.families.memories.states import SETTLED, bipolar
from nnstudio.engine.figures import Tile, Tiles
from nnstudio.engine.training.model import STEP, Block, ModelOutput, Snapshot, State, View, Weights
from nnstudio.engine.views.patterns import as_grid, default_width, on_off, require_binary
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
    def side_cells(self) -> tuple[slice, slice]:
        return slice(known(self.x_cells)), slice(known(self.x_cells), None)

    @property
    def cue_cells(self) -> slice:
        return self.side_cells[self.direction == "backward"]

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
            default_width(side) if width == "auto" else min(width, len(side))
            for width, side in ((self.width, names[:cut]), (self.y_width, names[cut:]))
        )
        model = self.with_values({"x_cells": cut, "width": width, "y_width": y_width})
        model.check_start(data)
        return model

    def side_pictures(self, cells: Array) -> tuple[Array, Array]:
        x, y = self.side_cells
        return as_grid(cells[x], known(self.width)), as_grid(cells[y], known(self.y_width))

    def cue_picture(self, cells: Array) -> Array:
        return as_grid(cells, known(self.width if self.direction == "forward" else self.y_width))

    def picture(self, cells: Array) -> Array:
        """The two sides next to each other, a cell apart."""
        x, y = self.side_pictures(cells)
        both = np.full((max(len(x), len(y)), x.shape[1] + 1 + y.shape[1]), np.nan)
        both[: len(x), : x.shape[1]], both[: len(y), -y.shape[1] :] = x, y
        return both

    def store(self, data: Dataset) -> Weights:
        return {"W": bam_rule.store(*(bipolar(data.x[:, side]) for side in self.side_cells))}

    def is_stable(self, weights: Weights, patterns: Array) -> Array:
        W, (x, y) = weights["W"], (patterns[:, side] for side in self.side_cells)
        return (bam_rule.one_pass(W, x, y) == y).all(axis=1) & (bam_rule.one_pass(W.T, y, x) == x).all(axis=1)

    def size(self, data: Dataset) -> Message:
        x = known(self.x_cells)
        return Message(
            "{x} ⇄ {y} units, {count} {count:pair|pairs}", x=x, y=data.x.shape[1] - x, count=len(data.x)
        )

    def structure(self) -> dict[str, Any]:
        return {"x_cells": self.x_cells, "direction": self.direction}

    def learner(self, data: Dataset, rng: np.random.Generator) -> LayerRecall[Any]:
        start = np.zeros(data.x.shape[1])
        start[self.cue_cells] = self.start(data, rng)
        return BamRecall(self, data, start)

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        """A row is recalled in the chosen direction, unless only its other side is filled in."""
        u, W, sweeps = bipolar(on_off(x, data)), weights["W"], max(self.epochs, 1)
        xs, ys = self.side_cells
        has_x, has_y = x[:, xs].any(axis=1), x[:, ys].any(axis=1)
        forward = np.where(has_x == has_y, self.direction == "forward", has_x)
        u[forward, xs], u[forward, ys] = bam_rule.recall(W, u[forward, xs], sweeps)
        u[~forward, ys], u[~forward, xs] = bam_rule.recall(W.T, u[~forward, ys], sweeps)
        return self.as_output(u, data)

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        x, y = (data.inputs.unit_names[side] for side in self.side_cells)
        return (Block("W", Message("Weights"), weights["W"], y, x),)

    def views(self, data: Dataset) -> tuple[View, ...]:
        views = recall_views
        return (views.recall_view(_state), views.PATTERNS, views.ENERGY, views.overlap_view())


def _first_side(names: tuple[str, ...]) -> int:
    """Names such as x1, x2, y1 or a_r1c1, b_r1c1 say where the second side begins."""
    runs = [len(list(run)) for _, run in groupby(names, lambda name: re.sub(r"\d+", "", name))]
    return runs[0] if len(runs) == 2 else len(names) // 2


class BamRecall(LayerRecall[Bam]):
    steps_per_epoch = 2

    def __init__(self, model: Bam, data: Dataset, start: Array) -> None:
        super().__init__(model, data, start)
        self.state |= {"u": start, "fields": np.zeros(len(start)), "energy": np.zeros(1)}

    def _goes_forward(self, state: State) -> bool:
        return bool(state["clock"][STEP] % 2 == (self.model.direction == "backward"))

    def _pass(self, forward: bool) -> tuple[Array, slice, slice]:
        """The weights that it goes through, the cells that it reads, and the cells that it sets."""
        W, (x, y) = self.stored["W"], self.model.side_cells
        return (W, x, y) if forward else (W.T, y, x)

    def take_step(self) -> None:
        state, u = self.state, self.state["u"]
        W, source, target = self._pass(self._goes_forward(state))
        new = bam_rule.one_pass(W, u[source], u[target])
        if np.array_equal(new, u[target]):
            state["status"][0] = SETTLED
        u[target], state["fields"][target] = new, W @ u[source]
        state["energy"][0] = bam_rule.energy(W, u[source], new)

    def step_name(self) -> Text:
        return Message("Pass")

    def explain(self, before: State) -> Trace:
        forward = self._goes_forward(before)
        weights, source, target = self._pass(forward)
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
    (source, given), (target, recalled) = sides if model.direction == "forward" else sides[::-1]
    tiles = (
        Tile(model.cue_picture(state["cue"]), Message("Start"), Message("the cue"), 1, paintable=True),
        Tile(given, source, cells="columns" if source == "x" else "rows"),
        Tile(
            recalled,
            target,
            model.describe_state(snapshot) if snapshot.stop else "",
            cells="columns" if target == "x" else "rows",
        ),
    )
    return Tiles(tiles, signs=("→", "⇄"))
