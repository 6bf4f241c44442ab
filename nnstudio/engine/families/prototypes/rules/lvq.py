"""Learning vector quantisation, LVQ1 (Kohonen, 1990).

Each unit belongs to a class. The unit c with the least D = Σ (x − w)² wins, the first of equals.

    w ← w + η (x − w)    if the winner is of the row's class
    w ← w − η (x − w)    if it is not

At step t of T = epochs × rows, counted from 0, η = learning_rate × final_share^(t / (T − 1)) by default.

A step presents one row. W is [units, inputs], and `x` is [rows, inputs], by default scaled to [−1, 1].
"""

from typing import NamedTuple

from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.rules.position import WINNER, Position, end_epoch, next_row
from nnstudio.engine.families.prototypes.rules.schedule import Schedule, value_at
from nnstudio.engine.families.prototypes.rules.winners import nearest_unit
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.training.model import STEP


class Rule(NamedTuple):
    unit_class: Array
    row_class: Array
    eta: Schedule
    # A winner with a greater D has diverged.
    max_distance: float


@kernel
def error_rate(W: Array, x: Array, rule: Rule, D: Array) -> float:
    wrong = 0
    for row in range(len(x)):
        wrong += rule.unit_class[nearest_unit(W, x[row], D)] != rule.row_class[row]
    return wrong / len(x)


@kernel
def train(
    W: Array, x: Array, rule: Rule, D: Array, spare: Array, at: Position, steps: int, history: Array
) -> int:
    """Returns how many epochs ended. Each fills a row of `history`."""
    clock, epochs = at.clock, 0
    for t in range(clock[STEP], clock[STEP] + steps):
        if D[at.last[WINNER]] > rule.max_distance:
            break
        row, eta = next_row(at, t), value_at(rule.eta, t)
        c = nearest_unit(W, x[row], D)
        sign = 1.0 if rule.unit_class[c] == rule.row_class[row] else -1.0
        for i in range(x.shape[1]):
            W[c, i] += sign * eta * (x[row, i] - W[c, i])

        at.last[WINNER], clock[STEP] = c, t + 1
        if (t + 1) % len(x) == 0:
            end_epoch(clock, history[epochs], error_rate(W, x, rule, spare), value_at(rule.eta, t + 1))
            epochs += 1
    return epochs
