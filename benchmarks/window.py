"""The window while it trains at full speed. It needs a display: xvfb-run python benchmarks/window.py

A frame counts when a view has been painted with newer training than the last time; the slowest view is given.
"""

import math
import tempfile
import time
from dataclasses import replace
from typing import Any

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject, QSettings, Qt, QTimer

from nnstudio.analysis.study import Study
from nnstudio.data.reading import table_from_arrays
from nnstudio.engine.experiment import Experiment
from nnstudio.gui.app import create_app, create_window
from nnstudio.gui.document import Version
from nnstudio.gui.window import MainWindow
from nnstudio.render.canvas import FigureView

SECONDS = 4
ENDLESS = {"epochs": 10_000_000, "patience": 0, "min_gradient": 0, "holdout": 0.2}
CASES: dict[str, tuple[int, int, int, dict[str, Any]]] = {
    "online, 64-32-10, 2000 rows": (2000, 64, 10, {"hidden": 32, "trainer": "online"}),
    "online, 2-8-2, 200 rows": (200, 2, 2, {"hidden": 8, "trainer": "online"}),
    "traingdm, 2-8-2, 200 rows": (200, 2, 2, {"hidden": 8, "trainer": "traingdm"}),
    "trainlm, 8-30-3, 3000 rows": (3000, 8, 3, {"hidden": 30, "trainer": "trainlm"}),
}


def synthetic(rows: int, inputs: int, classes: int, settings: dict[str, Any]) -> Experiment:
    rng = np.random.default_rng(0)
    x = rng.normal(size=(rows, inputs))
    labels = (x @ rng.normal(size=(inputs, classes)) + rng.normal(size=(rows, classes))).argmax(axis=1)
    table = table_from_arrays(np.column_stack([x, labels]))
    return Experiment(replace(table, name="synthetic")).with_values(ENDLESS | settings | {"task": "classes"})


def spin(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


class Watcher(QObject):
    """Counts fresh paints, and notes how late a 5 ms timer is served."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self.frames = {card.view: 0 for card in window.workbench.train.cards.values()}
        self.ticks = [time.perf_counter()]
        self._last: dict[QObject, object] = {}
        for view in self.frames:
            view.installEventFilter(self)
        self.timer = QTimer(self, interval=5, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(lambda: self.ticks.append(time.perf_counter()))
        self.timer.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_painting = event.type() == QEvent.Type.Paint
        if is_painting and isinstance(watched, FigureView) and watched.figure is not self._last.get(watched):
            self._last[watched] = watched.figure
            self.frames[watched] += 1
        return False


def step_of(window: MainWindow) -> int:
    frame = window.session.frame
    return frame.snapshot.step if frame and frame.snapshot else 0


def measure(window: MainWindow, experiment: Experiment) -> str:
    study = Study(experiment)
    study.advance(seconds=0.5)
    first = study.run.step
    study.advance(seconds=SECONDS / 2)
    headless = (study.run.step - first) / (SECONDS / 2)

    session = window.session
    session.open(Version(experiment))
    window.filing.arrived.emit({"tab": "train"})
    session.set_speed(math.inf)
    session.toggle_training()
    spin(1.5)
    watcher, first = Watcher(window), step_of(window)
    spin(SECONDS)
    watcher.timer.stop()
    watcher.deleteLater()
    frames, speed = min(watcher.frames.values()) / SECONDS, (step_of(window) - first) / SECONDS
    assert session.is_playing, "the run ended before it was measured"
    late = np.percentile(np.diff(watcher.ticks), 99) * 1000 - 5
    began = time.perf_counter()
    session.toggle_training()
    while session.is_playing:
        spin(0.001)
    pause = (time.perf_counter() - began) * 1000
    return f"{frames:8.0f} {late:15.0f} {pause:9.0f} {speed / headless:17.0%}"


def main() -> None:
    create_app()
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        window = create_window()
        window.resize(1366, 768)
        print(f"{'':30} frames/s  99% wait in ms  pause ms  of headless speed")
        for name, case in CASES.items():
            print(f"{name:30} {measure(window, synthetic(*case))}", flush=True)
        window.close_without_asking()


if __name__ == "__main__":
    main()
