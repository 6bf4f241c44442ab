"""A date and a target: the automatic choices, their reversal, and the scores over the horizon."""

import json
import runpy
import zipfile

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.analysis.prediction import prediction_of
from nnstudio.analysis.results import results_of
from nnstudio.analysis.series.horizon import trial_forecasts
from nnstudio.cli import main
from nnstudio.data.reading import table_from_arrays
from nnstudio.project import open_project

CHOICES = ("delays", "season", "logarithm", "differences", "smoothing", "horizon")


def dated(y, step="MS"):
    return pd.DataFrame({"date": pd.date_range("1990-01-01", periods=len(y), freq=step), "y": y})


def sales(count=96, seed=0):
    """Synthetic: growth and a season that multiply."""
    t, noise = np.arange(count), np.random.default_rng(seed).normal(0, 0.02, count)
    return 100 * np.exp(0.025 * t + 0.3 * np.sin(t * np.pi / 6) + noise)


def choices(net):
    return {name: net.settings[name] for name in CHOICES}


@pytest.fixture(scope="module")
def net():
    return nnstudio.train(dated(sales()), targets="y")


def test_a_date_and_a_target_are_enough(net):
    assert choices(net) == dict(zip(CHOICES, [(1, 2, 12), 12, "yes", (12,), "yes", 12], strict=True))
    assert net.data.inputs.unit_names[0] == "Δ₁₂ ln y(t−1)"
    forecast, later = net.forecast(), sales(108)[96:]
    assert forecast.times[0] == "1998-01-01" and forecast.values == pytest.approx(later, rel=0.12)
    assert "exponential smoothing" in str(forecast.notes[0])
    assert np.all(np.diff((forecast.high - forecast.values) / forecast.values) > 0)


def test_newest_first_gives_the_same_forecast(net):
    turned = nnstudio.train(dated(sales())[::-1])
    assert turned.forecast(3).high == pytest.approx(net.forecast(3).high, rel=1e-5)
    assert turned.scores["forecast"]["methods"]["last"] == pytest.approx(
        net.scores["forecast"]["methods"]["last"]
    )


def test_each_choice_has_a_click_that_reverses_it(net):
    remedies = {
        name: dict(each.remedy.settings) for each in net.notes if each.remedy for name in each.remedy.settings
    }
    assert remedies.keys() == {"lags", "smoothing", "season", "logarithm", "differences"}
    curve = nnstudio.train(dated(sales()), **remedies.pop("lags"))
    assert curve.data.inputs.unit_names == ("date",)
    for name, settings in remedies.items():
        assert nnstudio.train(dated(sales()), holdout="none", **settings).settings[name] in ("no", "none", ())


@pytest.mark.parametrize(
    "settings",
    [
        {"delays": (1, 2, 3)},
        {"hidden": (2,), "season": 6, "horizon": 3, "differences": (1, 12)},
        {"model": "elman", "epochs": 5},
        {"model": "grnn"},
        {"model": "gru", "epochs": 5},
    ],
)
def test_what_is_set_is_obeyed_and_a_forecast_is_prediction_fed_back(settings):
    y = list(sales(60))
    own = nnstudio.train(dated(y), smoothing="no", holdout=0.2, **settings)
    assert {name: own.settings[name] for name in settings} == settings
    tested = own.predictions["test"]
    assert tested.outputs[:, 0] == pytest.approx(own.predict(dated(y))[tested.rows])
    for _ in range(14):
        y.append(own.predict(dated([*y, np.nan]))[-1])
    assert own.forecast(14, None).values == pytest.approx(y[60:])


def test_rows_that_follow_the_table_are_predicted_from_its_end(net):
    whole = dated(sales(100))
    assert net.predict(whole[96:]) == pytest.approx(net.predict(whole)[96:])


