"""Text files as grids: from bytes to text, and from text to cells."""

from __future__ import annotations

import codecs
import io
import re
from itertools import islice

import numpy as np

from nnstudio.data.reading.bulk import in_bulk
from nnstudio.data.reading.grid import MOST_CELLS, Grid, check_size
from nnstudio.data.reading.splitting import (
    ALIGNED,
    SPACES,
    after_lines,
    cells_and_widths,
    guess_separator,
    split,
)
from nnstudio.messages import Message, Problem

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "gb18030", "big5hkscs", "cp1252")


def as_utf8(data: bytes, encoding: str | None, name: str, notes: list[Message]) -> bytes:
    encoding = encoding or _detected_encoding(data)
    try:
        codec = codecs.lookup(encoding).name
        if not codec.startswith("utf-8"):
            data = data.decode(codec).encode()
        elif not data.isascii():
            data.decode()  # only to check it
    except (LookupError, ValueError) as error:
        raise Problem(
            "{file} is not text in the encoding {encoding}. Choose another encoding, or save the file as "
            "“CSV UTF-8” or as an Excel workbook.",
            file=name,
            encoding=encoding,
        ) from error
    if not codec.startswith("utf"):
        notes.append(Message("The text was read in the encoding {encoding}.", encoding=codec))
    return data.removeprefix(codecs.BOM_UTF8)


def _detected_encoding(data: bytes) -> str:
    import chardet

    # Among thousands of lines of digits, a few short names are too little to tell the encoding by.
    lines = () if data.isascii() else (line for line in io.BytesIO(data) if not line.isascii())
    found = chardet.detect(b"".join(islice(lines, 5000)), include_encodings=ENCODINGS, compat_names=False)
    return found["encoding"] or "utf-8"


def text_grid(data: bytes, name: str) -> Grid:
    """The cells of UTF-8 text. Rows are numbered as a spreadsheet would show them."""
    if b"\0" in data or re.match(
        rb"\s*(?:<(?:\?xml|!doctype|html|table)|%PDF|\{\s*\"|\{\\rtf)", data[:200], re.I
    ):
        raise Problem(
            "{file} does not hold a table of text. Save it as CSV or as an Excel workbook.", file=name
        )
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    if declared := re.match(rb"sep=([,;|\t])(?=\r?\n)", data):
        separator, data = declared[1].decode(), data[declared.end() :]
    else:
        separator = guess_separator(data[: min(after_lines(data, 200), 300_000)].decode(errors="ignore"))
    if len(data) > MOST_CELLS:  # refuse at once what would be refused after minutes of reading
        last_line = data[data.rfind(b"\n", 0, -2) + 1 :][:100_000].decode(errors="ignore")
        check_size(name, data.count(b"\n"), len(next(split(last_line, separator), [])))
    columns, widths = in_bulk(data, separator, name) or cells_and_widths(data, separator, name)
    spaced = SPACES if separator == ALIGNED else separator
    return Grid(name, columns, np.arange(1, len(widths) + 1), spaced, widths)
