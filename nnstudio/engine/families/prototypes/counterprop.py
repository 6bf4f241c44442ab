"""Counter-propagation: its settings, and the arithmetic of a step. The rule is in `rules/`."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, largest, shown
from nnstudio.engine.families.prototypes import explain
from nnstudio.engine.families.prototypes.base import PrototypeLearner
from nnstudio.engine.families.prototypes.plane_view import plane_view
from nnstudio.engine.families.prototypes.rules.counterprop import Rule, Work, mean_square_error, train
from nnstudio.engine.families.prototypes.rules.position import Position
from nnstudio.engine.families.prototypes.rules.schedule import value_at
from nnstudio.engine.families.prototypes.rules.winners import packed, strongest_units
from nnstudio.engine.families.prototypes.supervised import SupervisedPrototypes
from nnstudio.engine.families.prototypes.views import RATE, WEIGHT_MAPS, pattern_views
from nnstudio.engine.figures import Diagram, Layer, Links
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.training.model import STEP, Block, Snapshot, State, View, Weights
from nnstudio.engine.views.curves import ERROR
from nnstudio.engine.views.fit import fit_view
from nnstudio.support.messages import N_, Message, Remedy, tr
from nnstudio.support.settings import setting

_MAX_AUTOMATIC_UNITS = 400


class Counterprop(SupervisedPrototypes):
    name = "counterprop"
    title = N_("Counter-propagation")
    about = N_("A competitive layer divides the inputs into regions, and a second learns each one's output.")
    toolbox = ("cpn",)

    keep_length: bool = setting(
        True,
        N_("Keep length"),
        N_(
            "Adds one input, so that a row's size survives being brought to unit length. Off is the "
            "course's plain form, which sees only the row's direction."
        ),
        section="network",
    )
    output_rate: float = setting(
        0.3,
        N_("Output rate"),
        N_("β: the share of the way to the target that the winner's output moves. It decays too."),
        live=True,
        gt=0,
        le=1,
    )

    def usual_units(self, data: Dataset) -> int:
        wanted = max(round(3 * len(data.x) ** 0.5), 2 * len(data.classes))
        return min(wanted, len(data.x), _MAX_AUTOMATIC_UNITS)

    def extra_input(self, data: Dataset) -> Array:
        """The constant, or in the plain form nothing. At twice the longest row, angles follow distances."""
        return np.array([2 * _lengths(data)[1] or 1.0] if self.keep_length else [])

    def presented(self, x: Array, data: Dataset) -> Array:
        return _directions(x, self.extra_input(data))

    def winners_for(self, weights: Weights, x: Array) -> Array:
        return strongest_units(weights["W"], _directions(x, weights["extra"]))

    def places(self, weights: Weights, data: Dataset) -> Array:
        """The plain form knows only directions, so its units are drawn at the rows' mean length."""
        if not self.keep_length:
            return weights["W"] * _lengths(data)[0]
        return weights["W"][:, :-1] * weights["extra"] / np.maximum(weights["W"][:, -1:], 1e-3)

    def initial_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        weights = super().initial_weights(data, rng)
        return _directions(np.where(weights.any(axis=1, keepdims=True), weights, 1.0), np.empty(0))

    def predicts_untrained(self) -> bool:
        return False

    def advice(self, data: Dataset) -> list[Message]:
        notes = super().advice(data)
        if not self.keep_length and data.x.shape[1] == 1:
            notes.append(
                Message(
                    "At unit length a single input keeps only its sign, so the curve has just two steps.",
                    remedy=Remedy(Message("Keep the length"), {"keep_length": True}),
                )
            )
        return notes

    def structure(self) -> dict[str, Any]:
        return {
            "winner": "largest product",
            "presented_rule": "presented = scaled, with extra appended if there is one, at unit length",
            "output_rule": "output = the winner's column of V",
        }

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        kohonen, grossberg = super().blocks(weights, data)
        if not self.keep_length:
            return kohonen, grossberg
        name = tr("extra")
        return (
            replace(kohonen, column_names=(*kohonen.column_names, name)),
            grossberg,
            Block("extra", Message("Extra input"), weights["extra"], (name,), ("",)),
        )

    def learner(self, data: Dataset, rng: np.random.Generator) -> CounterpropLearner:
        return CounterpropLearner(self, data, rng)

    def views(self, data: Dataset) -> tuple[View, ...]:
        patterns = pattern_views(self)
        return (
            *patterns,
            replace(fit_view(data), extra=bool(patterns)),
            View("diagram", Message("Both layers"), _layers),
            WEIGHT_MAPS,
            replace(ERROR, wide=False),
            plane_view(self, data, extra=True),
            replace(RATE, extra=True),
        )


