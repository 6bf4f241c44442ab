"""The prediction of ART1."""

from nnstudio.engine.families.resonance.art1 import Art1
from nnstudio.engine.training.model import Model
from nnstudio.export.families.base import ProgramWriter
from nnstudio.export.program import each


class Art1Writer(ProgramWriter):
    model: Art1

    @staticmethod
    def suits(model: Model) -> bool:
        return isinstance(model, Art1)

    def write(self) -> None:
        """The search ends at the strongest unit that passes the vigilance; 0 if none does."""
        bits = self._bits()
        count = self.whole("active", "sum", bits)
        match = self.whole("shared", "dot", self._weight("feedback"), bits) / each("max", count, 1)
        passes = self._weight("used") * each("ge", match, self.model.vigilance) * each("gt", count, 0)
        passes = self.let("passes", passes)
        strengths = self.whole("strengths", "dot", self._weight("forward"), bits)
        scores = self.let("scores", each("where", passes, strengths, -1))
        best = each("ge", scores + 1e-12, self.whole("top", "largest", scores))
        cluster = (self.whole("winner", "argmax", best) + 1) * self.whole("found", "largest", passes)
        self._output(cluster, ("cluster",))
