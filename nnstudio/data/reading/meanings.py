"""What the cells of one column could mean: numbers, dates or labels, under either convention."""

import math
import re
from typing import Any

import numpy as np

from nnstudio.data.reading import dates, numerals
from nnstudio.data.reading.grid import Cells, unpadded
from nnstudio.data.table import Array, Column, Kind
from nnstudio.data.writing import restored

_INFINITY = re.compile(r"'?[+-]?(?:inf|infinity|∞)", re.IGNORECASE)
_SAMPLE = 2000


class Reading:
    """One column's texts, with how often each occurs and what each could mean."""

    def __init__(self, name: str, cells: Cells, kind: Kind | None = None, unit: str = "") -> None:
        self.name, self.cells = name, cells
        self.texts = [unpadded(text) for text in cells.texts]
        self.unit = unit
        if unit:
            self.texts = [numerals.bare(text, unit) for text in self.texts]
        elif kind != "text":
            self.texts, self.unit = numerals.without_unit(self.texts)
        self.counts = np.bincount(cells.codes[cells.codes >= 0], minlength=len(self.texts))
        self.missing = np.array([numerals.is_missing(text) for text in self.texts], dtype=bool)
        self.kind: Kind = kind or self._kind()
        # Each text's value under the two conventions: point or comma, or else day first or month first.
        pairs: Any = []
        if self.kind == "number":
            pairs = list(map(numerals.readings, self.texts))
        elif self.kind == "date":
            pairs = dates.all_seconds(self.texts)
        self.either, self.other = np.array(pairs, dtype=float).reshape(-1, 2).T
        self.ambiguous = (self.either < self.other) | (self.either > self.other)

    def _kind(self) -> Kind:
        stored = int(np.count_nonzero(~np.isnan(self.cells.numbers)))
        present = np.flatnonzero(~self.missing)
        if not len(present):
            words = any(text.casefold() in numerals.MISSING_WORDS for text in self.texts)
            return "text" if words and not stored else "number"
        # Beyond a few thousand different texts, the most frequent and an even sample of the rest decide.
        present = present[np.argsort(-self.counts[present], kind="stable")]
        step = len(present) // _SAMPLE + 1
        weights = {code: self.counts[code] * step for code in present[_SAMPLE::step].tolist()}
        weights |= {code: self.counts[code] for code in present[:_SAMPLE].tolist()}
        total = stored + sum(weights.values())
        numbers = stored + sum(count for code, count in weights.items() if _is_number(self.texts[code]))
        if numbers == total:
            return "number"
        levels = len(weights) + len(np.unique(self.cells.numbers[~np.isnan(self.cells.numbers)][:_SAMPLE]))
        # A few codes that recur, such as 1, 2 and B, are labels and not numbers with mistakes among them.
        are_codes = levels <= 10 and total >= 4 * levels and total - numbers >= max(total / 5, 3)
        if 2 * numbers >= total and not are_codes:
            return "number"
        moments = sum(count for code, count in weights.items() if dates.is_date(self.texts[code]))
        return "date" if 3 * moments >= 2 * total else "text"

    def votes(self) -> Array:
        """How many cells make sense only under the first convention, and only under the second."""
        either, other = ~np.isnan(self.either), ~np.isnan(self.other)
        votes = np.array([self.counts[either & ~other].sum(), self.counts[other & ~either].sum()])
        if self.kind == "date" and self.ambiguous.any() and not votes.any():
            # The other reading would be the first days of each January, and nothing between.
            return np.array([dates.are_month_starts(each) for each in (self.either, self.other)], dtype=int)
        return votes

    def spread(self, by_text: Array, elsewhere: Array | float) -> Array:
        """Give each cell the entry of its text."""
        values = np.broadcast_to(elsewhere, self.cells.codes.shape).copy()
        rows = np.flatnonzero(self.cells.codes >= 0)
        values[rows] = by_text[self.cells.codes[rows]]
        return values

    def column(self, by_text: Array) -> Column:
        """Numbers or dates, given each text's value."""
        cells = self.cells
        values = self.spread(by_text, cells.numbers if self.kind == "number" else math.nan)
        unread = np.flatnonzero(~np.isfinite(values))
        values[unread] = math.nan
        codes = cells.codes[unread]
        stray = np.where(codes < 0, ~np.isnan(cells.numbers[unread]), np.append(~self.missing, 0)[codes])
        strays = tuple((row, restored(cells.text(row))) for row in unread[stray > 0].tolist())
        return Column(self.name, self.kind, values, strays=strays, unit=self.unit)


def _is_number(text: str) -> bool:
    is_plain = numerals.PLAIN.fullmatch(text)
    return bool(is_plain or not math.isnan(numerals.number(text)) or _INFINITY.fullmatch(text))
