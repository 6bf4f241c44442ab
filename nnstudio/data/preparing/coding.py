"""Columns to a network's numbers: one unit for a number, one unit for each label, then scaling."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from nnstudio.data.bits import Rule, band_names
from nnstudio.data.labels import label_key
from nnstudio.data.preparing.scaling import Scaling, fit_scaling
from nnstudio.data.reading.numerals import PLAIN
from nnstudio.data.roles.column_roles import MAX_LABELS
from nnstudio.data.roles.gaps import without_marks
from nnstudio.data.series.memory import average_names, fading_averages
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.series.transforms import Earlier
from nnstudio.data.table import Array, Column, Table, number_text
from nnstudio.support.messages import Problem, Remedy, listed

# Rows times the units that labels become, which then take 4 GB.
MAX_LABEL_VALUES = 500_000_000


def as_labels(column: Column) -> Column:
    """Any column as class labels. Numbers keep their order."""
    if column.kind == "text":
        return column
    present = ~np.isnan(column.values)
    levels, codes = np.unique(column.values[present], return_inverse=True)
    values = np.full(len(present), np.nan)
    values[present] = codes
    labels = {number_text(level): code for code, level in enumerate(levels)}
    for row, text in column.strays:
        values[row] = labels.setdefault(text, len(labels))
    return Column(column.name, "text", values, tuple(labels))


def refuse_text(table: Table, column: Column, remedy: Remedy | None = None) -> None:
    """Name the first cell of text in a column that should hold numbers."""
    rows = [row for row, _ in column.strays]
    if column.kind == "text":
        rows = np.flatnonzero(~np.isnan(column.values)).tolist()
    if rows:
        raise Problem(
            "In {file}, row {row} of “{column}” holds the text “{text}” where a number belongs. "
            "Correct or empty that cell.",
            file=table.name,
            row=table.line(rows[0]),
            column=column.name,
            text=column.text(rows[0])[:40],
            remedy=remedy,
        )


@dataclass(frozen=True)
class Variable:
    """One column as the network knows it. It has labels unless it is a number."""

    name: str
    labels: tuple[str, ...] = ()
    # Labels that were numbers in the table go back to the user as numbers.
    numbered: bool = False
    # The inputs of a network all pass through the same line.
    line: DelayLine = field(default_factory=DelayLine)
    # Where a number is cut into bands, which are its labels. A threshold has only the upper band.
    cuts: tuple[float, ...] = ()
    # What stands in for an empty cell: a number, or else a place in `labels`. None gives no prediction.
    fill: float | None = None
    # Numbers that stand for an empty cell, such as −999.
    gap_marks: tuple[float, ...] = ()
    # Only a driver has one: the mean that its fading averages start from.
    memory_start: float | None = None

    @classmethod
    def in_bits(cls, column: Column, rows: Array, rule: Rule) -> Variable:
        if rule == "levels":
            return replace(cls.of(replace(column, strays=()), rows, labelled=True), numbered=True)
        if isinstance(rule, tuple | list):
            return cls(column.name, band_names(column.name, rule), cuts=tuple(rule))
        return cls(column.name, band_names(column.name, (rule,))[1:], cuts=(rule,))

    @property
    def spans(self) -> tuple[int, ...]:
        return () if self.memory_start is None else self.line.spans

    @property
    def width(self) -> int:
        """How many units it has at each delay."""
        return len(self.labels) or 1 + len(self.spans)

    @property
    def unit_names(self) -> tuple[str, ...]:
        if self.cuts:
            return self.labels
        if self.spans:
            return self.name, *average_names(self.name, self.spans)
        return tuple(f"{self.name}={label}" for label in self.labels) or (self.name,)

    @property
    def is_threshold(self) -> bool:
        return len(self.cuts) == len(self.labels) == 1

    @classmethod
    def of(cls, column: Column, rows: Array, *, labelled: bool) -> Variable:
        if not labelled:
            return cls(column.name)
        coded = as_labels(column)
        seen = [coded.labels[int(code)] for code in np.unique(coded.values[rows]) if code >= 0]
        if len(seen) > MAX_LABELS:
            raise Problem(
                "“{column}” has {count} different labels, and the limit is {most}. "
                "Leave it out, or group its labels.",
                column=column.name,
                count=len(seen),
                most=MAX_LABELS,
            )
        # Sorted, so that the order of the rows does not decide which unit is which.
        is_text = column.kind == "text"
        return cls(column.name, tuple(sorted(seen) if is_text else seen), not is_text and not column.strays)

    def filling(self, column: Column, rows: Array) -> Variable:
        """The same, with the median or the most frequent label of these rows to fill its empty cells."""
        values = (self.codes(column) if self.labels else column.values)[rows]
        values = values[~np.isnan(values)]
        if not len(values):
            raise Problem("“{column}” is empty in every training row. Leave it out.", column=self.name)
        if not self.labels:
            return replace(self, fill=float(np.median(values)))
        codes, counts = np.unique(values, return_counts=True)
        return replace(self, fill=float(codes[counts.argmax()]))

    def remembering(self, column: Column, rows: Array) -> Variable:
        """The same, as a driver whose memory starts from its mean in these rows.

        The mean also fills its gaps: a median of rain is 0, and would be remembered as a drought.
        """
        mean = float(np.nanmean(column.values[rows]))
        return replace(self, memory_start=mean, fill=None if self.fill is None else mean)

    def gaps(self, column: Column) -> Array:
        """For each row, whether its cell is empty or holds a mark that says so."""
        return np.isnan(self.codes(column) if self.labels else without_marks(column, self.gap_marks).values)

    def codes(self, column: Column) -> Array:
        """Each row's place in `labels`: −1 for a label never seen, NaN for an empty cell."""
        if self.cuts:
            bands = np.searchsorted(self.cuts, column.values) - self.is_threshold
            return np.where(np.isnan(column.values), np.nan, bands)
        coded = as_labels(column)
        places = {label_key(label): place for place, label in enumerate(self.labels)}
        places |= {label: place for place, label in enumerate(self.labels)}
        lookup = [places.get(label, places.get(label_key(label), -1)) for label in coded.labels]
        return np.array([*lookup, np.nan])[np.nan_to_num(coded.values, nan=len(lookup)).astype(int)]


