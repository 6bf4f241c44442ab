import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.analysis.forecast.forecaster import Forecaster
from nnstudio.cli import main
from nnstudio.lessons.samples import all_samples

BEIJING = all_samples()["beijing"].folder / "beijing_population.csv"
LINEAR = {"hidden": "none", "trainer": "trainlm", "holdout": "none", "epochs": 20, "restarts": 1}


def autoregressive(seed, count, weight=0.7):
    series = np.random.default_rng(seed).normal(size=count + 50)
    for row in range(1, len(series)):
        series[row] += weight * series[row - 1]
    return series[50:]


def windows(net):
    return sum(map(len, vars(net.data.split).values()))


def test_one_to_twenty_goes_on():
    net = nnstudio.train(np.arange(1, 21), lags=2, hidden="none")
    assert windows(net) == 18
    assert np.asarray(net.forecast(3)) == pytest.approx([21, 22, 23], abs=1e-3)


def test_a_lone_column_asks_for_lags():
    with pytest.raises(nnstudio.Problem, match="Set lags") as caught:
        nnstudio.train(np.arange(1, 21))
    assert windows(nnstudio.train(np.arange(1, 21), **caught.value.message.remedy.settings, **LINEAR)) == 16


@pytest.mark.parametrize("order", [["year", "y"], ["y", "year"]])
@pytest.mark.parametrize("roles", [{}, {"inputs": ["y"]}, {"targets": ["y"]}])
def test_the_time_is_no_input_and_no_target(order, roles):
    frame = pd.DataFrame({"year": 1900 + 5 * np.arange(20), "y": autoregressive(0, 20)})[order]
    net = nnstudio.train(frame, lags=2, **roles, **LINEAR)
    assert (net.data.inputs.unit_names, net.data.output_names) == (("y(t−1)", "y(t−2)"), ("y",))
    assert net.forecast(2, None).times == ["2000", "2005"]


@pytest.mark.parametrize(
    "settings", [{"lags": -1}, {"lags": "1,12"}, {"lags": 2, "delays": [1]}, {"lags": 2, "model": "som"}]
)
def test_lags_that_cannot_work_are_refused(settings):
    with pytest.raises(nnstudio.Problem, match="lags"):
        nnstudio.train(BEIJING, **settings)


@pytest.mark.parametrize(
    "settings",
    [
        {"lags": 3, "hidden": 2, "epochs": 10},
        {"delays": [2, 5], "hidden": 2, "epochs": 10},
        {"lags": 2, "model": "elman", "epochs": 10},
        {"lags": 2, "model": "grnn"},
        {"lags": 2, "model": "adaline", "epochs": 10},
    ],
)
def test_a_forecast_is_prediction_fed_back(settings):
    series = list(autoregressive(1, 40))
    net = nnstudio.train(series, holdout="none", **settings)
    for _ in range(6):
        series.append(net.predict([*series, 0.0])[-1])
    forecast = net.forecast(6)
    assert forecast.values == pytest.approx(series[40:])
    assert np.all(forecast.low < forecast.values) and np.all(forecast.values < forecast.high)


def test_two_targets_feed_each_other():
    angles = 0.3 * np.arange(44)
    frame = pd.DataFrame({"a": np.cos(angles), "b": np.sin(angles)})
    net = nnstudio.train(frame[:40], targets=["a", "b"], lags=1, **LINEAR)
    assert net.forecast(4).values == pytest.approx(frame[40:].to_numpy(), abs=1e-5)


@pytest.mark.parametrize("empty_inputs", ["drop", "fill"])
def test_other_inputs_come_from_rows_with_no_target(empty_inputs):
    rain, level = np.random.default_rng(0).random(33), np.zeros(33)
    for row in range(1, 33):
        level[row] = 0.5 * level[row - 1] + 2 * rain[row - 1]
    frame = pd.DataFrame({"rain": rain, "level": np.where(np.arange(33) < 30, level, np.nan)})
    net = nnstudio.train(frame[:32], lags=1, empty_inputs=empty_inputs, **LINEAR)
    assert net.forecast(3).values == pytest.approx(level[30:], abs=1e-5)
    with pytest.raises(nnstudio.Problem, match="Step 4 needs values of rain") as caught:
        net.forecast(4)
    assert len(Forecaster(net).forecast(9, or_fewer=True)) == 3
    assert len(nnstudio.train(frame, **caught.value.message.remedy.settings, **LINEAR).forecast(9)) == 9


def test_what_cannot_be_forecast_says_why():
    series = autoregressive(0, 30)
    with pytest.raises(nnstudio.Problem, match="Train one with lags"):
        nnstudio.train(series, series**2, **LINEAR).forecast(1)
    with pytest.raises(nnstudio.Problem, match="marks several"):
        frame = pd.DataFrame({"well": ["a", "b"] * 15, "y": series})
        nnstudio.train(frame, lags=1, sequences="well", **LINEAR).forecast(1)
    series[-2] = np.nan
    net = nnstudio.train(pd.DataFrame({"year": range(30), "y": series}), lags=2, smoothing="no", **LINEAR)
    with pytest.raises(nnstudio.Problem, match="empty cell"):
        net.forecast(1)
    for steps, level in [(0, 0.8), (1.5, 0.8), (10**9, 0.8), (1, 80)]:
        with pytest.raises(nnstudio.Problem, match=r"whole number|share"):
            net.forecast(steps, level)


def test_a_network_that_missed_the_latest_rows_says_so():
    net = nnstudio.train(autoregressive(0, 42), lags=2, **LINEAR | {"holdout": 0.25})
    assert "not learned from the last 10 rows" in str(net.forecast(1, None).notes[-1])


