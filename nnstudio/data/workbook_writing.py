"""Predictions as an Excel workbook, in which the user's text stays text and nothing is a formula."""

import io
import math
import re
from datetime import datetime
from typing import Any, BinaryIO

from nnstudio.data.table import Column, Table, number_text
from nnstudio.support.file_kinds import PREDICTIONS_MARK
from nnstudio.support.messages import Problem

_MAX_ROWS, _MAX_COLUMNS, _MAX_LETTERS = 1_048_576, 16_384, 32_767
# Excel keeps 15 digits, and has no dates before March 1900 that it counts rightly.
_MAX_DIGITS, _FIRST_DATE = 15, "1900-03"
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]*)(\.[0-9]+)?")
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}( [0-9]{2}:[0-9]{2}:[0-9]{2})?")


def write_workbook(table: Table, stream: BinaryIO) -> None:
    from xlsxwriter import Workbook

    if table.rows >= _MAX_ROWS or len(table.columns) > _MAX_COLUMNS:
        raise _too_large()
    # Packed in memory, so that a full disk is met by the caller's own write.
    packed, formats = io.BytesIO(), dict[str, Any]()
    with Workbook(packed, {"in_memory": True}) as book:
        book.set_properties({"comments": PREDICTIONS_MARK})
        sheet, bold = book.add_worksheet("Predictions"), book.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        for place, column in enumerate(table.columns):
            sheet.write_string(0, place, column.name, bold)
            width = len(column.name.encode("gb18030", "replace"))
            for row in range(table.rows):
                if not (text := column.text(row)):
                    continue
                if len(text) > _MAX_LETTERS:
                    raise _too_large()
                value, shape = _cell(column, text)
                if shape not in formats:
                    formats[shape] = book.add_format({"num_format": shape})
                write = sheet.write_string if isinstance(value, str) else sheet.write
                write(row + 1, place, value, formats[shape])
                width = max(width, len(text))
            sheet.set_column(place, place, min(max(width, 8), 30) + 2)
    stream.write(packed.getbuffer())


def _cell(column: Column, text: str) -> tuple[str | float | datetime, str]:
    """The value and its number format. It is a number or a date only if it then shows as it was typed."""
    if column.kind == "date" and (date := _ISO_DATE.fullmatch(text)) and text >= _FIRST_DATE:
        return datetime.fromisoformat(text), "yyyy-mm-dd hh:mm:ss" if date[1] else "yyyy-mm-dd"
    if column.kind != "number":
        return text, "@"
    decimal = _DECIMAL.fullmatch(text)
    if decimal and len(text.strip("-").replace(".", "")) <= _MAX_DIGITS:
        # The general format would drop the last zero of 1.50, and show twelve digits with an exponent.
        return float(text), "0" + re.sub("[0-9]", "0", decimal[1] or "")
    try:
        value = float(text)
    except ValueError:
        return text, "@"
    is_long_whole = decimal and not decimal[1]
    is_measured = not is_long_whole and math.isfinite(value) and number_text(value) == text
    return (value, "General") if is_measured else (text, "@")


def _too_large() -> Problem:
    return Problem("The table has more rows, columns or text than a worksheet holds. Save it as .csv.")
