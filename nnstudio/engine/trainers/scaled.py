"""Møller's scaled conjugate gradients (1993), which need no line search.

It measures the curvature along d from a second gradient, and damps it by λ as Marquardt does by μ.
"""

import math
from typing import ClassVar

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, term
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.trainers.base import BatchTrainer, Move, rejections
from nnstudio.engine.trainers.conjugate import conjugate_stage, is_spent, turn
from nnstudio.engine.trainers.line_search import along_stage, downhill_stage
from nnstudio.engine.trainers.objective import Objective, evaluate, record
from nnstudio.engine.trainers.vectors import add, copy, dot, scale
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

_LEAST_DAMPING, _MOST_DAMPING = 1e-20, 1e30


@batch_kernel
def _choose_direction(vectors: tuple, beta: Array, streak: Array, free: Array, y: Array) -> None:
    _, g, previous, d = vectors
    if streak[()] > 0 and not is_spent(streak, free):
        add(g, -1.0, previous, y)
        beta[0], beta[1] = dot(g, y), -dot(d, previous)
        turn(g, beta, d, d)
        if dot(g, d) < 0:
            return
    streak[()] = 0
    scale(-1.0, g, d)


@batch_kernel
def _step(objective: Objective, vectors: tuple, numbers: tuple, sigma: float, work: Array) -> None:
    w, g, previous, d = vectors
    beta, damping, length, streak, rejected = numbers
    there, y, nothing = work[0], work[1], w[:0]
    _choose_direction(vectors, beta, streak, objective.free, y)
    value, size, slope = evaluate(objective, w, nothing, nothing), dot(d, d), -dot(g, d)
    length[0], length[1], rejected[()] = 0.0, 1.0, 0
    streak[()] += 1
    if not 1e-200 < size < math.inf:
        return
    probe = sigma / math.sqrt(size)
    add(w, probe, d, there)
    evaluate(objective, there, y, nothing)
    add(y, -1.0, g, y)
    curvature = dot(d, y) / probe
    if curvature + damping[()] * size <= 0:
        damping[()] = -2 * curvature / size
    while damping[()] <= _MOST_DAMPING:
        damped = curvature + damping[()] * size
        add(w, slope / damped, d, there)
        # The fall that came, as a share of the fall that the parabola promised.
        kept = 2 * (damped / slope) * (value - evaluate(objective, there, y, nothing)) / slope
        if kept >= 0.75:
            damping[()] = max(damping[()] / 4, _LEAST_DAMPING)
        elif not kept >= 0.25:
            # Capped, so that one wild trial does not shrink the next step to nothing.
            damping[()] += damped * (1 - kept if kept > -100 else 100.0) / size
        if kept > 0:
            copy(there, w)
            copy(g, previous)
            copy(y, g)
            length[0], length[1] = slope, damped
            return
        rejected[()] += 1


@batch_kernel
def _descend(
    objective: Objective, vectors: tuple, numbers: tuple, sigma: float, work: Array, rows: Array
) -> int:
    damping, length, streak = numbers[1], numbers[2], numbers[3]
    for epoch in range(len(rows)):
        if streak[()] > 0 and length[0] == 0:
            return epoch
        _step(objective, vectors, numbers, sigma, work)
        record(objective, vectors[0], vectors[1], rows[epoch])
        rows[epoch, -1] = damping[()]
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
            # The step length, as the slope over the damped curvature.
            "length": np.array([0.0, 1.0]),
            "streak": np.array(0),
            "rejected": np.array(0),
        }

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        vectors = tuple(state[name] for name in ("w", "gradient", "previous", "direction"))
        numbers = tuple(state[name] for name in ("beta", "damping", "length", "streak", "rejected"))
        return objective.follow(_descend, vectors, numbers, self.sigma, np.empty((2, len(state["w"]))), rows)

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
