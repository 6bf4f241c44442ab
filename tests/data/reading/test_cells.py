"""The rules for single cells, through typed rows and arrays."""

from datetime import date, datetime, timedelta

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nnstudio.data.reading import dates, table_from_arrays, table_from_cells
from nnstudio.support.messages import Problem

seeded = settings(derandomize=True, max_examples=60, deadline=None)


def typed(*cells):
    return table_from_cells(["v"], [[cell] for cell in cells], "typed")


def shown(table, place=0):
    column = table.columns[place]
    return column.kind, [column.text(row) for row in range(table.rows)]


@pytest.mark.parametrize(
    ("cells", "kind", "texts"),
    [
        (["007", " 1e3 ", "12.3%", "(1.5)", "2-", "$5"], "number", ["7", "1000", "0.123", "-1.5", "-2", "5"]),
        (["1", "?", "/", "NA", "None", "无", ""], "number", ["1", "", "", "", "", "", ""]),
        (["None", "NA", "mild", "?", "无"], "text", ["None", "NA", "mild", "", "无"]),
        (["+", "-"], "text", ["+", "-"]),
        (["3-5", "<3", "10"], "text", ["3-5", "<3", "10"]),
        (["9999-12-31 24:00"], "text", ["9999-12-31 24:00"]),
        (["10²", "①"], "text", ["10²", "①"]),
        (["1 kg", "500 g"], "text", ["1 kg", "500 g"]),
        (["", ""], "number", ["", ""]),
        (["1995-01", "2019年2月3日", "4 Mar 2020"], "date", ["1995-01-01", "2019-02-03", "2020-03-04"]),
        (["01/02/2024", "13/02/2024"], "date", ["2024-02-01", "2024-02-13"]),
        (["01/02/24 1:05 PM", "02/13/24"], "date", ["2024-01-02 13:05:00", "2024-02-13"]),
        (["2024-01-01T08:00:00+08:00"], "date", ["2024-01-01"]),
    ],
)
def test_cells_are_typed_by_column(cells, kind, texts):
    assert shown(typed(*cells)) == (kind, texts)


def test_text_and_infinity_among_numbers_are_strays():
    column = typed("1.5", "oops", "inf", "1e999", "2,5", "3.5", "4.5").columns[0]
    assert (column.kind, column.missing) == ("number", 4)
    assert column.strays == ((1, "oops"), (2, "inf"), (3, "1e999"), (4, "2,5"))


def test_labels_are_joined_under_their_commonest_spelling():
    table = typed("sun", "Sun", " Sun\u3000", "Sun", "rain")
    assert table.columns[0].labels == ("Sun", "rain")
    assert "joined: Sun." in str(table.notes[0])


def test_typed_rows_are_all_kept():
    table = table_from_cells(["a", "b"], [["Total", "1"], [], ["", "2"]], "typed")
    assert [shown(table, 0), shown(table, 1)] == [("text", ["Total", "", ""]), ("number", ["1", "", "2"])]
    empty = table_from_cells(["a", "b"], [], "typed")
    assert (empty.names, empty.rows) == (("a", "b"), 0)


@seeded
@given(st.lists(st.integers(-(10**12), 10**12), min_size=1), st.sampled_from([",.", ".,", " ,", "'."]))
def test_grouped_numbers_keep_their_value(cents, marks):
    texts = [f"{value / 100:,.2f}".translate(str.maketrans(",.", marks)) for value in cents]
    assert typed(*texts).columns[0].values.tolist() == [value / 100 for value in cents]


@seeded
@given(
    st.datetimes(datetime(1800, 1, 1), datetime(2200, 1, 1)).map(
        lambda moment: moment.replace(microsecond=0)
    ),
    st.sampled_from(["%Y/%m/%d %X", "%Y-%m-%dT%XZ", "%d.%m.%Y %X", "%B %d, %Y %I:%M:%S %p", "%d-%b-%Y %X"]),
)
def test_dates_keep_their_value(moment, spelling):
    assert (
        typed(moment.strftime(spelling)).columns[0].values[0]
        == (moment - datetime(1970, 1, 1)).total_seconds()
    )


