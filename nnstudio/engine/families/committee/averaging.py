"""What a committee predicts: y = Σ share × member(x), where each member is a plain layered network.

A member's arrays are named after it: member1_share, member1_W1, member1_b1 and so on.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.committee.recipes import GROUP_TITLES
from nnstudio.engine.layered.layers import Layers, layers_of
from nnstudio.engine.numerics.layout import described_layers
from nnstudio.engine.numerics.transfer import ALL_TRANSFERS
from nnstudio.engine.training.model import Block, Weights
from nnstudio.engine.training.supervised import Supervised
from nnstudio.engine.views.wiring import layered_blocks
from nnstudio.support.messages import N_, Message
from nnstudio.support.settings import setting

# A layer's weights and biases.
Link = tuple[Array, Array]


def named_layers(member: str, layers: Sequence[Link]) -> dict[str, Array]:
    return {
        f"{member}_{kind}{n}": array
        for n, layer in enumerate(layers, 1)
        for kind, array in zip("Wb", layer, strict=True)
    }


def as_network(transfers: Sequence[str], layers: Sequence[Link]) -> tuple[Layers, Weights]:
    """Its shape, and its arrays as W1, b1 and so on."""
    shape = layers_of((layers[0][0].shape[1], *(len(biases) for _, biases in layers)), tuple(transfers))
    return shape, dict(zip(shape.layout.shapes, (array for layer in layers for array in layer), strict=True))


def member_outputs(transfers: Sequence[str], layers: Sequence[Link], x: Array) -> Array:
    shape, weights = as_network(transfers, layers)
    return shape.forward(weights, x)


class Averaged(Supervised):
    members: dict[str, Sequence[str]] = setting(
        {}, N_("Members"), N_("Each member's transfer functions."), section="none"
    )
    groups: dict[str, Sequence[str]] = setting(
        {}, N_("Groups"), N_("The members of each kind, one for each fold."), section="none"
    )
    lowest: dict[str, float] = setting(
        {}, N_("Lowest prediction"), N_("For each skewed target that is never negative."), section="none"
    )

    def layers_of(self, member: str, weights: Weights) -> list[Link]:
        count = len(self.members[member])
        return [(weights[f"{member}_W{n}"], weights[f"{member}_b{n}"]) for n in range(1, count + 1)]

    def shares(self, weights: Weights) -> dict[str, float]:
        return {name: weights[f"{name}_share"].item() for name in self.members}

    def forward(self, weights: Weights, x: Array, *, every_member: bool = False) -> Array:
        shares = {name: share for name, share in self.shares(weights).items() if share or every_member}
        first, *others = (
            share * member_outputs(self.members[name], self.layers_of(name, weights), x)
            for name, share in shares.items()
        )
        return sum(others, first)

    def unscaled(self, scaled: Array, data: Dataset) -> Array:
        outputs = super().unscaled(scaled, data)
        if not self.lowest:
            return outputs
        return np.maximum(outputs, [self.lowest.get(name, -np.inf) for name in data.output_names])

    def size(self, data: Dataset) -> Message:
        return Message("{count} {count:member|members}", count=len(self.members))

    def blocks(self, weights: Weights, data: Dataset) -> tuple[Block, ...]:
        blocks = []
        for name, transfers in self.members.items():
            share = Block("share", Message("Share"), weights[f"{name}_share"], (name,), ("",))
            for block in (
                *layered_blocks(*as_network(transfers, self.layers_of(name, weights)), data),
                share,
            ):
                title = Message("{member}: {title}", member=name, title=block.title)
                blocks.append(replace(block, name=f"{name}_{block.name}", title=title))
        return tuple(blocks)

    def structure(self) -> dict[str, Any]:
        titles = {name: GROUP_TITLES[group] for group, names in self.groups.items() for name in names}
        members = [
            {
                "name": name,
                "group": titles.get(name, ""),
                "share": f"{name}_share",
                "layers": described_layers(transfers, f"{name}_"),
            }
            for name, transfers in self.members.items()
        ]
        used = {name for transfers in self.members.values() for name in transfers}
        structure = {
            "members": members,
            "member_rule": "output = the sum of share * the member's output; each reads the scaled inputs",
            "transfers": {name: each.formula for name, each in ALL_TRANSFERS.items() if name in used},
        }
        floor = {"lowest": self.lowest, "lowest_rule": "answer = max(answer, lowest), for those targets"}
        return structure | (floor if self.lowest else {})
