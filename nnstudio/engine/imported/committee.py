"""A committee that was trained elsewhere. Its `source` is as for any imported network."""

import math
import re

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.engine.families.committee.averaging import Averaged, as_network
from nnstudio.engine.imported.supervised import Imported
from nnstudio.engine.training.model import View, Weights
from nnstudio.engine.views.members import member_view
from nnstudio.support.messages import N_

# Exported code is written with these names.
_MEMBER_NAME = re.compile(r"member[0-9]{1,6}")


def are_shares(shares: list[float]) -> bool:
    return min(shares) >= 0 and math.isclose(sum(shares), 1, rel_tol=1e-6)


class ImportedCommittee(Imported, Averaged):
    name = "imported_committee"
    title = N_("Imported committee")

    forward = Averaged.forward
    size = Averaged.size
    structure = Averaged.structure
    blocks = Averaged.blocks

    def views(self, data: Dataset) -> tuple[View, ...]:
        return (member_view(self),)

    def _fits(self, weights: Weights, data: Dataset) -> bool:
        return (
            all(self._member_fits(name, weights, data) for name in self.members)
            and are_shares(list(self.shares(weights).values()))
            and self.lowest.keys() <= set(() if data.classes else data.output_names)
        )

    def _member_fits(self, name: str, weights: Weights, data: Dataset) -> bool:
        layers, arrays = as_network(self.members[name], self.layers_of(name, weights))
        return (
            bool(_MEMBER_NAME.fullmatch(name))
            and weights[f"{name}_share"].shape == (1,)
            and (layers.sizes[0], layers.sizes[-1]) == (data.x.shape[1], data.t.shape[1])
            and all(
                arrays[key].size and arrays[key].shape == each for key, each in layers.layout.shapes.items()
            )
        )