def test_long_series_of_dates_read_as_short_ones_do(monkeypatch):
    texts = [
        "2018/1/4 9:00",
        "2018-11-14T10:00:01.5+08:00",
        "1995-01",
        "13/02/2024",
        "2018",
        "?",
        "2018-02-30",
    ]
    short = dates.all_seconds(texts)
    monkeypatch.setattr(dates, "BULK_TEXTS", 0)
    np.testing.assert_array_equal(dates.all_seconds(texts), short)


def test_arrays_are_copied_and_named():
    values = np.array([[1.0, np.inf], [3.0, np.nan]])
    table = table_from_arrays(values)
    values[:] = 0
    assert (table.names, table.has_header, shown(table)) == (("x1", "x2"), False, ("number", ["1", "3"]))
    assert table.columns[1].strays == ((0, "inf"),)
    assert table_from_arrays([1, 2], prefix="y").names == ("y",)
    assert table_from_arrays(pd.Series([1], name="level")).names == ("level",)
    assert not table_from_arrays(pd.DataFrame(values)).has_header
    assert shown(table_from_arrays([[0.1, "a"], [None, "b"]])) == ("number", ["0.1", ""])


@pytest.mark.parametrize(
    ("column", "kind", "texts"),
    [
        ([True, False], "number", ["1", "0"]),
        (pd.array([True, None], dtype="boolean"), "number", ["1", ""]),
        (pd.array([1, None], dtype="Int64"), "number", ["1", ""]),
        (np.ma.array([1, 2], mask=[0, 1]), "number", ["1", ""]),
        (["None", None], "text", ["None", ""]),
        (["a", np.nan], "text", ["a", ""]),
        (["a", pd.NA], "text", ["a", ""]),
        (pd.Categorical([3, None]), "text", ["3", ""]),
        (pd.to_datetime(["2024-01-02", None]), "date", ["2024-01-02", ""]),
        ([date(2024, 1, 2), None], "date", ["2024-01-02", ""]),
        (np.array([timedelta(minutes=1), None], dtype="m8[s]"), "number", ["60", ""]),
    ],
)
@pytest.mark.parametrize("container", [dict, pd.DataFrame])
def test_every_type_of_column(container, column, kind, texts):
    table = table_from_arrays(container({"v": column}))
    assert (table.names, shown(table)) == (("v",), (kind, texts))


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ([], "empty"),
        (None, "0 dimensions"),
        (np.zeros((2, 2, 2)), "3 dimensions"),
        ([[1, 2], [3]], "differ in length"),
        ({"a": [1], "b": [1, 2]}, "differ in shape"),
        ([1j], "real numbers"),
        ([10**400], "too large"),
    ],
)
def test_misshapen_arrays_are_named(values, cause):
    with pytest.raises(Problem, match=cause):
        table_from_arrays(values)


def test_labels_typed_another_way_are_joined():
    table = typed("café", "café", "cafe\u0301", "ｃａｆé", "café.", "cafe", "m²", "m2")
    assert table.columns[0].labels == ("café", "cafe", "m²", "m2")
    assert "joined: café" in str(table.notes[0])


@pytest.mark.parametrize("spelling", ["01/{month:02}/{year}", "{month}/1/{year}", "{year}M{month:02}"])
def test_a_monthly_record_is_dated_however_it_is_spelled(spelling):
    months = [(year, month) for year in (2023, 2024) for month in range(1, 13)]
    cells = [spelling.format(year=year, month=month) for year, month in months]
    assert shown(typed(*cells)) == ("date", [f"{year}-{month:02}-01" for year, month in months])


def test_the_first_days_of_one_january_stay_in_doubt():
    assert shown(typed(*[f"01/{day:02}/2024" for day in range(1, 13)]))[0] == "text"


def test_years_written_in_chinese_are_numbers():
    assert shown(typed("2019年", "2020年")) == ("number", ["2019", "2020"])
