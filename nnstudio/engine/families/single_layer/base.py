"""What the one-layer models share: their shape, their targets, their predictions and their views."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, ClassVar, Self

import numpy as np
from pydantic import field_validator

from nnstudio.data.preparing.coding import Coding, Variable
from nnstudio.data.preparing.dataset import Dataset, Preparation
from nnstudio.data.preparing.scaling import Scaling
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import shown
from nnstudio.engine.families.single_layer.rule import Rule, forward
from nnstudio.engine.figures import Diagram
from nnstudio.engine.layered.layers import Layers, layers_of
from nnstudio.engine.numerics.layout import Layout, described_layers
from nnstudio.engine.numerics.links import Axes, layered_axes
from nnstudio.engine.training.model import Block, Snapshot, View, Weights
from nnstudio.engine.training.supervised import Supervised
from nnstudio.engine.training.weight_edits import EditableWeights
from nnstudio.engine.views.separating import separating_view
from nnstudio.engine.views.surface import surface_view
from nnstudio.engine.views.wiring import layered_blocks, layered_diagram, network_view
from nnstudio.support.messages import N_, Message, Problem, Remedy, listed
from nnstudio.support.settings import setting, specs

MAX_WEIGHTS = 5_000_000
STEP_TITLES = {"hardlim": N_("Step, 0 or 1"), "hardlims": N_("Sign, −1 or 1")}

_THRESHOLD = re.compile(r"^(?:θ|theta)(?=\d)")


class SingleLayer(Supervised, EditableWeights):
    rate_symbol: ClassVar[str] = "η"
    # Why training ends, for a model that makes one pass over its rows.
    ends_as: ClassVar[str | None] = None

    bias: bool = setting(
        True,
        N_("Bias"),
        N_(
            "A weight on a constant input of 1. Without it, the unit's decision boundary passes through the "
            "origin."
        ),
        section="network",
        more=True,
    )
    thresholds: bool = setting(
        False,
        N_("Show as θ"),
        N_("Writes each bias as a threshold θ = −b, as many courses do. The predictions do not change."),
        section="network",
        more=True,
        live=True,
    )

    @field_validator("weights", "edits")
    @classmethod
    def _thresholds_as_biases(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {
            _THRESHOLD.sub("b", name): _negated(value) if _THRESHOLD.match(name) else value
            for name, value in values.items()
        }

    @field_validator("frozen")
    @classmethod
    def _frozen_as_biases(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(_THRESHOLD.sub("b", name) for name in names)

    @abstractmethod
    def transfers(self) -> tuple[str, ...]:
        """One for each layer. Only the last layer learns."""

    @abstractmethod
    def rule(self) -> Rule: ...

    def per_unit(self, data: Dataset) -> Dataset:
        """The data with one target column for each output unit. Two classes need one unit only."""
        return _second_class(data) if len(data.classes) == 2 and self.transfers()[-1] != "compet" else data

    def layer_sizes(self, inputs: int, outputs: int) -> tuple[int, ...]:
        return inputs, outputs

    def layers_for(self, data: Dataset) -> Layers:
        return layers_of(self.layer_sizes(data.x.shape[1], self.per_unit(data).t.shape[1]), self.transfers())

    def axes(self, data: Dataset, inputs: Sequence[str], outputs: Sequence[str]) -> Axes:
        _, *hidden, units = self.layers_for(data).sizes
        # Two classes share a unit, so the outputs go by position.
        return layered_axes(inputs, hidden, [str(unit) for unit in range(units)], cascade=False)

    def free_weights(self, layout: Layout) -> Array:
        free, depth = super().free_weights(layout), len(self.transfers())
        free[: layout.starts[f"W{depth}"]] = 0
        free[layout.starts[f"b{depth}"] :] *= self.bias
        return free

    def preparation(self, column_roles: ColumnRoles) -> Preparation:
        """A linear unit learns classes as −1 and 1, so that its boundary lies where it gives 0."""
        usual = super().preparation(column_roles)
        is_signed = column_roles.classes and self.target_scaling == "auto" and not self.is_binary()
        return replace(usual, target_scaling="minmax") if is_signed else usual

    def checked(self, data: Dataset) -> Self:
        """Refuses a network that is too large, and weights set by hand that do not fit it."""
        layers = self.layers_for(data)
        if layers.layout.size > MAX_WEIGHTS:
            raise Problem(
                "This network would have {count} weights, and the limit is {most}. "
                "Use fewer inputs or units.",
                count=layers.layout.size,
                most=MAX_WEIGHTS,
            )
        model = self.relinked(data)
        model.check_hand_set(layers.layout)
        for name, value in (model.weights | model.edits).items():
            if not self.bias and name.startswith(layers.output.bias_name) and np.any(value):
                raise Problem(
                    "{name} is set by hand, but the bias is switched off.",
                    name=name,
                    remedy=Remedy(Message("Use a bias"), {"bias": True}),
                )
        return model

    def features(self, weights: Weights, x: Array) -> Array:
        """What the learning layer sees of scaled rows."""
        for n, transfer in enumerate(self.transfers()[:-1], 1):
            x = forward(transfer, weights[f"W{n}"], weights[f"b{n}"], x)[1]
        return x

    def net_and_output(self, weights: Weights, x: Array) -> tuple[Array, Array]:
        n = len(self.transfers())
        return forward(self.transfers()[-1], weights[f"W{n}"], weights[f"b{n}"], self.features(weights, x))

    def forward(self, weights: Weights, x: Array) -> Array:
        return self.net_and_output(weights, x)[1]

    def outputs(self, weights: Weights, data: Dataset, x: Array) -> Array:
        per_unit = self.per_unit(data)
        if per_unit is data:
            return super().outputs(weights, data, x)
        second = np.clip(super().outputs(weights, per_unit, x), 0, 1)
        return np.hstack([1 - second, second])

    def outputs_before_update(self, snapshot: Snapshot[Self]) -> Array:
        """What each training row gave in the latest pass, before it changed the weights: `adapt`'s outputs.

        One row a sample, in the target's units. A row that the pass has not reached holds NaN.
        """
        targets, state = self.per_unit(snapshot.data).targets, snapshot.state
        assert targets
        outputs = np.full((len(snapshot.data.x), len(targets.unit_names)), np.nan)
        if presented := self.rows_presented(snapshot):
            outputs[state["order"][:presented]] = state["outputs"][state["order"][:presented]]
        return targets.scaling.undo(outputs)

    def rows_presented(self, snapshot: Snapshot[Self]) -> int:
        """How many rows the latest pass has presented."""
        if snapshot.step == 0 or "order" not in snapshot.state:
            return 0
        rows = len(snapshot.data.x)
        return rows if self.rule().is_batch else (snapshot.step - 1) % rows + 1

    def current_row(self, snapshot: Snapshot[Self]) -> int | None:
        presented = self.rows_presented(snapshot)
        is_under_way = presented and not self.rule().is_batch and not snapshot.stop
        return int(snapshot.state["order"][presented - 1]) if is_under_way else None

    def is_binary(self) -> bool:
        """Whether its targets are the two levels of a unit that is on or off."""
        return False

    def advice(self, data: Dataset) -> list[Message]:
        return super().advice(data) + self.idle_settings()

    def idle_settings(self) -> list[Message]:
        defaults = {name: spec.default for name, spec in specs(type(self)).items()}
        unused = (*self.unused(), *["thresholds"] * (not self.bias))
        idle = {name: defaults[name] for name in unused if getattr(self, name) != defaults[name]}
        if not idle:
            return []
        remedy, names = Remedy(Message("Reset them"), idle), listed(list(idle))
        return [Message("These settings have no effect in this mode: {names}.", names=names, remedy=remedy)]

    def size(self, data: Dataset) -> Message:
        layers = self.layers_for(data)
        count = layers.layout.size - (0 if self.bias else layers.sizes[-1])
        return Message(
            "{shape}, {count} {count:weight|weights}", shape="-".join(map(str, layers.sizes)), count=count
        )

    def structure(self) -> dict[str, Any]:
        lone = (
            "for two labels, a lone output unit gives the second label's answer; the first's is 1 minus that"
        )
        return {"layers": described_layers(self.transfers()), "lone_unit_rule": lone}

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        blocks = layered_blocks(self.layers_for(data), weights, self.per_unit(data))
        if not (self.thresholds and self.bias):
            return blocks
        biases = blocks[-1]
        title = Message("Thresholds, θ = −b")
        return *blocks, Block(f"θ{len(self.transfers())}", title, 0 - biases.values, biases.row_names, ("θ",))

    def views(self, data: Dataset) -> tuple[View, ...]:
        layers = self.layers_for(data)
        surface = surface_view(layers.layout, self.per_unit(data).t)
        return network_view(_diagram), separating_view(data, layers, has_bias=self.bias), *surface


class Binary(SingleLayer):
    """A model whose units are either on or off, so that its targets must take two levels."""

    def output_range(self, *, classes: bool) -> tuple[float, float]:
        return (-1 if self.transfers()[-1] == "hardlims" else 0), 1

    def preparation(self, column_roles: ColumnRoles) -> Preparation:
        usual = super().preparation(column_roles)
        is_given = self.target_scaling == "auto" and not column_roles.classes
        return replace(usual, target_scaling="none") if is_given else usual

    def is_binary(self) -> bool:
        return True

    def check_levels(self, data: Dataset) -> None:
        low, high = self.output_range(classes=bool(data.classes))
        strays = ~(np.isclose(data.t, low) | np.isclose(data.t, high))
        if len(data.classes) == 1 or not strays.any():
            return
        row, unit = np.argwhere(strays)[0]
        remedy = Remedy(Message("Use Adaline, a linear unit"), {"model": "adaline"})
        if all(len(np.unique(column)) == 2 for column in data.t.T):
            remedy = Remedy(Message("Scale the target"), {"target_scaling": "minmax" if low else "unit"})
        elif data.t.shape[1] == 1 and len(np.unique(data.t)) <= min(10, len(data.t) // 2):
            remedy = Remedy(Message("Treat them as class labels"), {"task": "classes"})
        raise Problem(
            "This unit gives only {low} or 1, but row {row} of “{name}” asks for {value}. "
            "Scale a target of two values, treat the values as class labels, or use a linear unit.",
            low=shown(low),
            row=data.table.line(data.split.train[row]),
            name=data.output_names[unit],
            value=shown(data.t[row, unit]),
            remedy=remedy,
        )

    def progress(self, snapshot: Snapshot[Self]) -> Message:
        # Counting afresh follows each update, but would hold up a large table at every frame.
        t = self.per_unit(snapshot.data).t
        if len(t) * len(snapshot.state["w"]) > 1_000_000:
            return super().progress(snapshot)
        wrong = ~np.isclose(self.forward(snapshot.weights, snapshot.data.x), t)
        return Message(
            "{wrong} of {rows} {rows:row|rows} wrong", wrong=int(wrong.any(axis=1).sum()), rows=len(t)
        )


def step_for(data: Dataset) -> str:
    return "hardlims" if data.t.min() < 0 else "hardlim"


@lru_cache(maxsize=2)
def _second_class(data: Dataset) -> Dataset:
    assert data.targets
    both = data.targets
    scaling = Scaling(both.scaling.offset[1:], both.scaling.gain[1:])
    second = Coding((Variable(data.classes[1]),), scaling, both.low[1:], both.high[1:])
    return replace(data, targets=second, t=data.t[:, 1:], t_validation=data.t_validation[:, 1:])


def _negated(value: Any) -> Any:
    if isinstance(value, list):
        return [_negated(each) for each in value]
    try:
        return 0 - float(value)
    except (TypeError, ValueError):
        return value  # The check of the typed weights names it.


def _diagram(snapshot: Snapshot[SingleLayer]) -> Diagram:
    model, data = snapshot.model, snapshot.data
    diagram = layered_diagram(
        model.layers_for(data), snapshot.weights, snapshot.state["free"], model.per_unit(data)
    )
    *earlier, last = diagram.layers
    if not model.bias:
        last = replace(last, biases=None)
    elif model.thresholds and last.biases is not None:
        last = replace(last, biases=0 - last.biases, bias_name=f"θ{len(earlier)}")
    return replace(diagram, layers=(*earlier, last))
