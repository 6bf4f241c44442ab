"""Elman's network along a sequence: its states, its error, and the slopes of that error.

The gradient is back-propagated through time (Werbos, 1990). The Jacobian needs a slope for each step, so
it is carried forward beside the state instead (Williams and Zipser, 1989). Elman's approximation takes
the context as one more input, which cuts both short after one step.

Hidden arrays are [step, unit]; output arrays are [unit, step].
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from nnstudio.data.dataset import Passage
from nnstudio.data.table import Array
from nnstudio.engine.families.recurrent.loops import FADED, carry, run_back, run_forward
from nnstudio.engine.layout import Layout
from nnstudio.engine.model import Weights
from nnstudio.engine.transfer import TRANSFERS, through_slope

# The Jacobian comes in blocks of about this many values, so memory does not grow with the sequence.
_BLOCK_VALUES = 2**18
_SMALLEST_SHARE = 1e-300


def _slopes(transfer: str, net: Array, out: Array) -> Array:
    slope = np.ones(net.shape)
    through_slope(TRANSFERS[transfer].code, net.ravel(), out.ravel(), slope.ravel(), 1)
    return slope


def elman_layout(inputs: int, units: int, outputs: int) -> Layout:
    hidden = {"W1": (units, inputs), "U": (units, units), "b1": (units,)}
    return Layout(hidden | {"W2": (outputs, units), "b2": (outputs,)})


class Sweep:
    """The network's values along a passage. The outputs are only those of the steps that were asked for."""

    def __init__(self, weights: Weights, transfers: tuple[str, str], passage: Passage) -> None:
        self.passage, self._w1 = passage, weights["W1"]
        # The context is h(t−1), and 0 where a sequence starts.
        self.net, self.context, self.h = np.empty((3, len(passage.x), len(self._w1)))
        output_net, y = np.empty((2, len(passage.steps), len(weights["b2"])))
        self.output_net, self.y = output_net.T, y.T
        self.for_loops = (
            (TRANSFERS[transfers[0]].code, TRANSFERS[transfers[1]].code),
            (weights["U"], weights["b1"], weights["W2"], weights["b2"]),
            (self.net, self.context, self.h, output_net, y),
            passage.steps,
        )
        self.run()

    def run(self) -> None:
        """Work the values out afresh, from what the weight arrays hold now."""
        np.dot(self.passage.x, self._w1.T, out=self.net)
        run_forward(*self.for_loops, self.passage.starts)


class SequenceError:
    """The error along a passage, as a function of the flat weights: a trainer's `Loss`."""

    def __init__(
        self, layout: Layout, transfers: tuple[str, str], passage: Passage, t: Array, *, through_time: bool
    ) -> None:
        self._layout, self._transfers, self._passage = layout, transfers, passage
        self.t = np.ascontiguousarray(t).T
        # The steps that pass no slope to the one before them.
        self._cuts = passage.starts | (not through_time)
        self.is_squared = transfers[1] != "softmax"
        self.count = t.size if self.is_squared else len(t)
        self.unit = (2 if self.is_squared else 1) / self.count
        # The weights in hand and the slopes of the summed error, each flat and as named views.
        self._w, self._sums = np.zeros(layout.size), np.empty(layout.size)
        parts = self._parts = layout.arrays(self._sums)
        self._sweep = Sweep(layout.arrays(self._w), transfers, passage)
        self._deltas = np.empty(self._sweep.h.shape), np.empty(t.shape)
        self._back = self._cuts, self.t.T, self._deltas, (parts["b1"], parts["W2"], parts["b2"])

    def sweep(self, w: Array) -> Sweep:
        return Sweep(self._layout.arrays(w), self._transfers, self._passage)

    def deltas(self, w: Array) -> tuple[Array, Array]:
        """The slope of the summed error at each net input: of the hidden units, and of the outputs."""
        self.gradient(w)
        return self._deltas[0].copy(), self._deltas[1].T.copy()

    def _swept(self, w: Array) -> Sweep:
        """Good until other weights are asked for. Trainers want the error and the gradient at one point."""
        if w.tobytes() != self._w.tobytes():
            self._w[:] = w
            self._sweep.run()
        return self._sweep

    def error(self, w: Array) -> float:
        y = self._swept(w).y
        if self.is_squared:
            misses = (y - self.t).T
            return float(np.vdot(misses, misses)) / self.count
        return -float(np.log(np.maximum((y * self.t).sum(axis=0), _SMALLEST_SHARE)).sum()) / self.count

    def gradient(self, w: Array) -> Array:
        sweep, hidden = self._swept(w), self._deltas[0]
        hidden.fill(0)
        self._sums.fill(0)
        run_back(*sweep.for_loops, *self._back)
        np.dot(hidden.T, self._passage.x, out=self._parts["W1"])
        np.dot(hidden.T, sweep.context, out=self._parts["U"])
        return self.unit * self._sums

    def jacobians(self, w: Array) -> Iterator[tuple[Array, Array]]:
        """Pieces indexed [weight, step] with their residuals, weighted as `LayeredError` weights its own."""
        sweep, weights, steps = self._swept(w), self._layout.arrays(w), self._passage.steps
        output_slopes = _slopes(self._transfers[1], sweep.output_net, sweep.y)
        for scored, moves in self._moves(sweep, weights["U"]):
            y, h = sweep.y[:, scored], sweep.h[steps[scored]]
            for k, chosen in enumerate(np.eye(len(y))[:, :, None]):
                root = 1 if self.is_squared else np.sqrt(np.maximum(y[k], FADED))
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
            carry(u, self._cuts[block], slope[block], x[block], sweep.context[block], moves)
            if len(scored):
                yield scored, moves[steps[scored] - first + 1]
