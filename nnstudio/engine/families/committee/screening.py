"""The few inputs of a wide table that matter, by orthogonal matching pursuit (Pati and others, 1993).

Each turn takes the input, or the square of one, that explains most of what is left of the targets.
x is [row, input] and t is [row, output].
"""

import math

import numpy as np

from nnstudio.data.table import Array

_MAX_ROWS, _MAX_CHOSEN, _MIN_CHOSEN = 2000, 40, 2


def _unit_columns(values: Array) -> Array:
    centred = values - values.mean(axis=0)
    lengths = np.linalg.norm(centred, axis=0)
    return np.divide(centred, lengths, out=np.zeros_like(centred), where=lengths > 0)


def best_inputs(x: Array, t: Array) -> Array:
    plain, left = _unit_columns(x[:_MAX_ROWS]), _unit_columns(t[:_MAX_ROWS])
    candidates, chosen = np.hstack([plain, _unit_columns(plain**2)]), list[int]()
    # The share that the luckiest of so many useless candidates would explain (Foster and George, 1994).
    luck = 2 * math.log(candidates.shape[1]) / len(plain)
    targets = left
    while len(chosen) < min(_MAX_CHOSEN, len(plain) // 4):
        explained = np.max((candidates.T @ left) ** 2 / (np.sum(left**2, axis=0) + 1e-12), axis=1)
        if explained.max() < luck and len(chosen) >= _MIN_CHOSEN:
            break
        chosen.append(int(explained.argmax()))
        left = targets - candidates[:, chosen] @ np.linalg.lstsq(candidates[:, chosen], targets)[0]
    return np.unique(np.array(chosen or [0]) % x.shape[1])
