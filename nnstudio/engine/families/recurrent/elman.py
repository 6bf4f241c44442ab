"""The settings of Elman's simple recurrent network, and its learner. The rule is in `rule`."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset, Passage
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.families.recurrent.base import Recurrent, Sloped, passage_to
from nnstudio.engine.families.recurrent.elman_trace import backward_stage, forward_stage, target_to_explain
from nnstudio.engine.families.recurrent.elman_views import diagram_view
from nnstudio.engine.families.recurrent.sequence_error import SequenceError, Sweep, elman_layout
from nnstudio.engine.families.recurrent.state_views import STATES, context_names
from nnstudio.engine.layered.initialisers import INITIALISER_TITLES, plain_weights, zeros_warning
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.trainers.batch import BatchLearner, BatchTrainers
from nnstudio.engine.trainers.bayesian import BayesianMarquardt
from nnstudio.engine.trainers.decay import Trainable
from nnstudio.engine.trainers.marquardt import Marquardt
from nnstudio.engine.training.model import Block, Learner, State, View, Weights
from nnstudio.engine.views.in_time import in_time_view
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import Auto, known, setting

# Multiplications in one Levenberg-Marquardt epoch, past which a first-order trainer gets there sooner.
_QUADRATIC_BUDGET = 3e8
_MAX_STATES = 30_000_000
_PATIENCE = 50
# Bayesian regularisation adds a penalty of its own, and the whole decay on top would flatten the network.
_BAYESIAN_SHARE = 0.3


class Elman(Recurrent):
    name = "elman"
    title = N_("Elman network")
    about = N_("Hidden units that feed back to themselves, and so remember the earlier rows of a sequence.")
    toolbox = ("newelm", "elmannet")
    max_states = _MAX_STATES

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

    def layout_of(self, inputs: int, units: int, outputs: int) -> Layout:
        return elman_layout(inputs, units, outputs)

    def resolved(self, data: Dataset) -> Self:
        steps = len(data.passage(data.split.train).x)
        usual = min(max(round(math.sqrt(len(data.x)) / 4), 3), 12)
        return self._sized(data, usual, steps)._with_trainer(data, steps)._checked(data)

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
        return notes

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

    def described_by(self, structure: Mapping[str, Any]) -> Self:
        hidden, output = (layer["transfer"] for layer in structure["layers"])
        return self.with_values({"hidden_transfer": hidden, "output_transfer": output})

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
        return diagram_view(self.transfers), in_time_view(data), STATES, *self._further_views(data)


def _small_weights(layout: Layout, rng: np.random.Generator) -> Array:
    start = plain_weights("rands", layout.size, rng)
    for array in layout.arrays(start).values():
        array *= 1 / math.sqrt(array.shape[1]) if array.ndim == 2 else 0.1
    return start


class ElmanLearner(BatchLearner[Elman]):
    def __init__(self, model: Elman, data: Dataset, layout: Layout, start: Array) -> None:
        def loss_on(x: Array, t: Array) -> SequenceError:
            return SequenceError(
                layout, model.transfers, passage_to(data, x), t, through_time=model.gradient != "one_step"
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
