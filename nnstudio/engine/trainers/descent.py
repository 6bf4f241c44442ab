"""Batch gradient descent (Rumelhart, Hinton and Williams, 1986)."""

from nnstudio.data.table import Array
from nnstudio.engine.model import State
from nnstudio.engine.trace import Stage, term
from nnstudio.engine.trainers.base import BatchTrainer, Move, Objective
from nnstudio.messages import N_
from nnstudio.settings import setting


class MomentumDescent(BatchTrainer):
    """Δ = mc Δ − (1 − mc) lr g, the previous Δ starting as −lr g."""

    name = "traingdm"
    title = N_("Descent with momentum")

    learning_rate: float = setting(
        0.01,
        N_("Learning rate"),
        N_("How far each step goes down the gradient. Too small is slow; too large overshoots and diverges."),
        live=True,
        ge=0,
    )
    momentum: float = setting(
        0.9,
        N_("Momentum"),
        N_("The share of the last change that carries over. It smooths zigzags and crosses flat ground."),
        live=True,
        ge=0,
        lt=1,
    )

    def start(self, objective: Objective, w: Array) -> State:
        gradient = objective.gradient(w)
        return {"gradient": gradient, "change": -self.learning_rate * gradient}

    def step(self, objective: Objective, state: State) -> None:
        change = (
            self.momentum * state["change"] - (1 - self.momentum) * self.learning_rate * state["gradient"]
        )
        state["change"] = change
        state["w"] += change
        state["gradient"] = objective.gradient(state["w"])

    def explain(self, move: Move) -> tuple[Stage, ...]:
        w, change, gradient = (move.before[name] for name in ("w", "change", "gradient"))
        mc, lr = term(self.momentum), term(self.learning_rate)
        return (
            move.gradient_stage(gradient),
            move.update_stage(
                "w ← w + mc Δ − (1 − mc) lr g",
                lambda i: (
                    f"{term(w[i])} + {mc} × {term(change[i])} − (1 − {mc}) × {lr} × {term(gradient[i])}"
                ),
            ),
        )
