"""The main job, from end to end, by clicks."""

import json
import os
import runpy
import subprocess
import sys

import docx
import numpy as np
import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

import nnstudio
from nnstudio.support.bundled import SAMPLES
from tests.gui.user import cell_text

MIDGES = SAMPLES / "midges"


class StepCounter(QObject):
    """Counts the clicks, keys and drops that the application receives, except in a file dialog."""

    def __init__(self):
        super().__init__()
        self.count = 0

    def eventFilter(self, watched, event):
        is_press = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)
        # A press that a widget ignores goes on to its parents, no longer spontaneous.
        is_step = (is_press and event.spontaneous()) or event.type() == QEvent.Type.Drop
        if is_step and isinstance(watched, QWidget) and not isinstance(watched.window(), QFileDialog):
            self.count += 1
        return False

    def __enter__(self):
        QApplication.instance().installEventFilter(self)
        return self

    def __exit__(self, *_):
        QApplication.instance().removeEventFilter(self)


def test_a_teacher_shows_the_arithmetic_in_two_steps(user):
    with StepCounter() as steps:
        user.click(user.window.start_page.cards["xor"])
        user.wait()
        user.step()
        user.until(lambda: "Forward" in user.words())
    assert steps.count == 2
    assert user.frame.snapshot.step == 1 and user.bench.step.isVisible()


def test_a_student_goes_from_a_messy_sheet_to_a_report_in_four_steps(user, tmp_path):
    lines = ["Lab 3", "", "No.,Strength,Cement,Water,Notes"]
    for n in range(1, 31):
        cement, water = 200 + n * 37 % 250, 30 + n * 11 % 29
        note = {4: "redo", 9: "cracked"}.get(n, "")
        lines.append(f"{n},{0.1 * cement - 0.4 * water + n % 3:.1f},{cement},{water}%,{note}")
    (tmp_path / "lab.csv").write_text("\n".join(lines), encoding="utf-8")
    roles = user.bench.data.roles
    with StepCounter() as steps:
        user.drop(tmp_path / "lab.csv")
        assert user.session.design.column_roles.targets == ("Water",)
        box = roles.visualRect(roles.model().index(1, 2))
        user.click(roles.viewport(), QPoint(box.left() + 10, box.center().y()))
        user.wait()
        user.press("Train", user.bench.transport)
        user.wait()
        user.press("Report")
        user.name_file(tmp_path / "lab.docx")
        user.until((tmp_path / "lab.docx").exists)
    assert steps.count == 4
    column_roles = user.session.design.column_roles
    assert (column_roles.inputs, column_roles.targets) == (("Cement", "Water"), ("Strength",))
    words = " ".join(each.text for each in docx.Document(tmp_path / "lab.docx").paragraphs)
    assert f"{user.frame.network.scores['test']['rmse']:.4g}" in words


def test_an_engineer_has_working_code_in_two_steps(user, tmp_path):
    user.open_sample("midges")
    user.train()
    menu = user.bench.transport.export.menu()
    python = next(action for action in menu.actions() if action.text().startswith("Python"))
    with StepCounter() as steps:
        # The click on Export returns only when its menu has closed.
        QTimer.singleShot(0, lambda: user.click(menu, menu.actionGeometry(python).center()))
        user.click(user.bench.transport.export)
        user.name_file(tmp_path / "flies.py")
    assert steps.count == 2
    assert runpy.run_path(str(tmp_path / "flies.py"))["predict"]([[1.14, 1.78]]).tolist() == ["Apf"]


def test_a_layer_that_the_automatic_design_drops_is_not_shown(user, tmp_path):
    random = np.random.default_rng(0)
    x = random.random((40, 5))
    table = np.column_stack([x, x.sum(axis=1) + random.normal(0, 0.2, 40)])
    np.savetxt(tmp_path / "flat.csv", table, delimiter=",", header="a,b,c,d,e,sum", comments="")
    user.drop(tmp_path / "flat.csv")
    assert "5-1, 6 weights" in user.words() and "Hidden layer" not in user.words()
    user.press("+ Add layer")
    user.wait()
    assert "5-4-1" in user.words() and "Hidden layer" in user.words()


