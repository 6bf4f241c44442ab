"""The steps of the two ways to design a radial basis network. Their algebra is in `exact` and `growth`."""

from typing import NamedTuple

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import MAX_SUMS, Stage, Sum, Trace, shown, term
from nnstudio.engine.families.radial import explain as arithmetic
from nnstudio.engine.families.radial import units
from nnstudio.engine.families.radial.base import Radial, SpreadLearner
from nnstudio.engine.families.radial.exact import interpolate
from nnstudio.engine.families.radial.growth import Fold, Growth
from nnstudio.engine.numerics.layout import address
from nnstudio.engine.training.inner_folds import groups_of, inner_folds, is_exercise, is_grouped
from nnstudio.engine.training.model import State, Weights
from nnstudio.support.messages import Message, tr
from nnstudio.support.settings import Auto

_MAX_ACTIVATIONS = 8_000_000
_MAX_CANDIDATES = 2000
# A spread is tried by growing a whole network in one step, so a large table lends it only some rows.
_TRIAL_ROWS, _TRIAL_CANDIDATES = 1500, 600
# Up to this many rows, leave-one-out flatters a grown network. Few rows get more folds, to spare fewer.
_MAX_ROWS_FOR_FOLDS, _FOLDS, _FEW_ROWS, _MORE_FOLDS = 300, 5, 60, 10
# Shares of the target's variance: an error that is mere rounding, and one that counts as passing through.
_ROUNDING, _THROUGH = 1e-20, 1e-8
_ENDINGS = (None, "goal", "units", "stalled", "size")


def candidate_limit(rows: int) -> int:
    return min(_MAX_CANDIDATES, _MAX_ACTIVATIONS // rows)


class LinearLearner(SpreadLearner[Radial]):
    """Has room for `max_units` units, of which state["units"] are in use. state["rows"] are their centres."""

    def __init__(self, model: Radial, data: Dataset, max_units: int) -> None:
        super().__init__(model, data)
        self.max_units = max_units
        self.variance = float(data.t.var(axis=0).mean())
        self.state |= {
            "units": np.zeros(1, dtype=np.int64),
            "rows": np.zeros(max_units, dtype=np.int64),
            "W": np.zeros((data.t.shape[1], max_units)),
            "b": data.t.mean(axis=0),
        }

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"units": self.max_units + 1, "rows": len(self.data.x)}

    def weights(self, state: State) -> Weights:
        count = state["units"][0]
        centres = self.data.x[state["rows"][:count]]
        return {"centres": centres, "spread": state["spread"], "W": state["W"][:, :count], "b": state["b"]}

    def set_network(self, rows: Array, weights: Array, bias: Array) -> None:
        state, count = self.state, len(rows)
        state["rows"][:], state["W"][:] = 0, 0
        state["units"][0], state["rows"][:count], state["W"][:, :count] = count, rows, weights
        state["b"][:] = bias


