import numpy as np
import pytest

from tests.lessons.student import Claims

claim = Claims("single_layer")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


def weights(student):
    """The input weights, and then the bias."""
    return student.snapshot.state["w"].tolist()


def outputs_before_learning(student):
    return student.snapshot.model.outputs_before_update(student.snapshot)[:, 0]


@claim("mp-gate", 1)
def and_gets_two_rows_of_or_wrong(student):
    assert weights(student) == [1, 1, -2] and student.figure("truth").wrong == ((1, 3), (2, 3))


@claim("mp-gate", 2, 3)
def the_gate_is_or(student):
    assert weights(student) == ([2, 2, -2] if 3 in student.earlier else [1, 1, -1])
    assert student.figure("truth").wrong == ()


@claim("perceptron-line", 1)
def the_first_point_is_subtracted(student):
    assert weights(student) == [-2, -2, -1]
    assert student.bench.step.isVisible() and student.frame.trace


@claim("perceptron-line", 2)
def three_corrections_find_the_line(student):
    assert weights(student) == [-2, -3, 1] and student.status == "0 of 4 rows wrong"
    path = set()
    for step in range(student.frame.furthest + 1):
        student.session.seek(step)
        student.wait()
        path.add(tuple(weights(student)))
    assert len(path) == 1 + 3


@claim("perceptron-line", 3)
def the_weights_halve(student):
    assert weights(student) == [-1, -1.5, 0.5]


@claim("perceptron-xor", 1, 2)
def some_row_is_always_wrong(student):
    curves = student.snapshot.curves
    assert curves["epoch"][-1] == student.settings["epochs"] and curves["error"].min() >= 0.25
    assert "No straight line" in student.words()


@claim("perceptron-xor", 3)
def fixed_units_solve_xor(student):
    assert student.snapshot.stop.reason == "goal" and student.status == "0 of 4 rows wrong"


@claim("adaline-adapt", 1)
def the_outputs_are_the_printed_ones(student):
    outputs = outputs_before_learning(student)
    assert outputs == pytest.approx([0, 2, 6, 5.8])
    assert student.snapshot.data.t[:, 0] - outputs == pytest.approx([4, 3, 1, 1.2])


@claim("adaline-adapt", 2)
def the_first_row_moves_the_weights(student):
    assert weights(student)[:2] == pytest.approx([0.4, 0.8])


@claim("adaline-adapt", 3)
def nothing_is_learned(student):
    assert outputs_before_learning(student).tolist() == [0] * 4


@claim("adaline-adapt", 4)
def least_squares_is_exact(student):
    assert student.snapshot.step == 1 and weights(student) == pytest.approx([2, 1, 0], abs=1e-9)


@claim("adaline-rate", 1)
def the_error_falls_in_every_epoch(student):
    snapshot = student.snapshot
    assert student.session.design.chosen["learning_rate"] == 0.019
    assert (np.diff(snapshot.curves["error"]) < 0).all()
    assert (snapshot.epoch, snapshot.stop.reason) == (128, "goal")


@claim("adaline-rate", 2)
def a_larger_rate_is_faster(student):
    assert (student.snapshot.epoch, student.snapshot.stop.reason) == (81, "goal")


@claim("adaline-rate", 3)
@claim("adaptive-filter", 4)
def training_diverges(student):
    assert student.snapshot.stop.reason == "diverged"


@claim("delay-line", 1)
def a_sequence_has_a_past(student):
    assert student.predictions() == ["1", "4", "7", "10"]


@claim("delay-line", 2)
def independent_rows_have_none(student):
    assert student.predictions() == ["1", "2", "3", "4"]


@claim("delay-line", 3)
def each_sequence_has_its_own(student):
    assert student.predictions() == ["1", "4", "7", "10", "4", "11", "8", "5"]


@claim("delay-line", 4)
def the_weights_come_back(student):
    assert not student.settings["weights"] and weights(student) == pytest.approx([1, 2, 0])


@claim("adaptive-filter", 1)
def the_output_closes_in(student):
    snapshot = student.snapshot
    errors = np.abs(snapshot.data.t[:, 0] - outputs_before_learning(student))
    assert errors[-10:].mean() < errors[:10].mean() / 5


@claim("adaptive-filter", 2, 3)
def the_weights_copy_the_echoes(student):
    delays = len(student.settings["delays"])
    assert weights(student)[:delays] == pytest.approx([0.8, -0.5, 0.3, 0, 0][:delays], abs=0.02)


@claim("reward-or", 1)
def the_first_guess_is_blind(student):
    assert student.snapshot.step == 1 and student.snapshot.curves["reward"][0] == 0.5


@claim("reward-or", 2, 3)
def or_is_learned(student):
    rewards = student.snapshot.curves["reward"]
    assert rewards[0] == 0.5 and rewards[-1] > 0.9 and student.figure("truth").wrong == ()


@claim("reward-or", 3)
def the_guesses_differ(student):
    assert weights(student) != student.earlier[2].snapshot.state["w"].tolist()
