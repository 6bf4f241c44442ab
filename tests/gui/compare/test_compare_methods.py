"""Comparing methods, by clicks."""

import pandas as pd

from nnstudio.gui.compare import methods
from nnstudio.lessons.samples import all_samples
from nnstudio.support.file_kinds import METHODS, kind_of
from tests.gui.user import cell_text


def test_one_click_gives_the_table_and_the_taylor_diagram(user, monkeypatch, tmp_path):
    monkeypatch.setattr(methods, "USUAL_METHODS", ("grnn", "elm"))
    user.open_sample("grnn-load")
    user.tab("compare")
    user.press("Compare methods")
    page = user.bench.compare.methods
    runner = page.comparison.runner
    user.until(lambda: not page.comparison.is_running)
    assert {cell_text(page.table, line, 0) for line in range(2)} == {
        "Regression (GRNN)",
        "Extreme learning (ELM)",
    }
    assert " ± " in cell_text(page.table, 0, 1) and "p " in cell_text(page.table, 1, 5)
    assert len(page.figure.view.figure.series[0].x) == 10 and page.status.text() == "20 of 20 runs"
    user.press("Taylor diagram")
    assert page.figure.view.figure.same_scale and not page.table.isVisible()
    user.press("Show the table")
    assert user.window.minimumSizeHint().width() <= 1024
    user.press("Save as CSV…", page)
    user.name_file(tmp_path / "methods.csv")
    saved = pd.read_csv(tmp_path / "methods.csv").iloc[0]
    assert cell_text(page.table, 0, 1) == f"{saved.rmse_mean:.2f} ± {saved.rmse_sd:.2f}"
    assert kind_of(tmp_path / "methods.csv") == METHODS
    user.press("Compare settings")
    user.press("Compare methods")
    assert page.comparison.runner is runner and "have changed" not in user.words()
    user.set("spread", "0.5")
    assert "have changed" in user.words()


def test_stop_and_another_document_each_end_it(user):
    user.open_sample("grnn-load")
    user.tab("compare")
    user.press("Compare methods")
    page = user.bench.compare.methods
    user.press("Stop", page)
    assert not page.comparison.runner.is_running
    user.press("Run again")
    runner = page.comparison.runner
    assert runner.is_running
    user.drop(all_samples()["rbf-peaks"].folder / "synthetic_peaks.csv")
    user.tab("compare")
    assert not runner.is_running and not page.isVisible()
