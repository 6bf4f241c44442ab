"""The two ways in which one layer gets its weights: by a rule, step after step, or by design, at once."""

from __future__ import annotations

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.families.single_layer.base import SingleLayer
from nnstudio.engine.families.single_layer.explain import Working
from nnstudio.engine.families.single_layer.kernels import REWARD, WORK_ROWS, mean_errors, present
from nnstudio.engine.numerics.rng import new_rng_state
from nnstudio.engine.training.model import EPOCH, STEP, State
from nnstudio.engine.training.weight_edits import VectorLearner
from nnstudio.support.messages import Message, Problem, Remedy

# Multiplications in a pseudo-inverse that takes some seconds, and cannot be paused.
_DESIGN_BUDGET = 5e9


class _LayerLearner(VectorLearner[SingleLayer]):
    def __init__(self, model: SingleLayer, data: Dataset, start: Array) -> None:
        self.layers = model.layers_for(data)
        starts = self.layers.layout.starts
        start[starts[self.layers.output.bias_name] :] *= model.bias
        super().__init__(model, model.taught(data), self.layers.layout, start + 0.0)
        # Where the learning layer's weights begin.
        self.first = starts[self.layers.output.weight_name]
        self.curves = ("error", "validation") if len(data.x_validation) else ("error",)
        self._work = np.zeros((WORK_ROWS, self.layers.sizes[-1]))
        self._fixed_weights: bytes | None = None
        self._seen: tuple[Array, ...] = ()

    def seen(self) -> tuple[Array, ...]:
        """x and t as the learning layer sees them, for training and then for validation."""
        # A fixed layer answers alike in every epoch, until it is edited by hand.
        if (fixed := self.state["w"][: self.first].tobytes()) != self._fixed_weights:
            data, weights = self.data, self.weights(self.state)
            x, x_validation = (self.model.features(weights, x) for x in (data.x, data.x_validation))
            # Scaling can leave a step's target a rounding error away from its level.
            exact = np.round if self.model.wants_levels() else np.asarray
            parts = (x, exact(data.t), x_validation, exact(data.t_validation))
            self._seen, self._fixed_weights = tuple(map(np.ascontiguousarray, parts)), fixed
        return self._seen

    def measure(self) -> list[float]:
        seen, w = self.seen(), self.state["w"][self.first :]
        errors = [
            mean_errors(self.layers.output.code, w, x, t, self._work)
            for x, t in (seen[:2], seen[2:])
            if len(x)
        ]
        reward = [1 - errors[0][1]] if "reward" in self.curves else []
        return [squared for squared, _ in errors] + reward

    def working(self, before: State) -> Working:
        x, t = self.seen()[:2]
        return Working(self.model, self.data, self.layers, x, t, before, self.state)


class RuleLearner(_LayerLearner):
    """state["outputs"] holds each row's output from before its update. With `ends_as`, it makes one pass."""

    in_hand = ("clock", "order")

    def __init__(
        self,
        model: SingleLayer,
        data: Dataset,
        start: Array,
        rng: np.random.Generator,
        ends_as: str | None = None,
    ) -> None:
        super().__init__(model, data, start)
        self._ends_as = ends_as
        self._summed = np.zeros(len(start) - self.first)
        self.curves += ("reward",) if model.rule().signal == REWARD else ()
        self.steps_per_epoch = 1 if model.rule().is_batch else len(data.x)
        self.state |= {
            "order": np.arange(len(data.x)),
            "chance": new_rng_state(rng),
            "outputs": np.zeros(self.data.t.shape),
        }

    def index_limits(self) -> dict[str, int]:
        return super().index_limits() | {"order": len(self.data.x)}

    def ending(self) -> str | None:
        return self._ends_as if self.state["clock"][EPOCH] else None

    def learn(self, steps: int) -> Array:
        state = self.state
        if self._ends_as:
            steps = max(min(steps, self.steps_per_epoch - int(state["clock"][STEP])), 0)
        vectors = (state["w"][self.first :], state["free"][self.first :], self._summed)
        turn = (state["clock"], state["order"], state["chance"], state["outputs"])
        code, rule = self.layers.output.code, tuple(self.model.rule())
        rows = self.blank_rows(steps // self.steps_per_epoch + 1)
        return rows[: present(code, rule, vectors, self.seen(), turn, self._work, steps, rows)]

    def explain(self, before: State) -> Trace:
        if self.model.rule().is_batch:
            return self.working(before).of_batch()
        pattern = self.state["order"][before["clock"][STEP] % self.steps_per_epoch]
        return self.working(before).of_pattern(pattern, self._work)


class DesignLearner(_LayerLearner):
    """W = T X⁺ in one step: the least squared error and, among equals, the smallest weights."""

    # One unit's places, the pseudo-inverse that gave them, and its targets.
    _solved: tuple[Array, Array, Array] | None = None

    def ending(self) -> str | None:
        return "designed" if self.state["clock"][STEP] else None

    def learn(self, steps: int) -> Array:
        if self.ending() or not steps:
            return self.blank_rows(0)
        x, t = self.seen()[:2]
        x = with_ones(x)
        units = np.arange(t.shape[1])
        # Each unit's places in the flat weights, with its bias last.
        places = np.column_stack(tuple(self.layout.arrays(np.arange(self.layout.size)).values()))
        w, free = self.state["w"], self.state["free"][places] > 0
        # Frozen weights explain a part of the targets, and the free ones are fitted to the rest.
        rest = t - x @ np.where(free, 0, w[places]).T
        masks, groups = np.unique(free, axis=0, return_inverse=True)
        for group, mask in enumerate(masks):
            if mask.any():
                alike = units[groups.ravel() == group]
                inverse = np.linalg.pinv(x[:, mask], np.finfo(float).eps * max(x.shape))
                w[places[alike][:, mask]] = (inverse @ rest[:, alike]).T
                self._solved = places[alike[0], mask], inverse, rest[:, alike[0]]
        self.state["clock"] += 1
        return np.array([self.row()])

    def explain(self, before: State) -> Trace:
        return self.working(before).of_design(self._solved)


def with_ones(x: Array) -> Array:
    """The inputs with the bias's constant input after them."""
    return np.column_stack([x, np.ones(len(x))])


def check_design_size(data: Dataset, lighter_mode: str) -> None:
    if data.x.size * min(data.x.shape) > _DESIGN_BUDGET:
        raise Problem(
            "{rows} rows of {inputs} inputs are too many to solve in one step. Learn them step by step.",
            rows=len(data.x),
            inputs=data.x.shape[1],
            remedy=Remedy(Message("Learn step by step"), {"mode": lighter_mode}),
        )
