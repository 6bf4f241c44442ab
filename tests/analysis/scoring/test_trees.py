import json
import subprocess
import sys
import threading

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from threadpoolctl import threadpool_info, threadpool_limits

import nnstudio
from nnstudio.analysis.scoring import trees
from nnstudio.analysis.scoring.scores import Predictions
from nnstudio.analysis.scoring.significance import is_clearly_better
from nnstudio.analysis.study import Study
from nnstudio.api.network import Network, experiment_of
from nnstudio.cli import main

QUICK = {"hidden": 2, "trainer": "trainlm", "epochs": 10}
RNG = np.random.default_rng(0)
X, NOISE = RNG.uniform(-1, 1, (400, 3)), 0.1 * RNG.normal(size=400)
STEPS = np.floor(4 * X[:, 0]) % 2 + NOISE
SMOOTH = np.tanh(2 * X[:, 0] + 2 * X[:, 1]) + NOISE


@pytest.fixture(autouse=True)
def one_thread():
    with threadpool_limits(1, "openmp"):
        yield


def told(network):
    return " ".join(map(str, network.findings))


def test_they_are_the_librarys_own_on_the_same_folds_for_each_target():
    y = np.column_stack([STEPS, 1000 * SMOOTH])
    network = nnstudio.train(X, y, holdout="folds", folds=2, **QUICK)
    expected = np.empty_like(y)
    for fold in network.record.plan.folds:
        known = np.setdiff1d(np.arange(400), fold.test)
        for k in range(2):
            fitted = HistGradientBoostingRegressor().fit(X[known], y[known, k])
            expected[fold.test, k] = fitted.predict(X[fold.test])
    assert network.baselines["trees"].outputs == pytest.approx(expected)
    assert "Target “y1”: Boosted trees do better" in told(network)
    assert "Target “y2”: Boosted" not in told(network) and "may say nothing" not in told(network)


def test_classes_get_the_librarys_probabilities():
    y = np.array(["a", "b", "c"])[np.digitize(SMOOTH, [-0.5, 0.5])]
    network = nnstudio.train(X, y, **QUICK)
    test = network.baselines["trees"].rows
    known = np.setdiff1d(np.arange(400), test)
    expected = HistGradientBoostingClassifier().fit(X[known], y[known]).predict_proba(X[test])
    assert network.baselines["trees"].outputs == pytest.approx(expected)


def test_a_class_that_a_fold_lacks_or_has_once_is_no_obstacle():
    network = nnstudio.train(X[:120], ["rare"] + ["usual"] * 119, holdout="folds", folds=3, **QUICK)
    assert network.scores["baselines"]["trees"]["right"] == 119
    # From 10,000 rows the library holds out a share of each class.
    x = np.arange(10_100.0)[:, None]
    t = np.eye(3)[np.r_[2, x[1:, 0] > 5000].astype(int)]
    assert trees._shares(x, t, x[[3000, 9000]]).argmax(axis=1).tolist() == [0, 1]


@pytest.mark.parametrize("unit", [2.0**-200, 2.0**200])
def test_the_targets_unit_does_not_matter(unit):
    assert trees._numbers(X, unit * STEPS, X) / unit == pytest.approx(trees._numbers(X, STEPS, X))


@pytest.mark.parametrize(
    ("rows", "inputs", "settings"),
    [
        (60, 3, {}),
        (400, 3, {"holdout": "none"}),
        (400, 3, {"holdout": "folds", "folds": 80}),
        (120, 2500, {}),
    ],
)
def test_there_are_none_without_test_rows_or_where_they_would_say_little_or_cost_much(rows, inputs, settings):
    x = np.random.default_rng(0).random((rows, inputs))
    study = Study(experiment_of(x, STEPS[:rows], {"model": "adaline", "epochs": 1} | settings))
    assert trees.BoostedTrees(study).outputs(study.plan.folds or [study.plan.split]) is None


def test_they_are_fitted_once_beside_training_on_one_thread(monkeypatch):
    fits = []

    def numbers(x, t, asked):
        pools = {each["num_threads"] for each in threadpool_info() if each["user_api"] == "openmp"}
        fits.append((threading.current_thread() is threading.main_thread(), pools))
        return np.zeros(len(asked))

    monkeypatch.setattr(trees, "_numbers", numbers)
    monkeypatch.setattr(trees, "_HEAD_START_SECONDS", 0)
    threads = threading.active_count()
    network = nnstudio.train(X, STEPS, **QUICK)
    assert threading.active_count() == threads
    assert "trees" in network.scores["baselines"] and fits == [(False, {1})]


def test_they_serve_another_network_but_not_other_rows_or_inputs():
    experiment = experiment_of(X, STEPS, QUICK)
    fitted = trees.BoostedTrees(Study(experiment))
    assert fitted.serves(Study(experiment.with_values({"hidden": 5})))
    for change in ({"seed": 5}, {"inputs": ["x1"]}, {"holdout": 0.5}, {"delays": [0, 1]}):
        assert not fitted.serves(Study(experiment.with_values(change)))
    assert not fitted.serves(Study(experiment_of(X, SMOOTH, QUICK)))


def test_a_paused_network_does_not_wait_for_them():
    study = Study(experiment_of(X, STEPS, QUICK))
    study.advance(1)
    assert list(Network(study, trees.BoostedTrees(study)).scores["baselines"]) == ["linear", "mean"]


def test_a_win_is_told_from_chance_as_a_paired_t_test_does():
    from scipy.stats import ttest_rel

    data, rows, verdicts = Study(experiment_of(X, STEPS, QUICK)).data, np.arange(30), []
    for seed in range(30):
        errors = np.random.default_rng(seed).normal(size=(2, 30)) * [[1], [1.5]]
        one, other = (Predictions(rows, (STEPS[:30] + each)[:, None], None) for each in errors)
        verdicts.append(is_clearly_better(data, one, other, slice(None)))
        assert verdicts[-1] == (ttest_rel(*errors**2, alternative="less").pvalue < 0.025)
    assert 5 < sum(verdicts) < 25


def test_the_command_and_the_report_of_its_project_show_them(tmp_path):
    data, project = tmp_path / "steps.csv", tmp_path / "steps.nns"
    np.savetxt(data, np.c_[X, STEPS], delimiter=",", header="a,b,c,y", comments="")
    command = ["train", str(data), "--set", "hidden=2", "--set", "epochs=5"]
    assert "  Boosted trees" in CliRunner().invoke(main, command).stdout
    scores = json.loads(CliRunner().invoke(main, [*command, "--json", "-o", str(project)]).stdout)["scores"]
    assert scores["baselines"]["trees"]["rmse"] < 0.5 * scores["test"]["rmse"]
    assert nnstudio.load(project).scores["baselines"] == scores["baselines"]
    nnstudio.load(project).report(tmp_path / "steps.html")
    page = (tmp_path / "steps.html").read_text("utf-8")
    assert "<td>Boosted trees</td>" in page and "Boosted trees do better" in page


def test_a_lesson_does_not_load_the_library():
    code = (
        "import sys; from nnstudio.cli import main; main(['run', 'flood-map'], standalone_mode=False); "
        "sys.exit('sklearn' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "  Test" in done.stdout
