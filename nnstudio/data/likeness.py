"""How alike rows are: within a group, and from one to the next."""

from collections.abc import Sequence

import numpy as np

from nnstudio.data.table import Array, Column

# Such measures gain nothing from more rows or columns.
MAX_ROWS, MAX_COLUMNS = 5000, 200


def sampled(rows: Array, most: int) -> Array:
    """At most so many of the rows, in their order, and the same ones each time."""
    if len(rows) <= most:
        return rows
    return rows[np.sort(np.random.default_rng(0).choice(len(rows), most, replace=False))]


def skewness(values: Array) -> float:
    spread = values - values.mean()
    return float(np.mean((spread / (spread.std() or 1)) ** 3))


def known(column: Column) -> Array:
    return column.values[~np.isnan(column.values)]


def is_whole(values: Array) -> bool:
    return bool(np.all(values == np.round(values)))


def codes_of(values: Array) -> Array:
    """Equal values share a number, counted from 0 in their order. Each empty cell has its own."""
    return np.unique(values, return_inverse=True, equal_nan=False)[1]


def equal_rows(columns: Sequence[Column], rows: Array) -> Array:
    """For each of these rows, a number that it shares with those that equal it in every column."""
    codes = np.zeros(len(rows), dtype=np.int64)
    for column in columns:
        if codes.max(initial=-1) == len(rows) - 1:
            break
        own = np.unique(column.values[rows], return_inverse=True)[1]
        codes = codes_of(codes * len(rows) + own)
    return codes


def distinct_rows(columns: Sequence[Column], rows: Array) -> Array:
    """The first of each set of equal rows."""
    return rows[np.sort(np.unique(equal_rows(columns, rows), return_index=True)[1])]


def standardised(columns: Sequence[Column], rows: Array) -> Array:
    """[row, column] for the columns of numbers that vary, with mean 0 and deviation 1. Gaps stay NaN."""
    numbers = [each for each in columns if each.kind == "number"]
    values = [numbers[place].values[rows] for place in sampled(np.arange(len(numbers)), MAX_COLUMNS)]
    varying = [each for each in values if np.fmin.reduce(each) < np.fmax.reduce(each)] if len(rows) else []
    if not varying:
        return np.empty((len(rows), 0))
    x = np.column_stack(varying)
    x /= np.nanmax(np.abs(x), axis=0)  # so that no square overflows
    return np.asarray((x - np.nanmean(x, axis=0)) / np.nanstd(x, axis=0))


def group_means(x: Array, codes: Array) -> Array:
    """[group, column]. A gap counts for nothing."""
    sums, counts = np.zeros((2, codes.max() + 1, x.shape[1]))
    np.add.at(sums, codes, np.nan_to_num(x))
    np.add.at(counts, codes, ~np.isnan(x))
    return np.asarray(sums / np.maximum(counts, 1))


def intraclass_correlation(x: Array, codes: Array) -> float:
    """1 where rows of one group are equal, and 0 where they are no more alike than any two.

    Rows that are alone in their group say nothing of that, and are left out.
    """
    shared = np.bincount(codes)[codes] > 1
    if not shared.any() or not x.shape[1]:
        return 0.0
    x, codes = x[shared], codes_of(codes[shared])
    within = np.nansum(np.square(x - group_means(x, codes)[codes])) / (len(x) - codes.max() - 1)
    total = np.nansum(np.square(x - group_means(x, np.zeros_like(codes)))) / (len(x) - 1)
    return float(1 - within / total) if total > 1e-12 else 0.0


def autocorrelation(x: Array) -> Array:
    """For each column, how like the one before it a row is: 1 for a smooth path, 0 for no order."""
    steps, zeros = np.diff(x, axis=0), np.zeros(len(x), dtype=int)
    variance = group_means(np.square(x - group_means(x, zeros)), zeros)[0]
    half_step = group_means(np.square(steps), zeros[1:])[0] / 2
    return np.where(variance > 1e-12, 1 - half_step / np.maximum(variance, 1e-12), 0)


def lies_in_blocks(classes: Array) -> bool:
    """Whether each class has one unbroken run."""
    classes = classes[~np.isnan(classes)]
    return bool(1 < len(np.unique(classes)) == np.count_nonzero(np.diff(classes)) + 1)


def target_matrix(targets: Sequence[Column], rows: Array, *, classes: bool) -> Array:
    """[row, column]: the standardised targets, or a column of 0 and 1 for each class."""
    if not classes or len(targets) > 1:
        return standardised(targets, rows)
    codes = codes_of(targets[0].values[rows])
    return np.equal.outer(codes, np.arange(min(codes.max() + 1, MAX_COLUMNS))).astype(float)
