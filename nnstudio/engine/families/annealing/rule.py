"""Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983) of a Boltzmann machine (Hinton and
Sejnowski, 1983). Each unit holds 1 or `off`, which is 0 or −1. A step updates one unit i:

    energy        E = −½ Σᵢ Σⱼ wᵢⱼ uᵢ uⱼ + Σᵢ θᵢ uᵢ + a constant
    local field   Hᵢ = Σⱼ wᵢⱼ uⱼ − θᵢ
    energy gap    ΔE = E(i off) − E(i on) = (1 − off) Hᵢ
    Boltzmann     P = 1 / (1 + exp(−ΔE / T))
    Metropolis    P = min(1, exp(ΔE / T)) if i is off, and 1 − min(1, exp(−ΔE / T)) if it is on
    update        uᵢ = 1 if a random number r in [0, 1) is below P, else off;  E ← E − Δuᵢ Hᵢ

A sweep is as many steps as there are units. Sweep k = 0, 1, … K − 1 cools from T₀ to T₁:

    geometric     T = T₀ (T₁ / T₀)^(k / (K − 1))       linear    T = T₀ + (T₁ − T₀) k / (K − 1)
    logarithmic   T = T₀ / ln(k + 2)                   inverse   T = T₀ / (k + 1)

At a fixed T, both rules visit the states in proportion to exp(−E / T). At T = 0 they are Hopfield's.
W is [units, units], symmetric with a zero diagonal; θ, u and H are [units].
The lines that call `draws` supply r, or skip an exp where the outcome is plain without it.
"""

import math
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.families.annealing import draws
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.rng import later, uniform, uniform_at

RULES = ("boltzmann", "metropolis", "random-level", "fixed-level", "greedy")
BOLTZMANN, METROPOLIS, RANDOM_LEVEL, FIXED_LEVEL, GREEDY = range(5)
SCHEDULES = ("geometric", "logarithmic", "inverse", "linear", "constant", "drawn")
GEOMETRIC, LOGARITHMIC, INVERSE, LINEAR, CONSTANT, DRAWN = range(6)
# Places in a chain's tally, and in the notes that its last step leaves.
ENERGY, BEST, FLIPS = range(3)
UNIT, OTHER, GAP, DRAW = range(4)
# Beyond a gap of this many T, the odds are one in ten thousand million.
_CERTAIN = 23.0


class Net(NamedTuple):
    off: float
    W: Array
    # If W is empty, unit i's links are those from starts[i] up to starts[i + 1] in the other two.
    starts: Array = np.empty(0, np.uint32)
    neighbours: Array = np.empty(0, np.uint32)
    weights: Array = np.empty(0)


class Chain(NamedTuple):
    u: Array
    H: Array
    rng: Array
    tally: Array
    notes: Array


class Firing(NamedTuple):
    rule: int
    T: float
    level: float


@kernel
def cool(schedule: int, knots: Array, K: int, sweeps: Array, T: Array) -> None:
    """Fill in T for each of `sweeps`. `knots` is T₀ and T₁, with a drawn schedule's points between them."""
    for n in range(len(sweeps)):
        k = sweeps[n]
        along = min(k / max(K - 1, 1), 1.0) * (len(knots) - 1)
        knot = min(int(along), len(knots) - 2)
        T0, T1, fraction = knots[knot], knots[knot + 1], along - knot
        if schedule == LOGARITHMIC:
            T[n] = T0 / math.log(k + 2)
        elif schedule == INVERSE:
            T[n] = T0 / (k + 1)
        elif schedule == LINEAR:
            T[n] = T0 + (T1 - T0) * fraction
        else:
            T[n] = T0 if schedule == CONSTANT else T0 * (T1 / T0) ** fraction


@kernel
def probability_on(gap: float, is_on: bool, firing: Firing) -> float:
    """P, that a unit with the energy gap ΔE is on after its update."""
    if firing.rule == GREEDY or firing.T == 0:
        return 1.0 if gap > 0 or (gap == 0 and is_on) else 0.0
    ratio = gap / firing.T
    if abs(ratio) > _CERTAIN:
        return 1.0 if ratio > 0 else 0.0
    if firing.rule == METROPOLIS:
        cost = ratio if is_on else -ratio
        P_flip = math.exp(-cost) if cost > 0 else 1.0
        return 1 - P_flip if is_on else P_flip
    P = 1 / (1 + math.exp(-ratio))
    if firing.rule == BOLTZMANN:
        return P
    # The course's shortcuts: on if H > 0, or if P beats a random level in [0, 0.5] or a fixed one.
    return 1.0 if ratio > 0 else 2 * P if firing.rule == RANDOM_LEVEL else 1.0 if firing.level < P else 0.0


