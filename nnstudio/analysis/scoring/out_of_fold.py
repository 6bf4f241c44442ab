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


def most_errors(data: Dataset, plan: Plan, tested: Predictions | None, own: Predictions) -> Predictions:
    """The folds give an error for every row, where the test rows are too few.

    Each of those comes from one member of a group, and five together err less. Where the test rows have both
    errors, the folds' are brought to the size that the whole committee's have there.
    """
    if tested is None:
        return own
    # The errors of a later period, or of the user's own test rows, may be of another kind.
    is_other_kind = "later" in (plan.method, plan.other_method) or plan.column_roles.split
    if is_other_kind or plan.other_folds or len(tested.rows) >= min(_ENOUGH, len(own.rows)):
        return tested
    _, theirs, ours = np.intersect1d(tested.rows, own.rows, return_indices=True)
    if len(ours) < _MIN_TO_COMPARE:
        return own
    assert data.targets
    measured = raw_matrix(data.targets.variables, data.table, own.rows)
    errors = own.outputs - measured
    whole, single = (
        np.abs(each).sum(axis=0) for each in (tested.outputs[theirs] - measured[ours], errors[ours])
    )
    ratio = np.divide(whole, single, out=np.ones(len(whole)), where=single > 0)
    return replace(own, outputs=measured + errors * ratio)
