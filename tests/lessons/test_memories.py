import numpy as np
import pytest

from tests.lessons.student import Claims

claim = Claims("memories")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


def cells_unlike_the_first_pattern(student):
    """At each step so far."""
    snapshot = student.snapshot
    overlaps = snapshot.curves["overlap 1"][: snapshot.step + 1]
    return np.rint((1 - overlaps) * snapshot.data.x.shape[1] / 2).tolist()


def wrongly_recalled_cells(student):
    cells = np.array([tile.values[:, 6:].ravel() for tile in student.figure("recall").tiles])
    return (cells != student.snapshot.data.x).sum(axis=1)


def ends(name, number, status):
    @claim(name, number)
    def recall_ends_there(student):
        assert student.snapshot.stop.reason == "settled" and student.status.endswith(status)


ends("hopfield-loop", 2, "at pattern A")
ends("hopfield-loop", 3, "at the inverse of pattern T")
ends("hopfield-letters", 1, "at pattern A")
ends("hopfield-letters", 2, "at the inverse of pattern A")
ends("hopfield-letters", 3, "at the mixture A − X − L")
ends("hopfield-states", 1, "at pattern P")
ends("hopfield-states", 2, "at the inverse of pattern P")
ends("hopfield-contours", 1, "at pattern P")
ends("hopfield-contours", 2, "at pattern Q")
ends("bam-pairs", 3, "at pattern 山")
ends("bam-pairs", 4, "at the inverse of pattern 山")


@claim("hebb-pairs", 1)
def the_orange_is_stored_reversed(student):
    assert student.snapshot.weights["W1"].tolist() == [[-1, 1, 1]]


@claim("hebb-pairs", 2)
def only_the_texture_keeps_a_weight(student):
    snapshot = student.snapshot
    assert snapshot.weights["W1"].tolist() == [[0, 2, 0]]
    assert snapshot.model.forward(snapshot.weights, snapshot.data.x).ravel().tolist() == [-2, 2]


@claim("hebb-pairs", 3)
def the_pseudo_inverse_is_exact(student):
    assert student.snapshot.weights["W1"][0] == pytest.approx([0, 1, 0], abs=1e-12)


@claim("hebb-digits", 1)
def one_digit_is_recalled_perfectly(student):
    assert wrongly_recalled_cells(student)[0] == 0


@claim("hebb-digits", 2)
def six_digits_leak(student):
    assert wrongly_recalled_cells(student).sum() == 8


@claim("hebb-digits", 3)
def the_pseudo_inverse_leaks_less(student):
    assert wrongly_recalled_cells(student).sum() == 1


@claim("hopfield-loop", 1)
def one_pass_leaves_five_wrong(student):
    assert cells_unlike_the_first_pattern(student) == [19, 5]


@claim("hopfield-loop", 2)
def the_second_leaves_none(student):
    assert cells_unlike_the_first_pattern(student) == [19, 5, 0]


@claim("hopfield-loop", 3)
def twenty_two_are_flipped(student):
    assert cells_unlike_the_first_pattern(student)[0] == 22


@claim("hopfield-letters", 1)
@claim("bam-pairs", 3)
def the_energy_only_falls(student):
    curves = student.snapshot.curves
    assert (np.diff(curves["energy"]) <= 0).all() and curves["overlap 1"][-1] == 1


@claim("hopfield-letters", 4)
def recall_gives_way_at_the_capacity(student):
    recalled = student.figure("capacity").series[1]
    assert recalled.y[recalled.x < 0.11].min() > 0.9 and recalled.y[recalled.x > 0.17].max() < 0.3


@claim("hopfield-states", 2)
def four_states_are_stable(student):
    stable = {str(each.name): each.labels for each in student.figure("states").series if each.name}
    assert stable == {"stored": ("1000", "1110"), "inverse": ("0001", "0111"), "now": ()}


@claim("hopfield-states", 3)
def the_network_swings(student):
    assert student.snapshot.stop.reason == "cycle"


@claim("hopfield-contours", 3)
def the_state_fades(student):
    assert student.snapshot.state["u"] == pytest.approx([0, 0], abs=1e-4)


@claim("hopfield-contours", 4)
def the_state_reaches_the_corner(student):
    assert student.snapshot.state["u"].tolist() == [1, -1]


@claim("bam-pairs", 1, 2)
def the_character_comes_first_and_then_cleans_the_picture(student):
    snapshot = student.snapshot
    is_right = (snapshot.state["u"] > 0) == (snapshot.data.x[0] > 0)
    assert is_right[64:].all() and is_right[:64].all() == (snapshot.step == 2)
