"""A hidden layer that grows."""

import itertools

import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.study import Study
from tests.engine.calculator import check_step
from tests.engine.families.test_families import reopened
from tests.engine.suite import finished, halfway, outcome
from tests.engine.trainers.test_trainers import TRAINERS
from tests.making import study

X = np.linspace(-1, 1, 40)
WAVE = {"x": X, "t": np.sin(9 * X)}


def growing(**settings):
    return study(WAVE, **{"grow": True, "hidden": 6, "holdout": "none", "stall_epochs": 5} | settings)


def test_it_grows_only_until_the_goal_is_reached():
    run = growing(trainer="trainlm", hidden=20, goal=0.001, stall_epochs=20).run
    run.advance()
    snapshot = run.snapshot()
    units = snapshot.curves["units"]
    assert run.stop.reason == "goal"
    assert units[0] == 2 < units[-1] < 20
    assert set(np.diff(units)) == {0, 1}
    assert np.count_nonzero(snapshot.weights["W1"]) == np.count_nonzero(snapshot.weights["W2"]) == units[-1]


@pytest.mark.parametrize("cascade", [False, True])
def test_a_new_unit_changes_no_answer(cascade):
    run = growing(
        trainer="traingd", learning_rate=0, cascade=cascade, transfer="logsig,purelin", epochs=40
    ).run
    before = run.predict(run.data.x).values
    run.advance()
    assert run.snapshot().curves["units"].tolist() == [min(2 + epoch // 5, 6) for epoch in range(41)]
    assert run.predict(run.data.x).values == pytest.approx(before, abs=1e-15)
    assert run.snapshot().state["free"].all()


def test_a_trainer_that_gives_up_gets_a_unit_instead():
    run = growing(trainer="trainlm", stall_epochs=10_000, min_gradient=1e-3).run
    run.advance()
    assert run.snapshot().state["units"] == 6


@pytest.mark.parametrize("trainer", TRAINERS)
def test_growth_replays_resumes_and_explains(trainer, tmp_path):
    experiment = growing(trainer=trainer, epochs=30, stall_epochs=2).experiment
    whole = finished(experiment)
    chunked, sizes = Study(experiment), itertools.cycle((3, 1, 17))
    while not chunked.finished:
        chunked.advance(next(sizes))
    resumed = reopened(halfway(experiment), tmp_path)
    resumed.advance()
    assert outcome(chunked) == outcome(resumed) == outcome(whole)

    run, curves = whole.run, whole.run.snapshot().curves
    arrivals = curves["step"][1:][np.diff(curves["units"]) > 0].astype(int)
    assert len(arrivals)
    for step in arrivals:
        run.seek(step)
        assert check_step(run) > 1
        assert str(run.explain()[-1].title) == "Growth"
        run.seek(step - 1)
        assert run.snapshot().state["units"] == curves.at("units", step) - 1


@pytest.mark.parametrize("trainer", ["online", "traingdm", "adam"])
def test_changes_made_while_growing_hold_and_replay(trainer):
    first = growing(trainer=trainer, epochs=60)
    experiment = first.experiment
    first.advance(2)
    assert first.follow(experiment.with_values({"frozen": ["W1[4,1]"], "edits": {"W1[4,1]": 0.25}}))
    first.advance(1)
    assert not first.run.snapshot().weights["W2"][0, 2:].any()
    first.advance()
    assert first.run.snapshot().state["units"] >= 4
    assert first.run.snapshot().weights["W1"][3, 0] == 0.25
    again = Study(experiment)
    again.replay(first.run.log)
    again.advance()
    assert outcome(again) == outcome(first)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"hidden": 2}, "room for more"),
        ({"hidden": "4,4"}, "one hidden layer"),
        ({"hidden": "none"}, "one hidden layer"),
        ({"transfer": "softmax,purelin"}, "cannot grow"),
        ({"hidden": 3, "weights": {"b1": [0, 1, 2]}}, "typed weights"),
    ],
)
def test_a_network_that_cannot_grow_is_named(settings, words):
    with pytest.raises(nnstudio.Problem, match=words):
        study(WAVE, grow=True, **settings)
