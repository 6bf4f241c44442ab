"""A finding for the wild targets among the rows that the final network knows."""

from collections.abc import Iterator

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.outliers import wild_places
from nnstudio.support.messages import Message, listed


def wild_targets(data: Dataset) -> Iterator[Message]:
    rows = np.unique(np.concatenate(list(vars(data.split).values())))
    for name in data.output_names if data.targets and not data.classes else ():
        column = data.table.column(name)
        if len(wild := rows[wild_places(column.values[rows])]):
            yield Message(
                "“{target}” has {count} {count:value|values} far from all the others, up to {value} "
                "(rows: {rows}). Such values rule the training and the scores. If they are mistakes, "
                "correct them or empty their cells.",
                target=name,
                count=len(wild),
                value=column.text(wild[0]),
                rows=listed([str(data.table.line(row)) for row in wild], 5),
            )
