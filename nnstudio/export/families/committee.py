"""The prediction of a committee: each member's layers in turn, and the sum of their weighted outputs."""

import numpy as np

from nnstudio.data.preparing.scaling import Scaling
from nnstudio.engine.layered.members import MemberLayer, has_members, lone_columns, members_of
from nnstudio.engine.training.model import Model
from nnstudio.export.families.layered import LayeredWriter
from nnstudio.export.program import Term, each

# These read their net input more than once, so it is a step of its own.
_REREADING = ("swish", "softmax", "radbas", "compet")


class CommitteeWriter(LayeredWriter):
    @staticmethod
    def suits(model: Model) -> bool:
        return has_members(model)

    def write(self) -> None:
        total = None
        for member in members_of(self.model, self.weights):
            output = self.scaled
            for n, layer in enumerate(member.layers, 1):
                output = self._member_layer(member.name, n, layer, output)
            weighted = self.constant(f"{member.name}_share", member.share) * output
            total = self.let("weighted_sum", total + weighted if total else weighted)
        assert total
        self._decode(self.model, total)

    def _member_layer(self, member: str, n: int, layer: MemberLayer, read: Term) -> Term:
        if (columns := lone_columns(layer.weights)) is None:
            net = self.whole(f"{member}_s{n}", "dot", self.constant(f"{member}_W{n}", layer.weights), read)
        else:
            net = self.whole(f"{member}_x{n}", "pick", self.constant(f"{member}_from{n}", columns), read)
            net *= self.constant(f"{member}_w{n}", layer.weights[np.arange(len(columns)), columns])
        net += self.constant(f"{member}_b{n}", layer.bias)
        if layer.transfer in _REREADING:
            net = self.let(f"{member}_n{n}", net)
        return self.let(f"{member}_a{n}", self._transfer(layer.transfer, net))

    def _unscaled(self, output: Term, scaling: Scaling) -> Term:
        y, lowest = super()._unscaled(output, scaling), self.structure.get("lowest")
        if not lowest:
            return y
        y, names = self.let("unbounded", y), self.data.output_names
        bounded = each("max", y, self.constant("lowest", [lowest.get(name, 0) for name in names]))
        if lowest.keys() >= set(names):
            return bounded
        return each("where", self.constant("has_lowest", [name in lowest for name in names]), bounded, y)
