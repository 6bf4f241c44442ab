"""The fading memory of drivers: its rule, its choice, and new rows that carry it on."""

import runpy

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import nnstudio
from nnstudio.data.reading import table_from_arrays
from nnstudio.data.series.memory import fading_averages
from nnstudio.data.series.sequences import DelayLine
from nnstudio.engine.training.inner_folds import inner_folds
from nnstudio.support.messages import Problem
from tests.making import study, told
from tests.project.test_project import rewrite
from tests.wells import LINEAR, well

WELL = well()


@pytest.fixture(scope="module")
def network():
    return nnstudio.train(WELL[:700], **LINEAR)


def spans_of(frame, **values):
    return study(frame, **LINEAR | values).plan.preparation.line.spans


def notes_for(network, rows):
    return told(network.predict_table(table_from_arrays(rows)).notes)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 2), st.floats(-99, 99) | st.just(np.nan)), min_size=1),
    st.integers(1, 400),
)
def test_the_averages_agree_with_pandas_in_each_sequence(rows, span):
    frame = pd.DataFrame(rows, columns=["site", "x"])
    timeline = DelayLine(in_order=True, sequence_column="site").timeline(table_from_arrays(frame))
    found = fading_averages(frame["x"].to_numpy(), 3, [span], timeline)[:, 0]
    for _, own in frame.groupby("site"):
        expected = pd.Series([3, *own["x"].fillna(3)]).ewm(alpha=1 - np.exp(-1 / span), adjust=False).mean()
        assert found[own.index] == pytest.approx(expected.to_numpy()[1:], abs=1e-11)


def test_a_well_gets_a_memory_and_one_click_takes_it_away(network):
    assert 30 in network.settings["memory"] and network.scores["test"]["nse"] > 0.98
    assert len(network.data.x) == 700 and "EMA30(rain)" in network.data.inputs.unit_names
    note = next(each for each in network.notes if "fading memory" in str(each))
    assert "2, 7, 30" in str(note) and "days" in str(note)
    assert nnstudio.train(WELL[:700], **LINEAR, **note.remedy.settings).scores["test"]["nse"] < 0.2


def test_no_memory_where_it_does_not_help_and_one_click_adds_it():
    frame = WELL.assign(head=WELL["rain"] + np.random.default_rng(1).normal(size=len(WELL)))
    plan = study(frame, **LINEAR).plan
    note = next(each for each in plan.notes if "did not help" in str(each))
    assert not plan.preparation.line.spans and spans_of(frame, **note.remedy.settings)


@pytest.mark.parametrize(
    "values",
    [{"time": "none"}, {"rows": "independent"}, {"delays": [0, 1]}, {"memory": "none"}, {"holdout": "folds"}],
)
def test_settings_that_rule_it_out(values):
    assert spans_of(WELL, **values) == ()


def test_spans_that_are_set_are_used_even_without_dates():
    begun = study(WELL.drop(columns="date"), **LINEAR, memory="40, 3")
    assert begun.data.inputs.unit_names[:3] == ("rain", "EMA3(rain)", "EMA40(rain)")
    assert begun.plan.folds[0].test.tolist() == list(range(720, 900))
    with pytest.raises(Problem, match="rows that follow one another"):
        study(WELL, **LINEAR, memory=[3], rows="independent")
    with pytest.raises(Problem, match="needs a numeric input"):
        study(WELL[["date", "head"]], **LINEAR, memory=[3], inputs=["date"])


@pytest.mark.parametrize(
    ("step", "words"), [("MS", "1, 3, 12 months"), ("h", "2, 12 hours"), ("7D", "1, 4, 13 weeks")]
)
def test_the_spans_follow_the_time_step(step, words):
    frame = well(400, span=12).assign(date=pd.date_range("1950-01-01", periods=400, freq=step))
    count, unit = words.rsplit(" ", 1)
    note = next(str(each) for each in study(frame, **LINEAR).plan.notes if "fading" in str(each))
    assert f"of {count}" in note and unit in note


def test_a_weekly_target_is_predicted_on_every_day():
    predicted = nnstudio.train(well(every=7), **LINEAR).predict(well(every=7))
    assert np.abs(predicted - WELL["head"])[30:].max() < 0.04


def test_the_order_of_the_rows_does_not_matter(network):
    shuffled = WELL[:700].sample(frac=1, random_state=0)
    again = nnstudio.train(shuffled, **LINEAR)
    assert again.scores["test"]["rmse"] == pytest.approx(network.scores["test"]["rmse"], rel=1e-3)
    assert network.predict(shuffled) == pytest.approx(network.predict(WELL[:700])[shuffled.index], abs=1e-12)


@pytest.mark.parametrize(
    "values",
    [{}, {"holdout": 0.2}, {"holdout": "backtest", "folds": 2}, {"hidden": "auto", "trainer": "auto"}],
)
def test_nothing_later_affects_a_scored_prediction(values):
    """Every target of the test period changes, and every driver from its 20th day on."""
    frame = well(300, span=7)
    frame.loc[::17, "rain"] = np.nan
    changed, rng = frame.copy(), np.random.default_rng(5)
    changed.loc[240:, "head"] = rng.normal(50, 9, 60)
    changed.loc[260:, ["rain", "wind"]] = rng.uniform(-40, 300, (40, 2))
    values = {"targets": "head"} if values.get("trainer") else LINEAR | values
    first, second = (nnstudio.train(each, **values) for each in (frame, changed))
    assert first.settings["memory"] == second.settings["memory"] != ()
    before, after = first.predictions["test"], second.predictions["test"]
    assert before.rows.tolist() == after.rows.tolist() == list(range(240, 300))
    assert np.array_equal(before.outputs[:20], after.outputs[:20])
    assert not np.any(before.outputs[20:] == after.outputs[20:])


