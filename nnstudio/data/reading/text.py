"""Text files as grids: the encoding, the separator and the cells."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from nnstudio.data.reading import dates, numerals
from nnstudio.data.reading.grid import Cells, Grid, check_size, columns_of
from nnstudio.data.reading.rows import is_value
from nnstudio.data.table import Array
from nnstudio.messages import Message, Problem

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "gb18030", "big5hkscs", "cp1252")

# Any white space; and two spaces or more, for columns lined up under names that hold a space.
_SPACES, _ALIGNED = " ", "  "
# In order of preference: a comma may be a decimal mark, and a space part of a label.
_SEPARATORS = ("\t", ";", ",", "|", "，", "；", _SPACES, _ALIGNED)
_NO_SEPARATOR = "\x1f"

# Above this size the middle of a file goes to pandas, and only its ends through Python.
BULK_BYTES = 300_000
_END_LINES = 60
_CHUNK_CELLS = 1_000_000


def as_utf8(data: bytes, encoding: str | None, name: str, notes: list[Message]) -> bytes:
    encoding = encoding or _detected_encoding(data)
    try:
        codec = codecs.lookup(encoding).name
        if not (codec == "utf-8" and data.isascii()):
            data = data.decode(codec).removeprefix("\ufeff").encode()
    except (LookupError, ValueError) as error:
        raise Problem(
            "{file} is not text in the encoding {encoding}. Choose another encoding, or save the file as "
            "“CSV UTF-8” or as an Excel workbook.",
            file=name,
            encoding=encoding,
        ) from error
    if not codec.startswith("utf"):
        notes.append(Message("The text was read in the encoding {encoding}.", encoding=codec))
    return data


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
        separator = _separator(data[: min(_after_lines(data, 200), 300_000)].decode(errors="ignore"))
    if len(data) > BULK_BYTES:
        check_size(name, data.count(b"\n"), 1)
    columns, widths = _in_bulk(data, separator, name) or _cells(data, separator, name)
    spaced = _SPACES if separator == _ALIGNED else separator
    return Grid(name, columns, np.arange(1, len(widths) + 1), spaced, widths)


def _after_lines(data: bytes, count: int) -> int:
    return sum(map(len, islice(io.BytesIO(data), count)))


def _split(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    lines: Iterator[str] = io.StringIO(text, newline=None)
    if separator == _SPACES:
        lines = (" ".join(line.split()) + "\n" for line in lines)
    elif separator == _ALIGNED:
        lines, separator = (re.sub(r"\s{2,}", "\t", line.strip()) + "\n" for line in lines), "\t"
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != _SPACES, strict=strict)


def _separator(sample: str) -> str:
    """The separator that gives rows of one length and the most cells that are numbers or dates."""
    lines = [line.strip() for line in sample.splitlines() if line.strip()]
    if len(lines) > 1 and all(map(dates.is_date, lines[1:])):
        return _NO_SEPARATOR
    lone_name = len(lines) > 1 and len(re.split(r"[,;|\t]", lines[0])) == 1 and not is_value(lines[0])
    if lone_name and all(
        re.fullmatch(r"-?\d[\d.]*(,[\d.]+)*", line) and is_value(line) for line in lines[1:]
    ):
        return _NO_SEPARATOR  # one column, with decimal commas or thousands

    def score(separator: str) -> float:
        try:
            rows = [row for row in _split(sample, separator) if any(row)]
        except csv.Error:
            return 0
        cells = [cell.strip() for row in rows[-40:] for cell in row[:30] if cell]
        values = sum(map(is_value, cells)) / max(len(cells), 1)
        if separator == _NO_SEPARATOR:
            return 0.3 + values
        widths = Counter(len(row) for row in rows if len(row) > 1)
        even = (widths.total() + max(widths.values(), default=0)) / max(2 * len(rows), 1)
        if separator.isspace() and separator != "\t":  # words in a label are no columns
            return even + values - 0.1 if widths and (values > 0.3 or even == 1) else 0
        return even + values if widths else 0

    present = [mark for mark in _SEPARATORS if mark in sample or mark == _SPACES]
    scores = {mark: score(mark) for mark in (*present, _NO_SEPARATOR)}
    return max(scores, key=scores.__getitem__)


def _cells(data: bytes, separator: str, name: str, width: int = 0) -> tuple[list[Cells], Array]:
    text = data.decode()
    rows: list[list[str]] = []
    try:
        rows.extend(_split(text, separator, strict=True))
    except csv.Error as error:
        # Text after a closing quotation mark is harmless. One left open swallows the rows below it.
        line = len(rows) + 1
        try:
            rows = list(_split(text, separator))
            swallowed = any("\n" in cell for row in rows[line - 1 :] for cell in row)
        except csv.Error:
            swallowed = True
        if swallowed:
            raise Problem(
                "{file} has an unclosed quotation mark or an overlong cell near row {row}. Correct that row.",
                file=name,
                row=line,
            ) from error
    return columns_of(rows, name, width), np.fromiter(map(len, rows), np.int32, len(rows))


def _in_bulk(data: bytes, separator: str, name: str) -> tuple[list[Cells], Array] | None:
    """The same cells as `_cells` gives, with plain numbers already parsed. None for an irregular file."""
    if len(data) <= BULK_BYTES or separator == _ALIGNED or not separator.isascii():
        return None
    start, end = _after_lines(data, _END_LINES), len(data)
    for _ in range(_END_LINES):
        end = data.rfind(b"\n", 0, max(end - 1, 0)) + 1
    if end <= start or data.count(b'"', 0, start) % 2 or data.count(b'"', end) % 2:
        return None
    try:
        head, head_widths = _cells(data[:start], separator, name)
        width = int(np.bincount(head_widths)[1:].argmax()) + 1
        middle, widths = _middle(data[start:end], separator, name, head[:width])
        tail, tail_widths = _cells(data[end:], separator, name, len(head))
    except ValueError:
        return None
    parts = [
        (head, len(head_widths)),
        *((chunk, len(chunk[0].codes)) for chunk in middle),
        (tail, len(tail_widths)),
    ]
    check_size(name, sum(rows for _, rows in parts), len(tail))
    columns = [
        Cells.joined(
            [part[place] if place < len(part) else Cells.of_numbers([np.nan] * rows) for part, rows in parts]
        )
        for place in range(len(tail))
    ]
    return columns, np.concatenate([head_widths, widths, tail_widths])


def _middle(data: bytes, separator: str, name: str, head: list[Cells]) -> tuple[list[list[Cells]], Array]:
    import pandas as pd

    samples = [[column.text(row) for row in range(-min(30, len(column.codes)), 0)] for column in head]
    pairs = np.array([numerals.readings(text) for sample in samples for text in sample])
    points, commas = (np.isnan(pairs[:, ::-1]) & ~np.isnan(pairs)).sum(axis=0)
    decimal = "," if commas > points and separator != "," else "."
    # Labels such as 007 keep their spelling, and dressed numbers wait for the rules of their column.
    plain = [
        [
            numerals.PLAIN.fullmatch(text.replace(decimal, "."))
            for text in sample
            if not numerals.is_missing(text)
        ]
        for sample in samples
    ]
    as_text = {place: object for place, found in enumerate(plain) if 2 * found.count(None) > len(found)}
    chunks, rows, gaps = [], 0, False
    with pd.read_csv(
        io.BytesIO(data),
        sep=r"\s+" if separator == _SPACES else separator,
        names=range(len(head)),
        dtype=as_text,
        decimal=decimal,
        keep_default_na=False,
        na_values=[""],
        skip_blank_lines=False,
        skipinitialspace=True,
        low_memory=False,
        chunksize=max(_CHUNK_CELLS // len(head), 1000),
    ) as frames:
        for frame in frames:
            if not isinstance(frame.index, pd.RangeIndex) or frame.index[0] != rows:
                raise ValueError("pandas took the extra cells of a long row for an index")
            rows += len(frame)
            check_size(name, rows, len(head))
            chunks.append([_parsed(frame[place], place not in as_text and decimal == ".") for place in frame])
            gaps = gaps or not chunks[-1][-1].filled.all()
    if gaps and (
        b'"' in data or separator == _SPACES or data.count(separator.encode()) != rows * (len(head) - 1)
    ):
        return chunks, np.fromiter(map(len, _split(data.decode(), separator)), np.int32, rows)
    return chunks, np.full(rows, len(head), dtype=np.int32)


def _parsed(series: Any, has_numbers: bool) -> Cells:
    import pandas as pd

    if series.dtype.kind in "fiu":
        return Cells.of_numbers(series.to_numpy())
    cells = series.astype(str).to_numpy(dtype=object, na_value="")
    numbers = np.full(len(cells), np.nan)
    if has_numbers:
        found = np.isfinite(pd.to_numeric(cells, errors="coerce").astype(float))
        numbers[found], cells = cells[found].astype(float), np.where(found, "", cells)
    texts = Cells.of_texts(cells.tolist())
    return Cells(numbers, texts.codes, texts.texts)
