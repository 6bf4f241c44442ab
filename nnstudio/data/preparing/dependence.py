"""Which rows depend on each other, and so the ways in which a table can be split honestly."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from nnstudio.data.formulas.derived import looks_back
from nnstudio.data.likeness import codes_of, equal_rows, lies_in_blocks
from nnstudio.data.preparing.coding import as_labels
from nnstudio.data.preparing.copies import copies_among, joined, near_copies
from nnstudio.data.preparing.splits import GroupSplitter, Split, Splitter, TimeSplitter
from nnstudio.data.roles.column_roles import ColumnRoles, Roles
from nnstudio.data.roles.one_hot import class_column
from nnstudio.data.series.ordering import follow_on, running_time, times_of
from nnstudio.data.table import Array, Table
from nnstudio.support.messages import Message, Remedy

Method = Literal["random", "groups", "later", "stretches"]

# Neighbours stay together in this many stretches, wherever ordered rows are split other than at their end.
_STRETCHES = 20
_MIN_GROUPS = 4
_AS_INDEPENDENT = Remedy(Message("Split the rows at random"), {"subjects": "none"})
_AS_UNORDERED = Remedy(Message("Split the rows at random"), {"time": "none"})


@dataclass(frozen=True, eq=False)
class Way:
    """One way to split the rows."""

    method: Method
    splitter: Splitter
    # By table row, where some must stay together.
    groups: Array | None = None


def ways_to_split(
    table: Table, roles: Roles, column_roles: ColumnRoles, rows: Array, seed: int, notes: list[Message]
) -> list[Way]:
    """The most cautious first. There is a second where the table cannot say which is right."""
    inputs, targets = (
        [table.column(name) for name in names] for names in (column_roles.inputs, column_roles.targets)
    )
    classes = as_labels(class_column(table, column_roles.targets)).values if column_roles.classes else None

    def in_groups(groups: Array, method: Method = "groups") -> Way:
        if not _MIN_GROUPS <= len(np.unique(groups)) < len(rows) and roles.subjects in ("auto", "none"):
            return Way("random", Splitter(seed, classes))
        by_row = _by_row(table, rows, groups)
        return Way(method, GroupSplitter(seed, by_row, classes), by_row)

    copies = np.arange(len(rows))
    if roles.subjects != "none":
        copies = copies_among([*inputs, *targets], rows, only_sure=bool(column_roles.subject))
    usual, ways, repeats = in_groups(copies), [], None
    if column_roles.subject:
        subjects = codes_of(as_labels(table.column(column_roles.subject)).values[rows])
        # Chance can chain many subjects together through rows that they happen to share.
        linked = joined(subjects, copies)
        ways.append(in_groups(linked if linked.max() > subjects.max() / 4 else subjects))
        notes.append(_subject_note(column_roles, roles, subjects.max() + 1))
    elif usual.groups is not None:
        notes.append(
            Message(
                "Rows that equal an earlier row stay on its side of every split ({count} in all).",
                count=len(rows) - copies.max() - 1,
                remedy=_AS_INDEPENDENT,
            )
        )
    if roles.subjects == "auto" and not column_roles.subject:
        repeats = near_copies(inputs, targets, rows, classes=column_roles.classes)
    if repeats is not None and (way := in_groups(repeats := joined(repeats, copies))).groups is not None:
        ways.append(way)
        notes.append(
            Message(
                "The rows fall into {count} groups of near-copies, which may be repeated measurements, "
                "so each group stays on one side of the split.",
                count=repeats.max() + 1,
                remedy=_AS_INDEPENDENT,
            )
        )
    if column_roles.clock:
        times = times_of([table.column(name) for name in column_roles.clock])[rows]
        notes.append(_dated(column_roles.clock[0]))
        for groups in (way.groups[rows] for way in ways if way.groups is not None):
            # Subjects that are followed all along cannot be kept from a later period.
            ranks = codes_of(np.nan_to_num(times))
            copies = groups if np.mean(ranks - _earliest(ranks, groups)) < ranks.max() / 10 else copies
        return [*ways, _later(table, rows, times, copies, classes, seed)]
    if roles.time == "auto" and looks_back(table, column_roles.inputs + column_roles.targets):
        notes.append(
            Message("A formula reads earlier rows, so the last rows are the test rows.", remedy=_AS_UNORDERED)
        )
        return [*ways, _later(table, rows, rows.astype(float), copies, classes, seed)]
    may_be_ordered = roles.time == "auto" and not column_roles.subject
    if may_be_ordered and (time := running_time(table, inputs, targets, rows, classes=column_roles.classes)):
        notes.append(_dated(time.name))
        return [_later(table, rows, time.values[rows], copies, classes, seed), *(ways or [usual])]
    if not ways and roles.time == "auto" and follow_on(inputs, targets, rows, classes=column_roles.classes):
        notes.append(
            Message(
                "Each row is much like the one before it, as in a time series, "
                "so the test rows are kept apart from their neighbours.",
                remedy=_AS_UNORDERED,
            )
        )
        if column_roles.classes:
            return [in_groups(_stretches(rows, copies), "stretches"), usual]
        return [_later(table, rows, rows.astype(float), copies, None, seed), usual]
    return ways if column_roles.subject else [*ways, usual]


def in_order_of_time(
    table: Table, column_roles: ColumnRoles, rows: Array, seed: int, notes: list[Message]
) -> Way:
    """The one way for rows with a memory. Equal rows have different pasts, so none is a copy."""
    if column_roles.clock:
        times = times_of([table.column(name) for name in column_roles.clock])[rows]
        notes.append(_dated(column_roles.clock[0]))
    else:
        times = rows.astype(float)
        notes.append(Message("The memory reads earlier rows, so the last rows are the test rows."))
    return _later(table, rows, times, np.arange(len(rows)), None, seed)


def _dated(name: str) -> Message:
    return Message(
        "“{column}” dates the rows, so the latest of them are the test rows.",
        column=name,
        remedy=_AS_UNORDERED,
    )


def _subject_note(column_roles: ColumnRoles, roles: Roles, count: int) -> Message:
    remedy = _AS_INDEPENDENT if roles.subjects == "auto" else None
    if column_roles.subject in column_roles.inputs:
        return Message(
            "“{column}” tells {count} subjects apart, so each stays on one side of the split.",
            column=column_roles.subject,
            count=count,
            remedy=remedy,
        )
    return Message(
        "“{column}” names {count} subjects, so it is not an input, and each stays on one side of the split.",
        column=column_roles.subject,
        count=count,
        remedy=remedy,
    )


def _by_row(table: Table, rows: Array, groups: Array) -> Array:
    by_row = np.full(table.rows, groups.max() + 1)
    by_row[rows] = groups
    return by_row


def _earliest(values: Array, groups: Array) -> Array:
    """For each row, the least value in its group."""
    least = np.full(groups.max() + 1, np.inf)
    np.minimum.at(least, groups, values)
    return np.asarray(least[groups])


def _stretches(times: Array, copies: Array) -> Array:
    times = _earliest(times, copies)
    return codes_of(np.searchsorted(np.sort(times), times) * _STRETCHES // len(times))


def _later(table: Table, rows: Array, times: Array, copies: Array, classes: Array | None, seed: int) -> Way:
    # A row with no time is never a test of the future.
    times = codes_of(np.nan_to_num(times, nan=-np.inf)).astype(float)
    if classes is not None and lies_in_blocks(own := classes[rows][times.argsort(kind="stable")]):
        # The classes were collected one after another, so each gives its own latest rows.
        for label in np.unique(own):
            members = classes[rows] == label
            times[members] = (times[members] - times[members].min() + 0.5) / (np.ptp(times[members]) + 1)
    by_row, groups = np.zeros(table.rows), _by_row(table, rows, _stretches(times, copies))
    by_row[rows] = _earliest(times, copies)
    return Way("later", TimeSplitter(seed, groups, by_row), groups)


def without_seen_rows(table: Table, column_roles: ColumnRoles, split: Split, notes: list[Message]) -> Split:
    """A split that the user marked, less the test rows that are copies of rows that it learns from."""
    columns = [table.column(name) for name in column_roles.inputs + column_roles.targets]
    rows, tested = np.concatenate([split.test, split.train, split.validation]), len(split.test)

    def seen(codes: Array) -> Array:
        return np.isin(codes[:tested], codes[tested:])

    equal, is_seen = equal_rows(columns, rows), seen(copies_among(columns, rows, only_sure=True))
    if tested and np.array_equal(np.sort(equal[:tested]), np.sort(equal[tested:])):
        is_seen[:] = True
    elif tested and (likely := seen(copies_among(columns, rows))).mean() > 0.5:
        is_seen = likely
    remedy = Remedy(Message("Score them all the same"), {"subjects": "none"})
    if tested and is_seen.all():
        notes.append(Message("The test rows are the training rows, so there is no test.", remedy=remedy))
    elif is_seen.any():
        notes.append(
            Message(
                "Test rows that are also training rows are left out of the score ({count} of {rows}).",
                count=is_seen.sum(),
                rows=tested,
                remedy=remedy,
            )
        )
    if column_roles.subject and not is_seen.all():
        subjects = codes_of(as_labels(table.column(column_roles.subject)).values[rows])
        if count := np.sum(seen(subjects) & ~is_seen):
            notes.append(
                Message(
                    "Test rows whose “{column}” is also in the training rows say little about new subjects "
                    "({count} in all).",
                    column=column_roles.subject,
                    count=count,
                )
            )
    return Split(split.train, split.validation, split.test[~is_seen])
