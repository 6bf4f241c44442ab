"""The prediction of an LSTM or a GRU, one row at a time."""

import numpy as np

from nnstudio.engine.training.model import Model
from nnstudio.export.families.layered import LayeredWriter
from nnstudio.export.program import Term, each, number

# In words, since a single letter may be a counter in the language that is written.
_NAMES = {
    "f": "forget_gate",
    "i": "input_gate",
    "o": "output_gate",
    "z": "update_gate",
    "r": "reset_gate",
    "g": "candidate",
}


class GatedWriter(LayeredWriter):
    @staticmethod
    def suits(model: Model) -> bool:
        return "gates" in model.structure()

    def write(self) -> None:
        self._x = self.whole("reads", "join", self.scaled)
        zeros = np.zeros(len(self.weights["bg"]))
        context = self.program.carry("context", zeros)
        if "f" in self.structure["gates"]:
            earlier = self.program.carry("last_cell", zeros)
            f, i, o, g = (self._gate(gate, context) for gate in "fiog")
            cell = self.let("cell_state", f * earlier + i * g)
            hidden = self.let("hidden", o * each("tanh", cell))
            self._keep(earlier, cell)
        else:
            z, r = (self._gate(gate, context) for gate in "zr")
            g = self._gate("g", self.let("reset_context", r * context))
            hidden = self.let("hidden", z * context + (number(1) - z) * g)
        self._keep(context, hidden)
        self._decode(self.model, self._layer(2, self.structure["output_layer"], hidden))

    def _gate(self, gate: str, context: Term) -> Term:
        layer = self.structure["gates"][gate]
        net = self.whole(f"sum_{gate}", "dot", self._weight(layer["weights"]), self._x)
        net += self.whole(f"fed_back_{gate}", "dot", self._weight(layer["recurrent"]), context)
        net = self.let(f"net_{gate}", net + self._weight(layer["bias"]))
        return self.let(_NAMES[gate], self._transfer(layer["transfer"], net))
