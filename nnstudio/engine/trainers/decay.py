"""Chooses a weight decay by cross-validation within the training rows."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.layered.error import LayeredError
from nnstudio.engine.layered.initialisers import layered_weights
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.layered.loss import Loss
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.trainers.marquardt import Marquardt
from nnstudio.engine.trainers.objective import Objective
from nnstudio.engine.training.inner_folds import inner_folds

# Decay × rows, which is the precision of a prior on the weights. Strongest first.
_PRIORS = (1, 0.3, 0.1, 0.03, 0.01, 0.003)
# A squared error is not weighed by its noise, so noisy targets need a stronger one.
_PRIORS_FOR_NUMBERS = (3, *_PRIORS)
# Down to none, so that a table without noise is still fitted closely.
_FAINT_PRIORS = (1e-3, 1e-4, 1e-5, 1e-6, 0)
# Ratios to the lowest error so far, past which weaker decays are not tried.
_WORSE, _HOPELESS = 1.1, 2
# Too weak a decay does more harm than too strong a one, so each step down must win by this ratio.
_LEAD = 1.08
# Not so under this share of the variance, where there is next to no noise to memorise.
_CLEAN = 0.01
_FOLDS = 4
# So few rows can spare only a tenth at a time.
_FEW_ROWS, _MORE_FOLDS = 50, 10
_ITERATIONS, _MARQUARDT_EPOCHS = 60, 40
# Weights × rows in the passes of one trial. Past this, fewer folds take their turn.
_BUDGET = 1e6
# Multiplications in one Levenberg-Marquardt epoch, past which a trial uses a first-order method.
_QUADRATIC_BUDGET = 3e6
# Settings are resolved again at every live change, and the choice would be the same.
_CHOSEN: WeakKeyDictionary[Dataset, dict[Hashable, tuple[float, float]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Trainable:
    """A network as a trial needs it. Equal keys mean equal networks."""

    key: Hashable
    layout: Layout
    # The error on those rows of x that a mask picks.
    loss: Callable[[Array], Loss]
    start: Callable[[np.random.Generator], Array]


def layered(layers: Layers, data: Dataset) -> Trainable:
    return Trainable(
        layers,
        layers.layout,
        lambda rows: LayeredError(layers, data.x[rows], data.t[rows]),
        lambda rng: layered_weights("initnw", layers, data.x, rng),
    )


def decaying(layout: Layout) -> Array:
    """1 for each weight, and 0 for each bias."""
    return layout.flattened({name: np.full(shape, len(shape) - 1.0) for name, shape in layout.shapes.items()})


def is_affordable(layout: Layout, rows: int) -> bool:
    """The choice is made before training starts, so it must not keep anyone waiting."""
    return layout.size * rows <= 10 * _BUDGET


def is_thorough(layers: Layers, rows: int) -> bool:
    """Whether every fold takes its turn, so that two networks' errors can be compared."""
    return layers.layout.size * rows * _FOLDS <= _BUDGET


def cross_validated(layers: Layers, data: Dataset) -> tuple[float, float]:
    """The best decay for the automatic trainer, and its error on the rows left out."""
    chosen = _CHOSEN.setdefault(data, {})
    if layers not in chosen:
        trials, errors = _Trials(layered(layers, data), data, _FOLDS), dict[float, float]()
        for prior in _PRIORS if layers.cross_entropy else _PRIORS_FOR_NUMBERS:
            errors[prior] = trials.error(prior, _by_bfgs, afresh=False)
            if errors[prior] > _WORSE * min(errors.values()):
                break
        best = min(errors, key=errors.__getitem__)
        chosen[layers] = trials.decay(best), errors[best]
    return chosen[layers]


def safe_decay(network: Trainable, data: Dataset) -> float:
    """The decay for a trainer that may run to the very bottom of the error. Without noise it is next to 0."""
    chosen, key, size = _CHOSEN.setdefault(data, {}), ("safe", network.key), network.layout.size
    if key not in chosen:
        trials, errors = (
            _Trials(network, data, _MORE_FOLDS if len(data.x) <= _FEW_ROWS else _FOLDS),
            dict[float, float](),
        )
        is_small = data.t.size * size**2 + size**3 <= _QUADRATIC_BUDGET
        fit = _by_marquardt if is_small else _by_bfgs
        # Under a stronger one, all the hidden units of a single run can decay to zero.
        for prior in (*(_PRIORS[1:] if data.classes else _PRIORS), *_FAINT_PRIORS):
            # Afresh, since units that a stronger decay drove to zero would hide what a weak one allows.
            errors[prior] = trials.error(prior, fit, afresh=True)
            # Fine detail is first fitted badly and then well, so where it costs little the search goes on.
            if len(data.x) > _FEW_ROWS and errors[prior] > _HOPELESS * min(errors.values()):
                break
        lead = 1.0 if min(errors.values()) < _CLEAN * data.t.var(axis=0).mean() else _LEAD
        best = min(enumerate(errors), key=lambda each: errors[each[1]] * lead ** each[0])[1]
        chosen[key] = trials.decay(best), errors[best]
    return chosen[key][0]


def _by_bfgs(objective: Objective, w: Array) -> None:
    from scipy.optimize import minimize

    options: Any = {"maxiter": _ITERATIONS}
    w[:] = minimize(objective.value, w, jac=objective.gradient, method="L-BFGS-B", options=options).x


def _by_marquardt(objective: Objective, w: Array) -> None:
    trainer = Marquardt()
    # The clock, the error, the gradient and μ.
    curves = np.empty((_MARQUARDT_EPOCHS, 5))
    trainer.learn(objective, trainer.start(objective, w) | {"w": w}, curves)


class _Trials:
    """A network for each fold."""

    def __init__(self, network: Trainable, data: Dataset, folds: int) -> None:
        self._rows, self._rng = len(data.x), np.random.default_rng(0)
        self._decays = decaying(network.layout)
        turns = max(int(_BUDGET // (network.layout.size * self._rows)), 1)
        self._folds = [
            (network.loss(~held), network.loss(held), network.start(self._rng))
            for held in inner_folds(data, folds, self._rng)[:turns]
        ]

    def decay(self, prior: float) -> float:
        return float(f"{prior / self._rows:.1g}")

    def error(self, prior: float, fit: Callable[[Objective, Array], None], *, afresh: bool) -> float:
        """On the rows left out. Unless `afresh`, each network carries on from the trial before."""
        total = 0.0
        with computing():
            for fitted, validation, w in self._folds:
                if afresh:
                    w = w.copy()
                else:
                    # A nudge revives the units that a stronger decay drove to zero.
                    w += self._rng.normal(0, 0.1, len(w))
                fit(Objective.of(fitted, np.ones(len(w)), self._decays * prior / self._rows), w)
                total += validation.error(w)
        return total / len(self._folds)
