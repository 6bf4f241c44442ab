"""The Boltzmann machine's one setting, `problem`: something to anneal, or patterns to learn."""

from typing import Any, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.annealing.annealed import OFF, Annealed, States, states_setting
from nnstudio.engine.families.annealing.learning_rule import fill_probabilities
from nnstudio.engine.families.annealing.puzzles import MaxCut, OwnWeights, Queens, edge_columns
from nnstudio.engine.families.annealing.salesman import Salesman
from nnstudio.engine.training.model import Model, Weights
from nnstudio.engine.views.patterns import on_off
from nnstudio.support.messages import N_, Message, Problem, Remedy, SettingProblem
from nnstudio.support.settings import Auto, Settings, known, setting

# The divergence is exact, summed over every state.
MAX_UNITS = 16


class Learning(Settings):
    name = "learning"
    title = N_("Learn the patterns")

    hidden_units: int = setting(
        2,
        N_("Hidden units"),
        N_("Units that no pattern clamps, free to carry a code."),
        section="network",
        ge=0,
        le=MAX_UNITS,
    )
    groups: int = setting(
        1,
        N_("Visible groups"),
        N_("Visible units in different groups are not linked, so all must pass through the hidden units."),
        section="network",
        ge=1,
        le=MAX_UNITS,
    )
    states: States = states_setting("bipolar")
    learning_rate: float = setting(
        0.05,
        N_("Learning rate"),
        N_("η: how much of the difference between the two phases is learned."),
        live=True,
        ge=0,
        le=100,
    )
    noise: float = setting(
        0.02,
        N_("Noise"),
        N_(
            "The probability that a clamped unit is flipped. It keeps the weights finite, and frees a stuck "
            "code."
        ),
        more=True,
        live=True,
        ge=0,
        le=1,
    )
    epochs: int = setting(
        2000, N_("Max epochs"), N_("How many times both phases are run."), live=True, ge=0, le=10**6
    )
    samples: int = setting(
        40,
        N_("Samples"),
        N_("Annealings in each phase. More give steadier averages."),
        more=True,
        live=True,
        ge=1,
        le=10_000,
    )

    def resolved(self, data: Dataset) -> Self:
        visible = on_off(data.x, data).shape[1]
        if visible + self.hidden_units > MAX_UNITS:
            raise Problem(
                "Learning takes at most {most} units, and this would have {count}. Use fewer "
                "columns or hidden units.",
                most=MAX_UNITS,
                count=visible + self.hidden_units,
            )
        if visible % self.groups:
            raise Problem(
                "{count} {count:column does|columns do} not divide into {groups} equal groups.",
                count=visible,
                groups=self.groups,
            )
        return self

    def probabilities(self, weights: Weights) -> Array:
        """Of every state at T = 1, indexed [visible state, hidden state]."""
        P = np.empty(2 ** len(weights["theta"]))
        # Copies, since a snapshot's arrays are read-only and would have the kernel compiled again.
        fill_probabilities(weights["W"].copy(), weights["theta"].copy(), OFF[self.states], P)
        return P.reshape(-1, 2**self.hidden_units)

    @property
    def hidden_names(self) -> tuple[str, ...]:
        return tuple(f"h{unit + 1}" for unit in range(self.hidden_units))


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


class BoltzmannSettings(Model):
    problem: Auto | OwnWeights | MaxCut | Salesman | Queens | Learning = setting(
        "auto", N_("Problem"), N_("What the table describes. Automatic goes by its shape."), section="network"
    )

    @property
    def annealed(self) -> Annealed:
        assert isinstance(self.problem, Annealed)
        return self.problem

    @property
    def learning(self) -> Learning:
        assert isinstance(self.problem, Learning)
        return self.problem

    def with_values(self, changes: Any) -> Self:
        """A setting that several problems share does not say which is meant, so it waits for `problem`."""
        if self.problem == "auto" and "problem" not in changes and changes:
            raise SettingProblem(
                "Choose the problem before its settings: matrix, maxcut, tsp, queens or learning."
            )
        return super().with_values(changes)

    def resolved(self, data: Dataset) -> Self:
        model = self.with_values({"problem": likely_problem(data)}) if self.problem == "auto" else self
        return type(self)(problem=known(model.problem).resolved(data))
