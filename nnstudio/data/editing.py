"""Changed copies of a table, marked as no longer what the file holds."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from nnstudio.data.formulas.derived import Derived, derived_columns, new_name, refreshed
from nnstudio.data.labels import label_key
from nnstudio.data.preparing.coding import as_labels
from nnstudio.data.reading import dates, numerals
from nnstudio.data.roles.column_roles import MAX_LABELS
from nnstudio.data.table import Array, Column, Table
from nnstudio.data.writing import restored
from nnstudio.support.messages import Message, Problem, listed

Row = Mapping[str, float | str]


def _edited(table: Table, columns: Sequence[Column], lines: Array | None) -> Table:
    note = Message("The table has been edited here, and differs from its file.")
    notes = table.notes if str(note) in map(str, table.notes) else (note, *table.notes)
    changed = [each.name for each in columns if each not in table.columns]
    return refreshed(replace(table, columns=tuple(columns), lines=lines, notes=notes), changed)


def _put(column: Column, row: int, cell: float | str) -> Column:
    """Writes into the column's values, which must be a copy."""
    if column.kind == "text":
        column = replace(column, labels=tuple(dict.fromkeys([*column.labels, str(cell)])))
    column.values[row] = column.labels.index(str(cell)) if column.kind == "text" else float(cell)
    return replace(column, strays=tuple(stray for stray in column.strays if stray[0] != row))


def with_cells(table: Table, row: int, cells: Row) -> Table:
    columns = [
        _put(replace(each, values=each.values.copy()), row, cells[each.name]) if each.name in cells else each
        for each in table.columns
    ]
    return _edited(table, columns, table.lines)


def with_rows(table: Table, rows: Sequence[Row]) -> Table:
    """A column that a new row does not name is empty in it."""
    columns, named = [], [(place, cells) for place, cells in enumerate(rows, table.rows) if cells]
    for column in table.columns:
        column = replace(column, values=np.append(column.values, np.full(len(rows), np.nan)))
        for place, cells in named:
            column = _put(column, place, cells[column.name]) if column.name in cells else column
        columns.append(column)
    lines = (
        None
        if table.lines is None
        else np.append(table.lines, table.lines.max(initial=0) + 1 + np.arange(len(rows)))
    )
    return _edited(table, columns, lines)


def without_rows(table: Table, rows: Sequence[int] | Array) -> Table:
    kept = np.ones(table.rows, dtype=bool)
    kept[np.asarray(rows, dtype=int)] = False
    places = np.cumsum(kept) - 1
    columns = [
        _tidied(
            replace(
                each,
                values=each.values[kept],
                strays=tuple((int(places[row]), text) for row, text in each.strays if kept[row]),
            )
        )
        for each in table.columns
    ]
    return _edited(table, columns, None if table.lines is None else table.lines[kept])


def _tidied(column: Column) -> Column:
    """Without the labels that no cell holds any longer."""
    if column.kind != "text":
        return column
    codes = np.where(np.isnan(column.values), len(column.labels), column.values).astype(int)
    used = np.bincount(codes, minlength=len(column.labels) + 1)[:-1] > 0
    if used.all():
        return column
    values = np.append(np.cumsum(used) - 1, np.nan)[codes]
    return replace(column, values=values, labels=tuple(compress(column.labels, used.tolist())))


def _typable(column: Column) -> Column:
    if isinstance(column, Derived):
        raise Problem(
            "“{column}” is computed as {formula}. Change its formula, or the columns that it reads.",
            column=column.name,
            formula=column.formula,
        )
    return column


def _value_of(text: str, column: Column, line: int) -> float:
    """What a text means in a column of numbers or dates."""
    if numerals.is_missing(text):
        return math.nan
    where = {"text": text[:40], "row": line, "column": column.name}
    if column.kind == "date":
        moments = {each for each in dates.seconds(text) if not math.isnan(each)}
        if len(moments) == 1:
            return moments.pop()
        raise Problem(
            "“{text}” is no clear date, so row {row} of “{column}” cannot take it. "
            "Write it year first, like 2024-01-31.",
            remedy=None,
            **where,
        )
    if math.isfinite(value := numerals.number(text)):
        return value
    raise Problem(
        "“{text}” is no number, so row {row} of “{column}” cannot take it. "
        "To put text there, treat the column as labels.",
        remedy=None,
        **where,
    )


