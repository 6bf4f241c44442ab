import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.project import Project, open_project, save_project
from tests.engine.suite import Case, bits, finished, outcome

RNG = np.random.default_rng(0)
X = RNG.normal(size=40)
COLUMNS = {"x": X, "y": np.sin(X) + RNG.normal(0, 0.1, 40)}
MARKS = ["train"] * 24 + ["validation"] * 8 + ["test"] * 8


@pytest.mark.parametrize("trainer", ["auto", "online", "traingdm", "trainlm"])
@pytest.mark.parametrize("marks", [{}, {"part": MARKS}], ids=["dealt", "marked"])
def test_changing_the_test_rows_changes_no_weight(trainer, marks):
    settings = {"trainer": trainer, "restarts": 3, "epochs": 15} | ({} if marks else {"holdout": 0.2})
    first = nnstudio.train(COLUMNS | marks, **settings)
    tested = np.isin(np.arange(40), first.data.split.test)
    second = nnstudio.train({name: v + 100 * tested for name, v in COLUMNS.items()} | marks, **settings)
    assert bits(dict(first.weights)) == bits(dict(second.weights))
    assert second.scores["test"]["rmse"] > 10 * first.scores["test"]["rmse"]


def test_under_rotation_no_row_is_answered_by_a_network_that_saw_it():
    spoiled = COLUMNS | {"y": COLUMNS["y"] + 50 * (np.arange(40) == 7)}
    first, second = (nnstudio.train(each, epochs=15).predictions["test"] for each in (COLUMNS, spoiled))
    assert first.rows.tolist() == list(range(40))
    assert first.outputs[7] == second.outputs[7]


def test_a_chosen_holdout_outranks_a_guessed_split_column():
    network = nnstudio.train(COLUMNS | {"part": MARKS}, holdout="none", epochs=2)
    assert (network.scores["train"]["rows"], network.scores["test"]) == (40, None)
    assert network.settings["inputs"] == ("x",)


def test_more_starts_keep_the_best():
    settings = {"trainer": "trainlm", "epochs": 3, "holdout": "none"}
    errors = [nnstudio.train(COLUMNS, restarts=n, **settings).scores["train"]["mse"] for n in range(1, 9)]
    assert errors == sorted(errors, reverse=True)
    assert errors[-1] < errors[0]


def test_saving_at_any_moment_among_starts_and_folds_changes_nothing(tmp_path):
    experiment = Case("midges").experiment(restarts=3, epochs=4, folds=3)
    study = Study(experiment)
    while not study.finished:
        scored = len(study.held_out)
        study.advance(3)
        # A file keeps finished folds only.
        while study.is_scoring and len(study.held_out) == scored:
            study.advance(3)
        save_project(Project(experiment, study.record()), tmp_path / "now.nns")
        study = Study(experiment, open_project(tmp_path / "now.nns").record)
    assert outcome(study) == outcome(finished(experiment))


def test_a_class_with_one_row_survives_the_fold_that_lacks_it():
    network = nnstudio.train({"x": X[:13], "y": ["m", "z"] * 6 + ["a"]}, epochs=5)
    assert network.predictions["test"].outputs[12, 0] == 0
    assert network.scores["test"]["rows"] == 13
