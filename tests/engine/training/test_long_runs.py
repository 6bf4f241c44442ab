"""Memory stays bounded however long a run is, and every moment can still be returned to."""

import gc

import pytest

from nnstudio.analysis.study import Study
from nnstudio.engine.training import history
from nnstudio.engine.training.checkpoints import Checkpoint
from tests.engine.suite import Case, bits, finished, outcome, state

MOST = 100


def checkpoints_alive():
    gc.collect()
    return sum(type(each) is Checkpoint for each in gc.get_objects())


@pytest.mark.parametrize(
    ("sample", "changes"),
    [
        ("xor", {"goal": 0}),
        ("perceptron-xor", {}),
        ("noisy-wave", {"trainer": "online", "patience": 150, "goal": 0}),
    ],
)
def test_a_thinned_history_changes_no_result(sample, changes, monkeypatch):
    experiment = Case(sample).experiment(epochs=1500, **changes)
    whole = finished(experiment).run
    monkeypatch.setattr(history, "MAX_ROWS", MOST)
    study = finished(experiment)
    run, rows = study.run, study.run.curves.rows
    assert len(rows) <= MOST + changes.get("patience", 0) and len(whole.curves.rows) > MOST
    assert (state(run), run.stop) == (state(whole), whole.stop)
    assert {*map(tuple, rows)} <= {*map(tuple, whole.curves.rows)}
    assert run.curves.at("error", run.step) == whole.curves.at("error", whole.step)
    for each in (run, whole):
        each.seek(333)
    assert state(run) == state(whole)


def test_the_thinning_does_not_depend_on_the_slices_or_on_saving(monkeypatch):
    monkeypatch.setattr(history, "MAX_ROWS", MOST)
    experiment = Case("xor").experiment(epochs=1000, goal=0)
    study = Study(experiment)
    while not study.finished:
        study.advance(701)
        study = Study(experiment, study.record())
    assert outcome(study) == outcome(finished(experiment))


def test_checkpoints_stay_few_through_many_changes_and_still_replay():
    experiment, others = Case("xor").experiment(epochs=10**6, goal=0), checkpoints_alive()
    study, moments = Study(experiment), {}
    for change in range(200):
        study.advance(3)
        study.follow(experiment.with_values({"learning_rate": 0.1 + change / 1000}))
        moments[study.run.step] = state(study.run), bits(study.run.model.values())
    assert checkpoints_alive() - others <= 64 + 16 + 1
    for step in list(moments)[::-7]:
        study.run.seek(step)
        assert (state(study.run), bits(study.run.model.values())) == moments[step]
