import pandas as pd

from nnstudio.render.figure_table import figure_rows
from tests.gui.user import cell_text


def test_train_forecast_and_save(user, tmp_path):
    user.open_sample("beijing")
    user.train()
    user.tab("predict")
    panel = user.bench.pages["predict"].ahead.panel
    assert panel.isVisible() and cell_text(panel.grid, 0, 0) == "2011"
    assert "80% band rests on" in user.words()
    user.type_into(panel.steps.lineEdit(), "3")
    user.wait()
    band, measured, forecast = panel.plot.view.figure.series[:3]
    assert (band.style, measured.x[0], forecast.x[-1]) == ("band", 1980, 2013)
    user.press("Save as CSV…")
    user.name_file(tmp_path / "ahead.csv")
    saved = pd.read_csv(tmp_path / "ahead.csv")
    assert saved["year"].tolist() == [2011, 2012, 2013] and len(saved.columns) == 4


def test_other_inputs_end_the_forecast_and_can_be_left_out(user, tmp_path):
    days = pd.date_range("2024-01-01", periods=40)
    rain = [count * 7 % 11 / 3 for count in range(40)]
    frame = pd.DataFrame({"day": days, "rain": rain, "level": [count % 9 + count / 7 for count in range(40)]})
    frame.to_csv(tmp_path / "well.csv", index=False)
    user.drop(tmp_path / "well.csv")
    assert user.session.set_values({"lags": 2, "epochs": 10}, "Lags") is None
    user.wait()
    user.train()
    user.tab("predict")
    panel = user.bench.pages["predict"].ahead.panel
    assert panel.forecast.times == ["2024-02-10"] and "Step 2 needs values of rain" in user.words()
    user.press("Use the target's past alone")
    user.wait()
    user.train()
    user.tab("predict")
    assert panel.forecast.times[-1] == "2024-02-16"  # A week, which is its season.


def test_a_network_that_does_not_look_back_offers_no_forecast(user):
    user.open_sample("xor")
    user.train()
    user.tab("predict")
    page = user.bench.pages["predict"]
    assert page.typed.isVisible() and not page.ahead.switch.isVisible()


def test_a_short_span_is_drawn_against_its_dates(user, tmp_path):
    days = pd.date_range("2024-01-01", periods=40)
    pd.DataFrame({"day": days, "level": [n % 9 + n / 7 for n in range(40)]}).to_csv(
        tmp_path / "well.csv", index=False
    )
    user.drop(tmp_path / "well.csv")
    user.session.set_values({"lags": 2, "epochs": 10}, "Lags")
    user.wait()
    user.train()
    user.tab("predict")
    plot = user.bench.pages["predict"].ahead.panel.plot.view.figure
    measured = next(each for each in plot.series if str(each.name) == "Measured")
    assert plot.dates_x and pd.to_datetime(measured.x, unit="s").tolist() == days.tolist()
    assert ["Measured", "2024-01-01", 0] in figure_rows(plot)


def test_a_date_and_a_target_forecast_with_no_setting(user, tmp_path):
    months = pd.date_range("2015-01-01", periods=60, freq="MS")
    sales = [100 + n + 20 * (n % 12 > 8) + n * 7 % 5 / 2 for n in range(60)]
    pd.DataFrame({"month": months, "sales": sales}).to_csv(tmp_path / "sales.csv", index=False)
    user.drop(tmp_path / "sales.csv")
    assert "is forecast from its own past" in user.words() and "Horizon" in user.words()
    user.train()
    user.tab("results")
    assert "1 to 12 steps ahead" in user.words()
    user.tab("predict")
    panel = user.bench.pages["predict"].ahead.panel
    assert len(panel.forecast) == 12 and "the rest exponential smoothing" in user.words()
    user.press("Use the network alone")
    user.wait()
    user.train()
    user.tab("predict")
    assert len(panel.forecast) == 12 and "exponential smoothing" not in user.words()
    user.tab("data")
    user.press("Fit a curve to the time instead")
    user.wait()
    assert user.session.design.column_roles.inputs == ("month",) and "Horizon" not in user.words()
    user.pick(user.bench.pages["data"].lags.count, 3)
    assert user.session.design.column_roles.inputs == ("sales",)
