"""Hopfield's network of graded units (Hopfield, 1984).

    Output   v_i = tanh(gain · u_i)
    Field    H_i = Σ_j W_ij v_j + I_i
    Step     u_i ← u_i + Δt (H_i − u_i / τ),  Euler's for du/dt = H − u/τ, and for every unit at once
    Energy   E = −½ vᵀ W v − Iᵀ v + Σ_i ∫ artanh(v_i) dv_i / (gain · τ)

W = Σ s sᵀ / units over the patterns s in ±1, with a zero diagonal: the division lets one gain suit every
size. The pseudo-inverse is the discrete memory's. The currents I are 0 unless they are typed.
E cannot rise while 1/Δt ≥ 1/τ + gain · λ/2, where −λ is W's lowest eigenvalue.
Recall starts at u = artanh(v) / gain, with ±0.99 for a v of ±1.
W is [units, units]; I, u, v and H are [units].
"""

import math
from typing import NamedTuple

from nnstudio.data.table import Array
from nnstudio.engine.families.memories.states import CYCLING, RUNNING, SETTLED
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.vectors import dot
from nnstudio.engine.training.model import EPOCH, STEP

# An output of ±1 would take an infinite u.
FULLY_ON = 0.99
# The network has converged once u would move by less than this share of itself in the time τ.
TOLERANCE = 1e-4


class State(NamedTuple):
    clock: Array  # the steps and the time constants so far
    status: Array  # [1]: RUNNING, SETTLED or CYCLING
    cue: Array  # v at the start
    u: Array
    earlier: Array  # u before the last step
    net: Array  # H
    energy: Array  # [1]


@kernel
def evaluate(W: Array, currents: Array, gain: float, tau: float, u: Array, v: Array, H: Array) -> float:
    """Fill in v and H for this u, and return E."""
    for i in range(len(u)):
        v[i] = math.tanh(gain * u[i])
    energy = 0.0
    for i in range(len(u)):
        H[i] = dot(W[i], v) + currents[i]
        # ∫ artanh(v) dv = x v − ln cosh x at x = gain · u, written to stay exact where v has rounded to ±1.
        integral = abs(gain * u[i]) * (abs(v[i]) - 1) + math.log1p(abs(v[i]))
        energy += integral / (gain * tau) - 0.5 * v[i] * (H[i] + currents[i])
    return energy


@kernel
def euler_step(gain: float, tau: float, dt: float, u: Array, H: Array) -> bool:
    """Move u, and tell whether it has converged."""
    change = size = 0.0
    for i in range(len(u)):
        new = u[i] + dt * (H[i] - u[i] / tau)
        change, size = max(change, abs(new - u[i])), max(size, abs(new))
        u[i] = new
    # Measured against the size of u, so that a slow start from near 0 is not taken for convergence.
    return change * tau / dt <= TOLERANCE * max(size, 1e-3 / gain)


@kernel
def euler_steps(gain: float, tau: float, dt: float, u: Array, H: Array, converged: Array) -> None:
    """One step for the state in each row of u."""
    for row in range(len(u)):
        converged[row] = euler_step(gain, tau, dt, u[row], H[row])


@kernel
def recall(
    W: Array,
    currents: Array,
    gain: float,
    tau: float,
    dt: float,
    steps_per_sweep: int,
    tracked: Array,
    state: State,
    v: Array,
    history: Array,
) -> int:
    """Take a step for each row of `history`, or fewer at an ending, and return how many."""
    u, H, earlier, clock, units = state.u, state.net, state.earlier, state.clock, len(W)
    for step in range(len(history)):
        if state.status[0] != RUNNING:
            return step
        # Until it is evaluated, v is free to hold the u of two steps ago.
        for i in range(units):
            v[i], earlier[i] = earlier[i], u[i]
        converged, repeats = euler_step(gain, tau, dt, u, H), True
        for i in range(units):
            repeats &= u[i] == v[i]
        state.status[0] = SETTLED if converged else CYCLING if repeats else RUNNING
        state.energy[0] = evaluate(W, currents, gain, tau, u, v, H)

        clock[STEP] += 1
        clock[EPOCH] = clock[STEP] // steps_per_sweep
        row = history[step]
        row[0], row[1], row[2] = clock[STEP], clock[EPOCH], state.energy[0]
        for k in range(len(tracked)):
            row[3 + k] = dot(tracked[k], v) / units
        if units == 2:
            row[-2], row[-1] = v[0], v[1]
    return len(history)
