"""What a trainer is. A batch trainer is an optimiser that knows no network, only an `Objective`."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple, TypeVar

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, largest
from nnstudio.engine.trainers.objective import Objective
from nnstudio.engine.training.model import State
from nnstudio.support.messages import Message, Text
from nnstudio.support.settings import Settings

T = TypeVar("T", bound=NamedTuple)


def named(kind: type[T], state: State) -> T:
    """The arrays of a state that a named tuple has fields for, as a kernel takes them."""
    return kind._make(state[name] for name in kind._fields)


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

    def gradient_stage(self, gradient: Array, gloss: Text = "") -> Stage:
        sums = tuple(Sum(f"g {self.address(place)}", "", gradient[place]) for place in self.places)
        gloss = gloss or Message("Back-propagated over all the rows")
        return Stage(Message("Gradient"), "g = ∂E/∂w", sums, gloss=gloss)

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
    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        """Take an epoch for each row and fill in its curves. Return how many were taken before an ending."""

    @abstractmethod
    def explain(self, move: Move) -> tuple[Stage, ...]: ...

    def is_sound(self, state: State) -> bool:
        """Whether a memory from a file lets every search within a step come to an end."""
        return True

    def ending(self, state: State) -> str | None:
        return None
