"""Tables and weights as grids of text, cut to what a reader can use. A cut one says so."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from nnstudio.data.table import Column, Table
from nnstudio.engine.training.model import Block
from nnstudio.render.document import Grid
from nnstudio.support.messages import Text, tr

# A table of up to 100 rows is shown whole. A longer one is cut to what fills a page.
_MAX_ROWS, _ROWS_WHEN_CUT, _MAX_COLUMNS = 100, 40, 25
_MAX_CELLS, _MAX_LETTERS = 700, 200
# Enough to work a prediction out by hand.
WEIGHT_DIGITS = 6


def number(value: float, digits: int = 5) -> str:
    if math.isnan(value):
        return ""
    return f"{value + 0.0:.0f}" if 10**digits <= abs(value) < 1e12 else f"{value + 0.0:.{digits}g}"


def cell_text(column: Column, row: int) -> str:
    return number(column.values[row]) if column.kind == "number" else column.text(row)


def _short(text: Text) -> str:
    words = " ".join(str(text).splitlines())
    return words if len(words) <= _MAX_LETTERS else words[:_MAX_LETTERS] + "…"


def _cut(
    caption: Text,
    header: Sequence[Text],
    count: int,
    cell: Callable[[int, int], Text],
    about: Text,
    rest: str,
) -> Grid:
    """`rest` says where to find what is left out."""
    columns = min(len(header), _MAX_COLUMNS)
    fitting = min(_MAX_ROWS, _MAX_CELLS // columns)
    rows = count if count <= fitting else min(fitting, _ROWS_WHEN_CUT)
    cuts = []
    if rows < count:
        cuts.append(tr("The first {shown} of {count} rows are shown.", shown=rows, count=count))
    if columns < len(header):
        cuts.append(
            tr("The first {shown} of {count} columns are shown.", shown=columns - 1, count=len(header) - 1)
        )
    return Grid(
        str(caption),
        tuple(map(_short, header[:columns])),
        tuple(tuple(_short(cell(row, place)) for place in range(columns)) for row in range(rows)),
        " ".join(filter(None, [str(about), *cuts, rest if cuts else ""])),
    )


def of_lines(
    caption: Text, header: Sequence[Text], lines: Sequence[Sequence[Text]], about: Text = ""
) -> Grid:
    return _cut(caption, header, len(lines), lambda row, place: lines[row][place], about, "")


def of_table(caption: Text, table: Table, about: Text = "", rest: str = "") -> Grid:
    return _cut(
        caption, table.names, table.rows, lambda row, place: cell_text(table.columns[place], row), about, rest
    )


def of_blocks(group: Sequence[Block], about: Text = "") -> Grid:
    """Blocks with the same rows, side by side."""
    first, values = group[0], np.column_stack([block.values for block in group])

    def cell(row: int, place: int) -> str:
        return number(values[row, place - 1], WEIGHT_DIGITS) if place else first.row_names[row]

    header = ["", *(name for block in group for name in block.column_names)]
    return _cut(first.title, header, len(values), cell, about, tr("Export the weights to have them all."))
