"""Codings that came with a network from elsewhere, and so are not fitted to the table."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from nnstudio.data.bits import band_names
from nnstudio.data.preparing.coding import Coding, Variable
from nnstudio.data.preparing.scaling import Scaling
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.table import Array


class _RangeUnknown(Coding):
    """Its `low` and `high` only frame a plot: nobody knows what the network saw in training."""

    def outside(self, raw: Array) -> Array:
        return np.zeros((len(raw), len(self.variables)), dtype=bool)


def _is_number(label: str) -> bool:
    try:
        return bool(np.isfinite(float(label)))
    except ValueError:
        return False


def given_variable(column: Mapping[str, Any], line: DelayLine) -> Variable:
    return replace(
        _coded(column, line),
        gap_marks=tuple(map(float, column.get("gap_marks", ()))),
        memory_start=float(column["memory_start"]) if "memory_start" in column else None,
    )


def _coded(column: Mapping[str, Any], line: DelayLine) -> Variable:
    name, fill = column["name"], column.get("fill")
    if "on_above" in column:
        cuts = (column["on_above"],)
        return Variable(name, band_names(name, cuts)[1:], line=line, cuts=cuts, fill=fill)
    if "cuts" in column:
        cuts = tuple(column["cuts"])
        return Variable(name, band_names(name, cuts), line=line, cuts=cuts, fill=fill)
    labels = tuple(column.get("labels", ()))
    return Variable(name, labels, bool(labels) and all(map(_is_number, labels)), line, fill=fill)


def given_variables(given: Mapping[str, Any], line: DelayLine) -> tuple[Variable, ...]:
    return tuple(given_variable(column, line) for column in given["columns"])


def given_coding(given: Mapping[str, Any], variables: tuple[Variable, ...], raw: Array) -> Coding:
    offset, gain = (np.array(given[key], dtype=float).reshape(raw.shape[1]) for key in ("offset", "gain"))
    scaling = Scaling(offset, gain, bool(given.get("unit_length")))
    if "range" in given:
        low, high = np.array(given["range"], dtype=float).reshape(2, raw.shape[1])
        return Coding(variables, scaling, low, high)
    return _RangeUnknown(variables, scaling, raw.min(axis=0), raw.max(axis=0))
