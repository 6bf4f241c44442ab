"""Logarithms and differences, which turn a growing or seasonal series into one that a network can learn.

    z(t) = ln y(t), or y(t)        u(t) = z(t) − base(t)

A difference over d rows has base(t) = z(t − d); several are taken one after another (Box and Jenkins, 1970).
The network reads and predicts u, and its prediction goes back by y(t) = exp(u(t) + base(t)).
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nnstudio.data.table import Array

# For a count of rows back, the values there.
Earlier = Callable[[int], Array]
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(frozen=True)
class Transform:
    column: str
    logarithm: bool = False
    differences: tuple[int, ...] = ()
    # A smaller value is read as this one, so that a zero in a later row still has a logarithm.
    floor: float = 1e-300

    @property
    def name(self) -> str:
        """Such as Δ₁₂ ln y."""
        signs = "".join("Δ" + ("" if d == 1 else str(d).translate(_SUBSCRIPTS)) for d in self.differences)
        return " ".join(filter(None, [signs, "ln" * self.logarithm, self.column]))

    @property
    def base_weights(self) -> dict[int, float]:
        """base(t) is the sum of weight × z(t − d), over each d here."""
        product = np.ones(1)
        for d in self.differences:
            product = np.pad(product, (0, d)) - np.pad(product, (d, 0))
        return {d: -float(weight) for d, weight in enumerate(product) if d and weight}

    def levels(self, y: Array) -> Array:
        return np.log(np.maximum(y, self.floor)) if self.logarithm else y

    def values(self, z: Array) -> Array:
        """The inverse of `levels`."""
        with np.errstate(over="ignore"):
            return np.exp(z) if self.logarithm else z

    def base(self, earlier: Earlier) -> Array | float:
        return sum(weight * self.levels(earlier(d)) for d, weight in self.base_weights.items())

    def applied(self, y: Array, earlier: Earlier) -> Array:
        return self.levels(y) - self.base(earlier)

    def undone(self, u: Array, earlier: Earlier) -> Array:
        return self.values(u + self.base(earlier))

    def along(self, y: Array) -> Array:
        """`applied` to one series, oldest first. It is NaN in the first rows, which have no base."""
        return self.applied(y, lambda d: np.append(np.full(d, np.nan), y)[: len(y)])
