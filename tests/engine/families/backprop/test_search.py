"""Genetic and swarm starts. The shared suite tries their slicing, saving, settings and arithmetic."""

from dataclasses import replace

import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.network import Trained
from nnstudio.analysis.study import Study
from nnstudio.engine.families.backprop.search.genetic import Genetic
from nnstudio.engine.families.backprop.search.swarm import Swarm
from nnstudio.project import Project, open_project, save_project
from nnstudio.support.messages import Problem
from tests.engine.suite import bits, outcome
from tests.making import study, told

X = np.random.default_rng(0).uniform(-1, 1, (60, 2))
Y = np.sin(3 * X[:, 0]) + X[:, 1] + np.random.default_rng(1).normal(0, 0.1, 60)
PARTS = np.array(["train", "train", "train", "validation", "test"] * 12)
COLUMNS = {"a": X[:, 0], "b": X[:, 1], "y": Y}
SMALL = {"hidden": [3], "trainer": "trainscg", "epochs": 10, "weight_decay": 0}
SEARCH = SMALL | {"population": 8, "generations": 12}

each_search = pytest.mark.parametrize("start", ["genetic", "swarm"])


def done(columns, **settings):
    made = study(columns, **settings)
    made.advance()
    return made


def with_split(y=Y):
    return {"split": PARTS} | COLUMNS | {"y": y}


@each_search
@pytest.mark.parametrize("settings", [SEARCH, {"generations": 5}], ids=["chosen", "automatic"])
def test_the_test_rows_targets_change_no_weight(start, settings):
    def trained(changed):
        y = np.where(changed == PARTS, 50 - 9 * Y, Y)
        return Trained(done(with_split(y), split="split", start=start, **settings))

    usual, other = trained(""), trained("test")
    assert bits(usual.snapshot.state) == bits(other.snapshot.state)
    assert bits(usual.plain_predictions) == bits(other.plain_predictions)
    assert other.scores["test"]["rmse"] > 10 * usual.scores["test"]["rmse"]
    assert bits(usual.snapshot.state["fitness"]) == bits(trained("validation").snapshot.state["fitness"])
    assert bits(dict(usual.weights)) != bits(dict(trained("train").weights))


@each_search
def test_a_folds_own_targets_change_none_of_its_predictions(start):
    usual = done(COLUMNS, start=start, holdout="folds", folds=3, **SEARCH)
    y = Y.copy()
    y[usual.plan.folds[1].test] += 5
    changed = study(COLUMNS | {"y": y}, start=start, holdout="folds", folds=3, **SEARCH)
    changed.plan = replace(changed.plan, folds=usual.plan.folds)
    changed.advance()
    same = [np.array_equal(*pair) for pair in zip(usual.held_out, changed.held_out, strict=True)]
    assert same == [False, True, False]
    assert bits(usual.record().plain_restarts[2]) == bits(changed.record().plain_restarts[2])


@pytest.mark.parametrize("search", [Genetic(), Swarm()], ids=lambda search: search.name)
def test_it_finds_the_bottom_of_a_bowl(search):
    def fitness(individuals):
        return np.square(individuals - [1.5, -2, 0.25]).sum(axis=1)

    rng = np.random.default_rng(0)
    individuals = rng.uniform(-1, 1, (30, 3))
    state = search.first(individuals, fitness(individuals))
    for _ in range(100):
        search.advance(state, fitness, rng)
    individuals, errors = search.remembered(state)
    assert individuals[errors.argmin()] == pytest.approx([1.5, -2, 0.25], abs=0.02)


@each_search
def test_with_no_epochs_the_network_is_the_fittest_individual(start):
    network = Trained(done(with_split(), start=start, **SEARCH | {"epochs": 0}))
    w, data = network.weights, network.data
    outputs = np.tanh(data.x @ w["W1"].T + w["b1"]) @ w["W2"].T + w["b2"]
    best = network.snapshot.state["fitness"][:, 0]
    assert (network.snapshot.step, network.epochs) == (12, 0)
    assert np.mean((outputs - data.t) ** 2) == pytest.approx(best[-1]) and best[-1] < best[0]