@kernel
def _update(net: Net, chain: Chain, firing: Firing, i: int, r: float) -> None:
    is_on = chain.u[i] > 0
    if (r < probability_on((1 - net.off) * chain.H[i], is_on, firing)) != is_on:
        _flip(net, chain, i)


@kernel
def _flip(net: Net, chain: Chain, i: int) -> None:
    """Change uᵢ by Δu, and keep E and every H up to date."""
    u, H = chain.u, chain.H
    du = 1 + net.off - 2 * u[i]
    u[i] += du
    chain.tally[ENERGY] -= du * H[i]
    chain.tally[FLIPS] += 1
    if len(net.W):
        for j in range(len(H)):
            H[j] += du * net.W[i, j]
    else:
        for link in range(net.starts[i], net.starts[i + 1]):
            H[net.neighbours[link]] += du * net.weights[link]


@kernel
def _bound_scale(firing: Firing) -> float:
    """T ln 2 for the bounds of `draws`, which hold for the two true rules only."""
    return firing.T * math.log(2) if firing.rule <= METROPOLIS else math.inf


@kernel
def update_at_random(net: Net, chain: Chain, firing: Firing, first: int, steps: int) -> None:
    """Update `steps` units, each picked at random from `first` on."""
    u, H, notes = chain.u, chain.H, chain.notes
    seed, T_ln2, i, r = chain.rng[0], _bound_scale(firing), 0, 0.0
    for step in range(steps):
        # One random number serves twice: its whole part picks the unit, and the rest is r.
        number = uniform_at(later(seed, step + 1)) * (len(u) - first)
        i, r = first + int(number), number - int(number)
        du = 1 + net.off - 2 * u[i]
        if -du * H[i] <= draws.max_cost(draws.mirrored(r, du), T_ln2):
            _update(net, chain, firing, i, r)
    chain.rng[0] = later(seed, steps)
    notes[UNIT], notes[GAP], notes[DRAW] = i, (1 - net.off) * H[i], r


@kernel
def update_in_turn(net: Net, chain: Chain, firing: Firing, first: int, end: int, max_costs: Array) -> None:
    """Update the units from `first` up to `end`. `max_costs` is a work array, [units + 1]."""
    u, H, notes = chain.u, chain.H, chain.notes
    seed, T_ln2, last = chain.rng[0], _bound_scale(firing), end - 1
    draws.fill_max_costs(max_costs, seed, first, end, T_ln2)
    notes[UNIT], notes[DRAW] = last, draws.draw_in_turn(seed, last, 1 + net.off - 2 * u[last])
    # Counting from 0 spares numba its test for a negative index, which costs more than the skipping.
    for i in range(end):
        du = 1 + net.off - 2 * u[i]
        if -du * H[i] > max_costs[i] or i < first:
            continue
        if firing.rule == METROPOLIS and draws.is_well_below(-du * H[i], max_costs[i], T_ln2):
            _flip(net, chain, i)
        else:
            _update(net, chain, firing, i, draws.draw_in_turn(seed, i, du))
    notes[GAP] = (1 - net.off) * H[last]
    if end == len(u):
        chain.rng[0] = later(seed, (end + 1) // 2)


@kernel
def reverse_segments(d: Array, chain: Chain, firing: Firing, first: int, steps: int, in_turn: bool) -> None:
    """2-opt, where u is a tour and d the distances. A move is taken as if it were a unit that is off."""
    tour, notes, T_ln2 = chain.u, chain.notes, _bound_scale(firing)
    cities, a, b, gap, draw = len(tour), 0, 0, 0.0, 0.0
    for step in range(steps):
        number = uniform(chain.rng) * cities
        a = first + step if in_turn else int(number)
        b = a + 2 + int((number - int(number)) * (cities - 3))
        a, b = (a, b) if b < cities else (b - cities, a)
        # The edges p–q and r–s give way to p–r and q–s.
        p, q, r, s = int(tour[a]), int(tour[a + 1]), int(tour[b]), int(tour[b + 1 if b + 1 < cities else 0])
        gap = d[p, q] + d[r, s] - d[p, r] - d[q, s]
        draw = uniform(chain.rng)
        if -gap <= draws.max_cost(draw, T_ln2) and draw < probability_on(gap, False, firing):
            for n in range((b - a) // 2):
                tour[a + 1 + n], tour[b - n] = tour[b - n], tour[a + 1 + n]
            chain.tally[ENERGY] -= gap
            chain.tally[FLIPS] += 1
    notes[UNIT], notes[OTHER], notes[GAP], notes[DRAW] = a, b, gap, draw
