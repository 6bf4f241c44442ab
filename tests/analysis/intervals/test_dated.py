import re

import numpy as np
import pandas as pd
import pytest
from scipy.signal import lfilter

import nnstudio
from nnstudio.analysis.interval_plots import interval_plot
from nnstudio.analysis.intervals.local_scale import design_effect
from nnstudio.analysis.intervals.skewed import likeliest_logarithm

QUICK = {"hidden": 3, "trainer": "trainlm", "epochs": 15}
LEARNED = 1200


def dated(**columns):
    table = pd.DataFrame(columns)
    return table.assign(date=pd.date_range("2001-01-01", periods=len(table)))


def river(keeps):
    """Synthetic. It keeps this share of its water each day, and errs by a ratio that lasts for days."""
    rng = np.random.default_rng(0)
    rain = rng.gamma(0.3, 8, 4000)
    noise = lfilter([0.6], [1, -0.8], rng.normal(size=len(rain)))
    return dated(rain=rain, flow=(1 + lfilter([1], [1, -keeps], rain)) * np.exp(0.25 * noise))


@pytest.mark.parametrize(("keeps", "settings"), [(0.7, {}), (0.7, QUICK), (0, {"memory": "none", **QUICK})])
def test_a_rivers_interval_holds_its_floods_too(keeps, settings):
    days = river(keeps)
    network = nnstudio.train(days[:LEARNED], targets="flow", **settings)
    low, high = (each[LEARNED:] for each in network.predict_interval(days, 0.8))
    flow, predicted = days.flow.to_numpy()[LEARNED:], network.predict(days)[LEARNED:]
    inside = (low <= flow) & (flow <= high)
    assert bool(network.settings["memory"]) == bool(keeps)
    assert inside.mean() == pytest.approx(0.8, abs=0.07)
    assert inside[flow >= np.quantile(flow, 0.9)].mean() >= 0.65
    assert (high - predicted > predicted - low)[predicted > 1].all()
    about = str(interval_plot(network, level=0.8).about)
    assert "varies with the prediction" in about
    if not settings:
        assert f"calibrated on {LEARNED} held-out errors" in about
        # As many independent errors would promise 77 to 83%.
        assert int(re.search(r"hold (\d+) to", about)[1]) < 77


def test_a_later_period_alone_shows_noise_that_follows_an_input():
    rng = np.random.default_rng(0)
    a, b = rng.uniform(-1, 1, (2, 1500))
    days = dated(a=a, b=b, y=3 * a + np.where(b > 0, 1, 0.1) * rng.normal(size=len(a)))
    low, high = nnstudio.train(days, targets="y", **QUICK).predict_interval(days)
    assert 5 < np.median((high - low)[b > 0]) / np.median((high - low)[b < 0]) < 15


def test_after_a_drift_the_earlier_years_do_not_narrow_the_interval():
    rng = np.random.default_rng(0)
    a = rng.uniform(-1, 1, 300)
    days = dated(a=a, y=3 * a + np.where(np.arange(300) < 240, 0.1, 1) * rng.normal(size=300))
    low, high = nnstudio.train(days, targets="y").predict_interval(days, 0.8)
    assert np.median(high - low) == pytest.approx(2 * 1.282, rel=0.25)


def test_errors_are_ratios_only_where_that_evens_them():
    rng = np.random.default_rng(0)
    true, noise = 5 + np.exp(rng.normal(2, 1, 2000)), rng.normal(size=2000)
    by_ratio, by_sum = true * np.exp(0.2 * noise), true + noise
    assert likeliest_logarithm(by_ratio, by_ratio, true).offset < 2
    assert likeliest_logarithm(by_sum, by_sum, true) is None
    assert likeliest_logarithm(by_ratio - 10, by_ratio - 10, true - 10) is None


def test_rows_that_repeat_one_error_count_as_one():
    assert design_effect(np.repeat([1.0, -2, 1], 7), np.repeat([0, 1, 2], 7)) == pytest.approx(7)
