"""A figure of signed matrices with named rows and columns, on one scale."""

from dataclasses import dataclass

from nnstudio.data.table import Array
from nnstudio.support.messages import Text


@dataclass(frozen=True, eq=False)
class Matrix:
    title: Text
    values: Array
    row_names: tuple[str, ...]
    column_names: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Matrices:
    matrices: tuple[Matrix, ...]
    # Hinton's squares, whose area is the size, in place of a heat map.
    squares: bool = False
