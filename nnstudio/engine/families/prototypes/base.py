"""What the prototype networks share: a layer W of [units, inputs], in which one unit wins each row.

`Prototypes` is that layer, with its initialiser and decaying rate. In `Clusters` the winner is the row's
cluster, and `Clustering` adds the scaling that real inputs need. `PrototypeLearner` holds the shared state.
"""

import math
from abc import abstractmethod
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset, Preparation
from nnstudio.data.preparing.scaling import METHOD_TITLES
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.table import Array, Column
from nnstudio.engine.families.prototypes.initialisers import initial_prototypes
from nnstudio.engine.families.prototypes.pixels import pixel_names, pixel_width
from nnstudio.engine.families.prototypes.rules.position import ROW, WINNER, Position
from nnstudio.engine.families.prototypes.rules.schedule import CURVES, Schedule, value_at
from nnstudio.engine.families.prototypes.rules.winners import nearest_units, packed
from nnstudio.engine.numerics.rng import new_rng_state
from nnstudio.engine.training.model import STEP, Block, Learner, Model, ModelOutput, Snapshot, State, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.support.messages import N_, Message, Problem, Remedy, Text
from nnstudio.support.settings import Auto, known, setting

P = TypeVar("P", bound="Prototypes")

MAX_UNITS = 10_000
MAX_WEIGHTS = 5_000_000
# Automatic epochs present about this many rows.
_USUAL_STEPS = 10_000
_MAX_VALUE = 1e100


class Win(NamedTuple):
    """The place of the row that was just presented, and its winner. −1 is none."""

    row: int
    unit: int


def unit_numbers(weights: Weights) -> tuple[str, ...]:
    return tuple(str(unit + 1) for unit in range(len(weights["W"])))


def rate_setting(default: float) -> Any:
    return setting(
        default,
        N_("Learning rate"),
        N_("The share of the way to the input that the winner moves, at the start of training."),
        live=True,
        gt=0,
        le=1,
    )


class Prototypes(Model):
    group = N_("Self-organising networks")

    learning_rate: float = rate_setting(0.3)
    epochs: Auto | Annotated[int, Field(ge=0, le=1_000_000)] = setting(
        "auto",
        N_("Epochs"),
        N_("An epoch presents every row once. The rate decays over this many, and then training stops."),
        live=True,
    )
    schedule: Literal["geometric", "linear", "inverse", "constant"] = setting(
        "geometric",
        N_("Rate decay"),
        N_(
            "A decaying rate lets the units travel at first and settle later. A constant one keeps them "
            "moving."
        ),
        more=True,
        live=True,
        words={
            "geometric": N_("Geometrically"),
            "linear": N_("Linearly"),
            "inverse": N_("As 1/t"),
            "constant": N_("Not at all"),
        },
    )
    final_share: float = setting(
        0.02,
        N_("Decays to"),
        N_("The last rate, as a share of the first: 0.02 takes a rate of 0.5 down to 0.01."),
        more=True,
        live=True,
        ge=1e-9,
        le=1,
    )
    order: Literal["random", "given"] = setting(
        "random",
        N_("Row order"),
        N_("In a sorted table, the given order drags the units toward whichever rows come last."),
        more=True,
        words={"random": N_("Shuffled"), "given": N_("As given")},
    )
    start: Literal["spread", "samples", "random", "midpoint"] = setting(
        "spread",
        N_("Initialiser"),
        N_("Where the units begin. One that begins far from every row may never win: it is a dead unit."),
        section="network",
        more=True,
        words={
            "spread": N_("Rows far apart"),
            "samples": N_("Random rows"),
            "random": N_("Random places"),
            "midpoint": N_("The midpoint"),
        },
    )
    weights: dict[Literal["W"], tuple[tuple[float, ...], ...]] = setting(
        {},
        N_("Initial weights"),
        N_('Typed initial weights in scaled units, a row for each unit, such as {"W": [[0, 1], [1, 0]]}.'),
        section="none",
    )
    width: Literal["auto", "none"] | Annotated[int, Field(ge=1, le=100_000)] = setting(
        "auto",
        N_("Grid width"),
        N_("Where the inputs are pixels, how many lie side by side. Otherwise a unit is drawn as bars."),
        section="data",
        more=True,
        live=True,
        words={"none": N_("Not pixels")},
    )

    @abstractmethod
    def unit_count(self) -> int:
        """How many units compete, once resolved."""

    def resolved(self, data: Dataset) -> Self:
        """A subclass chooses its number of units first, and then calls this."""
        units, (rows, inputs) = self.unit_count(), data.x.shape
        if units * inputs > MAX_WEIGHTS:
            raise Problem(
                "{units} units of {inputs} inputs are too many weights: the limit is {most}. "
                "Use fewer units or fewer inputs.",
                units=units,
                inputs=inputs,
                most=MAX_WEIGHTS,
            )
        if np.abs(data.x).max() > _MAX_VALUE:
            raise Problem(
                "The inputs are too large to measure distances between. Scale them.",
                remedy=Remedy(Message("Scale the inputs"), {"scaling": "unit"}),
            )
        typed, length = self.weights.get("W"), self.presented(data.x[:1], data).shape[1]
        if typed is not None and (
            [len(row) for row in typed] != [length] * units or np.abs(typed).max() > _MAX_VALUE
        ):
            raise Problem(
                "The typed weights W need {units} {units:row|rows} of {inputs} {inputs:number|numbers} of a "
                "moderate size, a row a unit.",
                units=units,
                inputs=length,
                remedy=Remedy(Message("Forget the typed weights"), {"weights": {}}),
            )
        epochs = min(max(math.ceil(_USUAL_STEPS / rows), 3), 100) if self.epochs == "auto" else self.epochs
        width = pixel_width(data) if self.width == "auto" else self.width
        return self.with_values(
            {"epochs": epochs, "width": width if width == "none" else min(width, len(pixel_names(data)))}
        )

    def presented(self, x: Array, data: Dataset) -> Array:
        """Scaled rows as the units see them."""
        return x

    def winners(self, weights: Weights, data: Dataset, x: Array) -> Array:
        """The winner of each scaled row, counted from 0."""
        return nearest_units(weights["W"], self.presented(x, data))

    def lies_among_rows(self) -> bool:
        """Whether a unit stands for a row, and so can be shown in the user's units."""
        return True

    def places(self, weights: Weights, data: Dataset) -> Array:
        """The scaled row that each unit stands for."""
        return weights["W"]

    def unit_titles(self, weights: Weights, data: Dataset) -> tuple[Text, ...]:
        return unit_numbers(weights)

    def unit_colours(self, weights: Weights, data: Dataset) -> Array:
        return np.arange(len(weights["W"]))

    def last_win(self, snapshot: Snapshot[Self]) -> Win | None:
        if snapshot.step == 0 or snapshot.stop:
            return None
        return Win(*snapshot.state["turn"].tolist())

    def initial_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        if "W" in self.weights:
            return np.array(self.weights["W"], dtype=float)
        return initial_prototypes(self.start, self.presented(data.x, data), self.unit_count(), rng)

    def decay_from(self, rate: float, data: Dataset) -> Schedule:
        steps = known(self.epochs) * len(data.x)
        return Schedule(CURVES.index(self.schedule), rate, rate * self.final_share, steps)

    def picture(self, cells: Array) -> Array:
        """A row of inputs as a picture. Only for a resolved `width` that is a number."""
        width = int(self.width)
        return np.append(cells.astype(float), np.full(-len(cells) % width, np.nan)).reshape(-1, width)

    def predicts_untrained(self) -> bool:
        return bool(self.weights)

    def limits(self) -> Limits:
        return Limits(known(self.epochs))

    def size(self, data: Dataset) -> Message:
        return Message(
            "{inputs} {inputs:input|inputs}, {units} {units:unit|units}",
            inputs=data.x.shape[1],
            units=self.unit_count(),
        )

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        return (
            Block("W", Message("Prototypes"), weights["W"], unit_numbers(weights), data.inputs.unit_names),
        )


