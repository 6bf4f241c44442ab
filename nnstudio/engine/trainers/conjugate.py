"""Conjugate gradients: d = −g + β d₀, so that a step does not undo the one before. ₀ marks the last step's.

Fletcher and Reeves (1964), Polak and Ribière (1969), Beale (1972) with Powell's restarts (1977),
and Møller's scaled form (1993), which needs no line search.
"""

import math
from abc import abstractmethod
from typing import ClassVar

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.model import State
from nnstudio.engine.trace import Stage, Sum, term
from nnstudio.engine.trainers.base import Move, SteppingTrainer, rejections
from nnstudio.engine.trainers.line_search import LineSearcher, along_stage, direction_sums, downhill_stage
from nnstudio.engine.trainers.objective import Objective
from nnstudio.messages import N_, Message
from nnstudio.settings import setting

_LEAST_DAMPING, _MOST_DAMPING = 1e-20, 1e30


def _conjugate_stage(move: Move, rule: str) -> Stage:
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


def _is_spent(state: State) -> bool:
    """There are only as many conjugate directions as weights."""
    return bool(state["streak"] >= state["free"].sum())


class Conjugate(LineSearcher):
    flatness = 0.1
    beta_rule: ClassVar[str]

    @abstractmethod
    def _beta(self, g: Array, previous: Array, last: Array) -> tuple[float, float]:
        """As a numerator and a denominator."""

    def start(self, objective: Objective, w: Array) -> State:
        return super().start(objective, w) | {"beta": np.array([0.0, 1.0])}

    def _direction(self, state: State) -> Array | None:
        return None if _is_spent(state) else self._conjugate(state)

    def _conjugate(self, state: State) -> Array | None:
        above, below = state["beta"][:] = self._beta(state["gradient"], state["previous"], state["direction"])
        return above / below * state["direction"] - state["gradient"] if below > 0 else None

    def _first_guess(self, state: State, direction: Array) -> float:
        """The length that promises the same fall as the last step did, within reason."""
        promised = float(state["previous"] @ state["change"]) / float(state["gradient"] @ direction)
        return min(promised, 10 * float(state["length"]))

    def _direction_stage(self, move: Move) -> Stage:
        return _conjugate_stage(move, self.beta_rule)


class FletcherReeves(Conjugate):
    name = "traincgf"
    title = N_("Fletcher–Reeves CG")
    beta_rule = "g·g / g₀·g₀"

    def _beta(self, g: Array, previous: Array, last: Array) -> tuple[float, float]:
        return float(g @ g), float(previous @ previous)


class PolakRibiere(Conjugate):
    name = "traincgp"
    title = N_("Polak–Ribière CG")
    beta_rule = "g·(g − g₀) / g₀·g₀"

    def _beta(self, g: Array, previous: Array, last: Array) -> tuple[float, float]:
        return float(g @ (g - previous)), float(previous @ previous)


class PowellBeale(Conjugate):
    """A restart keeps the last direction as its anchor dᵣ, and later ones stay conjugate to that too."""

    name = "traincgb"
    title = N_("Powell–Beale CG")
    beta_rule = "g·(g − g₀) / d₀·(g − g₀)"

    def _beta(self, g: Array, previous: Array, last: Array) -> tuple[float, float]:
        return float(g @ (g - previous)), float(last @ (g - previous))

    def start(self, objective: Objective, w: Array) -> State:
        anchors = {"anchor": np.zeros(len(w)), "anchor_turn": np.zeros(len(w)), "gamma": np.array(0.0)}
        return super().start(objective, w) | anchors

    def _direction(self, state: State) -> Array | None:
        g, direction = state["gradient"], self._conjugate(state)
        if direction is None:
            return None
        # Powell's tests: successive gradients are nearly at right angles, and d is about as steep as −g.
        if state["streak"] > 1 and not _is_spent(state) and abs(g @ state["previous"]) < 0.2 * (g @ g):
            gamma = (g @ state["anchor_turn"]) / (state["anchor"] @ state["anchor_turn"])
            anchored = direction + gamma * state["anchor"]
            if 0.8 * (g @ g) <= -(g @ anchored) <= 1.2 * (g @ g):
                state["gamma"] = np.array(gamma)
                return anchored
        state |= {"anchor": state["direction"], "anchor_turn": g - state["previous"]}
        state |= {"gamma": np.array(0.0), "streak": np.array(1)}
        return direction


class ScaledConjugate(SteppingTrainer):
    """Measures the curvature along d from a second gradient, and damps it by λ as Marquardt does by μ."""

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
        N_("Starting λ"),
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

    def _turn(self, state: State) -> Array:
        g, previous, last = state["gradient"], state["previous"], state["direction"]
        if state["streak"] and not _is_spent(state):
            above, below = state["beta"][:] = g @ (g - previous), -(last @ previous)
            direction = above / below * last - g
            if g @ direction < 0:
                return direction
        state["streak"][...] = 0
        return -g

    def step(self, objective: Objective, state: State) -> None:
        w, g, d = state["w"], state["gradient"], self._turn(state)
        value, size, slope = objective.value(w), float(d @ d), -float(g @ d)
        state |= {"direction": d, "length": np.array([0.0, 1.0]), "rejected": np.array(0)}
        state["streak"] += 1
        if not 1e-200 < size < math.inf:
            return
        probe = self.sigma / math.sqrt(size)
        curvature, damping = (
            float(d @ (objective.gradient(w + probe * d) - g)) / probe,
            float(state["damping"]),
        )
        if curvature + damping * size <= 0:
            damping = -2 * curvature / size
        while damping <= _MOST_DAMPING:
            damped = curvature + damping * size
            change = slope / damped * d
            # The fall that came, as a share of the fall that the parabola promised.
            kept = 2 * (damped / slope) * (value - objective.value(w + change)) / slope
            if kept >= 0.75:
                damping = max(damping / 4, _LEAST_DAMPING)
            elif not kept >= 0.25:
                # Capped, so that one wild trial does not shrink the next step to nothing.
                damping += damped * (1 - kept if kept > -100 else 100) / size
            if kept > 0:
                w += change
                state |= {
                    "previous": g,
                    "gradient": objective.gradient(w),
                    "length": np.array([slope, damped]),
                }
                break
            state["rejected"] += 1
        state["damping"] = np.array(damping)

    def ending(self, state: State) -> str | None:
        return "stalled" if state["streak"] and not state["length"][0] else None

    def explain(self, move: Move) -> tuple[Stage, ...]:
        slope, damped = move.after["length"]
        is_fresh = move.after["streak"] == 1
        scaling = Stage(
            Message("Step length"),
            "α = −g·d / (d·Hd + λ d·d)",
            (Sum("α", f"{term(slope)} / {term(damped)}", slope / damped),),
            rejections(int(move.after["rejected"])),
        )
        return (
            move.gradient_stage(move.before["gradient"]),
            downhill_stage(move) if is_fresh else _conjugate_stage(move, "g·(g − g₀) / (−d₀·g₀)"),
            scaling,
            along_stage(move, slope / damped),
        )
