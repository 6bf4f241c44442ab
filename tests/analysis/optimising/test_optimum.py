"""The tables are synthetic, with optima known from calculus."""

import json
from functools import cache

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.analysis.optimising import search
from nnstudio.cli import main
from nnstudio.support.messages import Problem, SettingProblem
from tests.making import told

FIT = {"trainer": "trainlm", "holdout": 0.2, "validation": "none", "weight_decay": 0, "seed": 0}


@cache
def hill():
    """y peaks at (0.7, 0.8), and z at (0.1, 0.2)."""
    a, b = np.random.default_rng(0).random((2, 200))
    y, z = 1 - (a - 0.7) ** 2 - (b - 0.8) ** 2, 1 - (a - 0.1) ** 2 - (b - 0.2) ** 2
    frame = pd.DataFrame({"a": a, "b": b, "y": y, "z": z})
    return nnstudio.train(frame, targets=["y", "z"], hidden=[8], epochs=150, **FIT)


@cache
def mix():
    rng = np.random.default_rng(1)
    frame = pd.DataFrame({"water": rng.uniform(1, 2, 120), "soil": rng.choice(["clay", "loam", "sand"], 120)})
    frame["dry mass (kg)"] = frame.water * rng.uniform(1.5, 2.5, 120)
    frame["stirred"] = rng.integers(0, 2, 120)
    frame["y"] = -4 * frame.water / frame["dry mass (kg)"] + (frame.soil == "loam") + 0.5 * frame.stirred
    inputs, derive = ["ratio", "soil", "stirred"], {"ratio": "water / dry mass (kg)"}
    return nnstudio.train(frame, targets="y", inputs=inputs, derive=derive, hidden=[3], epochs=40, **FIT)


def point(found):
    return [found.best["a"], found.best["b"]]


@pytest.mark.parametrize(
    ("asked", "a", "b"),
    [
        ({}, 0.7, 0.8),
        ({"subject_to": "a + b <= 1"}, 0.45, 0.55),
        ({"subject_to": "a + b = 1"}, 0.45, 0.55),
        ({"subject_to": "a^2 + b^2 = 0.25"}, 0.35 / 1.13**0.5, 0.4 / 1.13**0.5),
        ({"subject_to": "a < 0.2 or b < 0.6"}, 0.7, 0.6),
        ({"subject_to": "z >= 0.82"}, 0.4, 0.5),
        ({"bounds": {"a": (None, 0.5)}, "fix": {"b": 0.3}}, 0.5, 0.3),
    ],
)
def test_it_finds_the_known_optimum(asked, a, b):
    found = hill().optimise(maximise="y", **asked)
    assert point(found) == pytest.approx([a, b], abs=0.01)
    assert found.best["y"] == pytest.approx(1 - (a - 0.7) ** 2 - (b - 0.8) ** 2, abs=0.005)


def test_it_finds_the_optimum_of_a_published_test_problem():
    """Hock and Schittkowski's problem 71, typed as formulas."""
    x = np.random.default_rng(0).uniform(1, 5, (30, 4))
    net = nnstudio.train(x, x.sum(axis=1), model="grnn", spread=1, holdout="none")
    found = net.optimise(
        minimise="x1*x4*(x1 + x2 + x3) + x3",
        bounds=dict.fromkeys(["x1", "x2", "x3", "x4"], (1, 5)),
        subject_to=["x1*x2*x3*x4 >= 25", "x1^2 + x2^2 + x3^2 + x4^2 = 40"],
    )
    assert found.best["x1*x4*(x1 + x2 + x3) + x3"] == pytest.approx(17.0140173, abs=1e-4)
    assert found.intervals == {} and "no row was held out" in told(found.notes)
    assert "extrapolation: x1" in told(found.notes)


def test_the_result_agrees_with_predict_and_with_a_search_of_the_rows():
    net = hill()
    found = net.optimise(minimise="y", seed=3)
    assert found.best == net.optimise(minimise="y", seed=3).best
    assert [found.best["y"], found.best["z"]] == pytest.approx(net.predict(point(found))[0])
    assert found.intervals["y"] == pytest.approx([end[0, 0] for end in net.predict_interval(point(found))])
    train = net.data.split.train
    rows = np.column_stack([net.data.table.column(name).values[train] for name in "ab"])
    assert point(found) == list(rows.min(axis=0)) and "At a bound: a, b" in told(found.notes)
    distances = np.linalg.norm((rows - point(found)) / np.ptp(rows, axis=0), axis=1)
    assert found.distance == pytest.approx(distances.min())
    assert found.nearest_row == net.data.table.line(train[distances.argmin()])


def test_far_from_the_data_it_warns_or_stays_near():
    asked = {"minimise": "a + b", "bounds": {"a": (-1, 1)}}
    far, near = hill().optimise(**asked), hill().optimise(near_data=True, **asked)
    assert far.best["a"] == -1 and "No training row is like" in told(far.notes)
    assert "beyond every value measured in training: y" in told(far.notes)
    assert near.distance <= near.usual_distance and "No training row is like" not in told(near.notes)


def test_a_value_is_reached_beside_the_data_or_said_to_be_out_of_reach():
    found = hill().optimise(reach={"y": 0.8})
    assert found.best["y"] == pytest.approx(0.8, abs=1e-6) and found.distance < 0.01
    found = hill().optimise(reach={"y": 2})
    assert point(found) == pytest.approx([0.7, 0.8], abs=0.01) and "bring “y” to 2" in told(found.notes)


