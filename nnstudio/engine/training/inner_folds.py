"""Cross-validation within the training rows, for choices that the test rows must have no say in."""

import numpy as np

from nnstudio.data.likeness import intraclass_correlation
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array

# Fewer rows are a truth table or an exercise, to be fitted and not smoothed.
FEW_ROWS = 10
_MAX_BITS = 16


def is_exercise(data: Dataset) -> bool:
    """No row can be guessed from the others. A fold is judged as the whole table is."""
    return len(data.x) + len(data.split.test) < FEW_ROWS or len(data.x) < 3 or _is_truth_table(data)


def _is_truth_table(data: Dataset) -> bool:
    """Every mix of some on-off inputs, once each, with on-off targets."""
    rows, inputs = data.x.shape
    if inputs > _MAX_BITS or rows != 2**inputs or len(np.unique(data.x, axis=0)) < rows:
        return False
    return all(len(np.unique(column)) <= 2 for column in (*data.x.T, *data.t.T))


def groups_of(data: Dataset) -> Array:
    """For each row of x, its group, counted from 0. Where all share one, each row stands alone."""
    groups = np.unique(data.groups, return_inverse=True)[1]
    return groups if groups.any() else np.arange(len(groups))


def is_grouped(data: Dataset) -> bool:
    return bool(groups_of(data).max() + 1 < len(data.x))


def repeats_rows(data: Dataset) -> bool:
    """Whether a quarter or more of the rows are copies or near-copies of others in their groups."""
    groups, most = groups_of(data), 0.75 * len(data.x)
    if groups.max() >= most:
        return False
    distinct = len(np.unique(np.hstack([data.x, data.t]), axis=0))
    return distinct < most or intraclass_correlation(data.x, groups) > 0.85


def inner_folds(data: Dataset, count: int, rng: np.random.Generator) -> list[Array]:
    """For each fold, whether each row of x is held out."""
    groups = groups_of(data)
    size = int(groups.max()) + 1
    count = min(count, size)
    if data.is_sequential and (size == len(groups) or data.inputs.line.spans):
        # Neighbours in time are alike, so they are held out in stretches. Dated groups count up with time.
        fold_of = np.arange(size) * count // size
    else:
        classes, fold_of = np.zeros(size, dtype=int), np.empty(size, dtype=int)
        classes[groups] = data.t.argmax(axis=1)
        shuffled = rng.permutation(size)
        # In order of class, so that every fold has its share of each.
        fold_of[shuffled[np.argsort(classes[shuffled], kind="stable")]] = np.arange(size) % count
    return [fold_of[groups] == fold for fold in range(count)]
