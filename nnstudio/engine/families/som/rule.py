"""Kohonen's self-organising map (Kohonen, Self-Organizing Maps; the toolbox's newsom).

The unit c with the least D = Σ (x − w)² wins, the first of equals. Every unit then moves toward x, by a share
h that falls with its distance d from the winner on the map:

    h = exp(−d² / 2σ²)     or, for a bubble or σ = 0:  1 where d ≤ σ, and otherwise 0
    w ← w + η h (x − w)    online, after each row
    w = Σ h x / Σ h        in batch mode, once an epoch, over all the rows

Units are counted along each row of the map in turn. On a line or a grid the unit in column p of row q, both
from 0, stands at r = (p, q). On a honeycomb it stands at (p, q √¾), shifted right by ½ where q is odd.

The first steps, a share `ordering` of them all, unfold the map: σ goes from radius to 1 (but stays between
radius and final_radius), and η from learning_rate to tuning_rate. The rest tune it: σ goes on to
final_radius, and η to learning_rate × final_share, if that is lower.
By default, at step t of a phase's T, counted from 0, each is first × (last / first)^(t / (T − 1)).

W is [units, inputs] and r is [units, 2]. `x` is [rows, inputs], by default scaled to [0, 1].
"""

import math
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.rules.position import WINNER, Position, end_epoch, next_row
from nnstudio.engine.families.prototypes.rules.schedule import Schedule, value_at
from nnstudio.engine.families.prototypes.rules.winners import nearest_unit, second_nearest
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.training.model import STEP

# Places in `sums`: this epoch's distances to the winner, and its rows whose two nearest units do not touch.
QUANTISATION, TOPOGRAPHIC = 0, 1
# Units touch up to this d². Squares that meet at a corner do.
_TOUCHING = 2.5
# Smaller numbers are taken as 0: they change nothing, and near underflow the processor crawls.
_MIN_LOG_H, _MIN_WEIGHT = math.log(1e-17), 1e-120
# A batch works out this many neighbourhoods at a time, to bound its memory.
_BLOCK = 256


class Phases(NamedTuple):
    ordering: Schedule
    tuning: Schedule


class Rule(NamedTuple):
    r: Array
    bubble: bool
    sigma: Phases
    eta: Phases


class Work(NamedTuple):
    D: Array
    h: Array
    sums: Array


@kernel
def phased_value(phases: Phases, t: int) -> float:
    is_ordering = t < phases.ordering.steps
    return value_at(phases.ordering, t) if is_ordering else value_at(phases.tuning, t - phases.ordering.steps)


@kernel
def _d_squared(r: Array, j: int, c: int) -> float:
    across, down = r[j, 0] - r[c, 0], r[j, 1] - r[c, 1]
    return across * across + down * down


@kernel
def neighbourhood(r: Array, c: int, sigma: float, bubble: bool, h: Array) -> None:
    for j in range(len(h)):
        if bubble or sigma * sigma == 0:
            h[j] = _d_squared(r, j, c) <= sigma * sigma + 1e-9
        else:
            log_h = -_d_squared(r, j, c) / (2 * sigma * sigma)
            h[j] = math.exp(log_h) if log_h > _MIN_LOG_H else 0.0


@kernel
def train_online(W: Array, x: Array, rule: Rule, work: Work, at: Position, steps: int, history: Array) -> int:
    """Returns how many epochs ended. Each fills a row of `history` with the errors that it met on the way."""
    D, h, sums, epochs = work.D, work.h, work.sums, 0
    for t in range(at.clock[STEP], at.clock[STEP] + steps):
        row, sigma, eta = next_row(at, t), phased_value(rule.sigma, t), phased_value(rule.eta, t)
        c = nearest_unit(W, x[row], D)
        neighbourhood(rule.r, c, sigma, rule.bubble, h)
        for j in range(len(W)):
            share = eta * h[j]
            if share > 0:
                for i in range(x.shape[1]):
                    W[j, i] += share * (x[row, i] - W[j, i])

        at.last[WINNER], at.clock[STEP] = c, t + 1
        sums[QUANTISATION] += math.sqrt(D[c])
        sums[TOPOGRAPHIC] += _d_squared(rule.r, second_nearest(D, c), c) > _TOUCHING
        if (t + 1) % len(x) == 0:
            end_epoch(at.clock, history[epochs], sums[QUANTISATION] / len(x), sums[TOPOGRAPHIC] / len(x))
            sums[QUANTISATION] = sums[TOPOGRAPHIC] = 0.0
            epochs += 1
            for j in range(len(W)):
                for i in range(x.shape[1]):
                    W[j, i] = 0.0 if abs(W[j, i]) < _MIN_WEIGHT else W[j, i]
    return epochs


def neighbourhoods(rule: Rule, winners: Array, t: int) -> Array:
    """[winners, units]: h at step t."""
    h, sigma = np.empty((len(winners), len(rule.r))), phased_value(rule.sigma, t)
    for k, c in enumerate(winners.tolist()):
        neighbourhood(rule.r, c, sigma, rule.bubble, h[k])
    return h


def batch_step(W: Array, x: Array, winners: Array, rule: Rule, t: int) -> tuple[Array, Array, Array]:
    """Rows with one winner share their h. Returns each unit's count of rows n, their sum S, and its Σ h n."""
    n = np.bincount(winners, minlength=len(W))
    S = np.column_stack([np.bincount(winners, column, len(W)) for column in x.T])
    sum_hS, sum_hn, live = np.zeros_like(W), np.zeros(len(W)), np.flatnonzero(n)
    for block in np.split(live, range(_BLOCK, len(live), _BLOCK)):
        h = neighbourhoods(rule, block, t)
        sum_hS += h.T @ S[block]
        sum_hn += n[block] @ h
    # A unit that no row reaches stays where it is.
    np.divide(sum_hS, sum_hn[:, None], out=W, where=sum_hn[:, None] > 0)
    return n, S, sum_hn


def errors(W: Array, x: Array, r: Array, pairs: Array) -> list[float]:
    """The quantisation and topographic errors, given each row's two nearest units."""
    first, second = pairs.T
    apart = np.square(r[first] - r[second]).sum(axis=1) > _TOUCHING
    return [float(np.linalg.norm(x - W[first], axis=1).mean()), float(apart.mean())]
