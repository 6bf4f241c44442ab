"""Cells as a source holds them, before anything is guessed."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from itertools import zip_longest
from numbers import Real
from typing import Any

import numpy as np

from nnstudio.data.labels import PADDING
from nnstudio.data.table import Array, number_text
from nnstudio.support.messages import Problem

MAX_CELLS = 60_000_000
MAX_COLUMNS = 20_000

_RANGE = re.compile(r"([A-Z]{0,3})([0-9]{0,9}):([A-Z]{0,3})([0-9]{0,9})")


def unpadded(text: str) -> str:
    return text.strip(PADDING)


@dataclass(frozen=True, eq=False)
class Cells:
    """One column. Rules run once for each entry of `texts`, not once for each cell."""

    numbers: Array  # NaN where the cell is text or empty
    codes: Array  # indices into `texts`; -1 where the cell is a number or empty
    texts: Sequence[str] = ()

    @classmethod
    def of_numbers(cls, numbers: Any) -> Cells:
        return cls(np.array(numbers, dtype=float), np.full(len(numbers), -1, dtype=np.int32))

    @classmethod
    def of_texts(cls, cells: Sequence[str]) -> Cells:
        index = {text: code for code, text in enumerate(dict.fromkeys(cells))}
        codes = np.fromiter(map(index.__getitem__, cells), np.int32, len(cells))
        blank = np.array([not unpadded(text) for text in index], dtype=bool)
        return cls(np.full(len(cells), np.nan), np.where(blank[codes], -1, codes), list(index))

    @classmethod
    def of(cls, cells: Sequence[Any]) -> Cells:
        types = set(map(type, cells))
        if types <= {str}:
            return cls.of_texts(cells)
        number_types = {kind for kind in types if issubclass(kind, Real | Decimal) and kind is not bool}
        numbers = [cell if type(cell) in number_types else math.nan for cell in cells]
        texts = ["" if type(cell) in number_types else _spelled(cell) for cell in cells]
        return replace(cls.of_texts(texts), numbers=np.array(numbers, dtype=float))

    @classmethod
    def joined(cls, parts: Sequence[Cells]) -> Cells:
        texts: list[str] = []
        codes = []
        for part in parts:
            codes.append(np.where(part.codes < 0, -1, part.codes + len(texts)) if part.texts else part.codes)
            texts += part.texts
        return cls(np.concatenate([part.numbers for part in parts]), np.concatenate(codes), texts)

    @property
    def filled(self) -> Array:
        return (self.codes >= 0) | ~np.isnan(self.numbers)

    def text(self, row: int) -> str:
        if self.codes[row] >= 0:
            return unpadded(self.texts[self.codes[row]])
        return "" if math.isnan(self.numbers[row]) else number_text(self.numbers[row])

    def take(self, rows: Array | slice) -> Cells:
        """Those rows, with only the texts that they use."""
        codes = self.codes[rows]
        has_text = codes >= 0
        if not has_text.any():
            return Cells(self.numbers[rows], codes, [])
        used, renumbered = np.unique(codes[has_text], return_inverse=True)
        codes = codes.copy()
        codes[has_text] = renumbered
        return Cells(self.numbers[rows], codes, [self.texts[code] for code in used.tolist()])


def _spelled(cell: Any) -> str:
    if type(cell).__name__ in ("NoneType", "NAType", "NaTType"):  # by name, to do without pandas
        return ""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, date):
        return str(cell).removesuffix(" 00:00:00")
    return cell.decode(errors="replace") if isinstance(cell, bytes) else str(cell)


@dataclass(frozen=True, eq=False)
class Grid:
    name: str
    columns: Sequence[Cells]
    lines: Array  # each row's number in the file
    # Text files only: what separates cells (" " for any white space), and how many each row has.
    separator: str | None = None
    widths: Array | None = None
    # The user chose these cells, so no row is a title or a total.
    chosen: bool = False
    # A large text file is read again for its cells as typed, given a column's place and rows.
    fetch: Callable[[int, Array | slice], Array | None] | None = None

    def cropped(self, cell_range: str) -> Grid:
        match = _RANGE.fullmatch(re.sub(r"[\s$]", "", cell_range).upper().replace("：", ":"))
        if not match:
            raise Problem("“{range}” is not a range of cells. Write it like A3:G27.", range=cell_range)
        left, right = sorted((column_number(match[1] or "A"), column_number(match[3] or "ZZZZ")))
        top, bottom = sorted((int(match[2] or 1), int(match[4] or MAX_CELLS)))
        rows = slice(max(top, 1) - 1, bottom)
        columns = [column.take(rows) for column in self.columns[left - 1 : right]]
        if not any(column.filled.any() for column in columns):
            raise Problem(
                "The cells {range} of {file} are empty. Choose another range.",
                range=cell_range,
                file=self.name,
            )
        widths = None if self.widths is None else np.clip(self.widths[rows] - left + 1, 0, len(columns))
        whole, kept = self.fetch, np.arange(len(self.lines))[rows]
        fetch = (lambda place, part: whole(place + left - 1, kept[part])) if whole else None
        return replace(self, columns=columns, lines=self.lines[rows], widths=widths, chosen=True, fetch=fetch)


def column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def check_size(name: str, rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise Problem(
            "{file} spans {rows:,} rows and {columns:,} columns; the limit is {most_cells:,} cells and "
            "{most_columns:,} columns. Copy the part that you need into a new file.",
            file=name,
            rows=rows,
            columns=columns,
            most_cells=MAX_CELLS,
            most_columns=MAX_COLUMNS,
        )


def columns_of(rows: Sequence[Sequence[Any]], name: str, width: int = 0) -> list[Cells]:
    """Turn rows into at least `width` columns, padding the short ones."""
    check_size(name, len(rows), max(map(len, rows), default=0))
    columns = [Cells.of(column) for column in zip_longest(*rows, fillvalue="")]
    return columns + [Cells.of_texts([""] * len(rows))] * (width - len(columns))
