"""Automatic settings neither memorise a small noisy table nor blur a clean one."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

import nnstudio
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.engine.families.radial.exact import interpolate
from nnstudio.engine.training.inner_folds import inner_folds
from nnstudio.support.settings import specs

TRAINERS = [{"trainer": name} for name in specs(Backprop)["trainer"].parts]
OTHERS = [
    {"trainer": "trainlm", "cascade": True},
    {"trainer": "trainlm", "grow": True},
    {"trainer": "trainlm", "hidden": 20},
    {"model": "elman"},
    {"model": "elman", "trainer": "trainlm"},
    {"model": "rbf"},
    {"model": "grnn"},
]


def noisy(rows, seed, signal=1):
    """Then 500 fresh rows. With the signal, the best possible R² is 0.8."""
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(rows + 500, 5))
    return x, signal * x[:, 0] + 0.5 * rng.normal(size=len(x))


def fresh_r2(rows, seed, signal=1, **settings):
    x, y = noisy(rows, seed, signal)
    network = nnstudio.train(x[:rows], y[:rows], holdout="none", **settings)
    return 1 - np.mean((network.predict(x[rows:]) - y[rows:]) ** 2) / y[rows:].var()


@pytest.mark.parametrize("settings", TRAINERS + OTHERS, ids=str)
def test_forty_noisy_rows_are_not_memorised(settings):
    scores = [fresh_r2(40, seed, **settings) for seed in range(3)]
    assert min(scores) > 0.2 and np.median(scores) > 0.45


@pytest.mark.parametrize("settings", [{"trainer": "trainlm"}, {"model": "rbf"}], ids=str)
@pytest.mark.parametrize("rows", [25, 40, 150])
def test_the_reported_score_is_safe_too(settings, rows):
    tables = [noisy(rows, seed) for seed in (7, 8, 9)]
    scores = [nnstudio.train(x[:rows], y[:rows], **settings).scores["test"]["r2"] for x, y in tables]
    assert np.median(scores) > 0 and min(scores) > -1


@pytest.mark.parametrize(
    "settings", [{"trainer": "trainlm"}, {"model": "rbf"}, {"model": "counterprop"}], ids=str
)
def test_pure_noise_is_predicted_by_about_its_mean(settings):
    assert np.median([fresh_r2(40, seed, signal=0, **settings) for seed in range(5)]) > -0.25


@pytest.mark.parametrize("settings", [{"trainer": "trainlm"}, {"model": "rbf"}, {"model": "lvq"}], ids=str)
def test_noisy_classes_come_near_the_best_accuracy_of_85_percent(settings):
    x, y = noisy(150, 1)
    labels = np.where(y > 0, "high", "low")
    network = nnstudio.train(x[:150], labels[:150], holdout="none", **settings)
    assert np.mean(network.predict(x[150:]) == labels[150:]) > 0.78


@pytest.mark.parametrize("settings", [{"trainer": "trainlm", "hidden": 10}, {"model": "rbf"}], ids=str)
@pytest.mark.parametrize(("rows", "waves"), [(12, 1), (21, 3), (60, 1)])
def test_a_clean_sine_is_fitted_closely(settings, rows, waves):
    x = np.linspace(-3, 3, rows)
    assert nnstudio.train(x, np.sin(waves * x), holdout="none", **settings).scores["train"]["rmse"] < 0.01


@pytest.mark.parametrize("settings", [{"trainer": "trainlm", "hidden": 8}, {"model": "rbf"}], ids=str)
@pytest.mark.parametrize("bits", [2, 5])
def test_parity_is_learned_though_no_row_follows_from_the_others(settings, bits):
    x = np.array(list(itertools.product([0, 1], repeat=bits)))
    parity = np.array(["even", "odd"])[x.sum(axis=1) % 2]
    assert nnstudio.train(x, parity, holdout="none", **settings).scores["train"]["accuracy"] == 1


@pytest.mark.parametrize(
    "wish", [{"weight_decay": 0}, {"goal": 1e-9}, {"validation": "none"}, {"patience": 0}]
)
def test_whoever_asks_for_a_close_fit_gets_it(wish):
    x, y = noisy(40, 0)
    network = nnstudio.train(x[:40], y[:40], trainer="trainlm", hidden=10, holdout="none", **wish)
    assert network.settings["weight_decay"] == 0 and network.scores["train"]["r2"] > 0.9999


def grouped(**settings):
    """Ten subjects, each measured four times, whose target is noise."""
    rng = np.random.default_rng(0)
    groups = np.repeat(np.arange(10), 4)
    x, y = rng.normal(size=(10, 3))[groups] + rng.normal(0, 0.01, (40, 3)), rng.normal(size=10)[groups]
    network = nnstudio.train(x, y, holdout="none", **settings)
    return network.experiment.model, replace(network.data, row_groups=groups)


def test_a_group_stays_in_one_fold():
    _, data = grouped(model="grnn")
    folds = inner_folds(data, 4, np.random.default_rng(0))
    assert (np.sum(folds, axis=0) == 1).all()
    assert not any(set(data.groups[held]) & set(data.groups[~held]) for held in folds)


@pytest.mark.parametrize("model", ["grnn", "rbf"])
def test_a_spread_is_not_judged_on_a_row_s_near_copies(model):
    model, data = grouped(model=model)
    learner = model.learner(data, np.random.default_rng(0))
    learner.learn(1000)
    assert learner.state["errors"][1] > 0.3 * data.t.var()


def test_an_exact_design_leaves_out_a_group_as_refitting_would():
    rng = np.random.default_rng(0)
    x, t, groups = rng.normal(size=(9, 1, 2)), rng.normal(size=(9, 1)), np.arange(9) // 3
    a = np.exp(-np.square(x - x[:, 0]).sum(axis=2))
    rest = interpolate(a[3:, 3:], t[3:], np.arange(6))
    misses = t[:3] - a[:3, 3:] @ rest.weights.T - rest.bias
    np.testing.assert_allclose(interpolate(a, t, groups).left_out[:3], misses, rtol=1e-6)