def test_a_short_series_has_no_band_and_says_so():
    forecast = nnstudio.train(autoregressive(0, 12), lags=2, **LINEAR).forecast(2)
    assert forecast.table.names == ("step", "x_predicted") and np.isnan(forecast.low).all()
    assert "There is no band" in str(forecast.notes[-1])


def test_the_back_test_never_sees_the_rows_that_it_scores():
    series = autoregressive(2, 60)
    first = Forecaster(nnstudio.train(series, lags=2, hidden=2, epochs=10)).back_test
    for block in first.blocks:
        changed = np.where(np.arange(60) < block[0], series, 9 * series + 5)
        second = Forecaster(nnstudio.train(changed, lags=2, hidden=2, epochs=10)).back_test
        mine, theirs = (each.network_before(block[0]).weights for each in (first, second))
        assert all(np.array_equal(mine[name], theirs[name]) for name in mine)


def test_the_band_has_the_width_that_theory_gives():
    forecast = nnstudio.train(autoregressive(3, 2000), lags=1, **LINEAR).forecast(6)
    theory = 1.2816 * np.sqrt(np.cumsum(0.49 ** np.arange(6)))
    assert forecast.high - forecast.values == pytest.approx(theory, rel=0.1)


def test_the_band_covers_its_share():
    inside = []
    for seed in range(100):
        series = autoregressive(seed, 84)
        forecast = nnstudio.train(series[:80], lags=1, **LINEAR).forecast(4)
        inside.append((forecast.low <= series[80:]) & (series[80:] <= forecast.high))
    assert 0.73 < np.mean(inside) < 0.9


def test_the_beijing_lesson():
    nets = [nnstudio.train(BEIJING, lags=4, smoothing="no", seed=seed) for seed in range(10)]
    assert windows(nets[0]) == 27
    steady = [net.forecast(1, None).values[0] for net in nets]
    assert min(steady) > 750 and max(steady) < 765 and round(steady[0]) == 754
    assert np.ptp(steady) < 0.01 * min(steady)
    forecast = nets[0].forecast(10)
    widths = forecast.high - forecast.low
    assert forecast.times[0] == "2011" and widths[0] < widths[4] and np.isnan(widths[-1])
    plain = [
        nnstudio.train(BEIJING, lags=4, seed=seed, smoothing="no", trainer="trainlm", weight_decay=0)
        for seed in range(4)
    ]
    assert np.ptp([net.forecast(1, None).values[0] for net in plain]) > 0.01 * min(steady)


def test_sunspots_beat_the_last_value(test_data):
    net = nnstudio.train(test_data / "public" / "sunspots_yearly.csv", lags=9)
    tested, spots = net.predictions["test"], net.data.table.column("sunspots").values
    errors = tested.outputs[:, 0] - spots[tested.rows], spots[tested.rows - 1] - spots[tested.rows]
    assert np.mean(errors[0] ** 2) < np.mean(errors[1] ** 2)


def test_the_command_line(tmp_path, monkeypatch):
    def call(line, status=0):
        result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    monkeypatch.chdir(tmp_path)
    Path("series.csv").write_text("人口\n" + "\n".join(map(str, range(1, 21))), "utf-8")
    assert "Set lags" in call("train series.csv", 1).stderr
    for option in ("--lags 2", "--set lags=2"):
        call(f"train series.csv {option} --set hidden=none -o series.nns")
        call("forecast series.nns --steps 3 -o out.csv")
        assert pd.read_csv("out.csv")["人口_predicted"].tolist() == pytest.approx([21, 22, 23], abs=1e-3)
    assert call("forecast series.nns --steps 1 --level 0").stdout.startswith("step,人口_predicted\n1,2")
    call("forecast series.nns --steps 0", 2)


def test_the_band_widens_with_the_predicted_value():
    river = 20 * np.exp(0.3 * autoregressive(4, 1200, 0.9))
    shares = []
    for end in 900 + np.argsort(river[900:])[[15, -15]]:
        forecast = nnstudio.train(river[: end + 1], lags=1, **LINEAR).forecast(1)
        shares.append((forecast.high - forecast.values) / forecast.values)
    # The noise is 30% of the flow, whether that is low or many times as high.
    assert np.ravel(shares) == pytest.approx([0.4, 0.4], abs=0.15)


def test_a_short_dated_series_has_a_band_that_covers_its_share():
    inside = []
    for seed in range(40):
        series = 50 + (1 + np.random.default_rng(seed).normal(size=26)).cumsum()
        frame = pd.DataFrame({"year": 1990 + np.arange(20), "y": series[:20]})
        forecast = nnstudio.train(frame, holdout="none").forecast(6)
        inside.append((forecast.low <= series[20:]) & (series[20:] <= forecast.high))
    assert 0.7 < np.mean(inside) < 0.92


def test_a_fading_memory_forecasts_the_rows_that_have_drivers():
    rain = np.random.default_rng(0).random(205)
    level = pd.Series(rain).ewm(span=10).mean() + 0.01 * autoregressive(0, 205, 0)
    frame = pd.DataFrame(
        {
            "day": pd.date_range("2020-01-01", periods=205),
            "rain": rain,
            "level": level[:200].reindex(range(205)),
        }
    )
    net = nnstudio.train(frame, targets="level", memory=[5], **LINEAR)
    forecast = net.forecast(5)
    assert forecast.values == pytest.approx(net.predict(frame)[200:])
    assert np.all(forecast.low < forecast.values)
    with pytest.raises(nnstudio.Problem, match="Step 6 needs values of rain"):
        net.forecast(6)
