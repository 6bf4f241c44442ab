"""The multilayer network trained by back-propagation (Rumelhart, Hinton and Williams, 1986).

Layer n computes f(Wn a + bn) from the outputs a of the layer before it or, with cascade links,
from the inputs followed by the outputs of every earlier layer.
Wn is [units, inputs] and bn is [units]. The rules that change them are in `trainers`.
"""

from collections.abc import Collection, Sequence
from functools import partial
from types import MappingProxyType
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.backprop.choices import MANY_ROWS, tried_hidden, usual_training, usual_units
from nnstudio.engine.families.backprop.overlay import with_overlay
from nnstudio.engine.families.backprop.reshaping import reshaped
from nnstudio.engine.families.backprop.responses import RESPONSES
from nnstudio.engine.families.backprop.search.base import Search
from nnstudio.engine.families.backprop.search.costs import check_search, epoch_cost
from nnstudio.engine.families.backprop.search.genetic import Genetic
from nnstudio.engine.families.backprop.search.learner import Searching
from nnstudio.engine.families.backprop.search.swarm import Swarm
from nnstudio.engine.figures import Diagram
from nnstudio.engine.layered.error import LayeredError
from nnstudio.engine.layered.initialisers import (
    INITIALISER_TITLES,
    Initialiser,
    layered_weights,
    zeros_warning,
)
from nnstudio.engine.layered.layers import Layers, layers_of
from nnstudio.engine.numerics.layout import described_layers
from nnstudio.engine.numerics.links import Axes, layered_axes
from nnstudio.engine.numerics.transfer import TRANSFERS, TransferName
from nnstudio.engine.trainers.adam import Adam, AdamLearner
from nnstudio.engine.trainers.batch import BatchLearner, BatchTrainers
from nnstudio.engine.trainers.bayesian import BayesianMarquardt
from nnstudio.engine.trainers.decay import layered
from nnstudio.engine.trainers.growth import Growing, check_growth, split_initial_weights
from nnstudio.engine.trainers.marquardt import Marquardt
from nnstudio.engine.trainers.online import Online, OnlineLearner
from nnstudio.engine.trainers.trained import GradientTrained, TrainedLearner
from nnstudio.engine.training.inner_folds import FEW_ROWS
from nnstudio.engine.training.model import Block, Learner, Snapshot, View, Weights
from nnstudio.engine.training.supervised import Supervised
from nnstudio.engine.views.curves import ERROR
from nnstudio.engine.views.fitness import FITNESS
from nnstudio.engine.views.separating import separating_view
from nnstudio.engine.views.surface import surface_view
from nnstudio.engine.views.trainer import trainer_views
from nnstudio.engine.views.wiring import layered_blocks, layered_diagram, network_view
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, known, setting, specs

MAX_LAYERS = 500
# With fewer, the folds are too small to weigh its members by.
MIN_COMMITTEE_ROWS = 50
Units = Annotated[int, Field(ge=1, le=10_000)]


