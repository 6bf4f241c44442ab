"""The columns of a table that name or classify its rows, though the map never saw them."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from nnstudio.data.preparing.coding import as_labels
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array

_MAX_COLUMNS, _MAX_CLASSES = 8, 30


@dataclass(frozen=True, eq=False)
class Labels:
    name: str
    labels: tuple[str, ...]
    # For each training row its place in `labels`, or −1 for an empty cell.
    codes: Array

    @property
    def are_classes(self) -> bool:
        """Otherwise they are the rows' own names."""
        return len(self.labels) <= min(_MAX_CLASSES, len(self.codes) / 2)

    def commonest(self, winners: Array, units: int) -> Array:
        """Each unit's commonest label, the first of equals, or −1."""
        known = self.codes >= 0
        pairs, counts = np.unique(winners[known] * len(self.labels) + self.codes[known], return_counts=True)
        owners, codes = np.divmod(pairs[np.argsort(-counts, kind="stable")], len(self.labels))
        owners, first = np.unique(owners, return_index=True)
        found = np.full(units, -1)
        found[owners] = codes[first]
        return found


@lru_cache(maxsize=4)
def label_columns(data: Dataset) -> tuple[Labels, ...]:
    """Classes come before names. A column of numbers counts only if it has few values."""
    used, found = {variable.name for variable in data.inputs.variables}, []
    for column in data.table.columns:
        if column.name in used or column.kind == "date":
            continue
        if column.kind == "number" and len(np.unique(column.values)) > _MAX_CLASSES:
            continue
        coded = as_labels(column)
        codes = np.nan_to_num(coded.values[data.split.train], nan=-1).astype(int)
        labels = Labels(column.name, coded.labels, codes)
        if len(coded.labels) > 1 and (column.kind == "text" or labels.are_classes):
            found.append(labels)
    return tuple(sorted(found, key=lambda labels: not labels.are_classes)[:_MAX_COLUMNS])
