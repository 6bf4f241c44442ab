"""The numbers that one run learns from, with the codings that lead back to the user's table."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from nnstudio.data.bits import Rules
from nnstudio.data.preparing.coding import (
    Coding,
    Variable,
    in_target_units,
    learned_targets,
    raw_matrix,
    refuse_text,
)
from nnstudio.data.preparing.given import given_coding, given_variables
from nnstudio.data.preparing.memory_spans import drivers_of
from nnstudio.data.preparing.splits import Split
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.roles.gaps import with_gaps
from nnstudio.data.roles.one_hot import class_column, is_one_hot
from nnstudio.data.series.sequences import DelayLine, Timeline, timing_notes
from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import Message, Problem, Remedy, listed


@dataclass(frozen=True)
class Preparation:
    """How a model wants its numbers."""

    input_scaling: str = "none"
    target_scaling: str = "none"
    factor: float = 1
    line: DelayLine = field(default_factory=DelayLine)
    bits: Rules = field(default_factory=dict)
    # An imported network's own codings, and whether its table was measured or is a stand-in.
    given: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Passage:
    """What a network with a state must read, in order, to predict some rows."""

    x: Array
    # Whether each step starts afresh.
    starts: Array
    # The step at which each of the rows is reached.
    steps: Array


@dataclass(frozen=True, eq=False)
class Dataset:
    """x and t are scaled, one row a sample. With no target, t has no columns."""

    table: Table
    split: Split
    inputs: Coding
    targets: Coding | None
    x: Array
    t: Array
    x_validation: Array
    t_validation: Array
    # By table row: those that share a number stay on one side of any split. None if each stands alone.
    row_groups: Array | None = None

    @property
    def groups(self) -> Array:
        """For each row of x, a number that it shares with the rows that must stay on its side of a split."""
        return np.arange(len(self.x)) if self.row_groups is None else self.row_groups[self.split.train]

    @property
    def classes(self) -> tuple[str, ...]:
        return self.targets.variables[0].labels if self.targets else ()

    @property
    def output_names(self) -> tuple[str, ...]:
        return self.classes or (self.targets.unit_names if self.targets else ())

    @property
    def learned_names(self) -> tuple[str, ...]:
        """As `output_names`, but before a series' logarithm and differences are undone."""
        transform = self.inputs.line.transform
        return (transform.name,) if transform else self.output_names

    @property
    def is_sequential(self) -> bool:
        """Whether rows are moments in time, so that a prediction may depend on the rows before it."""
        return self.inputs.line.is_sequential

    @cached_property
    def timeline(self) -> Timeline:
        return self.inputs.line.timeline(self.table)

    @cached_property
    def _readable(self) -> Array:
        needed = [each.name for each in self.inputs.variables if each.fill is None]
        return _readable(self.table, needed, self.inputs.line)

    @property
    def predictable_rows(self) -> Array:
        """The rows that have every input, with a target or without."""
        return np.flatnonzero(self._readable)

    def passage(self, rows: Array) -> Passage:
        """A row with no target is still read on the way. One with no input breaks the sequence."""
        read, starts = self.timeline.leading_to(rows, self._readable)
        steps = np.empty(self.table.rows, dtype=int)
        steps[read] = np.arange(len(read))
        return Passage(self.scaled_inputs(read), starts, steps[rows])

    @cached_property
    def _remembered(self) -> Array:
        """A memory has to read the whole table for any one row, so it does so once."""
        return raw_matrix(self.inputs.variables, self.table)

    def raw_inputs(self, rows: Array) -> Array:
        if self.inputs.line.spans:
            return np.asarray(self._remembered[rows])
        return raw_matrix(self.inputs.variables, self.table, rows)

    def scaled_inputs(self, rows: Array) -> Array:
        return self.inputs.scaling.apply(self.raw_inputs(rows))

    def is_date(self, place: int) -> bool:
        """Whether that input is seconds since 1970, which an axis must show as dates."""
        return self.table.column(self.inputs.variables[place].name).kind == "date"

    def in_target_units(self, outputs: Array, rows: Array) -> Array:
        """Unscaled outputs at these rows, with any logarithm and differences undone."""
        return in_target_units(outputs, self.inputs.line, self.table, rows)

    @cached_property
    def naming_column(self) -> Column | None:
        """The first column of labels that is no input."""
        used = {variable.name for variable in self.inputs.variables}
        return next(
            (each for each in self.table.columns if each.kind == "text" and each.name not in used), None
        )

    def row_name(self, row: int) -> str:
        """What to call a table row."""
        return (self.naming_column.text(row) if self.naming_column else "") or str(row + 1)


def _readable(table: Table, inputs: Sequence[str], line: DelayLine) -> Array:
    """For each row, whether every input is known at every delay."""
    empty, timeline = np.zeros(table.rows, dtype=bool), line.timeline(table)
    for name in inputs:
        empty |= np.isnan(table.column(name).values)
    return ~(line.reaches(empty, timeline) | line.too_early(timeline))