class Backprop(GradientTrained):
    name = "backprop"
    title = N_("Back-propagation")
    about = N_("Layers of smooth units that learn any curve or decision boundary from examples.")
    toolbox = ("newff", "newcf", "newfftd", "feedforwardnet", "fitnet", "patternnet", "cascadeforwardnet")
    tuned = ("hidden", "transfer", "weight_decay")
    shaping = ("hidden", "cascade")
    hidden_setting = "hidden"
    uncompared = ("committee",)
    without_hidden = MappingProxyType({"hidden": (), "transfer": "auto"})

    hidden: Auto | tuple[Units, ...] = setting(
        "auto",
        N_("Hidden layer"),
        N_("The units in each hidden layer. More can follow finer detail, and memorise more noise."),
        section="network",
        editor="layers",
    )
    transfer: Auto | tuple[Literal[Auto, TransferName], ...] = setting(
        "auto",
        N_("Transfer functions"),
        N_("What each layer does to its weighted sum: one for each hidden layer, then one for the output."),
        section="network",
        editor="transfers",
    )
    cascade: bool = setting(
        False,
        N_("Cascade links"),
        N_("Each layer also reads the inputs and all earlier layers, so a straight trend needs no unit."),
        section="network",
        more=True,
    )
    grow: bool = setting(
        False,
        N_("Grow"),
        N_(
            "Begins with two hidden units, and adds one whenever training stalls above the goal, up to the "
            "size of the hidden layer."
        ),
        section="network",
        more=True,
    )
    stall_epochs: int = setting(
        50,
        N_("Grow after"),
        N_("A growing network gains a unit when this many epochs have lowered its error by less than 5%."),
        section="network",
        more=True,
        ge=1,
        le=1_000_000,
    )
    start: Initialiser | Genetic | Swarm = setting(
        "initnw",
        N_("Initialiser"),
        N_(
            "Nguyen–Widrow spreads the hidden units over the data, which usually trains fastest. A genetic "
            "algorithm (GA-BP) or a particle swarm (PSO-BP) searches for initial weights, and is then "
            "compared with plain restarts."
        ),
        section="network",
        more=True,
        words=INITIALISER_TITLES,
    )
    trainer: Auto | Online | BatchTrainers | Marquardt | BayesianMarquardt | Adam = setting(
        "auto",
        N_("Method"),
        N_("The rule that changes the weights. Automatic picks one for the size and kind of your data."),
    )

    restarts: Auto | Annotated[int, Field(ge=1, le=1000)] = setting(  # type: ignore[assignment]
        "auto",
        N_("Restarts"),
        N_(
            "Trains this many times from random weights and keeps the best, judged without the test rows. "
            "Automatic takes three where the method is automatic too and the table is small."
        ),
        more=True,
    )

    committee: bool = setting(
        True,
        N_("Committee"),
        N_(
            "With nothing else set, trains several kinds of network and averages them, unless one small "
            "network is as good. Any setting of the network or its training gives one network."
        ),
        section="network",
        editor="committee_switch",
    )

    @staticmethod
    def _design_names() -> set[str]:
        return specs(Backprop).keys() - specs(Supervised).keys() - {"committee"}

    @property
    def _is_designed(self) -> bool:
        """Whether the user has set anything of the network or its training."""
        return bool(self.for_committee().keys() - {"committee"})

    def for_committee(self) -> dict[str, Any]:
        names = {*self._design_names(), "committee"}
        usual = {name: spec.default for name, spec in specs(Backprop).items() if name in names}
        return {name: value for name, value in usual.items() if getattr(self, name) != value}

    def forms_committee(self, rows: int) -> bool:
        is_free = self.committee and not self._is_designed and not self.delay_line().in_order
        return is_free and rows >= MIN_COMMITTEE_ROWS and self.delays == (0,)

    def alone(self) -> Self:
        return self.with_values({"committee": False})

    def as_asked(self, names: Collection[str]) -> Self:
        """Whoever names a setting and gives it its usual value, such as 1,000 epochs, has still set it."""
        is_named = any(getattr(self, name) != "auto" for name in self._design_names() & {*names})
        return self.alone() if is_named and not self._is_designed and "committee" not in names else self

    @property
    def _search(self) -> Search | None:
        return self.start if isinstance(self.start, Search) and not self.weights else None

    @property
    def generations_first(self) -> int:
        return self._search.generations if self._search else 0

    def without_search(self) -> Self:
        return self.with_values({"start": "initnw"}) if self._search else self

    def cost(self, data: Dataset, epochs: int) -> float:
        scored = self._search.population * (self._search.generations + 1) if self._search else 0
        return scored + (1 + epochs) * epoch_cost(known(self.trainer), self.layers_for(data))

    def validation_share(self, rows: int) -> float:
        # The automatic trainer's penalty on the weights does the work of validation, and costs no rows.
        # Chosen trainers all get the same rows, so that they can be compared.
        choices = (self.trainer, self.weight_decay, self.validation, self.patience)
        if (rows <= MANY_ROWS or self.forms_committee(rows)) and all(each == "auto" for each in choices):
            return 0
        return super().validation_share(rows)

    @property
    def may_cross_validate(self) -> bool:
        return "auto" in (self.trainer, self.weight_decay)

    def output_range(self, *, classes: bool) -> tuple[float, float]:
        last = "auto" if self.transfer == "auto" or not self.transfer else self.transfer[-1]
        output = TRANSFERS[last if last != "auto" else "softmax" if classes else "purelin"]
        return output.low, output.high

    def layers(self, inputs: int, outputs: int) -> Layers:
        return layers_of((inputs, *known(self.hidden), outputs), known(self.transfer), self.cascade)

    def layers_for(self, data: Dataset) -> Layers:
        return self.layers(data.x.shape[1], data.t.shape[1])

    def axes(self, data: Dataset, inputs: Sequence[str], outputs: Sequence[str]) -> Axes:
        model = self.with_values({"transfer": "auto"})._with_layers(data) if self.hidden == "auto" else self
        return layered_axes(inputs, known(model.hidden), outputs, self.cascade)

    def resolved(self, data: Dataset) -> Self:
        if len(self.hidden) > MAX_LAYERS:
            raise Problem("A network has at most {most} hidden layers. Use fewer.", most=MAX_LAYERS)
        model = self._with_layers(data).relinked(data)
        layers = model.layers_for(data)
        model = model._with_trainer(data, layers)
        model.check_size(layers.layout, Adam.name)
        if model.grow:
            check_growth(layers, typed=bool(model.weights))
        if model._search:
            check_search(model._search, layers, grows=model.grow)
        model.check_hand_set(layers.layout)
        return model

    def _with_layers(self, data: Dataset) -> Self:
        hidden, transfers = self.hidden, self.transfer
        if hidden == transfers == self.trainer == "auto" and not (self.weights or self.grow):
            # Against a committee that holds a linear model, nearly straight is not good enough.
            hidden = tried_hidden(data, prefers_none=self.forms_committee(MIN_COMMITTEE_ROWS))
        elif hidden == "auto":
            usual = usual_units(data)
            typed = max(sum(name.startswith(kind) for name in self.weights) for kind in "Wb")
            depth = len(transfers) - 1 if transfers != "auto" else typed - 1 if typed else 1
            hidden = tuple(self._typed_units(n + 1) or usual for n in range(max(depth, 0)))
        usual_transfers = ("tansig",) * len(hidden) + ("softmax" if data.classes else "purelin",)
        transfers = usual_transfers if transfers == "auto" else transfers  # type: ignore[assignment]
        if len(transfers) != len(usual_transfers):
            raise Problem(
                "The setting transfer needs one function for each hidden layer and one for the output: "
                "{needed} in all, not {count}.",
                needed=len(usual_transfers),
                count=len(transfers),
                remedy=Remedy(Message("Choose them for me"), {"transfer": "auto"}),
            )
        names = [
            usual if name == "auto" else name for name, usual in zip(transfers, usual_transfers, strict=True)
        ]
        for place, name in enumerate(names):
            is_output = place == len(hidden)
            mended = {"transfer": [*names[:place], "auto", *names[place + 1 :]]}
            remedy = Remedy(Message("Use {transfer}", transfer=usual_transfers[place]), mended)
            if not TRANSFERS[name].has_slope:
                raise Problem(
                    "{transfer} is a step, with no slope for back-propagation to follow. "
                    "Choose a smooth function.",
                    transfer=name,
                    remedy=remedy,
                )
            if (
                name == "softmax"
                and is_output
                and (
                    data.t.min() < 0
                    or not np.allclose(data.t.max(axis=1), 1)
                    or not np.allclose(data.t.sum(axis=1), 1)
                )
            ):
                raise Problem(
                    "A softmax output needs unscaled class labels as its target. Choose another function.",
                    remedy=None if data.classes else remedy,
                )
        return self.with_values({"hidden": hidden, "transfer": names})

    def _typed_units(self, layer: int) -> int:
        """How many units the typed weights give a layer; 0 if they do not say."""
        if (biases := self.weights.get(f"b{layer}")) is not None:
            return np.array(biases, dtype=object).size
        rows = self.weights.get(f"W{layer}")
        return len(rows) if isinstance(rows, list) else 0

    def _with_trainer(self, data: Dataset, layers: Layers) -> Self:
        chosen: dict[str, Any] = {"weight_decay": 0.0, "restarts": 1}
        model = self
        if self.trainer == "auto":
            chosen |= usual_training(data, layers, wants_decay=self.weight_decay == "auto")
            # The trainer's own settings come with it.
            own = chosen.keys() - self.values().keys()
            model = self.with_values({name: chosen.pop(name) for name in ("trainer", *own)})
        elif not isinstance(self.trainer, BayesianMarquardt):
            chosen["weight_decay"] = self.guarding_decay(layered(layers, data), data)
        if self.weights or self.start == "zeros" or self._search:
            chosen["restarts"] = 1
        trainer = known(model.trainer)
        # A decay that was tuned for the end of training should be trained to the end.
        patience = 0 if chosen["weight_decay"] else trainer.usual_patience
        if self.grow and patience:
            # A stall should bring a few more units before it ends the run.
            patience = max(patience, 3 * self.stall_epochs)
        chosen["patience"] = patience
        if isinstance(trainer, Online):
            chosen["learning_rate"] = trainer.safe_rate(layers, data.x)
        values = model.values()
        return model.with_values({name: value for name, value in chosen.items() if values[name] == "auto"})

    def advice(self, data: Dataset) -> list[Message]:
        notes, size = super().advice(data), self.layers_for(data).layout.size
        guarded = isinstance(self.trainer, BayesianMarquardt) or self.weight_decay or len(data.x_validation)
        if size > len(data.x) >= FEW_ROWS and not guarded:
            notes.append(
                Message(
                    "{count} weights for {rows} {rows:row|rows}: this network can memorise the data.",
                    count=size,
                    rows=len(data.x),
                    remedy=Remedy(
                        Message("Use Bayesian regularisation"), {"trainer": BayesianMarquardt.name}
                    ),
                )
            )
        if self.cascade and not self.hidden:
            notes.append(Message("Cascade links skip over a hidden layer, and this network has none."))
        if self.start == "zeros" and self.hidden and not self.weights:
            notes.append(zeros_warning("initnw"))
        if isinstance(self.start, Search) and self.weights:
            remedy = Remedy(Message("Forget them"), {"weights": {}})
            notes.append(Message("Training starts from typed weights, so there is no search.", remedy=remedy))
        return notes

    def size(self, data: Dataset) -> Message:
        layers = self.layers_for(data)
        shape, count = "-".join(map(str, layers.sizes)), layers.layout.size
        if self.grow:
            return Message("up to {shape}, {count} {count:weight|weights}", shape=shape, count=count)
        return Message("{shape}, {count} {count:weight|weights}", shape=shape, count=count)

    def error_name(self) -> Message:
        return Message("cross-entropy") if self.transfer[-1] == "softmax" else super().error_name()

    def learner(self, data: Dataset, rng: np.random.Generator) -> Learner[Any]:
        layers = self.layers_for(data)
        initialiser = "initnw" if isinstance(self.start, Search) else self.start
        start = layered_weights(initialiser, layers, data.x, rng)
        if search := self._search:
            others = [layered_weights(initialiser, layers, data.x, rng) for _ in range(search.population - 1)]
            individuals, loss = np.array([start, *others]), LayeredError(layers, data.x, data.t)
            return Searching(self._trained_from(start, data, rng), search, individuals, loss, rng)
        if not self.grow:
            return self._trained_from(start, data, rng)
        start, reserve = split_initial_weights(layers, start, rng)
        return Growing(self._trained_from(start, data, rng), layers, reserve, self.stall_epochs)

    def _trained_from(self, start: Array, data: Dataset, rng: np.random.Generator) -> TrainedLearner[Any]:
        layers = self.layers_for(data)
        if isinstance(self.trainer, Online):
            return OnlineLearner(self, data, layers, start, rng)
        if isinstance(self.trainer, Adam):
            return AdamLearner(self, data, layers, start, rng)
        return BatchLearner(self, data, layers.layout, start, partial(LayeredError, layers))

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        if snapshot.is_searching:
            return Message("error {error}", error=f"{snapshot.state['fitness'][snapshot.step, 0]:.3g}")
        error = super().progress(snapshot)
        if not self.grow:
            return error
        return Message(
            "{error} with {count} hidden {count:unit|units}", error=error, count=int(snapshot.state["units"])
        )

    def forward(self, weights: Weights, x: Array) -> Array:
        return self.layers(x.shape[1], len(weights[f"b{len(self.transfer)}"])).forward(weights, x)

    def structure(self) -> dict[str, Any]:
        # A cascade layer's columns are the inputs, then each earlier layer's outputs in order.
        return {"layers": described_layers(self.transfer)} | ({"cascade": True} if self.cascade else {})

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        return layered_blocks(self.layers_for(data), weights, data)

    def views(self, data: Dataset) -> tuple[View, ...]:
        return (
            network_view(_diagram, reshaped),
            with_overlay(separating_view(data, self.layers_for(data)), data),
            *([FITNESS] if self._search else []),
            ERROR,
            *([RESPONSES] if self.hidden else []),
            *surface_view(self.layers_for(data).layout, data.t),
            *trainer_views(self.trainer, grows=self.grow),
        )


def _diagram(snapshot: Snapshot[Backprop]) -> Diagram:
    layers = snapshot.model.layers_for(snapshot.data)
    return layered_diagram(layers, snapshot.weights, snapshot.state["free"], snapshot.data)
