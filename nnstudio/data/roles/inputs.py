"""Which columns are inputs when the user names none: all but those that a network would only memorise."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from nnstudio.data.roles.column_roles import MAX_LABELS
from nnstudio.data.roles.identifiers import is_named_as_code, names_rows
from nnstudio.data.table import Array, Column
from nnstudio.support.messages import N_, Message, Remedy, listed

_PREDICTION_NAME = re.compile(r"predict|预测|預測", re.IGNORECASE)
_REMARK_NAME = re.compile(r"notes?|remarks?|comments?|备注|備註|说明|說明", re.IGNORECASE)
# Past this share of empty cells, a filled column would be mostly made up.
_MAX_EMPTY = 0.7


@dataclass(frozen=True, eq=False)
class Found:
    """What identifies and orders a table's rows."""

    distinct_rows: Array
    serials: Sequence[Column]
    dates: Sequence[Column]
    subject: Column | None


def is_prediction(column: Column) -> bool:
    return bool(_PREDICTION_NAME.search(column.name)) and "predictor" not in column.name.lower()


def is_name(column: Column, distinct_rows: Array) -> bool:
    """Names, or remarks on a few rows."""
    is_remark = column.kind == "text" and _REMARK_NAME.fullmatch(column.name)
    return bool(is_remark and column.missing > len(column.values) / 2) or names_rows(column, distinct_rows)


def _is_constant(column: Column) -> bool:
    return bool(np.nanmin(column.values) == np.nanmax(column.values))


def useful_inputs(
    columns: list[Column],
    kept: tuple[str, ...],
    found: Found,
    notes: list[Message],
    *,
    supervised: bool,
    has_gaps: bool,
) -> tuple[str, ...]:
    """Each reason leaves columns out only as long as another input remains. `kept` always does."""
    reasons: list[tuple[Callable[[Column], bool], str]] = [
        (lambda each: each.missing == len(each.values), N_("Left out as empty: {names}.")),
        # The note on the split speaks for it.
        (lambda each: each is found.subject, ""),
        (
            lambda each: is_name(each, found.distinct_rows),
            N_("Left out as names rather than measurements: {names}."),
        ),
        (lambda each: each.kind == "date" or each in found.dates, N_("Left out as dates: {names}.")),
        # A pixel that never changes is still part of a picture.
        (lambda each: supervised and _is_constant(each), N_("Left out as constant: {names}.")),
        (lambda each: not supervised and each.kind == "text", N_("Left out as labels: {names}.")),
        (is_prediction, N_("Left out as earlier predictions: {names}.")),
        (lambda each: each in found.serials, N_("Left out as serial numbers: {names}.")),
        (
            lambda each: has_gaps and each.missing > _MAX_EMPTY * len(each.values),
            N_("Left out as nearly empty: {names}."),
        ),
    ]
    left_out = {}
    for applies, template in reasons:
        dropped = [column for column in columns if applies(column)]
        if dropped and len(dropped) < len(columns) + len(kept):
            columns = [column for column in columns if column not in dropped]
            left_out[template] = dropped
    inputs = (*(column.name for column in columns), *kept)
    for template, dropped in left_out.items():
        if template:
            names = listed([each.name for each in dropped])
            notes.append(Message(template, names=names, remedy=_use_anyway(dropped, inputs)))
    return inputs


def _use_anyway(columns: Sequence[Column], inputs: tuple[str, ...]) -> Remedy | None:
    """None where none of them could be of any use."""
    usable = [
        each.name
        for each in columns
        if each.missing < len(each.values) and not _is_constant(each) and len(each.labels) <= MAX_LABELS
    ]
    words = Message("Use it as an input") if len(usable) == 1 else Message("Use them as inputs too")
    return Remedy(words, {"inputs": (*usable, *inputs)}) if usable else None


def without_coordinates(
    inputs: tuple[str, ...], coordinates: tuple[str, ...], notes: list[Message]
) -> tuple[str, ...]:
    """Clusters that were told where their rows lie would form zones whatever was measured there."""
    measured = tuple(name for name in inputs if name not in coordinates)
    if not 2 <= len(measured) < len(inputs):
        return inputs
    remedy = Remedy(Message("Use them as inputs too"), {"inputs": inputs})
    notes.append(Message("Left out as coordinates: {names}.", names=listed(coordinates), remedy=remedy))
    return measured


def serial_warnings(inputs: tuple[str, ...], serials: Sequence[Column]) -> list[Message]:
    """For inputs that the user chose."""
    names = [each.name for each in serials if each.name in inputs and is_named_as_code(each)]
    if not names or not (rest := tuple(name for name in inputs if name not in names)):
        return []
    return [
        Message(
            "A serial number is among the inputs, and can make a score look good: {names}.",
            names=listed(names),
            remedy=Remedy(Message("Leave it out"), {"inputs": rest}),
        )
    ]
