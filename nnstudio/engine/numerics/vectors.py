"""Arithmetic on whole vectors and matrices, for rules that may not allocate."""

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.blas import PLAIN, TRANSPOSED, dgemm, sgemm
from nnstudio.engine.numerics.kernels import batch_kernel, kernel, kernel_or_python, summing_kernel


@summing_kernel
def dot(a: Array, b: Array) -> float:
    total = 0.0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


@summing_kernel
def sum_of(values: Array) -> float:
    """Far quicker to compile than NumPy's."""
    total = 0.0
    for i in range(len(values)):
        total += values[i]
    return total


@batch_kernel
def add(a: Array, factor: float, b: Array, total: Array) -> None:
    """total = a + factor × b"""
    for i in range(len(total)):
        total[i] = a[i] + factor * b[i]


@kernel
def add_to(total: Array, factor: float, a: Array) -> None:
    for i in range(len(total)):
        total[i] += factor * a[i]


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


@kernel
def _form(a: Array) -> tuple[int, int]:
    """Whether it is a transpose, such as `a.T`, and how far apart its lines lie."""
    return (PLAIN, a.shape[1]) if a.strides[1] == a.itemsize else (TRANSPOSED, a.shape[0])


def _add_product(a: Array, b: Array, total: Array) -> None:
    """total += a b"""
    (rows, columns), (a_form, a_stride), (b_form, b_stride) = total.shape, _form(a), _form(b)
    dgemm(b_form, a_form, columns, rows, len(b), 1.0, b, b_stride, a, a_stride, 1.0, total, columns)


add_product = kernel_or_python(_add_product, lambda a, b, total: np.add(total, a @ b, out=total))


@kernel
def set_single_product(a: Array, b: Array, product: Array) -> None:
    """product = a b, in single precision."""
    (rows, columns), (a_form, a_stride), (b_form, b_stride) = product.shape, _form(a), _form(b)
    one, zero = np.float32(1), np.float32(0)
    sgemm(b_form, a_form, columns, rows, len(b), one, b, b_stride, a, a_stride, zero, product, columns)
