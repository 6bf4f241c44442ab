"""Competitive learning, lateral inhibition, LVQ and counter-propagation, against textbooks and by hand."""

import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.network import Trained
from nnstudio.analysis.study import Study
from nnstudio.data.reading import read_table
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.families.prototypes.rules.inhibition import OUTCOME, ROUND, UNDECIDED
from nnstudio.engine.families.prototypes.rules.schedule import CURVES, Schedule, value_at
from nnstudio.engine.families.prototypes.rules.winners import nearest_units, strongest_units, two_nearest
from nnstudio.support.messages import Problem
from tests.engine.calculator import check_step
from tests.engine.suite import finished
from tests.making import study, told

PLAIN = {"schedule": "constant", "order": "given"}


def columns(rows):
    return {f"x{place + 1}": values for place, values in enumerate(np.array(rows, dtype=float).T)}


def run_on(rows, **settings):
    named = columns(rows)
    return study(named, inputs=list(named), **settings).run


def random_bits(seed):
    rng = np.random.default_rng(seed)
    return rng.random((rng.integers(3, 20), rng.integers(2, 30))) < rng.uniform(0.2, 0.8)


def outputs_by_round(run):
    """Through one row's contest."""
    seen = []
    while not seen or run.snapshot().state["contest"][OUTCOME] == UNDECIDED:
        run.advance(1)
        assert check_step(run)
        seen.append(run.snapshot().state["scores"])
    return np.array(seen)


def test_winners_agree_with_a_direct_search():
    rng = np.random.default_rng(0)
    weights, x = rng.normal(size=(40, 13)), rng.normal(size=(200, 13))
    ranked = np.linalg.norm(x[:, None] - weights, axis=2).argsort(axis=1)
    assert (nearest_units(weights, x) == ranked[:, 0]).all()
    assert (two_nearest(weights, x) == ranked[:, :2]).all()
    assert (strongest_units(weights, x) == (x @ weights.T).argmax(axis=1)).all()
    assert not nearest_units(np.ones((3, 13)), x).any()


@pytest.mark.parametrize(
    ("curve", "rates"),
    [
        ("geometric", [0.8, 0.4, 0.2, 0.2]),
        ("linear", [0.8, 0.5, 0.2, 0.2]),
        ("inverse", [0.8, 0.32, 0.2, 0.2]),
        ("constant", [0.8] * 4),
    ],
)
def test_a_schedule_runs_from_its_first_value_to_its_last(curve, rates):
    schedule = Schedule(CURVES.index(curve), 0.8, 0.2, 3)
    assert [value_at(schedule, step) for step in range(4)] == pytest.approx(rates)


def test_hagans_kohonen_step():
    start = {"W": [[0.7071, -0.7071], [0.7071, 0.7071], [-1, 0]]}
    run = run_on([[0.1961, 0.9806]], model="competitive", weights=start, scaling="none", learning_rate=0.5)
    run.advance(1)
    assert run.predict(run.data.x).values.tolist() == [2]
    expected = np.array([[0.7071, -0.7071], [0.4516, 0.8438], [-1, 0]])
    assert run.snapshot().weights["W"] == pytest.approx(expected, abs=1e-4)


def test_hagans_hamming_network():
    run = run_on(
        [[1, -1, -1], [1, 1, -1]], model="inhibition", rule="hamming", epsilon=0.5, probe=[-1, -1, -1]
    )
    assert outputs_by_round(run).tolist() == [[4, 2], [3, 0]]
    assert run.finished


def test_fausetts_maxnet():
    start = {"W": [[0.2, 0.8], [0.4, 0.6], [0.6, 0.4], [0.8, 0.2]]}
    expected = [
        [0.2, 0.4, 0.6, 0.8],
        [0, 0.08, 0.32, 0.56],
        [0, 0, 0.192, 0.48],
        [0, 0, 0.096, 0.442],
        [0, 0, 0.008, 0.422],
        [0, 0, 0, 0.421],
    ]
    run = run_on([[1, 0]], model="inhibition", weights=start, epsilon=0.2)
    assert outputs_by_round(run) == pytest.approx(np.array(expected), abs=5e-4)


def test_the_course_rule_by_hand():
    start = {"W": [[0.5, 0.25, 0.25], [0.2, 0.2, 0.6]]}
    run = run_on([[1, 1, 0]], model="competitive", rule="course", weights=start, learning_rate=0.4)
    run.advance(1)
    assert run.snapshot().weights["W"] == pytest.approx(np.array([[0.5, 0.35, 0.15], [0.2, 0.2, 0.6]]))


