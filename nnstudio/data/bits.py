"""Turning a column of numbers into on-off inputs, by a rule that the user can see and change.

2.5         a threshold: one bit, on above it
(1, 3)      bands: a bit each for x ≤ 1, 1 < x ≤ 3 and x > 3
"levels"    a bit for each value that occurs
"""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Literal

import numpy as np

from nnstudio.data.table import Array, Column, number_text
from nnstudio.support.messages import Message

Rule = Literal["levels"] | float | tuple[float, ...]
Rules = Mapping[str, Rule]

_MAX_LEVELS = 8
_MIN_PIXELS = 9


def stem(name: str) -> str:
    """What pixel_1 and pixel_2 have in common."""
    return re.sub(r"\d+", "", name)


def first_non_binary(values: Array) -> int | None:
    """The place of the first value that is neither on nor off."""
    on = np.count_nonzero(values == 1)
    if on == np.count_nonzero(values) or on + np.count_nonzero(values == -1) == len(values):
        return None
    other = (values != 0) & (np.abs(values) != 1) & ~np.isnan(values)
    if not other.any() and (values == -1).any():
        # A column that holds both 0 and −1 has three levels, or means something else by them.
        other = values == 0
    return int(other.argmax()) if other.any() else None


def _tidy(value: float, span: float) -> float:
    """Rounded to about a hundredth of the span, to be read and typed."""
    return round(float(value), 2 - int(np.floor(np.log10(span)))) if 0 < span < np.inf else float(value)


def midway(values: Array) -> float:
    low, high = float(np.nanmin(values)), float(np.nanmax(values))
    return _tidy(low / 2 + high / 2, high - low)


def thirds(values: Array) -> tuple[float, ...]:
    """Cuts between bands of about equal numbers of rows."""
    known = values[~np.isnan(values)]
    low, first, second, high = np.quantile(known, [0.1, 1 / 3, 2 / 3, 0.9])
    cuts = {_tidy(cut, high - low) for cut in (first, second) if cut < known.max()}
    return tuple(sorted(cuts)) or (midway(known),)


def suggested(columns: Sequence[Column]) -> dict[str, Rule]:
    """A rule for each of these inputs that needs one."""
    numbers = [each for each in columns if each.kind == "number" and each.missing < len(each.values)]
    unfit = [each for each in numbers if first_non_binary(each.values) is not None]
    if unfit and len(numbers) >= _MIN_PIXELS and len({stem(each.name) for each in numbers}) == 1:
        spans = np.array([(np.nanmin(each.values), np.nanmax(each.values)) for each in unfit])
        if np.ptp(spans) <= 1.5 * np.median(np.ptp(spans, axis=1)):
            # Grey pixels share one threshold, so that the picture stays a picture.
            return dict.fromkeys((each.name for each in numbers), midway(spans))
    rules: dict[str, Rule] = {}
    for column in unfit:
        values = column.values[~np.isnan(column.values)]
        levels = np.unique(values)
        counts = len(levels) <= _MAX_LEVELS and np.all(levels == np.round(levels))
        # In bands every row has a bit on, which a threshold cannot promise.
        rules[column.name] = midway(values) if len(levels) == 2 else "levels" if counts else thirds(values)
    return rules


def band_names(name: str, cuts: tuple[float, ...]) -> tuple[str, ...]:
    edges = [number_text(cut) for cut in cuts]
    between = (f"{low}<{name}≤{high}" for low, high in pairwise(edges))
    return (f"{name}≤{edges[0]}", *between, f"{name}>{edges[-1]}")


def rule_text(rule: Rule) -> Message:
    if rule == "levels":
        return Message("each value")
    if isinstance(rule, tuple | list):
        return Message("cut at {cuts}", cuts=", ".join(map(number_text, rule)))
    return Message("on above {threshold}", threshold=number_text(rule))
