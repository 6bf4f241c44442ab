"""Splitting rows into those that train, those that validate and those that only test."""

from dataclasses import dataclass, replace

import numpy as np

from nnstudio.data.preparing.coding import as_labels
from nnstudio.data.series.sequences import Timeline
from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import Message, Problem, Remedy

PARTS = ("train", "validation", "test")
# Fewer sequences than this are too few to spare whole ones.
_MIN_TO_TAKE_WHOLE = 10
_HOLD_BACK_THE_END = Remedy(Message("Hold out the end"), {"holdout": 0.2, "split": ""})


@dataclass(frozen=True, eq=False)
class Split:
    """Indices of table rows, each in the table's order."""

    train: Array
    validation: Array
    test: Array


class Splitter:
    """Splits at random, keeping each class's share alike in every part."""

    def __init__(self, seed: int, classes: Array | None = None) -> None:
        self._seed = seed
        self._classes = classes

    def _shuffled(self, rows: Array) -> Array:
        rows = np.random.default_rng([self._seed, len(rows)]).permutation(rows)
        return rows if self._classes is None else rows[np.argsort(self._classes[rows], kind="stable")]

    def take(self, rows: Array, count: int) -> tuple[Array, Array]:
        """The rows that remain, and `count` taken from them."""
        shuffled = self._shuffled(rows)
        taken = np.zeros(len(rows), dtype=bool)
        taken[((np.arange(count) + 0.5) * len(rows) / max(count, 1)).astype(int)] = True
        return np.sort(shuffled[~taken]), np.sort(shuffled[taken])

    def folds(self, rows: Array, count: int) -> list[tuple[Array, Array]]:
        """As `take`, once for each fold, so that every row is taken exactly once."""
        shuffled = self._shuffled(rows)
        fold = np.arange(len(rows)) % count
        return [(np.sort(shuffled[fold != each]), np.sort(shuffled[fold == each])) for each in range(count)]

    def validation(self, rows: Array, count: int) -> tuple[Array, Array]:
        """As `take`, for the rows that tell when to stop."""
        return self.take(rows, count)

    def backtests(self, rows: Array, tested: int, count: int) -> list[tuple[Array, Array]]:
        """The last `tested` rows in `count` stretches, each with all the rows that come before it."""
        folds = []
        for stretch in np.array_split(np.arange(tested), min(count, tested)):
            rows, test = self.take(rows, len(stretch))
            folds.append((rows, test))
        return folds[::-1]


class GroupSplitter(Splitter):
    """Splits whole groups at random. `groups` gives each table row the number of its group."""

    def __init__(self, seed: int, groups: Array, classes: Array | None = None) -> None:
        by_group = None
        if classes is not None:
            by_group = np.zeros(groups.max() + 1)
            by_group[groups] = classes
        super().__init__(seed, by_group)
        self.groups = groups

    def _parts(self, rows: Array, taken: Array) -> tuple[Array, Array]:
        is_taken = np.isin(self.groups[rows], taken)
        return rows[~is_taken], rows[is_taken]

    def take(self, rows: Array, count: int) -> tuple[Array, Array]:
        names = np.unique(self.groups[rows])
        wanted = min(max(round(len(names) * count / max(len(rows), 1)), min(count, 1)), len(names) - 1)
        return self._parts(rows, super().take(names, max(wanted, 0))[1])

    def folds(self, rows: Array, count: int) -> list[tuple[Array, Array]]:
        names = np.unique(self.groups[rows])
        return [self._parts(rows, fold) for _, fold in super().folds(names, min(count, len(names)))]


class TimeSplitter(GroupSplitter):
    """Tests on the latest rows, with equal times on one side. Folds and validation take whole groups."""

    def __init__(self, seed: int, groups: Array, times: Array) -> None:
        super().__init__(seed, groups)
        self._times = times

    def take(self, rows: Array, count: int) -> tuple[Array, Array]:
        moments, sizes = np.unique(self._times[rows], return_counts=True)
        if len(moments) < 2 or not count:
            return rows, rows[:0]
        later = np.cumsum(sizes[::-1])[::-1][1:]
        is_taken = self._times[rows] >= moments[1:][np.abs(later - count).argmin()]
        return rows[~is_taken], rows[is_taken]

    def validation(self, rows: Array, count: int) -> tuple[Array, Array]:
        return super().take(rows, count)


