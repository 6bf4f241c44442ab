"""How far inputs lie from the training rows: Euclidean, with each input's training range counted as 1."""

from functools import cached_property

import numpy as np

from nnstudio.data.likeness import sampled
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array

_MAX_ROWS = 500


class Distances:
    def __init__(self, data: Dataset) -> None:
        from scipy.spatial import KDTree

        coding = data.inputs
        is_label = np.array([bool(each.labels) for each in coding.variables for _ in range(each.width)])
        # Another label changes two units, and counts as 1 too.
        self._spans = np.where(
            is_label, np.sqrt(2), np.where(coding.high > coding.low, coding.high - coding.low, 1)
        )
        raw = raw_matrix(coding.variables, data.table, data.split.train)
        # Without repeats, which would make the rows seem closer together than they are.
        self._points, firsts = np.unique(raw / self._spans, axis=0, return_index=True)
        self._rows, self._tree = data.split.train[firsts], KDTree(self._points)

    def nearest(self, raw: Array) -> tuple[Array, Array]:
        """For each row of raw inputs, the distance to the nearest training row, and which that is."""
        distances, places = self._tree.query(raw / self._spans)
        return np.asarray(distances), self._rows[places]

    @cached_property
    def usual(self) -> float:
        """95% of the training rows have another within this distance."""
        if len(self._points) < 2:
            return 0.0
        own = self._points[sampled(np.arange(len(self._points)), _MAX_ROWS)]
        return float(np.quantile(np.asarray(self._tree.query(own, 2)[0])[:, 1], 0.95))
