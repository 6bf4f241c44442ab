"""A series' logarithm and differences, as steps of a program and as words in a file of weights."""

from functools import reduce
from typing import Any

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.data.series.transforms import Transform
from nnstudio.export.program import Program, Term, each
from nnstudio.support.messages import Message

_BASE = Term("name", name="base")
WITHOUT_SMOOTHING = Message(
    "This is the network alone, one step ahead. The studio's forecasts average it with exponential "
    "smoothing, which is left out here."
)


def transformed(program: Program, transform: Transform, value: Term) -> Term:
    """It leaves the base for `undone`, which depends on earlier rows alone."""
    if transform.logarithm and program.is_guarded:
        value = program.let("measured", value)
        # Not every format's maximum keeps a value that is not known.
        value = each("max", value, transform.floor) + value * 0
    level = program.let("level", each("log", value) if transform.logarithm else value)
    if not (weights := transform.base_weights):
        return level
    past = program.carry("past_levels", np.full(max(weights), np.nan))
    parts = [past.part(d - 1) if weight == 1 else past.part(d - 1) * weight for d, weight in weights.items()]
    program.let(_BASE.name, reduce(Term.__add__, parts))
    program.put(past, program.whole("levels", "join", level, past).part(0, past.size))
    return program.let("change", level - _BASE)


def undone(transform: Transform | None, output: Term) -> Term:
    if transform and transform.differences:
        output += _BASE
    return each("exp", output) if transform and transform.logarithm else output


def is_left_out(network: Trained) -> bool:
    """Whether its forecasts hold a smoothing that no export does."""
    series = network.record.plan.series
    return bool(series and series.is_averaged)


def omission(network: Trained, comment: str) -> str:
    """Lines for the head of a program, each begun with its language's mark."""
    lines = WITHOUT_SMOOTHING.template.replace(". ", ".\n").splitlines() if is_left_out(network) else []
    return "".join(f"\n{comment}{line}" for line in lines)


def transform_facts(network: Trained) -> dict[str, Any]:
    facts: dict[str, Any] = {"left_out": WITHOUT_SMOOTHING.template} if is_left_out(network) else {}
    if transform := network.data.inputs.line.transform:
        facts["transform"] = vars(transform) | {"differences": list(transform.differences)}
        facts["transform_rule"] = (
            "z = ln(max(column, floor)) with a logarithm, else column; u = z, less its own value d rows "
            "before for each d in differences in turn; the delays read u in place of column, and the answer "
            "is u, to be undone in the same way"
        )
    return facts
