"""Where the units of a map stand, which of them are neighbours, and the plane that a map starts in."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.numerics.pca import PrincipalPlane, principal_plane


@dataclass(frozen=True)
class Grid:
    """Units are counted along each row in turn. On a hexagonal map, every second row is shifted by a half."""

    across: int
    down: int
    hexagonal: bool

    @property
    def units(self) -> int:
        return self.across * self.down

    @cached_property
    def positions(self) -> Array:
        """[unit, (x, y)]. Neighbours are 1 apart."""
        row, column = np.divmod(np.arange(self.units), self.across)
        if self.hexagonal:
            return np.column_stack([column + row % 2 / 2, row * math.sqrt(0.75)])
        return np.column_stack([column, row]).astype(float)

    def distances(self, first: Array | int, second: Array | int) -> Array:
        return np.asarray(np.linalg.norm(self.positions[first] - self.positions[second], axis=-1))

    @cached_property
    def links(self) -> Array:
        """[link, 2]: each pair of neighbours, once."""
        steps = sorted({1, self.across - 1, self.across, self.across + 1} - {0})
        pairs = np.concatenate([np.arange(self.units - step)[:, None] + (0, step) for step in steps])
        return pairs[self.distances(pairs[:, 0], pairs[:, 1]) < 1.01]


# One for each shape, so that its positions and links are worked out once.
grid_of = lru_cache(maxsize=8)(Grid)


@lru_cache(maxsize=4)
def data_plane(data: Dataset) -> PrincipalPlane:
    return principal_plane(data.x)


def linear_weights(grid: Grid, plane: PrincipalPlane) -> Array:
    """Weights that lay the map flat on the plane, its longer side along the first direction."""
    sides = np.ptp(grid.positions, axis=0)
    places = (2 * grid.positions - sides) / np.where(sides > 0, sides, 1)
    if sides[1] > sides[0]:
        places = places[:, ::-1]
    return plane.centre + (1.5 * places * plane.spreads) @ plane.axes
