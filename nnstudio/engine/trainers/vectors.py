"""Arithmetic on whole vectors, for rules that may not allocate."""

from nnstudio.data.table import Array
from nnstudio.engine.numerics.native import kernel_for_batches


@kernel_for_batches
def dot(a: Array, b: Array) -> float:
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


@kernel_for_batches
def add(a: Array, factor: float, b: Array, total: Array) -> None:
    """total = a + factor × b"""
    for i in range(len(total)):
        total[i] = a[i] + factor * b[i]


@kernel_for_batches
def scale(factor: float, a: Array, product: Array) -> None:
    for i in range(len(product)):
        product[i] = factor * a[i]


@kernel_for_batches
def copy(source: Array, target: Array) -> None:
    for i in range(len(target)):
        target[i] = source[i]


@kernel_for_batches
def clear(array: Array) -> None:
    for i in range(len(array)):
        array[i] = 0.0
