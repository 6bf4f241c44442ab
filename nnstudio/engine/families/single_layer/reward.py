"""The associative reward-penalty unit. Its rule is in `rule`.

The target stays with a critic, who tells each unit only whether its action was right.
Once trained, the unit predicts the probability that its action is 1.
"""

from dataclasses import replace
from typing import Literal, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset, Preparation
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.engine.families.single_layer.base import Binary
from nnstudio.engine.families.single_layer.repeated import Rate, Repeated
from nnstudio.engine.families.single_layer.rule import REWARD, Rule
from nnstudio.engine.families.single_layer.views import TRUTH_TABLE, is_truth_table
from nnstudio.engine.figures import Plot
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.curves import ERROR, curve_plot
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import known, setting


class RewardPenalty(Binary, Repeated):
    name = "reward"
    title = N_("Reward–penalty unit")
    about = N_("A unit that guesses, and learns from being told only whether it was right.")

    learning_rate: Literal["auto"] | Rate = setting(
        "auto",
        N_("Learning rate"),
        N_("ρ: how far a reward moves the weights toward the output that earned it."),
        live=True,
    )
    penalty: float = setting(
        0.05,
        N_("Penalty"),
        N_(
            "λ: how much a penalty counts beside a reward. At 0 the unit learns from rewards alone, and can "
            "get stuck on a wrong output."
        ),
        live=True,
        ge=0,
        le=1,
    )

    def transfers(self) -> tuple[str, ...]:
        return ("logsig",)

    def rule(self) -> Rule:
        rate = float(known(self.learning_rate))
        return Rule(REWARD, rate, rate, penalty=self.penalty, is_shuffled=self.order == "random")

    def preparation(self, column_roles: ColumnRoles) -> Preparation:
        usual = super().preparation(column_roles)
        # The unit has no form that gives −1, so any two values stand for its 0 and 1.
        is_scaled = self.target_scaling == "auto" and not column_roles.classes
        return replace(usual, target_scaling="unit") if is_scaled else usual

    def resolved(self, data: Dataset) -> Self:
        self.check_levels(data)
        # One reward then moves a typical row's net input by less than 1.
        length = float(np.square(data.x).sum(axis=1).mean()) + 1
        return self.with_automatic(data, learning_rate=float(f"{1 / length:.1g}")).checked(data)

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        return Message(
            "probability of reward {share}", share=f"{snapshot.curves.at('reward', snapshot.step):.1%}"
        )

    def views(self, data: Dataset) -> tuple[View, ...]:
        rewards = View("reward", Message("Reward"), _rewards)
        if is_truth_table(data):
            return *super().views(data), TRUTH_TABLE, rewards
        return *super().views(data), rewards, replace(ERROR, wide=False)


def _rewards(snapshot: Snapshot[RewardPenalty]) -> Plot:
    plot = curve_plot(snapshot, {"reward": ""}, Message("probability of reward"), by="epoch")
    return replace(plot, y_range=(0, 1.02))
