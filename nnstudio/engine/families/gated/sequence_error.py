"""A gated network along a passage: its values, and its error as the batch trainers take it."""

from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Passage
from nnstudio.data.table import Array
from nnstudio.engine.families.gated.gates import Cells, Parameters
from nnstudio.engine.families.gated.gru_rule import backward as gru_backward
from nnstudio.engine.families.gated.gru_rule import forward as gru_forward
from nnstudio.engine.families.gated.lstm_rule import backward as lstm_backward
from nnstudio.engine.families.gated.lstm_rule import forward as lstm_forward
from nnstudio.engine.families.recurrent.rule import Activity, add_output_gradient, back_from_outputs, read_out
from nnstudio.engine.layered.layers import layers_of
from nnstudio.engine.layered.loss import Loss, LossArrays, is_new, summed_error
from nnstudio.engine.numerics.kernels import aligned_empty, batch_kernel, kernel_or_python
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.engine.numerics.vectors import clear
from nnstudio.engine.training.model import Weights

# The rows of `times`: whether each step starts afresh, and each target's step.
_STARTS, _STEPS = range(2)
# With the candidate. Their count tells the kernels which rule to apply.
_LSTM_GATES = 4
# The arrays of [step, unit] in `Cells`, beside two for each gate.
_OTHER_ARRAYS = 6


def gated_layout(gates: str, inputs: int, units: int, outputs: int) -> Layout:
    """`gates` has a letter for each. Like arrays lie together, so that a kernel sees them as one."""
    kinds = {"W": (units, inputs), "U": (units, units), "b": (units,)}
    hidden = {kind + gate: shape for kind, shape in kinds.items() for gate in gates}
    return Layout(hidden | {"Wy": (outputs, units), "by": (outputs,)})


@kernel_or_python
def _parameters(flat: Array, gates: int, inputs: int, units: int, outputs: int) -> Parameters:
    u = gates * units * inputs
    b = u + gates * units * units
    wy = b + gates * units
    by = wy + outputs * units
    return Parameters(
        flat[:u].reshape(gates, units, inputs),
        flat[u:b].reshape(gates, units, units),
        flat[b:wy].reshape(gates, units),
        flat[wy:by].reshape(outputs, units),
        flat[by:],
    )


def _room(gates: int, length: int, units: int, targets: int) -> Array:
    """For `_cells` at its start, and `_output` at its end. Pages that are never written cost no memory."""
    return aligned_empty((1, (2 * gates + _OTHER_ARRAYS) * length * units + units + 3 * targets))


@kernel_or_python
def _cells(work: Array, gates: int, length: int, units: int) -> Cells:
    size = (2 * gates + _OTHER_ARRAYS) * length * units
    arrays = work[:size].reshape(2 * gates + _OTHER_ARRAYS, length, units)
    rest = arrays[2 * gates :]
    return Cells(
        arrays[:gates],
        arrays[gates : 2 * gates],
        rest[0],
        rest[1],
        rest[2],
        rest[3:],
        work[size : size + units],
    )


@kernel_or_python
def _output(transfer: int, work: Array, count: int, outputs: int) -> Activity:
    arrays = work[len(work) - 3 * count * outputs :].reshape(3, count, outputs)
    return Activity(transfer, arrays[0], arrays[1], arrays[2])


@batch_kernel
def _forward(w: Parameters, x: Array, starts: Array, steps: Array, cells: Cells, output: Activity) -> None:
    if len(w.W) == _LSTM_GATES:
        lstm_forward(w, x, starts, cells)
    else:
        gru_forward(w, x, starts, cells)
    read_out(w.Wy, w.by, cells.h, steps, output)


@batch_kernel
def _backward(
    w: Parameters, x: Array, starts: Array, steps: Array, cells: Cells, output: Activity, gradient: Parameters
) -> None:
    clear(cells.delta_h.reshape(-1))
    back_from_outputs(w.Wy, steps, output, cells.delta_h)
    add_output_gradient(cells.h, steps, output.delta, gradient.Wy, gradient.by)
    if len(w.W) == _LSTM_GATES:
        lstm_backward(w, x, starts, cells, gradient)
    else:
        gru_backward(w, x, starts, cells, gradient)


