"""Sheets that have a sample in each column, and the names down the side."""

import re
from collections.abc import Sequence

import numpy as np

from nnstudio.data.reading.grid import Cells, Grid, check_size
from nnstudio.data.reading.layout import find_table
from nnstudio.data.reading.options import ReadOptions
from nnstudio.data.reading.rows import Rows, is_value
from nnstudio.data.table import Array, Table
from nnstudio.support.messages import Message, Problem

_AXIS = re.compile(r"[xt]|years?|months?|days?|dates?|time|年[份度]?|月份?|日期|[时時][间間]", re.IGNORECASE)


def table_in(grid: Grid, options: ReadOptions, notes: Sequence[Message] = ()) -> Table:
    told = list(notes)
    if options.cell_range:
        grid = grid.cropped(options.cell_range)
    filled = sum((column.filled.astype(np.int32) for column in grid.columns), np.zeros(len(grid.lines), int))
    used = np.flatnonzero(filled)
    if len(used) and options.samples != "rows":
        # Titles and notes fill few cells, and are no variables.
        wide = used if grid.chosen else np.flatnonzero(2 * filled > filled.max())
        body = used[(used >= wide[0]) & (used <= wide[-1])]
        if options.samples or (options.header is None and _is_plainly_turned(grid, body, filled)):
            told.append(Message("Each column was read as a sample, so row numbers count the file's columns."))
            if outside := [str(line) for line in grid.lines[np.setdiff1d(used, body)][:20]]:
                told.append(
                    Message("Lines above or under the table were left out: {rows}.", rows=", ".join(outside))
                )
            grid = _turned(grid, body)
    return find_table(grid, options, told)


def _is_plainly_turned(grid: Grid, body: Array, filled: Array) -> bool:
    """Wider than tall, with different names down the first column and only values beside the top one."""
    if filled[body[0]] <= max(len(body) + 1, 3):
        return False
    if grid.widths is not None and np.ptp(grid.widths[body]):
        return False
    side, *rest = (column for column in grid.columns if column.filled[body].any())
    names = [side.text(row) for row in body]
    if len(set(names)) < len(names) or not all(names) or any(map(is_value, names)):
        return False
    if not all(is_value(text) for column in rest if (text := column.text(body[0]))):
        return False
    if _AXIS.fullmatch(names[0]):
        return True
    # S1, S2, S3 name samples; and wavelengths or years along the top name columns.
    stems = {re.sub(r"\d+", "", name) for name in names}
    are_letters = all(len(name) == 1 and name.isupper() for name in names) and names[0] == "A"
    are_numbered = stems != set(names) and (len(stems) == 1 or 2 * len(stems) < len(names) - 6)
    if are_numbered or are_letters:
        return False
    top = [column.text(body[0]) for column in rest]
    if top == [str(count) for count in range(1, len(top) + 1)]:
        return True
    steps = np.diff([float(text) for text in top if re.fullmatch(r"\d+(\.\d+)?", text, re.ASCII)])
    is_scale = len(steps) >= 20 and np.allclose(steps, steps[0]) and len(names) > 3
    return not is_scale and not Rows(grid).is_numbered_header(int(body[0]))


def _turned(grid: Grid, body: Array) -> Grid:
    check_size(grid.name, len(grid.columns), len(body))
    if grid.separator == " " and grid.widths is not None and np.ptp(grid.widths[body]):
        raise Problem("The lines of {file} differ in length. Write ? for a missing value.", file=grid.name)
    cells = Cells.joined([column.take(body) for column in grid.columns])
    columns = [cells.take(slice(place, None, len(body))) for place in range(len(body))]
    lines = np.arange(1, len(grid.columns) + 1)
    return Grid(grid.name, list(map(_with_distinct_texts, columns)), lines, grid.separator, None, grid.chosen)


def _with_distinct_texts(cells: Cells) -> Cells:
    index = {text: code for code, text in enumerate(dict.fromkeys(cells.texts))}
    codes = np.array([*map(index.__getitem__, cells.texts), -1], dtype=np.int32)
    return Cells(cells.numbers, codes[cells.codes], list(index))
