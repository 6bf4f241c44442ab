"""Inputs that give the target away by themselves."""

import numpy as np

from nnstudio.data.table import Array, Column

MIN_ROWS = 20
# On fewer rows, an honest strong predictor often makes no mistake.
_MIN_FOR_THRESHOLDS, _MIN_A_CLASS = 50, 10
# The mistakes that are let pass, as a share of the rows outside the most frequent class.
_EXCEPTIONS = 0.01
# Classes that lie this share of an input's range apart were not cut from it.
_WIDE_GAP = 0.1


def giveaways(inputs: list[Column], rows: Array, t: Array, *, classes: bool) -> list[str]:
    """The names of those that do. `t` is the target at those rows."""
    names, apart = list[str](), list[str]()
    for column in inputs:
        known = ~np.isnan(column.values[rows]) & ~np.isnan(t)
        x, own = column.values[rows][known], t[known]
        if len(x) < MIN_ROWS:
            continue
        is_number = column.kind != "text"
        if _renames(x, own) if classes else is_number and _follows(x, own):
            names.append(column.name)
        elif classes and is_number and _cuts(x, own):
            (apart if _lie_apart(x, own) else names).append(column.name)
    # Where several measurements each set the classes far apart, the classes simply differ.
    return names + apart * (len(apart) == 1)


def _counts(x: Array, classes: Array) -> Array:
    """[values in rising order, classes]."""
    (values, codes), (labels, places) = (np.unique(each, return_inverse=True) for each in (x, classes))
    counts = np.zeros((len(values), len(labels)))
    np.add.at(counts, (codes, places), 1)
    return counts


def _exceptions(counts: Array) -> float:
    return float(_EXCEPTIONS * (counts.sum() - counts.sum(axis=0).max()))


def _renames(x: Array, classes: Array) -> bool:
    """Whether a few values, each met often, tell the class with next to no exception."""
    counts = _counts(x, classes)
    values, labels = counts.shape
    if labels < 2 or values > min(len(x) / 5, 3 * labels):
        return False
    return bool(len(x) - counts.max(axis=1).sum() <= _exceptions(counts))


def _cuts(x: Array, classes: Array) -> bool:
    """Whether thresholds do so. One class may lie on both sides, as parts out of tolerance do."""
    counts = _counts(x, classes)
    sizes, stretches = np.sort(counts.sum(axis=0)), counts.shape[1] + 1
    if len(x) < max(_MIN_FOR_THRESHOLDS, _MIN_A_CLASS * len(sizes)) or sizes[:-1].sum() < _MIN_A_CLASS:
        return False
    if len(x) - counts.max(axis=1).sum() > _exceptions(counts):
        return False
    if np.count_nonzero(np.diff(counts.argmax(axis=1))) > stretches + 2 * _exceptions(counts):
        return False
    # right[v]: the most rows among the first v values that the stretches so far can put in their class.
    before = np.vstack([np.zeros(len(sizes)), counts.cumsum(axis=0)])
    right = np.zeros(len(before))
    for _ in range(stretches):
        right = (before + np.maximum.accumulate(right[:, None] - before)).max(axis=1)
    return bool(len(x) - right[-1] <= _exceptions(counts))


def _lie_apart(x: Array, classes: Array) -> bool:
    order = np.argsort(x, kind="stable")
    gaps = np.diff(x[order])[np.diff(classes[order]) != 0]
    return bool(gaps.min() > _WIDE_GAP * np.ptp(x))


def _follows(x: Array, t: Array) -> bool:
    """Whether one is the other in different units, or any steadily rising or falling function of it."""
    if not (np.ptp(x) > 0 and np.ptp(t) > 0):
        return False
    ranks = [np.unique(each, return_inverse=True)[1] for each in (x, t)]
    straight, steady = (abs(np.asarray(np.corrcoef(pair))[0, 1]) for pair in ([x, t], ranks))
    return bool(straight > 0.9995 or steady > 0.99999)
