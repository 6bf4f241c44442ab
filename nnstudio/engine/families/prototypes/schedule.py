"""When a prototype network sees each row, and how its rate falls meanwhile."""

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.rng import shuffle

CURVES = ("geometric", "linear", "inverse", "constant")
GEOMETRIC, LINEAR, INVERSE, CONSTANT = range(4)

# The place of its curve in CURVES, its first and last values, and the steps between them.
Schedule = tuple[int, float, float, int]


@kernel
def value_at(schedule: Schedule, step: int) -> float:
    """The value for the step taken after `step` others. Past the end it stays at the last."""
    curve, first, last, steps = schedule
    done = min(step / max(steps - 1, 1), 1.0)
    if curve == GEOMETRIC:
        return first * (last / first) ** done
    if curve == LINEAR:
        return first + (last - first) * done
    if curve == INVERSE:
        return first / (1 + (first / last - 1) * done)
    return first


@kernel
def next_row(presented: int, order: Array, chance: Array, shuffled: bool) -> int:
    """The row to present after that many others. Each epoch presents every row once."""
    place = presented % len(order)
    if place == 0 and shuffled:
        shuffle(order, chance)
    return order[place]