@pytest.mark.parametrize("seed", range(12))
def test_the_course_rule_keeps_each_sum_at_one(seed):
    start = ("spread", "samples", "random", "midpoint")[seed % 4]
    settings = {"start": start, "units": 4, "epochs": 5, "conscience": 0.01 * (seed % 3), "seed": seed}
    run = run_on(random_bits(seed), model="competitive", rule="course", **settings)
    while not run.finished:
        weights = run.snapshot().weights["W"]
        assert weights.sum(axis=1) == pytest.approx(1, abs=1e-12)
        assert weights.min() >= 0
        run.advance(1)
        assert run.step > 3 or check_step(run)


@pytest.mark.parametrize("seed", range(12))
def test_inhibition_picks_the_same_winner_as_the_maximum(seed):
    bits = random_bits(seed)
    settings = {
        "start": ("random", "samples", "midpoint")[seed % 3],
        "units": 2 + seed,
        "epochs": 4,
        "seed": seed,
    }
    judged = run_on(bits, model="competitive", rule="course", **settings)
    emerged = run_on(bits, model="inhibition", excitation=(1, 0.5, 2, 1)[seed % 4], **settings)
    judged.advance()
    emerged.advance()
    assert emerged.step > judged.step
    assert (emerged.snapshot().weights["W"] == judged.snapshot().weights["W"]).all()


@pytest.mark.parametrize("seed", range(5))
def test_the_hamming_network_finds_the_fewest_differences(seed):
    bits = random_bits(seed)
    probe = np.random.default_rng(seed).integers(2, size=bits.shape[1])
    run = run_on(bits, model="inhibition", rule="hamming", probe=probe)
    run.advance()
    nearest = (bits != probe).sum(axis=1).argmin()
    assert run.snapshot().state["turn"][1] == nearest
    assert run.predict(probe[None].astype(float)).values == nearest + 1


def test_a_tie_stops_the_rounds_and_goes_to_the_lowest_index():
    run = run_on([[0, 0, 1], [1, 1, 0], [1, 1, 0]], model="inhibition", rule="hamming", probe=[1, 0, 0])
    run.advance()
    assert run.snapshot().state["turn"][1] == 1
    assert run.snapshot().state["contest"][ROUND] < 5
    assert "equal" in str(run.explain()[0].remark)


def test_running_out_of_rounds_is_reported():
    run = run_on(random_bits(1), model="inhibition", units=6, start="random", rounds=1, epochs=1)
    run.advance()
    assert "several units on" in told(run.model.findings(run.snapshot()))


def test_training_stops_when_the_changes_are_tiny():
    run = run_on([[0, 0], [1, 1]], model="competitive", start="random", units=2, conscience=0.001, **PLAIN)
    run.advance()
    assert run.stop.reason == "still"
    assert np.sort(run.snapshot().weights["W"], axis=0) == pytest.approx(np.array([[0, 0], [1, 1]]), abs=1e-3)


def test_one_unit_at_the_origin_is_five_from_three_four():
    run = run_on([[3, 4]], model="competitive", weights={"W": [[0, 0]]}, scaling="none", epochs=0)
    assert run.model.scores(run.snapshot().weights, run.data)["quantisation"] == 5


def test_a_blank_row_is_named_and_teaches_nothing():
    run = run_on([[0, 0], [1, 0]], model="competitive", rule="course", start="random", **PLAIN)
    before = run.snapshot().weights["W"]
    run.advance(1)
    assert (run.snapshot().weights["W"] == before).all()
    assert "no input on" in told(run.model.advice(run.data))


def test_lvq_by_hand():
    settings = {"weights": {"W": [[0], [10]]}, "scaling": "none", "learning_rate": 0.5, "holdout": "none"}
    run = study("x,y / 2,a / 4,b", model="lvq", **settings, **PLAIN).run
    run.advance(1)
    assert run.snapshot().weights["W"].tolist() == [[1], [10]]
    run.advance(1)
    assert run.snapshot().weights["W"].tolist() == [[-0.5], [10]]
    assert check_step(run)


def test_the_conscience_and_the_decay_by_hand():
    settings = {"weights": {"W": [[0], [3]]}, "learning_rate": 0.5, "final_share": 0.5, "conscience": 0.5}
    run = run_on([[1], [1.5]], model="competitive", scaling="none", order="given", epochs=1, **settings)
    run.advance(2)
    # Unit 1 wins first, so c = (0.75, 0.25). Then −1 + e / 0.75 < −1.5 + e / 0.25, and η = 0.25.
    assert run.snapshot().weights["W"].tolist() == [[0.5], [2.625]]


def test_a_runaway_lvq_stops_with_finite_weights():
    rows = " / ".join(["x,y", *(f"{x},{label}" for x in (0, 1) for label in "abcd")])
    run = study(rows, model="lvq", units=4, start="random", learning_rate=0.3, schedule="constant").run
    run.advance()
    assert run.stop.reason == "diverged"
    assert np.isfinite(run.snapshot().weights["W"]).all()


