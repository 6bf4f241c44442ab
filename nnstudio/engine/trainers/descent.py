"""Batch gradient descent (Rumelhart, Hinton and Williams, 1986), with an adaptive rate (Vogl et al., 1988).

    Δ ← mc Δ − (1 − mc) lr g      w ← w + Δ

g is the gradient over all the rows, and Δ starts as −lr g. Without momentum, mc is 0. The adaptive rate
grows after the error falls; a step that raises the error too far is rejected, and tried again with a smaller
rate and no momentum. w, g and Δ (`change`) are flat, with one value for each weight.
"""

from typing import Any, ClassVar, NamedTuple

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, term
from nnstudio.engine.numerics.kernels import batch_kernel
from nnstudio.engine.numerics.vectors import clear, copy
from nnstudio.engine.trainers.base import BatchTrainer, Move, named, rejections
from nnstudio.engine.trainers.objective import Objective, evaluate, record
from nnstudio.engine.training.model import State
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

_MIN_RATE = 1e-100


def _momentum() -> Any:
    return setting(
        0.9,
        N_("Momentum"),
        N_("The share of the last change that carries over. It smooths zigzags and crosses flat ground."),
        live=True,
        ge=0,
        lt=1,
    )


@batch_kernel
def _move(w: Array, change: Array, gradient: Array, rate: float, momentum: float, trial: Array) -> None:
    for i in range(len(w)):
        change[i] = momentum * change[i] - (1 - momentum) * rate * gradient[i]
        trial[i] = w[i] + change[i]


@batch_kernel
def _descend(
    objective: Objective, w: Array, g: Array, change: Array, rate: float, momentum: float, rows: Array
) -> int:
    for epoch in range(len(rows)):
        _move(w, change, g, rate, momentum, w)
        evaluate(objective, w, g, w[:0])
        record(objective, w, g, rows[epoch])
    return len(rows)


class Memory(NamedTuple):
    w: Array
    gradient: Array
    change: Array
    # Single numbers: the next rate, the rate of the last step, and the steps rejected before that one.
    rate: Array
    used: Array
    rejected: Array


class Rule(NamedTuple):
    momentum: float
    increase: float
    decrease: float
    max_rise: float


@batch_kernel
def _descend_adapting(objective: Objective, memory: Memory, rule: Rule, trial: Array, rows: Array) -> int:
    w, g, rate, nothing = memory.w, memory.gradient, memory.rate, trial[:0]
    for epoch in range(len(rows)):
        if rate[()] < _MIN_RATE:
            return epoch
        value, momentum = evaluate(objective, w, nothing, nothing), rule.momentum
        memory.used[()], memory.rejected[()] = 0.0, 0
        while rate[()] >= _MIN_RATE:
            _move(w, memory.change, g, rate.item(), momentum, trial)
            new = evaluate(objective, trial, nothing, nothing)
            if new <= rule.max_rise * value:
                copy(trial, w)
                evaluate(objective, w, g, nothing)
                memory.used[()] = rate[()]
                rate[()] *= rule.increase if new < value else 1.0
                break
            # The momentum led uphill, so it is dropped.
            clear(memory.change)
            momentum = 0.0
            rate[()] *= rule.decrease
            memory.rejected[()] += 1
        record(objective, w, g, rows[epoch])
        rows[epoch, -1] = rate[()]
    return len(rows)


def _update_stage(move: Move, momentum: float, rate: float) -> Stage:
    w, change, g = (move.before[name] for name in ("w", "change", "gradient"))
    mc, lr = term(momentum), term(rate)
    if not momentum:
        return move.update_stage("w ← w − lr g", lambda i: f"{term(w[i])} − {lr} × {term(g[i])}")
    return move.update_stage(
        "w ← w + mc Δ − (1 − mc) lr g",
        lambda i: f"{term(w[i])} + {mc} × {term(change[i])} − (1 − {mc}) × {lr} × {term(g[i])}",
    )


