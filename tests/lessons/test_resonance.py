import numpy as np
import pytest

from tests.lessons.student import Claims

claim = Claims("resonance")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


def categories(student):
    state = student.snapshot.state
    return state["feedback"][state["used"] > 0].tolist()


def compared(student):
    """The cells that are on in the input, in the winning category, and in both."""
    return [int(np.nansum(tile.values)) for tile in student.figure("comparison").tiles]


@claim("art1-course", 1)
def unit_one_learns_the_first_pattern(student):
    assert categories(student) == [[1, 1, 0, 0, 0]]
    assert student.snapshot.state["forward"][1:] == pytest.approx(1 / 6)


@claim("art1-course", 2)
def it_wins_the_second_and_is_reset(student):
    assert compared(student) == [2, 2, 1] and student.snapshot.state["reset"][:2].tolist() == [True, False]


@claim("art1-course", 3)
def unit_two_learns_the_second(student):
    assert categories(student) == [[1, 1, 0, 0, 0], [1, 0, 0, 0, 1]] and student.status == "categories: 2"


@claim("art1-course", 4)
def one_category_keeps_the_shared_cell(student):
    assert categories(student) == [[1, 0, 0, 0, 0]]


@claim("art1-letters", 1)
def e_is_not_enough_like_f(student):
    state = student.snapshot.state
    assert compared(student) == [16, 12, 12] and state["reset"][0] and state["winners"][:2].tolist() == [1, 0]


@claim("art1-letters", 2)
def e_joins_f(student):
    assert student.snapshot.state["winners"][:2].tolist() == [1, 1]


@claim("art1-letters", 3)
def f_is_not_forgotten(student):
    assert len(categories(student)) == 6 and categories(student)[0] == student.snapshot.data.x[0].tolist()


@claim("art1-letters", 4)
def vigilance_sets_the_number_of_categories(student):
    counts = student.figure("vigilance").series[0].y
    assert (counts[0], counts[-1]) == (2, 6) and (np.diff(counts) >= 0).all()
