"""An energy to be lowered: E = −½ Σ w u u + Σ θ u + a constant, or the length of a tour."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.families.annealing.rule import Net

# Up to this many units, every state can be listed.
_MAX_LISTED = 12


@dataclass(frozen=True, eq=False)
class Landscape:
    # A SciPy sparse array, symmetric with a zero diagonal.
    weights: Any
    theta: Array
    off: float
    constant: float = 0
    # Where a valid state is a square of units with one on in each row and column, its side.
    side: int = 0
    # Given these, a state is instead an order of the cities.
    distances: Array = field(default_factory=lambda: np.empty((0, 0)))

    @property
    def units(self) -> int:
        return len(self.theta)

    @property
    def holds_tours(self) -> bool:
        return bool(len(self.distances))

    @property
    def is_listed(self) -> bool:
        return self.units <= _MAX_LISTED and not self.holds_tours

    @cached_property
    def net(self) -> Net:
        """A matrix that is mostly full keeps its zeros, and is walked with no index."""
        W, off = self.weights, float(self.off)
        if W.nnz > self.units**2 / 3:
            return Net(off, W.toarray(order="C"))
        return Net(off, np.empty((0, 0)), W.indptr.astype(np.uint32), W.indices.astype(np.uint32), W.data)

    def random_states(self, count: int, rng: np.random.Generator) -> Array:
        if self.holds_tours:
            return rng.permuted(np.tile(np.arange(self.units, dtype=float), (count, 1)), axis=1)
        return np.where(rng.random((count, self.units)) < 1 / (self.side or 2), 1.0, self.off)

    def fields(self, states: Array) -> Array:
        return np.ascontiguousarray(states @ self.weights - self.theta)

    def energies(self, states: Array) -> Array:
        if self.holds_tours:
            tours = states.astype(int)
            return self.distances[tours, np.roll(tours, -1, axis=1)].sum(axis=1)
        return self.constant - 0.5 * (states * (self.fields(states) - self.theta)).sum(axis=1)

    def energy(self, state: Array) -> float:
        return float(self.energies(state[None])[0])

    def scale(self) -> float:
        """What flipping a unit of a random state typically changes the energy by."""
        span, mean = 1 - self.off, (1 + self.off) / 2
        variance = self.weights.power(2).sum(axis=1) * (span / 2) ** 2
        mean_field = mean * self.weights.sum(axis=1) - self.theta
        return span * float(np.sqrt(np.mean(variance + mean_field**2))) or 1.0


def sparse(weights: Any, shape: tuple[int, int] | None = None) -> Any:
    from scipy.sparse import csr_array

    matrix = csr_array(weights, shape=shape, dtype=float)
    matrix.eliminate_zeros()
    return matrix


def all_states(units: int, off: float) -> Array:
    """In the order of binary numbers, the first unit the highest digit."""
    return np.where(np.arange(2**units)[:, None] >> np.arange(units)[::-1] & 1, 1.0, off)
