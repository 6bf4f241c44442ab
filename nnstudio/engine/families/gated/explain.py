"""One step of one unit, for the arithmetic that the LSTM and the GRU have in common."""

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Spot, Stage, Sum, products, term, unit_spot
from nnstudio.engine.families.gated.sequence_error import Sweep
from nnstudio.engine.families.recurrent.elman_trace import output_deltas, output_sums, target_to_explain
from nnstudio.support.messages import Message

# It starts with the longest memory.
UNIT = 0


class Moment:
    """Reads the numbers that the kernels left, at a step that has a target."""

    def __init__(self, sweep: Sweep, gates: str, transfer: str, data: Dataset) -> None:
        self.cells, self.weights = sweep.cells, sweep.weights
        self._sweep, self._gates, self._transfer = sweep, gates, transfer
        self._target = target_to_explain(sweep)
        self._t, self._line = data.t[self._target], data.table.line(data.split.train[self._target])
        self.step, starts = int(sweep.passage.steps[self._target]), sweep.passage.starts
        self.has_past = not starts[self.step]
        self.has_future = self.step + 1 < len(starts) and not starts[self.step + 1]

    def at(self, values: Array, later: int = 0) -> str:
        """The unit's value in an array of [step, unit], as it is written in a sum."""
        return term(values[self.step + later, UNIT])

    def sum(self, symbol: str, working: str, values: Array) -> Sum:
        unit = tuple(unit_spot(f"W{gate}", UNIT) for gate in self._gates)
        name = f"δ({symbol[1:]}₁)" if symbol.startswith("δ") else f"{symbol}₁"
        return Sum(name, working, values[self.step, UNIT], at=unit)

    def gates_stage(self, rule: str, read: Array) -> Stage:
        """`read` is what the candidate takes for its context."""
        w, x, sums = self.weights, self._sweep.passage.x[self.step], []
        for gate, values in zip(self._gates, self.cells.gates, strict=True):
            transfer, context = ("tansig", read) if gate == "g" else ("logsig", self.cells.context)
            net = f"{products(w[f'W{gate}'][UNIT], x)} + {products(w[f'U{gate}'][UNIT], context[self.step])}"
            working = f"{transfer}({net} + {term(w[f'b{gate}'][UNIT])})"
            at = Spot(f"W{gate}", UNIT), Spot(f"U{gate}", UNIT)
            sums.append(Sum(f"{gate}₁", working, values[self.step, UNIT], at=at))
        remark = Message(
            "The first unit and one row stand for all: an epoch runs through every row in order."
        )
        return Stage(Message("Gates, row {row}", row=self._line), rule, tuple(sums), remark)

    def state_stage(self, rule: str, *sums: Sum) -> Stage:
        outputs = output_sums(self.weights, ("Wy", "by"), self._transfer, self._sweep, self._target)
        return Stage(Message("State and output"), rule, (*sums, *outputs))

    def from_outputs(self) -> str:
        return products(self._sweep.output.delta[self._target], self.weights["Wy"][:, UNIT])

    def from_next_step(self, gates: str) -> str:
        """Σ δ(t+1) U, over those gates of every unit."""
        deltas = [self.cells.deltas[self._gates.index(gate), self.step + 1] for gate in gates]
        return products(np.hstack(deltas), np.hstack([self.weights[f"U{gate}"][:, UNIT] for gate in gates]))

    def backward_stage(self, rule: str, remark: Message, *sums: Sum) -> Stage:
        deltas = self._sweep.output.delta[self._target]
        outputs = output_deltas("Wy", self._transfer, self._sweep, self._target, self._t, deltas)
        gloss = Message("d is the target")
        rule = f"δ(y) = (y − d) y′,  {rule}"
        return Stage(Message("Back through time"), rule, (*outputs, *sums), remark, gloss=gloss)
