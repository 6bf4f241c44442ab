"""The cells that each column was read from, so that new rows can be read again and given back as typed."""

from collections.abc import Callable, Sequence
from functools import cache
from weakref import WeakKeyDictionary

import numpy as np

from nnstudio.data.reading.grid import Cells
from nnstudio.data.table import Array, Column, Verbatim, number_text
from nnstudio.data.writing import restored

# A large file's cells would outweigh its table, so they are fetched on demand: None if it has changed.
Original = Cells | Callable[[], Array | None]

# Apart from the column, so that they are neither saved with it nor passed on to an edited copy.
_ORIGINALS: WeakKeyDictionary[Column, Original] = WeakKeyDictionary()


def remember(columns: Sequence[Column], originals: Sequence[Original]) -> None:
    for column, original in zip(columns, originals, strict=True):
        if callable(original) or original.texts:
            _ORIGINALS[column] = original


def original_cells(column: Column) -> Cells | None:
    """None for a column that was never text."""
    original = _ORIGINALS.get(column)
    if not callable(original):
        return original
    texts = original()
    return None if texts is None else Cells.of_texts(texts.tolist())


def verbatim(column: Column, read: Column) -> Column:
    """`read` is the column as it was understood. The result has its values, and the cells as typed."""
    original = _ORIGINALS.get(column)
    if original is None and read is column:
        return column

    def cells() -> Array:
        if isinstance(original, Cells):
            texts = np.array([*map(restored, original.texts), ""], dtype=object)[original.codes]
            stored = ~np.isnan(original.numbers)
            texts[stored] = list(map(number_text, original.numbers[stored]))
            return texts
        if original and (fetched := original()) is not None:
            guarded = np.strings.startswith(fetched, "'")
            fetched[guarded] = list(map(restored, fetched[guarded]))
            return fetched
        return np.array([column.text(row) for row in range(len(column.values))], dtype=object)

    return Verbatim(column.name, read.kind, read.values, read.labels, read.strays, cells=cache(cells))