def test_counterprop_by_hand():
    settings = {
        "weights": {"W": [[1, 0], [0, 1]]},
        "learning_rate": 0.5,
        "output_rate": 0.5,
        "scaling": "none",
    }
    run = study("a,b,y / 3,4,10 / 4,3,2", model="counterprop", keep_length=False, **settings, **PLAIN).run
    run.advance(1)
    weights = run.snapshot().weights
    assert weights["W"] == pytest.approx(np.array([[1, 0], np.array([0.3, 0.9]) / 0.9**0.5]))
    assert weights["V"].tolist() == [[6, 8]]


def test_counterprop_keeps_the_length_by_hand():
    settings = {"weights": {"W": [[0, 1], [-1, 0]]}, "learning_rate": 0.5, "scaling": "none"}
    run = study("a,y / 3,10 / 2,2.5", model="counterprop", **settings, **PLAIN).run
    run.advance(1)
    # The constant is 2 × 3, so x = (3, 6) / √45.
    moved = (np.array([0, 1]) + np.array([3, 6]) / 45**0.5) / 2
    assert run.snapshot().weights["W"][0] == pytest.approx(moved / np.linalg.norm(moved))


def test_counterprop_fits_a_function_of_one_input():
    x = np.linspace(0, 2 * np.pi, 200)
    network = nnstudio.train(x[:, None], np.sin(x), model="counterprop")
    between = x[:-1] + 0.013
    assert np.sqrt(np.mean((network.predict(between[:, None]) - np.sin(between)) ** 2)) < 0.07


@pytest.mark.parametrize("model", ["lvq", "counterprop"])
def test_nine_in_ten_held_out_irises_are_right(model, test_data):
    experiment = Experiment(read_table(test_data / "public" / "iris.csv")).with_values({"model": model})
    scores = [Trained(finished(experiment.with_values({"seed": seed}))).scores["test"] for seed in range(5)]
    assert np.mean([each["right"] / each["rows"] for each in scores]) >= 0.9


def test_pixels_that_never_change_keep_their_place_in_the_picture(test_data):
    experiment = Experiment(read_table(test_data / "public" / "digits.csv")).with_values({"model": "lvq"})
    snapshot = Study(experiment).run.snapshot()
    assert snapshot.data.x.shape[1] < 64
    maps = next(view for view in snapshot.model.views(snapshot.data) if view.key == "maps").draw(snapshot)
    assert maps.tiles[0].values.shape == (8, 8)
    assert maps.tiles[0].values[0, 0] == 0


@pytest.mark.parametrize(
    ("rows", "settings", "words"),
    [
        ("a,b / 1,0 / 0,1", {"model": "inhibition", "units": 3, "epsilon": 0.5}, "silence them all"),
        ("a,b / 1,0 / 0,1", {"model": "inhibition", "rule": "hamming", "units": 3}, "one unit for each row"),
        ("a,b / 1,0 / 0,1", {"model": "inhibition", "rule": "hamming", "probe": [1]}, "has 1 cell,"),
        ("a,b / 1,0 / 0,1", {"model": "inhibition", "weights": {"W": [[1, 1]]}}, "sum to 1"),
        ("a,b / 1,0 / 0,1", {"model": "competitive", "weights": {"W": [[1], [1, 2]]}}, "2 rows of 2"),
        ("a,b / 1e200,0 / 0,1", {"model": "competitive", "scaling": "none"}, "too large"),
        ("a,y / 1,0.5 / 2,0.7", {"model": "lvq"}, "target is numeric"),
        ("a,y / 1,p / 2,q", {"model": "lvq", "units": 1}, "needs a unit"),
    ],
)
def test_what_cannot_work_is_refused_with_a_remedy_that_does(rows, settings, words):
    with pytest.raises(Problem, match=words) as raised:
        study(rows, **settings)
    mended = study(rows, **settings | dict(raised.value.message.remedy.settings))
    mended.advance()
    assert mended.finished


@pytest.mark.parametrize("settings", [{"model": "competitive", "rule": "course"}, {"model": "inhibition"}])
def test_amounts_reach_an_on_off_rule_only_through_a_conversion(settings):
    rows = "depth,wet / 2,1 / 3,1 / 40,0 / 45,0"
    with pytest.raises(Problem, match="“depth” holds 2"):
        study(rows, **settings)
    converted = study(rows, bits={"depth": 10}, **settings)
    converted.advance()
    assert converted.data.x.tolist() == [[0, 1], [0, 1], [1, 0], [1, 0]]
    found = converted.run.predict(converted.data.x).values
    assert found[0] == found[1] != found[2] == found[3]


def test_grey_pixels_turned_into_bits_are_still_a_picture(test_data):
    table = read_table(test_data / "public" / "digits.csv")
    pixels = [column.name for column in table.columns[:64]]
    settings = {"model": "inhibition", "inputs": pixels, "bits": 8}
    assert Study(Experiment(table).with_values(settings)).run.model.width == 8
