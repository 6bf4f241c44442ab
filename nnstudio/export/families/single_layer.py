"""The one-layer models, whose training rows may lie exactly on a threshold."""

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.single_layer.base import SingleLayer
from nnstudio.engine.numerics.transfer import TRANSFERS
from nnstudio.engine.training.model import Model
from nnstudio.export.families.layered import LayeredWriter
from nnstudio.export.program import Term, number


class SingleLayerWriter(LayeredWriter):
    model: SingleLayer

    @staticmethod
    def suits(model: Model) -> bool:
        return isinstance(model, SingleLayer)

    @staticmethod
    def is_on_an_edge(network: Trained) -> bool:
        model, x = network.model, network.data.x
        assert isinstance(model, SingleLayer)
        if TRANSFERS[model.transfers()[-1]].has_slope:
            return False
        net = model.net_and_output(network.weights, x)[0]
        margins = np.diff(np.sort(net)[:, -2:]) if model.transfers()[-1] == "compet" else np.abs(net)
        is_exact = not any(np.any(values * 1024 % 1) for values in (x, *network.weights.values()))
        return not is_exact and bool(np.any(margins < 1e-12))

    def _output_data(self) -> Dataset:
        return self.model.per_unit(self.data)

    def _sum(self, n: int, weights: str, read: Term) -> Term:
        is_last = n == len(self.structure["layers"])
        if is_last and self.program.is_guarded and self.is_on_an_edge(self.network):
            return self._in_training_order(self.weights[weights], read)
        return super()._sum(n, weights, read)

    def _in_training_order(self, matrix: Array, read: Term) -> Term:
        """Four running sums, as `single_layer.dot` keeps them."""
        sums, whole = [number(0)] * 4, read.size // 4 * 4
        for i in range(read.size):
            lane = i % 4 if i < whole else 0
            sums[lane] = self.let("lane", sums[lane] + self.constant("w", matrix[:, i]) * read.part(i))
        return sums[0] + sums[1] + (sums[2] + sums[3])
