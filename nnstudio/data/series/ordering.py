"""What orders the rows: a calendar in the table, or else each row's likeness to the one before it."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nnstudio.data.likeness import (
    MAX_ROWS,
    autocorrelation,
    codes_of,
    distinct_rows,
    group_means,
    is_whole,
    known,
    standardised,
    target_matrix,
)
from nnstudio.data.series.clocks import TIME_NAME, date_digits, parts_in_a_year
from nnstudio.data.table import Array, Column, Table

_DATE_NAME = re.compile(r"date|datetime|timestamp|日期", re.IGNORECASE)
# Each with its least and its greatest value.
_YEAR, *_PARTS = (
    (re.compile(name, re.IGNORECASE), low, high)
    for name, low, high in (
        ("years?|yr|年|年份|年度", 1000, 2200),
        ("month|mo|mon|mnth|quarter|qtr|week|月|月份|季度", 1, 53),
        ("day|dy|日", 1, 31),
        ("hour|hr|时|時", 0, 24),
    )
)
_MIN_TIMES, _MIN_FOR_AN_ORDER = 5, 30


def calendar_columns(columns: Sequence[Column], rows: Array) -> tuple[Column, ...]:
    """The columns that date the rows, the coarsest first. `rows` holds no copies."""
    usable = [each for each in columns if each.kind != "text" and each.missing <= len(each.values) / 5]
    if dates := [each for each in usable if _holds_dates(each)]:
        return (next((each for each in dates if _is_sorted(known(each))), dates[0]),)
    for year in (each for each in usable if _YEAR[1] <= each.values[rows[0]] <= _YEAR[2]):
        times, is_named = known(year), _fits(year, *_YEAR)
        parts = []
        for part in _PARTS if is_named else ():
            if not (found := [each for each in usable if _fits(each, *part)]):
                break
            parts.append(found[0])
        if parts and len(distinct_rows([year, *parts], rows)) >= 2 * _MIN_TIMES:
            return year, *parts
        levels = np.unique(times)
        if len(levels) < _MIN_TIMES or not _YEAR[1] <= levels[0] < levels[-1] <= _YEAR[2]:
            continue
        is_unique = len(levels) >= 0.95 * len(rows)
        if is_named and (is_unique or _is_sorted(times) or _is_panel(year, columns, rows)):
            return (year,)
        if levels[0] < 1700 or levels[-1] > 2100 or not _is_sorted(times):
            continue
        if is_unique and np.median(np.diff(levels)) <= 1 and np.ptp(levels) < 1.5 * len(levels):
            return (year,)
        if part_of_it := next((each for each in usable if parts_in_a_year(year, each)), None):
            return year, part_of_it
    return ()


def _holds_dates(column: Column) -> bool:
    head = column.values[:20]
    is_named = bool(_DATE_NAME.fullmatch(column.name))
    if not (column.kind == "date" or is_named or np.any(head > 170_000)):
        return False
    times = np.unique(known(column))
    if len(times) < _MIN_TIMES:
        return False
    # A number called "date" can also be the day of the month.
    return column.kind == "date" or (is_named and times[-1] > 366) or bool(date_digits(times))


def _fits(column: Column, name: re.Pattern[str], low: int, high: int) -> bool:
    if not name.fullmatch(column.name):
        return False
    return bool(low <= np.nanmin(column.values) and np.nanmax(column.values) <= high)


def _is_sorted(values: Array) -> bool:
    steps = np.diff(values[~np.isnan(values)])
    return bool(np.all(steps >= 0) or np.all(steps <= 0))


def _is_mostly_sorted(values: Array) -> bool:
    """As a column is that the table, or each part of it, was sorted by."""
    signs = np.sign(np.nan_to_num(np.diff(values)))
    return bool(np.count_nonzero(signs) > 1 and abs(signs.sum()) > 0.8 * np.count_nonzero(signs))


def _keeps_time(column: Column, rows: Array) -> bool:
    steps = np.diff(column.values[rows])
    return bool(TIME_NAME.search(column.name) or (steps[0] and np.allclose(steps, steps[0], rtol=0.05)))


def _is_panel(year: Column, columns: Sequence[Column], rows: Array) -> bool:
    """Whether the same few places or firms are met once a year."""
    years = len(np.unique(year.values[rows]))
    labels = (each for each in columns if each is not year and is_whole(known(each)[:50]))
    return any(
        len(np.unique(each.values[rows])) * years < 1.5 * len(rows)
        and len(distinct_rows([each, year], rows)) == len(rows)
        for each in labels
    )


def times_of(clock: Sequence[Column]) -> Array:
    """A number for each row that rises with its time. It is NaN where that is unknown."""
    times = clock[0].values
    for part in clock[1:]:
        times = 100 * times + part.values
    return times


def oldest_first(clock: Sequence[Column]) -> Array:
    """The rows in order of time. One with no time stays beside the row above it."""
    times = times_of(clock)
    above = np.maximum.accumulate(np.where(np.isnan(times), 0, np.arange(len(times))))
    beside = np.nan_to_num(times[above], nan=-np.inf)
    if np.all(beside[1:] <= beside[:-1]) and len(times) and beside[0] > beside[-1]:
        return np.arange(len(times))[::-1]
    return np.argsort(beside, kind="stable")


def reordered(table: Table, order: Array) -> Table:
    """For working on, not for showing: its rows no longer lie on the lines of a file."""
    if np.array_equal(order, np.arange(table.rows)):
        return table
    columns = (replace(each, values=each.values[order], strays=()) for each in table.columns)
    return replace(table, columns=tuple(columns), lines=None)


def running_time(
    table: Table, inputs: Sequence[Column], targets: Sequence[Column], rows: Array, *, classes: bool
) -> Column | None:
    """A count such as `day`, in whose order the rows follow on: all of them, or those of each label."""
    labels = [each for each in inputs if each.kind == "text"][:3]
    for time in table.columns:
        if time.kind != "number" or time in targets or time.missing or not TIME_NAME.search(time.name):
            continue
        for keys in ([time], *([time, label] for label in labels)):
            order = rows[np.lexsort([each.values[rows] for each in keys])]
            is_clock = len(distinct_rows(keys, rows)) > 0.9 * len(rows) and len(np.unique(time.values)) >= 10
            if is_clock and follow_on(inputs, targets, order, classes=classes):
                return time
    return None


def follow_on(inputs: Sequence[Column], targets: Sequence[Column], rows: Array, *, classes: bool) -> bool:
    """Whether inputs and target both change little from row to row, as readings of one process do.

    Sorting makes neighbours alike too, so the inputs must be so for a reason other than the target.
    """
    rows = rows[:MAX_ROWS]
    if len(rows) < _MIN_FOR_AN_ORDER or len(inputs) < 2:
        return False
    t = target_matrix(targets, rows, classes=classes)
    if not t.shape[1] or autocorrelation(t).mean() < (0.6 if classes else 0.8):
        return False
    numbers = [each for each in inputs if each.kind == "number"]
    keys = [*(each for each in numbers if not _keeps_time(each, rows)), *([] if classes else targets)]
    is_sorted = any(_is_mostly_sorted(each.values[rows]) for each in keys)
    # An experiment's settings come round again and again.
    x = standardised([each for each in numbers if len(np.unique(each.values[rows])) > len(rows) ** 0.6], rows)
    if classes:
        codes = codes_of(t.argmax(axis=1))
        x = x - group_means(x, codes)[codes]
    else:
        curve = np.vander(codes_of(t[:, 0]) / len(t), 4)
        x = x - curve @ np.linalg.lstsq(curve, np.nan_to_num(x))[0]
    if is_sorted:
        # Series that grow look sorted too, but each also takes a smooth path of its own.
        return bool(not classes and x.shape[1] >= 3 and np.median(autocorrelation(x)) >= 0.75)
    return bool(x.shape[1] and np.quantile(autocorrelation(x), 0.6, method="lower") >= 0.55)
