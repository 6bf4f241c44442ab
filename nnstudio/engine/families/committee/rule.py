"""How a member learns: Adam with decoupled weight decay (Loshchilov and Hutter, 2019), in small batches.

    N₁ = (W₁ ∘ gain) X + b₁      Nₙ = Wₙ Yₙ₋₁ + bₙ      δ = Y − T at the outputs
    m ← β₁ m + (1 − β₁) g      v ← β₂ v + (1 − β₂) g²      w ← (1 − lr decay) w − lr m′ / (√v′ + ε)

The rate lr rises, and then falls along a cosine. Each column of the table has a gain, shared by its ramps,
and a penalty on the gains silences the columns that tell nothing.
X is [row, ramp]. Y, its slope and δ are [unit, row]. w is flat: the layers, then the gains.
All is in single precision, which is twice as fast, and finer than the noise of a batch.
"""

import math
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import batch_kernel, kernel
from nnstudio.engine.numerics.rng import shuffle
from nnstudio.engine.numerics.transfer import EXP, SOFTMAX, SWISH
from nnstudio.engine.numerics.vectors import set_single_product

single = np.float32
_BETA1, _BETA2, _EPSILON = 0.9, 0.95, 1e-8
_RISING_SHARE = 0.05
# Arithmetic on numbers that have all but vanished is very slow, and this keeps them from it.
_TINY = 1e-15


class Patterns(NamedTuple):
    layers: Array
    x: Array
    t: Array
    # For each ramp, the column that it reads.
    columns: Array


class Memory(NamedTuple):
    w: Array
    m: Array
    v: Array
    order: Array
    rng: Array


class Rule(NamedTuple):
    steps: int
    rate: float
    decay: float
    gain_penalty: float


class Work(NamedTuple):
    x: Array
    t: Array
    y: Array
    slope: Array
    delta: Array
    g: Array
    # For each ramp, its column's gain, and the gradient of that. Then W₁ ∘ gain.
    gain: Array
    gain_g: Array
    gained: Array


@kernel
def _exp(x: np.float32) -> np.float32:
    """To six figures, on sixteen values at once: 2ᵏ times a short series in the rest."""
    x = min(max(x, single(-30)), single(30))
    k = np.floor(x * single(1.442695) + single(0.5))
    r = x - k * single(0.6931472)
    series = single(1 / 6) + r * (single(1 / 24) + r * single(1 / 120))
    series = single(1) + r * (single(1) + r * (single(0.5) + r * series))
    return series * np.int32((np.int32(k) + 127) << 23).view(np.float32)


@batch_kernel
def _hidden(transfer: int, y: Array, slope: Array) -> None:
    """Net inputs become outputs, in place."""
    if transfer == SWISH:
        for i in range(len(y)):
            gate = single(1) / (single(1) + _exp(-y[i]))
            y[i] *= gate
            slope[i] = gate + y[i] * (single(1) - gate)
    else:
        for i in range(len(y)):
            slope[i] = single(y[i] > 0)
            y[i] = max(y[i], single(0))


@batch_kernel
def _output_error(transfer: int, y: Array, t: Array, delta: Array) -> float:
    """Each output function goes with the error that makes δ = y − t. Returns the typical size of δ."""
    units, rows = y.shape
    squares = 0.0
    for p in range(rows):
        top, total = single(0), single(1)
        if transfer == SOFTMAX:
            top, total = y[0, p], single(0)
            for k in range(units):
                top = max(top, y[k, p])
        if transfer in (SOFTMAX, EXP):
            for k in range(units):
                y[k, p] = _exp(y[k, p] - top)
        for k in range(units if transfer == SOFTMAX else 0):
            total += y[k, p]
        for k in range(units):
            error = y[k, p] / total - t[p, k]
            delta[k, p] = error / rows
            squares += error * error
    return math.sqrt(squares / rows)


@batch_kernel
def forward(layers: Array, w: Array, work: Work) -> None:
    """Up to the net inputs of the output layer."""
    for n in range(len(layers)):
        layer = layers[n]
        own = slice(layer.first_unit, layer.first_unit + layer.units)
        weights, y = w[layer.weights : layer.biases].reshape(layer.units, layer.inputs), work.y[own]
        if n == 0:
            for j in range(layer.units):
                for i in range(layer.inputs):
                    work.gained[j, i] = weights[j, i] * work.gain[i]
            set_single_product(work.gained, work.x.T, y)
        else:
            set_single_product(weights, work.y[layer.first_input : layer.first_unit], y)
        for j in range(layer.units):
            bias = w[layer.biases + j]
            for p in range(y.shape[1]):
                y[j, p] += bias
        if n < len(layers) - 1:
            _hidden(layer.transfer, y.reshape(-1), work.slope[own].reshape(-1))


