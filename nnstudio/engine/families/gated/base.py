"""The settings that the LSTM and the GRU share, their automatic choices, and their learner."""

import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Annotated, Any, ClassVar, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset, Passage
from nnstudio.data.preparing.scaling import Method
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Stage, Trace
from nnstudio.engine.families.gated.explain import Moment
from nnstudio.engine.families.gated.sequence_error import SequenceError, Sweep, gated_layout, swept
from nnstudio.engine.families.gated.views import Titles, diagram_view, gates_view
from nnstudio.engine.families.recurrent.base import Recurrent, passage_to
from nnstudio.engine.families.recurrent.state_views import STATES, context_names
from nnstudio.engine.numerics.layout import Layout
from nnstudio.engine.numerics.links import Axes
from nnstudio.engine.trainers.adam import FullBatchAdam
from nnstudio.engine.trainers.batch import BatchLearner, BatchTrainers
from nnstudio.engine.training.inner_folds import FEW_ROWS
from nnstudio.engine.training.iterative import Iterative
from nnstudio.engine.training.model import Block, Learner, State, View, Weights
from nnstudio.engine.training.stopping import Limits
from nnstudio.engine.views.in_time import in_time_view
from nnstudio.support.messages import N_, Message, Remedy
from nnstudio.support.settings import Auto, known, setting, specs, with_default

_MAX_STATES = 8_000_000
# Up to this many steps, a network is kept small.
_FEW_STEPS = 300
# A memory that does not fit into the data this many times only tells the network how late it is.
_REPEATS = 20
_LONGEST_MEMORY = 400
# Decay × rows.
_PRIOR_FOR_CLASSES, _PRIOR_FOR_NUMBERS = 0.1, 1.5
# A short series that is forecast from its own past is mostly noise, which the gates would learn by heart.
_PRIOR_FOR_NOISE, _SHORT_SERIES = 60, 40
# The error lingers on a plateau until a memory is found, so stopping must be slow to give up.
_PATIENCE = 100
_STEPS_AT_ONCE = 4096


