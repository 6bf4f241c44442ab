"""Exponential smoothing of a seasonally adjusted series (Hyndman and Athanasopoulos, chapter 8).

    e = y(t) − (level + φ trend + drift)
    level ← level + φ trend + drift + α e        trend ← φ trend + α β e
    forecast(h) = level + (φ + … + φʰ) trend + h drift

With no trend, and half the slope of a fitted line as its drift, this is the Theta method (Hyndman and Billah,
2003). α, β and φ are not searched for: each point of a grid is run, and weighed by its likelihood.
"""

from dataclasses import dataclass

import numpy as np

from nnstudio.data.series.seasons import interpolated, seasonal_pattern
from nnstudio.data.table import Array

_ALPHAS = np.linspace(0.05, 1, 20)
_DAMPED = [
    (alpha, beta, phi) for alpha in _ALPHAS[1::2] for beta in (0, 0.03, 0.1, 0.2) for phi in (0.9, 0.98, 1)
]
# A row for each point: α, β, φ, and the share of the line's slope that is its drift.
_GRIDS = {
    "theta": np.array([(alpha, 0, 0, 0.5) for alpha in _ALPHAS]),
    "drift": np.array([(alpha, 0, 0, 1) for alpha in _ALPHAS]),
    "damped": np.array([(*point, 0) for point in _DAMPED]),
}
_GRID = np.vstack(list(_GRIDS.values()))
_METHOD = np.repeat(list(_GRIDS), [len(grid) for grid in _GRIDS.values()])
# Older rows change next to nothing, unless the season is long.
_RECENT_ROWS, _RECENT_SEASONS = 2000, 8
_ROWS_TO_START = 10


@dataclass(frozen=True, eq=False)
class Smoothed:
    """Each is [origin, step]."""

    theta: Array
    # Of Theta, the same with the whole slope, and the damped trend.
    mean: Array


def first_row_read(learned: int, season: int) -> int:
    return max(learned - max(_RECENT_ROWS, _RECENT_SEASONS * season), 0)


def smoothed(y: Array, learned: int, season: int, origins: Array, steps: int) -> Smoothed:
    """All is fitted to the first `learned` rows. A forecast then reads only the rows before its origin."""
    known = np.flatnonzero(~np.isnan(y[:learned]))
    first = int(known[known >= min(first_row_read(learned, season), known[-1])][0])
    y, learned, origins = y[first:], learned - first, np.maximum(origins - first, 0)
    pattern = seasonal_pattern(y[:learned], season)
    adjusted = pattern.removed(y)
    level, trend, drift = _start(interpolated(adjusted[:learned]), season)
    alpha, beta, phi = _GRID.T[:3]
    squares, states = np.zeros(len(_GRID)), dict.fromkeys(origins.tolist(), (level, trend))
    for t, value in enumerate(adjusted[: max(origins.max(), learned)]):
        trend = phi * trend
        level = level + trend + drift
        if not np.isnan(value):
            error = value - level
            level, trend = level + alpha * error, trend + alpha * beta * error
            if t < learned:
                squares += error**2
        if t + 1 in states:
            states[t + 1] = level, trend
    levels, trends = np.array([states[origin] for origin in origins]).transpose(1, 0, 2)
    ahead, forecasts = np.arange(1, steps + 1), {}
    for method in _GRIDS:
        own = method == _METHOD
        weights = _likelihoods(squares[own], learned)
        damping = np.cumsum(phi[own, None] ** ahead, axis=1)
        flat = (levels[:, own] @ weights)[:, None] + ahead * (drift[own] @ weights)
        forecast = flat + (trends[:, own] * weights) @ damping
        forecasts[method] = pattern.restored(forecast, origins[:, None] + ahead - 1)
    return Smoothed(forecasts["theta"], np.mean(list(forecasts.values()), axis=0))


def _start(y: Array, season: int) -> tuple[Array, Array, Array]:
    """For each point of the grid: the level and the trend before the first row, and the drift."""
    early = y[: max(_ROWS_TO_START, 2 * season)]
    drift, is_damped = _GRID[:, 3] * _slope(y), _METHOD == "damped"
    trend = np.where(is_damped, _slope(early), 0)
    from_line = early.mean() - trend * (len(early) + 1) / 2
    few = y[: min(season, _ROWS_TO_START)]
    return np.where(is_damped, from_line, few.mean() - drift * (len(few) + 1) / 2), trend, drift


def _slope(y: Array) -> float:
    t = np.arange(len(y)) - (len(y) - 1) / 2
    return float(t @ y / (t @ t)) if len(y) > 1 else 0.0


def _likelihoods(squares: Array, rows: int) -> Array:
    """Under normal errors, as shares that sum to 1."""
    logs = -rows / 2 * np.log(np.clip(squares, 1e-300, 1e300))
    shares = np.exp(logs - logs.max())
    return np.asarray(shares / shares.sum())
