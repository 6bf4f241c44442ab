"""Quasi-Newton trainers: d = −H g, where H learns the inverse curvature from the steps already taken.

s is the last change of the weights, and y the change of the gradient that came with it. H y = s.
"""

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.model import State
from nnstudio.engine.trace import Stage, Sum, products, term
from nnstudio.engine.trainers.base import Move
from nnstudio.engine.trainers.line_search import LineSearcher, direction_sums
from nnstudio.engine.trainers.objective import Objective
from nnstudio.messages import N_, Message


class Bfgs(LineSearcher):
    """Broyden, Fletcher, Goldfarb and Shanno (1970): H ← (I − s yᵀ/s·y) H (I − y sᵀ/s·y) + s sᵀ/s·y."""

    name = "trainbfg"
    title = N_("BFGS quasi-Newton")
    is_quadratic = True
    flatness = 0.9

    def start(self, objective: Objective, w: Array) -> State:
        return super().start(objective, w) | {"inverse": np.eye(len(w))}

    def _direction(self, state: State) -> Array | None:
        s, y = state["change"], state["gradient"] - state["previous"]
        if not (sy := s @ y) > 0:
            return None
        if state["streak"] == 1:
            state["inverse"] = np.eye(len(s))
        hy = state["inverse"] @ y
        # Multiplied out, the update is s uᵀ + u sᵀ.
        u = ((1 + y @ hy / sy) / 2 * s - hy) / sy
        state["inverse"] += np.column_stack([s, u]) @ np.vstack([u, s])
        return -(state["inverse"] @ state["gradient"])

    def _first_guess(self, state: State, direction: Array) -> float:
        return 1.0

    def _direction_stage(self, move: Move) -> Stage:
        workings = [f"−({products(move.after['inverse'][i], move.before['gradient'])})" for i in move.places]
        remark = Message("H estimates the inverse curvature from how the gradient changed in earlier steps.")
        return Stage(Message("Direction"), "d = −H g", direction_sums(move, workings), remark)


class OneStepSecant(LineSearcher):
    """Battiti (1992): BFGS from H = I at every step, so that no matrix is kept."""

    name = "trainoss"
    title = N_("One-step secant")
    # With no memory of the scale, it needs a closer search than BFGS does.
    flatness = 0.1

    def start(self, objective: Objective, w: Array) -> State:
        return super().start(objective, w) | {"shares": np.zeros(2)}

    def _direction(self, state: State) -> Array | None:
        g, s, y = state["gradient"], state["change"], state["gradient"] - state["previous"]
        if not (sy := s @ y) > 0:
            return None
        b = s @ g / sy
        a = y @ g / sy - (1 + y @ y / sy) * b
        state["shares"] = np.array([a, b])
        return a * s + b * y - g

    def _first_guess(self, state: State, direction: Array) -> float:
        return float(state["length"])

    def _direction_stage(self, move: Move) -> Stage:
        g, s, (a, b) = move.before["gradient"], move.before["change"], move.after["shares"]
        y = g - move.before["previous"]
        workings = [
            f"−{term(g[i])} + {term(a)} × {term(s[i])} + {term(b)} × {term(y[i])}" for i in move.places
        ]
        return Stage(
            Message("Direction"),
            "d = −g + A s + B y,  B = s·g / s·y,  A = y·g / s·y − (1 + y·y / s·y) B",
            (Sum("A", "", a), Sum("B", "", b), *direction_sums(move, workings)),
            Message("s is the last change of the weights, and y that of the gradient."),
        )
