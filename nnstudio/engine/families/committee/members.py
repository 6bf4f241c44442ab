"""The kinds of member. Each learns from the rows outside its own fold, a round at a time.

Its state holds its flat weights as "w", and `weights` turns those into a plain layered network.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.engine.families.committee.averaging import Link
from nnstudio.engine.families.committee.ramps import ramps_for
from nnstudio.engine.families.committee.recipes import BATCH, ROUNDS, SMALL_ROUNDS, Recipe
from nnstudio.engine.families.committee.rule import Memory, Patterns, Rule, Work, descend, single
from nnstudio.engine.families.committee.screening import best_inputs
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.numerics.rng import new_rng_state
from nnstudio.engine.training.model import STEP, State

# The share of each class's target that is spread over all classes, so that no output runs to infinity.
_SMOOTHING = 0.05
_FIRST_SPREAD, _LAST_SPREAD, _BIAS_SPREAD = 1.5, 0.1, 0.3
_ROWS_FOR_MEANS = 1000
# A slow average could stand in for the date. Made smaller, it takes larger weights, which decay resists.
_SLOWEST_HEIGHT = 0.35
# Ridge penalties, the strongest first.
_PENALTIES = np.append(np.logspace(5, -3, ROUNDS - 3), [1e-5, 1e-7, 1e-10])


class Member(ABC):
    def __init__(self, data: Dataset, rows: Array) -> None:
        self.data, self.rows = data, rows

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def learn(self, state: State, done: int) -> None:
        """The round after `done` rounds."""

    @abstractmethod
    def layers(self, w: Array) -> list[Link]:
        """They read the scaled inputs, and give the scaled targets."""

    def verify(self, state: State) -> None:
        """Raise ValueError unless a state from a file is safe for its kernels."""
        return


class AdamMember(Member):
    def __init__(self, data: Dataset, rows: Array, recipe: Recipe, rng: np.random.Generator) -> None:
        super().__init__(data, rows)
        self._recipe, self._rng = recipe, rng
        x, t = data.x[rows], data.t[rows]
        read = best_inputs(x, t) if recipe.screens else np.arange(x.shape[1])
        ramps = ramps_for(x[:, read], recipe.ramps, rng, clips=recipe.clips)
        columns = read[ramps.columns]
        heights = np.where(data.inputs.slowest_units[columns], _SLOWEST_HEIGHT, 1) * ramps.heights
        self._ramps = replace(ramps, columns=columns, heights=heights)
        self._means = self._ramps.outputs(x[:_ROWS_FOR_MEANS]).mean(axis=0)
        self._shape = Layers((len(self._means), *recipe.hidden, t.shape[1]), recipe.learned_transfers)
        # It learns (t − origin) / unit.
        self._origin, self._unit = np.zeros(t.shape[1]), np.ones(t.shape[1])
        if recipe.output == "exp":
            assert data.targets
            self._origin = data.targets.scaling.apply(self._origin)
            self._unit = data.t.mean(axis=0) - self._origin
        elif recipe.output == "purelin":
            self._origin, self._unit = t.mean(axis=0), t.std(axis=0)

    def start(self) -> State:
        w = np.ones(self._shape.layout.size + self.data.x.shape[1], dtype=single)
        arrays = self._shape.layout.arrays(w)
        for layer in self._shape.layers:
            weights, biases = arrays[layer.weight_name], arrays[layer.bias_name]
            is_last = layer is self._shape.output
            spread = _LAST_SPREAD if is_last else _FIRST_SPREAD if layer is self._shape.layers[0] else 1
            weights[:] = self._rng.normal(0, spread / math.sqrt(weights.shape[1]), weights.shape)
            biases[:] = 0 if is_last else self._rng.normal(0, _BIAS_SPREAD, biases.shape)
        order, rng = np.arange(len(self.rows), dtype=np.int32), new_rng_state(self._rng)
        return {"w": w, "m": np.zeros_like(w), "v": np.zeros_like(w), "order": order, "rng": rng}

    def verify(self, state: State) -> None:
        if np.any((state["order"] < 0) | (state["order"] >= len(self.rows))):
            raise ValueError("a member's rows are out of range")

    @cached_property
    def _patterns(self) -> Patterns:
        x = (self._ramps.outputs(self.data.x[self.rows]) - self._means) * self._ramps.heights
        t = (self.data.t[self.rows] - self._origin) / np.where(self._unit == 0, 1, self._unit)
        if self._recipe.output == "softmax":
            t = t * (1 - _SMOOTHING) + _SMOOTHING / t.shape[1]
        return Patterns(self._shape.plan, x.astype(single, "C"), t.astype(single, "C"), self._ramps.columns)

    @cached_property
    def _work(self) -> Work:
        ramps, first, outputs = self._shape.sizes[0], self._shape.sizes[1], self._shape.sizes[-1]
        by_unit, size = (self._shape.units, BATCH), self._shape.layout.size + self.data.x.shape[1]
        shapes = (
            (BATCH, ramps),
            (BATCH, outputs),
            by_unit,
            by_unit,
            by_unit,
            size,
            ramps,
            ramps,
            (first, ramps),
        )
        return Work(*(np.zeros(shape, dtype=single) for shape in shapes))

    def learn(self, state: State, done: int) -> None:
        recipe = self._recipe
        rule = Rule(recipe.steps, recipe.rate, recipe.decay, recipe.gain_penalty)
        first, end = (recipe.steps * rounds // ROUNDS for rounds in (done, done + 1))
        descend(
            self._patterns, Memory(*(state[name] for name in Memory._fields)), rule, self._work, first, end
        )

    def layers(self, w: Array) -> list[Link]:
        w, ramps = w.astype(float), self._ramps
        arrays, gains = self._shape.layout.arrays(w), w[self._shape.layout.size :]
        layers = [(arrays[each.weight_name], arrays[each.bias_name]) for each in self._shape.layers]
        weights = layers[0][0] * gains[ramps.columns] * ramps.heights
        layers[0] = weights, layers[0][1] - weights @ self._means
        if ramps.clips:
            layers.insert(0, ramps.layer(len(gains)))
        else:
            straight = np.zeros((len(weights), len(gains)))
            straight[:, ramps.columns] = weights * ramps.slopes
            layers[0] = straight, layers[0][1] - weights @ (ramps.centres * ramps.slopes)
        if self._recipe.output == "exp":
            return [*layers, (np.diag(self._unit), self._origin)]
        weights, biases = layers.pop()
        return [*layers, (weights * self._unit[:, None], biases * self._unit + self._origin)]


class RidgeMember(Member):
    """Least squares with a penalty on the weights (Hoerl and Kennard, 1970), which each round weakens."""

    def start(self) -> State:
        w = np.zeros((self.data.t.shape[1], self.data.x.shape[1] + 1))
        w[:, -1] = self.data.t[self.rows].mean(axis=0)
        return {"w": w}

    @cached_property
    def _decomposed(self) -> tuple[Array, Array, Array, Array]:
        x, t = self.data.x[self.rows], self.data.t[self.rows]
        gains = np.divide(1, x.std(axis=0), out=np.zeros(x.shape[1]), where=np.ptp(x, axis=0) > 0)
        left, singular, right = np.linalg.svd((x - x.mean(axis=0)) * gains, full_matrices=False)
        return (t - t.mean(axis=0)).T @ left, singular, right * gains, x.mean(axis=0)

    def learn(self, state: State, done: int) -> None:
        targets, singular, directions, means = self._decomposed
        weights = targets * singular / (singular**2 + _PENALTIES[done]) @ directions
        state["w"] = np.column_stack([weights, self.data.t[self.rows].mean(axis=0) - weights @ means])

    def layers(self, w: Array) -> list[Link]:
        return [(w[:, :-1].copy(), w[:, -1].copy())]


class SmallMember(Member):
    """The one small network, trained again without a fold. So it can be compared with the committee."""

    def __init__(self, data: Dataset, rows: Array, model: Backprop, rng: np.random.Generator) -> None:
        super().__init__(data, rows)
        self._shape, self._epochs = model.layers_for(data), model.epochs
        self._learner = model.learner(replace(data, x=data.x[rows], t=data.t[rows]), rng)

    def start(self) -> State:
        return self._learner.state

    def verify(self, state: State) -> None:
        self._learner.verify(state)

    def learn(self, state: State, done: int) -> None:
        learner = self._learner
        learner.state = state
        epochs = self._epochs * min(done + 1, SMALL_ROUNDS) // SMALL_ROUNDS
        if (
            steps := epochs * learner.steps_per_epoch - int(state["clock"][STEP])
        ) > 0 and not learner.ending():
            learner.learn(steps)

    def layers(self, w: Array) -> list[Link]:
        arrays = self._shape.layout.arrays(w.copy())
        return [(arrays[each.weight_name], arrays[each.bias_name]) for each in self._shape.layers]
