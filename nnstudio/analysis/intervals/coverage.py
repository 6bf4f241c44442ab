"""How many measured values the intervals hold, among rows that had no part in training or calibrating."""

import numpy as np

from nnstudio.analysis.scored import Scored
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.roles.gaps import without_marks
from nnstudio.data.table import Array, Table
from nnstudio.support.messages import Message

_MIN_VALUES = 10
# A few rows may repeat a known one by chance. More than this share, and the table is not new.
_MAX_KNOWN = 0.05


def coverage_note(measured: Array, low: Array, high: Array) -> list[Message]:
    counted = np.isfinite(measured) & np.isfinite(low)
    if counted.sum() < _MIN_VALUES:
        return []
    inside = ((low <= measured) & (measured <= high)).sum()
    return [
        Message(
            "They hold {inside} of {count} measured values ({share}) that had no part in calibrating them.",
            inside=inside,
            count=counted.sum(),
            share=f"{inside / counted.sum():.1%}",
        )
    ]


def new_measurements(network: Scored, table: Table, raw: Array) -> Array:
    """[row, target], from the columns that are named as targets. NaN in a row that the network has met."""
    data, marks = network.data, network.record.plan.column_roles.gap_marks
    assert data.targets
    measured = np.full((table.rows, len(data.output_names)), np.nan)
    for k, name in enumerate(data.output_names):
        if (column := table.find(name)) and column.kind == "number":
            measured[:, k] = without_marks(column, marks.get(name, ())).values
    if np.isnan(measured).all():
        return measured
    rows = np.concatenate(list(vars(data.split).values()))
    own_inputs, own_targets = (
        raw_matrix(each.variables, data.table, rows) for each in (data.inputs, data.targets)
    )
    known = np.zeros(table.rows, dtype=bool)
    own_keys, keys = _keys(own_inputs), _keys(raw)
    for k in range(measured.shape[1]):
        known |= np.isin(keys + 1j * measured[:, k], own_keys + 1j * own_targets[:, k])
    measured[known | (known.sum() > _MAX_KNOWN * np.isfinite(measured).any(axis=1).sum())] = np.nan
    return measured


def _keys(raw: Array) -> Array:
    """A number for each row, the same for equal rows."""
    keys, rng = np.zeros(len(raw)), np.random.default_rng(0)
    for column in raw.T:
        keys += rng.uniform(1, 2) * column
    return keys
