"""The radial unit that every network here is made of: a = 2^(−(distance / spread)²).

It gives 1 at its centre and ½ one spread away. x is [rows, inputs], centres is [units, inputs],
and distances and activations are [rows, units].
"""

from collections.abc import Callable

import numpy as np

from nnstudio.data.table import Array

# Activations held at once, so that memory does not grow with the rows to predict.
_CELLS_AT_ONCE = 2**18
_ROWS_TO_MEASURE = 200


def squared_distances(x: Array, centres: Array) -> Array:
    """By differences: expanding the square would be quicker, but loses the distances of close rows."""
    from scipy.spatial.distance import cdist

    return cdist(x, centres, "sqeuclidean")


def activations(squares: Array, spread: float) -> Array:
    with np.errstate(over="ignore"):
        # Two divisions, because the square of a tiny spread is 0.
        exponents = squares / -spread / spread
    # Results too small for full precision are a hundred times slower to compute with.
    return np.exp2(exponents, out=np.zeros_like(exponents), where=exponents > -500)


def weighted(a: Array, weights: Array) -> Array:
    """a Wᵀ. BLAS would round a row by its place in the batch, and large weights would magnify that."""
    return np.einsum("ru,ou->ro", a, np.ascontiguousarray(weights))


def in_batches(function: Callable[[Array], Array], rows: Array, units: int) -> Array:
    size = max(1, _CELLS_AT_ONCE // max(units, 1))
    return np.concatenate([function(rows[start : start + size]) for start in range(0, len(rows) or 1, size)])


def some_of(count: int, most: int) -> Array:
    """Up to `most` places, in order and always the same. A stride could fall in step with sorted rows."""
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))


def distinct(x: Array) -> tuple[Array, Array]:
    """The first row of each different input, in order; and for every row, which of those it repeats."""
    _, first, group = np.unique(x, axis=0, return_index=True, return_inverse=True)
    rows = np.sort(first)
    return rows, np.searchsorted(rows, first[group.ravel()])


def usual_distances(x: Array) -> tuple[float, float]:
    """How far a row usually is from its nearest different row, and from any row."""

    def measured(rows: Array) -> Array:
        squares = squared_distances(rows, x)
        return np.column_stack([np.where(squares > 0, squares, np.inf).min(axis=1), squares.mean(axis=1)])

    nearest, mean = in_batches(measured, x[some_of(len(x), _ROWS_TO_MEASURE)], len(x)).T
    near, far = np.sqrt([np.median(nearest), mean.mean()])
    return (float(near), float(max(near, far))) if np.isfinite(near + far) else (1.0, 1.0)
