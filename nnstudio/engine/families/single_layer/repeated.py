"""The settings of the one-layer rules that go over their rows epoch after epoch."""

from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.single_layer.base import SingleLayer
from nnstudio.engine.families.single_layer.learners import RuleLearner
from nnstudio.engine.layered.initialisers import INITIALISER_TITLES, plain_weights
from nnstudio.engine.training.iterative import Iterative
from nnstudio.engine.training.model import Learner
from nnstudio.support.messages import N_
from nnstudio.support.settings import setting

Rate = Annotated[float, Field(ge=0)]

MODE_TITLES = {"incremental": N_("Row by row (adapt)"), "batch": N_("Batch (train)")}
# Fewer rows than this are a truth table or an exercise, which is worked in the order given.
_MIN_TO_SHUFFLE = 10


class Repeated(SingleLayer, Iterative):
    start: Literal["zeros", "rands", "positive"] = setting(
        "zeros",
        N_("Initialiser"),
        N_("One layer can safely start from zero, as most worked examples do."),
        section="network",
        more=True,
        words=INITIALISER_TITLES,
    )
    order: Literal["auto", "given", "random"] = setting(
        "auto",
        N_("Pattern order"),
        N_("A fresh random order each epoch keeps the last rows from having the last word."),
        more=True,
        words={"random": N_("Random"), "given": N_("As in the table")},
    )

    def usual_order(self, data: Dataset) -> str:
        return "given" if len(data.x) < _MIN_TO_SHUFFLE else "random"

    def with_automatic(self, data: Dataset, **usual: Any) -> Self:
        """A copy in which each setting that is automatic, and in use, takes its usual value."""
        # The validation error of a single layer jitters, or moves in steps.
        usual = {"order": self.usual_order(data), "patience": 30} | usual
        wanted = [name for name in usual if getattr(self, name) == "auto" and name not in self.unused()]
        return self.with_values({name: usual[name] for name in wanted})

    def initial_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        return plain_weights(self.start, self.layers_for(data).layout.size, rng)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        return RuleLearner(self, data, self.initial_weights(data, rng), rng)
