"""A Hopfield network's recall as a loop in a program. Levels run from −1 (off) to 1 (on)."""

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.engine.families.memories.continuous import Continuous
from nnstudio.engine.families.memories.continuous_rule import FULLY_ON, TOLERANCE
from nnstudio.engine.families.memories.discrete import Discrete
from nnstudio.engine.families.memories.discrete_rule import ZERO
from nnstudio.engine.families.memories.hopfield import Hopfield
from nnstudio.engine.numerics.rng import uniform
from nnstudio.engine.training.model import Model, Weights
from nnstudio.engine.views.patterns import off_value
from nnstudio.export.families.base import ProgramWriter
from nnstudio.export.program import Program, Term, each, number
from nnstudio.support.messages import Message
from nnstudio.support.settings import known

_MAX_VISITS = 2_000_000


class HopfieldWriter(ProgramWriter):
    model: Hopfield

    @staticmethod
    def suits(model: Model) -> bool:
        return isinstance(model, Hopfield)

    @staticmethod
    def obstacle(network: Trained, *, repeats: bool) -> Message | None:
        assert isinstance(network.model, Hopfield)
        if not repeats:
            return Message("Recall repeats until it settles, so it needs Python, C or MATLAB.")
        if network.model.epochs * network.data.x.shape[1] > _MAX_VISITS:
            return Message("Recall may take too many steps to write out. Allow fewer sweeps.")
        return None

    def write(self) -> None:
        model, off, x = self.model, off_value(self.data), self.scaled
        if model.is_graded:
            self._require(each("ge", x, off) * each("ge", 1, x))
        start = (x if off else x * 2 - 1) if model.is_graded else self._bits(-1)
        levels = _recalled(self.program, model, self.weights, self.let("start", start))
        self._output(levels if off else (levels + 1) / 2, self._recalled_names())


def _recalled(program: Program, model: Hopfield, weights: Weights, start: Term) -> Term:
    form = model.form
    matrix, vector = program.constant("W", weights["W"]), program.constant("bias", weights[form.vector])
    if isinstance(form, Discrete):
        return _flipped(program, form, matrix, vector, start, model.epochs)
    if isinstance(form, Continuous):
        return _relaxed(program, form, matrix, vector, start, model.epochs)
    u = program.let("u", start)

    def saturate(step: Term) -> Term:
        net = program.whole("product", "dot", matrix, u) + vector
        return each("ge", ZERO, _move(program, u, each("min", each("max", net, -1), 1)))

    program.repeat(model.epochs, saturate)
    return u


def _move(program: Program, u: Term, to: Term) -> Term:
    """Returns the largest change."""
    moved = program.let("moved", to)
    change = program.whole("change", "largest", each("abs", moved - u))
    program.put(u, moved)
    return change


def _flipped(program: Program, form: Discrete, matrix: Term, theta: Term, start: Term, sweeps: int) -> Term:
    u = program.let("u", each("where", each("gt", start, 0), 1, form.off))

    def wanted() -> Term:
        field = program.let("field", program.whole("product", "dot", matrix, u) - theta)
        rest = each("where", each("gt", -ZERO, field), form.off, u)
        return program.let("wanted", each("where", each("gt", field, ZERO), 1, rest))

    def same(a: Term, b: Term) -> Term:
        return program.whole("same", "least", each("eq", a, b))

    if form.synchronous:
        earlier = program.let("earlier", u)

        def flip_all(step: Term) -> Term:
            new = wanted()
            ends = same(new, u) + same(new, earlier)
            program.put(earlier, u)
            program.put(u, new)
            return ends

        program.repeat(sweeps, flip_all)
    else:
        # The studio visits the units in this one order for every row.
        chance = np.zeros(1, dtype=np.uint64)
        visits = [[int(uniform(chance) * u.size)] for _ in range(max(sweeps, 1) * u.size)]
        order, units = program.constant("order", visits), program.constant("units", range(u.size))

        def flip_one(step: Term) -> Term:
            new = wanted()
            ends = same(new, u)
            program.put(
                u, each("where", each("eq", units, program.whole("unit", "row", order, step)), new, u)
            )
            return ends

        program.repeat(sweeps * u.size, flip_one)
    return each("gt", u, 0) * 2 - 1


def _relaxed(program: Program, form: Continuous, matrix: Term, bias: Term, start: Term, sweeps: int) -> Term:
    v = program.let("inside", each("where", each("gt", 1, each("abs", start)), start, start * FULLY_ON))
    u = program.let("u", each("log", (v + 1) / (number(1) - v)) / 2 / form.gain)
    time_step = known(form.time_step)

    def relax(step: Term) -> Term:
        net = program.whole("product", "dot", matrix, each("tanh", u * form.gain)) + bias
        speed = _move(program, u, u + (net - u / form.tau) * time_step) * form.tau / time_step
        reach = program.whole("reach", "largest", each("abs", u))
        return each("ge", each("max", reach, 1e-3 / form.gain) * TOLERANCE, speed)

    program.repeat(sweeps * form.steps_per_sweep, relax)
    return each("tanh", u * form.gain)
