"""What `competitive` and `inhibition` share: a layer of units that learns until its changes are tiny."""

import math
from typing import Annotated, Self, TypeVar

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.engine.families.prototypes.base import MAX_UNITS, Clusters, PrototypeLearner
from nnstudio.engine.families.prototypes.plane_view import plane_view
from nnstudio.engine.families.prototypes.rules.competitive import LAST_EPOCH
from nnstudio.engine.families.prototypes.views import QUANTISATION, RATE, WEIGHT_MAPS, pattern_views
from nnstudio.engine.training.binary import Binarising
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.support.messages import N_, Message, Remedy, listed
from nnstudio.support.settings import Auto, known, setting

C = TypeVar("C", bound="CompetingLayer")

_MAX_AUTOMATIC_UNITS = 10


class CompetingLayer(Binarising, Clusters):
    units: Auto | Annotated[int, Field(ge=1, le=MAX_UNITS)] = setting(
        "auto",
        N_("Units"),
        N_("How many units compete. Each one that wins some rows becomes a cluster."),
        section="network",
    )
    tolerance: float = setting(
        1e-4,
        N_("Tolerance"),
        N_("Training stops early after an epoch in which no step changed any weight by as much as this."),
        more=True,
        ge=0,
    )

    def unit_count(self) -> int:
        return known(self.units)

    def resolved(self, data: Dataset) -> Self:
        usual = min(max(round(math.sqrt(len(data.x) / 2)), 2), _MAX_AUTOMATIC_UNITS, len(data.x))
        units = (len(self.weights.get("W", ())) or usual) if self.units == "auto" else self.units
        return super(CompetingLayer, self.with_values({"units": units})).resolved(data)

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        found = self.winners(snapshot.weights, snapshot.data, snapshot.data.x)
        dead = np.setdiff1d(np.arange(self.unit_count()), found)
        if not len(dead):
            return []
        remedy = Remedy(Message("Use fewer units"), {"units": self.unit_count() - len(dead), "weights": {}})
        if self.start != "spread" or self.weights:
            remedy = Remedy(Message("Start at rows far apart"), {"start": "spread", "weights": {}})
        names = listed([str(unit + 1) for unit in dead])
        return [Message("Dead units, which win no row: {units}.", units=names, remedy=remedy)]

    def views(self, data: Dataset) -> tuple[View, ...]:
        patterns = pattern_views(self)
        return (*patterns, plane_view(self, data, extra=bool(patterns)), WEIGHT_MAPS, QUANTISATION, RATE)


class CompetingLearner(PrototypeLearner[C]):
    curves = ("quantisation", "rate")

    def __init__(self, model: C, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data, rng)
        self.state["changes"] = np.array([0.0, np.finfo(float).max])

    def ending(self) -> str | None:
        return "still" if self.state["changes"][LAST_EPOCH] < self.model.tolerance else None

    def measure(self) -> list[float]:
        error = self.model.scores(self.weights(self.state), self.data)["quantisation"]
        return [error, self.rate(self.state)]
