"""MATLAB and NumPy files, samples in columns, doubtful dates and old workbooks."""

import json
import pickle
from datetime import date

import numpy as np
import pytest
import scipy.io
import scipy.sparse
import xlsxwriter
import xlwt

import nnstudio
from nnstudio.data.editing import without_columns, without_rows
from nnstudio.data.reading import ReadOptions, evident_roles, outline, read_table, read_text
from nnstudio.support.messages import Problem

P = np.array([[1.0, 2, 4, 8, 9], [3, 5, 7, 6, 0]])
T = np.array([[0.5, 1.5, 2.5, 3.5, 4.25]])


def matrix(table):
    return np.column_stack([column.values for column in table.columns])


def cells(table):
    return {column.name: [column.text(row) for row in range(table.rows)] for column in table.columns}


def told(table):
    return " ".join(map(str, table.notes))


def typed(text, **options):
    return read_text(text.replace(" / ", "\n"), "typed", ReadOptions(**options))


@pytest.fixture
def mat(tmp_path):
    def save(how=None, **variables):
        scipy.io.savemat(tmp_path / "data.mat", variables, **how or {})
        return tmp_path / "data.mat"

    return save


@pytest.mark.parametrize("how", [{"format": "4"}, {}, {"do_compression": True}])
@pytest.mark.parametrize(("p", "t"), [(P, T), (P.T, T.T), (P, T.T), (P.T, T)])
def test_inputs_and_targets_lie_either_way(mat, how, p, t):
    table = read_table(mat(how, T=t, rate=0.1, P=p))
    assert table.names == ("P_1", "P_2", "T")
    np.testing.assert_array_equal(matrix(table), np.vstack([P, T]).T)
    assert "rate" in told(table)
    assert ("Each column" in told(table)) == (p is P or t is T)


@pytest.mark.parametrize(("t", "shape"), [(T[:, :4], "1×4"), (P[:, :4], "2×4")])
def test_shapes_that_do_not_match_are_both_named(mat, t, shape):
    with pytest.raises(Problem, match=rf"P \(2×5\), T \({shape}\)"):
        read_table(mat(P=P, T=t))


def test_the_user_chooses_the_variables_and_their_direction(mat):
    path = mat(P=P, T=T, other=P + 1)
    assert outline(path).variables == (("P", "2×5"), ("T", "1×5"), ("other", "2×5"))
    assert nnstudio.read(path, variables=["other", "t"]).names == ("other_1", "other_2", "T")
    np.testing.assert_array_equal(matrix(nnstudio.read(path, variables="P", samples="rows")), P)
    np.testing.assert_array_equal(matrix(nnstudio.read(path, variables="T", samples="rows")), T)
    with pytest.raises(Problem, match="same number of samples"):
        nnstudio.read(path, samples="rows")
    with pytest.raises(Problem, match=r"“Q”.*P \(2×5\)"):
        nnstudio.read(path, variables="Q")
    assert "mean nothing for such a file: sheet" in told(nnstudio.read(path, sheet=2))


def test_a_square_matrix_lies_as_its_target_does(mat):
    np.testing.assert_array_equal(matrix(read_table(mat(P=P[:, :2], T=T[:, :2]))), [[1, 3, 0.5], [2, 5, 1.5]])


def test_every_row_of_t_is_a_target(mat):
    path = mat(P=P, T=np.vstack([T, -T]))
    assert evident_roles(read_table(path)) == {"targets": ("T_1", "T_2")}
    assert evident_roles(nnstudio.read(path, variables="P")) == {}
    assert nnstudio.train(path, epochs=2, holdout="none").predict([[1, 3]]).shape == (1, 2)


def test_structs_cells_labels_and_sparse_matrices(mat):
    labels = np.array([["晴", "雨", "晴", "晴", "雨"]], dtype=object)
    table = read_table(mat(s={"inputs": scipy.sparse.csc_array(P), "targets": labels}, z=P * 1j))
    assert cells(table)["s.targets"] == labels[0].tolist()
    np.testing.assert_array_equal(matrix(table)[:, :2], P.T)
    sequence = np.empty((1, 5), dtype=object)
    sequence[0] = [P[:, [step]] for step in range(5)]
    np.testing.assert_array_equal(matrix(read_table(mat(X=sequence, T=T)))[:, :2], P.T)


def test_version_7_3_and_damage_are_told(mat, tmp_path):
    whole = mat(P=P, T=T).read_bytes()
    new = b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM"
    for content, cause in ((new, "-v7"), (whole[:200], "damaged"), (b"", "damaged")):
        (tmp_path / "bad.mat").write_bytes(content)
        with pytest.raises(Problem, match=cause):
            read_table(tmp_path / "bad.mat")


def test_numpy_files(tmp_path):
    np.save(tmp_path / "a.npy", P)
    np.testing.assert_array_equal(matrix(read_table(tmp_path / "a.npy")), P)
    np.savez_compressed(
        tmp_path / "b.npz", x_test=P, y_test=T, x_train=np.ones((3, 2, 2)), y_train=list("aba")
    )
    table = read_table(tmp_path / "b.npz")
    assert (len(table.columns), cells(table)["y_train"]) == (5, ["a", "b", "a"])
    np.save(tmp_path / "c.npy", np.array([(1.5, 2)], dtype=[("rain", float), ("level", int)]))
    assert cells(read_table(tmp_path / "c.npy")) == {"rain": ["1.5"], "level": ["2"]}


