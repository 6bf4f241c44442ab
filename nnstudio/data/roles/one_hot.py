"""Classes that are written as several columns of 0 and 1, with a single 1 in each row."""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np

from nnstudio.data.bits import stem
from nnstudio.data.table import Column, Table

_MIN_ROWS_A_CLASS = 5


def is_one_hot(columns: Sequence[Column]) -> bool:
    if len(columns) < 2 or any(column.kind != "number" for column in columns):
        return False
    marks = np.column_stack([column.values for column in columns])
    marks = marks[~np.isnan(marks).any(axis=1)]
    return bool(len(marks) and np.isin(marks, (0, 1)).all() and (marks.sum(axis=1) == 1).all())


def looks_like_classes(columns: Sequence[Column]) -> bool:
    """A few such rows are a truth table, whose outputs are wanted as they stand."""
    return is_one_hot(columns) and len(columns[0].values) >= _MIN_ROWS_A_CLASS * len(columns)


def last_targets(columns: Sequence[Column]) -> list[Column]:
    """The last column; with its like, such as y1 to y6, where together they mark a class."""
    alike = list(takewhile(lambda each: stem(each.name) == stem(columns[-1].name), columns[::-1]))[::-1]
    return alike if len(alike) < len(columns) and looks_like_classes(alike) else list(columns[-1:])


def class_column(table: Table, targets: Sequence[str]) -> Column:
    """The one column that holds the classes. Several are joined into a new one, labelled by their names."""
    if len(targets) == 1:
        return table.column(targets[0])
    marks = np.column_stack([table.column(name).values for name in targets])
    name = "class"
    while table.find(name):
        name += "_"
    codes = np.where(np.isnan(marks).any(axis=1), np.nan, marks.argmax(axis=1))
    return Column(name, "text", codes, tuple(targets))
