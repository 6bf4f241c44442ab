"""Comparing methods: the same folds, tuning that no test row sways, and the tests of a difference."""

import json
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner
from scipy import stats
from sklearn.metrics import f1_score
from statsmodels.stats.multitest import multipletests

import nnstudio
from nnstudio.analysis.comparison.methods import trials
from nnstudio.analysis.comparison.methods.entrants import (
    USUAL_METHODS,
    network_experiment,
    shared_plan,
    tuning_groups,
)
from nnstudio.analysis.comparison.methods.noise import holm, p_value
from nnstudio.analysis.comparison.methods.plots import taylor_plot
from nnstudio.analysis.comparison.methods.ranking import ranking_of, scores_of
from nnstudio.analysis.comparison.methods.results import verdict
from nnstudio.analysis.comparison.methods.trials import Design, FoldResult, MethodTrial, run_trial
from nnstudio.analysis.scoring import rivals
from nnstudio.cli.commands import main
from nnstudio.data.reading import table_from_arrays
from nnstudio.engine.experiment import Experiment

RNG = np.random.default_rng(0)
A, B = RNG.uniform(-2, 2, (2, 60))
Y = np.sin(2 * A) + B + RNG.normal(0, 0.1, 60)
PARTS = np.where(np.arange(60) % 4 == 0, "test", "train")
DESIGN = Design(("y",), False, 5, "folds", False, np.ones(1))


@pytest.fixture(autouse=True)
def few_trees(monkeypatch):
    for name, value in {"_TUNING_TREES": 4, "_TREES": 8, "_ROUNDS": (5, 10, 20)}.items():
        monkeypatch.setattr(rivals, name, value)


def experiment(columns, **settings):
    return Experiment(table_from_arrays(columns)).with_values({"targets": "y"} | settings)


def finished(asked, method):
    return list(run_trial(asked, method))[-1]


@pytest.mark.parametrize("classes", [False, True])
@pytest.mark.parametrize("method", USUAL_METHODS)
def test_the_test_rows_targets_change_nothing_that_is_chosen_or_fitted(method, classes):
    def fold(y):
        y = np.where(y > 0, "high", "low") if classes else y
        return finished(experiment({"a": A, "b": B, "y": y, "part": PARTS}, split="part"), method).folds[0]

    plain, other_test, other_training = (
        fold(np.where(part == PARTS, -50 * Y, Y)) for part in ("", "test", "train")
    )
    assert plain.rows.tolist() == list(range(0, 60, 4))
    assert not np.array_equal(plain.measured, other_test.measured)
    assert plain.chosen == other_test.chosen and bool(plain.chosen) == (method in rivals.RIVALS)
    assert np.array_equal(plain.predicted, other_test.predicted)
    assert not np.array_equal(plain.predicted, other_training.predicted)


def test_the_test_rows_targets_do_not_decide_which_rows_stay_together_in_tuning():
    part, found, shared = np.where(np.arange(180) < 45, "train", "test"), [], []
    a, b, y = (np.repeat(each, 3) + np.random.default_rng(1).normal(0, 0.002, 180) for each in (A, B, Y))
    for targets in (y, np.where(part == "test", np.random.default_rng(2).normal(size=180), y)):
        asked = experiment({"a": a, "b": b, "y": targets, "part": part}, split="part", time="none")
        plan = shared_plan(asked)
        found.append(tuning_groups(asked, plan, plan.folds[0]))
        shared.append(plan.groups)
    assert not np.array_equal(*shared) and np.array_equal(*found)
    assert not np.ptp(found[0][:45].reshape(15, 3), axis=1).any()


def test_copies_stay_together_in_the_folds_and_in_the_tuning(monkeypatch):
    tried, on_both_sides = rivals.TunedRival._tried, []

    def watched(rival, choice, x, t, held):
        on_both_sides.append(len(set(x[held, 0]) & set(x[~held, 0])))
        return tried(rival, choice, x, t, held)

    monkeypatch.setattr(rivals.TunedRival, "_tried", watched)
    noise = np.random.default_rng(3).normal(size=40)
    copied = experiment({"a": np.tile(A[:40], 3), "b": np.tile(B[:40], 3), "y": np.tile(noise, 3)})
    folds = finished(copied, "forest").folds
    assert all(len(fold.rows) == 3 * len(set(fold.rows % 40)) for fold in folds)
    assert set(on_both_sides) == {0}


def test_dated_rows_are_predicted_only_from_earlier_ones():
    days = np.datetime64("2020-01-01") + np.arange(60)
    plan = shared_plan(experiment({"day": days, "a": A, "b": B, "y": Y}))
    assert len(plan.folds) == 5 and all(fold.train.max() < fold.test.min() for fold in plan.folds)


def test_every_method_gets_the_same_folds_which_cover_a_large_table_too():
    a = np.random.default_rng(4).uniform(-2, 2, 250)
    asked = experiment({"a": a, "y": np.sin(a)})
    one, other = ([fold.rows.tolist() for fold in finished(asked, name).folds] for name in ("grnn", "forest"))
    assert one == other and sorted(np.concatenate(one)) == list(range(250))


def test_only_the_users_own_model_keeps_its_settings():
    asked = experiment({"a": A, "y": Y}, model="elm", hidden=7, scaling="zscore")
    assert network_experiment(asked, "elm").values()["hidden"] == 7
    other = network_experiment(asked, "backprop").values()
    assert (other["hidden"], other["scaling"], other["committee"]) == ("auto", "zscore", False)