class Gated(Recurrent):
    max_states = _MAX_STATES
    # Each gate's letter and name, in the rule's order. The candidate, g, comes last.
    gates: ClassVar[Titles]
    # The gates whose biases set how long the state lasts, each with its sign.
    keeping: ClassVar[Mapping[str, int]]
    state_rule: ClassVar[str]

    hidden: Auto | Annotated[int, Field(ge=1, le=500)] = setting(
        "auto",
        N_("Hidden units"),
        N_("Each holds one number in memory, and has gates of its own. More can remember more."),
        section="network",
    )
    initial_memory: Auto | Annotated[int, Field(ge=1, le=1_000_000)] = setting(
        "auto",
        N_("Initial memory"),
        N_(
            "The gates start out keeping a value for this many steps in the first unit, down to one step in "
            "the last. Training finds a long gap only if some unit nearly spans it."
        ),
        section="network",
    )
    trainer: Auto | FullBatchAdam | BatchTrainers = setting(
        "auto",
        N_("Method"),
        N_("The rule that changes the weights. Automatic picks one for the size and kind of your data."),
    )

    epochs: int = with_default(Iterative, "epochs", 500, **specs(Iterative)["epochs"].bounds)
    # A cell sums its inputs over many steps, so they must be centred. It also makes a rare cue stand out.
    scaling: Literal[Method, "length"] = with_default(Iterative, "scaling", "zscore")

    @abstractmethod
    def stages(self, moment: Moment) -> tuple[Stage, Stage, Stage]:
        """The arithmetic of the gates, of the state, and of the way back."""

    @abstractmethod
    def held(self, sweep: Sweep) -> dict[str, Array]:
        """What a unit carries from step to step, by its symbol. Each is [step, unit]."""

    @property
    def letters(self) -> str:
        return "".join(self.gates)

    def layout_of(self, inputs: int, units: int, outputs: int) -> Layout:
        return gated_layout(self.letters, inputs, units, outputs)

    def axes(self, data: Dataset, inputs: Sequence[str], outputs: Sequence[str]) -> Axes:
        # Rows are named, or an address would pass to the first array that has its column.
        rows = {gate: [(gate, unit) for unit in range(known(self.hidden))] for gate in self.gates}
        return {f"W{gate}": (units, inputs) for gate, units in rows.items()}

    def resolved(self, data: Dataset) -> Self:
        starts = data.passage(data.split.train).starts
        model = self._sized(data, _usual_units(data, len(starts)), len(starts))
        model = model._where_automatic(
            {"initial_memory": _usual_memory(starts), "trainer": FullBatchAdam.name}
        )
        chosen = {"weight_decay": model._usual_decay(data, len(starts)), "patience": _PATIENCE}
        return model._where_automatic(chosen)._checked(data)

    def _where_automatic(self, chosen: Mapping[str, Any]) -> Self:
        return self.with_values(
            {name: each for name, each in chosen.items() if getattr(self, name) == "auto"}
        )

    def _usual_decay(self, data: Dataset, steps: int) -> float:
        if self.is_fit_decided() or steps < FEW_ROWS:
            return 0.0
        if data.classes:
            return float(f"{_PRIOR_FOR_CLASSES / len(data.x):.1g}")
        prior = _PRIOR_FOR_NUMBERS
        if 0 not in data.inputs.line.delays:
            prior += _PRIOR_FOR_NOISE * _unexplained_share(data) * min(_SHORT_SERIES / steps, 1)
        # By the steps, not the targets: a memory for a few targets needs large weights to last.
        return float(f"{prior * data.t.var(axis=0).mean() / steps:.1g}")

    def _initial_weights(self, layout: Layout, rng: np.random.Generator) -> Array:
        """Small and random, with the biases of Tallec and Ollivier (2018): logsig(ln T) keeps for T steps."""
        start = rng.uniform(-1, 1, layout.size)
        arrays = layout.arrays(start)
        for array in arrays.values():
            array *= 1 / math.sqrt(array.shape[1]) if array.ndim == 2 else 0
        spans = np.linspace(known(self.initial_memory), 1, known(self.hidden))
        for gate, sign in self.keeping.items():
            arrays[f"b{gate}"] += sign * np.log(spans)
        return start

    def limits(self) -> Limits:
        # Adam never looks at the error, and a gradient that explodes can undo a memory in the last epochs.
        keeps_best = isinstance(self.trainer, FullBatchAdam) and not self.is_fit_decided()
        return replace(super().limits(), keeps_best=keeps_best)

    def regularising(self, weights: Weights, data: Dataset) -> Remedy | None:
        """Bayesian regularisation needs a curvature, which this error does not give."""
        return None

    def error_along(self, passage: Passage, t: Array) -> SequenceError:
        return SequenceError(self.letters, known(self.output_transfer), known(self.hidden), passage, t)

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        layout = self.layout_for(data)
        return GatedLearner(self, data, layout, self._initial_weights(layout, rng))

    def sweep(self, weights: Weights, passage: Passage) -> Sweep:
        return swept(self.letters, known(self.output_transfer), weights, passage)

    def outputs_along(self, weights: Weights, x: Array, starts: Array) -> Array:
        """A few sequences at a time, since a sweep keeps every gate of every step."""
        firsts = np.flatnonzero(starts)
        edges = [0, *firsts[1:][np.diff(firsts // _STEPS_AT_ONCE) > 0], len(x)]
        along = super().outputs_along
        return np.vstack([along(weights, x[a:b], starts[a:b]).copy() for a, b in pairwise(edges)])

    def structure(self) -> dict[str, Any]:
        gates = {
            gate: {"weights": f"W{gate}", "recurrent": f"U{gate}", "bias": f"b{gate}"}
            | {"transfer": "tansig" if gate == "g" else "logsig"}
            for gate in self.gates
        }
        return {
            "gates": gates,
            "output_layer": {"weights": "Wy", "bias": "by", "transfer": self.output_transfer},
            "state_rule": self.state_rule,
        }

    def described_by(self, structure: Mapping[str, Any]) -> Self:
        model = self.with_values({"output_transfer": structure["output_layer"]["transfer"]})
        if model.output_transfer == "auto" or model.structure()["gates"] != structure["gates"]:
            raise ValueError("the gates are those of another network")
        return model

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        count, blocks = known(self.hidden), list[Block]()
        for gate, title in self.gates.items():
            units = tuple(f"{gate}{unit + 1}" for unit in range(count))
            parts = {
                "W": (Message("{gate}: weights from the inputs", gate=title), data.inputs.unit_names),
                "b": (Message("{gate}: biases", gate=title), ("b",)),
                "U": (Message("{gate}: weights from the context", gate=title), context_names(count)),
            }
            blocks += [
                Block(kind + gate, name, weights[kind + gate], units, sources)
                for kind, (name, sources) in parts.items()
            ]
        hidden, outputs = tuple(f"h{unit + 1}" for unit in range(count)), data.output_names
        return (
            *blocks,
            Block("Wy", Message("Weights into the outputs"), weights["Wy"], outputs, hidden),
            Block("by", Message("Output biases"), weights["by"], outputs, ("b",)),
        )

    def views(self, data: Dataset) -> tuple[View, ...]:
        shown = diagram_view(self.gates), in_time_view(data), gates_view(self.gates, known(self.hidden))
        return *shown, *self._further_views(data), replace(STATES, extra=True)


def _usual_units(data: Dataset, steps: int) -> int:
    if steps <= _FEW_STEPS:
        return 4
    return 8 if data.t.shape[1] <= 4 else 16


def _unexplained_share(data: Dataset) -> float:
    """Of the targets' variance, by a linear model: 1 − its adjusted R²."""
    x, variance = np.column_stack([data.x, np.ones(len(data.x))]), data.t.var(axis=0).mean()
    if len(x) <= x.shape[1] or not variance:
        return 1.0
    errors = data.t - x @ np.linalg.lstsq(x, data.t)[0]
    return min(float(np.mean(errors**2) / variance) * len(x) / (len(x) - x.shape[1]), 1.0)


def _usual_memory(starts: Array) -> int:
    longest = int(np.diff(np.flatnonzero(starts), append=len(starts)).max())
    return max(min(2 * longest, len(starts) // _REPEATS, _LONGEST_MEMORY), 1)


class GatedLearner(BatchLearner[Gated]):
    def __init__(self, model: Gated, data: Dataset, layout: Layout, start: Array) -> None:
        super().__init__(model, data, layout, start, lambda x, t: model.error_along(passage_to(data, x), t))

    def explain(self, before: State) -> Trace:
        assert isinstance(self._loss, SequenceError)
        moment = Moment(
            self._loss.sweep(before["w"]), self.model.letters, known(self.model.output_transfer), self.data
        )
        gates, state, backward = self.model.stages(moment)
        error, *update = super().explain(before)
        return gates, state, error, backward, *update
