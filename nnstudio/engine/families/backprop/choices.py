"""What back-propagation chooses when a setting is left automatic. benchmarks/defaults.py measures it."""

import math
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.engine.layered.layers import Layers, layers_of
from nnstudio.engine.trainers.adam import Adam
from nnstudio.engine.trainers.bayesian import BayesianMarquardt
from nnstudio.engine.trainers.decay import cross_validated, is_affordable, is_thorough
from nnstudio.engine.trainers.marquardt import Marquardt
from nnstudio.engine.training.inner_folds import FEW_ROWS, repeats_rows

# A large table: it can feed a wider layer and spare rows to validate on, and Adam learns it soonest.
MANY_ROWS = 5000
# Multiplications in one Levenberg-Marquardt epoch, past which a first-order trainer gets there sooner.
_QUADRATIC_BUDGET = 3e8
# The same, past which one run must do.
_RESTART_BUDGET = 2e7
_RESTARTS = 3
_MANY_INPUTS = 10
# With fewer rows, or a smaller lead, cross-validation cannot tell two sizes apart.
_ROWS_TO_WIDEN, _LEAD_TO_WIDEN = 150, 0.95
# With few inputs, Bayesian regularisation finds a straight line by itself.
_ROWS_TO_DROP, _INPUTS_TO_DROP = 40, 5
# The best of several trials flatters a hidden layer by about this ratio.
_LEAD_TO_BEND = 1.08
# From so many rows, the evidence can tell how much of a series is noise.
_LONG_SERIES = 150
# Decay × rows is this many times the noise's variance, and at most 1.
_PRIOR_FOR_NOISE = 50


def usual_units(data: Dataset) -> int:
    rows = len(data.x)
    if data.classes and rows >= FEW_ROWS:
        return min(max(round(math.sqrt(rows) / 2), 4, 3 * len(data.classes)), 32)
    return min(max(round(math.sqrt(rows) / 2), 4), 32 if rows > MANY_ROWS else 12)


def tried_hidden(data: Dataset, *, prefers_none: bool) -> tuple[int, ...]:
    """The usual layer, unless cross-validation prefers a wider one for classes, or none for numbers."""
    usual, (rows, inputs) = (usual_units(data),), data.x.shape
    may_drop = prefers_none or inputs >= _INPUTS_TO_DROP
    other: tuple[int, ...]
    if len(data.classes) > 1 and data.t.min() == 0 and rows >= _ROWS_TO_WIDEN:
        other, output, lead = (3 * usual[0],), "softmax", _LEAD_TO_WIDEN
    elif not data.classes and not data.is_sequential and rows >= _ROWS_TO_DROP and may_drop:
        other, output, lead = (), "purelin", _LEAD_TO_BEND if prefers_none else 1.0
    else:
        return usual
    first, second = (
        layers_of((inputs, *hidden, data.t.shape[1]), (*["tansig"] * len(hidden), output), False)
        for hidden in (usual, other)
    )
    if not (is_thorough(first, rows) and is_thorough(second, rows)):
        return usual
    return other if cross_validated(second, data)[1] < lead * cross_validated(first, data)[1] else usual


def _shrinking_decay(data: Dataset) -> float:
    """A short series' changes are mostly noise, unless a straight line all but fits them."""
    x = np.column_stack([data.x, np.ones(len(data.x))])
    spare = len(x) - x.shape[1]
    left = np.square(data.t - x @ np.linalg.lstsq(x, data.t)[0]).sum()
    return float(f"{min(_PRIOR_FOR_NOISE * left / spare if spare > 2 else 1, 1) / len(x):.1g}")


def usual_training(data: Dataset, layers: Layers, *, wants_decay: bool) -> dict[str, Any]:
    """The trainer, with the decay and the number of restarts that go with it."""
    rows, size = len(data.x), layers.layout.size
    work = data.t.size * size**2 + size**3
    fits = work <= _QUADRATIC_BUDGET
    if fits and rows < _LONG_SERIES and (transform := data.inputs.line.transform) and transform.differences:
        return {"trainer": Marquardt.name, "weight_decay": _shrinking_decay(data) if wants_decay else 0}
    if rows < FEW_ROWS:
        return {"trainer": Marquardt.name if fits else "trainscg"}
    restarts = _RESTARTS if work <= _RESTART_BUDGET else 1
    # With many inputs and nearly as many weights as rows, the evidence mistakes noise for signal.
    # So it does where rows are repeated, since it counts each as news.
    crowded = layers.sizes[0] >= _MANY_INPUTS and size > 0.75 * rows
    if fits and not data.classes and not crowded and not repeats_rows(data):
        return {"trainer": BayesianMarquardt.name, "penalty": 1e-3, "least_gain": 0.5, "restarts": restarts}
    if rows > MANY_ROWS or not is_affordable(layers.layout, rows):
        return {"trainer": Adam.name} | ({} if len(data.x_validation) else {"weight_decay": 1e-4})
    decay = cross_validated(layers, data)[0] if wants_decay else 0
    return {"trainer": "trainscg", "restarts": restarts, "weight_decay": decay}
