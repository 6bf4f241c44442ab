"""The passes through a layered network for one pattern, shared by the trainers that take a few at a time.

`net`, `out` and `delta` hold one value for each unit, inputs first, and keep the last pattern's.
"""

from __future__ import annotations

import math

import numpy as np

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.chance import new_chance
from nnstudio.engine.compiled import aligned, kernel, summing_kernel
from nnstudio.engine.layered import BIASES, CODE, END_READ, END_UNIT, FIRST_READ, FIRST_UNIT, WEIGHTS, Layers
from nnstudio.engine.model import EPOCH, STEP
from nnstudio.engine.trainers.trained import GradientTrained, TrainedLearner
from nnstudio.engine.transfer import SOFTMAX, activate, through_slope

# A larger table reports the mean of the errors met during the epoch, which costs no second pass.
# Once that reaches the goal, the weights are measured after all, so that no run stops on an estimate.
_MOST_ROWS_MEASURED_AGAIN = 200

# An unsigned index cannot count from the end, so numba spends nothing on finding out whether it does.
_at = np.uint64


@summing_kernel
def _net_inputs(weights: Array, biases: Array, source: Array, net: Array) -> None:
    size, last = len(source), len(net) - 1
    # Four units at a time share each load of the input. Past the end, the last unit stands in.
    for a in range(0, len(net), 4):
        b, c, d = min(a + 1, last), min(a + 2, last), min(a + 3, last)
        na = nb = nc = nd = 0.0
        for i in range(size):
            na += weights[_at(a * size + i)] * source[i]
            nb += weights[_at(b * size + i)] * source[i]
            nc += weights[_at(c * size + i)] * source[i]
            nd += weights[_at(d * size + i)] * source[i]
        net[_at(a)], net[_at(b)], net[_at(c)], net[_at(d)] = na, nb, nc, nd
    for j in range(len(net)):
        net[j] += biases[j]


@kernel
def forward(plan: Array, w: Array, x: Array, net: Array, out: Array) -> None:
    for i in range(len(x)):
        out[i] = x[i]
    for n in range(len(plan)):
        layer = plan[n]
        first, end = layer[FIRST_UNIT], layer[END_UNIT]
        source = out[layer[FIRST_READ] : layer[END_READ]]
        _net_inputs(w[layer[WEIGHTS] :], w[layer[BIASES] :], source, net[first:end])
        activate(layer[CODE], net[first:end], out[first:end], 1)


@kernel
def _send_back(weights: Array, size: int, delta: Array, earlier: Array) -> None:
    """Add Σ δ v to each earlier unit, from rows of weights that lie `size` apart."""
    last = len(delta) - 1
    # Two units at a time halve the stores. Past the end, the last unit stands in with no signal.
    for a in range(0, len(delta), 2):
        b = min(a + 1, last)
        da, db = delta[_at(a)], delta[_at(b)] if b > a else 0.0
        for i in range(len(earlier)):
            earlier[i] = earlier[i] + da * weights[_at(a * size + i)] + db * weights[_at(b * size + i)]


@kernel
def backward(plan: Array, w: Array, t: Array, net: Array, out: Array, delta: Array) -> None:
    inputs, outputs = plan[0, FIRST_UNIT], plan[-1, FIRST_UNIT]
    # Loops over slices from 0 are the ones that numba turns into vector code.
    hidden, errors, y = delta[inputs:outputs], delta[outputs:], out[outputs:]
    for j in range(len(hidden)):
        hidden[j] = 0.0
    for k in range(len(t)):
        errors[k] = t[k] - y[k]
    for n in range(len(plan) - 1, -1, -1):
        layer = plan[n]
        first, end = layer[FIRST_UNIT], layer[END_UNIT]
        if first < outputs or layer[CODE] != SOFTMAX:
            through_slope(layer[CODE], net[first:end], out[first:end], delta[first:end], 1)
        size = layer[END_READ] - layer[FIRST_READ]
        earlier = delta[max(layer[FIRST_READ], inputs) : layer[END_READ]]
        if len(earlier):
            _send_back(w[layer[WEIGHTS] + size - len(earlier) :], size, delta[first:end], earlier)


