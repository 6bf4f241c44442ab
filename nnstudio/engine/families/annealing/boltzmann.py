"""The Boltzmann machine (Hinton and Sejnowski, 1983): Hopfield's network with units that fire by chance.

Its rule is in `firing`. What it is set to do is its `problem`: anneal a weight matrix, a cut, a tour or
a board of queens (`cooling`), or learn the table's patterns (`learning`).
"""

from __future__ import annotations

from typing import Any, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.annealing.learning import Learning
from nnstudio.engine.families.annealing.puzzles import MaxCut, OwnWeights, Queens, edge_columns
from nnstudio.engine.families.annealing.salesman import Salesman
from nnstudio.engine.families.annealing.task import Task
from nnstudio.engine.training.model import Block, Learner, Model, ModelOutput, Snapshot, View, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.support.messages import N_, Message, Problem, Remedy, SettingProblem
from nnstudio.support.settings import Auto, known, setting


def likely_problem(data: Dataset) -> str:
    x, names = data.x, {name.casefold() for name in data.inputs.unit_names}
    rows, columns = x.shape
    if rows > 2 and 0 <= columns - rows <= 1 and not np.diagonal(x).any():
        return OwnWeights.name
    edges = edge_columns(data)
    ends = np.empty((0, 2)) if edges is None or names == {"x", "y"} else edges[:, :2]
    if (
        2 < len(np.unique(ends)) <= rows + 1
        and (ends == np.round(ends)).all()
        and (ends[:, 0] != ends[:, 1]).all()
    ):
        return MaxCut.name
    if np.isin(x, (-1, 0, 1)).all() and names != {"x", "y"}:
        return Learning.name
    if columns == 2:
        return Salesman.name
    raise Problem(
        "This table is not plainly cities (two columns), edges, a square matrix or on-off patterns. "
        "Choose the problem, and its columns.",
        remedy=Remedy(Message("Read it as a weight matrix"), {"problem": OwnWeights.name}),
    )


class Boltzmann(Model):
    name = "boltzmann"
    title = N_("Boltzmann machine")
    group = N_("Energy networks")
    about = N_("Units that fire stochastically. Cooled slowly, they escape local minima and solve puzzles.")
    runs_own_starts = True

    problem: Auto | OwnWeights | MaxCut | Salesman | Queens | Learning = setting(
        "auto", N_("Problem"), N_("What the table describes. Automatic goes by its shape."), section="network"
    )

    @property
    def task(self) -> Task:
        return known(self.problem)

    def with_values(self, changes: Any) -> Self:
        """A setting that several problems share does not say which is meant, so it waits for `problem`."""
        if self.problem == "auto" and "problem" not in changes and changes:
            raise SettingProblem(
                "Choose the problem before its settings: matrix, maxcut, tsp, queens or learning.",
            )
        return super().with_values(changes)

    def resolved(self, data: Dataset) -> Self:
        model = self.with_values({"problem": likely_problem(data)}) if self.problem == "auto" else self
        return type(self)(problem=model.task.resolved(data))  # type: ignore[arg-type]

    def advice(self, data: Dataset) -> list[Message]:
        return self.task.advice(data)

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        return self.task.findings(snapshot)

    def size(self, data: Dataset) -> Message:
        return self.task.size(data)

    def structure(self) -> dict[str, Any]:
        return {"problem": self.task.name}

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        return self.task.scores(weights, data)

    def limits(self) -> Limits:
        return self.task.limits()

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        return self.task.learner(self, data, rng)

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        column = self.task.predict(weights, data, x)
        return ModelOutput(column.values, (column,))

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        return self.task.blocks(weights, data)

    def views(self, data: Dataset) -> tuple[View, ...]:
        return self.task.views(data)

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        return self.task.progress(snapshot)
