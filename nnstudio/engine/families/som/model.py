"""Kohonen's self-organising map (Kohonen, Self-Organizing Maps; the toolbox's newsom).

Each unit has a place on a line, a grid or a honeycomb, and weights w. The unit nearest to a row x wins, and
every unit moves toward x by a share h that falls with its distance d from the winner on the map:

    online    w ← w + η h (x − w)
    batch     w = Σ h x / Σ h, over all the rows

h = exp(−d² / 2σ²), or for a bubble 1 where d ≤ σ. In the ordering phase the radius σ shrinks to the nearest
neighbours, and the map unfolds. In the tuning phase a low rate fits it to the data.

W is [units, inputs], with the units counted along each row of the map in turn.
"""

from __future__ import annotations

import math
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.base import MOST_UNITS, Clustering, rate_setting
from nnstudio.engine.families.prototypes.schedule import CURVES, GEOMETRIC, LINEAR
from nnstudio.engine.families.prototypes.winners import two_nearest
from nnstudio.engine.families.som.geometry import Grid, data_plane, grid_of, linear_weights
from nnstudio.engine.families.som.learners import BatchLearner, MapLearner, OnlineLearner
from nnstudio.engine.families.som.rule import Phases, Shape, count_torn
from nnstudio.engine.families.som.views import som_views
from nnstudio.engine.training.model import Snapshot, View, Weights
from nnstudio.support.messages import N_, Message, Problem, Remedy, listed
from nnstudio.support.settings import Auto, known, setting, specs

Side = Annotated[int, Field(ge=1, le=MOST_UNITS)]
Radius = Annotated[float, Field(ge=0, le=MOST_UNITS)]

_MOST_AUTOMATIC_UNITS = 400
_STEPS_A_UNIT, _BATCH_EPOCHS = 500, 50
# A map with more torn rows than this is worth a warning.
_MOST_TORN = 0.4


class Som(Clustering):
    name = "som"
    title = N_("Self-organising map")
    about = N_("Lays the rows out on a map, so that like rows land near one another.")
    toolbox = ("newsom", "selforgmap", "kohonen")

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
        "auto",
        N_("Map height"),
        N_("How many rows of units the map has. A line has one."),
        section="network",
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

    def shape(self) -> Shape:
        grid = self.grid()
        return grid.across, grid.down, grid.hexagonal, self.neighbourhood == "bubble"

    def unit_count(self) -> int:
        return self.grid().units

    def resolved(self, data: Dataset) -> Self:
        across, down = self._sides(data)
        if across * down > MOST_UNITS:
            raise Problem(
                "A map of {across} × {down} has too many units: the limit is {most}.",
                across=across,
                down=down,
                most=MOST_UNITS,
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
        return super(Som, self.with_values(chosen)).resolved(data)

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
        units = min(5 * root, _MOST_AUTOMATIC_UNITS)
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
        declared = specs(Som)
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

    def findings(self, snapshot: Snapshot[Self]) -> list[Message]:
        torn = snapshot.curves.at("topographic", snapshot.step)
        if not snapshot.stop or snapshot.step == 0 or torn <= _MOST_TORN:
            return []
        return [
            Message(
                "The map is folded: for about {share} of the rows, the two nearest units do not touch. "
                "Raise the radius or the final radius to smooth it.",
                share=f"{torn:.0%}",
            )
        ]

    def first_weights(self, data: Dataset, rng: np.random.Generator) -> Array:
        if self.start == "plane" and not self.weights:
            return linear_weights(self.grid(), data_plane(data))
        return super().first_weights(data, rng)

    def learner(self, data: Dataset, rng: np.random.Generator) -> MapLearner:
        return (BatchLearner if self.mode == "batch" else OnlineLearner)(self, data, rng)

    def phase_lengths(self, data: Dataset) -> tuple[int, int]:
        """The steps of ordering and of tuning."""
        steps = known(self.epochs) * (1 if self.mode == "batch" else len(data.x))
        ordering = round(self.ordering * steps)
        return ordering, steps - ordering

    def phase(self, data: Dataset, step: int) -> Message:
        return Message("ordering") if step < self.phase_lengths(data)[0] else Message("tuning")

    def rates(self, data: Dataset) -> Phases:
        (ordering, tuning), curve = self.phase_lengths(data), CURVES.index(self.schedule)
        middle = known(self.tuning_rate)
        last = min(self.learning_rate * self.final_share, middle)
        return (curve, self.learning_rate, middle, ordering), (curve, middle, last, tuning)

    def radii(self, data: Dataset) -> Phases:
        (ordering, tuning), first, last = (
            self.phase_lengths(data),
            known(self.radius),
            known(self.final_radius),
        )
        middle = max(min(first, 1.0), last)
        # No ratio leads to 0 or from it.
        return (GEOMETRIC if first else LINEAR, first, middle, ordering), (
            GEOMETRIC if last else LINEAR,
            middle,
            last,
            tuning,
        )

    def last_turn(self, snapshot: Snapshot[Self]) -> tuple[int, int] | None:
        return None if self.mode == "batch" else super().last_turn(snapshot)

    def errors(self, w: Array, x: Array, pairs: Array) -> list[float]:
        """The quantisation and topographic errors, given each row's two nearest units."""
        gaps = x - w[pairs[:, 0]]
        distance = np.sqrt(np.einsum("ij,ij->i", gaps, gaps)).mean()
        return [float(distance), count_torn(self.shape(), pairs) / len(x)]

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        pairs = two_nearest(weights["W"], data.x)
        distance, torn = self.errors(weights["W"], data.x, pairs)
        used = len(np.unique(pairs[:, 0]))
        return {"rows": len(pairs), "categories": used, "quantisation": distance, "topographic": torn}

    def structure(self) -> dict[str, Any]:
        return {"topology": self.topology, "map_width": self.map_width, "map_height": self.map_height}

    def size(self, data: Dataset) -> Message:
        across, down = self.shape()[:2]
        return Message(
            "{inputs} {inputs:input|inputs}, {across} × {down} map",
            inputs=data.x.shape[1],
            across=across,
            down=down,
        )

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        if snapshot.stop:
            error = self.scores(snapshot.weights, snapshot.data)["quantisation"]
            return Message("quantisation error {error}", error=f"{error:.3g}")
        return Message(
            "{phase} · {error}",
            phase=self.phase(snapshot.data, snapshot.step),
            error=super().progress(snapshot),
        )

    def views(self, data: Dataset) -> tuple[View, ...]:
        return som_views(self, data)