@lru_cache(maxsize=4)
def _lengths(data: Dataset) -> tuple[float, float]:
    """The mean and the greatest length of a training row."""
    lengths = np.linalg.norm(data.x, axis=1)
    return float(lengths.mean()), float(lengths.max())


def _directions(x: Array, extra: Array) -> Array:
    rows = np.hstack([x, np.tile(extra, (len(x), 1))])
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return rows / np.where(lengths > 0, lengths, 1)


def _layers(snapshot: Snapshot[Counterprop]) -> Diagram:
    kohonen, grossberg, *_ = snapshot.model.blocks(snapshot.weights, snapshot.data)
    layers = (
        Layer(len(kohonen.column_names), Message("unit length"), kohonen.column_names),
        Layer(len(kohonen.row_names), Message("Kohonen")),
        Layer(len(grossberg.row_names), Message("Grossberg"), grossberg.row_names),
    )
    return Diagram(layers, (Links("W", 0, 1, kohonen.values), Links("V", 1, 2, grossberg.values)))


class CounterpropLearner(PrototypeLearner[Counterprop]):
    curves = ("error", "rate")

    def __init__(self, model: Counterprop, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        self._t = packed(data.t)
        self.state |= {
            # A unit that never wins still gives the least harmful prediction.
            "V": np.tile(data.t.mean(axis=0)[:, None], (1, model.unit_count())),
            "extra": model.extra_input(data),
            "length": np.ones(1),
        }

    def _rule(self) -> Rule:
        return Rule(alpha=self.rates, beta=self.model.decay_from(self.model.output_rate, self.data))

    def weights(self, state: State) -> Weights:
        return {name: state[name] for name in ("W", "V", "extra")}

    def measure(self) -> list[float]:
        state = self.state
        return [mean_square_error(state["W"], state["V"], self.x, self._t, self.spare), self.rate(state)]

    def train(self, at: Position, steps: int, history: Array) -> int:
        state = self.state
        work = Work(state["scores"], state["length"], self.spare)
        return train(state["W"], state["V"], self.x, self._t, self._rule(), work, at, steps, history)

    def explain(self, before: State) -> Trace:
        state = self.state
        (row, winner), scores, length = state["turn"].tolist(), state["scores"], state["length"][0]
        alpha, beta = (value_at(each, int(before["clock"][STEP])) for each in self._rule())
        competition = explain.largest_stage(
            Message("Competition for {name}", name=self.row_name()),
            explain.product_sums(before["W"], self.x[row], scores, explain.leaders(scores, winner)),
            Message("Unit {unit} wins.", unit=winner + 1),
        )
        moves = tuple(
            replace(each, working=f"({each.working}) / {shown(length)}" if length else "")
            for each in explain.move_sums(before["W"], state["W"], winner, self.x[row], alpha)
        )
        old, new, t = before["V"][:, winner], state["V"][:, winner], self._t[row]
        outputs = tuple(
            Sum(address("V", k, winner), explain.move(old[k], beta, t[k]), new[k], address("V", k, winner))
            for k in largest(new - old)
        )
        return (
            competition,
            Stage(Message("Kohonen layer"), "w ← (w + α (x − w)) / |w + α (x − w)|", moves),
            Stage(Message("Grossberg layer"), "v ← v + β (t − v)", outputs),
        )
