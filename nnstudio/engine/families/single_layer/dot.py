"""Σ w x in one fixed order, which exported programs repeat.

A row may lie exactly on a unit's threshold, where rounding decides its side. BLAS promises no order.
"""

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel


@kernel
def dot(w: Array, x: Array) -> float:
    # Four partial sums do not wait for one another.
    a = b = c = d = 0.0
    for n in range(len(x) // 4):
        a += w[4 * n] * x[4 * n]
        b += w[4 * n + 1] * x[4 * n + 1]
        c += w[4 * n + 2] * x[4 * n + 2]
        d += w[4 * n + 3] * x[4 * n + 3]
    for i in range(len(x) // 4 * 4, len(x)):
        a += w[i] * x[i]
    return (a + b) + (c + d)
