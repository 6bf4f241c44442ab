import json
import shlex

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn import metrics
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import nnstudio
from nnstudio.analysis.results import results_of
from nnstudio.analysis.scoring.scores import roc
from nnstudio.cli import main

RNG = np.random.default_rng(1)
A, B, C, NOISE = RNG.uniform(-1, 1, (4, 300))
X = np.column_stack([A, B, C])
CURVED = 5 + 2 * np.sin(3 * A) + B**2 + 0.1 * NOISE
KINDS = np.array(list("pqr"))[np.digitize(A + B + NOISE, [-0.5, 0.5])]
QUICK = {"hidden": 6, "trainer": "trainlm", "epochs": 40, "restarts": 1, "holdout": 0.3}


def train(x, y=None, **settings):
    return nnstudio.train(x, y, **(QUICK | settings))


def finding(network, words):
    found = [each for each in network.findings if words in str(each)]
    assert all(each in network.notes for each in found)
    return found[0] if found else None


def lines(table):
    return {
        table.columns[0].text(line): {each.name: each.text(line) for each in table.columns[1:]}
        for line in range(table.rows)
    }


@pytest.fixture(scope="module")
def healthy():
    return train(X, CURVED)


def test_relative_scores_and_each_rows_error(healthy):
    rows = healthy.data.split.test
    t, y = CURVED[rows], healthy.predict(X[rows])
    assert healthy.scores["test"]["mape"] == pytest.approx(metrics.mean_absolute_percentage_error(t, y))
    assert healthy.scores["test"]["nse"] == pytest.approx(1 - sum((y - t) ** 2) / sum((t - t.mean()) ** 2))
    results = results_of(healthy)
    assert results.rows.column("error %").values == pytest.approx(100 * (y - t) / t)
    assert results.exhibits[1].content.series[1].y == pytest.approx(y - t)
    assert list(lines(results.scores))[:4] == ["Test", "Linear model", "Boosted trees", "The mean"]


def test_a_measured_zero_leaves_mape_undefined():
    results = results_of(train({"x": [1, 2, 4]}, [0.0, 1.5, 2.5], holdout="none"))
    assert lines(results.scores)["Training"]["MAPE"] == "undefined"
    assert np.isnan(results.rows.column("error %").values).tolist() == [True, False, False]


def test_class_scores_agree_with_scikit_learn():
    network = train(X, KINDS, epochs=5)
    rows, scores = network.data.split.test, network.scores["test"]
    t, y, shares = KINDS[rows], network.predict(X[rows]).astype(str), network.probabilities(X[rows])
    assert scores["auc"] == pytest.approx(metrics.roc_auc_score(t, shares, multi_class="ovr"))
    each = list(scores["classes"].values())
    assert [one["threat"] for one in each] == pytest.approx(metrics.jaccard_score(t, y, average=None))
    counts = metrics.multilabel_confusion_matrix(t, y).reshape(3, 4)[:, 1:]
    assert [[one["false_alarms"], one["misses"], one["hits"]] for one in each] == counts.tolist()
    assert results_of(network).rows.column("p(q)").values == pytest.approx(shares[:, 1], abs=1e-6)
    known = np.setdiff1d(range(300), rows)
    linear = make_pipeline(StandardScaler(), LogisticRegression(tol=1e-8)).fit(X[known], KINDS[known])
    assert network.baselines["linear"].outputs == pytest.approx(linear.predict_proba(X[rows]), abs=2e-3)
    commonest = max("pqr", key=list(KINDS[known]).count)
    assert network.scores["baselines"]["commonest"]["right"] == sum(t == commonest)


def test_roc_with_ties_and_with_one_kind_of_row():
    expected = metrics.roc_curve(NOISE > A, A.round(1), drop_intermediate=False)[:2]
    assert np.array(roc(NOISE > A, A.round(1))) == pytest.approx(np.array(expected))
    assert roc(A < 2, A) is None


def test_baselines_use_the_same_folds_and_never_the_scored_rows():
    network = train(X, CURVED, holdout="folds", epochs=2)
    linear, mean = np.zeros((2, 300))
    for fold in network.record.plan.folds:
        known = np.setdiff1d(range(300), fold.test)
        linear[fold.test] = LinearRegression().fit(X[known], CURVED[known]).predict(X[fold.test])
        mean[fold.test] = CURVED[known].mean()
    assert network.baselines["linear"].outputs[:, 0] == pytest.approx(linear)
    assert network.baselines["mean"].outputs[:, 0] == pytest.approx(mean)


def test_the_linear_baseline_copes_with_more_inputs_than_rows():
    wide = A[:40, None] + np.random.default_rng(0).normal(0, 0.5, (40, 100))
    scores = train(wide, A[:40], hidden=1, epochs=1).scores["baselines"]
    assert scores["linear"]["rmse"] < 0.3 * scores["mean"]["rmse"]


def test_a_healthy_run_has_no_findings(healthy):
    assert healthy.findings == ()
    # Across the axes, since trees would rightly be said to win along them.
    assert train(X, np.where(abs(A) > abs(B), "wide", "tall")).findings == ()


