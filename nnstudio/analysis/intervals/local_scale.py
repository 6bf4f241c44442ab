"""How the size of an error varies from row to row: log σ(x) = c + Σⱼ fⱼ(xⱼ).

Each feature is cut into bins at its quantiles, and fⱼ is a sum of a few ramps across them. Forward selection
adds a ramp only while it explains more than chance would, so even noise gets an even scale. The fit is a
gamma regression of |error| with a log link (McCullagh and Nelder, 1989), by Fisher scoring.

A scale that had seen an error would make it look small. So the rows are split into folds, each error is
divided by a scale fitted on the other folds, and new rows get the geometric mean of the folds' scales.

features [row, feature], errors [row], bins [row, feature], a table of log σ [feature, bin].
"""

import math
from dataclasses import dataclass

import numpy as np

from nnstudio.data.likeness import sampled
from nnstudio.data.table import Array

_BINS, FOLDS = 32, 10
_MIN_ERRORS = 50
_MAX_RAMPS = 10
_SCORING_STEPS = 6
# Each fold's scale is fitted on at most so many feature values, or else so many rows.
_MAX_VALUES, _MIN_SAMPLED = 200_000, 500
# An error counts as at most so many times its scale, so that one outlier does not widen its neighbours.
_MAX_RATIO = 5
# And as at least this share of the mean, so that exact predictions do not drive the scale to zero.
_MIN_SHARE = 0.01
# A ramp must set at least so many rows apart from the others.
_MIN_ROWS = 8
# A ramp in a feature that is already in use must explain so many times what chance would on average.
_PENALTY = 7


def _ramps() -> Array:
    """[ramp, bin]: over the whole range, its halves, quarters and eighths; steps; a V; and steeper ends."""
    u = (np.arange(_BINS) + 0.5) / _BINS
    ramps = [
        np.clip((u - start) * parts, 0, 1)
        for parts in (1, 2, 4, 8)
        for start in np.arange(2 * parts - 1) / (2 * parts)
    ]
    steps = [1.0 * (u > edge) for edge in np.arange(1, _BINS) / _BINS]
    curves = [np.abs(u - 0.5), np.log(u / (1 - u)), np.log(u + 0.1), -np.log(1.1 - u)]
    return np.array([*ramps, *steps, *((each - each.min()) / np.ptp(each) for each in curves)])


_RAMPS = _ramps()


@dataclass(frozen=True, eq=False)
class LocalScale:
    """The typical size of an error, relative to others. With no curves it is 1 everywhere."""

    constant: float = 0.0
    # A feature's place, some of its values, and fⱼ at each. Between them it is linear, and beyond them flat.
    curves: tuple[tuple[int, Array, Array], ...] = ()

    def at(self, features: Array) -> Array:
        logs = np.full(len(features), self.constant)
        for place, knots, heights in self.curves:
            logs += np.interp(features[:, place], knots, heights)
        return np.exp(logs)


