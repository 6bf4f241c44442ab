"""Back-propagation one pattern at a time, on ½ Σe² (Rumelhart, Hinton and Williams, 1986).

    δ_out = e f′      δ_hidden = (Σ δ v) f′      Δw = rate δ x + momentum × (the last Δw)

With a softmax output the error is the cross-entropy, and δ_out is e itself.
The forward and backward passes are in `patternwise`.
"""

from __future__ import annotations

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.numerics.kernels import aligned, kernel
from nnstudio.engine.numerics.rng import shuffle
from nnstudio.engine.trainers.base import Trainer
from nnstudio.engine.trainers.online_trace import explain_pattern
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
from nnstudio.support.messages import N_
from nnstudio.support.settings import Auto, known, setting

Rate = Annotated[float, Field(ge=0)]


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


@kernel
def _present(
    plan: Array, vectors: tuple, work: Array, data: tuple, turn: tuple, rule: tuple, steps: int, rows: Array
) -> int:
    """Present `steps` patterns, and write a row for each finished epoch."""
    xs, ts = data[0], data[1]
    clock, order, chance, is_random, met = turn
    x, t, net, out, delta, w = xs[0], ts[0], work[0], work[1], work[2], vectors[0]
    written, place = 0, clock[STEP] % len(x)
    for _ in range(steps):
        if place == 0 and is_random:
            shuffle(order, chance)
        pattern = np.uint64(order[place])
        forward(plan, w, x[pattern], net, out)
        met[0] += compare(plan, t[pattern], out, delta)
        backward(plan, w, net, out, delta)
        update(plan, vectors, out, delta, rule)
        clock[STEP] += 1
        if clock[STEP] % 128 == 0:
            flush(vectors[1])
        place += 1
        if place == len(x):
            close_epoch(plan, w, work, data, clock, met, rows[written])
            written, place = written + 1, 0
    return written


class OnlineLearner(PatternLearner):
    def _memory(self) -> State:
        return {"change": np.zeros(self.layout.size)}

    @property
    def _trainer(self) -> Online:
        assert isinstance(self.model.trainer, Online)
        return self.model.trainer

    def adopt(self, model: GradientTrained) -> None:
        if self._trainer.momentum == 0:
            self.state["change"][:] = 0  # Without momentum it was not kept up to date.
        super().adopt(model)

    def learn(self, steps: int) -> Array:
        state, trainer, decay = self.state, self._trainer, float(known(self.model.weight_decay))
        rule = (trainer.rates(len(self._plan)), trainer.momentum, decay)
        state["w"], state["change"] = aligned(state["w"]), aligned(state["change"])
        frozen = np.flatnonzero(state["free"] == 0)
        vectors = (state["w"], state["change"], frozen, state["w"][frozen])
        turn = (state["clock"], state["order"], state["chance"], trainer.order == "random", state["met"])
        rows = self.blank_rows(steps // self.steps_per_epoch + 1)
        return rows[: _present(self._plan, vectors, self._work, self._rows(), turn, rule, steps, rows)]

    def explain(self, before: State) -> Trace:
        pattern = self.state["order"][before["clock"][STEP] % self.steps_per_epoch]
        rule = (self._trainer.rates(len(self._plan)), self._trainer.momentum, known(self.model.weight_decay))
        line = self.data.table.line(self.data.split.train[pattern])
        return explain_pattern(self._layers, before, self.state, self._work, self.data.t[pattern], line, rule)
