"""Delay lines, and rows that are steps in time."""

import json
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.cli import main
from nnstudio.data.editing import with_cells
from nnstudio.engine.families import FAMILIES, family
from nnstudio.engine.training.supervised import Supervised
from nnstudio.engine.views.in_time import in_time_view
from nnstudio.lessons.samples import all_samples
from nnstudio.support.messages import Problem
from tests.engine.suite import bits, finished
from tests.making import study, table, told

RAW = {"scaling": "none", "holdout": "none", "task": "numbers"}
LINEAR = RAW | {"hidden": "none", "trainer": "trainlm"}
COURSE = LINEAR | {"delays": [0, 1], "earlier": "zeros", "weights": {"W1": [[1, 2]], "b1": [0]}, "epochs": 0}
RNG = np.random.default_rng(0)
NOISE = {"x": RNG.normal(size=240), "y": RNG.normal(size=240)}


def test_the_delay_line_of_the_course():
    x = [1, 2, 3, 4]
    assert nnstudio.train(x, x, **COURSE).predict(x).tolist() == [1, 4, 7, 10]
    assert nnstudio.train(x, x, **COURSE, rows="independent").predict(x).tolist() == [1, 2, 3, 4]


def test_a_filter_designed_with_given_earlier_inputs():
    """Demuth and Beale's newlind example."""
    p, t = [1, 2, 1, 3, 3, 2], [5, 6, 4, 20, 7, 8]
    network = nnstudio.train(p, t, **RAW, model="adaline", mode="design", delays=[0, 1, 2], earlier=[1, 3])
    assert network.predict(p) == pytest.approx([2.7297, 10.5405, 5.009, 14.955, 10.7838, 5.982], abs=5e-5)


def test_a_filter_adapts_along_a_sequence():
    """Demuth and Beale's example of adapt on a dynamic network."""
    rule = {"model": "adaline", "mode": "incremental", "learning_rate": 0.1, "bias": False, "epochs": 1}
    network = nnstudio.train([2, 3, 4], [3, 5, 7], **RAW, **rule, start="zeros", delays=[0, 1], earlier=[1])
    outputs = network.model.outputs_before_update(network.snapshot).ravel()
    assert outputs == pytest.approx([0, 2.4, 7.98], abs=1e-9)
    assert network.data.t.ravel() - outputs == pytest.approx([3, 2.6, -0.98], abs=1e-9)


@pytest.mark.parametrize("model", [each.name for each in FAMILIES if issubclass(each, Supervised)])
def test_every_family_takes_delays(model):
    x = np.random.default_rng(1).integers(0, 2, 40)
    settings = {"model": model, "delays": [0, 1], "holdout": 0.2} | (
        {"epochs": 5} if "epochs" in family(model)().values() else {}
    )
    network = nnstudio.train(x, np.where(x & np.roll(x, 1), "both", "not"), **settings)
    assert network.data.x.shape[1] == 2
    assert [answer is None for answer in network.predict(x[:3])] == [True, False, False]
    assert network.scores["test"]["rows"] == 8
    drawn = {view.key: view.draw(network.snapshot) for view in network.model.views(network.data)}
    assert str(drawn["fit"].x_label) == "step"


def test_the_plot_in_time_marks_what_is_held_back_and_lifts_between_sequences():
    made = study({"run": np.arange(240) % 2} | NOISE, sequences="run")
    target, output, held = in_time_view(made.data).draw(made.run.snapshot()).series
    assert target.y == pytest.approx([*NOISE["y"][::2], np.nan, *NOISE["y"][1::2]], nan_ok=True)
    assert [np.isfinite(each.y).sum() for each in (output, held)] == [192, 48]
    assert held.x[np.isfinite(held.y)].tolist() == [*range(97, 121), *range(217, 241)]


@pytest.mark.parametrize("order", [range(8), [0, 4, 1, 5, 2, 6, 3, 7]], ids=["in blocks", "interleaved"])
def test_two_sequences_side_by_side(order):
    both = {"run": np.repeat(["a", "b"], 4)[order], "x": np.array([1, 2, 3, 4, 4, 3, 2, 1])[order]}
    network = nnstudio.train(both, np.arange(8), **COURSE, sequences="run")
    assert network.predict(both).tolist() == np.array([1, 4, 7, 10, 4, 11, 8, 5])[order].tolist()
    assert "one sequence" in told(network.predict_table(table("x / 1 / 2")).notes)


def test_an_array_may_carry_its_sequence_column():
    rows = [[1, 1], [2, 4], [1, 2], [2, 3]]
    assert nnstudio.train(rows, range(4), **COURSE, sequences="x1").predict(rows).tolist() == [1, 4, 4, 11]


