import logging
import threading

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QGuiApplication

from tests.gui.user import User


@pytest.fixture
def user(qtbot, tmp_path, caplog):
    """A person at a fresh window. The test fails if it logs an unexpected error or leaves a thread."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "preferences"))
    person, strays = User(qtbot), []

    def note_stray(window):
        # A widget shown before it has a parent flashes up as a window, and takes the keyboard.
        if (
            window
            and window.type() == Qt.WindowType.Window
            and window is not person.session.parent().windowHandle()
        ):
            strays.append(window.objectName())

    QGuiApplication.instance().focusWindowChanged.connect(note_stray)
    yield person
    QGuiApplication.instance().focusWindowChanged.disconnect(note_stray)
    person.leave()
    assert not strays
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [thread for thread in threading.enumerate() if thread.name == "nnstudio-worker"]
