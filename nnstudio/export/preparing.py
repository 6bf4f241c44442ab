"""The first steps of a program: from the raw inputs of one row to the scaled vector that the units see."""

import math
from dataclasses import replace
from functools import reduce

import numpy as np

from nnstudio.data.formulas.derived import Derived, derived_columns, raw_names
from nnstudio.data.formulas.parsing import Token
from nnstudio.data.preparing.coding import Variable
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.series.memory import rates
from nnstudio.data.series.sequences import DelayLine
from nnstudio.export.program import FUNCTIONS, Input, Program, Term, each, number
from nnstudio.export.transforms import transformed
from nnstudio.support.messages import Message

_SIGNS = {"+": "add", "-": "sub", "*": "mul", "/": "div", "^": "pow", ">": "gt", ">=": "ge", "=": "eq"}
_LOGS = {"ln": 1.0, "log10": math.log(10), "log2": math.log(2)}
_WORDS = {*_SIGNS, *_LOGS, *FUNCTIONS, "<", "<=", "!=", "min", "max", "if", "and", "or", "not", "ceil"}


def _is_text(variable: Variable) -> bool:
    return bool(variable.labels) and not variable.cuts and not variable.numbered


def _names(data: Dataset) -> list[str]:
    return [variable.name for variable in data.inputs.variables]


def inputs_of(data: Dataset) -> tuple[Input, ...]:
    labels = {one.name: one.labels for one in data.inputs.variables if _is_text(one)}
    names = raw_names(data.table, _names(data))
    return tuple(Input(name, labels.get(name, ())) for name in names)


def input_obstacle(data: Dataset) -> Message | None:
    for column in derived_columns(data.table, _names(data)):
        for step in column.parsed.steps:
            is_text = step.kind == "column" and data.table.column(step.text).kind == "text"
            if is_text or step.kind == "label" or (step.takes and step.text not in _WORDS):
                return Message(
                    "The formula of “{column}” uses “{word}”, which this format cannot compute. Export the "
                    "weights, or train on a table that holds the column's values.",
                    column=column.name,
                    word=step.text,
                )
    for given in inputs_of(data):
        if data.table.column(given.name).kind == "date":
            return Message(
                "“{column}” holds dates, which each program counts in its own way. Train on numbers.",
                column=given.name,
            )
    return None


def known_if(program: Program, term: Term, *sources: Term) -> Term:
    """Not known wherever a source is not a finite number."""
    return reduce(lambda sum_, source: sum_ + source * 0, sources, term) if program.is_guarded else term


def _operation(step: Token, args: list[Term]) -> Term:
    word, first = step.text, args[0]
    if word in ("+", "-") and len(args) == 1:
        return first if word == "+" else first * -1
    if word in _SIGNS or word in FUNCTIONS:
        return each(_SIGNS.get(word, word), *args)
    if word in _LOGS:
        return each("log", first) / _LOGS[word]
    if word in ("min", "max"):
        return reduce(lambda a, b: each(word, a, b), args)
    if word in ("<", "<="):
        return each("gt" if word == "<" else "ge", args[1], first)
    if word == "ceil":
        return each("floor", first * -1) * -1
    if word in ("!=", "not"):
        return number(1) - each("eq", *args) if word == "!=" else each("eq", first, 0)
    truths = [each("gt", each("abs", arg), 0) for arg in args]
    if word == "if":
        return each("where", truths[0], *args[1:])
    return each("min" if word == "and" else "max", *truths)


def _derived(program: Program, column: Derived, values: dict[str, Term]) -> Term:
    stack: list[Term] = []
    for step in column.parsed.steps:
        if not step.takes:
            is_column = step.kind == "column"
            stack.append(values[step.text] if is_column else program.constant("k", float(step.text)))
            continue
        args = stack[-step.takes :]
        result = program.let("f", _operation(step, args))
        # The branch that an "if" does not take may be unknown.
        sources = args[:1] if step.text == "if" else args
        if program.is_guarded:
            result = program.let("f", known_if(program, result, result, *sources))
        stack[-step.takes :] = [result]
    return stack[0]


