"""A network as plain layered members, whose outputs are averaged: y = Σ share × member(x)."""

from dataclasses import dataclass, field
from typing import Any

from nnstudio.data.table import Array
from nnstudio.engine.training.model import Model, Weights


@dataclass(frozen=True, eq=False)
class MemberLayer:
    """a = transfer(weights @ a + bias). A row of `weights` is a unit."""

    weights: Array = field(repr=False)
    bias: Array = field(repr=False)
    transfer: str


@dataclass(frozen=True, eq=False)
class MemberNetwork:
    """Its layers read the scaled inputs and give the scaled targets."""

    name: str
    share: float
    layers: tuple[MemberLayer, ...]
    # What it and its like are called, in English.
    group: str = ""

    @property
    def sizes(self) -> tuple[int, ...]:
        """The count of inputs, then of each layer's units."""
        return self.layers[0].weights.shape[1], *(len(layer.bias) for layer in self.layers)


def has_members(model: Model) -> bool:
    return "members" in model.structure()


def members_of(model: Model, weights: Weights) -> tuple[MemberNetwork, ...]:
    """One plain layered network is its own only member. Any other kind of network has none."""
    structure = model.structure()

    def layers(owner: dict[str, Any]) -> tuple[MemberLayer, ...]:
        return tuple(
            MemberLayer(weights[each["weights"]], weights[each["bias"]], each["transfer"])
            for each in owner["layers"]
        )

    if structure.keys() - {"made_by"} == {"layers"}:
        return (MemberNetwork("network", 1.0, layers(structure)),)
    return tuple(
        MemberNetwork(each["name"], weights[each["share"]].item(), layers(each), each.get("group", ""))
        for each in structure.get("members", ())
    )
