"""The exact radial basis network (Powell, 1987): a unit on every different input, through every target.

    Aᵢⱼ = 2^(−‖xᵢ − xⱼ‖² / spread²)      solve  A Wᵀ + b = t,  with  Σⱼ Wⱼ = 0

A is [units, units], t is [units, outputs], W is [outputs, units] and b is [outputs].
Leaving row i out would miss it by Wᵢ / Bᵢᵢ, where B is the inverse of that system (Rippa, 1999).
A group G of rows that belong together is left out as one, and missed by (B_GG)⁻¹ W_G.
"""

from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array

# Added to the diagonal for each unit. It is lost in rounding unless the units are nearly alike, and
# then it keeps the weights finite, at the price of passing near the targets and not through them.
_RIDGE = 1e-13


class Interpolation(NamedTuple):
    weights: Array
    bias: Array
    # [units, outputs]: how far each target would be missed without its own unit and row.
    left_out: Array


def interpolate(A: Array, t: Array, groups: Array) -> Interpolation:
    from scipy.linalg import cho_solve, cholesky, lapack

    count = len(A)
    lower = cholesky(A + _RIDGE * count * np.eye(count), lower=True, overwrite_a=True, check_finite=False)
    ones = cho_solve((lower, True), np.ones(count), check_finite=False)
    mean = t.mean(axis=0)
    solved = cho_solve((lower, True), t - mean, check_finite=False)
    shift = solved.sum(axis=0) / ones.sum()
    weights = solved - np.outer(ones, shift)
    inverse, _ = lapack.dtrtri(lower, lower=True, overwrite_c=True)
    diagonal = np.einsum("ij,ij->j", inverse, inverse) - ones**2 / ones.sum()
    left_out = weights / diagonal[:, None] if count > 1 else np.zeros_like(t)
    names, sizes = np.unique(groups, return_counts=True)
    for name in names[(sizes > 1) & (sizes < count)]:
        own = groups == name
        block = inverse[:, own].T @ inverse[:, own] - np.outer(ones[own], ones[own]) / ones.sum()
        left_out[own] = np.linalg.lstsq(block, weights[own], rcond=None)[0]
    return Interpolation(weights.T, mean + shift, left_out)
