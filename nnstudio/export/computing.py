"""Each family's answer as a program, from raw inputs to the user's units. It is written here only."""

from functools import reduce
from typing import Any

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.data.scaling import Scaling
from nnstudio.data.table import Array
from nnstudio.engine.families.memories.hopfield import Hopfield
from nnstudio.engine.families.prototypes.base import Prototypes
from nnstudio.engine.families.prototypes.shares import GRAIN
from nnstudio.engine.families.radial.averaging import Averaging
from nnstudio.engine.families.radial.base import Radial
from nnstudio.engine.families.radial.units import HORIZON
from nnstudio.engine.families.resonance.art1 import Art1
from nnstudio.engine.families.single_layer.base import SingleLayer
from nnstudio.engine.patterns import off_value
from nnstudio.engine.supervised import Supervised
from nnstudio.engine.transfer import TRANSFERS
from nnstudio.export.preparing import input_obstacle, inputs_of, scaled_inputs, unit_length
from nnstudio.export.program import Program, Term, each, number
from nnstudio.export.recalling import recalled
from nnstudio.messages import Message

_MOST_VISITS = 2_000_000


def obstacle(network: Trained, *, carries: bool = True, repeats: bool = True) -> Message | None:
    """Why a format cannot hold the program. It may carry values from row to row, and repeat steps."""
    model, line = network.model, network.data.inputs.line
    if not isinstance(model, Radial | Prototypes | Art1 | Hopfield) and "layers" not in model.structure():
        return Message("{model} can be exported only as weights.", model=model.name)
    if isinstance(model, Hopfield) and not repeats:
        return Message("Recall repeats until it settles, so it needs Python, C or MATLAB.")
    if isinstance(model, Hopfield) and model.epochs * network.data.x.shape[1] > _MOST_VISITS:
        return Message("Recall may take too many steps to write out. Allow fewer sweeps.")
    if (line.looks_back or line.remembers) and not carries:
        return Message("This network reads earlier rows, so it needs Python, C or MATLAB.")
    return input_obstacle(network.data)


def _is_on_an_edge(network: Trained) -> bool:
    """Whether rounding decides on which side of a step some training row falls."""
    model, x = network.model, network.data.x
    if not isinstance(model, SingleLayer) or TRANSFERS[model.transfers()[-1]].has_slope:
        return False
    net = model.net_and_output(network.weights, x)[0]
    margins = np.diff(np.sort(net)[:, -2:]) if model.transfers()[-1] == "compet" else np.abs(net)
    is_exact = not any(np.any(values * 1024 % 1) for values in (x, *network.weights.values()))
    return not is_exact and bool(np.any(margins < 1e-12))


def workbook_obstacle(network: Trained) -> Message | None:
    if _is_on_an_edge(network):
        return Message(
            "A training row lies on a unit's threshold, where a spreadsheet's rounding could change its "
            "answer. Export code, or train with a learning rate such as 1 or 0.5 on unscaled inputs."
        )
    return obstacle(network, carries=False, repeats=False)


def program_of(network: Trained, *, is_guarded: bool = True) -> Program:
    return _Writing(network, Program(inputs_of(network.data), is_guarded)).finished()


