"""A figure of square or hexagonal cells, each coloured by a number or by a class."""

from dataclasses import dataclass

from nnstudio.data.table import Array
from nnstudio.support.messages import Text


@dataclass(frozen=True, eq=False)
class Plane:
    """One value for each cell. NaN leaves a cell empty."""

    title: Text
    values: Array


@dataclass(frozen=True, eq=False)
class Lattice:
    """Each plane is a picture of the same cells, on a colour scale of its own."""

    # [cell, (x, y)], with y running down. Cells that touch are 1 apart.
    centres: Array
    hexagonal: bool
    planes: tuple[Plane, ...]
    # The unit that each cell stands for, counted from 0; −1 for a cell that lies between units.
    units: Array
    # Some table rows, and the unit that each belongs to. A click on a cell selects its rows.
    rows: Array
    row_units: Array
    # With these, the values of the one plane are places in this list.
    classes: tuple[str, ...] = ()
    # A word for each cell, written in it where there is room.
    captions: tuple[str, ...] = ()
    # [cell, row, column]: a picture to fill each square cell. The plane then shows only on hovering.
    pictures: Array | None = None
    # The unit to outline.
    marked: int | None = None
    hint: Text = ""
