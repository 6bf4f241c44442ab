import pytest

from nnstudio.data.reading import table_from_cells
from nnstudio.data.series.clocks import clock_columns, continued

WORKDAYS = [f"2024-01-{day:02}" for day in (1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 15, 16, 17, 18)]


def table_of(names, rows):
    return table_from_cells(names, [[str(cell) for cell in row] for row in rows], "series")


@pytest.mark.parametrize(
    ("times", "following"),
    [
        ([2008, 2009, 2010], ["2011", "2012"]),
        ([1990, 1995, 2000], ["2005", "2010"]),
        ([0.1, 0.2, 0.3], ["0.4", "0.5"]),
        (["2023-10", "2023-11", "2023-12"], ["2024-01-01", "2024-02-01"]),
        (["2023-10-31", "2023-11-30", "2023-12-31"], ["2024-01-31", "2024-02-29"]),
        (["2023-04-15", "2023-07-15", "2023-10-15"], ["2024-01-15", "2024-04-15"]),
        (["2021-01-01", "2022-01-01", "2023-01-01"], ["2024-01-01", "2025-01-01"]),
        (["2024-02-26", "2024-02-27", "2024-02-28"], ["2024-02-29", "2024-03-01"]),
        (["2024-01-01", "2024-01-29", "2024-02-26"], ["2024-03-25", "2024-04-22"]),
        (["2024-01-01 21:00", "2024-01-01 22:00", "2024-01-01 23:00"], ["2024-01-02", "2024-01-02 01:00:00"]),
        (WORKDAYS, ["2024-01-19", "2024-01-22"]),
        ([202309, 202310, 202311], ["202312", "202401"]),
        (["2023.09", "2023.10", "2023.11"], ["2023.12", "2024.01"]),
        ([2023.25, 2023.5, 2023.75], ["2024", "2024.25"]),
        ([20240128, 20240129, 20240130], ["20240131", "20240201"]),
    ],
)
def test_times_go_on_by_their_own_step(times, following):
    table = table_of(("time", "y"), [(time, 3) for time in times])
    (clock,) = continued(clock_columns(table), len(times) + 2)
    assert [clock.text(len(times)), clock.text(len(times) + 1)] == following


def test_a_year_and_a_month_go_on_together():
    table = table_of(("年", "月", "y"), [(2020 + count // 12, count % 12 + 1, 3) for count in range(23)])
    year, month = continued(clock_columns(table), 25)
    assert (year.values[23:].tolist(), month.values[23:].tolist()) == ([2021, 2022], [12, 1])


def test_a_series_that_rises_evenly_is_no_clock():
    assert not clock_columns(table_of(("rain", "y"), [(7 * count % 5, count) for count in range(9)]))
