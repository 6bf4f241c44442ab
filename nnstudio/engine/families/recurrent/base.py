"""What every network with a state shares: its output layer, its size, and predicting along a sequence."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar, Literal, Protocol, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset, Passage
from nnstudio.data.table import Array
from nnstudio.engine.families.recurrent.state_views import INFLUENCE
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.engine.trainers.trained import GradientTrained
from nnstudio.engine.training.model import ModelOutput, View, Weights
from nnstudio.engine.views.curves import ERROR
from nnstudio.engine.views.surface import surface_view
from nnstudio.engine.views.trainer import trainer_views
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, known, setting

Sloped = Literal["tansig", "logsig", "purelin", "poslin", "satlin", "satlins", "radbas"]


class Swept(Protocol):
    """A network's values along a passage. h is [step, unit], and y is [output, step asked for]."""

    passage: Passage
    h: Array
    output_net: Array
    y: Array


class Recurrent(GradientTrained):
    remembers = True
    tuned = ("weight_decay",)
    hidden_setting = "hidden"
    # Hidden units × steps. A sweep keeps several arrays of that size.
    max_states: ClassVar[int]

    # Each family declares this in its own words.
    hidden: Auto | int = "auto"

    output_transfer: Literal[Auto, Sloped, "softmax"] = setting(
        "auto",
        N_("Output transfer"),
        N_("What an output does to its weighted sum. Automatic is softmax for classes, else purelin."),
        section="network",
        more=True,
    )

    @abstractmethod
    def layout_of(self, inputs: int, units: int, outputs: int) -> Layout: ...

    @abstractmethod
    def sweep(self, weights: Weights, passage: Passage) -> Swept: ...

    @abstractmethod
    def described_by(self, structure: Mapping[str, Any]) -> Self:
        """With the settings that its `structure` states, so that it can run imported weights."""

    def layout_for(self, data: Dataset) -> Layout:
        return self.layout_of(data.x.shape[1], known(self.hidden), data.t.shape[1])

    def fits(self, weights: Weights, data: Dataset) -> bool:
        """Whether imported arrays have the shapes that the kernels, which check nothing, count on."""
        units = len(weights[next(iter(self.layout_of(1, 1, 1).shapes))])
        shapes = self.layout_of(data.x.shape[1], units, data.t.shape[1]).shapes
        return units > 0 and all(weights[name].shape == shape for name, shape in shapes.items())

    def _output_for(self, *, classes: bool) -> str:
        usual = "softmax" if classes else "purelin"
        return usual if self.output_transfer == "auto" else self.output_transfer

    def output_range(self, *, classes: bool) -> tuple[float, float]:
        output = TRANSFERS[self._output_for(classes=classes)]
        return output.low, output.high

    def _sized(self, data: Dataset, usual_units: int, steps: int) -> Self:
        """With its hidden units and its output transfer chosen."""
        output = self._output_for(classes=bool(data.classes))
        if output == "softmax" and not (data.classes and np.isin(data.t, (0, 1)).all()):
            raise Problem(
                "A softmax output needs unscaled class labels as its target. Choose another function.",
                remedy=Remedy(
                    Message("Choose them for me"), {"output_transfer": "auto", "target_scaling": "auto"}
                ),
            )
        hidden = self._typed_units() or usual_units if self.hidden == "auto" else self.hidden
        if hidden * steps > self.max_states:
            raise Problem(
                "{units} hidden units over {steps} steps would not fit in memory. Use at most {most}.",
                units=hidden,
                steps=steps,
                most=self.max_states // steps,
            )
        return self.with_values({"hidden": hidden, "output_transfer": output})

    def _typed_units(self) -> int:
        # All but the output layer's two arrays have a row for each hidden unit.
        typed = (self.weights.get(name) for name in reversed(list(self.layout_of(1, 1, 1).shapes)[:-2]))
        return next((len(rows) for rows in typed if isinstance(rows, list)), 0)

    def _checked(self, data: Dataset) -> Self:
        model = self.relinked(data)
        model.check_size(model.layout_for(data), "trainscg")
        model.check_hand_set(model.layout_for(data))
        return model

    def advice(self, data: Dataset) -> list[Message]:
        notes = super().advice(data)
        if data.passage(data.split.train).starts.all():
            notes.append(Message("Every sequence is one row long, so there is nothing to remember."))
        return notes

    def size(self, data: Dataset) -> Message:
        shape = f"{data.x.shape[1]}-{self.hidden}-{data.t.shape[1]}"
        return Message(
            "{shape}, {count} {count:weight|weights}", shape=shape, count=self.layout_for(data).size
        )

    def error_name(self) -> Message:
        return Message("cross-entropy") if self.output_transfer == "softmax" else super().error_name()

    def _further_views(self, data: Dataset) -> tuple[View, ...]:
        passage = data.passage(data.split.train)
        # The surface reads the training rows as one unbroken sequence.
        is_unbroken = passage.starts.sum() == 1 and len(passage.x) == len(data.x)
        surface = surface_view(self.layout_for(data), data.t) if is_unbroken else ()
        return replace(ERROR, wide=False), INFLUENCE, *surface, *trainer_views(self.trainer)

    def outputs_along(self, weights: Weights, x: Array, starts: Array) -> Array:
        """Scaled, for every row."""
        return self.sweep(weights, Passage(x, starts, np.arange(len(x)))).y.T

    def forward(self, weights: Weights, x: Array) -> Array:
        """The rows are one sequence."""
        return self.outputs_along(weights, x, np.arange(len(x)) == 0)

    def outputs_at(self, weights: Weights, data: Dataset, rows: Array) -> Array:
        return data.in_target_units(self.unscaled(self.sweep(weights, data.passage(rows)).y.T, data), rows)

    def predict_sequence(self, weights: Weights, data: Dataset, x: Array, starts: Array) -> ModelOutput:
        return self.output_from(self.unscaled(self.outputs_along(weights, x, starts), data), data)


def passage_to(data: Dataset, x: Array) -> Passage:
    """To `data.x`, or else to the rows that validate: the state comes to them through the training rows."""
    return data.passage(data.split.train if x is data.x else data.split.validation)
