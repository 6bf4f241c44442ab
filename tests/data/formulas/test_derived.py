import numpy as np
import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.analysis.plan import column_roles_of, make_plan
from nnstudio.api.network import Network
from nnstudio.cli import main
from nnstudio.data import editing
from nnstudio.data.formulas.derived import with_formula, with_formulas
from nnstudio.data.reading import table_from_arrays, table_from_text
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.table_edits import with_table
from nnstudio.lessons.samples import all_samples
from nnstudio.support.messages import Problem
from tests.engine.suite import finished

WELLS = all_samples()["well-levels"]
FILE, PLANNED = WELLS.folder / WELLS.data, WELLS.folder / WELLS.unknown
STRESS = "(pumping - recharge) / distance"
RAW = table_from_arrays({"a": [1, 2, 3], "b": [2, 4, 5], "soil": ["clay", "sand", "7"], "y": [5, 7, 6]})
TABLE = with_formulas(RAW, {"r": "a / b", "twice": "2 * r"})


def texts(table, name):
    return [table.column(name).text(row) for row in range(table.rows)]


def test_derived_columns_follow_every_edit():
    table = editing.with_texts(TABLE, 2, 0, [["9", "3"], ["1", "0"]])
    assert texts(table, "twice") == ["1", "1", "6", ""] and table.column("r").failures == 1
    table = editing.renamed(editing.without_rows(table, [0]), "a", "rain (mm)")
    assert table.column("r").formula == "[rain (mm)] / b"
    assert texts(with_formula(table, "r", "rain (mm) + b"), "twice") == ["12", "24", "2"]
    assert texts(TABLE, "twice") == ["1", "1", "1.2"]


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda: with_formula(TABLE, "r", "twice + 1"), "from itself"),
        (lambda: with_formula(TABLE, "A", "b"), "already a column"),
        (lambda: with_formulas(TABLE, "r=a"), "names with their formulas"),
        (lambda: editing.renamed(TABLE, "a", " "), "a name"),
        (lambda: editing.without_columns(TABLE, ["b"]), "“r” is computed from b"),
        (lambda: editing.with_texts(TABLE, 0, 4, [["1"]]), "computed as a / b"),
        (lambda: editing.with_texts(TABLE, 1, 0, [["much"]]), "no number, so row 2"),
        (lambda: editing.with_texts(RAW, 0, 3, [["1", "2"]]), "room for 1"),
        (lambda: editing.treated_as_labels(TABLE, "a"), "is text"),
    ],
)
def test_an_edit_that_cannot_work_says_why(edit, words):
    with pytest.raises(Problem, match=words):
        edit()


def test_cells_are_typed_as_their_column_holds_them():
    table = table_from_text("day,x,soil\n2024-01-01,1,clay\n2024-01-02,lost,sand\n2024-01-03,3,clay", "t")
    table = editing.with_texts(table, 1, 0, [["2024/2/9", "２.5", "CLAY"], ["", "?", "loam"]])
    assert [texts(table, name)[1:] for name in table.names] == [
        ["2024-02-09", ""],
        ["2.5", ""],
        ["clay", "loam"],
    ]
    assert table.column("soil").labels == ("clay", "loam") and not table.column("x").strays
    with pytest.raises(Problem, match="year first"):
        editing.with_texts(table, 0, 0, [["1/2/2024"]])


def test_labels_and_numbers_convert_both_ways_without_loss():
    numbers = editing.treated_as_numbers(RAW, "soil")
    assert numbers.column("soil").values[2] == 7 and len(numbers.column("soil").strays) == 2
    assert texts(editing.treated_as_labels(numbers, "soil"), "soil") == texts(RAW, "soil")


def test_settings_follow_a_renamed_or_deleted_column():
    before = Experiment(RAW).with_values({"inputs": ["a", "b"], "targets": ["Y"], "sequences": "soil"})
    after = with_table(before, editing.renamed(RAW, "y", "level"), {"y": "level"})
    assert after.roles.targets == ("level",)
    after = with_table(after, editing.without_columns(after.table, ["a", "soil", "level"]))
    assert (after.roles.inputs, after.roles.targets, after.model.sequences) == (("b",), "auto", "")


