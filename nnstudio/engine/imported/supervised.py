"""A network that was trained elsewhere. It predicts with the weights and scaling it came with.

`source` holds plain values: the `family` that made it, its `structure`, its `arrays` by name, the codings
of its `inputs` and `targets`, and whether the table is `measured` or only a stand-in.
"""

from abc import abstractmethod
from dataclasses import replace
from typing import Any, Literal, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset, Preparation
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.families import family
from nnstudio.engine.figures import Diagram
from nnstudio.engine.layered.layers import Layers, layers_of
from nnstudio.engine.training.model import (
    Block,
    Learner,
    Model,
    ModelOutput,
    Snapshot,
    State,
    StepUnit,
    View,
    Weights,
)
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.training.supervised import Supervised
from nnstudio.engine.views.wiring import layered_blocks, layered_diagram
from nnstudio.support.messages import N_, Message, Problem, Remedy, Text, listed
from nnstudio.support.settings import setting

VECTORS = ("spread", "extra", "used", "theta", "I", "b")
_FIXED = ("holdout", "folds", "scaling", "target_scaling", "factor")


def given_preparation(source: dict[str, Any], column_roles: ColumnRoles) -> Preparation:
    if not source:
        raise Problem("There is no network here yet. Choose File, Import a network.")
    given = {side: source[side] for side in ("inputs", "targets") if side in source}
    roles = {side: tuple(each["name"] for each in given[side]["columns"]) for side in given}
    if (column_roles.inputs, column_roles.targets) != (
        roles["inputs"],
        roles.get("targets", ()),
    ) or column_roles.split:
        raise Problem(
            "An imported network keeps its own inputs and targets, and no row counts as a test.",
            remedy=Remedy(Message("Put them back"), roles | {"split": ""}),
        )
    filled = tuple(each["name"] for each in given["inputs"]["columns"] if "fill" in each)
    if column_roles.filled != filled:
        raise Problem(
            "An imported network treats empty inputs as it did in training.",
            remedy=Remedy(Message("Put it back"), {"empty_inputs": "fill" if filled else "drop"}),
        )
    return Preparation(given=given | {"measured": source["measured"]})


class Pretrained(Model):
    """Holds the weights that it was given, and learns nothing."""

    source: dict[str, Any] = setting(
        {}, N_("Source"), N_("The weights and scaling as they were imported."), section="none"
    )

    def resolved(self, data: Dataset) -> Self:
        """Raises ValueError if the source is damaged: the kernels check no bounds."""
        weights = FixedWeights(self, data, self.source["arrays"]).weights({})
        if not (all(np.isfinite(each).all() for each in weights.values()) and self._fits(weights, data)):
            raise ValueError("the arrays do not fit one another")
        self._try(weights, data)
        return self

    @abstractmethod
    def _fits(self, weights: Weights, data: Dataset) -> bool: ...

    @abstractmethod
    def _try(self, weights: Weights, data: Dataset) -> None: ...

    def predicts_untrained(self) -> bool:
        return True

    def limits(self) -> Limits:
        return Limits(1)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        return FixedWeights(self, data, self.source["arrays"])

    def advice(self, data: Dataset) -> list[Message]:
        if self.source["measured"]:
            return []
        return [Message("The network came without data. The table only stands in for its columns.")]

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        return Message("imported")