def _typed(table: Table, column: Column, top: int, texts: Sequence[str]) -> Column:
    values = _typable(column).values.copy()
    meanings: dict[str, float] = {}
    labels = list(column.labels)
    codes = dict(zip(map(label_key, labels), range(len(labels)), strict=True))
    for row, given in enumerate(texts, top):
        if given not in meanings:
            text = restored(" ".join(given.split()))
            if column.kind != "text":
                meanings[given] = _value_of(text, column, table.line(row))
            elif text.casefold() in numerals.MISSING_MARKS and text not in codes:
                meanings[given] = math.nan
            else:
                meanings[given] = codes.setdefault(label_key(text), len(labels))
                labels += [text] if meanings[given] == len(labels) else []
        values[row] = meanings[given]
    strays = tuple(stray for stray in column.strays if not top <= stray[0] < top + len(texts))
    return _tidied(replace(column, values=values, labels=tuple(labels), strays=strays))


def with_texts(table: Table, top: int, left: int, block: Sequence[Sequence[str]]) -> Table:
    """Cells as typed or pasted, from this corner on. Rows are added where they run past the end."""
    width = max(map(len, block))
    if left + width > len(table.columns):
        raise Problem(
            "The block is {width} columns wide, and there is room for {room}. Paste it further left.",
            width=width,
            room=len(table.columns) - left,
        )
    if top + len(block) > table.rows:
        table = with_rows(table, [{}] * (top + len(block) - table.rows))
    columns = list(table.columns)
    places = range(left, left + width)
    # Whole rows that were copied bring derived cells along. Those are worked out afresh.
    for place in [place for place in places if not isinstance(columns[place], Derived)] or places:
        texts = [cells[place - left] if place - left < len(cells) else "" for cells in block]
        columns[place] = _typed(table, columns[place], top, texts)
    return _edited(table, columns, table.lines)


def emptied(table: Table, rows: Mapping[int, Array]) -> Table:
    """`rows` marks the cells to empty, for each column's place."""
    columns = list(table.columns)
    for place in [place for place in rows if not isinstance(columns[place], Derived)] or rows:
        column, marked = _typable(columns[place]), rows[place]
        strays = tuple(stray for stray in column.strays if not marked[stray[0]])
        columns[place] = _tidied(
            replace(column, values=np.where(marked, np.nan, column.values), strays=strays)
        )
    return _edited(table, columns, table.lines)


def renamed(table: Table, old: str, text: str) -> Table:
    name = new_name(table, text, old)
    columns = [replace(each, name=name) if each.name == old else each for each in table.columns]
    columns = [
        replace(each, formula=each.parsed.written({old: name}))
        if isinstance(each, Derived) and old in each.parsed.columns
        else each
        for each in columns
    ]
    # No value changes, so nothing is worked out again.
    return _edited(replace(table, columns=tuple(columns)), columns, table.lines)


def without_columns(table: Table, names: Collection[str]) -> Table:
    for column in derived_columns(table):
        if column.name not in names and (read := [name for name in column.parsed.columns if name in names]):
            raise Problem(
                "“{column}” is computed from {names}. Delete it first, or change its formula.",
                column=column.name,
                names=listed(read),
            )
    columns = [each for each in table.columns if each.name not in names]
    if not columns:
        raise Problem("A table needs at least one column.")
    return _edited(table, columns, table.lines)


def _swapped(table: Table, new: Column) -> Table:
    return _edited(table, [new if each.name == new.name else each for each in table.columns], table.lines)


def treated_as_labels(table: Table, name: str) -> Table:
    column = _typable(table.column(name))
    count = len(np.unique(column.values[~np.isnan(column.values)]))
    if count > MAX_LABELS:
        raise Problem(
            "“{column}” has {count} different values, and the limit for labels is {most}.",
            column=name,
            count=count,
            most=MAX_LABELS,
        )
    return _swapped(table, as_labels(column))


def treated_as_numbers(table: Table, name: str) -> Table:
    """A label that is no number stays in its cell as stray text, to be mended."""
    column = table.column(name)
    numbers = np.array([*map(numerals.number, column.labels), np.nan])
    numbers[np.isinf(numbers)] = np.nan
    if np.isnan(numbers).all():
        raise Problem("No label of “{column}” is a number.", column=name)
    values = numbers[np.nan_to_num(column.values, nan=-1).astype(int)]
    unread = np.flatnonzero(np.isnan(values) & ~np.isnan(column.values)).tolist()
    strays = tuple((row, text) for row in unread if not numerals.is_missing(text := column.text(row)))
    return _swapped(table, Column(name, "number", values, strays=strays))
