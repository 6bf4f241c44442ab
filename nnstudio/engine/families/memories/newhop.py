"""The design that the toolbox calls newhop (Li, Michel and Porod, 1989).

    Storing   W = e^0.15 P + e^−1.5 M      b = 1.1 (1 − e^−1.5) M t_Q
    Step      n = W a + b                  a ← satlins(n), which is n held between −1 and 1
    Energy    E = ½ aᵀ a − ½ aᵀ W a − bᵀ a

The patterns t_1 … t_Q are in ±1. P projects onto the span of their differences t_q − t_Q, and M = 1 − P.
Every unit moves at once, until none does. W is [units, units]; b, n and a (the state `u`) are [units].
"""

import math

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace, largest, shown, term
from nnstudio.engine.families.memories.base import Memory
from nnstudio.engine.families.memories.discrete_rule import ZERO, projector
from nnstudio.engine.families.memories.graded import GradedForm, GradedRecall
from nnstudio.engine.families.memories.learner import LayerRecall, unit_sum
from nnstudio.engine.families.memories.states import CYCLING, RUNNING, SETTLED
from nnstudio.engine.training.model import State, Weights
from nnstudio.support.messages import N_, Message


class Newhop(GradedForm):
    name = "newhop"
    title = N_("Saturating")
    vector, symbol, vector_title = "b", "b", N_("Biases")
    output_symbol = "a"
    needs_symmetry = False

    def store(self, t: Array) -> Weights:
        P = projector(t[:-1] - t[-1])
        M = np.eye(len(P)) - P
        return {"W": math.exp(0.15) * P + math.exp(-1.5) * M, "b": 1.1 * (1 - math.exp(-1.5)) * M @ t[-1]}

    def step(self, weights: Weights, a: Array) -> Array:
        old = a.copy()
        a[:] = np.clip(a @ weights["W"].T + weights["b"], -1, 1)
        return np.abs(a - old).max(axis=-1) <= ZERO

    def evaluate(self, weights: Weights, a: Array, n: Array) -> float:
        n[:] = weights["W"] @ a + weights["b"]
        return float(0.5 * a @ (a - n - weights["b"]))

    def is_stable(self, weights: Weights, patterns: Array) -> Array:
        return self.step(weights, patterns.copy())

    def learner(self, model: Memory, data: Dataset, rng: np.random.Generator) -> GradedRecall:
        return NewhopRecall(model, self, data, model.start(data, rng))


class NewhopRecall(GradedRecall, LayerRecall[Memory]):
    def take_step(self) -> None:
        state, a = self.state, self.state["u"]
        two_steps_ago, state["earlier"] = state["earlier"], a.copy()
        converged = self.form.step(self.stored, a)
        state["status"][0] = SETTLED if converged else CYCLING if (a == two_steps_ago).all() else RUNNING
        state["energy"][0] = self.form.evaluate(self.stored, a, state["net"])

    def explain(self, before: State) -> Trace:
        a, n, new = before["u"], before["net"], self.state["u"]
        units = largest(new - a, 3)
        nets = (self.field_sum("n", i, a, f"+ {term(self.stored['b'][i])}", n[i]) for i in units)
        outputs = (unit_sum("a", i, f"satlins({shown(n[i])})", new[i]) for i in units)
        energy = Sum("E", "", self.state["energy"][0])
        return (
            Stage(Message("Net input"), "n = Σ w a + b", tuple(nets)),
            Stage(Message("New state"), "a = satlins(n)", tuple(outputs), after=True),
            Stage(Message("Energy"), "E = ½ Σ a² − ½ Σ w a a − Σ b a", (energy,)),
        )
