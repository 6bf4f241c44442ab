"""What `lvq` and `counterprop` share: the winner of a prototype layer answers with its column of V."""

from __future__ import annotations

from abc import abstractmethod
from typing import Annotated, Self

from pydantic import Field

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.base import MOST_UNITS, Prototypes
from nnstudio.engine.model import Block, Weights
from nnstudio.engine.supervised import Supervised
from nnstudio.messages import N_, Message
from nnstudio.settings import Auto, known, setting


class Taught(Prototypes, Supervised):
    units: Auto | Annotated[int, Field(ge=1, le=MOST_UNITS)] = setting(
        "auto",
        N_("Units"),
        N_("How many units compete. Each gives one answer for its whole region, so more draw finer detail."),
        section="network",
    )

    @abstractmethod
    def usual_units(self, data: Dataset) -> int: ...

    @abstractmethod
    def winners_for(self, weights: Weights, x: Array) -> Array: ...

    def unit_count(self) -> int:
        return known(self.units)

    def resolved(self, data: Dataset) -> Self:
        units = self.units
        if units == "auto":
            units = len(self.weights.get("W", ())) or self.usual_units(data)
        return super(Taught, self.with_values({"units": units})).resolved(data)

    def winners(self, weights: Weights, data: Dataset, x: Array) -> Array:
        return self.winners_for(weights, x)

    def predict(self, weights: Weights, x: Array) -> Array:
        return weights["V"].T[self.winners_for(weights, x)]

    def unit_classes(self, weights: Weights, data: Dataset) -> Array:
        return self.decide(self.unscaled(weights["V"].T, data), data)

    def unit_colours(self, weights: Weights, data: Dataset) -> Array:
        return self.unit_classes(weights, data) if data.classes else super().unit_colours(weights, data)

    def unit_titles(self, weights: Weights, data: Dataset) -> tuple[str, ...]:
        numbers = tuple(str(unit + 1) for unit in range(len(weights["W"])))
        if not data.classes:
            return numbers
        classes = self.unit_classes(weights, data)
        return tuple(f"{number} · {data.classes[k]}" for number, k in zip(numbers, classes, strict=True))

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        (layer,) = super().blocks(weights, data)
        return layer, Block("V", Message("Output weights"), weights["V"], data.output_names, layer.row_names)
