"""Kosko's two-way memory, or bidirectional associative memory (Kosko, 1988).

    Storing    W = Σ t xᵀ over the pairs (x, t), written in ±1
    Forward    H = W x     y ← sign(H)
    Backward   H = Wᵀ y    x ← sign(H)
    Energy     E = −yᵀ W x

Where H is 0 a unit keeps its state, or is off (−1) if it has none yet. A step is one pass, forward and
backward by turns, until one changes nothing. W is [y cells, x cells].
"""

import numpy as np

from nnstudio.data.table import Array


def store(x: Array, t: Array) -> Array:
    """x and t hold a pattern in each row."""
    return t.T @ x


def one_pass(W: Array, x: Array, y: Array) -> Array:
    """The new y. With Wᵀ for W and the sides exchanged, the new x. Each side may hold a state in each row."""
    H = x @ W.T
    return np.where((H > 0) | ((H == 0) & (y > 0)), 1.0, -1.0)


def energy(W: Array, x: Array, y: Array) -> Array:
    return -y @ (W @ x)


def recall(W: Array, x: Array, sweeps: int) -> tuple[Array, Array]:
    """Where x and y end, given x alone."""
    y = np.zeros((len(x), len(W)))
    for _ in range(sweeps):
        old_x, old_y = x, y
        y = one_pass(W, x, y)
        x = one_pass(W.T, y, x)
        if np.array_equal(x, old_x) and np.array_equal(y, old_y):
            break
    return x, y
