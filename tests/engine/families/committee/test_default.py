"""What the default delivers, on synthetic tables."""

import itertools
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import ExtraTreesRegressor, HistGradientBoostingRegressor
from sklearn.linear_model import LinearRegression

import nnstudio
from nnstudio.analysis.explaining.importance import importance_of
from nnstudio.analysis.plan import make_plan
from nnstudio.analysis.sensitivity import Sensitivity
from nnstudio.analysis.study import Study
from nnstudio.api.network import Network, experiment_of
from nnstudio.engine.families.committee import learner
from nnstudio.engine.layered.members import members_of
from nnstudio.lessons.samples import all_samples
from nnstudio.project import Project, open_project, save_project


def stepped(rows, seed=0):
    """A wave and a staircase, so that neither a small network nor trees fit it well."""
    rng = np.random.default_rng(seed)
    x = rng.uniform(-1, 1, (rows, 4))
    return x, np.sin(4 * x[:, 0] + 2 * x[:, 1]) + np.abs(np.floor(3 * x[:, 2])) * 0.5 + 0.1 * rng.normal(
        size=rows
    )


def rmse(predicted, measured):
    return np.sqrt(np.mean((predicted - measured) ** 2))


X, Y = stepped(260)
NEW_X, NEW_Y = stepped(3000, seed=1)


@pytest.fixture(scope="module")
def network():
    return nnstudio.train(X, Y)


def test_it_beats_trees_and_the_small_network_on_new_rows(network):
    trees = (each(random_state=0).fit(X, Y) for each in (HistGradientBoostingRegressor, ExtraTreesRegressor))
    others = [rmse(each.predict(NEW_X), NEW_Y) for each in (*trees, nnstudio.train(X, Y, committee=False))]
    assert network.offer and rmse(network.predict(NEW_X), NEW_Y) < 0.92 * min(others)


def test_the_final_one_learns_from_every_row_and_the_score_is_held_out(network):
    assert len(network.data.x) == 260 and len(network.predictions["test"].rows) == 52
    assert network.scores["test"]["rmse"] > 1.5 * network.scores["train"]["rmse"]


def test_an_idle_input_is_not_important_though_the_members_have_memorised_it(network):
    importance = Sensitivity(network).importance
    assert abs(importance[3]) < 0.03 * importance[:3].min()


def test_garson_and_olden_read_the_small_network_and_say_so(network):
    layers = members_of(network.offer.snapshot.model, network.offer.snapshot.weights)[0].layers
    found = importance_of(Sensitivity(network), "olden")
    assert found.values == pytest.approx(layers[1].weights @ layers[0].weights)
    assert "the small network's" in str(found.about)


def test_test_rows_take_no_part_in_their_own_predictions(network):
    tested, spoiled = network.predictions["test"], Y.copy()
    spoiled[tested.rows] = Y[np.roll(tested.rows, 1)]
    again = nnstudio.train(X, spoiled).predictions["test"]
    assert np.array_equal(again.rows, tested.rows) and np.array_equal(again.outputs, tested.outputs)


def test_rows_that_the_user_held_back_change_no_weight():
    frame = pd.DataFrame(X, columns=list("abcd")).assign(y=Y, part=["train"] * 200 + ["test"] * 60)
    first = nnstudio.train(frame, targets="y", split="part")
    frame.loc[200:, ["a", "y"]] *= -3
    second = nnstudio.train(frame, targets="y", split="part")
    assert first.offer and first.weights.keys() == second.weights.keys()
    assert all(np.array_equal(first.weights[name], second.weights[name]) for name in first.weights)
    plan = make_plan(experiment_of(X, Y, {"holdout": 0.2}))
    assert plan.has_committee and len(plan.split.train) == 208 and not plan.folds


def test_the_offered_network_gets_the_score_that_was_shown(network):
    small = nnstudio.train(X, Y, **network.offer.settings)
    assert "W1" in small.weights and small.scores["test"] == network.scores["baselines"]["small_network"]


def test_its_intervals_hold_their_share_of_new_values(network):
    assert len(network.held_out.rows) == 260
    low, high = network.predict_interval(NEW_X, level=0.9)
    assert 0.85 < np.mean((low <= NEW_Y) & (high >= NEW_Y)) < 0.95


@pytest.mark.parametrize(
    "settings",
    [{"hidden": 4}, {"trainer": "trainlm"}, {"epochs": 1000}, {"learning_rate": 0.1}, {"committee": False},
     {"validation": 0.2}, {"restarts": 2}, {"start": "initnw"}, {"delays": [0, 1]}],
)  # fmt: skip
def test_any_setting_gives_one_network(settings):
    assert not make_plan(experiment_of(X, Y, settings)).has_committee


@pytest.mark.parametrize("settings", [{"seed": 3}, {"model": "backprop"}, {"hidden": "auto"}, {"folds": 4}])
def test_these_set_nothing_of_the_network(settings):
    assert make_plan(experiment_of(X, Y, settings)).has_committee


def test_lessons_truth_tables_and_tiny_tables_have_none():
    bits = np.array(list(itertools.product([0, 1], repeat=6)))
    assert not make_plan(experiment_of(bits, bits.sum(axis=1) % 2, {})).has_committee
    assert not make_plan(experiment_of(X[:30], Y[:30], {})).has_committee
    assert not any(each.experiment().model.forms_committee(1000) for each in all_samples().values())


