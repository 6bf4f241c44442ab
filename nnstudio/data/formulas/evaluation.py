"""Evaluating a formula for every row of a table at once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, NoReturn

import numpy as np

from nnstudio.data.formulas.parsing import Formula, FormulaProblem, Token
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.table import Array, Column, Table, number_text
from nnstudio.support.messages import Message

_SECONDS_A_DAY = 86_400


def _rounded(values: Array, digits: Any = 0) -> Array:
    """Halves go away from zero, as in a spreadsheet."""
    return np.sign(values) * np.floor(np.abs(values) * 10.0**digits + 0.5) / 10.0**digits


def _since(days: Array, unit: str, whole: str) -> Array:
    """The whole months since the year began, or the like."""
    moments = np.floor(days).astype("datetime64[D]")
    counted = moments.astype(f"datetime64[{unit}]") - moments.astype(f"datetime64[{whole}]")
    return np.where(np.isnat(moments), np.nan, counted.astype(float))


_SIGNS: dict[str, Callable[..., Any]] = {
    "+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide, "%": np.mod, "^": np.power,
    "<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal,
    "=": np.equal, "!=": np.not_equal, "and": np.logical_and, "or": np.logical_or,
}  # fmt: skip
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "+": np.positive, "-": np.negative, "not": np.logical_not, "abs": np.abs, "sqrt": np.sqrt,
    "exp": np.exp, "ln": np.log, "log": np.log, "log10": np.log10, "log2": np.log2,
    "sin": np.sin, "cos": np.cos, "tan": np.tan, "asin": np.arcsin, "acos": np.arccos, "atan": np.arctan,
    "tanh": np.tanh, "sign": np.sign, "floor": np.floor, "ceil": np.ceil, "round": _rounded,
    "min": lambda *values: reduce(np.minimum, values),
    "max": lambda *values: reduce(np.maximum, values),
    "year": lambda days: np.floor(days).astype("datetime64[D]").astype("datetime64[Y]").astype(float) + 1970,
    "month": lambda days: _since(days, "M", "Y") + 1,
    "day": lambda days: _since(days, "D", "M") + 1,
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class _Value:
    """One number or one for each row; and where the arithmetic failed, as against meeting an empty cell."""

    token: Token
    numbers: Any
    failed: Any = np.False_
    # Set where the value is a column just as it stands.
    column: Column | None = None

    @property
    def is_text(self) -> bool:
        return self.token.kind == "label" or (self.column is not None and self.column.kind == "text")

    @property
    def may_be_dates(self) -> bool:
        """An empty column is read as numbers, whatever it was meant to hold."""
        return self.column is not None and (self.column.kind == "date" or bool(np.isnan(self.numbers).all()))


def evaluate(formula: Formula, table: Table) -> tuple[Array, int]:
    """Each row's value, and the count of rows that have none because the arithmetic failed there."""
    working, stack = _Evaluator(formula, table), list[_Value]()
    with np.errstate(all="ignore"):
        for step in formula.steps:
            first = len(stack) - step.takes
            stack[first:] = [working.result(step, stack[first:])]
    working.need_numbers(stack[0])
    return working.spread(stack[0].numbers) + 0.0, int(working.spread(stack[0].failed).sum())


