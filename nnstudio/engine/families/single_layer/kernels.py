"""The loops of every one-layer rule. The rules differ only in the signal s that multiplies the input:

    y = f(W x + b)      ΔW = rate × s xᵀ − decay × W      Δb = bias rate × s − decay × b

s is the error t − y for the perceptron and Adaline, the target t for Hebb, and comes from a reward or a
penalty for Barto and Anandan's unit. `w` holds W row after row, then b.
`work` has one column for each unit, and keeps the last pattern's values.
"""

from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.rng import shuffle, uniform
from nnstudio.engine.numerics.transfer import TRANSFERS, activate
from nnstudio.engine.training.model import EPOCH, STEP

# What the signal is made from.
NOTHING, ERROR, TARGET, REWARD = range(4)
# The rows of `work`. The two spare ones serve for measuring.
NET, OUT, SIGNAL, ACTION, DRAW, SPARE_NET, SPARE_OUT, WORK_ROWS = range(8)

# An unsigned index spares numba the test for counting from the end.
_at = np.uint64


class Rule(NamedTuple):
    signal: int
    rate: float = 0.0
    bias_rate: float = 0.0
    decay: float = 0.0
    # λ, the weight of a penalty beside a reward.
    penalty: float = 0.0
    is_batch: bool = False
    is_shuffled: bool = False


@kernel
def _respond(code: int, w: Array, x: Array, net: Array, out: Array) -> None:
    size, whole = len(x), len(x) // 4 * 4
    for k in range(len(net)):
        weights = w[k * size :]
        # Four partial sums do not wait for one another.
        a = b = c = d = 0.0
        for i in range(0, whole, 4):
            a += weights[_at(i)] * x[_at(i)]
            b += weights[_at(i + 1)] * x[_at(i + 1)]
            c += weights[_at(i + 2)] * x[_at(i + 2)]
            d += weights[_at(i + 3)] * x[_at(i + 3)]
        for i in range(whole, size):
            a += weights[_at(i)] * x[_at(i)]
        net[k] = (a + b) + (c + d) + w[len(net) * size + k]
    activate(code, net, out, 1)


@kernel
def _respond_to_rows(code: int, w: Array, x: Array, net: Array, out: Array) -> None:
    for row in range(len(x)):
        _respond(code, w, x[row], net[row], out[row])


def respond(transfer: str, weights: Array, biases: Array, x: Array) -> tuple[Array, Array]:
    """Net inputs and outputs, one row a sample.

    It sums as training does. BLAS rounds otherwise, which could put a row on the other side of a step.
    """
    net, out = np.empty((2, len(x), len(biases)))
    w = np.append(weights, biases)
    _respond_to_rows(TRANSFERS[transfer].code, w, np.ascontiguousarray(x, dtype=float), net, out)
    return net, out


@kernel
def _reinforcement(is_rewarded: bool, y: float, p: float, penalty: float) -> float:
    """All that the reward unit knows: what it did, how likely that was, and whether it paid."""
    return y - p if is_rewarded else penalty * (1.0 - y - p)


@kernel
def _signal(kind: int, penalty: float, t: Array, work: Array, chance: Array) -> None:
    for k in range(len(t)):
        if kind == REWARD:
            work[DRAW, k] = uniform(chance)
            y = work[ACTION, k] = 1.0 if work[DRAW, k] < work[OUT, k] else 0.0
            work[SIGNAL, k] = _reinforcement(y == t[k], y, work[OUT, k], penalty)
        else:
            work[SIGNAL, k] = t[k] if kind == TARGET else t[k] - work[OUT, k]


@kernel
def _add_change(w: Array, free: Array, x: Array, signal: Array, rates: tuple) -> None:
    rate, bias_rate, decay = rates
    size = len(x)
    for k in range(len(signal)):
        if signal[k] == 0 and decay == 0:
            continue
        push, weights, may_move = rate * signal[k], w[k * size :], free[k * size :]
        for i in range(size):
            weights[i] += may_move[i] * (push * x[i] - decay * weights[i])
        bias = len(signal) * size + k
        w[bias] += free[bias] * (bias_rate * signal[k] - decay * w[bias])


@kernel
def mean_errors(code: int, w: Array, x: Array, t: Array, work: Array) -> tuple[float, float]:
    """The mean squared and the mean absolute error."""
    squares = sizes = 0.0
    for row in range(len(x)):
        _respond(code, w, x[row], work[SPARE_NET], work[SPARE_OUT])
        for k in range(t.shape[1]):
            error = t[row, k] - work[SPARE_OUT, k]
            squares, sizes = squares + error * error, sizes + abs(error)
    return squares / t.size, sizes / t.size


@kernel
def present(
    code: int, rule: tuple, vectors: tuple, data: tuple, turn: tuple, work: Array, steps: int, rows: Array
) -> int:
    """Take `steps` steps, each a pattern or a whole batch, and write a row for each finished epoch."""
    kind, rate, bias_rate, decay, penalty, is_batch, is_shuffled = rule
    w, free, summed = vectors
    x, t, x_validation, _ = data
    clock, order, chance, outputs = turn
    written, place = 0, 0 if is_batch else clock[STEP] % len(x)
    for _ in range(steps * len(x) if is_batch else steps):
        if place == 0 and is_shuffled:
            shuffle(order, chance)
        pattern = order[place]
        _respond(code, w, x[pattern], work[NET], work[OUT])
        for k in range(t.shape[1]):
            outputs[pattern, k] = work[OUT, k]
        if kind != NOTHING:
            _signal(kind, penalty, t[pattern], work, chance)
            _add_change(summed if is_batch else w, free, x[pattern], work[SIGNAL], (rate, bias_rate, decay))
        place += 1
        if place == len(x) or not is_batch:
            clock[STEP] += 1
        if place == len(x):
            for i in range(len(w) if is_batch else 0):
                w[i], summed[i] = w[i] + summed[i], 0.0
            clock[EPOCH] += 1
            row = rows[written]
            row[0], row[1] = clock[STEP], clock[EPOCH]
            # One call for training and validation, since each call is compiled anew.
            for part in range(2 if len(x_validation) else 1):
                row[2 + part], missed = mean_errors(code, w, data[2 * part], data[2 * part + 1], work)
                if kind == REWARD and part == 0:
                    row[-1] = 1.0 - missed
            written, place = written + 1, 0
    return written
