"""A band's half-width, from the absolute errors of trial forecasts. Arrays are [origin, step], with NaN.

    half-width = width(step) × size(forecast, other inputs)

The errors are divided by `size` first, so that a flood and a dry spell count alike.
"""

from collections.abc import Callable

import numpy as np

from nnstudio.analysis.intervals.conformal import conformal_quantile, fewest_scores
from nnstudio.analysis.intervals.local_scale import fit_scale
from nnstudio.data.likeness import skewness
from nnstudio.data.table import Array

Size = Callable[[Array], Array]

_MIN_TRIALS = 8
# Neighbouring trials have like errors, so they are cut into stretches that stay together.
_STRETCHES = 30
_SKEWED = 1.5
# Where its own trials are few, a step's error grows as this power of the step. A random walk's is ½.
_GROWTH = 0.6
# Trials enough to tell a step's error: so many at least, and so many for each step that they overlap.
_PLENTY, _TRIALS_A_STEP = 30, 8
# The degrees of freedom that each origin adds, as its trials overlap the next one's.
_SHARING = 0.5


def fewest_trials(level: float) -> int:
    return max(_MIN_TRIALS, fewest_scores(level))


def size_rule(features: Array, errors: Array, history: Array, *, is_logged: bool) -> Size:
    """From the trials of one step. The last feature is the forecast, and the others are its other inputs.

    Errors are first taken in proportion to the forecast, if the series is logged, or skewed as a river is.
    """
    known = np.isfinite(errors) & np.isfinite(features).all(axis=1)
    features, errors = features[known], errors[known]
    history = history[~np.isnan(history)]
    least, is_skewed = history.min(), skewness(history) > _SKEWED

    def usual(features: Array) -> Array:
        forecasts = features[..., -1]
        return (
            np.maximum(forecasts, least)
            if (is_logged or is_skewed) and least > 0
            else np.ones_like(forecasts)
        )

    if not len(errors):
        return usual
    scale = fit_scale(features, errors / usual(features), np.arange(len(errors)) * _STRETCHES // len(errors))[
        0
    ]
    return lambda each: usual(each) * scale.at(each.reshape(-1, each.shape[-1])).reshape(each.shape[:-1])


def widths_by_step(errors: Array, steps: int, level: float) -> Array:
    """Each step's conformal quantile. It is NaN from the first step with too few trials."""
    widths = np.full(steps, np.nan)
    for step, own in enumerate(errors.T):
        own = own[~np.isnan(own)]
        # Trials from neighbouring origins overlap. Fewer than the horizon are in effect one trial.
        if len(own) < max(fewest_trials(level), step + 1):
            break
        widths[step] = conformal_quantile(own, level)
    # A later step is never known better than an earlier one, whatever a few trials suggest.
    return np.maximum.accumulate(widths)


def pooled_widths(errors: Array, steps: int, level: float) -> Array:
    """One quantile for all the steps, widened by Student's t for how few the trials are."""
    from scipy.special import ndtri, stdtrit

    counts, ahead = np.sum(np.isfinite(errors), axis=0), np.arange(1, steps + 1)
    plenty = counts >= np.maximum(_PLENTY, _TRIALS_A_STEP * ahead[: len(counts)])
    told = max(int(plenty.cumprod().sum()), 1)
    means = np.nanmean(np.where(np.isfinite(errors), errors, np.nan)[:, :told], axis=0)
    growth = np.maximum.accumulate(means) + 1e-300
    growth = np.append(growth, growth[-1] * (ahead[told:] / told) ** _GROWTH)
    shares = (errors / growth[: len(counts)])[np.isfinite(errors)]
    tail = (1 + level) / 2
    widening = stdtrit(_SHARING * counts[0], tail) / ndtri(tail)
    return np.asarray(np.quantile(shares, level) * widening * growth)
