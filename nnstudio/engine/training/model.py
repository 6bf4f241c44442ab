"""The contract of a family: a frozen `Model` of settings, and the mutable `Learner` that it makes."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

import numpy as np

from nnstudio.data.preparing.dataset import Dataset, Preparation
from nnstudio.data.roles.column_roles import ColumnRoles, Roles
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.figures import Figure
from nnstudio.engine.training.history import Curves
from nnstudio.engine.training.stopping import Limits, Stop
from nnstudio.support.messages import N_, Message, Text
from nnstudio.support.settings import Settings, setting, specs

Weights = Mapping[str, Array]
State = dict[str, Array]
StepUnit = Literal["phase", "step", "epoch"]
M = TypeVar("M", bound="Model")
M_co = TypeVar("M_co", bound="Model", covariant=True)

# Places in state["clock"].
STEP, EPOCH = 0, 1


def form_of(arrays: Weights) -> dict[str, object]:
    """Each array's shape and type, to check those from a file against."""
    return {name: (array.shape, array.dtype) for name, array in arrays.items()}


@dataclass(frozen=True, eq=False)
class EarlierCurves:
    name: Text
    curves: Curves


@dataclass(frozen=True, eq=False)
class Snapshot(Generic[M_co]):
    """One moment of a run, frozen for drawing. The curves reach as far as the run has ever gone."""

    model: M_co
    data: Dataset
    state: State
    weights: Weights
    curves: Curves
    # Set only at the run's result.
    stop: Stop | None
    # Earlier weights, for a view that asks for them. None breaks the path.
    trail: tuple[Weights | None, ...] = ()
    # Earlier tries, to draw beside the curves.
    earlier: tuple[EarlierCurves, ...] = ()

    @property
    def step(self) -> int:
        return int(self.state["clock"][STEP])

    @property
    def epoch(self) -> int:
        return int(self.state["clock"][EPOCH])

    @property
    def is_searching(self) -> bool:
        """Whether its step is a generation of a search for initial weights."""
        return 0 < self.model.generations_first >= self.step


@dataclass(frozen=True)
class Option:
    title: Text
    choices: tuple[Text, ...]
    default: int = 0
    # Words for the choices that follow the run, such as each member's share.
    relabel: Callable[[Snapshot[Any]], tuple[Text, ...]] | None = None


@dataclass(frozen=True)
class View:
    key: str
    title: Text
    draw: Callable[[Snapshot[Any]], Figure]
    wide: bool = False
    # A tall view takes the full height, beside the others.
    tall: bool = False
    # An extra view waits in the Views menu until it is asked for.
    extra: bool = False
    # Turns what the user did in the view into a changed setup.
    interact: Callable[[Setup, Snapshot[Any], Any], Setup] | None = None
    hint: Text = ""
    # What the user may choose about it, and the view that follows from a choice for each.
    options: tuple[Option, ...] = ()
    variant: Callable[[tuple[int, ...]], View] | None = None
    needs_trail: bool = False
    # Buttons under it. Pressing one is the interaction `Pressed`, with its place here.
    buttons: tuple[Text, ...] = ()

    def picked(self, picks: tuple[int, ...]) -> View:
        fits = len(picks) == len(self.options) and all(
            pick < len(option.choices) for pick, option in zip(picks, self.options, strict=True)
        )
        return self.variant(picks) if self.variant and fits else self


@dataclass(frozen=True, eq=False)
class Block:
    """A weight array with a name for each row and column. A vector is one column."""

    name: str
    title: Text
    values: Array
    row_names: tuple[str, ...]
    column_names: tuple[str, ...]


def side_by_side(blocks: tuple[Block, ...]) -> list[list[Block]]:
    """A vector, such as the biases, goes beside the matrix before it."""
    groups: list[list[Block]] = []
    for block in blocks:
        if block.values.ndim == 1 and groups and groups[-1][0].row_names == block.row_names:
            groups[-1].append(block)
        else:
            groups.append([block])
    return groups


@dataclass(frozen=True, eq=False)
class ModelOutput:
    """What a network says of some rows: `values` for a program, `columns` for a table."""

    values: Array
    columns: tuple[Column, ...]


