import numpy as np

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
