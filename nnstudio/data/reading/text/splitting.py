"""Splitting text into cells, and guessing what separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import numpy as np

from nnstudio.data.reading import dates
from nnstudio.data.reading.grid import Cells, columns_of
from nnstudio.data.reading.rows import is_value
from nnstudio.data.table import Array
from nnstudio.support.messages import Problem

# Any white space; and two spaces or more, for columns lined up under names that hold a space.
SPACES, ALIGNED = " ", "  "
# In order of preference: a comma may be a decimal mark, and a space part of a label.
_SEPARATORS = ("\t", ";", ",", "|", "，", "；", SPACES, ALIGNED)
_NO_SEPARATOR = "\x1f"


def after_lines(data: bytes, count: int) -> int:
    return sum(map(len, islice(io.BytesIO(data), count)))


def split(text: str | bytes, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    lines: Iterator[str] = (
        io.StringIO(text, newline=None)
        if isinstance(text, str)
        else io.TextIOWrapper(io.BytesIO(text), "utf-8")
    )
    if separator == SPACES:
        lines = (" ".join(line.split()) + "\n" for line in lines)
    elif separator == ALIGNED:
        lines, separator = (re.sub(r"\s{2,}", "\t", line.strip()) + "\n" for line in lines), "\t"
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != SPACES, strict=strict)


def guess_separator(sample: str) -> str:
    """The separator that gives rows of one length and the most cells that are numbers or dates."""
    lines = [line.strip() for line in sample.splitlines() if line.strip()]
    if len(lines) > 1 and all(map(dates.is_date, lines[1:])):
        return _NO_SEPARATOR
    lone_name = len(lines) > 1 and len(re.split(r"[,;|\t]", lines[0])) == 1 and not is_value(lines[0])
    if lone_name and all(
        re.fullmatch(r"-?\d[\d.]*(,[\d.]+)*", line) and is_value(line) for line in lines[1:]
    ):
        return _NO_SEPARATOR  # one column, with decimal commas or thousands

    def score(separator: str) -> float:
        try:
            rows = [row for row in split(sample, separator) if row]
        except csv.Error:
            return 0
        shares = [np.mean([is_value(cell.strip()) for cell in row[:30] if cell] or 0) for row in rows[-40:]]
        values = float(np.mean(shares or 0))
        if separator == _NO_SEPARATOR:
            return 0.3 + values
        widths = Counter(len(row) for row in rows if len(row) > 1)
        even = (widths.total() + max(widths.values(), default=0)) / max(2 * len(rows), 1)
        if separator.isspace() and separator != "\t":  # words in a label are no columns
            return even + values - 0.1 if widths and (values > 0.3 or (even == 1 and 2 not in widths)) else 0
        return even + values if widths else 0

    present = [mark for mark in _SEPARATORS if mark in sample or mark == SPACES]
    scores = {mark: score(mark) for mark in (*present, _NO_SEPARATOR)}
    return max(scores, key=scores.__getitem__)


def cells_and_widths(data: bytes, separator: str, name: str, width: int = 0) -> tuple[list[Cells], Array]:
    text = data.decode()
    rows: list[list[str]] = []
    try:
        rows.extend(split(text, separator, strict=True))
    except csv.Error as error:
        # Text after a closing quotation mark is harmless. One left open swallows the rows below it.
        line = len(rows) + 1
        try:
            rows = list(split(text, separator))
            swallowed = any("\n" in cell for row in rows[line - 1 :] for cell in row)
        except csv.Error:
            swallowed = True
        if swallowed:
            raise Problem(
                "{file} has an unclosed quotation mark or an overlong cell near row {row}. Correct that row.",
                file=name,
                row=line,
            ) from error
    return columns_of(rows, name, width), np.fromiter(map(len, rows), np.int32, len(rows))
