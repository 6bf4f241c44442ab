"""New rows are read as the training table was, and come back as they were typed."""

import csv
import io

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import nnstudio
from nnstudio.cli import main
from nnstudio.data.formulas.derived import completed
from nnstudio.data.reading import ReadOptions, read_table, read_text, table_from_arrays
from nnstudio.data.writing import write_csv
from nnstudio.support.messages import Problem

CODES = ["01", "02", "1.10", "1.1", "A3", "B4", "C5"]
NEW = ReadOptions(new_rows=True)


def file(folder, name, lines):
    (folder / name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder / name


def trained(folder, lines, inputs):
    """Saved and opened again. The targets are linear, so the right predictions are known."""
    path = file(folder, "train.csv", lines)
    nnstudio.train(path, inputs=inputs, hidden=[], trainer="trainlm", holdout="none", seed=0).save(
        folder / "p.nns"
    )
    return nnstudio.load(folder / "p.nns")


def coded(folder):
    rows = [f"{row % 5 / 4},{CODES[row % 7]},{100 * (row % 7) + row % 5 / 4}" for row in range(70)]
    return trained(folder, ["x,code,y", *rows], ["x", "code"])


def german(folder):
    rows = [
        f"{kg // 1000}.{kg % 1000:03};0,{kg % 7};{kg // 100},{kg % 100:02}" for kg in range(1001, 9000, 173)
    ]
    return trained(folder, ["kg;b;y", *rows], ["kg"])


def again(training, new):
    table = read_text(training, "train")
    return completed(read_text(new, "new", NEW), table, table.names[:1]).columns[0]


def texts(column):
    return [column.text(row) for row in range(len(column.values))]


def written(prediction):
    write_csv(prediction.table, stream := io.BytesIO(), bom=False)
    return list(csv.reader(io.StringIO(stream.getvalue().decode())))


def test_codes_that_look_like_numbers_stay_the_trained_labels(tmp_path):
    network, path = coded(tmp_path), file(tmp_path, "new.csv", ["x,code", "0,01", "0,1.10", "0,1.1"])
    frame = pd.DataFrame({"x": 0, "code": ["01", "1.10", "1.1"]})
    for rows in (path, nnstudio.read(path), frame, frame.to_numpy().tolist()):
        assert network.predict(rows) == pytest.approx([0, 200, 300], abs=0.5)
    assert network.predict(pd.DataFrame({"x": 0, "code": [1, 2]})) == pytest.approx([0, 100], abs=0.5)


def test_dotted_thousands_are_read_as_in_training(tmp_path):
    network, path = german(tmp_path), file(tmp_path, "new.csv", ["name;kg", "A;1.500", "B;2.250"])
    assert network.predict(path) == pytest.approx([15, 22.5], abs=0.01)
    lines = CliRunner().invoke(main, ["predict", str(tmp_path / "p.nns"), str(path)]).stdout.splitlines()
    assert lines[1].startswith("A,1.500,") and float(lines[1].split(",")[2]) == pytest.approx(15, abs=0.01)
    assert network.predict({"kg": [1500.0]}) == pytest.approx([15], abs=0.01)


@pytest.mark.parametrize(
    ("training", "new", "expected"),
    [
        ("a;b\n0,5;1\n2,25;2", "a;b\n1,500;1", ["1.5"]),
        ('a,b\n"1,200",1\n"3,400",2', "a;b\n1,500;1", ["1500"]),
        ("a;b\n1.200;0,5\n3.400;0,7", "a,b\n1.500,0.5", ["1500"]),
        ("a;b\n1.200;0,5\n3.400;0,7", "a;b\n1.500;1\n2.25;1", ["1.5", "2.25"]),
        ("a,b\n1200.5,1\n3400.5,2", "a;b\n1.500;0,5", ["1500"]),
        ("a,b\n1.25,1\n3.75,2", "a;b\n1.500;0,5", ["1.5"]),
        ("a,b\n12 mm,1\n14 mm,2", "a,b\n13 mm,1\n15,2", ["13", "15"]),
        ("a,b\n31/01/2024,1\n01/02/2024,2", "a,b\n03/04/2024,1", ["2024-04-03"]),
        ("a,b\n01/31/2024,1\n02/01/2024,2", "a,b\n03/04/2024,1", ["2024-03-04"]),
        ("a,b\n31/01/2024,1\n01/02/2024,2", "a,b\n03/04/2024,1\n03/30/2024,1", ["2024-03-04", "2024-03-30"]),
        ("a,b\nclay,1\nwet sand,2", 'a,b\nClay.,1\nclay,1\n"WET\n sand ",1', ["clay", "clay", "wet sand"]),
        ("a,b\n+,1\n-,2\n+,3", "a,b\n-,1\n?,2", ["-", ""]),
        ("a,b\nNone,1\nlow,2\nhigh,4\n1,3", "a,b\nNone,1\n1,2", ["None", "1"]),
        ("a,b\n2024-01,1\nQ2,2\nQ3,3", "a,b\n2024-01,1", ["2024-01"]),
        ("a,b\n1.1,1\nA,2\nB,3", "a,b\n1.10,1", ["1.10"]),
    ],
)
def test_a_column_is_read_as_it_was_in_training(training, new, expected):
    assert texts(again(training, new)) == expected


def test_another_unit_is_refused():
    with pytest.raises(Problem, match="is in cm in new, but was in mm"):
        again("a,b\n12 mm,1\n14 mm,2", "a,b\n2 cm,1")


def test_truth_values_are_the_labels_of_the_file():
    table = read_text("a,b\nTRUE,1\nFALSE,2", "train")
    assert texts(completed(table_from_arrays({"a": [False, True]}), table, ["a"]).columns[0]) == [
        "FALSE",
        "TRUE",
    ]


CARRIED = [
    ["007", "12345678901234567891", "2024-01-31T23:30+08:00", "0.50", "a3.", "12%", "-0,5", "N/A"],
    ["1E5", "9007199254740993", "2024-02-01T01:00+08:00", "1e0", "01", "5%", "-", "x "],
]


@pytest.mark.parametrize("repeats", [1, 4000])
def test_every_cell_comes_back_as_typed(tmp_path, repeats):
    names = ["id", "card", "when", "x", "code", "share", "change", "remark"]
    with (tmp_path / "new.csv").open("w", newline="") as stream:
        csv.writer(stream).writerows([names, *CARRIED * repeats])
    prediction = coded(tmp_path).predict_table(read_table(tmp_path / "new.csv"))
    assert prediction.values == pytest.approx([400.5, 1] * repeats, abs=0.5)
    assert [row[:8] for row in written(prediction)] == [names, *CARRIED * repeats]
    assert [column.text(repeats * 2 - 1) for column in prediction.table.columns[:8]] == CARRIED[1]


def test_a_large_file_keeps_its_codes_in_a_range_and_survives_being_replaced(tmp_path):
    network = coded(tmp_path)
    path = file(tmp_path, "new.csv", ["n,x,code", *(f"{n},0.0,{CODES[n % 4]}" for n in range(40_000))])
    prediction = network.predict_table(read_table(path, ReadOptions(cell_range="B1:C30001")))
    assert prediction.values == pytest.approx([0, 100, 200, 300] * 7500, abs=0.5)
    assert written(prediction)[20_003][:2] == ["0.0", "1.10"]
    table = read_table(path)
    path.write_text("n,x,code\n5,5,5\n")
    assert written(network.predict_table(table))[2][:3] == ["1", "0", "2"]


def test_long_whole_numbers_of_a_frame_keep_their_digits(tmp_path):
    rows = table_from_arrays(pd.DataFrame({"card": [900000000000000011], "x": 0, "code": "A3"}))
    assert written(coded(tmp_path).predict_table(rows))[1][0] == "900000000000000011"


def test_a_typed_formula_is_still_made_inert(tmp_path):
    rows = read_text("x,code,a,b,c\n0,A3,=1+1,'=2,-1+cmd|x\n0,A3,p,q,r", "new")
    assert written(coded(tmp_path).predict_table(rows))[1][2:5] == ["'=1+1", "'=2", "'-1+cmd|x"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 6), min_size=1, max_size=6))
