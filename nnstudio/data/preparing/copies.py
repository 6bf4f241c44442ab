"""Rows that are copies or near-copies of each other, so that one of them cannot test what another taught."""

import math
from collections.abc import Sequence

import numpy as np

from nnstudio.data.likeness import codes_of, distinct_rows, equal_rows, sampled, standardised, target_matrix
from nnstudio.data.table import Array, Column

# Past this, a small network cannot memorise rows, and the search would be slow.
_MAX_ROWS_TO_SEARCH = 10_000
_LARGEST_GROUP, _ROWS_AT_ONCE = 60, 250
_MIN_GROUPS, _MIN_LEVELS = 8, 8


def copies_among(columns: Sequence[Column], rows: Array, *, only_sure: bool = False) -> Array:
    """For each row, a number that it shares with its copies.

    Columns with few values give equal rows by chance, and those are separate cases. So equal rows count
    where chance can hardly give that row twice; or, unless `only_sure`, where the table has far too many.
    """
    codes = equal_rows(columns, rows)
    sizes = np.bincount(codes)[codes]
    if sizes.max() == 1:
        return codes
    # The chance that another row equals this one, if the columns are independent; by the other rows alone.
    chance, chance_by_others = np.ones((2, len(rows)))
    for column in columns:
        own = np.unique(column.values[rows], return_inverse=True)[1]
        shared = np.bincount(own)[own]
        chance *= (shared - 1) / (len(rows) - 1)
        # A value that no other row has says little in a column of two or three values.
        chance_by_others *= np.maximum((shared - sizes) / len(rows), (own.max() + 1.0) ** -3)
    is_copy = len(rows) * chance_by_others < 1e-4
    has_too_many = np.sum(sizes - 1) > 2 * len(rows) * chance.sum()
    is_copy |= has_too_many and not only_sure
    # A row that makes up much of the table is a common case.
    is_copy &= sizes <= max(len(rows) / 10, 2)
    return codes_of(np.where(is_copy, codes, np.nan))


def near_copies(
    inputs: Sequence[Column], targets: Sequence[Column], rows: Array, *, classes: bool
) -> Array | None:
    """For each row, a number that it shares with the rows that look like repeats of one measurement."""
    if not 2 * _MIN_GROUPS <= len(rows) <= _MAX_ROWS_TO_SEARCH:
        return None
    every = [*inputs, *targets]
    distinct = distinct_rows(every, rows)
    x = _measurements(inputs, distinct)
    t = target_matrix(targets, distinct, classes=classes)
    if x.shape[1] < 2 or len(x) < 2 * _MIN_GROUPS or (groups := _tight_groups(x, t)) is None:
        return None
    # Tight classes are no repeats.
    fewest = max(_MIN_GROUPS, 3 * t.shape[1] if classes else 0)
    sizes = np.bincount(groups)
    if len(sizes) < fewest or sizes.max() > len(x) / 4:
        return None
    codes, by_code = equal_rows(every, rows), np.empty(len(distinct), dtype=int)
    by_code[codes[np.searchsorted(rows, distinct)]] = groups
    return np.asarray(by_code[codes])


def _measurements(inputs: Sequence[Column], rows: Array) -> Array:
    """The inputs with many values, each spread over the step that it was rounded to, so that none tie."""
    x = standardised(inputs, rows)
    steps = [np.diff(np.unique(each[~np.isnan(each)])) for each in x.T]
    # An experiment's settings have few, and lie on a lattice whose cells would pass for groups.
    fine = [place for place, each in enumerate(steps) if len(each) >= max(_MIN_LEVELS, 1.2 * len(x) ** 0.5)]
    spread = np.random.default_rng(0).uniform(-0.5, 0.5, (len(x), len(fine)))
    # Values that are repeated exactly can lie far apart without having been rounded.
    return np.asarray(x[:, fine] + spread * [min(steps[place].min(), 0.3) for place in fine])


