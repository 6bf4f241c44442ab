"""Whether one set of predictions beats another by more than chance: a paired t-test on the rows' losses."""

import numpy as np

from nnstudio.analysis.scoring.scores import Predictions
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array

# Neighbours in a sequence have like errors, so it is cut into so many stretches.
_STRETCHES = 20
_CONFIDENCE = 0.975


def error_groups(data: Dataset, rows: Array) -> Array:
    """For each row, a number from 0 that it shares with the rows whose errors may be like its own."""
    groups = np.arange(len(rows)) if data.row_groups is None else data.row_groups[rows]
    if data.inputs.line.in_order:
        groups = np.argsort(np.argsort(data.timeline.place[rows])) * _STRETCHES // len(rows)
    return np.unique(groups, return_inverse=True)[1]


def is_clearly_better(data: Dataset, one: Predictions, other: Predictions, targets: slice) -> bool:
    """They predict the same rows. Each group of rows counts as one case."""
    from scipy.special import stdtrit

    gains = _losses(data, other, targets) - _losses(data, one, targets)
    by_group = np.bincount(error_groups(data, np.sort(one.rows)), gains)
    if (cases := len(by_group)) < 2:
        return False
    return bool(by_group.mean() > stdtrit(cases - 1, _CONFIDENCE) * by_group.std(ddof=1) / np.sqrt(cases))


def _losses(data: Dataset, predictions: Predictions, targets: slice) -> Array:
    """In the table's order: the squared error, or 1 for a wrong class."""
    assert data.targets
    measured = raw_matrix(data.targets.variables, data.table, predictions.rows)
    if predictions.winners is None:
        losses = np.square(predictions.outputs - measured)[:, targets].sum(axis=1)
    else:
        losses = 1 - measured[np.arange(len(measured)), predictions.winners]
    return np.asarray(losses[np.argsort(predictions.rows)])
