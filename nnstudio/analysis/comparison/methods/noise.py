"""Whether two methods differ by more than the noise of a test.

Folds share most of their training rows, so their scores vary less than those of new data would. The corrected
resampled t-test (Nadeau and Bengio, 2003; Bouckaert and Frank, 2004) allows for that. For n differences d:

    t = mean(d) / √((1 / n + test rows / training rows) var(d)),  with n − 1 degrees of freedom
"""

import numpy as np

from nnstudio.data.table import Array

LEVEL = 0.05


def p_value(differences: Array, overlap: float = 0) -> float:
    """Two-sided. `overlap` is test rows / training rows; at 0 this is the paired t-test."""
    from scipy.special import stdtr

    if (n := len(differences)) < 2:
        return np.nan
    error = np.sqrt((1 / n + overlap) * differences.var(ddof=1))
    if error == 0:
        # Equal differences, as small folds of classes give, leave only the signs to go by.
        return 2.0 ** (1 - n) if differences.any() else 1.0
    return float(2 * stdtr(n - 1, -abs(differences.mean()) / error))


def holm(p: Array) -> Array:
    """The p-values, raised so that the level is the chance of any false claim among them (Holm, 1979)."""
    order, adjusted = np.argsort(p), np.empty(len(p))
    adjusted[order] = np.minimum(np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1)), 1)
    return adjusted