class Model(Settings):
    group: ClassVar[str]
    about: ClassVar[str]
    toolbox: ClassVar[tuple[str, ...]] = ()
    # The setting that gives the size of its hidden layer, or of each, if it has one.
    hidden_setting: ClassVar[str] = ""
    # The settings that take its hidden layers away, if it works without them.
    without_hidden: ClassVar[Mapping[str, Any]] = {}
    # Settings that a comparison, which trains single networks, cannot vary.
    uncompared: ClassVar[tuple[str, ...]] = ()
    # Whether its first output, `cluster`, sorts the rows into groups that are worth describing.
    makes_clusters: ClassVar[bool] = False
    # Whether it predicts with the help of its training rows, which must then travel with its weights.
    stores_patterns: ClassVar[bool] = False
    # Whether one run covers all its `restarts`. Otherwise the study makes a run for each.
    runs_own_starts: ClassVar[bool] = False
    # Whether a step is a round of many epochs, which is explained from its outcome without being taken again.
    learns_in_rounds: ClassVar[bool] = False

    def preparation(self, column_roles: ColumnRoles) -> Preparation:
        return Preparation()

    def resolved(self, data: Dataset) -> Self:
        """A copy with every automatic setting chosen. Raises a Problem if it cannot work on this data."""
        return self

    def forms_committee(self, rows: int) -> bool:
        """Whether the user has left so much automatic that a committee may be trained on this many rows."""
        return False

    def alone(self) -> Self:
        """A copy that forms no committee."""
        return self

    def for_committee(self) -> dict[str, Any]:
        """The changes of settings after which it may form one."""
        return {}

    def as_asked(self, names: Collection[str]) -> Self:
        """A copy that takes account of which settings the user has named."""
        return self

    @property
    def generations_first(self) -> int:
        """How many steps of a run are generations of a search for initial weights, kept in its "fitness"."""
        return 0

    def without_search(self) -> Self:
        """A copy that starts from plain random weights."""
        return self

    def cost(self, data: Dataset, epochs: int) -> float:
        """The work of a run of so many epochs, in forward passes over the training rows."""
        return 1 + epochs

    def predicts_untrained(self) -> bool:
        """Whether its weights mean something before the first step: they were stored, or typed."""
        return False

    def advice(self, data: Dataset) -> list[Message]:
        """Warnings that can be given before training."""
        return []

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        """Warnings about a result."""
        return []

    def loss(self, snapshot: Snapshot[Self]) -> float:
        """What restarts are ranked by: the validation error, else the training error."""
        error = snapshot.curves.at(
            "validation" if "validation" in snapshot.curves.names else "error", snapshot.step
        )
        return math.inf if math.isnan(error) else error

    def size(self, data: Dataset) -> Text:
        """A few words on how large the network is."""
        return ""

    def structure(self) -> dict[str, Any]:
        """What a program needs, beside the weights and the scaling, to compute the same predictions."""
        return {}

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        """How well it did on its rows, for a family that has no target to be scored against."""
        return {}

    @abstractmethod
    def limits(self) -> Limits: ...

    @abstractmethod
    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]: ...

    @abstractmethod
    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        """The predictions for scaled rows. Nothing is learned, and only a state links one row to the next."""

    def predict_sequence(self, weights: Weights, data: Dataset, x: Array, starts: Array) -> ModelOutput:
        """As `predict`, for rows in order of time. A network with a state forgets it at each of `starts`."""
        return self.predict(weights, data, x)

    @abstractmethod
    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]: ...

    @abstractmethod
    def views(self, data: Dataset) -> tuple[View, ...]: ...

    @abstractmethod
    def progress(self, snapshot: Snapshot[Self]) -> Message:
        """Where the run stands, for the status bar."""


class Seeding(Settings):
    seed: int = setting(
        0,
        N_("Seed"),
        N_("Decides the initial weights and which rows are held out. The same seed gives the same result."),
        ge=0,
        lt=2**31,
    )


@dataclass(frozen=True)
class Setup:
    """A table with every setting, as a view may change it. `Experiment` adds the choice of family."""

    table: Table
    roles: Roles
    model: Model
    seeding: Seeding

    @property
    def seed(self) -> int:
        return self.seeding.seed

    def values(self) -> dict[str, Any]:
        return {"model": self.model.name} | self.roles.values() | self.model.values() | self.seeding.values()

    def with_values(self, changes: Mapping[str, Any]) -> Self:
        """A copy with settings changed by name."""
        rest = dict(changes)
        roles = self.roles.with_values({name: rest.pop(name) for name in specs(Roles) if name in rest})
        seeding = self.seeding.with_values({name: rest.pop(name) for name in specs(Seeding) if name in rest})
        return replace(self, roles=roles, model=self.model.with_values(rest), seeding=seeding)


class Learner(ABC, Generic[M]):
    """Applies a learning rule. All that changes lives in `state`, so a copy of it is a checkpoint."""

    curves: tuple[str, ...]
    # The fewest steps that an epoch can take.
    steps_per_epoch = 1
    # The arrays of `state` that tell what a step works on. Views show them ahead of its change.
    in_hand: tuple[str, ...] = ()

    def __init__(self, model: M, data: Dataset) -> None:
        self.model = model
        self.data = data
        self.state: State = {"clock": np.zeros(2, dtype=np.int64)}

    def adopt(self, model: M) -> None:
        """Go on under settings that differ only in those marked live."""
        self.model = model

    def step_name(self) -> Text:
        if self.steps_per_epoch == 1:
            return Message("Epoch")
        return Message("Pattern") if self.steps_per_epoch == len(self.data.x) else Message("Mini-batch")

    def step_units(self) -> dict[StepUnit, Text]:
        """The units by which it is worth stepping, smallest first. Empty if it learns nothing."""
        units: dict[StepUnit, Text] = {"phase": Message("Phase"), "step": self.step_name()}
        return units if self.steps_per_epoch == 1 else units | {"epoch": Message("Epoch")}

    def ending(self) -> str | None:
        """The rule's own reason to take no further step: a key of `stopping.REASONS`."""
        return None

    def verify(self, state: State) -> None:
        """Raise ValueError unless a state from a file is safe to hand to the kernels, which check nothing."""
        if form_of(state) != form_of(self.state):
            raise ValueError("the saved state has another shape")
        for name, count in self.index_limits().items():
            if np.any((state[name] < 0) | (state[name] >= count)):
                raise ValueError(f"{name} is out of range")

    def index_limits(self) -> dict[str, int]:
        """The arrays of `state` that kernels use as indices, each with the length it indexes."""
        return {"clock": 2**62}

    def row(self) -> list[float]:
        return [*self.state["clock"], *self.measure()]

    def blank_rows(self, count: int) -> Array:
        return np.empty((count, 2 + len(self.curves)))

    @abstractmethod
    def weights(self, state: State) -> Weights:
        """The named weight arrays inside a state, not copied."""

    @abstractmethod
    def measure(self) -> list[float]:
        """The present value of each curve."""

    @abstractmethod
    def learn(self, steps: int) -> Array:
        """Take that many steps, or fewer at an ending, and return the rows of history they gave."""

    @abstractmethod
    def explain(self, before: State) -> Trace:
        """Arrange the numbers that the single step from `before` has just left in the work arrays."""
