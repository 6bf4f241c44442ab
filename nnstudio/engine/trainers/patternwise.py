"""What the trainers that take a few patterns at a time share: their order, and the curves of each epoch."""

import math
from typing import NamedTuple

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.numerics.kernels import Partial, aligned, batch_kernel, kernel, partial_of
from nnstudio.engine.numerics.rng import new_rng_state
from nnstudio.engine.trainers.online_rule import forward, output_error
from nnstudio.engine.trainers.trained import GradientTrained, TrainedLearner
from nnstudio.engine.training.model import EPOCH, STEP

# A larger table reports the mean of the errors met during the epoch, which costs no second pass.
# Once that reaches the goal, the weights are measured after all, so that no run stops on an estimate.
_MAX_ROWS_MEASURED_AGAIN = 200


class Patterns(NamedTuple):
    """Some rows, with a network's layers and the arrays in which it works on them."""

    x: Array
    t: Array
    layers: Array
    net: Array
    y: Array
    delta: Array


class Epochs(NamedTuple):
    clock: Array
    order: Array
    rng: Array
    # Of the patterns presented so far in this epoch.
    summed_error: Array
    exact_below: float
    train_error: Partial
    validation_error: Partial


@batch_kernel
def _mean_error(patterns: Patterns, w: Array) -> float:
    total = 0.0
    for p in range(len(patterns.x)):
        forward(patterns.layers, w, patterns.x[p], patterns.net, patterns.y, patterns.delta)
        total += output_error(patterns.layers, patterns.t[p], patterns.y, patterns.delta)
    return total / len(patterns.x)


@kernel
def end_epoch(epochs: Epochs, w: Array, row: Array) -> None:
    """Fill in a row of the history."""
    train, validation = epochs.train_error, epochs.validation_error
    epochs.clock[EPOCH] += 1
    error = epochs.summed_error[0] / len(epochs.order)
    row[0], row[1] = epochs.clock[STEP], epochs.clock[EPOCH]
    row[2] = train.function(train.data, w) if error <= epochs.exact_below else error
    if len(row) > 3:
        row[3] = validation.function(validation.data, w)
    epochs.summed_error[0] = 0.0


@kernel
def flush(change: Array) -> None:
    """A fading momentum would reach the subnormal numbers, on which processors crawl."""
    for i in range(len(change)):
        change[i] = 0.0 if abs(change[i]) < 1e-200 else change[i]


class PatternLearner(TrainedLearner[GradientTrained]):
    def __init__(
        self, model: GradientTrained, data: Dataset, layers: Layers, start: Array, rng: np.random.Generator
    ) -> None:
        super().__init__(model, data, layers.layout, start)
        self._layers = layers

        def patterns(x: Array, t: Array) -> Patterns:
            # Compiled loops take one value at a time if their arrays lie within a few cache lines.
            # The first layer's units begin on a line (8 values), so that no vector of them straddles two.
            own = slice(skipped := -layers.sizes[0] % 8, skipped + layers.units)
            net, y, delta = (aligned(np.zeros(layers.units + 64))[own] for _ in range(3))
            x, t = (np.require(each, float, ["C", "W"]) for each in (x, t))
            return Patterns(x, t, layers.plan, net, y, delta)

        # Measuring has its own work arrays, and so leaves the last pattern's values to be explained.
        self._patterns = patterns(data.x, data.t)
        parts = (self._patterns.x, self._patterns.t), (data.x_validation, data.t_validation)
        self._errors = [partial_of(_mean_error, patterns(x, t), start) for x, t in parts if len(x)]
        self.curves = ("error", "validation")[: len(self._errors)]
        self.steps_per_epoch = len(data.x)
        self.state |= {"order": np.arange(len(data.x)), "chance": new_rng_state(rng), "met": np.zeros(1)}
        self.restart()

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"order": len(self.data.x)}

    def measure(self) -> list[float]:
        return [error.function(error.data, self.state["w"]) for error in self._errors]

    def _epochs(self) -> Epochs:
        state, train, validation = self.state, self._errors[0], self._errors[-1]
        exact_below = math.inf if len(self.data.x) <= _MAX_ROWS_MEASURED_AGAIN else float(self.model.goal)
        return Epochs(
            state["clock"], state["order"], state["chance"], state["met"], exact_below, train, validation
        )
