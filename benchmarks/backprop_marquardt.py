"""An iteration of Levenberg-Marquardt, beside MINPACK with an analytic Jacobian; and its memory.

An iteration is one Jacobian, with every trial step that it takes to lower the error.
"""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from typing import cast

import numpy as np
from scipy.optimize import leastsq

from benchmarks.backprop_tasks import Task
from benchmarks.timing import Row, interleaved
from nnstudio.data.table import Array
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.training.model import Weights

_LARGE = (20, 30, 1)
# The sizes, the rows, the trial steps that MINPACK may take, and the target.
_CASES = (((1, 10, 1), 200, 1000, 4), ((8, 20, 1), 1000, 80, 12), (_LARGE, 5000, 12, 20))


class Minpack:
    """At its best: through SciPy's thinnest wrapper, with the Jacobian built in MINPACK's own order."""

    def __init__(self, task: Task) -> None:
        inputs, hidden, _ = task.sizes
        self.layout = Layout({"W1": (hidden, inputs), "b1": (hidden,), "W2": (1, hidden), "b2": (1,)})
        self.start = self.layout.arrays(np.random.default_rng(0).normal(0, task.spread, self.layout.size))
        self.jacobian = np.ones((self.layout.size, task.rows))
        self._slopes = self.layout.arrays(self.jacobian)
        self._x, self._t = np.ascontiguousarray(task.x.T), task.t[:, 0]

    def _hidden(self, weights: Weights) -> Array:
        return np.tanh(weights["W1"] @ self._x + weights["b1"][:, None])

    def _misses(self, w: Array) -> Array:
        weights = self.layout.arrays(w)
        return weights["W2"][0] @ self._hidden(weights) + weights["b2"] - self._t

    def _jacobian_at(self, w: Array) -> Array:
        weights, slopes = self.layout.arrays(w), self._slopes
        slopes["W2"][0] = hidden = self._hidden(weights)
        np.multiply(weights["W2"].T, 1 - hidden * hidden, out=slopes["b1"])
        np.multiply(slopes["b1"][:, None], self._x, out=slopes["W1"])
        return self.jacobian

    def train(self, trials: int) -> tuple[Weights, int]:
        """The weights, and the iterations that led to them."""
        w, _, counts, _, _ = leastsq(
            self._misses,
            self.layout.flattened(self.start),
            Dfun=self._jacobian_at,
            full_output=True,
            col_deriv=True,
            ftol=0,
            xtol=0,
            maxfev=trials,
        )
        return self.layout.arrays(w), cast(dict, counts)["njev"]


def beside_minpack(task: Task, trials: int, target: float) -> Iterator[Row]:
    peer = Minpack(task)
    (first,) = interleaved(partial(peer.train, trials), rounds=1)
    their_weights, epochs = first.result
    train = partial(task.train, peer.start, epochs, trainer="trainlm")
    # MINPACK takes seconds on the large one, so there it runs once.
    again = partial(peer.train, trials)
    if task.sizes == _LARGE:
        ours, bare = interleaved(train, lambda: [peer.jacobian @ peer.jacobian.T for _ in range(epochs)])
        theirs = first
    else:
        ours, theirs = interleaved(train, again)
    work, each = f"Levenberg–Marquardt iteration, {task}", ours.seconds / epochs
    # The two steer their damping differently.
    quality = task.quality(their_weights, ours.result, 1.25)
    yield Row(work, "MINPACK", theirs.seconds / epochs, each, target, **quality)
    if task.sizes == _LARGE:
        yield Row(work, "forming JᵀJ alone", bare.seconds / epochs, each, 1.4, within=True)


def _peak_bytes(task: Task) -> int:
    start = Minpack(Task(task.sizes, 1)).start
    tracemalloc.start()
    task.train(start, 1, trainer="trainlm")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def memory() -> Row:
    """Ten times the weights on the same table: a Jacobian held whole would add 8 × rows bytes for each."""
    few, many = Task((4, 7, 1), 100_000), Task((4, 70, 1), 100_000)
    work = f"Levenberg–Marquardt peak memory, {many}"
    peer = "itself with a tenth of the weights"
    return Row(work, peer, _peak_bytes(few), _peak_bytes(many), 1.5, within=True, unit="B")


def rows() -> Iterator[Row]:
    for sizes, count, trials, target in _CASES:
        yield from beside_minpack(Task(sizes, count), trials, target)
    yield memory()
