"""The threshold unit of McCulloch and Pitts: y = 1 if Σ w x ≥ θ, else 0 (or −1). In `rule`, b = −θ.

The weights are set by hand, and each step tries one row of the truth table.
It starts as AND: every weight 1, and θ the number of inputs.
"""

from typing import Any, Literal, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.scaling import Method
from nnstudio.engine.families.single_layer.base import STEP_TITLES, Binary, step_for
from nnstudio.engine.families.single_layer.learners import RuleLearner
from nnstudio.engine.families.single_layer.rule import NOTHING, Rule
from nnstudio.engine.families.single_layer.separability import why_unsolved
from nnstudio.engine.families.single_layer.views import TRUTH_TABLE
from nnstudio.engine.training.model import Learner, Snapshot, View
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.training.supervised import Share
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting, with_default


class McCullochPitts(Binary):
    name = "mp"
    title = N_("McCulloch–Pitts unit")
    about = N_("A threshold unit whose weights you set by hand, to build logic gates.")
    ends_as = "walked"

    transfer: Literal["auto", "hardlim", "hardlims"] = setting(
        "auto",
        N_("Output"),
        N_("What the unit gives below and above its threshold. Automatic follows the target."),
        section="network",
        words=STEP_TITLES,
    )
    thresholds: bool = with_default(Binary, "thresholds", True)
    # Weights set by hand are meant for the numbers in the table, and have learned from no row.
    scaling: Literal[Method, "length"] = with_default(Binary, "scaling", "none")
    holdout: Literal["auto", "none", "folds"] | Share = with_default(Binary, "holdout", "none")

    def transfers(self) -> tuple[str, ...]:
        return (self.transfer,)

    def rule(self) -> Rule:
        return Rule(NOTHING)

    def resolved(self, data: Dataset) -> Self:
        model = self.with_values({"transfer": step_for(data)}) if self.transfer == "auto" else self
        model.check_levels(data)
        return model.checked(data)

    def predicts_untrained(self) -> bool:
        return True

    def limits(self) -> Limits:
        # The learner ends its one pass itself, and gives the reason.
        return Limits(epochs=2)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        layout = self.layers_for(data).layout
        start = np.ones(layout.size)
        start[layout.starts["b1"] :] = -data.x.shape[1]
        return RuleLearner(self, data, start, rng)

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        advice = Message(
            "Weights exist that get every row right. Change them by hand, or use the perceptron."
        )
        return why_unsolved(snapshot, advice)

    def views(self, data: Dataset) -> tuple[View, ...]:
        return *super().views(data), TRUTH_TABLE