@batch_kernel
def _measure(loss: LossArrays, flat: Array, gradient: Array, matrix: Array) -> float:
    """It gives no curvature, so `matrix` must be empty."""
    changed = is_new(flat, loss.last)
    if not changed and not len(gradient):
        return loss.last[-1]
    first, second, work, length = loss.layers[0], loss.layers[1], loss.work[0], loss.times.shape[1]
    # Signed, since numba takes a mix of signed and unsigned numbers for a float.
    sizes: Any = np.int64(first.inputs), np.int64(first.units), np.int64(second.units)
    inputs, units, outputs = sizes
    gates = (len(flat) - outputs * (units + 1)) // (units * (inputs + units + 1))
    x, t = loss.table[: length * inputs].reshape(length, inputs), loss.table[length * inputs :]
    starts, steps = loss.times[_STARTS], loss.times[_STEPS, : len(t) // outputs]
    w, cells = _parameters(flat, gates, inputs, units, outputs), _cells(work, gates, length, units)
    output = _output(second.transfer, work, len(steps), outputs)
    if changed:
        _forward(w, x, starts, steps, cells, output)
    total = summed_error(second.transfer, output.out.reshape(-1), t, output.delta.reshape(-1))
    if len(gradient):
        _backward(w, x, starts, steps, cells, output, _parameters(gradient, gates, inputs, units, outputs))
    loss.last[-1] = total / loss.terms
    return loss.last[-1]


class Sweep:
    """The network's values along a passage, as views into `work`. The outputs are [unit, step asked for]."""

    def __init__(self, gates: str, transfer: str, weights: Weights, passage: Passage, work: Array) -> None:
        outputs, units = weights["Wy"].shape
        self.passage, self.weights = passage, weights
        self.cells = _cells(work[0], len(gates), len(passage.x), units)
        # Typed as in `Layers.plan`, so that `_forward` has one signature.
        code = np.uint32(TRANSFERS[transfer].code)
        self.output = _output(code, work[0], len(passage.steps), outputs)  # type: ignore[arg-type]
        self.h, self.output_net, self.y = self.cells.h, self.output.net.T, self.output.out.T


def swept(gates: str, transfer: str, weights: Weights, passage: Passage) -> Sweep:
    """The forward pass alone."""
    x, (outputs, units) = np.ascontiguousarray(passage.x, float), weights["Wy"].shape
    layout = gated_layout(gates, x.shape[1], units, outputs)
    flat = layout.flattened(weights).astype(float, copy=False)
    if len(flat) != layout.size:
        raise ValueError("the weights are those of another network")
    work = _room(len(gates), len(x), units, len(passage.steps) * outputs)
    sweep = Sweep(gates, transfer, weights, passage, work)
    w = _parameters(flat, len(gates), x.shape[1], units, outputs)
    _forward(w, x, passage.starts.astype(int), passage.steps, sweep.cells, sweep.output)
    return sweep


class SequenceError(Loss):
    """The error along a passage, as a function of the flat weights."""

    def __init__(self, gates: str, transfer: str, units: int, passage: Passage, t: Array) -> None:
        length, inputs = passage.x.shape
        self._gates, self._transfer, self._passage, self.t = gates, transfer, passage, t.T
        self._layout = gated_layout(gates, inputs, units, t.shape[1])
        times = np.zeros((2, length), dtype=int)
        times[_STARTS], times[_STEPS, : len(t)] = passage.starts, passage.steps
        table = np.concatenate([passage.x.ravel(), t.ravel()], dtype=float)
        layers = layers_of((inputs, units, t.shape[1]), ("tansig", transfer)).plan
        work = _room(len(gates), length, units, t.size)
        super().__init__(_measure, layers, table, times, work, self._layout.size, t)

    def sweep(self, w: Array) -> Sweep:
        """Forward and back, so it holds the slopes δ of the summed error too."""
        self.gradient(w)
        work = self.arrays.work.copy()
        return Sweep(self._gates, self._transfer, self._layout.arrays(w), self._passage, work)
