"""Conjugate gradients: d = −g + β d₀, so that a step does not undo the one before. ₀ marks the last step's.

Fletcher and Reeves (1964), Polak and Ribière (1969), and Beale (1972) with Powell's restarts (1977).
Each class gives its β, and `line_search` the step along d. Vectors are flat, like the weights.
"""

from typing import ClassVar, NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, term
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.numerics.vectors import add, copy, dot
from nnstudio.engine.trainers.base import Move, named
from nnstudio.engine.trainers.line_search import (
    LineSearcher,
    Memory,
    direction_sums,
    has_stalled,
    search,
    work_for,
)
from nnstudio.engine.trainers.objective import Objective
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message

_FLETCHER_REEVES, _POLAK_RIBIERE, _POWELL_BEALE = range(3)
_FLATNESS = 0.1


class Anchor(NamedTuple):
    """Powell and Beale's dᵣ, the change of the gradient that came with it, and its share γ of d."""

    anchor: Array
    anchor_turn: Array
    gamma: Array


@batch_kernel
def is_spent(streak: Array, free: Array) -> bool:
    """There are only as many conjugate directions as weights."""
    return streak.item() >= dot(free, free)


@batch_kernel
def turn(g: Array, beta: Array, last: Array, d: Array) -> None:
    """d = −g + β d₀, with β as a numerator and a denominator."""
    share = beta[0] / beta[1]
    for i in range(len(d)):
        d[i] = share * last[i] - g[i]


@batch_kernel
def _anchor(memory: Memory, anchors: Anchor, spent: bool, y: Array, d: Array) -> None:
    """Add γ dᵣ to d if Powell's tests allow it, and otherwise make the last direction the anchor."""
    anchor, anchor_turn, gamma = anchors.anchor, anchors.anchor_turn, anchors.gamma
    g, steepest = memory.gradient, dot(memory.gradient, memory.gradient)
    # Successive gradients are nearly at right angles, and d is about as steep as −g.
    if memory.streak[()] > 1 and not spent and abs(dot(g, memory.previous)) < 0.2 * steepest:
        gamma[()] = dot(g, anchor_turn) / dot(anchor, anchor_turn)
        if 0.8 * steepest <= -(dot(g, d) + gamma[()] * dot(g, anchor)) <= 1.2 * steepest:
            add(d, gamma.item(), anchor, d)
            return
    copy(memory.direction, anchor)
    copy(y, anchor_turn)
    gamma[()], memory.streak[()] = 0.0, 1


@batch_kernel
def _choose_direction(
    kind: int, memory: Memory, beta: Array, anchors: Anchor, free: Array, work: Array
) -> float:
    """Return a first guess of α, or 0 to start afresh."""
    g, previous, last, y, d = memory.gradient, memory.previous, memory.direction, work[0], work[1]
    spent = is_spent(memory.streak, free)
    if memory.streak[()] == 0 or (spent and kind != _POWELL_BEALE):
        return 0.0
    add(g, -1.0, previous, y)
    beta[0] = dot(g, g) if kind == _FLETCHER_REEVES else dot(g, y)
    beta[1] = dot(last, y) if kind == _POWELL_BEALE else dot(previous, previous)
    if not beta[1] > 0:
        return 0.0
    turn(g, beta, last, d)
    if kind == _POWELL_BEALE:
        _anchor(memory, anchors, spent, y, d)
    copy(d, last)
    # The length that promises the same fall as the last step did, within reason.
    return min(dot(previous, memory.change) / dot(g, d), 10 * memory.length.item())


@batch_kernel
def _descend(
    objective: Objective, kind: int, memory: Memory, beta: Array, anchors: Anchor, work: Array, rows: Array
) -> int:
    for epoch in range(len(rows)):
        if has_stalled(memory):
            return epoch
        guess = _choose_direction(kind, memory, beta, anchors, objective.free, work)
        search(objective, memory, guess, _FLATNESS, work, rows[epoch])
    return len(rows)


def conjugate_stage(move: Move, rule: str) -> Stage:
    """From the fraction that the step left as "beta", and the share "gamma" of a third direction, if any."""
    g, last, (above, below) = move.before["gradient"], move.before["direction"], move.after["beta"]
    beta, gamma = above / below, float(move.after.get("gamma", 0))
    sums = [Sum("β", f"{term(above)} / {term(below)}", beta)] + [Sum("γ", "", gamma)] * bool(gamma)
    workings = [
        f"−{term(g[i])} + {term(beta)} × {term(last[i])}"
        + (f" + {term(gamma)} × {term(move.after['anchor'][i])}" if gamma else "")
        for i in move.places
    ]
    rule = f"d = −g + β d₀{' + γ dᵣ' * bool(gamma)},  β = {rule}"
    return Stage(Message("Direction"), rule, (*sums, *direction_sums(move, workings)))


class Conjugate(LineSearcher):
    kind: ClassVar[int]
    beta_rule: ClassVar[str]

    def start(self, objective: Objective, w: Array) -> State:
        return super().start(objective, w) | {"beta": np.array([0.0, 1.0])}

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        unused = Anchor(np.empty(0), np.empty(0), np.empty(()))
        memory, anchors = named(Memory, state), named(Anchor, state) if self.kind == _POWELL_BEALE else unused
        return _descend(objective, self.kind, memory, state["beta"], anchors, work_for(state), rows)

    def _direction_stage(self, move: Move) -> Stage:
        return conjugate_stage(move, self.beta_rule)


class FletcherReeves(Conjugate):
    name = "traincgf"
    title = N_("Fletcher–Reeves CG")
    beta_rule = "g·g / g₀·g₀"
    kind = _FLETCHER_REEVES


class PolakRibiere(Conjugate):
    name = "traincgp"
    title = N_("Polak–Ribière CG")
    beta_rule = "g·(g − g₀) / g₀·g₀"
    kind = _POLAK_RIBIERE


class PowellBeale(Conjugate):
    """A restart keeps the last direction as its anchor dᵣ, and later ones stay conjugate to that too."""

    name = "traincgb"
    title = N_("Powell–Beale CG")
    beta_rule = "g·(g − g₀) / d₀·(g − g₀)"
    kind = _POWELL_BEALE

    def start(self, objective: Objective, w: Array) -> State:
        anchors = {"anchor": np.zeros(len(w)), "anchor_turn": np.zeros(len(w)), "gamma": np.array(0.0)}
        return super().start(objective, w) | anchors
