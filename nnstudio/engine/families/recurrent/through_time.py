"""Elman's network along a sequence: its states, its error, and the slopes of that error.

The gradient is back-propagated through time (Werbos, 1990). The Jacobian needs a slope for each step, so
it is carried forward beside the state instead (Williams and Zipser, 1989). Elman's approximation takes
the context as one more input, which cuts both short after one step.

Hidden arrays are [step, unit], for the loops; output arrays are [unit, step].
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nnstudio.data.dataset import Passage
from nnstudio.data.table import Array
from nnstudio.engine.compiled import kernel, summing_kernel
from nnstudio.engine.layout import Layout
from nnstudio.engine.model import Weights
from nnstudio.engine.transfer import TRANSFERS, activate, apply_transfer, through_slope

# The Jacobian comes in blocks of about this many values, so memory does not grow with the sequence.
_BLOCK_VALUES = 2**18
_SMALLEST_SHARE = 1e-300
# A signal that fades along a sequence would become subnormal numbers, on which processors crawl.
_FADED = 1e-30


@summing_kernel
def _run(code: int, u: Array, starts: Array, net: Array, h: Array) -> None:
    """`net` comes holding W x + b."""
    for t in range(len(net)):
        if not starts[t]:
            for j in range(len(u)):
                total = 0.0
                for i in range(len(u)):
                    total += u[j, i] * h[t - 1, i]
                net[t, j] += total
        activate(code, net[t], h[t], 1)


@kernel
def _run_back(u: Array, starts: Array, slope: Array, delta: Array) -> None:
    """δ(t) = f′ (Vᵀ δ_out(t) + Uᵀ δ(t+1)). `delta` comes holding the first term of the sum."""
    for t in range(len(delta) - 1, -1, -1):
        for j in range(len(u)):
            signal = delta[t, j] * slope[t, j]
            delta[t, j] = signal = 0.0 if abs(signal) < _FADED else signal
            if not starts[t]:
                for i in range(len(u)):
                    delta[t - 1, i] += u[j, i] * signal


@kernel
def _carry(u: Array, starts: Array, slope: Array, x: Array, context: Array, moves: Array) -> None:
    """moves[t + 1, j, p] = ∂h_j(t)/∂w_p, for the weights W1, U and b1. moves[0] is the step before."""
    units, inputs, weights = len(u), x.shape[1], moves.shape[2]
    for t in range(len(x)):
        for j in range(units):
            row = moves[t + 1, j]
            for p in range(weights):
                row[p] = 0.0
            if not starts[t]:
                for i in range(units):
                    link, earlier = u[j, i], moves[t, i]
                    for p in range(weights):
                        row[p] += link * earlier[p]
            for i in range(inputs):
                row[j * inputs + i] += x[t, i]
            for i in range(units):
                row[units * inputs + j * units + i] += context[t, i]
            row[weights - units + j] += 1.0
            gain = slope[t, j]
            for p in range(weights):
                move = row[p] * gain
                row[p] = 0.0 if abs(move) < _FADED else move


def _slopes(transfer: str, net: Array, out: Array) -> Array:
    slope = np.ones(net.shape)
    through_slope(TRANSFERS[transfer].code, net.ravel(), out.ravel(), slope.ravel(), 1)
    return slope


def elman_layout(inputs: int, units: int, outputs: int) -> Layout:
    hidden = {"W1": (units, inputs), "U": (units, units), "b1": (units,)}
    return Layout(hidden | {"W2": (outputs, units), "b2": (outputs,)})


@dataclass(frozen=True, eq=False)
class Sweep:
    """The network's values along a passage. The outputs are only those of the steps that were asked for."""

    passage: Passage
    net: Array
    h: Array
    output_net: Array
    y: Array

    @classmethod
    def of(cls, weights: Weights, transfers: tuple[str, str], passage: Passage) -> Sweep:
        net = np.ascontiguousarray(passage.x @ weights["W1"].T + weights["b1"])
        h = np.empty_like(net)
        _run(TRANSFERS[transfers[0]].code, weights["U"], passage.starts, net, h)
        output_net = weights["W2"] @ h[passage.steps].T + weights["b2"][:, None]
        return cls(passage, net, h, output_net, apply_transfer(transfers[1], output_net))

    @cached_property
    def context(self) -> Array:
        """h(t−1), which is 0 where a sequence starts."""
        return np.where(self.passage.starts[:, None], 0, np.roll(self.h, 1, axis=0))


