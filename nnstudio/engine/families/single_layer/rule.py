"""The rules of one layer. They differ only in f, and in the signal s that multiplies the input:

    n = W x + b      y = f(n)      ΔW = η s xᵀ − γ W      Δb = β s − γ b

    McCulloch and Pitts (1943)           f is a step: 1 if n ≥ 0, else 0 or −1. Nothing is learned.
    Hebb (1949)                          s = t. Only here may the decay γ be above 0.
    Perceptron (Rosenblatt, 1958)        s = t − y, and f is a step, or 1 for the largest n alone.
                                         η is written α, and only here may β differ from it.
    Adaline (Widrow and Hoff, 1960)      s = t − y, and f(n) = n.
    Reward-penalty (Barto and            y = 1 / (1 + exp(−n)), and the action a is 1 if a random r < y,
    Anandan, 1985)                       else 0. s = a − y if a = t, else λ (1 − a − y). η is written ρ.

A step is one pattern. In a batch it is all of them: they meet the same weights, and their changes are summed.
W is [units, inputs] and x is [inputs]; b, n, y, s and t are [units].
"""

import math
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.families.single_layer.dot import dot
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.rng import shuffle, uniform
from nnstudio.engine.numerics.transfer import COMPET, HARDLIM, HARDLIMS, LOGSIG, TRANSFERS
from nnstudio.engine.training.model import EPOCH, STEP

# What the signal is made from.
NOTHING, ERROR, TARGET, REWARD = range(4)
# The rows of `work`, which keeps the last pattern's n, y, s, a and r. The spare ones serve for measuring.
NET, OUT, SIGNAL, ACTION, DRAW, SPARE_NET, SPARE_OUT, WORK_ROWS = range(8)


class Rule(NamedTuple):
    signal: int
    rate: float = 0.0  # η
    bias_rate: float = 0.0  # β
    decay: float = 0.0  # γ
    penalty: float = 0.0  # λ
    is_batch: bool = False
    is_shuffled: bool = False


class Layer(NamedTuple):
    W: Array
    b: Array


class Patterns(NamedTuple):
    x: Array
    t: Array


@kernel
def _forward(f: int, layer: Layer, x: Array, n: Array, y: Array) -> None:
    """Only these models' own f: `transfer.activate`, with all the others, would take long to compile."""
    winner = 0
    for k in range(len(n)):
        y[k] = n[k] = dot(layer.W[k], x) + layer.b[k]
        if f == LOGSIG:
            y[k] = 1 / (1 + math.exp(-n[k]))
        elif f == COMPET:
            winner, y[k] = k if n[k] > n[winner] else winner, 0.0
        elif f in (HARDLIM, HARDLIMS) and not math.isnan(n[k]):
            y[k] = 1.0 if n[k] >= 0 else 0.0 if f == HARDLIM else -1.0
    if f == COMPET:
        y[winner] = 1.0


@kernel
def _signal(rule: Rule, t: Array, work: Array, rng: Array) -> None:
    y, s, a, r = work[OUT], work[SIGNAL], work[ACTION], work[DRAW]
    for k in range(len(t)):
        if rule.signal == REWARD:
            r[k] = uniform(rng)
            a[k] = 1.0 if r[k] < y[k] else 0.0
            s[k] = a[k] - y[k] if a[k] == t[k] else rule.penalty * (1.0 - a[k] - y[k])
        else:
            s[k] = t[k] if rule.signal == TARGET else t[k] - y[k]


@kernel
def _add_change(rule: Rule, layer: Layer, free: Layer, x: Array, s: Array) -> None:
    """`free` is 1 for each weight that may change, and 0 for a frozen one."""
    W, b = layer.W, layer.b
    for k in range(len(s)):
        if s[k] != 0 or rule.decay != 0:
            eta_s = rule.rate * s[k]
            for i in range(len(x)):
                W[k, i] += free.W[k, i] * (eta_s * x[i] - rule.decay * W[k, i])
            b[k] += free.b[k] * (rule.bias_rate * s[k] - rule.decay * b[k])


@kernel
def learn(
    f: int,
    rule: Rule,
    layer: Layer,
    free: Layer,
    summed: Layer,
    training: Patterns,
    validation: Patterns,
    clock: Array,
    order: Array,
    rng: Array,
    outputs: Array,
    work: Array,
    steps: int,
    rows: Array,
) -> int:
    """Take `steps` steps, write a row of errors for each finished epoch, and return how many."""
    x, t = training.x, training.t
    written, place = 0, 0 if rule.is_batch else clock[STEP] % len(x)
    for _ in range(steps * len(x) if rule.is_batch else steps):
        if place == 0 and rule.is_shuffled:
            shuffle(order, rng)
        p = order[place]
        _forward(f, layer, x[p], work[NET], work[OUT])
        for k in range(len(layer.b)):
            outputs[p, k] = work[OUT, k]
        if rule.signal != NOTHING:
            _signal(rule, t[p], work, rng)
            _add_change(rule, summed if rule.is_batch else layer, free, x[p], work[SIGNAL])
        place += 1
        if place == len(x) or not rule.is_batch:
            clock[STEP] += 1
        if place == len(x):
            for k in range(len(layer.b) if rule.is_batch else 0):
                for i in range(x.shape[1]):
                    layer.W[k, i], summed.W[k, i] = layer.W[k, i] + summed.W[k, i], 0.0
                layer.b[k], summed.b[k] = layer.b[k] + summed.b[k], 0.0
            clock[EPOCH] += 1
            rows[written, 0], rows[written, 1] = clock[STEP], clock[EPOCH]
            # One call for training and validation, since each call is compiled anew.
            for part in range(2 if len(validation.x) else 1):
                rows[written, 2 + part], mae = mean_errors(f, layer, validation if part else training, work)
                if rule.signal == REWARD and part == 0:
                    rows[written, -1] = 1.0 - mae
            written, place = written + 1, 0
    return written


@kernel
def mean_errors(f: int, layer: Layer, patterns: Patterns, work: Array) -> tuple[float, float]:
    """The mean squared and the mean absolute error."""
    squared = absolute = 0.0
    for p in range(len(patterns.x)):
        _forward(f, layer, patterns.x[p], work[SPARE_NET], work[SPARE_OUT])
        for k in range(len(layer.b)):
            e = patterns.t[p, k] - work[SPARE_OUT, k]
            squared, absolute = squared + e * e, absolute + abs(e)
    return squared / patterns.t.size, absolute / patterns.t.size


@kernel
def _forward_rows(f: int, layer: Layer, x: Array, n: Array, y: Array) -> None:
    for p in range(len(x)):
        _forward(f, layer, x[p], n[p], y[p])


def forward(transfer: str, W: Array, b: Array, x: Array) -> tuple[Array, Array]:
    """n and y, one row a sample, rounded as in training."""
    n, y = np.empty((2, len(x), len(b)))
    # Copies, since a snapshot's arrays are read-only and would have the kernel compiled again.
    layer = Layer(np.array(W, float, order="C"), np.array(b, float))
    _forward_rows(TRANSFERS[transfer].code, layer, np.ascontiguousarray(x, dtype=float), n, y)
    return n, y
