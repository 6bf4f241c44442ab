"""Targets so far from all the others, as a slipped decimal point is, that they rule a squared error."""

from collections.abc import Iterator

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.support.messages import Message, listed

_MAX_SHARE = 0.05
# A long tail thins out by degrees, so it has no such gap in its distances from the median.
_GAP = 8


def wild_targets(data: Dataset) -> Iterator[Message]:
    rows = np.unique(np.concatenate(list(vars(data.split).values())))
    for name in data.output_names if data.targets and not data.classes else ():
        column = data.table.column(name)
        if len(wild := rows[_wild_places(column.values[rows])]):
            yield Message(
                "“{target}” has {count} {count:value|values} far from all the others, up to {value} "
                "(rows: {rows}). Such values rule the training and the scores. If they are mistakes, "
                "correct them or empty their cells.",
                target=name,
                count=len(wild),
                value=column.text(wild[0]),
                rows=listed([str(data.table.line(row)) for row in wild], 5),
            )


def _wild_places(values: Array) -> Array:
    """The farthest first. There are none unless they hold most of the sum of squares."""
    distances = np.abs(values - np.median(values))
    order = np.argsort(-distances)[: int(_MAX_SHARE * len(values)) + 1]
    far = distances[order]
    gaps = np.flatnonzero((far[:-1] > _GAP * far[1:]) & (far[1:] > 0))
    count = gaps[-1] + 1 if len(gaps) else 0
    return order[: count if np.square(far[:count]).sum() > np.square(distances).sum() / 2 else 0]
