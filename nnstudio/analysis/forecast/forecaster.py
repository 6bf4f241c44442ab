"""The steps past the end of a series: the network's own predictions fed back, with the times continued."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from numbers import Integral, Real
from typing import Any

import numpy as np

from nnstudio.analysis.forecast.band import BackTest
from nnstudio.analysis.network import Trained
from nnstudio.analysis.series.averaging import averaged
from nnstudio.analysis.series.choices import USUAL_HORIZON
from nnstudio.analysis.series.paths import paths
from nnstudio.data.series.clocks import clock_columns, continued
from nnstudio.data.series.ordering import reordered
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.lags import is_uneven_series, use_the_past
from nnstudio.engine.training.forecast_settings import MAX_STEPS
from nnstudio.support.messages import Message, Problem, Remedy, SettingProblem, listed

USUAL_LEVEL = 0.8
# The rows that a network with a state reads before it forecasts.
_MEMORY = 2000


@dataclass(frozen=True, eq=False, repr=False)
class Forecast:
    """`values`, `low` and `high` have a row for each step, and a column for each of several targets.

    `low` and `high` are NaN where there is no band. `trials` counts each step's back-tested forecasts.
    """

    values: Array
    low: Array
    high: Array
    level: float | None
    trials: Array
    table: Table
    notes: tuple[Message, ...]
    # The times of the known rows and then of the steps; and the targets of the known rows.
    clocks: tuple[Column, ...]
    history: tuple[Column, ...]

    @property
    def times(self) -> list[str]:
        """Each step's time as the table writes it, or its number where the table has no times."""
        columns = self.table.columns[: max(len(self.clocks), 1)]
        return ["-".join(each.text(row) for each in columns) for row in range(self.table.rows)]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.values, dtype=dtype)

    def __len__(self) -> int:
        return len(self.values)

    def __repr__(self) -> str:
        predictions = self.table.columns[max(len(self.clocks), 1) :]
        columns = [
            ["", *self.times],
            *([each.name, *map("{:.6g}".format, each.values)] for each in predictions),
        ]
        widths = [max(map(len, cells)) for cells in columns]
        lines = ["  ".join(map(str.rjust, cells, widths)) for cells in zip(*columns, strict=True)]
        return "\n".join([*lines, *map(str, self.notes)])


def can_forecast(network: Trained) -> bool:
    line = network.data.inputs.line
    reads_back = bool(line.looks_back or line.remembers or line.spans)
    return network.data.targets is not None and line.follows_on and reads_back


def usual_steps(network: Trained) -> int:
    """The horizon that it was scored over."""
    series = network.record.plan.series
    return (series.horizon if series else 0) or USUAL_HORIZON


