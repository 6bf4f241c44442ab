"""Changed copies of a table, marked as no longer what the file holds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from nnstudio.data.table import Column, Table
from nnstudio.messages import Message

Row = Mapping[str, float | str]


def _edited(table: Table, columns: list[Column], lines: np.ndarray | None) -> Table:
    note = Message("The table has been edited here, and differs from its file.")
    notes = table.notes if str(note) in map(str, table.notes) else (note, *table.notes)
    return replace(table, columns=tuple(columns), lines=lines, notes=notes)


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
    columns = []
    for column in table.columns:
        column = replace(column, values=np.append(column.values, np.full(len(rows), np.nan)))
        for place, cells in enumerate(rows, table.rows):
            column = _put(column, place, cells[column.name]) if column.name in cells else column
        columns.append(column)
    lines = (
        None if table.lines is None else np.append(table.lines, table.lines.max() + 1 + np.arange(len(rows)))
    )
    return _edited(table, columns, lines)


def without_rows(table: Table, rows: Sequence[int]) -> Table:
    kept = ~np.isin(np.arange(table.rows), rows)
    places = np.cumsum(kept) - 1
    columns = [
        replace(
            each,
            values=each.values[kept],
            strays=tuple((int(places[row]), text) for row, text in each.strays if kept[row]),
        )
        for each in table.columns
    ]
    return _edited(table, columns, None if table.lines is None else table.lines[kept])
