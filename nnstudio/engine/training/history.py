"""The curves of a run: one row for each measured moment, holding its step, its epoch and the measures."""

from dataclasses import dataclass

import numpy as np

from nnstudio.data.table import Array

# Beyond this many rows, the history is thinned: all but its first and last tenth.
MAX_ROWS = 1_000_000


@dataclass(frozen=True, eq=False)
class Curves:
    names: tuple[str, ...]
    rows: Array

    def __getitem__(self, name: str) -> Array:
        return self.rows[:, ("step", "epoch", *self.names).index(name)]

    def row_at(self, step: int) -> int:
        """The last row measured at or before `step`."""
        low, high = 0, len(self.rows)
        # NumPy's search would first copy the whole column, which is not contiguous.
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.rows[middle, 0] <= step else (low, middle)
        return low

    def at(self, name: str, step: int) -> float:
        return float(self[name][self.row_at(step)])


class History:
    """Rows are never overwritten, so the `Curves` handed out need no copy to stay frozen."""

    def __init__(self, names: tuple[str, ...], rows: Array) -> None:
        self._names = names
        self._buffer = np.array(rows, dtype=float).reshape(-1, len(names) + 2)
        self._count = len(self._buffer)

    @property
    def curves(self) -> Curves:
        return Curves(self._names, self._buffer[: self._count])

    def extend(self, rows: Array) -> None:
        end = self._count + len(rows)
        if end > len(self._buffer):
            grown = np.empty((2 * end, self._buffer.shape[1]))
            grown[: self._count] = self._buffer[: self._count]
            self._buffer = grown
        self._buffer[self._count : end] = rows
        self._count = end

    def thinning(self) -> Array | None:
        """Which rows to keep, if there are too many. It does not depend on how many too many."""
        if self._count <= MAX_ROWS:
            return None
        tenth = MAX_ROWS // 10
        steps = self._buffer[tenth : 9 * tenth, 0].copy()
        kept = np.ones(self._count, dtype=bool)
        kept[tenth : 9 * tenth] = False
        kept[tenth + np.searchsorted(steps, np.linspace(steps[0], steps[-1], tenth))] = True
        return kept

    def keep(self, kept: Array) -> None:
        self._buffer = self.curves.rows[kept]
        self._count = len(self._buffer)

    def forget_from(self, step: int) -> None:
        self.keep(self.curves["step"] < step)
