"""How graded units move, once: for a recall, for prediction and for the paths on the contours.

                  output v         u one step later
    continuous    tanh(gain · u)   u + Δt (net − u/τ)      net = W v + bias
    saturating    u                satlins(net)

`law` is a `Law`, and `wiring` is (W, bias). Where several states move side by side, each is a row.
"""

import math

from nnstudio.data.table import Array
from nnstudio.engine.families.memories.base import CYCLING, RUNNING, SETTLED
from nnstudio.engine.families.memories.form import ZERO
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.native import PLAIN, TRANSPOSED, dgemm, dgemv
from nnstudio.engine.training.model import EPOCH, STEP

# Whether the units saturate; and, for those that do not, the gain, τ and Δt.
Law = tuple[bool, float, float, float]
SATURATING: Law = (True, 1.0, 1.0, 1.0)
STILL = 1e-4


@kernel
def find_outputs(law: Law, u: Array, v: Array) -> None:
    saturates, gain, _, _ = law
    for i in range(len(u)):
        v[i] = u[i] if saturates else math.tanh(gain * u[i])


@kernel
def _find_net_inputs(wiring: tuple, v: Array, net: Array, rows: int) -> None:
    weights, bias = wiring
    units = len(bias)
    for row in range(rows):
        for i in range(units):
            net[row, i] = bias[i]
    # Both add W v to net. dgemm begins by rearranging W, which pays only if several rows share it.
    if rows == 1:
        dgemv(TRANSPOSED, units, units, 1.0, weights, units, v, 1, 1.0, net, 1)
    else:
        dgemm(TRANSPOSED, PLAIN, units, rows, units, 1.0, weights, units, v, units, 1.0, net, units)


@kernel
def _move(law: Law, u: Array, net: Array) -> bool:
    """Take `u` one step on, and tell whether it is at rest."""
    saturates, gain, tau, time_step = law
    change = size = 0.0
    for i in range(len(u)):
        new = min(max(net[i], -1.0), 1.0) if saturates else u[i] + time_step * (net[i] - u[i] / tau)
        change, size = max(change, abs(new - u[i])), max(size, abs(new))
        u[i] = new
    if saturates:
        return change <= ZERO
    # Measured against the size of u, so that a slow start from near 0 is not taken for rest.
    return change * tau / time_step <= STILL * max(size, 1e-3 / gain)


@kernel
def _energy(law: Law, bias: Array, u: Array, v: Array, net: Array) -> float:
    saturates, gain, tau, _ = law
    energy = 0.0
    for i in range(len(u)):
        x, level = abs(gain * u[i]), abs(v[i])
        # ∫ artanh(v) dv = x v − ln cosh x, in a form that stays exact where v has rounded to ±1.
        leak = 0.5 * level**2 if saturates else (x * (level - 1) + math.log1p(level)) / (gain * tau)
        energy += leak - 0.5 * v[i] * (net[i] + bias[i])
    return energy


@kernel
def survey(law: Law, wiring: tuple, u: Array, v: Array, net: Array, energies: Array) -> None:
    """Work out each row's outputs, net inputs and energy."""
    for row in range(len(u)):
        find_outputs(law, u[row], v[row])
    _find_net_inputs(wiring, v, net, len(u))
    for row in range(len(u)):
        energies[row] = _energy(law, wiring[1], u[row], v[row], net[row])


@kernel
def move_rows(law: Law, wiring: tuple, u: Array, moving: Array, v: Array, net: Array) -> int:
    """Take the rows listed in `moving` one step on. Those not at rest go to its front, and are counted."""
    for place in range(len(moving)):
        find_outputs(law, u[moving[place]], v[place])
    _find_net_inputs(wiring, v, net, len(moving))
    count = 0
    for place in range(len(moving)):
        if not _move(law, u[moving[place]], net[place]):
            moving[count] = moving[place]
            count += 1
    return count


@kernel
def recall(law: Law, wiring: tuple, followed: Array, sweep: int, state: tuple, v: Array, rows: Array) -> int:
    """Take a step for each of `rows`, or fewer at an ending, and return how many. `u` has a single row."""
    clock, status, energy, u, earlier, net = state
    units = len(earlier)
    for step in range(len(rows)):
        if status[0] != RUNNING:
            return step
        # Until the survey, v is free to hold the state of two steps ago.
        for i in range(units):
            v[0, i], earlier[i] = earlier[i], u[0, i]
        is_still, repeats = _move(law, u[0], net[0]), True
        for i in range(units):
            repeats &= u[0, i] == v[0, i]
        status[0] = SETTLED if is_still else CYCLING if repeats else RUNNING
        survey(law, wiring, u, v, net, energy)
        clock[STEP] += 1
        clock[EPOCH] = clock[STEP] // sweep
        row = rows[step]
        row[0], row[1], row[2] = clock[STEP], clock[EPOCH], energy[0]
        for k in range(len(followed)):
            agreement = 0.0
            for i in range(units):
                agreement += followed[k, i] * v[0, i]
            row[3 + k] = agreement / units
        if units == 2:
            row[-2], row[-1] = v[0, 0], v[0, 1]
    return len(rows)
