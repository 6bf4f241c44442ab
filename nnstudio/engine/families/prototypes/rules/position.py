"""Where training stands: which row comes next, and when an epoch ends."""

from typing import NamedTuple

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.rng import shuffle
from nnstudio.engine.training.model import EPOCH, STEP

# Places in `Position.last`: the row that the last step presented, and the unit that won it.
ROW, WINNER = 0, 1


class Position(NamedTuple):
    clock: Array
    last: Array
    order: Array
    rng: Array
    shuffled: bool


@kernel
def next_row(at: Position, presented: int) -> int:
    """The row to present after that many others. Each epoch presents every row once."""
    place = presented % len(at.order)
    if place == 0 and at.shuffled:
        shuffle(at.order, at.rng)
    at.last[ROW] = at.order[place]
    return at.order[place]


@kernel
def end_epoch(clock: Array, record: Array, first_curve: float, second_curve: float) -> None:
    """Counts the epoch, and fills its row of the history."""
    clock[EPOCH] += 1
    record[0], record[1], record[2], record[3] = clock[STEP], clock[EPOCH], first_curve, second_curve
