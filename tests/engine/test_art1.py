import numpy as np
import pytest

import nnstudio
from tests.engine.suite import bits
from tests.making import study, table, told

COURSE = [[1, 1, 0, 0, 0], [1, 0, 0, 0, 1]]


def test_the_course_example():
    run = study(COURSE, model="art1", units=20, vigilance=0.8).run
    assert np.all(run.snapshot().weights["forward"] == 1 / 6)
    run.advance(2)
    assert run.snapshot().state["scores"][:2] == pytest.approx([0.4, 1 / 3])
    assert [str(stage.title) for stage in run.explain()][1:] == ["Comparison", "Search"]
    run.advance()
    weights = run.snapshot().weights
    assert weights["used"].sum() == 2
    assert weights["feedback"][:2].tolist() == COURSE
    assert weights["forward"][:2] == pytest.approx(0.4 * np.array(COURSE), abs=1e-12)
    assert run.predict(run.data.x).values.tolist() == [1, 2]


@pytest.mark.parametrize(
    ("vigilance", "winners", "forward", "feedback"),
    [(0.4, [1, 2, 1], [0.5, 0.5, 0.5], [1, 1, 1]), (0.6, [1, 2, 3], [2 / 3, 2 / 3, 0], [1, 1, 0])],
)
def test_hagans_example(vigilance, winners, forward, feedback):
    """Hagan, Demuth and Beale, Neural Network Design."""
    x = [[0, 1, 0], [1, 0, 0], [1, 1, 0]]
    network = nnstudio.train(x, model="art1", rule="hagan", units=3, vigilance=vigilance, epochs=1)
    assert network.snapshot.state["winners"].tolist() == winners
    assert network.weights["forward"] == pytest.approx(np.array([*x[:2], forward]))
    assert network.weights["feedback"].tolist() == [*x[:2], feedback]


@pytest.mark.parametrize("vigilance", [0, 0.3, 0.7, 1])
def test_once_settled_every_pattern_passes_the_vigilance_of_its_category(vigilance):
    x = np.random.default_rng(1).integers(2, size=(30, 12))
    network = nnstudio.train(x, model="art1", vigilance=vigilance)
    found = network.predict(x)
    assert network.stop_reason == "settled"
    assert found.tolist() == network.snapshot.state["winners"].tolist()
    assert np.all((network.weights["feedback"][found - 1] * x).sum(axis=1) / x.sum(axis=1) >= vigilance)


def test_predicting_learns_nothing_and_may_find_no_match():
    network = nnstudio.train(COURSE, model="art1")
    before, strange = bits(dict(network.weights)), table("x1,x2,x3,x4,x5 / 0,0,1,1,0 / 0,0,1,1,0 / 0,0,0,0,0")
    answers = network.predict_table(strange).table.column("cluster")
    assert [answers.text(row) for row in range(3)] == ["no match"] * 3
    assert bits(dict(network.weights)) == before


def test_a_blank_row_is_named_and_skipped():
    network = nnstudio.train([[1, 0], [0, 0], [0, 1]], model="art1")
    assert "row 2. Fill it in" in told(network.notes)
    assert network.scores["train"] == {"rows": 3, "categories": 2, "unmatched": 1}
    with pytest.raises(nnstudio.Problem, match="Every pattern is blank"):
        nnstudio.train([[0, 0]], model="art1")


def test_a_column_that_is_not_binary_is_named_with_a_remedy_that_works():
    text = "a,b,c / 1,0,1 / 0,2.5,1"
    with pytest.raises(nnstudio.Problem, match=r"Row 3 of “b” holds 2\.5") as caught:
        study(text, model="art1")
    mended = study(text, model="art1", **caught.value.message.remedy.settings)
    assert mended.data.inputs.unit_names == ("a", "b>1.25", "c")
    with pytest.raises(nnstudio.Problem, match=r"“x2” holds 0\.5"):
        nnstudio.train(COURSE, model="art1").predict([1, 0.5, 0, 0, 0])


def test_running_out_of_units_is_named_with_a_remedy_that_works():
    network = nnstudio.train(np.eye(3), model="art1", units=2)
    assert network.stop_reason == "settled"
    assert "Every unit is used" in str(network.notes[-1])
    mended = nnstudio.train(np.eye(3), model="art1", **network.notes[-1].remedy.settings)
    assert mended.predict(np.eye(3)).tolist() == [1, 2, 3]
