"""Adam (Kingma and Ba, 2015). A step takes the gradient g of a few random rows, and for each weight:

    m ← β₁ m + (1 − β₁) g      v ← β₂ v + (1 − β₂) g²      w ← w − lr m′ / (√v′ + ε)

After k steps, m′ = m / (1 − β₁ᵏ) and v′ = v / (1 − β₂ᵏ) make up for the start at zero.
"""

from __future__ import annotations

import math

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, term
from nnstudio.engine.layered.layers import CODE, Layers
from nnstudio.engine.numerics.kernels import aligned, kernel
from nnstudio.engine.numerics.rng import shuffle
from nnstudio.engine.numerics.transfer import SOFTMAX
from nnstudio.engine.trainers.base import Move, Trainer
from nnstudio.engine.trainers.patternwise import (
    PatternLearner,
    backward,
    close_epoch,
    compare,
    flush,
    forward,
    update,
)
from nnstudio.engine.trainers.trained import GradientTrained
from nnstudio.engine.training.model import STEP, State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

_EPSILON = 1e-8


class Adam(Trainer):
    name = "adam"
    title = N_("Adam (mini-batch)")
    # Its validation error jitters from epoch to epoch.
    usual_patience = 30

    learning_rate: float = setting(
        0.003,
        N_("Learning rate"),
        N_("About how far a weight moves in one step. Too small is slow; too large never settles."),
        live=True,
        ge=0,
    )
    batch_size: int = setting(
        32,
        N_("Batch size"),
        N_("The rows behind each step. Fewer give more steps in an epoch, and noisier ones."),
        ge=1,
        le=100_000,
    )
    beta1: float = setting(
        0.9,
        N_("Decay β₁"),
        N_("The share of the running mean of the gradient that each step keeps. It acts as a momentum."),
        more=True,
        ge=0,
        lt=1,
    )
    beta2: float = setting(
        0.999,
        N_("Decay β₂"),
        N_("The share of the running mean of the squared gradient that each step keeps."),
        more=True,
        ge=0,
        lt=1,
    )


@kernel
def _move(vectors: tuple, g: Array, taken: Array, rule: tuple) -> None:
    w, m, v, free, decay = vectors
    rate, beta1, beta2 = rule
    taken[0] += 1
    mend1, mend2 = 1 / (1 - beta1 ** float(taken[0])), 1 / (1 - beta2 ** float(taken[0]))
    for i in range(len(w)):
        g[i] = (g[i] + decay[i] * w[i]) * free[i]
        m[i] = beta1 * m[i] + (1 - beta1) * g[i]
        v[i] = beta2 * v[i] + (1 - beta2) * g[i] * g[i]
    for i in range(len(w)):
        w[i] -= free[i] * rate * m[i] * mend1 / (math.sqrt(v[i] * mend2) + _EPSILON)


@kernel
def _present(
    plan: Array,
    vectors: tuple,
    scratch: tuple,
    data: tuple,
    turn: tuple,
    rule: tuple,
    steps: int,
    rows: Array,
) -> int:
    """Take `steps` batches, and write a row for each finished epoch."""
    work, summing, shares = scratch
    clock, order, chance, met, taken, size = turn
    x, t, net, out, delta, w, g = data[0][0], data[1][0], work[0], work[1], work[2], vectors[0], summing[0]
    # δ belongs to ½ Σe², and the error is the mean of e² over the outputs.
    unit = 1.0 if plan[-1, CODE] == SOFTMAX else 2 / t.shape[1]
    written, batches = 0, (len(x) + size - 1) // size
    for _ in range(steps):
        first = clock[STEP] % batches * size
        end = min(first + size, len(x))
        if first == 0:
            shuffle(order, chance)
        for i in range(len(g)):
            g[i] = 0.0
        for n in range(len(shares)):
            shares[n] = -unit / (end - first)
        for place in range(first, end):
            forward(plan, w, x[order[place]], net, out)
            met[0] += compare(plan, t[order[place]], out, delta)
            backward(plan, w, net, out, delta)
            # The plain rule adds rate δ x. Aimed at g, it sums the gradient.
            update(plan, summing, out, delta, (shares, 0.0, 0.0))
        _move(vectors, g, taken, rule)
        clock[STEP] += 1
        if clock[STEP] % 128 == 0:
            flush(vectors[1])
            flush(vectors[2])
        if end == len(x):
            close_epoch(plan, w, work, data, clock, met, rows[written])
            written += 1
    return written


class AdamLearner(PatternLearner):
    def __init__(
        self, model: GradientTrained, data: Dataset, layers: Layers, start: Array, rng: np.random.Generator
    ) -> None:
        super().__init__(model, data, layers, start, rng)
        self.steps_per_epoch = math.ceil(len(data.x) / self._trainer.batch_size)
        self._gradient = aligned(np.zeros(len(start)))
        summing = (self._gradient, np.zeros(len(start)), np.zeros(0, dtype=np.int64), np.zeros(0))
        self._scratch = (self._work, summing, np.zeros(len(self._plan)))

    @property
    def _trainer(self) -> Adam:
        assert isinstance(self.model.trainer, Adam)
        return self.model.trainer

    def _memory(self) -> State:
        return {"m": np.zeros(self.layout.size), "v": np.zeros(self.layout.size), "taken": np.zeros(1)}

    def learn(self, steps: int) -> Array:
        state, trainer = self.state, self._trainer
        state["w"] = aligned(state["w"])
        vectors = (state["w"], state["m"], state["v"], state["free"], self.model.decay_rates(self.layout))
        turn = (*(state[name] for name in ("clock", "order", "chance", "met", "taken")), trainer.batch_size)
        rule = (trainer.learning_rate, trainer.beta1, trainer.beta2)
        rows = self.blank_rows(steps // self.steps_per_epoch + 1)
        return rows[: _present(self._plan, vectors, self._scratch, self._rows(), turn, rule, steps, rows)]

    def explain(self, before: State) -> Trace:
        trainer, move, g = self._trainer, Move(before, self.state, self.layout.address), self._gradient
        first = before["clock"][STEP] % self.steps_per_epoch * trainer.batch_size
        count, k = min(trainer.batch_size, len(self.data.x) - int(first)), int(self.state["taken"][0])
        w, m, v, b1, b2 = before["w"], self.state["m"], self.state["v"], trainer.beta1, trainer.beta2

        def means(name: str, beta: float, power: str) -> list[Sum]:
            return [
                Sum(
                    f"{name} {move.address(i)}",
                    f"{term(beta)} × {term(before[name][i])} + {term(1 - beta)} × {term(g[i])}{power}",
                    self.state[name][i],
                )
                for i in move.places
            ]

        def working(i: int) -> str:
            mean, square = term(m[i] / (1 - b1**k)), term(v[i] / (1 - b2**k))
            return f"{term(w[i])} − {term(trainer.learning_rate)} × {mean} / ({square}^0.5 + {_EPSILON:g})"

        return (
            move.gradient_stage(g, Message("Back-propagated over {count} {count:row|rows}", count=count)),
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
