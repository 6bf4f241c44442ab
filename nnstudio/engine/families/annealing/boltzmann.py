"""The Boltzmann machine: Hopfield's network with stochastic units.

It anneals a weight matrix, a cut, a tour or a board of queens (`rule`), or learns the table's patterns
(`learning_rule`).
"""

from typing import Any, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column
from nnstudio.engine.families.annealing.chains import Chains
from nnstudio.engine.families.annealing.learning import TwoPhases, codes_of, divergence_of, learning_views
from nnstudio.engine.families.annealing.salesman import Salesman
from nnstudio.engine.families.annealing.settings import BoltzmannSettings, Learning
from nnstudio.engine.families.annealing.views import annealing_views
from nnstudio.engine.training.model import Block, Learner, ModelOutput, Snapshot, View, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.views.patterns import on_off
from nnstudio.support.messages import N_, Message, Remedy
from nnstudio.support.settings import known


class Boltzmann(BoltzmannSettings):
    name = "boltzmann"
    title = N_("Boltzmann machine")
    group = N_("Energy networks")
    about = N_("Units that fire stochastically. Cooled slowly, they escape local minima and solve puzzles.")
    runs_own_starts = True

    @property
    def learns(self) -> bool:
        return isinstance(self.problem, Learning)

    def advice(self, data: Dataset) -> list[Message]:
        shortcut = Message(
            "The course's shortcut does not give the Boltzmann distribution. It is a variant to compare."
        )
        reversals = Message(
            "These moves reverse segments of a valid tour. That is annealing, but not a network of units."
        )
        reverses = isinstance(self.problem, Salesman) and self.problem.moves == "reversals"
        return [shortcut] * (not self.learns and "level" in self.annealed.rule) + [reversals] * reverses

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        if self.learns or not snapshot.stop or self.annealed.outcome(snapshot.weights["best"], snapshot.data):
            return []
        slower = Remedy(Message("Cool more slowly"), {"epochs": min(4 * known(self.annealed.epochs), 10**9)})
        return [
            Message("No valid solution was found. Cool more slowly, or raise any penalty.", remedy=slower)
        ]

    def size(self, data: Dataset) -> Message:
        if not self.learns:
            return self.annealed.size(data)
        return Message(
            "{visible} visible and {hidden} hidden {hidden:unit|units}",
            visible=data.x.shape[1],
            hidden=self.learning.hidden_units,
        )

    def structure(self) -> dict[str, Any]:
        return {"problem": known(self.problem).name}

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        if self.learns:
            return {"rows": len(data.x), "divergence": divergence_of(self.learning, weights, data)}
        objective, solution = self.annealed.outcome(weights["best"], data) or (None, None)
        energy = None if solution is None else self.annealed.landscape(data).energy(weights["best"])
        return {"objective": objective, "solution": solution, "energy": energy}

    def limits(self) -> Limits:
        # The chains end by themselves, with a reason of their own.
        return Limits(self.learning.epochs if self.learns else self.annealed.last_sweep + 1)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        return TwoPhases(self, data, rng) if self.learns else Chains(self, data, rng)

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        if self.learns:
            visible = self.learning.probabilities(weights).sum(axis=1)
            column = Column("probability", "number", visible[codes_of(on_off(x, data))])
        else:
            column = self.annealed.read_out(weights["best"], data, x)
        return ModelOutput(column.values, (column,))

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        names = tuple(str(unit + 1) for unit in range(len(weights["theta"])))
        if self.learns:
            names = (*data.inputs.unit_names, *self.learning.hidden_names)
        elif self.annealed.landscape(data).holds_tours:
            return (Block("best", Message("Best order of the cities"), weights["best"] + 1, names, ("row",)),)
        described = (
            ("W", Message("Weights"), names),
            ("theta", Message("Thresholds"), ("θ",)),
            ("best", Message("Best state"), ("best",)),
        )
        return tuple(
            Block(key, title, weights[key], names, columns)
            for key, title, columns in described
            if key in weights
        )

    def views(self, data: Dataset) -> tuple[View, ...]:
        return learning_views(self.learning) if self.learns else annealing_views(self.annealed, data)

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        if self.learns:
            return Message("divergence {value:.3g}", value=snapshot.curves.at("divergence", snapshot.step))
        found = self.annealed.outcome(snapshot.weights["best"], snapshot.data)
        return self.annealed.describe(found[0]) if found else Message("no valid solution")
