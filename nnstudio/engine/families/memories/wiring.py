"""A small Hopfield network unrolled by one step, as a diagram on which its weights can be typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nnstudio.engine.figures import Diagram, Layer, Links
from nnstudio.engine.figures.interactions import WeightEdit
from nnstudio.engine.training.model import Setup, Snapshot, View
from nnstudio.support.messages import Message, Problem

if TYPE_CHECKING:
    from nnstudio.engine.families.memories.hopfield import Hopfield

MOST_WIRED = 10


def _draw(snapshot: Snapshot[Hopfield]) -> Diagram:
    names, vector = snapshot.data.inputs.unit_names, snapshot.model.form.vector
    layers = (
        Layer(len(names), Message("now"), names),
        Layer(len(names), Message("next"), names, snapshot.weights[vector], vector),
    )
    return Diagram(layers, (Links("W", 0, 1, snapshot.weights["W"]),), editable=True)


def _type_weight(setup: Setup, snapshot: Snapshot[Hopfield], interaction: WeightEdit) -> Setup:
    if interaction.value is None:
        raise Problem("A memory's weights do not change during recall, so there is nothing to freeze.")
    form = snapshot.model.form
    name, _, index = interaction.address.rstrip("]").partition("[")
    place = tuple(int(each) - 1 for each in index.split(","))
    if form.needs_zero_diagonal and len(place) == 2 and place[0] == place[1] and interaction.value:
        raise Problem("A unit of this network has no link to itself.")
    # The vector is typed along with W, which would otherwise set it to zero.
    names = ("W", form.vector) if name == "W" and snapshot.weights[form.vector].any() else (name,)
    arrays = {each: snapshot.weights[each].copy() for each in names}
    arrays[name][place] = interaction.value
    if form.needs_symmetry:
        arrays[name][place[::-1]] = interaction.value
    return setup.with_values({"weights": setup.values()["weights"] | arrays})


WIRING = View(
    "network",
    Message("Network"),
    _draw,
    extra=True,
    interact=_type_weight,
    hint=Message("Click a weight to type it."),
)
