"""A skewed amount, such as a river's flow, errs by a ratio: its errors are even in log(y + c).

The offset c is the likeliest of a few, as in the shifted transformation of Box and Cox (1964), with errors
that follow Laplace's law. An interval that is even on that scale widens with the prediction, also beyond all
that was seen, and reaches further up than down.
"""

from dataclasses import dataclass

import numpy as np

from nnstudio.data.likeness import skewness
from nnstudio.data.table import Array

# A target that is never negative, and more skewed than this, is taken to end at zero.
_MIN_SKEW = 0.3
# An offset lifts the least value to one of these shares of the mean. Nearer zero, dry days would rule.
_LIFTS = (0.25, 0.5, 1, 2, 4)


def ends_at_zero(values: Array) -> bool:
    return bool(values.min() >= 0 and skewness(values) > _MIN_SKEW)


@dataclass(frozen=True)
class Logarithm:
    offset: float
    # A network may predict less than was ever measured, which would have no logarithm.
    least: float

    def of(self, values: Array) -> Array:
        return np.asarray(np.log(np.maximum(values, self.least) + self.offset))

    def around(self, outputs: Array, half_widths: Array) -> tuple[Array, Array]:
        """The ends in the target's units, from half-widths on this scale."""
        low, high = (np.exp(self.of(outputs) + each) - self.offset for each in (-half_widths, half_widths))
        return np.minimum(low, outputs), high


def likeliest_logarithm(known: Array, measured: Array, outputs: Array) -> Logarithm | None:
    """None where the errors are more even as they are. `known` is all the target's values."""
    if not ends_at_zero(known):
        return None
    least = float(known.min())

    def cost(logarithm: Logarithm) -> float:
        """The mean error, brought back to the target's units by the geometric mean of the slopes."""
        logs = logarithm.of(measured)
        return float(np.abs(logs - logarithm.of(outputs)).mean() * np.exp(logs.mean()))

    best = min((Logarithm(max(lift * known.mean() - least, 0), least) for lift in _LIFTS), key=cost)
    return best if cost(best) < np.abs(measured - np.maximum(outputs, least)).mean() else None
