"""One column of the table, described in a few numbers and drawn."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from nnstudio.data.likeness import sampled
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.figures import Blank, Figure, Plot, Series
from nnstudio.engine.figures.thinning import extremes
from nnstudio.support.messages import Message, Text

Aspect = Literal["counts", "target", "order"]
_MAX_POINTS = 3000
_MAX_BARS = 12
_MAX_NAMED = 4
_SECONDS_A_YEAR = 365.2425 * 86_400


@dataclass(frozen=True, eq=False)
class ColumnSummary:
    facts: tuple[Text, ...]
    figure: Figure


def summarise(table: Table, column: Column, aspect: Aspect, target: Column | None) -> ColumnSummary:
    rows = np.flatnonzero(~np.isnan(column.values))
    facts: list[Text] = [
        Message("{count:,} {count:value|values}", count=len(rows)),
        Message("{count:,} missing", count=table.rows - len(rows) - len(column.strays)),
    ]
    if column.strays:
        facts.append(Message("{count:,} of stray text", count=len(column.strays)))
    if not len(rows):
        return ColumnSummary(tuple(facts), Blank(Message("This column is empty. Type or paste into it.")))
    with np.errstate(all="ignore"):
        facts += _facts(column, column.values[rows])
        if aspect == "counts":
            figure = (_bars if column.kind == "text" else _histogram)(column, rows)
        elif aspect == "order":
            figure = _in_order(table, column, rows)
        elif target is None or target is column:
            figure = Blank(Message("Tick another column as the target, to see the two together."))
        else:
            figure = _against(column, target, rows[~np.isnan(target.values[rows])])
    return ColumnSummary(tuple(facts), figure)


def _commonest(column: Column, values: Array, most: int) -> tuple[list[str], Array, Array]:
    counts = np.bincount(values.astype(int), minlength=len(column.labels))
    codes = np.argsort(-counts, kind="stable")[:most]
    return [column.labels[code][:20] for code in codes], codes, counts[codes]


def _facts(column: Column, values: Array) -> list[Text]:
    if column.kind == "text":
        labels, _, counts = _commonest(column, values, _MAX_NAMED)
        named = [f"{label}: {count:,}" for label, count in zip(labels, counts.tolist(), strict=True)]
        return [column.summary(), *named]
    if column.kind == "date":
        return [column.summary()]
    return [
        Message("{low:.5g} to {high:.5g}", low=values.min(), high=values.max()),
        Message("mean {value:.5g}", value=values.mean()),
        Message("median {value:.5g}", value=np.median(values)),
        *([Message("std. deviation {value:.4g}", value=values.std(ddof=1))] if len(values) > 1 else []),
    ]


def _axis(column: Column, rows: Array) -> tuple[Text, Array]:
    """An axis for it: its title, and where these rows lie."""
    if column.kind == "date":
        return Message("{column} (year)", column=column.name), 1970 + column.values[rows] / _SECONDS_A_YEAR
    if column.kind == "text":
        return Message("{column} (label number)", column=column.name), column.values[rows] + 1
    return column.name, column.values[rows]


def _histogram(column: Column, rows: Array) -> Figure:
    title, values = _axis(column, rows)
    low, high, bins = values.min(), values.max(), int(np.clip(np.sqrt(len(rows)), 5, 40))
    is_whole = bool(high - low <= 40 and np.all(values % 1 == 0))
    # Halved, so that the widest range of numbers does not overflow.
    half_width = 0.5 if is_whole else (high / 2 - low / 2) / bins or 0.5
    places = ((values / 2 - low / 2) / half_width).astype(int)
    counts = np.bincount(places if is_whole else np.minimum(places, bins - 1))
    middles = 2 * (low / 2 + half_width * (np.arange(len(counts)) + (0 if is_whole or low == high else 0.5)))
    return Plot(
        title, Message("Rows"), (Series("", middles, counts.astype(float), "bars"),), whole_x=is_whole
    )


def _bars(column: Column, rows: Array) -> Figure:
    labels, _, counts = _commonest(column, column.values[rows], _MAX_BARS)
    x, y = np.arange(1.0, len(labels) + 1), counts.astype(float)
    return Plot(
        Message("{column}, most frequent first", column=column.name),
        Message("Rows"),
        (Series("", x, y, "bars"), Series("", x, y, "points", labels=tuple(labels))),
        whole_x=True,
        x_range=(0.4, len(x) + 0.6),
        y_range=(0, 1.3 * y.max()),
    )


def _sample_title(title: Text, shown: Array, rows: Array) -> Text:
    if len(shown) == len(rows):
        return title
    return Message("{title}, {count:,} rows at random", title=title, count=len(shown))


def _points(x: Array, y: Array, rows: Array, *columns: Column) -> tuple[Series, ...]:
    """Where an axis holds a few labels, the legend names them."""
    named = next((each for each in columns if 0 < len(each.labels) <= 8), None)
    if named is None:
        return (Series("", x, y, "points", rows=rows),)
    marks = [named.values[rows] == code for code in range(len(named.labels))]
    return tuple(
        Series(label, x[marked], y[marked], "points", code, rows[marked])
        for code, (label, marked) in enumerate(zip(named.labels, marks, strict=True))
    )


def _against(column: Column, target: Column, rows: Array) -> Figure:
    if not len(rows):
        return Blank(Message("No row has both this column and the target."))
    shown = sampled(rows, _MAX_POINTS)
    (across, x), (up, y) = _axis(column, shown), _axis(target, shown)
    series = _points(x, y, shown, target, column)
    return Plot(_sample_title(across, shown, rows), up, series, whole_x=column.kind == "text")


def _in_order(table: Table, column: Column, rows: Array) -> Figure:
    lines = np.arange(1.0, table.rows + 1) if table.lines is None else table.lines.astype(float)
    if column.kind == "text":
        shown = sampled(rows, _MAX_POINTS)
        title, y = _axis(column, shown)
        series = _points(lines[shown], y, shown, column)
        return Plot(_sample_title(Message("Row"), shown, rows), title, series, whole_x=True)
    shown = np.arange(table.rows)
    if table.rows > _MAX_POINTS:
        bin_size = math.ceil(2 * len(rows) / _MAX_POINTS)
        shown = rows[extremes(column.values[rows], np.arange(0, len(rows), bin_size))]
    title, y = _axis(column, shown)
    return Plot(Message("Row"), title, (Series("", lines[shown], y, rows=shown),), whole_x=True)
