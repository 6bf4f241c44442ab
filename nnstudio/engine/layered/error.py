"""Back-propagation over a block of rows at once: the error, its gradient, and the Gauss-Newton matrix JᵀJ.

    δ = (y − t) f′ at the outputs      δ = (Wᵀ δ_next) f′ below      Jᵀe = δ Yᵀ for W, and Σ δ for b

Y is what the layer reads. With δ started as 1 at a single output, δ_j y_i is that output's entry of J for
the weight w_ji. `net`, `y` and `delta` are [unit, row].
"""

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.layered.layers import CACHED_VALUES, Layers, forward
from nnstudio.engine.layered.loss import BLOCK_ROWS, Loss, LossArrays, is_new, select_output, summed_error
from nnstudio.engine.numerics.blas import LOWER, TRANSPOSED, dsyrk
from nnstudio.engine.numerics.kernels import aligned_empty, batch_kernel
from nnstudio.engine.numerics.transfer import SOFTMAX, through_slope
from nnstudio.engine.numerics.vectors import add_product, clear, copy


@batch_kernel
def _backward(layers: Array, w: Array, net: Array, y: Array, delta: Array) -> None:
    last = len(layers) - 1
    # With cascade links a unit is read by several layers, whose shares of its δ add up.
    clear(delta[layers[min(1, last)].first_input : layers[last].first_unit].reshape(-1))
    for n in range(last, -1, -1):
        layer = layers[n]
        own = slice(layer.first_unit, layer.first_unit + layer.units)
        # Softmax and its cross-entropy cancel each other's slopes.
        if n < last or layer.transfer != SOFTMAX:
            flat_net, flat_y = net[own].reshape(-1), y[own].reshape(-1)
            through_slope(layer.transfer, flat_net, flat_y, delta[own].reshape(-1), y.shape[1])
        if n > 0:
            weights = w[layer.weights : layer.biases].reshape(layer.units, layer.inputs)
            add_product(weights.T, delta[own], delta[layer.first_input : layer.first_unit])


@batch_kernel
def _add_gradient(layers: Array, y: Array, delta: Array, gradient: Array) -> None:
    for layer in layers:
        own = delta[layer.first_unit : layer.first_unit + layer.units]
        sums = gradient[layer.weights : layer.biases].reshape(layer.units, layer.inputs)
        add_product(own, y[layer.first_input : layer.first_unit].T, sums)
        for j in range(layer.units):
            total = 0.0
            for r in range(y.shape[1]):
                total += own[j, r]
            gradient[layer.biases + j] += total


@batch_kernel
def _fill_jacobian(layers: Array, y: Array, delta: Array, jacobian: Array) -> None:
    """The Jacobian is [weight, row]."""
    for layer in layers:
        for j in range(layer.units):
            delta_j = delta[layer.first_unit + j]
            for i in range(layer.inputs):
                y_i, slopes = y[layer.first_input + i], jacobian[layer.weights + j * layer.inputs + i]
                for r in range(len(slopes)):
                    slopes[r] = delta_j[r] * y_i[r]
            copy(delta_j, jacobian[layer.biases + j])


@batch_kernel
def _measure(loss: LossArrays, w: Array, gradient: Array, matrix: Array) -> float:
    changed = is_new(w, loss.last)
    if not changed and not len(gradient):
        return loss.last[-1]
    layers, output, size = loss.layers, loss.layers[-1], len(w)
    inputs, units = np.int64(layers[0].inputs), np.int64(output.first_unit + output.units)
    count = len(loss.table) // (inputs + output.units)
    holds_all, total = loss.work.shape[1] >= count * units, 0.0
    for first in range(0, count, BLOCK_ROWS):
        rows, start = min(BLOCK_ROWS, count - first), first * units if holds_all else 0
        block = loss.table[first * (inputs + output.units) :]
        held = slice(start, start + units * rows)
        flat_y, flat_delta = loss.work[1, held], loss.work[2, : units * rows]
        net = loss.work[0, held].reshape(units, rows)
        y, delta = flat_y.reshape(units, rows), flat_delta.reshape(units, rows)
        if changed or not holds_all:
            copy(block, flat_y[: inputs * rows])
            forward(layers, w, net, y)
        outputs, output_delta = flat_y[output.first_unit * rows :], flat_delta[output.first_unit * rows :]
        total += summed_error(output.transfer, outputs, block[inputs * rows :], output_delta)
        if len(gradient):
            _backward(layers, w, net, y, delta)
            _add_gradient(layers, y, delta, gradient)
        for k in range(output.units if len(matrix) else 0):
            jacobian = matrix[size * size : size * (size + rows)].reshape(size, rows)
            select_output(output.transfer, k, outputs, output_delta, rows)
            _backward(layers, w, net, y, delta)
            _fill_jacobian(layers, y, delta, jacobian)
            dsyrk(LOWER, TRANSPOSED, size, rows, loss.scale, jacobian, rows, 1.0, matrix, size)  # += JᵀJ
    loss.last[-1] = total / loss.terms
    return loss.last[-1]


class LayeredError(Loss):
    """The error of a network on some rows, as a function of its flat weights."""

    def __init__(self, layers: Layers, x: Array, t: Array) -> None:
        # Block after block, each as [column, row].
        columns = layers.sizes[0] + layers.sizes[-1]
        table = aligned_empty((len(x) * columns,))
        for first in range(0, len(x), BLOCK_ROWS):
            block = table[first * columns : (first + BLOCK_ROWS) * columns].reshape(columns, -1)
            np.concatenate([each[first : first + BLOCK_ROWS].T for each in (x, t)], out=block)
        # A small table keeps the forward pass of every block, and need not repeat it for the gradient.
        held = len(x) if len(x) * layers.units <= CACHED_VALUES else min(len(x), BLOCK_ROWS)
        work = aligned_empty((3, -(-held * layers.units // 8) * 8))
        super().__init__(_measure, layers.plan, table, np.empty((0, 0), int), work, layers.layout.size, t)