def usable_rows(
    table: Table,
    column_roles: ColumnRoles,
    *,
    needs_target: bool,
    strays_are_missing: bool,
    line: DelayLine | None = None,
) -> tuple[Array, list[Message]]:
    """The rows that have every input and target, and notes on the others."""
    if needs_target and not column_roles.targets:
        raise Problem(
            "This network is supervised and needs a target. Choose the column that it should predict."
        )
    if (
        column_roles.classes
        and len(column_roles.targets) > 1
        and not is_one_hot([*map(table.column, column_roles.targets)])
    ):
        raise Problem(
            "Class labels need a single target. Choose one of {names}.", names=listed(column_roles.targets)
        )
    if not column_roles.inputs:
        raise Problem("No column is left as an input. Choose at least one.")
    empty = {}
    for name in column_roles.inputs + column_roles.targets:
        column = table.column(name)
        if column.strays and not strays_are_missing:
            refuse_text(
                table, column, Remedy(Message("Treat such cells as empty"), {"stray_text": "missing"})
            )
        empty[name] = np.isnan(column.values)
        if empty[name].all():
            raise Problem("The column “{column}” is empty. Choose another.", column=name)

    notes, is_sequential = [], np.bool(line and (line.in_order or line.looks_back))
    no_target = np.any([empty[name] for name in column_roles.targets] or [np.zeros(table.rows, bool)], axis=0)
    no_input = np.any([empty[name] for name in column_roles.inputs], axis=0) & ~no_target
    if no_target.any():
        notes.append(
            Message("Rows with no target are left out of training ({count} in all).", count=no_target.sum())
        )
    if line and 0 not in line.delays:
        # The row's own inputs are not read.
        no_input[:] = False
    gappy = listed([name for name in column_roles.inputs if empty[name].any()])
    if column_roles.filled:
        # A row with no input at all has nothing to teach, but a sequence reads on through it.
        no_input &= np.all([empty[name] for name in column_roles.inputs], axis=0) & ~is_sequential
        gaps = np.any([empty[name] for name in column_roles.filled], axis=0) & ~no_target & ~no_input
        if gaps.any():
            notes.append(
                Message(
                    "Rows with no value in {names} are filled in from the training rows ({count} in all).",
                    names=listed([name for name in column_roles.filled if empty[name].any()]),
                    count=gaps.sum(),
                    remedy=Remedy(Message("Leave them out"), {"empty_inputs": "drop"}),
                )
            )
    fill = None if column_roles.filled else Remedy(Message("Fill them in"), {"empty_inputs": "fill"})
    if no_input.any():
        notes.append(
            Message(
                "Rows with no value in {names} are left out ({count} in all).",
                names=gappy,
                count=no_input.sum(),
                remedy=fill,
            )
        )
    rows = np.flatnonzero(~no_target & ~no_input)
    if no_target.all():
        first, *others = column_roles.targets
        # Left automatic, the inputs would take in the other targets.
        inputs = tuple(name for name in column_roles.inputs if name not in others)
        raise Problem(
            "No row has a value for all of the targets {names}, and a network learns only from rows that "
            "do. Train one network for each target.",
            names=listed(column_roles.targets),
            remedy=Remedy(
                Message("Predict “{column}” alone", column=first),
                {"targets": (first,), "inputs": inputs},
            ),
        )
    if not len(rows):
        raise Problem(
            "Every row has an empty cell. Leave out the columns with the most gaps.",
            remedy=fill if no_input.any() else None,
        )
    if line and is_sequential:
        rows = _with_a_past(table, column_roles, line, rows, notes)
    return rows, notes


def _with_a_past(
    table: Table, column_roles: ColumnRoles, line: DelayLine, rows: Array, notes: list[Message]
) -> Array:
    line.check_size(len(rows), len(column_roles.inputs))
    timeline = line.timeline(table)
    readable = _readable(table, column_roles.unfilled, line)
    early, known = line.too_early(timeline)[rows], readable[rows]
    zeros = Remedy(Message("Take earlier values as zero"), {"earlier": "zeros"})
    if not known.any():
        raise Problem(
            "No row has the {count} {count:step|steps} before it that the delays reach back to. Use shorter "
            "delays.",
            count=max(line.reach),
            remedy=zeros if early.any() and not line.transform else None,
        )
    notes += timing_notes(table, timeline)
    if early.any():
        notes.append(Message("First rows that only fill the delay line ({count} in all).", count=early.sum()))
    if count := np.sum(~known & ~early):
        notes.append(
            Message("Rows whose delays reach into a gap are left out ({count} in all).", count=count)
        )
    read, starts = timeline.stretches(readable)
    if line.remembers and starts.sum() > len(np.unique(timeline.sequence[read])):
        notes.append(Message("The network's state starts afresh after each gap."))
    return rows[known]