def test_overfitting_is_found_and_mended():
    x, y, settings = X[:70], (CURVED + NOISE)[:70], {"hidden": 15, "validation": "none", "epochs": 100}
    network = train(x, y, **settings)
    mended = train(x, y, **settings | finding(network, "Overfitted").remedy.settings)
    assert mended.scores["test"]["rmse"] < network.scores["test"]["rmse"]


def test_a_straight_line_needs_no_network():
    remedy = finding(train(X, A + B + 0.3 * NOISE), "No better than a linear model").remedy
    assert train(X, A + B + 0.3 * NOISE, **remedy.settings).findings == ()
    assert finding(train(X, NOISE), "a constant prediction")


def test_a_random_walk_is_only_copied_and_a_wave_is_not():
    settings = {"inputs": ["y"], "targets": ["y"], "delays": [1, 2], "hidden": []}
    walk = np.cumsum(NOISE)
    network = train({"y": walk}, **settings)
    assert finding(network, "Only copying")
    last = network.baselines["last"]
    assert last.outputs[:, 0] == pytest.approx(walk[last.rows - 1])
    assert train({"y": np.sin(np.arange(300) / 2) + 0.02 * NOISE}, **settings).findings == ()


def test_test_rows_beyond_the_training_range_are_found():
    columns = {"a": A, "b": B, "y": CURVED, "part": np.where(A > 0.5, "test", "train")}
    network = train(columns, targets=["y"], holdout="auto")
    assert finding(network, "Outside the training range").remedy.settings == {"inputs": ("b",)}


def test_a_back_test_of_a_trend_leaves_the_training_range():
    rising = {"y": np.exp(np.arange(60) / 15) + 0.1 * NOISE[:60]}
    network = train(rising, inputs=["y"], targets=["y"], delays=[1], holdout="auto")
    assert network.record.plan.folds
    assert finding(network, "Outside the training range").remedy is None


@pytest.mark.parametrize("y, leak", [(CURVED, np.log(CURVED)), (KINDS, np.char.upper(KINDS))])
def test_an_input_that_gives_away_the_target_is_named(y, leak):
    network = train({"a": A, "leak": leak, "b": B}, y, epochs=3)
    assert finding(network, "“leak” alone gives away").remedy.settings == {"inputs": ("a", "b")}


def test_importance_and_responses_recover_a_known_rule():
    results = results_of(train({"a": A, "b": B, "c": C}, A + 3 * B, hidden=[]))
    sensitivity = results.sensitivity
    # Shuffling a uniform input on ±1 leaves an error of √(2/3) times its weight.
    assert sensitivity.importance == pytest.approx(np.sqrt(2 / 3) * np.array([1, 3, 0]), rel=0.15, abs=1e-4)
    importance, first, *_ = results.input_exhibits()
    assert list(lines(importance.content)) == ["b", "a", "c"] and "on test rows" in str(importance.about)
    curve = first.content.series[0]
    assert curve.y == pytest.approx(sensitivity.usual[0] + 3 * curve.x, abs=1e-4)
    assert sensitivity.answer(np.array([0.5, 0.25, 0])).endswith("= 1.25")


@pytest.mark.parametrize("model", ["backprop", "elman"])
def test_importance_says_when_it_rests_on_training_rows(model):
    columns = {"a": A, "kind": np.where(B > 0, "up", "down")}
    network = nnstudio.train(columns, np.where(B > 0, "x", "y"), model=model, holdout="none", epochs=30)
    importance, *curves = results_of(network).input_exhibits()
    assert "rows that the final network learned from" in str(importance.about)
    assert importance.content.columns[1].values == pytest.approx([50, 0], abs=6)
    assert len(curves) == (2 if model == "backprop" else 0)


def test_the_command_line_tells_baselines_and_a_remedy_that_works(tmp_path):
    path = tmp_path / "line.csv"
    np.savetxt(path, np.c_[X, A + B + 0.3 * NOISE], delimiter=",", header="a,b,c,y", comments="")
    command = ["train", str(path), *(f"--set={name}={value}" for name, value in QUICK.items())]
    told = CliRunner().invoke(main, command)
    assert "  Linear model" in told.stdout and "No better than a linear model" in told.stderr
    remedy = shlex.split(told.stderr.split("Remove the hidden layer:")[1].splitlines()[0])
    mended = json.loads(CliRunner().invoke(main, [*command, *remedy, "--json"]).stdout)
    assert mended["findings"] == [] and mended["settings"]["hidden"] == []
    assert set(mended["scores"]["baselines"]) == {"linear", "trees", "mean"}


@pytest.mark.parametrize(("holdout", "title"), [(0.25, "Test"), ("folds", "Cross-validation")])
def test_the_test_scores_are_named_for_how_they_were_got(holdout, title):
    assert next(iter(lines(results_of(train(X, NOISE, holdout=holdout)).scores))) == title