def test_the_first_rows_only_fill_the_line_unless_earlier_values_are_given():
    text = "a,b,y / 1,10,0 / 2,20,1 / 3,30,5"
    dropped = study(text, **RAW, delays="2, 0")
    assert dropped.data.inputs.unit_names == ("a(t)", "b(t)", "a(t−2)", "b(t−2)")
    assert dropped.data.x.tolist() == [[3, 30, 1, 10]]
    assert "only fill the delay line (2 in all)" in told(dropped.plan.notes)
    given = study(text, **RAW, delays=[0, 2], earlier=[[-1, -10], [0, 5]])
    assert given.data.x.tolist() == [[1, 10, -1, -10], [2, 20, 0, 5], [3, 30, 1, 10]]


def test_zeros_are_raw_and_labels_are_delayed_too():
    data = study("x,k,y / 5,p,0 / 7,q,1 / 9,p,5", delays=[1], earlier="zeros", inputs=["x", "k"]).data
    assert data.inputs.scaling.undo(data.x) == pytest.approx(np.array([[0, 0, 0], [5, 1, 0], [7, 0, 1]]))


@pytest.mark.parametrize("seed", range(20))
def test_each_tap_is_an_earlier_row_of_its_own_sequence(seed):
    rng = np.random.default_rng(seed)
    run, x, y = rng.integers(0, 3, 60), rng.normal(size=60), rng.normal(size=60)
    x[rng.integers(0, 60, 4)] = y[rng.integers(0, 60, 4)] = np.nan
    delays, earlier = sorted(rng.choice(5, 2, replace=False)), ["drop", "zeros"][seed % 2]
    expected = []
    for row in np.flatnonzero(~np.isnan(y)):
        past = [*x[: row + 1][run[: row + 1] == run[row]][::-1], *[0 if seed % 2 else np.nan] * 5]
        if not np.isnan(taps := [past[delay] for delay in delays]).any():
            expected.append(taps)
    settings = {"delays": delays, "earlier": earlier, "sequences": "run", "inputs": ["x"]}
    assert study({"run": run, "x": x, "y": y}, **RAW, **settings).data.x.tolist() == expected


@pytest.mark.parametrize("gap", [",7", ",", ""], ids=["no input", "empty cells", "blank line"])
def test_a_gap_joins_no_rows(gap):
    made = study(f"x,y / 1,1 / 2,4 / {gap} / 8,2 / 9,3", **RAW, delays=[0, 1], earlier="zeros")
    assert made.data.x.tolist() == [[1, 0], [2, 1], [9, 8]]
    assert "reach into a gap" in told(made.plan.notes)


def test_a_gap_in_new_rows_has_no_answer():
    network = nnstudio.train([1, 2, 3], [1, 2, 3], **COURSE)
    assert network.predict([1, np.nan, 3, 4]) == pytest.approx([1, np.nan, np.nan, 10], nan_ok=True)


@pytest.mark.parametrize(
    ("clock", "said"),
    [
        ([f"2024-03-{day:02}" for day in (1, 2, 3, 4, 9, 10)], "jumps at row 6"),
        ([2001, 2002, 2003, 2004, 2009, 2010], "jumps at row 6"),
        ([f"2024-03-{day:02}" for day in range(6, 0, -1)], "read oldest first"),
    ],
)
def test_an_uneven_clock_is_named(clock, said):
    rows = " / ".join(f"{when},{value}" for when, value in zip(clock, [3, 1, 4, 1, 5, 9], strict=True))
    assert said in told(study(f"when,y / {rows}", delays=[1]).plan.notes)


def test_a_series_is_predicted_from_its_own_past():
    network = nnstudio.train({"year": np.arange(2001, 2021), "v": np.arange(1, 21)}, **LINEAR, delays=[1, 2])
    assert network.data.inputs.unit_names == ("v(t−1)", "v(t−2)")
    assert len(network.data.x) == 18
    assert network.predict([19, 20, np.nan])[-1] == pytest.approx(21, abs=1e-4)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"delays": [0, 1], "inputs": ["x", "y"], "targets": ["y"]}, "give the target away"),
        ({"delays": [0, 300]}, "No row has the 300 steps"),
        ({"delays": [0, 2], "earlier": [1]}, "must be 2 numbers"),
        ({"delays": [0, 1], "holdout": "folds"}, "Cross-validation cannot be used on one sequence"),
        ({"model": "elman", "rows": "independent"}, "rows that are a sequence"),
    ],
)
def test_what_cannot_work_is_named_with_a_remedy_that_does(settings, said):
    with pytest.raises(Problem, match=said) as caught:
        study(NOISE, **settings)
    assert len(study(NOISE, **settings | caught.value.message.remedy.settings).data.x)