def test_a_class_that_a_fold_never_learned_counts_as_wrong():
    y = np.where(np.arange(60) == 7, "alone", np.where(A > 0, "high", "low"))
    folds = finished(experiment({"a": A, "y": y}, task="classes"), "svr").folds
    wrong = np.concatenate([fold.rows[(fold.measured != fold.predicted)[:, 0]] for fold in folds])
    assert 7 in wrong and len(wrong) < 8


def test_the_corrected_test_matches_a_hand_calculation_and_the_plain_one_scipy():
    d = np.array([1.0, 2, 3, 4, 5])
    # t = 3 / √((1/5 + 1/4) × 2.5) = √8
    assert p_value(d, 0.25) == pytest.approx(2 * stats.t.sf(8**0.5, 4))
    assert p_value(d) == pytest.approx(stats.ttest_1samp(d, 0).pvalue)
    assert p_value(0 * d) == 1


def test_holms_adjustment_and_macro_f1_match_the_libraries():
    rng = np.random.default_rng(5)
    p, (measured, predicted) = rng.uniform(0, 0.3, 9), rng.integers(0, 4, (2, 12, 1))
    assert holm(p) == pytest.approx(multipletests(p, method="holm")[1])
    f1 = scores_of(replace(DESIGN, classes=True), measured, predicted)["f1"]
    assert f1 == pytest.approx(f1_score(measured, predicted, average="macro"))


def made_up(noise, seed, ending="finished", design=DESIGN):
    predicted = Y + np.random.default_rng(seed).normal(0, noise, 60)
    folds = (
        FoldResult(rows, rows, Y[rows, None], predicted[rows, None], 48, 1)
        for rows in np.arange(60).reshape(5, 12)
    )
    return MethodTrial(ending, None, design, tuple(folds))


def test_only_a_clear_lead_is_claimed():
    noises = {"svr": 0.3, "rbf": 0.3, "forest": 3}
    ranking = ranking_of(
        tuple(noises), (0,), {(name, 0): made_up(noises[name], k) for k, name in enumerate(noises)}
    )
    assert [ranking.is_beyond_noise(row) for row in ranking.rows] == [None, False, True]
    assert str(verdict(ranking)).endswith("only over: Random forest.")


def test_more_seeds_on_the_same_test_rows_prove_nothing_more():
    def p(seeds):
        marked = replace(DESIGN, testing="marked")
        found = {
            (name, seed): made_up(0.3, k, design=marked)
            for k, name in enumerate(("svr", "rbf"))
            for seed in seeds
        }
        return ranking_of(("svr", "rbf"), seeds, found).rows[0].p_values

    assert p((0,)) == pytest.approx(p((0, 1, 2, 3)))


def test_a_stopped_comparison_ranks_on_the_seeds_that_all_have_finished():
    found = {
        ("svr", 0): made_up(1, 0),
        ("rbf", 0): made_up(2, 1),
        ("svr", 1): made_up(9, 2),
        ("elm", 0): made_up(0, 3, ""),
    }
    ranking = ranking_of(("elm", "rbf", "svr"), (0, 1), found)
    assert [(row.name, len(row.folds)) for row in ranking.rows] == [("svr", 5), ("rbf", 5), ("elm", 0)]


def test_in_the_taylor_diagram_the_distance_from_the_measured_point_is_the_centred_error():
    trial = made_up(0.7, 0)
    point = taylor_plot(ranking_of(("svr",), (0,), {("svr", 0): trial}), 0).series[-1]
    predicted = np.concatenate([fold.predicted[:, 0] for fold in trial.folds])
    assert np.hypot(point.x - 1, point.y) == pytest.approx((predicted - Y).std() / Y.std())
    assert np.hypot(point.x, point.y) == pytest.approx(predicted.std() / Y.std())


def test_the_command_ranks_methods_and_saves_the_best_network(tmp_path):
    path, saved = tmp_path / "wave.csv", tmp_path / "best.nns"
    np.savetxt(path, np.column_stack([A, B, Y]), delimiter=",", header="a,b,y", comments="")
    words = f"--vary model=grnn,elm,svr --seeds 1 --cores 1 --json -o {saved}".split()
    result = json.loads(CliRunner().invoke(main, ["compare", str(path), *words]).stdout)
    entrants = result["entrants"]
    errors = [fold["score"] for fold in entrants[-1]["runs"][0]["folds"]]
    assert result["score"] == "rmse" and entrants[-1]["settings"] == {"model": "grnn"}
    assert (entrants[-1]["mean"], entrants[-1]["sd"]) == pytest.approx(
        (np.mean(errors), np.std(errors, ddof=1))
    )
    assert entrants[0]["mean"] < 0.3 and nnstudio.load(saved).model.name == "elm"


@pytest.mark.parametrize(
    ("vary", "words"),
    [
        ({"model": "som"}, "cannot enter"),
        ({"model": []}, "at least one"),
        ({"model": None, "hidden": [2]}, "alone"),
    ],
)
def test_a_wrong_call_is_refused(vary, words):
    with pytest.raises(nnstudio.Problem, match=words):
        nnstudio.compare(A, Y, vary=vary)


def test_a_table_with_no_test_rows_is_refused():
    asked = experiment({"a": A[:6], "y": Y[:6]})
    (trial,) = trials._guarded(asked.table, "svr", asked.roles, asked.model, asked.seeding)
    assert trial.ending == "failed" and "ten rows or more" in str(trial.problem)
