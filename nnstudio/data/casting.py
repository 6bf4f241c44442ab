"""Fills the roles that the user left automatic, as the table suggests, and notes each guess."""

from __future__ import annotations

import re

import numpy as np

from nnstudio.data.derived import Derived, fair_inputs, formula_notes
from nnstudio.data.describing import (
    groups_rows,
    likely_coordinates,
    likely_label,
    named_coordinates,
    numbered_classes,
)
from nnstudio.data.one_hot import last_targets, looks_like_classes
from nnstudio.data.roles import MOST_LABELS, Casting, Roles
from nnstudio.data.sequences import DelayLine
from nnstudio.data.table import Column, Table
from nnstudio.messages import N_, Message, Problem, Remedy, listed

_ANSWER_NAME = re.compile(r"predict|预测|預測", re.IGNORECASE)
_REMARK_NAME = re.compile(r"notes?|remarks?|comments?|备注|備註|说明|說明", re.IGNORECASE)
_SPLIT_WORDS = {"train", "validation", "test"}


def cast(
    table: Table,
    roles: Roles,
    *,
    supervised: bool,
    finds_split: bool = True,
    line: DelayLine | None = None,
    clusters: bool = False,
) -> Casting:
    """Without `finds_split`, a column of train and test marks counts only if the user names it."""
    notes: list[Message] = []
    named_inputs = () if roles.inputs == "auto" else _named(table, roles.inputs)
    named_targets = () if roles.targets == "auto" else _named(table, roles.targets)
    split = table.column(roles.split).name if roles.split else ""
    sequences = table.column(line.sequence_column).name if line and line.sequence_column else ""
    grades = table.column(roles.grades).name if roles.grades else ""
    # A target's own past gives nothing away.
    only_past = line is not None and 0 not in line.delays
    taken = {*named_inputs, *named_targets, split, sequences}
    free = [column for column in table.columns if column.name not in taken]

    marks = next((column for column in free if _marks_split(column)), None)
    if marks and not split and supervised:
        free.remove(marks)
        if finds_split:
            split = marks.name
            notes.append(Message("The column “{column}” decides which rows train and test.", column=split))

    targets = named_targets if supervised else ()
    if supervised and roles.targets == "auto":
        candidates = [column for column in free if column.missing < table.rows and column.kind != "date"]
        likely = [column for column in candidates if not (_is_answer(column) or _is_identifier(column))]
        likely = [column for column in likely if not isinstance(column, Derived) and column.name != grades]
        if chosen := last_targets(likely or candidates):
            free = [column for column in free if column not in chosen]
            targets = tuple(column.name for column in chosen)
        elif only_past:
            targets = named_inputs[-1:]

    label = _label(table, roles, free, named_targets, notes) if clusters else ""
    if not clusters and roles.label not in ("auto", "none"):
        notes.append(
            Message("This network makes no clusters to compare with “{column}”.", column=roles.label)
        )
    if roles.coordinates == "auto":
        coordinates = likely_coordinates(
            [each for each in table.columns if each.name not in (*targets, label)]
        )
    else:
        coordinates = named_coordinates(table, roles.coordinates)
    free = [column for column in free if column.name not in (label, grades)]
    named_inputs = tuple(name for name in named_inputs if name != label)

    own_past = targets if only_past else ()
    inputs = _useful(free, supervised, notes, own_past) if roles.inputs == "auto" else named_inputs
    measured = tuple(name for name in inputs if name not in coordinates)
    if clusters and roles.inputs == "auto" and 2 <= len(measured) < len(inputs):
        # Clusters that were told where their rows lie would form zones whatever was measured there.
        remedy = Remedy(Message("Use them as inputs too"), {"inputs": inputs})
        notes.append(Message("Left out as coordinates: {names}.", names=listed(coordinates), remedy=remedy))
        inputs = measured
    if not only_past:
        inputs = fair_inputs(table, inputs, targets, notes, chosen=roles.inputs != "auto")
    notes += formula_notes(
        table, inputs + targets, dealt_at_random=supervised and not (line and line.in_order)
    )
    both = [name for name in inputs if name in targets]
    if both and only_past:
        notes.append(Message("The past of the target {names} is an input.", names=listed(both)))
    elif both and line and line.looks_back:
        raise Problem(
            "“{column}” is both an input and a target, so delay 0 would give the answer away. "
            "Use delays of 1 or more.",
            column=both[0],
            remedy=Remedy(Message("Leave out delay 0"), {"delays": line.delays[1:]}),
        )
    elif both:
        raise Problem("“{column}” is both an input and a target. Choose one role for it.", column=both[0])
    classes = _holds_classes([table.column(name) for name in targets], roles, notes)
    if grades and (classes or not (supervised or clusters)):
        notes.append(
            Message(
                "Only amounts and clusters are graded, so “{column}” has no effect.",
                column=grades,
                remedy=Remedy(Message("Forget the grades"), {"grades": ""}),
            )
        )
    # A target's past is never made up.
    filled = tuple(name for name in inputs if name not in targets and roles.empty_inputs == "fill")
    return Casting(inputs, targets, classes, split, tuple(notes), label, coordinates, filled)


