"""Columns that describe the rows without being learned from: a known label, and a place on a map."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from nnstudio.data.bits import first_non_binary, stem
from nnstudio.data.likeness import is_whole, known
from nnstudio.data.roles.targets import CLASS_NAME, likely_targets, numbered_classes
from nnstudio.data.table import Column, Table
from nnstudio.support.messages import Message, Problem, Remedy

_UNIT = r"([\s_]*[(（\[/].*|[\s_]+(deg|dd|[enw]|k?m))?"
_LONGITUDE, _LATITUDE = (
    re.compile(f"({names}){_UNIT}", re.IGNORECASE)
    for names in ("lon|long|lng|longitude|经度|經度|东经|東經", "lat|latitude|纬度|緯度|北纬|北緯")
)
_PLANE = [
    [re.compile(f"({name}){_UNIT}", re.IGNORECASE) for name in pair]
    for pair in (("easting", "northing"), ("x|x坐标|横坐标|x_?coord", "y|y坐标|纵坐标|y_?coord"))
]


def groups_rows(column: Column, most: int) -> bool:
    """Whether its values are labels that rows share, rather than names or measurements."""
    values = known(column)
    levels = np.unique(values)
    return column.kind != "date" and is_whole(levels) and 2 <= len(levels) <= min(most, len(values) // 2)


def likely_label(
    columns: Sequence[Column], beside: Callable[[str], Sequence[Column]], most: int
) -> Column | None:
    """What a classifier would predict; else one that is named like a label; else the last of text.

    `beside` gives the measurements other than the one named.
    """
    if len(columns) < 2:
        return None
    target = likely_targets(columns)[0][-1]
    others = [each for each in columns if each is not target and each.kind == "number"]
    is_numbered = numbered_classes(target, beside(target.name)) and not _is_one_more(target, others)
    named = [each for each in columns if CLASS_NAME.fullmatch(each.name) or each.name.lower() == "target"]
    texts = [each for each in columns if each.kind == "text"]
    found = [target] * bool(is_numbered) + named[::-1] + texts[::-1]
    return next((each for each in found if groups_rows(each, most)), None)


def _is_one_more(column: Column, others: Sequence[Column]) -> bool:
    """Whether it ends a run of like columns, such as pixels or yes-no answers, and so is one more input."""
    if not others or CLASS_NAME.fullmatch(column.name) or column.name.lower() in ("y", "target"):
        return False
    if first_non_binary(column.values) is None and all(
        first_non_binary(each.values) is None for each in others
    ):
        return True
    alike = [known(each) for each in others if stem(each.name) == stem(column.name)]
    return bool(alike) and all(map(is_whole, alike)) and bool(np.isin(known(column), np.hstack(alike)).all())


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
