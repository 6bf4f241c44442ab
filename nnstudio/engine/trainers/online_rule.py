"""Back-propagation, one pattern at a time, on E = ½ Σ (t − y)² (Rumelhart, Hinton and Williams, 1986).

    forward     n_j = Σ_i w_ji y_i + b_j      y_j = f(n_j)      (an input's y is its x)
    backward    δ_k = (t_k − y_k) f′(n_k) at an output,  δ_i = (Σ_j δ_j w_ji) f′(n_i) at a hidden unit
    update      Δw_ji = α (δ_j y_i − λ w_ji) + η (the last Δw_ji)      Δb_j = α δ_j + η (the last Δb_j)

α is the layer's learning rate, η the momentum and λ the weight decay. Every δ is found before any weight
moves. x and t are as the network sees them, after any scaling.

    tansig      y = tanh n             f′ = 1 − y²
    logsig      y = 1 / (1 + e⁻ⁿ)      f′ = y (1 − y)
    purelin     y = n                  f′ = 1

With softmax outputs, y_k = exp(n_k) / Σ exp(n), E is the cross-entropy −Σ t ln y, and δ_k = t_k − y_k.

`net`, `y` and `delta` are [units], inputs first, and keep the last pattern's values. `w` and `change` (Δw)
are flat: each layer's weights row by row, then its biases. A layer's unit j is number `first_unit + j`, and
its input i is unit `first_input + i`: the layer before or, with cascade links, everything before.
"""

import math
from typing import NamedTuple

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel, summing_kernel
from nnstudio.engine.numerics.transfer import PURELIN, SOFTMAX, activate, through_slope


class Constants(NamedTuple):
    # α for each layer, η and λ.
    rates: Array
    momentum: float
    decay: float


@summing_kernel
def forward(layers: Array, w: Array, x: Array, net: Array, y: Array, delta: Array) -> None:
    for i in range(len(x)):
        y[i] = x[i]
    for layer in layers:
        first_input, inputs = layer.first_input, layer.inputs
        first_unit, units = layer.first_unit, layer.units
        weights, biases = layer.weights, layer.biases
        assert inputs > 0  # It spares the compiled loop a test for each unit.
        for j in range(units):
            n_j = w[biases + j]
            for i in range(inputs):
                n_j += w[weights + j * inputs + i] * y[first_input + i]
            net[first_unit + j] = n_j
            if layer.transfer == PURELIN:
                y[first_unit + j] = n_j
            delta[first_unit + j] = 0.0  # The backward pass adds to it.
        if layer.transfer != PURELIN:
            own = slice(first_unit, first_unit + units)
            activate(layer.transfer, net[own], y[own], 1)  # y = f(n)


@kernel
def output_error(layers: Array, t: Array, y: Array, delta: Array) -> float:
    """Start the outputs' δ as t − y. Return the curves' error: mean (t − y)², or −Σ t ln y."""
    output, total = layers[-1], 0.0
    for k in range(len(t)):
        unit = output.first_unit + k
        delta[unit] = e = t[k] - y[unit]
        if output.transfer != SOFTMAX:
            total += e * e
        elif t[k] != 0:
            total -= t[k] * math.log(y[unit])
    return total if output.transfer == SOFTMAX else total * (1 / len(t))


@kernel
def backward(layers: Array, w: Array, net: Array, y: Array, delta: Array) -> None:
    last = len(layers) - 1
    for n in range(last, -1, -1):
        layer = layers[n]
        first_input, inputs = layer.first_input, layer.inputs
        first_unit, units = layer.first_unit, layer.units
        if layer.transfer != PURELIN and (n < last or layer.transfer != SOFTMAX):
            own = slice(first_unit, first_unit + units)
            through_slope(layer.transfer, net[own], y[own], delta[own], 1)  # δ ← δ f′(n)
        if n > 0:
            for j in range(units):
                row, delta_j = layer.weights + j * inputs, delta[first_unit + j]
                for i in range(inputs):
                    delta[first_input + i] += delta_j * w[row + i]


@kernel
def update(layers: Array, w: Array, change: Array, y: Array, delta: Array, constants: Constants) -> None:
    momentum, decay = constants.momentum, constants.decay
    for n in range(len(layers)):
        layer, rate = layers[n], constants.rates[n]
        first_input, inputs = layer.first_input, layer.inputs
        first_unit, units = layer.first_unit, layer.units
        weights, biases = layer.weights, layer.biases
        assert inputs > 0
        if momentum == 0 and decay == 0:
            # The plain rule need not remember Δw.
            for j in range(units):
                step = rate * delta[first_unit + j]
                for i in range(inputs):
                    w[weights + j * inputs + i] += step * y[first_input + i]
                w[biases + j] += step
        else:
            for j in range(units):
                step = rate * delta[first_unit + j]
                for i in range(inputs):
                    ji = weights + j * inputs + i
                    change[ji] = step * y[first_input + i] - rate * decay * w[ji] + momentum * change[ji]
                    w[ji] += change[ji]
                change[biases + j] = step + momentum * change[biases + j]
                w[biases + j] += change[biases + j]
