"""The settings of Elman's simple recurrent network, and its learner. The rule is in `rule`."""

import math
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset, Passage
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.families.recurrent.elman_trace import backward_stage, forward_stage, target_to_explain
from nnstudio.engine.families.recurrent.elman_views import context_names, diagram_view, states_view
from nnstudio.engine.families.recurrent.sequence_error import SequenceError, Sweep, elman_layout
from nnstudio.engine.layered.initialisers import INITIALISER_TITLES, plain_weights, zeros_warning
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.engine.trainers.batch import BatchLearner, BatchTrainers
from nnstudio.engine.trainers.bayesian import BayesianMarquardt
from nnstudio.engine.trainers.decay import Trainable
from nnstudio.engine.trainers.marquardt import Marquardt
from nnstudio.engine.trainers.trained import GradientTrained
from nnstudio.engine.training.model import Block, Learner, ModelOutput, State, View, Weights
from nnstudio.engine.views.curves import ERROR
from nnstudio.engine.views.in_time import in_time_view
from nnstudio.engine.views.surface import surface_view
from nnstudio.engine.views.trainer import trainer_views
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, known, setting

Sloped = Literal["tansig", "logsig", "purelin", "poslin", "satlin", "satlins", "radbas"]

# Multiplications in one Levenberg-Marquardt epoch, past which a first-order trainer gets there sooner.
_QUADRATIC_BUDGET = 3e8
# A sweep keeps several arrays of this many states.
_MAX_STATES = 30_000_000
_PATIENCE = 50
# Bayesian regularisation adds a penalty of its own, and the whole decay on top would flatten the network.
_BAYESIAN_SHARE = 0.3


