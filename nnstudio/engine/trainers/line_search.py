"""Trainers that choose a direction d and then search along it: w ← w + α d.

α meets the strong Wolfe conditions (Nocedal and Wright, Numerical Optimization, chapter 3):
the error falls enough, and the slope along d flattens enough. Vectors are flat, like the weights.
"""

import math
from abc import abstractmethod
from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, term
from nnstudio.engine.numerics.kernels import batch_kernel, kernel_or_python
from nnstudio.engine.numerics.vectors import add, clear, copy, dot, scale
from nnstudio.engine.trainers.base import BatchTrainer, Move, named
from nnstudio.engine.trainers.objective import Objective, evaluate, record
from nnstudio.engine.training.model import State
from nnstudio.support.messages import Message

_SUFFICIENT_DECREASE = 1e-4
_MAX_TRIALS = 30


class Trial(NamedTuple):
    length: float
    value: float
    slope: float


class Memory(NamedTuple):
    """The arrays of the state that every searcher has."""

    w: Array
    gradient: Array
    # The gradient, the direction, the change of the weights and the length α of the last step.
    previous: Array
    direction: Array
    change: Array
    length: Array
    # Steps taken since the last fresh start, that one included.
    streak: Array


@batch_kernel
def _wolfe_search(objective: Objective, memory: Memory, length: float, flatness: float, work: Array) -> float:
    """The best α from a first guess, or 0 if none lowers the error. Its gradient is left in memory."""
    w, d, moved, gradient = memory.w, memory.direction, work[0], work[1]
    start = best = Trial(0.0, evaluate(objective, w, w[:0], w[:0]), dot(memory.previous, d))
    # Once there is a far end, a minimum lies between it and the best.
    far = Trial(math.inf, 0.0, 0.0)
    for _ in range(_MAX_TRIALS if start.slope < 0 else 0):
        add(w, length, d, moved)
        value = evaluate(objective, moved, gradient, w[:0])
        trial = Trial(length, value, dot(gradient, d))
        if not value < min(best.value, start.value + _SUFFICIENT_DECREASE * length * start.slope):
            far = trial
        else:
            copy(gradient, memory.gradient)
            if abs(trial.slope) <= -flatness * start.slope:
                return length
            far = best if trial.slope * (length - best.length) > 0 else far
            best = trial
        length = 3 * length if far.length == math.inf else _between(best, far)
    return best.length


@batch_kernel
def _between(near: Trial, far: Trial) -> float:
    """The lowest point of the parabola through both values and the near slope, kept off either end."""
    width = far.length - near.length
    bend = far.value - near.value - near.slope * width
    share = -near.slope * width / (2 * bend) if bend > 0 else 0.1
    return near.length + width * min(max(share, 0.1), 0.9)


@batch_kernel
def search(
    objective: Objective, memory: Memory, guess: float, flatness: float, work: Array, row: Array
) -> None:
    """One epoch along the direction in memory. With no guess of α, or no fall, it starts afresh downhill.

    `flatness` is the share of the starting slope that may remain at the end of the search.
    """
    w, g, d, change, streak = memory.w, memory.gradient, memory.direction, memory.change, memory.streak
    copy(g, memory.previous)
    found = _wolfe_search(objective, memory, guess, flatness, work) if guess > 0 else 0.0
    if found == 0:
        scale(-1.0, g, d)
        streak[()] = 0
        found = _wolfe_search(objective, memory, 1 / max(math.sqrt(dot(g, g)), 1.0), flatness, work)
    if found == 0:
        clear(change)
    else:
        scale(found, d, change)
        add(w, found, d, w)
    memory.length[()] = found
    streak[()] += 1
    record(objective, w, g, row)


@kernel_or_python
def has_stalled(memory: Memory) -> bool:
    return bool(memory.streak[()] > 0 and memory.length[()] == 0)


def work_for(state: State) -> Array:
    """Two vectors to work in."""
    return np.empty((2, len(state["w"])))


class LineSearcher(BatchTrainer):
    # Its steps are short next to Levenberg-Marquardt's, and a few bad ones mean little.
    usual_patience = 30

    @abstractmethod
    def _direction_stage(self, move: Move) -> Stage: ...

    def start(self, objective: Objective, w: Array) -> State:
        return {
            "gradient": objective.gradient(w),
            "previous": np.zeros(len(w)),
            "direction": np.zeros(len(w)),
            "change": np.zeros(len(w)),
            "length": np.array(0.0),
            "streak": np.array(0),
        }

    def ending(self, state: State) -> str | None:
        return "stalled" if has_stalled(named(Memory, state)) else None

    def explain(self, move: Move) -> tuple[Stage, ...]:
        length = float(move.after["length"])
        is_fresh = move.after["streak"] == 1
        search = Stage(
            Message("Line search"),
            Message("α is tried along d until the error has fallen and its slope has flattened"),
            (Sum("α", "", length),),
        )
        return (
            move.gradient_stage(move.before["gradient"]),
            downhill_stage(move) if is_fresh else self._direction_stage(move),
            search,
            along_stage(move, length),
        )


def direction_sums(move: Move, workings: list[str]) -> tuple[Sum, ...]:
    """`workings` follows the places that the move shows."""
    pairs = zip(move.places, workings, strict=True)
    return tuple(Sum(f"d {move.address(i)}", working, move.after["direction"][i]) for i, working in pairs)


def downhill_stage(move: Move) -> Stage:
    sums = direction_sums(move, [f"−{term(move.before['gradient'][i])}" for i in move.places])
    return Stage(Message("Direction"), "d = −g", sums, Message("A restart, along the steepest descent."))


def along_stage(move: Move, length: float) -> Stage:
    w, d = move.before["w"], move.after["direction"]
    return move.update_stage("w ← w + α d", lambda i: f"{term(w[i])} + {term(length)} × {term(d[i])}")
