import numpy as np

from nnstudio.engine.families.recurrent.state_views import steps_shown
from tests.lessons.reading import accuracy, rmse
from tests.lessons.student import Claims

claim = Claims("sequences")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


@claim("time-delay", 1)
def the_held_back_ends_are_followed(student):
    assert student.network.scores["test"]["r2"] > 0.98


@claim("time-delay", 2)
def the_present_explains_little(student):
    assert student.network.scores["test"]["r2"] < 0.1


@claim("time-delay", 3)
def the_echo_is_what_is_left(student):
    predictions, table = student.network.predictions["train"], student.session.experiment.table
    missed = table.column("y").values[predictions.rows] - predictions.outputs[:, 0]
    assert np.corrcoef(missed, table.column("x").values[predictions.rows - 2])[0, 1] > 0.85
    assert rmse(student.frame, "test") > 5 * rmse(student.earlier[1], "test")


@claim("elman-memory", 1)
def every_row_is_right(student):
    assert accuracy(student.frame) == accuracy(student.frame, "test") == 1


@claim("elman-memory", 2)
def a_state_follows_the_lamp(student):
    lamp = student.session.experiment.table.columns[-1].values
    states = student.figure("states").series
    assert max(abs(np.corrcoef(each.y, lamp[each.x.astype(int) - 1])[0, 1]) for each in states) > 0.9


@claim("elman-memory", 3)
def without_feedback_many_are_wrong(student):
    assert max(accuracy(student.frame), accuracy(student.frame, "test")) < 0.75


def r2(student):
    return student.network.scores["test"]["r2"]


def influences(student):
    """Of the marked row of the last training run, and of every row from the last to the first."""
    slopes, last = student.figure("influence").series[0].y, student.network.data.split.train[-1]
    marks = student.session.experiment.table.column("mark").values[last - np.arange(55)]
    return slopes[marks.argmax()], slopes


@claim("lstm-gap", 1)
@claim("gru-hold", 1)
def the_held_out_targets_are_met(student):
    assert r2(student) > 0.95


@claim("lstm-gap", 2)
def the_input_gate_opens_at_the_mark_and_the_cell_holds(student):
    gates, states = student.figure("gates").plots
    forget, opened, _, cell, _ = (each.y[np.isfinite(each.y)] for each in gates.series + states.series)
    rows, table = steps_shown(student.network.data).rows, student.session.experiment.table
    marked = table.column("mark").values[rows] == 1
    assert opened[marked].min() > 0.5 > 0.1 > opened[~marked].max()
    assert forget[~marked].min() > 0.95
    assert abs(np.corrcoef(cell[54::55], table.column("number").values[rows][marked])[0, 1]) > 0.95


@claim("lstm-gap", 3)
def the_marked_row_counts_most(student):
    marked, slopes = influences(student)
    assert marked > 5 * np.sort(slopes)[-2]


@claim("lstm-gap", 4)
def elman_forgets(student):
    marked, slopes = influences(student)
    assert r2(student) < 0.1 and marked < 0.01 * slopes[:10].max()
    assert np.all(np.diff(slopes[5:].reshape(5, 10).mean(axis=1)) < 0)


@claim("lstm-gap", 5)
@claim("gru-hold", 3)
def it_fails(student):
    assert r2(student) < 0.2


@claim("gru-hold", 2)
def the_update_gate_falls_at_each_press(student):
    update = student.figure("gates").plots[0].series[0].y
    pressed = student.session.experiment.table.column("button").values == 1
    assert update[pressed].max() < 0.3 and update[~pressed].min() > 0.95
