"""Weights that the user typed, changed or froze, for any learner that keeps its weights in one vector."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.layout import Layout, address
from nnstudio.engine.model import Learner, Model, Snapshot, State, Weights
from nnstudio.engine.touches import WeightTouch
from nnstudio.messages import N_, Message, Problem, Remedy, listed
from nnstudio.settings import setting

if TYPE_CHECKING:
    from nnstudio.engine.experiment import Experiment

NOTHING_BY_HAND: dict[str, Any] = {"weights": {}, "edits": {}, "frozen": ()}


class HandSet(Model):
    weights: dict[str, Any] = setting(
        {},
        N_("Typed weights"),
        N_('Starting weights by name, one row a neuron: {"W1": [[0.5], [2]], "b1": [0.1, 0]}.'),
        section="none",
    )
    edits: dict[str, float] = setting(
        {},
        N_("Edited weights"),
        N_('Single weights, set at the moment they are given: {"W1[2,1]": 0.5}.'),
        section="none",
        live=True,
    )
    frozen: tuple[str, ...] = setting(
        (),
        N_("Frozen weights"),
        N_('Weights that training leaves alone, singly or by array: ["W1[2,1]", "b1"]. A frozen 0 is a cut.'),
        section="none",
        live=True,
    )

    def answers_untrained(self) -> bool:
        return bool(self.weights or self.edits)

    def check_hand_set(self, layout: Layout) -> None:
        forget = Remedy(Message("Forget the weights set by hand"), NOTHING_BY_HAND)
        for name in (*self.weights, *self.edits, *self.frozen):
            if layout.places(name) is None or (name in self.weights and name not in layout.shapes):
                raise Problem(
                    "This network has no weight {name}. Its arrays are {names}.",
                    name=name,
                    names=listed(list(layout.shapes), 20),
                    remedy=forget,
                )
        for name, typed in self.weights.items():
            if not _fits(typed, layout.shapes[name]):
                raise Problem(
                    "The typed weights {name} must be {shape} numbers, one row for each neuron.",
                    name=name,
                    shape=" × ".join(map(str, layout.shapes[name])),
                    remedy=forget,
                )

    def free_weights(self, layout: Layout) -> Array:
        """1 for each weight that training may change, else 0."""
        free = np.ones(layout.size)
        for name in self.frozen:
            free[layout.places(name)] = 0
        return free


def _fits(typed: Any, shape: tuple[int, ...]) -> bool:
    try:
        values = np.array(typed, dtype=float)
    except (TypeError, ValueError):
        return False
    return (
        values.squeeze().shape == tuple(size for size in shape if size != 1)
        and np.isfinite(values).all().item()
    )


def touched_weights(experiment: Experiment, snapshot: Snapshot[Any], *touches: WeightTouch) -> Experiment:
    settings = experiment.values()
    edits, frozen = dict(settings["edits"]), dict.fromkeys(settings["frozen"], True)
    for touch in touches:
        where, array = touch.address, touch.address.partition("[")[0]
        if touch.value is not None:
            # An edit acts when it appears or changes. A prime makes one that repeats its value appear anew.
            name = where + "'" * (edits.pop(where, None) == touch.value)
            edits.pop(where + "'", None)
            edits[name] = touch.value
        if touch.frozen is not None:
            if frozen.pop(array, False):
                frozen |= {
                    address(array, *index): True for index in np.ndindex(snapshot.weights[array].shape)
                }
            frozen[where] = touch.frozen
    return experiment.with_values({"edits": edits, "frozen": [name for name, held in frozen.items() if held]})


def kept_as_start(experiment: Experiment, snapshot: Snapshot[Any]) -> Experiment:
    """The experiment with this moment's weights typed in, so that other rows can train them further."""
    return experiment.with_values({"weights": snapshot.weights, "edits": {}})


H = TypeVar("H", bound=HandSet)


class VectorLearner(Learner[H]):
    """Keeps every weight in state["w"], and in state["free"] which of them may change."""

    def __init__(self, model: H, data: Dataset, layout: Layout, start: Array) -> None:
        super().__init__(model, data)
        self.layout = layout
        self.state |= {"w": start, "free": model.free_weights(layout)}
        for name, values in (*model.weights.items(), *model.edits.items()):
            start[layout.places(name)] = np.ravel(values)

    def weights(self, state: State) -> Weights:
        return self.layout.arrays(state["w"])

    def adopt(self, model: H) -> None:
        for name, value in model.edits.items():
            if self.model.edits.get(name) != value:
                self.state["w"][self.layout.places(name)] = value
        self.state["free"] = model.free_weights(self.layout)
        super().adopt(model)
