"""Starting the application."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication

from nnstudio.gui.window import MainWindow
from nnstudio.gui.worker import calm_message
from nnstudio.messages import set_translator
from nnstudio.samples import all_samples


def create_app() -> QApplication:
    app = QApplication.instance() or QApplication(["nnstudio"])
    assert isinstance(app, QApplication)
    app.setStyle("Fusion")
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 9.5))
    app.setFont(font)
    set_translator(lambda template: QCoreApplication.translate("nnstudio", template), "en")
    # Qt gives up Python's lock at every call. Waiting the usual 5 ms to get it back from the worker,
    # hundreds of times a frame, would freeze the window.
    sys.setswitchinterval(1e-4)
    return app


def create_window(source: str | None = None) -> MainWindow:
    """`source` is a table, a project, or the name of a sample."""
    window = MainWindow()
    if source in all_samples() and not Path(source).is_file():
        window.filing.open_sample(all_samples()[source])
    elif source:
        window.filing.open_file(Path(source))
    window.show()
    return window


def run_window(source: str | None) -> int:
    app = create_app()
    window = create_window(source)
    sys.excepthook = lambda kind, error, traceback: window.session.complained.emit(calm_message(error))
    signal.signal(signal.SIGINT, lambda *_: window.close())
    try:
        return app.exec()
    finally:
        window.session.close()
