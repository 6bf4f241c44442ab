"""The open experiment and its undo history."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtGui import QUndoCommand

from nnstudio.analysis.comparison.runner import ComparisonRunner
from nnstudio.analysis.study import StudyRecord
from nnstudio.data.reading import Outline, ReadOptions, read_table, read_text
from nnstudio.data.table import Table
from nnstudio.engine.earlier_curves import Branch
from nnstudio.engine.experiment import Experiment
from nnstudio.lessons.lesson import Lesson

T = TypeVar("T")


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


class Training(NamedTuple):
    record: StudyRecord | None = None
    # The earlier tries to show beside it. None has the worker carry them over from the version before.
    branches: tuple[Branch, ...] | None = ()


@dataclass(frozen=True, eq=False)
class Version:
    """One state of the document: an entry of the undo stack."""

    experiment: Experiment
    source: Source | None = None
    # What it comes with. The session keeps the training that it has had since.
    training: Training = Training()  # noqa: RUF009
    # True where training starts over even though it could carry on.
    restarts: bool = False


class Opened(NamedTuple):
    """A document as it has been read, with what the window should show of it."""

    version: Version
    view: dict[str, Any]
    lesson: Lesson | None = None
    lesson_start: Experiment | None = None
    # It exists nowhere else, so it is unsaved from the start.
    is_work: bool = False
    comparison: ComparisonRunner | None = None


class Swap(QUndoCommand, Generic[T]):
    """Shows one value in place of another. Those of one `gesture`, such as a slider's drag, undo together."""

    def __init__(self, text: str, old: T, new: T, show: Callable[[T], None], gesture: object = None) -> None:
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
