"""Long curves cut down to what a screen can show, without hiding a spike."""

import numpy as np

from nnstudio.data.table import Array

_BINS = 700
# A longer curve is sampled first, so that a frame costs the same however long the run has been.
_MAX_READ = 7000


def extremes(y: Array, starts: Array) -> Array:
    """The places of the ends, and of each bin's lowest and highest value. A bin of NaN stays as a gap."""
    kept, sizes = [np.array([0, len(y) - 1])], np.diff(starts, append=len(y))
    for extreme in (np.fmin, np.fmax):
        is_extreme = y == extreme.reduceat(y, starts).repeat(sizes)
        kept.append(
            np.maximum.reduceat(np.where(is_extreme, np.arange(len(y)), starts.repeat(sizes)), starts)
        )
    return np.unique(np.concatenate(kept))


def thinned(x: Array, y: Array) -> tuple[Array, Array]:
    if len(y) > 2 * _MAX_READ:
        stride = len(y) // _MAX_READ
        x, y = (np.append(values[:-1:stride], values[-1]) for values in (x, y))
    if (size := len(y) // _BINS) < 2:
        return x, y
    kept = extremes(y, np.arange(0, len(y), size))
    return x[kept], y[kept]