def _units(program: Program, variable: Variable, value: Term) -> Term:
    for mark in variable.gap_marks if program.is_guarded else ():
        is_value = program.let("is_value", number(1) - each("eq", value, mark))
        # 0 / 0 is the one way to a value that is not known in every format.
        value = program.let("measured", value * is_value / is_value)
    if variable.cuts:
        above = program.whole("band", "sum", each("gt", value, program.constant("cuts", variable.cuts)))
        value = known_if(program, above - 1 if variable.is_threshold else above, value)
    levels = [float(label) for label in variable.labels] if variable.numbered else range(len(variable.labels))
    if variable.fill is not None and program.is_guarded:
        fill = levels[int(variable.fill)] if variable.numbered else variable.fill
        value = each("fill", value, fill)
    if not variable.labels:
        return value
    return known_if(program, each("eq", value, program.constant("levels", levels)), value)


def _remembered(program: Program, variable: Variable, mean: float, value: Term) -> Term:
    """A driver, followed by its fading averages."""
    value = program.let("driver", _units(program, variable, value))
    m = program.carry(program.fresh("memory"), np.full(len(variable.spans), mean))
    x = each("fill", value, mean) if program.is_guarded and variable.fill is None else value
    if "rates" not in program.constants:
        program.constant("rates", rates(variable.spans))
    program.put(m, m + Term("name", m.size, name="rates") * (x - m))
    return program.whole("units", "join", value, m)


def _present(program: Program, data: Dataset) -> Term:
    values = {given.name: program.x.part(place) for place, given in enumerate(program.inputs)}
    for column in derived_columns(data.table, _names(data)):
        values[column.name] = _derived(program, column, values)
    pieces: list[Term] = []
    # Neighbours that need no coding are taken, and filled, as one vector.
    fills: list[list[float]] = []
    for variable in data.inputs.variables:
        if variable.memory_start is not None:
            pieces.append(_remembered(program, variable, variable.memory_start, values[variable.name]))
            fills.append([])
            continue
        if (transform := variable.line.transform) and transform.column == variable.name:
            pieces.append(transformed(program, transform, _units(program, variable, values[variable.name])))
            fills.append([])
            continue
        is_plain = not variable.labels and variable.fill is not None and program.is_guarded
        piece = _units(program, replace(variable, fill=None) if is_plain else variable, values[variable.name])
        fill = [variable.fill] if is_plain and variable.fill is not None else []
        last = pieces[-1] if pieces else number(0)
        if (
            piece.name == last.name == "x"
            and piece.start == last.start + last.size
            and bool(fills[-1]) == is_plain
        ):
            pieces[-1] = program.x.part(last.start, last.size + 1)
            fills[-1] += fill
        else:
            pieces.append(piece)
            fills.append(fill)
    pieces = [
        each("fill", piece, program.constant("fills", fill)) if fill else piece
        for piece, fill in zip(pieces, fills, strict=True)
    ]
    return program.whole("coded", "join", *pieces)


def _tapped(program: Program, line: DelayLine, present: Term) -> Term:
    width, depth = present.size, max(line.delays)
    if isinstance(line.earlier, str):
        first = np.full(depth * width, 0 if line.earlier == "zeros" else np.nan)
    else:
        first = np.reshape(line.earlier, (depth, width))[::-1].ravel()
    past = program.carry("past", first) if line.in_order else program.constant("past", first)
    recent = program.whole("recent", "join", present, past)
    if line.in_order:
        program.put(past, recent.part(0, past.size))
    return program.whole("taps", "join", *(recent.part(delay * width, width) for delay in line.delays))


def unit_length(program: Program, term: Term) -> Term:
    length = program.let("span", each("sqrt", program.whole("total", "sum", term * term)))
    return program.let("direction", term / each("where", each("gt", length, 0), length, 1))


def scaled_inputs(program: Program, data: Dataset) -> tuple[Term, Term]:
    """The scaled vector; and `gap`, which is 0, or not known where the row can have no prediction."""
    raw, scaling, gap = _present(program, data), data.inputs.scaling, number(0)
    if data.inputs.line.looks_back:
        raw = _tapped(program, data.inputs.line, raw)
    if program.is_guarded:
        gap = program.whole("gap", "sum", raw * 0)
        raw = each("fill", raw, 0)
    if scaling.offset.any() or np.any(scaling.gain != 1):
        offset = program.constant("input_offset", scaling.offset)
        raw = (raw - offset) * program.constant("input_gain", scaling.gain)
    scaled = program.let("scaled", raw)
    return unit_length(program, scaled) if scaling.unit_length else scaled, gap
