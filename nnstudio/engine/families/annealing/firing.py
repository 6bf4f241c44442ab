"""The Boltzmann machine's rule, once, for annealing and for learning.

    H = Σ w u − θ      P(u = 1) = 1 / (1 + exp(−span H / T))

`span` is 1 for states of 0 and 1, and 2 for −1 and 1, so that span × H is the energy that a unit
saves by being on. At a fixed T, states then follow exp(−E / T) / Z; at T = 0 this is Hopfield's rule.
Weights are held row by row, without their zeros, and a flip updates only its neighbours' fields.
"""

import math

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.chance import uniform
from nnstudio.engine.compiled import kernel

RULES = ("boltzmann", "metropolis", "random-level", "fixed-level", "greedy")
BOLTZMANN, METROPOLIS, RANDOM_LEVEL, FIXED_LEVEL, GREEDY = range(5)
# Places in a chain's tally, and in the notes that its last step leaves.
ENERGY, BEST, FLIPS = range(3)
UNIT, OTHER, SAVING, DRAW = range(4)

# Beyond this many temperatures, the odds are one in ten thousand million.
_CERTAIN = 23.0
# An unsigned index cannot count from the end, so numba spends nothing on finding out whether it does.
_at = np.uint64


@kernel
def chance_of_on(saving: float, is_on: bool, temperature: float, rule: int, level: float) -> float:
    if rule == GREEDY or temperature == 0:
        return 1.0 if saving > 0 or (saving == 0 and is_on) else 0.0
    ratio = saving / temperature
    if abs(ratio) > _CERTAIN:
        return 1.0 if ratio > 0 else 0.0
    if rule == METROPOLIS:
        return 1 - min(1.0, math.exp(-ratio)) if is_on else min(1.0, math.exp(ratio))
    chance = 1 / (1 + math.exp(-ratio))
    if rule == BOLTZMANN:
        return chance
    # The course's shortcuts: on if H > 0, or if the chance beats a number in [0, 0.5] or a fixed level.
    return 1.0 if ratio > 0 else 2 * chance if rule == RANDOM_LEVEL else 1.0 if chance > level else 0.0


@kernel
def update_units(net: tuple, chain: tuple, rule: tuple, first: int, steps: int) -> None:
    """Update `steps` units, picked at random from `first` on."""
    starts, neighbours, weights, off = net
    u, fields, chance, tally, notes = chain
    temperature, kind, level = rule
    unit, saving, draw, flips, energy = 0, 0.0, 0.0, 0, tally[ENERGY]
    for _ in range(steps):
        # One random number serves twice: its whole part picks the unit, and the rest decides.
        draw = uniform(chance) * (len(u) - first)
        unit = first + int(draw)
        draw -= int(draw)
        is_on, saving = u[_at(unit)] > 0, (1 - off) * fields[_at(unit)]
        if (draw < chance_of_on(saving, is_on, temperature, kind, level)) == is_on:
            continue
        change = off - 1 if is_on else 1 - off
        u[_at(unit)] += change
        energy += saving if is_on else -saving
        flips += 1
        row = weights[starts[unit] : starts[unit + 1]]
        if len(row) == len(u):
            for other in range(len(row)):
                fields[other] += change * row[other]
        else:
            others = neighbours[starts[unit] :]
            for link in range(len(row)):
                fields[_at(others[link])] += change * row[link]
    tally[ENERGY], tally[FLIPS] = energy, tally[FLIPS] + flips
    notes[UNIT], notes[SAVING], notes[DRAW] = unit, saving, draw


@kernel
def reverse_stretches(distances: Array, chain: tuple, rule: tuple, steps: int) -> None:
    """A move that keeps a tour valid (2-opt), taken by the same rule: as if it were a unit that is off."""
    tour, _, chance, tally, notes = chain
    temperature, kind, level = rule
    cities, a, b, saving, draw = len(tour), 0, 0, 0.0, 0.0
    for _ in range(steps):
        draw = uniform(chance) * cities
        a, b = int(draw), int(draw) + 2 + int((draw - int(draw)) * (cities - 3))
        a, b = (a, b) if b < cities else (b - cities, a)
        p, q, r, s = _at(tour[a]), _at(tour[a + 1]), _at(tour[b]), _at(tour[b + 1 if b + 1 < cities else 0])
        saving = distances[p, q] + distances[r, s] - distances[p, r] - distances[q, s]
        draw = uniform(chance)
        if draw < chance_of_on(saving, False, temperature, kind, level):
            for place in range((b - a) // 2):
                tour[a + 1 + place], tour[b - place] = tour[b - place], tour[a + 1 + place]
            tally[ENERGY] -= saving
            tally[FLIPS] += 1
    notes[UNIT], notes[OTHER], notes[SAVING], notes[DRAW] = a, b, saving, draw


@kernel
def is_permutation(u: Array, side: int) -> bool:
    """Whether a square of units has exactly one on in each row and each column."""
    for line in range(side):
        across = down = 0
        for place in range(side):
            across += u[line * side + place] > 0
            down += u[place * side + line] > 0
        if across != 1 or down != 1:
            return False
    return True


@kernel
def run_chain(
    land: tuple, chain: tuple, kept: tuple, plan: tuple, start: int, steps: int, rows: Array
) -> int:
    """Take one chain through `steps` updates. A sweep is as many as there are units, at one temperature."""
    net, distances, side = land
    u, _, _, tally, _ = chain
    best, visits = kept
    temperatures, kind, level, stride, last_sweep = plan
    step, end, written = start, start + steps, 0
    while step < end:
        sweep = step // len(u)
        count = min((sweep + 1) * len(u), end) - step
        rule = (temperatures[sweep - start // len(u)], kind, level)
        if len(distances):
            reverse_stretches(distances, chain, rule, count)
        else:
            update_units(net, chain, rule, 0, count)
        step += count
        if step < (sweep + 1) * len(u):
            break
        if tally[ENERGY] < tally[BEST] and (side == 0 or is_permutation(u, side)):
            tally[BEST] = tally[ENERGY]
            for unit in range(len(u)):
                best[unit] = u[unit]
        if len(visits):
            code = 0
            for unit in range(len(u)):
                code = 2 * code + (u[unit] > 0)
            visits[code] += 1
        if (sweep + 1) % stride == 0 or sweep + 1 == last_sweep:
            row = rows[written]
            row[0], row[1], row[2], row[3] = sweep + 1, tally[ENERGY], tally[BEST], tally[FLIPS]
            tally[FLIPS] = 0
            written += 1
    return written