@pytest.mark.parametrize(
    ("y", "step"),
    [
        (20.0 - np.arange(26), "YS"),
        (1.1 ** np.arange(26), "YS"),
        (np.resize([3, 9, 4, 1.5], 40), "QS"),
        (np.resize([3, 9, 4, 1.5, 7, 0, 2.5], 60), "D"),
        (np.sin(0.7 * np.arange(90)), "YS"),
    ],
)
def test_a_series_without_noise_goes_on_exactly(y, step):
    assert nnstudio.train(dated(y[:-6], step)).forecast(6, None).values == pytest.approx(y[-6:], abs=0.01)


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame({"t": np.arange(30), "y": sales(30)}),
        pd.DataFrame({"year": 1900 + np.arange(14) ** 2, "y": sales(14)}),
        pd.DataFrame({"year": np.repeat(np.arange(2000, 2010), 3), "y": sales(30)}),
        dated(sales(30)).assign(z=sales(30, 1)),
    ],
)
def test_other_tables_get_no_lags(frame):
    assert nnstudio.train(frame, epochs=2, holdout="none").settings["delays"] == (0,)


def test_a_test_file_that_follows_on_is_tested_whole(tmp_path):
    frame, paths = dated(sales(72)), [str(tmp_path / name) for name in ("early.csv", "late.csv")]
    frame[:60].to_csv(paths[0], index=False)
    frame[60:].to_csv(paths[1], index=False)
    result = CliRunner().invoke(main, ["train", paths[0], "--test", paths[1], "--json"])
    scores = json.loads(result.stdout)["scores"]
    assert scores["test"]["rows"] == scores["forecast"]["origins"] == 12


def test_a_network_that_memorises_gets_no_larger_share():
    exact = nnstudio.train(dated(sales()), model="grnn", spread=0.001, holdout="none")
    assert exact.scores["train"]["rmse"] < 1e-6
    assert "25% the network's" in str(exact.forecast(1, None))


def test_a_gap_near_the_end_leaves_the_smoothing_alone():
    y = sales()
    y[-2] = np.nan
    forecast = nnstudio.train(dated(y)).forecast(3)
    assert forecast.values == pytest.approx(sales(99)[96:], rel=0.1)
    assert "smoothing stands alone" in str(forecast)


@pytest.mark.parametrize(
    ("frame", "settings", "words"),
    [
        (dated(sales(30) - 150), {"logarithm": "yes"}, "has no logarithm"),
        (dated(sales(30)), {"differences": 1, "earlier": "zeros"}, "before the first row"),
        (dated(sales(30)), {"differences": 40}, "steps before it"),
        (dated(sales(30)), {"smoothing": "yes", "lags": 0}, "its own past"),
    ],
)
def test_what_cannot_work_is_refused(frame, settings, words):
    with pytest.raises(nnstudio.Problem, match=words):
        nnstudio.train(frame, **settings)


def test_the_headline_is_the_error_over_the_horizon(net):
    y, scores = sales(), net.scores["forecast"]
    pairs = [(origin, row) for origin in range(77, 96) for row in range(origin, min(origin + 12, 96))]
    assert list(scores["methods"]) == ["forecast", "network", "last", "seasonal_naive", "theta"]
    assert scores["methods"]["last"]["mae"] == pytest.approx(
        np.mean([abs(y[t] - y[o - 1]) for o, t in pairs])
    )
    naive = scores["methods"]["seasonal_naive"]["mae"]
    assert naive == pytest.approx(np.mean([abs(y[t] - y[t - 12]) for _, t in pairs]))
    assert scores["methods"]["forecast"]["mae"] < naive / 2
    rmse = scores["methods"]["forecast"]["rmse"]
    assert str(results_of(net).headline) == f"RMSE {rmse:.4g}, 1 to 12 steps ahead"


def test_a_random_walk_is_found_no_better_than_its_last_value():
    walks = [100 + np.random.default_rng(seed).normal(size=120).cumsum() for seed in range(6)]
    told = [
        any("repeating the last" in str(each) for each in nnstudio.train(dated(y)).findings) for y in walks
    ]
    assert sum(told) >= 4