class _Descending(BatchTrainer):
    learning_rate: float

    @property
    def _mc(self) -> float:
        return 0.0

    def start(self, objective: Objective, w: Array) -> State:
        gradient = objective.gradient(w)
        return {"gradient": gradient, "change": -self.learning_rate * gradient}


class Descent(_Descending):
    name = "traingd"
    title = N_("Gradient descent")

    learning_rate: float = setting(
        0.01,
        N_("Learning rate"),
        N_("How far each step goes down the gradient. Too small is slow; too large overshoots and diverges."),
        live=True,
        ge=0,
    )

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        w, g, change = state["w"], state["gradient"], state["change"]
        return _descend(objective, w, g, change, self.learning_rate, self._mc, rows)

    def explain(self, move: Move) -> tuple[Stage, ...]:
        gradient = move.gradient_stage(move.before["gradient"])
        return gradient, _update_stage(move, self._mc, self.learning_rate)


class MomentumDescent(Descent):
    name = "traingdm"
    title = N_("Momentum descent")
    # It swings past the valley floor and back.
    usual_patience = 30

    momentum: float = _momentum()

    @property
    def _mc(self) -> float:
        return self.momentum


class AdaptiveDescent(_Descending):
    """A rejected step is tried again within its epoch, so it never counts against the patience."""

    name = "traingda"
    title = N_("Adaptive rate")
    curves: ClassVar[tuple[str, ...]] = ("rate",)
    # The rate climbs until the error rises, so the error falls in waves.
    usual_patience = 50

    learning_rate: float = setting(
        0.01,
        N_("Initial rate"),
        N_("The learning rate of the first step. From there it finds its own size."),
        gt=0,
    )
    rate_increase: float = setting(
        1.05,
        N_("Rate increase"),
        N_("The rate is multiplied by this after the error falls."),
        more=True,
        ge=1,
        le=100,
    )
    rate_decrease: float = setting(
        0.7,
        N_("Rate decrease"),
        N_("The rate is multiplied by this when a step is rejected."),
        more=True,
        gt=0,
        le=0.99,
    )
    most_rise: float = setting(
        1.04,
        N_("Max increase"),
        N_("A step that multiplies the error by more than this is rejected."),
        more=True,
        ge=1,
    )

    def start(self, objective: Objective, w: Array) -> State:
        return super().start(objective, w) | {
            "rate": np.array(self.learning_rate),
            "used": np.array(self.learning_rate),
            "rejected": np.array(0),
        }

    def learn(self, objective: Objective, state: State, rows: Array) -> int:
        rule = Rule(self._mc, self.rate_increase, self.rate_decrease, self.most_rise)
        return _descend_adapting(objective, named(Memory, state), rule, np.empty_like(state["w"]), rows)

    def is_sound(self, state: State) -> bool:
        return bool(state["rate"] != np.inf)

    def ending(self, state: State) -> str | None:
        return "stalled" if state["rate"] < _MIN_RATE else None

    def explain(self, move: Move) -> tuple[Stage, ...]:
        used, rate = float(move.after["used"]), float(move.after["rate"])
        rejected = int(move.after["rejected"])
        factors = [term(float(move.before["rate"]))]
        factors += [f"{term(self.rate_decrease)}^{rejected}"] * (rejected > 0)
        factors += [term(self.rate_increase)] * (rate > used > 0)
        adapting = Stage(
            Message("Learning rate"),
            Message("It shrinks until a step is accepted, and grows after the error falls"),
            (Sum("lr", " × ".join(factors), rate),),
            rejections(rejected),
        )
        update = _update_stage(move, 0 if rejected else self._mc, used)
        return move.gradient_stage(move.before["gradient"]), update, adapting


class AdaptiveMomentumDescent(AdaptiveDescent):
    name = "traingdx"
    title = N_("Adaptive + momentum")

    momentum: float = _momentum()

    @property
    def _mc(self) -> float:
        return self.momentum
