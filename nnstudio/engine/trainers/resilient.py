"""Rprop (Riedmiller and Braun, 1993). Each weight has its own step, and only its gradient's sign counts.

    s ← s η      w ← w − sign(g) s

While the sign holds, the step grows. When it flips, the weight has jumped over a minimum:
the jump is taken back, the step shrinks, and the next epoch starts with no sign to compare.
Every array is flat, with one value for each weight.
"""

from typing import NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, term
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.trainers.base import BatchTrainer, Move, named
from nnstudio.engine.trainers.objective import Objective, evaluate, record
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

# A step of zero could never grow again.
_MIN_STEP = 1e-12


class Memory(NamedTuple):
    w: Array
    gradient: Array
    # Of the last epoch: s, sign(g), the change of w, and η.
    steps: Array
    signs: Array
    change: Array
    factors: Array


@batch_kernel
def _descend(
    objective: Objective, memory: Memory, increase: float, decrease: float, max_step: float, rows: Array
) -> int:
    w, g, s = memory.w, memory.gradient, memory.steps
    for epoch in range(len(rows)):
        for i in range(len(w)):
            sign = 1.0 if g[i] > 0 else -1.0 if g[i] < 0 else g[i]
            agreement = sign * memory.signs[i]
            eta = decrease if agreement < 0 else increase if agreement > 0 else 1.0
            step = min(max(s[i] * eta, _MIN_STEP), max_step)
            undone = -memory.change[i]
            change = undone if agreement < 0 else -sign * step
            memory.signs[i] = 0.0 if agreement < 0 else sign
            memory.factors[i], s[i], memory.change[i] = eta, step, change
            w[i] += change
        evaluate(objective, w, g, w[:0])
        record(objective, w, g, rows[epoch])
    return len(rows)


class Resilient(BatchTrainer):
    name = "trainrp"
    title = N_("Resilient (Rprop)")
    # It never looks at the error, which rises now and then.
    usual_patience = 30

    first_step: float = setting(
        0.07, N_("Initial step"), N_("How far every weight moves in the first epoch."), more=True, gt=0
    )
    step_increase: float = setting(
        1.2,
        N_("Step increase"),
        N_("A weight's step is multiplied by this while its gradient keeps its sign."),
        more=True,
        ge=1,
    )
    step_decrease: float = setting(
        0.5,
        N_("Step decrease"),
        N_("A weight's step is multiplied by this when its gradient changes sign."),
        more=True,
        gt=0,
        lt=1,
    )
    step_max: float = setting(
        50.0, N_("Max step"), N_("No weight moves further than this in one epoch."), more=True, gt=0
    )

    def start(self, objective: Objective, w: Array) -> State:
        return {
            "gradient": objective.gradient(w),
            "steps": np.full(len(w), self.first_step),
            "signs": np.zeros(len(w)),
            "change": np.zeros(len(w)),
            "factors": np.ones(len(w)),
        }

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        memory = named(Memory, state)
        return _descend(objective, memory, self.step_increase, self.step_decrease, self.step_max, rows)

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
            "s ← s η",
            tuple(map(step_sum, move.places)),
            gloss=Message("s grows while g keeps its sign, and shrinks when it flips"),
        )
        undone = any(factors[i] < 1 for i in move.places)
        remark = Message("Where the sign flipped, the last change is taken back.") if undone else ""
        update = move.update_stage("w ← w − sign(g) s", working, remark)
        return move.gradient_stage(move.before["gradient"]), sizing, update
