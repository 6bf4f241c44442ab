import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.engine.lags import lag_settings
from nnstudio.support.messages import Problem
from tests.engine.suite import bits

RNG = np.random.default_rng(0)
X = RNG.normal(size=(60, 2))
Y = np.sin(X[:, 0]) + X[:, 1] + RNG.normal(0, 0.1, 60)
TARGETS = {"numbers": Y, "classes": np.where(Y > 0, "high", "low")}
GAPPY = {
    "a": [1, 2, np.nan, 9, 4, 100, 100, np.nan],
    "kind": ["p", "q", "q", None, "q", "p", "p", "p"],
    "y": [1.5, 2, 3, 4, 5, 6, 7, 8],
    "part": ["train"] * 5 + ["test"] * 3,
}


def spoiled(columns, rows):
    """Other inputs and other targets in these rows."""
    changed = {name: np.array(values) for name, values in columns.items()}
    for name, values in changed.items():
        if name != "part":
            is_text = values.dtype.kind == "U"
            values[rows] = (
                np.where(values[rows] == "low", "high", "low") if is_text else values[rows] * -7 + 3
            )
    return changed


def fold_weights(monkeypatch, experiment, plan):
    """Each fold's weights and decay. The plan is given, since classes decide how rows are split."""
    found, outputs = [], Study._outputs

    def noting(study, fold, rows):
        found.append(bits([dict(fold.weights), fold.model.weight_decay]))
        return outputs(study, fold, rows)

    with monkeypatch.context() as patch:
        patch.setattr(Study, "_outputs", noting)
        patch.setattr("nnstudio.analysis.study.make_plan", lambda _: plan)
        Study(experiment).advance()
    return found


@pytest.mark.parametrize(
    ("task", "settings"),
    [("numbers", {}), ("classes", {}), ("numbers", {"delays": [1, 2]})],
    ids=["numbers", "classes", "back-test"],
)
def test_in_each_fold_changing_the_test_rows_changes_no_weight(monkeypatch, task, settings):
    columns = {"a": X[:, 0], "b": X[:, 1], "y": TARGETS[task]}
    settings = settings | {"folds": 3, "epochs": 12}
    first = nnstudio.train(columns, **settings)
    plan = first.record.plan
    before = fold_weights(monkeypatch, first.experiment, plan)
    assert len(before) == 3
    for place, fold in enumerate(plan.folds):
        other = nnstudio.train(spoiled(columns, fold.test), **settings)
        assert bits(dict(other.weights)) != bits(dict(first.weights))
        assert fold_weights(monkeypatch, other.experiment, plan)[place] == before[place]


@pytest.mark.parametrize("task", TARGETS)
def test_in_a_split_of_ones_own_changing_the_test_rows_changes_no_weight(task):
    columns = {"a": X[:, 0], "b": X[:, 1], "y": TARGETS[task], "part": ["train"] * 40 + ["test"] * 20}
    first, second = (nnstudio.train(each, epochs=30) for each in (columns, spoiled(columns, slice(40, None))))
    assert bits(dict(first.weights)) == bits(dict(second.weights))
    assert first.scores["test"] != second.scores["test"]


def test_noisy_labels_get_more_decay_than_clean_ones():
    clean, noise = (
        nnstudio.train(X, np.where(signal > 0, "a", "b"), holdout="none", epochs=0).settings["weight_decay"]
        for signal in (X[:, 0], np.random.default_rng(1).normal(size=60))
    )
    assert noise >= 10 * clean > 0


def test_what_the_user_sets_is_obeyed():
    asked = {"restarts": 2, "weight_decay": 0.5, "hidden": (3,), "validation": 0.25}
    network = nnstudio.train(X, TARGETS["classes"], holdout="none", epochs=5, **asked)
    assert {name: network.settings[name] for name in ("restarts", "weight_decay")} == {
        "restarts": 2,
        "weight_decay": 0.5,
    }
    assert (network.weights["W1"].shape, len(network.data.split.validation)) == ((3, 2), 15)
    assert "validation" in network.snapshot.curves.names


def test_the_starts_are_recorded_and_saved(tmp_path):
    network = nnstudio.train(X, Y, holdout="none", committee=False)
    errors = network.record.start_errors
    assert (network.settings["trainer"], network.stop_reason, len(errors)) == ("trainbr", "evidence", 3)
    assert network.snapshot.curves.at("error", network.snapshot.step) in errors
    network.save(tmp_path / "kept.nns")
    assert nnstudio.load(tmp_path / "kept.nns").record.start_errors == errors


