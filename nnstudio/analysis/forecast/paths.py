"""Recursive forecasts from many origins at once: each prediction stands in for the value that it predicts."""

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.table import Array, Table
from nnstudio.engine.numerics.threads import computing


def paths(network: Trained, table: Table, origins: Array, steps: int, memory: int) -> Array:
    """[origin, step, target] in the user's units; NaN from where an input is unknown.

    An origin is the first row to forecast, and no target is read from there on. A network with a state
    first reads the `memory` rows before it.
    """
    inputs, targets = network.data.inputs, network.record.plan.column_roles.targets
    raw = raw_matrix(inputs.variables, table)
    # Row −1 stands for every row beyond the table.
    raw = np.vstack([raw, np.full(raw.shape[1], np.nan)])
    delays, fed, units = _feedback(network)
    lead = min(memory, int(origins.max())) if inputs.line.remembers else 0
    read = raw[np.maximum(origins[:, None] + np.arange(-lead, 0), -1)]
    predictions = np.full((len(origins), steps, len(targets)), np.nan)
    alive = np.ones(len(origins), dtype=bool)
    with computing(), np.errstate(all="ignore"):
        for step in range(steps):
            taps, own = raw[np.minimum(origins + step, table.rows)], delays <= step
            taps[:, units[own]] = predictions[:, step - delays[own], fed[own]]
            alive &= ~np.isnan(taps).any(axis=1)
            if not alive.any():
                break
            read = np.concatenate([read, taps[:, None]], axis=1) if inputs.line.remembers else taps[:, None]
            predictions[alive, step] = _last_predictions(network, read[alive])
    return predictions


def _feedback(network: Trained) -> Array:
    """For each input unit that holds a target's past: its delay, which target, and the unit's place."""
    inputs, targets = network.data.inputs, network.record.plan.column_roles.targets
    names = [each.name for each in inputs.variables for _ in each.unit_names]
    units = [(delay, name) for delay in inputs.line.delays for name in names]
    found = [(delay, targets.index(name), at) for at, (delay, name) in enumerate(units) if name in targets]
    return np.array(found, dtype=int).reshape(-1, 3).T


def _last_predictions(network: Trained, passages: Array) -> Array:
    """The prediction at the end of each [passage, row, unit]. A state starts afresh after an unknown row."""
    known = ~np.isnan(passages).any(axis=2)
    starts = ~np.pad(known, ((0, 0), (1, 0)))[:, :-1]
    x = network.data.inputs.scaling.apply(passages[known])
    values = network.model.predict_sequence(network.weights, network.data, x, starts[known]).values
    return np.asarray(values.reshape(len(x), -1)[np.cumsum(known.sum(axis=1)) - 1])
