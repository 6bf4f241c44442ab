"""The document's comparisons, running or finished. They outlast a change of tab, and of window."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from PySide6.QtCore import QObject, QTimer

from nnstudio.analysis.comparison.methods.ranking import MethodRanking
from nnstudio.analysis.comparison.methods.runner import MethodsRunner
from nnstudio.analysis.comparison.ranking import Ranking
from nnstudio.analysis.comparison.runner import ComparisonRunner

_POLL_MILLISECONDS = 100

Runner = TypeVar("Runner", bound=ComparisonRunner | MethodsRunner)
Result = TypeVar("Result")


class Polled(Generic[Runner, Result]):
    """One comparison, and its newest ranking."""

    def __init__(self, session: QObject, changed: Callable[[], None], note_work: Callable[[], None]) -> None:
        self.runner: Runner | None = None
        self.ranking: Result | None = None
        self._changed, self._note_work = changed, note_work
        self._timer = QTimer(session, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def start(self, runner: Runner) -> None:
        self.take(runner)
        self._timer.start()
        self._note_work()
        self._changed()

    def stop(self) -> None:
        """The trials that have finished stay."""
        if self.runner:
            self.runner.stop()
            self._poll()

    def take(self, runner: Runner | None) -> None:
        """End the present one, and tell nobody."""
        self._timer.stop()
        if self.runner:
            self.runner.stop()
        self.runner, self.ranking = runner, cast(Result, runner.ranking()) if runner else None

    def _poll(self) -> None:
        assert self.runner
        if self.is_running and not self.runner.is_running:
            self._timer.stop()
            self._note_work()
        self.ranking = cast(Result, self.runner.ranking())
        self._changed()


class OpenComparison(Polled[ComparisonRunner, Ranking]):
    """The comparison of settings, with that of methods beside it."""

    def __init__(self, session: QObject, changed: Callable[[], None], note_work: Callable[[], None]) -> None:
        super().__init__(session, changed, note_work)
        # A project does not keep it, so it is no work to save.
        self.methods = Polled[MethodsRunner, MethodRanking](session, changed, lambda: None)

    def replace(self, runner: ComparisonRunner | None) -> None:
        """End both: their document is going."""
        self.methods.take(None)
        self.take(runner)
