"""A table as the studio holds it: named columns of float64, whatever the file looked like."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from nnstudio.support.messages import Message, Problem, listed

Array = NDArray[Any]
Kind = Literal["number", "text", "date"]

DATE_ORIGIN = datetime(1970, 1, 1)


def number_text(value: float) -> str:
    """The shortest text that reads back as `value`, with no ".0" on a whole number."""
    return repr(float(value) + 0.0).removesuffix(".0")


@dataclass(frozen=True, eq=False)
class Column:
    """`values` holds numbers, indices into `labels`, or seconds since 1970. NaN is a missing cell."""

    name: str
    kind: Kind
    values: Array
    labels: tuple[str, ...] = ()
    # Text found among numbers, by row index. Those cells are NaN, and the text is kept to be named.
    strays: tuple[tuple[int, str], ...] = ()
    # How the cells were written, for new rows to be read alike: with a decimal "point" or "comma",
    # "day-first" or "month-first"; and the unit that followed each number. Empty where nothing showed it.
    convention: str = ""
    unit: str = ""

    @classmethod
    def of_labels(cls, name: str, cells: Iterable[str | None]) -> Column:
        codes: dict[str, int] = {}
        values = [math.nan if cell is None else codes.setdefault(cell, len(codes)) for cell in cells]
        return cls(name, "text", np.array(values, dtype=float), tuple(codes))

    @property
    def missing(self) -> int:
        return int(np.count_nonzero(np.isnan(self.values)))

    def summary(self) -> Message:
        if self.missing == len(self.values):
            return Message("empty")
        if self.kind == "text":
            return (
                Message("one label")
                if len(self.labels) == 1
                else Message("{count} labels", count=len(self.labels))
            )
        low, high = int(np.nanargmin(self.values)), int(np.nanargmax(self.values))
        if self.kind == "date":
            return Message("dates, {low} to {high}", low=self.text(low), high=self.text(high))
        return Message("numbers, {low:.5g} to {high:.5g}", low=self.values[low], high=self.values[high])

    def text(self, row: int) -> str:
        value = float(self.values[row])
        if math.isnan(value):
            return dict(self.strays).get(row, "")
        if self.kind == "text":
            return self.labels[int(value)]
        if self.kind == "date":
            return str(DATE_ORIGIN + timedelta(seconds=value)).removesuffix(" 00:00:00")
        return number_text(value)


@dataclass(frozen=True, eq=False, kw_only=True)
class Verbatim(Column):
    """A column of new rows on its way back to the user. `cells` gives its texts as they were typed."""

    __slots__ = ("cells",)  # out of `vars`, which a project saves
    cells: Callable[[], Array]

    def text(self, row: int) -> str:
        return str(self.cells()[row])


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    # What the reader guessed or left out.
    notes: tuple[Message, ...] = ()
    # Each row's line in the file, counted from 1, so that a message points where the user will look.
    lines: Array | None = None
    # False where the names were made up because the source has none.
    has_header: bool = True
    # Settings that the file itself asks for, such as a TSPLIB file's distance.
    suggests: Mapping[str, Any] = field(default_factory=dict)
    # The SHA-256 of each file that it was read from, so that no output is written over one of them.
    sources: tuple[str, ...] = ()

    @property
    def rows(self) -> int:
        return len(self.columns[0].values) if self.columns else 0

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    def line(self, row: int) -> int:
        return int(row) + 1 if self.lines is None else int(self.lines[row])

    def find(self, name: str) -> Column | None:
        """The column of that name, or else the only one that differs from it in letter case alone."""
        index = _INDEXES.get(self) or self._indexed()
        exact = [column for column in index.get(name.casefold(), ()) if column.name == name]
        found = exact or index.get(name.strip().casefold(), [])
        return found[0] if len(found) == 1 else None

    def column(self, name: str) -> Column:
        column = self.find(name)
        if column is None:
            raise Problem(
                "{file} has no column “{column}”. Its columns are: {names}.",
                file=self.name,
                column=name,
                names=listed(self.names, 20),
            )
        return column

    def _indexed(self) -> dict[str, list[Column]]:
        index: dict[str, list[Column]] = {}
        for column in self.columns:
            index.setdefault(column.name.casefold(), []).append(column)
        return _INDEXES.setdefault(self, index)


# A picture has thousands of columns to be found. A table's own attributes are all saved, so this lies apart.
_INDEXES: WeakKeyDictionary[Table, dict[str, list[Column]]] = WeakKeyDictionary()