def raw_matrix(variables: tuple[Variable, ...], table: Table, rows: Array | slice = slice(None)) -> Array:
    """The unscaled numbers, one row a sample. Columns are found by name; an empty cell is NaN.

    A driver is followed by its fading averages.
    Behind a delay line, a row holds every variable at the first delay, then every one at the next.
    """
    line = variables[0].line
    if not line.looks_back:
        return _present(variables, table, rows)
    present = _present(variables, table, slice(None))
    return line.tapped(present, line.timeline(table), np.arange(table.rows)[rows])


def learned_targets(variables: tuple[Variable, ...], line: DelayLine, table: Table, rows: Array) -> Array:
    """As `raw_matrix`, but after the logarithm and the differences that the network learns its target by."""
    t = raw_matrix(variables, table, rows)
    return line.transform.applied(t[:, 0], _earlier(line, table, rows))[:, None] if line.transform else t


def in_target_units(outputs: Array, line: DelayLine, table: Table, rows: Array) -> Array:
    """The inverse of `learned_targets`, for what was predicted at these rows."""
    if not line.transform:
        return outputs
    return line.transform.undone(outputs.ravel(), _earlier(line, table, rows)).reshape(outputs.shape)


def _earlier(line: DelayLine, table: Table, rows: Array) -> Earlier:
    assert line.transform
    return line.timeline(table).earlier(table.column(line.transform.column).values, rows)


def _present(variables: tuple[Variable, ...], table: Table, rows: Array | slice) -> Array:
    # By the column's labels, so that the limit does not depend on which of them a split happens to see.
    labelled = [
        (each.labels, table.column(each.name).labels[:MAX_LABELS]) for each in variables if each.labels
    ]
    count, units = len(table.columns[0].values[rows]), sum(max(map(len, pair)) for pair in labelled)
    if count * units > MAX_LABEL_VALUES:
        raise Problem(
            "With a unit for each of {units:,} labels, {rows:,} rows would make more than {most} million "
            "input values. Leave out the columns with most labels, or group their labels.",
            units=units,
            rows=count,
            most=MAX_LABEL_VALUES // 1_000_000,
        )
    blocks, line = [], variables[0].line
    line.check_memory(count, sum(bool(each.spans) for each in variables))
    timeline = line.timeline(table) if line.spans else None
    for variable in variables:
        column = without_marks(table.column(variable.name), variable.gap_marks)
        values = (variable.codes(column) if variable.labels else column.values)[rows, None]
        if variable.fill is not None:
            values = np.where(np.isnan(values), variable.fill, values)
        if (transform := variable.line.transform) and transform.column == variable.name:
            earlier = variable.line.timeline(table).earlier(column.values, np.arange(table.rows)[rows])
            values = transform.applied(values[:, 0], earlier)[:, None]
        if variable.labels:
            values = np.where(np.isnan(values), np.nan, values == np.arange(len(variable.labels)))
        blocks.append(values)
        if timeline and variable.memory_start is not None:
            blocks.append(fading_averages(column.values, variable.memory_start, line.spans, timeline)[rows])
    return np.hstack(blocks)


