"""Measured and predicted against time, with the test period shaded and the rain hanging from the top."""

import re
from dataclasses import dataclass, replace

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.analysis.scoring.baselines import reads_own_past
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.series.clocks import moments
from nnstudio.data.table import Array, Table
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.figures.thinning import extremes
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.supervised import Supervised
from nnstudio.engine.views.fit import padded
from nnstudio.support.messages import Message, Text

_RAIN = re.compile(
    r"rain|precip|niederschlag|neerslag|pluie|lluvia|降雨|降水|雨量|^(prcp|prec|ppt|pr|p|rr|tp)(?![a-z0-9])",
    re.IGNORECASE,
)
_NOT_RAIN = re.compile(r"[a-z]rain", re.IGNORECASE)
_MAX_TARGETS, _MAX_POINTS, _MAX_UNMEASURED, _MAX_SHADED, _MAX_DOTTED = 6, 20_000, 50_000, 30, 60
# The share of the plot's height that is kept free for the rain.
_HEADROOM = 0.25


@dataclass(frozen=True, eq=False)
class TimeAxis:
    """Where each row of a table lies on it, and which line it belongs to."""

    label: Text
    x: Array
    sequence: Array
    are_dates: bool = False

    @classmethod
    def of(cls, network: Trained) -> "TimeAxis":
        data, clock = network.data, network.record.plan.column_roles.clock
        sequence = data.timeline.sequence * data.inputs.line.follows_on
        if not clock:
            label = Message("step, sequence after sequence") if sequence.any() else Message("step")
            return cls(label, data.timeline.place + 1.0, sequence)
        x, are_dates = moments(tuple(map(data.table.column, clock)))
        return cls(clock[0], x, sequence, are_dates)

    def series(self, name: Text, rows: Array, y: Array, colour: int | None) -> Series:
        """A line that lifts at each gap; or points, where several rows share a time or few have a value."""
        is_known = np.isfinite(self.x[rows] + y)
        rows, y = rows[is_known], y[is_known]
        order = np.lexsort([self.x[rows], self.sequence[rows]])
        rows, y = rows[order], y[order]
        x, goes_on = self.x[rows], np.diff(self.sequence[rows]) == 0
        steps = np.diff(x)[goes_on]
        if not len(steps) or np.mean(steps == 0) > 0.05:
            shown = slice(None, None, len(rows) // _MAX_POINTS + 1)
            return Series(name, x[shown], y[shown], "points", colour, rows[shown])
        lifts = np.flatnonzero(~goes_on | (np.diff(x) > 5 * np.median(steps))) + 1
        x, y, rows = (
            np.insert(x, lifts, x[lifts]),
            np.insert(y, lifts, np.nan),
            np.insert(rows, lifts, rows[lifts]),
        )
        if len(x) > _MAX_POINTS:
            kept = extremes(y, np.arange(0, len(y), 2 * len(y) // _MAX_POINTS))
            kept = np.union1d(kept, np.flatnonzero(np.isnan(y)))
            x, y, rows = x[kept], y[kept], rows[kept]
        return Series(name, x, y, "line", colour, rows)

    def measured(self, rows: Array, y: Array) -> Series:
        """As `series`. Readings that are few, or taken only now and then, are not joined up."""
        line = self.series(Message("measured"), rows, y, None)
        known = ~np.isnan(line.y)
        if not known.any() or line.rows is None:
            return line
        between = np.sum((self.x >= line.x.min()) & (self.x <= line.x.max()))
        if known.sum() > _MAX_DOTTED and np.isfinite(y).sum() > between / 2:
            return line
        return replace(line, x=line.x[known], y=line.y[known], rows=line.rows[known], style="points")

    def plot(self, y_label: Text, series: list[Series]) -> Plot:
        x = np.concatenate([each.x for each in series])
        is_whole = not self.are_dates and len(x) > 0 and np.ptp(x) >= 3
        return Plot(self.label, y_label, tuple(series), whole_x=bool(is_whole), dates_x=self.are_dates)


def runs_in_time(network: Trained) -> bool:
    """Whether it predicts numbers for rows that have dates, or that follow one another."""
    data = network.data
    is_timed = network.record.plan.column_roles.clock or data.inputs.line.follows_on
    return bool(is_timed and data.targets and not data.classes and network.predictions)


def of_record(network: Trained) -> tuple[ResultItem, ...]:
    """One for each of the first few targets."""
    if not runs_in_time(network):
        return ()
    data, axis, test = network.data, TimeAxis.of(network), network.predictions.get("test")
    periods = _test_periods(axis, network)
    rows, outputs = _untested(network, axis, periods)
    items = []
    for k, name in enumerate(data.output_names[:_MAX_TARGETS]):
        measured = data.table.column(name).values
        series = [axis.measured(np.arange(len(measured)), measured)]
        if len(rows):
            series.append(axis.series(Message("predicted"), rows, outputs[:, k], 0))
        if test:
            series.append(axis.series(Message("predicted in the test"), test.rows, test.outputs[:, k], 1))
        # A wild prediction must not flatten all the rest.
        low, high = padded(series[0].y[np.isfinite(series[0].y)], 1) if len(series[0].y) else (0, 1)
        y = np.concatenate([each.y for each in series])
        low, high = padded(np.append(y[np.isfinite(y)].clip(low, high), (low + high) / 2), 0.05)
        rain = _rain(data.table, axis, data.output_names)
        high += (high - low) * _HEADROOM * bool(rain)
        # A thin measured line lies on top of the predictions, but a crowd of points would hide them.
        if series[0].style == "line":
            series = [*series[1:], series[0]]
        if len(periods):
            x, y = periods.repeat(2), np.tile([low, high, high, low], len(periods))
            series.insert(0, Series(Message("test period"), x, y, "band", None, faded=True))
        plot = replace(axis.plot(name, series), y_range=(low, high), hanging=rain)
        title = Message("Measured and predicted {name} over time", name=name)
        if reads_own_past(data):
            # Such a curve hugs the measured one, and must not pass for a long forecast.
            ahead = min(data.inputs.line.delays)
            title = Message("{title}, {count} {count:step|steps} ahead", title=title, count=ahead)
        items.append(ResultItem("time", title, plot))
    return tuple(items)


def around_the_test(plot: Plot) -> Plot | None:
    """A record's plot, cut to its test period and a little on either side; None if it has no one period."""
    band = plot.series[0]
    if band.style != "band" or len(band.x) > 4 or not np.ptp(band.x):
        return None
    return replace(plot, x_range=padded(band.x, 0.1))


def _test_periods(axis: TimeAxis, network: Trained) -> Array:
    """[period, its first and last time]. There is none where test rows lie among the others."""
    if "test" not in network.predictions:
        return np.empty((0, 2))
    used = np.concatenate(list(vars(network.data.split).values()))
    used = used[np.isfinite(axis.x[used])]
    used = used[np.argsort(axis.x[used], kind="stable")]
    is_tested = np.isin(used, network.predictions["test"].rows)
    edges = np.flatnonzero(np.diff(is_tested, prepend=False, append=False)).reshape(-1, 2)
    if is_tested.all() or len(edges) > _MAX_SHADED:
        return np.empty((0, 2))
    return np.asarray(axis.x[used[edges - [0, 1]]])


def _untested(network: Trained, axis: TimeAxis, periods: Array) -> tuple[Array, Array]:
    """The final network's predictions, also for rows with no target, but for none in a test period."""
    data, parts, model = network.data, network.predictions, network.model
    assert isinstance(model, Supervised)
    known = [parts[name] for name in ("train", "validation") if name in parts]
    rows, outputs = [each.rows for each in known], [each.outputs for each in known]
    others = _unmeasured(data)
    for first, last in periods:
        others = others[(axis.x[others] < first) | (axis.x[others] > last)]
    if len(others := others[:: len(others) // _MAX_UNMEASURED + 1]):
        with computing(), np.errstate(all="ignore"):
            rows, outputs = [*rows, others], [*outputs, model.outputs_at(network.weights, data, others)]
    is_kept = ~np.isin(np.concatenate(rows), parts["test"].rows if "test" in parts else [])
    return np.concatenate(rows)[is_kept], np.concatenate(outputs)[is_kept]


def _unmeasured(data: Dataset) -> Array:
    rows = data.predictable_rows
    return rows[np.isnan(sum(data.table.column(name).values[rows] for name in data.output_names))]


def _rain(table: Table, axis: TimeAxis, targets: tuple[str, ...]) -> Series | None:
    """The first column that is named as rain, and is never below zero."""
    for column in table.columns:
        is_named = _RAIN.search(_NOT_RAIN.sub("", column.name)) and column.name not in targets
        if not (is_named and column.kind == "number") or np.any(column.values < 0):
            continue
        wet = np.flatnonzero((column.values > 0) & np.isfinite(axis.x))
        # P is also the pressure and the power, but those are not often near zero.
        if len(wet) and (len(column.name) > 2 or np.nanmin(column.values) < np.nanmax(column.values) / 10):
            wet = wet[np.argsort(axis.x[wet], kind="stable")]
            if len(wet) > _MAX_POINTS:
                wet = wet[extremes(column.values[wet], np.arange(0, len(wet), 2 * len(wet) // _MAX_POINTS))]
            return Series(column.name, axis.x[wet], column.values[wet], "bars", 4)
    return None
