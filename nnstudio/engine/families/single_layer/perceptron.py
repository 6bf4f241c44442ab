"""Rosenblatt's perceptron. Its rule, Δw = α (t − y) x, is in `rule`.

If a plane separates the classes, the rule finds one in a finite number of steps. If none does it never
settles, so the epoch with the fewest mistakes is kept.
With an association layer (Rosenblatt's S-A-R), W1 and b1 are random and fixed, and W2 and b2 learn.
"""

from dataclasses import replace
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.single_layer.base import STEP_TITLES, Binary, step_for
from nnstudio.engine.families.single_layer.repeated import MODE_TITLES, Rate, Repeated
from nnstudio.engine.families.single_layer.rule import ERROR, Rule
from nnstudio.engine.families.single_layer.separability import why_unsolved
from nnstudio.engine.families.single_layer.views import STEPPED_ERROR, TRUTH_TABLE, is_truth_table
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.training.stopping import Limits
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import setting

# The association layer's outputs for every row are kept. This many take 200 MB.
_MAX_ASSOCIATIONS = 25_000_000


class Perceptron(Binary, Repeated):
    name = "perceptron"
    title = N_("Perceptron")
    about = N_("Step units that learn a linear boundary between classes from their mistakes.")
    shaping = ("association",)
    toolbox = ("newp", "learnp")
    rate_symbol = "α"

    transfer: Literal["auto", "hardlim", "hardlims", "compet"] = setting(
        "auto",
        N_("Output"),
        N_(
            "What a unit gives below and above its threshold. Automatic follows the target, and with three "
            "or more classes lets the largest sum win."
        ),
        section="network",
        words=STEP_TITLES | {"compet": N_("Largest sum wins")},
    )
    association: Literal["none"] | Annotated[int, Field(ge=1, le=10_000)] = setting(
        "none",
        N_("Fixed units"),
        N_(
            "Rosenblatt's association layer: step units with random weights that never learn. Enough of "
            "them let the output draw a nonlinear boundary."
        ),
        section="network",
    )
    learning_rate: Rate = setting(
        1.0,
        N_("Learning rate"),
        N_("α: how far a mistake moves the weights. From zero weights it changes only their scale."),
        live=True,
    )
    mode: Literal["incremental", "batch"] = setting(
        "incremental",
        N_("Mode"),
        N_("Whether the weights change after each row, or once an epoch by the sum of all the changes."),
        more=True,
        words=MODE_TITLES,
    )
    bias_rate: Literal["same"] | Rate = setting(
        "same",
        N_("Bias rate"),
        N_("β: how far a mistake moves the bias."),
        more=True,
        live=True,
        words={"same": N_("The same")},
    )
    keep_best: bool = setting(
        True,
        N_("Keep the best"),
        N_("If training ends with mistakes left, goes back to the epoch that had the fewest."),
        more=True,
    )

    def transfers(self) -> tuple[str, ...]:
        return (self.transfer,) if self.association == "none" else ("hardlim", self.transfer)

    def rule(self) -> Rule:
        bias_rate = self.learning_rate if self.bias_rate == "same" else self.bias_rate
        is_batch = self.mode == "batch"
        is_shuffled = self.order == "random" and not is_batch
        return Rule(ERROR, self.learning_rate, bias_rate, is_batch=is_batch, is_shuffled=is_shuffled)

    def unused(self) -> tuple[str, ...]:
        return ("order",) * (self.mode == "batch") + ("bias_rate",) * (not self.bias)

    def resolved(self, data: Dataset) -> Self:
        competes = len(data.classes) > 2 and data.t.min() == 0
        model = self.with_automatic(data, transfer="compet" if competes else step_for(data))
        model.check_levels(data)
        if model.transfer == "compet" and not np.allclose(data.t.sum(axis=1), 1):
            raise Problem(
                "The largest sum can win only among class labels. Choose a step as the output.",
                remedy=Remedy(Message("Choose it for me"), {"transfer": "auto"}),
            )
        most = _MAX_ASSOCIATIONS // (len(data.x) + len(data.x_validation))
        if self.association != "none" and self.association > most:
            raise Problem(
                "A table of this size has room for at most {most} fixed units.",
                most=most,
                remedy=Remedy(Message("Use {most}", most=most), {"association": most or "none"}),
            )
        return model.checked(data)

    def limits(self) -> Limits:
        return replace(super().limits(), keeps_best=self.keep_best)

    def layer_sizes(self, inputs: int, outputs: int) -> tuple[int, ...]:
        return (inputs, outputs) if self.association == "none" else (inputs, self.association, outputs)

    def initial_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        start = super().initial_weights(data, rng)
        if self.association != "none":
            fixed, spans = self.layers_for(data).layout.arrays(start), np.ptp(data.x, axis=0)
            fixed["W1"][:] = rng.uniform(-1, 1, fixed["W1"].shape) / np.where(spans > 0, spans, 1)
            # Each boundary passes between two random rows, so that no unit is wasted outside the data.
            one = rng.integers(len(data.x), size=self.association)
            other = (one + rng.integers(1, max(len(data.x), 2), self.association)) % len(data.x)
            between = data.x[one] + rng.random((self.association, 1)) * (data.x[other] - data.x[one])
            fixed["b1"][:] = -(fixed["W1"] * between).sum(axis=1)
        return start

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        if not snapshot.stop or snapshot.stop.reason == "goal":
            return []
        if self.frozen or not self.learning_rate or (self.bias and not self.rule().bias_rate):
            advice = Message("Weights exist that get every row right, but some are not free to move.")
        elif snapshot.stop.reason == "validation":
            advice = None
        else:
            more = {"epochs": min(max(10 * self.epochs, 100), 10_000_000)}
            advice = Message(
                "The classes can be separated, so the rule will finish if it is given more epochs.",
                remedy=Remedy(Message("Allow more epochs"), more),
            )
        units = 20 if self.association == "none" else min(2 * self.association, 10_000)
        return why_unsolved(snapshot, advice, Remedy(Message("Add fixed units"), {"association": units}))

    def views(self, data: Dataset) -> tuple[View, ...]:
        if is_truth_table(data):
            return *super().views(data), TRUTH_TABLE, replace(STEPPED_ERROR, wide=False)
        return *super().views(data), STEPPED_ERROR
