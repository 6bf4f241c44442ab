"""Rows as moments in time: which row follows which, and the delay line that looks back along them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from nnstudio.data.likeness import distinct_rows, known
from nnstudio.data.series.clocks import date_digits, moments
from nnstudio.data.series.ordering import oldest_first, times_of
from nnstudio.data.series.transforms import Earlier, Transform
from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import Message, Problem, Remedy

# Of the widened inputs, which then take 800 MB.
MAX_VALUES = 100_000_000


@dataclass(frozen=True, eq=False)
class Timeline:
    """A table's rows in time. Each array but `order` is indexed by table row."""

    # The rows, sequence after sequence.
    order: Array
    sequence: Array
    # How many rows of its sequence come before it; and how many of those since the last blank line.
    step: Array
    unbroken: Array

    @cached_property
    def place(self) -> Array:
        """Where each row is in `order`."""
        return np.argsort(self.order)

    def back(self, rows: Array, delay: int) -> Array:
        """The row `delay` steps before each, or −1 where there is none."""
        return np.where(self.unbroken[rows] >= delay, self.order[np.maximum(self.place[rows] - delay, 0)], -1)

    def earlier(self, values: Array, rows: Array) -> Earlier:
        """A column's values so many steps before these rows, or NaN where there is no such row."""
        return lambda delay: np.append(values, np.nan)[self.back(rows, delay)]

    def stretches(self, usable: Array) -> tuple[Array, Array]:
        """The usable rows in order of time, and whether each starts afresh: it follows no usable row."""
        rows = self.order[usable[self.order]]
        before = self.back(rows, 1)
        return rows, (before < 0) | ~usable[before]

    def leading_to(self, wanted: Array, usable: Array) -> tuple[Array, Array]:
        """As `stretches`, but only the wanted rows and those that lead up to one without a break."""
        rows, starts = self.stretches(usable)
        stretch, places = np.cumsum(starts), np.flatnonzero(np.isin(rows, wanted))
        last = np.full(len(rows) + 1, -1)
        np.maximum.at(last, stretch[places], places)
        needed = np.arange(len(rows)) <= last[stretch]
        return rows[needed], starts[needed]


