"""Text files as people save them give the table of a clean one, or a problem that names the cause."""

import math
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nnstudio.data import unpacking
from nnstudio.data.reading import ReadOptions, grid, read_table, sheet_names, table_from_text
from nnstudio.data.reading.text import bulk
from nnstudio.support.messages import Problem

CLEAN = "rain,level,sky\n12.5,1200,晴\n-0.5,35,雨\n3,4100,晴\n"
EXPECTED = {"rain": ["12.5", "-0.5", "3"], "level": ["1200", "35", "4100"], "sky": ["晴", "雨", "晴"]}


def cells(table):
    return {column.name: [column.text(row) for row in range(table.rows)] for column in table.columns}


def notes(table):
    return " ".join(map(str, table.notes))


@pytest.fixture
def read(tmp_path):
    def read(content, name="data.csv", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(path, ReadOptions(**options))

    return read


def test_a_clean_file_needs_no_note(read, tmp_path):
    table = read(CLEAN)
    assert (cells(table), table.notes, table.name) == (EXPECTED, (), "data.csv")
    assert [column.kind for column in table.columns] == ["number", "number", "text"]
    assert table.lines.tolist() == [2, 3, 4]
    assert sheet_names(tmp_path / "data.csv") == ()


@pytest.mark.parametrize(
    "text",
    [
        *(CLEAN.replace(",", mark) for mark in (";", "\t", "|", " ", "   ", "，", " , ")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", ",,\n")),
        CLEAN.rstrip(),
        "\ufeff" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        "# " + CLEAN.replace(",", " "),
        "".join(f",{line}\n" for line in CLEAN.split()),
        CLEAN.replace("\n", "\n,,mm\n", 1).replace(",,mm", "mm,(cm),-"),
        CLEAN.replace("\n", "\n-,-,-\n", 1),
        CLEAN.replace("雨\n", "雨\nrain,level,sky\n"),
        "rain|level|sky\n１２．５|1 200|晴\n−.5|'35|雨\n3.0D+00|¥4100|晴",
    ],
)
def test_other_ways_to_save_one_table(read, text):
    assert cells(read(text)) == EXPECTED


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (CLEAN.replace(",", ";").replace(".", ","), "decimal marks in: rain"),
        (
            "rain;level;sky\n12,5;1.200;晴\n-0,5;35;雨\n3;4.100;晴",
            "Thousands separators were removed in: level",
        ),
        (CLEAN.replace("1200", '"1,200"'), "Thousands separators were removed in: level"),
        ("rain,level,sky\n12.5 mm,1200,晴\n-0.5mm,35,雨\n3 mm,4100,晴", "unit “mm”"),
        ("Rain at the dam\n\nStation,54511\n" + CLEAN, "above the table were left out: 1, 3"),
        ("Rain at the dam\n" + CLEAN.replace(",", " ") + "Source: the log book", "left out: 1"),
        (CLEAN + "合计,5335,\n\n注：单位为毫米\n", "rows 5, 7"),
        (CLEAN + "15,5335,\n", "rows 5"),
        (CLEAN + "\nSource: gauges 1, 2, 3, 4 and 5\n", "rows 6"),
        (CLEAN.replace("雨\n", "雨\n小计,1235,\n"), "Subtotals"),
        (CLEAN.replace("雨\n", "雨\n\n,,\n"), "Empty rows within the table were left out (2 in all)"),
        (CLEAN + "\nwind,gust\n1,2\n", "Row 6 seems to start another table"),
    ],
)
def test_what_is_guessed_or_left_out_is_noted(read, text, note):
    table = read(text)
    assert cells(table) == EXPECTED
    assert note in notes(table)


@pytest.mark.parametrize("encoding", ["gbk", "big5", "utf-8-sig", "utf-16"])
def test_chinese_names_survive(read, encoding):
    table = read("降雨量,水位\n12.5,3.2\n".encode(encoding))
    assert cells(table) == {"降雨量": ["12.5"], "水位": ["3.2"]}
    assert ("encoding" in notes(table)) == (not encoding.startswith("utf"))


