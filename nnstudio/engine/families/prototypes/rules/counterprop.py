"""Forward-only counter-propagation (Hecht-Nielsen, 1987): a look-up table that arranges itself.

    Kohonen layer     x and w have unit length. The unit c with the largest a = w·x wins, the first of equals;
                      w ← w + α (x − w), and then back to unit length
    Grossberg layer   the output is the winner's v, which starts at the mean target t;  v ← v + β (t − v)

Unit length would make (1, 2) and (2, 4) the same input. So, unless `keep_length` is off, each scaled row
first gains a constant, twice the length of the longest: the longer the row, the smaller its share ends up.
At step n of T = epochs × rows, counted from 0, α = learning_rate × final_share^(n / (T − 1)) by default,
and β decays likewise from output_rate.

A step presents one row. W is [units, inputs] and V is [outputs, units]. `x` is [rows, inputs], with the
constant and at unit length, and `t` is [rows, outputs], scaled.
"""

import math
from typing import NamedTuple

from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.rules.position import WINNER, Position, end_epoch, next_row
from nnstudio.engine.families.prototypes.rules.schedule import Schedule, value_at
from nnstudio.engine.families.prototypes.rules.winners import strongest_unit
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.training.model import STEP


class Rule(NamedTuple):
    alpha: Schedule
    beta: Schedule


class Work(NamedTuple):
    a: Array
    length: Array
    spare: Array


@kernel
def mean_square_error(W: Array, V: Array, x: Array, t: Array, a: Array) -> float:
    total = 0.0
    for row in range(len(x)):
        c = strongest_unit(W, x[row], False, a)
        for k in range(len(V)):
            total += (t[row, k] - V[k, c]) * (t[row, k] - V[k, c])
    return total / t.size


@kernel
def train(
    W: Array, V: Array, x: Array, t: Array, rule: Rule, work: Work, at: Position, steps: int, history: Array
) -> int:
    """Returns how many epochs ended. Each fills a row of `history`."""
    clock, epochs = at.clock, 0
    for step in range(clock[STEP], clock[STEP] + steps):
        row, alpha, beta = next_row(at, step), value_at(rule.alpha, step), value_at(rule.beta, step)
        c, square = strongest_unit(W, x[row], False, work.a), 0.0
        for i in range(x.shape[1]):
            W[c, i] += alpha * (x[row, i] - W[c, i])
            square += W[c, i] * W[c, i]
        length = work.length[0] = math.sqrt(square)
        for i in range(x.shape[1]):
            # Halfway to its own opposite, a unit has no direction left but the input's.
            W[c, i] = W[c, i] / length if length > 0 else x[row, i]
        for k in range(len(V)):
            V[k, c] += beta * (t[row, k] - V[k, c])

        at.last[WINNER], clock[STEP] = c, step + 1
        if (step + 1) % len(x) == 0:
            error = mean_square_error(W, V, x, t, work.spare)
            end_epoch(clock, history[epochs], error, value_at(rule.alpha, step + 1))
            epochs += 1
    return epochs