class Forecaster:
    """Keeps the back-test's networks from one forecast to the next."""

    def __init__(self, network: Trained) -> None:
        self.network, self._targets = network, network.record.plan.column_roles.targets
        _refuse_unfit(network)
        table = self._table = reordered(network.data.table, network.data.timeline.order)
        self.back_test = BackTest(network, table)
        known = np.all([~np.isnan(table.column(name).values) for name in self._targets], axis=0)
        self._origin = int(np.flatnonzero(known)[-1]) + 1
        self._clocks = clock_columns(table, self._targets)
        given = (*self._targets, *(each.name for each in self._clocks))
        self._others = [each.name for each in network.data.inputs.variables if each.name not in given]

    def forecast(
        self,
        steps: int,
        level: float | None = USUAL_LEVEL,
        *,
        or_fewer: bool = False,
        check: Callable[[], None] = lambda: None,
    ) -> Forecast:
        """With `or_fewer`, it goes as far as the inputs are known. `check` may raise, to give up."""
        _refuse_request(steps, level)
        table, origin = self._extended(self._origin + steps), self._origin
        values, blend = self._values(table, steps)
        values[self._steps_with_inputs(table) :] = np.nan
        reach, notes = int(np.isfinite(values).all(axis=1).cumprod().sum()), []
        if reach < steps:
            problem = self._why_short(table, reach, overflowed=bool(np.isinf(values).any()))
            if not (or_fewer and reach):
                raise problem
            values, notes = values[:reach], [problem.message]
        notes += blend + self._range_notes(values)
        if held_back := len(self.network.data.split.test):
            remedy = Remedy(Message("Train on all rows"), {"holdout": "none", "split": ""})
            notes.append(
                Message(
                    "The network has not learned from the last {count} {count:row|rows}.",
                    count=held_back,
                    remedy=remedy,
                )
            )
        low = high = np.full_like(values, np.nan)
        trials = np.zeros(reach, dtype=int)
        if level is not None:
            (low,), (high,), trials = self.back_test.band(
                table, np.array([origin]), values[None], level, check
            )
            notes += self._band_notes(low, trials, level)
        clocks = continued(self._clocks, origin + reach)
        columns = [replace(each, values=each.values[origin:], strays=()) for each in clocks]
        columns = columns or [Column("step", "number", np.arange(1.0, reach + 1))]
        parts = {"predicted": values, "low": low, "high": high}
        for place, name in enumerate(self._targets):
            columns += [
                Column(f"{name}_{word}", "number", part[:, place])
                for word, part in parts.items()
                if not np.isnan(part).all()
            ]
        values, low, high = (part[:, 0] if len(self._targets) == 1 else part for part in parts.values())
        history = tuple(
            replace(each, values=each.values[:origin]) for each in map(table.column, self._targets)
        )
        result = Table(table.name, tuple(columns))
        return Forecast(values, low, high, level, trials, result, tuple(notes), clocks, history)

    def _values(self, table: Table, steps: int) -> tuple[Array, list[Message]]:
        """[step, target], and what is to be said of their making."""
        snapshot, series, origins = (
            self.network.snapshot,
            self.network.record.plan.series,
            np.array([self._origin]),
        )
        if not (series and series.is_averaged):
            return paths(snapshot, table, origins, steps, _MEMORY)[0], []
        made = averaged(snapshot, series, table, origins, steps, _MEMORY)
        alone = Remedy(Message("Use the network alone"), {"smoothing": "no"})
        notes = [
            Message(
                "The forecast is {share:.0f}% the network's and the rest exponential smoothing's.",
                share=100 * made.share,
                remedy=alone,
            )
        ]
        if (gaps := np.isnan(made.network[0])).any() and not self._others:
            notes.append(
                Message(
                    "From step {step} the network would read an empty cell, so the smoothing stands alone.",
                    step=int(gaps.argmax()) + 1,
                )
            )
        return made.values.T, notes

    def _extended(self, rows: int) -> Table:
        """The table with empty rows up to this count, in which only the time goes on."""
        table = self._table
        more = max(rows - table.rows, 0)
        clocks = {each.name: each for each in continued(self._clocks, table.rows + more)}
        columns = tuple(
            clocks.get(each.name) or replace(each, values=np.append(each.values, np.full(more, np.nan)))
            for each in table.columns
        )
        lines = table.lines
        if lines is not None:
            spacing = 1 if np.any(np.diff(lines) == 1) else 2
            lines = np.append(lines, lines[-1] + spacing * np.arange(1, more + 1))
        return replace(table, columns=columns, lines=lines)

    def _steps_with_inputs(self, table: Table) -> int:
        """A network that fills empty inputs would otherwise make up their whole future."""
        gaps = [np.append(np.isnan(table.column(name).values[self._origin :]), True) for name in self._others]
        known = min((int(each.argmax()) for each in gaps), default=MAX_STEPS)
        return known + min(self.network.data.inputs.line.delays)

    def _why_short(self, table: Table, reach: int, *, overflowed: bool) -> Problem:
        if overflowed:
            return Problem(
                "The forecast grows without limit after {count} {count:step|steps}. Ask for fewer.",
                count=reach,
            )
        rows = self._origin + reach - np.array(self.network.data.inputs.line.delays)
        rows = rows[rows >= 0]
        unknown = [name for name in self._others if np.isnan(table.column(name).values[rows]).any()]
        if unknown:
            own_past = {"inputs": self._targets, "targets": self._targets}
            delays = [delay for delay in self.network.data.inputs.line.delays if delay] or [1]
            return Problem(
                "Step {step} needs values of {names} that the table does not have. Add rows with those "
                "values and an empty target, or leave those inputs out.",
                step=reach + 1,
                names=listed(unknown),
                remedy=Remedy(Message("Use the target's past alone"), own_past | {"delays": delays}),
            )
        return Problem(
            "Step {step} looks back to an empty cell or a blank line near the end of {file}. "
            "Fill that gap, or use fewer lags.",
            step=reach + 1,
            file=table.name,
        )

    def _range_notes(self, values: Array) -> list[Message]:
        targets = self.network.data.targets
        assert targets
        transform = self.network.data.inputs.line.transform
        if transform and transform.differences:
            # A network that learns changes goes on at any level.
            return []
        values = transform.levels(values) if transform else values
        outside = targets.outside(values).any(axis=1)
        if not outside.any():
            return []
        return [
            Message(
                "At step {step} the forecast leaves the range that training saw. "
                "A network tends to level off out there, even if the series does not.",
                step=outside.argmax() + 1,
            )
        ]

    def _band_notes(self, low: Array, trials: Array, level: float) -> list[Message]:
        banded = int(np.sum(~np.isnan(low[:, 0])))
        if not banded:
            return [
                Message(
                    "There is no band: the series allows {count} trial {count:forecast|forecasts}, and "
                    "{needed} are needed.",
                    count=trials[0],
                    needed=self.back_test.trials_needed(level),
                )
            ]
        # Pooled trials serve every step.
        first, last = trials[0], trials[0 if self.back_test.is_pooled else banded - 1]
        notes = [
            Message(
                "The {level:g}% band rests on {count} trial forecasts a step, "
                "by networks that had seen only earlier rows.",
                level=100 * level,
                count=first if first == last else f"{last}–{first}",
            )
        ]
        if self.back_test.is_pooled and not trials[-1]:
            notes.append(
                Message(
                    "No trial reached beyond step {step}, so from there the band only grows by a rule.",
                    step=int(np.count_nonzero(trials)),
                )
            )
        if banded < len(low):
            notes.append(Message("After step {step} there are too few trials for a band.", step=banded))
        if self._others:
            notes.append(Message("The band takes {names} as known exactly.", names=listed(self._others)))
        return notes