@pytest.mark.parametrize("trainer", ["online", "adam", "trainlm", "trainbr"])
def test_every_kind_of_trainer_follows_in_any_slices_and_after_reopening(trainer, tmp_path):
    settings = SEARCH | {"start": "swarm", "trainer": trainer, "epochs": 4, "holdout": "folds", "folds": 2}
    whole, cut = done(COLUMNS, **settings), study(COLUMNS, **settings)
    for steps in (5, 6, 2):
        cut.advance(steps)
        save_project(Project(cut.experiment, cut.record()), tmp_path / "cut.nns")
        project = open_project(tmp_path / "cut.nns")
        cut = Study(project.experiment, project.record)
    while not cut.finished:
        cut.advance(seconds=0)
    assert outcome(cut) == outcome(whole)
    assert bits(cut.record().plain_restarts) == bits(whole.record().plain_restarts)
    assert whole.run.step == 12 + 4 * whole.run.steps_per_epoch


@each_search
def test_a_weight_frozen_before_or_during_the_search_stays(start):
    made = study(with_split(), start=start, edits={"b2[1]": 0.25}, frozen=["b2"], **SEARCH)
    made.advance(4)
    later = {"edits": {"b2[1]": 0.25, "b1[1]": -3.0}, "frozen": ["b2", "b1[1]"]}
    assert made.follow(made.experiment.with_values(later))
    made.advance()
    weights = made.final().weights
    assert (weights["b2"][0], weights["b1"][0]) == (0.25, -3)


def test_the_plain_restarts_are_those_that_a_user_would_get_for_the_same_work(tmp_path):
    settings = {"holdout": "folds", "folds": 3, "validation": "none"}
    network = nnstudio.train(COLUMNS, start="genetic", **SEARCH, **settings)
    # The search scores 8 × 13 individuals, and a run costs 4 × 11 passes: 148 / 44 is nearest to 3.
    assert {(each.count, each.cost_share) for each in network.plain_restarts} == {(3, 132 / 148)}
    plain = nnstudio.train(COLUMNS, restarts=3, **SMALL, **settings)
    assert network.scores["baselines"]["plain_restarts"] == plain.scores["test"]
    assert "from 3 plain restarts at 89% of the cost" in str(network.verdict) and plain.verdict is None
    network.save(tmp_path / "saved.nns")
    assert str(nnstudio.load(tmp_path / "saved.nns").verdict) == str(network.verdict)


def test_the_verdict_admits_a_loss_and_claims_nothing_without_test_rows():
    # A long search that cannot move pays for many restarts.
    stuck = {"start": "swarm", "social": 0, "cognitive": 0, "population": 2, "generations": 400}
    assert "did worse" in str(Trained(done(COLUMNS, **SMALL, **stuck)).verdict)
    untested = Trained(done(COLUMNS, start="swarm", holdout="none", **SEARCH))
    assert "no gain from the search can be claimed" in str(untested.verdict)


def test_classes_are_searched_by_cross_entropy():
    network = Trained(done(COLUMNS | {"y": np.where(Y > 0, "high", "low")}, start="genetic", **SEARCH))
    assert network.snapshot.state["fitness"][-1, 0] == pytest.approx(network.snapshot.curves["error"][1])
    assert "right, against" in str(network.verdict)


def test_what_rules_out_a_search_is_said():
    with pytest.raises(Problem, match="cannot start from a search"):
        study(COLUMNS, start="genetic", grow=True)
    with pytest.raises(Problem, match="smaller population"):
        study(COLUMNS, start="swarm", population=1000, **SMALL | {"hidden": [400]})
    typed = Trained(done(COLUMNS, start="genetic", weights={"b2": [0]}, **SMALL))
    assert "there is no search" in told(typed.notes) and typed.verdict is None