def test_the_encoding_can_be_given(read):
    assert read("é,b\n1,2".encode(), encoding="cp1252").names == ("Ã©", "b")
    for encoding in ("utf-8", "no such", "hex"):
        with pytest.raises(Problem, match="another encoding"):
            read("降雨量\n1".encode("gbk"), encoding=encoding)


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        ("33,0.7,2018/11/14 10:00\r\n32,0.8,2018/11/14 11:00", ("x1", "x2", "x3"), 2),
        ("5.96 310 .90\n.81 43 .31", ("x1", "x2", "x3"), 2),
        ("1,5;2,5\n3,0;4,0", ("x1", "x2"), 2),
        ("10,20,30,A\n1,5,2,B\n3,1,1,A", ("x1", "x2", "x3", "x4"), 3),
        ("7\n8\n9", ("x",), 3),
        ("晴\n雨\n晴", ("x",), 3),
        ("level\n1,5\n2,5\n3", ("level",), 3),
        ("full name\nAl Bo\nCy Do", ("full name",), 2),
        ("time\n2018/11/14 10:00\n2018/11/14 11:00", ("time",), 2),
        ("The level of the river\nlevel\n1\n2\n4", ("level",), 3),
        ("sepal length  sepal width\n1.5  2.5\n3  4", ("sepal length", "sepal width"), 2),
        ("land,2001,2002,2003\nA,5,3,9\nB,1,7,2", ("land", "2001", "2002", "2003"), 2),
        ("0,1,2\n.5,.1,.7\n.3,.9,.2", ("0", "1", "2"), 2),
        (" a ,a,,a_2\n1,2,3,5", ("a", "a_3", "x3", "a_2"), 1),
        (",v\na,1\nb,2", ("x1", "v"), 2),
        ("a,b\nr1,1,2\nr2,3,4", ("x1", "a", "b"), 2),
        ("a,b,y\n1,,2\n2,,4\n3,,6", ("a", "b", "y"), 3),
        ("name,v\nAl,1\nBo,2\nMax,3", ("name", "v"), 3),
        ("grade,v\naverage,1\npoor,2\naverage,3", ("grade", "v"), 3),
        ("a,b,c\n1,0,0\n0,1,0\n0,0,1\n1,1,1", ("a", "b", "c"), 4),
    ],
)
def test_names_and_rows_are_told_apart(text, names, rows):
    table = table_from_text(text, "pasted")
    assert (table.names, table.rows) == (names, rows)
    assert table.has_header == (not all(name.startswith("x") for name in names))


def test_the_header_and_range_can_be_given(read):
    assert cells(read("1,5\n3,4", header=True)) == {"1": ["3"], "5": ["4"]}
    assert cells(read("a,b\nc,d", header=False)) == {"x1": ["a", "c"], "x2": ["b", "d"]}
    table = read("title\nn,a,b\n1,2,3\n2,Total,3\n9,9,9", cell_range="$b$2:C4")
    assert (cells(table), table.lines.tolist()) == ({"a": ["2", "Total"], "b": ["3", "3"]}, [3, 4])
    for cell_range, cause in (("B2", "not a range"), ("H9:K20", "are empty")):
        with pytest.raises(Problem, match=cause):
            read(CLEAN, cell_range=cell_range)


def test_a_short_row_is_noted():
    table = table_from_text("a,b,c\n1,2,3\n4,5\n6,7,8", "pasted")
    assert cells(table)["c"] == ["3", "", "8"]
    assert "too few cells" in notes(table)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (" \n,,\n", "is empty"),
        ("a,b\n", "no rows"),
        ("a,b\n1,2\n3,4,5\n6,7", "Row 3 .* has 3 cells where 2"),
        ("a,b\n1,5,2,5\n3,0,4,0", "Row 2 .* has 4 cells where 2"),
        ("a b c\n1 2 3\n4 5\n6 7 8", "Row 3 .* has 2 cells where 3"),
        ('a,b\n"x,1\ny,2\nz,3', "quotation mark .* row 2"),
        ("a\tb\n1,234\t5\n2,345\t6", "“1,234” in row 2, column “a” .* decimals or thousands"),
        ("v\n1.234\n2.345\n3.456\n4.567\n5.678\n2,5", "decimals or thousands"),
        ("<html><table></table></html>", "does not hold a table"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "data.csv"),
    ],
)
def test_what_cannot_be_read_is_named(read, content, cause):
    with pytest.raises(Problem, match=cause):
        read(content)


