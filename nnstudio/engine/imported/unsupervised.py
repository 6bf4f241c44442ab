"""An imported network that has no target. The family that made it predicts, with the imported weights.

`source` is as in `imported`, with no `targets`. Its `structure` holds the maker's resolved `settings`, and
a memory's `arrays` hold its stored `patterns`, by which it names what it recalls.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset, Preparation
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.table import Array
from nnstudio.engine.families import family
from nnstudio.engine.imported.supervised import VECTORS, Imported, Pretrained, given_preparation
from nnstudio.engine.training.model import Block, Model, ModelOutput, View, Weights
from nnstudio.support.messages import Message


def patterns_block(patterns: Array, data: Dataset) -> Block:
    numbers = tuple(str(place + 1) for place in range(len(patterns)))
    return Block("patterns", Message("Stored patterns"), patterns, numbers, data.inputs.unit_names)


class ImportedUnsupervised(Pretrained):
    name = "imported_untaught"
    title = Imported.title
    about = Imported.about
    group = Imported.title

    def _family(self) -> Model:
        return family(self.source["family"])().with_values(self.source["structure"]["settings"])

    def _fits(self, weights: Weights, data: Dataset) -> bool:
        return all(
            block.values.size
            and block.values.shape
            == (len(block.row_names), len(block.column_names))[: 1 if block.name in VECTORS else 2]
            for block in self.blocks(weights, data)
        )

    def _try(self, weights: Weights, data: Dataset) -> None:
        # Every row, so that one which the network cannot take is named now.
        self.predict(weights, data, data.x)

    def preparation(self, column_roles: ColumnRoles) -> Preparation:
        return given_preparation(self.source, column_roles)

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        return self._family().predict(weights, replace(data, x=weights.get("patterns", data.x)), x)

    def scores(self, weights: Weights, data: Dataset) -> dict[str, Any]:
        return {"rows": len(data.x)} if self.source["measured"] else {}

    def size(self, data: Dataset) -> Message:
        arrays = self.source["arrays"]
        return Message(
            "{count} {count:weight|weights}",
            count=sum(np.size(arrays[key]) for key in arrays.keys() - {"patterns"}),
        )

    def structure(self) -> dict[str, Any]:
        made = {"made_by": self.source["family"], "settings": self.source["structure"]["settings"]}
        return self._family().structure() | made

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        stored = [patterns_block(weights["patterns"], data)] if "patterns" in weights else []
        return (*self._family().blocks(weights, data), *stored)

    def views(self, data: Dataset) -> tuple[View, ...]:
        return ()


class ImportedClusters(ImportedUnsupervised):
    """Only rows that were measured make clusters worth describing."""

    name = "imported_clusters"
    makes_clusters = True
