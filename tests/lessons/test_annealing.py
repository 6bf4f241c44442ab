import numpy as np
import pytest

from tests.lessons.student import Claims

claim = Claims("annealing")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


def ends(name, number, status):
    @claim(name, number)
    def the_search_ends_there(student):
        assert student.frame.finished and student.status.startswith(status)


ends("annealing-cut", 1, "best cut 28")
ends("annealing-cut", 2, "best cut 33")
ends("annealing-tour", 1, "shortest tour 279.")
ends("annealing-tour", 2, "shortest tour 330.")
ends("annealing-tour", 3, "no valid solution")
ends("annealing-queens", 1, "solved")
ends("annealing-queens", 2, "no valid solution")
ends("annealing-queens", 3, "solved")


@claim("annealing-cut", 1)
def greedy_descent_sticks_at_once(student):
    energy = student.snapshot.curves["energy"]
    assert (np.diff(energy) <= 0).all() and energy[len(energy) // 50] == energy[-1]


@claim("annealing-cut", 2)
def annealing_goes_uphill_from_the_same_start(student):
    energy, greedy = student.snapshot.curves["energy"], student.earlier[1].snapshot.curves["energy"]
    assert energy[0] == greedy[0] and (np.diff(energy) > 0).any() and energy[-1] < greedy[-1]


@claim("annealing-cut", 3)
def far_more_annealed_starts_reach_the_lowest(student):
    lowest, greedy, annealed = (each.y for each in student.figure("greedy").series)
    assert len(greedy) == 100 and np.sum(greedy == lowest[0]) < 10 and np.sum(annealed == lowest[0]) > 80


@claim("annealing-cut", 4)
def reheating_raises_the_energy(student):
    first, again = np.array_split(student.snapshot.curves["energy"], 2)
    assert student.snapshot.epoch == 800 and again.max() > max(first[-1], again[-1]) + 5


@claim("annealing-queens", 1)
def the_energy_falls_to_zero(student):
    assert student.snapshot.curves["best"][-1] == 0


@claim("annealing-queens", 3)
def the_board_is_larger(student):
    assert student.snapshot.state["u"].shape[1] == 12 * 12


def shares_of_visits(student):
    """As seen, and by Boltzmann's law."""
    return [each.y for each in student.figure("histogram").series]


@claim("boltzmann-states", 1, 2, 3)
def the_visits_follow_the_law(student):
    seen, exact = shares_of_visits(student)
    assert seen == pytest.approx(exact, abs=0.01)


@claim("boltzmann-states", 2)
def heat_spreads_the_visits(student):
    assert shares_of_visits(student)[0].max() < 0.1


@claim("boltzmann-states", 3)
def cold_gathers_them(student):
    seen, exact = shares_of_visits(student)
    assert seen[exact.argmax()] > 0.5


@claim("boltzmann-states", 4)
def the_shortcut_breaks_the_law(student):
    seen, exact = shares_of_visits(student)
    assert np.abs(seen - exact).max() > 0.3


def hidden_codes(student):
    return len(np.unique(student.figure("codes").matrices[0].values > 0, axis=0))


@claim("boltzmann-encoder", 1)
def each_pattern_has_its_own_code(student):
    divergence = student.snapshot.curves["divergence"]
    assert hidden_codes(student) == 4 and divergence[-1] < divergence[0] / 10


@claim("boltzmann-encoder", 2)
def two_patterns_share_a_code(student):
    assert hidden_codes(student) == 3


@claim("boltzmann-encoder", 3)
def one_unit_is_too_few(student):
    with_two = student.earlier[1].snapshot.curves["divergence"][-1]
    assert hidden_codes(student) == 2 and student.snapshot.curves["divergence"][-1] > 3 * with_two
