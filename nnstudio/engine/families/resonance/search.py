"""ART1's search for a category, a phase at a time. The rule is set out in art1.py."""

import numpy as np

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.compiled import kernel, summing_kernel
from nnstudio.engine.model import EPOCH, STEP

# Places in state["turn"]: what the last step did, the units reset for this pattern, and this pass's changes.
PATTERN, UNIT, PHASE, RESETS, CHANGES = range(5)
# The phases. From LEARNED on, the network has done with the pattern.
RECOGNISED, MATCHED, MISMATCHED, RESET, LEARNED, NO_ROOM, WAITING = range(7)
# Places in state["test"]: the two sides of the last comparison.
MATCH, VIGILANCE = range(2)


def presented_rows(data: Dataset) -> Array:
    """The places of the patterns that are presented: all but the blank ones."""
    return np.flatnonzero((data.x > 0).any(axis=1))


@kernel
def _in_play(used: Array) -> int:
    """Unused units are all alike, so only the first of them needs a sum or a turn."""
    for unit in range(len(used)):
        if not used[unit]:
            return unit + 1
    return len(used)


@summing_kernel
def _recognise(forward: Array, x: Array, scores: Array, reset: Array) -> None:
    # Four units at a time, so that their sums do not wait for one another.
    last = len(scores) - 1
    for unit in range(0, len(scores), 4):
        p, q, r, s = unit, min(unit + 1, last), min(unit + 2, last), min(unit + 3, last)
        a = b = c = d = 0.0
        for i in range(len(x)):
            a += forward[p, i] * x[i]
            b += forward[q, i] * x[i]
            c += forward[r, i] * x[i]
            d += forward[s, i] * x[i]
        scores[p], scores[q], scores[r], scores[s] = a, b, c, d
    for unit in range(len(reset)):
        reset[unit] = False


@kernel
def strongest(scores: Array, reset: Array) -> int:
    """The best unit not yet reset, or −1. Scores equal but for rounding are a tie."""
    best, to_beat = -1, -np.inf
    for unit in range(len(scores)):
        if scores[unit] > to_beat and not reset[unit]:
            best, to_beat = unit, scores[unit] + 1e-12
    return best


@summing_kernel
def _compare(template: Array, x: Array, z: Array) -> float:
    shared = ones = 0.0
    for i in range(len(x)):
        z[i] = template[i] * x[i]
        shared += z[i]
        ones += x[i]
    return shared / ones


@kernel
def classify(
    layers: tuple, x: Array, vigilance: float, scores: Array, reset: Array, z: Array, found: Array
) -> None:
    forward, feedback, used = layers
    scores, reset = scores[: _in_play(used)], reset[: _in_play(used)]
    for row in range(len(x)):
        _recognise(forward, x[row], scores, reset)
        unit = strongest(scores, reset)
        while unit >= 0 and not (used[unit] and _compare(feedback[unit], x[row], z) >= vigilance):
            reset[unit] = True
            unit = strongest(scores, reset)
        found[row] = unit + 1


@summing_kernel
def _learn(forward: Array, feedback: Array, z: Array, top: float, bottom: float) -> bool:
    """Returns whether the template lost a cell."""
    size, changed = 0.0, False
    for i in range(len(z)):
        size += z[i]
    # z holds only 0 and 1, so one division serves for all.
    weight = top / (bottom + size)
    for i in range(len(z)):
        changed |= feedback[i] != z[i]
        feedback[i] = z[i]
        forward[i] = weight * z[i]
    return changed


@kernel
def resonate(layers: tuple, x: Array, rule: tuple, state: tuple, steps: int, rows: Array) -> int:
    """Returns how many patterns it finished with, each of which leaves a row of history."""
    forward, feedback, used = layers
    vigilance, top, bottom = rule
    clock, turn, test, scores, reset, template, z, winners, refused = state
    finished, categories, playing, scored = 0, used.sum(), _in_play(used), 0
    for _ in range(steps):
        phase, unit = turn[PHASE], turn[UNIT]
        if phase >= LEARNED:
            if phase != WAITING:
                if turn[PATTERN] == len(x) - 1:
                    if turn[CHANGES] == 0:
                        break
                    turn[CHANGES] = 0
                turn[PATTERN] = (turn[PATTERN] + 1) % len(x)
            turn[RESETS] = 0
            _recognise(forward, x[turn[PATTERN]], scores[:playing], reset[:playing])
            scored = playing
        pattern = turn[PATTERN]
        if phase >= RESET:
            unit = turn[UNIT] = strongest(scores[:playing], reset)
            for i in range(len(template)):
                template[i] = feedback[unit, i]
            turn[PHASE] = RECOGNISED
        elif phase == RECOGNISED:
            test[MATCH], test[VIGILANCE] = _compare(template, x[pattern], z), vigilance
            turn[PHASE] = MATCHED if test[MATCH] >= vigilance else MISMATCHED
        elif phase == MATCHED:
            turn[CHANGES] += _learn(forward[unit], feedback[unit], z, top, bottom) or not used[unit]
            if not used[unit]:
                used[unit], categories, playing = 1.0, categories + 1, min(playing + 1, len(used))
            turn[PHASE] = LEARNED
        else:
            reset[unit] = True
            turn[RESETS] += 1
            turn[PHASE] = RESET if turn[RESETS] < playing else NO_ROOM
        clock[STEP] += 1
        if turn[PHASE] >= LEARNED:
            refused[pattern] = turn[PHASE] == NO_ROOM
            winners[pattern] = 0 if refused[pattern] else unit + 1
            clock[EPOCH] += pattern == len(x) - 1
            rows[finished, 0], rows[finished, 1], rows[finished, 2] = clock[STEP], clock[EPOCH], categories
            finished += 1
    # The units that had no sum are shown with that of the first unused one.
    for unit in range(scored or len(used), len(used)):
        scores[unit], reset[unit] = scores[scored - 1], True
    return finished
