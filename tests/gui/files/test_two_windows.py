"""The window loses neither another window's work nor the user's data."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

import nnstudio
from nnstudio.engine.figures import Sheet
from nnstudio.project import open_project
from nnstudio.render.saving import save_figure

DATA = "x,y\n" + "".join(f"{i},{i * i % 7}.5\n" for i in range(20))


def save_elsewhere(path, epochs):
    nnstudio.train(path.with_name("data.csv"), epochs=epochs, holdout="none").save(path)


def epochs_in(path):
    return open_project(path).experiment.values()["epochs"]


def save(user):
    user.key(Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    user.wait()


@pytest.fixture
def path(user, tmp_path):
    (tmp_path / "data.csv").write_text(DATA)
    save_elsewhere(path := tmp_path / "work.nns", 2)
    user.drop(path)
    user.set("epochs", "3")
    user.wait()
    return path


@pytest.mark.parametrize(
    ("choice", "files"),
    [
        ("Keep both", {"work.nns": 4, "work (2).nns": 3}),
        ("Overwrite", {"work.nns": 3}),
        ("Cancel", {"work.nns": 4}),
    ],
)
def test_a_project_that_was_saved_elsewhere_meanwhile(user, path, choice, files):
    save_elsewhere(path, 4)
    save(user)
    user.press(choice, user.dialog(QMessageBox))
    user.wait()
    assert {each.name: epochs_in(each) for each in path.parent.glob("*.nns")} == files
    assert user.session.has_unsaved_work == (choice == "Cancel")
    assert user.session.path.name == list(files)[-1]


def test_a_windows_own_saves_raise_no_question(user, path):
    for epochs in (5, 6):
        user.set("epochs", str(epochs))
        path.touch()
        save(user)
        assert epochs_in(path) == epochs


@pytest.mark.parametrize(
    ("content", "words"), [(DATA, "would overwrite an input"), ("notes", "holds data or text")]
)
def test_save_as_does_not_replace_what_is_no_project(user, path, content, words):
    (other := path.with_name("other.nns")).write_text(content)
    user.window.files.save_as()
    user.dialog().setOption(QFileDialog.Option.DontConfirmOverwrite)
    user.name_file(other)
    assert other.read_text() == content
    assert words in user.words() and user.session.has_unsaved_work


@pytest.mark.parametrize("suffix", [".png", ".pdf", ".csv"])
def test_a_figure_replaces_only_a_figure(qapp, tmp_path, suffix):
    figure, path = Sheet(("p", "q"), (("1", "2"),)), tmp_path / f"figure{suffix}"
    save_figure(figure, "First", path)
    save_figure(figure, "Second", path)
    path.write_text(DATA)
    with pytest.raises(nnstudio.Problem, match="overwrite"):
        save_figure(figure, "Third", path)
    assert path.read_text() == DATA
