"""Starting the application."""

import ctypes
import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from nnstudio.gui.language import add_language_menu, preferred_language, window_of
from nnstudio.gui.safety_net import SafetyNet
from nnstudio.gui.widgets.formula import typeset
from nnstudio.gui.window import MainWindow
from nnstudio.lessons.samples import all_samples
from nnstudio.precompile import compiling_ahead, load_compiler
from nnstudio.render.language import speak


def create_app(language: str = "en") -> QApplication:
    app = QApplication.instance() or QApplication(["nnstudio"])
    assert isinstance(app, QApplication)
    # By these names a task bar shows our icon, not Python's.
    app.setDesktopFileName("nnstudio")
    if sys.platform == "win32":
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("nnstudio")
    app.setStyle("Fusion")
    font = app.font()
    font.setPointSizeF(max(font.pointSizeF(), 9.5))
    app.setFont(font)
    speak(language)
    # Qt gives up Python's lock at every call. Waiting the usual 5 ms to get it back from the worker,
    # hundreds of times a frame, would freeze the window.
    sys.setswitchinterval(1e-4)
    return app


def create_window(source: str | None = None) -> MainWindow:
    """`source` is a table, a project, or the name of a sample."""
    window = MainWindow()
    add_language_menu(window)
    if source in all_samples() and not Path(source).is_file():
        window.files.open_sample(all_samples()[source])
    elif source:
        window.files.open_file(Path(source))
    window.show()
    return window


def run_window(source: str | None) -> int:
    app = create_app(preferred_language())
    window = create_window(source)
    # A change of language replaces the window. The session stays, and its parent is the present one.
    session = window.session
    SafetyNet(session)
    signal.signal(signal.SIGINT, lambda *_: window_of(session).close())
    QTimer.singleShot(50, session, lambda: session.prepare(load_compiler))
    QTimer.singleShot(1000, session, lambda: session.prepare(lambda: typeset("x")))
    # What has been made so far stays, and need not lengthen each full collection.
    gc.freeze()
    try:
        with compiling_ahead():
            return app.exec()
    finally:
        session.close()
