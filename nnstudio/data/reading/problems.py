"""Optimisation problems in their usual files: TSPLIB (Reinelt, 1991), and Gset's edge lists."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import Problem

_DISTANCES = {
    "EUC_2D": "rounded",
    "CEIL_2D": "ceiling",
    "ATT": "att",
    "GEO": "geographic",
    "EXPLICIT": "given",
}
_TRIANGLES: dict[str, Callable[[int], Any]] = {
    "FULL_MATRIX": lambda size: tuple(np.indices((size, size)).reshape(2, -1)),
    "UPPER_ROW": lambda size: np.triu_indices(size, 1),
    "LOWER_ROW": lambda size: np.tril_indices(size, -1),
    "UPPER_DIAG_ROW": np.triu_indices,
    "LOWER_DIAG_ROW": np.tril_indices,
}
MAX_CITIES = 5000
_SECTION = re.compile(rb"^\s*(?:NODE_COORD|EDGE_WEIGHT)_SECTION\b", re.MULTILINE | re.IGNORECASE)
_EDGE_LIST = re.compile(rb"\s*(\d+)[ \t]+(\d{1,18})[ \t]*\r?\n\s*\d+[ \t]+\d+[ \t]+[-+.\d]+[ \t]*(?:\r?\n|$)")


def problem_table(data: bytes, name: str) -> Table | None:
    """None where the file is neither."""
    data = data.removeprefix(b"\xef\xbb\xbf")
    if section := _SECTION.search(data, 0, 10_000):
        return _tsplib(data[: section.start()].decode("latin-1").upper(), data[section.end() :], name)
    if head := _EDGE_LIST.match(data):
        edges = _numbers(data[head.end(2) :], 3 * int(head[2]), name).reshape(-1, 3)
        return _table(name, ("from", "to", "weight"), edges, 2, problem="maxcut")
    return None


def _numbers(text: bytes, count: int, name: str) -> Array:
    words = re.split(rb"(?im)^\s*(?:EOF|[A-Z_]+_SECTION)\b", text, maxsplit=1)[0].split()
    try:
        numbers = np.array(words, dtype=float)
    except ValueError:
        numbers = np.array([np.nan])
    if not np.isfinite(numbers).all():
        raise Problem("{file} has something other than a number among its data. Correct it.", file=name)
    if len(numbers) != count:
        raise Problem(
            "{file} announces {count} {count:number|numbers} and holds {found}. It may be cut short.",
            file=name,
            count=count,
            found=len(numbers),
        )
    return numbers


def _table(name: str, names: tuple[str, ...], rows: Array, first_line: int, **settings: str) -> Table:
    columns = tuple(Column(title, "number", rows[:, place].copy()) for place, title in enumerate(names))
    suggests = {"model": "boltzmann", "inputs": names} | settings
    return Table(name, columns, lines=np.arange(len(rows)) + first_line, suggests=suggests)


def _tsplib(head: str, body: bytes, name: str) -> Table:
    facts = dict(re.findall(r"(?m)^\s*(\w+)\s*:\s*(\w+)", head))
    kind, layout = facts.get("EDGE_WEIGHT_TYPE", "EUC_2D"), facts.get("EDGE_WEIGHT_FORMAT", "")
    if (
        facts.get("TYPE", "TSP") != "TSP"
        or kind not in _DISTANCES
        or (kind == "EXPLICIT" and layout not in _TRIANGLES)
    ):
        raise Problem(
            "{file} is a kind of TSPLIB file that is not read ({kind}). Use a symmetric TSP in the plane.",
            file=name,
            kind=f"{facts.get('TYPE', 'TSP')} {kind} {layout}".strip(),
        )
    size = int(facts["DIMENSION"]) if re.fullmatch(r"[0-9]{1,18}", facts.get("DIMENSION", "")) else 0
    if not 0 < size <= MAX_CITIES:
        raise Problem("{file} needs a DIMENSION of at most {most} cities.", file=name, most=MAX_CITIES)
    settings = {"problem": "tsp", "distance": _DISTANCES[kind]}
    if kind != "EXPLICIT":
        cities = _numbers(body, 3 * size, name).reshape(-1, 3)
        return _table(name, ("x", "y"), cities[np.argsort(cities[:, 0], kind="stable"), 1:], 1, **settings)
    rows, columns = _TRIANGLES[layout](size)
    matrix = np.zeros((size, size))
    matrix[columns, rows] = values = _numbers(body, len(rows), name)
    matrix[rows, columns] = values
    np.fill_diagonal(matrix, 0)
    return _table(name, tuple(f"city {city + 1}" for city in range(size)), matrix, 1, **settings)
