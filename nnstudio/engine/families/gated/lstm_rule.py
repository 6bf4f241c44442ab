"""Long short-term memory (Hochreiter and Schmidhuber, 1997), with the forget gate of Gers et al. (2000).

    forget gate   f = logsig(Wf x + Uf h(t−1) + bf)      δf = δc c(t−1) f (1 − f)
    input gate    i = logsig(Wi x + Ui h(t−1) + bi)      δi = δc g i (1 − i)
    output gate   o = logsig(Wo x + Uo h(t−1) + bo)      δo = δh tansig(c) o (1 − o)
    candidate     g = tansig(Wg x + Ug h(t−1) + bg)      δg = δc i (1 − g²)
    cell          c = f c(t−1) + i g                     δc = δh o (1 − tansig(c)²) + f(t+1) δc(t+1)
    hidden        h = o tansig(c)                        δh = Wyᵀ δy + Σ Uᵀ δ(t+1), over the four above

Products are taken unit by unit, and c and h are 0 before a sequence. On its way back δc is multiplied only by
f, so it does not fade while the forget gate is near 1. The arrays' shapes are in `gates`.
"""

from nnstudio.data.table import Array
from nnstudio.engine.families.gated.gates import (
    Cells,
    Parameters,
    add_gate_gradient,
    carry,
    open_gate,
    pass_back,
    unless_faded,
)
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.numerics.transfer import LOGSIG, TANSIG, activate

# The gates' places, and those of the inner values c, tansig(c) and δc.
FORGET, INPUT, OUTPUT, CANDIDATE = range(4)
CELL, SQUASHED, DELTA_CELL = range(3)


@batch_kernel
def forward(w: Parameters, x: Array, starts: Array, cells: Cells) -> None:
    f, i, o, g = cells.gates[FORGET], cells.gates[INPUT], cells.gates[OUTPUT], cells.gates[CANDIDATE]
    c, squashed, h, context = cells.inner[CELL], cells.inner[SQUASHED], cells.h, cells.context
    for t in range(len(x)):
        carry(h, t, starts[t], context[t])
        for gate in range(4):
            transfer = TANSIG if gate == CANDIDATE else LOGSIG
            open_gate(w, gate, transfer, x[t], context[t], cells.net, cells.gates[gate, t])
        for j in range(h.shape[1]):
            c[t, j] = f[t, j] * (0.0 if starts[t] else c[t - 1, j]) + i[t, j] * g[t, j]
        activate(TANSIG, c[t], squashed[t], 1)
        for j in range(h.shape[1]):
            h[t, j] = o[t, j] * squashed[t, j]


@batch_kernel
def backward(w: Parameters, x: Array, starts: Array, cells: Cells, gradient: Parameters) -> None:
    """δh comes as Wyᵀ δy."""
    f, i, o, g = cells.gates[FORGET], cells.gates[INPUT], cells.gates[OUTPUT], cells.gates[CANDIDATE]
    c, squashed, delta_c = cells.inner[CELL], cells.inner[SQUASHED], cells.inner[DELTA_CELL]
    delta, delta_h = cells.deltas, cells.delta_h
    for t in range(len(x) - 1, -1, -1):
        is_last = t == len(x) - 1 or starts[t + 1]
        for j in range(c.shape[1]):
            later = 0.0 if is_last else f[t + 1, j] * delta_c[t + 1, j]
            earlier = 0.0 if starts[t] else c[t - 1, j]
            delta_h[t, j] = unless_faded(delta_h[t, j])
            delta_c[t, j] = unless_faded(delta_h[t, j] * o[t, j] * (1 - squashed[t, j] ** 2) + later)
            delta[FORGET, t, j] = delta_c[t, j] * earlier * f[t, j] * (1 - f[t, j])
            delta[INPUT, t, j] = delta_c[t, j] * g[t, j] * i[t, j] * (1 - i[t, j])
            delta[OUTPUT, t, j] = delta_h[t, j] * squashed[t, j] * o[t, j] * (1 - o[t, j])
            delta[CANDIDATE, t, j] = delta_c[t, j] * i[t, j] * (1 - g[t, j] ** 2)
        if not starts[t]:
            for gate in range(4):
                pass_back(w.U[gate], delta[gate, t], delta_h[t - 1])
    for gate in range(4):
        add_gate_gradient(gate, delta[gate], x, cells.context, gradient)
