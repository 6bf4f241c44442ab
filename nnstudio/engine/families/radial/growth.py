"""The radial basis network grown by orthogonal least squares (Chen, Cowan and Grant, 1991).

    p = 2^(−‖x − c‖² / spread²) for each row x      y = W p + b      G = (q·e)² / (q·q)

Each candidate centre c has its p. q is the part of p that the bias and the chosen units cannot already make,
and e = t − y. Adding the candidate and fitting all the weights again would lower Σe² by G.
A step adds the candidate with the largest G, whose weight is then (q·e) / (q·q).

A row's leave-one-out residual is e / (1 − h), where its leverage h is the sum of its q² / (q·q) so far.
That takes the centres as given, though the row helped to choose them, so on few rows it flatters. There
each fold grows a network of its own, whose errors on the rows that it left out count if they are larger.
p is [candidates, rows], and t is [rows, outputs].
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array

# A candidate with less than this share of p·p left in q·q is, within rounding, a copy of the chosen ones.
_MIN_NEW = 1e-11
# So is one whose q takes weights this large to make.
_MAX_MAGNIFIED = 1e9
_MAX_TRIES = 20
_CANDIDATES_SHOWN = 3


class Score(NamedTuple):
    """What one candidate would bring: q·e for each output, and q·q."""

    candidate: int
    overlap: Array
    size: float

    @property
    def gain(self) -> float:
        return float(self.overlap @ self.overlap / self.size)


class Growth:
    """The networks of 0, 1, 2… units for one spread. Each is kept, so going back costs nothing."""

    def __init__(self, p: Array, t: Array, max_units: int, folds: Sequence["Fold"] = ()) -> None:
        self._p, self._max_units, self._folds = p, max_units, folds
        self._range = np.ptp(t, axis=0)
        self._e = t.copy()
        self._leverage = np.zeros(len(t))
        self._sizes = np.einsum("cr,cr->c", p, p)
        self._min_sizes = _MIN_NEW * self._sizes
        self._overlaps = p @ (t - t.mean(axis=0))
        # Place 0 is the bias. `basis` holds each q at length 1, and `mixes` how to mix it from the p.
        self._basis = np.zeros((max_units + 1, len(t)))
        self._mixes = np.zeros((max_units + 1, max_units + 1))
        self._coefficients = np.zeros((max_units + 1, t.shape[1]))
        # For each unit, the candidate that won and then the runners-up.
        self.scores: list[list[Score]] = []
        # For each count of units, the training and the leave-one-out error.
        self.errors: list[tuple[float, float]] = []
        self._add(np.ones(len(t)))

    def reach(self, count: int) -> bool:
        """Grow to that many units. False means that no candidate is left that would help."""
        while len(self.scores) < min(count, self._max_units) and self._grow():
            pass
        return len(self.scores) >= count

    def chosen(self, count: int) -> list[int]:
        return [scores[0].candidate for scores in self.scores[:count]]

    def solution(self, count: int) -> tuple[Array, Array]:
        """The least-squares weights [outputs, count] and biases of the first `count` units."""
        mixed = self._coefficients[: count + 1].T @ self._mixes[: count + 1, : count + 1]
        return mixed[:, 1:], mixed[:, 0]

    def _grow(self) -> bool:
        usable = self._sizes > self._min_sizes
        gains = np.where(usable, (self._overlaps**2).sum(axis=1) / np.where(usable, self._sizes, 1), 0)
        if not gains.max() > 0:
            return False
        # Rounded, so that candidates which tie on paper go to the lowest index on every machine.
        ranked = np.argsort(-(gains / gains.max()).round(12), kind="stable")[: min(usable.sum(), _MAX_TRIES)]
        for place, candidate in enumerate(ranked):
            leading = ranked[place : place + _CANDIDATES_SHOWN].tolist()
            scores = [Score(each, self._overlaps[each].copy(), self._sizes[each]) for each in leading]
            self._min_sizes[candidate] = np.inf
            if measured := self._add(self._p[candidate]):
                self.scores.append([Score(int(candidate), *measured), *scores[1:]])
                return True
        self._min_sizes[:] = np.inf
        return False

    def _add(self, column: Array) -> tuple[Array, float] | None:
        place = len(self.errors)
        basis, q, parts = self._basis[:place], column, np.zeros(place)
        # The second pass removes what rounding left of the first.
        for _ in range(2):
            part = basis @ q
            q, parts = q - part @ basis, parts + part
        length = np.linalg.norm(q)
        mix = np.append(-parts @ self._mixes[:place, :place], 1)
        if np.abs(mix).max() > _MAX_MAGNIFIED * length:
            return None
        q = q / length
        coefficient, along = q @ self._e, self._p @ q
        self._basis[place], self._coefficients[place] = q, coefficient
        self._mixes[place, : place + 1] = mix / length
        self._e -= np.outer(q, coefficient)
        self._leverage += q**2
        self._sizes -= along**2
        if place:
            self._overlaps -= np.outer(along, coefficient)
        self.errors.append((float((self._e**2).mean()), self._left_out_error()))
        return coefficient * length, float(length**2)

    def _left_out_error(self) -> float:
        """No residual counts for more than the target's range, which a row with a unit to itself is given."""
        free = (1 - self._leverage)[:, None]
        residuals = np.minimum(np.abs(self._e) / np.maximum(free, 1e-10), self._range)
        error = float((np.where(free > 1e-10, residuals, self._range) ** 2).mean())
        if not self._folds:
            return error
        held_out = np.vstack([fold.residuals(len(self.errors)) for fold in self._folds])
        return max(error, float(np.mean(held_out**2)))


class Fold:
    """A growth without the rows `held` out, even as centres. `own` is each candidate's row."""

    def __init__(self, p: Array, t: Array, max_units: int, held: Array, own: Array) -> None:
        p = p[~held[own]]
        self._growth = Growth(p[:, ~held], t[~held], max_units if len(p) else 0)
        self._p, self._t, self._range = p[:, held], t[held], np.ptp(t, axis=0)

    def residuals(self, count: int) -> Array:
        """[rows held out, outputs], with that many units. More than it can grow err by the whole range."""
        growth = self._growth
        if not growth.reach(count):
            return np.broadcast_to(self._range, self._t.shape)
        weights, bias = growth.solution(count)
        return self._t - (weights @ self._p[growth.chosen(count)]).T - bias
