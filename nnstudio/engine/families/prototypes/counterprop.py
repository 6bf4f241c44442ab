"""Forward-only counter-propagation (Hecht-Nielsen, 1987): a table of answers that arranges itself.

    Kohonen layer     x and w have unit length; the largest w·x wins; w ← w + α (x − w), then rescaled
    Grossberg layer   the output is the winner's v, which learns by v ← v + β (t − v)

Unit length would make (1, 2) and (2, 4) the same input. So a constant is first added to every row as one more
component: the longer the row, the smaller that component ends up.

A step presents one row. W is [units, inputs + 1], or [units, inputs] in the plain form.
V is [outputs, units].
"""

from __future__ import annotations

import math
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, largest, shown
from nnstudio.engine.families.prototypes import explain as working
from nnstudio.engine.families.prototypes.base import ROW, WINNER, PrototypeLearner
from nnstudio.engine.families.prototypes.plane_view import plane_view
from nnstudio.engine.families.prototypes.schedule import Schedule, next_row, value_at
from nnstudio.engine.families.prototypes.taught import Taught
from nnstudio.engine.families.prototypes.views import RATE, WEIGHT_MAPS, pattern_views
from nnstudio.engine.families.prototypes.winners import (
    move_toward,
    packed,
    product,
    strongest_unit,
    winners_of,
)
from nnstudio.engine.figures import Diagram, Layer, Links
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.training.model import EPOCH, STEP, Block, Snapshot, State, View, Weights
from nnstudio.engine.views.curves import ERROR
from nnstudio.engine.views.fit import fit_view
from nnstudio.support.messages import N_, Message, Remedy, tr
from nnstudio.support.settings import setting

_MOST_AUTOMATIC_UNITS = 400


class Counterprop(Taught):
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
        return min(
            max(round(3 * len(data.x) ** 0.5), 2 * len(data.classes)), len(data.x), _MOST_AUTOMATIC_UNITS
        )

    def extra_input(self, data: Dataset) -> Array:
        """The constant, or in the plain form nothing. At twice the longest row, angles follow distances."""
        return np.array([2 * _lengths(data)[1] or 1.0] if self.keep_length else [])

    def presented(self, x: Array, data: Dataset) -> Array:
        return _directions(x, self.extra_input(data))

    def winners_for(self, weights: Weights, x: Array) -> Array:
        return winners_of(weights["W"], _directions(x, weights["extra"]), by_product=True)

    def places(self, weights: Weights, data: Dataset) -> Array:
        """The plain form knows only directions, so its units are drawn at the rows' mean length."""
        if not self.keep_length:
            return weights["W"] * _lengths(data)[0]
        return weights["W"][:, :-1] * weights["extra"] / np.maximum(weights["W"][:, -1:], 1e-3)

    def first_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        weights = super().first_weights(data, rng)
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

    def learner(self, data: Dataset, rng: np.random.Generator) -> Counterpropagation:
        return Counterpropagation(self, data, rng)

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


@kernel
def _mean_square_error(layers: tuple, x: Array, t: Array, spare: Array) -> float:
    kohonen, grossberg = layers
    total = 0.0
    for row in range(len(x)):
        winner = strongest_unit(kohonen, x[row], spare)
        for k in range(t.shape[1]):
            total += (t[row, k] - grossberg[k, winner]) ** 2
    return total / t.size


@kernel
def _propagate(x: Array, t: Array, rule: tuple, state: tuple, spare: Array, steps: int, rows: Array) -> int:
    """Returns how many epochs ended."""
    alphas, betas, shuffled = rule
    clock, kohonen, grossberg, order, chance, turn, scores, length = state
    epochs = 0
    for _ in range(steps):
        row = turn[ROW] = next_row(clock[STEP], order, chance, shuffled)
        winner = turn[WINNER] = strongest_unit(kohonen, x[row], scores)
        w = kohonen[winner]
        move_toward(w, x[row], value_at(alphas, clock[STEP]))
        length[0] = math.sqrt(product(w, w))
        if length[0] == 0:
            # Halfway to its own opposite, a unit has no direction left but the input's.
            move_toward(w, x[row], 1.0)
        else:
            for i in range(len(w)):
                w[i] /= length[0]
        beta = value_at(betas, clock[STEP])
        for k in range(t.shape[1]):
            grossberg[k, winner] += beta * (t[row, k] - grossberg[k, winner])
        clock[STEP] += 1
        if clock[STEP] % len(x) == 0:
            clock[EPOCH] += 1
            rows[epochs, 0], rows[epochs, 1] = clock[STEP], clock[EPOCH]
            rows[epochs, 2] = _mean_square_error((kohonen, grossberg), x, t, spare)
            rows[epochs, 3] = value_at(alphas, clock[STEP])
            epochs += 1
    return epochs


class Counterpropagation(PrototypeLearner[Counterprop]):
    curves = ("error", "rate")

    def __init__(self, model: Counterprop, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        self._t, self._spare = packed(data.t), np.empty(model.unit_count())
        self.state |= {
            # A unit that never wins still gives the least harmful answer.
            "V": np.tile(data.t.mean(axis=0)[:, None], (1, model.unit_count())),
            "extra": model.extra_input(data),
            "length": np.ones(1),
        }

    def _schedules(self) -> tuple[Schedule, Schedule]:
        beta = self.model.output_rate
        curve, _, _, steps = alphas = self.model.rate_schedule(self.data)
        return alphas, (curve, beta, beta * self.model.final_share, steps)

    def weights(self, state: State) -> Weights:
        return {name: state[name] for name in ("W", "V", "extra")}

    def measure(self) -> list[float]:
        error = _mean_square_error((self.state["W"], self.state["V"]), self.x, self._t, self._spare)
        return [error, value_at(self._schedules()[0], int(self.state["clock"][STEP]))]

    def learn(self, steps: int) -> Array:
        rows, rule = (
            self.blank_rows(steps // len(self.x) + 1),
            (*self._schedules(), self.model.order == "random"),
        )
        names = ("clock", "W", "V", "order", "chance", "turn", "scores", "length")
        state = tuple(self.state[name] for name in names)
        return rows[: _propagate(self.x, self._t, rule, state, self._spare, steps, rows)]

    def explain(self, before: State) -> Trace:
        state = self.state
        (row, winner), scores, length = state["turn"].tolist(), state["scores"], state["length"][0]
        alpha, beta = (value_at(each, int(before["clock"][STEP])) for each in self._schedules())
        competition = working.largest_stage(
            Message("Competition for {name}", name=self.row_name()),
            working.product_sums(before["W"], self.x[row], scores, working.leaders(scores, winner)),
            Message("Unit {unit} wins.", unit=winner + 1),
        )
        moves = tuple(
            replace(each, working=f"({each.working}) / {shown(length)}" if length else "")
            for each in working.move_sums(before["W"][winner], state["W"][winner], self.x[row], alpha, winner)
        )
        old, new, t = before["V"][:, winner], state["V"][:, winner], self._t[row]
        answers = tuple(
            Sum(address("V", k, winner), working.move(old[k], beta, t[k]), new[k], address("V", k, winner))
            for k in largest(new - old)
        )
        return (
            competition,
            Stage(Message("Kohonen layer"), "w ← (w + α (x − w)) / |w + α (x − w)|", moves),
            Stage(Message("Grossberg layer"), "v ← v + β (t − v)", answers),
        )
