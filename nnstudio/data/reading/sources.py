"""Tables from a file, from pasted text and from typed cells."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from nnstudio.data.images.files import IMAGE_SUFFIXES
from nnstudio.data.images.folders import folder_table
from nnstudio.data.images.pixels import pixel_table
from nnstudio.data.reading.arrays.variables import table_of_variables
from nnstudio.data.reading.arrays.workspaces import ARRAY_SUFFIXES, shape_text, workspace
from nnstudio.data.reading.columns import typed_table
from nnstudio.data.reading.grid import columns_of
from nnstudio.data.reading.options import ReadOptions, Source
from nnstudio.data.reading.problems import problem_table
from nnstudio.data.reading.text import as_utf8, text_grid
from nnstudio.data.reading.turning import table_in
from nnstudio.data.reading.workbooks import SIGNATURES, Workbook, damaged
from nnstudio.data.table import Table
from nnstudio.data.unpacking import check_file_size, out_of_memory
from nnstudio.support.files import digest, unopened
from nnstudio.support.messages import Message, Problem

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".tab", ".prn", ".tsp")
SUFFIXES = (*_TEXT_SUFFIXES, ".xlsx", ".xlsm", ".xls", ".ods", *ARRAY_SUFFIXES)

_GUESS = ReadOptions()


@dataclass(frozen=True)
class Outline:
    """What there is to choose from in a source."""

    kind: Source
    sheets: tuple[str, ...] = ()
    # Each with its shape, such as "5×135".
    variables: tuple[tuple[str, str], ...] = ()


def read_table(path: Path, options: ReadOptions = _GUESS) -> Table:
    try:
        kind = _kind(path)
        table = _read(path, kind, options)
        sources = tuple(digest(each) for each in (path, options.mask) if each and each.is_file())
        return replace(table, notes=(*options.unused(kind), *table.notes), sources=sources)
    except MemoryError as error:
        raise out_of_memory(path.name) from error


def _kind(path: Path) -> Source:
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        return "folder"
    if path.suffix.lower() in IMAGE_SUFFIXES:
        return "image"
    if path.suffix.lower() in ARRAY_SUFFIXES:
        return "arrays"
    # By content: programs often export text under the name .xls, and people rename workbooks.
    return "workbook" if _contents(path, 4).startswith(SIGNATURES) else "text"


def _read(path: Path, kind: Source, options: ReadOptions) -> Table:
    if kind == "folder":
        return folder_table(path, options.size, options.colour)
    if kind == "image":
        return pixel_table(path, options.mask, options.neighbourhood, options.colour, options.pixels)
    data = _contents(path)
    if kind == "arrays":
        return table_of_variables(workspace(data, path.name), options)
    if kind == "workbook":
        return Workbook(data, path.name).table(options)
    if data and path.suffix.lower() in (".xlsx", ".xlsm", ".ods") and b"\0" in data[:1000]:
        raise damaged(path.name)
    if replace(options, new_rows=None) == _GUESS and (problem := problem_table(data, path.name)):
        return problem
    notes: list[Message] = []
    again = partial(_unchanged_text, path.absolute(), _stamp(path), options.encoding)
    grid = text_grid(as_utf8(data, options.encoding, path.name, notes), path.name, again)
    return table_in(grid, options, notes)


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def _unchanged_text(path: Path, stamp: tuple[int, int], encoding: str | None) -> bytes | None:
    with suppress(OSError, Problem):
        data = _contents(path)
        if _stamp(path) == stamp:
            return as_utf8(data, encoding, path.name, [])
    return None


def outline(path: Path) -> Outline:
    kind = _kind(path)
    if kind == "arrays":
        arrays = workspace(_contents(path), path.name).arrays
        return Outline(kind, variables=tuple((name, shape_text(array)) for name, array in arrays.items()))
    return Outline(kind, sheet_names(path) if kind == "workbook" else ())


def evident_roles(table: Table) -> dict[str, tuple[str, ...]]:
    """The roles among the settings that a file suggests. They hold whichever model is chosen."""
    return {role: table.suggests[role] for role in ("inputs", "targets") if role in table.suggests}


def sheet_names(path: Path) -> tuple[str, ...]:
    if not _contents(path, 4).startswith(SIGNATURES):
        return ()
    return Workbook(_contents(path), path.name).sheets


def table_from_text(text: str, name: str, header: bool | None = None) -> Table:
    return read_text(text, name, ReadOptions(header=header))


def read_text(text: str, name: str, options: ReadOptions = _GUESS) -> Table:
    data = partial(text.removeprefix("\ufeff").encode, errors="replace")
    return table_in(text_grid(data(), name, data), options)


def table_from_cells(
    names: Sequence[str], rows: list[list[str]], name: str, *, new_rows: bool = False
) -> Table:
    """Every row and column is kept, however empty."""
    columns = [column.take(slice(None)) for column in columns_of(rows, name, len(names))]
    return typed_table(name, [*names, *[""] * (len(columns) - len(names))], columns, new_rows=new_rows)


def _contents(path: Path, most: int = -1) -> bytes:
    try:
        if not path.exists():
            raise Problem("{file} was not found. Check its name and folder.", file=str(path))
        if not path.is_file() or path.suffix.lower() not in (*SUFFIXES, ""):
            raise Problem(
                "{file} is not a table file. Choose a CSV or text file, a workbook, or a .mat or NumPy file.",
                file=path.name or str(path),
            )
        check_file_size(path)
        with path.open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        raise unopened(path, error) from error
