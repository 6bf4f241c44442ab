"""A self-organising map's settings, and the size and schedules that follow from them."""

import math
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.base import MAX_UNITS, Clustering, Win, rate_setting
from nnstudio.engine.families.prototypes.rules.schedule import CURVES, GEOMETRIC, LINEAR, Schedule
from nnstudio.engine.families.som.geometry import Grid, data_plane, grid_of, linear_weights
from nnstudio.engine.families.som.rule import Phases, Rule
from nnstudio.engine.training.model import Snapshot
from nnstudio.support.messages import N_, Message, Problem, Remedy, listed
from nnstudio.support.settings import Auto, known, setting, specs

Side = Annotated[int, Field(ge=1, le=MAX_UNITS)]
Radius = Annotated[float, Field(ge=0, le=MAX_UNITS)]

_MAX_AUTOMATIC_UNITS = 400
_STEPS_A_UNIT, _BATCH_EPOCHS = 500, 50


class SomSettings(Clustering):
    topology: Literal["hexagonal", "grid", "line"] = setting(
        "hexagonal",
        N_("Map"),
        N_("How the units are joined: to six neighbours on a honeycomb, four on a grid, or two on a line."),
        section="network",
        words={"hexagonal": N_("Hexagonal"), "grid": N_("Square grid"), "line": N_("Line")},
    )
    map_width: Auto | Side = setting(
        "auto",
        N_("Map width"),
        N_("The automatic map has about 5√rows units, and is wider where the data spread mostly one way."),
        section="network",
    )
    map_height: Auto | Side = setting(
        "auto", N_("Map height"), N_("How many rows of units the map has. A line has one."), section="network"
    )
    learning_rate: float = rate_setting(0.5)
    radius: Auto | Radius = setting(
        "auto",
        N_("Radius"),
        N_("How far along the map the winner's pull reaches at first. Too short a reach leaves it tangled."),
        live=True,
    )
    neighbourhood: Literal["gaussian", "bubble"] = setting(
        "gaussian",
        N_("Neighbours"),
        N_("A Gaussian pull fades with distance. A bubble moves all units within the radius alike."),
        more=True,
        live=True,
        words={"gaussian": N_("Gaussian"), "bubble": N_("Bubble")},
    )
    mode: Literal["online", "batch"] = setting(
        "online",
        N_("Mode"),
        N_("Online moves the map after each row. Batch moves it once an epoch, and needs no learning rate."),
        more=True,
        words={"online": N_("Online"), "batch": N_("Batch")},
    )
    ordering: float = setting(
        0.2,
        N_("Ordering"),
        N_(
            "The share of training in which the radius shrinks to the nearest neighbours. The rest is tuning."
        ),
        more=True,
        live=True,
        ge=0,
        le=1,
    )
    tuning_rate: Auto | Annotated[float, Field(ge=1e-12, le=1)] = setting(
        "auto",
        N_("Tuning rate"),
        N_("The learning rate at which ordering ends and tuning begins."),
        more=True,
        live=True,
    )
    final_share: float = setting(
        0.2,
        N_("Decays to"),
        N_("The last rate, as a share of the first: 0.2 takes a rate of 0.5 down to 0.1."),
        more=True,
        live=True,
        ge=1e-9,
        le=1,
    )
    final_radius: Auto | Radius = setting(
        "auto",
        N_("Final radius"),
        N_("The radius at the end. A small one fits the rows closely; a large one keeps the map smooth."),
        more=True,
        live=True,
    )
    start: Literal["plane", "spread", "samples", "random", "midpoint"] = setting(  # type: ignore[assignment]
        "plane",
        N_("Initialiser"),
        N_("A map laid flat along the data's principal components starts in order. Any other has to unfold."),
        section="network",
        more=True,
        words={"plane": N_("Linear (PCA)")} | specs(Clustering)["start"].words,
    )

    def grid(self) -> Grid:
        return grid_of(known(self.map_width), known(self.map_height), self.topology == "hexagonal")

    def unit_count(self) -> int:
        return self.grid().units

    def resolved(self, data: Dataset) -> Self:
        across, down = self._sides(data)
        if across * down > MAX_UNITS:
            raise Problem(
                "A map of {across} × {down} has too many units: the limit is {most}.",
                across=across,
                down=down,
                most=MAX_UNITS,
                remedy=Remedy(Message("Choose the size for me"), {"map_width": "auto", "map_height": "auto"}),
            )
        first, last = self._radius_ends(max(across, down))
        online_epochs = min(max(math.ceil(_STEPS_A_UNIT * across * down / len(data.x)), 3), 500)
        automatic = {
            "map_width": across,
            "map_height": down,
            "radius": first,
            "final_radius": last,
            "tuning_rate": self._usual_tuning_rate(),
            "epochs": _BATCH_EPOCHS if self.mode == "batch" else online_epochs,
        }
        chosen = {name: value for name, value in automatic.items() if getattr(self, name) == "auto"}
        return super(SomSettings, self.with_values(chosen)).resolved(data)

    def _sides(self, data: Dataset) -> tuple[int, int]:
        across, down, root = self.map_width, self.map_height, math.sqrt(len(data.x))
        if self.topology == "line":
            if down not in ("auto", 1):
                raise Problem(
                    "A line has one row of units, not {count}.",
                    count=down,
                    remedy=Remedy(Message("Use one row"), {"map_height": "auto"}),
                )
            return min(round(2 * root), 100) if across == "auto" else across, 1
        units = min(5 * root, _MAX_AUTOMATIC_UNITS)
        if across == "auto" and down == "auto":
            wide, narrow = data_plane(data).spreads
            down = max(round(math.sqrt(units / (wide / narrow if wide < 2 * narrow else 2))), 2)
        if across == "auto":
            across = max(round(units / known(down)), 1)
        return across, max(round(units / across), 1) if down == "auto" else down

    def _radius_ends(self, side: int) -> tuple[float, float]:
        first, last = max(round(side / 3, 2), 1.0), 0.2
        if self.neighbourhood == "bubble":
            # A bubble that always holds the whole of a small map would draw its units to one point.
            first, last = side / 2 if side > 2 else 0.0, 1.0 if side > 3 else 0.0
        if self.radius != "auto":
            first = self.radius
        if self.final_radius == "auto":
            return first, min(first, last)
        if self.radius != "auto" and self.final_radius > first:
            raise Problem(
                "The radius would grow from {first} to {last}, but a map needs it to shrink.",
                first=f"{first:g}",
                last=f"{self.final_radius:g}",
                remedy=Remedy(Message("Choose the final radius for me"), {"final_radius": "auto"}),
            )
        return max(first, self.final_radius), self.final_radius

    def _usual_tuning_rate(self) -> float:
        if self.schedule == "constant":
            return max(self.learning_rate, 1e-12)
        return max(float(f"{self.learning_rate * self.final_share**self.ordering:.2g}"), 1e-12)

    def unused(self) -> tuple[str, ...]:
        by_row = ("learning_rate", "schedule", "final_share", "order", "tuning_rate")
        return by_row if self.mode == "batch" else ()

    def advice(self, data: Dataset) -> list[Message]:
        declared = specs(SomSettings)
        usual: dict[str, tuple[Any, ...]] = {name: (spec.default,) for name, spec in declared.items()}
        usual["tuning_rate"] = ("auto", self._usual_tuning_rate())
        if unread := [name for name in self.unused() if getattr(self, name) not in usual[name]]:
            return [
                Message(
                    "Batch training has no rate and no row order, so it does not use {names}.",
                    names=listed(unread),
                )
            ]
        return []

    def initial_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        if self.start == "plane" and not self.weights:
            return linear_weights(self.grid(), data_plane(data))
        return super().initial_weights(data, rng)

    def phase_lengths(self, data: Dataset) -> tuple[int, int]:
        """The steps of ordering and of tuning."""
        steps = known(self.epochs) * (1 if self.mode == "batch" else len(data.x))
        ordering = round(self.ordering * steps)
        return ordering, steps - ordering

    def phase(self, data: Dataset, step: int) -> Message:
        return Message("ordering") if step < self.phase_lengths(data)[0] else Message("tuning")

    def rule(self, data: Dataset) -> Rule:
        bubble = self.neighbourhood == "bubble"
        return Rule(self.grid().positions, bubble, sigma=self._radii(data), eta=self._rates(data))

    def _rates(self, data: Dataset) -> Phases:
        (ordering, tuning), curve = self.phase_lengths(data), CURVES.index(self.schedule)
        first, middle = self.learning_rate, known(self.tuning_rate)
        last = min(first * self.final_share, middle)
        return Phases(Schedule(curve, first, middle, ordering), Schedule(curve, middle, last, tuning))

    def _radii(self, data: Dataset) -> Phases:
        ordering, tuning = self.phase_lengths(data)
        first, last = known(self.radius), known(self.final_radius)
        middle = max(min(first, 1.0), last)
        # No ratio leads to 0 or from it.
        return Phases(
            Schedule(GEOMETRIC if first else LINEAR, first, middle, ordering),
            Schedule(GEOMETRIC if last else LINEAR, middle, last, tuning),
        )

    def last_win(self, snapshot: Snapshot[Self]) -> Win | None:
        return None if self.mode == "batch" else super().last_win(snapshot)
