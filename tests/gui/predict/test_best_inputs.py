import threading

import numpy as np
import pandas as pd
import pytest

from nnstudio.analysis.optimising import search
from nnstudio.gui.predict.best_inputs import BestInputsDialog
from tests.gui.user import cell_text


@pytest.fixture
def dialog(user, tmp_path, monkeypatch):
    monkeypatch.setattr(search, "_RESTARTS", 1)
    a, b = np.random.default_rng(0).random((2, 150))
    frame = pd.DataFrame({"a": a, "b": b, "y": 1 - (a - 0.7) ** 2 - (b - 0.8) ** 2})
    frame.to_csv(tmp_path / "hill.csv", index=False)
    user.drop(tmp_path / "hill.csv")
    user.session.set_values({"hidden": [6], "trainer": "trainlm", "epochs": 100, "holdout": 0.2}, "Set")
    user.wait()
    user.train()
    user.tab("predict")
    user.press("Find the best inputs…")
    return user.dialog(BestInputsDialog)


def searched(user, dialog):
    user.press("Search", dialog)
    user.wait()
    grid = dialog.values
    return {cell_text(grid, line, 0): float(cell_text(grid, line, 1)) for line in range(grid.cells.rows)}


def test_a_constrained_optimum_by_clicks_is_kept_and_saved(user, dialog, tmp_path):
    user.bot.keyClicks(dialog.form.constraints, "a + c <= 1")
    searched(user, dialog)
    assert "There is no column “c”" in user.words() and not dialog.save.isEnabled()
    dialog.form.constraints.selectAll()
    user.bot.keyClicks(dialog.form.constraints, "a + b <= 1")
    assert searched(user, dialog) == pytest.approx({"y": 0.875, "a": 0.45, "b": 0.55}, abs=0.02)
    assert "90% interval" in dialog.values.cells.headers and "The nearest training row" in user.words()
    user.pick(dialog.form.inputs["a"].mode, "fix")
    user.bot.keyClicks(dialog.form.inputs["a"].value, "0.2")
    user.bot.keyClicks(dialog.form.inputs["b"].high, "0.6")
    assert searched(user, dialog) == pytest.approx({"y": 0.71, "a": 0.2, "b": 0.6}, abs=0.02)
    request = dialog.found.request
    user.press("Close", dialog)
    user.press("Find the best inputs…")
    dialog = user.dialog(BestInputsDialog)
    assert dialog.form.request(0.9) == request
    user.press("Save as CSV…", dialog)
    user.name_file(tmp_path / "best.csv")
    assert pd.read_csv(tmp_path / "best.csv").b.tolist() == [0.6]
    user.press("Close", dialog)


def test_a_front_can_be_cancelled_and_its_points_chosen(user, dialog, monkeypatch):
    user.pick(dialog.form.aims[1].kind, "minimise")
    user.press("Search", dialog)
    user.press("Cancel", dialog)
    user.until(lambda: all(each.name != "nnstudio-job" for each in threading.enumerate()))
    user.wait()
    assert dialog.found is None and dialog._progress.done < 0.9
    monkeypatch.setattr(search, "_FRONT_GENERATIONS", 10)
    compromise = searched(user, dialog)
    assert dialog.front.isVisible() and 0.1 < compromise["a"] < 0.5
    user.type_into(dialog.point.lineEdit(), "1")
    assert float(cell_text(dialog.values, 1, 1)) == pytest.approx(0.7, abs=0.03)
    assert dialog.front.view.figure.marker[0] == pytest.approx(1, abs=0.01)
    user.press("Close", dialog)
