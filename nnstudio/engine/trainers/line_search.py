"""Trainers that choose a direction d and then search along it: w ← w + α d.

α meets the strong Wolfe conditions (Nocedal and Wright, Numerical Optimization, chapter 3):
the error falls enough, and the slope along d flattens enough.
"""

import math
from abc import abstractmethod
from typing import ClassVar, NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.model import State
from nnstudio.engine.trace import Stage, Sum, term
from nnstudio.engine.trainers.base import Move, SteppingTrainer
from nnstudio.engine.trainers.objective import Objective
from nnstudio.messages import Message

_ENOUGH_FALL = 1e-4
_MOST_TRIALS = 30


class Trial(NamedTuple):
    length: float
    value: float
    slope: float
    gradient: Array


def wolfe_search(
    objective: Objective, w: Array, gradient: Array, direction: Array, length: float, flatness: float
) -> Trial:
    """The best point found from a first guess of `length`. Its length is 0 if none lowers the error."""
    start = best = Trial(0.0, objective.value(w), float(gradient @ direction), gradient)
    # Once there is a far end, a minimum lies between it and the best.
    far: Trial | None = None
    for _ in range(_MOST_TRIALS if start.slope < 0 else 0):
        there = w + length * direction
        gradient = objective.gradient(there)
        trial = Trial(length, objective.value(there), float(gradient @ direction), gradient)
        if not trial.value < min(best.value, start.value + _ENOUGH_FALL * length * start.slope):
            far = trial
        elif abs(trial.slope) <= -flatness * start.slope:
            return trial
        else:
            far = best if trial.slope * (length - best.length) > 0 else far
            best = trial
        length = 3 * length if far is None else _between(best, far)
    return best


def _between(near: Trial, far: Trial) -> float:
    """The lowest point of the parabola through both values and the near slope, kept off either end."""
    width = far.length - near.length
    bend = far.value - near.value - near.slope * width
    share = -near.slope * width / (2 * bend) if bend > 0 else 0.1
    return near.length + width * min(max(share, 0.1), 0.9)


class LineSearcher(SteppingTrainer):
    """Remembers the last direction, the last "change" of the weights and the "previous" gradient."""

    curves: ClassVar[tuple[str, ...]] = ()
    # Its steps are short next to Levenberg-Marquardt's, and a few bad ones mean little.
    usual_patience = 30
    # The share of the starting slope that may remain at the end of a search.
    flatness: ClassVar[float]

    @abstractmethod
    def _direction(self, state: State) -> Array | None:
        """The next direction from the memory of the last step, or None to start afresh downhill."""

    @abstractmethod
    def _first_guess(self, state: State, direction: Array) -> float: ...

    @abstractmethod
    def _direction_stage(self, move: Move) -> Stage: ...

    def start(self, objective: Objective, w: Array) -> State:
        return {
            "gradient": objective.gradient(w),
            "previous": np.zeros(len(w)),
            "direction": np.zeros(len(w)),
            "change": np.zeros(len(w)),
            "length": np.array(0.0),
            # Steps taken since the last fresh start, that one included.
            "streak": np.array(0),
        }

    def step(self, objective: Objective, state: State) -> None:
        w, gradient, found = state["w"], state["gradient"], None
        direction = self._direction(state) if state["streak"] else None
        if direction is not None and gradient @ direction < 0:
            guess = self._first_guess(state, direction)
            found = wolfe_search(objective, w, gradient, direction, guess, self.flatness)
        if direction is None or found is None or not found.length:
            direction, state["streak"] = -gradient, np.array(0)
            guess = 1 / max(math.sqrt(gradient @ gradient), 1)
            found = wolfe_search(objective, w, gradient, direction, guess, self.flatness)
        change = found.length * direction if found.length else np.zeros(len(w))
        w += change
        state |= {"previous": gradient, "gradient": found.gradient, "direction": direction, "change": change}
        state["length"][...] = found.length
        state["streak"] += 1

    def ending(self, state: State) -> str | None:
        return "stalled" if state["streak"] and not state["length"] else None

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
    return Stage(Message("Direction"), "d = −g", sums, Message("A fresh start, straight downhill."))


def along_stage(move: Move, length: float) -> Stage:
    w, d = move.before["w"], move.after["direction"]
    return move.update_stage("w ← w + α d", lambda i: f"{term(w[i])} + {term(length)} × {term(d[i])}")
