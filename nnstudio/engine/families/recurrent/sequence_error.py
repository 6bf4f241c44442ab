"""The error of an Elman network along a passage, with its gradient and its Gauss-Newton matrix JᵀJ.

The gradient is back-propagated through time (Werbos, 1990). The Jacobian needs a slope for each step, so
it is carried forward beside the state instead (Williams and Zipser, 1989). Elman's approximation takes
the context as one more input, which cuts both short after one step.
"""

from __future__ import annotations

import numpy as np

from nnstudio.data.preparing.dataset import Passage
from nnstudio.data.table import Array
from nnstudio.engine.families.recurrent.loops import carry, fill_slopes, run_back, run_forward
from nnstudio.engine.families.recurrent.through_time import Sweep
from nnstudio.engine.layered.error import BLOCK_ROWS, Loss, is_new, misses, single_out
from nnstudio.engine.numerics.blas import LOWER, PLAIN, TRANSPOSED, dgemm, dsyrk
from nnstudio.engine.numerics.kernels import aligned_empty, batch_kernel, kernel
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.numerics.transfer import SOFTMAX, TRANSFERS, through_slope
from nnstudio.engine.trainers.vectors import clear, scale

# The plan's rows: the sizes; for each step, whether it starts afresh and whether it passes no slope back;
# each target's step; and the targets in order of time.
_SIZES, _STARTS, _CUTS, _STEPS, _IN_TIME = range(5)
# The columns of its sizes.
_INPUTS, _UNITS, _OUTPUTS, _LENGTH, _TARGETS, _HIDDEN_CODE, _OUTPUT_CODE = range(7)
# The rows of the work array. Each holds the hidden units' values, then the outputs'.
_NET, _OUT, _DELTA, _CONTEXT = range(4)


@batch_kernel
def _take(flat: Array, rows: int, columns: int) -> tuple[Array, Array]:
    """The matrix at the front of `flat`, and what follows it."""
    return flat[: rows * columns].reshape(rows, columns), flat[rows * columns :]


@batch_kernel
def _by_layer(sizes: Array, flat: Array) -> tuple[Array, Array]:
    hidden, rest = _take(flat, sizes[_LENGTH], sizes[_UNITS])
    return hidden, _take(rest, sizes[_TARGETS], sizes[_OUTPUTS])[0]


@batch_kernel
def _past_w1(sizes: Array, flat: Array) -> tuple[Array, Array, Array, Array]:
    """U, b1, W2 and b2, or their slopes."""
    units = sizes[_UNITS]
    u, rest = _take(flat[units * sizes[_INPUTS] :], units, units)
    w2, b2 = _take(rest[units:], sizes[_OUTPUTS], units)
    return u, rest[:units], w2, b2


@kernel
def _add_curvature(
    plan: Array, x: Array, weights: tuple, values: tuple, deltas: tuple, unit: float, matrix: Array
) -> None:
    """The deltas serve as scratch. A block of J and two steps' moves lie in the room behind the matrix."""
    u, _, w2, b2 = weights
    net, context, h, output_net, y = values
    gain, seed, code = deltas[0][0], deltas[1][0], plan[_SIZES, _OUTPUT_CODE]
    units, moved = len(u), len(u) * (x.shape[1] + len(u) + 1)
    size = moved + w2.size + len(b2)
    jacobian, room = _take(matrix[size * size :], BLOCK_ROWS, size)
    moves, room = _take(room, units, moved)
    earlier = _take(room, units, moved)[0]
    t = held = 0
    for n in range(len(y)):
        place = plan[_IN_TIME, n]
        while t <= plan[_STEPS, place]:
            for j in range(units):
                gain[j] = 1.0
            through_slope(plan[_SIZES, _HIDDEN_CODE], net[t], h[t], gain, 1)
            moves, earlier = earlier, moves
            carry(u, plan[_CUTS, t], gain, x[t], context[t], earlier, moves)
            t += 1
        for k in range(len(b2)):
            single_out(code, k, y[place], seed, 1)
            if code != SOFTMAX:
                through_slope(code, output_net[place], y[place], seed, 1)
            fill_slopes(w2, seed, h[t - 1], moves, gain, jacobian[held])
            held += 1
            if held == BLOCK_ROWS or (n == len(y) - 1 and k == len(b2) - 1):
                dsyrk(LOWER, PLAIN, size, held, unit, jacobian, size, 1.0, matrix, size)
                held = 0


