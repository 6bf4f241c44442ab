"""Workbooks: which sheet is read, and where on it the table lies."""

import zipfile
from datetime import date, time

import pytest
import xlsxwriter

from nnstudio.data import unpacking
from nnstudio.data.reading import ReadOptions, read_table, sheet_names
from nnstudio.support.messages import Problem

TABLE = [["a", "b"], [1, 2], [3, 5]]


def cells(table):
    return {column.name: [column.text(row) for row in range(table.rows)] for column in table.columns}


@pytest.fixture
def save(tmp_path):
    def save(finish=None, **sheets):
        path = tmp_path / "book.xlsx"
        with xlsxwriter.Workbook(path) as book:
            formats = {date: book.add_format({"num_format": 14}), time: book.add_format({"num_format": 21})}
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                for line, row in enumerate(rows):
                    for place, cell in enumerate(row):
                        sheet.write(line, place, cell, formats.get(type(cell)))
            if finish:
                finish(book.worksheets()[0])
        return path

    return save


def test_stray_titles_times_as_names_and_a_blank_corner(save):
    rows = [[], [*[None] * 5, "发电量"], [None, "日期", time(9), time(10)]]
    rows += [["多云", date(2019, 2, 1), 2.7, 5.3], ["晴天", date(2019, 2, 2), 4.5, 6.6]]
    table = read_table(save(one=rows))
    assert table.names == ("x1", "日期", "09:00:00", "10:00:00")
    assert (cells(table)["日期"], table.lines.tolist()) == (["2019-02-01", "2019-02-02"], [4, 5])


def test_titles_digits_as_text_and_a_total(save):
    path = save(
        one=[["报告"], ["平均值"], ["hour", "CO", "O3"], ["0", 1.5, 38], ["1", 2.5, 40], ["总计", 2, 39]]
    )
    assert cells(read_table(path)) == {"hour": ["0", "1"], "CO": ["1.5", "2.5"], "O3": ["38", "40"]}
    assert read_table(path, ReadOptions(cell_range="B3:C6")).rows == 3


def test_unknown_targets_and_an_empty_last_column_are_kept(save):
    table = read_table(save(one=[["X ", "Y ", "预测"], [1, 0], [2, "?"], [4]]))
    assert cells(table) == {"X": ["1", "2", "4"], "Y": ["0", "", ""], "预测": ["", "", ""]}


def test_one_column_with_no_header(save):
    table = read_table(save(one=[[9.5], [1], [7]]))
    assert (cells(table), table.has_header) == ({"x": ["9.5", "1", "7"]}, False)


def test_errors_merged_labels_and_remarks_beside_the_table(save):
    def finish(sheet):
        sheet.merge_range("A2:A3", "north")
        sheet.write_formula("B4", "=1/0", None, "#DIV/0!")

    table = read_table(save(finish, one=[["site", "v"], [None, 1, None, "check"], [None, 2], ["south"]]))
    assert cells(table) == {"site": ["north", "north", "south"], "v": ["1", "2", "#DIV/0!"]}
    assert "check" in str(table.notes[0])


def test_the_first_sheet_with_a_table_is_read(save):
    form = [[None, "a", "b", "c"], ["m1", 1, 2, 3], ["m2"], ["m3"], ["m4"], ["m5"]]
    path = save(
        empty=[], cover=[["Read me"], ["Data follow"]], form=form, sums=[[1], [5]], 数据=TABLE, more=TABLE
    )
    assert sheet_names(path) == ("empty", "cover", "form", "sums", "数据", "more")
    assert "“数据” was read. The other sheets are: empty" in str(read_table(path).notes[0])
    for sheet in ("4", "SUMS"):
        assert cells(read_table(path, ReadOptions(sheet=sheet))) == {"x": ["1", "5"]}
    with pytest.raises(Problem, match="no sheet “7”"):
        read_table(path, ReadOptions(sheet="7"))


def test_the_content_decides_the_format(save, tmp_path):
    assert read_table(save(one=TABLE).rename(tmp_path / "book.csv")).names == ("a", "b")
    (tmp_path / "export.xls").write_text("a\tb\n1\t2\n")
    assert read_table(tmp_path / "export.xls").names == ("a", "b")


def test_an_opendocument_workbook(tmp_path):
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    rows = "".join(f"<table:table-row>{cell.format(value) * 2}</table:table-row>" for value in (1.5, 4))
    with zipfile.ZipFile(tmp_path / "book.ods", "w") as archive:
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="one">{rows}</table:table>')
        archive.writestr("mimetype", kind)
    assert cells(read_table(tmp_path / "book.ods")) == {"x1": ["1.5", "4"], "x2": ["1.5", "4"]}


def test_empty_damaged_and_oversized_workbooks_are_refused(save, monkeypatch):
    with pytest.raises(Problem, match="No sheet"):
        read_table(save(one=[]))
    with pytest.raises(Problem, match="1,048,576 rows and 16,384 columns"):
        read_table(save(lambda sheet: sheet.write("XFD1048576", 1), one=TABLE))
    path = save(one=TABLE)
    whole = path.read_bytes()
    for content in (whole[:2000], whole[:60] + bytes(3000) + whole[3060:], b"\xd0\xcf\x11\xe0" + bytes(600)):
        path.write_bytes(content)
        with pytest.raises(Problem, match="damaged"):
            read_table(path)
    monkeypatch.setattr(unpacking, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(Problem, match="unpacks to more"):
        read_table(save(one=TABLE))
