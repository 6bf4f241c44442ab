"""Arithmetic on whole vectors, for rules that may not allocate."""

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import batch_kernel


@batch_kernel
def dot(a: Array, b: Array) -> float:
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


@batch_kernel
def add(a: Array, factor: float, b: Array, total: Array) -> None:
    """total = a + factor × b"""
    for i in range(len(total)):
        total[i] = a[i] + factor * b[i]


@batch_kernel
def scale(factor: float, a: Array, product: Array) -> None:
    for i in range(len(product)):
        product[i] = factor * a[i]


@batch_kernel
def copy(source: Array, target: Array) -> None:
    for i in range(len(target)):
        target[i] = source[i]


@batch_kernel
def clear(array: Array) -> None:
    for i in range(len(array)):
        array[i] = 0.0
