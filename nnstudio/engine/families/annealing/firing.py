"""The Boltzmann machine's rule, once, for annealing and for learning.

    H = Σ w u − θ      P(u = 1) = 1 / (1 + exp(−span H / T))

`span` is 1 for states of 0 and 1, and 2 for −1 and 1, so that span × H is the energy that a unit
saves by being on. At a fixed T, states then follow exp(−E / T) / Z; at T = 0 this is Hopfield's rule.
Weights are held row by row, without their zeros, and a flip updates only its neighbours' fields.
Most updates flip nothing, and a cheap bound tells so before the chance is worked out.
"""

import math

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.rng import bits_at, later, uniform, uniform_at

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
        cost = ratio if is_on else -ratio
        flips = math.exp(-cost) if cost > 0 else 1.0
        return 1 - flips if is_on else flips
    chance = 1 / (1 + math.exp(-ratio))
    if rule == BOLTZMANN:
        return chance
    # The course's shortcuts: on if H > 0, or if the chance beats a number in [0, 0.5] or a fixed level.
    return 1.0 if ratio > 0 else 2 * chance if rule == RANDOM_LEVEL else 1.0 if chance > level else 0.0


@kernel
def _most_cost(draw: float | np.float32, warmth: float) -> float:
    """A little more than −T ln(draw): a flip that costs more cannot be taken, and so needs no exp."""
    # Read as a whole number, a float's bits rise in straight lines that lie just below its log₂.
    return warmth * (127.001 - np.float32(draw).view(np.int32) * 2.0**-23)


@kernel
def _warmth(rule: tuple) -> float:
    """T ln 2 for the two true rules, which never flip with a chance above exp(−ΔE / T)."""
    return rule[0] * math.log(2) if rule[1] <= METROPOLIS else math.inf


@kernel
def _flip(net: tuple, chain: tuple, unit: int | np.int64, change: float) -> None:
    starts, neighbours, weights, _ = net
    u, fields, _, tally, _ = chain
    u[_at(unit)] += change
    tally[ENERGY] -= change * fields[_at(unit)]
    tally[FLIPS] += 1
    begin, end = _at(starts[_at(unit)]), _at(starts[_at(unit + 1)])
    if len(neighbours):
        for link in range(begin, end):
            fields[_at(neighbours[link])] += change * weights[link]
    else:
        row = weights[begin:end]
        for other in range(len(row)):
            fields[other] += change * row[other]


@kernel
def _flips(saving: float, is_on: bool, rule: tuple, draw: float) -> bool:
    return (draw < chance_of_on(saving, is_on, rule[0], rule[1], rule[2])) != is_on


@kernel
def _mirrored(draw: float, change: float) -> float:
    """1 − draw for a unit that is on, which flips at a high draw. There is no branch to be guessed wrong."""
    return 0.5 + math.copysign(1.0, change) * (draw - 0.5)


@kernel
def update_units(net: tuple, chain: tuple, rule: tuple, first: int, steps: int) -> None:
    """Update `steps` units, picked at random from `first` on."""
    u, fields, chance, _, notes = chain
    off, warmth, state, unit, draw = net[3], _warmth(rule), chance[0], 0, 0.0
    for step in range(steps):
        # One random number serves twice: its whole part picks the unit, and the rest decides.
        draw = uniform_at(later(state, step + 1)) * (len(u) - first)
        unit = first + int(draw)
        draw -= int(draw)
        field, change = fields[_at(unit)], 1 + off - 2 * u[_at(unit)]
        if -change * field > _most_cost(_mirrored(draw, change), warmth):
            continue
        if _flips((1 - off) * field, change < 0, rule, draw):
            _flip(net, chain, unit, change)
    chance[0] = later(state, steps)
    notes[UNIT], notes[SAVING], notes[DRAW] = unit, (1 - off) * fields[unit], draw


