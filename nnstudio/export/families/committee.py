"""The prediction of a committee: each member's layers in turn, and the sum of their weighted outputs."""

import numpy as np

from nnstudio.data.preparing.scaling import Scaling
from nnstudio.data.table import Array
from nnstudio.engine.layered.members import MemberLayer, has_members, members_of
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
        net = self._sums(member, n, layer.weights, read) + self.constant(f"{member}_b{n}", layer.bias)
        if layer.transfer in _REREADING:
            net = self.let(f"{member}_n{n}", net)
        return self.let(f"{member}_a{n}", self._transfer(layer.transfer, net))

    def _sums(self, member: str, n: int, weights: Array, read: Term) -> Term:
        """Without the zeros of ramps, which read one input each, or of inputs that a member never reads."""

        def picked(columns: Array) -> Term:
            return self.whole(f"{member}_x{n}", "pick", self.constant(f"{member}_from{n}", columns), read)

        if read.size > 1 and np.count_nonzero(weights, axis=1).max() <= 1:
            return picked(np.abs(weights).argmax(axis=1)) * self.constant(
                f"{member}_w{n}", weights.sum(axis=1)
            )
        if 0 < len(used := np.flatnonzero(weights.any(axis=0))) <= read.size / 2:
            weights, read = weights[:, used], picked(used)
        return self.whole(f"{member}_s{n}", "dot", self.constant(f"{member}_W{n}", weights), read)

    def _unscaled(self, output: Term, scaling: Scaling) -> Term:
        y, lowest = super()._unscaled(output, scaling), self.structure.get("lowest")
        if not lowest:
            return y
        y, names = self.let("unbounded", y), self.data.output_names
        bounded = each("max", y, self.constant("lowest", [lowest.get(name, 0) for name in names]))
        if lowest.keys() >= set(names):
            return bounded
        return each("where", self.constant("has_lowest", [name in lowest for name in names]), bounded, y)
