"""Boltzmann learning (Ackley, Hinton and Sejnowski, 1985). A step is one change of every weight:

    Δwᵢⱼ = η (⟨uᵢ uⱼ⟩⁺ − ⟨uᵢ uⱼ⟩⁻)      Δθᵢ = −η (⟨uᵢ⟩⁺ − ⟨uᵢ⟩⁻)

⟨ ⟩⁺ is the mean with the visible units clamped to each pattern in turn, and ⟨ ⟩⁻ with every unit free.
Each is sampled at T = 1, after annealing from a random state. A free unit holds `off` (0 or −1), or 1 with

    P = 1 / (1 + exp(−(1 − off) Hᵢ / T))      Hᵢ = Σⱼ wᵢⱼ uⱼ − θᵢ

The steps lower the divergence G = Σ P⁺ ln(P⁺ / P⁻). P⁺ is a pattern's share of the rows, and P⁻ its
probability in the free machine: exp(−E) / Z summed over the hidden states, E = −½ Σ Σ w u u + Σ θ u.
W is [units, units] and θ is [units], the visible units first. Both start at 0.
"""

import math
from typing import NamedTuple

from nnstudio.data.table import Array
from nnstudio.engine.families.annealing.rule import BOLTZMANN, Chain, Firing, Net, update_at_random
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.rng import uniform

# T in each sweep of a run. The last eight are sampled.
_SCHEDULE = (4.0, 4.0, 3.0, 3.0, 2.3, 2.3, 1.8, 1.8, 1.5, 1.5, 1.25, 1.25, 1.1, 1.1) + (1.0,) * 10
_SAMPLED = 8


class Phase(NamedTuple):
    # [patterns, clamped units]: one row with no columns in the free phase.
    patterns: Array
    runs: int
    # The probability that a clamped unit is flipped.
    noise: float
    # ⟨uᵢ uⱼ⟩, [units, units + 1]. A last unit that is always on gives ⟨uᵢ⟩.
    means: Array


@kernel
def _sample(net: Net, theta: Array, chain: Chain, phase: Phase) -> None:
    u, H, units, clamped = chain.u, chain.H, len(theta), phase.patterns.shape[1]
    phase.means[:] = 0
    for run in range(phase.runs):
        for i in range(units):
            is_on = i < clamped and phase.patterns[run % len(phase.patterns), i] > 0
            u[i] = 1.0 if is_on != (uniform(chain.rng) < (phase.noise if i < clamped else 0.5)) else net.off
        for i in range(units):
            H[i] = -theta[i]
            for j in range(units):
                H[i] += net.W[i, j] * u[j]
        for sweep, T in enumerate(_SCHEDULE):
            update_at_random(net, chain, Firing(BOLTZMANN, T, 0.0), clamped, units - clamped)
            if sweep >= len(_SCHEDULE) - _SAMPLED:
                for i in range(units):
                    for j in range(units + 1):
                        phase.means[i, j] += u[i] * (u[j] if j < units else 1.0) / (phase.runs * _SAMPLED)


@kernel
def learn(
    net: Net,
    theta: Array,
    linked: Array,
    eta: float,
    chain: Chain,
    plus: Phase,
    minus: Phase,
    P_plus: Array,
    P: Array,
    G: Array,
) -> None:
    """Take a step for each place in G, and leave the divergence there. P is a work array, [2^units]."""
    units = len(theta)
    for step in range(len(G)):
        for phase in (plus, minus):
            _sample(net, theta, chain, phase)
        for i in range(units):
            for j in range(units):
                if linked[i, j]:
                    net.W[i, j] += eta * (plus.means[i, j] - minus.means[i, j])
            theta[i] -= eta * (plus.means[i, units] - minus.means[i, units])
        fill_probabilities(net.W, theta, net.off, P)
        G[step] = divergence(P_plus, P)


@kernel
def fill_probabilities(W: Array, theta: Array, off: float, P: Array) -> None:
    """exp(−E) / Z for every state, in the order of binary numbers."""
    units, E = len(theta), P
    E[0] = lowest = Z = 0.0
    # Each state is an earlier one with one more unit on, which saves (1 − off) H of energy.
    for digit in range(units):
        i = units - 1 - digit
        for earlier in range(1 << digit):
            H = -theta[i]
            for j in range(units):
                H += W[i, j] * (1.0 if earlier >> (units - 1 - j) & 1 else off)
            E[earlier + (1 << digit)] = energy = E[earlier] - (1 - off) * H
            lowest = min(lowest, energy)
    for state in range(len(P)):
        P[state] = math.exp(lowest - E[state])
        Z += P[state]
    for state in range(len(P)):
        P[state] /= Z


@kernel
def divergence(P_plus: Array, P: Array) -> float:
    """G, from P⁺ of every visible state and P of every whole state."""
    G, hidden_states = 0.0, len(P) // len(P_plus)
    for visible in range(len(P_plus)):
        if P_plus[visible] > 0:
            P_minus = 0.0
            for hidden in range(hidden_states):
                P_minus += P[visible * hidden_states + hidden]
            G += P_plus[visible] * math.log(P_plus[visible] / max(P_minus, 1e-300))
    return G