@batch_kernel
def measure(loss: tuple, w: Array, gradient: Array, matrix: Array) -> float:
    """Works as `layered_error.measure` does. The gradient comes as 0."""
    plan, table, work, last, count, unit = loss
    changed = is_new(w, last)
    if not changed and not len(gradient):
        return last[-1]
    sizes = plan[_SIZES]
    inputs, units, length = sizes[_INPUTS], sizes[_UNITS], sizes[_LENGTH]
    codes, steps = (sizes[_HIDDEN_CODE], sizes[_OUTPUT_CODE]), plan[_STEPS, : sizes[_TARGETS]]
    x, targets = _take(table, length, inputs)
    net, output_net = _by_layer(sizes, work[_NET])
    h, y = _by_layer(sizes, work[_OUT])
    context, deltas = _take(work[_CONTEXT], length, units)[0], _by_layer(sizes, work[_DELTA])
    weights, values = _past_w1(sizes, w), (net, context, h, output_net, y)
    if changed:
        dgemm(TRANSPOSED, PLAIN, units, length, inputs, 1.0, w, inputs, x, inputs, 0.0, net, units)
        run_forward(codes, weights, values, steps, plan[_STARTS])
    if len(matrix):
        _add_curvature(plan, x, weights, values, deltas, unit, matrix)
    outputs = slice(h.size, h.size + y.size)
    last[-1] = misses(codes[1], work[_OUT][outputs], targets, work[_DELTA][outputs]) / count
    if len(gradient):
        hidden, sums = deltas[0], _past_w1(sizes, gradient)
        clear(work[_DELTA, : h.size])
        run_back(codes, weights, values, steps, plan[_CUTS], deltas, sums)
        dgemm(PLAIN, TRANSPOSED, inputs, units, length, 1.0, x, inputs, hidden, units, 0.0, gradient, inputs)
        dgemm(
            PLAIN, TRANSPOSED, units, units, length, 1.0, context, units, hidden, units, 0.0, sums[0], units
        )
        scale(unit, gradient, gradient)
    return last[-1]


class SequenceError(Loss):
    """The error along a passage, as a function of the flat weights."""

    def __init__(
        self, layout: Layout, transfers: tuple[str, str], passage: Passage, t: Array, *, through_time: bool
    ) -> None:
        self._layout, self._transfers, self._passage, self.t = layout, transfers, passage, t.T
        (units, inputs), length = layout.shapes["W1"], len(passage.x)
        rows: tuple[list[int] | Array, ...] = (
            [inputs, units, t.shape[1], length, len(t), *(TRANSFERS[name].code for name in transfers)],
            passage.starts,
            passage.starts | (not through_time),
            passage.steps,
            np.argsort(passage.steps),
        )
        plan = np.zeros((len(rows), max(map(len, rows))), dtype=int)
        for row, numbers in zip(plan, rows, strict=True):
            row[: len(numbers)] = numbers
        table = np.concatenate([passage.x.ravel(), t.ravel()], dtype=float)
        work = aligned_empty((4, length * units + t.size))
        self._deltas = (
            work[_DELTA, : -t.size].reshape(length, units),
            work[_DELTA, -t.size :].reshape(t.shape),
        )
        super().__init__(measure, (plan, table, work), layout.size, t, is_squared=transfers[1] != "softmax")

    def sweep(self, w: Array) -> Sweep:
        return Sweep(self._layout.arrays(w), self._transfers, self._passage)

    def deltas(self, w: Array) -> tuple[Array, Array]:
        """The summed error's slope at each net input: hidden [step, unit], and outputs [unit, step]."""
        self.gradient(w)
        return self._deltas[0].copy(), self._deltas[1].T.copy()
