"""Chooses a weight decay by cross-validation within the training rows."""

from __future__ import annotations

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.layered import Layers
from nnstudio.engine.layered_error import LayeredError
from nnstudio.engine.starts import layered_start
from nnstudio.engine.threads import computing
from nnstudio.engine.trainers.objective import Objective

# Decay × rows, which is the precision of a prior on the weights. Strongest first: each trial carries on
# from the one before it.
_PRIORS = (1, 0.3, 0.1, 0.03, 0.01, 0.003)
# A squared error is not weighed by its noise, so noisy targets need a stronger one.
_PRIORS_FOR_NUMBERS = (3, *_PRIORS)
_FOLDS = 4
_ITERATIONS = 60
# Weights × rows in the passes of one trial. Past this, fewer folds take their turn.
_BUDGET = 1e6
# Settings are resolved again at every live change, and the answer would be the same.
_CHOSEN: WeakKeyDictionary[Dataset, dict[Layers, tuple[float, float]]] = WeakKeyDictionary()


def is_affordable(layers: Layers, rows: int) -> bool:
    """The choice is made before training starts, so it must not keep anyone waiting."""
    return layers.layout.size * rows <= 10 * _BUDGET


def is_thorough(layers: Layers, rows: int) -> bool:
    """Whether every fold takes its turn, so that two networks' errors can be compared."""
    return layers.layout.size * rows * _FOLDS <= _BUDGET


def cross_validated(layers: Layers, data: Dataset) -> tuple[float, float]:
    """The best decay, and its error on the rows left out."""
    chosen = _CHOSEN.setdefault(data, {})
    if layers not in chosen:
        with computing():
            prior, error = _best_prior(layers, data.x, data.t)
        chosen[layers] = float(f"{prior / len(data.x):.1g}"), error
    return chosen[layers]


def _best_prior(layers: Layers, x: Array, t: Array) -> tuple[float, float]:
    from scipy.optimize import minimize

    rng = np.random.default_rng(0)
    shuffled = rng.permutation(len(x))
    fold_of = np.empty(len(x), dtype=int)
    # In order of class, so that every fold has its share of each.
    fold_of[shuffled[np.argsort(t[shuffled].argmax(axis=1), kind="stable")]] = np.arange(len(x)) % _FOLDS
    decays = np.zeros(layers.layout.size)
    for array in layers.layout.arrays(decays).values():
        array[:] = array.ndim == 2
    trials = []
    for fold in range(int(np.clip(_BUDGET // (len(decays) * len(x)), 1, _FOLDS))):
        kept = fold_of != fold
        fitted, judge = LayeredError(layers, x[kept], t[kept]), LayeredError(layers, x[~kept], t[~kept])
        trials.append((fitted, judge, layered_start("initnw", layers, x, rng)))
    errors: list[float] = []
    priors = _PRIORS if layers.cross_entropy else _PRIORS_FOR_NUMBERS
    for prior in priors:
        errors.append(0)
        for fitted, judge, w in trials:
            objective = Objective.of(fitted, np.ones(len(w)), decays * prior / len(x))
            # A nudge wakes the units that a stronger decay put to sleep.
            w += rng.normal(0, 0.1, len(w))
            options: Any = {"maxiter": _ITERATIONS}
            w[:] = minimize(objective.value, w, jac=objective.gradient, method="L-BFGS-B", options=options).x
            errors[-1] += judge.error(w)
        if errors[-1] > 1.1 * min(errors):
            break
    return priors[int(np.argmin(errors))], min(errors) / len(trials)
