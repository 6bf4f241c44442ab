"""What every family's program shares: its weights as constants, its guards, and decoding its outputs."""

from abc import ABC, abstractmethod

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.scaling import Scaling
from nnstudio.engine.training.model import Model
from nnstudio.engine.training.supervised import Supervised
from nnstudio.export.preparing import scaled_inputs
from nnstudio.export.program import Program, Term, each, number
from nnstudio.export.transforms import undone
from nnstudio.support.messages import Message


class ProgramWriter(ABC):
    """Writes one network's prediction into a program."""

    model: Model

    def __init__(self, network: Trained, program: Program) -> None:
        self.network = network
        self.model, self.weights, self.data = network.model, network.weights, network.data
        self.program, self.structure = program, network.model.structure()
        self.let, self.whole, self.constant = program.let, program.whole, program.constant
        self.scaled, self.gap = scaled_inputs(program, self.data)

    @staticmethod
    @abstractmethod
    def suits(model: Model) -> bool: ...

    @staticmethod
    def obstacle(network: Trained, *, repeats: bool) -> Message | None:
        """The family's own reason why a format cannot hold it."""
        return None

    @staticmethod
    def is_on_an_edge(network: Trained) -> bool:
        """Whether rounding decides on which side of a step some training row falls."""
        return False

    @abstractmethod
    def write(self) -> None: ...

    def _recalled_names(self) -> tuple[str, ...]:
        return tuple(f"{name}_recalled" for name in self.data.inputs.unit_names)

    def _unless_gap(self, term: Term) -> Term:
        return term + self.gap if self.program.is_guarded else term

    def _output(self, term: Term, names: tuple[str, ...]) -> None:
        self.program.outputs = names
        self.let("answer", self._unless_gap(term))

    def _weight(self, name: str) -> Term:
        return self.constant(name, self.weights[name])

    def _require(self, holds: Term) -> None:
        """The studio refuses a row for which this is 0 anywhere, so it gets no prediction."""
        if self.program.is_guarded:
            self.gap = self.let("gap", self.gap + number(0) / self.whole("valid", "least", holds))

    def _bits(self, off: float = 0) -> Term:
        self._require(each("eq", each("abs", self.scaled), 1) + each("eq", self.scaled, 0))
        return self.let("bits", each("where", each("gt", self.scaled, 0), 1, off))

    def _unscaled(self, output: Term, scaling: Scaling) -> Term:
        gain = scaling.gain
        if not scaling.offset.any() and np.all(gain == 1):
            return output
        scale = self.constant("target_scale", np.divide(1, gain, np.zeros_like(gain), where=gain != 0))
        return output * scale + self.constant("target_offset", scaling.offset)

    def _output_data(self) -> Dataset:
        """The data with the targets that the output units stand for."""
        return self.data

    def _decode(self, model: Supervised, output: Term) -> None:
        data, coded = self.data, self._output_data()
        assert data.targets and coded.targets
        y = undone(data.inputs.line.transform, self._unscaled(output, coded.targets.scaling))
        if "recall_rule" in self.structure:
            return self._output(y, self._recalled_names())
        if not data.classes:
            return self._output(y, tuple(f"{each.name}_predicted" for each in data.targets.variables))
        y = y if y.name else self.let("y", y)
        if coded is data:
            votes = each("max", y, 0)
            if self.program.is_guarded:
                # The tiny term lets the largest output win where none is above zero.
                votes += each("eq", y, self.whole("top", "largest", y)) * 1e-300
            votes = self.let("votes", votes)
            shares = self.let("shares", votes / self.whole("total", "sum", votes))
        else:
            second = self.let("second", each("min", each("max", y, 0), 1))
            shares = self.whole("shares", "join", number(1) - second, second)
        self._output(shares, tuple(f"p({label})" for label in data.classes))
        if coded is data and not self.program.is_guarded:
            # This picks the same class, even where no output is above zero.
            shares = shares if model.costs else y
        if model.costs:
            shares *= self.constant("costs", [model.costs.get(label, 1) for label in data.classes])
        self.let("choice", self._unless_gap(self.whole("best", "argmax", shares)))
        self.program.classes = data.classes
        self.program.are_classes_numbers = data.targets.variables[0].numbered
        return None