class SequenceSplitter(Splitter):
    """Neighbours in time are alike, so it takes the end of each sequence; or, of many, whole ones."""

    def __init__(self, seed: int, timeline: Timeline, rows: Array) -> None:
        super().__init__(seed)
        self._timeline = timeline
        self.takes_whole = len(np.unique(timeline.sequence[rows])) >= _MIN_TO_TAKE_WHOLE

    def take(self, rows: Array, count: int) -> tuple[Array, Array]:
        names, sequence, lengths = np.unique(
            self._timeline.sequence[rows], return_inverse=True, return_counts=True
        )
        if self.takes_whole and count and len(names) > 1:
            wanted = min(max(round(len(names) * count / len(rows)), 1), len(names) - 1)
            taken = np.isin(names, super().take(names, wanted)[1])[sequence]
            return rows[~taken], rows[taken]
        step = np.argsort(np.argsort(self._timeline.place[rows])) - (np.cumsum(lengths) - lengths)[sequence]
        by_lateness = rows[np.argsort((step + 0.5) / lengths[sequence], kind="stable")]
        return np.sort(by_lateness[: len(rows) - count]), np.sort(by_lateness[len(rows) - count :])

    def folds(self, rows: Array, count: int) -> list[tuple[Array, Array]]:
        sequence = self._timeline.sequence[rows]
        names = np.unique(sequence)
        if len(names) < 2:
            raise Problem(
                "Cross-validation cannot be used on one sequence: the network would learn from the future "
                "of its test rows. Hold out its end instead.",
                remedy=_HOLD_BACK_THE_END,
            )
        taken = [np.isin(sequence, fold) for _, fold in super().folds(names, min(count, len(names)))]
        return [(rows[~each], rows[each]) for each in taken]


def refuse_shuffled(table: Table, name: str, split: Split, timeline: Timeline) -> None:
    """In a sequence, a row that trains after one that tests would read that row's values."""
    part = np.full(table.rows, -1)
    for place, rows in enumerate(vars(split).values()):
        part[rows] = place
    rows = timeline.order[part[timeline.order] >= 0]
    early = (np.diff(part[rows]) < 0) & (np.diff(timeline.sequence[rows]) == 0)
    if early.any():
        raise Problem(
            "Row {row} of the split column “{column}” is out of order. Each sequence must have its training "
            "rows first, then validation, then test.",
            row=table.line(rows[early.argmax() + 1]),
            column=name,
            remedy=_HOLD_BACK_THE_END,
        )


def marked_split(table: Table, name: str, rows: Array) -> Split:
    """The split that the user wrote in a column."""
    column = as_labels(table.column(name))
    part_of = [PARTS.index(word) if word in PARTS else -1 for word in map(str.casefold, column.labels)]
    parts = np.array([*part_of, -1])[np.nan_to_num(column.values[rows], nan=len(part_of)).astype(int)]
    if np.any(parts < 0):
        row = int(rows[np.argmax(parts < 0)])
        raise Problem(
            "Row {row} of the split column “{column}” holds “{text}”. Use train, validation or test.",
            row=table.line(row),
            column=name,
            text=column.text(row),
        )
    return Split(*(rows[parts == part] for part in range(len(PARTS))))


def with_test_rows(table: Table, test: Table, needed: tuple[str, ...]) -> tuple[Table, str]:
    """One table of both, with a new column that marks the second's rows as test; and that column's name."""
    columns = []
    for first in table.columns:
        second = test.column(first.name) if first.name in needed else test.find(first.name)
        second = second or replace(first, values=np.full(test.rows, np.nan), strays=())
        columns.append(stacked(first, second))
    name = "split"
    while table.find(name):
        name += "_"
    marks = Column(name, "text", np.repeat([0.0, 1.0], [table.rows, test.rows]), ("train", "test"))
    lines = np.array([part.line(row) for part in (table, test) for row in range(part.rows)])
    both = replace(table, name=f"{table.name} + {test.name}", sources=table.sources + test.sources)
    return replace(both, columns=(*columns, marks), lines=lines), name


def stacked(first: Column, second: Column) -> Column:
    later = range(len(second.values))
    if first.kind == "text":
        cells = [*map(first.text, range(len(first.values))), *map(second.text, later)]
        return Column.of_labels(first.name, (cell or None for cell in cells))
    values, strays = second.values, second.strays
    if second.kind == "text":
        values = np.full(len(later), np.nan)
        strays = tuple((row, second.text(row)) for row in later if second.text(row))
    moved = tuple((row + len(first.values), text) for row, text in strays)
    return replace(first, values=np.concatenate([first.values, values]), strays=first.strays + moved)
