"""The self-organising map with its learners, scores and views. The rule is in `rule.py`."""

from typing import Any, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.engine.families.prototypes.rules.winners import two_nearest
from nnstudio.engine.families.som.learners import BatchLearner, MapLearner, OnlineLearner
from nnstudio.engine.families.som.rule import errors
from nnstudio.engine.families.som.settings import SomSettings
from nnstudio.engine.families.som.views import som_views
from nnstudio.engine.training.model import Snapshot, View, Weights
from nnstudio.support.messages import N_, Message

# A greater topographic error is worth a warning.
_MAX_TOPOGRAPHIC = 0.4


class Som(SomSettings):
    name = "som"
    title = N_("Self-organising map")
    about = N_("Lays the rows out on a map, so that like rows land near one another.")
    toolbox = ("newsom", "selforgmap", "kohonen")

    def learner(self, data: Dataset, rng: np.random.Generator) -> MapLearner:
        return (BatchLearner if self.mode == "batch" else OnlineLearner)(self, data, rng)

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        topographic = snapshot.curves.at("topographic", snapshot.step)
        if not snapshot.stop or snapshot.step == 0 or topographic <= _MAX_TOPOGRAPHIC:
            return []
        return [
            Message(
                "The map is folded: for about {share} of the rows, the two nearest units do not touch. "
                "Raise the radius or the final radius to smooth it.",
                share=f"{topographic:.0%}",
            )
        ]

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        pairs = two_nearest(weights["W"], data.x)
        distance, topographic = errors(weights["W"], data.x, self.grid().positions, pairs)
        used = len(np.unique(pairs[:, 0]))
        return {"rows": len(pairs), "categories": used, "quantisation": distance, "topographic": topographic}

    def structure(self) -> dict[str, Any]:
        return {"topology": self.topology, "map_width": self.map_width, "map_height": self.map_height}

    def size(self, data: Dataset) -> Message:
        return Message(
            "{inputs} {inputs:input|inputs}, {across} × {down} map",
            inputs=data.x.shape[1],
            across=self.map_width,
            down=self.map_height,
        )

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        if snapshot.stop:
            error = self.scores(snapshot.weights, snapshot.data)["quantisation"]
            return Message("quantisation error {error}", error=f"{error:.3g}")
        phase = self.phase(snapshot.data, snapshot.step)
        return Message("{phase} · {error}", phase=phase, error=super().progress(snapshot))

    def views(self, data: Dataset) -> tuple[View, ...]:
        return som_views(self, data)
