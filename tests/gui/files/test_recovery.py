"""Autosave, and recovery after a studio in another process has been killed."""

import os
import stat
import subprocess
import sys
import time

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

import nnstudio
from nnstudio.gui.files import autosave
from nnstudio.gui.files.recovery import RecoverySlot, recoverable_work, recovery_folder
from nnstudio.lessons.samples import all_samples
from nnstudio.project import Project, open_project, save_project
from nnstudio.render.language import speak
from nnstudio.support.bundled import SAMPLES
from tests.gui.test_language import switch

MIDGES = SAMPLES / "midges" / "midges.csv"
CTRL = Qt.KeyboardModifier.ControlModifier
OFFER = "The studio closed before this work was saved."
OTHER_STUDIO = """
import sys
from nnstudio.gui import app
from nnstudio.gui.files import autosave
from nnstudio.gui.session.authoring import begin_lesson

autosave.LEAST_SECONDS = 0.05
studio, window = app.create_app(), app.create_window(sys.argv[1])
def work():
    begin_lesson(window.session, "第一课")
    window.session.move(3)
window.files.arrived.connect(work)
studio.exec()
"""


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(autosave, "LEAST_SECONDS", 0.02)
    monkeypatch.setattr(autosave, "_SHARE", 1)


def kept():
    return list(recovery_folder().glob("*/work.nns"))


def kept_steps():
    records = [open_project(path).record for path in kept()]
    return [record.starts[0].step for record in records if record]


def look_again(user):
    user.window.start_page.hide()
    user.window.start_page.show()
    return user.words()


def left_by_a_crash(origin=None, sample="xor"):
    slot = RecoverySlot()
    slot.put(Project(all_samples()[sample].experiment(), view={"sample": sample}), sample, origin)
    slot.release()
    return slot


def test_the_work_of_a_killed_studio_is_recovered_and_a_live_one_keeps_its_own(user, tmp_path):
    own = tmp_path / "我的 作业.nns"
    save_project(Project(all_samples()["xor"].experiment()), own)
    before = own.read_bytes()
    with subprocess.Popen(
        [sys.executable, "-c", OTHER_STUDIO, own], env=os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}
    ) as other:
        try:
            user.until(lambda: kept_steps() == [3] or other.poll() is not None)
            # However long ago it began.
            os.utime(next(recovery_folder().glob("*.lock")), (1, 1))
            assert OFFER not in look_again(user)
        finally:
            other.kill()
    assert OFFER in look_again(user) and own.name in user.words() and own.read_bytes() == before
    user.press("Recover")
    user.wait()
    session = user.session
    assert (user.frame.snapshot.step, session.lesson.title, session.path) == (3, "第一课", own)
    assert session.has_unsaved_work and len(kept()) == 1 and not recoverable_work()
    user.key(Qt.Key.Key_S, CTRL)
    user.until(lambda: not any(recovery_folder().iterdir()))
    assert open_project(own).lesson.title == "第一课"


@pytest.mark.skipif(os.name != "posix", reason="elsewhere the user's folder is private already")
def test_only_its_user_can_read_it(user, data_folder):
    data_folder.mkdir(0o755)
    user.drop(MIDGES)
    user.step()
    user.until(kept)
    assert [stat.S_IMODE(each.stat().st_mode) for each in kept()[0].parents[:2]] == [0o700, 0o700]


def test_it_follows_the_work_without_disturbing_the_frame_and_goes_with_an_undo(user):
    user.drop(MIDGES)
    frame = (user.set("epochs", "77"), user.wait(), user.frame)[-1]
    user.until(kept)
    user.bot.wait(50)
    assert open_project(kept()[0]).experiment.model.epochs == 77 and user.frame is frame
    user.undo()
    user.until(lambda: not kept())


@pytest.mark.parametrize("leave", ["close", "open"])
def test_it_stays_until_the_work_is_given_up_on_purpose(user, leave):
    user.drop(MIDGES)
    user.step(2)
    user.until(lambda: kept_steps() == [2])
    for answer in ("Cancel", "Don't save"):
        assert kept()
        user.window.close() if leave == "close" else user.drop(MIDGES)
        user.press(answer, user.dialog(QMessageBox))
        user.wait()
    user.until(lambda: not any(recovery_folder().iterdir()))


def test_it_goes_on_through_a_change_of_language(user):
    user.drop(MIDGES)
    user.step()
    user.until(kept)
    slots = kept()
    try:
        switch(user, "简体中文")
        user.step(2)
        user.until(lambda: kept_steps() == [3])
        assert kept() == slots and not recoverable_work()
    finally:
        speak("en")


def test_a_folder_that_cannot_be_written_is_told_once(user, data_folder):
    data_folder.write_text("a file is in the way")
    summaries = []
    user.session.complained.connect(summaries.append)
    user.drop(MIDGES)
    user.step()
    user.until(lambda: "Autosave cannot write to" in user.words())
    user.step(3)
    user.bot.wait(200)
    assert len(summaries) == 1
    data_folder.unlink()
    user.step()
    user.until(lambda: kept_steps() == [5])


def test_discarding_takes_two_presses_and_only_that_work(user):
    older, newer = left_by_a_crash(), left_by_a_crash()
    os.utime(older.project, (1e9, 1e9))
    look_again(user)
    user.press("Discard")
    assert newer.project.exists()
    user.press("Discard for good")
    assert kept() == [older.project]


def test_a_recovered_lesson_counts_as_work_and_is_offered_to_one_studio(user):
    slot = left_by_a_crash()
    look_again(user)
    assert slot.take()
    user.press("Recover")
    user.wait()
    assert user.session.version is None and OFFER not in user.words()
    slot.release()
    look_again(user)
    user.press("Recover")
    user.wait()
    assert user.session.has_unsaved_work and user.session.path is None


def test_newer_work_in_its_file_is_not_saved_over(tmp_path):
    left_by_a_crash(own := tmp_path / "own.nns")
    assert recoverable_work()[0].origin == own
    own.touch()
    os.utime(own, (time.time() + 60,) * 2)
    assert recoverable_work()[0].origin is None


def test_half_made_slots_go_and_a_damaged_one_is_told(user):
    empty, damaged = left_by_a_crash(), left_by_a_crash()
    empty.project.unlink()
    for path in damaged.project.parent.iterdir():
        path.write_text("[")
    look_again(user)
    assert not empty.project.parent.exists()
    user.press("Recover")
    user.wait()
    assert "is damaged" in user.words() and damaged.project.exists()


def test_pasted_cells_are_work_from_the_start(user, qapp):
    qapp.clipboard().setText("a\tb\n1\t2\n3\t5\n4\t7")
    user.key(Qt.Key.Key_V, CTRL)
    user.wait()
    user.window.close()
    assert user.dialog(QMessageBox) and user.window.isVisible()


@pytest.mark.parametrize("meanwhile", ["edit", "step"])
def test_what_is_done_while_a_save_is_written_stays_unsaved(user, tmp_path, meanwhile):
    user.drop(MIDGES)
    user.step()
    user.key(Qt.Key.Key_S, CTRL)
    user.name_file(path := tmp_path / "own.nns")
    # No events pass between the two, so the save has not reported back.
    user.window.commands.save.trigger()
    user.session.set_values({"epochs": 77}, "") if meanwhile == "edit" else user.session.move(1)
    user.wait()
    assert user.session.has_unsaved_work and nnstudio.load(path).epochs == 1