def _label(
    table: Table, roles: Roles, free: list[Column], targets: tuple[str, ...], notes: list[Message]
) -> str:
    """The column to compare clusters with. A target that was chosen for another model comes first."""
    if roles.label == "none":
        return ""
    if roles.label == "auto":
        chosen = (each for each in map(table.column, targets) if groups_rows(each, MOST_LABELS))
        column = next(chosen, None) or likely_label(
            [each for each in free if not _is_answer(each)], MOST_LABELS
        )
    else:
        column = table.column(roles.label)
        if (count := len(np.unique(column.values[~np.isnan(column.values)]))) > MOST_LABELS:
            raise Problem(
                "“{column}” has {count} different values, too many to compare clusters with. "
                "The limit is {most}.",
                column=column.name,
                count=count,
                most=MOST_LABELS,
                remedy=Remedy(Message("Compare with no labels"), {"label": "none"}),
            )
    if column is None:
        return ""
    is_guess = roles.label == "auto" and column.kind == "number" and column in free
    notes.append(
        Message(
            "“{column}” is no input: the clusters are compared with it.",
            column=column.name,
            remedy=Remedy(Message("Use it as an input"), {"label": "none"}) if is_guess else None,
        )
    )
    return column.name


def _named(table: Table, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(table.column(name).name for name in names))


def _marks_split(column: Column) -> bool:
    words = {label.casefold() for label in column.labels}
    return {"train", "test"} <= words <= _SPLIT_WORDS


def _is_answer(column: Column) -> bool:
    return bool(_ANSWER_NAME.search(column.name)) and "predictor" not in column.name.lower()


def _is_remark(column: Column) -> bool:
    """Notes on a few rows. As an input or a target, they would leave all the other rows out."""
    is_named_so = column.kind == "text" and _REMARK_NAME.fullmatch(column.name)
    return bool(is_named_so) and column.missing > len(column.values) / 2


def _is_identifier(column: Column) -> bool:
    labels = len(column.labels)
    return _is_remark(column) or labels > MOST_LABELS or (labels > 5 and labels > len(column.values) / 2)


def _counts_rows(column: Column) -> bool:
    values = column.values
    begins_so = column.kind == "number" and len(values) >= 8 and values[7] - values[0] > 6
    return bool(begins_so and np.all(np.diff(values) == 1))


def _is_constant(column: Column) -> bool:
    return bool(np.nanmin(column.values) == np.nanmax(column.values))


def _useful(
    columns: list[Column], supervised: bool, notes: list[Message], kept: tuple[str, ...]
) -> tuple[str, ...]:
    """Leave out what a network would only memorise, as long as another input remains."""
    reasons = [
        (lambda column: column.missing == len(column.values), N_("Left out as empty: {names}.")),
        (_is_identifier, N_("Left out as names rather than measurements: {names}.")),
        (lambda column: column.kind == "date", N_("Left out as dates: {names}.")),
        # A pixel that never changes is still part of a picture.
        (lambda column: supervised and _is_constant(column), N_("Left out as constant: {names}.")),
        (lambda column: not supervised and column.kind == "text", N_("Left out as labels: {names}.")),
        (_is_answer, N_("Left out as earlier predictions: {names}.")),
        (_counts_rows, N_("Left out as a count of the rows: {names}.")),
    ]
    for applies, template in reasons:
        dropped = [column for column in columns if applies(column)]
        if dropped and len(dropped) < len(columns) + len(kept):
            columns = [column for column in columns if column not in dropped]
            notes.append(Message(template, names=listed([column.name for column in dropped])))
    return (*(column.name for column in columns), *kept)


def _holds_classes(targets: list[Column], roles: Roles, notes: list[Message]) -> bool:
    if any(column.kind == "text" for column in targets):
        return True
    if roles.task == "auto" and looks_like_classes(targets):
        notes.append(
            Message(
                "Each row has a 1 in just one of {names}, so they are taken as classes.",
                names=listed([column.name for column in targets]),
                remedy=Remedy(Message("Treat them as amounts"), {"task": "numbers"}),
            )
        )
        return True
    if roles.task != "auto" or len(targets) != 1:
        return roles.task == "classes"
    if count := numbered_classes(targets[0]):
        notes.append(
            Message(
                "“{column}” holds only {count} whole numbers, so they are taken as class labels.",
                column=targets[0].name,
                count=count,
                remedy=Remedy(Message("Treat them as amounts"), {"task": "numbers"}),
            )
        )
    return bool(count)
