import numpy as np
import pytest

from tests.gui.user import cell_text


@pytest.fixture
def trained(user, tmp_path):
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 1, 300)
    path = tmp_path / "fan.csv"
    table = np.c_[x, 5 * x + (0.1 + x) * rng.normal(size=300)]
    np.savetxt(path, table, delimiter=",", header="x,y", comments="")
    user.drop(path)
    user.session.set_values({"hidden": [2], "trainer": "trainlm", "epochs": 10, "holdout": 0.2}, "Set")
    user.wait()
    user.train()


def test_a_level_adds_both_ends_and_a_remedy_gives_the_errors_that_it_lacks(user, trained):
    user.tab("predict")
    tab = user.bench.predict
    user.type_cell(tab.typed, 0, 0, "0.1")
    user.type_cell(tab.typed, 1, 0, "0.9")
    assert list(tab.predictions.cells.headers) == ["y_predicted", "x"]
    user.pick(tab.level, 0.99)
    assert "needs 99 held-out errors, and this network has 60" in user.words()
    assert list(tab.predictions.cells.headers) == ["y_predicted", "x"]
    user.press("Cross-validate")
    user.wait()
    user.train()
    user.tab("predict")
    assert list(tab.predictions.cells.headers) == ["y_predicted", "y_low", "y_high", "x"]
    calm, rough = ([float(cell_text(tab.predictions, line, place)) for place in range(3)] for line in (0, 1))
    assert calm[1] < calm[0] < calm[2] and rough[2] - rough[1] > 2 * (calm[2] - calm[1])
    view = user.bench.view()
    user.pick(tab.level, "No interval")
    assert list(tab.predictions.cells.headers) == ["y_predicted", "x"]
    user.bench.show_view(view)
    user.wait()
    assert "y_low" in tab.predictions.cells.headers


def test_results_draws_the_band_at_the_chosen_level(user, trained):
    user.tab("results")
    results = user.bench.results
    bar, page = results.tabs.tabBar(), results.intervals
    user.click(bar, bar.tabRect(results.tabs.indexOf(page)).center())
    user.wait()
    wide = page.view.figure.series[0]
    assert str(wide.name) == "90% interval" and "calibrated on 60 held-out errors" in user.words()
    user.pick(page.level, 0.5)
    assert np.ptp(page.view.figure.series[0].y) < np.ptp(wide.y)
    user.pick(page.level, 0.99)
    assert "needs 99 held-out errors" in user.words()
