"""The importance of inputs, read from the weights of a layered network. Biases play no part.

With w[j, i] from input i to hidden unit j, and v[k, j] from there to output k:

    Garson (1991)              G[k, i] ∝ Σ_j |v[k, j]| |w[j, i]| / Σ_m |w[j, m]|,  and Σ_i G[k, i] = 1
    Olden and Jackson (2002)   O[k, i] = Σ_j v[k, j] w[j, i]

Both are products of matrices, and so extend to any number of layers. The first layer comes first.
"""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from nnstudio.data.table import Array


def garson(layers: Sequence[Array]) -> Array:
    """[outputs, inputs]. An output that no input reaches has only zeros."""
    return _shares(olden([_shares(np.abs(weights)) for weights in layers]))


def olden(layers: Sequence[Array]) -> Array:
    """[outputs, inputs]."""
    return np.asarray(reduce(np.matmul, reversed(layers)))


def _shares(sizes: Array) -> Array:
    totals = sizes.sum(axis=1, keepdims=True)
    return np.asarray(sizes / np.where(totals == 0, 1, totals))
