"""Questions put to the final network: which inputs it leans on, and how its prediction follows each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, cast

import numpy as np

from nnstudio.analysis.intervals.calibration import USUAL_LEVEL, Calibration
from nnstudio.analysis.network import Trained
from nnstudio.data.likeness import sampled
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.table import Array
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.model import Weights
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Problem, Text, listed

# Rows predicted in all while shuffling, as far as the least sample allows.
_MAX_PREDICTIONS = 200_000
# And fewer with many weights, as a committee has: the two multiplied.
_MAX_WORK = 1e10
_MIN_ROWS, _MAX_ROWS, _MAX_SHUFFLES = 100, 2000, 10
_CURVE_POINTS, _MAX_CURVES = 60, 10

# Is told the share of the work that is done, and may raise an exception to end it.
Progress = Callable[[float], None]


def unwatched(share: float) -> None:
    """The Progress of work that nobody follows."""


@dataclass(frozen=True)
class Input:
    """One column at one delay. Its value is a number, or a place among its labels.

    A driver's fading averages go with it, as if it had long stayed at that value.
    """

    name: str
    units: slice
    labels: tuple[str, ...]
    low: float
    high: float
    # The median, or the most frequent label.
    usual: float
    is_date: bool = False

    def coded(self, values: Array) -> Array:
        if self.labels:
            return np.asarray(values[:, None] == np.arange(len(self.labels)))
        return values[:, None].repeat(self.units.stop - self.units.start, axis=1)

    def across_range(self, shares: Array) -> Array:
        """The values that lie these shares of the way through its range, or through its labels."""
        return (
            np.floor(shares * len(self.labels)) if self.labels else self.low + shares * (self.high - self.low)
        )


class Sensitivity:
    def __init__(self, network: Trained) -> None:
        if not isinstance(network.model, Supervised):
            raise Problem("This network has no target, so there is no prediction to explain.")
        self._model, self._weights, self.data = network.model, network.weights, network.data
        self.network = network
        # A network with a state has no prediction for one row by itself.
        self.has_curves = not self._model.remembers
        self.is_unseen = len(self.data.split.test) > 0
        # A committee fits its own rows so closely that shuffling even a useless input would do harm there.
        self.folds = [] if self.is_unseen else self._model.fold_weights(cast(Any, network.snapshot))

    @cached_property
    def inputs(self) -> tuple[Input, ...]:
        coding, found, start = self.data.inputs, [], 0
        raw = raw_matrix(coding.variables, self.data.table, sampled(self.data.split.train, _MAX_ROWS))
        names = coding.line.tap_names([each.name for each in coding.variables])
        for name, variable in zip(names, coding.variables * len(coding.line.delays), strict=True):
            units = slice(start, start + variable.width)
            if variable.labels:
                values = 0, len(variable.labels) - 1, raw[:, units].sum(axis=0).argmax()
            elif variable.memory_start is not None:
                # A day's heaviest rain never goes on for a year, so the slowest average sets the range.
                values = coding.low[units].max(), coding.high[units].min(), np.mean(raw[:, units.stop - 1])
            else:
                values = coding.low[start], coding.high[start], np.median(raw[:, start])
            low, high, usual = map(float, values)
            is_date = self.data.table.column(variable.name).kind == "date"
            found.append(Input(name, units, variable.labels, low, high, usual, is_date))
            start = units.stop
        return tuple(found)

    @property
    def usual(self) -> Array:
        return np.array([each.usual for each in self.inputs])

    @property
    def budget(self) -> int:
        """How many rows may be predicted to answer one question."""
        size = sum(each.size for each in self._weights.values())
        return int(min(_MAX_PREDICTIONS, _MAX_WORK // max(size, 1)))

    def training_sample(self, passes: int, most: int = _MAX_ROWS) -> Array:
        """The unscaled inputs of as many training rows as can be predicted that many times."""
        count = int(np.clip(self.budget // passes, _MIN_ROWS, most))
        return self.data.raw_inputs(sampled(self.data.split.train, count)).astype(float)

    def check_has_rows(self) -> None:
        if not self.network.predictions:
            raise Problem("This method needs rows of data. Import the network again, with a table.")

    def check_rows_stand_alone(self) -> None:
        self.check_has_rows()
        if not self.has_curves:
            raise Problem("A network with a state has no prediction for one row by itself. Use shuffling.")

    @property
    def importance(self) -> Array:
        """For each input, how much the RMSE or the share of wrong rows rises when it is shuffled."""
        return np.asarray(self._rises[0])

    @property
    def importance_by_target(self) -> Array:
        """[targets, inputs]. Classes are one target."""
        return self._rises[1:]

    @property
    def about_shuffling(self) -> Message:
        return (
            Message("Permutation importance: the harm done by shuffling each input, on test rows.")
            if self.is_unseen
            else Message(
                "Permutation importance: the harm done by shuffling each input, for members that did not "
                "learn from the row."
            )
            if self.folds
            else Message(
                "Permutation importance: the harm done by shuffling each input, on rows that the final "
                "network learned from. It shows what the network uses, which may not hold for new data."
            )
        )

    @cached_property
    def _rises(self) -> Array:
        """[1 + targets, inputs]: over all the targets, and then for each."""
        data, count = self.data, len(self.inputs)
        assert data.targets
        rows = data.split.test if self.is_unseen else data.split.train
        if self.folds:
            rows = np.sort(np.concatenate([own for own, _ in self.folds]))
        budget = self.budget
        most = int(np.clip(budget // (3 * count), _MIN_ROWS, _MAX_ROWS))
        if self._model.remembers:
            rows = rows[:most]
            read, starts = data.timeline.leading_to(
                rows, np.isin(range(data.table.rows), data.predictable_rows)
            )
            # The state needs a run-up, but not the whole past.
            first = max(int(np.isin(read, rows).argmax()) - _MAX_ROWS, 0)
            read, starts = read[first:], np.append(True, starts[first + 1 :])
        else:
            read = rows = sampled(rows, most)
            starts = np.ones(len(rows), dtype=bool)
        raw, scored = raw_matrix(data.inputs.variables, data.table, read), np.isin(read, rows)
        t = raw_matrix(data.targets.variables, data.table, read[scored])

        parts = [(np.isin(read, own), weights) for own, weights in self.folds or [(read, self._weights)]]

        def loss(part: Array, weights: Weights) -> Array:
            x, own = data.inputs.scaling.apply(raw[part]), t[part[scored]]
            predictions, kept = self._model.predict_sequence(weights, data, x, starts[part]), scored[part]
            if data.classes:
                winners = predictions.columns[0].values[kept].astype(int)
                return np.array([len(own) - own[np.arange(len(own)), winners].sum()])
            values = data.in_target_units(predictions.values[kept], read[part & scored])
            return np.square(values.reshape(own.shape) - own).sum(axis=0)

        def error() -> Array:
            means = np.sum([loss(part, weights) for part, weights in parts if part.any()], axis=0) / len(t)
            means = np.append(means.mean(), means)
            return np.asarray(means if data.classes else np.sqrt(means))

        shuffles = int(np.clip(budget // (count * len(read)), 1, _MAX_SHUFFLES))
        random, rises = np.random.default_rng(0), np.zeros((1 + len(data.targets.variables), count))
        with computing():
            before = error()
            for place, each in enumerate(self.inputs):
                kept = raw[:, each.units].copy()
                for _ in range(shuffles):
                    raw[:, each.units] = random.permutation(kept)
                    rises[:, place] += (error() - before) / shuffles
                raw[:, each.units] = kept
        return rises

    @property
    def ranking(self) -> list[int]:
        """The places of the inputs, the most important first."""
        return list(map(int, np.argsort(-self.importance, kind="stable")))

    @cached_property
    def calibration(self) -> Calibration | None:
        """For the band around a response. None where the network has no interval at the usual level."""
        try:
            calibration = self.network.calibration
        except Problem:
            return None
        return calibration if calibration.reaches(USUAL_LEVEL) else None

    def _raw(self, values: Array) -> Array:
        return np.hstack([each.coded(values[:, k]) for k, each in enumerate(self.inputs)]).astype(float)

    def outputs(self, values: Array) -> Array:
        """For rows that hold one value for each input."""
        return self.outputs_from(self._raw(values))

    def outputs_from(self, raw: Array) -> Array:
        """For rows that hold one unscaled value for each unit."""
        with np.errstate(all="ignore"):
            return self._model.outputs(self._weights, self.data, self.data.inputs.scaling.apply(raw))

    def answer(self, values: Array) -> Text:
        """What the network says for one value of each input."""
        outputs, names = self.outputs(values[None]), self.data.learned_names
        if not self.data.classes:
            return listed([f"{name} = {value:.5g}" for name, value in zip(names, outputs[0], strict=True)], 4)
        winner = int(self._model.decide(outputs, self.data)[0])
        return f"{names[winner]} ({outputs[0, winner]:.1%})"

    def response(self, place: int, values: Array) -> Plot:
        """The outputs as one input crosses its training range, and the others stay at `values`."""
        varied, names = self.inputs[place], self.data.learned_names
        x = np.linspace(varied.low, varied.high, len(varied.labels) or _CURVE_POINTS)
        rows = np.tile(values, (len(x) + 1, 1))
        rows[:-1, place] = x
        outputs = self.outputs(rows)
        shown = np.arange(len(names))
        if self.data.classes:
            shown = np.argsort(-outputs.max(axis=0), kind="stable")
        series = tuple(
            Series(
                names[k] if len(names) > 1 else "",
                x,
                outputs[:-1, k],
                "points" if varied.labels else "line",
                k,
                labels=varied.labels if k == shown[0] else (),
            )
            for k in sorted(map(int, shown[:_MAX_CURVES]))
        )
        if self.calibration and not varied.labels:
            low, high = self.calibration.bounds(self._raw(rows[:-1]), outputs[:-1], USUAL_LEVEL)
            name = Message("{level:g}% interval", level=100 * USUAL_LEVEL)
            series += tuple(
                Series("" if k else name, np.r_[x, x[::-1]], np.r_[low[:, k], high[::-1, k]], "band", k)
                for k in range(len(series))
            )
        return Plot(
            varied.name,
            Message("probability") if self.data.classes else listed(names, 3),
            series,
            whole_x=bool(varied.labels),
            dates_x=varied.is_date,
            marker=(float(values[place]), float(outputs[-1].max() if self.data.classes else outputs[-1, 0])),
            y_range=(-0.05, 1.05) if self.data.classes else None,
        )
