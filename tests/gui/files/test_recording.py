import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageSequence
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from nnstudio.analysis.replay import MAX_MOMENTS, telling_steps
from nnstudio.analysis.study import Study
from nnstudio.engine.training.history import Curves
from nnstudio.gui.files.recording import Recording


def begin(user, view, path):
    user.bench.train.show_views([*user.bench.train.cards, view])
    user.wait()
    user.choose_in_menu(user.bench.train.cards[view].menu, "Record as GIF")
    line = user.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit")
    line.setText(str(path))
    user.bot.keyClick(line, Qt.Key.Key_Return)


def read(path):
    """The captions, and each frame below its heading."""
    with Image.open(path) as film:
        assert (film.format, film.size, film.info["loop"]) == ("GIF", (800, 600), 0)
        captions = film.info["comment"].decode().splitlines()
        return captions, [np.array(frame.convert("RGB"))[50:] for frame in ImageSequence.Iterator(film)]


def test_the_run_so_far_is_recorded_and_left_where_it_stood(user, tmp_path):
    user.open_sample("art1-letters")
    user.step(4)
    user.click(user.bench.transport.back)
    user.wait()
    state = user.frame.snapshot.state
    begin(user, "comparison", tmp_path / "film.gif")
    user.wait()
    captions, frames = read(tmp_path / "film.gif")
    assert captions == [f"step {step}" for step in range(5)] and len(frames) == 5
    assert (frames[0] != frames[-1]).mean() > 0.05
    assert (user.frame.snapshot.step, user.frame.furthest) == (3, 4)
    assert all(np.array_equal(state[name], now) for name, now in user.frame.snapshot.state.items())
    assert "film.gif" in user.window.statusBar().currentMessage()


def test_a_run_that_has_not_begun_is_trained_on_a_copy(user, tmp_path):
    user.open_sample("midges")
    begin(user, "fit", tmp_path / "film")
    user.wait()
    study = Study(user.session.experiment)
    study.advance()
    captions, frames = read(tmp_path / "film.gif")
    assert (captions[0], captions[-1]) == ("epoch 0", f"epoch {study.run.epoch}")
    assert len(frames) == len(captions) > 5 and (frames[0] != frames[-1]).mean() > 0.2
    assert user.frame.furthest == 0 and not user.session.has_unsaved_work


def test_cancel_writes_nothing_and_the_window_works_meanwhile(user, tmp_path):
    user.open_sample("midges")
    user.session.set_values({"trainer": "traingd", "epochs": 10_000_000, "goal": 0}, "")
    (folder := tmp_path / "films").mkdir()
    begin(user, "fit", folder / "film.gif")
    strip = user.dialog(Recording)
    user.click(user.bench.transport.step)
    user.until(lambda: user.frame.snapshot.step == 1)
    job = user.session.jobs[0]
    user.press("Cancel", strip)
    user.until(job.future.done)
    user.wait()
    assert not list(folder.iterdir()) and not user.window.banner.isVisible()


def test_a_folder_that_has_gone_is_reported(user, tmp_path):
    user.open_sample("art1-letters")
    (folder := tmp_path / "films").mkdir()
    user.step()
    begin(user, "comparison", folder / "film.gif")
    folder.rmdir()
    user.wait()
    assert "film.gif could not be written" in user.words()
    assert not any(strip.isVisible() for strip in user.window.findChildren(Recording))


def curves_of(values, last):
    steps = np.linspace(0, last, len(values))
    return Curves(("error",), np.column_stack([steps, steps, values]))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.floats(), min_size=1, max_size=30), st.integers(0, 10**9))
def test_the_moments_span_the_run_whatever_its_curve(values, last):
    steps = telling_steps(curves_of(values, last), last)
    assert (steps[0], steps[-1]) == (0, last) and steps == sorted(set(steps))
    assert min(last + 1, 20) <= len(steps) <= MAX_MOMENTS


def test_the_moments_gather_where_the_error_falls():
    error = np.interp(np.arange(1001), [700, 750], [1, 0])
    steps = np.array(telling_steps(curves_of(error, 1000), 1000))
    assert ((steps >= 700) & (steps <= 750)).sum() > 5 * ((steps >= 500) & (steps <= 550)).sum()
