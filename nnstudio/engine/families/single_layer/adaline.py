"""Adaline, the adaptive linear unit. It learns by Δw = η (t − y) x, in `rule`, or at once, in `design`.

With λ the largest eigenvalue of XᵀX (X with a column of ones for the bias), `maxlinlr` is 1/λ,
and batch training diverges above twice that.
"""

import math
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import shown
from nnstudio.engine.families.single_layer.design import DesignLearner, check_design_size, with_ones
from nnstudio.engine.families.single_layer.repeated import MODE_TITLES, Rate, Repeated
from nnstudio.engine.families.single_layer.rule import ERROR, Rule
from nnstudio.engine.families.single_layer.views import BEFORE_UPDATE
from nnstudio.engine.training.model import Learner, Snapshot, View
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.views import curves
from nnstudio.support.messages import N_, Message, Remedy
from nnstudio.support.settings import Auto, setting

_MAX_FOR_ALL_EIGENVALUES = 200


def maxlinlr(x: Array, *, bias: bool = True) -> float:
    """1 / the largest eigenvalue of XᵀX. Infinite where every input is zero."""
    x = with_ones(x) if bias else x
    if not x.any():
        return math.inf
    if min(x.shape) <= _MAX_FOR_ALL_EIGENVALUES:
        return 1 / float(np.linalg.eigvalsh(x.T @ x if len(x) > x.shape[1] else x @ x.T)[-1])
    from scipy.sparse.linalg import svds

    start = np.random.default_rng(0).normal(size=min(x.shape))
    return 1 / float(svds(x, 1, tol=1e-2, v0=start, return_singular_vectors=False)[0]) ** 2


@lru_cache(maxsize=2)
def _rates(data: Dataset, bias: bool) -> tuple[float, float]:
    """`maxlinlr`, and the rate up to which no single row is overshot by more than its own error."""
    longest = float(np.einsum("ij,ij->i", data.x, data.x).max()) + bias
    return maxlinlr(data.x, bias=bias), 2 / longest if longest else math.inf


class Adaline(Repeated):
    name = "adaline"
    title = N_("Adaline")
    about = N_("Linear units that learn a straight-line fit or a filter by the least-mean-squares rule.")
    toolbox = ("newlin", "newlind", "linearlayer", "learnwh", "maxlinlr")

    mode: Literal["batch", "incremental", "design"] = setting(
        "batch",
        N_("Mode"),
        N_(
            "Whether the weights change once an epoch by the sum of all the changes, or after each row. "
            "Least squares finds the best weights in one step."
        ),
        words=MODE_TITLES | {"design": N_("Least squares (newlind)")},
    )
    learning_rate: Auto | Rate = setting(
        "auto",
        N_("Learning rate"),
        N_(
            "η: how far an error moves the weights. Automatic is maxlinlr, 1 / the largest eigenvalue of "
            "XᵀX. A batch diverges above twice that."
        ),
        live=True,
    )

    def transfers(self) -> tuple[str, ...]:
        return ("purelin",)

    def rule(self) -> Rule:
        rate = 0.0 if self.learning_rate == "auto" else self.learning_rate
        is_batch = self.mode != "incremental"
        return Rule(ERROR, rate, rate, is_batch=is_batch, is_shuffled=self.order == "random" and not is_batch)

    def unused(self) -> tuple[str, ...]:
        if self.mode == "design":
            return "learning_rate", "order", "start", "restarts"
        return ("order",) if self.mode == "batch" else ()

    def usual_order(self, data: Dataset) -> str:
        # A filter follows its signal in time, and the automatic rate is too small for the order to matter.
        return "given"

    def validation_share(self, rows: int) -> float:
        # One linear layer cannot memorise a long table, so there is nothing to stop early.
        return 0 if self.validation == "auto" else super().validation_share(rows)

    def resolved(self, data: Dataset) -> Self:
        if self.mode == "design":
            check_design_size(data, "batch")
            return self.with_automatic(data, patience=0).checked(data)
        return self.with_automatic(data, learning_rate=self._safe_rate(data)).checked(data)

    def limits(self) -> Limits:
        return replace(super().limits(), least_change=1e-12 if self.mode == "batch" else 0)

    def _safe_rate(self, data: Dataset) -> float:
        rate = _rates(data, self.bias)[0]
        return float(f"{rate:.3g}") if math.isfinite(rate) else 1.0

    def _slower(self, data: Dataset) -> Remedy:
        label = Message("Use maxlinlr, {rate}", rate=shown(self._safe_rate(data)))
        return Remedy(label, {"learning_rate": "auto"})

    def advice(self, data: Dataset) -> list[Message]:
        notes, rate = super().advice(data), self.rule().rate
        if self.mode == "design":
            return notes
        usual, by_row = _rates(data, self.bias)
        if self.mode == "batch" and rate > 2 * usual:
            notes.append(
                Message(
                    "Batch training on these rows diverges at a learning rate above {limit}, twice maxlinlr.",
                    limit=f"{2 * usual:.3g}",
                    remedy=self._slower(data),
                )
            )
        elif self.mode == "incremental" and rate > by_row:
            notes.append(
                Message(
                    "At a learning rate above {limit} some rows are overcorrected, and training may diverge.",
                    limit=f"{by_row:.3g}",
                    remedy=self._slower(data),
                )
            )
        return notes

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        stop, errors = snapshot.stop, snapshot.curves["error"]
        if not stop or self.mode == "design":
            return []
        if stop.reason == "diverged" or errors[-1] > 10 * errors[0]:
            return [
                Message(
                    "The error grew instead of falling. Lower the learning rate, or scale the data.",
                    remedy=self._slower(snapshot.data),
                )
            ]
        is_falling = len(errors) > 100 and 1e-12 * errors[0] < errors[-1] < 0.99 * errors[-len(errors) // 10]
        if stop.reason == "epochs" and is_falling:
            changes = {"mode": "design", "learning_rate": "auto", "order": "auto"}
            return [
                Message(
                    "The error was still falling. Least squares finds its lowest point in one step.",
                    remedy=Remedy(Message("Use least squares"), changes),
                )
            ]
        return []

    def size(self, data: Dataset) -> Message:
        if self.mode == "design":
            return super().size(data)
        rate = f"{_rates(data, self.bias)[0]:.3g}"
        return Message("{size}, maxlinlr {rate}", size=super().size(data), rate=rate)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        if self.mode == "design":
            return DesignLearner(self, data, np.zeros(self.layers_for(data).layout.size))
        return super().learner(data, rng)

    def views(self, data: Dataset) -> tuple[View, ...]:
        if self.mode == "incremental":
            return *super().views(data), BEFORE_UPDATE, replace(curves.ERROR, wide=False)
        return *super().views(data), curves.ERROR
