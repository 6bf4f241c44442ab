"""Matrices as people copy them from a paper, a spreadsheet, MATLAB or Python."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np

from nnstudio.data.table import Array
from nnstudio.importing.document import Found, layered_structure, plain_coding
from nnstudio.support.messages import Message, Problem, Text

# MATLAB prints a common factor above a matrix.
_FACTOR = re.compile(r"^\s*(\d\.\d+e[+-]\d+) \*\s*\n")


def matrix_of(text: str, name: Text) -> Array:
    text = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text)).split("=", 1)[-1]
    factor = _FACTOR.match(text)
    text = re.sub(r"\\(begin|end)\{\w+\}|(np\.)?array|\.\.\.\s*\n", " ", _FACTOR.sub("", text))
    if re.search(r"\[\s*\[", text):
        # NumPy wraps a long row, and only its brackets say where the row ends.
        text = text.replace("\n", " ")
    lines = [re.findall(r"[^\s,&\[(){}$]+", line) for line in re.split(r"[;\n\]]|\\\\", text)]
    rows = []
    for line in filter(None, lines):
        try:
            rows.append([float(cell) for cell in line])
        except ValueError:
            raise Problem(
                "{name} has something other than numbers in “{text}”.", name=name, text=" ".join(line)[:40]
            ) from None
        if len(rows[-1]) != len(rows[0]):
            raise Problem(
                "Row {row} of {name} has {count} {count:number|numbers}, and its first row has {first}.",
                row=len(rows),
                name=name,
                count=len(rows[-1]),
                first=len(rows[0]),
            )
    if not rows:
        raise Problem("{name} is empty. Paste its numbers.", name=name)
    return np.array(rows) * (float(factor[1]) if factor else 1)


def weights_name(layer: int) -> str:
    return "IW{1,1}" if layer == 1 else f"LW{{{layer},{layer - 1}}}"


def read_pasted(
    layers: Sequence[tuple[str, str, str]], input_range: str = "", target_range: str = ""
) -> Found:
    """Each layer is its weights, its biases and its transfer function. A range is scaled to [−1, 1]."""
    arrays, units = {}, 0
    for n, (weights_text, bias_text, _) in enumerate(layers, 1):
        name, bias_name = weights_name(n), f"b{{{n}}}"
        weights = matrix_of(weights_text, name)
        bias = matrix_of(bias_text, bias_name).ravel() if bias_text.strip() else np.zeros(len(weights))
        if 1 in weights.shape and len(weights) != len(bias) == weights.shape[1]:
            # A vector is printed whichever way fits the page.
            weights = weights.T
        if len(weights) != len(bias) or units not in (0, weights.shape[1]):
            raise Problem(
                "{name} is {rows}×{columns}, but must be {units}×{reads}: a row for each number of {bias}, "
                "and a column for each value that the layer reads.",
                name=name,
                rows=len(weights),
                columns=weights.shape[1],
                units=len(bias),
                reads=units or weights.shape[1],
                bias=bias_name,
            )
        arrays[f"W{n}"], arrays[f"b{n}"], units = weights, bias, len(bias)
    return Found(
        "backprop",
        layered_structure([transfer for *_, transfer in layers]),
        arrays,
        _coding("x", input_range, arrays["W1"].shape[1], Message("The input range")),
        _coding("y", target_range, units, Message("The target range")),
        has_names=False,
    )


def _coding(prefix: str, text: str, count: int, name: Text) -> dict[str, Any]:
    if not text.strip():
        return plain_coding(prefix, np.zeros(count), np.ones(count))
    ranges = matrix_of(text, name)
    if ranges.shape != (count, 2) or np.any(ranges[:, 0] >= ranges[:, 1]):
        raise Problem(
            "{name} must be {count}×2: for each column, a row of its minimum and then its maximum.",
            name=name,
            count=count,
        )
    low, high = ranges.T
    return plain_coding(prefix, (low + high) / 2, 2 / (high - low)) | {"range": ranges.T}
