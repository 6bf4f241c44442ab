"""Which held-out errors calibrate a committee's intervals: the test rows', or those of its own folds."""

from dataclasses import replace

import numpy as np

from nnstudio.analysis.plan import Plan
from nnstudio.analysis.scoring.scores import Predictions
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset

# So many fix a 90% interval's coverage to within two points.
_ENOUGH = 900
_MIN_TO_COMPARE = 30
# Of the squared disagreement. The rest is the tested committee's own, since it learned from fewer rows.
_MEMBERS_PART = 0.6
# Where they disagree more, it is mostly for that reason.
_MAX_REMOVED = 0.12
# A later period whose median error is so many times the earlier years' shows a drift.
_DRIFT = 1.5


def most_errors(data: Dataset, plan: Plan, tested: Predictions | None, own: Predictions) -> Predictions:
    """The folds give an error for every row, where the test rows are too few.

    Each of those comes from one member of a group, and five together err less, by the square of how far they
    disagree (Krogh and Vedelsby, 1995). The test rows have both predictions, and so show how far that is.
    """
    if tested is None:
        return own
    roles = plan.column_roles
    if roles.clock and plan.method == "later" and not (roles.split or plan.other_folds):
        return _with_earlier_years(data, tested, own)
    # The errors of a later period, or of the user's own test rows, may be of another kind.
    is_other_kind = "later" in (plan.method, plan.other_method) or roles.split
    if is_other_kind or plan.other_folds or len(tested.rows) >= min(_ENOUGH, len(own.rows)):
        return tested
    _, theirs, ours = np.intersect1d(tested.rows, own.rows, return_indices=True)
    if len(ours) < _MIN_TO_COMPARE:
        return own
    assert data.targets
    measured = raw_matrix(data.targets.variables, data.table, own.rows)
    errors = own.outputs - measured
    apart, size = (
        np.abs(each).sum(axis=0) for each in (tested.outputs[theirs] - own.outputs[ours], errors[ours])
    )
    removed = _MEMBERS_PART * np.divide(apart, size, out=np.zeros(len(size)), where=size > 0) ** 2
    return replace(own, outputs=measured + errors * np.sqrt(1 - np.minimum(removed, _MAX_REMOVED)))


def _with_earlier_years(data: Dataset, tested: Predictions, own: Predictions) -> Predictions:
    """One later period may be all wet or all dry, so the folds add the rows before it.

    Most of those lie between rows that their member learned. After a drift, they would flatter the future.
    """
    is_earlier = ~np.isin(own.rows, tested.rows)
    if not is_earlier.any():
        return tested
    assert data.targets
    rows = np.concatenate([own.rows[is_earlier], tested.rows])
    outputs = np.concatenate([own.outputs[is_earlier], tested.outputs])
    sizes = np.abs(outputs - raw_matrix(data.targets.variables, data.table, rows))
    earlier, later = (np.median(each, axis=0) for each in np.split(sizes, [is_earlier.sum()]))
    if (later > _DRIFT * earlier).any():
        return tested
    return Predictions(np.sort(rows), outputs[np.argsort(rows)], None)
