"""Whether any weights at all would get every row right, decided by linear programming.

Each row asks that a net input be at least 0, or below it. Weights can be scaled freely, so "below 0"
may be read as "at most −1", and the question is whether those inequalities have a solution.
"""

import time
from functools import lru_cache
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.single_layer.base import Binary
from nnstudio.engine.families.single_layer.design import with_ones
from nnstudio.engine.training.model import Snapshot
from nnstudio.support.messages import Message, Remedy

_MAX_SECONDS = 1.0
_ROWS_ADDED = 200
# The solver cannot be interrupted while it reads in more coefficients than this.
_MAX_COEFFICIENTS = 1_000_000
_SOLVED, _INFEASIBLE = 0, 2


def is_separable(x: Array, on: Array, *, competing: bool = False) -> bool | None:
    """`on` says which units should fire for each row. None means that it could not be told in time."""
    sizes = np.abs(x).max(axis=0)
    x, deadline = x / np.where(sizes > 0, sizes, 1), time.perf_counter() + _MAX_SECONDS
    for wanted in [on] if competing else np.hsplit(on, on.shape[1]):
        if not (verdict := _has_solution(x, wanted, deadline)):
            return verdict
    return True


def _has_solution(x: Array, on: Array, deadline: float) -> bool | None:
    """Solves for a few rows, then adds those it gets wrong. A few that conflict settle it for all."""
    from scipy import sparse
    from scipy.optimize import linprog

    units = on.shape[1]
    # Each inequality is: (a mix of the units' net inputs for one row) ≥ margin.
    if units == 1:
        rows, margins = np.arange(len(x)), np.where(on[:, 0], 0.0, 1.0)
        mixes = sparse.csr_array(np.where(on, 1.0, -1.0))
    else:
        rows, rivals = np.nonzero(~on)
        winners, each = on.argmax(axis=1)[rows], sparse.eye_array(units, format="csr")
        # A tie goes to the lowest index.
        mixes, margins = each[winners] - each[rivals], (rivals < winners).astype(float)
    chosen = np.arange(0, len(rows), len(rows) // _ROWS_ADDED + 1)
    while 2 * len(chosen) * x.shape[1] <= _MAX_COEFFICIENTS:
        mix, inputs = mixes[chosen], x[rows[chosen]]
        matrix = sparse.hstack(
            [sparse.diags_array(each) @ sparse.csr_array(inputs) for each in mix.toarray().T]
        )
        options: Any = {"time_limit": max(deadline - time.perf_counter(), 0.1)}
        found = linprog(
            np.zeros(matrix.shape[1]), -matrix, -margins[chosen], bounds=(None, None), options=options
        )
        if found.status != _SOLVED:
            return False if found.status == _INFEASIBLE else None
        net, entries = x @ np.asarray(found.x).reshape(units, -1).T, mixes.tocoo()
        reached = np.bincount(entries.row, entries.data * net[rows[entries.row], entries.col], len(rows))
        short = margins - reached
        short[chosen] = 0
        if short.max() <= 1e-9:
            return True
        if time.perf_counter() > deadline:
            break
        worst = np.argsort(-short)[:_ROWS_ADDED]
        chosen = np.append(chosen, worst[short[worst] > 1e-9])
    return None


@lru_cache(maxsize=2)
def _verdicts(data: Dataset) -> dict[object, bool | None]:
    return {}


def why_unsolved(
    snapshot: Snapshot[Binary], advice: Message | None, more_units: Remedy | None = None
) -> list[Message]:
    """Why a finished run has rows wrong. `advice` is what to say if other weights would do."""
    if not snapshot.stop or snapshot.curves.at("error", snapshot.step) == 0:
        return []
    model, weights = snapshot.model, snapshot.weights
    known, transfers = _verdicts(snapshot.data), model.transfers()
    fixed = (weights["W1"].tobytes(), weights["b1"].tobytes()) if len(transfers) > 1 else ()

    def separable(bias: bool) -> bool | None:
        if (key := (bias, transfers, fixed)) not in known:
            x, on = model.features(weights, snapshot.data.x), model.per_unit(snapshot.data).t > 0.5
            known[key] = is_separable(with_ones(x) if bias else x, on, competing=transfers[-1] == "compet")
        return known[key]

    verdict = separable(model.bias)
    if verdict:
        return [advice] if advice else []
    if verdict is None:
        unknown = Message(
            "Some rows are still wrong, and the table is too large to tell if that can be fixed."
        )
        return [unknown] if advice else []
    if not model.bias and separable(True):
        remedy = Remedy(Message("Use a bias"), {"bias": True})
        return [Message("No boundary through the origin separates these classes.", remedy=remedy)]
    if fixed:
        return [
            Message(
                "These fixed units cannot tell the classes apart, so some rows stay wrong.", remedy=more_units
            )
        ]
    return [
        Message(
            "No straight line or plane separates these classes, so one layer cannot get every row right.",
            remedy=more_units,
        )
    ]
