"""What the two forms with graded units share: every unit moves at once, and rows can move side by side."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.memories.base import CYCLING, SETTLED, LayerRecall
from nnstudio.engine.families.memories.form import Form
from nnstudio.engine.model import State, Weights
from nnstudio.engine.trace import Trace
from nnstudio.messages import Message, Text

if TYPE_CHECKING:
    from nnstudio.engine.families.memories.hopfield import Hopfield

# The curves that a network of two units adds, so that its path can be drawn.
PATH = ("unit 1", "unit 2")


class GradedForm(Form):
    """`u` is what a unit holds, and its output lies between −1 and 1. The last axis counts units."""

    # The symbol for an output.
    output_symbol: ClassVar[str]

    @property
    def steps_per_sweep(self) -> int:
        return 1

    def outputs(self, u: Array) -> Array:
        return u

    def holding(self, outputs: Array) -> Array:
        """The `u` that gives these outputs."""
        return outputs.copy()

    def levels(self, state: State) -> Array:
        return self.outputs(state["u"])

    def net_inputs(self, weights: Weights, u: Array) -> Array:
        return self.outputs(u) @ weights["W"].T + weights[self.vector]

    @abstractmethod
    def moved(self, u: Array, net: Array) -> Array:
        """`u` one step later."""

    @abstractmethod
    def is_still(self, u: Array, new: Array) -> Array: ...

    @abstractmethod
    def energies(self, weights: Weights, u: Array, net: Array) -> Array: ...

    @abstractmethod
    def explain(self, weights: Weights, before: State, after: State) -> Trace: ...

    def recall(self, model: Hopfield, data: Dataset, rng: np.random.Generator) -> GradedRecall:
        return GradedRecall(model, self, data, model.start(data, rng))

    def journey(self, weights: Weights, starts: Array, steps: int) -> Iterator[Array]:
        """Every row's `u` at the start and after each step, in one array that is used again."""
        u, moving = self.holding(starts), np.arange(len(starts))
        yield u
        for _ in range(steps):
            if not len(moving):
                return
            old = u[moving]
            u[moving] = new = self.moved(old, self.net_inputs(weights, old))
            moving = moving[~self.is_still(old, new)]
            yield u

    def settle(self, weights: Weights, starts: Array, sweeps: int) -> Array:
        *_, last = self.journey(weights, starts, sweeps * self.steps_per_sweep)
        return self.outputs(last)


class GradedRecall(LayerRecall["Hopfield"]):
    def __init__(self, model: Hopfield, form: GradedForm, data: Dataset, start: Array) -> None:
        super().__init__(model, data, start)
        self._form, self.steps_per_epoch = form, form.steps_per_sweep
        self.curves += PATH if len(start) == 2 else ()
        u = form.holding(start)
        self._arrive(u, u.copy())

    def _arrive(self, u: Array, earlier: Array) -> None:
        net = self._form.net_inputs(self.stored, u)
        energy = np.array([self._form.energies(self.stored, u, net)])
        self.state |= {"u": u, "earlier": earlier, "net": net, "energy": energy}

    def verify(self, state: State) -> None:
        super().verify(state)
        if not np.isfinite([state["u"], state["net"]]).all():
            raise ValueError("a unit's state is not a number")

    def take_step(self) -> None:
        form, u = self._form, self.state["u"]
        new = form.moved(u, self.state["net"])
        if form.is_still(u, new):
            self.state["status"][0] = SETTLED
        elif np.array_equal(new, self.state["earlier"]):
            self.state["status"][0] = CYCLING
        self._arrive(new, u)

    def measure(self) -> list[float]:
        levels = self._form.levels(self.state)
        return [*super().measure(), *(levels if len(levels) == 2 else ())]

    def step_name(self) -> Text:
        return Message("Time step")

    def explain(self, before: State) -> Trace:
        return self._form.explain(self.stored, before, self.state)