def test_neither_slices_nor_threads_nor_a_save_midway_change_a_bit(tmp_path, monkeypatch):
    experiment = experiment_of(X[:80], Y[:80], {"holdout": "none"})
    whole = Study(experiment)
    whole.advance()
    monkeypatch.setattr(learner.os, "cpu_count", lambda: 1)
    study, progress = Study(experiment), []
    while study.progress() < 0.6:
        study.advance(steps=7)
        progress.append(study.progress())
    assert progress == sorted(progress)
    # What there is at a pause already predicts.
    assert rmse(Network(study).predict(NEW_X), NEW_Y) < rmse(
        LinearRegression().fit(X[:80], Y[:80]).predict(NEW_X), NEW_Y
    )
    save_project(Project(experiment, study.record()), tmp_path / "paused.nns")
    project = open_project(tmp_path / "paused.nns")
    study = Study(project.experiment, project.record)
    study.advance()
    assert np.array_equal(Network(study).predict(NEW_X), Network(whole).predict(NEW_X))


@pytest.mark.parametrize(("inputs", "targets"), [(3, 1), (10, 20)])
def test_a_plane_is_delivered_as_one_network_as_good_as_a_linear_model(inputs, targets):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(2200, inputs))
    y = (x @ rng.normal(size=(inputs, targets)) + rng.normal(size=(2200, targets))).squeeze()
    network, line = nnstudio.train(x[:200], y[:200], holdout="none"), LinearRegression().fit(x[:200], y[:200])
    assert network.offer is None and "W1" in network.weights
    assert rmse(network.predict(x[200:]), y[200:]) < 1.03 * rmse(line.predict(x[200:]), y[200:])


def test_a_few_inputs_are_found_among_many():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(600, 400))
    y = 2 * x[:, 3] - x[:, 200] + x[:, 77] ** 2 + 0.5 * rng.normal(size=600)
    network = nnstudio.train(x[:120], y[:120], holdout="none")
    assert rmse(network.predict(x[120:]), y[120:]) < 0.4 * y.std()


def test_a_skewed_target_is_never_predicted_below_zero_even_far_outside():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 1, (100, 2))
    network = nnstudio.train(x, np.exp(5 * x[:, 0] + 2 * x[:, 1] + rng.normal(0, 0.2, 100)), holdout="none")
    assert network.predict(rng.uniform(-3, 3, (2000, 2))).min() > 0


def test_probabilities_are_calibrated_with_gaps_and_a_class_of_two_rows():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(6000, 3))
    chance = 1 / (1 + np.exp(-3 * np.sin(2 * x[:, 0]) - 2 * np.sign(x[:, 1])))
    labels = np.where(rng.random(6000) < chance, "yes", "no").astype(object)
    labels[:2], x[rng.random(6000) < 0.1, 2] = "rare", np.nan
    network = nnstudio.train(x[:1000], labels[:1000], holdout="none")
    assert network.classes == ("no", "rare", "yes")
    claimed = network.probabilities(x[1000:])[:, 2]
    for part in np.array_split(np.argsort(claimed), 5):
        assert claimed[part].mean() == pytest.approx(chance[1000:][part].mean(), abs=0.08)


@pytest.fixture(scope="module")
def line():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(210, 5))
    study = Study(experiment_of(x, x @ [1, 2, 3, 4, 5] + rng.normal(size=210), {}))
    study.advance()
    assert study.offer() is None
    return study.experiment, study.record()


def test_a_small_network_is_not_delivered_with_a_committees_score(line):
    experiment, record = line
    theirs = replace(record, held_out=(record.held_out[0] + 0.01,))
    network = Network(Study(experiment, theirs))
    assert network.offer and "close choice" in str(network.verdict)


def test_a_delivered_small_network_takes_an_edit_and_goes_on(line, tmp_path):
    study = Study(*line)
    before = study.run.snapshot().weights["W1"]
    assert study.follow(study.experiment.with_values({"edits": {"W1[1,1]": 0.0}}))
    assert study.run.snapshot().weights["W1"].tolist() == [[0.0, *before[0, 1:]]]
    study.advance()
    Network(study).save(tmp_path / "edited.nns")
    network = nnstudio.load(tmp_path / "edited.nns")
    assert network.scores["test"]["r2"] > 0.9 and "without them" in str(network.testing())


def test_a_few_slipped_targets_do_not_spoil_it(network):
    slipped = Y.copy()
    slipped[[5, 70, 140, 200]] += [60, -45, 300, 25]
    again = nnstudio.train(X, slipped, holdout="none")
    assert rmse(again.predict(NEW_X), NEW_Y) < 1.25 * rmse(network.predict(NEW_X), NEW_Y)
    assert any(note.remedy and note.remedy.settings == {"outliers": "keep"} for note in again.notes)
    assert again.offer.settings["outliers"] == "drop"
    tested = make_plan(experiment_of(X[:200], slipped[:200], {}))
    assert sum(len(fold.test) for fold in tested.folds) == 200 and len(tested.split.train) == 197
    for settings, count in (
        ({"outliers": "keep"}, 200),
        ({"hidden": 3}, 200),
        ({"hidden": 3, "outliers": "drop"}, 197),
    ):
        assert (
            len(make_plan(experiment_of(X[:200], slipped[:200], settings | {"holdout": "none"})).split.train)
            == count
        )


@pytest.mark.parametrize("seed", range(10))
def test_a_rare_effect_and_a_long_tail_are_no_slips(seed):
    rng = np.random.default_rng(seed)
    x, noise = rng.random((400, 6)), rng.normal(size=400)
    rare, corner = x[:, 0] > 0.97, (x[:, 1] > 0.8) & (x[:, 2] < 0.15)
    for y in (noise + 50 * rare, noise + 50 * corner, np.exp(8 * x[:, 0] + noise / 2), np.exp(1.2 * noise)):
        assert len(make_plan(experiment_of(x, y, {"holdout": "none"})).split.train) == 400
