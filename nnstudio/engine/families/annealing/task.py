"""What a Boltzmann machine is set to do. Each task brings its own settings, learner and views."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any, Literal, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column
from nnstudio.engine.training.model import Block, Learner, Snapshot, View, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import Settings, setting

if TYPE_CHECKING:
    from nnstudio.engine.families.annealing.boltzmann import Boltzmann

States = Literal["binary", "bipolar"]


def states_setting(default: States) -> Any:
    return setting(
        default,
        N_("States"),
        N_("What a unit holds when it is off. With −1, the firing rule uses 2H."),
        section="network",
        words={"binary": N_("0 and 1"), "bipolar": N_("−1 and 1")},
    )


def off_of(states: States) -> float:
    return -1.0 if states == "bipolar" else 0.0


class Task(Settings):
    """The model hands each of its own duties on to its task."""

    @abstractmethod
    def resolved(self, data: Dataset) -> Self: ...

    def advice(self, data: Dataset) -> list[Message]:
        return []

    def findings(self, snapshot: Snapshot[Any]) -> list[Message]:
        return []

    @abstractmethod
    def size(self, data: Dataset) -> Message: ...

    @abstractmethod
    def limits(self) -> Limits: ...

    @abstractmethod
    def learner(self, model: Boltzmann, data: Dataset, rng: np.random.Generator) -> Learner[Any]: ...

    @abstractmethod
    def predict(self, weights: Weights, data: Dataset, x: Array) -> Column: ...

    @abstractmethod
    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]: ...

    @abstractmethod
    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]: ...

    @abstractmethod
    def progress(self, snapshot: Snapshot[Any]) -> Message: ...

    @abstractmethod
    def views(self, data: Dataset) -> tuple[View, ...]: ...
