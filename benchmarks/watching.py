"""Watching the real window from inside its own event loop."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, QSettings, Qt, QTimer

from nnstudio.gui.app import create_app, create_window
from nnstudio.gui.window import MainWindow
from nnstudio.render.canvas import FigureView

_TICK_MILLISECONDS = 5


@contextmanager
def own_window() -> Iterator[MainWindow]:
    """A window that neither reads nor changes the user's preferences."""
    create_app()
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        window = create_window()
        window.resize(1366, 768)
        try:
            yield window
        finally:
            window.close_without_asking()


def spin_until(condition: Callable[[], object], most_seconds: float = 60) -> float:
    """Serve events until it holds, and give the seconds that took."""
    loop, began = QEventLoop(), time.perf_counter()
    timer = QTimer(interval=_TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)

    def look() -> None:
        if condition() or time.perf_counter() - began > most_seconds:
            loop.quit()

    timer.timeout.connect(look)
    timer.start()
    loop.exec()
    timer.stop()
    return time.perf_counter() - began


def step_of(window: MainWindow) -> int:
    frame = window.session.frame
    return frame.snapshot.step if frame and frame.snapshot else 0


class Pulse(QObject):
    """Notes when a quick timer is served, which is when a click would have been."""

    def __init__(self) -> None:
        super().__init__()
        self._ticks = [time.perf_counter()]
        self._timer = QTimer(self, interval=_TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(lambda: self._ticks.append(time.perf_counter()))
        self._timer.start()

    def waits(self, percentile: float) -> float:
        """In milliseconds, for events that arrive evenly in time. It stops the count."""
        self._timer.stop()
        ticks = np.array([*self._ticks, time.perf_counter()])
        arrivals = np.linspace(ticks[0], ticks[-1], 100_000)
        return float(np.percentile(ticks[np.searchsorted(ticks, arrivals)] - arrivals, percentile)) * 1000


class FrameCounter(QObject):
    """A frame counts when a view is painted with a newer figure than the last time."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self.frames = {card.view: 0 for card in window.workbench.train.cards.values()}
        self._last: dict[QObject, object] = {}
        for view in self.frames:
            view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_painting = event.type() == QEvent.Type.Paint
        if is_painting and isinstance(watched, FigureView) and watched.figure is not self._last.get(watched):
            self._last[watched] = watched.figure
            self.frames[watched] += 1
        return False
