"""The loops of a self-organising map.

Every unit moves at every step, so the online loop holds the weights as `planes`, [inputs, units]: its inner
loops then run along the units, several at once, even where there are only two inputs.
"""

import math

from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.base import ROW, WINNER
from nnstudio.engine.families.prototypes.schedule import Schedule, next_row, value_at
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.training.model import EPOCH, STEP

# Units across, units down, whether they are hexagons, and whether the neighbourhood is a bubble.
Shape = tuple[int, int, bool, bool]
# The ordering phase, then the tuning phase.
Phases = tuple[Schedule, Schedule]
# Places in state["met"]: this epoch's sum of the winners' distances, and its count of torn rows.
DISTANCE, TORN = 0, 1
# Smaller numbers are taken as 0: they change nothing, and near underflow the processor crawls.
FAINT, _VANISHING = 1e-17, 1e-120
# Spare units, which never win or move, round the planes up to a whole number of the processor's vectors.
LANES = 16


@kernel
def phased_value(phases: Phases, step: int) -> float:
    ordering_steps = phases[0][3]
    return value_at(phases[0], step) if step < ordering_steps else value_at(phases[1], step - ordering_steps)


@kernel
def phased_values(phases: Phases, steps: Array, values: Array) -> None:
    for place in range(len(steps)):
        values[place] = phased_value(phases, steps[place])


@kernel
def squared_gap(shape: Shape, column: int, row: int, other_column: int, other_row: int) -> float:
    """The squared distance on the map between two units."""
    sideways = column - other_column + (((row & 1) - (other_row & 1)) / 2 if shape[2] else 0.0)
    return sideways * sideways + (0.75 if shape[2] else 1.0) * (row - other_row) ** 2


@kernel
def are_apart(shape: Shape, first: int, second: int) -> bool:
    """Whether two units do not touch. Squares that meet at a corner do."""
    across = shape[0]
    return squared_gap(shape, first % across, first // across, second % across, second // across) > 2.5


@kernel
def count_torn(shape: Shape, pairs: Array) -> int:
    torn = 0
    for row in range(len(pairs)):
        torn += are_apart(shape, pairs[row, 0], pairs[row, 1])
    return torn


@kernel
def neighbourhood(shape: Shape, winner: int, radius: float, rate: float, bell: Array, pulls: Array) -> None:
    """Leaves rate × h for each unit in `pulls`. `bell` is room for 2 × the longer side + 1 numbers."""
    across, down, hexagonal, bubble = shape
    column, row = winner % across, winner // across
    if bubble or radius == 0:
        for r in range(down):
            for c in range(across):
                pulls[r * across + c] = rate * (squared_gap(shape, c, r, column, row) <= radius**2 + 1e-9)
        return
    # bell[k] is h at a distance of k halves. Its ratios form a geometric series, so one exp serves for all.
    ratio = math.exp(-1 / (8 * radius * radius))
    factor, height = ratio * ratio, 1.0
    for k in range(len(bell)):
        bell[k] = height
        height, ratio = (height * ratio, ratio * factor) if height > FAINT else (0.0, 0.0)
    # A Gaussian is a factor for the way across times a factor for the way down.
    for r in range(down):
        rows = abs(r - row)
        # Hexagonal rows are √3 halves apart.
        share = bell[rows] ** 3 if hexagonal else bell[2 * rows]
        strength = rate * share if share > FAINT else 0.0
        shift = ((r & 1) - (row & 1) if hexagonal else 0) - 2 * column
        line = pulls[r * across : (r + 1) * across]
        for c in range(across):
            line[c] = strength * bell[abs(2 * c + shift)]


@kernel
def neighbourhoods(shape: Shape, winners: Array, radius: float, bell: Array, heights: Array) -> None:
    for place in range(len(winners)):
        neighbourhood(shape, winners[place], radius, 1.0, bell, heights[place])


@kernel
def _two_best(planes: Array, x: Array, units: int, scores: Array) -> tuple[int, int]:
    """Leaves each unit's squared distance in `scores`."""
    for unit in range(len(scores)):
        scores[unit] = 0.0
    # Four inputs at a time, which saves three in four trips to `scores`.
    fours = len(x) // 4 * 4
    for i in range(0, fours, 4):
        p0, p1, p2, p3 = planes[i], planes[i + 1], planes[i + 2], planes[i + 3]
        x0, x1, x2, x3 = x[i], x[i + 1], x[i + 2], x[i + 3]
        for unit in range(len(scores)):
            a, b, c, d = x0 - p0[unit], x1 - p1[unit], x2 - p2[unit], x3 - p3[unit]
            scores[unit] += (a * a + b * b) + (c * c + d * d)
    for i in range(fours, len(x)):
        plane, value = planes[i], x[i]
        for unit in range(len(scores)):
            scores[unit] += (value - plane[unit]) * (value - plane[unit])
    best, second, least, next_least = 0, 0, math.inf, math.inf
    for unit in range(units):
        score = scores[unit]
        if score < next_least:
            if score < least:
                best, second, least, next_least = unit, best, score, least
            else:
                second, next_least = unit, score
    return best, second


@kernel
def _reached(pulls: Array) -> tuple[int, int]:
    """The stretch of units that moves, in whole lanes."""
    first, last = 0, len(pulls)
    while first < last and pulls[first] == 0:
        first += 1
    while last > first and pulls[last - 1] == 0:
        last -= 1
    return first // LANES * LANES, -(-last // LANES) * LANES


@kernel
def train_online(
    x: Array,
    planes: Array,
    state: tuple[Array, Array, Array, Array, Array],
    work: tuple[Array, Array, Array],
    shape: Shape,
    rates: Phases,
    radii: Phases,
    shuffled: bool,
    steps: int,
    history: Array,
) -> int:
    """Returns how many rows of history it wrote: one an epoch, holding the errors that it met on the way."""
    clock, order, chance, turn, met = state
    scores, bell, pulls = work
    written = 0
    for step in range(clock[STEP], clock[STEP] + steps):
        row = next_row(step, order, chance, shuffled)
        winner, second = _two_best(planes, x[row], shape[0] * shape[1], scores)
        neighbourhood(shape, winner, phased_value(radii, step), phased_value(rates, step), bell, pulls)
        first, last = _reached(pulls)
        near = pulls[first:last]
        for i in range(x.shape[1]):
            plane, value = planes[i][first:last], x[row, i]
            for unit in range(len(plane)):
                plane[unit] += near[unit] * (value - plane[unit])

        turn[ROW], turn[WINNER], clock[STEP] = row, winner, step + 1
        met[DISTANCE] += math.sqrt(scores[winner])
        met[TORN] += are_apart(shape, winner, second)
        if step + 1 == (clock[EPOCH] + 1) * len(x):
            clock[EPOCH] += 1
            history[written, 0], history[written, 1] = clock[STEP], clock[EPOCH]
            history[written, 2], history[written, 3] = met[DISTANCE] / len(x), met[TORN] / len(x)
            met[DISTANCE] = met[TORN] = 0.0
            written += 1
            _flush(planes)
    return written


@kernel
def _flush(planes: Array) -> None:
    for i in range(len(planes)):
        plane = planes[i]
        for unit in range(len(plane)):
            plane[unit] = 0.0 if abs(plane[unit]) < _VANISHING else plane[unit]
