import numpy as np
import pandas as pd
import pytest

from nnstudio.analysis.series.horizon import repeated
from nnstudio.analysis.series.smoothing import smoothed
from nnstudio.data.reading import table_from_arrays
from nnstudio.data.series.seasons import calendar_seasons, likeliest_season, seasonal_pattern
from nnstudio.data.series.transforms import Transform


@pytest.mark.parametrize("season", [1, 4, 12])
def test_theta_agrees_with_statsmodels(season):
    theta = pytest.importorskip("statsmodels.tsa.forecasting.theta")
    t, rng = np.arange(120), np.random.default_rng(season)
    y = (200 + (0.8 + rng.normal(size=120)).cumsum()) * (1 + 0.2 * np.sin(2 * np.pi * t / season))
    theirs = theta.ThetaModel(y, period=season, deseasonalize=season > 1).fit().forecast(18)
    assert smoothed(y, 120, season, np.array([120]), 18).theta[0] == pytest.approx(theirs, rel=0.005)


def test_the_naive_forecasts_by_hand():
    y, origins = np.array([1, 2, 3, 4, np.nan, 6, 7]), np.array([2, 5, 6])
    assert repeated(y, origins, 2, 1).tolist() == [[2, 2], [4, 4], [6, 6]]
    assert repeated(y, origins, 4, 3).tolist() == [[2, 1, 2, 2], [3, 4, 2, 3], [4, 2, 6, 4]]


@pytest.mark.parametrize(
    ("step", "seasons"),
    [("YS", ()), ("QS", (4,)), ("ME", (12,)), ("W", (52,)), ("D", (7, 365)), ("B", (5,)), ("h", (24, 168))],
)
def test_the_dates_suggest_seasons(step, seasons):
    frame = pd.DataFrame({"date": pd.date_range("2001-01-01", periods=30, freq=step)})
    assert calendar_seasons(table_from_arrays(frame, "X", "x").columns) == seasons


def test_the_series_picks_among_them():
    t, noise = np.arange(1100), np.random.default_rng(0).normal(size=1100)
    found = [likeliest_season(noise + 2 * np.sin(2 * np.pi * t / each), (7, 365)) for each in (7, 365, 1)]
    assert found == [7, 365, 1]


@pytest.mark.parametrize("rows", [8, 40])
def test_a_pattern_is_told_from_its_trend(rows):
    y = np.arange(rows) - 50 + np.resize([3.0, -1, -4, 2], rows)
    assert seasonal_pattern(y, 4).effects == pytest.approx([3, -1, -4, 2])


def test_differences_are_those_of_pandas():
    y = pd.Series(np.random.default_rng(0).random(30) + 1)
    expected = np.log(y).diff(1).diff(4)
    assert Transform("y", True, (1, 4)).along(y.to_numpy()) == pytest.approx(expected, nan_ok=True)
