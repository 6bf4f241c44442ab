"""Absent steps, dates with two meanings, uneven dates, and targets that are read on different days."""

import numpy as np
import pandas as pd
import pytest

import nnstudio
from nnstudio.api.network import experiment_of

ABSENT = [1, 30, 31, 55]
MONTHS = pd.date_range("2015-01-01", periods=72, freq="MS")


def series(**clock):
    """Synthetic: a season of twelve steps."""
    noise = np.random.default_rng(0).normal(0, 1, 72)
    return pd.DataFrame(clock | {"y": 100 + 20 * np.sin(np.arange(72) * np.pi / 6) + noise})


def emptied(whole):
    return whole.assign(y=whole["y"].mask(whole.index.isin(ABSENT)))


def well():
    """Synthetic, and it ends on 5 December 2019."""
    days = pd.DataFrame({"date": pd.date_range(end="2019-12-05", periods=200)})
    days["rain"] = np.random.default_rng(0).gamma(0.3, 8, len(days))
    return days.assign(head=12 + days["rain"].ewm(alpha=1 / 30).mean())


def test_absent_months_give_the_forecast_of_empty_cells(tmp_path):
    whole = series(date=MONTHS)
    whole.drop(ABSENT).to_csv(tmp_path / "sales.csv", index=False)
    net, expected = nnstudio.train(tmp_path / "sales.csv"), nnstudio.train(emptied(whole)).forecast()
    assert net.forecast().values == pytest.approx(expected.values) and expected.values.argmax() == 3
    assert any("(4 in all): 2015-02-01" in str(note) for note in net.notes)
    net.save(tmp_path / "sales.nns")
    assert nnstudio.load(tmp_path / "sales.nns").forecast().values == pytest.approx(expected.values)


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize(
    "clock",
    [
        *(
            {"date": pd.date_range("2015-01-01", periods=72, freq=each)}
            for each in ["ME", "QS", "W", "D", "h"]
        ),
        {"year": np.arange(1950, 2022)},
        {"month": 100 * MONTHS.year + MONTHS.month},
        {"year": MONTHS.year, "month": MONTHS.month},
    ],
)
def test_absent_steps_are_put_in_on_any_calendar(clock, direction):
    whole = series(**clock)
    got, expected = (
        experiment_of(each[::direction], None, {}).table for each in (whole.drop(ABSENT), emptied(whole))
    )
    for name in whole:
        np.testing.assert_array_equal(got.column(name).values, expected.column(name).values)


@pytest.mark.parametrize("week", ["Mon Tue Wed Thu Fri", "Mon Tue Wed Thu Fri Sat"])
def test_closed_days_are_no_gaps(week):
    days = pd.bdate_range("2015-01-01", periods=72, freq="C", weekmask=week, holidays=["2015-02-10"])
    assert experiment_of(series(date=days), None, {}).table.rows == 72


def test_dates_with_two_meanings_are_read_to_fit_the_training_table(tmp_path):
    net, path = nnstudio.train(well(), targets="head", memory=[30], hidden=2), tmp_path / "wet.csv"
    future = pd.DataFrame({"date": pd.date_range("2019-12-06", periods=5), "rain": 3.0})
    for spelling, count in [("%d/%m/%Y", 5), ("%m/%d/%Y", 5), ("%d/%m/%Y", 1)]:
        future[:count].to_csv(path, index=False, date_format=spelling)
        assert net.predict(path) == pytest.approx(net.predict(future[:count]))
    path.write_text("date,rain\n03/04/2021,1\n")
    notes = net.predict_table(nnstudio.data.reading.read_table(path)).notes
    assert any("“03/04/2021” is no clear date" in str(note) for note in notes)


def test_an_uneven_series_is_told_why_it_has_no_forecast():
    readings = well()[["date", "head"]][np.random.default_rng(0).random(200) < 0.2]
    with pytest.raises(nnstudio.Problem, match="unevenly spaced") as caught:
        nnstudio.train(readings, hidden=2).forecast(3)
    net = nnstudio.train(readings, **caught.value.message.remedy.settings)
    assert np.isfinite(net.forecast(3, level=None).values).all()


def test_targets_that_share_no_row_are_named():
    days = well()
    days = days.assign(head=days["head"][::2], other=days["head"][1::2])
    with pytest.raises(nnstudio.Problem, match="all of the targets head, other") as caught:
        nnstudio.train(days, targets=["head", "other"])
    net = nnstudio.train(days, hidden=2, **caught.value.message.remedy.settings)
    alone = nnstudio.train(days.drop(columns="other"), hidden=2)
    assert net.predict(days) == pytest.approx(alone.predict(days))
