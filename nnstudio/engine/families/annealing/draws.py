"""The random numbers r of `rule`, and bounds that settle most updates from r with no exp.

Neither Boltzmann's rule nor Metropolis's takes a flip that costs more than −T ln r.
The bounds save time and change no decision.
"""

import math

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.rng import bits_at, later


@kernel
def max_cost(r: float | np.float32, T_ln2: float) -> float:
    """A little more than −T ln r."""
    # Read as a whole number, a float's bits rise in straight lines that lie just below its log₂.
    return T_ln2 * (127.001 - np.float32(r).view(np.int32) * 2.0**-23)


@kernel
def is_well_below(cost: float, bound: float, T_ln2: float) -> bool:
    """Whether a cost is surely below −T ln r, from which `max_cost` is never far."""
    return cost < min(bound, 16 * T_ln2) - 0.09 * T_ln2


@kernel
def mirrored(r: float, change: float) -> float:
    """1 − r for a unit that is on, which flips at a high r. There is no branch to be mispredicted."""
    return 0.5 + math.copysign(1.0, change) * (r - 0.5)


@kernel
def _halves(seed: np.uint64, pair: int) -> tuple[np.int32, np.int32]:
    """In turn, one random number serves two units, as two whole numbers below 2³¹."""
    bits = bits_at(later(seed, pair + 1))
    return np.int32(bits >> np.uint64(33)), np.int32(bits & np.uint64(2**31 - 1))


@kernel
def draw_in_turn(seed: np.uint64, i: int, change: float) -> float:
    even, odd = _halves(seed, i // 2)
    return mirrored(((odd if i % 2 else even) + 0.5) * 2.0**-31, change)


@kernel
def fill_max_costs(max_costs: Array, seed: np.uint64, first: int, end: int, T_ln2: float) -> None:
    """For the units from `first` up to `end`. They wait for no flip, so several are worked out at once."""
    pairs = max_costs[first // 2 * 2 :]
    for pair in range((end + 1) // 2 - first // 2):
        even, odd = _halves(seed, first // 2 + pair)
        pairs[2 * pair] = max_cost(np.float32(even) * np.float32(2.0**-31), T_ln2)
        pairs[2 * pair + 1] = max_cost(np.float32(odd) * np.float32(2.0**-31), T_ln2)
