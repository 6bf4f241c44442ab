"""Back-propagation one pattern at a time, on ½ Σe² (Rumelhart, Hinton and Williams, 1986).

    δ_out = e f′      δ_hidden = (Σ δ v) f′      Δw = rate δ x + momentum × (the last Δw)

With a softmax output the error is the cross-entropy, and δ_out is e itself.
`net`, `out` and `delta` hold one value for each unit, inputs first, and keep the last pattern's.
"""

from __future__ import annotations

import math
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.by_hand import VectorLearner
from nnstudio.engine.chance import new_chance, shuffle
from nnstudio.engine.compiled import aligned, kernel, summing_kernel
from nnstudio.engine.layered import LayeredError, Layers
from nnstudio.engine.model import EPOCH, STEP, State
from nnstudio.engine.trace import Trace
from nnstudio.engine.trainers.base import Trainer
from nnstudio.engine.trainers.online_trace import explain_pattern
from nnstudio.engine.trainers.trained import GradientTrained
from nnstudio.engine.transfer import SOFTMAX, activate, through_slope
from nnstudio.messages import N_
from nnstudio.settings import Auto, known, setting

Rate = Annotated[float, Field(ge=0)]

# A larger table reports the mean of the errors met during the epoch, which costs no second pass.
# Once that reaches the goal, the weights are measured after all, so that no run stops on an estimate.
_MOST_ROWS_MEASURED_AGAIN = 200

# The columns of a layer's row in the plan.
FIRST_READ, END_READ, FIRST_UNIT, END_UNIT, WEIGHTS, BIASES, CODE = range(7)


class Online(Trainer):
    name = "online"
    title = N_("Pattern by pattern")
    # Its validation error jitters from epoch to epoch.
    usual_patience = 30

    learning_rate: Auto | Rate = setting(
        "auto",
        N_("Learning rate"),
        N_(
            "α: how far each pattern moves the weights. Too small is slow; too large overshoots and diverges."
        ),
        live=True,
    )
    momentum: float = setting(
        0.0,
        N_("Momentum"),
        N_(
            "η: the share of the last change that is added again. It smooths zigzags and crosses flat ground."
        ),
        live=True,
        ge=0,
        lt=1,
    )
    hidden_rate: Literal["same"] | Rate = setting(
        "same",
        N_("Hidden rate"),
        N_("β: the learning rate of the hidden layers."),
        more=True,
        live=True,
        words={"same": N_("The same")},
    )
    order: Literal["random", "given"] = setting(
        "random",
        N_("Pattern order"),
        N_("A fresh random order each epoch keeps the last rows from having the last word."),
        more=True,
        words={"random": N_("Random"), "given": N_("As in the table")},
    )

    def safe_rate(self, layers: Layers, x: Array) -> float:
        """Well under 2 / |input|², past which a linear unit overshoots."""
        inputs = float(np.square(x).sum(axis=1).max())
        reach = max(inputs, *layers.sizes[1:-1], 0) + 1
        rate = (2 if layers.output.transfer == "logsig" else 0.25) / reach * (1 - self.momentum) ** 0.5
        return float(f"{min(rate, 0.5):.1g}")

    def rates(self, layers: int) -> Array:
        rate = known(self.learning_rate)
        return np.array([rate if self.hidden_rate == "same" else self.hidden_rate] * (layers - 1) + [rate])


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
def _forward(plan: Array, w: Array, x: Array, net: Array, out: Array) -> None:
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
def _backward(plan: Array, w: Array, t: Array, net: Array, out: Array, delta: Array) -> None:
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
def _update(plan: Array, vectors: tuple, out: Array, delta: Array, rule: tuple) -> None:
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
def _flush(change: Array) -> None:
    """A fading momentum would reach the subnormal numbers, on which processors crawl."""
    for i in range(len(change)):
        change[i] = 0.0 if abs(change[i]) < 1e-200 else change[i]


@kernel
def _pattern_error(plan: Array, t: Array, out: Array) -> float:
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
        _forward(plan, w, x[row], net, out)
        total += _pattern_error(plan, t[row], out)
    return total / len(x)


