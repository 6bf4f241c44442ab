"""Naming columns, and deciding whether each holds numbers, dates or labels."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from nnstudio.data.labels import label_key
from nnstudio.data.reading import numerals
from nnstudio.data.reading.grid import Cells, unpadded
from nnstudio.data.reading.meanings import Reading
from nnstudio.data.reading.originals import Original, remember
from nnstudio.data.table import Array, Column, Table
from nnstudio.data.writing import restored
from nnstudio.support.messages import Message, Problem, listed


def made_up_names(count: int, prefix: str = "x") -> list[str]:
    return [f"{prefix}{place}" for place in range(1, count + 1)] if count != 1 else [prefix]


def tidy(text: str) -> str:
    return restored(" ".join(text.split()))


def distinct_names(names: Sequence[str], notes: list[Message]) -> list[str]:
    given = [tidy(unpadded(name)) for name in names]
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


@dataclass
class _ColumnParser:
    """Types the columns of one table, and gathers what it guessed so that each guess is told once."""

    file: str
    lines: Array | None
    separator: str | None
    readings: Sequence[Reading]
    date_order: str | None
    new_rows: bool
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

    def column(self, reading: Reading) -> Column:
        if reading.kind == "text":
            return self._labels(reading)
        convention = self._decimal_mark(reading) if reading.kind == "number" else self._date_order(reading)
        if convention is None:
            return self._labels(reading)
        by_text = reading.other if convention in ("comma", "month-first") else reading.either
        if reading.kind == "number":
            self._tell_numbers(reading, by_text, convention)
        self.marks |= dict.fromkeys(reading.texts[code] for code in np.flatnonzero(reading.missing))
        return replace(reading.column(by_text), convention=convention)

    def _example(self, reading: Reading) -> dict[str, object]:
        row = int(np.argmax(reading.spread(reading.ambiguous, False)))
        line = row + 1 if self.lines is None else int(self.lines[row])
        return {"file": self.file, "row": line, "column": reading.name, "text": reading.cells.text(row)}

    def _decimal_mark(self, reading: Reading) -> str | None:
        """Empty where nothing shows it, and None where it is in doubt."""
        all_points, all_commas = self.votes["number"]
        points, commas = reading.votes()
        doubtful = [reading.texts[code] for code in np.flatnonzero(reading.ambiguous)]
        use_comma = commas > points
        if doubtful and points <= commas:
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
            if not sure and self.new_rows:
                return None
            if not sure:
                raise Problem(
                    "“{text}” in row {row}, column “{column}” of {file} could have decimals or thousands. "
                    "Write the numbers with a decimal point and no thousands separator.",
                    remedy=None,
                    **self._example(reading),
                )
        if points or commas or doubtful:
            return "comma" if use_comma else "point"
        return "comma" if all_commas > all_points else "point" if all_points else ""

    def _tell_numbers(self, reading: Reading, values: Array, convention: str) -> None:
        use_comma = convention == "comma" and bool(reading.votes().any() or reading.ambiguous.any())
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

    def _order(self, reading: Reading) -> Array:
        """The votes for the day first and for the month first: the user's, the column's or the table's."""
        votes = reading.votes()
        if self.date_order and (votes.any() or reading.ambiguous.any()):
            return np.array([self.date_order == "day-first", self.date_order == "month-first"], dtype=int)
        return self.votes["date"] if reading.ambiguous.any() and not votes.any() else votes

    def _date_order(self, reading: Reading) -> str | None:
        """Empty where the dates need none, and None where it is in doubt."""
        day_first, month_first = self._order(reading)
        if reading.ambiguous.any() and bool(day_first) == bool(month_first):
            note = Message(
                "The date “{text}” in row {row} could have the day or the month first, so “{column}” was "
                "kept as text. To use it as dates, say which comes first.",
                remedy=None,
                **self._example(reading),
            )
            self.notes += [] if self.new_rows else [note]
            return None
        if day_first > month_first:
            self.notes.append(Message("Dates in “{column}” were read day first.", column=reading.name))
        elif month_first:
            self.notes.append(Message("Dates in “{column}” were read month first.", column=reading.name))
        return "day-first" if day_first > month_first else "month-first" if month_first else ""

    def _labels(self, reading: Reading) -> Column:
        cells, texts = reading.cells, reading.texts
        if not np.isnan(cells.numbers).all():
            spelled = Cells.of_texts([cells.text(row) for row in range(len(cells.codes))])
            return self._labels(Reading(reading.name, spelled.take(slice(None)), "text"))
        marks = numerals.MISSING_MARKS - {"-"} if "+" in texts or "'+" in texts else numerals.MISSING_MARKS
        groups: dict[str, int] = {}
        spellings: Counter[tuple[int, str]] = Counter()
        by_text = np.full(len(texts), math.nan)
        for code, (text, count) in enumerate(zip(texts, reading.counts.tolist(), strict=True)):
            if text.casefold() in marks:
                self.marks[text] = None
            else:
                label = tidy(text)
                by_text[code] = group = groups.setdefault(label_key(label), len(groups))
                spellings[group, cells.texts[code]] += count
        # The most frequent spelling of each label is the last to be stored.
        commonest = {group: text for (group, text), _ in reversed(spellings.most_common())}
        labels = tuple(tidy(unpadded(commonest[group])) for group in range(len(groups)))
        if len(spellings) > len(labels) and not self.new_rows:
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
    new_rows: bool = False,
    originals: Sequence[Original] = (),
) -> Table:
    all_notes = list(notes)
    readings = [
        Reading(name, cells, "text" if place in label_columns else None)
        for place, (name, cells) in enumerate(zip(distinct_names(names, all_notes), columns, strict=True))
    ]
    parser = _ColumnParser(file, lines, separator, readings, date_order, new_rows)
    typed = tuple(map(parser.column, readings))
    remember(typed, originals or columns)
    return Table(file, typed, (*all_notes, *parser.told()), lines, has_header)