@batch_kernel
def backward(layers: Array, w: Array, work: Work) -> None:
    """From δ at the outputs to the gradient g."""
    for n in range(len(layers) - 1, -1, -1):
        layer = layers[n]
        reads, delta = (
            slice(layer.first_input, layer.first_unit),
            work.delta[layer.first_unit :][: layer.units],
        )
        weights = w[layer.weights : layer.biases].reshape(layer.units, layer.inputs)
        g = work.g[layer.weights : layer.biases].reshape(layer.units, layer.inputs)
        for j in range(layer.units):
            total = single(0)
            for p in range(delta.shape[1]):
                total += delta[j, p]
            work.g[layer.biases + j] = total
        if n > 0:
            set_single_product(delta, work.y[reads].T, g)
            set_single_product(weights.T, delta, work.delta[reads])
            below, slope = work.delta[reads].reshape(-1), work.slope[reads].reshape(-1)
            for i in range(len(below)):
                below[i] *= slope[i]
        else:
            set_single_product(delta, work.x, g)
            for j in range(layer.units):
                for i in range(layer.inputs):
                    work.gain_g[i] += g[j, i] * weights[j, i]
                    g[j, i] *= work.gain[i]


@batch_kernel
def _move(w: Array, m: Array, v: Array, g: Array, k: int, rate: float, decay: float) -> None:
    step, v_gain = single(rate / (1 - _BETA1**k)), single(1 / (1 - _BETA2**k))
    kept = single(1 - rate * decay)
    for i in range(len(w)):
        slope = g[i] + single(_TINY)
        m[i] = single(_BETA1) * m[i] + single(1 - _BETA1) * slope
        v[i] = single(_BETA2) * v[i] + single(1 - _BETA2) * slope * slope
        w[i] = kept * w[i] - step * m[i] / (np.sqrt(v[i] * v_gain) + single(_EPSILON))


@batch_kernel
def _next_batch(patterns: Patterns, memory: Memory, work: Work, taken: int) -> None:
    for p in range(len(work.x)):
        place = (taken * len(work.x) + p) % len(memory.order)
        if place == 0:
            shuffle(memory.order, memory.rng)
        row = memory.order[place]
        for i in range(work.x.shape[1]):
            work.x[p, i] = patterns.x[row, i]
        for k in range(work.t.shape[1]):
            work.t[p, k] = patterns.t[row, k]


@kernel
def descend(patterns: Patterns, memory: Memory, rule: Rule, work: Work, first: int, end: int) -> None:
    """Take the steps from `first` up to `end`."""
    layers, w, m, v, g = patterns.layers, memory.w, memory.m, memory.v, work.g
    last = layers[len(layers) - 1]
    gains = np.int64(last.biases + last.units)
    for taken in range(first, end):
        _next_batch(patterns, memory, work, taken)
        for i in range(len(work.gain)):
            work.gain[i], work.gain_g[i] = w[gains + patterns.columns[i]], 0
        forward(layers, w, work)
        noise = _output_error(last.transfer, work.y[last.first_unit :], work.t, work.delta[last.first_unit :])
        backward(layers, w, work)
        # The penalty shrinks with the error, so that a close fit keeps the columns that matter only a little.
        for i in range(gains, len(w)):
            g[i] = rule.gain_penalty * noise
        for i in range(len(work.gain)):
            g[gains + patterns.columns[i]] += work.gain_g[i]
        done = (taken + 1) / rule.steps
        rate = rule.rate * min(done / _RISING_SHARE, 1.0) * (1 + math.cos(math.pi * done)) / 2
        _move(w[:gains], m[:gains], v[:gains], g[:gains], taken + 1, rate, rule.decay)
        _move(w[gains:], m[gains:], v[gains:], g[gains:], taken + 1, rate, 0.0)
        for i in range(gains, len(w)):
            w[i] = max(w[i], single(0))
