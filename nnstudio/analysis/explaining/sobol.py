"""Sobol's indices of a function f of d independent inputs (Sobol, 2001; Saltelli and others, 2010).

    first[i] = Var(E[f | x_i]) / Var(f)                     what input i does alone
    total[i] = E[Var(f | every input but x_i)] / Var(f)     and with its interactions

They are estimated from two samples A and B, each [n, d], and from A with its column i taken from B.
"""

from collections.abc import Callable

import numpy as np

from nnstudio.data.table import Array


def sobol_indices(f: Callable[[Array], Array], d: int, n: int) -> tuple[Array, Array]:
    """First and total, each [outputs, d].

    f takes [n, d] points of the unit cube to [n, outputs], and is called d + 2 times. n is a power of 2.
    """
    from scipy import stats

    A, B = np.hsplit(stats.qmc.Sobol(2 * d, seed=0).random(n), 2)
    f_A, f_B = f(A).T, f(B).T
    f_AB = [f(np.where(np.arange(d) == i, B, A)).T for i in range(d)]
    # SciPy fails on one input with one output, so it is also given an input that changes nothing.
    found = stats.sobol_indices(func={"f_A": f_A, "f_B": f_B, "f_AB": np.array([*f_AB, f_A])}, n=n)
    # Sampling can carry an estimate just beyond what a share can be.
    first, total = (
        each.reshape(-1, d + 1)[:, :d].clip(0, 1) for each in (found.first_order, found.total_order)
    )
    return first, total
