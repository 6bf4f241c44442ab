"""Findings on tables whose headline score hides something."""

import numpy as np
import pandas as pd
import pytest

import nnstudio
from nnstudio.analysis.study import Study


def told(network, words):
    return [each for each in network.findings if words in str(each)]


def scored(rule, rows=200):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"a": rng.random(rows), "b": rng.random(rows), "score": rng.uniform(0, 100, rows)})
    return table.assign(result=rule(table.score, rng))


@pytest.mark.parametrize(
    "rule",
    [
        lambda score, _: np.where(score >= 60, "yes", "no"),
        lambda score, _: np.array(["low", "fair", "high"])[np.digitize(score, [30, 80])],
        lambda score, _: np.where(abs(score - 50) < 20, "within", "outside"),
    ],
)
def test_a_class_cut_from_one_input_is_given_away(rule):
    (finding,) = told(nnstudio.train(scored(rule), targets="result", model="pnn"), "gives away")
    assert str(finding).startswith("“score” alone gives away “result”")
    assert finding.remedy.settings == {"inputs": ("a", "b")}


def test_a_strong_predictor_is_no_leak():
    table = scored(lambda score, rng: np.where(score + rng.normal(0, 5, len(score)) >= 60, "yes", "no"))
    assert not told(nnstudio.train(table, targets="result", model="pnn"), "gives away")


def test_species_that_differ_in_every_measurement_are_no_leak():
    kind = np.repeat([0, 1], 50)
    x = np.random.default_rng(0).normal(size=(100, 3)) + 10 * kind[:, None]
    assert not told(nnstudio.train(x, np.array(["one", "other"])[kind], model="pnn"), "gives away")


@pytest.mark.parametrize("settings", [{}, {"model": "pnn"}, {"model": "lvq", "units": 2}], ids=str)
def test_a_class_that_is_never_predicted_comes_first_and_its_remedy_finds_it(settings):
    rng = np.random.default_rng(0)
    labels = np.where(np.arange(200) % 12 == 0, "fault", "idle")
    x = rng.normal(size=(200, 2)) + 0.7 * (labels == "fault")[:, None]
    network = nnstudio.train(x, labels, **settings)
    first = network.findings[0]
    assert str(first).startswith("Never or hardly ever predicted: “fault”")
    study = Study(network.experiment.with_values(first.remedy.settings))
    study.advance()
    mended = nnstudio.Network(study)
    assert mended.scores["test"]["classes"]["fault"]["hits"] >= 5
    assert not told(mended, "hardly ever")


def test_each_target_is_judged_by_itself():
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"a": rng.uniform(0, 3, 100), "b": rng.random(100), "ratio": rng.random(100)})
    network = nnstudio.train(table.assign(load=1000 * np.sin(table.a)), targets=["load", "ratio"])
    (finding,) = network.findings
    assert str(finding).startswith("Target “ratio”: No better than a constant prediction")


def test_a_few_wild_targets_are_named_by_their_rows(tmp_path):
    table = scored(lambda score, rng: score + rng.normal(size=len(score)))
    table.loc[[5, 50], "result"] = [-4000.5, 7312.5]
    table.to_csv(tmp_path / "slips.csv", index=False)
    (finding,) = told(nnstudio.train(tmp_path / "slips.csv", targets="result", model="grnn"), "far from all")
    assert "has 2 values far from all the others, up to 7312.5 (rows: 52, 7)" in str(finding)


def test_a_long_tail_is_not_wild():
    table = scored(lambda score, rng: np.exp(score / 20 + rng.normal(size=len(score))))
    assert not told(nnstudio.train(table, targets="result", model="grnn"), "far from all")
