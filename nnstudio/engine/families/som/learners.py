"""The two ways to train a map, row by row and all rows at once, and the arithmetic of a step of each."""

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import (
    MAX_SUMS,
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
from nnstudio.engine.families.prototypes.base import PrototypeLearner
from nnstudio.engine.families.prototypes.rules.position import ROW, WINNER, Position
from nnstudio.engine.families.prototypes.rules.winners import nearest_units, two_nearest
from nnstudio.engine.families.som.rule import (
    Work,
    batch_step,
    errors,
    neighbourhoods,
    phased_value,
    train_online,
)
from nnstudio.engine.families.som.settings import SomSettings
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.training.model import STEP, State
from nnstudio.support.messages import Message

_MAX_TERMS = 4


def _sum_text(terms: list[str], values: Array) -> str:
    """A long sum keeps its first terms and gathers the rest in square brackets."""
    if len(values) <= _MAX_TERMS:
        return " + ".join(terms)
    return " + ".join([*terms[:2], f"[{shown(values[2:].sum())}]"])


class MapLearner(PrototypeLearner[SomSettings]):
    curves = ("quantisation", "topographic")

    def measure(self) -> list[float]:
        W = self.state["W"]
        return errors(W, self.x, self.model.grid().positions, two_nearest(W, self.x))

    def _neighbourhood_stage(self, centre: int, units: list[int], h: Array, step: int) -> Stage:
        rule = self.model.rule(self.data)
        radius = phased_value(rule.sigma, step)
        is_gaussian = radius and not rule.bubble
        sums = []
        for unit in units:
            gap = shown(float(self.model.grid().distances(centre, unit)))
            if is_gaussian:
                working = f"exp(−{gap}² / (2 × {shown(radius)}²))"
            else:
                # Equal figures are too close to call.
                working = f"hardlim({shown(radius)} − {gap})" if shown(radius) != gap else ""
            sums.append(Sum(numbered("h", unit), working, h[unit], at=(unit_spot("W", unit),)))
        return Stage(
            Message("Neighbourhood"),
            "h = exp(−d² / 2σ²)" if is_gaussian else "h = hardlim(σ − d)",
            tuple(sums),
            Message(
                "d is the distance on the map from unit {unit}. The radius σ is {radius} ({phase}).",
                unit=centre + 1,
                phase=self.model.phase(self.data, step),
                radius=shown(radius),
            ),
            gloss="" if is_gaussian else Message("h = 1 where d ≤ σ, and otherwise 0"),
        )


class OnlineLearner(MapLearner):
    def __init__(self, model: SomSettings, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        self.state["met"] = np.zeros(2)
        self._h = np.zeros(model.unit_count())

    def train(self, at: Position, steps: int, history: Array) -> int:
        work = Work(self.state["scores"], self._h, self.state["met"])
        return train_online(self.state["W"], self.x, self.model.rule(self.data), work, at, steps, history)

    def verify(self, state: State) -> None:
        super().verify(state)
        step, epoch = state["clock"]
        if epoch != step // len(self.x):
            raise ValueError("the clock disagrees with itself")

    def explain(self, before: State) -> Trace:
        step, old, new = int(before["clock"][STEP]), before["W"], self.state["W"]
        x, winner = self.x[self.state["turn"][ROW]], int(self.state["turn"][WINNER])
        scores, rate = self.state["scores"], phased_value(self.model.rule(self.data).eta, step)
        distances = []
        for unit in np.argsort(scores, kind="stable")[:3].tolist():
            squares = (x - old[unit]) ** 2
            order = np.argsort(-squares, kind="stable") if len(x) > _MAX_TERMS else np.arange(len(x))
            terms = [f"({shown(x[i])} − {term(old[unit, i])})²" for i in order[:_MAX_TERMS]]
            working = _sum_text(terms, squares[order])
            distances.append(Sum(numbered("D", unit), working, scores[unit], at=(Spot("W", unit),)))
        # The winner, and one unit from each of the two nearest rings around it.
        gaps = self.model.grid().distances(winner, np.arange(len(old)))
        ringed = np.unique(gaps.round(6), return_index=True)[1][:3].tolist()
        updates = []
        for unit in ringed[:2]:
            for i in largest(x - old[unit], MAX_SUMS // 2):
                name, w = address("W", unit, i), old[unit, i]
                working = f"{shown(w)} + {shown(rate)} × {shown(self._h[unit])} × ({shown(x[i])} − {term(w)})"
                updates.append(Sum(name, working, new[unit, i], name))
        return (
            Stage(
                Message("Find the winner"),
                "D = Σ (x − w)²",
                tuple(distances),
                Message("Unit {unit} is nearest to row {row}.", unit=winner + 1, row=self.row_name()),
            ),
            self._neighbourhood_stage(winner, ringed, self._h, step),
            Stage(Message("Move the winner and its neighbours"), "w ← w + η h (x − w)", tuple(updates)),
        )


class BatchLearner(MapLearner):
    """A step is an epoch. state["winners"] holds each row's winner under the present weights."""

    def __init__(self, model: SomSettings, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        self.steps_per_epoch = 1
        self.state["winners"] = nearest_units(self.state["W"], self.x)

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"winners": self.model.unit_count()}

    def train(self, at: Position, steps: int, history: Array) -> int:
        W, winners, rule = self.state["W"], self.state["winners"], self.model.rule(self.data)
        for record in history[:steps]:
            self._n, self._S, self._sum_hn = batch_step(W, self.x, winners, rule, int(at.clock[STEP]))
            pairs = two_nearest(W, self.x)
            winners[:] = pairs[:, 0]
            at.clock[:] += 1
            record[:] = *at.clock, *errors(W, self.x, rule.r, pairs)
        return steps

    def explain(self, before: State) -> Trace:
        step, unit, live = int(before["clock"][STEP]), int(self._n.argmax()), np.flatnonzero(self._n)
        (h,) = neighbourhoods(self.model.rule(self.data), np.array([unit]), step)
        live = live[np.argsort(self.model.grid().distances(unit, live), kind="stable")]
        near = live[:_MAX_TERMS].tolist()

        def weighted(values: Array) -> str:
            return _sum_text([f"{shown(h[k])} × {term(values[k])}" for k in near], (h * values)[live])

        sums = [Sum("Σ h n", weighted(self._n), self._sum_hn[unit])]
        for i in largest(self.state["W"][unit] - before["W"][unit], MAX_SUMS // 2):
            name = address("W", unit, i)
            working = f"({weighted(self._S[:, i])}) / {shown(self._sum_hn[unit])}"
            sums.append(Sum(name, working, self.state["W"][unit, i], name))
        return (
            Stage(
                Message("Find every row's winner"),
                Message("n counts the rows that a unit wins, and S is their sum"),
                tuple(Sum(numbered("n", k), "", float(self._n[k]), at=(unit_spot("W", k),)) for k in near),
                Message("Unit {unit} wins the most rows.", unit=unit + 1),
            ),
            self._neighbourhood_stage(unit, near, h, step),
            Stage(Message("Move each unit to a weighted mean"), "w = Σ h S / Σ h n", tuple(sums)),
        )
