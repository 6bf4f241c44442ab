"""Drives any batch trainer over any loss, one epoch a step."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import OUTPUTS, Stage, Sum, Trace
from nnstudio.engine.layered.loss import Loss
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.trainers.base import BatchTrainer, Move
from nnstudio.engine.trainers.conjugate import FletcherReeves, PolakRibiere, PowellBeale
from nnstudio.engine.trainers.descent import (
    AdaptiveDescent,
    AdaptiveMomentumDescent,
    Descent,
    MomentumDescent,
)
from nnstudio.engine.trainers.objective import Objective, record
from nnstudio.engine.trainers.resilient import Resilient
from nnstudio.engine.trainers.scaled import ScaledConjugate
from nnstudio.engine.trainers.secant import Bfgs, OneStepSecant
from nnstudio.engine.trainers.trained import G, TrainedLearner
from nnstudio.engine.training.model import State
from nnstudio.support.messages import Message

# Those that ask a `Loss` only for its error and its gradient.
BatchTrainers: TypeAlias = (
    Descent
    | MomentumDescent
    | AdaptiveDescent
    | AdaptiveMomentumDescent
    | Resilient
    | FletcherReeves
    | PolakRibiere
    | PowellBeale
    | ScaledConjugate
    | Bfgs
    | OneStepSecant
)


class BatchLearner(TrainedLearner[G]):
    def __init__(
        self, model: G, data: Dataset, layout: Layout, start: Array, loss_on: Callable[[Array, Array], Loss]
    ) -> None:
        super().__init__(model, data, layout, start)
        self._loss = loss_on(data.x, data.t)
        self._validation = loss_on(data.x_validation, data.t_validation) if len(data.x_validation) else None
        self.curves = ("error", *["validation"] * bool(self._validation), "gradient", *self._trainer.curves)
        # The rates, with the settings that they came from: going back in a run replaces those.
        self._decay: tuple[G, Array] | None = None
        self.restart()

    def _memory(self) -> State:
        return self._trainer.start(self._objective(), self.state["w"])

    @property
    def _trainer(self) -> BatchTrainer:
        assert isinstance(self.model.trainer, BatchTrainer)
        return self.model.trainer

    def _objective(self) -> Objective:
        if self._decay is None or self._decay[0] is not self.model:
            self._decay = self.model, self.model.decay_rates(self.layout)
        return Objective.of(self._loss, self.state["free"], self._decay[1], self._validation)

    def adopt(self, model: G) -> None:
        old = self.model
        super().adopt(model)
        if old.surface() != model.surface():
            self.restart()

    def verify(self, state: State) -> None:
        super().verify(state)
        if not self._trainer.is_sound(state):
            raise ValueError("the trainer's memory is none that it can reach")

    def ending(self) -> str | None:
        return self._trainer.ending(self.state)

    def measure(self) -> list[float]:
        row, own = self.blank_rows(1)[0], self._trainer.curves
        record(self._objective(), self.state["w"], self.state["gradient"], row)
        return [*row[2 : len(row) - len(own)].tolist(), *(float(self.state[name]) for name in own)]

    def learn(self, steps: int) -> Array:
        rows, clock = self.blank_rows(steps), self.state["clock"]
        rows = rows[: self._trainer.learn(self._objective(), self.state, rows)]
        rows[:, :2] = clock + np.arange(1, len(rows) + 1)[:, None]
        clock += len(rows)
        return rows

    def explain(self, before: State) -> Trace:
        rule = "E = Σ (t − y)² / n" if self._loss.is_squared else "E = −Σ t ln y / n"
        first = Stage(Message("Error"), rule, (Sum("E", "", self._loss.error(before["w"]), at=(OUTPUTS,)),))
        last = Stage(
            Message("New error"), "", (Sum("E", "", self._loss.error(self.state["w"]), at=(OUTPUTS,)),)
        )
        return first, *self._trainer.explain(Move(before, self.state, self.layout.address)), last
