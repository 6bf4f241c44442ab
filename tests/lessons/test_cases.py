import numpy as np

from tests.lessons.student import Claims

claim = Claims("cases")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


@claim("midges", 1, 3)
def all_fifteen_are_right(student):
    assert student.network.scores["train"]["accuracy"] == 1


@claim("midges", 2)
def the_new_specimens_are_classified(student):
    assert student.answers() == ["Apf", "Apf", "Af"]


@claim("midges", 3)
def the_border_has_moved(student):
    first, now = student.earlier[1].figures["fit"], student.figure("fit")
    assert np.mean(first.shading.values != now.shading.values) > 0.01
