"""The prediction of a radial network."""

import numpy as np

from nnstudio.engine.families.radial.averaging import HORIZON, Averaging
from nnstudio.engine.families.radial.base import Radial
from nnstudio.engine.training.model import Model
from nnstudio.export.families.base import ProgramWriter
from nnstudio.export.program import Term, each, number


class RadialWriter(ProgramWriter):
    model: Radial

    @staticmethod
    def suits(model: Model) -> bool:
        return isinstance(model, Radial)

    def write(self) -> None:
        self._decode(self.model, self._outputs())

    def _outputs(self) -> Term:
        centres, spread, x = self.weights["centres"], self.weights["spread"].item(), self.scaled
        if not len(centres):
            return self._weight("b")
        averages = isinstance(self.model, Averaging)
        if averages and self.program.is_guarded:
            horizon = HORIZON * (float(np.abs(centres).max()) + spread)
            x = x * (number(horizon) / each("max", self.whole("reach", "largest", each("abs", x)), horizon))
        squares, width = self.whole("d2", "distances", self._weight("centres"), x), self._weight("spread")
        if averages:
            # Measured from the nearest unit, the activations cannot all underflow.
            squares -= self.whole("nearest", "least", squares)
        exponent = squares / width / width
        a = self.let(
            "a", each("pow", 0.5, each("min", exponent, 1000) if self.program.is_guarded else exponent)
        )
        if averages:
            return self.whole("output", "dot", self._weight("W"), a / self.whole("total", "sum", a))
        return self.whole("s", "dot", self._weight("W"), a) + self._weight("b")
