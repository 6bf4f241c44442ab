"""Columns that describe the rows without being learned from: a known label, and a place on a map."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np

from nnstudio.data.bits import first_amount, stem
from nnstudio.data.table import Column, Table
from nnstudio.messages import Message, Problem, Remedy

_MOST_NUMBERED_CLASSES = 10
_LABEL_NAME = re.compile(
    r"class|label|type|kind|species|category|group|target|digit|.*(类别|類別|类型|類型|分类|分類|标签|標籤)",
    re.IGNORECASE,
)
_UNIT = r"([\s_]*[(（\[/].*|[\s_]+(deg|dd|[enw]|k?m))?"
_LONGITUDE, _LATITUDE = (
    re.compile(f"({names}){_UNIT}", re.IGNORECASE)
    for names in ("lon|long|lng|longitude|经度|經度|东经|東經", "lat|latitude|纬度|緯度|北纬|北緯")
)
_PLANE = [
    [re.compile(f"({name}){_UNIT}", re.IGNORECASE) for name in pair]
    for pair in (("easting", "northing"), ("x|x坐标|横坐标|x_?coord", "y|y坐标|纵坐标|y_?coord"))
]


def numbered_classes(column: Column) -> int:
    """How many classes a column of numbers seems to name, or 0 if it holds amounts."""
    values = column.values[~np.isnan(column.values)]
    levels = np.unique(values)
    looks_numbered = (
        2 <= len(levels) <= _MOST_NUMBERED_CLASSES
        and len(values) >= 5 * len(levels)
        and levels[0] in (-1, 0, 1)
        and np.all(levels == np.round(levels))
        and levels[-1] - levels[0] <= len(levels)
    )
    return len(levels) if looks_numbered else 0


def groups_rows(column: Column, most: int) -> bool:
    """Whether its values are labels that rows share, rather than names or measurements."""
    values = column.values[~np.isnan(column.values)]
    levels = np.unique(values)
    is_whole = column.kind != "date" and bool(np.all(levels == np.round(levels)))
    return is_whole and 2 <= len(levels) <= min(most, len(values) // 2)


def likely_label(columns: Sequence[Column], most: int) -> Column | None:
    """One that is named like a label, else the last of text, else class numbers in the last column."""
    if len(columns) < 2:
        return None
    named = [each for each in columns if _LABEL_NAME.fullmatch(each.name)]
    texts = [each for each in columns if each.kind == "text"]
    if found := next((each for each in [*named[::-1], *texts[::-1]] if groups_rows(each, most)), None):
        return found
    before, last = columns[-2:]
    # The last of a run of like columns, such as pixels or yes-no answers, is one more input.
    stands_apart = stem(before.name) != stem(last.name) and (
        first_amount(last.values) is not None or first_amount(before.values) is not None
    )
    is_numbered = last.kind == "number" and numbered_classes(last) and not numbered_classes(before) > 2
    return last if stands_apart and is_numbered else None


def likely_coordinates(columns: Sequence[Column]) -> tuple[str, ...]:
    numbers = [each.name for each in columns if each.kind == "number"]
    for pair in ([_LONGITUDE, _LATITUDE], *_PLANE):
        found = [next(filter(pattern.fullmatch, numbers), None) for pattern in pair]
        if found[0] and found[1]:
            return found[0], found[1]
    return ()


def named_coordinates(table: Table, names: tuple[str, ...]) -> tuple[str, ...]:
    """East, then north."""
    if len(names) == 1 and not table.find(names[0]):
        names = tuple(re.split("[,，]", names[0]))
    columns = [each for each in map(table.find, names) if each and each.kind == "number"]
    if names and not len(names) == len(set(columns)) == 2:
        raise Problem(
            "The coordinates must be two columns of numbers in {file}, east and then north, not {names}.",
            file=table.name,
            names=", ".join(f"“{name}”" for name in names),
            remedy=Remedy(Message("Find them by name"), {"coordinates": "auto"}),
        )
    found = tuple(each.name for each in columns)
    return found[::-1] if found and _LATITUDE.fullmatch(found[0]) else found


def are_degrees(east: Column, north: Column) -> bool:
    named = _LONGITUDE.fullmatch(east.name) and _LATITUDE.fullmatch(north.name)
    return bool(named) and not np.any((np.abs(east.values) > 360) | (np.abs(north.values) > 90))