def test_open_train_watch_predict_save_reopen_export(user, tmp_path):
    user.press("Open a file…")
    user.name_file(MIDGES / "midges.csv")
    assert user.bench.data.preview.isVisible() and cell_text(user.bench.data.preview, 9, 2) == "Apf"
    assert (user.session.design.column_roles.inputs, user.session.design.column_roles.targets) == (
        ("antenna", "wing"),
        ("species",),
    )

    user.bot.keyClick(user.bench.transport.speed, Qt.Key.Key_Home)
    user.bot.keyClick(user.bench.transport.speed, Qt.Key.Key_PageUp)
    user.click(user.bench.transport.train)
    user.until(lambda: "error" in user.bench.train.cards and user.bench.train.cards["error"].view.figure)
    view = user.bench.train.cards["error"].view
    points, picture = len(view.figure.series[0].x), view.grab().toImage()
    user.until(lambda: len(view.figure.series[0].x) > points + 1)
    assert user.session.is_playing and user.bench.transport.train.text() == "Pause"
    assert view.grab().toImage() != picture
    user.full_speed()
    user.wait()
    assert user.frame.finished

    user.tab("results")
    assert "of 15 right, on test rows" in user.bench.results.headline.text()

    user.tab("predict")
    for column, text in enumerate(["1.18", "1.95"]):
        user.type_cell(user.bench.predict.typed, 0, column, text)
    assert cell_text(user.bench.predict.predictions, 0, 0) == "Apf"
    user.press("Predict a file…")
    user.name_file(MIDGES / "midges_unknown.csv")
    predictions = user.bench.predict.prediction.values.tolist()
    assert len(predictions) == 3 and predictions[0] == "Apf"

    weights, epochs = user.frame.snapshot.weights, user.frame.snapshot.epoch
    user.click(user.bench.transport.save)
    user.name_file(tmp_path / "flies")
    assert not user.session.has_unsaved_work and "flies.nns" in user.window.windowTitle()

    user.click(user.bench.transport.open)
    user.name_file(SAMPLES / "xor" / "xor.csv")
    user.press("Start page")
    user.press("flies.nns")
    user.wait()
    user.wait()
    assert user.frame.finished and user.frame.snapshot.epoch == epochs
    assert user.bench.predict.isVisible() and cell_text(user.bench.predict.predictions, 0, 0) == "Apf"

    for name in ("CSV", "JSON"):
        user.choose_in_menu(user.bench.transport.export.menu(), f"Weights as {name}")
        user.name_file(tmp_path / f"weights.{name.lower()}")
    user.choose_in_menu(user.bench.transport.export.menu(), "Weights for NumPy")
    user.name_file(tmp_path / "weights.npz")
    assert json.loads((tmp_path / "weights.json").read_text())["arrays"]["W1"] == weights["W1"].tolist()
    assert np.array_equal(np.load(tmp_path / "weights.npz")["W2"], weights["W2"])
    assert repr(float(weights["b1"][0])) in (tmp_path / "weights.csv").read_text("utf-8-sig")
    assert (
        nnstudio.load(tmp_path / "flies.nns").predict(MIDGES / "midges_unknown.csv").tolist() == predictions
    )


def test_concrete_trains_in_the_window_as_it_does_in_python(user, test_data):
    path = test_data / "public" / "concrete.csv"
    user.drop(path)
    user.train()
    user.tab("results")
    scores = user.frame.network.scores
    assert scores["test"]["rmse"] < 6.5
    assert scores == nnstudio.train(path, targets="strength").scores
    assert f"{scores['test']['rmse']:.4g}" in user.bench.results.headline.text()


def test_the_published_shanghai_weights_predict_at_once(user):
    user.open_sample("shanghai")
    user.tab("predict")
    assert float(cell_text(user.bench.predict.predictions, 0, 0)) == pytest.approx(0.5159, abs=5e-5)


@pytest.mark.parametrize(
    ("answer", "stays_open", "is_saved"),
    [("Cancel", True, False), ("Don't save", False, False), ("Save", False, True)],
)
def test_closing_asks_about_unsaved_work(user, tmp_path, answer, stays_open, is_saved):
    user.drop(MIDGES / "midges.csv")
    user.step(2)
    user.window.close()
    user.press(answer, user.dialog(QMessageBox))
    if is_saved:
        user.name_file(tmp_path / "kept.nns")
        assert nnstudio.load(tmp_path / "kept.nns").epochs == 2
    assert user.window.isVisible() == stays_open


def test_closing_in_mid_run_exits_cleanly(tmp_path):
    script = """
import math, sys
from PySide6.QtCore import QTimer
from nnstudio.gui import app

create = app.create_window
def create_and_drive(source):
    window = create(source)
    session = window.session
    def drive():
        if session.is_playing and session.frame.snapshot.epoch > 1000:
            print("closing while training")
            window.close()
        elif session.frame and session.is_idle and session.experiment.model.goal:
            session.set_values({"goal": 0, "epochs": 10_000_000}, "")
            session.undo_stack.setClean()
            session.set_speed(math.inf)
            session.toggle_training()
    timer = QTimer(window, interval=20)
    timer.timeout.connect(drive)
    timer.start()
    return window
app.create_window = create_and_drive
sys.exit(app.run_window("xor"))
"""
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, env=environment, timeout=180
    )
    assert done.returncode == 0 and "closing while training" in done.stdout
    assert "Traceback" not in done.stderr
