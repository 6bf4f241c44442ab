"""Møller's scaled conjugate gradients (1993), which need no line search.

    d = −g + β d₀      β = g·(g − g₀) / (−d₀·g₀)      w ← w + α d      α = −g·d / (d·H d + λ d·d)

₀ marks the last step's. The curvature d·H d is measured from a second gradient, σ further along d, and damped
by λ as Marquardt does by μ. Vectors are flat, like the weights.
"""

import math
from typing import ClassVar, NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, term
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.numerics.vectors import add, copy, dot, scale
from nnstudio.engine.trainers.base import BatchTrainer, Move, named, rejections
from nnstudio.engine.trainers.conjugate import conjugate_stage, is_spent, turn
from nnstudio.engine.trainers.line_search import along_stage, downhill_stage, work_for
from nnstudio.engine.trainers.objective import Objective, evaluate, record
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

_MIN_DAMPING, _MAX_DAMPING = 1e-20, 1e30


class Memory(NamedTuple):
    w: Array
    gradient: Array
    previous: Array
    direction: Array
    # β and α, each as a numerator and a denominator.
    beta: Array
    length: Array
    # Single numbers: λ, the steps since the last fresh start, and those rejected in the last epoch.
    damping: Array
    streak: Array
    rejected: Array


@batch_kernel
def _choose_direction(memory: Memory, free: Array, y: Array) -> None:
    g, d, beta = memory.gradient, memory.direction, memory.beta
    if memory.streak[()] > 0 and not is_spent(memory.streak, free):
        add(g, -1.0, memory.previous, y)
        beta[0], beta[1] = dot(g, y), -dot(d, memory.previous)
        turn(g, beta, d, d)
        if dot(g, d) < 0:
            return
    memory.streak[()] = 0
    scale(-1.0, g, d)


@batch_kernel
def _step(objective: Objective, memory: Memory, sigma: float, work: Array) -> None:
    w, g, d, damping, length = memory.w, memory.gradient, memory.direction, memory.damping, memory.length
    trial, y, nothing = work[0], work[1], w[:0]
    _choose_direction(memory, objective.free, y)
    value, size, slope = evaluate(objective, w, nothing, nothing), dot(d, d), -dot(g, d)
    length[0], length[1], memory.rejected[()] = 0.0, 1.0, 0
    memory.streak[()] += 1
    if not 1e-200 < size < math.inf:
        return
    probe = sigma / math.sqrt(size)
    add(w, probe, d, trial)
    evaluate(objective, trial, y, nothing)
    add(y, -1.0, g, y)
    curvature = dot(d, y) / probe
    if curvature + damping[()] * size <= 0:
        damping[()] = -2 * curvature / size
    while damping[()] <= _MAX_DAMPING:
        damped = curvature + damping.item() * size
        add(w, slope / damped, d, trial)
        # The fall that came, as a share of the fall that the parabola promised.
        gain_ratio = 2 * (damped / slope) * (value - evaluate(objective, trial, y, nothing)) / slope
        if gain_ratio >= 0.75:
            damping[()] = max(damping[()] / 4, _MIN_DAMPING)
        elif not gain_ratio >= 0.25:
            # Capped, so that one wild trial does not shrink the next step to nothing.
            damping[()] += damped * (1 - gain_ratio if gain_ratio > -100 else 100.0) / size
        if gain_ratio > 0:
            copy(trial, w)
            copy(g, memory.previous)
            copy(y, g)
            length[0], length[1] = slope, damped
            return
        memory.rejected[()] += 1


@batch_kernel
def _descend(objective: Objective, memory: Memory, sigma: float, work: Array, rows: Array) -> int:
    for epoch in range(len(rows)):
        if memory.streak[()] > 0 and memory.length[0] == 0:
            return epoch
        _step(objective, memory, sigma, work)
        record(objective, memory.w, memory.gradient, rows[epoch])
        rows[epoch, -1] = memory.damping[()]
    return len(rows)


class ScaledConjugate(BatchTrainer):
    name = "trainscg"
    title = N_("Scaled conjugate")
    curves: ClassVar[tuple[str, ...]] = ("damping",)
    usual_patience = 30

    sigma: float = setting(
        5e-5,
        N_("Probe σ"),
        N_("How far along the direction the second gradient is taken, to measure the curvature."),
        more=True,
        gt=0,
        le=1,
    )
    damping: float = setting(
        5e-7,
        N_("Initial λ"),
        N_("The damping. It rises where the surface is unlike a bowl, which shortens the steps."),
        more=True,
        gt=0,
        le=1e10,
    )

    def start(self, objective: Objective, w: Array) -> State:
        return {
            "gradient": objective.gradient(w),
            "previous": np.zeros(len(w)),
            "direction": np.zeros(len(w)),
            "beta": np.array([0.0, 1.0]),
            "damping": np.array(self.damping),
            "length": np.array([0.0, 1.0]),
            "streak": np.array(0),
            "rejected": np.array(0),
        }

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        return _descend(objective, named(Memory, state), self.sigma, work_for(state), rows)

    def is_sound(self, state: State) -> bool:
        return not state["damping"] <= 0

    def ending(self, state: State) -> str | None:
        return "stalled" if state["streak"] and not state["length"][0] else None

    def explain(self, move: Move) -> tuple[Stage, ...]:
        slope, damped = move.after["length"]
        is_fresh = move.after["streak"] == 1
        scaling = Stage(
            Message("Step length"),
            "α = −g·d / (d·H d + λ d·d)",
            (Sum("α", f"{term(slope)} / {term(damped)}", slope / damped),),
            rejections(int(move.after["rejected"])),
        )
        return (
            move.gradient_stage(move.before["gradient"]),
            downhill_stage(move) if is_fresh else conjugate_stage(move, "g·(g − g₀) / (−d₀·g₀)"),
            scaling,
            along_stage(move, slope / damped),
        )
