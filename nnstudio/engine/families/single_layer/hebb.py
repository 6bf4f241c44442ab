"""The linear associator (Anderson and Kohonen, 1972). Its rule, W ← (1 − γ) W + η t xᵀ, is in `rule`.

Recall is exact for orthonormal inputs; others leak into one another's outputs. The pseudo-inverse, in
`design`, recalls any linearly independent inputs exactly. In auto-association t is x itself.
"""

from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, Self

import numpy as np

from nnstudio.data.preparing.coding import Variable
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column
from nnstudio.engine.families.single_layer.base import STEP_TITLES, SingleLayer
from nnstudio.engine.families.single_layer.design import DesignLearner, check_design_size, with_ones
from nnstudio.engine.families.single_layer.learners import RuleLearner
from nnstudio.engine.families.single_layer.repeated import Rate
from nnstudio.engine.families.single_layer.rule import TARGET, Rule
from nnstudio.engine.families.single_layer.views import RECALL, TRUTH_TABLE, is_truth_table
from nnstudio.engine.training.model import Learner, ModelOutput, Snapshot, View, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.support.messages import N_, Message, Problem, Remedy, listed
from nnstudio.support.settings import Auto, setting, with_default

# Naming a recalled pattern compares it with every stored one.
_MAX_PATTERNS = 5000
_ROWS_AT_ONCE = 512


