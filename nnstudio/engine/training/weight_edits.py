"""Weights that the user typed, changed or froze, for any learner that keeps its weights in one vector."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, Self, TypeVar

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.figures.interactions import WeightEdit
from nnstudio.engine.numerics.layout import Layout, address
from nnstudio.engine.numerics.links import Axes, moved
from nnstudio.engine.training.model import Learner, Model, Setup, Snapshot, State, Weights
from nnstudio.support.messages import N_, Message, Problem, Remedy, listed
from nnstudio.support.settings import setting

NO_WEIGHT_EDITS: dict[str, Any] = {"weights": {}, "edits": {}, "frozen": ()}
_ADDRESSED: tuple[Literal["edits", "frozen"], ...] = ("edits", "frozen")
_FORGET = Remedy(Message("Forget the weights set by hand"), NO_WEIGHT_EDITS)


S = TypeVar("S", bound=Setup)


class EditableWeights(Model):
    # The settings that decide which link an address stands for.
    shaping: ClassVar[tuple[str, ...]] = ()

    weights: dict[str, Any] = setting(
        {},
        N_("Typed weights"),
        N_('Initial weights by name, one row a neuron: {"W1": [[0.5], [2]], "b1": [0.1, 0]}.'),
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

    addressed_in: dict[Literal["edits", "frozen"], dict[str, Any]] = setting(
        {},
        N_("Layout when edited"),
        N_("The layout that edited and frozen weights were set in, so that they stay on their links."),
        section="none",
        live=True,
    )

    def with_values(self, changes: Mapping[str, Any]) -> Self:
        """Addresses that are given are those of the new layout. The others remember the old."""
        model = super().with_values(changes)
        if "addressed_in" in changes or not (self.edits or self.frozen):
            return model
        was = {
            name: getattr(self, name) for name in self.shaping if getattr(self, name) != getattr(model, name)
        }
        layouts = {kind: was | self.addressed_in.get(kind, {}) for kind in _ADDRESSED if kind not in changes}
        kept = {kind: layout for kind, layout in layouts.items() if layout and getattr(model, kind)}
        return model if kept == model.addressed_in else model.with_values({"addressed_in": kept})

    def axes(self, data: Dataset, inputs: Sequence[str], outputs: Sequence[str]) -> Axes:
        """What the rows and columns of the arrays would stand for, with those inputs and outputs."""
        return {"W1": (None, inputs)}

    def present_layout(self, data: Dataset) -> dict[str, Any]:
        names = {"inputs": data.inputs.unit_names, "outputs": data.output_names}
        return names | {name: getattr(self, name) for name in self.shaping}

    def relinked(self, data: Dataset) -> Self:
        """With every address as the present layout has it."""
        changes: dict[str, Any] = {}
        now = self.present_layout(data)
        for kind, layout in self.addressed_in.items():
            was = now | {name: value for name, value in layout.items() if name in now}
            earlier = self.with_values({name: was[name] for name in self.shaping})
            before = earlier.axes(
                data, *(_names(was[side], now[side], data) for side in ("inputs", "outputs"))
            )
            after = self.axes(data, now["inputs"], now["outputs"])
            names = {name: moved(name, before, after) for name in getattr(self, kind)}
            if lost := [name for name, new in names.items() if new is None]:
                raise Problem(
                    "The network has changed, and no longer has these links that were set by hand: {names}.",
                    names=listed(lost),
                    remedy=_FORGET,
                )
            edits = {names[name]: value for name, value in self.edits.items() if name in names}
            changes[kind] = edits if kind == "edits" else tuple(names.values())
        return self.with_values(changes) if changes else self

    def predicts_untrained(self) -> bool:
        return bool(self.weights or self.edits)

    def check_hand_set(self, layout: Layout) -> None:
        for name in (*self.weights, *self.edits, *self.frozen):
            if layout.places(name) is None or (name in self.weights and name not in layout.shapes):
                raise Problem(
                    "This network has no weight {name}. Its arrays are {names}.",
                    name=name,
                    names=listed(list(layout.shapes), 20),
                    remedy=_FORGET,
                )
        for name, typed in self.weights.items():
            if not _fits(typed, layout.shapes[name]):
                raise Problem(
                    "The typed weights {name} must be {shape} numbers, one row for each neuron.",
                    name=name,
                    shape=" × ".join(map(str, layout.shapes[name])),
                    remedy=_FORGET,
                )

    def free_weights(self, layout: Layout) -> Array:
        """1 for each weight that training may change, else 0."""
        free = np.ones(layout.size)
        for name in self.frozen:
            free[layout.places(name)] = 0
        return free


def _names(was: Any, now: Sequence[str], data: Dataset) -> Sequence[str]:
    """The names of a layer's units as they were, except that a column which was only renamed is followed."""
    names = [str(name) for name in was] if isinstance(was, list | tuple) else now
    if len(names) != len(now):
        return names
    pairs = zip(names, now, strict=True)
    return [old if old in now or new in names or data.table.find(old) else new for old, new in pairs]


def _fits(typed: Any, shape: tuple[int, ...]) -> bool:
    try:
        values = np.array(typed, dtype=float)
    except (TypeError, ValueError):
        return False
    return (
        values.squeeze().shape == tuple(size for size in shape if size != 1)
        and np.isfinite(values).all().item()
    )


def with_weight_edits(setup: S, snapshot: Snapshot[Any], *made: WeightEdit) -> S:
    shown, data = snapshot.model, snapshot.data
    # The shown model has the automatic sizes, and the setup the latest edits.
    own = {name: setup.values()[name] for name in (*_ADDRESSED, "addressed_in")}
    settings = shown.with_values(own).relinked(data).values()
    edits, frozen = dict(settings["edits"]), dict.fromkeys(settings["frozen"], True)
    for edit in made:
        where, array = edit.address, edit.address.partition("[")[0]
        if edit.value is not None:
            # An edit acts when it appears or changes. A prime makes one that repeats its value appear anew.
            name = where + "'" * (edits.pop(where, None) == edit.value)
            edits.pop(where + "'", None)
            edits[name] = edit.value
        if edit.frozen is not None:
            if frozen.pop(array, False):
                frozen |= {
                    address(array, *index): True for index in np.ndindex(snapshot.weights[array].shape)
                }
            frozen[where] = edit.frozen
    changes = {"edits": edits, "frozen": [name for name, held in frozen.items() if held]}
    layouts = {kind: shown.present_layout(data) for kind in _ADDRESSED if changes[kind]}
    return setup.with_values(changes | {"addressed_in": layouts})


def kept_as_start(setup: S, snapshot: Snapshot[Any]) -> S:
    """The setup with this moment's weights typed in, so that other rows can train them further."""
    return setup.with_values({"weights": snapshot.weights, "edits": {}})


H = TypeVar("H", bound=EditableWeights)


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
