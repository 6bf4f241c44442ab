"""Growing by orthogonal least squares (Chen, Cowan and Grant, 1991).

Each candidate centre has a column p of activations, one for each row. Let q be the part of p that the
bias and the chosen units cannot already make, and e the errors. Adding the candidate and fitting all
the weights again would lower Σe² by (q·e)² / (q·q). The candidate that lowers it most is added.

A row's leave-one-out miss is e / (1 − h), where its leverage h is the sum of its q² / (q·q) so far.
That takes the centres as given, though the row helped to choose them, so on few rows it flatters. There
each fold grows a network of its own, whose misses on the rows that it left out count if they are larger.
p is [candidates, rows], and t is [rows, outputs].
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nnstudio.data.table import Array

# A candidate with less than this share of p·p left in q·q is, within rounding, a copy of the chosen ones.
_LEAST_NEW = 1e-11
# So is one whose q takes weights this large to make.
_MOST_MAGNIFIED = 1e9
_MOST_TRIES = 20
_RIVALS = 3


@dataclass(frozen=True, eq=False)
class Offer:
    """What one candidate would bring: q·e for each output, and q·q."""

    candidate: int
    overlap: Array
    size: float

    @property
    def gain(self) -> float:
        return float(self.overlap @ self.overlap / self.size)


class Growth:
    """The networks of 0, 1, 2… units for one spread. Each is kept, so going back costs nothing."""

    def __init__(self, p: Array, t: Array, most: int, folds: Sequence["Fold"] = ()) -> None:
        self._p, self._most, self._folds = p, most, folds
        self._range = np.ptp(t, axis=0)
        self._residual = t.copy()
        self._leverage = np.zeros(len(t))
        self._sizes = np.einsum("cr,cr->c", p, p)
        self._least = _LEAST_NEW * self._sizes
        self._overlaps = p @ (t - t.mean(axis=0))
        # Place 0 is the bias. `basis` holds each q at length 1, and `recipes` how to mix it from the p.
        self._basis = np.zeros((most + 1, len(t)))
        self._recipes = np.zeros((most + 1, most + 1))
        self._amounts = np.zeros((most + 1, t.shape[1]))
        # For each unit, the offer that won and then its nearest rivals.
        self.offers: list[list[Offer]] = []
        # For each count of units, the training and the leave-one-out error.
        self.errors: list[tuple[float, float]] = []
        self._add(np.ones(len(t)))

    def reach(self, count: int) -> bool:
        """Grow to that many units. False means that no candidate is left that would help."""
        while len(self.offers) < min(count, self._most) and self._grow():
            pass
        return len(self.offers) >= count

    def chosen(self, count: int) -> list[int]:
        return [offers[0].candidate for offers in self.offers[:count]]

    def solution(self, count: int) -> tuple[Array, Array]:
        """The least-squares weights [outputs, count] and biases of the first `count` units."""
        mixed = self._amounts[: count + 1].T @ self._recipes[: count + 1, : count + 1]
        return mixed[:, 1:], mixed[:, 0]

    def _grow(self) -> bool:
        usable = self._sizes > self._least
        gains = np.where(usable, (self._overlaps**2).sum(axis=1) / np.where(usable, self._sizes, 1), 0)
        if not gains.max() > 0:
            return False
        # Rounded, so that candidates which tie on paper go to the lowest index on every machine.
        ranked = np.argsort(-(gains / gains.max()).round(12), kind="stable")[: min(usable.sum(), _MOST_TRIES)]
        for place, candidate in enumerate(ranked):
            rivals = ranked[place : place + _RIVALS].tolist()
            offers = [Offer(each, self._overlaps[each].copy(), self._sizes[each]) for each in rivals]
            self._least[candidate] = np.inf
            if measured := self._add(self._p[candidate]):
                self.offers.append([Offer(int(candidate), *measured), *offers[1:]])
                return True
        self._least[:] = np.inf
        return False

    def _add(self, column: Array) -> tuple[Array, float] | None:
        place = len(self.errors)
        basis, q, parts = self._basis[:place], column, np.zeros(place)
        # The second pass removes what rounding left of the first.
        for _ in range(2):
            part = basis @ q
            q, parts = q - part @ basis, parts + part
        length = np.linalg.norm(q)
        recipe = np.append(-parts @ self._recipes[:place, :place], 1)
        if np.abs(recipe).max() > _MOST_MAGNIFIED * length:
            return None
        q = q / length
        amount, along = q @ self._residual, self._p @ q
        self._basis[place], self._recipes[place, : place + 1], self._amounts[place] = (
            q,
            recipe / length,
            amount,
        )
        self._residual -= np.outer(q, amount)
        self._leverage += q**2
        self._sizes -= along**2
        if place:
            self._overlaps -= np.outer(along, amount)
        self.errors.append((float((self._residual**2).mean()), self._left_out_error()))
        return amount * length, float(length**2)

    def _left_out_error(self) -> float:
        """No miss counts for more than the target's range, which a row with a unit to itself is given."""
        free = (1 - self._leverage)[:, None]
        misses = np.minimum(np.abs(self._residual) / np.maximum(free, 1e-10), self._range)
        error = float((np.where(free > 1e-10, misses, self._range) ** 2).mean())
        if not self._folds:
            return error
        return max(
            error, float(np.mean(np.vstack([fold.misses(len(self.errors)) for fold in self._folds]) ** 2))
        )


class Fold:
    """A growth without the rows `held` out, even as centres. `own` is each candidate's row."""

    def __init__(self, p: Array, t: Array, most: int, held: Array, own: Array) -> None:
        p = p[~held[own]]
        self._growth = Growth(p[:, ~held], t[~held], most if len(p) else 0)
        self._p, self._t, self._range = p[:, held], t[held], np.ptp(t, axis=0)

    def misses(self, count: int) -> Array:
        """[rows held out, outputs], with that many units. More than it can grow miss by the whole range."""
        growth = self._growth
        if not growth.reach(count):
            return np.broadcast_to(self._range, self._t.shape)
        weights, bias = growth.solution(count)
        return self._t - (weights @ self._p[growth.chosen(count)]).T - bias
