"""The open experiment and its undo history."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtGui import QUndoCommand

from nnstudio.analysis.study import StudyRecord
from nnstudio.data.reading import Outline, ReadOptions, read_table, read_text
from nnstudio.data.table import Table
from nnstudio.engine.earlier_curves import Branch
from nnstudio.engine.experiment import Experiment


@dataclass(frozen=True)
class Source:
    """The file or the pasted text that a table came from, so that it can be read again another way."""

    name: str
    options: ReadOptions
    outline: Outline
    path: Path | None = None
    text: str = ""

    def read(self) -> Table:
        return (
            read_table(self.path, self.options)
            if self.path
            else read_text(self.text, self.name, self.options)
        )


@dataclass(eq=False)
class Version:
    """One state of the document. The worker leaves its training here, so that undo loses none."""

    experiment: Experiment
    source: Source | None = None
    record: StudyRecord | None = None
    # True where training starts over even though it could carry on.
    restarts: bool = False
    # The earlier tries to show beside it. None has the worker carry them over from the version before.
    branches: tuple[Branch, ...] | None = ()


class Swap(QUndoCommand):
    """Edits with the same `gesture`, such as the moves of one slider drag, undo together."""

    def __init__(
        self, text: str, old: Version, new: Version, show: Callable[[Version], None], gesture: object = None
    ) -> None:
        super().__init__(text)
        self._old, self._new, self._show, self._gesture = old, new, show, gesture

    def id(self) -> int:
        return 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Swap) or self._gesture is None or other._gesture is not self._gesture:
            return False
        self._new = other._new
        return True

    def redo(self) -> None:
        self._show(self._new)

    def undo(self) -> None:
        self._show(self._old)
