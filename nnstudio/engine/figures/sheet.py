"""A figure that is a small table of text."""

from dataclasses import dataclass

from nnstudio.data.table import Array
from nnstudio.support.messages import Text


@dataclass(frozen=True, eq=False)
class Sheet:
    headers: tuple[Text, ...]
    cells: tuple[tuple[str, ...], ...]
    # The row in hand. It stays in view when not all rows fit.
    marked: int | None = None
    # Cells to tint, each as (row, column).
    wrong: tuple[tuple[int, int], ...] = ()
    # The columns that have a line on their left.
    dividers: tuple[int, ...] = ()
    # The table row behind each row, where there is one.
    rows: Array | None = None
    # How many more rows there are than `cells` holds.
    left_out: int = 0
