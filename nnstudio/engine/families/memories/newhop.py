"""The design that the toolbox calls newhop (Li, Michel and Porod, 1989).

    a ← satlins(W a + b)      W = e^0.15 P + e^−1.5 M      b = 1.1 (1 − e^−1.5) M t_Q

P projects onto the span of the differences t_q − t_Q between the patterns, and M = 1 − P. A step goes
down E = −½ aᵀ (W − 1) a − bᵀ a, and is then held inside the cube. W is [units, units]; b and a are [units].
The loops are in motion.py.
"""

import math

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import (
    Spot,
    Stage,
    Sum,
    Trace,
    largest,
    numbered,
    products,
    shown,
    term,
    unit_spot,
)
from nnstudio.engine.families.memories.form import ZERO, projector
from nnstudio.engine.families.memories.graded import GradedForm
from nnstudio.engine.families.memories.motion import SATURATING, Law
from nnstudio.engine.training.model import State, Weights
from nnstudio.support.messages import N_, Message

_GROWTH, _DECAY = math.exp(0.15), math.exp(-1.5)


class Newhop(GradedForm):
    name = "newhop"
    title = N_("Saturating")
    vector, symbol, vector_title = "b", "b", N_("Biases")
    output_symbol = "a"
    needs_symmetry = False

    @property
    def law(self) -> Law:
        return SATURATING

    def design(self, patterns: Array) -> Weights:
        last = patterns[-1]
        along = projector(patterns[:-1] - last)
        across = np.eye(len(last)) - along
        return {"W": _GROWTH * along + _DECAY * across, "b": 1.1 * (1 - _DECAY) * across @ last}

    def holds(self, weights: Weights, patterns: Array) -> Array:
        return np.abs(self.settle(weights, patterns, 1) - patterns).max(axis=1) <= ZERO

    def explain(self, weights: Weights, before: State, after: State) -> Trace:
        a, net, new = before["u"], before["net"], after["u"]
        units = largest(new - a, 3)
        nets = (
            Sum(
                numbered("n", i),
                f"{products(weights['W'][i], a)} + {term(weights['b'][i])}",
                net[i],
                at=(Spot("W", i),),
            )
            for i in units
        )
        outputs = (
            Sum(numbered("a", i), f"satlins({shown(net[i])})", new[i], at=(unit_spot("W", i),)) for i in units
        )
        return (
            Stage(Message("Net input"), "n = Σ w a + b", tuple(nets)),
            Stage(Message("New state"), "a = satlins(n)", tuple(outputs), after=True),
            Stage(Message("Energy"), "E = ½ Σ a² − ½ Σ w a a − Σ b a", (Sum("E", "", after["energy"][0]),)),
        )
