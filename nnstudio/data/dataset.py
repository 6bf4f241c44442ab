"""The numbers that one run learns from, with the codings that lead back to the user's table."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from nnstudio.data.coding import Coding, Variable, raw_matrix, refuse_text
from nnstudio.data.roles import Casting
from nnstudio.data.splits import Split
from nnstudio.data.table import Array, Table
from nnstudio.messages import Message, Problem, Remedy, listed


@dataclass(frozen=True)
class Preparation:
    """How a model wants its numbers."""

    input_scaling: str = "none"
    target_scaling: str = "none"
    factor: float = 1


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

    @property
    def classes(self) -> tuple[str, ...]:
        return self.targets.variables[0].labels if self.targets else ()

    @property
    def output_names(self) -> tuple[str, ...]:
        return self.classes or (self.targets.unit_names if self.targets else ())

    def scaled_inputs(self, rows: Array) -> Array:
        return self.inputs.scaling.apply(raw_matrix(self.inputs.variables, self.table, rows))

    def row_name(self, row: int) -> str:
        """What to call a table row: its text in the first column of labels that is no input."""
        used = {variable.name for variable in self.inputs.variables}
        names = (column for column in self.table.columns if column.kind == "text" and column.name not in used)
        return next((column.text(row) for column in names), "") or str(row + 1)


def usable_rows(
    table: Table, casting: Casting, *, needs_target: bool, strays_are_missing: bool
) -> tuple[Array, list[Message]]:
    """The rows that have every input and target, and notes on the others."""
    if needs_target and not casting.targets:
        raise Problem("This network learns from a target. Choose the column that it should predict.")
    if casting.classes and len(casting.targets) > 1:
        raise Problem(
            "Class labels need a single target. Choose one of {names}.", names=listed(casting.targets)
        )
    if not casting.inputs:
        raise Problem("No column is left as an input. Choose at least one.")
    empty = {}
    for name in casting.inputs + casting.targets:
        column = table.column(name)
        if column.strays and not strays_are_missing:
            refuse_text(
                table, column, Remedy(Message("Treat such cells as empty"), {"stray_text": "missing"})
            )
        empty[name] = np.isnan(column.values)
        if empty[name].all():
            raise Problem("The column “{column}” is empty. Choose another.", column=name)

    notes = []
    no_target = np.any([empty[name] for name in casting.targets] or [np.zeros(table.rows, bool)], axis=0)
    no_input = np.any([empty[name] for name in casting.inputs], axis=0) & ~no_target
    if no_target.any():
        notes.append(Message("Rows with no target are left out of training: {count}.", count=no_target.sum()))
    if no_input.any():
        gappy = listed([name for name in casting.inputs if empty[name].any()])
        notes.append(
            Message("Rows with no value in {names} are left out: {count}.", names=gappy, count=no_input.sum())
        )
    rows = np.flatnonzero(~no_target & ~no_input)
    if not len(rows):
        raise Problem("Every row has an empty cell. Leave out the columns with the most gaps.")
    return rows, notes


def build_dataset(table: Table, casting: Casting, split: Split, preparation: Preparation) -> Dataset:
    if not len(split.train):
        raise Problem("No row is left to train on. Hold fewer rows back, or mark some as train.")

    def coded(variables: tuple[Variable, ...], method: str) -> tuple[Coding, Array, Array]:
        raw = raw_matrix(variables, table, split.train)
        coding = Coding.fit(variables, raw, method, preparation.factor)
        checked = raw_matrix(variables, table, split.validation)
        return coding, coding.scaling.apply(raw), coding.scaling.apply(checked)

    columns = [table.column(name) for name in casting.inputs]
    variables = tuple(Variable.of(column, split.train, labelled=column.kind == "text") for column in columns)
    inputs, x, x_validation = coded(variables, preparation.input_scaling)
    if not casting.targets:
        return Dataset(table, split, inputs, None, x, x[:, :0], x_validation, x_validation[:, :0])
    variables = tuple(
        Variable.of(table.column(name), split.train, labelled=casting.classes) for name in casting.targets
    )
    targets, t, t_validation = coded(variables, preparation.target_scaling)
    return Dataset(table, split, inputs, targets, x, t, x_validation, t_validation)