class Hebb(SingleLayer):
    name = "hebb"
    title = N_("Hebbian associator")
    about = N_("Stores pairs of patterns in one pass, and recalls in one pass.")
    toolbox = ("learnh", "learnhd")
    ends_as = "stored"

    recall: Literal["target", "input"] = setting(
        "target",
        N_("Recalls"),
        N_(
            "Hetero-association maps an input to its target. Auto-association returns the input itself, "
            "restored; the target column then only names the patterns."
        ),
        section="network",
        words={"target": N_("The target (hetero)"), "input": N_("The input (auto)")},
    )
    transfer: Literal["auto", "purelin", "hardlims"] = setting(
        "auto",
        N_("Output"),
        N_("A sign cleans up what leaks in from other patterns. Automatic uses it for targets of −1 and 1."),
        section="network",
        words=STEP_TITLES | {"purelin": N_("Linear")},
    )
    mode: Literal["incremental", "design"] = setting(
        "incremental",
        N_("Rule"),
        N_("Hebb's rule is exact for orthogonal inputs, and the pseudo-inverse for any independent ones."),
        words={"incremental": N_("Hebb's rule"), "design": N_("Pseudo-inverse")},
    )
    learning_rate: Auto | Rate = setting(
        "auto",
        N_("Learning rate"),
        N_(
            "η: the strength with which each pair is stored. Automatic is 1 under a sign, and otherwise "
            "brings the outputs to the size of the targets."
        ),
        live=True,
    )
    decay: float = setting(
        0.0,
        N_("Decay"),
        N_("γ: the share of each weight that is forgotten at every pattern, so that old patterns fade."),
        more=True,
        live=True,
        ge=0,
        le=1,
    )
    bias: bool = with_default(SingleLayer, "bias", False)

    def transfers(self) -> tuple[str, ...]:
        return (self.transfer,)

    def rule(self) -> Rule:
        rate = 0.0 if self.learning_rate == "auto" else self.learning_rate
        return Rule(TARGET, rate, rate, self.decay)

    def per_unit(self, data: Dataset) -> Dataset:
        return _of_itself(data) if self.recall == "input" else super().per_unit(data)

    def unused(self) -> tuple[str, ...]:
        return ("learning_rate", "decay") if self.mode == "design" else ()

    def resolved(self, data: Dataset) -> Self:
        if self.recall == "input" and len(data.x) > _MAX_PATTERNS:
            raise Problem(
                "Auto-association takes at most {most} patterns. Use fewer rows, or recall the target.",
                most=_MAX_PATTERNS,
                remedy=Remedy(Message("Recall the target"), {"recall": "target"}),
            )
        model, t = self, self.per_unit(data).t
        # Scaling leaves a constant column at 0, whatever the unit says of it.
        is_signed = t.any() and bool(np.all(np.isclose(np.abs(t), 1) | ~t.any(axis=0)))
        if self.transfer == "hardlims" and not is_signed:
            raise Problem(
                "A sign gives only −1 or 1, and these targets hold other values. Use a linear output.",
                remedy=Remedy(Message("Use a linear output"), {"transfer": "purelin"}),
            )
        if self.transfer == "auto":
            # Among several classes the largest output decides, which signs would hide.
            competes = self.recall == "target" and len(data.classes) > 2
            model = model.with_values({"transfer": "hardlims" if is_signed and not competes else "purelin"})
        model = model.checked(data)
        if self.mode == "design":
            check_design_size(data, "incremental")
        elif self.learning_rate == "auto":
            rate = 1.0 if model.transfer == "hardlims" else self._fitting_rate(data.x, t)
            model = model.with_values({"learning_rate": rate})
        return model

    def _fitting_rate(self, x: Array, t: Array) -> float:
        """The η with the least squared error. For orthonormal inputs it is 1."""
        x = with_ones(x) if self.bias else x
        y = x @ (x.T @ t)
        return float(f"{np.vdot(y, t) / np.vdot(y, y):.4g}") if np.vdot(y, t) > 0 else 1.0

    def limits(self) -> Limits:
        # The learner ends its one pass itself, and gives the reason.
        return Limits(epochs=2)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        start = np.zeros(self.layers_for(data).layout.size)
        if self.mode == "design":
            return DesignLearner(self, data, start)
        return RuleLearner(self, data, start, rng)

    def outputs(self, weights: Weights, data: Dataset, x: Array) -> Array:
        if self.recall == "target":
            return super().outputs(weights, data, x)
        assert data.targets
        # The target of the stored pattern that lies nearest to what was recalled.
        recalled, lengths = self.forward(weights, x), np.square(data.x).sum(axis=1)
        parts = np.array_split(recalled, len(x) // _ROWS_AT_ONCE + 1)
        nearest = np.concatenate([(lengths - 2 * part @ data.x.T).argmin(axis=1) for part in parts])
        return data.targets.scaling.undo(data.t[nearest])

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        predictions = super().predict(weights, data, x)
        if self.recall == "target":
            return predictions
        recalled = data.inputs.scaling.undo(self.forward(weights, x))
        columns = [
            Column(f"{name}_recalled", "number", recalled[:, i])
            for i, name in enumerate(data.inputs.unit_names)
        ]
        return ModelOutput(recalled, (predictions.columns[0], *columns))

    def structure(self) -> dict[str, Any]:
        if self.recall == "target":
            return super().structure()
        return super().structure() | {"recall_rule": "the outputs are the scaled inputs, and not the targets"}

    def advice(self, data: Dataset) -> list[Message]:
        if self.recall == "target":
            return super().advice(data)
        # A pixel that never changes is still part of a picture, so nothing is said of constant inputs.
        notes = self.idle_settings()
        if data.targets and not data.classes:
            names = listed(data.targets.unit_names)
            notes.append(
                Message("The target, {names}, only names the patterns and is not stored.", names=names)
            )
        return notes

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        if not snapshot.stop or self.mode == "design":
            return []
        if snapshot.stop.reason == "diverged":
            remedy = Remedy(Message("Choose it for me"), {"learning_rate": "auto"})
            return [Message("The outputs are far too large. Lower the learning rate.", remedy=remedy)]
        if snapshot.curves["error"][-1] <= 1e-6 * np.square(self.per_unit(snapshot.data).t).mean():
            return []
        changes = {"mode": "design", "learning_rate": "auto", "decay": 0}
        return [
            Message(
                "Recall is not exact. Hebb's rule needs orthonormal inputs for that, and no decay.",
                remedy=Remedy(Message("Use the pseudo-inverse"), changes),
            )
        ]

    def views(self, data: Dataset) -> tuple[View, ...]:
        network, fit, *_ = super().views(data)
        if self.recall == "input":
            return RECALL, network
        return (network, fit, TRUTH_TABLE) if is_truth_table(data) else (network, fit)


@lru_cache(maxsize=2)
def _of_itself(data: Dataset) -> Dataset:
    names = replace(data.inputs, variables=tuple(map(Variable, data.inputs.unit_names)))
    return replace(data, targets=names, t=data.x, t_validation=data.x_validation)
