"""Transfer functions and their slopes: compiled for learning, and in NumPy for predicting.

A kernel takes a layer's values as one flat array: unit after unit, `width` patterns for each.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel, kernel_or_python

TransferName = Literal[
    "tansig", "logsig", "purelin", "softmax", "poslin", "satlin", "satlins", "radbas",
    "hardlim", "hardlims", "compet",
]  # fmt: skip

TANSIG, LOGSIG, PURELIN, SOFTMAX, POSLIN, SATLIN, SATLINS, RADBAS, HARDLIM, HARDLIMS, COMPET = range(11)
# Only a committee's members have these, and their own rule knows the slopes.
SWISH, EXP = 11, 12


@dataclass(frozen=True)
class Transfer:
    code: int
    formula: str
    low: float
    high: float
    # The slope as a student would work it out from n and the output y; empty where it is 0 or 1.
    slope: str = ""

    @property
    def has_slope(self) -> bool:
        return self.code < HARDLIM


TRANSFERS = {
    "tansig": Transfer(TANSIG, "2 / (1 + exp(−2n)) − 1", -1, 1, "(1 − {y}²)"),
    "logsig": Transfer(LOGSIG, "1 / (1 + exp(−n))", 0, 1, "{y} × (1 − {y})"),
    "purelin": Transfer(PURELIN, "n", -math.inf, math.inf),
    "softmax": Transfer(SOFTMAX, "exp(n) / Σ exp(n)", 0, 1),
    "poslin": Transfer(POSLIN, "max(0, n)", 0, math.inf),
    "satlin": Transfer(SATLIN, "min(1, max(0, n))", 0, 1),
    "satlins": Transfer(SATLINS, "min(1, max(−1, n))", -1, 1),
    "radbas": Transfer(RADBAS, "exp(−n²)", 0, 1, "(−2) × {n} × {y}"),
    "hardlim": Transfer(HARDLIM, "n ≥ 0 → 1, n < 0 → 0", 0, 1),
    "hardlims": Transfer(HARDLIMS, "n ≥ 0 → 1, n < 0 → −1", -1, 1),
    "compet": Transfer(COMPET, "n = max → 1, n < max → 0", 0, 1),
}
# With those that no user can choose.
ALL_TRANSFERS = TRANSFERS | {
    "swish": Transfer(SWISH, "n / (1 + exp(−n))", -0.2785, math.inf),
    "exp": Transfer(EXP, "exp(n)", 0, math.inf),
}

_ROUNDER = 1.5 * 2.0**52
# Padé's fraction of degree 6: e^r = P(r) / P(−r), exact to rounding where |r| ≤ ½ ln 2.
_PADE = tuple(math.comb(6, power) / math.perm(12, power) for power in range(7))


@kernel
def _exp_fraction(x: float) -> tuple[float, float]:
    """e^x as a numerator and a denominator. Unlike the C library's, it runs on several values at once."""
    x = -708.0 if x < -708.0 else x
    x = 708.0 if x > 708.0 else x
    # x = k ln 2 + r. Adding a huge number rounds k, and leaves it in the lowest bits.
    shifted = np.float64(x * 1.4426950408889634 + _ROUNDER)
    k = shifted - _ROUNDER
    r = x - k * 0.6931471803691238 - k * 1.9082149292705877e-10
    c, r2 = _PADE, r * r
    even = (c[0] + r2 * c[2]) + r2 * r2 * (c[4] + r2 * c[6])
    odd = c[1] + r2 * (c[3] + r2 * c[5])
    two_to_k = np.int64((shifted.view(np.int64) + 1023) << 52).view(np.float64)
    return (even + r * odd) * two_to_k, even - r * odd


@kernel
def exp(x: float) -> float:
    above, below = _exp_fraction(x)
    return above / below


def _activate(code: int, net: Array, out: Array, width: int) -> None:
    """Only the functions with a slope, since no other can learn."""
    size = len(net)
    if code <= LOGSIG:
        # logsig is 1 / (1 + e) with e = exp(−n), and tansig is (1 − e) / (1 + e) with e = exp(−2n).
        stretch, lowered = (2.0, 1.0) if code == TANSIG else (1.0, 0.0)
        for i in range(size):
            above, below = _exp_fraction(-stretch * net[i])
            out[i] = (below - lowered * above) / (below + above)
    elif code == RADBAS:
        for i in range(size):
            out[i] = exp(-net[i] * net[i])
    elif code == SOFTMAX:
        for pattern in range(width):
            # The largest net input is taken from them all, so that no power overflows.
            top = net[pattern]
            for i in range(pattern, size, width):
                top = net[i] if net[i] > top else top
            for i in range(pattern, size, width):
                out[i] = net[i] - top
        # In a loop of their own, the exponentials are taken several at once.
        for i in range(size):
            out[i] = exp(out[i])
        for pattern in range(width):
            total = 0.0
            for i in range(pattern, size, width):
                total += out[i]
            for i in range(pattern, size, width):
                out[i] /= total
    else:
        # The rest are straight between two edges, and flat beyond.
        low = -np.inf if code == PURELIN else -1.0 if code == SATLINS else 0.0
        high = 1.0 if code >= SATLIN else np.inf
        for i in range(size):
            out[i] = low if net[i] < low else high if net[i] > high else net[i]


@kernel
def through_slope(code: int, net: Array, out: Array, signal: Array, width: int) -> None:
    """Turn an error signal at a layer's outputs into one at its net inputs, in place."""
    size = len(net)
    if code == TANSIG:
        for i in range(size):
            signal[i] *= 1.0 - out[i] * out[i]
    elif code == LOGSIG:
        for i in range(size):
            signal[i] *= out[i] * (1.0 - out[i])
    elif code == RADBAS:
        for i in range(size):
            signal[i] *= -2.0 * net[i] * out[i]
    elif code == SOFTMAX:
        for pattern in range(width):
            mean = 0.0
            for i in range(pattern, size, width):
                mean += signal[i] * out[i]
            for i in range(pattern, size, width):
                signal[i] = out[i] * (signal[i] - mean)
    elif code != PURELIN:
        # What remains is straight where it passes its input on unchanged, and flat elsewhere.
        for i in range(size):
            signal[i] = signal[i] if out[i] == net[i] else 0.0


def _softmax(n: Array) -> Array:
    powers = np.exp(n - n.max(axis=0))
    return powers / powers.sum(axis=0)


_IN_NUMPY: dict[int, Callable[[Array], Array]] = {
    TANSIG: np.tanh,
    LOGSIG: lambda n: 1 / (1 + np.exp(-n)),
    PURELIN: lambda n: n,
    SOFTMAX: _softmax,
    POSLIN: lambda n: np.maximum(n, 0),
    SATLIN: lambda n: np.clip(n, 0, 1),
    SATLINS: lambda n: np.clip(n, -1, 1),
    RADBAS: lambda n: np.exp(-n * n),
    HARDLIM: lambda n: np.heaviside(n, 1),
    HARDLIMS: lambda n: 2 * np.heaviside(n, 1) - 1,
    COMPET: lambda n: np.arange(len(n))[:, None] == n.argmax(axis=0),
    SWISH: lambda n: n / (1 + np.exp(-n)),
    EXP: np.exp,
}


def _activate_in_numpy(code: int, net: Array, out: Array, width: int) -> None:
    out[:] = _IN_NUMPY[code](net.reshape(-1, width)).ravel()


activate = kernel_or_python(_activate, _activate_in_numpy)