class SequenceError:
    """The error along a passage, as a function of the flat weights: a trainer's `Loss`."""

    def __init__(
        self, layout: Layout, transfers: tuple[str, str], passage: Passage, t: Array, *, through_time: bool
    ) -> None:
        self._layout, self._transfers, self._passage = layout, transfers, passage
        self.t = np.ascontiguousarray(t.T)
        # The steps that pass no slope to the one before them.
        self._cuts = passage.starts | (not through_time)
        self.is_squared = transfers[1] != "softmax"
        self.count = t.size if self.is_squared else len(t)
        self.unit = (2 if self.is_squared else 1) / self.count
        # Trainers ask for the error and then the gradient at the same point.
        self._last: tuple[Array, Sweep] | None = None

    def sweep(self, w: Array) -> Sweep:
        if self._last is None or not np.array_equal(w, self._last[0]):
            w = w.copy()
            self._last = w, Sweep.of(self._layout.arrays(w), self._transfers, self._passage)
        return self._last[1]

    def error(self, w: Array) -> float:
        y = self.sweep(w).y
        if self.is_squared:
            return float(np.square(y - self.t).sum()) / self.count
        return -float(np.log(np.maximum((y * self.t).sum(axis=0), _SMALLEST_SHARE)).sum()) / self.count

    def _output_slopes(self, sweep: Sweep) -> Array:
        """Softmax and its cross-entropy cancel each other's slopes."""
        if not self.is_squared:
            return np.ones(sweep.y.shape)
        return _slopes(self._transfers[1], sweep.output_net, sweep.y)

    def deltas(self, w: Array) -> tuple[Array, Array]:
        """The slope of the summed error at each net input: of the hidden units, and of the outputs."""
        sweep, weights = self.sweep(w), self._layout.arrays(w)
        outputs = (sweep.y - self.t) * self._output_slopes(sweep)
        hidden = np.zeros(sweep.h.shape)
        hidden[self._passage.steps] = outputs.T @ weights["W2"]
        _run_back(weights["U"], self._cuts, _slopes(self._transfers[0], sweep.net, sweep.h), hidden)
        return hidden, outputs

    def gradient(self, w: Array) -> Array:
        sweep, (hidden, outputs) = self.sweep(w), self.deltas(w)
        parts = {
            "W1": hidden.T @ self._passage.x,
            "U": hidden.T @ sweep.context,
            "b1": hidden.sum(axis=0),
            "W2": outputs @ sweep.h[self._passage.steps],
            "b2": outputs.sum(axis=1),
        }
        return self.unit * self._layout.flattened(parts)

    def jacobians(self, w: Array) -> Iterator[tuple[Array, Array]]:
        """Pieces indexed [weight, step] with their residuals, weighted as `LayeredError` weights its own."""
        sweep, weights, steps = self.sweep(w), self._layout.arrays(w), self._passage.steps
        output_slopes = self._output_slopes(sweep)
        for scored, moves in self._moves(sweep, weights["U"]):
            y, h = sweep.y[:, scored], sweep.h[steps[scored]]
            for k, chosen in enumerate(np.eye(len(y))[:, :, None]):
                root = 1 if self.is_squared else np.sqrt(np.maximum(y[k], _FADED))
                seed = chosen * output_slopes[:, scored] if self.is_squared else root * (chosen - y)
                jacobian = np.empty((len(w), len(scored)))
                jacobian[: moves.shape[2]] = ((seed.T @ weights["W2"])[:, None] @ moves)[:, 0].T
                parts = self._layout.arrays(jacobian)
                parts["W2"][:], parts["b2"][:] = seed[:, None] * h.T, seed
                yield jacobian, (y[k] - self.t[k, scored]) / root

    def _moves(self, sweep: Sweep, u: Array) -> Iterator[tuple[Array, Array]]:
        """Block by block: which targets lie in it, and the slopes of the states at those steps."""
        slope, x = _slopes(self._transfers[0], sweep.net, sweep.h), np.ascontiguousarray(self._passage.x)
        steps, shape = self._passage.steps, (len(u), self._layout.starts["W2"])
        length = min(max(_BLOCK_VALUES // (shape[0] * shape[1]), 32), len(x))
        moves, in_time = np.zeros((length + 1, *shape)), np.argsort(steps)
        firsts = range(0, len(x), length)
        for first, scored in zip(
            firsts, np.split(in_time, np.searchsorted(steps[in_time], firsts[1:])), strict=True
        ):
            block = slice(first, first + length)
            moves[0] = moves[-1]
            _carry(u, self._cuts[block], slope[block], x[block], sweep.context[block], moves)
            if len(scored):
                yield scored, moves[steps[scored] - first + 1]
