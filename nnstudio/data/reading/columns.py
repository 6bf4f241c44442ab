"""Naming columns, and deciding whether each holds numbers, dates or labels."""

from __future__ import annotations

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nnstudio.data.reading import dates, numerals
from nnstudio.data.reading.grid import Cells, unpadded
from nnstudio.data.table import Array, Column, Kind, Table
from nnstudio.data.writing import restored
from nnstudio.messages import Message, Problem, listed

_INFINITY = re.compile(r"'?[+-]?(?:inf|infinity|∞)", re.IGNORECASE)
_SAMPLE = 2000
_NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # from full-width letters and signs


def made_up_names(count: int, prefix: str = "x") -> list[str]:
    return [f"{prefix}{place}" for place in range(1, count + 1)] if count != 1 else [prefix]


def _tidy(text: str) -> str:
    return restored(" ".join(text.split()))


def _plain(label: str) -> str:
    """What the spellings of one label share."""
    if not label.isascii():
        label = unicodedata.normalize("NFC", label).translate(_NARROW)
    return label.casefold().rstrip(".。") or label


def distinct_names(names: Sequence[str], notes: list[Message]) -> list[str]:
    given = [_tidy(unpadded(name)) for name in names]
    taken = set(given)
    seen: Counter[str] = Counter()
    result = []
    for place, original in enumerate(given, 1):
        name = stem = original or f"x{place}"
        while (seen[stem] or not original) and name in taken:
            seen[stem] = max(seen[stem], 1) + 1
            name = f"{stem}_{seen[stem]}"
        seen[name] += 1
        taken.add(name)
        result.append(name)
    if renamed := [new for new, old in zip(result, given, strict=True) if new != old]:
        notes.append(
            Message("Columns with a blank or repeated name were named {names}.", names=listed(renamed))
        )
    return result


class _Reading:
    """One column's texts, with how often each occurs and what each could mean."""

    def __init__(self, name: str, cells: Cells, labels_only: bool) -> None:
        self.name, self.cells = name, cells
        self.texts = [unpadded(text) for text in cells.texts]
        self.unit = ""
        if not labels_only:
            self.texts, self.unit = numerals.without_unit(self.texts)
        self.counts = np.bincount(cells.codes[cells.codes >= 0], minlength=len(self.texts))
        self.missing = np.array([numerals.is_missing(text) for text in self.texts], dtype=bool)
        self.kind: Kind = "text" if labels_only else self._kind()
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
        # Beyond a few thousand different texts, the commonest and an even sample of the rest decide.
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
        return np.array([self.counts[either & ~other].sum(), self.counts[other & ~either].sum()])

    def spread(self, by_text: Array, elsewhere: Array | float) -> Array:
        """Give each cell the entry of its text."""
        values = np.broadcast_to(elsewhere, self.cells.codes.shape).copy()
        rows = np.flatnonzero(self.cells.codes >= 0)
        values[rows] = by_text[self.cells.codes[rows]]
        return values


def _is_number(text: str) -> bool:
    is_plain = numerals.PLAIN.fullmatch(text)
    return bool(is_plain or not math.isnan(numerals.number(text)) or _INFINITY.fullmatch(text))


