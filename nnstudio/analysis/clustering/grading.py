"""Predictions put into words, by a column that gives each training row a grade."""

import numpy as np

from nnstudio.analysis.clustering.clusters import cross_count
from nnstudio.data.preparing.coding import as_labels
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, Column


def _known(data: Dataset, grades: Column) -> tuple[Array, Array]:
    """Which training rows have a grade, and those grades."""
    codes = grades.values[data.split.train]
    known = ~np.isnan(codes)
    return known, codes[known].astype(int)


def _output(grades: Column, places: Array) -> Column:
    return Column(f"{grades.name}_predicted", "text", places.astype(float), grades.labels)


def nearest_grades(data: Dataset, name: str, numbers: Array) -> Column:
    """A grade stands for the mean of the first target over its training rows."""
    grades = as_labels(data.table.column(name))
    known, codes = _known(data, grades)
    if not len(codes):
        return _output(grades, np.full(len(numbers), np.nan))
    targets = data.table.column(data.output_names[0]).values[data.split.train][known]
    present = np.unique(codes)
    levels = np.bincount(codes, targets)[present] / np.bincount(codes)[present]
    nearest = present[np.abs(numbers[:, None] - levels).argmin(axis=1)]
    return _output(grades, np.where(np.isfinite(numbers), nearest, np.nan))


def most_frequent_grades(data: Dataset, name: str, learned: Array, clusters: Array) -> Column:
    """A cluster stands for the most frequent grade of its training rows, whose clusters are `learned`."""
    grades = as_labels(data.table.column(name))
    known, codes = _known(data, grades)
    count = int(max(learned.max(), clusters.max(initial=0))) + 1
    counts = cross_count(learned[known], codes, (count, max(len(grades.labels), 1)))
    return _output(grades, np.where(counts.any(axis=1), counts.argmax(axis=1), np.nan)[clusters])
