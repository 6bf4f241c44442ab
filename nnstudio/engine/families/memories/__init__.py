"""Networks that store patterns as energy minima."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from nnstudio.engine.families.memories.bam import Bam
from nnstudio.engine.families.memories.base import MAX_UNITS
from nnstudio.engine.families.memories.capacity_experiment import (
    DEFAULT_LOADS,
    DEFAULT_TRIALS,
    Capacity,
    measure_capacity,
)
from nnstudio.engine.families.memories.discrete import Discrete
from nnstudio.engine.families.memories.hopfield import Hopfield
from nnstudio.engine.training.model import Model
from nnstudio.support.messages import SettingProblem

FAMILIES: tuple[type[Model], ...] = (Hopfield, Bam)


def capacity(
    units: int = 1000,
    loads: Sequence[float] | None = None,
    *,
    noise: float = 0,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    **settings: Any,
) -> Capacity:
    """Store random patterns, and recall `trials` of them. The settings are storage, states and update."""
    form = Discrete().with_values(settings)
    wanted = np.atleast_1d(DEFAULT_LOADS[form.storage] if loads is None else loads)
    if not (2 <= units <= MAX_UNITS and trials >= 1 and 0 <= noise <= 1):
        raise SettingProblem(
            "The experiment takes 2 to {most} units, at least one trial, and noise from 0 to 1.",
            most=MAX_UNITS,
        )
    if not (len(wanted) and np.all((wanted > 0) & (wanted <= 1))):
        raise SettingProblem("A load is the number of patterns for each unit: above 0, and at most 1.")
    return measure_capacity(form, units, wanted, noise, trials, seed)
