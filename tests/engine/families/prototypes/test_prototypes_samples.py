"""What the lessons on competitive networks say is true, and their views show it."""

from dataclasses import replace

import numpy as np
import pytest

from nnstudio.analysis.network import Trained
from nnstudio.analysis.study import Study
from nnstudio.engine.figures import Stroke
from nnstudio.engine.figures.interactions import Pressed
from nnstudio.engine.training.trail import Trail
from nnstudio.lessons.samples import all_samples
from tests.engine.families.prototypes.test_prototypes import outputs_by_round
from tests.engine.suite import finished
from tests.making import told


def lesson(name, **changes):
    return all_samples()[name].experiment().with_values(changes)


def view(run, key):
    return next(each for each in run.model.views(run.data) if each.key == key)


def drawn(run, key):
    return view(run, key).draw(replace(run.snapshot(), trail=Trail(run).so_far()))


def error(experiment):
    return finished(experiment).run.snapshot().curves["error"][-1]


@pytest.mark.parametrize(
    ("name", "changes", "groups"),
    [
        ("competitive-wells", {}, 4),
        ("competitive-dead", {"conscience": 0.001}, 4),
        ("competitive-letters", {}, 3),
        ("inhibition-letters", {}, 3),
    ],
)
def test_each_unit_finds_one_group_and_its_tile_selects_those_rows(name, changes, groups):
    run = finished(lesson(name, **changes)).run
    found = sorted(tile.rows.tolist() for tile in drawn(run, "maps").tiles)
    assert found == np.arange(len(run.data.x)).reshape(groups, -1).tolist()


def test_without_a_conscience_three_units_stay_dead_and_are_marked():
    run = finished(lesson("competitive-dead")).run
    assert run.snapshot().weights["W"][1:].tolist() == [[-0.8, -0.5], [-0.5, -0.8], [-0.8, -0.8]]
    assert [str(tile.caption) for tile in drawn(run, "maps").tiles] == ["wins 60", "dead", "dead", "dead"]
    series = {str(each.name): each for each in drawn(run, "plane").series}
    assert len(series["dead"].x) == 3
    assert series["trails"].x[0] < 50 < series["units"].x[0]
    assert "Dead units, which win no row: 2, 3, 4" in told(run.model.findings(run.snapshot()))


def test_a_step_marks_its_winner():
    run = Study(lesson("competitive-wells")).run
    before = run.snapshot().weights["W"]
    run.advance(1)
    moved = (run.snapshot().weights["W"] != before).any(axis=1)
    assert moved.sum() == 1
    assert [tile.state == "chosen" for tile in drawn(run, "maps").tiles] == moved.tolist()


def test_weaker_inhibition_finds_the_same_winner_later():
    run = Study(lesson("inhibition-letters")).run
    usual, weak = (
        outputs_by_round(run),
        outputs_by_round(Study(lesson("inhibition-letters", epsilon=0.05)).run),
    )
    assert len(weak) > len(usual) > 2
    assert weak[-1].argmax() == usual[-1].argmax()
    assert (np.diff(usual, axis=0) <= 0).all()
    assert np.array([each.y for each in drawn(run, "rounds").series]).T.tolist() == usual.tolist()


def test_the_hamming_network_recognises_e_and_takes_a_painted_input():
    experiment = lesson("hamming-letters")
    run = finished(experiment).run
    answer = drawn(run, "probe").tiles[1]
    assert (str(answer.title), str(answer.caption)) == ("Winner: E", "differs in 2")
    assert run.snapshot().state["first"][1] == 2 * 23
    touch = view(run, "probe").interact
    painted = touch(experiment, run.snapshot(), Stroke(0, (21, 23, 24), on=False))
    assert str(drawn(finished(painted).run, "probe").tiles[1].title) == "Winner: F"
    assert touch(painted, run.snapshot(), Pressed(0)).model.probe == ()


def test_a_letter_can_be_painted():
    experiment = lesson("competitive-letters")
    run = Study(experiment).run
    painted = view(run, "patterns").interact(experiment, run.snapshot(), Stroke(2, tuple(range(25)), on=True))
    assert Study(painted).data.x[2].all()


def test_lvq_needs_three_units_for_the_batches():
    scores = Trained(finished(lesson("lvq-batches"))).scores["test"]
    assert scores["right"] >= 0.9 * scores["rows"]
    assert error(lesson("lvq-batches", units=2)) >= 0.2


def test_more_steps_follow_the_throw_better_and_the_plain_form_has_two():
    assert error(lesson("counterprop-throw", units=20)) < error(lesson("counterprop-throw")) / 2
    for changes, steps in (({}, 10), ({"keep_length": False}, 2)):
        run = finished(lesson("counterprop-throw", **changes)).run
        assert len(np.unique(run.predict(run.data.x).values)) == steps
