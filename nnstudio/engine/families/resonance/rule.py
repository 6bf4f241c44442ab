"""ART1: adaptive resonance for on-off patterns (Carpenter and Grossberg, 1987).

    Recognition   S_j = w_j · x, and the unit J with the largest S wins; a tie goes to the first
    Comparison    z = x ∧ t_J, and the match is M = |z| / |x|, where |·| counts the cells that are on
    Learning      if M ≥ vigilance:  t_J ← z  and  w_J ← a z / (b + |z|)
    Reset         if not, J is set aside for this x, and recognition chooses among the others

                      a    b       an unused unit's w    its t
    rule = "course"   1    0.5     1 / (n + 1)           1
    rule = "hagan"    L    L − 1   L / (L − 1 + n)       1

Unused units compete too. A step is one phase. The patterns are presented in the table's order, all but the
blank ones, until a whole pass changes nothing.
A pattern x is [n], of 0 and 1. The forward weights w and the feedback weights (templates) t are [units, n].
"""

from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel, summing_kernel
from nnstudio.engine.training.model import EPOCH, STEP

# The entries of `State.turn`.
PATTERN, UNIT, PHASE, RESETS, CHANGES = range(5)
# What the last step did. From LEARNED on, the network has finished with the pattern.
RECOGNISED, MATCHED, MISMATCHED, RESET, LEARNED, NO_ROOM, WAITING = range(7)
# The entries of `State.test`.
MATCH, VIGILANCE = range(2)
# Scores this close differ only by rounding.
TIE = 1e-12


class State(NamedTuple):
    clock: Array  # the steps and the passes so far
    forward: Array  # w
    feedback: Array  # t
    used: Array  # [units]: 1 for a unit that has become a category
    turn: Array  # the pattern, the winner J, the phase, this pattern's resets and this pass's changes
    test: Array  # the two sides of the last comparison
    scores: Array  # S [units]
    reset: Array  # [units]: whether each is set aside
    template: Array  # t_J before it learned [n]
    z: Array  # [n]
    winners: Array  # [patterns]: the category of each, counted from 1, or 0
    refused: Array  # [patterns]: whether every unit was reset


def initial_state(patterns: int, n: int, units: int, unused_weight: float) -> State:
    return State(
        clock=np.zeros(2, dtype=np.int64),
        forward=np.full((units, n), unused_weight),
        feedback=np.ones((units, n)),
        used=np.zeros(units),
        turn=np.array([0, 0, WAITING, 0, 0], dtype=np.int64),
        test=np.zeros(2),
        scores=np.zeros(units),
        reset=np.zeros(units, dtype=bool),
        template=np.ones(n),
        z=np.zeros(n),
        winners=np.zeros(patterns, dtype=np.int64),
        refused=np.zeros(patterns, dtype=bool),
    )


@summing_kernel
def recognise(w: Array, x: Array, scores: Array, reset: Array) -> None:
    for j in range(len(scores)):
        score = 0.0
        for i in range(len(x)):
            score += w[j, i] * x[i]
        scores[j], reset[j] = score, False


@kernel
def winner(scores: Array, reset: Array) -> int:
    """The best unit that is not reset, or −1."""
    best, best_score = -1, -1.0
    for j in range(len(scores)):
        if scores[j] > best_score + TIE and not reset[j]:
            best, best_score = j, scores[j]
    return best


@summing_kernel
def compare(t: Array, x: Array, z: Array) -> float:
    z_size = x_size = 0.0
    for i in range(len(x)):
        z[i] = x[i] * t[i]
        z_size += z[i]
        x_size += x[i]
    return z_size / x_size


@kernel
def learn(w: Array, t: Array, z: Array, a: float, b: float) -> bool:
    """Given the winner's weights. Returns whether its template lost a cell."""
    z_size, changed = 0.0, False
    for i in range(len(z)):
        z_size += z[i]
    for i in range(len(z)):
        changed |= t[i] != z[i]
        t[i] = z[i]
        w[i] = a * z[i] / (b + z_size)
    return changed


@kernel
def train(
    state: State, x: Array, categories: int, vigilance: float, a: float, b: float, steps: int, history: Array
) -> int:
    """x is [patterns, n]. Returns how many patterns it finished, each of which leaves a row of history."""
    w, t, used, turn, clock = state.forward, state.feedback, state.used, state.turn, state.clock
    scores, reset, z = state.scores, state.reset, state.z
    last, finished, scored = len(x) - 1, 0, 0
    for _ in range(steps):
        # Unused units are all alike, so the first of them competes for them all.
        competing = min(categories + 1, len(used))
        phase, p, J = turn[PHASE], turn[PATTERN], turn[UNIT]

        if phase >= LEARNED:  # Present the next pattern.
            if phase == WAITING:
                p = 0
            elif p < last:
                p += 1
            elif turn[CHANGES] > 0:
                p = turn[CHANGES] = 0
            else:
                break
            turn[RESETS], scored = 0, competing
            recognise(w, x[p], scores[:competing], reset)

        if phase >= RESET:  # Recognition
            J = winner(scores[:competing], reset)
            for i in range(len(z)):
                state.template[i] = t[J, i]
            phase = RECOGNISED
        elif phase == RECOGNISED:  # Comparison
            match = compare(t[J], x[p], z)
            state.test[MATCH], state.test[VIGILANCE] = match, vigilance
            phase = MATCHED if match >= vigilance else MISMATCHED
        elif phase == MATCHED:  # Learning
            if learn(w[J], t[J], z, a, b) or not used[J]:
                turn[CHANGES] += 1
            if not used[J]:
                used[J], categories = 1, categories + 1
            phase = LEARNED
        else:  # Reset
            reset[J] = True
            turn[RESETS] += 1
            phase = RESET if turn[RESETS] < competing else NO_ROOM

        turn[PHASE], turn[PATTERN], turn[UNIT] = phase, p, J
        clock[STEP] += 1
        if phase >= LEARNED:
            state.refused[p] = phase == NO_ROOM
            state.winners[p] = 0 if phase == NO_ROOM else J + 1
            clock[EPOCH] += p == last
            row = history[finished]
            row[STEP], row[EPOCH], row[-1] = clock[STEP], clock[EPOCH], categories
            finished += 1

    if scored:
        # The other unused units are shown with the score of the first.
        for j in range(scored, len(used)):
            scores[j], reset[j] = scores[scored - 1], True
    return finished


@kernel
def classify(state: State, x: Array, categories: int, vigilance: float) -> None:
    """The same search among the categories, with no learning. It fills in `state.winners`."""
    scores, reset = state.scores[:categories], state.reset
    for p in range(len(x)):
        recognise(state.forward, x[p], scores, reset)
        for _ in range(categories):
            J = winner(scores, reset)
            if compare(state.feedback[J], x[p], state.z) >= vigilance:
                state.winners[p] = J + 1
                break
            reset[J] = True
