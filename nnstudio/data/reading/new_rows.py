"""New rows, read as the training table was: a few rows are too little to guess a column's kind from."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nnstudio.data.labels import label_key
from nnstudio.data.reading import numerals
from nnstudio.data.reading.columns import tidy
from nnstudio.data.reading.grid import Cells, unpadded
from nnstudio.data.reading.meanings import Reading
from nnstudio.data.reading.originals import original_cells
from nnstudio.data.table import Array, Column, Table, number_text
from nnstudio.support.messages import Problem

_TRUTHS = {"true": 1.0, "false": 0.0}


def read_as_trained(new: Table, trained_on: Table, names: Sequence[str]) -> Table:
    """The same table, with the columns that stand for `names` read again. Nameless ones go by place."""
    found = [new.find(name) for name in names]
    if not new.has_header and not all(found) and len(new.columns) <= len(names):
        found = list(new.columns)
    read = {
        column: _read_like(column, trained, new)
        for column, trained in zip(found, map(trained_on.find, names), strict=False)
        if column and trained and column is not trained
    }
    if all(column is again for column, again in read.items()):
        return new
    return replace(new, columns=tuple(read.get(column, column) for column in new.columns))


def _read_like(column: Column, trained: Column, table: Table) -> Column:
    if trained.kind == "text":
        return _labels(column, trained)
    if column.unit and trained.unit and column.unit != trained.unit:
        raise Problem(
            "“{column}” is in {unit} in {file}, but was in {trained} in training. Convert it.",
            column=column.name,
            unit=column.unit,
            file=table.name,
            trained=trained.unit,
        )
    agrees = trained.kind == "date" or trained.convention in ("", column.convention or "point")
    if column.kind == trained.kind and agrees and not (column.strays and trained.unit):
        return column
    cells = original_cells(column)
    if cells is None:
        return column
    reading = Reading(column.name, cells, trained.kind, trained.unit)
    return reading.column(_meanings(reading, column, trained))


def _meanings(reading: Reading, column: Column, trained: Column) -> Array:
    """Each text's value. Training decides between two meanings, unless the column's own cells do."""
    first, second = reading.votes()
    if bool(first) != bool(second):
        return reading.either if first else reading.other
    if not trained.convention:
        if trained.kind == "date" and (fitting := _fitting_dates(reading, trained)) is not None:
            return fitting
        return np.asarray(np.where(reading.ambiguous, math.nan, np.fmax(reading.either, reading.other)))
    usual, rival = reading.either, reading.other
    if trained.convention in ("comma", "month-first"):
        usual, rival = rival, usual
    if trained.kind == "number" and reading.ambiguous.any() and column.convention != trained.convention:
        # The file may come from another country. The two meanings are a thousand times apart.
        sizes = np.abs(trained.values[~np.isnan(trained.values)])
        fits = [
            (sizes.min(initial=np.inf) <= doubtful) & (doubtful <= 2 * sizes.max(initial=0))
            for doubtful in np.abs([usual[reading.ambiguous], rival[reading.ambiguous]])
        ]
        if fits[1].all() and not fits[0].any():
            usual, rival = rival, usual
    return np.asarray(np.where(np.isnan(usual), rival, usual))


def _fitting_dates(reading: Reading, trained: Column) -> Array | None:
    """Day first or month first: the only one that keeps the trained dates' step, or else follows them."""
    old = np.unique(trained.values[~np.isnan(trained.values)])
    if len(old) < 2 or not reading.ambiguous.any() or reading.votes().any():
        return None
    step, readings = np.median(np.diff(old)), (reading.either, reading.other)
    times = [np.unique(each[~np.isnan(each)]) for each in readings]
    follow = [0 < each[0] - old[-1] <= 1.25 * step for each in times]
    keep_step = [len(each) > 1 and abs(np.median(np.diff(each)) - step) <= 0.25 * step for each in times]
    for first, second in (keep_step, follow):
        if first != second:
            return readings[0 if first else 1]
    return None


def _labels(column: Column, trained: Column) -> Column:
    cells = original_cells(column) or _cells_of(column)
    exact = set(trained.labels)
    known = {label_key(label): label for label in trained.labels}
    by_value = _by_value(trained.labels)
    were_numbers = all(number_text(numerals.number(label)) == label for label in trained.labels)

    def of_number(value: float) -> str:
        text = number_text(value)
        return text if text in exact else by_value.get(value, text)

    def of_text(given: str) -> str | None:
        text = tidy(unpadded(given))
        if text in exact:
            return text
        if text.casefold() in numerals.MISSING_MARKS:
            return None
        key = label_key(text)
        if key not in known and (were_numbers or re.fullmatch(r"\d+\.0", text)):
            if numerals.is_missing(text):
                return None
            return by_value.get(numerals.number(text), text)
        return known.setdefault(key, text)

    if were_numbers and column.kind != "text" and not column.strays:
        cells = Cells.of_numbers(column.values)
    stored = ~np.isnan(cells.numbers)
    levels, places = np.unique(cells.numbers[stored], return_inverse=True)
    codes = cells.codes.copy()
    codes[stored] = len(cells.texts) + places
    meanings = Column.of_labels(column.name, [*map(of_text, cells.texts), *map(of_number, levels), None])
    return replace(meanings, values=meanings.values[codes])


def _cells_of(column: Column) -> Cells:
    if column.kind == "text":
        codes = np.nan_to_num(column.values, nan=-1).astype(np.int32)
        return Cells(np.full(len(codes), math.nan), codes, column.labels)
    if column.strays:
        strays = dict(column.strays)
        return Cells.of([strays.get(row, value) for row, value in enumerate(column.values.tolist())])
    return Cells.of_numbers(column.values)


def _by_value(labels: Sequence[str]) -> dict[float, str]:
    """Excel and pandas store the label 01 as 1, and TRUE as a truth value. Only a sole match counts."""
    found: dict[float, list[str]] = {}
    for label in labels:
        found.setdefault(_TRUTHS.get(label.casefold(), numerals.number(label)), []).append(label)
    return {value: each[0] for value, each in found.items() if len(each) == 1 and not math.isnan(value)}
