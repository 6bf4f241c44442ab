import numpy as np
import pytest

import nnstudio
from tests.engine.suite import bits
from tests.making import study, table, told

COURSE = [[1, 1, 0, 0, 0], [1, 0, 0, 0, 1]]


def test_the_course_example():
    run = study(COURSE, model="art1", units=20, vigilance=0.8).run
    assert np.all(run.snapshot().weights["forward"] == 1 / 6)
    run.advance(6)
    assert run.snapshot().state["scores"][:2] == pytest.approx([0.4, 1 / 3])
    assert [str(stage.title) for stage in run.explain()][1:] == ["Comparison", "Reset"]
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
    assert network.clusters.names == ("1", "2", "no match")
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


def test_each_step_is_one_phase_and_only_learning_changes_weights():
    run, taken = study(COURSE, model="art1").run, []
    for _ in range(9):
        before = bits(dict(run.snapshot().weights))
        run.advance(1)
        (stage,) = [stage for stage in run.explain() if stage.active]
        taken.append(str(stage.title).split()[0])
        assert (bits(dict(run.snapshot().weights)) != before) == (taken[-1] == "Learning")
    learned, reset = ["Recognition", "Comparison", "Learning"], ["Recognition", "Comparison", "Reset"]
    assert taken == [*learned, *reset, "Search", "Comparison", "Learning"]


@pytest.mark.parametrize("rule", ["course", "hagan"])
@pytest.mark.parametrize("seed", range(6))
def test_templates_only_lose_ones_and_repeated_passes_settle(rule, seed):
    rng = np.random.default_rng(seed)
    x = rng.random((15, 10)) < rng.uniform(0.3, 0.7)
    run = study(x.astype(float), model="art1", rule=rule, vigilance=rng.random()).run
    by_pass = {0: run.snapshot().weights["feedback"]}
    templates = by_pass[0]
    while not run.finished:
        run.advance(1)
        assert np.all(run.snapshot().weights["feedback"] <= templates)
        templates = run.snapshot().weights["feedback"]
        by_pass.setdefault(run.epoch, templates)
    assert run.stop.reason == "settled"
    assert np.array_equal(by_pass[run.epoch - 1], templates)


def drawn(network, key):
    return next(view for view in network.model.views(network.data) if view.key == key).draw(network.snapshot)


@pytest.mark.parametrize("epochs", [1, 100])
def test_the_plot_against_vigilance_agrees_with_training_at_each(epochs):
    x = np.random.default_rng(3).integers(2, size=(20, 9))
    plot = drawn(nnstudio.train(x, model="art1", vigilance=0.63, epochs=epochs), "vigilance")
    line = plot.series[0]
    trained = [nnstudio.train(x, model="art1", vigilance=level, epochs=epochs) for level in line.x]
    assert line.y.tolist() == [each.scores["train"]["categories"] for each in trained]
    assert plot.marker[0] == 0.63


def test_a_category_selects_its_rows():
    network = nnstudio.train([[1, 0], [0, 0], [0, 1], [1, 0]], model="art1")
    for key in ("feedback", "forward"):
        assert [tile.rows.tolist() for tile in drawn(network, key).tiles] == [[0, 3], [2], []]