@dataclass(frozen=True)
class _Evaluator:
    formula: Formula
    table: Table

    def spread(self, values: Any) -> Array:
        return np.broadcast_to(values, self.table.rows)

    def _refuse(self, value: _Value, fault: Message) -> NoReturn:
        raise FormulaProblem(self.formula.text, value.token.start, fault)

    def need_numbers(self, *values: _Value) -> None:
        for value in values:
            if value.is_text:
                fault = Message(
                    '“{text}” is text, which can only be compared with a label, as in soil = "clay".',
                    text=value.token.text,
                )
                self._refuse(value, fault)

    def result(self, step: Token, values: list[_Value]) -> _Value:
        if step.kind == "column":
            column = self.table.column(step.text)
            numbers = column.values / _SECONDS_A_DAY if column.kind == "date" else column.values
            return _Value(step, numbers, column=column)
        if not step.takes:
            return _Value(step, np.float64(step.text if step.kind == "number" else "nan"))
        if step.text in ("=", "!=") and any(value.is_text for value in values):
            return self._same_label(step, *values)
        if step.text == "lag":
            return self._lag(step, *values)
        self.need_numbers(*values)
        if step.text == "if":
            return _chosen(step, *values)
        if step.text in ("year", "month", "day") and not values[0].may_be_dates:
            self._refuse(values[0], Message("A column of dates belongs here."))
        rule = (_SIGNS if step.kind == "sign" and step.takes == 2 else _FUNCTIONS)[step.text]
        numbers = np.asarray(rule(*(value.numbers for value in values)), dtype=float)
        empty = reduce(np.logical_or, (np.isnan(value.numbers) for value in values))
        undefined = ~np.isfinite(numbers) & ~empty
        failed = reduce(np.logical_or, (value.failed for value in values), undefined)
        return _Value(step, np.where(empty | undefined, np.nan, numbers), failed)

    def _same_label(self, step: Token, left: _Value, right: _Value) -> _Value:
        named, label = (left, right) if left.column else (right, left)
        column = named.column
        if column is None or label.token.kind not in ("label", "number") or column.kind == "date":
            self._refuse(label, Message('Compare a column of labels with one label, as in soil = "clay".'))
        wanted = label.token.text if label.is_text else number_text(label.numbers)
        if column.kind == "text":
            codes = [code for code, text in enumerate(column.labels) if text.casefold() == wanted.casefold()]
            same, empty = np.isin(column.values, codes), np.isnan(column.values)
        else:
            # Labels such as 1, 2 and B are read as numbers from a file that has few of the Bs.
            same, empty = column.values == _number_or_nan(wanted), np.isnan(column.values)
            for row, text in column.strays:
                same[row], empty[row] = text.casefold() == wanted.casefold(), False
        return _Value(step, np.where(empty, np.nan, same == (step.text == "=")))

    def _lag(self, step: Token, value: _Value, count: _Value, group: _Value | None = None) -> _Value:
        self.need_numbers(value, count)
        if np.ndim(count.numbers) or not (count.numbers >= 1 and count.numbers % 1 == 0):
            self._refuse(count, Message("A whole number of rows, 1 or more, belongs here."))
        if group and group.column is None:
            self._refuse(group, Message("The column that tells the sequences apart belongs here."))
        rows, marks = self.table.rows, _marks(group.column if group else None, self.table.rows)
        line = DelayLine(in_order=True, sequence_column=marks.name if group else "")
        timeline = line.timeline(replace(self.table, columns=(marks,)))
        sources = timeline.back(np.arange(rows), int(min(count.numbers, rows)))
        numbers = np.where(sources < 0, np.nan, self.spread(value.numbers)[sources])
        return _Value(step, numbers, self.spread(value.failed)[sources] & (sources >= 0))


def _marks(column: Column | None, rows: int) -> Column:
    """A row whose mark is empty, as a new row's is, has no past."""
    if column is None:
        return Column("", "number", np.zeros(rows))
    codes = np.unique(column.values, return_inverse=True)[1]
    return replace(column, values=np.where(np.isnan(column.values), -1.0 - np.arange(rows), codes))


def _chosen(step: Token, test: _Value, yes: _Value, no: _Value) -> _Value:
    """The branch that is not taken may be empty, or divide by zero."""
    taken, unknown = test.numbers != 0, np.isnan(test.numbers)
    numbers = np.where(unknown, np.nan, np.where(taken, yes.numbers, no.numbers))
    return _Value(step, numbers, np.where(unknown, test.failed, np.where(taken, yes.failed, no.failed)))


def _number_or_nan(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return np.nan
