"""Forecasts over the horizon from a rolling origin, beside those of the usual baselines."""

import numpy as np

from nnstudio.analysis.series.averaging import averaged, measured_after
from nnstudio.analysis.series.choices import SeriesPlan
from nnstudio.analysis.series.paths import affordable_origins
from nnstudio.data.likeness import sampled
from nnstudio.data.series.ordering import reordered
from nnstudio.data.table import Array
from nnstudio.engine.training.model import Model, Snapshot

METHODS = ("forecast", "network", "last", "seasonal_naive", "theta")
_MAX_ORIGINS = 200


def trial_forecasts(network: Snapshot[Model], series: SeriesPlan) -> Array:
    """[method, origin, step] from the network's own test rows: each step's table row, then `METHODS`."""
    data = network.data
    table = reordered(data.table, data.timeline.order)
    y, origins = table.column(data.output_names[0]).values, np.sort(data.timeline.place[data.split.test])
    steps = min(series.horizon, len(y) - int(origins[0]))
    origins = sampled(origins, affordable_origins(data, steps, _MAX_ORIGINS))
    made = averaged(network, series, table, origins, steps)
    naive = (repeated(y, origins, steps, season) for season in (1, series.season))
    rows = measured_after(np.where(np.isnan(y), np.nan, data.timeline.order), origins, steps)
    return np.array([rows, made.values, made.network, *naive, made.theta])


def repeated(y: Array, origins: Array, steps: int, season: int) -> Array:
    """[origin, step]: the latest known value at the same place in the season, or else the latest of all."""
    known = np.where(np.isnan(y), -1, np.arange(len(y)))
    seasons = np.append(known, np.full(-len(y) % season, -1)).reshape(-1, season)
    latest = np.append(np.maximum.accumulate(seasons).ravel(), -1)
    sources = latest[np.maximum(origins[:, None] - season + np.arange(steps) % season, -1)]
    return np.asarray(y[np.where(sources < 0, np.maximum.accumulate(known)[origins - 1, None], sources)])