@kernel
def _move_layer(w: Array, change: Array, source: Array, delta: Array, rule: tuple) -> None:
    """`w` and `change` begin at the layer's weights, which its biases follow."""
    rate, momentum, decay = rule
    size, shrink = len(source), rate * decay
    if momentum == 0 and decay == 0:
        for j in range(len(delta)):
            push = rate * delta[j]
            for i in range(size):
                w[_at(j * size + i)] += push * source[i]
    else:
        for j in range(len(delta)):
            push = rate * delta[j]
            for i in range(size):
                place = _at(j * size + i)
                weight = w[place]
                move = push * source[i] + momentum * change[place] - shrink * weight
                change[place], w[place] = move, weight + move
    biases, last = w[len(delta) * size :], change[len(delta) * size :]
    for j in range(len(delta)):
        last[j] = rate * delta[j] + momentum * last[j]
        biases[j] += last[j]


@kernel
def update(plan: Array, vectors: tuple, out: Array, delta: Array, rule: tuple) -> None:
    w, change, frozen, held = vectors
    rates, momentum, decay = rule
    for n in range(len(plan)):
        layer = plan[n]
        source, own = out[layer[FIRST_READ] : layer[END_READ]], delta[layer[FIRST_UNIT] : layer[END_UNIT]]
        _move_layer(w[layer[WEIGHTS] :], change[layer[WEIGHTS] :], source, own, (rates[n], momentum, decay))
    # Putting the few frozen weights back costs less than asking every weight whether it may move.
    for i in range(len(frozen)):
        w[frozen[i]], change[frozen[i]] = held[i], 0.0


@kernel
def flush(change: Array) -> None:
    """A fading momentum would reach the subnormal numbers, on which processors crawl."""
    for i in range(len(change)):
        change[i] = 0.0 if abs(change[i]) < 1e-200 else change[i]


@kernel
def pattern_error(plan: Array, t: Array, out: Array) -> float:
    total, y = 0.0, out[plan[-1, FIRST_UNIT] :]
    if plan[-1, CODE] == SOFTMAX:
        for k in range(len(t)):
            if t[k] != 0:
                total -= t[k] * math.log(y[k])
        return total
    for k in range(len(t)):
        total += (t[k] - y[k]) ** 2
    return total / len(t)


@kernel
def _mean_error(plan: Array, w: Array, x: Array, t: Array, net: Array, out: Array) -> float:
    total = 0.0
    for row in range(len(x)):
        forward(plan, w, x[row], net, out)
        total += pattern_error(plan, t[row], out)
    return total / len(x)


@kernel
def close_epoch(
    plan: Array, w: Array, work: Array, data: tuple, clock: Array, met: Array, row: Array
) -> None:
    xs, ts, exact_below = data
    clock[EPOCH] += 1
    row[0], row[1], row[2] = clock[STEP], clock[EPOCH], met[0] / len(xs[0])
    for part in range(0 if row[2] <= exact_below else 1, len(row) - 2):
        row[2 + part] = _mean_error(plan, w, xs[part], ts[part], work[3], work[4])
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
            "chance": new_chance(rng),
            # The errors met so far in this epoch, summed.
            "met": np.zeros(1),
        }
        self.restart()

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"order": len(self.data.x)}

    def measure(self) -> list[float]:
        parts, w = zip(self._xs, self._ts, strict=True), self.state["w"]
        return [_mean_error(self._plan, w, x, t, *self._work[3:]) for x, t in parts if len(x)]

    def _rows(self) -> tuple:
        """The `data` that `close_epoch` takes."""
        return (
            self._xs,
            self._ts,
            math.inf if len(self.data.x) <= _MOST_ROWS_MEASURED_AGAIN else self.model.goal,
        )
