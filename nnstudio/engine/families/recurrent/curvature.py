"""The Gauss-Newton matrix JᵀJ of an Elman network, for Levenberg-Marquardt.

J needs a slope for each step, so the slopes are carried forward beside the state (Williams and Zipser, 1989):

    P(t) = f′ (U P(t−1) + the direct slopes of W1 x + U h + b1)      P[j, p] = ∂h_j/∂w_p

P is [units, the weights in W1, U and b1]. Elman's approximation leaves out U P(t−1).
"""

from nnstudio.data.table import Array
from nnstudio.engine.families.recurrent.rule import FADED, Activity, Parameters
from nnstudio.engine.layered.loss import BLOCK_ROWS, select_output
from nnstudio.engine.numerics.blas import LOWER, PLAIN, dsyrk
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.numerics.transfer import SOFTMAX, through_slope
from nnstudio.engine.numerics.vectors import add_product, add_to, clear


@batch_kernel
def _carry(u: Array, is_cut: int, slope: Array, x: Array, context: Array, earlier: Array, p: Array) -> None:
    """P(t), from P(t−1) and the hidden units' f′."""
    units, inputs = len(u), len(x)
    for j in range(units):
        clear(p[j])
    if not is_cut:
        add_product(u, earlier, p)
    for j in range(units):
        row = p[j]
        add_to(row[j * inputs : (j + 1) * inputs], 1.0, x)
        add_to(row[units * inputs + j * units :][:units], 1.0, context)
        row[len(row) - units + j] += 1.0
        for i in range(len(row)):
            value = row[i] * slope[j]
            row[i] = 0.0 if abs(value) < FADED else value


@batch_kernel
def _fill_row(w2: Array, delta: Array, h: Array, p: Array, row: Array) -> None:
    """One row of J, from δ at the outputs' net inputs."""
    units, carried = p.shape
    clear(row)
    for j in range(units):
        delta_h = 0.0
        for k in range(len(delta)):
            delta_h += delta[k] * w2[k, j]
            row[carried + k * units + j] = delta[k] * h[j]
        add_to(row[:carried], delta_h, p[j])
    add_to(row[carried + w2.size :], 1.0, delta)


@batch_kernel
def add_curvature(
    w: Parameters,
    x: Array,
    cuts: Array,
    steps: Array,
    in_time: Array,
    context: Array,
    hidden: Activity,
    output: Activity,
    scale: float,
    matrix: Array,
) -> None:
    """`in_time` orders the targets. The δ serve as scratch; a block of J and two P lie behind the matrix."""
    slope, delta = hidden.delta[0], output.delta[0]
    units, carried = len(w.U), w.W1.size + w.U.size + w.b1.size
    size = carried + w.W2.size + w.b2.size
    jacobian = matrix[size * size :][: BLOCK_ROWS * size].reshape(BLOCK_ROWS, size)
    both = matrix[size * size + jacobian.size :][: 2 * units * carried].reshape(2, units, carried)
    p, earlier = both[0], both[1]
    t = held = 0
    for n in in_time:
        while t <= steps[n]:
            slope[:] = 1.0
            through_slope(hidden.transfer, hidden.net[t], hidden.out[t], slope, 1)
            p, earlier = earlier, p
            _carry(w.U, cuts[t], slope, x[t], context[t], earlier, p)
            t += 1
        for k in range(len(delta)):
            select_output(output.transfer, k, output.out[n], delta, 1)
            if output.transfer != SOFTMAX:
                through_slope(output.transfer, output.net[n], output.out[n], delta, 1)
            _fill_row(w.W2, delta, hidden.out[t - 1], p, jacobian[held])
            held += 1
            if held == BLOCK_ROWS or (n == in_time[-1] and k == len(delta) - 1):
                dsyrk(LOWER, PLAIN, size, held, scale, jacobian, size, 1.0, matrix, size)  # += JᵀJ
                held = 0
