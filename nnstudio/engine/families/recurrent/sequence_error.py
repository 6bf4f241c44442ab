"""An Elman network along a passage: its values, and its error as the batch trainers take it."""

import numpy as np

from nnstudio.data.preparing.dataset import Passage
from nnstudio.data.table import Array
from nnstudio.engine.families.recurrent.curvature import add_curvature
from nnstudio.engine.families.recurrent.rule import Activity, Parameters, add_gradient, backward, forward
from nnstudio.engine.layered.layers import layers_of
from nnstudio.engine.layered.loss import Loss, LossArrays, is_new, summed_error
from nnstudio.engine.numerics.kernels import aligned_empty, batch_kernel
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.engine.numerics.vectors import clear
from nnstudio.engine.training.model import Weights

# The rows of `times`: for each step, whether it starts afresh and whether it passes no δ back;
# each target's step; and the targets in order of time.
_STARTS, _CUTS, _STEPS, _IN_TIME = range(4)
# The rows of `work`. Each holds the hidden units' values, then the outputs'.
_NET, _OUT, _DELTA, _CONTEXT = range(4)


def elman_layout(inputs: int, units: int, outputs: int) -> Layout:
    hidden = {"W1": (units, inputs), "U": (units, units), "b1": (units,)}
    return Layout(hidden | {"W2": (outputs, units), "b2": (outputs,)})


class Sweep:
    """The network's values along a passage, [step, unit]. The outputs are [unit, step asked for]."""

    def __init__(self, weights: Weights, transfers: tuple[str, str], passage: Passage) -> None:
        self.passage = passage
        w = Parameters._make(np.ascontiguousarray(weights[name], float) for name in Parameters._fields)
        self.net, self.context, self.h = np.empty((3, len(passage.x), len(w.U)))
        output_net, y = np.empty((2, len(passage.steps), len(w.b2)))
        self.output_net, self.y = output_net.T, y.T
        # Typed as in `Layers.plan`, so that `forward` has one signature.
        codes = np.array([TRANSFERS[name].code for name in transfers], np.uint32)
        hidden = Activity(codes[0], self.net, self.h, self.h[:0])
        output = Activity(codes[1], output_net, y, y[:0])
        x, starts = np.ascontiguousarray(passage.x, float), passage.starts.astype(int)
        forward(w, x, starts, passage.steps, self.context, hidden, output)


@batch_kernel
def _parameters(flat: Array, inputs: int, units: int, outputs: int) -> Parameters:
    u, b1, w2 = units * inputs, units * (inputs + units), units * (inputs + units + 1)
    b2 = w2 + outputs * units
    return Parameters(
        flat[:u].reshape(units, inputs),
        flat[u:b1].reshape(units, units),
        flat[b1:w2],
        flat[w2:b2].reshape(outputs, units),
        flat[b2:],
    )


@batch_kernel
def _activity(transfer: int, work: Array, start: int, rows: int, units: int) -> Activity:
    own = slice(start, start + rows * units)
    net, out = work[_NET, own].reshape(rows, units), work[_OUT, own].reshape(rows, units)
    return Activity(transfer, net, out, work[_DELTA, own].reshape(rows, units))


@batch_kernel
def _measure(loss: LossArrays, flat: Array, gradient: Array, matrix: Array) -> float:
    changed = is_new(flat, loss.last)
    if not changed and not len(gradient):
        return loss.last[-1]
    first, second, work, length = loss.layers[0], loss.layers[1], loss.work, loss.times.shape[1]
    inputs, units, outputs = first.inputs, first.units, second.units
    x, t = loss.table[: length * inputs].reshape(length, inputs), loss.table[length * inputs :]
    count, cuts = len(t) // outputs, loss.times[_CUTS]
    steps, in_time = loss.times[_STEPS, :count], loss.times[_IN_TIME, :count]
    w = _parameters(flat, inputs, units, outputs)
    context = work[_CONTEXT, : length * units].reshape(length, units)
    hidden = _activity(first.transfer, work, 0, length, units)
    output = _activity(second.transfer, work, context.size, count, outputs)
    if changed:
        forward(w, x, loss.times[_STARTS], steps, context, hidden, output)
    if len(matrix):
        add_curvature(w, x, cuts, steps, in_time, context, hidden, output, loss.scale, matrix)
    total = summed_error(second.transfer, work[_OUT, context.size :], t, work[_DELTA, context.size :])
    if len(gradient):
        clear(work[_DELTA, : context.size])
        backward(w, cuts, steps, hidden, output)
        add_gradient(x, steps, context, hidden, output, _parameters(gradient, inputs, units, outputs))
    loss.last[-1] = total / loss.terms
    return loss.last[-1]


class SequenceError(Loss):
    """The error along a passage, as a function of the flat weights."""

    def __init__(
        self, layout: Layout, transfers: tuple[str, str], passage: Passage, t: Array, *, through_time: bool
    ) -> None:
        self._layout, self._transfers, self._passage, self.t = layout, transfers, passage, t.T
        (units, inputs), length = layout.shapes["W1"], len(passage.x)
        times = np.zeros((4, length), dtype=int)
        times[_STARTS], times[_CUTS] = passage.starts, passage.starts | (not through_time)
        times[_STEPS, : len(t)], times[_IN_TIME, : len(t)] = passage.steps, np.argsort(passage.steps)
        table = np.concatenate([passage.x.ravel(), t.ravel()], dtype=float)
        work = aligned_empty((4, length * units + t.size))
        self._hidden_delta = work[_DELTA, : -t.size].reshape(length, units)
        self._output_delta = work[_DELTA, -t.size :].reshape(t.shape)
        layers = layers_of((inputs, units, t.shape[1]), transfers).plan
        super().__init__(_measure, layers, table, times, work, layout.size, t)

    def sweep(self, w: Array) -> Sweep:
        return Sweep(self._layout.arrays(w), self._transfers, self._passage)

    def deltas(self, w: Array) -> tuple[Array, Array]:
        """The summed error's slope at each net input: hidden [step, unit], and outputs [unit, step]."""
        self.gradient(w)
        return self._hidden_delta.copy(), self._output_delta.T.copy()
