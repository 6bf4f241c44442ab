"""A unit's weighted sum, for the loops that take one pattern at a time."""

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel, summing_kernel


@summing_kernel
def product(w: Array, x: Array) -> float:
    total = 0.0
    for i in range(len(x)):
        total += w[i] * x[i]
    return total


@kernel
def sum_of(values: Array) -> float:
    """Far quicker to compile than NumPy's."""
    total = 0.0
    for i in range(len(values)):
        total += values[i]
    return total