class Elman(GradientTrained):
    name = "elman"
    title = N_("Elman network")
    about = N_("Hidden units that feed back to themselves, and so remember the earlier rows of a sequence.")
    toolbox = ("newelm", "elmannet")
    remembers = True
    tuned = ("weight_decay",)
    hidden_setting = "hidden"

    hidden: Auto | Annotated[int, Field(ge=1, le=1000)] = setting(
        "auto",
        N_("Hidden units"),
        N_("Each has a context unit, which holds its output for one step. More can remember more."),
        section="network",
    )
    hidden_transfer: Sloped = setting(
        "tansig",
        N_("Hidden transfer"),
        N_("What a hidden unit does to its weighted sum. A bounded one keeps the state from running away."),
        section="network",
        more=True,
    )
    output_transfer: Literal[Auto, Sloped, "softmax"] = setting(
        "auto",
        N_("Output transfer"),
        N_("What an output does to its weighted sum. Automatic is softmax for classes, else purelin."),
        section="network",
        more=True,
    )
    start: Literal["small", "rands", "positive", "zeros"] = setting(
        "small",
        N_("Initialiser"),
        N_(
            "Small weights give a memory that fades, so the first gradients neither vanish at once nor "
            "explode."
        ),
        section="network",
        more=True,
        words=INITIALISER_TITLES | {"small": N_("Small and random")},
    )
    trainer: Auto | BatchTrainers | Marquardt | BayesianMarquardt = setting(
        "auto",
        N_("Method"),
        N_("The rule that changes the weights. Automatic picks one for the size and kind of your data."),
    )
    gradient: Literal["through_time", "one_step"] = setting(
        "through_time",
        N_("Gradient"),
        N_(
            "Through time, an error is traced back to every earlier row. Elman's own rule stops after one "
            "step, and finds long memories only by luck."
        ),
        words={"through_time": N_("Through time"), "one_step": N_("One step (Elman)")},
    )

    @property
    def transfers(self) -> tuple[str, str]:
        return self.hidden_transfer, known(self.output_transfer)

    def _output_for(self, *, classes: bool) -> str:
        usual = "softmax" if classes else "purelin"
        return usual if self.output_transfer == "auto" else self.output_transfer

    def output_range(self, *, classes: bool) -> tuple[float, float]:
        output = TRANSFERS[self._output_for(classes=classes)]
        return output.low, output.high

    def layout_for(self, data: Dataset) -> Layout:
        return elman_layout(data.x.shape[1], known(self.hidden), data.t.shape[1])

    def resolved(self, data: Dataset) -> Self:
        output, steps = self._output_for(classes=bool(data.classes)), len(data.passage(data.split.train).x)
        if output == "softmax" and not (data.classes and np.isin(data.t, (0, 1)).all()):
            raise Problem(
                "A softmax output needs unscaled class labels as its target. Choose another function.",
                remedy=Remedy(
                    Message("Choose them for me"), {"output_transfer": "auto", "target_scaling": "auto"}
                ),
            )
        usual = min(max(round(math.sqrt(len(data.x)) / 4), 3), 12)
        hidden = self._typed_units() or usual if self.hidden == "auto" else self.hidden
        if hidden * steps > _MAX_STATES:
            raise Problem(
                "{units} hidden units over {steps} steps would not fit in memory. Use at most {most}.",
                units=hidden,
                steps=steps,
                most=_MAX_STATES // steps,
            )
        model = self.with_values({"hidden": hidden, "output_transfer": output})._with_trainer(data, steps)
        model = model.relinked(data)
        model.check_size(model.layout_for(data), "trainscg")
        model.check_hand_set(model.layout_for(data))
        return model

    def _typed_units(self) -> int:
        typed = (self.weights.get(name) for name in ("U", "b1", "W1"))
        return next((len(rows) for rows in typed if isinstance(rows, list)), 0)

    def _with_trainer(self, data: Dataset, steps: int) -> Self:
        model, size = self, self.layout_for(data).size
        if self.trainer == "auto":
            if self.gradient == "one_step":
                # The others count on the true slope, and stall on an approximate one.
                trainer = "trainrp"
            elif (data.t.size + steps) * size**2 + size**3 > _QUADRATIC_BUDGET:
                trainer = "trainscg"
            else:
                trainer = Marquardt.name if data.classes or len(data.x) < 10 else BayesianMarquardt.name
            model = self.with_values({"trainer": trainer})
        least = float(f"{0.01 / len(data.x):.1g}") if data.classes and self.trainer == "auto" else 0.0
        share = _BAYESIAN_SHARE if isinstance(model.trainer, BayesianMarquardt) else 1
        decay = max(least, float(f"{share * self.guarding_decay(self._trainable(data), data):.1g}"))
        # The error lingers on a plateau until a memory is found, so stopping must be slow to give up.
        usual_patience = known(model.trainer).usual_patience
        chosen = {"weight_decay": decay, "patience": usual_patience and max(usual_patience, _PATIENCE)}
        values = model.values()
        return model.with_values({name: value for name, value in chosen.items() if values[name] == "auto"})

    def _trainable(self, data: Dataset) -> Trainable:
        layout = self.layout_for(data)

        def loss(rows: Array) -> SequenceError:
            passage = data.passage(data.split.train[rows])
            return SequenceError(layout, self.transfers, passage, data.t[rows], through_time=True)

        return Trainable((self.hidden, self.transfers), layout, loss, partial(_small_weights, layout))

    def advice(self, data: Dataset) -> list[Message]:
        notes = super().advice(data)
        if self.start == "zeros" and not self.weights:
            notes.append(zeros_warning("small"))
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

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        layout = self.layout_for(data)
        start = (
            _small_weights(layout, rng)
            if self.start == "small"
            else plain_weights(self.start, layout.size, rng)
        )
        return ElmanLearner(self, data, layout, start)

    def sweep(self, weights: Weights, passage: Passage) -> Sweep:
        return Sweep(weights, self.transfers, passage)

    def forward(self, weights: Weights, x: Array) -> Array:
        """The rows are one sequence."""
        steps = np.arange(len(x))
        return self.sweep(weights, Passage(x, steps == 0, steps)).y.T

    def outputs_at(self, weights: Weights, data: Dataset, rows: Array) -> Array:
        return data.in_target_units(self.unscaled(self.sweep(weights, data.passage(rows)).y.T, data), rows)

    def predict_sequence(self, weights: Weights, data: Dataset, x: Array, starts: Array) -> ModelOutput:
        y = self.sweep(weights, Passage(x, starts, np.arange(len(x)))).y.T
        return self.output_from(self.unscaled(y, data), data)

    def structure(self) -> dict[str, Any]:
        hidden = {"weights": "W1", "recurrent": "U", "bias": "b1", "transfer": self.hidden_transfer}
        return {
            "layers": [hidden, {"weights": "W2", "bias": "b2", "transfer": self.output_transfer}],
            "state_rule": "h(t) = f(W1 x(t) + U h(t-1) + b1); h starts at 0, and again after a gap",
        }

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        units, outputs = tuple(f"h{unit + 1}" for unit in range(known(self.hidden))), data.output_names
        parts = {
            "W1": (
                Message("Weights from the inputs, {toolbox}", toolbox="IW{1,1}"),
                units,
                data.inputs.unit_names,
            ),
            "U": (
                Message("Weights from the context, {toolbox}", toolbox="LW{1,1}"),
                units,
                context_names(len(units)),
            ),
            "b1": (Message("Hidden biases, {toolbox}", toolbox="b{1}"), units, ("b",)),
            "W2": (Message("Weights into the outputs, {toolbox}", toolbox="LW{2,1}"), outputs, units),
            "b2": (Message("Output biases, {toolbox}", toolbox="b{2}"), outputs, ("b",)),
        }
        return tuple(Block(name, title, weights[name], *names) for name, (title, *names) in parts.items())

    def views(self, data: Dataset) -> tuple[View, ...]:
        passage = data.passage(data.split.train)
        # The surface reads the training rows as one unbroken sequence.
        is_unbroken = passage.starts.sum() == 1 and len(passage.x) == len(data.x)
        surface = surface_view(self.layout_for(data), data.t) if is_unbroken else ()
        error = replace(ERROR, wide=False)
        diagram, states = diagram_view(self.transfers), states_view(self.transfers)
        return diagram, in_time_view(data), states, error, *surface, *trainer_views(self.trainer)


def _small_weights(layout: Layout, rng: np.random.Generator) -> Array:
    start = plain_weights("rands", layout.size, rng)
    for array in layout.arrays(start).values():
        array *= 1 / math.sqrt(array.shape[1]) if array.ndim == 2 else 0.1
    return start


class ElmanLearner(BatchLearner[Elman]):
    def __init__(self, model: Elman, data: Dataset, layout: Layout, start: Array) -> None:
        def loss_on(x: Array, t: Array) -> SequenceError:
            # The state must come through the training rows to reach those that validate.
            passage = data.passage(data.split.train if x is data.x else data.split.validation)
            return SequenceError(
                layout, model.transfers, passage, t, through_time=model.gradient != "one_step"
            )

        super().__init__(model, data, layout, start, loss_on)

    def explain(self, before: State) -> Trace:
        loss, model, weights = self._loss, self.model, self.weights(before)
        assert isinstance(loss, SequenceError)
        sweep, deltas = loss.sweep(before["w"]), loss.deltas(before["w"])
        target = target_to_explain(sweep)
        line = self.data.table.line(self.data.split.train[target])
        forward = forward_stage(weights, model.transfers, sweep, target, line)
        backward = backward_stage(
            weights, model.transfers, sweep, target, loss.t, deltas, through_time=model.gradient != "one_step"
        )
        error, *update = super().explain(before)
        return forward, error, backward, *update