def fit_scale(
    features: Array, errors: Array, groups: Array | None = None, *, is_dated: bool = False
) -> tuple[LocalScale, Array]:
    """The scale, and each row's conformal score: |error| ÷ a scale that never saw that row or its group.

    For dated rows, a group's errors count as fewer the more they agree. The last feature is the prediction.
    """
    sizes = np.abs(errors)
    typical = float(np.minimum(sizes, np.quantile(sizes, 0.95)).mean())
    _, group = np.unique(np.arange(len(sizes)) if groups is None else groups, return_inverse=True)
    if len(sizes) < _MIN_ERRORS or group.max() < FOLDS - 1 or not 0 < typical < math.inf:
        return LocalScale(), sizes
    fold = np.random.default_rng(0).permutation(group.max() + 1)[group] % FOLDS
    bins = np.column_stack([_binned(column) for column in features.T])
    relative = np.maximum(sizes / typical, _MIN_SHARE)
    most = max(_MAX_VALUES // features.shape[1], _MIN_SAMPLED)
    fits, scales = [], np.empty(len(sizes))
    for k in range(FOLDS):
        others = sampled(np.flatnonzero(fold != k), most)
        fits.append(_selected(bins[others], relative[others], group[others] if is_dated else None))
        scales[fold == k] = _scale_of(*fits[-1], features, bins).at(features[fold == k])
    if _deviance(relative, scales) >= _deviance(relative, np.ones(len(sizes))):
        return LocalScale(), sizes
    constants, tables = zip(*fits, strict=True)
    return _scale_of(float(np.mean(constants)), np.mean(tables, axis=0), features, bins), sizes / scales


def design_effect(residuals: Array, groups: Array) -> float:
    """How many rows tell as much as one independent row, where a group's residuals agree (Kish, 1965)."""
    total = np.square(residuals).sum()
    return max(float(np.square(np.bincount(groups, residuals)).sum() / total), 1) if total else 1


def _binned(values: Array) -> Array:
    """By the middle of a value's ranks, so that equal values share a bin."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((_BINS * (np.cumsum(counts) - counts / 2) / len(values)).astype(np.uint8)[places])


def _scale_of(constant: float, table: Array, features: Array, bins: Array) -> LocalScale:
    curves = []
    for place in np.flatnonzero(table.any(axis=1)):
        used = np.unique(bins[:, place])
        knots = [np.median(features[bins[:, place] == each, place]) for each in used]
        curves.append((int(place), np.array(knots), table[place, used]))
    return LocalScale(constant, tuple(curves))


def _deviance(sizes: Array, scales: Array) -> float:
    """Of the scales at their best common factor. Past `_MAX_RATIO` it grows only as a logarithm."""
    ratios = sizes / scales
    for _ in range(_SCORING_STEPS):
        ratios = ratios / np.minimum(ratios, _MAX_RATIO).mean()
    capped = np.minimum(ratios, _MAX_RATIO)
    return float(np.mean(capped + _MAX_RATIO * np.log(ratios / capped) - np.log(ratios)))


def _selected(bins: Array, sizes: Array, groups: Array | None) -> tuple[float, Array]:
    """The constant and the table that forward selection ends with."""
    rows, count = bins.shape
    cells = (bins + _BINS * np.arange(count)).ravel()

    def by_bin(values: Array) -> Array:
        return np.bincount(cells, np.repeat(values, count), count * _BINS).reshape(count, _BINS)

    # For each [feature, ramp], the sum of squares that the terms chosen so far leave of it.
    counts = by_bin(np.ones(rows))
    left = counts @ np.square(_RAMPS).T - np.square(counts @ _RAMPS.T) / rows
    terms: list[tuple[int, int]] = []
    design = np.ones((rows, 1))
    weights, residuals = _scored(design, sizes, np.zeros(1))
    while len(terms) < _MAX_RAMPS:
        explained = np.square(by_bin(residuals) @ _RAMPS.T) / np.where(left > _MIN_ROWS / 8, left, np.inf)
        # Chance has more to choose from among the features that are not yet in use.
        penalties = np.full(count, 2 * math.log(count) + 9)
        penalties[[place for place, _ in terms]] = _PENALTY
        if groups is not None:
            # Few stretches cannot pick among many slow inputs, so the likeliest cause, the prediction, leads.
            penalties[-1] = _PENALTY
            penalties *= design_effect(residuals, groups)
        gains = explained - penalties[:, None] * residuals.var()
        place, ramp = map(int, np.unravel_index(gains.argmax(), gains.shape))
        if gains[place, ramp] <= 1e-9:
            break
        column = _RAMPS[ramp, bins[:, place]]
        new = column - design @ np.linalg.lstsq(design, column)[0]
        left = left - np.square(by_bin(new) @ _RAMPS.T) / (new @ new)
        terms.append((place, ramp))
        design = np.column_stack([design, column])
        weights, residuals = _scored(design, sizes, np.append(weights, 0))
    table = np.zeros((count, _BINS))
    for (place, ramp), weight in zip(terms, weights[1:], strict=True):
        table[place] += weight * _RAMPS[ramp]
    return float(weights[0]), table


def _scored(design: Array, sizes: Array, weights: Array) -> tuple[Array, Array]:
    """Fisher scoring from these weights, and what it leaves of size ÷ scale − 1."""
    inverse = np.linalg.pinv(design)
    for _ in range(_SCORING_STEPS):
        residuals = np.minimum(sizes / np.exp(design @ weights), _MAX_RATIO) - 1
        step = inverse @ residuals
        # A full step up overshoots where the scale is far too small.
        weights = weights + step / max(np.abs(design @ step).max(), 1)
    return weights, residuals - design @ step
