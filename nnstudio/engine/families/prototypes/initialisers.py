"""Where the prototypes stand before training."""

import numpy as np

from nnstudio.data.table import Array

# Spreading out reads every candidate once for each unit, so a large table is sampled first.
_MAX_CANDIDATES = 2000
_TRIES = 4


def initial_prototypes(initialiser: str, x: Array, units: int, rng: np.random.Generator) -> Array:
    """[units, inputs], from the rows `x`."""
    low, high = x.min(axis=0), x.max(axis=0)
    if initialiser == "midpoint":
        return np.tile(low / 2 + high / 2, (units, 1))
    if initialiser == "random":
        return rng.uniform(low, high, (units, x.shape[1]))
    if initialiser == "samples":
        return x[np.resize(rng.permutation(len(x)), units)]
    return _spread_out(x[rng.permutation(len(x))[: max(_MAX_CANDIDATES, units)]], units, rng)


def _spread_out(x: Array, units: int, rng: np.random.Generator) -> Array:
    """Greedy k-means++ (Arthur and Vassilvitskii, 2007): a row far from those taken is likelier next."""
    centred = x - x.mean(axis=0)
    lengths = (centred**2).sum(axis=1)

    def gaps_to(rows: Array) -> Array:
        return np.maximum(lengths[rows, None] - 2 * centred[rows] @ centred.T + lengths, 0)

    taken, gaps = [0], gaps_to(np.array([0]))[0]
    while len(taken) < units and gaps.sum() > 1e-12 * lengths.sum():
        tried = rng.choice(len(x), _TRIES, p=gaps / gaps.sum())
        after = np.minimum(gaps, gaps_to(tried))
        best = after.sum(axis=1).argmin()
        taken.append(int(tried[best]))
        gaps = after[best]
    return x[np.resize(taken, units)]