def test_two_aims_give_the_line_between_the_two_peaks(monkeypatch):
    monkeypatch.setattr(search, "_FRONT_GENERATIONS", 30)
    found = hill().optimise(maximise=["y", "z"], subject_to="a >= 0.2")
    front = pd.DataFrame(found.front)
    assert len(front) > 50 and front.y.is_monotonic_decreasing and front.z.is_monotonic_increasing
    assert front.a.min() >= 0.2 and front.y.max() == pytest.approx(1, abs=0.005)
    # On the line, the distances to the two peaks add up to the distance between them.
    middle = front[front.a.between(0.25, 0.6)]
    assert np.allclose(np.sqrt(1 - middle.y) + np.sqrt(1 - middle.z), 0.72**0.5, atol=0.02)
    assert 0.3 < found.best["a"] < 0.55
    assert found.front == hill().optimise(maximise=["y", "z"], subject_to="a >= 0.2").front


def test_labels_are_chosen_and_a_derived_input_follows_its_sources_within_its_own_range():
    net = mix()
    best = net.optimise(maximise="y").best
    assert (best["soil"], best["stirred"]) == ("loam", 1)
    assert best["ratio"] == best["water"] / best["dry mass (kg)"]
    assert best["ratio"] == pytest.approx(net.data.inputs.low[0], abs=1e-4)
    best = net.optimise(maximise="y", fix={"ratio": 0.5, "soil": "Clay"}, whole="dry mass (kg)").best
    assert best["soil"] == "clay" and best["dry mass (kg)"] % 1 == 0
    assert best["water"] == pytest.approx(best["dry mass (kg)"] / 2)
    assert net.optimise(maximise="y", subject_to='soil != "loam"').best["soil"] != "loam"


def test_a_class_is_reached_by_its_probability():
    x = np.linspace(0, 1, 30)
    net = nnstudio.train(x, np.where(x > 0.5, "wet", "dry"), model="pnn", spread=0.5, holdout="none")
    target = net.data.targets.variables[0].name
    best = net.optimise(reach={target: "wet"}).best
    assert best[target] == "wet" and best["p(wet)"] == pytest.approx(net.probabilities(x)[:, 1].max())
    with pytest.raises(SettingProblem, match="is a class"):
        net.optimise(maximise=target)


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({"maximise": ()}, "Give 1 to 4 aims"),
        ({"maximise": "strength"}, "no column “strength”"),
        ({"maximise": "soil"}, "is text"),
        ({"minimise": "Y"}, "two aims"),
        ({"reach": {"water": "much"}}, "needs a number"),
        ({"bounds": {"water": (3, None)}}, "the lower first"),
        ({"bounds": {"water": 3}}, "a lower and an upper end"),
        ({"bounds": {"soil": (0, 1)}}, "can only be fixed"),
        ({"bounds": {"water": (1.2, 1.4)}, "whole": "water"}, "No whole number"),
        ({"bounds": {"water": (1, 2)}, "fix": {"water": 1}}, "both bounded and fixed"),
        ({"fix": {"soil": "peat"}}, "clay, loam, sand"),
        ({"fix": {"depth": 1}}, "no input or prediction"),
        ({"fix": {"water": 1, "dry mass (kg)": 2, "soil": "clay", "stirred": 0}}, "nothing to search"),
        ({"subject_to": "water + 1"}, "no condition"),
        ({"subject_to": "lag(water, 1) < 2"}, "no earlier rows"),
        ({"seed": -1}, "seed"),
    ],
)
def test_a_wrong_call_is_told(asked, words):
    with pytest.raises(SettingProblem, match=words):
        mix().optimise(**{"maximise": "y"} | asked)


def test_what_has_no_optimum_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "_RESTARTS", 1)
    hill().export(tmp_path / "weights.json")
    with pytest.raises(Problem, match="with their table"):
        nnstudio.import_weights(tmp_path / "weights.json").optimise(maximise="y")
    with pytest.raises(Problem, match=r"meet “a \+ b > 3”"):
        hill().optimise(maximise="y", subject_to=["a > 0.1", "a + b > 3"])
    series = nnstudio.train(
        pd.DataFrame({"y": np.sin(np.arange(30))}),
        targets="y",
        lags=2,
        model="grnn",
        spread=1,
        holdout="none",
    )
    with pytest.raises(Problem, match="earlier rows"):
        series.optimise(maximise="y")


def test_the_command_gives_what_python_does(tmp_path):
    hill().save(project := tmp_path / "hill.nns")

    def run(*words):
        return CliRunner().invoke(main, ["optimise", str(project), "--maximise", "y", *words])

    out = tmp_path / "best.csv"
    answer = json.loads(run("--bound", "a=:0.4", "--subject-to", "a + b <= 1", "-o", out, "--json").stdout)
    assert (
        answer["best"] == hill().optimise(maximise="y", bounds={"a": (None, 0.4)}, subject_to="a+b<=1").best
    )
    assert answer["best"]["a"] + answer["best"]["b"] <= 1 and answer["front"] == []
    assert pd.read_csv(out).y_low[0] == pytest.approx(answer["intervals"]["y"][0])
    assert "90% interval" in run("--fix", "b=0.3").stdout
    assert [run(*words).exit_code for words in (["--fix", "b"], ["--bound", "b=1"])] == [2, 2]