def test_no_formula_gives_the_target_away():
    experiment = Experiment(RAW).with_values({"derive": {"share": "y / a", "before": "lag(y, 1)"}})
    column_roles = column_roles_of(experiment)
    assert (column_roles.inputs, column_roles.targets) == (("a", "b", "soil", "before"), ("y",))
    longer = table_from_arrays({"a": np.sin(np.arange(20)), "y": np.cos(np.arange(20) ** 2)})
    (fold,) = make_plan(Experiment(longer).with_values({"derive": {"before": "lag(y, 1)"}})).folds
    assert fold.test.tolist() == [16, 17, 18, 19]
    assert "y" not in column_roles_of(experiment.with_values({"targets": ["share"]})).inputs
    with pytest.raises(Problem, match="give the target away"):
        column_roles_of(experiment.with_values({"inputs": ["a", "share"]}))


def test_new_rows_give_only_their_raw_columns(tmp_path):
    settings = {"inputs": ["stress"], "hidden": [2], "holdout": "none", "epochs": 20}
    nnstudio.train(FILE, derive={"stress": STRESS}, **settings).save(tmp_path / "wells.nns")
    network = nnstudio.load(tmp_path / "wells.nns")
    p, r, d, level = np.loadtxt(FILE, delimiter=",", skiprows=1).T
    expected = nnstudio.train({"stress": (p - r) / d, "level": level}, **settings).predict([6, 1, -1])
    assert network.needed_columns == ("pumping", "recharge", "distance")
    assert network.predict(PLANNED) == pytest.approx(expected)
    assert network.predict([900, 300, 100]) == pytest.approx(expected[:1])
    stale = {"distance": [100], "stress": [0], "recharge": [300], "pumping": [900]}
    assert network.predict(stale) == pytest.approx(expected[:1])
    answer = network.predict_table(table_from_arrays(stale | {"distance": [0]}))
    assert np.isnan(answer.values[0]) and "division by zero" in str(answer.notes[-1])
    with pytest.raises(Problem, match="no column “distance”"):
        network.predict({"pumping": [1], "recharge": [2]})


def test_arrays_take_formulas_by_their_made_up_names():
    X = np.random.default_rng(0).uniform(1, 2, (20, 2))
    network = nnstudio.train(X, X[:, 0] / X[:, 1], derive={"r": "x1 / x2"}, holdout="none", epochs=5)
    assert network.data.inputs.unit_names == ("x1", "x2", "r")
    assert network.predict(X) == pytest.approx(network.predictions["train"].outputs[:, 0])


def test_the_command_line_derives_for_training_testing_and_predicting(tmp_path):
    project = str(tmp_path / "wells.nns")
    words = [
        "train",
        str(FILE),
        "--derive",
        f"压力={STRESS}",
        "--input",
        "压力",
        "--test",
        str(FILE),
        "-o",
        project,
    ]
    assert CliRunner().invoke(main, words).exit_code == 0
    lines = CliRunner().invoke(main, ["predict", project, str(PLANNED)]).stdout.splitlines()
    truth = 32 - 7 * np.tanh(np.array([6, 1, -1]) / 7)
    assert [float(line.split(",")[3]) for line in lines[1:]] == pytest.approx(truth, abs=0.3)
    assert CliRunner().invoke(main, ["train", str(FILE), "--derive", STRESS]).exit_code == 2


def test_the_derived_column_more_than_halves_the_wells_test_error():
    raw = WELLS.experiment().with_values({"inputs": ["pumping", "recharge", "distance"]})
    errors = [Network(finished(each)).scores["test"]["rmse"] for each in (WELLS.experiment(), raw)]
    assert 2 * errors[0] < errors[1]
