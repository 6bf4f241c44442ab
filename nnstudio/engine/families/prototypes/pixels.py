"""Telling whether a table's inputs are the pixels of a picture, and laying them out as one."""

import math
import re
from functools import lru_cache
from typing import Literal

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array

_MIN_PIXELS = 9


def _stem(name: str) -> str:
    return re.sub(r"\d+", "", name)


@lru_cache(maxsize=4)
def pixel_names(data: Dataset) -> tuple[str, ...]:
    """The inputs, and among them any pixel that was left out because it never changes."""
    names = data.inputs.unit_names
    used, stem = set(names), _stem(names[0])
    whole = tuple(
        column.name
        for column in data.table.columns
        if column.name in used
        or (_stem(column.name) == stem and column.kind == "number" and np.ptp(column.values) == 0)
    )
    return whole if tuple(name for name in whole if name in used) == names else names


def with_constant_pixels(values: Array, data: Dataset) -> Array:
    """Rows of inputs, with a value for each of `pixel_names`."""
    names, used = pixel_names(data), set(data.inputs.unit_names)
    if len(names) == values.shape[1]:
        return values
    whole = np.tile([data.table.column(name).values[0] for name in names], (len(values), 1))
    whole[:, [name in used for name in names]] = values
    return whole


def pixel_width(data: Dataset) -> int | Literal["none"]:
    """Inputs are taken for pixels if they are many, named alike but for numbers, and of like ranges."""
    coding, names = data.inputs, pixel_names(data)
    spans = (coding.high - coding.low)[coding.high > coding.low]
    unlike = len(spans) and coding.high.max() - coding.low.min() > 1.5 * np.median(spans)
    # A pixel that a threshold has turned into one bit is still a pixel.
    stems = {_stem(variable.name) for variable in coding.variables}
    one_each = len(coding.variables) == len(coding.unit_names)
    if len(names) < _MIN_PIXELS or len(stems) > 1 or not one_each or unlike:
        return "none"
    # Upright, as letters are, if the cells make a rectangle of a decent shape.
    side = math.isqrt(len(names))
    widths = range(side, math.ceil(0.7 * side) - 1, -1)
    return next((width for width in widths if len(names) % width == 0), "none")
