"""Competitive learning: only the winner learns (Rumelhart and Zipser, 1985; Kohonen).

    newc         the least D = Σ (x − w)² wins;  w ← w + η (x − w). By default x is scaled to [0, 1]
    the course   the largest a = w·x wins;       w ← w + η (x/m − w), where x is 0 or 1 and m inputs are on
    conscience   the largest n = −√D + e / c wins instead (the course: a + e / c), where e = 2.718…
                 Then c ← c + β (won − c) for every unit, from 1 / units at first (after DeSieno, 1988)

c follows how often a unit wins, so one that never does is favoured until it does. A tie goes to the first.
x/m sums to 1 and so does w, so the course's winner only shifts weight to the inputs that are on.
At step t of T = epochs × rows, counted from 0, η = learning_rate × final_share^(t / (T − 1)) by default.

A step presents one row. W is [units, inputs]. `x` is [rows, inputs]; under the course's rule it holds x/m,
and `bits` the rows themselves.
"""

import math
from typing import NamedTuple

from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.rules.position import WINNER, Position, end_epoch, next_row
from nnstudio.engine.families.prototypes.rules.schedule import Schedule, value_at
from nnstudio.engine.families.prototypes.rules.winners import LARGEST, best_unit, nearest_unit, strongest_unit
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.vectors import sum_of
from nnstudio.engine.training.model import STEP

# Places in `changes`: the largest change of a weight in this epoch so far, and in the one before.
SO_FAR, LAST_EPOCH = 0, 1
# Keeps e / c finite however long a unit goes without a win.
_RAREST = 1e-200


class Rule(NamedTuple):
    course: bool
    eta: Schedule
    beta: float
    tolerance: float


class Work(NamedTuple):
    scores: Array
    c: Array
    n: Array
    changes: Array
    spare: Array


@kernel
def compete(W: Array, x: Array, bits: Array, course: bool, scores: Array) -> int:
    """Leaves each unit's D in `scores`, or the course's a, rounded."""
    return strongest_unit(W, bits, course, scores) if course else nearest_unit(W, x, scores)


@kernel
def with_conscience(scores: Array, course: bool, beta: float, c: Array, n: Array) -> int:
    for j in range(len(n)):
        n[j] = (scores[j] if course else -math.sqrt(scores[j])) + math.e / c[j]
    winner = best_unit(n, LARGEST)
    for j in range(len(c)):
        c[j] = max(c[j] + beta * ((j == winner) - c[j]), _RAREST)
    return winner


@kernel
def move_winner(W: Array, winner: int, x: Array, eta: float, changes: Array) -> None:
    for i in range(len(x)):
        change = eta * (x[i] - W[winner, i])
        W[winner, i] += change
        changes[SO_FAR] = max(changes[SO_FAR], abs(change))


@kernel
def mean_distance(W: Array, x: Array, bits: Array, course: bool, scores: Array) -> float:
    """The quantisation error: how far a row lies from its winner, on average."""
    total = 0.0
    for row in range(len(x)):
        winner, square = compete(W, x[row], bits[row], course, scores), 0.0
        for i in range(x.shape[1]):
            square += (x[row, i] - W[winner, i]) * (x[row, i] - W[winner, i])
        total += math.sqrt(square)
    return total / len(x)


@kernel
def train(
    W: Array, x: Array, bits: Array, rule: Rule, work: Work, at: Position, steps: int, history: Array
) -> int:
    """Returns how many epochs ended. Each fills a row of `history`."""
    clock, changes, epochs = at.clock, work.changes, 0
    for t in range(clock[STEP], clock[STEP] + steps):
        if changes[LAST_EPOCH] < rule.tolerance:
            break
        row = next_row(at, t)
        winner = compete(W, x[row], bits[row], rule.course, work.scores)
        if not rule.course or sum_of(bits[row]) > 0:
            if rule.beta > 0:
                winner = with_conscience(work.scores, rule.course, rule.beta, work.c, work.n)
            move_winner(W, winner, x[row], value_at(rule.eta, t), changes)

        at.last[WINNER], clock[STEP] = winner, t + 1
        if (t + 1) % len(x) == 0:
            error = mean_distance(W, x, bits, rule.course, work.spare)
            end_epoch(clock, history[epochs], error, value_at(rule.eta, t + 1))
            changes[LAST_EPOCH], changes[SO_FAR] = changes[SO_FAR], 0.0
            epochs += 1
    return epochs