class Clusters(Prototypes):
    makes_clusters = True

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        """Clusters count from 1."""
        found = self.winners(weights, data, x)
        return ModelOutput(
            found + 1, (Column("cluster", "text", found.astype(float), unit_numbers(weights)),)
        )

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        found = self.winners(weights, data, data.x)
        gaps = np.linalg.norm(self.presented(data.x, data) - weights["W"][found], axis=1)
        return {"rows": len(found), "categories": len(np.unique(found)), "quantisation": float(gaps.mean())}

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        error = snapshot.curves.at("quantisation", snapshot.step)
        return Message("quantisation error {error}", error=f"{error:.3g}")


class Clustering(Clusters):
    scaling: Literal["unit", "minmax", "zscore", "relative", "length", "none"] = setting(
        "unit",
        N_("Scaling"),
        N_("Brings the columns to like sizes. Without it, the column with the largest numbers decides."),
        section="data",
        more=True,
        words=METHOD_TITLES,
    )

    def preparation(self, column_roles: ColumnRoles) -> Preparation:
        return Preparation(self.scaling)


class PrototypeLearner(Learner[P]):
    """A step presents one row. `x` holds the rows as the units see them."""

    in_hand = ("clock", "turn", "scores")

    def __init__(self, model: P, data: Dataset, rng: np.random.Generator) -> None:
        super().__init__(model, data)
        self.x = packed(model.presented(data.x, data))
        self.steps_per_epoch = len(self.x)
        self.state |= {
            "W": np.array(model.initial_weights(data, rng), dtype=float, order="C"),
            "order": np.arange(len(self.x), dtype=np.int64),
            "chance": new_rng_state(rng),
            "turn": np.zeros(2, dtype=np.int64),
            "scores": np.zeros(model.unit_count()),
        }
        # Measuring the error must not disturb the scores that a step has left.
        self.spare = np.empty(model.unit_count())

    @property
    def rates(self) -> Schedule:
        return self.model.decay_from(self.model.learning_rate, self.data)

    def rate(self, state: State) -> float:
        """For the next step from that state."""
        return value_at(self.rates, int(state["clock"][STEP]))

    def learn(self, steps: int) -> Array:
        state, history = self.state, self.blank_rows(steps // self.steps_per_epoch + 1)
        shuffled = self.model.order == "random"
        at = Position(state["clock"], state["turn"], state["order"], state["chance"], shuffled)
        return history[: self.train(at, steps, history)]

    @abstractmethod
    def train(self, at: Position, steps: int, history: Array) -> int:
        """Calls the rule. Returns how many epochs ended."""

    def weights(self, state: State) -> Weights:
        return {"W": state["W"]}

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"order": len(self.x)}

    def verify(self, state: State) -> None:
        super().verify(state)
        if not (0 <= state["turn"][ROW] < len(self.x) and 0 <= state["turn"][WINNER] < len(state["W"])):
            raise ValueError("turn is out of range")

    def row_name(self) -> str:
        """What the user calls the row that was just presented."""
        return self.data.row_name(self.data.split.train[self.state["turn"][ROW]])
