"""The loops that run along an Elman network's sequence, forward and back. sequence_error.py has the rules.

A small network spends more on calling NumPy than on its sums, so the output layer is worked here too.
Arrays are [step, unit]. Those of the outputs hold only the steps that were asked for.
"""

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.products import product
from nnstudio.engine.numerics.transfer import SOFTMAX, activate, through_slope
from nnstudio.engine.trainers.vectors import clear

# A signal that fades along a sequence would become subnormal numbers, on which processors crawl.
_FADED = 1e-30


@kernel
def run_forward(codes: tuple[int, int], weights: tuple, values: tuple, steps: Array, starts: Array) -> None:
    """`net` comes holding W1 x."""
    u, b1, w2, b2 = weights
    net, context, h, output_net, y = values
    for t in range(len(net)):
        for i in range(len(u)):
            context[t, i] = 0.0 if starts[t] else h[t - 1, i]
        for j in range(len(u)):
            net[t, j] += b1[j] + product(u[j], context[t])
        activate(codes[0], net[t], h[t], 1)
    for place in range(len(steps)):
        for k in range(len(w2)):
            output_net[place, k] = product(w2[k], h[steps[place]]) + b2[k]
        activate(codes[1], output_net[place], y[place], 1)


@kernel
def run_back(
    codes: tuple[int, int],
    weights: tuple,
    values: tuple,
    steps: Array,
    cuts: Array,
    deltas: tuple,
    sums: tuple,
) -> None:
    """δ(t) = f′ (W2ᵀ δ_out(t) + Uᵀ δ(t+1)). The outputs' deltas come as y − t; the rest as 0."""
    u, _, w2, _ = weights
    net, _, h, output_net, y = values
    hidden, outputs = deltas
    _, b1_slopes, w2_slopes, b2_slopes = sums
    for place in range(len(steps)):
        # Softmax and its cross-entropy cancel each other's slopes.
        if codes[1] != SOFTMAX:
            through_slope(codes[1], output_net[place], y[place], outputs[place], 1)
        for k in range(len(w2)):
            t, signal = steps[place], outputs[place, k]
            b2_slopes[k] += signal
            _add(hidden[t], signal, w2[k])
            _add(w2_slopes[k], signal, h[t])
    for t in range(len(hidden) - 1, -1, -1):
        delta = hidden[t]
        through_slope(codes[0], net[t], h[t], delta, 1)
        for j in range(len(delta)):
            delta[j] = 0.0 if abs(delta[j]) < _FADED else delta[j]
            b1_slopes[j] += delta[j]
        if not cuts[t]:
            _add_rows(hidden[t - 1], delta, u)


@kernel
def _add_rows(total: Array, factors: Array, rows: Array) -> None:
    # Four rows at a time, which saves three in four trips to `total`.
    fours = len(rows) // 4 * 4
    for j in range(0, fours, 4):
        p, q, r, s = rows[j], rows[j + 1], rows[j + 2], rows[j + 3]
        a, b, c, d = factors[j], factors[j + 1], factors[j + 2], factors[j + 3]
        for i in range(len(total)):
            total[i] += (a * p[i] + b * q[i]) + (c * r[i] + d * s[i])
    for j in range(fours, len(rows)):
        _add(total, factors[j], rows[j])


@kernel
def _add(total: Array, factor: float, row: Array) -> None:
    for i in range(len(total)):
        total[i] += factor * row[i]


@kernel
def carry(u: Array, cut: int, gain: Array, x: Array, context: Array, earlier: Array, moves: Array) -> None:
    """moves[j, p] = ∂h_j/∂w_p, for the weights W1, U and b1. `earlier` holds those of the step before."""
    units, inputs = len(u), len(x)
    for j in range(units):
        row, slope = moves[j], gain[j]
        clear(row)
        if not cut:
            _add_rows(row, u[j], earlier)
        for i in range(inputs):
            row[j * inputs + i] += x[i]
        for i in range(units):
            row[units * inputs + j * units + i] += context[i]
        row[len(row) - units + j] += 1.0
        for p in range(len(row)):
            move = row[p] * slope
            row[p] = 0.0 if abs(move) < _FADED else move


@kernel
def fill_slopes(w2: Array, seed: Array, h: Array, moves: Array, signal: Array, row: Array) -> None:
    """One row of the Jacobian, from a seed at the outputs' net inputs. `signal` is scratch."""
    units, moved = moves.shape
    clear(row)
    clear(signal)
    for k in range(len(seed)):
        _add(signal, seed[k], w2[k])
        _add(row[moved + k * units : moved + (k + 1) * units], seed[k], h)
        row[moved + w2.size + k] = seed[k]
    _add_rows(row[:moved], signal, moves)
