"""Seasons: those that the dates suggest, and the pattern that a series shows over one.

The pattern is that of the classical decomposition: take out a centred moving average, and average what is
left at each place in the season. F is the variance between those places over the variance within them.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nnstudio.data.series.clocks import moments
from nnstudio.data.table import Array, Column

_DAY, _YEAR = 86_400, 365.25 * 86_400
# Under this F, a pattern is no more than noise gives.
_FAINT = 1.5
# In standard deviations of F.
_CLEAR = 4
_SEASONS_TO_RULE_OUT = 30
# A season's weight beside the next one's, since patterns drift.
_DISCOUNT = 0.8
# A longer season's pattern keeps only the waves that are this many times as high as the median one.
_LONG_SEASON, _CLEAR_WAVE = 60, 3


@dataclass(frozen=True, eq=False)
class Pattern:
    """What each place in the season adds, or multiplies by. Place 0 is the first row's."""

    effects: Array
    multiplies: bool = False
    f_ratio: float = 0

    def removed(self, y: Array) -> Array:
        effects = self.effects[np.arange(len(y)) % len(self.effects)]
        return np.asarray(y / effects if self.multiplies else y - effects)

    def restored(self, adjusted: Array, rows: Array) -> Array:
        effects = self.effects[rows % len(self.effects)]
        return np.asarray(adjusted * effects if self.multiplies else adjusted + effects)


def calendar_seasons(clocks: Sequence[Column]) -> tuple[int, ...]:
    """The rows in a day, a week and a year, where those are whole seasons. The shortest comes first."""
    times, are_dates = moments(tuple(clocks))
    times = np.unique(times[~np.isnan(times)])
    if len(times) < 3:
        return ()
    step = float(np.median(np.diff(times)))
    if not are_dates:
        # Numbers are years only where they look it; a count of days or steps has no calendar.
        return _rows_in((1.0,), step) if times[0] >= 1000 and times[-1] <= 2200 else ()
    if step == _DAY and len(times) > 10 and np.is_busday((times // _DAY).astype("datetime64[D]")).all():
        return (5,)
    if step < _DAY:
        return _rows_in((_DAY, 7 * _DAY), step)
    return _rows_in((7 * _DAY, _YEAR), step)


def _rows_in(periods: Sequence[float], step: float) -> tuple[int, ...]:
    counts = [period / step for period in periods]
    return tuple(round(count) for count in counts if count > 1.9 and abs(count / round(count) - 1) < 0.03)


def likeliest_season(y: Array, seasons: Sequence[int]) -> int:
    """Of those that the series shows, the one after which it repeats best; or 1 for none.

    A few years cannot rule a season out, so the first one then stands.
    """
    shown = [each for each in seasons if len(y) >= 2 * each and _is_clear(y, each)]
    if not shown:
        return seasons[0] if seasons and len(y) < _SEASONS_TO_RULE_OUT * seasons[0] else 1
    y = interpolated(y)
    return min(shown, key=lambda season: np.var(y[season:] - y[:-season]))


def _is_clear(y: Array, season: int) -> bool:
    """Without a season, F is 1 with a standard deviation of about √(2 / (season − 1))."""
    return bool(seasonal_pattern(y, season).f_ratio > max(1 + _CLEAR * (2 / (season - 1)) ** 0.5, _FAINT))


def interpolated(y: Array) -> Array:
    known = np.flatnonzero(~np.isnan(y))
    return np.asarray(np.interp(np.arange(len(y)), known, y[known]))


def seasonal_pattern(y: Array, season: int) -> Pattern:
    """It is shrunk by 1 − 1/F (James and Stein), and is flat where the series is too short to show one."""
    if season < 2 or np.sum(~np.isnan(y)) < max(1.5 * season, season + 4):
        return Pattern(np.zeros(1))
    y = interpolated(y)
    multiplies = bool(y.min() > 0)
    rows, rest = _detrended(y, season, multiplies)
    place = rows % season
    counts = np.bincount(place, minlength=season)
    means = np.bincount(place, rest) / counts
    within = np.square(rest - means[place]).sum() / (len(rest) - season)
    between = counts @ np.square(means - means.mean()) / (season - 1)
    # What rounding leaves of a straight line is no pattern.
    f_ratio = float(between / max(within, np.square(1e-9 * (1 if multiplies else np.abs(y).max())), 1e-300))
    if f_ratio <= _FAINT:
        return Pattern(np.zeros(1), f_ratio=f_ratio)
    weights = np.maximum(_DISCOUNT ** ((len(y) - rows) / season), 1e-12)
    effects = np.bincount(place, rest * weights) / np.bincount(place, weights)
    if season > _LONG_SEASON:
        waves = np.fft.rfft(effects)
        effects = np.fft.irfft(waves * (abs(waves) >= _CLEAR_WAVE * np.median(abs(waves))), season)
    effects = (effects - effects.mean()) * (1 - 1 / f_ratio)
    return Pattern(np.exp(effects) / np.exp(effects).mean() if multiplies else effects, multiplies, f_ratio)


def _detrended(y: Array, season: int, multiplies: bool) -> tuple[Array, Array]:
    """Some rows, and what the trend leaves in them. A ratio is given as its logarithm."""
    if len(y) < 2.5 * season:
        # A moving average costs a whole season, so a short series gets a straight trend.
        z, rows = np.log(y) if multiplies else y, np.arange(len(y))
        return rows, z - rows * np.mean(z[season:] - z[:-season]) / season
    window = np.ones(season) if season % 2 else np.r_[0.5, np.ones(season - 1), 0.5]
    trend = np.convolve(y, window / season, "valid")
    rows = np.arange(len(trend)) + season // 2
    return rows, np.log(y[rows] / trend) if multiplies else y[rows] - trend