@dataclass(frozen=True)
class DelayLine:
    """How rows become inputs. As it comes, each row stands alone and is its own input."""

    delays: tuple[int, ...] = (0,)
    # What came before a sequence began. Given values are raw, the oldest row first.
    earlier: Literal["drop", "zeros"] | tuple[float, ...] = "drop"
    # False makes each row a sequence of one step.
    in_order: bool = False
    # The column that tells several sequences apart.
    sequence_column: str = ""
    # Whether the network carries a state, and so reads the rows that lead up to one as well.
    remembers: bool = False
    # The columns that give each row's time, where the rows are to be read oldest first.
    clock: tuple[str, ...] = ()
    # The spans, in rows, of the fading averages that each driver is also given as.
    spans: tuple[int, ...] = ()
    # What the target is learned as, where the network reads its past.
    transform: Transform | None = None

    @property
    def reach(self) -> tuple[int, ...]:
        """Every count of rows back that a prediction reads: the delays, and what their differences need."""
        bases = tuple(self.transform.base_weights) if self.transform else ()
        return tuple(sorted({*bases, *(delay + base for delay in self.delays for base in (0, *bases))}))

    @property
    def looks_back(self) -> bool:
        return self.delays != (0,)

    @property
    def is_sequential(self) -> bool:
        return self.follows_on or self.looks_back

    @property
    def follows_on(self) -> bool:
        """Whether each row comes after another. A memory needs that, but leaves the split to the dates."""
        return self.in_order or bool(self.spans)

    def tap_names(self, names: list[str]) -> tuple[str, ...]:
        if not self.looks_back:
            return tuple(names)
        if transform := self.transform:
            names = [transform.name if name == transform.column else name for name in names]
        return tuple(
            f"{name}(t−{delay})" if delay else f"{name}(t)" for delay in self.delays for name in names
        )

    def timeline(self, table: Table) -> Timeline:
        """A table without the sequence column is one sequence."""
        rows = np.arange(table.rows)
        column = table.find(self.sequence_column) if self.sequence_column else None
        sequence = rows if not self.follows_on else _numbered(table, column) if column else 0 * rows
        order = self._by_time(table, sequence)
        order = order[np.argsort(sequence[order], kind="stable")]
        begins = np.diff(sequence[order], prepend=-1) != 0
        resumes = (np.diff(order, prepend=-1) == 1) & after_blank(table)[order]
        step, unbroken = np.empty((2, table.rows), dtype=int)
        step[order] = rows - np.maximum.accumulate(np.where(begins, rows, 0))
        unbroken[order] = rows - np.maximum.accumulate(np.where(begins | resumes, rows, 0))
        return Timeline(order, sequence, step, unbroken)

    def _by_time(self, table: Table, sequence: Array) -> Array:
        """The table's own order, unless a clock gives each row of a sequence a time of its own."""
        rows, clock = np.arange(table.rows), [table.find(name) for name in self.clock]
        columns = [each for each in clock if each and each.kind != "text"]
        if not columns or len(columns) < len(clock):
            return rows
        times = times_of(columns)
        dated = rows[~np.isnan(times)]
        if np.all(np.diff(times[dated]) >= 0):
            return rows
        is_distinct = len(distinct_rows([*columns, Column("", "number", sequence)], dated)) > 0.9 * len(dated)
        return oldest_first(columns) if is_distinct else rows

    def tapped(self, present: Array, timeline: Timeline, rows: Array) -> Array:
        """[x(t − d) for each delay] at these rows, from every row's own x. What is not known is NaN."""
        width = present.shape[1]
        self.check_size(len(rows), width)
        earlier, taps = self._earlier_rows(width), np.empty((len(rows), len(self.delays), width))
        step = timeline.step[rows]
        # What a blank line hides is unknown, whatever is said of the time before the sequence.
        from_start = step == timeline.unbroken[rows]
        for tap, delay in enumerate(self.delays):
            sources = timeline.back(rows, delay)
            taps[:, tap] = present[sources]
            taps[sources < 0, tap] = np.nan
            early = from_start & (step < delay)
            taps[early, tap] = earlier[step[early] - delay]
        return taps.reshape(len(rows), len(self.delays) * width)

    def reaches(self, marked: Array, timeline: Timeline) -> Array:
        """For each row, whether a delay takes it to a marked row, or across a blank line."""
        rows, found = np.arange(len(marked)), np.zeros(len(marked), dtype=bool)
        for delay in self.reach:
            sources = timeline.back(rows, delay)
            found |= np.where(sources < 0, timeline.step != timeline.unbroken, marked[sources])
        return found

    def too_early(self, timeline: Timeline) -> Array:
        """For each row, whether it needs values from before its sequence began, and has none."""
        return (timeline.step < max(self.reach)) & (self.earlier == "drop")

    def check_size(self, rows: int, width: int) -> None:
        if self.looks_back and rows * width * len(self.delays) > MAX_VALUES:
            raise Problem(
                "{delays} delays on {rows} rows would make more than {most} million input values. "
                "Use fewer delays, inputs or rows.",
                delays=len(self.delays),
                rows=rows,
                most=MAX_VALUES // 1_000_000,
            )

    def check_memory(self, rows: int, drivers: int) -> None:
        if rows * drivers * len(self.spans) > MAX_VALUES:
            raise Problem(
                "A memory of {spans} spans on {rows} rows would make more than {most} million input values. "
                "Use fewer spans, inputs or rows.",
                spans=len(self.spans),
                rows=rows,
                most=MAX_VALUES // 1_000_000,
            )

    def _earlier_rows(self, width: int) -> Array:
        shape = max(self.delays), width
        if isinstance(self.earlier, str):
            return np.broadcast_to(0.0 if self.earlier == "zeros" else np.nan, shape)
        if len(self.earlier) != shape[0] * width:
            raise Problem(
                "The earlier values must be {needed} {needed:number|numbers}: {width} for each of the "
                "{steps} {steps:step|steps} before the first row, the oldest first. There are {count}.",
                needed=shape[0] * width,
                width=width,
                steps=shape[0],
                count=len(self.earlier),
                remedy=Remedy(Message("Leave out the first rows"), {"earlier": "drop"}),
            )
        return np.reshape(self.earlier, shape)


