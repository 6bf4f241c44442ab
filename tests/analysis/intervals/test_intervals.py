import io
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.analysis.interval_plots import interval_plot, width_table
from nnstudio.analysis.results import results_of
from nnstudio.cli import main
from nnstudio.support.messages import Problem

QUICK = {"hidden": 3, "trainer": "trainlm", "epochs": 15}


def rows(count, seed):
    """Synthetic. The noise of y is ten times as large at one site, and that of z is even."""
    rng = np.random.default_rng(seed)
    a, b, site = *rng.uniform(-1, 1, (2, count)), rng.choice(["calm", "rough"], count)
    y = 2 * a + np.where(site == "rough", 1, 0.1) * rng.normal(size=count)
    return pd.DataFrame({"a": a, "b": b, "site": site, "y": y, "z": 50 * b + 5 * rng.normal(size=count)})


@pytest.fixture(scope="module")
def network():
    return nnstudio.train(rows(1200, 0), targets=["y", "z"], holdout=0.5, **QUICK)


def predict(*arguments):
    return CliRunner().invoke(main, ["predict", *map(str, arguments)])


@pytest.mark.parametrize("level", [0.5, 0.9])
def test_each_target_and_site_gets_its_own_width(network, level):
    new = rows(4000, 1)
    low, high = network.predict_interval(new, level)
    inside = (low <= new[["y", "z"]]) & (new[["y", "z"]] <= high)
    assert inside.groupby(new.site).mean().to_numpy() == pytest.approx(level, abs=0.06)
    assert (low + high) / 2 == pytest.approx(network.predict(new))
    widths = high - low
    assert 6 < widths[new.site == "rough", 0].mean() / widths[new.site == "calm", 0].mean() < 13
    assert np.ptp(widths[:, 1]) < 1e-9


def test_with_few_errors_the_half_width_is_one_of_those_on_test_rows():
    table = rows(76, 0)
    network = nnstudio.train(table[["b"]], table.z, holdout=0.25, **QUICK)
    tested = table.iloc[network.data.split.test]
    errors = np.sort(np.abs(network.predict(tested) - tested.z))
    low, high = network.predict_interval([0.0])
    assert len(errors) == 19 and low.shape == (1,)
    assert (high - low) / 2 == pytest.approx(errors[17])
    with pytest.raises(Problem, match="needs 99 held-out errors, and this network has 19") as caught:
        network.predict_interval([0.0], 0.99)
    assert caught.value.message.remedy.settings == {"holdout": "folds"}


def test_training_errors_never_stand_in():
    network = nnstudio.train(rows(60, 0), targets="y", holdout="none", **QUICK)
    with pytest.raises(Problem, match="no row was held out") as caught:
        network.predict_interval(rows(1, 1))
    mended = nnstudio.train(rows(60, 0), targets="y", **QUICK, **caught.value.message.remedy.settings)
    assert np.isfinite(mended.predict_interval(rows(1, 1))).all()


def test_classes_and_levels_that_are_no_share_are_refused(network):
    for level in (0, 1, 90, float("nan"), "0.9", None):
        with pytest.raises(Problem, match="between 0 and 1"):
            network.predict_interval(rows(1, 1), level)
    with pytest.raises(Problem, match="predicts numbers"):
        nnstudio.train(rows(40, 0), targets="site", **QUICK).predict_interval(rows(1, 1))


def test_a_skewed_amount_ends_at_zero_and_other_targets_do_not():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 1, 200)
    amount = np.exp(2 * x + rng.normal(size=200))
    lowest = [
        nnstudio.train(x, y, holdout="folds", **QUICK).predict_interval(x, 0.95)[0].min()
        for y in (amount, amount - 1)
    ]
    assert lowest[0] == 0 and lowest[1] < -1


@pytest.mark.parametrize(
    "settings",
    [{"model": "grnn"}, {"model": "adaline"}, {"model": "elman", "epochs": 5}, {"lags": 2, **QUICK}],
)
def test_other_models_and_sequences_have_an_interval_wherever_they_predict(settings):
    table = rows(300, 0)[["a", "y"]]
    network = nnstudio.train(table, targets="y", **settings)
    predicted, (low, high) = network.predict(table), network.predict_interval(table)
    known = np.isfinite(predicted)
    assert (np.isfinite(low) == known).all() and known.sum() >= 298
    assert ((low < predicted) & (predicted < high))[known].all()


def test_coverage_is_told_only_of_new_rows(network):
    def notes(table):
        return network.predict_table(nnstudio.api.network.table_of(table, "X", "x"), 0.9).interval_notes

    new = rows(100, 1)
    low, high = network.predict_interval(new)
    inside = ((low <= new[["y", "z"]]) & (new[["y", "z"]] <= high)).to_numpy().sum()
    assert f"They hold {inside} of 200 measured" in str(notes(new)[1])
    assert len(notes(rows(1200, 0)[:100])) == len(notes(new[["a", "b", "site"]])) == 1
    assert "They hold" not in str(interval_plot(network).about)


def test_the_report_draws_them_and_says_what_they_follow(network, tmp_path):
    network.report(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "Prediction intervals for z" in page and "Their width varies with “site=" in page
    widths = width_table(network).content
    line = [widths.columns[0].text(each) for each in range(widths.rows)].index("90% z")
    assert widths.column("Median").values[line] == pytest.approx(2 * 1.645 * 5, rel=0.1)


def test_the_command_gives_the_same_from_a_saved_project(network, tmp_path):
    project, data = tmp_path / "a.nns", tmp_path / "new.csv"
    network.save(project)
    rows(20, 1).to_csv(data, index=False)
    result = predict(project, data, "--level", 0.8)
    table, (low, high) = pd.read_csv(io.StringIO(result.stdout)), network.predict_interval(data, 0.8)
    assert table[["y_low", "z_low"]].to_numpy() == pytest.approx(low)
    assert table[["y_high", "z_high"]].to_numpy() == pytest.approx(high)
    assert "80% intervals are calibrated on 600 held-out errors" in result.stderr
    assert "_low" not in predict(project, data).stdout
    assert predict(project, data, "--level", 90).exit_code == 2
    assert predict(project, data, "--level", 0.9999).exit_code == 1
    code = (
        "import sys; from nnstudio.cli import main; main(standalone_mode=False); "
        "sys.exit('sklearn' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code, "predict", project, data, "--level", "0.9"], check=True)


def test_a_response_curve_lies_in_the_band_that_its_rows_would_be_given(network):
    sensitivity = results_of(network).sensitivity
    curve, _, band, _ = sensitivity.response(0, np.array([0.0, 0.5, 1.0])).series
    low, high = network.predict_interval(pd.DataFrame({"a": curve.x, "b": 0.5, "site": "rough"}))
    assert band.y == pytest.approx(np.r_[low[:, 0], high[::-1, 0]])
