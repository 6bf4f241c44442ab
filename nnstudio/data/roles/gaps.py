"""What marks a gap: numbers such as −999 that instruments and surveys write where nothing was measured."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from nnstudio.data.table import Array, Column, Table, number_text

GapMarks = Mapping[str, tuple[float, ...]]

# All nines, or the ends of a 16-bit word.
_USUAL_MARK = re.compile(r"-?(99+8?(\.9+)?|9\.9+e\+\d+|1e\+[23]\d|88888*|3276[678]|65535)|-9\.9+")
# These are also ordinary values, and so need more to be said for them.
_SMALL_MARKS = (-1, -9)


def without_marks(column: Column, marks: Sequence[float]) -> Column:
    if not marks or column.kind != "number":
        return column
    return replace(column, values=np.where(np.isin(column.values, marks), np.nan, column.values))


def with_gaps(table: Table, marks: GapMarks) -> Table:
    """The table with its marked cells empty."""
    if not marks:
        return table
    columns = (without_marks(each, marks.get(each.name, ())) for each in table.columns)
    return replace(table, columns=tuple(columns))


def find_gap_marks(table: Table) -> dict[str, tuple[float, ...]]:
    """By column. A mark that is plain in one column holds in each whose values do not reach it."""
    numbers = [each for each in table.columns if each.kind == "number" and each.missing < table.rows]
    own = {each.name: _marks_in(each.values) for each in numbers}
    shared = sorted({mark for marks in own.values() for mark in marks if abs(mark) > 900})
    found = {}
    for column in numbers if shared else ():
        rest = column.values[~np.isin(column.values, shared) & ~np.isnan(column.values)]
        found[column.name] = [mark for mark in shared if not len(rest) or _is_beyond(mark, rest, 0.25)]
    marks = {name: tuple(sorted({*each, *found.get(name, ())})) for name, each in own.items()}
    return {name: each for name, each in marks.items() if each}


def _marks_in(values: Array) -> list[float]:
    for end in (float(np.nanmin(values)), float(np.nanmax(values))):
        if end in _SMALL_MARKS or _USUAL_MARK.fullmatch(number_text(end)):
            rest = values[(values != end) & ~np.isnan(values)]
            if len(rest) < 4 or np.ptp(rest) == 0:
                continue
            # Another mark may lie between this one and the measurements.
            inner = _marks_in(rest)
            if _stands_apart(end, rest[~np.isin(rest, inner)], int(np.sum(values == end))):
                return [end, *inner]
    return []


def _is_beyond(mark: float, rest: Array, ranges: float) -> bool:
    return bool(max(rest.min() - mark, mark - rest.max()) > ranges * np.ptp(rest))


def _stands_apart(mark: float, rest: Array, count: int) -> bool:
    is_lone_negative = mark < 0 <= rest.min()
    if mark in _SMALL_MARKS:
        levels = np.unique(rest)
        is_distant = len(levels) > 2 and levels[0] - mark > 5 * np.median(np.diff(levels))
        return bool(is_lone_negative and count >= 3 and is_distant)
    if abs(mark) < 900:
        # One 99 may be the far end of a long tail.
        return _is_beyond(mark, rest, 1 if count >= 3 else 4) or (is_lone_negative and count >= 2)
    return bool(is_lone_negative) or _is_beyond(mark, rest, 0.5 if count >= 3 else 1.5)
