import numpy as np
import pytest

from nnstudio.analysis.study import Study
from tests.lessons.reading import accuracy, curve
from tests.lessons.student import Claims

claim = Claims("competition")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


def first_weights(student):
    return Study(student.session.experiment).run.snapshot().weights["W"]


def moved(student):
    return np.flatnonzero((student.snapshot.weights["W"] != first_weights(student)).any(axis=1))


def groups(student):
    return sorted(tile.rows.tolist() for tile in student.figure("maps").tiles)


@claim("competitive-wells", 1)
@claim("competitive-letters", 1)
@claim("lvq-batches", 1)
def only_the_winner_moves(student):
    assert len(moved(student)) == 1 and student.frame.trace


@claim("competitive-wells", 2)
@claim("competitive-dead", 2)
def each_unit_has_one_kind_of_water(student):
    assert groups(student) == np.arange(60).reshape(4, 15).tolist()


@claim("competitive-wells", 3)
def two_units_mix_the_kinds(student):
    assert len(groups(student)) == 2 and max(len({row // 15 for row in rows}) for rows in groups(student)) > 1


@claim("competitive-dead", 1)
def three_units_never_move(student):
    assert moved(student).tolist() == [0]
    assert [str(tile.caption) for tile in student.figure("maps").tiles] == ["wins 60", "dead", "dead", "dead"]


@claim("competitive-letters", 1)
def the_weights_add_up_to_one(student):
    assert student.snapshot.weights["W"].sum(axis=1) == pytest.approx(1)


@claim("competitive-letters", 2)
@claim("inhibition-letters", 3)
def each_unit_has_one_letter(student):
    assert groups(student) == np.arange(9).reshape(3, 3).tolist()


def rounds(frame):
    """[round, unit]"""
    return np.array([each.y for each in frame.figures["rounds"].series]).T


@claim("inhibition-letters", 1, 2)
def all_fall_until_one_is_left(student):
    outputs = rounds(student.frame)
    assert np.all(np.diff(outputs, axis=0) <= 0) and np.count_nonzero(outputs[-1]) == 1


@claim("inhibition-letters", 2)
def the_same_unit_wins_later(student):
    usual, weak = rounds(student.earlier[1]), rounds(student.frame)
    assert len(weak) > len(usual) and weak[-1].argmax() == usual[-1].argmax()


@claim("hamming-letters", 1)
def e_scores_46(student):
    assert student.snapshot.state["first"][1] == 46


@claim("hamming-letters", 2)
def e_wins(student):
    answer = student.figure("probe").tiles[1]
    assert (str(answer.title), str(answer.caption)) == ("Winner: E", "differs in 2")


@claim("hamming-letters", 3)
def f_wins(student):
    assert str(student.figure("probe").tiles[1].title) == "Winner: F"


@claim("lvq-batches", 2)
def three_prototypes_are_enough(student):
    assert accuracy(student.frame, "test") >= 0.9


@claim("lvq-batches", 3)
def two_are_not(student):
    assert accuracy(student.frame) <= 0.8


@claim("counterprop-throw", 1, 2, 3)
def the_curve_has_so_many_steps(student):
    heights = np.unique(student.network.predictions["train"].outputs)
    assert len(heights) == (10, 20, 2)[len(student.earlier) - 1]


@claim("counterprop-throw", 2)
def more_steps_halve_the_error(student):
    assert curve(student)[-1] < student.earlier[1].snapshot.curves["error"][-1] / 2


@claim("som-unfolding", 1, 2, 3)
def the_units_cover_the_square(student):
    assert student.network.scores["train"]["quantisation"] < 0.06


@claim("som-unfolding", 1)
def the_tangle_is_undone(student):
    assert curve(student, "topographic")[0] > 0.7 and student.network.scores["train"]["topographic"] < 0.05


@claim("som-unfolding", 2)
def the_tangle_stays(student):
    assert student.network.scores["train"]["topographic"] > 0.7


def captions(student):
    return np.array(student.earlier[1].figures["map"].captions)


@claim("som-letters", 1)
def like_letters_lie_side_by_side(student):
    pairs = captions(student)[student.snapshot.model.grid().links]
    assert {"EF", "IT"} <= {"".join(sorted(pair)) for pair in pairs}


@claim("som-letters", 2)
def border_units_hold_blends(student):
    pictures, between = student.figure("pictures").pictures, captions(student) == ""
    grey = np.sum((pictures > 0.25) & (pictures < 0.75), axis=(1, 2))
    assert grey[between].mean() > 4 * grey[~between].mean()


@claim("som-letters", 3)
def border_units_win_little(student):
    hits, pictures = student.figure("hits").planes[0].values, student.earlier[2].figures["pictures"].pictures
    blended = np.sum((pictures > 0.25) & (pictures < 0.75), axis=(1, 2)) >= 3
    assert hits[blended].mean() < hits[~blended].mean() / 3


@claim("som-waters", 1)
def no_cell_mixes_two_sources(student):
    assert student.network.scores["train"]["purity"] == 1


@claim("som-waters", 2)
def ridges_part_the_kinds(student):
    kinds, links = student.figure("map").planes[0].values, student.snapshot.model.grid().links
    between = student.figure("u-matrix").planes[0].values[len(kinds) :]
    within = kinds[links[:, 0]] == kinds[links[:, 1]]
    assert between[~within].mean() > 2 * between[within].mean()


@claim("som-waters", 3)
def ammonia_and_oxygen_are_opposed(student):
    planes = {plane.title: plane.values for plane in student.figure("planes").planes}
    assert np.corrcoef(planes["oxygen"], planes["ammonia"])[0, 1] < -0.8
