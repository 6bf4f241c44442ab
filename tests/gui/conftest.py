import logging
import threading

import pytest
from PySide6.QtCore import QSettings

from tests.gui.user import User


@pytest.fixture
def user(qtbot, tmp_path, caplog):
    """A person at a fresh window. The test fails if it logs an unexpected error or leaves a thread."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "preferences"))
    person = User(qtbot)
    yield person
    person.leave()
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not [thread for thread in threading.enumerate() if thread.name == "nnstudio-worker"]