@kernel
def _half_draws(state: np.uint64, pair: int | np.int64) -> tuple[np.int32, np.int32]:
    """One random number serves two units, as two whole numbers below 2³¹."""
    bits = bits_at(later(state, pair + 1))
    return np.int32(bits >> np.uint64(33)), np.int32(bits & np.uint64(2**31 - 1))


@kernel
def _draw_for(state: np.uint64, unit: int | np.int64, change: float) -> float:
    even, odd = _half_draws(state, unit // 2)
    return _mirrored(((odd if unit % 2 else even) + 0.5) * 2.0**-31, change)


@kernel
def update_in_turn(net: tuple, chain: tuple, rule: tuple, first: int, end: int, most_costs: Array) -> None:
    """Update the units from `first` up to `end`. `most_costs` is room for one more than all the units."""
    u, fields, chance, _, notes = chain
    off, warmth, state = net[3], _warmth(rule), chance[0]
    # The bounds wait for no flip, so the processor works out several at once.
    pairs = most_costs[first // 2 * 2 :]
    for pair in range((end + 1) // 2 - first // 2):
        even, odd = _half_draws(state, first // 2 + pair)
        pairs[2 * pair] = _most_cost(np.float32(even) * np.float32(2.0**-31), warmth)
        pairs[2 * pair + 1] = _most_cost(np.float32(odd) * np.float32(2.0**-31), warmth)
    # The bound is never far off, so under Metropolis a cost well below it needs no exp either.
    slack = 0.09 * warmth if rule[1] == METROPOLIS else math.inf
    notes[UNIT], notes[DRAW] = end - 1, _draw_for(state, end - 1, 1 + off - 2 * u[end - 1])
    unit = _at(first)
    while True:
        while unit < _at(end) and (2 * u[unit] - (1 + off)) * fields[unit] > most_costs[unit]:
            unit += _at(1)
        if unit == _at(end):
            break
        field, change = fields[unit], 1 + off - 2 * u[unit]
        is_sure = -change * field < min(most_costs[unit], 16 * warmth) - slack
        if is_sure or _flips((1 - off) * field, change < 0, rule, _draw_for(state, np.int64(unit), change)):
            _flip(net, chain, np.int64(unit), change)
        unit += _at(1)
    notes[SAVING] = (1 - off) * fields[end - 1]
    if end == len(u):
        chance[0] = later(state, (end + 1) // 2)


@kernel
def reverse_stretches(
    distances: Array, chain: tuple, rule: tuple, first: int, steps: int, in_turn: bool
) -> None:
    """A move that keeps a tour valid (2-opt), taken by the same rule: as if it were a unit that is off."""
    tour, _, chance, tally, notes = chain
    temperature, kind, level = rule
    warmth = _warmth(rule)
    cities, a, b, saving, draw = len(tour), 0, 0, 0.0, 0.0
    for step in range(steps):
        draw = uniform(chance) * cities
        a = first + step if in_turn else int(draw)
        b = a + 2 + int((draw - int(draw)) * (cities - 3))
        a, b = (a, b) if b < cities else (b - cities, a)
        p, q, r, s = _at(tour[a]), _at(tour[a + 1]), _at(tour[b]), _at(tour[b + 1 if b + 1 < cities else 0])
        saving = distances[p, q] + distances[r, s] - distances[p, r] - distances[q, s]
        draw = uniform(chance)
        if -saving <= _most_cost(draw, warmth) and draw < chance_of_on(
            saving, False, temperature, kind, level
        ):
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
    best, visits, work = kept
    temperatures, (kind, level, in_turn), stride, last_sweep = plan
    step, end, written = start, start + steps, 0
    while step < end:
        sweep = step // len(u)
        count = min((sweep + 1) * len(u), end) - step
        rule = (temperatures[sweep - start // len(u)], kind, level)
        first = step - sweep * len(u)
        if len(distances):
            reverse_stretches(distances, chain, rule, first, count, in_turn)
        elif in_turn:
            update_in_turn(net, chain, rule, first, first + count, work)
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
