"""The settings of any network that is trained down a gradient."""

import math
from abc import abstractmethod
from dataclasses import replace
from typing import Annotated, Self, TypeVar

from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.trainers.base import Trainer
from nnstudio.engine.trainers.decay import Trainable, decaying, is_affordable, safe_decay
from nnstudio.engine.training.inner_folds import is_exercise
from nnstudio.engine.training.iterative import Iterative
from nnstudio.engine.training.model import Snapshot, State, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.training.weight_edits import EditableWeights, VectorLearner
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, known, setting

# The matrix of a quadratic trainer then takes 200 MB, and an epoch several seconds.
MAX_QUADRATIC_WEIGHTS = 5000
MAX_WEIGHTS = 5_000_000
# So few are an early stop in themselves.
_FEW_EPOCHS = 3

_MAX_WEIGHTS_FOR_BAYES = 500


class GradientTrained(Iterative, EditableWeights):
    # Each family narrows this to the trainers that suit it.
    trainer: Auto | Trainer = "auto"

    weight_decay: Auto | Annotated[float, Field(ge=0)] = setting(
        "auto",
        N_("Weight decay"),
        N_("Pulls each weight toward zero by this share of itself, which gives a smoother fit."),
        more=True,
        live=True,
    )
    min_gradient: float = setting(
        1e-10,
        N_("Min gradient"),
        N_("A batch trainer stops when the error surface is flatter than this."),
        more=True,
        live=True,
        ge=0,
    )

    def limits(self) -> Limits:
        return replace(super().limits(), gradient=self.min_gradient)

    def surface(self) -> tuple[object, ...]:
        """When these change, what a trainer remembers was true of another surface, or another place on it."""
        return self.edits, self.frozen, self.weight_decay

    def loss(self, snapshot: Snapshot[Self]) -> float:
        """Under Bayesian regularisation with no validation rows, it is the evidence against."""
        if "evidence" not in snapshot.state or "validation" in snapshot.curves.names:
            return super().loss(snapshot)
        has_diverged = snapshot.stop is not None and snapshot.stop.reason == "diverged"
        return math.inf if has_diverged else -float(snapshot.state["evidence"])

    def regularising(self, weights: Weights, data: Dataset) -> Remedy | None:
        is_small = sum(each.size for each in weights.values()) <= _MAX_WEIGHTS_FOR_BAYES
        if not is_small or data.classes or self.values()["trainer"] == "trainbr":
            return None
        return Remedy(Message("Use Bayesian regularisation"), {"trainer": "trainbr"})

    def decay_rates(self, layout: Layout) -> Array:
        return known(self.weight_decay) * decaying(layout)

    def is_fit_decided(self) -> bool:
        """Whether a setting says how closely to fit, or sets an exercise that must match the textbook."""
        is_decided = self.goal or self.weights or self.validation == "none" or self.patience == 0
        return bool(is_decided or self.epochs <= _FEW_EPOCHS)

    def guarding_decay(self, network: Trainable, data: Dataset) -> float:
        """The automatic decay, which stands in for validation where no rows are spared for that."""
        if (
            self.weight_decay != "auto"
            or self.is_fit_decided()
            or len(data.x_validation)
            or is_exercise(data)
        ):
            return 0.0
        return safe_decay(network, data) if is_affordable(network.layout, len(data.x)) else 0.0

    def check_size(self, layout: Layout, lighter_trainer: str) -> None:
        if layout.size > MAX_WEIGHTS:
            raise Problem(
                "This network would have {count} weights, and the limit is {most}. Use fewer hidden units.",
                count=layout.size,
                most=MAX_WEIGHTS,
            )
        if known(self.trainer).is_quadratic and layout.size > MAX_QUADRATIC_WEIGHTS:
            raise Problem(
                "{trainer} would need {gigabytes} GB for {count} weights, and takes at most {most}. "
                "Use fewer hidden units or the trainer {lighter}.",
                trainer=known(self.trainer).name,
                gigabytes=f"{3 * 8 * layout.size**2 / 1e9:.1f}",
                count=layout.size,
                most=MAX_QUADRATIC_WEIGHTS,
                lighter=lighter_trainer,
                remedy=Remedy(Message("Use a lighter method"), {"trainer": lighter_trainer}),
            )

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        if not snapshot.stop:
            return []
        errors = snapshot.curves["error"]
        if snapshot.stop.reason != "diverged" and errors[-1] <= 10 * errors[0]:
            return []
        values = self.values()
        if self.scaling == "none":
            remedy = Remedy(Message("Scale the data"), {"scaling": "minmax"})
        elif "learning_rate" in values:
            remedy = Remedy(
                Message("Lower the learning rate"), {"learning_rate": values["learning_rate"] / 10}
            )
        else:
            remedy = None
        return [
            Message(
                "The error grew instead of falling. Lower the learning rate, or scale the data.",
                remedy=remedy,
            )
        ]


G = TypeVar("G", bound=GradientTrained)


class TrainedLearner(VectorLearner[G]):
    @abstractmethod
    def _memory(self) -> State:
        """What the trainer knows before its first step from the present weights."""

    def restart(self) -> None:
        self.state |= self._memory()
