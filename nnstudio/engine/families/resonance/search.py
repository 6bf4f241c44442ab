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


@summing_kernel
def _recognise(layers: tuple, x: Array, scores: Array, reset: Array) -> None:
    forward, _, used = layers
    for unit in range(len(scores)):
        # Unused units are all alike, so only the first of them needs a sum or a turn.
        reset[unit] = unit > 0 and not used[unit - 1]
        total = 0.0
        for i in range(0 if reset[unit] else len(x)):
            total += forward[unit, i] * x[i]
        scores[unit] = scores[unit - 1] if reset[unit] else total


@kernel
def strongest(scores: Array, reset: Array) -> int:
    """The best unit not yet reset, or −1. Scores equal but for rounding are a tie."""
    best = -1
    for unit in range(len(scores)):
        if not reset[unit] and (best < 0 or scores[unit] > scores[best] + 1e-12):
            best = unit
    return best


@kernel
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
    _, feedback, used = layers
    for row in range(len(x)):
        _recognise(layers, x[row], scores, reset)
        unit = strongest(scores, reset)
        while unit >= 0 and not (used[unit] and _compare(feedback[unit], x[row], z) >= vigilance):
            reset[unit] = True
            unit = strongest(scores, reset)
        found[row] = unit + 1


@kernel
def _learn(forward: Array, feedback: Array, z: Array, top: float, bottom: float) -> bool:
    """Returns whether the template lost a cell."""
    size, changed = 0.0, False
    for i in range(len(z)):
        size += z[i]
    for i in range(len(z)):
        changed |= feedback[i] != z[i]
        feedback[i] = z[i]
        forward[i] = top * z[i] / (bottom + size)
    return changed


@kernel
def resonate(layers: tuple, x: Array, rule: tuple, state: tuple, steps: int, rows: Array) -> int:
    """Returns how many patterns it finished with, each of which leaves a row of history."""
    forward, feedback, used = layers
    vigilance, top, bottom = rule
    clock, turn, test, scores, reset, template, z, winners, refused = state
    finished = 0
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
            _recognise(layers, x[turn[PATTERN]], scores, reset)
        pattern = turn[PATTERN]
        if phase >= RESET:
            unit = turn[UNIT] = strongest(scores, reset)
            for i in range(len(template)):
                template[i] = feedback[unit, i]
            turn[PHASE] = RECOGNISED
        elif phase == RECOGNISED:
            test[MATCH], test[VIGILANCE] = _compare(template, x[pattern], z), vigilance
            turn[PHASE] = MATCHED if test[MATCH] >= vigilance else MISMATCHED
        elif phase == MATCHED:
            turn[CHANGES] += _learn(forward[unit], feedback[unit], z, top, bottom) or not used[unit]
            used[unit] = 1.0
            turn[PHASE] = LEARNED
        else:
            reset[unit] = True
            turn[RESETS] += 1
            turn[PHASE] = RESET if strongest(scores, reset) >= 0 else NO_ROOM
        clock[STEP] += 1
        if turn[PHASE] >= LEARNED:
            refused[pattern] = turn[PHASE] == NO_ROOM
            winners[pattern] = 0 if refused[pattern] else unit + 1
            clock[EPOCH] += pattern == len(x) - 1
            rows[finished, 0], rows[finished, 1], rows[finished, 2] = clock[STEP], clock[EPOCH], used.sum()
            finished += 1
    return finished
