"""What a trainer is. A batch trainer is an optimiser that knows no network, only an `Objective`."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Protocol

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.model import State
from nnstudio.engine.trace import Stage, Sum, largest
from nnstudio.messages import Message, Text
from nnstudio.settings import Settings


class Loss(Protocol):
    """A mean error over `count` terms. Its gradient is `unit` × Jᵀe, and its curvature `unit` × JᵀJ."""

    count: int
    unit: float
    is_squared: bool

    def error(self, w: Array) -> float: ...

    def gradient(self, w: Array) -> Array: ...

    def jacobians(self, w: Array) -> Iterator[tuple[Array, Array]]: ...


@dataclass(frozen=True, eq=False)
class Objective:
    """The loss plus ½ Σ decay w². A frozen weight has neither slope nor curvature."""

    loss: Loss
    free: Array
    decay: Array

    def value(self, w: Array) -> float:
        return self.loss.error(w) + 0.5 * float((self.decay * w) @ w)

    def gradient(self, w: Array) -> Array:
        return (self.loss.gradient(w) + self.decay * w) * self.free

    def quadratic(self, w: Array) -> tuple[Array, Array]:
        """The gradient and the Gauss-Newton matrix."""
        gradient, matrix = np.zeros(len(w)), np.zeros((len(w), len(w)))
        for jacobian, residuals in self.loss.jacobians(w):
            matrix += jacobian @ jacobian.T
            gradient += jacobian @ residuals
        matrix *= self.loss.unit
        matrix.flat[:: len(w) + 1] += self.decay
        if not self.free.all():
            matrix *= np.outer(self.free, self.free)
        return (self.loss.unit * gradient + self.decay * w) * self.free, matrix


class Trainer(Settings):
    # Epochs without a better validation error before it is stopped, unless the user says otherwise.
    usual_patience: ClassVar[int] = 6
    # Whether it holds a matrix of weights × weights.
    is_quadratic: ClassVar[bool] = False


@dataclass(frozen=True, eq=False)
class Move:
    """One step of a batch trainer, for explaining: the states around it, and each weight's address."""

    before: State
    after: State
    address: Callable[[int], str]

    @cached_property
    def places(self) -> list[int]:
        """The few free weights that moved most."""
        free = np.flatnonzero(self.before["free"])
        return free[largest((self.after["w"] - self.before["w"])[free])].tolist()

    def gradient_stage(self, gradient: Array, rule: Text = "") -> Stage:
        sums = tuple(Sum(f"g {self.address(place)}", "", gradient[place]) for place in self.places)
        return Stage(
            Message("Gradient"), rule or Message("g = ∂E/∂w, back-propagated over all the rows"), sums
        )

    def update_stage(self, rule: Text, working: Callable[[int], str], remark: Text = "") -> Stage:
        """`working` gives the arithmetic of the new weight at a place."""
        sums = tuple(
            Sum(self.address(place), working(place), self.after["w"][place], self.address(place))
            for place in self.places
        )
        return Stage(Message("Update"), rule, sums, remark)


def rejections(count: int) -> Text:
    return Message("Steps rejected on the way: {count}.", count=count) if count else ""


class BatchTrainer(Trainer):
    """Takes one step an epoch. Its memory lives in the learner's state, beside state["w"]."""

    # Single numbers in its memory that are worth a curve.
    curves: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def start(self, objective: Objective, w: Array) -> State:
        """Its memory before the first step. It holds "gradient"."""

    @abstractmethod
    def step(self, objective: Objective, state: State) -> None:
        """Update state["w"] and the memory, in place."""

    @abstractmethod
    def explain(self, move: Move) -> tuple[Stage, ...]: ...

    def ending(self, state: State) -> str | None:
        return None
