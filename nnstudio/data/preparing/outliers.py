"""Targets so far from all the others, as a slipped decimal point is, that they rule a squared error."""

from dataclasses import replace

import numpy as np

from nnstudio.data.preparing.splits import Split
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.table import Array, Table

_MAX_SHARE = 0.05
# A long tail thins out by degrees, so it has no such gap in its distances from the median.
_GAP, _GAP_IN_A_TAIL = 2.5, 8
# A normal distribution has 3.
_TAIL_KURTOSIS = 8
_CHANCE = 0.01


def wild_places(values: Array) -> Array:
    """The farthest first. There are none unless they hold most of the sum of squares."""
    distances = np.abs(values - np.median(values))
    order = np.argsort(-distances)
    far = distances[order[: int(_MAX_SHARE * len(values)) + 1]]
    for count in np.flatnonzero((far[:-1] > _GAP * far[1:]) & (far[1:] > 0))[::-1] + 1:
        rest = distances[order[count:]] / far[count]
        has_tail = np.mean(rest**4) > _TAIL_KURTOSIS * np.mean(rest**2) ** 2
        rules = np.square(far[:count] / far[count]).sum() > np.square(rest).sum()
        if rules and (not has_tail or far[count - 1] > _GAP_IN_A_TAIL * far[count]):
            return order[:count]
    return order[:0]


def _is_explained(table: Table, inputs: tuple[str, ...], rows: Array, wild: Array) -> bool:
    """Whether the wild rows crowd into so narrow a part of the inputs that they are a real effect."""
    count, chances = len(wild), []
    for column in map(table.column, inputs):
        values = np.nan_to_num(column.values[rows], nan=np.inf)
        share = np.mean((values >= values[wild].min()) & (values <= values[wild].max()))
        # That so many rows, drawn at random, lie within so small a share of all.
        chances.append(count * share ** (count - 1) - (count - 1) * share**count)
    alone = np.sort(chances) * len(chances)
    return bool(alone[0] < _CHANCE or (len(alone) > 1 and alone[0] * alone[1] < _CHANCE / 10))


def without_outliers(table: Table, column_roles: ColumnRoles, split: Split) -> Split:
    """Judged by its training rows alone. Test rows all stay, so that no score is flattered."""
    rows, kept = split.train, np.ones(len(split.train), dtype=bool)
    for name in () if column_roles.classes else column_roles.targets:
        wild = wild_places(table.column(name).values[rows])
        if len(wild) and not _is_explained(table, column_roles.inputs, rows, wild):
            kept[wild] = False
    return split if kept.all() else replace(split, train=rows[kept])
