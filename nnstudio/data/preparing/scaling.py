"""Scaling, fitted on training rows only. Every method is (raw − offset) × gain, column by column."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from nnstudio.data.table import Array
from nnstudio.support.messages import N_

Method = Literal["minmax", "unit", "reversed", "relative", "zscore", "factor", "none"]

METHOD_TITLES = {
    "minmax": N_("To [−1, 1]"),
    "unit": N_("To [0, 1]"),
    "reversed": N_("Reversed, 1 to 0"),
    "relative": N_("Relative to the mean"),
    "zscore": N_("Z-score"),
    "factor": N_("A fixed factor"),
    "length": N_("Unit length rows"),
}


@dataclass(frozen=True, eq=False)
class Scaling:
    offset: Array
    gain: Array
    # Whether each row is then divided by its length.
    unit_length: bool = False

    @property
    def changes_values(self) -> bool:
        return bool(self.unit_length or self.offset.any() or (self.gain != 1).any())

    def apply(self, raw: Array) -> Array:
        scaled = (raw - self.offset) * self.gain
        if self.unit_length:
            length = np.linalg.norm(scaled, axis=1, keepdims=True)
            scaled /= np.where(length > 0, length, 1)
        return scaled

    def undo(self, scaled: Array) -> Array:
        """A constant column has gain 0, and comes back as its one value."""
        inverse = np.divide(1, self.gain, out=np.zeros_like(self.gain), where=self.gain != 0)
        return scaled * inverse + self.offset


def fit_scaling(raw: Array, method: str, factor: float = 1) -> Scaling:
    zeros, ones = np.zeros(raw.shape[1]), np.ones(raw.shape[1])
    if method in ("none", "length", "factor"):
        return Scaling(zeros, ones / factor if method == "factor" else ones, method == "length")
    low, high = raw.min(axis=0), raw.max(axis=0)
    if method == "minmax":
        offset, divisor = low / 2 + high / 2, high / 2 - low / 2
    elif method == "unit":
        offset, divisor = low, high - low
    elif method == "reversed":
        offset, divisor = high, low - high
    else:
        offset = raw.mean(axis=0)
        # A mean of zero has no "relative to": such a column is only centred.
        centred = np.abs(offset) <= 1e-12 * (high - low)
        divisor = raw.std(axis=0) if method == "zscore" else np.where(centred, 1, offset)
    # Training can learn nothing about a constant column, so it must not sway a later prediction.
    varies = high > low
    return Scaling(np.where(varies, offset, low), np.divide(1, divisor, out=zeros, where=varies))


def for_one_row(method: str) -> str:
    """One row has no range or mean to scale by, so a method that is fitted gives way to none."""
    return method if method in ("factor", "length") else "none"
