"""The passes through a layered network for one pattern, shared by the trainers that take a few at a time.

`net`, `out` and `delta` hold one value for each unit, inputs first, and keep the last pattern's.
"""

from __future__ import annotations

import math

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.layered.layers import (
    BIASES,
    CODE,
    END_READ,
    END_UNIT,
    FIRST_READ,
    FIRST_UNIT,
    WEIGHTS,
    Layers,
)
from nnstudio.engine.numerics.kernels import aligned, batch_kernel, kernel, partial_of, summing_kernel
from nnstudio.engine.numerics.rng import new_rng_state
from nnstudio.engine.numerics.transfer import PURELIN, SOFTMAX, activate, through_slope
from nnstudio.engine.trainers.trained import GradientTrained, TrainedLearner
from nnstudio.engine.training.model import EPOCH, STEP

# A larger table reports the mean of the errors met during the epoch, which costs no second pass.
# Once that reaches the goal, the weights are measured after all, so that no run stops on an estimate.
_MOST_ROWS_MEASURED_AGAIN = 200

# An unsigned index cannot count from the end, so numba spends nothing on finding out whether it does.
_at = np.uint64


@summing_kernel
def _net_inputs(layer: Array, w: Array, out: Array, net: Array) -> None:
    """n = W x + b. It goes to `out` too, which is all that a linear layer needs."""
    source, first, biases = layer[FIRST_READ], layer[FIRST_UNIT], layer[BIASES]
    size, units, weights = layer[END_READ] - source, layer[END_UNIT] - first, layer[WEIGHTS]
    # Four units at a time share each load of the input.
    for j in range(0, units - 3, 4):
        na = nb = nc = nd = 0.0
        for i in range(size):
            x, place = out[_at(source + i)], weights + j * size + i
            na += w[_at(place)] * x
            nb += w[_at(place + size)] * x
            nc += w[_at(place + 2 * size)] * x
            nd += w[_at(place + 3 * size)] * x
        for k, total in enumerate((na, nb, nc, nd)):
            net[_at(first + j + k)] = out[_at(first + j + k)] = total + w[_at(biases + j + k)]
    for j in range(units & -4, units):
        total = w[_at(biases + j)]
        for i in range(size):
            total += w[_at(weights + j * size + i)] * out[_at(source + i)]
        net[_at(first + j)] = out[_at(first + j)] = total


@kernel
def forward(plan: Array, w: Array, x: Array, net: Array, out: Array) -> None:
    for i in range(len(x)):
        out[i] = x[i]
    for n in range(len(plan)):
        _net_inputs(plan[n], w, out, net)
        if plan[n, CODE] != PURELIN:
            first, end = plan[n, FIRST_UNIT], plan[n, END_UNIT]
            activate(plan[n, CODE], net[first:end], out[first:end], 1)


@kernel
def compare(plan: Array, t: Array, out: Array, delta: Array) -> float:
    """Leave t − y as the outputs' signal, and return the pattern's error."""
    first, is_shares, total = plan[-1, FIRST_UNIT], plan[-1, CODE] == SOFTMAX, 0.0
    for k in range(len(t)):
        y = out[_at(first + k)]
        delta[_at(first + k)] = miss = t[k] - y
        if not is_shares:
            total += miss * miss
        elif t[k] != 0:
            total -= t[k] * math.log(y)
    return total if is_shares else total * (1 / len(t))


@kernel
def _send_back(layer: Array, inputs: int, w: Array, delta: Array) -> None:
    """Add Σ δ v to each hidden unit that the layer reads."""
    first, last, earlier = layer[FIRST_UNIT], layer[END_UNIT] - 1, max(layer[FIRST_READ], inputs)
    size, hidden = layer[END_READ] - layer[FIRST_READ], layer[END_READ] - earlier
    row = layer[WEIGHTS] + size - hidden
    # Two units at a time halve the stores. Past the end, the last unit stands in with no signal.
    for a in range(first, last + 1, 2):
        da, db, below = delta[_at(a)], delta[_at(a + 1)] if a < last else 0.0, size if a < last else 0
        for i in range(hidden):
            delta[_at(earlier + i)] += da * w[_at(row + i)] + db * w[_at(row + below + i)]
        row += 2 * size


@kernel
def backward(plan: Array, w: Array, net: Array, out: Array, delta: Array) -> None:
    inputs, outputs = plan[0, FIRST_UNIT], plan[-1, FIRST_UNIT]
    for j in range(outputs - inputs):
        delta[_at(inputs + j)] = 0.0
    for n in range(len(plan) - 1, -1, -1):
        first, end, code = plan[n, FIRST_UNIT], plan[n, END_UNIT], plan[n, CODE]
        if code != PURELIN and (code != SOFTMAX or n < len(plan) - 1):
            through_slope(code, net[first:end], out[first:end], delta[first:end], 1)
        if n > 0:
            _send_back(plan[n], inputs, w, delta)


