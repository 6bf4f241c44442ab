"""What the LSTM and the GRU are built from. Each gate, and the candidate, is a layer of its own:

    forward     a(t) = f(W x(t) + U h(t−1) + b)      f is logsig for a gate, and tansig for the candidate
    backward    δh(t−1) gains Uᵀ δa(t)               δa is the error's slope at the net input
    gradient    W: Σ δa xᵀ      U: Σ δa h(t−1)ᵀ      b: Σ δa

W is [gate, unit, input], U is [gate, unit, unit] and b is [gate, unit]. The output layer is Elman's.
"""

from typing import NamedTuple

from nnstudio.data.table import Array
from nnstudio.engine.families.recurrent.rule import FADED
from nnstudio.engine.numerics.kernels import batch_kernel, kernel
from nnstudio.engine.numerics.transfer import activate
from nnstudio.engine.numerics.vectors import add_product, add_to, dot


class Parameters(NamedTuple):
    """The weights, or the gradient."""

    W: Array
    U: Array
    b: Array
    Wy: Array
    by: Array


class Cells(NamedTuple):
    """The hidden layer along the sequence."""

    # [gate, step, unit]: each gate's value, and its δ.
    gates: Array
    deltas: Array
    # [step, unit]: h(t), δh(t), and h(t−1), which is 0 where a sequence starts.
    h: Array
    delta_h: Array
    context: Array
    # [3, step, unit]: further values, which each rule names.
    inner: Array
    # [unit]: the net inputs of the gate in hand.
    net: Array


@kernel
def carry(state: Array, t: int, is_start: int, earlier: Array) -> None:
    """Copy state(t−1), or zeros."""
    for j in range(len(earlier)):
        earlier[j] = 0.0 if is_start else state[t - 1, j]


@kernel
def open_gate(w: Parameters, gate: int, transfer: int, x: Array, h: Array, net: Array, out: Array) -> None:
    for j in range(len(net)):
        net[j] = dot(w.W[gate, j], x) + dot(w.U[gate, j], h) + w.b[gate, j]
    activate(transfer, net, out, 1)


@kernel
def pass_back(u: Array, delta: Array, total: Array) -> None:
    """total += Uᵀ δ"""
    for j in range(len(delta)):
        add_to(total, delta[j], u[j])


@kernel
def unless_faded(delta: float) -> float:
    return 0.0 if abs(delta) < FADED else delta


@batch_kernel
def add_gate_gradient(gate: int, delta: Array, x: Array, h: Array, gradient: Parameters) -> None:
    """`h` is what the gate's U read at each step."""
    add_product(delta.T, x, gradient.W[gate])
    add_product(delta.T, h, gradient.U[gate])
    for t in range(len(x)):
        add_to(gradient.b[gate], 1.0, delta[t])
