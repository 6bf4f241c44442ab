"""Synthetic tables on which careless defaults flatter, or learn the wrong thing.

A committee exploits a leak better than one network, and takes seconds. So each kind of leak meets the
real default once, and its other spellings meet one network.
"""

import json

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score

import nnstudio
from nnstudio.analysis.plan import make_plan
from nnstudio.api.network import experiment_of
from nnstudio.cli import main
from tests.making import told


@pytest.fixture
def rng():
    return np.random.default_rng(7)


def noise(rng, rows, names="abcd"):
    return pd.DataFrame(rng.normal(10, 2, (rows, len(names))).round(3), columns=list(names))


def evaporation(rng, rows=60):
    frame = pd.DataFrame({"temp": rng.uniform(5, 35, rows), "humid": rng.uniform(30, 90, rows)})
    return frame.assign(evap=2 + 0.2 * frame.temp - 0.02 * frame.humid + rng.normal(0, 0.1, rows)).round(3)


def specimens(rng, count=40):
    frame = noise(rng, count).assign(state=["ok", "worn"] * (count // 2))
    frame.insert(0, "lot", [f"S{number}" for number in range(count)])
    frame = frame.loc[frame.index.repeat(5)].reset_index(drop=True)
    frame[list("abcd")] += rng.normal(0, 0.1, (len(frame), 4))
    return frame


def walks(rng, rows=150):
    return pd.DataFrame(50 + rng.normal(size=(rows, 4)).cumsum(axis=0), columns=["a", "b", "c", "level"])


def plan_of(frame, **settings):
    return make_plan(experiment_of(frame, None, settings))


def reversed_by(network, words):
    """One network, after a click on the button of the note with these words."""
    (note,) = (each for each in network.notes if words in str(each))
    return nnstudio.train(network.experiment.table, committee=False, **note.remedy.settings)


def sides(plan):
    for split in (plan.split, *plan.all_folds):
        yield split.train, np.concatenate([split.validation, split.test])


def run(*words):
    result = CliRunner().invoke(main, list(map(str, words)))
    assert result.exit_code == 0, result.output
    return result


def test_copies_of_noise_score_as_noise(rng):
    once = noise(rng, 80, "abcde").assign(state=["ok", "worn"] * 40)
    network = nnstudio.train(pd.concat([once] * 3))
    assert network.scores["test"]["accuracy"] < 0.64
    assert reversed_by(network, "equal an earlier row").scores["test"]["accuracy"] > 0.75


@pytest.mark.parametrize(
    "settings", [{}, {"holdout": 0.3, "validation": 0.2}, {"holdout": "folds", "folds": 7}]
)
@pytest.mark.parametrize("levels", [2, 1000])
def test_equal_rows_stay_on_one_side_of_every_split(rng, settings, levels):
    once = pd.DataFrame(rng.integers(levels, size=(70, 9))).add_prefix("q").drop_duplicates()
    frame = pd.concat([once.assign(y=rng.choice(["u", "v"], len(once)))] * 3)
    for train, held in sides(plan_of(frame, **settings)):
        assert not set(frame.index[train]) & set(frame.index[held])


def test_rows_that_are_equal_by_chance_are_separate_cases(rng):
    frame = pd.DataFrame({"sex": rng.choice(["f", "m"], 600), "deck": rng.choice(list("ABC"), 600)})
    frame["saved"] = np.where(rng.random(600) < np.where(frame.sex == "f", 0.9, 0.1), "yes", "no")
    network = nnstudio.train(frame, committee=False)
    assert network.record.plan.groups is None and network.scores["test"]["accuracy"] > 0.83


@pytest.mark.parametrize("as_number", [False, True])
def test_a_subject_is_no_input_and_stays_on_one_side(rng, as_number):
    frame = specimens(rng)
    if as_number:
        frame["lot"] = frame.lot.str[1:].astype(int)
    network = nnstudio.train(frame, committee=not as_number)
    assert network.settings["inputs"] == tuple("abcd") and network.scores["test"]["accuracy"] < 0.7
    for train, held in sides(network.record.plan):
        assert not set(frame.lot[train]) & set(frame.lot[held])
    assert "lot" in reversed_by(network, "names 40 subjects").settings["inputs"]


def test_a_subject_that_the_user_makes_an_input_still_stays_on_one_side(rng):
    frame = specimens(rng)
    network = nnstudio.train(frame.drop(columns="state"), frame.state, committee=False)
    assert "lot" in network.settings["inputs"] and network.scores["test"]["accuracy"] < 0.7


def test_a_named_subject_needs_no_constant_target(rng):
    frame = noise(rng, 120).assign(受试者=np.arange(120) // 6 + 1, y=rng.normal(size=120))
    assert plan_of(frame).column_roles.subject == "受试者"
    assert plan_of(frame.rename(columns={"受试者": "lot"}), subjects="lot").column_roles.inputs == tuple(
        "abcd"
    )


def test_a_code_with_fixed_traits_names_subjects(rng):
    school = rng.integers(30, size=300)
    frame = noise(rng, 300, "ab").assign(qx=school + 1, funding=rng.normal(size=30)[school])
    assert plan_of(frame.assign(y=rng.normal(size=300))).column_roles.subject == "qx"
    assert not plan_of(frame.assign(funding=(school - 9) ** 2, y=rng.normal(size=300))).column_roles.subject


def test_near_copies_are_scored_both_ways_and_the_lower_leads(rng, tmp_path):
    network = nnstudio.train(specimens(rng).drop(columns="lot").sample(frac=1, random_state=0))
    lower, higher = (network.scores[part]["accuracy"] for part in ("test", "other_test"))
    assert lower < 0.7 < 0.85 < higher
    assert all(f"{score:.1%}" in str(network.testing()) for score in (lower, higher))
    network.save(tmp_path / "both.nns")
    assert nnstudio.load(tmp_path / "both.nns").scores == network.scores
    assert reversed_by(network, "near-copies").scores["test"]["accuracy"] > 0.85


@pytest.mark.parametrize("seed", range(20))
def test_independent_rows_are_split_at_random(seed):
    rng = np.random.default_rng(seed)
    x = rng.lognormal(size=(rng.integers(30, 400), rng.integers(2, 9))).round(rng.integers(1, 4))
    frame = pd.DataFrame(x).add_prefix("x").assign(y=x[:, 0] - x[:, 1] + rng.normal(0, 0.1, len(x)))
    plan = plan_of(frame.sort_values(["x0", "y"][seed % 2]))
    assert (plan.method, plan.other_folds, len(plan.column_roles.inputs)) == ("random", (), x.shape[1])


@pytest.mark.parametrize(
    ("name", "step", "is_shuffled"),
    [("sample_id", 40, False), ("序号", 2, False), ("qx", 5, True), ("qx", 90, False), ("", 1, True)],
)
def test_a_serial_number_is_no_input(rng, tmp_path, name, step, is_shuffled):
    frame = noise(rng, 120, "ab").assign(kind=np.repeat(["x", "y"], 60))
    frame.insert(0, name, 1000 + rng.integers(1, step + 1, 120).cumsum())
    (frame.sample(frac=1, random_state=0) if is_shuffled else frame).to_csv(tmp_path / "t.csv", index=False)
    network = nnstudio.train(tmp_path / "t.csv", committee=name == "sample_id")
    assert network.settings["inputs"] == ("a", "b") and network.scores["test"]["accuracy"] < 0.62
    assert reversed_by(network, "serial numbers").scores["test"]["accuracy"] > 0.9


def test_categories_counts_and_measured_whole_numbers_stay_inputs(rng):
    district, area = rng.integers(25, size=200), np.sort(rng.integers(400, 30_000, 200))
    frame = pd.DataFrame({"area": area, "district": [f"D{each}" for each in district]})
    frame = frame.assign(rooms=rng.poisson(3, 200), age=rng.integers(1, 60, 200), dose=np.arange(200) % 20)
    frame["price"] = area / 1e4 + rng.normal(size=25)[district] + frame.rooms + rng.normal(0, 0.2, 200)
    network = nnstudio.train(frame, committee=False)
    assert network.settings["inputs"] == tuple(frame.columns[:-1]) and network.scores["test"]["r2"] > 0.95
    assert network.record.plan.method == "random"


@pytest.mark.parametrize(
    "times",
    [
        {"when": pd.date_range("2022-01-01", periods=150)},
        {"wk": pd.date_range("2022-01-01", periods=150).strftime("%Y%m%d").astype(int)},
        {"年份": np.arange(1871, 2021)},
        {"year": 2000 + np.arange(150) // 12, "month": np.arange(150) % 12 + 1},
    ],
)
def test_dated_rows_are_tested_on_a_later_period(rng, times):
    frame = pd.concat([pd.DataFrame(times), walks(rng)], axis=1).sample(frac=1, random_state=0)
    network = nnstudio.train(frame, committee="when" in times)
    assert sorted(frame.index[network.predictions["test"].rows]) == list(range(120, 150))
    assert network.scores["test"]["r2"] < 0.3 and len(network.data.split.train) == 150
    assert reversed_by(network, "dates the rows").scores["test"]["r2"] > 0.5


def test_walks_with_no_date_are_scored_both_ways(rng):
    scores = nnstudio.train(walks(rng)).scores
    assert scores["test"]["r2"] < 0.3 < 0.5 < scores["other_test"]["r2"]


def test_series_that_grow_are_not_taken_for_a_sorted_table(rng):
    assert plan_of(walks(rng).add(2 * np.arange(150), axis=0)).method == "later"


def test_dated_rows_with_a_signal_score_as_a_regression_on_the_same_period(rng):
    frame = evaporation(rng, 300)
    x, t = frame[["temp", "humid"]], frame.evap
    expected = r2_score(t[240:], LinearRegression().fit(x[:240], t[:240]).predict(x[240:]))
    frame.insert(0, "date", pd.date_range("2020-03-01", periods=300))
    scores = nnstudio.train(frame, committee=False).scores
    assert scores["test"]["r2"] == pytest.approx(expected, abs=0.002)


def test_a_test_file_is_not_scored_on_the_training_rows(rng, tmp_path):
    frame, train, test = evaporation(rng, 80), tmp_path / "train.csv", tmp_path / "test.csv"
    frame[:60].to_csv(train, index=False)
    frame[52:].to_csv(test, index=False)
    same = json.loads(run("train", train, "--test", train, "--set", "committee=no", "--json").stdout)
    assert same["scores"]["test"] is None and "are the training rows" in " ".join(same["notes"])
    partly = json.loads(run("train", train, "--test", test, "--json").stdout)
    assert partly["scores"]["test"]["rows"] == 20 and "(8 of 28)" in " ".join(partly["notes"])


@pytest.mark.parametrize(("names", "empty"), [("band1 band2 band3 band4", 0), ("p q r s", 4)])
def test_the_target_is_the_column_that_stands_out(rng, names, empty):
    frame = noise(rng, 30, names.split())
    frame.insert(0, "sugar", frame.sum(axis=1).where(frame.index < 30 - empty))
    network = nnstudio.train(frame)
    assert network.settings["targets"] == ("sugar",)
    assert str(network.notes[0]).startswith("The target is sugar, because")
    assert reversed_by(network, "The target is").settings["targets"] == (frame.columns[-1],)


def test_the_command_line_names_the_target_first_with_its_reason(rng, tmp_path):
    evaporation(rng).to_csv(tmp_path / "evap.csv", index=False)
    result = run("train", tmp_path / "evap.csv", "--input", "temp", "--input", "evap", "--set", "epochs=5")
    assert result.stderr.startswith("The target is humid, because it is the last that has no other role")
    assert result.stdout.startswith("Target: humid\nInputs: temp, evap\n")


@pytest.mark.parametrize("name", ["class", "qx"])
@pytest.mark.parametrize("codes", [(2, 4), range(1, 13), (10, 20, 30, 40, 50)])
def test_codes_are_classes(rng, name, codes):
    place = np.repeat(np.arange(len(codes)), 12)
    x = rng.normal(0, 4, (len(codes), 6))[place] + rng.normal(0, 0.5, (len(place), 6))
    frame = pd.DataFrame(x, columns=list("abcdef")).assign(**{name: np.array(codes)[place]})
    assert plan_of(frame).column_roles.classes


def test_counts_and_measured_whole_numbers_stay_numbers(rng):
    frame = noise(rng, 300, "ab")
    for target in (
        rng.poisson(np.exp(frame.a / 8)),
        rng.poisson(frame.a / 6),
        (frame.a + rng.normal(size=300)).round(),
        np.ceil(frame.a.rank() / 25 + rng.normal(0, 0.6, 300)).clip(1, 12),
    ):
        assert not plan_of(frame.assign(qx=target)).column_roles.classes


@pytest.mark.parametrize("mark", [-999, 9999, -99.9, -1])
def test_a_mark_in_the_target_is_a_gap(rng, mark):
    frame = evaporation(rng)
    frame.loc[[3, 17, 30, 44], "evap"] = mark
    network = nnstudio.train(frame, committee=mark == -999)
    assert network.scores["test"]["r2"] > 0.99 and network.scores["test"]["rows"] == 56
    assert reversed_by(network, "is read as a missing value").scores["test"]["rows"] == 60


def test_a_mark_in_an_input_is_filled_as_an_empty_cell_is(rng, tmp_path):
    frame = evaporation(rng)
    marked, empty = (
        nnstudio.train(frame.assign(temp=frame.temp.where(frame.index % 15 > 0, value)), committee=False)
        for value in (-999, np.nan)
    )
    assert marked.scores == empty.scores
    marked.save(tmp_path / "marked.nns")
    answers = nnstudio.load(tmp_path / "marked.nns").predict([[-999, 50], [20, -999]])
    assert answers == pytest.approx(empty.predict([[np.nan, 50], [20, np.nan]]))


def test_a_value_of_nines_among_its_like_is_no_mark(rng):
    frame = noise(rng, 60, "ab").assign(price=[999, 999, 999, *rng.integers(100, 950, 57)])
    frame["change"] = [-1, -1, -1, *rng.integers(0, 9, 57)]
    assert not plan_of(frame).column_roles.gap_marks


def test_a_nearly_empty_column_is_left_out_and_no_row_is(rng):
    frame = evaporation(rng, 300)
    frame.insert(0, "extra", np.where(np.arange(300) % 27, np.nan, rng.normal(size=300)))
    network = nnstudio.train(frame, committee=False)
    assert network.settings["inputs"] == ("temp", "humid") and "nearly empty: extra" in told(network.notes)
    assert network.scores["train"]["rows"] + network.scores["test"]["rows"] == 300


def test_scattered_gaps_are_filled_from_the_training_rows(rng):
    whole = noise(rng, 300, "abcdefghijklmnopqrst")
    frame = whole.mask(rng.random(whole.shape) < 0.12).assign(y=whole.a + whole.b)
    network = nnstudio.train(frame, committee=False)
    train = network.data.split.train
    assert len(train) + network.scores["test"]["rows"] == 300
    assert network.data.inputs.fills == frame.iloc[train, :-1].median().to_dict()
    assert np.isfinite(network.predict(frame)).all()


@pytest.mark.parametrize(
    ("name", "times", "next_time"),
    [
        ("date", pd.date_range("2021-01-01", periods=40, freq="MS"), "2024-05-01"),
        ("year", np.arange(1984, 2024), "2024"),
        ("qx", np.arange(1984, 2024), "2024"),
    ],
)
@pytest.mark.parametrize("is_shuffled", [False, True])
def test_a_series_is_read_oldest_first(rng, tmp_path, name, times, next_time, is_shuffled):
    frame = pd.DataFrame({name: times, "sales": 100 + 2 * np.arange(40) + rng.normal(0, 0.3, 40)})
    mixed = frame.sample(frac=1, random_state=0) if is_shuffled and name != "qx" else frame[::-1]
    nnstudio.train(mixed, lags=2, hidden=[]).save(tmp_path / "sales.nns")
    network, in_order = nnstudio.load(tmp_path / "sales.nns"), nnstudio.train(frame, lags=2, hidden=[])
    ahead = network.forecast(2)
    assert network.settings["inputs"] == ("sales",) and "read oldest first" in told(network.notes)
    assert ahead.times[0] == next_time and ahead.values == pytest.approx([180, 182], abs=1.5)
    assert ahead.high == pytest.approx(in_order.forecast(2).high, abs=0.01)
    assert network.predict(mixed) == pytest.approx(
        in_order.predict(frame)[mixed.index], nan_ok=True, abs=0.01
    )


@pytest.mark.parametrize("codes", [(0, 1, 2), (2, 4)])
@pytest.mark.parametrize("names", [("a", "b", "site", "grade"), ("x1", "x2", "x3", "x4")])
def test_a_classifiers_target_is_no_input_of_a_map(rng, names, codes):
    columns = [*rng.normal(size=(2, 60)), rng.choice(["east", "west"], 60), np.resize(codes, 60)]
    classifier = nnstudio.train(dict(zip(names, columns, strict=True)), epochs=1)
    column_roles = make_plan(classifier.experiment.with_values({"model": "som"})).column_roles
    assert classifier.classes and (column_roles.label, column_roles.inputs) == (names[-1], names[:2])


def test_a_category_that_nearly_settles_the_target_stays_an_input(rng):
    material, x = np.arange(300) % 15, rng.uniform(size=300)
    frame = pd.DataFrame({"material": [f"M{each}" for each in material], "x": x})
    assert not plan_of(frame.assign(y=rng.normal(0, 50, 15)[material] + 2 * x)).column_roles.subject


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("dose", range(1, 13)),
        ("plant", ["wheat", "rice", "maize", "oat", "rye", "barley"]),
        ("child", [0, 0, 1, 1, 2, 3, 4, 5]),
    ],
)
def test_a_factor_of_an_experiment_is_no_subject(rng, name, values):
    frame = pd.DataFrame(
        [(each, time) for time in (1, 2, 4, 8, 24) for each in values], columns=[name, "time"]
    )
    plan = plan_of(
        frame.assign(y=pd.factorize(frame[name])[0] + frame.time / 4 + rng.normal(0, 0.1, len(frame)))
    )
    assert (plan.column_roles.inputs, plan.method) == ((name, "time"), "random")


def test_whole_measurements_that_never_repeat_stay_inputs(rng):
    age, credit = (
        np.sort(rng.choice(np.arange(20, 70), 30, replace=False)),
        rng.choice(900, 30, replace=False),
    )
    pressure = pd.DataFrame({"age": age, "a": rng.normal(size=30), "bp": 0.7 * age + rng.normal(0, 2, 30)})
    loans = pd.DataFrame({"credit": credit, "a": rng.normal(size=30), "ok": np.where(credit > 450, "y", "n")})
    assert [plan_of(each).column_roles.inputs[0] for each in (pressure, loans)] == ["age", "credit"]


def test_a_serial_number_may_have_a_few_repeats(rng):
    frame = noise(rng, 90, "ab").assign(
        序号=np.arange(90) - (np.arange(90) % 15 == 1), kind=np.repeat(list("xyz"), 30)
    )
    assert plan_of(frame).column_roles.inputs == ("a", "b")


def test_a_few_batches_are_subjects(rng):
    assert plan_of(specimens(rng, 6)).column_roles.subject == "lot"


@pytest.mark.parametrize("seed", range(5))
def test_loose_repeats_are_near_copies(seed):
    rng = np.random.default_rng(seed)
    frame = noise(rng, 20).assign(state=["ok", "worn"] * 10).loc[np.arange(160) % 20]
    frame[list("abcd")] += rng.normal(0, 0.4, (160, 4))
    assert plan_of(frame).method == "groups"


def test_a_count_of_days_dates_the_walks_of_several_stations(rng):
    frame = pd.concat([walks(rng, 50).assign(station=name, day=np.arange(1, 51)) for name in "ABC"])
    frame = frame.sample(frac=1, random_state=0)
    (fold,) = plan_of(frame, targets="level").folds
    assert set(frame.day.iloc[fold.test]) == set(range(41, 51))


@pytest.mark.parametrize("spelling", ["{}Q{}", "{}-Q{}", "{}年第{}季度", "Q{1} {0}"])
def test_quarters_are_dates(tmp_path, spelling):
    rows = [
        f"{spelling.format(2010 + step // 4, step % 4 + 1)},{100 + step + step % 3 / 9}" for step in range(24)
    ]
    (tmp_path / "q.csv").write_text("\n".join(["period,sales", *rows[::-1]]), "utf-8")
    ahead = nnstudio.train(tmp_path / "q.csv", lags=2, hidden=[]).forecast(1, None)
    assert ahead.times == ["2016-01-01"] and ahead.values[0] == pytest.approx(124, abs=0.5)


def test_the_last_column_stays_the_target_without_a_good_reason(rng):
    marked = evaporation(rng)
    marked.loc[57:, "temp"] = -999
    assert plan_of(marked).column_roles.targets == ("evap",)
    assert plan_of(noise(rng, 30, ["hours", "G1", "G2", "G3"])).column_roles.targets == ("G3",)


def test_rows_that_were_numbered_in_order_of_the_target_lose_their_numbers(rng):
    frame = noise(rng, 90, "ab").assign(qx=rng.integers(1, 60, 90).cumsum())
    for target in (np.repeat(list("xyzxyz"), 15), np.sort(rng.normal(size=90))):
        assert plan_of(frame.assign(y=target)).column_roles.inputs == ("a", "b")
    assert "qx" in plan_of(frame.assign(y=np.sqrt(frame.qx).round(2))).column_roles.inputs
