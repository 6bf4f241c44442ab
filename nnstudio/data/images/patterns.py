"""Pictures as on-off patterns on a grid, and patterns as a table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import Problem, tr

Shape = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Pattern:
    name: str
    # True where a cell is on, indexed [row, column] from the top left corner.
    cells: Array


def ink_of(grey: Array) -> Array:
    """From 0 (paper) to 1 (ink). The paper is the shade along the picture's edge."""
    low, high = float(grey.min()), float(grey.max())
    if low == high:
        return np.zeros(grey.shape)
    ink = (grey - low) / (high - low)
    if np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]]).mean() > 0.5:
        ink = 1 - ink
    return ink


def cropped(ink: Array) -> Array:
    rows, columns = np.nonzero(ink > 0.5)
    return ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1] if len(rows) else ink


def on_grid(ink: Array, shape: Shape, cover: float = 0.5) -> Array:
    """The picture centred in the grid, in proportion. A cell is on where ink covers this share of it."""
    pixels_a_cell = max(ink.shape[0] / shape[0], ink.shape[1] / shape[1])
    down, across = (_shares(*sizes, pixels_a_cell) for sizes in zip(shape, ink.shape, strict=True))
    return down @ ink @ across.T >= cover - 1e-9


def _shares(cells: int, pixels: int, pixels_a_cell: float) -> Array:
    """[cell, pixel]: the share of the cell that the pixel covers."""
    edges = (np.arange(pixels + 1) - pixels / 2) / pixels_a_cell + cells / 2
    return np.diff(np.clip(edges - np.arange(cells)[:, None], 0, 1), axis=1)


def pattern_table(patterns: Sequence[Pattern], sides: int = 1) -> Table:
    """A row for each pattern or, with two sides, for each pair of neighbours."""
    if not patterns:
        raise Problem("There is no pattern yet.")
    if len(patterns) % sides:
        raise Problem("This network stores pairs: the first with the second, and so on. Add or remove one.")
    rows = [patterns[start : start + sides] for start in range(0, len(patterns), sides)]
    values = np.array([np.ravel([each.cells for each in row]) for row in rows], dtype=float)
    names = [
        f"{prefix}r{row + 1}c{column + 1}"
        for prefix in (("x_", "y_") if sides == 2 else ("",))
        for row, column in np.ndindex(patterns[0].cells.shape)
    ]
    columns = (
        Column.of_labels(tr("pattern"), ["–".join(each.name for each in row) for row in rows]),
        *(Column(name, "number", cells) for name, cells in zip(names, values.T.copy(), strict=True)),
    )
    return Table(tr("patterns"), columns)
