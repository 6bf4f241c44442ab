"""How a rate or a radius decays in the course of training."""

from typing import NamedTuple

from nnstudio.engine.numerics.kernels import kernel

CURVES = ("geometric", "linear", "inverse", "constant")
GEOMETRIC, LINEAR, INVERSE, CONSTANT = range(4)


class Schedule(NamedTuple):
    curve: int
    first: float
    last: float
    steps: int


@kernel
def value_at(schedule: Schedule, step: int) -> float:
    """The value for the step taken after `step` others. Past the end it stays at the last."""
    first, last, done = schedule.first, schedule.last, min(step / max(schedule.steps - 1, 1), 1.0)
    if schedule.curve == GEOMETRIC:
        return first * (last / first) ** done
    if schedule.curve == LINEAR:
        return first + (last - first) * done
    if schedule.curve == INVERSE:
        return first / (1 + (first / last - 1) * done)
    return first