def test_any_few_training_rows_are_read_as_they_were(rows):
    lines = [f"{code};{row + 1}.{row}00;0{row + 1}/02/2024;{row},5" for row, code in enumerate(CODES)]
    head = "code;kg;day;y"
    table = read_text("\n".join([head, *lines * 4, "A3;12;28/02/2024;1,5"]), "train")
    few = "\n".join(line.rsplit(";", 1)[0] for line in [head, *(lines[row] for row in rows)])
    new = completed(read_text(few, "new", NEW), table, table.names[:3])
    assert list(map(texts, new.columns)) == [[each.text(row) for row in rows] for each in table.columns[:3]]


def test_a_test_file_is_read_as_the_training_file(tmp_path):
    german(tmp_path)
    test = file(tmp_path, "test.csv", ["kg;y", "1.500;15", "2.200;22", "8.000;80"])
    options = ["--input", "kg", "--target", "y", "--test", str(test), "-o", str(tmp_path / "t.nns")]
    assert CliRunner().invoke(main, ["train", str(tmp_path / "train.csv"), *options]).exit_code == 0
    data = nnstudio.load(tmp_path / "t.nns").data
    assert data.table.column("kg").values[data.split.test].tolist() == [1500, 2200, 8000]


def test_a_filled_input_is_named_beside_its_prediction():
    a, b = np.random.default_rng(0).uniform(0, 9, (2, 41))
    network = nnstudio.train({"a": a, "b": b}, a + b, empty_inputs="fill", holdout="none", epochs=5)
    prediction = network.predict_table(table_from_arrays({"a": [4, None, None], "b": [4, 4, None]}))
    assert texts(prediction.table.column("filled_inputs")) == ["", "a", "a, b"]
    typical = np.median(a[network.data.split.train])
    assert prediction.values[1] == pytest.approx(network.predict([[typical, 4]])[0])
    assert "(2 in all)" in str(prediction.notes[0])
    assert not network.predict_table(table_from_arrays({"a": [4], "b": [4]})).table.find("filled_inputs")


def test_a_gap_at_an_earlier_delay_marks_the_later_row():
    a, b = np.random.default_rng(0).uniform(0, 9, (2, 41))
    network = nnstudio.train({"a": a, "b": b}, a + b, empty_inputs="fill", delays=[0, 1], epochs=2)
    prediction = network.predict_table(table_from_arrays({"a": [4, 4, None, 4, 4], "b": [4] * 5}))
    assert texts(prediction.table.column("filled_inputs")) == ["", "", "a", "a", ""]