@kernel
def _present(
    plan: Array, vectors: tuple, work: Array, data: tuple, turn: tuple, rule: tuple, steps: int, rows: Array
) -> int:
    """Present `steps` patterns, and write a row for each finished epoch."""
    xs, ts, exact_below = data
    clock, order, chance, is_random, met = turn
    x, t, net, out, delta, w = xs[0], ts[0], work[0], work[1], work[2], vectors[0]
    written, place = 0, clock[STEP] % len(x)
    for _ in range(steps):
        if place == 0 and is_random:
            shuffle(order, chance)
        _forward(plan, w, x[order[place]], net, out)
        met[0] += _pattern_error(plan, t[order[place]], out)
        _backward(plan, w, t[order[place]], net, out, delta)
        _update(plan, vectors, out, delta, rule)
        clock[STEP] += 1
        if clock[STEP] % 128 == 0:
            _flush(vectors[1])
        place += 1
        if place == len(x):
            clock[EPOCH] += 1
            row = rows[written]
            row[0], row[1], row[2] = clock[STEP], clock[EPOCH], met[0] / len(x)
            for part in range(0 if row[2] <= exact_below else 1, len(row) - 2):
                row[2 + part] = _mean_error(plan, w, xs[part], ts[part], work[3], work[4])
            written, place, met[0] = written + 1, 0, 0.0
    return written


class OnlineLearner(VectorLearner[GradientTrained]):
    def __init__(
        self, model: GradientTrained, data: Dataset, layers: Layers, start: Array, rng: np.random.Generator
    ) -> None:
        super().__init__(model, data, layers.layout, start)
        self._layers = layers
        starts = layers.layout.starts
        self._plan = np.array(
            [
                (r.start, r.stop, u.start, u.stop, starts[weights], starts[biases], code)
                for weights, biases, r, u, _, code in layers.layers
            ]
        )
        # Rows of whole cache lines, so that each of them is aligned.
        self._work = aligned(np.zeros((5, -(-layers.units // 8) * 8)))
        self._xs = tuple(map(np.ascontiguousarray, (data.x, data.x_validation)))
        self._ts = tuple(map(np.ascontiguousarray, (data.t, data.t_validation)))
        self.curves = ("error", "validation") if len(data.x_validation) else ("error",)
        self.steps_per_epoch = len(data.x)
        self.state |= {
            "change": np.zeros(len(start)),
            "order": np.arange(len(data.x)),
            "chance": new_chance(rng),
            # The errors met so far in this epoch, summed.
            "met": np.zeros(1),
        }

    @property
    def _trainer(self) -> Online:
        assert isinstance(self.model.trainer, Online)
        return self.model.trainer

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"order": len(self.data.x)}

    def adopt(self, model: GradientTrained) -> None:
        if self._trainer.momentum == 0:
            self.state["change"][:] = 0  # Without momentum it was not kept up to date.
        super().adopt(model)

    def measure(self) -> list[float]:
        parts = zip(self._xs, self._ts, strict=True)
        return [LayeredError(self._layers, x, t).error(self.state["w"]) for x, t in parts if len(x)]

    def learn(self, steps: int) -> Array:
        state, trainer, decay = self.state, self._trainer, float(known(self.model.weight_decay))
        rule = (trainer.rates(len(self._plan)), trainer.momentum, decay)
        state["w"], state["change"] = aligned(state["w"]), aligned(state["change"])
        frozen = np.flatnonzero(state["free"] == 0)
        vectors = (state["w"], state["change"], frozen, state["w"][frozen])
        turn = (state["clock"], state["order"], state["chance"], trainer.order == "random", state["met"])
        exact_below = math.inf if self.steps_per_epoch <= _MOST_ROWS_MEASURED_AGAIN else self.model.goal
        data, rows = (self._xs, self._ts, exact_below), self.blank_rows(steps // self.steps_per_epoch + 1)
        return rows[: _present(self._plan, vectors, self._work, data, turn, rule, steps, rows)]

    def explain(self, before: State) -> Trace:
        pattern = self.state["order"][before["clock"][STEP] % self.steps_per_epoch]
        rule = (self._trainer.rates(len(self._plan)), self._trainer.momentum, known(self.model.weight_decay))
        line = self.data.table.line(self.data.split.train[pattern])
        return explain_pattern(self._layers, before, self.state, self._work, self.data.t[pattern], line, rule)
