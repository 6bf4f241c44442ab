"""Files that other people saved, against readings made apart from this reader."""

import json
import re

import numpy as np
import pandas as pd
import pytest

from nnstudio.data.reading import ReadOptions, read_table

# The recorded sums leave out digits stored as text, which the reader converts.
STORED_AS_TEXT = {"spss_titles_total_row.xlsx": 276}


def test_users_files_give_the_recorded_tables(test_data):
    folder = test_data / "user_files"
    files = json.loads((folder / "readings.json").read_text(encoding="utf-8"))["files"]
    for name, tables in (
        (file["file"], file["tables"]) for file in files if not file["file"].endswith(".mat")
    ):
        for place, expected in enumerate(tables):
            table = read_table(folder / name, ReadOptions(sheet=expected["sheet"] if place else None))
            shape = (table.rows, len(table.columns), table.has_header)
            assert shape == (expected["rows"], expected["columns"], expected["header"]), name
            total = sum(np.nansum(column.values) for column in table.columns if column.kind == "number")
            assert total == pytest.approx(expected["numeric_sum"] + STORED_AS_TEXT.get(name, 0)), name
            assert not any(column.strays for column in table.columns), name
            if "data_range" in expected:
                lines = list(map(int, re.findall(r"\d+", expected["data_range"])))
                assert table.lines[[0, -1]].tolist() == lines, name


def test_public_files_read_as_pandas_reads_them(test_data):
    paths = sorted((test_data / "public").glob("*.csv"))
    assert paths
    for path in paths:
        units = [1] if path.name == "river_fulda.csv" else []
        table, frame = read_table(path), pd.read_csv(path, skiprows=units)
        assert (table.names, table.rows) == (tuple(frame), len(frame)), path.name
        for column in table.columns:
            expected = frame[column.name]
            if expected.dtype.kind in "if":
                np.testing.assert_array_equal(column.values, expected)
            elif column.kind == "date":
                moments = pd.to_datetime(expected, dayfirst="." in expected[0])
                assert pd.to_datetime(column.values, unit="s").tolist() == moments.tolist()
            else:
                assert [column.text(row) for row in range(table.rows)] == expected.tolist()
