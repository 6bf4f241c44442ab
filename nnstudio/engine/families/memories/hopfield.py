"""Hopfield's memory: one layer whose units all feed one another, and run down an energy.

Its three forms have their rules in discrete_rule.py, continuous_rule.py and newhop.py.
W is [units, units], beside a vector [units] of thresholds, currents or biases.
"""

from typing import Any, ClassVar, Self

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, number_text
from nnstudio.engine.families.memories import hopfield_views, recall_views
from nnstudio.engine.families.memories.capacity_experiment import capacity_view
from nnstudio.engine.families.memories.continuous import Continuous
from nnstudio.engine.families.memories.discrete import Discrete
from nnstudio.engine.families.memories.form import CLEAR_WEIGHTS, MemoryWithForm, is_symmetric
from nnstudio.engine.families.memories.graded import GradedForm
from nnstudio.engine.families.memories.newhop import Newhop
from nnstudio.engine.families.memories.states import bipolar
from nnstudio.engine.training.binary import Binarising
from nnstudio.engine.training.model import Block, Learner, ModelOutput, View, Weights
from nnstudio.engine.views.patterns import off_value, on_off
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import setting


class Hopfield(Binarising, MemoryWithForm):
    name = "hopfield"
    title = N_("Hopfield memory")
    about = N_("Stores patterns as energy minima, and recalls a whole one from a damaged copy.")
    toolbox = ("newhop",)
    # Letters and pictures are too much alike for outer products.
    for_pictures: ClassVar[dict[str, Any]] = {"storage": "pseudoinverse"}

    form: Discrete | Continuous | Newhop = setting(
        Discrete(),
        N_("Units"),
        N_("On or off; graded, gliding in continuous time; or the toolbox's, which saturate at ±1."),
        section="network",
    )
    weights: dict[str, Any] = setting(
        {},
        N_("Typed weights"),
        N_('In place of stored ones: {"W": [[0, 1], [1, 0]], "theta": [0, 0]}. The other forms have I or b.'),
        section="none",
    )

    @property
    def is_graded(self) -> bool:
        return isinstance(self.form, GradedForm)

    def resolved(self, data: Dataset) -> Self:
        width = self.grid_width(data)
        self.check_start(data)
        typed = self.form.parse_weights(self.weights, data.x.shape[1])
        return self.with_values({"width": width} | self.form.automatic_values(typed, data))

    def store(self, data: Dataset) -> Weights:
        units = data.x.shape[1]
        typed = self.form.parse_weights(self.weights, units)
        rest = {self.form.vector: np.zeros(units)} if "W" in typed else self.form.store(bipolar(data.x))
        return {**rest, **typed}

    def outputs(self, u: Array) -> Array:
        return self.form.outputs(u)

    def is_stable(self, weights: Weights, patterns: Array) -> Array:
        return self.form.is_stable(weights, patterns)

    def overload_remedy(self) -> Remedy | None:
        own = self.form.values()
        better = {"storage": "pseudoinverse", "states": "bipolar"}
        changes = {name: value for name, value in better.items() if own.get(name, value) != value}
        return Remedy(Message("Store by the pseudo-inverse"), changes) if changes else None

    def advice(self, data: Dataset) -> list[Message]:
        if not self.weights:
            return super().advice(data)
        weights = self.store(data)
        notes = [
            *self.start_notes(),
            Message(
                "Typed, not stored: {names}. Rows of the table that are stable: {stable} of {rows}.",
                names=", ".join(self.weights),
                remedy=CLEAR_WEIGHTS,
                **self.scores(weights, data),
            ),
        ]
        if not is_symmetric(weights["W"]):
            notes.append(Message("The typed matrix is not symmetric, so the energy may rise."))
        return notes

    def size(self, data: Dataset) -> Message:
        return Message(
            "{units} {units:unit|units}, {count} {count:pattern|patterns}",
            units=data.x.shape[1],
            count=len(data.x),
        )

    def structure(self) -> dict[str, Any]:
        return {"form": self.form.name} | self.form.structure()

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        return self.form.learner(self, data, rng)

    def predict(self, weights: Weights, data: Dataset, x: Array) -> ModelOutput:
        starts = _graded(x, data) if self.is_graded else bipolar(on_off(x, data))
        return self.as_output(self.form.settle(weights, starts, self.epochs), data)

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        names, form = data.inputs.unit_names, self.form
        return (
            Block("W", Message("Weights"), weights["W"], names, names),
            Block(form.vector, Message(form.vector_title), weights[form.vector], names, (form.symbol,)),
        )

    def views(self, data: Dataset) -> tuple[View, ...]:
        units = data.x.shape[1]
        if self.is_graded:
            landscape = [hopfield_views.CONTOURS] if units == 2 else []
        else:
            landscape = [hopfield_views.STATES] if units <= hopfield_views.MAX_LISTED_UNITS else []
        return (
            *landscape,
            hopfield_views.RECALL,
            recall_views.PATTERNS,
            recall_views.ENERGY,
            recall_views.overlap_view(extra=bool(landscape)),
            *([hopfield_views.DIAGRAM] if units <= hopfield_views.MAX_DIAGRAM_UNITS else []),
            *([] if self.is_graded else [capacity_view()]),
        )


def _graded(x: Array, data: Dataset) -> Array:
    """Rows between the table's off and on, as outputs between −1 and 1."""
    off = off_value(data)
    if len(outside := np.argwhere((x < off) | (x > 1))):
        row, unit = outside[0]
        raise Problem(
            "“{column}” holds {value}, but this network takes only values from {off} to 1.",
            column=data.inputs.unit_names[unit],
            value=number_text(x[row, unit]),
            off=number_text(off),
        )
    return x.astype(float) if off else 2.0 * x - 1
