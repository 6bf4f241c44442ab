"""Random numbers inside kernels: SplitMix64 (Steele, Lea and Flood, 2014).

Its whole state is one integer in an array, so a checkpoint copies it like any weight.
"""

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel


def new_rng_state(rng: np.random.Generator) -> Array:
    return rng.integers(2**64, size=1, dtype=np.uint64)


@kernel
def later(state: np.uint64, count: int | np.int64) -> np.uint64:
    """The state after that many more numbers. Any one can be had at once, and so can several together."""
    return state + np.uint64(count) * np.uint64(0x9E3779B97F4A7C15)


@kernel
def bits_at(state: np.uint64) -> np.uint64:
    z = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


@kernel
def uniform_at(state: np.uint64) -> float:
    return float(np.int64(bits_at(state) >> np.uint64(11))) * 2.0**-53


@kernel
def uniform(rng: Array) -> float:
    """The next number in [0, 1)."""
    rng[0] = later(rng[0], 1)
    return uniform_at(rng[0])


@kernel
def shuffle(order: Array, rng: Array) -> None:
    for last in range(len(order) - 1, 0, -1):
        other = int(uniform(rng) * (last + 1))
        order[last], order[other] = order[other], order[last]
