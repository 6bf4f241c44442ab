"""A unit's weighted sum, for the loops that take one pattern at a time."""

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import summing_kernel


@summing_kernel
def product(w: Array, x: Array) -> float:
    total = 0.0
    for i in range(len(x)):
        total += w[i] * x[i]
    return total
