"""The network as a Python file that needs only NumPy."""

from nnstudio.export.description import Description
from nnstudio.export.formats.source import indented, literal, statements, wrapped
from nnstudio.export.formats.spellings import EMPTY_MARKS
from nnstudio.export.program import ARITHMETIC, FUNCTIONS, Step, Term, spelled
from nnstudio.export.transforms import omission

_FORMS = {
    **ARITHMETIC,
    **{name: f"np.{name}({{0}})" for name in FUNCTIONS},
    "pow": "np.power({all})",
    "max": "np.maximum({all})",
    "min": "np.minimum({all})",
    "gt": "np.greater({all}).astype(float)",
    "ge": "np.greater_equal({all}).astype(float)",
    "eq": "np.equal({all}).astype(float)",
    "where": "np.where({all})",
    "fill": "np.where(np.isnan({0}), {1}, {0})",
    "sum": "np.sum({0}, keepdims=True)",
    "largest": "np.max({0}, keepdims=True)",
    "least": "np.min({0}, keepdims=True)",
    "argmax": "np.argmax({0}, keepdims=True)",
    "dot": "{0} @ {1}",
    "distances": "np.sum(({0} - {1}) ** 2, axis=1)",
    "row": "{0}[int(np.sum({1}))]",
    "pick": "{1}[{0}.astype(int)]",
    "join": "np.concatenate([{all}])",
}

_FILE = '''"""A trained {model} network from nnstudio. It needs only NumPy. Run this file to check it.

predict(rows) takes raw values in the order of INPUTS, or a DataFrame, and answers in the target's units.
A row with an empty input that the network cannot fill has no answer: NaN, or None for a label.
A network that looks back reads the rows of one call as one sequence, the earliest first.{omission}
"""

import unicodedata

import numpy as np
from numpy import nan

INPUTS = {inputs!r}
# The labels of each text input. Any other label turns none of its units on.
LABELS = {labels!r}
EMPTY_MARKS = {marks!a}
OUTPUTS = {outputs!r}
CLASSES = {classes!r}


def predict(rows):
    answers, choices = _run(rows)
    if CLASSES:
        return np.array([None if np.isnan(k) else CLASSES[int(k)] for k in choices], dtype=object)
    return answers[:, 0] if len(OUTPUTS) == 1 else answers


def outputs(rows):
    """One column for each of OUTPUTS. For a classifier, these are the probabilities."""
    return _run(rows)[0]


def _run(rows):
    rows = np.array(rows[INPUTS] if hasattr(rows, "columns") else rows, dtype=object)
    if rows.ndim < 2:
        rows = rows.reshape(-1, 1) if len(INPUTS) == 1 or not rows.size else rows.reshape(1, -1)
    if len(rows) and rows.shape[1] != len(INPUTS):
        raise ValueError(f"Each row needs {{len(INPUTS)}} values: {{INPUTS}}")
    answers, choices = np.empty((len(rows), len(OUTPUTS))), np.zeros(len(rows))
{start}    with np.errstate(all="ignore"):
        for place, row in enumerate(rows):
            x = np.array([_number(cell, labels) for cell, labels in zip(row, LABELS)])
{body}
    return answers, choices


def _number(cell, labels):
    """A label becomes its place in the list."""
    if cell is None or str(cell) in ("", "<NA>") or cell != cell:
        return nan
    if not labels:
        return nan if isinstance(cell, str) and _key(cell) in EMPTY_MARKS else float(cell)
    text = cell if isinstance(cell, str) else str(cell).removesuffix(".0")
    if text in labels:
        return labels.index(text)
    places = {{_key(label): k for k, label in enumerate(labels)}}
    if not isinstance(cell, str) and _key(text) not in places:
        # pandas reads the label 01 as the number 1.
        digits = [k for k, label in enumerate(labels) if label.replace(".", "", 1).isdecimal()]
        alike = [k for k in digits if float(labels[k]) == cell]
        return alike[0] if len(alike) == 1 else -1
    return places.get(_key(text), nan if _key(text) in EMPTY_MARKS else -1)


def _key(text):
    """Spacing, letter case, full-width forms and a last full stop do not tell labels apart."""
    plain = {{code + 0xFEE0: code for code in range(0x21, 0x7F)}} | {{0xFEFF: " ", 0x200B: " "}}
    text = " ".join(unicodedata.normalize("NFC", text).translate(plain).split()).casefold()
    return text.rstrip(". \\u3002") or text


def check():
    """Compares this file's answers with those that the studio gave."""
    np.testing.assert_allclose(outputs(CHECK_ROWS), CHECK_OUTPUTS, rtol=1e-9, atol={slack!r})
    assert not CLASSES or predict(CHECK_ROWS).tolist() == CHECK_LABELS


CHECK_ROWS = [
{rows}
]
CHECK_OUTPUTS = [
{answers}
]
CHECK_LABELS = {check_labels!r}

{constants}

if __name__ == "__main__":
    check()
    print("The check rows agree with the studio.")
'''


def _leaf(term: Term) -> str:
    if term.op == "part":
        return f"{term.name}[{term.start}:{term.start + term.size}]"
    return term.name or literal(term.value, "nan")


def _statement(step: Step) -> str:
    return f"{step.target.name} = {spelled(step.term, _FORMS, _leaf)}"


def python_code(description: Description) -> str:
    program, checks = description.program, description.checks

    def label(text: str) -> object:
        if not text or not program.are_classes_numbers:
            return text or None
        return int(float(text)) if float(text).is_integer() else float(text)

    body = statements(program, _statement, "for step in range({count}):", "    if done[0]:", "        break")
    body += ["answers[place] = answer", *(["choices[place] = choice[0]"] if program.classes else [])]
    constants = (
        f"{name} = np.array([\n    {wrapped(values.ravel(), 'nan')}\n])"
        + (f".reshape{values.shape}" if values.ndim > 1 else "")
        for name, values in program.constants.items()
    )
    return _FILE.format(
        model=description.network.model.name,
        omission=omission(description.network, ""),
        inputs=[given.name for given in program.inputs],
        labels=[list(given.labels) for given in program.inputs],
        marks=list(EMPTY_MARKS),
        outputs=list(program.outputs),
        classes=[label(text) for text in program.classes],
        start="".join(f"    {name} = {first.name}\n" for name, first in program.carried.items()),
        body=indented(body, 3),
        slack=checks.slack,
        rows=indented(f"{row!r}," for row in checks.rows),
        answers=indented(f"{row!r}," for row in checks.predictions.tolist()),
        check_labels=[label(text) for text in checks.labels],
        constants="\n".join(constants),
    )