@pytest.mark.parametrize("settings", [{}, {"holdout": 0.3}, {"lags": 3}, {"horizon": 24}])
@pytest.mark.parametrize("later", ["negative", "other season"])
def test_no_test_value_affects_a_prediction_made_before_it(settings, later):
    def made(y):
        net = nnstudio.train(dated(y), **settings)
        trials = net.record.forecasts or [trial_forecasts(net.snapshot, net.record.plan.series)]
        # By the origin's row: every method's forecasts.
        return net, {int(each[0, k, 0]): each[1:, k] for each in trials for k in range(each.shape[1])}

    y = sales(72)
    first, mine = made(y)
    for start in (min(mine), max(mine) - 5):
        other = -50.0 * np.arange(72) if later == "negative" else np.resize([1e4, 2.5, 700], 72)
        second, theirs = made(np.where(np.arange(72) < start, y, other))
        assert second.record.plan.preparation == first.record.plan.preparation
        assert second.record.plan.series == first.record.plan.series
        for origin in mine:
            assert np.array_equal(mine[origin], theirs[origin], equal_nan=True) == (origin <= start)
        tested = [each.predictions["test"] for each in (first, second)]
        assert np.array_equal(*(each.outputs[each.rows <= start] for each in tested))


def test_a_saved_project_gives_the_same_forecast(net, tmp_path):
    net.save(tmp_path / "sales.nns")
    opened = nnstudio.load(tmp_path / "sales.nns")
    assert opened.scores == net.scores and choices(opened) == choices(net)
    assert str(opened.forecast(12)) == str(net.forecast(12))


@pytest.mark.parametrize(
    ("settings", "pinned"), [({}, {"inputs": ("date",)}), ({"lags": 2}, {"smoothing": "no"})]
)
def test_a_project_from_before_these_choices_is_trained_as_it_was(settings, pinned, tmp_path):
    nnstudio.train(dated(sales(30)), epochs=1, holdout="none", **settings).save(tmp_path / "new.nns")
    with zipfile.ZipFile(tmp_path / "new.nns") as new, zipfile.ZipFile(tmp_path / "old.nns", "w") as old:
        index = json.loads(new.read("project.json")) | {"study": None, "version": 2}
        index["settings"] = {
            name: each for name, each in index["settings"].items() if name not in CHOICES[1:]
        }
        for name in new.namelist():
            old.writestr(name, json.dumps(index) if name == "project.json" else new.read(name))
    assert pinned.items() <= open_project(tmp_path / "old.nns").experiment.values().items()


def test_exports_carry_the_transforms_and_say_what_they_leave_out(net, tmp_path):
    for suffix in (".py", ".c", ".m", ".json", ".txt", ".tex"):
        net.export(path := tmp_path / f"sales{suffix}")
        assert "exponential smoothing, which is left out" in path.read_text("utf-8")
    y = sales(40, seed=1)
    answers = runpy.run_path(str(tmp_path / "sales.py"))["predict"](y)
    assert np.isfinite(answers[24:]).all() and answers == pytest.approx(net.predict(y), nan_ok=True)
    with pytest.raises(nnstudio.Problem, match="cannot be imported"):
        nnstudio.import_weights(tmp_path / "sales.json")


def test_the_report_holds_the_forecast(net, tmp_path):
    net.report(tmp_path / "sales.html")
    page = (tmp_path / "sales.html").read_text("utf-8")
    assert all(words in page for words in ("Forecast of y", "1998-12-01", "Network alone", "Seasonal naive"))


def test_the_airline_beats_the_seasonal_naive_forecast(test_data):
    frame = pd.read_csv(test_data / "public" / "airline.csv")
    y, forecast = frame["Passengers"].to_numpy(), nnstudio.train(frame[:-24]).forecast(24, None)
    assert np.abs(forecast.values - y[-24:]).mean() < np.abs(np.tile(y[-36:-24], 2) - y[-24:]).mean()


def test_predicting_empty_years_points_to_the_forecast():
    frame = pd.DataFrame({"year": np.arange(2000, 2024), "y": np.sqrt(np.arange(1, 25))})
    net = nnstudio.train(frame[:20])
    for rows, is_told in ((frame[20:], False), (frame[20:].assign(y=np.nan), True)):
        notes = prediction_of(net, table_from_arrays(rows)).notes
        assert any("use a forecast" in str(each) for each in notes) == is_told
