"""Rprop (Riedmiller and Braun, 1993). Each weight has its own step, and only its gradient's sign counts.

While the sign holds, the step grows. When it flips, the weight has jumped over a minimum:
the jump is taken back, the step shrinks, and the next epoch starts with no sign to compare.
"""

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.model import State
from nnstudio.engine.trace import Stage, Sum, term
from nnstudio.engine.trainers.base import BatchTrainer, Move, Objective
from nnstudio.messages import N_, Message
from nnstudio.settings import setting

# A step of zero could never grow again.
_LEAST_STEP = 1e-12


class Resilient(BatchTrainer):
    name = "trainrp"
    title = N_("Resilient (Rprop)")
    # It never looks at the error, which rises now and then.
    usual_patience = 30

    first_step: float = setting(
        0.07, N_("First step"), N_("How far every weight moves in the first epoch."), more=True, gt=0
    )
    step_increase: float = setting(
        1.2,
        N_("Step up"),
        N_("A weight's step is multiplied by this while its gradient keeps its sign."),
        more=True,
        ge=1,
    )
    step_decrease: float = setting(
        0.5,
        N_("Step down"),
        N_("A weight's step is multiplied by this when its gradient changes sign."),
        more=True,
        gt=0,
        lt=1,
    )
    step_max: float = setting(
        50.0, N_("Largest step"), N_("No weight moves further than this in one epoch."), more=True, gt=0
    )

    def start(self, objective: Objective, w: Array) -> State:
        return {
            "gradient": objective.gradient(w),
            "steps": np.full(len(w), self.first_step),
            "signs": np.zeros(len(w)),
            "change": np.zeros(len(w)),
            "factors": np.ones(len(w)),
        }

    def step(self, objective: Objective, state: State) -> None:
        signs = np.sign(state["gradient"])
        agreement = signs * state["signs"]
        flipped = agreement < 0
        factors = np.where(flipped, self.step_decrease, np.where(agreement > 0, self.step_increase, 1.0))
        steps = np.minimum(np.maximum(state["steps"] * factors, _LEAST_STEP), self.step_max)
        change = np.where(flipped, -state["change"], -signs * steps)
        state["w"] += change
        state |= {"steps": steps, "signs": signs * ~flipped, "change": change, "factors": factors}
        state["gradient"] = objective.gradient(state["w"])

    def explain(self, move: Move) -> tuple[Stage, ...]:
        w, old, last = (move.before[name] for name in ("w", "steps", "change"))
        steps, signs, factors = (move.after[name] for name in ("steps", "signs", "factors"))

        def step_sum(i: int) -> Sum:
            is_capped = steps[i] != old[i] * factors[i]
            return Sum(
                f"s {move.address(i)}", "" if is_capped else f"{term(old[i])} × {term(factors[i])}", steps[i]
            )

        def working(i: int) -> str:
            return f"{term(w[i])} − " + (
                term(last[i]) if factors[i] < 1 else f"{term(signs[i])} × {term(steps[i])}"
            )

        sizing = Stage(
            Message("Step sizes"),
            Message("s grows while g keeps its sign, and shrinks when it flips"),
            tuple(map(step_sum, move.places)),
        )
        undone = any(factors[i] < 1 for i in move.places)
        remark = Message("Where the sign flipped, the last change is taken back.") if undone else ""
        update = move.update_stage("w ← w − sign(g) s", working, remark)
        return move.gradient_stage(move.before["gradient"]), sizing, update
