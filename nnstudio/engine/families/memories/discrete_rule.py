"""Hopfield's discrete memory (Hopfield, 1982).

    Storing   W = Σ s sᵀ over the patterns s, written in ±1; then the diagonal is set to 0
    Field     H_i = Σ_j W_ij u_j − θ_i
    Update    u_i ← 1 if H_i > 0,  off if H_i < 0,  and unchanged if H_i = 0
    Energy    E = −½ uᵀ W u + θᵀ u,  which one unit's update changes by −Δu_i H_i

`off` is −1 or 0, and θ is 0 unless it is typed. Storage by the pseudo-inverse has W = S⁺ S in place of the
sum, where S holds a pattern in each row. A step updates one unit, picked at random; or, if it is synchronous,
every unit from the same H. Recall ends when no unit would change, or in a cycle of two states.
W is [units, units]; s, u, H and θ are [units].
"""

from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.families.memories.states import CYCLING, RUNNING, SETTLED
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.rng import uniform
from nnstudio.engine.training.model import EPOCH, STEP

# The pseudo-inverse leaves rounding noise where a field should be exactly 0.
ZERO = 1e-9


class State(NamedTuple):
    clock: Array  # the steps and the sweeps so far
    chance: Array  # the state of the random numbers
    status: Array  # [1]: RUNNING, SETTLED or CYCLING
    picked: Array  # [1]: the unit of the last step
    u: Array
    earlier: Array  # u before the last synchronous step
    fields: Array  # H
    energy: Array  # [1]
    agreement: Array  # s · u, with u in ±1, for each pattern that is tracked


def store(S: Array, storage: str) -> Array:
    W = S.T @ S if storage == "outer" else projector(S)
    np.fill_diagonal(W, 0)
    return W


def projector(S: Array) -> Array:
    """S⁺ S, which projects onto the span of the rows. It comes from the smaller of the two Gram matrices."""
    few = len(S) < S.shape[1]
    values, vectors = np.linalg.eigh(S @ S.T if few else S.T @ S)
    kept = values > 1e-11 * values.max(initial=0)
    basis = S.T @ (vectors[:, kept] / np.sqrt(values[kept])) if few else vectors[:, kept].copy()
    return basis @ basis.T


def fields(W: Array, theta: Array, u: Array) -> Array:
    """Here and in the next two, u may hold a state in each row."""
    return u @ W.T - theta


def energy(theta: Array, u: Array, H: Array) -> Array:
    return 0.5 * np.sum(u * (theta - H), axis=-1)


def would_flip(u: Array, H: Array) -> Array:
    return np.where(u > 0, H < -ZERO, H > ZERO)


@kernel
def _updated(u_i: float, H_i: float, off: float) -> float:
    return 1.0 if H_i > ZERO else off if H_i < -ZERO else u_i


@kernel
def _flip(W: Array, tracked: Array, state: State, i: int, new: float) -> None:
    """Set unit i. Only its own terms in E, H and the agreements change, so no sum is done again."""
    change = new - state.u[i]
    state.u[i] = new
    state.energy[0] -= change * state.fields[i]
    for j in range(len(W)):
        state.fields[j] += W[i, j] * change
    for k in range(len(tracked)):
        state.agreement[k] += tracked[k, i] * (2 if change > 0 else -2)


@kernel
def recall(
    W: Array, off: float, synchronous: bool, tracked: Array, state: State, new: Array, history: Array
) -> int:
    """Take a step for each row of `history`, or fewer at an ending, and return how many.

    `new` is a work array [units]. The history holds the overlaps with the patterns in `tracked`.
    """
    u, H, clock, units = state.u, state.fields, state.clock, len(W)
    for step in range(len(history)):
        if state.status[0] != RUNNING:
            return step
        if synchronous:
            chosen = range(units)
        else:
            state.picked[0] = int(uniform(state.chance) * units)
            chosen = range(state.picked[0], state.picked[0] + 1)

        for i in chosen:
            new[i] = _updated(u[i], H[i], off)
        changed, repeats = False, synchronous
        for i in chosen:
            if synchronous:
                repeats &= new[i] == state.earlier[i]
                state.earlier[i] = u[i]
            if new[i] != u[i]:
                _flip(W, tracked, state, i, new[i])
                changed = True

        if changed or synchronous:
            stable = True
            for i in range(units):
                stable &= _updated(u[i], H[i], off) == u[i]
            state.status[0] = SETTLED if stable else CYCLING if repeats else RUNNING
        clock[STEP] += 1
        clock[EPOCH] = clock[STEP] if synchronous else clock[STEP] // units
        history[step, 0], history[step, 1], history[step, 2] = clock[STEP], clock[EPOCH], state.energy[0]
        for k in range(len(tracked)):
            history[step, 3 + k] = state.agreement[k] / units
    return len(history)
