"""Principal component analysis: the plane in which the rows spread most."""

import math
from dataclasses import dataclass

import numpy as np

from nnstudio.data.table import Array

# The plane is found from this many rows at most, by a few rounds of subspace iteration.
_MAX_ROWS, _DIRECTIONS, _ROUNDS = 2000, 12, 6


@dataclass(frozen=True, eq=False)
class PrincipalPlane:
    centre: Array
    # [2, inputs], and the standard deviation along each. With one input, the second is all zeros.
    axes: Array
    spreads: Array

    def project(self, x: Array) -> Array:
        return (x - self.centre) @ self.axes.T


def principal_plane(x: Array) -> PrincipalPlane:
    # The plane belongs to the data, and so does not follow a run's seed.
    rng = np.random.default_rng(0)
    if len(x) > _MAX_ROWS:
        x = x[rng.choice(len(x), _MAX_ROWS, replace=False)]
    centre = x.mean(axis=0)
    centred = x - centre
    size = float(np.abs(centred).max()) or 1.0
    centred /= size
    basis = rng.normal(size=(x.shape[1], min(x.shape[1], _DIRECTIONS)))
    for _ in range(_ROUNDS if x.shape[1] > _DIRECTIONS else 1):
        basis = np.linalg.qr(centred.T @ (centred @ basis))[0]
    _, lengths, rotation = np.linalg.svd(centred @ basis, full_matrices=False)
    axes, spreads, found = np.zeros((2, x.shape[1])), np.zeros(2), min(len(lengths), 2)
    axes[:found], spreads[:found] = rotation[:found] @ basis.T, lengths[:found] * size / math.sqrt(len(x))
    # The sign of a direction is arbitrary: let its largest part be positive.
    axes *= np.sign(axes[(0, 1), np.abs(axes).argmax(axis=1)])[:, None]
    return PrincipalPlane(centre, axes, spreads)