class Imported(Pretrained, Supervised):
    name = "imported"
    title = N_("Imported network")
    about = N_("Trained elsewhere. It predicts with the weights and the scaling that it came with.")

    holdout: Literal["none"] = setting(
        "none", N_("Test on"), N_("Nobody knows which rows an imported network has seen."), section="none"
    )

    @property
    def _is_layered(self) -> bool:
        return "layers" in self.source["structure"] and not self._has_state

    @property
    def _has_state(self) -> bool:
        return "state_rule" in self.source.get("structure", ())

    @property
    def _transfers(self) -> tuple[str, ...]:
        return tuple(layer["transfer"] for layer in self.source["structure"]["layers"])

    def _family(self) -> Any:
        """The family that made it, which knows the rule of a network that is more than plain layers."""
        maker: Any = family(self.source["family"])()
        return maker.described_by(self.source["structure"]) if self._has_state else maker

    def layers(self, weights: Weights) -> Layers:
        units = (len(weights[f"b{n + 1}"]) for n in range(len(self._transfers)))
        cascade = bool(self.source["structure"].get("cascade"))
        return layers_of((weights["W1"].shape[1], *units), self._transfers, cascade)

    def _fits(self, weights: Weights, data: Dataset) -> bool:
        inputs, outputs = data.x.shape[1], data.t.shape[1]
        if self._has_state:
            return bool(self._family().fits(weights, data))
        if self._is_layered:
            layers = self.layers(weights)
            shapes = layers.layout.shapes
            return (
                shapes["W1"][1] == inputs
                and (layers.sizes[-1] == outputs or (layers.sizes[-1], outputs) == (1, 2))
                and all(weights[key].size and weights[key].shape == shapes[key] for key in shapes)
            )
        first, last = ("centres", "W") if "centres" in weights else ("W", "V")
        units = len(weights[first])
        return weights[last].shape == (outputs, units) and (
            not units or weights[first].shape == (units, inputs + len(weights.get("extra", ())))
        )

    def _try(self, weights: Weights, data: Dataset) -> None:
        self.blocks(weights, data)
        if self.outputs_at(weights, data, data.split.train[:1]).shape != data.t[:1].shape:
            raise ValueError("the outputs are not those of the targets")

    def delay_line(self) -> DelayLine:
        return replace(super().delay_line(), remembers=self._has_state)

    def preparation(self, column_roles: ColumnRoles) -> Preparation:
        preparation = given_preparation(self.source, column_roles)
        usual = Imported().values()
        if changed := [name for name in _FIXED if getattr(self, name) != usual[name]]:
            raise Problem(
                "An imported network keeps the scaling it came with, so {names} cannot change.",
                names=listed(changed),
                remedy=Remedy(Message("Put them back"), {name: usual[name] for name in changed}),
            )
        return preparation

    def forward(self, weights: Weights, x: Array) -> Array:
        if not self._is_layered:
            return np.asarray(self._family().forward(weights, x))
        y, targets = self.layers(weights).forward(weights, x), self.source["targets"]
        if y.shape[1] == len(targets["gain"]):
            return y
        # A lone unit speaks for the second of two labels, and the first has what is left of 1.
        offset, gain = targets["offset"], targets["gain"]
        return np.hstack([(1 - (y / gain[1] + offset[1]) - offset[0]) * gain[0], y])

    def outputs_at(self, weights: Weights, data: Dataset, rows: Array) -> Array:
        if not self._has_state:
            return super().outputs_at(weights, data, rows)
        return np.asarray(self._family().outputs_at(weights, data, rows))

    def predict_sequence(self, weights: Weights, data: Dataset, x: Array, starts: Array) -> ModelOutput:
        if not self._has_state:
            return self.predict(weights, data, x)
        y = self._family().outputs_along(weights, x, starts)
        return self.output_from(self.unscaled(y, data), data)

    def size(self, data: Dataset) -> Message:
        count = sum(np.size(values) for values in self.source["arrays"].values())
        return Message("{count} {count:weight|weights}", count=count)

    def structure(self) -> dict[str, Any]:
        structure = dict(self.source["structure"], made_by=self.source["family"])
        outputs = len(self.source["targets"]["gain"])
        if self._is_layered and len(self.source["arrays"][f"b{len(self._transfers)}"]) < outputs:
            # Under its own name, so that no program is written as if each label had a unit.
            structure["lone_unit_layers"] = structure.pop("layers")
        return structure

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        if self._is_layered and self.layers(weights).sizes[-1] == data.t.shape[1]:
            return layered_blocks(self.layers(weights), weights, data)

        def counted(count: int) -> tuple[str, ...]:
            return tuple(str(place + 1) for place in range(count))

        return tuple(
            Block(name, name, values, counted(len(values)), counted(values[0].size))
            for name, values in weights.items()
            if values.size
        )

    def views(self, data: Dataset) -> tuple[View, ...]:
        return (View("network", Message("Network"), _diagram),) if self._is_layered else ()


def _diagram(snapshot: Snapshot[Imported]) -> Diagram:
    layers = snapshot.model.layers(snapshot.weights)
    return layered_diagram(layers, snapshot.weights, np.ones(layers.layout.size), snapshot.data)


class FixedWeights(Learner[Model]):
    curves = ()

    def __init__(self, model: Model, data: Dataset, arrays: dict[str, Any]) -> None:
        super().__init__(model, data)
        self._weights = {name: np.array(each, dtype=float) for name, each in arrays.items()}

    def step_units(self) -> dict[StepUnit, Text]:
        return {}

    def ending(self) -> str:
        return "imported"

    def weights(self, state: State) -> Weights:
        return self._weights

    def measure(self) -> list[float]:
        return []

    def learn(self, steps: int) -> Array:
        return self.blank_rows(0)

    def explain(self, before: State) -> Trace:
        return ()
