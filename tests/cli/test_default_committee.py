"""What a user goes on to do after a default training that kept a committee."""

import json

import numpy as np
import pandas as pd
import pytest

import nnstudio
from tests.analysis.test_misleading_tables import run
from tests.making import skewed_steps

PARTS = ["train"] * 52 + ["validation"] * 6 + ["test"] * 6


def answer(*words):
    return json.loads(run(*words, "--json").stdout)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("committee")
    pd.DataFrame(skewed_steps()).assign(part=PARTS).to_csv(folder / "doses.csv", index=False)
    return folder / "doses.nns", answer("train", folder / "doses.csv", "-o", folder / "doses.nns")


def test_a_saved_committee_runs_again_to_the_same_result(trained):
    path, result = trained
    assert nnstudio.load(path).members and answer("run", path) == result


def test_rows_that_the_user_held_back_change_no_weight(trained):
    first, frame = nnstudio.load(trained[0]), pd.DataFrame(skewed_steps()).assign(part=PARTS)
    assert [first.scores[part]["rows"] for part in ("train", "validation", "test")] == [52, 6, 6]
    frame.loc[52:, ["dose", "count"]] *= 3
    second = nnstudio.train(frame)
    assert first.weights.keys() == second.weights.keys()
    assert all(np.array_equal(first.weights[name], second.weights[name]) for name in first.weights)


def test_a_setting_or_a_comparison_gives_one_network(trained, tmp_path):
    run("run", trained[0], "--set", "hidden=3", "-o", tmp_path / "set.nns")
    run("compare", trained[0], "--vary", "hidden=1,2", "--seeds", 1, "-o", tmp_path / "won.nns")
    assert nnstudio.load(tmp_path / "set.nns").weights["W1"].shape == (3, 1)
    assert nnstudio.load(tmp_path / "won.nns").weights["W1"].shape in ((1, 1), (2, 1))


def test_costs_weigh_a_committees_probabilities():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 6, (150, 2))
    labels = np.where((np.floor(x[:, 0]) % 2 == 0) ^ (rng.random(150) < 0.1), "fault", "idle")
    network = nnstudio.train(x, labels, costs={"fault": 3}, holdout="none")
    fault, idle = network.probabilities(x).T
    assert network.members and np.any((fault < idle) & (3 * fault > idle))
    assert network.predict(x).tolist() == np.where(3 * fault > idle, "fault", "idle").tolist()