def _numbered(table: Table, column: Column) -> Array:
    """Each row's sequence, counted in the order in which they first appear."""
    values = column.values.copy()
    unnamed, texts = np.isnan(values), dict[str, int]()
    codes = np.unique(np.nan_to_num(values), return_inverse=True)[1]
    for row, text in column.strays:
        codes[row], unnamed[row] = texts.setdefault(text, table.rows + len(texts)), False
    if unnamed.any():
        raise Problem(
            "In {file}, row {row} has nothing in “{column}”, so it belongs to no sequence. Fill that cell.",
            file=table.name,
            row=table.line(int(unnamed.argmax())),
            column=column.name,
        )
    _, first, codes = np.unique(codes, return_index=True, return_inverse=True)
    return np.argsort(np.argsort(first))[codes]


def after_blank(table: Table) -> Array:
    """Whether each row follows a line that the reader skipped, or begins another file."""
    if table.lines is None or table.rows < 2:
        return np.zeros(table.rows, dtype=bool)
    jumps = np.diff(table.lines)
    # Some programs write a blank line after every row.
    usual = 2 if table.rows > 3 and not np.any(jumps == 1) else 1
    return np.append(False, (jumps > usual) | (jumps < 0))


def _as_date(column: Column) -> Column:
    """From 20240131 to 20240201 is no jump."""
    is_written = column.kind == "number" and np.any(column.values[:20] > 1700) and date_digits(known(column))
    return Column(column.name, "date", moments((column,))[0]) if is_written else column


def timing_notes(table: Table, timeline: Timeline, *, breaks: bool = True) -> list[Message]:
    """Warnings where the rows may not be the even steps in time that they are taken for.

    Without `breaks`, a blank line is read across, as a fading memory does.
    """
    notes = []
    later = timeline.order[timeline.step[timeline.order] > 0]
    if breaks and len(resumed := later[timeline.unbroken[later] == 0]):
        notes.append(
            Message(
                "The sequence breaks before row {row}, at a blank line or a new file. "
                "Nothing is carried across. Breaks in all: {count}.",
                row=table.line(resumed[0]),
                count=len(resumed),
            )
        )
    later = later[timeline.unbroken[later] > 0]
    before = timeline.back(later, 1)
    for column in map(_as_date, table.columns):
        if column.kind == "text" or len(later) < 4:
            continue
        steps = column.values[later] - column.values[before]
        if np.isnan(steps).all():
            continue
        usual = np.nanmedian(steps)
        # Months differ in length by a tenth.
        uneven = np.abs(steps - usual) > 0.25 * abs(usual)
        # A column of numbers is a clock if it only rises, and nearly always by the same step.
        if column.kind != "date" and not (np.all(steps > 0) and np.isclose(steps, usual).mean() >= 0.75):
            continue
        if usual < 0:
            notes.append(
                Message(
                    "“{column}” runs backwards, but the first row is taken as the earliest. "
                    "Sort the rows from old to new.",
                    column=column.name,
                )
            )
        elif uneven.any():
            notes.append(
                Message(
                    "“{column}” jumps at row {row}, but the rows are taken as even steps. Put a row with "
                    "empty inputs where one is missing. Jumps in all: {count}.",
                    column=column.name,
                    row=table.line(later[uneven.argmax()]),
                    count=uneven.sum(),
                )
            )
        break
    return notes
