"""A well by mouse, with no setting touched: its memory, its record, a pulse, and two scenarios."""

import numpy as np

from tests.wells import well


def test_a_well_from_its_file_to_two_scenarios(user, tmp_path):
    record = well(300, span=7, start="1950-01-01")
    record[:240].to_csv(tmp_path / "well.csv", index=False)
    user.drop(tmp_path / "well.csv")
    assert "fading memory, of 2, 7" in user.words()
    user.press("Use no memory")
    user.wait()
    assert user.settings["memory"] == () and "fading memory" not in user.words()
    user.undo()
    user.train()
    user.tab("results")
    results = user.bench.pages["results"]
    assert results.page_key == "time" and results.record.view.figure.hanging.name == "rain"
    assert "1950-04" in [label for _, label in results.record.view.drawing().x_axis.ticks(9)]
    user.click(results.record.only_test)
    assert "1950-04" not in [label for _, label in results.record.view.drawing().x_axis.ticks(9)]
    assert np.ptp(results.record.view.figure.x_range) / 86_400 < 60

    bar = results.tabs.tabBar()
    user.click(bar, bar.tabRect(results.tabs.indexOf(results.pulses)).center())
    user.wait()
    assert [str(each.name) for each in results.pulses.view.figure.series[1:]] == ["rain +5", "wind +1"]
    user.pick(results.pulses.choice, "wind +1")
    assert results.pulses.title.text() == "Response to a pulse: wind +1"

    user.tab("predict")
    page = user.bench.pages["predict"]
    for name, share, words in (("dry", 0.5, "Predict a file…"), ("wet", 1.3, "Compare with another file…")):
        future = record[240:].drop(columns="head")
        future.assign(rain=share * future["rain"]).to_csv(tmp_path / f"{name}.csv", index=False)
        user.press(words)
        user.name_file(tmp_path / f"{name}.csv")
        user.wait()
    *_, dry, wet = page.scenarios.view.figure.series
    assert (dry.name, wet.name) == ("dry.csv", "wet.csv") and "carry on from the end" in user.words()
    assert np.array_equal(wet.y, page.prediction.values) and wet.y.mean() > dry.y.mean() + 0.1
    user.press("Clear")
    assert page.typed.isVisible() and not page.scenarios.isVisible()
