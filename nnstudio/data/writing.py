"""Writing a table as CSV that a spreadsheet can open safely and the studio reads back unchanged."""

import codecs
import re
from collections.abc import Iterable
from typing import BinaryIO

import numpy as np
from pydantic_core import to_json

from nnstudio.data.table import Array, Column, Table, Verbatim

# Apostrophes count too, so that a label that already starts with one can be told from a guarded one.
_FORMULA = re.compile(r"['\s]*[=+\-@＝＋－＠]|'*[\t\r]")
_SIGNED_NUMBER = re.compile(r"[+-](?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
# Other separators are quoted as well, so that no reader takes them for this file's.
_NEEDS_QUOTES = re.compile(r'[,;|，；"\t\r\n]')
# Such as -0,5 or +86 10 1234: with no name in it, it can call nothing.
_HARMLESS = re.compile(r"[+-][\d .,'%$€¥￥£:/()+-]*(?:[eE][+-]?\d+)?")
_PLAIN_NUMBERS = re.compile(r"[-+.\deE\0]*")
_CHUNK_CELLS = 100_000


def inert(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return "'" + text if _FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text


def restored(text: str) -> str:
    """Undo `inert`."""
    return text[1:] if text.startswith("'") and inert(text[1:]) == text else text


def write_csv(table: Table, stream: BinaryIO, *, bom: bool) -> None:
    """`bom` adds the mark without which Excel misreads Chinese."""
    alone = len(table.columns) == 1
    if bom:
        stream.write(codecs.BOM_UTF8)
    stream.write(b",".join(_field(name, alone) for name in table.names) + b"\n")
    formatters = [_CellFormatter(column, alone) for column in table.columns]
    step = max(_CHUNK_CELLS // max(len(formatters), 1), 100)
    for start in range(0, table.rows, step):
        rows: Iterable[bytes] = map(
            b",".join, zip(*(each.fields(start, step) for each in formatters), strict=True)
        )
        if alone:  # many readers skip a blank line
            rows = (row or b'""' for row in rows)
        stream.write(b"\n".join(rows) + b"\n")


def _field(text: str, alone: bool) -> bytes:
    return _quoted(inert(text), alone)


def _quoted(text: str, alone: bool) -> bytes:
    if _NEEDS_QUOTES.search(text) or (alone and " " in text):
        text = '"' + text.replace('"', '""') + '"'
    return text.encode(errors="replace")


class _CellFormatter:
    def __init__(self, column: Column, alone: bool) -> None:
        self.column, self.alone = column, alone
        self.labels = np.array([*(_field(label, alone) for label in column.labels), b""], dtype=object)
        self.strays = {row: _field(text, alone) for row, text in column.strays}
        self.unit = _date_unit(column.values) if column.kind == "date" else ""

    def fields(self, start: int, count: int) -> list[bytes]:
        values = np.asarray(self.column.values[start : start + count], dtype=float)
        fields: list[bytes]
        if isinstance(self.column, Verbatim):
            return self._as_typed(self.column.cells()[start : start + count].tolist(), values)
        if self.column.kind == "text":
            fields = self.labels[np.nan_to_num(values, nan=-1).astype(int)].tolist()
        elif self.column.kind == "date":
            moments = np.round(values * 1e6).astype("datetime64[us]").astype(f"datetime64[{self.unit}]")
            fields = (
                b",".join(moments.astype("S").tolist()).replace(b"NaT", b"").replace(b"T", b" ").split(b",")
            )
        else:
            # The same shortest digits as repr, several times faster.
            digits = to_json((values + 0.0).tolist())[1:-1] + b","
            fields = digits.replace(b".0,", b",").replace(b"NaN", b"").split(b",")[:-1]
        if self.strays:
            for row in np.flatnonzero(np.isnan(values)).tolist():
                fields[row] = self.strays.get(start + row, b"")
        return fields

    def _as_typed(self, texts: list[str], values: Array) -> list[bytes]:
        are_numbers = self.column.kind == "number"
        if are_numbers and _PLAIN_NUMBERS.fullmatch(joined := "\0".join(texts)) and not self.strays:
            return joined.encode().split(b"\0")
        safe = {texts[row] for row in np.flatnonzero(~np.isnan(values)).tolist()} if are_numbers else ()
        fields = {
            text: _quoted(text, self.alone)
            if (text in safe and "=" not in text) or _HARMLESS.fullmatch(text)
            else _field(text, self.alone)
            for text in set(texts)
        }
        return list(map(fields.__getitem__, texts))


def _date_unit(seconds: Array) -> str:
    return "us" if (seconds % 1 > 0).any() else "s" if (seconds % 86400 > 0).any() else "D"
