"""The gated recurrent unit (Cho et al., 2014).

    update gate   z = logsig(Wz x + Uz h(t−1) + bz)        δz = δh (h(t−1) − g) z (1 − z)
    reset gate    r = logsig(Wr x + Ur h(t−1) + br)        δr = (Ugᵀ δg) h(t−1) r (1 − r)
    candidate     g = tansig(Wg x + Ug (r h(t−1)) + bg)    δg = δh (1 − z) (1 − g²)
    hidden        h = z h(t−1) + (1 − z) g                 δh(t−1) = Wyᵀ δy(t−1) + z δh + r (Ugᵀ δg)
                                                                     + Uzᵀ δz + Urᵀ δr

Products are taken unit by unit, and h is 0 before a sequence. On its way back a part of δh is multiplied only
by z, so it does not fade while the update gate is near 1. The arrays' shapes are in `gates`.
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
from nnstudio.engine.numerics.transfer import LOGSIG, TANSIG

# The gates' places, and those of the inner values r h(t−1) and Ugᵀ δg.
UPDATE, RESET, CANDIDATE = range(3)
READ, DELTA_READ = range(2)


@batch_kernel
def forward(w: Parameters, x: Array, starts: Array, cells: Cells) -> None:
    z, r, g = cells.gates[UPDATE], cells.gates[RESET], cells.gates[CANDIDATE]
    read, h, context = cells.inner[READ], cells.h, cells.context
    for t in range(len(x)):
        carry(h, t, starts[t], context[t])
        for gate in (UPDATE, RESET):
            open_gate(w, gate, LOGSIG, x[t], context[t], cells.net, cells.gates[gate, t])
        for j in range(h.shape[1]):
            read[t, j] = r[t, j] * context[t, j]
        open_gate(w, CANDIDATE, TANSIG, x[t], read[t], cells.net, g[t])
        for j in range(h.shape[1]):
            h[t, j] = z[t, j] * context[t, j] + (1 - z[t, j]) * g[t, j]


@batch_kernel
def backward(w: Parameters, x: Array, starts: Array, cells: Cells, gradient: Parameters) -> None:
    """δh comes as Wyᵀ δy."""
    z, r, g = cells.gates[UPDATE], cells.gates[RESET], cells.gates[CANDIDATE]
    delta, delta_h, delta_read, context = cells.deltas, cells.delta_h, cells.inner[DELTA_READ], cells.context
    units = delta_h.shape[1]
    for t in range(len(x) - 1, -1, -1):
        for j in range(units):
            delta_h[t, j] = unless_faded(delta_h[t, j])
            delta[UPDATE, t, j] = delta_h[t, j] * (context[t, j] - g[t, j]) * z[t, j] * (1 - z[t, j])
            delta[CANDIDATE, t, j] = delta_h[t, j] * (1 - z[t, j]) * (1 - g[t, j] ** 2)
            delta_read[t, j] = 0.0
        pass_back(w.U[CANDIDATE], delta[CANDIDATE, t], delta_read[t])
        for j in range(units):
            delta[RESET, t, j] = delta_read[t, j] * context[t, j] * r[t, j] * (1 - r[t, j])
        if not starts[t]:
            for j in range(units):
                delta_h[t - 1, j] += z[t, j] * delta_h[t, j] + r[t, j] * delta_read[t, j]
            for gate in (UPDATE, RESET):
                pass_back(w.U[gate], delta[gate, t], delta_h[t - 1])
    for gate in range(3):
        add_gate_gradient(gate, delta[gate], x, cells.inner[READ] if gate == CANDIDATE else context, gradient)
