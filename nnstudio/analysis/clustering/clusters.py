"""The groups that a network has sorted its rows into: their sizes, their profiles, and a check on labels."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from nnstudio.data.preparing.coding import as_labels
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.training.model import ModelOutput


@dataclass(frozen=True, eq=False)
class Agreement:
    """counts[cluster, label], over the rows that have a label."""

    column: str
    labels: tuple[str, ...]
    counts: Array
    # Each clustered row's place in `labels`, or −1.
    places: Array

    @property
    def purity(self) -> float:
        """The share of rows that carry the most frequent label of their cluster."""
        return float(self.counts.max(axis=1).sum() / self.counts.sum())

    @property
    def adjusted_rand(self) -> float:
        """1 where clusters and labels pair the rows alike, about 0 by chance (Hubert and Arabie, 1985)."""
        counts = self.counts
        both, clustered, labelled, every = (
            int(np.sum(sizes * (sizes - 1) // 2))
            for sizes in (counts, counts.sum(axis=1), counts.sum(axis=0), counts.sum())
        )
        chance = clustered * labelled
        most = (clustered + labelled) * every - 2 * chance
        return 2 * (both * every - chance) / most if most else 1.0


def cross_count(first: Array, second: Array, shape: tuple[int, int]) -> Array:
    return np.bincount(first * shape[1] + second, minlength=shape[0] * shape[1]).reshape(shape)


class Clusters:
    """Only clusters that hold a row are listed. Rows that match none come last, as a group of their own."""

    def __init__(self, data: Dataset, predictions: ModelOutput, label: str) -> None:
        self._data, self._label, self._column = data, label, predictions.columns[0]
        # The table rows that were clustered, and the network's prediction for each.
        self.rows, self.of_row = data.split.train, predictions.values
        codes, first, places = np.unique(self._column.values, return_index=True, return_inverse=True)
        shift = int(np.all(predictions.values[first[0]] == 0))
        self.names = tuple(self._column.labels[int(code)] for code in np.roll(codes, -shift))
        # Each row's place in `names`.
        self.places = (places - shift) % len(codes)
        self.sizes = np.bincount(self.places)
        self.count = len(codes) - shift

    def members(self, place: int) -> Array:
        """The table rows of one of `names`."""
        return self.rows[self.places == place]

    @cached_property
    def profiles(self) -> Table:
        """A row for each cluster: the mean of each input as the table has it, or its most frequent label."""
        columns = []
        for variable in self._data.inputs.variables:
            column = self._data.table.column(variable.name)
            known = ~np.isnan(column.values[self.rows])
            values, places, count = column.values[self.rows][known], self.places[known], len(self.names)
            sizes = np.bincount(places, minlength=count)
            if column.kind == "text":
                typical = cross_count(places, values.astype(int), (count, len(column.labels))).argmax(axis=1)
            else:
                typical = np.bincount(places, values, count) / np.maximum(sizes, 1)
            typical = np.where(sizes > 0, typical, np.nan)
            columns.append(Column(column.name, column.kind, typical, column.labels))
        return Table(self._data.table.name, tuple(columns))

    @cached_property
    def agreement(self) -> Agreement | None:
        if not self._label:
            return None
        column = as_labels(self._data.table.column(self._label))
        values = column.values[self.rows]
        known = ~np.isnan(values)
        if not known.any():
            return None
        codes, found = np.unique(values[known], return_inverse=True)
        places = np.full(len(values), -1)
        places[known] = found
        counts = cross_count(self.places[known], found, (len(self.names), len(codes)))
        return Agreement(column.name, tuple(column.labels[int(code)] for code in codes), counts, places)

    def summary(self) -> dict[str, Any]:
        """As plain JSON values."""
        profiles = {
            each.name: each.values.tolist()
            if each.kind == "number"
            else [each.text(place) for place in range(len(self.names))]
            for each in self.profiles.columns
        }
        return {"names": list(self.names), "sizes": self.sizes.tolist(), "profiles": profiles}

    def scores(self) -> dict[str, Any]:
        if (agreement := self.agreement) is None:
            return {}
        table = {"labels": list(agreement.labels), "counts": agreement.counts.tolist()}
        return {
            "purity": agreement.purity,
            "adjusted_rand": agreement.adjusted_rand,
            "agreement": {"column": agreement.column} | table,
        }
