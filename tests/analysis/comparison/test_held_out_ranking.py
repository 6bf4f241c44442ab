"""A comparison ranks on held-out rows, and the score that chose the winner is not its test score."""

import json

import numpy as np
import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.analysis.comparison.configurations import configurations_of, resolved_model
from nnstudio.analysis.comparison.ranking import ranking_of
from nnstudio.analysis.comparison.selection import selection_study
from nnstudio.analysis.comparison.selection import tested_apart as apart
from nnstudio.analysis.comparison.trials import train_trial
from nnstudio.analysis.study import Study
from nnstudio.api.comparison import Comparison
from nnstudio.api.network import experiment_of
from nnstudio.cli import main

FREE = {"trainer": "trainlm", "weight_decay": 0, "epochs": 100}


def line(rows, seed=0):
    rng = np.random.default_rng(seed)
    x = rng.uniform(-1, 1, (rows, 2))
    return x, x[:, 0] + rng.normal(0, 0.2, rows)


def compared(x, y, vary, **settings):
    experiment = experiment_of(x, y, settings)
    configurations, seeds = (
        configurations_of(experiment, vary, resolved_model(experiment)),
        (experiment.seed,),
    )
    trials = {
        (each, seed): list(train_trial(each.seeded(seed)))[-1] for each in configurations for seed in seeds
    }
    return Comparison(ranking_of(configurations, seeds, trials))


@pytest.mark.parametrize("holdout", ["auto", "none", 0.2])
def test_the_network_that_memorises_comes_last(holdout):
    comparison = compared(*line(30), {"hidden": [1, 20]}, holdout=holdout, **FREE)
    small, large = comparison.entrants
    assert (comparison.ranked_by, small["name"]) == ("cross_validation", "hidden=1")
    # The noise has a variance of 0.04, which no held-out error can be far below.
    assert 0.02 < small["median"] < 0.1 < large["median"]


def test_the_command_saves_a_winner_with_a_test_score_of_its_own(tmp_path):
    np.savetxt(tmp_path / "t.csv", np.column_stack(line(30)), delimiter=",", header="a,b,y", comments="")
    call = ["compare", str(tmp_path / "t.csv"), "--vary", "hidden=1,4,20", "--set", "trainer=trainlm"]
    done = CliRunner().invoke(main, [*call, "--seeds", "1", "--json", "-o", str(tmp_path / "best.nns")])
    answer, saved = json.loads(done.stdout), nnstudio.load(tmp_path / "best.nns")
    assert answer["ranked_by"] == "cross_validation"
    assert 0.02 < saved.scores["test"]["mse"] < 0.1
    assert saved.scores["test"]["mse"] != pytest.approx(answer["entrants"][0]["median"])
    assert any("won a comparison of 3" in str(note) for note in saved.notes)


def test_test_rows_have_no_say_in_the_selection():
    study = Study(experiment_of(*line(60), {"holdout": 0.25, **FREE}))
    folds = selection_study(study).plan.folds
    np.testing.assert_equal(np.sort(np.concatenate([fold.test for fold in folds])), study.plan.split.train)
    assert not any(np.isin(fold.train, study.plan.split.test).any() for fold in folds)


def test_a_fold_is_predicted_by_the_configuration_that_wins_without_it():
    x, y = line(30)
    lucky, steady = (Study(experiment_of(x, y, {"hidden": size, **FREE})) for size in (3, 1))
    first = np.isin(np.arange(30), lucky.plan.folds[0].test)
    # It owes its lead to the first fold's rows alone.
    errors = [np.column_stack([np.arange(30), each]) for each in (np.where(first, 0, 1.1), np.ones(30))]
    record = apart(
        lucky.record(), [(lucky.experiment.model, errors[:1]), (steady.experiment.model, errors[1:])]
    )
    winner = Study(lucky.experiment, record)
    for study in (lucky, steady, winner):
        study.advance()
    np.testing.assert_equal(winner.held_out, [steady.held_out[0], *lucky.held_out[1:]])


def test_training_error_ranks_only_where_no_row_can_be_held_out():
    xor = compared([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0], {"hidden": [1, 4]})
    forbidden = compared(*line(30), {"hidden": [1, 4]}, holdout="none", validation="none", **FREE)
    assert xor.ranked_by == forbidden.ranked_by == "train"
