"""Text files as grids: from bytes to text, and from text to cells."""

import codecs
import csv
import io
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import islice, zip_longest

import numpy as np

from nnstudio.data.reading.grid import MAX_CELLS, Grid, check_size
from nnstudio.data.reading.text.bulk import BULK_BYTES, in_bulk
from nnstudio.data.reading.text.programs import refuse_program
from nnstudio.data.reading.text.splitting import (
    ALIGNED,
    SPACES,
    after_lines,
    cells_and_widths,
    guess_separator,
    split,
)
from nnstudio.data.table import Array
from nnstudio.support.messages import Message, Problem

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "gb18030", "big5hkscs", "cp1252")
MAX_LINE_BYTES = 20_000_000
_SAMPLE_BYTES = 300_000
_BLOCK_CELLS = 5000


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


def text_grid(data: bytes, name: str, again: Callable[[], bytes | None] | None = None) -> Grid:
    """The cells of UTF-8 text. Rows are numbered as a spreadsheet would show them.

    `again` gives the same text once more, or None if it is gone.
    """
    if b"\0" in data or re.match(
        rb"\s*(?:<(?:\?xml|!doctype|html|table)|%PDF|\{\s*\"|\{\\rtf)", data[:200], re.I
    ):
        raise Problem(
            "{file} does not hold a table of text. Save it as CSV or as an Excel workbook.", file=name
        )
    _check_lines(data, name)
    if b"\n" not in data:
        data = data.replace(b"\r", b"\n")
    sample = data[: min(after_lines(data, 200), _SAMPLE_BYTES)].decode(errors="ignore")
    refuse_program(sample, name)
    if declared := re.match(rb"sep=([,;|\t])(?=\r?\n)", data):
        separator, data = declared[1].decode(), data[declared.end() :]
    else:
        separator = guess_separator(sample)
    _check_span(data, separator, name)
    columns, widths = in_bulk(data, separator, name) or cells_and_widths(data, separator, name)
    spaced = SPACES if separator == ALIGNED else separator
    fetch = _fetcher(again, separator, len(columns)) if again and len(data) > BULK_BYTES else None
    return Grid(name, columns, np.arange(1, len(widths) + 1), spaced, widths, fetch=fetch)


def _fetcher(
    again: Callable[[], bytes | None], separator: str, width: int
) -> Callable[[int, Array | slice], Array | None]:
    @cache
    def columns() -> list[Array] | None:
        if (data := again()) is None:
            return None
        parts: list[list[Array]] = [[] for _ in range(width)]
        rows = split(data, separator)
        with suppress(csv.Error):
            while block := list(islice(rows, max(_BLOCK_CELLS // width, 100))):
                cells = zip_longest([""] * width, *block, fillvalue="")
                for part, texts in zip(parts, cells, strict=False):
                    part.append(np.array(texts[1:], dtype=np.dtypes.StringDType()))
            return [np.concatenate(parts.pop(0)) for _ in range(width)]
        return None

    return lambda place, rows: found[place][rows].copy() if (found := columns()) else None


def _check_lines(data: bytes, name: str) -> None:
    start = 0
    while len(data) - start > MAX_LINE_BYTES:
        start = 1 + max(data.rfind(end, start, start + MAX_LINE_BYTES + 1) for end in (b"\n", b"\r"))
        if not start:
            raise Problem(
                "{file} has a line of more than {most} MB. Save it with each row on a line of its own.",
                file=name,
                most=MAX_LINE_BYTES // 1_000_000,
            )


def _check_span(data: bytes, separator: str, name: str) -> None:
    """Refuse at once, by the first lines, what would be refused after minutes of reading."""
    if len(data) <= _SAMPLE_BYTES or (len(data) <= MAX_CELLS and b'"' in data):
        return  # It is soon read, and a quoted cell may hold line breaks.
    first_lines = data[: after_lines(data, 5)].decode(errors="ignore")
    with suppress(csv.Error):
        width = max(map(len, islice(split(first_lines, separator), 5)), default=0)
        check_size(name, _count_lines(data), width)


def _count_lines(data: bytes) -> int:
    """Several times as fast as `bytes.count`, in blocks that stay in the processor's cache."""
    blocks = np.split(np.frombuffer(data, np.uint8), range(_SAMPLE_BYTES, len(data), _SAMPLE_BYTES))
    return sum(int(np.count_nonzero(block == ord("\n"))) for block in blocks) + (not data.endswith(b"\n"))
