"""The two ways to train a map, row by row and all rows at once, and the arithmetic of a step of each."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import (
    MOST_SUMS,
    Spot,
    Stage,
    Sum,
    Trace,
    largest,
    numbered,
    shown,
    term,
    unit_spot,
)
from nnstudio.engine.families.prototypes.base import ROW, WINNER, PrototypeLearner
from nnstudio.engine.families.prototypes.winners import two_nearest
from nnstudio.engine.families.som.rule import (
    FAINT,
    LANES,
    neighbourhoods,
    phased_value,
    train_online,
)
from nnstudio.engine.numerics.kernels import aligned_empty
from nnstudio.engine.training.model import STEP, State
from nnstudio.support.messages import Message

if TYPE_CHECKING:
    from nnstudio.engine.families.som.model import Som

# A batch works out this many neighbourhoods at a time, to bound its memory.
_BLOCK = 256
_MOST_TERMS = 4


def _written(terms: list[str], values: Array) -> str:
    """A long sum keeps its first terms and gathers the rest in square brackets."""
    if len(values) <= _MOST_TERMS:
        return " + ".join(terms)
    return " + ".join([*terms[:2], f"[{shown(values[2:].sum())}]"])


class MapLearner(PrototypeLearner["Som"]):
    curves = ("quantisation", "topographic")

    def __init__(self, model: Som, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        self._bell = np.empty(2 * max(model.grid().across, model.grid().down) + 1)

    def measure(self) -> list[float]:
        return self.model.errors(self.state["W"], self.x, two_nearest(self.state["W"], self.x))

    def _heights(self, winners: Array, radius: float) -> Array:
        """[winner, unit]: h."""
        heights = np.empty((len(winners), self.model.unit_count()))
        neighbourhoods(self.model.shape(), winners, radius, self._bell, heights)
        heights[heights < FAINT] = 0
        return heights

    def _neighbourhood_stage(self, centre: int, units: list[int], step: int) -> Stage:
        radii = self.model.radii(self.data)
        radius = phased_value(radii, step)
        heights, is_bell = self._heights(np.array([centre]), radius)[0], radius and not self.model.shape()[3]
        sums = []
        for unit in units:
            gap = shown(float(self.model.grid().distances(centre, unit)))
            working = (
                f"exp(−{gap}² / (2 × {shown(radius)}²))" if is_bell else f"hardlim({shown(radius)} − {gap})"
            )
            if not is_bell and shown(radius) == gap:
                working = ""  # Too close to call from the figures shown.
            sums.append(Sum(numbered("h", unit), working, heights[unit], at=(unit_spot("W", unit),)))
        return Stage(
            Message("Neighbourhood"),
            "h = exp(−d² / 2σ²)" if is_bell else "h = hardlim(σ − d)",
            tuple(sums),
            Message(
                "d is the distance on the map from unit {unit}. The radius σ is {radius} ({phase}).",
                unit=centre + 1,
                phase=self.model.phase(self.data, step),
                radius=shown(radius),
            ),
            gloss="" if is_bell else Message("h = 1 where d ≤ σ, and otherwise 0"),
        )


class OnlineLearner(MapLearner):
    def __init__(self, model: Som, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        self.state["met"] = np.zeros(2)
        lanes = -(-model.unit_count() // LANES) * LANES
        self._planes = aligned_empty((self.x.shape[1], lanes))
        self._scores, self._pulls = aligned_empty((lanes,)), aligned_empty((lanes,))
        self._planes[:] = self._pulls[:] = 0

    def learn(self, steps: int) -> Array:
        model, state, units = self.model, self.state, self.model.unit_count()
        rows = self.blank_rows(steps // len(self.x) + 1)
        self._planes[:, :units] = state["W"].T
        written = train_online(
            self.x,
            self._planes,
            (state["clock"], state["order"], state["chance"], state["turn"], state["met"]),
            (self._scores, self._bell, self._pulls),
            model.shape(),
            model.rates(self.data),
            model.radii(self.data),
            model.order == "random",
            steps,
            rows,
        )
        state["W"][:], state["scores"][:] = self._planes[:, :units].T, self._scores[:units]
        return rows[:written]

    def verify(self, state: State) -> None:
        super().verify(state)
        step, epoch = state["clock"]
        if epoch != step // len(self.x):
            raise ValueError("the clock disagrees with itself")

    def explain(self, before: State) -> Trace:
        step, old, new = int(before["clock"][STEP]), before["W"], self.state["W"]
        x, winner = self.x[self.state["turn"][ROW]], int(self.state["turn"][WINNER])
        scores, rate = self.state["scores"], phased_value(self.model.rates(self.data), step)
        distances = []
        for unit in np.argsort(scores, kind="stable")[:3].tolist():
            squares = (x - old[unit]) ** 2
            order = np.argsort(-squares, kind="stable") if len(x) > _MOST_TERMS else np.arange(len(x))
            terms = [f"({shown(x[i])} − {term(old[unit, i])})²" for i in order[:_MOST_TERMS]]
            distances.append(
                Sum(numbered("D", unit), _written(terms, squares[order]), scores[unit], at=(Spot("W", unit),))
            )
        # The winner, and one unit from each of the two nearest rings around it.
        gaps = self.model.grid().distances(winner, np.arange(len(old)))
        ringed = np.unique(gaps.round(6), return_index=True)[1][:3].tolist()
        updates = []
        for unit in ringed[:2]:
            height = self._pulls[unit] / rate
            for i in largest(x - old[unit], MOST_SUMS // 2):
                address, w = f"W[{unit + 1},{i + 1}]", old[unit, i]
                working = f"{shown(w)} + {shown(rate)} × {shown(height)} × ({shown(x[i])} − {term(w)})"
                updates.append(Sum(address, working, new[unit, i], address))
        return (
            Stage(
                Message("Find the winner"),
                "D = Σ (x − w)²",
                tuple(distances),
                Message("Unit {unit} is nearest to row {row}.", unit=winner + 1, row=self.row_name()),
            ),
            self._neighbourhood_stage(winner, ringed, step),
            Stage(Message("Move the winner and its neighbours"), "w ← w + η h (x − w)", tuple(updates)),
        )


class BatchLearner(MapLearner):
    """A step is an epoch. state["winners"] holds each row's winner under the present weights."""

    def __init__(self, model: Som, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        self.steps_per_epoch = 1
        self.state["winners"] = two_nearest(self.state["W"], self.x)[:, 0].copy()

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"winners": self.model.unit_count()}

    def learn(self, steps: int) -> Array:
        state, w, rows = self.state, self.state["W"], self.blank_rows(steps)
        for row in rows:
            radius = phased_value(self.model.radii(self.data), int(state["clock"][STEP]))
            self._hits = np.bincount(state["winners"], minlength=len(w))
            self._sums = np.column_stack([np.bincount(state["winners"], each, len(w)) for each in self.x.T])
            self._pulled, self._weight = np.zeros_like(w), np.zeros(len(w))
            busy = np.flatnonzero(self._hits)
            for winners in np.split(busy, range(_BLOCK, len(busy), _BLOCK)):
                heights = self._heights(winners, radius)
                self._pulled += heights.T @ self._sums[winners]
                self._weight += self._hits[winners] @ heights
            # A unit that no row reaches stays where it is.
            np.divide(self._pulled, self._weight[:, None], out=w, where=self._weight[:, None] > 0)
            pairs = two_nearest(w, self.x)
            state["winners"][:] = pairs[:, 0]
            state["clock"] += 1
            row[:] = *state["clock"], *self.model.errors(w, self.x, pairs)
        return rows

    def explain(self, before: State) -> Trace:
        step, unit = int(before["clock"][STEP]), int(self._hits.argmax())
        heights = self._heights(np.array([unit]), phased_value(self.model.radii(self.data), step))[0]
        busy = np.flatnonzero(self._hits)
        busy = busy[np.argsort(self.model.grid().distances(unit, busy), kind="stable")]
        near = busy[:_MOST_TERMS].tolist()

        def weighted(values: Array) -> str:
            return _written(
                [f"{shown(heights[k])} × {term(values[k])}" for k in near], (heights * values)[busy]
            )

        sums = [Sum("Σ h n", weighted(self._hits), self._weight[unit])]
        for i in largest(self.state["W"][unit] - before["W"][unit], MOST_SUMS // 2):
            address = f"W[{unit + 1},{i + 1}]"
            working = f"({weighted(self._sums[:, i])}) / {shown(self._weight[unit])}"
            sums.append(Sum(address, working, self.state["W"][unit, i], address))
        return (
            Stage(
                Message("Find every row's winner"),
                Message("n counts the rows that a unit wins, and S is their sum"),
                tuple(Sum(numbered("n", k), "", float(self._hits[k]), at=(unit_spot("W", k),)) for k in near),
                Message("Unit {unit} wins the most rows.", unit=unit + 1),
            ),
            self._neighbourhood_stage(unit, near, step),
            Stage(Message("Move each unit to a weighted mean"), "w = Σ h S / Σ h n", tuple(sums)),
        )