def _tight_groups(x: Array, t: Array) -> Array | None:
    """Joins each row to those of its neighbours that come before a leap in distance.

    With d(k) the distance to a row's k-th neighbour, k·log(d(k+1)/d(k)) has one exponential distribution
    for all k wherever rows are scattered independently (Levina and Bickel, 2004). A leap is far out in it.
    """
    count = min(_LARGEST_GROUP, len(x) // 5)
    leaps = _neighbours(x, sampled(np.arange(len(x)), _ROWS_AT_ONCE), count)[1]
    usual = max(float(np.median(leaps)) / math.log(2), 1e-3)
    # Chance takes 3 rows in 100 past the first of these, and 1 in 20,000 past the second.
    likely, sure = (usual * (math.log(count) + more) for more in (3.5, 10))
    largest = leaps.max(axis=1)
    # Small leaps tell too, where all rows have them after the same number of neighbours.
    shared = leaps.mean(axis=0) / usual
    has_one_size = shared.max() > 1.6 + 10 / len(leaps) ** 0.5
    is_common = has_one_size or np.mean(largest > likely) >= 0.3
    if not is_common and np.mean(largest > sure) < 0.08:
        return None
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    parts = np.array_split(np.arange(len(x)), math.ceil(len(x) / _ROWS_AT_ONCE))
    nearest, leaps = map(np.vstack, zip(*(_neighbours(x, part, count) for part in parts), strict=True))
    sizes = np.where(leaps.max(axis=1) > (likely if is_common else sure), leaps.argmax(axis=1) + 1, 0)
    if is_common:
        # A row with a smaller leap has as many repeats as the others do.
        usual_size = int(shared.argmax() + 1 if has_one_size else np.median(sizes[sizes > 0]))
        sizes[(sizes == 0) | (sizes > 3 * usual_size)] = usual_size
    rows, places = np.nonzero(np.arange(count) < sizes[:, None])
    if not len(rows):
        return None
    # Tight groups whose targets differ give nothing away, and overlapping ones are parted by their targets.
    is_alike = np.square(t[rows] - t[nearest[rows, places]]).sum(axis=1) < 0.5 * t.var(axis=0).sum()
    if is_alike.mean() < 0.8:
        return None
    rows, places = rows[is_alike], places[is_alike]
    links = coo_array((np.ones(len(rows)), (rows, nearest[rows, places])), shape=(len(x), len(x)))
    # Only links that both rows agree on, lest a stray row chain two groups together.
    return np.asarray(connected_components(links.multiply(links.T), directed=False)[1])


def _neighbours(x: Array, rows: Array, count: int) -> tuple[Array, Array]:
    """[row, k]: each row's nearest others, and the leap after each. Only cells that both have count."""
    has, x = (~np.isnan(x)).astype(float), np.nan_to_num(x)
    shared = has[rows] @ has.T
    squares = np.square(x[rows]) @ has.T + has[rows] @ np.square(x).T - 2 * x[rows] @ x.T
    squares = np.where(shared >= 2, np.maximum(squares, 1e-12) / np.maximum(shared, 1), 1e6)
    squares[np.arange(len(rows)), rows] = np.inf
    nearest = np.argpartition(squares, count, axis=1)[:, : count + 1]
    nearest = np.take_along_axis(nearest, np.take_along_axis(squares, nearest, 1).argsort(axis=1), 1)
    logs = np.log(np.take_along_axis(squares, nearest, 1)) / 2
    return nearest[:, :count], np.arange(1, count + 1) * np.diff(logs, axis=1)


def joined(*groupings: Array) -> Array:
    """Groups that hold together every group of each of these."""
    groups = groupings[0]
    while True:
        before = groups
        for other in groupings:
            least = np.full(other.max() + 1, len(groups))
            np.minimum.at(least, other, groups)
            groups = least[other]
        if np.array_equal(groups, before):
            return codes_of(groups)
