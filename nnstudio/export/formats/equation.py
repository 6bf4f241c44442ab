"""The network's equation for a reader, as text or LaTeX: the steps in order, then every constant."""

import re
import textwrap

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.data.preparing.coding import Coding
from nnstudio.data.table import Array, number_text
from nnstudio.export.computing import program_of
from nnstudio.export.description import Description
from nnstudio.export.program import ARITHMETIC, FUNCTIONS, Program, Step, Term, spelled
from nnstudio.export.small_network import equation_caveat, for_equation
from nnstudio.export.transforms import omission
from nnstudio.support.messages import tr

_CALLS = {name: name for name in (*FUNCTIONS, "max", "min", "sum", "argmax", "join")} | {
    "largest": "max",
    "least": "min",
    "where": "if",
}
_TEXT = {
    **ARITHMETIC,
    **{op: f"{name}({{all}})" for op, name in _CALLS.items()},
    "negative": "-{0}",
    "pow": "({0})^({1})",
    "gt": "[{0} > {1}]",
    "ge": "[{0} >= {1}]",
    "eq": "[{0} = {1}]",
    "dot": "{0} · {1}",
    "distances": "|{0}[j] - {1}|^2",
    "row": "{0}[{1}]",
    "pick": "{1}[{0}]",
}
_LATEX = {
    **_TEXT,
    **{op: rf"\operatorname{{{{{name}}}}}({{all}})" for op, name in _CALLS.items()},
    "mul": r"{0} \odot {1}",
    "pow": "({0})^{{{1}}}",
    "ge": r"[{0} \ge {1}]",
    "dot": r"{0} \, {1}",
    "distances": r"\lVert {0}[j] - {1} \rVert^2",
}
_ESCAPES = {sign: "\\" + sign for sign in "#$%&_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
}


def _gap_lines(inputs: Coding) -> list[str]:
    """In words, so that the steps stay those of a complete row."""
    lines = []
    for each in inputs.variables:
        if each.gap_marks:
            marks = ", ".join(map(number_text, each.gap_marks))
            lines.append(tr("In {name}, {marks} stands for an empty cell.", name=each.name, marks=marks))
    fills = (
        f"{name} = {fill if isinstance(fill, str) else number_text(fill)}"
        for name, fill in inputs.fills.items()
    )
    if inputs.fills:
        lines += textwrap.wrap(tr("An empty input is read as: {fills}.", fills=", ".join(fills)), 90)
    return lines


def _key(program: Program, inputs: Coding) -> list[str]:
    """What the symbols stand for."""
    lines = []
    for place, given in enumerate(program.inputs):
        codes = ", ".join(f"{code} = {label}" for code, label in enumerate(given.labels))
        lines.append(f"x[{place}]: {given.name}" + (f" ({codes})" if codes else ""))
    lines += [f"answer[{place}]: {name}" for place, name in enumerate(program.outputs)]
    if program.classes:
        lines.append(
            "choice: " + ", ".join(f"{code} = {label}" for code, label in enumerate(program.classes))
        )
    for name, first in program.carried.items():
        lines.append(tr("{name} passes from row to row, and starts as {first}.", name=name, first=first.name))
    notation = tr(
        "Places count from 0. Arithmetic on vectors goes place by place, and a matrix has one row a unit. "
        "A comparison in square brackets is 1 if true and 0 if false."
    )
    if any(given.labels for given in program.inputs):
        lines.append(
            tr("Spacing, letter case and a last full stop do not tell labels apart. Any other label is -1.")
        )
    lines += _gap_lines(inputs)
    return [*(" ".join(line.split()) for line in lines), notation]


def _place(term: Term) -> str:
    if term.op != "part":
        return ""
    return f"[{term.start}]" if term.size == 1 else f"[{term.start}..{term.start + term.size - 1}]"


def _steps(program: Program) -> list[Step]:
    return [step for step in program.steps if isinstance(step, Step)]


def _text_leaf(term: Term) -> str:
    return term.name + _place(term) or number_text(term.value)


def equation_lines(network: Trained) -> list[str]:
    """The key and the steps, without the constants."""
    return _lines(program_of(network, is_guarded=False), network.data.inputs)


def _lines(program: Program, inputs: Coding) -> list[str]:
    steps = (f"{step.target.name} = {spelled(step.term, _TEXT, _text_leaf)}" for step in _steps(program))
    *symbols, notation = _key(program, inputs)
    return [*symbols, *textwrap.wrap(notation, 90), "", *steps]


def equation_text(description: Description) -> str:
    program = program_of(for_equation(description.network), is_guarded=False)
    notes = [*equation_caveat(description.network), *omission(description.network, "").splitlines()[1:]]
    # The mark tells the file from a user's own text, so that a later export may replace it.
    lines = textwrap.wrap(" ".join(["[nnstudio]", *notes]), 90) if notes else []
    lines += [*_lines(program, description.network.data.inputs), ""]
    for name, values in program.constants.items():
        rows = ["[" + ", ".join(map(number_text, row)) + "]" for row in np.atleast_2d(values)]
        lines.append(
            f"{name} = " + (rows[0] if values.ndim == 1 else "[\n    " + ",\n    ".join(rows) + "\n]")
        )
    return "\n".join(lines) + "\n"


def _escaped(text: str) -> str:
    return "".join(_ESCAPES.get(sign, sign) for sign in " ".join(text.split()))


def _latex_number(value: float) -> str:
    return re.sub(r"e\+?(-?)0*(\d+)", r" \\times 10^{\1\2}", number_text(value))


def _latex_leaf(term: Term) -> str:
    return rf"\mathrm{{{_escaped(term.name)}}}{_place(term)}" if term.name else _latex_number(term.value)


def _latex_array(values: Array) -> str:
    rows = (" & ".join(map(_latex_number, row)) for row in values.reshape(len(values), -1))
    columns = "r" * (values.size // len(values))
    return rf"\left[\begin{{array}}{{{columns}}}" + " \\\\\n".join(rows) + r"\end{array}\right]"


def equation_latex(description: Description) -> str:
    program = program_of(for_equation(description.network), is_guarded=False)
    key = [*equation_caveat(description.network), *_key(program, description.network.data.inputs)]
    steps = (
        f"{_latex_leaf(step.target)} &= {spelled(step.term, _LATEX, _latex_leaf)}" for step in _steps(program)
    )
    lines = [
        r"% For \input into a document that uses amsmath." + omission(description.network, "% "),
        *(rf"\noindent {_escaped(line)}\par" for line in key),
        r"\begin{align*}",
        " \\\\\n".join(steps),
        r"\end{align*}",
        *(
            rf"\[ \mathrm{{{_escaped(name)}}} = {_latex_array(values)} \]"
            for name, values in program.constants.items()
        ),
    ]
    return "\n".join(lines) + "\n"