def test_inner_folds_are_stretches_of_time():
    data = study(WELL.sample(frac=1, random_state=0), **LINEAR).data
    order = np.argsort(data.table.column("date").values[data.split.train])
    for held in inner_folds(data, 5, np.random.default_rng(0)):
        assert np.ptp(np.flatnonzero(held[order])) + 1 == held.sum() == 180


def test_walks_that_agree_by_chance_seldom_get_a_memory():
    walks = np.random.default_rng(0).normal(size=(40, 200, 3)).cumsum(axis=1)
    frames = (WELL[:200].assign(rain=a, wind=b, head=c) for a, b, c in walks.transpose(0, 2, 1))
    assert sum(map(bool, map(spans_of, frames))) <= 2


@pytest.mark.parametrize("form", ["%Y%m%d", "%Y %m %d"])
def test_dates_written_as_numbers_carry_on_too(form):
    dates = WELL["date"].dt.strftime(form).str.split(expand=True).astype(int)
    dates.columns = ["date"] if dates.shape[1] == 1 else ["year", "month", "day"]
    frame = dates.join(WELL.drop(columns="date"))
    network = nnstudio.train(frame[:700], **LINEAR)
    assert network.predict(frame[700:]) == pytest.approx(network.predict(frame)[700:], abs=1e-12)
    assert "days" in told(network.notes) and "jumps" not in told(network.notes)


def test_unrelated_walks_still_score_as_noise(test_data):
    network = nnstudio.train(test_data / "misleading" / "unrelated_walks.csv")
    assert network.settings["memory"] == () and network.scores["test"]["r2"] < 0.1


@pytest.mark.parametrize("values", [{}, {"delays": [0, 3]}, {"model": "elman", "hidden": 2}])
def test_a_file_that_follows_carries_on(values):
    network = nnstudio.train(WELL[:700], **LINEAR | values)
    future, whole = WELL[700:].drop(columns="head"), network.predict(WELL)
    assert network.predict(future) == pytest.approx(whole[700:], abs=1e-12)
    assert network.predict(future[::-1]) == pytest.approx(whole[700:][::-1], abs=1e-12)
    assert "carry on from the end" in notes_for(network, future)


def test_a_file_that_overlaps_or_has_no_dates_stands_alone(network):
    rows = WELL[699:]
    alone = network.predict(rows.drop(columns="date"))
    assert np.array_equal(network.predict(rows), alone)
    assert abs(alone[0] - network.predict(WELL)[699]) > 0.01
    assert "do not follow" in notes_for(network, rows)
    assert "do not follow" not in notes_for(network, WELL)


def test_the_memory_fades_across_a_gap(network):
    unknown = WELL.copy()
    unknown.loc[700:719, ["rain", "wind"]] = np.nan
    assert network.predict(WELL[720:]) == pytest.approx(network.predict(unknown)[720:], abs=1e-12)
    assert "after a gap" in notes_for(network, WELL[720:])


def test_projects_and_exports_keep_the_memory(network, tmp_path):
    expected = network.predict(WELL)
    network.save(tmp_path / "well.nns")
    assert np.array_equal(nnstudio.load(tmp_path / "well.nns").predict(WELL), expected)
    network.export(tmp_path / "well.py")
    assert runpy.run_path(str(tmp_path / "well.py"))["predict"](WELL) == pytest.approx(expected, abs=1e-9)
    for name in ("well.json", "well.csv", "well.npz"):
        network.export(tmp_path / name)
        assert nnstudio.import_weights(tmp_path / name).predict(WELL) == pytest.approx(expected, abs=1e-9)
    with pytest.raises(Problem, match="reads earlier rows"):
        network.export(tmp_path / "well.onnx")


def test_a_project_from_before_the_memory_gets_none(tmp_path):
    nnstudio.train(WELL, **LINEAR, memory="none").save(tmp_path / "old.nns")
    rewrite(tmp_path / "old.nns", lambda index, _: index["settings"].pop("memory"))
    assert nnstudio.load(tmp_path / "old.nns").experiment.values()["memory"] == ()


def test_the_default_learns_from_every_reading_and_its_export_carries_the_memory(tmp_path):
    frame = well(1200, every=7)
    frame["head"] = np.minimum(frame["head"], 10.5)
    network = nnstudio.train(frame, targets="head")
    assert len(network.data.x) == frame["head"].count() and network.offer
    assert network.scores["test"]["nse"] > max(0.8, network.scores["baselines"]["linear"]["nse"])
    network.export(tmp_path / "well.py")
    exported = runpy.run_path(str(tmp_path / "well.py"), run_name="__main__")["predict"](frame[:200])
    assert exported == pytest.approx(network.predict(frame)[:200], abs=1e-9)
