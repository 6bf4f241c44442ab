"""Errors that nobody foresaw, planted in the real window."""

import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.gui.safety_net import SafetyNet
from nnstudio.gui.widgets import button
from nnstudio.support import error_log
from nnstudio.support.error_log import MAX_LOG_BYTES, Repeats, error_message, log_path

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture(autouse=True)
def fresh_log(monkeypatch):
    monkeypatch.setattr(error_log, "_repeats", Repeats())


def fail(*_, **__):
    raise ZeroDivisionError("planted 雨")


class BadPainter(QWidget):
    def paintEvent(self, event):
        painter = QPainter(self)
        fail(painter)


def in_a_slot(user, monkeypatch):
    user.window.statusBar().addWidget(made := button("Fail", fail))
    made.show()
    for _ in range(20):
        user.click(made)


def in_a_paint(user, monkeypatch):
    user.window.statusBar().addWidget(made := BadPainter(minimumWidth=20))
    for _ in range(20):
        made.update()
        user.bot.wait(1)


def in_a_job(user, monkeypatch):
    user.session.run_job("", fail, fail)


def after_a_job(user, monkeypatch):
    user.session.run_job("", list, fail)


def on_a_thread(user, monkeypatch):
    threading.Thread(target=fail).start()


def on_the_worker(user, monkeypatch):
    monkeypatch.setattr(Study, "advance", fail)
    user.click(user.bench.transport.train)


def in_a_view_that_is_saved(user, monkeypatch):
    monkeypatch.setattr(user.bench.predict, "typed_rows", fail)
    user.session.run_job("", list, fail)


@pytest.mark.parametrize(
    "plant",
    [in_a_slot, in_a_paint, in_a_job, after_a_job, on_a_thread, on_the_worker, in_a_view_that_is_saved],
)
def test_it_is_logged_and_told_once_and_the_work_is_saved(user, monkeypatch, tmp_path, caplog, plant):
    user.open_sample("midges")
    user.step(2)
    summaries = []
    user.session.complained.connect(summaries.append)
    with monkeypatch.context() as patch:
        # As under a launcher with no console. The hooks are put back afterwards.
        for owner, name in ((sys, "stderr"), (sys, "stdout"), (sys, "excepthook"), (threading, "excepthook")):
            patch.setattr(owner, name, None)
        SafetyNet(user.session)
        plant(user, patch)
        user.until(lambda: str(log_path()) in user.words())
        user.key(Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
        user.name_file(tmp_path / "rescued.nns")
        user.window.statusBar().hide()
    assert len(summaries) <= 1 and "Traceback" not in user.words()
    assert log_path().read_text("utf-8").count("ZeroDivisionError: planted 雨") == 1
    assert nnstudio.load(tmp_path / "rescued.nns").epochs == 2
    caplog.clear()


def test_the_log_is_bounded_and_ends_with_the_newest(data_folder):
    for number in range(80):
        error_message(type(f"Fault{number}", (Exception,), {})("long " * 100_000))
    sizes = [path.stat().st_size for path in data_folder.iterdir()]
    assert len(sizes) == 2 and max(sizes) <= MAX_LOG_BYTES
    assert "Fault79" in log_path().read_text("utf-8")


def test_a_log_that_cannot_be_written_is_not_named(data_folder):
    data_folder.write_text("a file is in the way")
    for _ in range(2):
        assert str(error_message(KeyError())).endswith("(KeyError). Your work can still be saved.")
