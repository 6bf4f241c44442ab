"""Weighing the groups by their predictions for rows that they did not learn from.

`outputs` is [group, row, output] and `t` is [row, output]. Errors are squared, for classes too.
"""

import math

import numpy as np

from nnstudio.data.table import Array

_PICKS, _RESAMPLES = 20, 20
_FAR_BEHIND = 2
_SHARPNESSES = 2 ** np.linspace(-1.5, 1.5, 13)


def row_errors(outputs: Array, t: Array) -> Array:
    return np.mean((outputs - t) ** 2, axis=-1)


def excess(errors: Array, others: Array, groups: Array) -> tuple[float, float]:
    """How much larger the mean of `errors` is, and its standard error. A group's rows count as one."""
    differences = errors - others
    mean = float(differences.mean())
    return mean, math.sqrt(np.sum(np.bincount(groups, differences - mean) ** 2)) / len(groups)


def greedy_shares(outputs: Array, t: Array) -> Array:
    """Pick the group that most lowers the error of the average, again and again (Caruana and others, 2004).

    This is done on several random weightings of the rows, so that a few rows cannot decide it.
    """
    errors = outputs - t
    weightings = np.random.default_rng(0).exponential(size=(_RESAMPLES, len(t)))
    # The error of any mixture follows from these sums, [resample, group, group].
    products = np.tensordot(weightings, np.einsum("grk,hrk->rgh", errors, errors), 1)
    picks, resamples = np.zeros((_RESAMPLES, len(outputs))), np.arange(_RESAMPLES)
    for _ in range(_PICKS):
        added = 2 * np.einsum("bg,bgh->bh", picks, products) + np.einsum("bgg->bg", products)
        picks[resamples, added.argmin(axis=1)] += 1
    # A group that was hardly picked is not worth its weights.
    counts = np.where(picks.mean(axis=0) >= 1, picks.sum(axis=0), 0)
    return counts / counts.sum()


def steadied(shares: Array, restrained: Array, outputs: Array, t: Array) -> Array:
    """Halfway to equal shares for the `restrained` groups, unless those are far behind.

    A record holds only a few independent stretches, too few to weigh the groups by alone.
    """
    equal = restrained / restrained.sum()
    theirs, best = (row_errors(np.tensordot(each, outputs, 1), t).mean() for each in (equal, shares))
    return (shares + equal) / 2 if theirs <= _FAR_BEHIND * best else shares


def sharpened(probabilities: Array, sharpness: float) -> Array:
    """What a softmax gives once its net inputs are multiplied by `sharpness`."""
    powers = probabilities**sharpness
    return powers / powers.sum(axis=-1, keepdims=True)


def calibrating_sharpness(outputs: Array, shares: Array, t: Array) -> float:
    """The one under which the committee finds the true classes likeliest (Guo and others, 2017)."""
    # A little doubt of the labels keeps a table without mistakes from claiming certainty.
    doubted = (t * len(t) + 1 / t.shape[1]) / (len(t) + 1)
    mixtures = (np.tensordot(shares, sharpened(outputs, each), 1) for each in _SHARPNESSES)
    return float(_SHARPNESSES[np.argmax([np.sum(doubted * np.log(each + 1e-12)) for each in mixtures])])