@dataclass(frozen=True, eq=False)
class Coding:
    variables: tuple[Variable, ...]
    scaling: Scaling
    # The raw range of the training rows.
    low: Array
    high: Array

    @classmethod
    def fit(cls, variables: tuple[Variable, ...], raw: Array, method: str, factor: float) -> Coding:
        return cls(variables, fit_scaling(raw, method, factor), raw.min(axis=0), raw.max(axis=0))

    @property
    def line(self) -> DelayLine:
        return self.variables[0].line

    @property
    def column_names(self) -> tuple[str, ...]:
        """The columns that a table of new rows is read for."""
        marks = filter(None, [self.line.sequence_column, *self.line.clock])
        return tuple(dict.fromkeys([*(variable.name for variable in self.variables), *marks]))

    @cached_property
    def unit_names(self) -> tuple[str, ...]:
        return self.line.tap_names([name for variable in self.variables for name in variable.unit_names])

    @property
    def fills(self) -> dict[str, float | str]:
        """By column, the number or label that an empty cell is read as. "" turns no unit on."""
        return {
            each.name: (*each.labels, "")[int(each.fill)] if each.labels else each.fill
            for each in self.variables
            if each.fill is not None
        }

    @property
    def slowest_units(self) -> Array:
        """For each unit, whether it is the longest of a driver's several averages."""
        marks = [k == len(each.spans) > 1 for each in self.variables for k in range(each.width)]
        return np.tile(marks, len(self.line.delays))

    def constant_names(self) -> list[str]:
        """The variables that never changed in training."""
        varies = self._by_variable((self.high > self.low)[None])
        return [each.name for each, block in zip(self.variables, varies, strict=True) if not block.any()]

    def _by_variable(self, units: Array) -> list[Array]:
        """For each variable, its part of a matrix as [row, delay, unit]."""
        widths = [variable.width for variable in self.variables]
        taps = units.reshape(len(units), len(self.line.delays), sum(widths))
        return np.split(taps, np.cumsum(widths)[:-1], axis=2)

    def matched(self, table: Table) -> Table:
        """The columns of `table` that stand for the variables: by name, or by place if it has no names."""
        names = [variable.name for variable in self.variables]
        marks = [table.find(name) for name in self.column_names[len(names) :]]
        if not table.has_header and len(table.columns) == len(names):
            columns, marks = list(table.columns), []
        elif absent := [name for name in names if table.find(name) is None]:
            raise Problem(
                "{file} has no column {absent}. The network needs: {names}.",
                file=table.name,
                absent=listed([f"“{name}”" for name in absent]),
                names=listed(names, 20),
            )
        else:
            columns = [table.column(name) for name in names]
        for variable, column in zip(self.variables, columns, strict=True):
            # Imported weights cannot tell the number 4 from the label 4.
            are_levels = variable.numbered and column.labels and all(map(PLAIN.fullmatch, column.labels))
            if not variable.labels or variable.cuts or (variable.numbered and not are_levels):
                refuse_text(table, column)
        renamed = (
            Column(name, column.kind, column.values, column.labels, column.strays)
            for name, column in zip(names, columns, strict=True)
        )
        return Table(table.name, (*renamed, *filter(None, marks)), lines=table.lines)

    def outside(self, raw: Array) -> Array:
        """For each row and variable, whether training saw nothing like it."""
        widths = [variable.width for variable in self.variables]
        firsts, taps = np.cumsum([0, *widths[:-1]]), raw.reshape(len(raw), len(self.line.delays), sum(widths))
        beyond = ((raw < self.low) | (raw > self.high)).reshape(taps.shape).any(axis=1)
        outside = np.logical_or.reduceat(beyond, firsts, axis=1)
        # Zeros that stand for the time before a sequence are no unknown label.
        read = taps[:, : None if self.line.earlier == "drop" else 1]
        for place, (variable, first) in enumerate(zip(self.variables, firsts, strict=True)):
            if variable.labels and not variable.cuts:
                outside[:, place] = (read[:, :, first : first + widths[place]].sum(axis=2) == 0).any(axis=1)
        return outside
