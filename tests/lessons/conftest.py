import logging

import pytest
from PySide6.QtCore import QSettings
from pytestqt.qtbot import QtBot

from tests.lessons.student import Student


@pytest.fixture(scope="module")
def _seated(qapp, request, tmp_path_factory):
    """One window for a whole topic, as in a class."""
    folder = tmp_path_factory.mktemp("preferences")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    person = Student(QtBot(request))
    yield person
    person.leave()


@pytest.fixture
def student(_seated, caplog):
    yield _seated
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