def test_no_rows_are_set_aside_for_a_validation_that_stops_nothing():
    x = np.linspace(0, 1, 300) ** 2
    counts = [
        len(nnstudio.train(x, x, trainer=trainer, epochs=0).data.split.validation)
        for trainer in ("auto", "trainlm")
    ]
    assert counts == [0, 45]


def test_a_back_test_learns_only_from_the_past_and_the_kept_network_from_everything():
    network = nnstudio.train({"y": Y[:52]}, delays=[1, 2], epochs=3)
    folds = network.record.plan.folds
    assert [fold.test.tolist() for fold in folds] == [[row, row + 1] for row in range(42, 52, 2)]
    assert all(fold.train.tolist() == list(range(2, fold.test[0])) for fold in folds)
    assert network.data.split.train.tolist() == list(range(2, 52))
    assert any("refitted on all the rows" in str(note) for note in network.notes)
    with pytest.raises(Problem, match="steps in time"):
        nnstudio.train(X, Y, holdout="backtest", rows="independent")


def test_one_hot_columns_are_found_and_scored_as_classes():
    columns = {"a": X[:, 0], "b": X[:, 1], "y1": 1.0 * (Y > 0), "y2": 1.0 * (Y <= 0)}
    network = nnstudio.train(columns, holdout=0.3, epochs=50)
    assert (network.settings["inputs"], network.settings["targets"]) == (("a", "b"), ("y1", "y2"))
    assert network.scores["test"]["accuracy"] > 0.8
    assert network.predict([[0, 3], [0, -3]]).tolist() == ["y1", "y2"]
    assert "rmse" in nnstudio.train(columns, task="numbers", epochs=1).scores["test"]


def test_empty_inputs_are_counted_and_can_be_filled_from_the_training_rows(tmp_path):
    filled = nnstudio.train(GAPPY, epochs=5)
    note = next(note for note in filled.notes if "(3 in all)" in str(note))
    dropped = nnstudio.train(GAPPY, epochs=5, **note.remedy.settings)
    assert "left out (3 in all)" in " ".join(map(str, dropped.notes))
    assert [len(each.data.x) for each in (dropped, filled)] == [3, 5]
    assert filled.data.inputs.fills == {"a": 3, "kind": "q"}
    filled.save(tmp_path / "kept.nns")
    answers = nnstudio.load(tmp_path / "kept.nns").predict({"a": [np.nan, 3, 3], "kind": ["q", None, "q"]})
    assert answers == pytest.approx([filled.predict({"a": [3], "kind": ["q"]})[0]] * 3)


def test_a_numbered_class_is_no_input_of_a_clustering_model(test_data):
    network = nnstudio.train(test_data / "public" / "zoo.csv", model="competitive", epochs=1)
    assert "type" not in network.settings["inputs"]


@pytest.mark.parametrize(("name", "limit"), [("cancer1", 1.87), ("diabetes1", 26.01), ("glass1", 38.04)])
def test_proben1_is_within_a_deviation_of_the_published_error(name, limit, test_data):
    path = test_data / "public" / f"proben1_{name}.csv"
    networks = (nnstudio.train(path, seed=seed, committee=False) for seed in range(10))
    assert 100 * (1 - np.mean([each.scores["test"]["accuracy"] for each in networks])) <= limit


def test_the_beijing_forecast_hardly_depends_on_the_seed(test_data):
    path = test_data / "course" / "beijing_population.csv"
    experiment = nnstudio.train(path, epochs=0).experiment
    lags = lag_settings(experiment.table, experiment.roles, 4)
    rows = {"population_10k": np.append(experiment.table.column("population_10k").values, np.nan)}
    forecasts = [nnstudio.train(path, seed=seed, folds=2, **lags).predict(rows)[-1] for seed in range(10)]
    assert 750 < min(forecasts) <= max(forecasts) < min(765, 1.01 * min(forecasts))


def test_sunspots_beat_the_last_value(test_data):
    network = nnstudio.train(test_data / "public" / "sunspots_yearly.csv", delays=[1, 2, 3, 4])
    spots, rows = network.data.table.column("sunspots").values, network.predictions["test"].rows
    assert network.scores["test"]["rmse"] < np.sqrt(np.mean((spots[rows] - spots[rows - 1]) ** 2))