class _Writing:
    def __init__(self, network: Trained, program: Program) -> None:
        self.model, self.weights, self.data = network.model, network.weights, network.data
        self.program, self.structure = program, network.model.structure()
        self.let, self.whole, self.constant = program.let, program.whole, program.constant
        self.is_on_an_edge = _is_on_an_edge(network)
        self.scaled, self.gap = scaled_inputs(program, self.data)

    def finished(self) -> Program:
        if isinstance(self.model, Hopfield):
            self._answer(self._recall(self.model), self._recalled_names())
        elif isinstance(self.model, Art1):
            self._answer(self._resonance(self.model), ("cluster",))
        elif isinstance(self.model, Supervised):
            self._decode(self.model, self._outputs())
        else:
            self._answer(self._winner() + 1, ("cluster",))
        return self.program

    def _recalled_names(self) -> tuple[str, ...]:
        return tuple(f"{name}_recalled" for name in self.data.inputs.unit_names)

    def _unless_gap(self, term: Term) -> Term:
        return term + self.gap if self.program.is_guarded else term

    def _answer(self, term: Term, names: tuple[str, ...]) -> None:
        self.program.outputs = names
        self.let("answer", self._unless_gap(term))

    def _weight(self, name: str) -> Term:
        return self.constant(name, self.weights[name])

    def _outputs(self) -> Term:
        if isinstance(self.model, Radial):
            return self._radial()
        if isinstance(self.model, Prototypes):
            return self.whole("output", "row", self.constant("V", self.weights["V"].T), self._winner())
        values = [self.scaled]
        for n, layer in enumerate(self.structure["layers"], 1):
            read = self.whole("reads", "join", *(values if self.structure.get("cascade") else values[-1:]))
            values.append(self._layer(n, layer, read, is_last=n == len(self.structure["layers"])))
        return values[-1]

    def _layer(self, n: int, layer: dict[str, Any], read: Term, *, is_last: bool) -> Term:
        matrix, bias = self.weights[layer["weights"]], self.weights[layer["bias"]]
        if is_last and self.program.is_guarded and self.is_on_an_edge:
            net = self._in_training_order(matrix, read)
        else:
            net = self.whole(f"s{n}", "dot", self._weight(layer["weights"]), read)
        context = self.program.carry("context", np.zeros(len(bias))) if "recurrent" in layer else None
        if context:
            net += self.whole("fed_back", "dot", self._weight(layer["recurrent"]), context)
        net = self.let(f"n{n}", net + self._weight(layer["bias"]))
        output = self.let(f"a{n}", self._transfer(layer["transfer"], net))
        if context:
            kept = each("fill", output + self.gap, 0) if self.program.is_guarded else output
            self.program.put(context, kept)
        return output

    def _in_training_order(self, matrix: Array, read: Term) -> Term:
        """Four running sums, as the single-layer kernel keeps them."""
        sums, whole = [number(0)] * 4, read.size // 4 * 4
        for i in range(read.size):
            lane = i % 4 if i < whole else 0
            sums[lane] = self.let("lane", sums[lane] + self.constant("w", matrix[:, i]) * read.part(i))
        return sums[0] + sums[1] + (sums[2] + sums[3])

    def _transfer(self, name: str, net: Term) -> Term:
        low, high = TRANSFERS[name].low, TRANSFERS[name].high
        if name == "tansig":
            return each("tanh", net)
        if name == "logsig":
            bounded = each("max", net, -708) if self.program.is_guarded else net
            return number(1) / (number(1) + each("exp", bounded * -1))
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

    def _radial(self) -> Term:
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

    def _require(self, holds: Term) -> None:
        """The studio refuses a row for which this is 0 anywhere, so it gets no answer."""
        if self.program.is_guarded:
            self.gap = self.let("gap", self.gap + number(0) / self.whole("valid", "least", holds))

    def _bits(self, off: float = 0) -> Term:
        self._require(each("eq", each("abs", self.scaled), 1) + each("eq", self.scaled, 0))
        return self.let("bits", each("where", each("gt", self.scaled, 0), 1, off))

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

    def _resonance(self, model: Art1) -> Term:
        """The search ends at the strongest unit that passes the vigilance; 0 if none does."""
        bits = self._bits()
        count = self.whole("active", "sum", bits)
        match = self.whole("shared", "dot", self._weight("feedback"), bits) / each("max", count, 1)
        passes = self._weight("used") * each("ge", match, model.vigilance) * each("gt", count, 0)
        passes = self.let("passes", passes)
        strengths = self.whole("strengths", "dot", self._weight("forward"), bits)
        scores = self.let("scores", each("where", passes, strengths, -1))
        best = each("ge", scores + 1e-12, self.whole("top", "largest", scores))
        return (self.whole("winner", "argmax", best) + 1) * self.whole("found", "largest", passes)

    def _recall(self, model: Hopfield) -> Term:
        off, x = off_value(self.data), self.scaled
        if model.is_graded:
            self._require(each("ge", x, off) * each("ge", 1, x))
        start = (x if off else x * 2 - 1) if model.is_graded else self._bits(-1)
        levels = recalled(self.program, model, self.weights, self.let("start", start))
        return levels if off else (levels + 1) / 2

    def _unscaled(self, output: Term, scaling: Scaling) -> Term:
        gain = scaling.gain
        if not scaling.offset.any() and np.all(gain == 1):
            return output
        scale = self.constant("target_scale", np.divide(1, gain, np.zeros_like(gain), where=gain != 0))
        return output * scale + self.constant("target_offset", scaling.offset)

    def _decode(self, model: Supervised, output: Term) -> None:
        data = self.data
        taught = model.taught(data) if isinstance(model, SingleLayer) else data
        assert data.targets and taught.targets
        y = self._unscaled(output, taught.targets.scaling)
        if "recall_rule" in self.structure:
            return self._answer(y, self._recalled_names())
        if not data.classes:
            return self._answer(y, tuple(f"{each.name}_predicted" for each in data.targets.variables))
        y = y if y.name else self.let("y", y)
        if taught is data:
            votes = each("max", y, 0)
            if self.program.is_guarded:
                # The tiny term lets the largest output win where none is above zero.
                votes += each("eq", y, self.whole("top", "largest", y)) * 1e-300
            votes = self.let("votes", votes)
            shares = self.let("shares", votes / self.whole("total", "sum", votes))
        else:
            second = self.let("second", each("min", each("max", y, 0), 1))
            shares = self.whole("shares", "join", number(1) - second, second)
        self._answer(shares, tuple(f"p({label})" for label in data.classes))
        if taught is data and not self.program.is_guarded:
            # This picks the same class, even where no output is above zero.
            shares = shares if model.costs else y
        if model.costs:
            shares *= self.constant("costs", [model.costs.get(label, 1) for label in data.classes])
        self.let("choice", self._unless_gap(self.whole("best", "argmax", shares)))
        self.program.classes = data.classes
        self.program.are_classes_numbers = data.targets.variables[0].numbered
        return None