@kernel
def _move_layer(layer: Array, w: Array, change: Array, out: Array, delta: Array, rule: tuple) -> None:
    rate, momentum, decay = rule
    source, first, biases = layer[FIRST_READ], layer[FIRST_UNIT], layer[BIASES]
    size, units, weights = layer[END_READ] - source, layer[END_UNIT] - first, layer[WEIGHTS]
    shrink = rate * decay
    if momentum == 0 and decay == 0:
        for j in range(units):
            push = rate * delta[_at(first + j)]
            for i in range(size):
                w[_at(weights + j * size + i)] += push * out[_at(source + i)]
            w[_at(biases + j)] += push
    else:
        for j in range(units):
            push = rate * delta[_at(first + j)]
            for i in range(size):
                place = _at(weights + j * size + i)
                weight = w[place]
                move = push * out[_at(source + i)] + momentum * change[place] - shrink * weight
                change[place], w[place] = move, weight + move
            move = push + momentum * change[_at(biases + j)]
            change[_at(biases + j)] = move
            w[_at(biases + j)] += move


@kernel
def update(plan: Array, vectors: tuple, out: Array, delta: Array, rule: tuple) -> None:
    w, change, frozen, held = vectors
    rates, momentum, decay = rule
    for n in range(len(plan)):
        _move_layer(plan[n], w, change, out, delta, (rates[n], momentum, decay))
    # Putting the few frozen weights back costs less than asking every weight whether it may move.
    for i in range(len(frozen)):
        w[frozen[i]], change[frozen[i]] = held[i], 0.0


@kernel
def flush(change: Array) -> None:
    """A fading momentum would reach the subnormal numbers, on which processors crawl."""
    for i in range(len(change)):
        change[i] = 0.0 if abs(change[i]) < 1e-200 else change[i]


@batch_kernel
def _mean_error(plan: Array, w: Array, x: Array, t: Array, net: Array, out: Array) -> float:
    total = 0.0
    for row in range(len(x)):
        forward(plan, w, x[row], net, out)
        total += compare(plan, t[row], out, net)
    return total / len(x)


@kernel
def close_epoch(
    plan: Array, w: Array, work: Array, data: tuple, clock: Array, met: Array, row: Array
) -> None:
    xs, ts, exact_below, mean_error = data
    clock[EPOCH] += 1
    row[0], row[1], row[2] = clock[STEP], clock[EPOCH], met[0] / len(xs[0])
    for part in range(0 if row[2] <= exact_below else 1, len(row) - 2):
        row[2 + part] = mean_error.function(plan, w, xs[part], ts[part], work[3], work[4])
    met[0] = 0.0


class PatternLearner(TrainedLearner[GradientTrained]):
    def __init__(
        self, model: GradientTrained, data: Dataset, layers: Layers, start: Array, rng: np.random.Generator
    ) -> None:
        super().__init__(model, data, layers.layout, start)
        self._layers = layers
        self._plan = layers.plan
        # Rows of whole cache lines, so that each of them is aligned.
        self._work = aligned(np.zeros((5, -(-layers.units // 8) * 8)))
        self._xs = tuple(map(np.ascontiguousarray, (data.x, data.x_validation)))
        self._ts = tuple(map(np.ascontiguousarray, (data.t, data.t_validation)))
        self.curves = ("error", "validation") if len(data.x_validation) else ("error",)
        self.steps_per_epoch = len(data.x)
        self.state |= {
            "order": np.arange(len(data.x)),
            "chance": new_rng_state(rng),
            # The errors met so far in this epoch, summed.
            "met": np.zeros(1),
        }
        self.restart()

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"order": len(self.data.x)}

    def measure(self) -> list[float]:
        return [self._error_on(x, t) for x, t in zip(self._xs, self._ts, strict=True) if len(x)]

    def _error_on(self, x: Array, t: Array) -> float:
        return _mean_error(self._plan, self.state["w"], x, t, self._work[3], self._work[4])

    def _rows(self) -> tuple:
        """The `data` that `close_epoch` takes."""
        exact_below = math.inf if len(self.data.x) <= _MOST_ROWS_MEASURED_AGAIN else self.model.goal
        self._error_on(self._xs[0][:1], self._ts[0][:1])  # A kernel has no address until it has run.
        return self._xs, self._ts, exact_below, partial_of(_mean_error, 0)
