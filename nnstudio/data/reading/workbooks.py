"""Excel and OpenDocument workbooks: choosing a sheet, and its cells as a grid."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from nnstudio.data.reading.grid import Grid, check_size, columns_of
from nnstudio.data.reading.layout import NoTable
from nnstudio.data.reading.options import ReadOptions
from nnstudio.data.reading.spans import ods_spans, xlsx_span
from nnstudio.data.reading.turning import table_in
from nnstudio.data.table import Table
from nnstudio.data.unpacking import checked_members
from nnstudio.support.messages import Message, Problem, listed

if TYPE_CHECKING:
    from python_calamine import CalamineWorkbook

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# calamine's own 32, and one copy.
_BYTES_A_CELL = 64


def damaged(name: str) -> Problem:
    return Problem(
        "{file} is damaged, protected by a password, or not a workbook. Open it in your spreadsheet "
        "program and save a copy as .xlsx with no password.",
        file=name,
    )


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    try:
        yield
    except (Problem, KeyboardInterrupt, SystemExit, MemoryError):
        raise
    except BaseException as error:  # a panic in calamine's Rust is no Exception
        if "Cell limit" in str(error):
            raise Problem(
                "A sheet of {file} has cells too far apart to be read. Copy the table into a new workbook.",
                file=name,
            ) from error
        raise damaged(name) from error


class Workbook:
    def __init__(self, data: bytes, name: str) -> None:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

        self.name = name
        with _refusing_damage(name):
            self._archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
            members = checked_members(self._archive, name) if self._archive else []
            self._has_merges = "content.xml" not in members  # calamine reads none from OpenDocument
            if self._archive and not self._has_merges:
                _check_spans(name, ods_spans(self._archive))
            self._book: CalamineWorkbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
            sheets = [sheet for sheet in self._book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        self.sheets = tuple(sheet.name for sheet in sheets)
        self._hidden = {sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible}

    def table(self, options: ReadOptions) -> Table:
        sheet = options.sheet
        chosen = self._named(sheet) if sheet else None
        if chosen is None:
            chosen, table = self._first_table(
                ReadOptions(new_rows=options.new_rows) if options.cell_range else options
            )
        if sheet or options.cell_range:
            table = table_in(self._grid(chosen), options)
        if sheet or len(self.sheets) == 1:
            return table
        note = Message(
            "The sheet “{sheet}” was read. The other sheets are: {others}.",
            sheet=chosen,
            others=listed([other for other in self.sheets if other != chosen]),
        )
        return replace(table, notes=(note, *table.notes))

    def _named(self, wanted: str) -> str:
        alike = [sheet for sheet in self.sheets if sheet.strip().casefold() == wanted.strip().casefold()]
        numbered = [sheet for number, sheet in enumerate(self.sheets, 1) if str(number) == wanted.strip()]
        if found := [wanted] if wanted in self.sheets else alike or numbered:
            return found[0]
        raise Problem(
            "{file} has no sheet “{sheet}”. Its sheets are: {sheets}.",
            file=self.name,
            sheet=wanted,
            sheets=listed(self.sheets, 20),
        )

    def _first_table(self, options: ReadOptions) -> tuple[str, Table]:
        """The first sheet with a proper table, or else the one with most cells."""
        scraps: list[tuple[str, Table]] = []
        for sheet in sorted(self.sheets, key=self._hidden.__contains__):
            if scraps and sheet in self._hidden:
                break
            try:
                table = table_in(self._grid(sheet), options)
            except NoTable:
                continue
            if _is_proper(table):
                return sheet, table
            scraps.append((sheet, table))
        if not scraps:
            raise Problem("No sheet of {file} holds rows of data. Choose another file.", file=self.name)
        return max(scraps, key=lambda scrap: _filled_cells(scrap[1]))

    def _grid(self, sheet_name: str) -> Grid:
        from python_calamine import CellError

        with _refusing_damage(self.name):
            if self._archive:
                _check_spans(self.name, [xlsx_span(self._archive, sheet_name)])
            sheet = self._book.get_sheet_by_name(sheet_name, load_merged_cells=self._has_merges)
            bottom, right = sheet.end or (0, 0)
            check_size(self.name, bottom + 1, right + 1)
            rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            merges = sheet.merged_cell_ranges if self._has_merges else []
        for row in rows:
            if CellError in map(type, row):
                row[:] = [cell.value if isinstance(cell, CellError) else cell for cell in row]
        # A cell merged downwards belongs to each of its rows.
        for (top, left), (last, _) in merges:
            for row in rows[top + 1 : last + 1] if left <= right else ():
                row[left] = rows[top][left]
        return Grid(self.name, columns_of(rows, self.name), np.arange(1, len(rows) + 1))


def _check_spans(name: str, spans: list[tuple[int, int]]) -> None:
    for rows, columns in spans:
        check_size(name, rows, columns)
    # A MemoryError here spares the process, which calamine would end.
    np.empty(sum(rows * columns for rows, columns in spans) * _BYTES_A_CELL, np.uint8)


def _filled_cells(table: Table) -> int:
    return sum(table.rows - column.missing for column in table.columns)


def _is_proper(table: Table) -> bool:
    """Not a cover page, a form still to be filled in, or scratch work."""
    width = sum(column.missing < table.rows for column in table.columns)
    if table.rows < 2 or 2 * _filled_cells(table) <= table.rows * width:
        return False
    if all(column.kind == "text" for column in table.columns):
        return width > 2 and table.rows > 3
    return width > 1 or table.has_header
