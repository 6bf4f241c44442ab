"""Adam (Kingma and Ba, 2015). A step takes the gradient g of a few random rows, and for each weight:

    m ← β₁ m + (1 − β₁) g      v ← β₂ v + (1 − β₂) g²      w ← w − lr m′ / (√v′ + ε)

After k steps, m′ = m / (1 − β₁ᵏ) and v′ = v / (1 − β₂ᵏ) make up for the start at zero.
All four are flat, with one value for each weight. The passes that find g are those of `online_rule`.
Rows that are linked by a state cannot be drawn at random, so `FullBatchAdam` takes them all at every step.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, term
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.numerics.kernels import aligned, batch_kernel, kernel
from nnstudio.engine.numerics.rng import shuffle
from nnstudio.engine.numerics.transfer import SOFTMAX
from nnstudio.engine.numerics.vectors import clear
from nnstudio.engine.trainers.base import BatchTrainer, Move, Trainer, named
from nnstudio.engine.trainers.objective import Objective, evaluate, record
from nnstudio.engine.trainers.online_rule import Constants, backward, forward, output_error, update
from nnstudio.engine.trainers.patternwise import Epochs, PatternLearner, Patterns, end_epoch, flush
from nnstudio.engine.trainers.trained import GradientTrained
from nnstudio.engine.training.model import STEP, State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

_EPSILON = 1e-8


def _learning_rate(default: float) -> Any:
    return setting(
        default,
        N_("Learning rate"),
        N_("About how far a weight moves in one step. Too small is slow; too large never settles."),
        live=True,
        ge=0,
    )


def _beta1() -> Any:
    return setting(
        0.9,
        N_("Decay β₁"),
        N_("The share of the running mean of the gradient that each step keeps. It acts as a momentum."),
        more=True,
        ge=0,
        lt=1,
    )


def _beta2() -> Any:
    return setting(
        0.999,
        N_("Decay β₂"),
        N_("The share of the running mean of the squared gradient that each step keeps."),
        more=True,
        ge=0,
        lt=1,
    )


class Adam(Trainer):
    name = "adam"
    title = N_("Adam (mini-batch)")
    # Its validation error jitters from epoch to epoch.
    usual_patience = 30

    learning_rate: float = _learning_rate(0.003)
    batch_size: int = setting(
        32,
        N_("Batch size"),
        N_("The rows behind each step. Fewer give more steps in an epoch, and noisier ones."),
        ge=1,
        le=100_000,
    )
    beta1: float = _beta1()
    beta2: float = _beta2()


class Memory(NamedTuple):
    w: Array
    m: Array
    v: Array
    # k, the number of steps.
    taken: Array
    free: Array


class Rule(NamedTuple):
    rate: float
    beta1: float
    beta2: float
    batch_size: int
    decay: Array


@kernel
def _move(memory: Memory, rule: Rule, g: Array) -> None:
    w, m, v, free = memory.w, memory.m, memory.v, memory.free
    memory.taken[0] += 1
    k = memory.taken[0]
    m_gain, v_gain = 1 / (1 - rule.beta1**k), 1 / (1 - rule.beta2**k)
    for i in range(len(w)):
        g[i] = (g[i] + rule.decay[i] * w[i]) * free[i]
        m[i] = rule.beta1 * m[i] + (1 - rule.beta1) * g[i]
        v[i] = rule.beta2 * v[i] + (1 - rule.beta2) * g[i] * g[i]
    for i in range(len(w)):
        w[i] -= free[i] * rule.rate * m[i] * m_gain / (math.sqrt(v[i] * v_gain) + _EPSILON)


@kernel
def _present(
    patterns: Patterns,
    epochs: Epochs,
    memory: Memory,
    rule: Rule,
    g: Array,
    rates: Array,
    steps: int,
    rows: Array,
) -> int:
    """Take `steps` batches, write a row for each finished epoch, and return how many. `rates` is scratch."""
    layers, net, y, delta, w = patterns.layers, patterns.net, patterns.y, patterns.delta, memory.w
    # δ belongs to ½ Σe², and the error is the mean of e² over the outputs.
    scale = 1.0 if layers[-1].transfer == SOFTMAX else 2 / layers[-1].units
    written, count = 0, len(epochs.order)
    for _ in range(steps):
        first = epochs.clock[STEP] % math.ceil(count / rule.batch_size) * rule.batch_size
        end = min(first + rule.batch_size, count)
        if first == 0:
            shuffle(epochs.order, epochs.rng)
        clear(g)
        rates[:] = -scale / (end - first)
        for p in epochs.order[first:end]:
            forward(layers, w, patterns.x[p], net, y, delta)
            epochs.summed_error[0] += output_error(layers, patterns.t[p], y, delta)
            backward(layers, w, net, y, delta)
            # The plain rule adds α δ y. Aimed at g, it sums the gradient.
            update(layers, g, g, y, delta, Constants(rates, 0.0, 0.0))
        _move(memory, rule, g)
        epochs.clock[STEP] += 1
        if epochs.clock[STEP] % 128 == 0:
            flush(memory.m)
            flush(memory.v)
        if end == count:
            end_epoch(epochs, w, rows[written])
            written += 1
    return written


class AdamLearner(PatternLearner):
    def __init__(
        self, model: GradientTrained, data: Dataset, layers: Layers, start: Array, rng: np.random.Generator
    ) -> None:
        super().__init__(model, data, layers, start, rng)
        self.steps_per_epoch = math.ceil(len(data.x) / self._trainer.batch_size)
        self._gradient = aligned(np.zeros(len(start)))

    @property
    def _trainer(self) -> Adam:
        assert isinstance(self.model.trainer, Adam)
        return self.model.trainer

    def _memory(self) -> State:
        return _at_rest(self.layout.size)

    def learn(self, steps: int) -> Array:
        state, trainer = self.state, self._trainer
        state["w"] = aligned(state["w"])
        decay = self.model.decay_rates(self.layout)
        rule = Rule(trainer.learning_rate, trainer.beta1, trainer.beta2, trainer.batch_size, decay)
        memory, rates = named(Memory, state), np.empty(len(self._layers.layers))
        rows = self.blank_rows(steps // self.steps_per_epoch + 1)
        return rows[
            : _present(self._patterns, self._epochs(), memory, rule, self._gradient, rates, steps, rows)
        ]

    def explain(self, before: State) -> Trace:
        trainer, move, g = self._trainer, Move(before, self.state, self.layout.address), self._gradient
        first = before["clock"][STEP] % self.steps_per_epoch * trainer.batch_size
        count = min(trainer.batch_size, len(self.data.x) - int(first))
        gloss = Message("Back-propagated over {count} {count:row|rows}", count=count)
        return move.gradient_stage(g, gloss), *_stages(trainer, move, g)


@batch_kernel
def _descend(objective: Objective, memory: Memory, rule: Rule, g: Array, rows: Array) -> int:
    for epoch in range(len(rows)):
        _move(memory, rule, g)
        evaluate(objective, memory.w, g, g[:0])
        record(objective, memory.w, g, rows[epoch])
    return len(rows)


class FullBatchAdam(BatchTrainer):
    name = "adam"
    title = N_("Adam (full batch)")
    usual_patience = 100

    # An epoch is a single step, so it is bolder than with mini-batches.
    learning_rate: float = _learning_rate(0.03)
    beta1: float = _beta1()
    beta2: float = _beta2()

    def start(self, objective: Objective, w: Array) -> State:
        return _at_rest(len(w)) | {"gradient": objective.gradient(w)}

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        # The objective's gradient holds the decay already.
        rule = Rule(self.learning_rate, self.beta1, self.beta2, 0, np.zeros(len(state["w"])))
        return _descend(objective, named(Memory, state), rule, state["gradient"], rows)

    def explain(self, move: Move) -> tuple[Stage, ...]:
        g = move.before["gradient"]
        return move.gradient_stage(g), *_stages(self, move, g)


def _at_rest(size: int) -> State:
    return {"m": np.zeros(size), "v": np.zeros(size), "taken": np.zeros(1)}


def _stages(trainer: Adam | FullBatchAdam, move: Move, g: Array) -> tuple[Stage, ...]:
    before, after, b1, b2 = move.before, move.after, trainer.beta1, trainer.beta2
    w, m, v, k = before["w"], after["m"], after["v"], int(after["taken"][0])

    def means(name: str, beta: float, power: str) -> list[Sum]:
        return [
            Sum(
                f"{name} {move.address(i)}",
                f"{term(beta)} × {term(before[name][i])} + {term(1 - beta)} × {term(g[i])}{power}",
                after[name][i],
            )
            for i in move.places
        ]

    def working(i: int) -> str:
        mean, square = term(m[i] / (1 - b1**k)), term(v[i] / (1 - b2**k))
        return f"{term(w[i])} − {term(trainer.learning_rate)} × {mean} / ({square}^0.5 + {_EPSILON:g})"

    return (
        Stage(Message("Mean gradient"), "m ← β₁ m + (1 − β₁) g", tuple(means("m", b1, ""))),
        Stage(Message("Mean square"), "v ← β₂ v + (1 − β₂) g²", tuple(means("v", b2, "²"))),
        move.update_stage(
            "w ← w − lr m′ / (√v′ + ε)",
            working,
            Message(
                "m′ = m / (1 − β₁ᵏ) and v′ = v / (1 − β₂ᵏ), with k = {count} {count:step|steps}.", count=k
            ),
        ),
    )
