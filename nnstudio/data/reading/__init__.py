"""Tables from files, pasted text, typed cells and arrays.

A source becomes a grid of cells (`text`, `workbooks`), the table is found in the grid (`layout`),
and each column is typed (`columns`). docs/files.md lists what is guessed on the way.
"""

from nnstudio.data.reading.arrays.in_memory import table_from_arrays
from nnstudio.data.reading.options import OPTIONS_OF, ReadOptions
from nnstudio.data.reading.sources import (
    SUFFIXES,
    Outline,
    evident_roles,
    outline,
    read_table,
    read_text,
    sheet_names,
    table_from_cells,
    table_from_text,
)
from nnstudio.data.reading.text import ENCODINGS

__all__ = [
    "ENCODINGS",
    "OPTIONS_OF",
    "SUFFIXES",
    "Outline",
    "ReadOptions",
    "evident_roles",
    "outline",
    "read_table",
    "read_text",
    "sheet_names",
    "table_from_arrays",
    "table_from_cells",
    "table_from_text",
]
