"""An epoch of batch back-propagation, beside FANN's Rprop, scikit-learn's descent, and the bare products."""

import warnings
from collections.abc import Iterator
from copy import deepcopy
from functools import partial

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor

from benchmarks.backprop_tasks import Task
from benchmarks.fann import RPROP, Fann
from benchmarks.timing import Row, interleaved
from nnstudio.engine.training.model import Weights

_SMALL, _MIDDLE, _LARGE = (6, 8, 1), (64, 32, 10), (256, 128, 10)
_ROWS = 1000
_RATE = 0.05


def beside_fann(task: Task, epochs: int) -> Row:
    fann = Fann(task.sizes, task.spread)
    theirs, ours = interleaved(
        partial(fann.train, task.x, task.t, RPROP, epochs),
        # FANN's first step.
        partial(task.train, fann.start, epochs, trainer="trainrp", first_step=0.1),
        rounds=2,
    )
    # FANN's variant does not take back a step that overshot, so the two reach different minima.
    quality = task.quality(theirs.result, ours.result, 1.25)
    return Row(f"Rprop epoch, {task}", "FANN", theirs.seconds / epochs, ours.seconds / epochs, 3, **quality)


def _fitted(task: Task, peer: MLPRegressor, epochs: int) -> Weights:
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        peer.set_params(max_iter=epochs).fit(task.x, task.t.squeeze())
    (w1, w2), (b1, b2) = peer.coefs_, peer.intercepts_
    return {"W1": w1.T, "b1": b1, "W2": w2.T, "b2": b2}


def _products(task: Task, epochs: int) -> None:
    """The five matrix products of an epoch, each over all the rows, into arrays that are ready."""
    inputs, hidden, outputs = task.sizes
    x, w1, w2 = task.x, np.ones((hidden, inputs)), np.ones((outputs, hidden))
    h, back, y = np.empty((task.rows, hidden)), np.empty((task.rows, hidden)), np.empty((task.rows, outputs))
    products = ((x, w1.T, h), (h, w2.T, y), (y, w2, back), (y.T, h, w2.copy()), (back.T, x, w1.copy()))
    for _ in range(epochs):
        for left, right, out in products:
            np.matmul(left, right, out=out)


def beside_sklearn(task: Task, epochs: int, target: float) -> Iterator[Row]:
    peer = MLPRegressor(
        hidden_layer_sizes=task.sizes[1:2],
        activation="tanh",
        solver="sgd",
        alpha=0,
        batch_size=task.rows,
        learning_rate_init=_RATE,
        momentum=0,
        nesterovs_momentum=False,
        shuffle=False,
        n_iter_no_change=epochs + 1,
        random_state=0,
        warm_start=True,
    )
    start = _fitted(task, peer, 1)
    theirs, ours, bare = interleaved(
        lambda: _fitted(task, deepcopy(peer), epochs),
        # Its error is half the sum over the outputs, and ours is their mean.
        partial(task.train, start, epochs, trainer="traingd", learning_rate=_RATE * task.sizes[2] / 2),
        partial(_products, task, epochs if task.sizes == _LARGE else 0),
    )
    work, each = f"Descent epoch, {task}", ours.seconds / epochs
    quality = task.quality(theirs.result, ours.result, 1 + 1e-6)
    yield Row(work, "scikit-learn", theirs.seconds / epochs, each, target, **quality)
    if task.sizes == _LARGE:
        yield Row(work, "its matrix products alone", bare.seconds / epochs, each, 1.3, within=True)


def rows() -> Iterator[Row]:
    for sizes, epochs in ((_SMALL, 2000), (_MIDDLE, 300), (_LARGE, 100)):
        yield beside_fann(Task(sizes, _ROWS), epochs)
    # Both spend the larger sizes in the same BLAS, so there we need only be no slower.
    for sizes, epochs, target in ((_SMALL, 2000, 2), (_MIDDLE, 500, 1), (_LARGE, 200, 1)):
        yield from beside_sklearn(Task(sizes, _ROWS), epochs, target)