def _refuse_request(steps: object, level: object) -> None:
    if isinstance(steps, bool) or not isinstance(steps, Integral) or not 1 <= int(steps) <= MAX_STEPS:
        raise SettingProblem("The number of steps is a whole number from 1 to {most}.", most=MAX_STEPS)
    if level is not None and not (isinstance(level, Real) and 0 < float(level) < 1):
        raise SettingProblem("The band's level is a share between 0 and 1, such as 0.8.")


def _refuse_unfit(network: Trained) -> None:
    data = network.data
    if not can_forecast(network):
        if is_uneven_series(data.table, column_roles := network.record.plan.column_roles):
            raise Problem(
                "The dates in “{column}” are unevenly spaced, so this network only fits a curve to the "
                "time, and cannot forecast. Give one value for each week, month or year. Or set lags, which "
                "takes the readings as even steps.",
                column=column_roles.clock[0],
                remedy=use_the_past(data.table),
            )
        raise Problem(
            "This network does not predict a series from earlier rows, so it cannot forecast. "
            "Train one with lags.",
            remedy=use_the_past(data.table) if data.targets else None,
        )
    if data.classes:
        raise Problem(
            "A forecast needs a numeric target, and this one is taken as class labels.",
            remedy=Remedy(Message("Treat them as numeric"), {"task": "numbers"})
            if data.targets and data.targets.variables[0].numbered
            else None,
        )
    if data.timeline.sequence.any():
        raise Problem(
            "A forecast continues one series, and “{column}” marks several. Train on one of them alone.",
            column=data.inputs.line.sequence_column,
        )
    if network.stop_reason == "diverged":
        raise Problem("Training diverged, so this network cannot forecast. Train it with a smaller rate.")
