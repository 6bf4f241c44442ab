"""What the two forms with graded units share: every unit moves at once, and rows can move side by side."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.families.memories import motion
from nnstudio.engine.families.memories.base import Recall
from nnstudio.engine.families.memories.form import Form
from nnstudio.engine.training.model import State, Weights
from nnstudio.support.messages import Message, Text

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

    @property
    @abstractmethod
    def law(self) -> motion.Law: ...

    def wiring(self, weights: Weights) -> tuple[Array, Array]:
        return np.ascontiguousarray(weights["W"]), weights[self.vector]

    def outputs(self, u: Array) -> Array:
        v = np.empty(u.shape)
        motion.find_outputs(self.law, u.flatten(), v.ravel())
        return v

    def holding(self, outputs: Array) -> Array:
        """The `u` that gives these outputs."""
        return outputs.copy()

    def levels(self, state: State) -> Array:
        return self.outputs(state["u"])

    def survey(self, weights: Weights, u: Array) -> tuple[Array, Array]:
        """The net inputs and the energy of each row."""
        v, net, energies = np.empty(u.shape), np.empty(u.shape), np.empty(len(u))
        motion.survey(self.law, self.wiring(weights), u, v, net, energies)
        return net, energies

    @abstractmethod
    def explain(self, weights: Weights, before: State, after: State) -> Trace: ...

    def recall(self, model: Hopfield, data: Dataset, rng: np.random.Generator) -> GradedRecall:
        return GradedRecall(model, self, data, model.start(data, rng))

    def journey(self, weights: Weights, starts: Array, steps: int) -> Iterator[Array]:
        """Every row's `u` at the start and after each step, in one array that is used again."""
        u, moving = np.ascontiguousarray(self.holding(starts)), np.arange(len(starts))
        law, wiring, v, net = self.law, self.wiring(weights), np.empty(u.shape), np.empty(u.shape)
        yield u
        for _ in range(steps):
            if not len(moving):
                return
            moving = moving[: motion.move_rows(law, wiring, u, moving, v, net)]
            yield u

    def settle(self, weights: Weights, starts: Array, sweeps: int) -> Array:
        *_, last = self.journey(weights, starts, sweeps * self.steps_per_sweep)
        return self.outputs(last)


class GradedRecall(Recall["Hopfield"]):
    def __init__(self, model: Hopfield, form: GradedForm, data: Dataset, start: Array) -> None:
        super().__init__(model, data, start)
        self._form, self.steps_per_epoch = form, form.steps_per_sweep
        self.curves += PATH if len(start) == 2 else ()
        u = form.holding(start)
        net, energy = form.survey(self.stored, u[None])
        self.state |= {"u": u, "earlier": u.copy(), "net": net[0], "energy": energy}

    def verify(self, state: State) -> None:
        super().verify(state)
        if not np.isfinite([state["u"], state["net"]]).all():
            raise ValueError("a unit's state is not a number")

    def learn(self, steps: int) -> Array:
        form, state, rows = self._form, self.state, self.blank_rows(steps)
        u, net = state["u"][None], state["net"][None]
        arrays = (state["clock"], state["status"], state["energy"], u, state["earlier"], net)
        wiring, v = form.wiring(self.stored), np.empty(u.shape)
        return rows[: motion.recall(form.law, wiring, self.followed, self.steps_per_epoch, arrays, v, rows)]

    def measure(self) -> list[float]:
        levels = self._form.levels(self.state)
        return [*super().measure(), *(levels if len(levels) == 2 else ())]

    def step_name(self) -> Text:
        return Message("Time step")

    def explain(self, before: State) -> Trace:
        return self._form.explain(self.stored, before, self.state)
