"""A teacher writes a lesson in the window, and hands it out."""

import json

import pytest
from click.testing import CliRunner
from PySide6.QtWidgets import QAbstractButton

from nnstudio.cli.commands import main
from nnstudio.gui.session.document import Opened
from nnstudio.lessons.lesson import Lesson
from nnstudio.lessons.samples import all_samples
from nnstudio.project import Project, open_project, save_project
from tests.engine.suite import bits


def press(teacher, text, inside=None):
    """The button may be scrolled out of sight."""
    teacher.wait()
    buttons = (inside or teacher.bench.lesson).findChildren(QAbstractButton)
    teacher.reach(next(each for each in buttons if each.isVisible() and each.accessibleName() == text))
    teacher.settle()


def edit(teacher, name):
    teacher.open_lesson(name)
    press(teacher, "Edit")
    return teacher.bench.lesson.editor


def write(teacher, field, text):
    field.selectAll()
    teacher.bot.keyClicks(field, text)


def reopen(teacher, path):
    teacher.session.undo_stack.setClean()
    teacher.drop(path)
    teacher.settle()


def test_from_a_table_to_a_handout(student, tmp_path):
    (tmp_path / "line.csv").write_text("x,y\n" + "".join(f"{x},{2 * x + 1}\n" for x in range(12)))
    reopen(student, tmp_path / "line.csv")
    student.tab("train")
    student.pick_model("adaline")
    student.set("epochs", "20")
    bar = student.bench.side_tabs.tabBar()
    student.click(bar, bar.tabRect(0).center())
    press(student, "Write a lesson")
    editor = student.bench.lesson.editor
    write(student, editor.fields["title"], "A <b>line</b> {x}")
    write(student, editor.fields["question"], "Is it straight?")
    student.step(2)
    press(student, "+ Add a thing to try")
    write(student, editor.cards[0].text, "Two steps.")
    stepped = bits(student.snapshot.state)
    student.click(student.bench.transport.reset)
    student.set("epochs", "5")
    student.train()
    student.tab("predict")
    student.type_cell(student.bench.predict.typed, 0, 0, "3")
    predictions = student.predictions()
    press(student, "+ Add a thing to try")
    write(student, editor.cards[1].label, "Q&A")
    student.bot.keyClick(editor.controls["epochs"], " ")
    press(student, "Hand out…")
    student.name_file(tmp_path / "handout.nns")

    reopen(student, tmp_path / "handout.nns")
    assert "A <b>line</b> {x}\nIs it straight?" in student.words() and student.controls == ["epochs"]
    assert (student.snapshot.step, student.settings["epochs"], student.session.path) == (0, 20, None)
    assert [each.text() for each in student.bench.lesson.buttons] == ["Step", "Q&&A"]
    student.follow(2)
    assert student.predictions() == predictions
    student.follow(1)
    assert bits(student.snapshot.state) == stepped and not student.session.has_unsaved_work
    ran = CliRunner().invoke(main, ["run", str(tmp_path / "handout.nns"), "--json"])
    assert ran.exit_code == 0 and json.loads(ran.stdout)["epochs"] == 20


def test_each_change_to_a_bundled_lesson_can_be_undone(student):
    editor, session = edit(student, "perceptron-line"), student.session
    assert session.lesson.is_bundled and not session.has_unsaved_work
    write(student, editor.fields["title"], "Mine")
    press(student, "Move up", editor.cards[1])
    press(student, "Delete", editor.cards[2])
    student.pick(editor.cards[0].action, "epoch")
    assert [(each.button, each.steps, each.unit) for each in session.lesson.tries] == [
        ("Step", 1, "epoch"),
        ("One step", 1, "step"),
    ]
    assert session.lesson.title == "Mine" and not session.lesson.is_bundled and session.has_unsaved_work
    for _ in range(4):
        student.undo()
    assert session.lesson is all_samples()["perceptron-line"].lesson
    assert editor.fields["title"].text() == session.lesson.title and len(editor.cards) == 3


def test_a_saved_project_keeps_its_lesson_and_the_lessons_own_table(student, tmp_path):
    editor = edit(student, "perceptron-line")
    write(student, editor.fields["notice"], "Look.")
    student.tab("data")
    student.type_cell(student.bench.data.preview, 0, 0, "7")
    press(student, "+ Add a thing to try")
    assert "but not the table" in student.complaints[0] and len(editor.cards) == 3
    student.click(student.bench.transport.save)
    student.name_file(tmp_path / "mine.nns")
    project = open_project(tmp_path / "mine.nns")
    assert project.lesson == student.session.lesson and project.lesson.notice == "Look."
    assert [each.table.columns[0].values[0] for each in (project.experiment, project.lesson_start)] == [7, 2]
    press(student, "Start from here")
    assert student.session.lesson_start.table.columns[0].values[0] == 7


def test_a_button_can_change_the_model_but_a_start_may_not_break_a_button(student):
    editor = edit(student, "perceptron-xor")
    student.pick_model("backprop")
    student.train()
    student.tab("results")
    expected = student.settings, bits(student.snapshot.state), student.bench.results.page_key
    press(student, "Capture again", editor.cards[0])
    press(student, "Try it", editor.cards[2])
    press(student, "Try it", editor.cards[0])
    assert (student.settings, bits(student.snapshot.state), student.bench.results.page_key) == expected
    press(student, "Start from here")
    assert student.complaints[0].startswith("Button 3 would not work")
    assert student.session.lesson_start.model.name == "perceptron"


def test_a_comparison_is_captured(student):
    editor, compare = edit(student, "adaline-rate"), student.bench.compare
    student.tab("compare")
    student.pick(compare.first.setting, "learning_rate")
    write(student, compare.seeds, "1")
    student.type_into(compare.first.line, "0.01, 0.02")
    press(student, "+ Add a thing to try")
    first = compare.comparison.runner
    press(student, "Try it", editor.cards[-1])
    assert compare.comparison.runner is not first and compare.comparison.ranking.done == 2
    assert [each.name for each in compare.comparison.runner.configurations] == [
        each.name for each in first.configurations
    ]


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"press": [{"view": "network", "button": 3}]}, "presses a button"),
        ({"tab": "compare", "race": {"setting": "nothing", "values": [1]}}, "compares a setting"),
        ({"views": ["nothing"], "options": {"surface": [99]}, "steps": 10**6}, None),
        ({"tab": "predict", "forecast": 3, "map_image": True, "train": True}, None),
        ({"tab": "results", "page": "nothing"}, None),
    ],
)
def test_a_button_that_asks_for_what_is_not_there(student, tmp_path, fields, complaint):
    student.open_lesson("perceptron-line")
    lesson = Lesson(title="Odd", controls=["nothing"], tries=[{"text": "", "button": "Go"} | fields])
    save_project(Project(student.session.experiment, lesson=lesson), tmp_path / "odd.nns")
    reopen(student, tmp_path / "odd.nns")
    student.follow(1)
    assert [complaint in each for each in student.complaints] == [True] * bool(complaint)
    student.press("Show all settings")
    student.session.open(Opened(student.session.version, {}))
