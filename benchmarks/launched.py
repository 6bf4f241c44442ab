"""The programs that `launch` times: python -m benchmarks.launched bare|studio|lesson [SECONDS].

Each prints a line as soon as its window is painted.
`lesson` then waits so long, and clicks the first lesson and Step.
"""

import sys
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication


def _first_lesson(window: Any) -> None:
    from benchmarks.watching import Pulse, spin_until, step_of

    pulse = Pulse()
    spin_until(lambda: False, float(sys.argv[2]))
    next(iter(window.start_page.cards.values())).click()
    seconds = spin_until(window.commands.step.isEnabled)
    window.commands.step.trigger()
    seconds += spin_until(lambda: step_of(window))
    print(seconds, pulse.waits(100) / 1000, flush=True)


def _when_painted(app: QApplication, program: str) -> None:
    window = next(each for each in app.topLevelWidgets() if each.isVisible())
    while not window.windowHandle().isExposed():
        app.processEvents()
    window.repaint()
    print("painted", flush=True)
    if program == "lesson":
        _first_lesson(window)
    app.exit()


def main(program: str) -> None:
    app = QApplication([program])
    QTimer.singleShot(0, lambda: _when_painted(app, program))
    if program == "bare":
        import pyqtgraph

        pyqtgraph.plot([1, 4, 9]).resize(1366, 768)
        app.exec()
    else:
        from nnstudio.cli import main as studio

        studio([])


if __name__ == "__main__":
    main(sys.argv[1])
