"""Tables from a file, from pasted text and from typed cells."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from nnstudio.data.reading.columns import typed_table
from nnstudio.data.reading.grid import columns_of
from nnstudio.data.reading.layout import find_table
from nnstudio.data.reading.problems import problem_table
from nnstudio.data.reading.text import as_utf8, text_grid
from nnstudio.data.reading.workbooks import SIGNATURES, Workbook, damaged
from nnstudio.data.table import Table
from nnstudio.messages import Message, Problem

SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".data", ".tab", ".prn", ".tsp", ".xlsx", ".xlsm", ".xls", ".ods")
MOST_BYTES = 500_000_000


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left as None is guessed."""

    sheet: str | None = None  # a name, or a number counted from 1
    cell_range: str | None = None  # such as "A3:G27", the header included
    encoding: str | None = None
    header: bool | None = None


_GUESS = ReadOptions()


def read_table(path: Path, options: ReadOptions = _GUESS) -> Table:
    try:
        data = _contents(path)
        # By content: programs often export text under the name .xls, and people rename workbooks.
        if data.startswith(SIGNATURES):
            return Workbook(data, path.name).table(options.sheet, options.cell_range, options.header)
        if data and path.suffix.lower() in (".xlsx", ".xlsm", ".ods") and b"\0" in data[:1000]:
            raise damaged(path.name)
        if options == _GUESS and (problem := problem_table(data, path.name)):
            return problem
        notes: list[Message] = []
        grid = text_grid(as_utf8(data, options.encoding, path.name, notes), path.name)
        return find_table(
            grid.cropped(options.cell_range) if options.cell_range else grid, options.header, notes
        )
    except MemoryError as error:
        raise Problem(
            "There is not enough memory to open {file}. Close other programs or use fewer rows.",
            file=path.name,
        ) from error


def sheet_names(path: Path) -> tuple[str, ...]:
    if not _contents(path, 4).startswith(SIGNATURES):
        return ()
    return Workbook(_contents(path), path.name).sheets


def table_from_text(text: str, name: str, header: bool | None = None) -> Table:
    return find_table(text_grid(text.removeprefix("\ufeff").encode(errors="replace"), name), header)


def table_from_cells(names: Sequence[str], rows: list[list[str]], name: str) -> Table:
    """Every row and column is kept, however empty."""
    columns = [column.take(slice(None)) for column in columns_of(rows, name, len(names))]
    return typed_table(name, [*names, *[""] * (len(columns) - len(names))], columns)


def _contents(path: Path, most: int = -1) -> bytes:
    try:
        if not path.exists():
            raise Problem("{file} was not found. Check its name and folder.", file=str(path))
        if not path.is_file() or path.suffix.lower() not in (*SUFFIXES, ""):
            raise Problem(
                "{file} is not a table file. Choose a CSV file, a text file or a workbook.",
                file=path.name or str(path),
            )
        if path.stat().st_size > MOST_BYTES:
            raise Problem(
                "{file} is larger than {most} MB. Save the rows that you need in a smaller file.",
                file=path.name,
                most=MOST_BYTES // 1_000_000,
            )
        with path.open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        raise Problem(
            "{file} could not be opened ({reason}). Close it in other programs, or open a copy.",
            file=str(path),
            reason=error.strerror or str(error),
        ) from error
