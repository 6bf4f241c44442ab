"""The extreme learning machine (Huang, Zhu and Siew, 2006), with a ridge (Huang and others, 2012).

The hidden weights are drawn at random and never change. The output weights are solved for:

    h = f(W1 x + b1)      W2 and b2 minimise  Σ (t − W2 h − b2)² + λ Σ W2²

With H and T centred, and H = U S Vᵀ, that is W2ᵀ = V S / (S² + λ) Uᵀ T. At λ = 0 it is the pseudoinverse.
Leaving row i out would miss it by its residual / (1 − Lᵢ), where Lᵢ = 1 / n + Σ Uᵢ² S² / (S² + λ).
H is [rows, units], T is [rows, outputs], W2 is [outputs, units] and b2 is [outputs].
"""

from collections.abc import Sequence

import numpy as np

from nnstudio.data.table import Array

# A singular value below this share of the largest is rounding, and would give huge weights.
_NEGLIGIBLE = 1e-10


class LeastSquares:
    """One decomposition serves every ridge λ."""

    def __init__(self, H: Array, T: Array) -> None:
        self._mean_h, self._mean_t = H.mean(axis=0), T.mean(axis=0)
        U, S, Vt = np.linalg.svd(H - self._mean_h, full_matrices=False)
        kept = max(S[0], 1) * _NEGLIGIBLE < S
        self._U, self._S, self._Vt, self._T = U[:, kept], S[kept], Vt[kept], T - self._mean_t
        self._UtT = self._U.T @ self._T

    def solution(self, ridge: float) -> tuple[Array, Array]:
        S = self._S
        W2 = (self._UtT.T * (S / (S**2 + ridge))) @ self._Vt
        return W2, self._mean_t - W2 @ self._mean_h

    def left_out_residuals(self, ridge: float) -> Array:
        U, shrunk = self._U, self._S**2 / (self._S**2 + ridge)
        spare = 1 - 1 / len(U) - U**2 @ shrunk
        residuals = self._T - (U * shrunk) @ self._UtT
        # A fit through every row leaves 0 / 0, which must not pass for a perfect prediction.
        return np.divide(
            residuals, spare[:, None], out=np.full_like(residuals, np.nan), where=spare[:, None] > 1e-9
        )


def held_out_errors(H: Array, T: Array, ridges: Sequence[float], folds: Sequence[Array]) -> Array:
    """The MSE for each ridge. A fold marks the rows that it holds out; with no folds, each row is in turn."""
    if not folds:
        whole = LeastSquares(H, T)
        return np.array([np.square(whole.left_out_residuals(ridge)).mean() for ridge in ridges])
    squares = np.zeros(len(ridges))
    for held in folds:
        rest = LeastSquares(H[~held], T[~held])
        for place, (W2, b2) in enumerate(map(rest.solution, ridges)):
            squares[place] += np.square(T[held] - H[held] @ W2.T - b2).sum()
    return squares / sum(T[held].size for held in folds)
