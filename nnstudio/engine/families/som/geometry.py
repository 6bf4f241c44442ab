"""Where the units of a map stand, which of them are neighbours, and the plane that a map starts in."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array

# The principal plane is found from this many rows at most, by a few rounds of subspace iteration.
_MOST_ROWS, _DIRECTIONS, _ROUNDS = 2000, 12, 6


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


@dataclass(frozen=True, eq=False)
class PrincipalPlane:
    """The two directions in which the scaled rows spread most. With one input, the second is all zeros."""

    centre: Array
    # [2, inputs], and the standard deviation along each.
    axes: Array
    spreads: Array

    def project(self, x: Array) -> Array:
        return (x - self.centre) @ self.axes.T

    def covered_by(self, grid: Grid) -> Array:
        """Weights that lay the map flat on the plane, its longer side along the first direction."""
        sides = np.ptp(grid.positions, axis=0)
        places = (2 * grid.positions - sides) / np.where(sides > 0, sides, 1)
        if sides[1] > sides[0]:
            places = places[:, ::-1]
        return self.centre + (1.5 * places * self.spreads) @ self.axes


@lru_cache(maxsize=4)
def principal_plane(data: Dataset) -> PrincipalPlane:
    # The plane belongs to the data, and so does not follow the run's seed.
    rng = np.random.default_rng(0)
    x = data.x if len(data.x) <= _MOST_ROWS else data.x[rng.choice(len(data.x), _MOST_ROWS, replace=False)]
    centre = x.mean(axis=0)
    centred = x - centre
    size = float(np.abs(centred).max()) or 1.0
    centred /= size
    basis = rng.normal(size=(x.shape[1], min(x.shape[1], _DIRECTIONS)))
    for _ in range(_ROUNDS if x.shape[1] > _DIRECTIONS else 1):
        basis = np.linalg.qr(centred.T @ (centred @ basis))[0]
    _, lengths, turns = np.linalg.svd(centred @ basis, full_matrices=False)
    axes, spreads, found = np.zeros((2, x.shape[1])), np.zeros(2), min(len(lengths), 2)
    axes[:found], spreads[:found] = turns[:found] @ basis.T, lengths[:found] * size / math.sqrt(len(x))
    # The sign of a direction is arbitrary: let its largest part be positive.
    axes *= np.sign(axes[(0, 1), np.abs(axes).argmax(axis=1)])[:, None]
    return PrincipalPlane(centre, axes, spreads)
