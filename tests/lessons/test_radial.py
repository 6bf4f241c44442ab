import numpy as np

from tests.lessons.reading import rmse
from tests.lessons.student import Claims

claim = Claims("radial")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


def units(frame):
    return len(frame.network.weights["centres"])


@claim("rbf-peaks", 1)
def the_first_unit_is_on_the_taller_peak(student):
    assert student.snapshot.weights["centres"].tolist() == [[2.5]] and student.frame.trace


@claim("rbf-peaks", 2)
def a_few_units_meet_the_goal(student):
    assert student.network.stop_reason == "goal" and units(student.frame) == student.snapshot.step < 12


@claim("rbf-peaks", 3)
def narrow_units_need_twice_as_many(student):
    assert student.network.stop_reason == "goal" and units(student.frame) > 2 * units(student.earlier[2])


@claim("rbf-peaks", 4)
def the_exact_design_passes_through_every_point(student):
    assert units(student.frame) == 41 and rmse(student.frame) < 1e-6


@claim("grnn-load", 1)
def only_the_left_out_error_turns(student):
    training, left_out = student.snapshot.state["trials"].T
    assert np.all(np.diff(training) < 0) and min(left_out[0], left_out[-1]) > 1.2 * left_out.min()


@claim("grnn-load", 2)
def a_narrow_spread_chases_the_noise(student):
    best = student.earlier[1]
    assert rmse(student.frame) < rmse(best) and rmse(student.frame, "test") > rmse(best, "test")


@claim("grnn-load", 3)
def a_wide_spread_is_far_worse(student):
    assert rmse(student.frame, "test") > 2 * rmse(student.earlier[1], "test")


@claim("elm-random", 1)
def the_smallest_range_is_too_straight(student):
    state = student.snapshot.state
    errors = state["trials"][:, 2]
    assert errors[0] > 2 * errors.min() and state["choice"][0] == state["ranges"][errors.argmin()]


@claim("elm-random", 2)
def three_units_miss_the_peaks(student):
    assert rmse(student.frame) > 1.5 * rmse(student.earlier[1])


@claim("elm-random", 3)
def no_ridge_fits_the_noise(student):
    best = student.earlier[1]
    assert rmse(student.frame) < rmse(best) and rmse(student.frame, "test") > 2 * rmse(best, "test")
