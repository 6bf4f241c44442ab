import numpy as np
import pytest

from tests.lessons.reading import column, ending, numbers, rmse, series, start_errors
from tests.lessons.student import Claims

claim = Claims("backprop")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


def bends(student):
    """The second differences along the fitted curve."""
    return np.abs(np.diff(series(student, "fit", "network").y, 2))


@claim("transfer-functions", 1, 3)
def the_wave_is_smooth_and_close(student):
    assert rmse(student.frame) < 0.02 and bends(student).max() < 0.003


@claim("transfer-functions", 2)
def ramps_make_straight_pieces(student):
    assert 1 <= np.sum(bends(student) > 1e-9) <= 8
    assert rmse(student.frame) > 3 * rmse(student.earlier[1])


@claim("transfer-functions", 4)
def lines_make_one_line(student):
    assert bends(student).max() < 1e-9


@claim("xor", 1)
def one_pattern_is_worked_through(student):
    assert student.snapshot.step == 1 and len(student.frame.trace) >= 4


@claim("xor", 2)
def all_four_rows_are_learned(student):
    reason, epochs = ending(student)
    assert reason == "goal" and 800 < epochs < 1300
    assert student.network.predictions["train"].outputs.round().ravel().tolist() == [0, 1, 1, 0]


@claim("xor", 3)
def one_unit_stays_undecided(student):
    assert student.network.predictions["train"].outputs == pytest.approx(0.5, abs=0.1)


@claim("curve", 1)
def the_goal_is_reached_soon(student):
    reason, epochs = ending(student)
    assert reason == "goal" and epochs < 10 and rmse(student.frame) ** 2 <= 0.005


@claim("curve", 2, 3)
def the_corrected_curve_differs_in_two_places(student):
    corrected, printed = series(student, "fit", "corrected"), series(student, "fit", "training rows")
    differs = corrected.y != printed.y
    assert corrected.style == "dashed" and corrected.x[differs].tolist() == [0.3, 0.8]
    assert corrected.y[differs].tolist() == [0.0988, -0.0312]
    assert printed.y[differs].tolist() == [-0.0988, -0.312]


@claim("curve", 3)
def no_residual_is_left(student):
    assert rmse(student.frame) <= 0.001


@claim("curve", 4)
def most_starts_reach_the_goal(student):
    errors = start_errors(student)
    assert len(errors) == 40 and 30 <= np.sum(errors <= 0.005) < 40


@claim("five-points", 1)
def about_ten_epochs_do(student):
    reason, epochs = ending(student)
    assert reason == "goal" and 6 <= epochs <= 14


@claim("five-points", 2)
def the_weights_have_the_toolbox_names(student):
    hidden, output = student.bench.weights.grids
    assert (hidden.cells.rows, len(hidden.cells.headers), len(output.cells.headers)) == (7, 3, 8)
    assert "IW" in student.words() and "LW" in student.words()


@claim("five-points", 3)
def each_output_is_close(student):
    rows = student.bench.results.rows
    assert len(column(rows, "predicted")) == 5
    assert numbers(rows, "predicted") == pytest.approx([-1, -1, 1, 1, -1], abs=0.01)


@claim("five-points", 4)
def descent_needs_over_a_thousand(student):
    reason, epochs = ending(student)
    assert reason == "goal" and epochs > 1000


@claim("spirals", 1)
def every_point_is_right(student):
    assert student.network.scores["train"]["right"] == 150


@claim("spirals", 2)
def plain_layers_need_longer(student):
    assert student.network.epochs > student.earlier[1].network.epochs


@claim("spirals", 3)
def the_damping_goes_both_ways(student):
    changes = np.diff(student.figure("mu").series[0].y)
    assert changes.min() < 0 < changes.max()
