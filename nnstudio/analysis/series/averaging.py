"""A network's forecast, averaged with exponential smoothing (Bates and Granger, 1969).

The network counts as one forecast of four, and for more as its errors over the training rows are the smaller.
A network that could have memorised those rows gains nothing by them.
"""

from dataclasses import dataclass

import numpy as np

from nnstudio.analysis.series.choices import USUAL_HORIZON, SeriesPlan
from nnstudio.analysis.series.paths import TRIAL_MEMORY, paths
from nnstudio.analysis.series.smoothing import first_row_read, smoothed
from nnstudio.data.likeness import sampled
from nnstudio.data.table import Array, Table
from nnstudio.engine.training.model import Model, Snapshot

_USUAL_SHARE = 1 / 4
_ROWS_A_WEIGHT = 5
# As a share of the targets' squares, an error that leaves no noise to memorise.
_EXACT = 1e-14
# The ratio of the errors counts to a power that grows with the rows that it rests on.
_ROWS_A_POWER, _MAX_POWER = 60, 4
# The forecasts that decide the share: from how many rows, and how far ahead.
_MAX_ORIGINS, _MAX_STEPS = 100, 24


@dataclass(frozen=True, eq=False)
class Averaged:
    """Each array is [origin, step]."""

    values: Array
    network: Array
    theta: Array
    # The network's part in `values`.
    share: float


def measured_after(y: Array, origins: Array, steps: int) -> Array:
    """[origin, step], and NaN past the end."""
    return np.append(y, np.nan)[np.minimum(origins[:, None] + np.arange(steps), len(y))]


def averaged(
    network: Snapshot[Model],
    series: SeriesPlan,
    table: Table,
    origins: Array,
    steps: int,
    memory: int = TRIAL_MEMORY,
) -> Averaged:
    """As `paths`, for one target. Where the network meets a gap, the smoothing stands alone."""
    data = network.data
    y, own = table.column(data.output_names[0]).values, paths(network, table, origins, steps, memory)[:, :, 0]
    rows = np.sort(data.timeline.place[np.append(data.split.train, data.split.validation)])
    learned, span = int(rows[-1]) + 1, min(max(series.season, USUAL_HORIZON), _MAX_STEPS)
    tried = sampled(rows[rows > first_row_read(learned, series.season)], _MAX_ORIGINS)
    both = smoothed(y, learned, series.season, np.append(origins, tried), max(steps, span))
    theta, smooth = both.theta[: len(origins), :steps], both.mean[: len(origins), :steps]
    if not series.is_averaged:
        return Averaged(own, own, theta, 1.0)
    share = _share(
        measured_after(y[:learned], tried, span),
        paths(network, table, tried, span)[:, :, 0],
        both.mean[len(origins) :, :span],
        min(len(rows) / _ROWS_A_POWER, _MAX_POWER),
    )
    if _may_have_memorised(network):
        share = min(share, _USUAL_SHARE)
    values = np.where(np.isnan(own), smooth, share * own + (1 - share) * smooth)
    if never_negative(y[:learned]):
        values = np.maximum(values, 0)
    return Averaged(values, own, theta, share)


def _may_have_memorised(network: Snapshot[Model]) -> bool:
    """Whether small errors on its training rows prove nothing: it has many weights, and there is noise."""
    assert network.data.targets
    # Unscaled, since scaling would blow the rounding of a constant change up into noise.
    x, t = network.data.x, network.data.targets.scaling.undo(network.data.t)
    if len(x) >= _ROWS_A_WEIGHT * sum(each.size for each in network.weights.values()):
        return False
    x = np.column_stack([x, np.ones(len(x))])
    left = np.square(t - x @ np.linalg.lstsq(x, t)[0]).sum()
    return bool(len(x) <= x.shape[1] + 1 or left > _EXACT * np.square(t).sum())


def never_negative(y: Array) -> bool:
    """Whether 0 is a likely bound. It is not for a series that is still falling towards it."""
    y = y[~np.isnan(y)]
    return bool(y.min() >= 0 and y.argmin() < len(y) - 1)


def _share(measured: Array, network: Array, smooth: Array, power: float) -> float:
    scored = ~np.isnan(measured + network)
    if not scored.any():
        return _USUAL_SHARE
    mine, theirs = (float(np.abs(each - measured)[scored].mean()) + 1e-300 for each in (network, smooth))
    odds = _USUAL_SHARE / (1 - _USUAL_SHARE) * min(theirs / mine, 1e30) ** power
    return odds / (1 + odds)
