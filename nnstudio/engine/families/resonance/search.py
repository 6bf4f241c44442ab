"""ART1's search for a category, a phase at a time. The rule is set out in art1.py."""

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel, summing_kernel
from nnstudio.engine.training.model import EPOCH, STEP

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


def room_for(forward: Array) -> tuple[Array, Array]:
    """For the forward weights as [inputs, units], with a last row of zeros, and for the cells that are on."""
    units, inputs = forward.shape
    return np.zeros((inputs + 1, units)), np.empty(inputs + 4, dtype=np.int64)


@kernel
def _lay_out(forward: Array, planes: Array, first: int, end: int) -> None:
    for unit in range(first, end):
        for i in range(forward.shape[1]):
            planes[i, unit] = forward[unit, i]


@kernel
def _recognise(room: tuple, x: Array, scores: Array, reset: Array) -> None:
    """w·x is the sum of the weights from the cells that are on. All the units add four of them at a time."""
    (planes, cells), count = room, 0
    for i in range(len(x)):
        cells[count] = i
        count += x[i] > 0
    for spare in range(4):
        cells[count + spare] = len(x)
    for unit in range(len(scores)):
        scores[unit], reset[unit] = 0.0, False
    for k in range(0, count, 4):
        p, q, r, s = planes[cells[k]], planes[cells[k + 1]], planes[cells[k + 2]], planes[cells[k + 3]]
        for unit in range(len(scores)):
            scores[unit] += (p[unit] + q[unit]) + (r[unit] + s[unit])


@kernel
def strongest(scores: Array, reset: Array) -> int:
    """The best unit not yet reset, or −1. Scores equal but for rounding are a tie, which the first wins."""
    # No score is negative, so their bits are in the same order, and several of those are compared at once.
    top = np.int64(0)
    for unit in range(len(scores)):
        top = max(top, np.float64(scores[unit]).view(np.int64) * (not reset[unit]))
    enough = np.int64(top).view(np.float64) - 1e-12
    for unit in range(len(scores)):
        if (scores[unit] >= enough) & (not reset[unit]):
            return unit
    return -1


@summing_kernel
def _compare(template: Array, x: Array, z: Array) -> float:
    shared = ones = 0.0
    for i in range(len(x)):
        z[i] = template[i] * x[i]
        shared += z[i]
        ones += x[i]
    return shared / ones


@kernel
def classify(layers: tuple, x: Array, vigilance: float, room: tuple, work: tuple, found: Array) -> None:
    forward, feedback, used = layers
    scores, reset, z = work[0][: _in_play(used)], work[1][: _in_play(used)], work[2]
    _lay_out(forward, room[0], 0, len(scores))
    for row in range(len(x)):
        _recognise(room, x[row], scores, reset)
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
def resonate(layers: tuple, x: Array, rule: tuple, state: tuple, room: tuple, steps: int, rows: Array) -> int:
    """Returns how many patterns it finished with, each of which leaves a row of history."""
    forward, feedback, used = layers
    vigilance, top, bottom = rule
    clock, turn, test, scores, reset, template, z, winners, refused = state
    finished, categories, playing, scored = 0, used.sum(), _in_play(used), 0
    _lay_out(forward, room[0], 0, playing)
    for _ in range(steps):
        phase, unit = turn[PHASE], turn[UNIT]
        if phase >= LEARNED:
            if phase != WAITING:
                if turn[PATTERN] == len(x) - 1:
                    if turn[CHANGES] == 0:
                        break
                    turn[CHANGES] = 0
                turn[PATTERN] = turn[PATTERN] + 1 if turn[PATTERN] < len(x) - 1 else 0
            turn[RESETS] = 0
            _recognise(room, x[turn[PATTERN]], scores[:playing], reset[:playing])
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
            changed = _learn(forward[unit], feedback[unit], z, top, bottom) or not used[unit]
            if not used[unit]:
                used[unit], categories, playing = 1.0, categories + 1, min(playing + 1, len(used))
            if changed:
                turn[CHANGES] += 1
                # The next unit may just have come into play.
                _lay_out(forward, room[0], unit, min(unit + 2, playing))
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
