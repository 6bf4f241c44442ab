"""The settings of back-propagation one pattern at a time, and the loop that presents the patterns.

The rule is in `online_rule`.
"""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.numerics.kernels import aligned, kernel
from nnstudio.engine.numerics.rng import shuffle
from nnstudio.engine.trainers.base import Trainer
from nnstudio.engine.trainers.online_rule import Constants, backward, forward, output_error, update
from nnstudio.engine.trainers.online_trace import explain_pattern
from nnstudio.engine.trainers.patternwise import Epochs, PatternLearner, Patterns, end_epoch, flush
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


@kernel
def _present(
    patterns: Patterns,
    epochs: Epochs,
    w: Array,
    change: Array,
    frozen: Array,
    held: Array,
    constants: Constants,
    is_random: bool,
    steps: int,
    rows: Array,
) -> int:
    """Present `steps` patterns, write a row for each finished epoch, and return how many."""
    layers, net, y, delta = patterns.layers, patterns.net, patterns.y, patterns.delta
    written, place = 0, epochs.clock[STEP] % len(epochs.order)
    for _ in range(steps):
        if place == 0 and is_random:
            shuffle(epochs.order, epochs.rng)
        p = epochs.order[place]
        forward(layers, w, patterns.x[p], net, y, delta)
        epochs.summed_error[0] += output_error(layers, patterns.t[p], y, delta)
        backward(layers, w, net, y, delta)
        update(layers, w, change, y, delta, constants)
        # Putting the few frozen weights back costs less than asking every weight whether it may move.
        for i in range(len(frozen)):
            w[frozen[i]], change[frozen[i]] = held[i], 0.0
        epochs.clock[STEP] += 1
        if epochs.clock[STEP] % 128 == 0:
            flush(change)
        place += 1
        if place == len(epochs.order):
            end_epoch(epochs, w, rows[written])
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

    def _constants(self) -> Constants:
        trainer, rate = self._trainer, known(self._trainer.learning_rate)
        hidden = rate if trainer.hidden_rate == "same" else trainer.hidden_rate
        rates = np.array([hidden] * (len(self._layers.layers) - 1) + [rate])
        return Constants(rates, trainer.momentum, float(known(self.model.weight_decay)))

    def learn(self, steps: int) -> Array:
        w = self.state["w"] = aligned(self.state["w"])
        change = self.state["change"] = aligned(self.state["change"])
        frozen, is_random = np.flatnonzero(self.state["free"] == 0), self._trainer.order == "random"
        rows, constants = self.blank_rows(steps // self.steps_per_epoch + 1), self._constants()
        written = _present(
            self._patterns, self._epochs(), w, change, frozen, w[frozen], constants, is_random, steps, rows
        )
        return rows[:written]

    def explain(self, before: State) -> Trace:
        p = self.state["order"][before["clock"][STEP] % self.steps_per_epoch]
        line = self.data.table.line(self.data.split.train[p])
        return explain_pattern(self._layers, before, self.state, self._patterns, p, line, self._constants())
