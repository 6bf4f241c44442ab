"""The document's comparison, running or finished. It outlasts a change of tab, and of window."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from nnstudio.analysis.comparison.ranking import Ranking
from nnstudio.analysis.comparison.runner import ComparisonRunner

_POLL_MILLISECONDS = 100


class OpenComparison(QObject):
    def __init__(self, session: QObject, changed: Callable[[], None], note_work: Callable[[], None]) -> None:
        super().__init__(session)
        self.runner: ComparisonRunner | None = None
        self.ranking: Ranking | None = None
        self._changed, self._note_work = changed, note_work
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def start(self, runner: ComparisonRunner) -> None:
        self.replace(runner)
        self._timer.start()
        self._note_work()
        self._changed()

    def stop(self) -> None:
        """The trials that have finished stay."""
        if self.runner:
            self.runner.stop()
            self._poll()

    def replace(self, runner: ComparisonRunner | None) -> None:
        """End the present one, and tell nobody: its document is going."""
        self._timer.stop()
        if self.runner:
            self.runner.stop()
        self.runner, self.ranking = runner, runner.ranking() if runner else None

    def _poll(self) -> None:
        assert self.runner
        if self.is_running and not self.runner.is_running:
            self._timer.stop()
            self._note_work()
        self.ranking = self.runner.ranking()
        self._changed()