def _read_in_training(
    table: Table, column_roles: ColumnRoles, train: Array, line: DelayLine
) -> tuple[Array, Array]:
    """The rows at which the network is given inputs, and the rows whose cells those inputs are."""
    if not line.is_sequential:
        return train, train
    timeline = line.timeline(table)
    read = (
        timeline.leading_to(train, _readable(table, column_roles.unfilled, line))[0]
        if line.remembers
        else train
    )
    # The spare place at the end takes the −1 of a row that is not there.
    tapped = np.zeros(table.rows + 1, dtype=bool)
    for delay in line.delays:
        tapped[timeline.back(read, delay)] = True
    return read, np.flatnonzero(tapped[:-1])


def _history(table: Table, split: Split, line: DelayLine) -> Array:
    """The training rows, and those with no target that lead up to them."""
    timeline = line.timeline(table)
    last = np.full(timeline.sequence.max() + 1, -1)
    np.maximum.at(last, timeline.sequence[split.train], timeline.step[split.train])
    is_read = timeline.step <= last[timeline.sequence]
    is_read[split.test] = False
    return np.flatnonzero(is_read)


def _with_a_floor(line: DelayLine, table: Table, split: Split) -> DelayLine:
    """A logarithm goes by the values that this network learns from, and is dropped if one has none."""
    if not (line.transform and line.transform.logarithm):
        return line
    timeline, y = line.timeline(table), table.column(line.transform.column).values
    last = timeline.place[np.append(split.train, split.validation)].max()
    least = float(np.nanmin(y[timeline.order[: last + 1]]))
    transform = (
        replace(line.transform, floor=least / 10) if least > 0 else replace(line.transform, logarithm=False)
    )
    return replace(line, transform=transform)


def _as_given(table: Table, split: Split, preparation: Preparation) -> Dataset:
    codings, scaled = list[Coding](), list[Array]()
    for side, line in (("inputs", preparation.line), ("targets", DelayLine())):
        if side not in preparation.given:
            x = scaled[0]
            return Dataset(table, split, codings[0], None, x, x[:, :0], x[:0], x[:0, :0])
        variables = given_variables(preparation.given[side], line)
        raw = raw_matrix(variables, table, split.train)
        codings.append(given_coding(preparation.given[side], variables, raw))
        scaled.append(codings[-1].scaling.apply(raw))
    x, t = scaled
    return Dataset(table, split, codings[0], codings[1], x, t, x[:0], t[:0])


def build_dataset(
    table: Table,
    column_roles: ColumnRoles,
    split: Split,
    preparation: Preparation,
    groups: Array | None = None,
) -> Dataset:
    table = with_gaps(table, column_roles.gap_marks)
    if not len(split.train):
        raise Problem("No row is left to train on. Hold out fewer rows, or mark some as train.")
    if preparation.given:
        return _as_given(table, split, preparation)

    def coded(
        variables: tuple[Variable, ...], method: str, fitted: Array, *, are_targets: bool = False
    ) -> tuple[Coding, Array, Array]:
        def matrix(rows: Array) -> Array:
            return (
                learned_targets(variables, line, table, rows)
                if are_targets
                else raw_matrix(variables, table, rows)
            )

        raw = matrix(split.train)
        coding = Coding.fit(
            variables, raw if fitted is split.train else matrix(fitted), method, preparation.factor
        )
        checked = matrix(split.validation) if len(split.validation) else raw[:0]
        return coding, coding.scaling.apply(raw), coding.scaling.apply(checked)

    line = _with_a_floor(preparation.line, table, split)
    read, sources = _read_in_training(table, column_roles, split.train, line)
    variables = tuple(
        Variable.in_bits(column, sources, preparation.bits[column.name])
        if column.name in preparation.bits
        else Variable.of(column, sources, labelled=column.kind == "text")
        for column in map(table.column, column_roles.inputs)
    )
    if line != DelayLine():
        variables = tuple(replace(variable, line=line) for variable in variables)
    if marks := column_roles.gap_marks:
        variables = tuple(replace(each, gap_marks=marks.get(each.name, ())) for each in variables)
    variables = tuple(
        each.filling(table.column(each.name), sources) if each.name in column_roles.filled else each
        for each in variables
    )
    if line.spans:
        drivers = set(drivers_of(table, column_roles)).difference(preparation.bits)
        history = _history(table, split, line)
        variables = tuple(
            each.remembering(table.column(each.name), history) if each.name in drivers else each
            for each in variables
        )
    inputs, x, x_validation = coded(variables, preparation.input_scaling, read)
    if not column_roles.targets:
        return Dataset(table, split, inputs, None, x, x[:, :0], x_validation, x_validation[:, :0])
    columns = [table.column(name) for name in column_roles.targets]
    if column_roles.classes and len(columns) > 1:
        columns = [class_column(table, column_roles.targets)]
        table = replace(table, columns=(*table.columns, *columns))
    variables = tuple(Variable.of(column, split.train, labelled=column_roles.classes) for column in columns)
    targets, t, t_validation = coded(variables, preparation.target_scaling, split.train, are_targets=True)
    return Dataset(table, split, inputs, targets, x, t, x_validation, t_validation, groups)
