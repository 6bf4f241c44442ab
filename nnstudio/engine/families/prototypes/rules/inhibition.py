"""Lateral inhibition: the winner is not picked, but emerges (Lippmann, 1987).

    a = w·x                             each unit's first output; x is 0 or 1
    a ← max(0, s a − ε Σ the others)    all at once, round after round, until one is left. s = 1 is MAXNET
    w ← w + η (x/m − w)                 then the winner learns, where m inputs are on

If those that are left are equal, the first wins. By default ε = 0.9 s / units, to two figures, and for row t
of T = epochs × rows, counted from 0, η = learning_rate × final_share^(t / (T − 1)).

The Hamming network learns nothing. Its weights are the table's rows as ±1, x is ±1 too, and with N inputs
a = w·x + N is twice the number of cells in which they agree.

A step presents a row or takes one round. W is [units, inputs]. `x` is [rows, inputs], and `shares` holds x/m.
"""

from typing import NamedTuple

from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.rules.competitive import (
    LAST_EPOCH,
    SO_FAR,
    mean_distance,
    move_winner,
)
from nnstudio.engine.families.prototypes.rules.position import ROW, WINNER, Position, end_epoch, next_row
from nnstudio.engine.families.prototypes.rules.schedule import Schedule, value_at
from nnstudio.engine.families.prototypes.rules.winners import LARGEST, best_unit, strongest_unit
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.vectors import sum_of
from nnstudio.engine.training.model import EPOCH, STEP

# Places in `tally`: this row's rounds and its outcome, the rows that are done, and those that were cut short.
ROUND, OUTCOME, DONE, CUT_SHORT = range(4)
ALONE, TIED, AHEAD, UNDECIDED = range(4)
# With s other than 1 the outputs may dwindle or swell for ever.
_MIN_OUTPUT, _MAX_OUTPUT = 1e-200, 1e200


class Rule(NamedTuple):
    hamming: bool
    s: float
    epsilon: float
    max_rounds: int
    eta: Schedule
    tolerance: float


class Work(NamedTuple):
    a: Array
    first_a: Array
    tally: Array
    changes: Array
    spare: Array


@kernel
def inhibit(a: Array, s: float, epsilon: float) -> None:
    """One round."""
    total = sum_of(a)
    for j in range(len(a)):
        a[j] = max(0.0, s * a[j] - epsilon * (total - a[j]))


@kernel
def _outcome(a: Array, leader: int, out_of_rounds: bool) -> int:
    """Equal outputs would only fade together."""
    on, level = 0, 0
    for j in range(len(a)):
        on += a[j] > 0
        level += a[j] == a[leader]
    if on == 1:
        return ALONE
    if level >= on:
        return TIED
    return AHEAD if out_of_rounds or not _MIN_OUTPUT < a[leader] < _MAX_OUTPUT else UNDECIDED


@kernel
def train(
    W: Array, x: Array, shares: Array, rule: Rule, work: Work, at: Position, steps: int, history: Array
) -> int:
    """Returns how many epochs ended. Each fills a row of `history`."""
    a, tally, changes, epochs = work.a, work.tally, work.changes, 0
    learns, N = not rule.hamming, x.shape[1] if rule.hamming else 0
    for _ in range(steps):
        is_over = changes[LAST_EPOCH] < rule.tolerance if learns else at.clock[EPOCH] > 0
        if is_over:
            break
        if tally[OUTCOME] == UNDECIDED:
            inhibit(a, rule.s, rule.epsilon)
            tally[ROUND] += 1
        else:
            at.last[ROW] = next_row(at, tally[DONE]) if learns else tally[DONE] % len(x)
            strongest_unit(W, x[at.last[ROW]], learns, a)
            for j in range(len(a)):
                a[j] += N
                work.first_a[j] = a[j]
            tally[ROUND] = 0
        row = at.last[ROW]
        c = at.last[WINNER] = best_unit(a, LARGEST)
        tally[OUTCOME] = _outcome(a, c, tally[ROUND] >= rule.max_rounds)
        at.clock[STEP] += 1
        if tally[OUTCOME] == UNDECIDED:
            continue
        if learns and sum_of(x[row]) > 0:
            move_winner(W, c, shares[row], value_at(rule.eta, tally[DONE]), changes)

        tally[DONE] += 1
        tally[CUT_SHORT] += tally[OUTCOME] == AHEAD
        if tally[DONE] % len(x) == 0:
            error = mean_distance(W, shares, x, learns, work.spare) if learns else 0.0
            end_epoch(at.clock, history[epochs], error, value_at(rule.eta, tally[DONE]))
            changes[LAST_EPOCH], changes[SO_FAR] = changes[SO_FAR], 0.0
            epochs += 1
    return epochs


@kernel
def replay(a: Array, s: float, epsilon: float, rounds: Array, seen: Array) -> None:
    """From the first outputs, fills `seen` with those after each of `rounds`, which rise."""
    for k in range(len(rounds)):
        for _ in range(rounds[k - 1] if k else 0, rounds[k]):
            inhibit(a, s, epsilon)
        for j in range(len(a)):
            seen[k, j] = a[j]
