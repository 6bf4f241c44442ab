import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nnstudio.data.reading import read_table, table_from_arrays, table_from_cells, table_from_text
from nnstudio.data.table import Column, Table
from nnstudio.data.writing import inert, restored, write_csv

seeded = settings(derandomize=True, max_examples=100, deadline=None)


def written(table, bom=False):
    stream = io.BytesIO()
    write_csv(table, stream, bom=bom)
    return stream.getvalue().decode()


def test_each_kind_of_cell():
    rows = [["1.0", "晴", "2024/1/2", "2024/1/2 9:30"], ["", "a,b", "", ""], ["=A1", "", "1960/5/6", ""]]
    table = table_from_cells(["n", "天气", "day", "time"], rows, "typed")
    expected = 'n,天气,day,time\n1,晴,2024-01-02,2024-01-02 09:30:00\n,"a,b",,\n\'=A1,,1960-05-06,\n'
    assert written(table) == expected
    assert written(table, bom=True) == "\ufeff" + expected


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", " =1", "'=1", "-"])
def test_formulas_are_guarded(text):
    assert inert(text) == "'" + text


@pytest.mark.parametrize("text", ["-3", "+1.5e-3", "a=b", "'tis", "水位", ""])
def test_other_text_is_left_alone(text):
    assert inert(text) == text


@seeded
@given(st.text("'=-+@\t 1a"))
def test_the_guard_can_be_undone(text):
    assert restored(inert(text)) == text


@pytest.mark.parametrize("width", [1, 2])
@pytest.mark.parametrize(
    "text", ["=1+1", "'=x", "-", "<b>x</b>", 'a"); */', "a;b|c", "a b c", "None", "NA", "@晴"]
)
def test_names_and_labels_come_back(text, width):
    columns = (
        Column.of_labels("label", [text, "other", text]),
        Column(text, "number", np.array([1.0, 5, 2])),
    )
    for chosen in (columns[:width], columns[-width:]):
        table = table_from_text(written(Table("t", chosen)), "t")
        assert [(each.name, each.labels) for each in table.columns] == [
            (each.name, each.labels) for each in chosen
        ]


@seeded
@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1, max_size=5))
def test_numbers_come_back_exactly(numbers):
    table = table_from_text(written(table_from_arrays(numbers)), "t")
    assert table.columns[0].values.tolist() == numbers


def test_a_large_table_comes_back_bit_for_bit(tmp_path):
    values = np.random.default_rng(1).integers(0, 0x7FE << 52, (40_000, 3)).view(float)
    values[::7, 1] = np.nan
    values[35_000, 2] = np.inf
    table = table_from_arrays(values)
    with (tmp_path / "large.csv").open("wb") as stream:
        write_csv(table, stream, bom=True)
    for old, new in zip(table.columns, read_table(tmp_path / "large.csv").columns, strict=True):
        np.testing.assert_array_equal(new.values, old.values)
        assert new.strays == old.strays
