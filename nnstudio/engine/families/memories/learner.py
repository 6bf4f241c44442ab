"""A run of a memory: one recall from a damaged start."""

from abc import abstractmethod
from typing import TypeVar

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Spot, Sum, numbered, products, unit_spot
from nnstudio.engine.families.memories.base import Memory
from nnstudio.engine.families.memories.states import CYCLING, RUNNING, SETTLED, bipolar
from nnstudio.engine.training.model import EPOCH, STEP, Learner, State, Weights

M = TypeVar("M", bound=Memory)
_MAX_TRACKED = 10


def overlap_curve(index: int) -> str:
    return f"overlap {index + 1}"


class Recall(Learner[M]):
    """Its curves are the energy, and the overlap with the patterns that are most like the start."""

    def __init__(self, model: M, data: Dataset, start: Array) -> None:
        super().__init__(model, data)
        self.stored = model.store(data)
        patterns = bipolar(data.x)
        similarity = np.abs(patterns @ start)
        if not model.probe:
            similarity[model.cue - 1] = np.inf
        indices = np.sort(np.argsort(-similarity, kind="stable")[:_MAX_TRACKED])
        self.tracked = patterns[indices]
        self.curves = ("energy", *map(overlap_curve, indices))
        self.state |= {"status": np.array([RUNNING]), "cue": start[model.cue_cells].copy()}

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"status": CYCLING + 1}

    def weights(self, state: State) -> Weights:
        return self.stored

    def ending(self) -> str | None:
        return {SETTLED: "settled", CYCLING: "cycle"}.get(int(self.state["status"][0]))

    def measure(self) -> list[float]:
        outputs = self.model.outputs(self.state["u"])
        return [self.state["energy"][0], *(self.tracked @ outputs / len(outputs))]

    def field_sum(self, symbol: str, i: int, x: Array, bias: str, value: float) -> Sum:
        """Unit i's weighted sum of x. `bias` is written after it."""
        return Sum(
            numbered(symbol, i), f"{products(self.stored['W'][i], x)} {bias}", value, at=(Spot("W", i),)
        )


def unit_sum(symbol: str, i: int, arithmetic: str, value: float) -> Sum:
    return Sum(numbered(symbol, i), arithmetic, value, at=(unit_spot("W", i),))


class LayerRecall(Recall[M]):
    """A recall whose step is a few NumPy operations on a whole layer, and so needs no kernel."""

    @abstractmethod
    def take_step(self) -> None: ...

    def learn(self, steps: int) -> Array:
        clock, history = self.state["clock"], self.blank_rows(steps)
        for step in range(steps):
            if self.ending():
                return history[:step]
            self.take_step()
            clock[STEP] += 1
            clock[EPOCH] = clock[STEP] // self.steps_per_epoch
            history[step] = self.row()
        return history
