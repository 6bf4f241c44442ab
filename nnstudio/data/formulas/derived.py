"""Columns that remember a formula: they follow their sources, and new rows never need to supply them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from nnstudio.data.formulas.evaluation import evaluate
from nnstudio.data.formulas.parsing import Formula, parse
from nnstudio.data.reading.new_rows import read_as_trained
from nnstudio.data.table import Column, Table
from nnstudio.support.messages import Message, Problem, Remedy, SettingProblem, listed


@dataclass(frozen=True, eq=False)
class Derived(Column):
    formula: str = ""
    # Rows that are empty because the arithmetic failed there.
    failures: int = 0

    @property
    def parsed(self) -> Formula:
        return _parsed(self.formula)

    @classmethod
    def of(cls, name: str, formula: str, table: Table) -> Derived:
        values, failures = evaluate(_parsed(formula), table)
        return cls(name, "number", values, formula=formula, failures=failures)

    def notes(self) -> list[Message]:
        note = Message(
            "“{column}” is left empty where its formula has no value, as in a division by zero "
            "({count} in all).",
            column=self.name,
            count=self.failures,
        )
        return [note] if self.failures else []


_parsed = lru_cache(maxsize=1024)(parse)


def new_name(table: Table, text: str, old: str = "") -> str:
    """The name tidied as the reader would, unless it is blank or another column's."""
    name = " ".join(text.split())
    if not name:
        raise Problem("Give the column a name.")
    if any(each.casefold() == name.casefold() for each in table.names if each != old):
        raise Problem("There is already a column “{column}”. Choose another name.", column=name)
    return name


def with_formula(table: Table, name: str, text: str) -> Table:
    """Add a derived column at the end, or give one another formula."""
    old = table.find(name)
    name = old.name if isinstance(old, Derived) else new_name(table, name)
    formula = parse(text, table.names)
    # Worked out as it was typed, so that a fault is placed where the user will look.
    values, failures = evaluate(formula, table)
    new = Derived(name, "number", values, formula=formula.written(), failures=failures)
    if old is None:
        return replace(table, columns=(*table.columns, new))
    return refreshed(with_column(table, new), {name})


def with_formulas(table: Table, formulas: object) -> Table:
    if not isinstance(formulas, Mapping) or not all(
        isinstance(text, str) for pair in formulas.items() for text in pair
    ):
        raise SettingProblem('derive takes names with their formulas, such as {{"ratio": "a / b"}}.')
    for name, text in formulas.items():
        table = with_formula(table, name, text)
    return table


def with_column(table: Table, new: Column) -> Table:
    return replace(table, columns=tuple(new if each.name == new.name else each for each in table.columns))


def derived_columns(table: Table, names: Iterable[str] | None = None) -> list[Derived]:
    """All of them, or those that these columns are or rest on; each after the ones that it reads."""
    derived = {each.name: each for each in table.columns if isinstance(each, Derived)}
    reads, waiting = dict[str, list[str]](), list(derived if names is None else names)
    for name in waiting:
        if name in derived and name not in reads:
            reads[name] = [source for source in derived[name].parsed.columns if source in derived]
            waiting += reads[name]
    try:
        return [derived[name] for name in TopologicalSorter(reads).static_order()]
    except CycleError as error:
        raise Problem(
            "A column cannot be made from itself: {names}.", names=" → ".join(error.args[1])
        ) from None


def refreshed(table: Table, changed: Collection[str]) -> Table:
    """Work out again whatever rests on the changed columns."""
    stale = set(changed)
    for column in derived_columns(table):
        if stale.intersection(column.parsed.columns):
            table = with_column(table, Derived.of(column.name, column.formula, table))
            stale.add(column.name)
    return table


def raw_names(table: Table, names: Iterable[str], *, same_row: bool = False) -> tuple[str, ...]:
    """These columns, with each derived one replaced by those that it comes from."""
    names = list(names)
    raw: dict[str, dict[str, None]] = {}
    for column in derived_columns(table, names):
        sources = _unlagged(column.parsed) if same_row else column.parsed.columns
        raw[column.name] = {each: None for source in sources for each in raw.get(source, [source])}
    return tuple({each: None for name in names for each in raw.get(name, [name])})


def _unlagged(formula: Formula) -> list[str]:
    """The columns that are read in the row itself."""
    stack: list[list[str]] = []
    for step in formula.steps:
        first = len(stack) - step.takes
        read = [step.text] if step.kind == "column" else [name for part in stack[first:] for name in part]
        stack[first:] = [[] if (step.kind, step.text) == ("function", "lag") else read]
    return stack[0]


def looks_back(table: Table, names: Iterable[str]) -> bool:
    steps = (step for column in derived_columns(table, names) for step in column.parsed.steps)
    return any((step.kind, step.text) == ("function", "lag") for step in steps)


def fair_inputs(
    table: Table, inputs: tuple[str, ...], targets: tuple[str, ...], notes: list[Message], *, chosen: bool
) -> tuple[str, ...]:
    """Without the inputs that a formula ties to the target's own row. `chosen` ones are the user's."""
    if not derived_columns(table, (*inputs, *targets)):
        return inputs
    wanted = set(raw_names(table, targets, same_row=True))
    reads = {name: set(raw_names(table, [name], same_row=True)) for name in inputs if name not in targets}
    tied = [name for name in reads if reads[name] & wanted]
    fair = tuple(name for name in inputs if name not in tied)
    if tied and not chosen and fair:
        notes.append(Message("Left out as tied to the target by a formula: {names}.", names=listed(tied)))
        return fair
    if telling := [name for name in reads if reads[name].intersection(targets)]:
        raise Problem(
            "“{column}” is computed from the target, so it would give the target away.",
            column=telling[0],
            remedy=Remedy(
                Message("Leave it out"), {"inputs": [each for each in inputs if each not in telling]}
            ),
        )
    if tied:
        notes.append(
            Message("A formula ties the target to {names}, so good scores prove little.", names=listed(tied))
        )
    return inputs


def formula_notes(table: Table, names: tuple[str, ...]) -> list[Message]:
    return [note for column in derived_columns(table, names) for note in column.notes()]


def completed(new: Table, trained_on: Table, names: Iterable[str]) -> Table:
    """New rows, with the columns `names` read, or worked out, as they were in training."""
    names = list(names)
    needed = derived_columns(trained_on, names)
    raw = raw_names(trained_on, names)
    new = read_as_trained(new, trained_on, raw)
    if needed and not new.has_header and len(new.columns) == len(raw):
        columns = tuple(replace(each, name=name) for each, name in zip(new.columns, raw, strict=True))
        new = replace(new, columns=columns, has_header=True)
    for column in needed:
        given = new.find(column.name)
        absent = [name for name in column.parsed.columns if new.find(name) is None]
        if isinstance(given, Derived) or (absent and given):
            continue
        if absent and all(map(new.find, names)):
            continue  # Only a step towards a column that is given.
        if absent:
            raise Problem(
                "{file} has no column {absent}. The network needs: {names}.",
                file=new.name,
                absent=listed([f"“{name}”" for name in absent]),
                names=listed(raw, 20),
            )
        others = [each for each in new.columns if each is not given]
        new = replace(new, columns=(*others, Derived.of(column.name, column.formula, new)), has_header=True)
    return new