def test_a_huge_delay_line_is_refused():
    with pytest.raises(Problem, match="fewer delays"):
        study({"x": np.sin(np.arange(20_000)), "y": np.cos(np.arange(20_000))}, delays=range(10_000))


@pytest.mark.parametrize("count", [40, 240])
def test_a_sequence_is_tested_on_its_end(count):
    plan = study({name: values[:count] for name, values in NOISE.items()}, rows="sequence").plan
    assert not plan.folds
    assert len(plan.split.test) == count // 5
    assert np.concatenate(list(vars(plan.split).values())).tolist() == list(range(count))


def test_a_few_sequences_give_their_ends_and_many_go_whole():
    few = study({"run": np.arange(240) // 80} | NOISE, sequences="run").plan.split
    assert few.test.tolist() == [row for row in range(240) if row % 80 >= 64]
    many = {"run": np.arange(240) % 20} | NOISE
    rotated = study(many, sequences="run", holdout="folds").plan.folds
    assert sorted(np.concatenate([fold.test for fold in rotated])) == list(range(240))
    for split in (study(many, sequences="run").plan.split, *rotated):
        assert len(split.test) == 48
        assert sum(len(set(rows % 20)) for rows in vars(split).values()) == 20


def test_a_split_column_may_not_shuffle_a_sequence():
    with pytest.raises(Problem, match=r"Row 4 .* out of order"):
        study("x,y,part / 1,2,train / 2,5,test / 4,1,train", delays=[0, 1], earlier="zeros")


@pytest.mark.parametrize("settings", [{"delays": [1, 2]}, {"model": "elman"}], ids=["delays", "elman"])
@pytest.mark.parametrize("runs", [1, 3, 20])
def test_changing_the_test_rows_changes_no_weight(settings, runs):
    first = study({"run": np.arange(240) % runs} | NOISE, sequences="run", epochs=5, **settings)
    changed = first.experiment.table
    for row in first.data.split.test:
        changed = with_cells(changed, row, {"x": 50.0 + row, "y": -70.0 * row})
    second = Study(replace(first.experiment, table=changed))
    for each in (first, second):
        each.advance()
    assert first.run.step > 0
    assert bits(first.run.checkpoint()) == bits(second.run.checkpoint())


def test_the_command_line_projects_and_exports_carry_the_delays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text("run,x,y\na,1,11\nb,4,14\na,2,4\nb,3,11\na,5,9\nb,1,7\n")
    settings = LINEAR | {"delays": "0,1", "earlier": "5", "sequences": "run"}
    options = [f"--set={name}={value}" for name, value in settings.items()]
    for words in (
        ["train", "in.csv", *options, "-o", "p.nns"],
        ["predict", "p.nns", "in.csv", "-o", "out.csv"],
        ["export", "p.nns", "w.json"],
    ):
        assert CliRunner().invoke(main, words).exit_code == 0
    answers = np.loadtxt("out.csv", delimiter=",", skiprows=1, usecols=3)
    assert answers == pytest.approx([11, 14, 4, 11, 9, 7], abs=1e-6)
    facts = json.loads((tmp_path / "w.json").read_text("utf-8"))
    assert (facts["delays"], facts["earlier"], facts["sequence_column"]) == ([0, 1], [5], "run")
    assert facts["arrays"]["W1"][0] == pytest.approx([1, 2], abs=1e-6)


@pytest.mark.parametrize(
    ("delays", "low", "high"), [([0, 1, 2], 0.98, 1), ([0, 1], 0.2, 0.7), ([0], -1, 0.1)]
)
def test_the_time_delay_sample_needs_its_delays(delays, low, high):
    experiment = all_samples()["time-delay"].experiment().with_values({"delays": delays})
    assert low < nnstudio.Network(finished(experiment)).scores["test"]["r2"] <= high


def test_the_adaptive_filter_sample_finds_the_channel():
    experiment = all_samples()["adaptive-filter"].experiment()
    network = nnstudio.Network(finished(experiment))
    assert network.weights["W1"][0] == pytest.approx([0.8, -0.5, 0.3], abs=0.02)
    assert network.scores["test"]["rmse"] < 0.03
    longer = nnstudio.Network(finished(experiment.with_values({"delays": range(5)})))
    assert longer.weights["W1"][0, 3:] == pytest.approx([0, 0], abs=0.02)
    assert finished(experiment.with_values({"learning_rate": 3})).run.stop.reason == "diverged"
