"""The prediction of a network of prototypes: its winner, or that winner's output."""

from nnstudio.engine.families.prototypes.base import Prototypes
from nnstudio.engine.families.prototypes.rules.winners import GRAIN
from nnstudio.engine.training.model import Model
from nnstudio.engine.training.supervised import Supervised
from nnstudio.export.families.base import ProgramWriter
from nnstudio.export.preparing import unit_length
from nnstudio.export.program import Term, each


class PrototypesWriter(ProgramWriter):
    model: Prototypes

    @staticmethod
    def suits(model: Model) -> bool:
        return isinstance(model, Prototypes)

    def write(self) -> None:
        if isinstance(self.model, Supervised):
            coded = self.constant("V", self.weights["V"].T)
            self._decode(self.model, self.whole("output", "row", coded, self._winner()))
        else:
            self._output(self._winner() + 1, ("cluster",))

    def _winner(self) -> Term:
        matrix, x = self._weight("W"), self.scaled
        if self.structure.get("winner", "nearest") == "nearest":
            scores = self.whole("d2", "distances", matrix, x) * -1
        elif "extra" in self.weights:
            x = self.whole("longer", "join", x, self._weight("extra")) if self.weights["extra"].size else x
            scores = self.whole("scores", "dot", matrix, unit_length(self.program, x))
        else:
            scores = self.whole("scores", "dot", matrix, self._bits(self.structure.get("off", 0)))
            # Scores that differ only by rounding are a tie.
            scores = each("floor", scores * GRAIN + 0.5) if self.program.is_guarded else scores
        return self.whole("winner", "argmax", scores)
