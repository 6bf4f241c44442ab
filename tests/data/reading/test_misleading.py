"""Legends, rows of units, names in two rows, test pairs and program text."""

import numpy as np
import pytest
from scipy.io import savemat
from xlsxwriter import Workbook

import nnstudio
from nnstudio.data.reading import read_table, table_from_text
from nnstudio.support.messages import Problem


def lots(width):
    return [
        [f"lot {row}", *(round(1.5 + (row * 7 + k * 3) % 11 / 3, 2) for k in range(width))]
        for row in range(12)
    ]


@pytest.fixture(params=["xlsx", "csv"])
def read(request, tmp_path):
    def read(rows):
        path, width = tmp_path / f"t.{request.param}", max(map(len, rows))
        if request.param == "csv":
            lines = (",".join(map(str, row + [""] * (width - len(row)))) for row in rows)
            path.write_text("\n".join(lines), encoding="utf-8")
        else:
            with Workbook(path) as book:
                sheet = book.add_worksheet()
                for place, row in enumerate(rows):
                    sheet.write_row(place, 0, row)
        return read_table(path)

    return read


@pytest.mark.parametrize(
    "legend",
    [
        [["name", "unit"], ["va", "kg"], ["vb"], ["vc", "%"], ["vd", "/"], ["ve", "kg"], ["vf"]],
        [["图例"], *([f"项目{k}", "说明"] for k in range(9))],
        [["codes"], *([k, "grade " + "ABCDEFGH"[k]] for k in range(8))],
        [["va", 0.1], ["vb", 0.5], ["vc", 0.2]],
    ],
)
def test_a_legend_under_a_blank_row_is_left_out(read, legend):
    table = read([["site", "va", "vb", "vc"], *lots(3), [], *legend])
    assert table.rows == 12 and not any(column.strays for column in table.columns)


def test_samples_under_a_blank_row_are_kept(read):
    assert read([["site", "va", "vb", "vc"], *lots(3), [], ["new", 1.5], ["newer", 2, "<0.1", 3]]).rows == 14


@pytest.mark.parametrize("units", [["red", "g/L", "g/L", 1], ["", "kg", 1, 1], ["", "mm", "°C", 100]])
def test_a_row_of_units_may_hold_a_number(read, units):
    table = read([["lot", "sugar", "acid", "colour"], units, *lots(3)])
    assert (table.names, table.rows) == (("lot", "sugar", "acid", "colour"), 12)


def test_a_first_sample_with_stray_text_is_no_row_of_units(read):
    assert read([["lot", "sugar", "acid", "colour"], ["red", "m", 2.5, 1], *lots(3)]).rows == 13


@pytest.mark.parametrize(
    ("upper", "lower", "names"),
    [
        (
            "lot,sugar,ash,acid,,,score",
            ["red", "g/L", "g/L", 1, 2, 3, "points"],
            "lot,sugar,ash,acid 1,acid 2,acid 3,score",
        ),
        ("lot,acid,,,,,score", ["", 1, 2, 3, 4, 5, ""], "lot,acid 1,acid 2,acid 3,acid 4,acid 5,score"),
        ("lot,pH,,Fe,", ["", "min", "max", "min", "max"], "lot,pH min,pH max,Fe min,Fe max"),
        ("点,深度,浓度,", ["", "m", "上层", "下层"], "点,深度,浓度 上层,浓度 下层"),
    ],
)
def test_names_come_from_both_rows(read, upper, lower, names):
    table = read([["Trial of May"], upper.split(","), lower, *lots(len(lower) - 1)])
    assert (",".join(table.names), table.rows) == (names, 12)


def test_data_under_a_blank_name_are_no_second_row_of_names(read):
    assert read([["lot", "a", "", "y"], ["first", 1, 2, 7.5], *lots(3)]).rows == 13


@pytest.mark.parametrize(
    ("header", "name"),
    [("# pumps,b#2,c", "# pumps"), ("# of wells,b,c", "# of wells"), ("# time,b,c", "time")],
)
def test_a_number_sign_is_told_from_a_comment_mark(header, name):
    assert table_from_text(f"{header}\n0.0,0,0.25\n1.5,1,1.25", "t").names[0] == name


@pytest.mark.parametrize(
    "text",
    [
        "p = [1 2 3]",
        "p = [1 2 3 4];\nt = [0 0 1 1];",
        "P=[0,0,1,1;0,1,0,1];\nT=[0,1,1,0];",
        "clc; clear;\n% 输入\n输入 = [1 2 3]';  % x\nnet = newff(p, t, 5);\nplot(p, t)",
        "p = [1 2 3\n" + "4 5 6\n" * 300 + "7 8 9];",
        "x = np.array([[1, 2],\n [3, 4]])",
        "x <- c(1, 2, 3)\ny <- c(2, 4, 6)",
        ">> p = -1:0.1:1\n>> t = sin(p)",
        "[1 2 3; 4 5 6]",
    ],
)
def test_program_text_is_not_a_table(text, tmp_path):
    (tmp_path / "p.txt").write_text(text, encoding="utf-8")
    for attempt in (lambda: table_from_text(text, "the clipboard"), lambda: read_table(tmp_path / "p.txt")):
        with pytest.raises(Problem, match=r"program text.*not a table"):
            attempt()


@pytest.mark.parametrize(
    "text",
    [
        "gain = [1 2]\na,b\n1,2\n3,4",
        "rule,y\nk=f(x),1\nk=g(x),2",
        "band\n[0-1]\n[1-2]",
        "a;b;\nk=1;2;\nk=2;3;",
    ],
)
def test_tables_that_resemble_programs_are_read(text):
    assert table_from_text(text, "t").rows == 2


PAIRS = [
    "input_train output_train input_test output_test",
    "P T Pt Tt",
    "P T P_test T_test",
    "train_x train_y test_x test_y",
    "XTrain YTrain XTest YTest",
    "x y test_x test_y",
]


@pytest.mark.parametrize("suffix", [".mat", ".npz"])
@pytest.mark.parametrize("names", PAIRS)
def test_a_test_pair_is_the_test_set(names, suffix, tmp_path):
    x = np.random.default_rng(0).normal(size=(32, 2))
    y = x.sum(axis=1, keepdims=True)
    parts = [part.T if names[0] == "P" else part for part in (x[:30], y[:30], x[30:], y[30:])]
    path, arrays = tmp_path / f"d{suffix}", dict(zip(names.split(), parts, strict=True))
    savemat(path, arrays) if suffix == ".mat" else np.savez(path, **arrays)
    network = nnstudio.train(path, epochs=3)
    table = network.data.table
    assert network.data.split.test.tolist() == [30, 31]
    assert np.array_equal(np.column_stack([each.values for each in table.columns[:3]]), np.hstack([x, y]))
    assert f"The variables {', '.join(names.split()[2:])} are the test rows." in map(str, table.notes)
    assert network.predict(path) == pytest.approx(network.predict(x))
    assert nnstudio.read(path, variables=names.split()[:2]).rows == 30
    assert network.predict(
        nnstudio.read(path, variables=names.split()[2], samples="columns" if names[0] == "P" else "rows")
    ) == pytest.approx(network.predict(x[30:]))


def test_test_inputs_with_no_targets_are_left_alone(tmp_path):
    savemat(tmp_path / "d.mat", {"P": np.eye(2, 5), "T": np.ones((1, 5)), "Pt": np.eye(2, 3)})
    assert read_table(tmp_path / "d.mat").names == ("P_1", "P_2", "T")
