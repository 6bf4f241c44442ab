"""Growth (Ash, 1989): start from two hidden units, and add one whenever training stalls above the goal.

The network has its full shape from the start, and a unit that is still to come has every link cut:
zero and frozen. It arrives with fresh incoming weights and outgoing ones of zero, so no prediction jumps.
"""

from typing import Any

import numpy as np

from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Sum, Trace
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.trainers.trained import GradientTrained, TrainedLearner
from nnstudio.engine.training.checkpoints import copied
from nnstudio.engine.training.model import STEP, Learner, State, Weights
from nnstudio.support.messages import Message, Problem, Remedy

FIRST_UNITS = 2
# Training has stalled when a stretch of epochs leaves more than this share of the error.
_STALLED = 0.95


def check_growth(layers: Layers, *, typed: bool) -> None:
    remedy = Remedy(Message("Do not grow"), {"grow": False})
    if len(layers.layers) != 2 or layers.sizes[1] <= FIRST_UNITS:
        raise Problem(
            "Growth needs one hidden layer, with room for more than the two units that it starts from.",
            remedy=remedy,
        )
    if layers.layers[0].transfer == "softmax":
        raise Problem("A softmax layer cannot grow: a new unit would change all the others.", remedy=remedy)
    if typed:
        raise Problem(
            "Growth makes its own hidden units, so it cannot start from typed weights.", remedy=remedy
        )


def _present(layers: Layers, units: int) -> Array:
    """1 for each weight of a network with that many hidden units, else 0."""
    mask = np.ones(layers.layout.size)
    arrays, to_come = layers.layout.arrays(mask), layers.sizes[1] - units
    arrays["W1"][units:] = arrays["b1"][units:] = 0
    arrays["W2"][:, arrays["W2"].shape[1] - to_come :] = 0
    return mask


def split_initial_weights(layers: Layers, start: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    """From the start of the full network: that of the first two units, and the weights of those to come."""
    arrays, order = layers.layout.arrays(start), rng.permutation(layers.sizes[1])
    # Nguyen and Widrow line the units up, so the first two would both lie at one edge of the data.
    arrays["W1"][:], arrays["b1"][:] = arrays["W1"][order], arrays["b1"][order]
    first = np.where(_present(layers, FIRST_UNITS), start, 0.0)
    reserve = start - first
    layers.layout.arrays(reserve)["W2"][:] = 0
    return first, reserve


class Growing(Learner[GradientTrained]):
    """Any trainer's learner, watched at the end of each epoch. The two share one state."""

    def __init__(self, inner: TrainedLearner[Any], layers: Layers, reserve: Array, stall_epochs: int) -> None:
        super().__init__(inner.model, inner.data)
        self._learner, self._layers, self._stall_epochs = inner, layers, stall_epochs
        self.curves, self.steps_per_epoch = (*inner.curves, "units"), inner.steps_per_epoch
        self.state = inner.state | {"units": np.array(FIRST_UNITS), "reserve": reserve}
        # The state that the trainer's last step left, if a unit was then added.
        self._ungrown: State | None = None
        self._begin_size()

    @property
    def _inner(self) -> TrainedLearner[Any]:
        """Going back or forward in a run replaces the state and the model."""
        self._learner.state, self._learner.model = self.state, self.model
        return self._learner

    def _free(self) -> Array:
        return self.model.free_weights(self._layers.layout) * _present(self._layers, int(self.state["units"]))

    def _begin_size(self) -> None:
        self.state["free"] = self._free()
        self._inner.restart()
        self._begin_watch()

    def _begin_watch(self) -> None:
        error = self._inner.measure()[0]
        # The lowest error before this stretch of epochs, the lowest so far, and the stretch's length.
        self.state |= {"mark": np.array(error), "lowest": np.array(error), "waited": np.array(0)}

    def adopt(self, model: GradientTrained) -> None:
        is_new = self.model.surface() != model.surface()
        self._inner.adopt(model)
        super().adopt(model)
        self.state["free"] = self._free()
        if is_new:
            self._begin_size()

    def _has_stalled(self, rows: Array) -> bool:
        state, measures = self.state, dict(zip(self._learner.curves, rows[-1, 2:], strict=True))
        state["lowest"][...] = min(float(state["lowest"]), *rows[:, 2])
        state["waited"] += len(rows)
        if self._inner.ending() or measures.get("gradient", np.inf) <= self.model.min_gradient:
            return True
        if state["waited"] < self._stall_epochs:
            return False
        stalled = bool(state["lowest"] > _STALLED * state["mark"])
        state["mark"][...], state["waited"][...] = state["lowest"], 0
        return stalled

    def _add_unit(self) -> None:
        state = self.state
        self._ungrown = copied(state)
        state["units"] += 1
        # A weight that the user has set or frozen meanwhile stays as it is.
        arriving = (self._free() > state["free"]) & (state["w"] == 0)
        state["w"][arriving] = state["reserve"][arriving]
        self._begin_size()

    def _learn_to_next_look(self, steps: int) -> Array:
        """Up to that many steps. Training can have stalled only at the last of their rows."""
        state, curves = self.state, self._learner.curves
        epochs = max(self._stall_epochs - int(state["waited"]), 1)
        steps = min(steps, epochs * self.steps_per_epoch - int(state["clock"][STEP]) % self.steps_per_epoch)
        if "gradient" not in curves:
            return self._inner.learn(steps)
        before = copied(state)
        rows = self._inner.learn(steps)
        flat = np.flatnonzero(rows[:-1, 2 + curves.index("gradient")] <= self.model.min_gradient)
        if len(flat):
            state |= before
            rows = self._inner.learn(int(flat[0]) + 1)
        return rows

    def learn(self, steps: int) -> Array:
        state, pieces = self.state, [self.blank_rows(0)]
        end, self._ungrown = int(state["clock"][STEP]) + steps, None
        while (left := end - int(state["clock"][STEP])) and not self.ending():
            has_room = state["units"] < self._layers.sizes[1]
            rows = self._learn_to_next_look(left) if has_room else self._inner.learn(left)
            pieces.append(np.column_stack([rows, np.full(len(rows), state["units"])]))
            if has_room and len(rows) and self._has_stalled(rows) and self.model.goal < rows[-1, 2] < np.inf:
                self._add_unit()
                pieces[-1][-1] = self.row()
        return np.concatenate(pieces)

    def explain(self, before: State) -> Trace:
        if self._ungrown is None:
            return self._inner.explain(before)
        self._learner.state = self._ungrown
        units = int(before["units"])
        growth = Stage(
            Message("Growth"),
            Message("Training has stalled above the goal, so a hidden unit is added"),
            (Sum("n", f"{units} + 1", units + 1),),
            Message("Its outgoing weights start at zero, so the outputs do not jump."),
        )
        return *self._learner.explain(before), growth

    def ending(self) -> str | None:
        return self._inner.ending()

    def verify(self, state: State) -> None:
        super().verify(state)
        self._inner.verify(state)

    def index_limits(self) -> dict[str, int]:
        return {"units": self._layers.sizes[1] + 1}

    def weights(self, state: State) -> Weights:
        return self._learner.weights(state)

    def measure(self) -> list[float]:
        return [*self._inner.measure(), float(self.state["units"])]
