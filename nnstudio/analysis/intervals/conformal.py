"""The conformal quantile (Vovk, Gammerman and Shafer, 2005; Lei and others, 2018).

Of n scores and one more of the same kind, the new one is as likely to take any rank as any other. So it is
at most the ⌈(n + 1) level⌉-th smallest of the n with a probability of at least `level`.
"""

import math
from numbers import Real

import numpy as np

from nnstudio.data.table import Array
from nnstudio.support.messages import SettingProblem

# 0.9 × 10 must not round up to the tenth score.
_ROUNDING = 1e-9


def check_level(level: object) -> None:
    if not (isinstance(level, Real) and 0 < float(level) < 1):
        raise SettingProblem("An interval's level is a share between 0 and 1, such as 0.9.")


def fewest_scores(level: float) -> int:
    """With fewer, even the largest is exceeded too often."""
    return max(math.ceil(level / (1 - level) - _ROUNDING), 1)


def conformal_quantile(scores: Array, level: float) -> Array:
    """Along the first axis. It is infinite where the scores are too few for the level."""
    rank = max(math.ceil((len(scores) + 1) * level - _ROUNDING), 1)
    if rank > len(scores):
        return np.full(scores.shape[1:], np.inf)
    return np.asarray(np.partition(scores, rank - 1, axis=0)[rank - 1])