class Interaction:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return self.path.touch, ()


def test_pickles_are_never_opened(tmp_path):
    objects = np.array([Interaction(tmp_path / "ran")], dtype=object)
    np.save(tmp_path / "a.npy", objects)
    (tmp_path / "b.npy").write_bytes(pickle.dumps(objects))
    np.savez(tmp_path / "c.npz", objects=objects, x=P)
    for name in ("a.npy", "b.npy"):
        with pytest.raises(Problem, match="CSV"):
            read_table(tmp_path / name)
    assert "objects" in told(read_table(tmp_path / "c.npz"))
    assert not (tmp_path / "ran").exists()


def test_users_matlab_files_give_the_recorded_tables(test_data):
    folder = test_data / "user_files"
    files = json.loads((folder / "readings.json").read_text(encoding="utf-8"))["files"]
    for file in (file for file in files if file["file"].endswith(".mat")):
        for expected in file["tables"]:
            values = matrix(nnstudio.read(folder / file["file"], variables=expected["variable"]))
            stored = values.T if expected["samples_in"] == "columns" else values
            assert stored.shape == (expected["rows"], expected["columns"]), expected
            assert values.sum() == pytest.approx(expected["numeric_sum"])
        # With no option, the first two are taken as inputs and target.
        total = sum(expected["numeric_sum"] for expected in file["tables"][:2])
        table = read_table(folder / file["file"])
        if marks := table.find("split"):
            assert marks.labels == ("train", "test")
            table = without_columns(without_rows(table, np.flatnonzero(marks.values)), ["split"])
        assert table.names[-1] == file["tables"][1]["variable"]
        assert matrix(table).sum() == pytest.approx(total)


@pytest.mark.parametrize(
    "text",
    [
        "rain,1.5,2,7,4 / level,3,?,5,9",
        "Readings in May / rain;1,5;2;7;4 / level;3;;5;9".replace("May", "May;;;;"),
        "rain 1.5 2 7 4 / level 3 ? 5 9",
    ],
)
def test_names_down_the_side_mean_samples_in_columns(text):
    table = typed(text)
    assert cells(table) == {"rain": ["1.5", "2", "7", "4"], "level": ["3", "", "5", "9"]}
    assert "Each column was read as a sample" in told(table)
    assert typed(text, samples="rows").rows == 2


def test_a_function_table_turns_and_one_numbered_sample_does_not():
    assert typed("x,0,1,2,3 / y,0.5,0.1,0.7,0.2").names == ("x", "y")
    assert typed("S1,1,5,2,7").rows == 1


def test_years_along_the_top_of_a_sheet(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "wide.xlsx") as book:
        sheet = book.add_worksheet()
        for line, row in enumerate([["人口表"], ["年份", 2001, 2002, 2003, 2004], ["类别", *"甲乙甲乙"]]):
            sheet.write_row(line, 1, row)
    table = read_table(tmp_path / "wide.xlsx")
    assert cells(table) == {"年份": ["2001", "2002", "2003", "2004"], "类别": list("甲乙甲乙")}


@pytest.mark.parametrize(
    "text",
    [
        "S1,1,5,2,7 / S2,3,4,9,1",
        "name,a,b,c,d / rain,1,5,2,7 / level,3,4,9,1",
        "city,2001,2002,2003,2004 / Jining,1,5,2,7 / Wuhan,3,4,9,1",
        "setosa,1,5,2,7 / setosa,3,4,9,1",
    ],
)
def test_other_wide_tables_turn_only_when_asked(text):
    assert (typed(text).rows, typed(text, samples="columns", header=True).rows) == (2, 4)


def test_doubtful_dates_stay_text_until_the_user_says():
    text = "d,v / 01/02/2024,1 / 03/04/2024,2"
    assert cells(typed(text)) == {"d": ["01/02/2024", "03/04/2024"], "v": ["1", "2"]}
    assert "“01/02/2024” in row 2 could have the day or the month first" in told(typed(text))
    assert cells(typed(text, dates="day-first"))["d"] == ["2024-02-01", "2024-04-03"]
    assert cells(typed(text, dates="month-first"))["d"] == ["2024-01-02", "2024-03-04"]


def test_an_excel_97_workbook(tmp_path):
    book = xlwt.Workbook()
    book.add_sheet("说明").write(0, 0, "见下一页")
    sheet = book.add_sheet("数据")
    sheet.write_merge(0, 0, 0, 2, "五月观测")
    rows = [["日期", "降雨量", "水位"], [date(2024, 5, 1), 12.5, 3.2], [date(2024, 5, 2), "?", -1]]
    for line, row in enumerate(rows, 1):
        for place, cell in enumerate(row):
            sheet.write(line, place, cell, xlwt.easyxf(num_format_str="General" if place else "yyyy-mm-dd"))
    book.save(tmp_path / "old.xls")
    assert cells(read_table(tmp_path / "old.xls")) == {
        "日期": ["2024-05-01", "2024-05-02"],
        "降雨量": ["12.5", ""],
        "水位": ["3.2", "-1"],
    }