class ExactLearner(LinearLearner):
    # Passing through noisy rows that nearly coincide takes units too narrow to predict anything.
    miss_penalty = 4

    def __init__(self, model: Radial, data: Dataset) -> None:
        self._rows, self._group = units.distinct(data.x)
        super().__init__(model, data, len(self._rows))
        self._means = np.zeros((self.max_units, data.t.shape[1]))
        np.add.at(self._means, self._group, data.t)
        self._means /= np.bincount(self._group)[:, None]
        self.state["inexact"] = np.zeros(1, dtype=np.int64)

    def candidate_spreads(self, near: float, far: float) -> Array:
        return np.geomspace(near / 2, 4 * far, 16)

    def try_spread(self) -> bool:
        centres, t, group = self.data.x[self._rows], self.data.t, self._group
        a = units.activations(units.squared_distances(centres, centres), self.spread)
        fit = interpolate(a, self._means, groups_of(self.data)[self._rows])
        self.set_network(self._rows, fit.weights, fit.bias)
        y = a @ fit.weights.T + fit.bias
        self.state["errors"][:] = [
            ((t - each[group]) ** 2).mean() for each in (y, self._means - fit.left_out)
        ]
        inexact = ((y - self._means) ** 2).mean() > _THROUGH * self.variance > 0
        self.state["inexact"][0] = inexact
        return not inexact

    def explain(self, before: State) -> Trace:
        weights = self.weights(self.state)
        row = int(self._rows[self.max_units // 2])
        places = [(0, unit) for unit in range(min(self.max_units, arithmetic.UNITS_SHOWN))]
        sums = tuple(Sum(address("W", *at), "", weights["W"][at], address("W", *at)) for at in places)
        gloss = Message("{count} {count:equation|equations}, one for each row", count=self.max_units)
        left_out = Message("The mean of (t − y)², had each row and its unit been left out in turn")
        return (
            *self.spread_stages(),
            Stage(Message("Solve for the weights"), "Σ W a + b = t,  Σ W = 0", sums, gloss=gloss),
            *arithmetic.linear_stages(weights, self.data, row),
            arithmetic.left_out_stage(left_out, self.state["errors"][1], self.data.t.size),
        )


class _Grown(NamedTuple):
    """A growth, with the spread and the training rows that were its candidates."""

    spread: float
    is_trial: bool
    candidates: Array
    growth: Growth


class GrowingLearner(LinearLearner):
    """Adds a unit a step. With no goal it grows past the best network, and a last step goes back to it.

    state["growth"] holds the training and cross-validation error of each of the state["grown"] sizes so far.
    """

    def __init__(self, model: Radial, data: Dataset, goal: float | Auto, max_units: int) -> None:
        self._distinct = units.distinct(data.x)[0]
        super().__init__(model, data, min(max_units, len(self._distinct), candidate_limit(len(data.x))))
        self._limit = max_units
        self._prunes = goal == "auto" and not is_exercise(data)
        self._goal = max(0 if goal == "auto" else goal, _ROUNDING * self.variance)
        self._grown: _Grown | None = None
        self.state |= {
            "growth": np.zeros((self.max_units + 1, 2)),
            "grown": np.zeros(1, dtype=np.int64),
            "ending": np.zeros(1, dtype=np.int64),
        }

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"grown": self.max_units + 2, "ending": len(_ENDINGS)}

    def ending(self) -> str | None:
        return _ENDINGS[self.state["ending"][0]]

    def candidate_spreads(self, near: float, far: float) -> Array:
        return np.geomspace(max(near / 1.5, far / 40), 3 * far, 10)

    def _growing(self, *, is_trial: bool) -> _Grown:
        """It follows from the data and the spread alone, so it is kept beside the state and not in it."""
        if self._grown is None or (self._grown.spread, self._grown.is_trial) != (self.spread, is_trial):
            x, t = self.data.x, self.data.t
            rows = units.some_of(len(x), _TRIAL_ROWS if is_trial else len(x))
            among = rows[units.distinct(x[rows])[0]]
            among = among[
                units.some_of(len(among), _TRIAL_CANDIDATES if is_trial else candidate_limit(len(x)))
            ]
            p = units.activations(units.squared_distances(x[among], x[rows]), self.spread)
            own = np.searchsorted(rows, among)
            folds = [Fold(p, t[rows], self.max_units, held, own) for held in self._held_out(rows)]
            self._grown = _Grown(self.spread, is_trial, among, Growth(p, t[rows], self.max_units, folds))
        return self._grown

    def _held_out(self, rows: Array) -> list[Array]:
        """For each fold, which of these rows it leaves out. There are none where leave-one-out will do."""
        is_large = len(self.data.x) > _MAX_ROWS_FOR_FOLDS
        if not self._prunes or (is_large and not is_grouped(self.data)):
            return []
        count = _MORE_FOLDS if len(rows) <= _FEW_ROWS else _FOLDS
        folds = [held[rows] for held in inner_folds(self.data, count, np.random.default_rng(0))]
        return [held for held in folds if 0 < held.sum() < len(rows)][: 1 if is_large else count]

    def _show(self, grown: _Grown, count: int) -> None:
        self.set_network(grown.candidates[grown.growth.chosen(count)], *grown.growth.solution(count))
        self.state["errors"][:] = grown.growth.errors[count]

    def _best_count(self, growth: Growth, count: int) -> int:
        return min(range(min(count, 1), count + 1), key=lambda each: growth.errors[each][1])

    def _reason_to_stop(self, growth: Growth, count: int) -> str | None:
        if growth.errors[count][0] <= self._goal:
            # A unit for every row passes through any noise, which is no reason to keep them all.
            return "size" if self._prunes and self._best_count(growth, count) < count else "goal"
        if self._prunes:
            best = self._best_count(growth, count)
            if count - best >= 8 + best // 4:
                return "size"
        if count >= self._limit:
            return "units"
        return None if growth.reach(count + 1) else "stalled"

    def try_spread(self) -> bool:
        grown, count = self._growing(is_trial=True), 0
        while not (reason := self._reason_to_stop(grown.growth, count)):
            count += 1
        self._show(grown, self._best_count(grown.growth, count))
        return self._prunes or reason == "goal"

    def build(self) -> None:
        grown, state = self._growing(is_trial=False), self.state
        growth, count = grown.growth, self.built
        # A saved run may have grown further than this machine's rounding allows.
        count = count if growth.reach(count) else len(growth.scores)
        had_stopped = self._reason_to_stop(growth, count)
        count += not had_stopped
        reason = self._reason_to_stop(growth, count)
        state["grown"][0], state["growth"][: count + 1] = count + 1, growth.errors[: count + 1]
        if reason and reason != "goal" and self._prunes and (best := self._best_count(growth, count)) < count:
            count, reason = (best, "size") if had_stopped else (count, None)
        self._show(grown, count)
        state["ending"][0] = _ENDINGS.index(reason)

    def explain(self, before: State) -> Trace:
        state, weights = self.state, self.weights(self.state)
        count = len(weights["centres"])
        row = int(state["rows"][count - 1]) if count else 0
        if count == self.built > 0:
            stages = self._adding_stages(count, weights)
        else:
            title = Message("Grow a trial network") if self.built <= 0 else Message("Keep the best network")
            rule = Message("Of all the sizes grown, this one best predicts rows left out.")
            sums = Sum(tr("units"), "", count), Sum("MSE", "", state["errors"][1])
            stages = (Stage(title, rule, sums, after=True),)
        return *self.spread_stages(), *stages, *arithmetic.linear_stages(weights, self.data, row)

    def _adding_stages(self, count: int, weights: Weights) -> Trace:
        grown = self._growing(is_trial=False)
        scores, errors = grown.growth.scores[count - 1], grown.growth.errors
        labels = [arithmetic.row_label(self.data, grown.candidates[score.candidate]) for score in scores]
        gains = []
        for label, score in zip(labels, scores, strict=True):
            top = arithmetic.gathered([f"{term(each)}²" for each in score.overlap[:2]], score.overlap**2)
            top = f"({top})" if len(score.overlap) > 1 else top
            gains.append(Sum(tr("row {row}", row=label), f"{top} / {shown(score.size)}", score.gain))
        best, fitted = scores[0], []
        for k in range(min(len(weights["W"]), MAX_SUMS)):
            name, quotient = address("W", k, count - 1), f"{term(best.overlap[k])} / {shown(best.size)}"
            fitted.append(Sum(name, quotient, weights["W"][k, count - 1], name))
        change = f"{shown(errors[count - 1][0])} − {shown(best.gain)} / {self.data.t.size}"
        return (
            Stage(
                Message("Find the best centre"),
                "G = (q·e)² / (q·q)",
                tuple(gains),
                Message("Row {row} lowers it most, and becomes unit {unit}.", row=labels[0], unit=count),
                gloss=Message("A unit would lower Σe² by G, where q is the part of its output that is new."),
            ),
            Stage(
                Message("Fit the weights again"),
                "W = (q·e) / (q·q)",
                (*fitted, Sum("MSE", change, errors[count][0])),
                gloss=Message("That is the new weight. Least squares adjusts the others."),
            ),
        )
