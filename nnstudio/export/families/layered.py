"""The prediction of any network whose structure lists its layers."""

from functools import reduce
from typing import Any

import numpy as np

from nnstudio.engine.numerics.transfer import ALL_TRANSFERS
from nnstudio.engine.training.model import Model
from nnstudio.engine.training.supervised import Supervised
from nnstudio.export.families.base import ProgramWriter
from nnstudio.export.program import Term, each, number


class LayeredWriter(ProgramWriter):
    model: Supervised

    @staticmethod
    def suits(model: Model) -> bool:
        return "layers" in model.structure()

    def write(self) -> None:
        values = [self.scaled]
        for n, layer in enumerate(self.structure["layers"], 1):
            read = self.whole("reads", "join", *(values if self.structure.get("cascade") else values[-1:]))
            values.append(self._layer(n, layer, read))
        self._decode(self.model, values[-1])

    def _layer(self, n: int, layer: dict[str, Any], read: Term) -> Term:
        bias, net = self.weights[layer["bias"]], self._sum(n, layer["weights"], read)
        context = self.program.carry("context", np.zeros(len(bias))) if "recurrent" in layer else None
        if context:
            net += self.whole("fed_back", "dot", self._weight(layer["recurrent"]), context)
        net = self.let(f"n{n}", net + self._weight(layer["bias"]))
        output = self.let(f"a{n}", self._transfer(layer["transfer"], net))
        if context:
            self._keep(context, output)
        return output

    def _keep(self, carried: Term, value: Term) -> None:
        """For the next row. After a gap, the state starts afresh."""
        self.program.put(carried, each("fill", value + self.gap, 0) if self.program.is_guarded else value)

    def _sum(self, n: int, weights: str, read: Term) -> Term:
        return self.whole(f"s{n}", "dot", self._weight(weights), read)

    def _transfer(self, name: str, net: Term) -> Term:
        low, high = ALL_TRANSFERS[name].low, ALL_TRANSFERS[name].high
        if name == "tansig":
            return each("tanh", net)
        if name in ("logsig", "swish"):
            bounded = each("max", net, -708) if self.program.is_guarded else net
            return (net if name == "swish" else number(1)) / (number(1) + each("exp", bounded * -1))
        if name == "exp":
            return each("exp", net)
        if name == "radbas":
            return each("exp", net * net * -1)
        if name == "softmax":
            powers = self.let("powers", each("exp", net - self.whole("top", "largest", net)))
            return powers / self.whole("total", "sum", powers)
        if name == "compet":
            return each("eq", self.constant("places", range(net.size)), self.whole("best", "argmax", net))
        if name in ("hardlim", "hardlims"):
            return each("where", each("ge", net, 0), high, low)
        assert name in ("purelin", "poslin", "satlin", "satlins")
        bounds = [(op, bound) for op, bound in (("max", low), ("min", high)) if np.isfinite(bound)]
        return reduce(lambda term, pair: each(pair[0], term, pair[1]), bounds, net)
