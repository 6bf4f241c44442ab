"""Finding the table in a grid: its header, and the titles, totals and notes that are no part of it."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from nnstudio.data.reading.columns import made_up_names, typed_table
from nnstudio.data.reading.grid import Cells, Grid
from nnstudio.data.reading.headers import is_number_sign, spanning_names
from nnstudio.data.reading.options import ReadOptions
from nnstudio.data.reading.rows import Rows
from nnstudio.data.table import Array, Table
from nnstudio.support.messages import Message, Problem, listed

# How far from either end of a table titles and notes are looked for.
MARGIN = 50
_LONGEST_LEGEND = 300


class NoTable(Problem):
    """The grid holds no rows of data, so another sheet may be tried."""


def find_table(grid: Grid, options: ReadOptions, notes: Sequence[Message] = ()) -> Table:
    if not any(column.filled.any() for column in grid.columns):
        raise NoTable("{file} is empty. Choose a file or sheet that holds a table.", file=grid.name)
    rows = Rows(grid)
    told = list(notes)
    header_row, spanning, body = _top(rows, options.header, told)
    if not grid.chosen:
        body = _without_footer(rows, _without_interruptions(rows, header_row, body, told), told)
    if not len(body):
        raise NoTable("{file} has column names but no rows. Add the data under the names.", file=grid.name)
    names = spanning or _names(rows, header_row, body)
    if names and not grid.chosen and len(body) > 1 and rows.continues_header(body[0], body[1]):
        told.append(Message("Row {row} was read as a second line of the names.", row=rows.line(body[0])))
        names = [f"{upper} {lower}".strip() for upper, lower in zip(names, rows.texts(body[0]), strict=False)]
        body = body[1:]
    _check_widths(rows, names, body, told)
    kept = _kept_columns(rows, names, body, told)
    body = body[rows.filled_in(kept)[body]]
    if not len(body):
        raise NoTable("{file} has column names but no rows. Add the data under the names.", file=grid.name)
    if empty := int(np.count_nonzero(rows.counts[body[0] : body[-1]] == 0)):
        told.append(Message("Empty rows within the table were left out ({count} in all).", count=empty))
    unbroken = slice(body[0], body[-1] + 1) if body[-1] - body[0] + 1 == len(body) else body
    return typed_table(
        grid.name,
        [names[place] if place < len(names) else "" for place in kept] if names else made_up_names(len(kept)),
        [grid.columns[place].take(unbroken) for place in kept],
        notes=told,
        lines=grid.lines[body],
        has_header=header_row is not None,
        separator=grid.separator,
        date_order=options.dates,
        new_rows=bool(options.new_rows),
        originals=[partial(grid.fetch, place, unbroken) for place in kept] if grid.fetch else (),
    )


def _top(rows: Rows, header: bool | None, notes: list[Message]) -> tuple[int | None, list[str], Array]:
    """The header row, if there is one; the names, if they take two rows; and the rows under them."""
    used = rows.used
    start = 0 if rows.grid.chosen else _first_row(rows)
    first = int(used[start])
    spanning = None
    for upper in (first, first - 1) if header is not False else ():
        if spanning := spanning_names(rows, upper):
            notes.append(
                Message("Row {row} was read as a second line of the names.", row=rows.line(upper + 1))
            )
            header, start, first = True, start - (first - upper), upper
            break
    if header is None:
        header = rows.is_header(first) or rows.is_numbered_header(first)
        if not header:
            notes.append(Message("Row {row} was read as data, not as column names.", row=rows.line(first)))
        elif not rows.is_header(first) or not rows.value_columns.any():
            notes.append(Message("Row {row} was read as column names.", row=rows.line(first)))
    if start:
        notes.append(Message("Rows above the table were left out: {rows}.", rows=rows.listed(used[:start])))
    if not header:
        return None, [], used[start:]
    body = used[start + 1 + bool(spanning) :]
    if len(body) > 1 and not rows.grid.chosen and rows.is_units(body[0]):
        notes.append(Message("Row {row} was taken for units and left out.", row=rows.line(body[0])))
        body = body[1:]
    return first, spanning or [], body


def _first_row(rows: Rows) -> int:
    """Where the table starts among the rows in use: at its best header, or else under any titles."""
    top = rows.used[:MARGIN].tolist()
    first_data = next((place for place, row in enumerate(top) if rows.is_full_data(row)), len(top))
    headers = [
        place
        for place, row in enumerate(top[:first_data])
        if rows.value_columns.any() and rows.is_header(row) and not rows.is_title(row)
    ]
    if not headers:
        return next((place for place, row in enumerate(top) if not rows.is_title(row)), 0)
    best = headers[0]
    for place in headers[1:]:
        above, below = top[best], top[place]
        # Of two rows that fit equally the upper holds the names, unless it stands apart like a title.
        apart = below - above > 1 or rows.is_remark(above) or (rows.usual == 1 and rows.is_prose(above))
        better = rows.fit(below) > rows.fit(above) or (apart and rows.fit(below) == rows.fit(above))
        if better and not rows.is_units(below):
            best = place
    return best


def _without_interruptions(rows: Rows, header: int | None, body: Array, notes: list[Message]) -> Array:
    """Leave out repeats of the header and subtotals, and stop where a second table or a legend starts."""
    if header is not None and len(repeats := rows.repeats_of(header, body)):
        notes.append(Message("Rows that repeat the header were left out: {rows}.", rows=rows.listed(repeats)))
        body = np.setdiff1d(body, repeats, assume_unique=True)
    if len(asides := rows.asides(body)):
        notes.append(Message("Subtotals and comments were left out: rows {rows}.", rows=rows.listed(asides)))
        body = np.setdiff1d(body, asides, assume_unique=True)
    for row in body[1:][rows.counts[body[1:] - 1] == 0][:MARGIN].tolist():
        if rows.is_second_header(row) and row != body[-1]:
            notes.append(
                Message(
                    "Row {row} seems to start another table, which was left out. Give its range to read it.",
                    row=rows.line(row),
                )
            )
            return body[body < row]
        block = body[body >= row]
        if 1 < len(block) <= _LONGEST_LEGEND and len(body) - len(block) > 1 and rows.is_legend(block, header):
            notes.append(
                Message(
                    "Totals or notes under the table were left out: rows {rows}.", rows=rows.listed(block)
                )
            )
            return body[body < row]
    return body


def _without_footer(rows: Rows, body: Array, notes: list[Message]) -> Array:
    end = len(body)
    while end > max(1, len(body) - MARGIN) and (rows.is_note(body[:end]) or rows.is_total(body[:end])):
        end -= 1
    if end < len(body):
        notes.append(
            Message(
                "Totals or notes under the table were left out: rows {rows}.", rows=rows.listed(body[end:])
            )
        )
    return body[:end]


def _names(rows: Rows, header: int | None, body: Array) -> list[str]:
    if header is None:
        return []
    grid = rows.grid
    names = rows.texts(header)
    if grid.widths is None:
        return names
    names = names[: grid.widths[header]]
    if names[0] in ("#", "%") and len(names) > grid.widths[body[0]]:  # as numpy.savetxt writes it
        return names[1:]
    if names[0].startswith("# ") and not is_number_sign(rows, names, body[:MARGIN]):
        names[0] = names[0][2:]
    one_short = (grid.widths[body] == len(names) + 1).all() and rows.filled[len(names), body].any()
    if one_short and _names_rows(grid.columns[0], body[:MARGIN]):  # R leaves the corner out
        return ["", *names]
    return names


def _names_rows(column: Cells, body: Array) -> bool:
    texts = [column.text(row) for row in body]
    counted = any(texts == [str(first + step) for step in range(len(texts))] for first in (0, 1))
    return len(set(texts)) == len(texts) > 1 and (counted or all(text[:1].isalpha() for text in texts))


def _check_widths(rows: Rows, names: list[str], body: Array, notes: list[Message]) -> None:
    """In a text file, a row with a cell too many or too few may have its values in the wrong columns."""
    grid = rows.grid
    if grid.widths is None:
        return
    widths = grid.widths[body]
    usual = int(np.bincount(widths).argmax())
    width = len(names) or usual
    long = rows.filled_in(slice(width, None))[body]
    named = max((place for place, name in enumerate(names, 1) if name), default=0)
    short = widths < (named or int(np.flatnonzero(rows.filled[:width, body].any(axis=1)).max(initial=0)) + 1)
    if (wrong := long | short if grid.separator == " " else long).any():
        row = body[wrong.argmax()]
        raise Problem(
            "Row {row} of {file} has {found} {found:cell|cells} where {expected} are expected. Correct that "
            "row: put quotation marks around a cell that holds the separator, and write ? for a missing "
            "value.",
            row=rows.line(row),
            file=grid.name,
            found=int(grid.widths[row]),
            expected=width,
        )
    if short.any():
        notes.append(
            Message(
                "Rows with too few cells were filled up with missing values at the end: {rows}.",
                rows=rows.listed(body[short]),
            )
        )


def _kept_columns(rows: Rows, names: list[str], body: Array, notes: list[Message]) -> list[int]:
    in_body = np.zeros(len(rows.counts), dtype=bool)
    in_body[body] = True
    kept: list[int] = []
    remarks = []
    last_named = max((place for place, name in enumerate(names) if name), default=None)
    for place, filled in enumerate(rows.filled):
        count = np.count_nonzero(filled & in_body)
        beside = last_named is not None and place > last_named and not rows.grid.chosen
        if count and beside and 2 * count < len(body):
            remarks.append(rows.grid.columns[place].text(int((filled & in_body).argmax())))
        elif count or (place < len(names) and names[place]):
            kept.append(place)
    if remarks:
        notes.append(
            Message("Cells beside the table were left out, starting with: {cells}.", cells=listed(remarks))
        )
    return kept