@dataclass
class _Typist:
    """Types the columns of one table, and gathers what it guessed so that each guess is told once."""

    file: str
    lines: Array | None
    separator: str | None
    readings: Sequence[_Reading]
    date_order: str | None
    decimal_commas: list[str] = field(default_factory=list)
    thousands: list[str] = field(default_factory=list)
    percentages: list[str] = field(default_factory=list)
    marks: dict[str, None] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.votes = {
            kind: sum((each.votes() for each in self.readings if each.kind == kind), np.zeros(2))
            for kind in ("number", "date")
        }

    def column(self, reading: _Reading) -> Column:
        if reading.kind == "text":
            return self._labels(reading)
        if (
            reading.kind == "date"
            and reading.ambiguous.any()
            and len(set(map(bool, self._order(reading)))) == 1
        ):
            self.notes.append(
                Message(
                    "The date “{text}” in row {row} could have the day or the month first, so “{column}” was "
                    "kept as text. To use it as dates, say which comes first.",
                    remedy=None,
                    **self._example(reading),
                )
            )
            return self._labels(reading)
        by_text = self._numbers(reading) if reading.kind == "number" else self._dates(reading)
        cells = reading.cells
        values = reading.spread(by_text, cells.numbers if reading.kind == "number" else math.nan)
        unread = np.flatnonzero(~np.isfinite(values))
        values[unread] = math.nan
        self.marks |= dict.fromkeys(reading.texts[code] for code in np.flatnonzero(reading.missing))
        codes = cells.codes[unread]
        stray = np.where(codes < 0, ~np.isnan(cells.numbers[unread]), np.append(~reading.missing, 0)[codes])
        strays = tuple((row, restored(cells.text(row))) for row in unread[stray > 0].tolist())
        return Column(reading.name, reading.kind, values, strays=strays)

    def _example(self, reading: _Reading) -> dict[str, object]:
        row = int(np.argmax(reading.spread(reading.ambiguous, False)))
        line = row + 1 if self.lines is None else int(self.lines[row])
        return {"file": self.file, "row": line, "column": reading.name, "text": reading.cells.text(row)}

    def _numbers(self, reading: _Reading) -> Array:
        points, commas = reading.votes()
        doubtful = [reading.texts[code] for code in np.flatnonzero(reading.ambiguous)]
        use_comma = commas > points
        if doubtful and points <= commas:
            all_points, all_commas = self.votes["number"]
            dotted = any("." in text for text in doubtful)
            if all_commas > all_points and (commas or not all_points):
                # One mistyped "2,5" must not turn a column of values such as 1.234 into thousands.
                use_comma = True
                sure = not dotted or 4 * all_commas >= reading.counts[reading.ambiguous].sum()
            else:
                use_comma = False
                sure = not commas and (
                    all_points > all_commas or self.separator == "," or all("." in text for text in doubtful)
                )
            if not sure:
                raise Problem(
                    "“{text}” in row {row}, column “{column}” of {file} could have decimals or thousands. "
                    "Write the numbers with a decimal point and no thousands separator.",
                    remedy=None,
                    **self._example(reading),
                )
        values = reading.other if use_comma else reading.either
        written = " ".join(reading.texts[code] for code in np.flatnonzero(~np.isnan(values)).tolist())
        if reading.unit:
            self.notes.append(
                Message(
                    "The unit “{unit}” was removed in “{column}”.", unit=reading.unit, column=reading.name
                )
            )
        if use_comma:
            self.decimal_commas.append(reading.name)
        if ("." if use_comma else ",") in written:
            self.thousands.append(reading.name)
        if "%" in written or "％" in written:
            self.percentages.append(reading.name)
        return values

    def _order(self, reading: _Reading) -> Array:
        """The votes for the day first and for the month first: the user's, the column's or the table's."""
        votes = reading.votes()
        if self.date_order and (votes.any() or reading.ambiguous.any()):
            return np.array([self.date_order == "day-first", self.date_order == "month-first"], dtype=int)
        return self.votes["date"] if reading.ambiguous.any() and not votes.any() else votes

    def _dates(self, reading: _Reading) -> Array:
        day_first, month_first = self._order(reading)
        if day_first > month_first:
            self.notes.append(Message("Dates in “{column}” were read day first.", column=reading.name))
        elif month_first:
            self.notes.append(Message("Dates in “{column}” were read month first.", column=reading.name))
        return reading.either if day_first > month_first else reading.other

    def _labels(self, reading: _Reading) -> Column:
        cells, texts = reading.cells, reading.texts
        if not np.isnan(cells.numbers).all():
            spelled = Cells.of_texts([cells.text(row) for row in range(len(cells.codes))])
            return self._labels(_Reading(reading.name, spelled.take(slice(None)), labels_only=True))
        marks = numerals.MISSING_MARKS - {"-"} if "+" in texts or "'+" in texts else numerals.MISSING_MARKS
        groups: dict[str, int] = {}
        spellings: Counter[tuple[int, str]] = Counter()
        by_text = np.full(len(texts), math.nan)
        for code, (text, count) in enumerate(zip(texts, reading.counts.tolist(), strict=True)):
            if text.casefold() in marks:
                self.marks[text] = None
            else:
                label = _tidy(text)
                by_text[code] = group = groups.setdefault(_plain(label), len(groups))
                spellings[group, cells.texts[code]] += count
        # The commonest spelling of each label is the last to be stored.
        commonest = {group: text for (group, text), _ in reversed(spellings.most_common())}
        labels = tuple(_tidy(unpadded(commonest[group])) for group in range(len(groups)))
        if len(spellings) > len(labels):
            merged = {labels[group]: None for group, text in spellings if text != commonest[group]}
            self.notes.append(
                Message(
                    "In “{column}”, labels that differ only in how they were typed were joined: {labels}.",
                    column=reading.name,
                    labels=listed(list(merged)),
                )
            )
        return Column(reading.name, "text", reading.spread(by_text, math.nan), labels)

    def told(self) -> list[Message]:
        notes = []
        if names := listed(self.decimal_commas):
            notes.append(Message("Commas were read as decimal marks in: {names}.", names=names))
        if names := listed(self.thousands):
            notes.append(Message("Thousands separators were removed in: {names}.", names=names))
        if names := listed(self.percentages):
            notes.append(Message("Percentages were divided by 100 in: {names}.", names=names))
        if marks := listed([f"“{mark}”" for mark in self.marks if mark]):
            notes.append(Message("Cells holding {marks} were read as missing.", marks=marks))
        return notes + self.notes


def typed_table(
    file: str,
    names: Sequence[str],
    columns: Sequence[Cells],
    *,
    notes: Sequence[Message] = (),
    lines: Array | None = None,
    has_header: bool = True,
    separator: str | None = None,
    label_columns: Collection[int] = (),
    date_order: str | None = None,
) -> Table:
    all_notes = list(notes)
    readings = [
        _Reading(name, cells, place in label_columns)
        for place, (name, cells) in enumerate(zip(distinct_names(names, all_notes), columns, strict=True))
    ]
    typist = _Typist(file, lines, separator, readings, date_order)
    typed = tuple(map(typist.column, readings))
    return Table(file, typed, (*all_notes, *typist.told()), lines, has_header)
