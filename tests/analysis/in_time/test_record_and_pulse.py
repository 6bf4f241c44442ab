import numpy as np
import pandas as pd
import pytest

import nnstudio
from nnstudio.analysis.in_time.pulse import of_pulses, pulse_responses
from nnstudio.analysis.in_time.scenarios import scenario_plot
from nnstudio.analysis.results import results_of
from nnstudio.data.reading import table_from_arrays
from nnstudio.render.plots.marks import peaks
from tests.wells import LINEAR, well


def record_of(network):
    first = results_of(network).exhibits[0]
    assert first.key == "time"
    return first.content, {str(each.name): each for each in first.content.series}


def seconds(dates):
    return dates.to_numpy().astype("datetime64[s]").astype(float)


def test_the_record_shades_the_test_and_shows_its_own_predictions_there():
    frame = well(600)
    frame.loc[500:, "head"] = np.nan
    network, times = nnstudio.train(frame, **LINEAR), seconds(frame["date"])
    plot, series = record_of(network)
    assert plot.dates_x and series["test period"].x.tolist() == times[[400, 400, 499, 499]].tolist()
    assert np.array_equal(series["predicted in the test"].y, network.predictions["test"].outputs[:, 0])
    assert np.array_equal(series["measured"].y, frame["head"][:500])
    predicted, outside = series["predicted"], np.r_[:400, 500:600]
    assert predicted.y[~np.isnan(predicted.y)] == pytest.approx(network.predict(frame)[outside])
    assert np.isnan(peaks(predicted.x, predicted.y, 1e6)[1]).sum() == 1
    assert np.array_equal(plot.hanging.y, frame["rain"][frame["rain"] > 0])


def test_rare_readings_are_points():
    _, series = record_of(nnstudio.train(well(every=7), **LINEAR))
    assert series["measured"].style == "points"
    assert list(series) == ["test period", "measured", "predicted", "predicted in the test"]


@pytest.mark.parametrize(
    ("name", "hangs"),
    [("降雨量", True), ("PRCP", True), ("P (mm)", True), ("strain", False), ("pumping", False)],
)
def test_only_rain_hangs(name, hangs):
    plot, _ = record_of(nnstudio.train(well(100).rename(columns={"rain": name}), **LINEAR))
    assert bool(plot.hanging) == hangs


def test_a_sequence_without_dates_runs_along_its_steps():
    plot, series = record_of(nnstudio.train(well(100).drop(columns="date"), **LINEAR, delays=[0, 1]))
    assert not plot.dates_x and series["test period"].x.tolist() == [81, 81, 100, 100]


def test_a_curve_that_reads_the_last_value_says_so():
    assert str(results_of(nnstudio.train(well(100), **LINEAR, lags=2)).exhibits[0].title).endswith(
        "over time, 1 step ahead"
    )


def test_several_rows_for_each_date_are_not_joined_up():
    frame = pd.concat([well(100, seed=seed) for seed in range(3)])
    assert {each.style for each in record_of(nnstudio.train(frame, **LINEAR))[0].series} == {"band", "points"}


def test_independent_rows_have_no_plot_along_time():
    network = nnstudio.train(well(100).drop(columns="date"), **LINEAR)
    assert results_of(network).exhibits[0].key == "fit" and not of_pulses(network)


def test_the_pulse_is_the_response_that_made_the_well():
    lags, changes = pulse_responses(nnstudio.train(well(), **LINEAR), "rain", 10)
    a = 1 - np.exp(-1 / 30)
    assert changes[:, 0] == pytest.approx(0.2 * 10 * a * (1 - a) ** lags, abs=0.002)


@pytest.mark.parametrize(
    "values",
    [
        {"memory": [3, 20], "delays": [0, 2]},
        {"delays": [1, 4]},
        {"model": "elman", "hidden": 2, "hidden_transfer": "purelin"},
    ],
)
def test_the_pulse_is_what_a_changed_row_does_to_later_predictions(values):
    frame = well(400, span=5)
    network, pulsed = nnstudio.train(frame, **LINEAR | values), frame.copy()
    pulsed.loc[200, "rain"] += 7
    lags, changes = pulse_responses(network, "rain", 7)
    expected = (network.predict(pulsed) - network.predict(frame))[200 + lags]
    assert np.abs(expected).max() > 0.01 and changes[:, 0] == pytest.approx(expected, abs=1e-9)


def test_scenarios_without_dates_lie_along_their_steps():
    network = nnstudio.train(well(300), **LINEAR)
    tables = [table_from_arrays(frame) for frame in (well(50), well(30).drop(columns="date"))]
    plot = scenario_plot(network, [(each, network.predict_table(each).values) for each in tables])
    assert not plot.dates_x and [each.x[-1] for each in plot.series] == [50, 30]
