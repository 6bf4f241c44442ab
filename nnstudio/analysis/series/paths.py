"""Recursive forecasts from many origins at once: each prediction stands in for the value that it predicts."""

import numpy as np

from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.series.transforms import Transform
from nnstudio.data.table import Array, Table
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.model import Model, Snapshot

# A network with a state reads its whole passage again at each step, so its trials get fewer rows and origins.
TRIAL_MEMORY = 100
_MAX_READS, _MIN_ORIGINS = 750_000, 8


def affordable_origins(data: Dataset, steps: int, most: int) -> int:
    if not data.inputs.line.remembers:
        return most
    return min(most, max(_MAX_READS // (steps * (TRIAL_MEMORY + steps)), _MIN_ORIGINS))


def paths(
    network: Snapshot[Model], table: Table, origins: Array, steps: int, memory: int = TRIAL_MEMORY
) -> Array:
    """[origin, step, target] in the user's units; NaN from where an input is unknown.

    `table` is oldest first. An origin is the first row to forecast, and no target is read from there on.
    A network with a state first reads the `memory` rows before it.
    """
    inputs, targets = network.data.inputs, network.data.output_names
    raw = raw_matrix(inputs.variables, table)
    # Row −1 stands for every row beyond the table.
    raw = np.vstack([raw, np.full(raw.shape[1], np.nan)])
    delays, fed, units = _feedback(network.data)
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
        if transform := inputs.line.transform:
            _undo(transform, table.column(transform.column).values, origins, predictions[:, :, 0])
    return predictions


def _undo(transform: Transform, y: Array, origins: Array, predictions: Array) -> None:
    """In place. Each step's base is measured before the origin, and predicted from there on."""
    levels = np.append(transform.levels(y), np.nan)
    for step in range(predictions.shape[1]):
        for back, weight in transform.base_weights.items():
            rows = np.clip(origins + step - back, -1, len(y))
            predictions[:, step] += weight * (predictions[:, step - back] if back <= step else levels[rows])
    predictions[:] = transform.values(predictions)


def _feedback(data: Dataset) -> Array:
    """For each input unit that holds a target's past: its delay, which target, and the unit's place."""
    inputs, targets = data.inputs, data.output_names
    names = [each.name for each in inputs.variables for _ in each.unit_names]
    units = [(delay, name) for delay in inputs.line.delays for name in names]
    found = [(delay, targets.index(name), at) for at, (delay, name) in enumerate(units) if name in targets]
    return np.array(found, dtype=int).reshape(-1, 3).T


def _last_predictions(network: Snapshot[Model], passages: Array) -> Array:
    """The prediction at the end of each [passage, row, unit]. A state starts afresh after an unknown row."""
    known = ~np.isnan(passages).any(axis=2)
    starts = ~np.pad(known, ((0, 0), (1, 0)))[:, :-1]
    x = network.data.inputs.scaling.apply(passages[known])
    values = network.model.predict_sequence(network.weights, network.data, x, starts[known]).values
    return np.asarray(values.reshape(len(x), -1)[np.cumsum(known.sum(axis=1)) - 1])