def test_wrong_paths_and_large_files_are_refused(read, tmp_path, monkeypatch):
    for path, cause in ((tmp_path / "gone.csv", "not found"), (tmp_path, "holds no images")):
        with pytest.raises(Problem, match=cause):
            read_table(path)
    with pytest.raises(Problem, match="not a table file"):
        read(CLEAN, "data.docx")
    monkeypatch.setattr(grid, "MAX_CELLS", 5)
    with pytest.raises(Problem, match="4 rows and 3 columns"):
        read(CLEAN)
    monkeypatch.setattr(unpacking, "MAX_BYTES", 5)
    with pytest.raises(Problem, match="larger than"):
        read(CLEAN)


def long_file(separator=",", odd_row=None):
    numbers = np.random.default_rng(0).normal(size=400) * 10.0 ** np.arange(-200, 200)
    labels = ["007", "None", "NA", "True", '"a b"']
    rows = [[repr(value), str(row), labels[row % 5]] for row, value in enumerate(numbers.tolist())]
    rows[200] = rows[200] if odd_row is None else odd_row
    return "Title\n" + "\n".join(map(separator.join, [["v", "n", "label"], *rows])) + "\nNote: the end\n"


@pytest.mark.parametrize(
    "text",
    [
        *map(long_file, ",\t "),
        long_file(";").replace(".", ","),
        long_file().replace("\n", "\r\n"),
        *(
            long_file(odd_row=row)
            for row in (
                ["?", "oops", "/"],
                ["inf", "", ""],
                ["1"],
                [],
                ["1", "2", '"a\nb"'],
                ["v", "n", "label"],
            )
        ),
    ],
    ids=lambda text: "",
)
def test_large_files_read_as_small_ones_do(text, monkeypatch):
    small = table_from_text(text, "pasted")
    monkeypatch.setattr(bulk, "BULK_BYTES", 0)
    monkeypatch.setattr("nnstudio.data.reading.text.cells_and_widths", None)
    large = table_from_text(text, "pasted")
    assert (cells(large), notes(large)) == (cells(small), notes(small))
    assert large.lines.tolist() == small.lines.tolist()


@pytest.mark.parametrize("row", [59, 60, 61, 200, 345, 399])
@pytest.mark.parametrize(("fault", "cause"), [("1,2,3", "has 3 cells"), ('1,"2', "quotation mark")])
def test_a_faulty_row_of_a_large_file_is_named(row, fault, cause, monkeypatch):
    monkeypatch.setattr(bulk, "BULK_BYTES", 0)
    lines = ["a,b", *(f"{step},5" for step in range(400))]
    lines[row] = fault
    with pytest.raises(Problem, match=f"(?i)(?=.*row {row + 1}\\b).*{cause}"):
        table_from_text("\n".join(lines), "pasted")


PIECES = [
    *',,;\t \n\n\n\r"-.?#%',
    "1",
    "25",
    "1,234",
    "1e999",
    "a",
    "晴",
    "NA",
    "Total",
    "1/2/2024",
    "# ",
    "mm",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.sampled_from([None, True, False]))
def test_any_text_gives_a_sound_table_or_a_problem(text, header):
    with suppress(Problem):
        table = table_from_text(text, "pasted", header)
        assert {len(column.values) for column in table.columns} == {len(table.lines)} != {0}
        assert len(set(table.names)) == len(table.names)
        assert not any(map(math.isinf, np.concatenate([column.values for column in table.columns])))


def test_the_heavy_libraries_wait_until_they_are_needed():
    code = (
        "import sys; from nnstudio.data.reading import table_from_arrays; table_from_arrays([[1, 2.5]]);"
        "print({'pandas', 'python_calamine', 'chardet'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_two_full_rows_of_names_are_joined(read):
    table = read("Well,Water\ndepth,level\n1,2\n3,5\n")
    assert cells(table) == {"Well depth": ["1", "3"], "Water level": ["2", "5"]}
    assert "second line of the names" in str(table.notes[0])
