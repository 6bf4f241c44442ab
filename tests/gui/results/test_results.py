import threading

import numpy as np
import pytest
from PySide6.QtCore import Qt

from nnstudio.gui.results import explain_pages
from nnstudio.render.figure_table import figure_rows
from tests.gui.user import cell_text


@pytest.fixture
def results(user, tmp_path):
    a, b, noise = np.random.default_rng(0).uniform(-1, 1, (3, 250))
    path = tmp_path / "line.csv"
    np.savetxt(path, np.c_[a, b, a + 3 * b + 0.3 * noise], delimiter=",", header="a,b,y", comments="")
    user.drop(path)
    user.session.set_values({"hidden": [8], "trainer": "trainlm", "epochs": 20, "holdout": 0.3}, "Set")
    user.wait()
    user.train()
    user.tab("results")
    return user.bench.results


def test_a_finding_stands_by_the_baselines_and_its_remedy_applies(user, results):
    assert results.scores.cells.row_name(1) == "Linear model"
    assert "No better than a linear model" in user.words()
    user.press("Remove the hidden layer")
    assert user.settings["hidden"] == ()


def test_inputs_are_ranked_on_request_and_sliders_move_the_prediction(user, results):
    assert results.importance.grid.cells.rows == 0
    results.tabs.setCurrentWidget(results.importance)
    user.wait()
    assert results.importance.grid.cells.row_name(0) == "b"
    assert float(cell_text(results.importance.grid, 0, 0)) > 1
    page = results.what_if
    results.tabs.setCurrentWidget(page)
    before = page.prediction.text()
    user.bot.keyClick(page.sliders[0], Qt.Key.Key_End)
    assert page.curve.title.text() == "Response to a"
    assert float(page.prediction.text().split("=")[1]) == pytest.approx(page.values @ [1, 3], abs=0.3)
    assert page.values[0] > 0.9
    user.press("Reset", page)
    assert page.prediction.text() == before


def test_the_search_over_hidden_sizes_starts_a_comparison(user, results):
    user.press("Search hidden sizes")
    compare = user.bench.compare
    assert compare.isVisible() and compare.comparison.is_running
    assert compare.first.line.text() == "2, 4, 8, 16"
    user.press("Stop", compare)


def test_boosted_trees_stand_beside_the_linear_model(user, results):
    assert results.scores.cells.row_name(2) == "Boosted trees"


def test_a_lesson_has_no_trees(user):
    user.open_sample("flood-map")
    user.train()
    user.tab("results")
    assert list(user.frame.network.scores["baselines"]) == ["linear", "commonest"]


def turn_to(user, results, page):
    bar = results.tabs.tabBar()
    user.click(bar, bar.tabRect(results.tabs.indexOf(page)).center())
    user.wait()


def test_each_method_and_figure_is_chosen_from_a_list(user, results):
    user.pick(results.plot.kind, "Regression panels")
    assert str(results.plot.view.figure.titles[-1]).startswith("All: R = 0.9")
    assert next(figure_rows(results.plot.view.figure)) == ["name", "series", "measured", "predicted"]
    turn_to(user, results, results.residuals)
    user.pick(results.residuals.kind, "Error histogram")
    assert results.residuals.view.figure.series[0].y.sum() == 75

    page = results.importance
    turn_to(user, results, page)
    user.pick(page.method, "sobol")
    assert page.grid.cells.row_name(0) == "b" and "with its interactions" in user.words()
    assert float(cell_text(page.grid, 0, 1)) == pytest.approx(0.9, abs=0.03)

    page = results.dependence
    turn_to(user, results, page)
    curve = page.view.figure.series[0]
    assert page.view.figure.x_label == "b" and np.polyfit(curve.x, curve.y, 1)[0] == pytest.approx(3, abs=0.2)
    user.pick(page.second, "a")
    assert page.view.figure.shading and page.view.figure.y_label == "a"


def test_cancel_ends_the_work(user, results, monkeypatch):
    ended = threading.Event()

    def endless(sensitivity, names, progress):
        try:
            while not ended.wait(0.01):
                progress(0.5)
        finally:
            ended.set()

    monkeypatch.setattr(explain_pages, "dependence_of", endless)
    page = results.dependence
    results.tabs.setCurrentWidget(page)
    user.until(page.work.isVisible)
    user.press("Cancel", page)
    assert ended.wait(10) and user.session.is_idle and not page.work.isVisible()
    monkeypatch.undo()
    user.pick(page.first, "a")
    assert page.view.figure.x_label == "a"
