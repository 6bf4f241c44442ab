"""A run whose first steps are the generations of a search, and whose later steps are a trainer's.

The network always holds the best weights so far. The generations leave one row of history, at their end and
still in epoch 0; their own record is state["fitness"], the best and the mean error of each.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Trace
from nnstudio.engine.families.backprop.search.base import Search, lower_error
from nnstudio.engine.layered.loss import Loss
from nnstudio.engine.numerics.rng import new_rng_state
from nnstudio.engine.trainers.trained import GradientTrained, TrainedLearner
from nnstudio.engine.training.model import STEP, Learner, State, Weights
from nnstudio.support.messages import Message

# What an error counts as if it overflows, so that a mean of them is still a number.
_WORST = 1e300


class Searching(Learner[GradientTrained]):
    def __init__(
        self,
        trainer: TrainedLearner[Any],
        search: Search,
        individuals: Array,
        loss: Loss,
        rng: np.random.Generator,
    ) -> None:
        """`loss` is the error on the training rows, and all that the search learns of the data."""
        super().__init__(trainer.model, trainer.data)
        self._learner, self._search, self._loss = trainer, search, loss
        self.curves, self.in_hand = trainer.curves, trainer.in_hand
        self.steps_per_epoch = trainer.steps_per_epoch
        self.state = trainer.state | {"search_seed": new_rng_state(rng)}
        self.state["fitness"] = np.zeros((search.generations + 1, 2))
        self._work: State = {}
        self._begin(individuals)

    @property
    def _step(self) -> int:
        return int(self.state["clock"][STEP])

    @property
    def _generations_left(self) -> int:
        return max(self._search.generations - self._step, 0)

    def _without_generations(self, state: State) -> State:
        """The trainer counts its own steps from 0."""
        return state | {"clock": np.maximum(state["clock"] - [self._search.generations, 0], 0)}

    @contextmanager
    def _trainer(self) -> Iterator[TrainedLearner[Any]]:
        """Going back or forward in a run replaces the state and the model."""
        trainer = self._learner
        trainer.state, trainer.model = self._without_generations(self.state), self.model
        yield trainer
        skipped = min(self._step, self._search.generations)
        self.state |= trainer.state | {"clock": trainer.state["clock"] + [skipped, 0]}

    def _set_by_hand(self) -> Array:
        is_set = self.state["free"] == 0
        for name in self.model.edits:
            is_set[self._learner.layout.places(name)] = True
        return is_set

    def _fitness(self, individuals: Array) -> Array:
        is_set = self._set_by_hand()
        individuals[:, is_set] = self.state["w"][is_set]
        return np.fmin([self._loss.error(w) for w in individuals], _WORST)

    def _begin(self, individuals: Array) -> None:
        self.state |= self._search.first(individuals, self._fitness(individuals))
        self._keep_best()
        self._restart_trainer()

    def _keep_best(self) -> None:
        individuals, errors = self._search.remembered(self.state)
        self.state["w"][:] = individuals[errors.argmin()]
        self.state["fitness"][self._step] = errors.min(), self.state["errors"].mean()

    def _restart_trainer(self) -> None:
        with self._trainer() as trainer:
            trainer.restart()

    def adopt(self, model: GradientTrained) -> None:
        is_edited = (self.model.edits, self.model.frozen) != (model.edits, model.frozen)
        with self._trainer() as trainer:
            trainer.adopt(model)
        super().adopt(model)
        if self._generations_left and is_edited:
            self._begin(self._search.remembered(self.state)[0].copy())
        elif self._generations_left:
            self._restart_trainer()

    def learn(self, steps: int) -> Array:
        rows, generations = self.blank_rows(0), min(steps, self._generations_left)
        for _ in range(generations):
            self.state["clock"][STEP] += 1
            # Each generation has random numbers of its own, so it comes out the same from any checkpoint.
            rng = np.random.default_rng([int(self.state["search_seed"][0]), self._step])
            self._work = self._search.advance(self.state, self._fitness, rng)
            self._keep_best()
        if generations:
            self._restart_trainer()
            rows = rows if self._generations_left else np.array([self.row()])
        if steps == generations or self.ending():
            return rows
        with self._trainer() as trainer:
            trained = trainer.learn(steps - generations)
        trained[:, STEP] += self._search.generations
        return np.concatenate([rows, trained])

    def explain(self, before: State) -> Trace:
        if before["clock"][STEP] >= self._search.generations:
            with self._trainer() as trainer:
                return trainer.explain(self._without_generations(before))
        place, fitness = int(max(np.flatnonzero(~self._set_by_hand()), default=0)), self.state["fitness"]
        lowest = lower_error("E", fitness[self._step - 1, 0], self.state["errors"].min())
        best = Stage(
            Message("Fitness"),
            Message("Each individual is scored on the training rows, and the network takes the best so far"),
            (lowest,),
            after=True,
        )
        return *self._search.explain(before, self._work, place, self._learner.layout.address(place)), best

    def ending(self) -> str | None:
        with self._trainer() as trainer:
            return None if self._generations_left else trainer.ending()

    def verify(self, state: State) -> None:
        super().verify(state)
        with self._trainer() as trainer:
            trainer.verify(state)

    def weights(self, state: State) -> Weights:
        return self._learner.weights(state)

    def measure(self) -> list[float]:
        with self._trainer() as trainer:
            return trainer.measure()
