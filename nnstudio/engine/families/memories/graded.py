"""What the two forms with graded units share: every unit moves at once, and rows can move side by side."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.memories.base import Memory
from nnstudio.engine.families.memories.form import Form
from nnstudio.engine.families.memories.learner import Recall
from nnstudio.engine.training.model import State, Weights
from nnstudio.support.messages import Message, Text

# The curves that a network of two units adds, so that its path can be drawn.
PATH = ("unit 1", "unit 2")


class GradedForm(Form):
    """`u` is a unit's internal state, and its output lies between −1 and 1."""

    output_symbol: ClassVar[str]

    @property
    def steps_per_sweep(self) -> int:
        return 1

    @abstractmethod
    def evaluate(self, weights: Weights, u: Array, net: Array, /) -> float:
        """Fill in the net inputs of one state, and return its energy."""

    @abstractmethod
    def step(self, weights: Weights, u: Array, /) -> Array:
        """Move the state in each row of `u` one step on, and tell of each whether it has converged."""

    def trajectories(self, weights: Weights, starts: Array, steps: int) -> Iterator[Array]:
        """Every row's `u` at the start and after each step, in one array that is used again."""
        u, moving = self.internal_states(starts), np.arange(len(starts))
        yield u
        for _ in range(steps):
            if not len(moving):
                return
            rows = u[moving]
            converged = self.step(weights, rows)
            u[moving], moving = rows, moving[~converged]
            yield u

    def settle(self, weights: Weights, starts: Array, sweeps: int) -> Array:
        *_, last = self.trajectories(weights, starts, sweeps * self.steps_per_sweep)
        return self.outputs(last)


class GradedRecall(Recall[Memory]):
    def __init__(self, model: Memory, form: GradedForm, data: Dataset, start: Array) -> None:
        super().__init__(model, data, start)
        self.form, self.steps_per_epoch = form, form.steps_per_sweep
        self.curves += PATH if len(start) == 2 else ()
        u, net = form.internal_states(start), np.empty(len(start))
        energy = form.evaluate(self.stored, u, net)
        self.state |= {"u": u, "earlier": u.copy(), "net": net, "energy": np.array([energy])}

    def verify(self, state: State) -> None:
        super().verify(state)
        if not np.isfinite([state["u"], state["net"]]).all():
            raise ValueError("a unit's state is not a number")

    def measure(self) -> list[float]:
        outputs = self.form.outputs(self.state["u"])
        return [*super().measure(), *(outputs if len(outputs) == 2 else ())]

    def step_name(self) -> Text:
        return Message("Time step")
