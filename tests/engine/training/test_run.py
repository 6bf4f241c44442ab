"""Changes made mid-run, at their awkward moments."""

import pytest

from nnstudio.analysis.study import Study
from tests.engine.suite import Case, finished, halfway, outcome, state

TRAINERS = ["online", "traingdm", "trainlm"]


@pytest.mark.parametrize("trainer", TRAINERS)
def test_a_change_taken_back_at_once_leaves_no_mark(trainer):
    experiment = Case("curve").experiment(trainer=trainer, goal=0)
    study = halfway(experiment)
    assert study.follow(experiment.with_values({"edits": {"W1[1,1]": 3}, "frozen": ["b1"]}))
    assert study.run.snapshot().weights["W1"][0, 0] == 3
    assert study.follow(experiment)
    study.advance()
    assert state(study.run) == state(finished(experiment).run)


def test_a_change_before_the_first_step_equals_starting_so():
    study, other = (Study(Case("curve").experiment(trainer="traingdm", learning_rate=r)) for r in (0.01, 0.2))
    study.run.change(other.run.model)
    study.advance()
    other.advance()
    assert outcome(study) == outcome(other)


@pytest.mark.parametrize("value", [1e7, 1e200])
def test_a_huge_weight_typed_mid_run_loses_no_training(value):
    experiment = Case("curve").experiment(transfer="tansig,purelin", goal=0)
    study = halfway(experiment)
    step = study.run.step
    study.follow(experiment.with_values({"edits": {"b2[1]": value}}))
    study.advance()
    assert list(study.run.log) == [0, step]
    assert study.run.step >= step
    assert (study.run.stop.reason == "diverged") == (value == 1e200)


@pytest.mark.parametrize("trainer", TRAINERS)
def test_more_epochs_carry_a_finished_run_on(trainer):
    long = Case("curve").experiment(trainer=trainer, goal=0, epochs=9)
    study = finished(long.with_values({"epochs": 4}))
    assert study.follow(long)
    study.advance()
    assert outcome(study) == outcome(finished(long))


def test_a_setting_that_is_not_live_cannot_be_followed():
    experiment = Case("curve").experiment()
    assert not halfway(experiment).follow(experiment.with_values({"hidden": 2}))
