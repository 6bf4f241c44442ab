"""What a search may cost, and what training costs beside it.

The unit is a forward pass over the training rows, which scores one individual. A count, unlike a clock,
is the same every time. benchmarks/searches.py compares it with the time taken.
"""

import math

from nnstudio.engine.families.backprop.search.base import Search
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.trainers.base import Trainer
from nnstudio.engine.trainers.bayesian import BayesianMarquardt
from nnstudio.engine.trainers.descent import (
    AdaptiveDescent,
    Descent,
)
from nnstudio.engine.trainers.marquardt import Marquardt
from nnstudio.engine.trainers.resilient import Resilient
from nnstudio.support.messages import Message, Problem, Remedy

# A swarm keeps three arrays of this size, 24 MB, in every checkpoint.
_MAX_NUMBERS = 1_000_000
_PASSES_FOR_A_GRADIENT, _PASSES_AN_EPOCH, _WEIGHTS_A_PASS = 2, 4, 6
# An epoch of these is one forward and one backward pass.
_ONE_GRADIENT = (Descent, AdaptiveDescent, Resilient)


def epoch_cost(trainer: Trainer, layers: Layers) -> float:
    """Fitted to timings of networks of 50 to 250 weights. Most of Levenberg-Marquardt's work is JᵀJ."""
    if isinstance(trainer, Marquardt | BayesianMarquardt):
        return _PASSES_AN_EPOCH + layers.layout.size * math.sqrt(layers.sizes[-1]) / _WEIGHTS_A_PASS
    return _PASSES_FOR_A_GRADIENT if isinstance(trainer, _ONE_GRADIENT) else _PASSES_AN_EPOCH


def check_search(search: Search, layers: Layers, *, grows: bool) -> None:
    if grows:
        raise Problem(
            "Growth makes its own hidden units, so it cannot start from a search.",
            remedy=Remedy(Message("Do not grow"), {"grow": False}),
        )
    if search.population * layers.layout.size > _MAX_NUMBERS:
        raise Problem(
            "A population of {population} with {count} weights each is over the limit of {most} numbers. "
            "Use a smaller population or fewer hidden units.",
            population=search.population,
            count=layers.layout.size,
            most=_MAX_NUMBERS,
        )
