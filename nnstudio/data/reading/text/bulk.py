"""Large text files: pandas parses the middle, and only the ends go through Python.

The ends are where titles, headers and totals are, which would make pandas read numbers as text.
"""

import csv
import io
from typing import Any

import numpy as np

from nnstudio.data.reading import numerals
from nnstudio.data.reading.grid import Cells, check_size
from nnstudio.data.reading.text.splitting import ALIGNED, SPACES, after_lines, cells_and_widths, split
from nnstudio.data.table import Array
from nnstudio.support.messages import Problem

BULK_BYTES = 300_000
_END_LINES = 60
_CHUNK_CELLS = 1_000_000


def in_bulk(data: bytes, separator: str, name: str) -> tuple[list[Cells], Array] | None:
    """What `cells_and_widths` gives, with plain numbers parsed. None for a small or irregular file."""
    if len(data) <= BULK_BYTES or separator == ALIGNED or not separator.isascii():
        return None
    end_lines = _END_LINES if after_lines(data, _END_LINES) < 500_000 else 10  # fewer of very wide rows
    start, end = after_lines(data, end_lines), len(data)
    for _ in range(end_lines):
        end = data.rfind(b"\n", 0, max(end - 1, 0)) + 1
    if end <= start or data.count(b'"', 0, start) % 2 or data.count(b'"', end) % 2:
        return None
    try:
        head, head_widths = cells_and_widths(data[:start], separator, name)
        width = int(np.bincount(head_widths)[1:].argmax()) + 1
        middle, widths = _middle(data, start, end, separator, name, head[:width])
        tail, tail_widths = cells_and_widths(data[end:], separator, name, len(head))
    except (ValueError, csv.Error, Problem):  # reading every row in Python names the faulty one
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


class _Part(io.BytesIO):
    """A stretch of the bytes, without the copy that a slice would make."""

    def __init__(self, data: bytes, start: int, end: int) -> None:
        super().__init__(data)
        self.seek(start)
        self._end = end

    def read(self, size: int | None = -1, /) -> bytes:
        left = self._end - self.tell()
        return super().read(left if size is None or size < 0 else min(size, left))

    read1 = read


def _middle(
    data: bytes, start: int, end: int, separator: str, name: str, head: list[Cells]
) -> tuple[list[list[Cells]], Array]:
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
    as_text = {place: object for place, found in enumerate(plain) if 10 * found.count(None) > len(found)}
    chunks, rows, gaps = [], 0, False
    with pd.read_csv(
        _Part(data, start, end),
        sep=r"\s+" if separator == SPACES else separator,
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
            chunks.append([_parsed(frame[place], place not in as_text and decimal == ".") for place in frame])
            gaps = gaps or not chunks[-1][-1].filled.all()
    # pandas pads a short row without a word, so empty cells at the end call for a count.
    if gaps and (
        separator == SPACES
        or data.find(b'"', start, end) >= 0
        or data.count(separator.encode(), start, end) != rows * (len(head) - 1)
    ):
        return chunks, np.fromiter(map(len, split(data[start:end].decode(), separator)), np.int32, rows)
    return chunks, np.full(rows, len(head), dtype=np.int32)


def _parsed(series: Any, has_numbers: bool) -> Cells:
    import pandas as pd

    if series.dtype.kind in "fiu":
        # No copies: the chunks are about to be joined.
        return Cells(series.to_numpy(float), np.broadcast_to(np.int32(-1), len(series)))
    cells = series.astype(str).to_numpy(dtype=object, na_value="")
    numbers = np.full(len(cells), np.nan)
    if has_numbers:
        found = np.isfinite(pd.to_numeric(cells, errors="coerce").astype(float))
        numbers[found], cells = cells[found].astype(float), np.where(found, "", cells)
    texts = Cells.of_texts(cells.tolist())
    return Cells(numbers, texts.codes, texts.texts)
