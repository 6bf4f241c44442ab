"""A committee's members, one at a time: as a diagram, and as named tables of weights."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.engine.figures import Diagram, Figure
from nnstudio.engine.layered.layers import Layers, layers_of
from nnstudio.engine.layered.members import MemberNetwork, members_of
from nnstudio.engine.training.model import Block, Model, Option, Snapshot, View, Weights
from nnstudio.engine.views.weight_maps import weight_map_view, weight_maps
from nnstudio.engine.views.wiring import layered_blocks, layered_diagram
from nnstudio.support.messages import Message, translated


def share_text(share: float) -> str:
    return f"{100 * share:.3g}%"


def member_titles(snapshot: Snapshot[Any]) -> tuple[str, ...]:
    """Each member's name, share and kind."""
    return tuple(
        " · ".join(filter(None, (each.name, share_text(each.share), translated(each.group))))
        for each in members_of(snapshot.model, snapshot.weights)
    )


def _as_network(member: MemberNetwork) -> tuple[Layers, Weights]:
    layers = layers_of(member.sizes, tuple(layer.transfer for layer in member.layers))
    arrays = (array for layer in member.layers for array in (layer.weights, layer.bias))
    return layers, dict(zip(layers.layout.shapes, arrays, strict=True))


def member_blocks(member: MemberNetwork, data: Dataset) -> tuple[Block, ...]:
    return layered_blocks(*_as_network(member), data)


def _diagram(picks: tuple[int, ...], snapshot: Snapshot[Any]) -> Diagram:
    layers, weights = _as_network(members_of(snapshot.model, snapshot.weights)[picks[0]])
    # A ramp reads one input. Its other links are not there, so they are drawn as cut.
    diagram = layered_diagram(layers, weights, layers.layout.flattened(weights) != 0, snapshot.data)
    # And a steep ramp's weight would make all the learned ones look like zero.
    return replace(diagram, scales_by_layer=True)


def _maps(picks: tuple[int, ...], snapshot: Snapshot[Any]) -> Figure:
    member = members_of(snapshot.model, snapshot.weights)[picks[0]]
    return weight_maps(member_blocks(member, snapshot.data), squares=bool(picks[1]))


def _with_members(view: View, draw: Callable[..., Figure], model: Model) -> View:
    names = tuple(each["name"] for each in model.structure()["members"])
    options = Option(Message("Member"), names, relabel=member_titles), *view.options

    def variant(picks: tuple[int, ...]) -> View:
        return replace(view, draw=partial(draw, picks), options=options, variant=variant)

    return variant((0,) * len(options))


def member_view(model: Model) -> View:
    return _with_members(View("network", Message("Network"), partial(_diagram, (0,))), _diagram, model)


def member_map_view(model: Model) -> View:
    return _with_members(weight_map_view(), _maps, model)
