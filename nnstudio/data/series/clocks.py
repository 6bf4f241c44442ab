"""The columns that say when each row is, and the times that come after the last of them."""

import re
from collections.abc import Collection
from dataclasses import replace

import numpy as np

from nnstudio.data.likeness import known
from nnstudio.data.table import Array, Column, Table

TIME_NAME = re.compile(
    r"(?<![a-z])(year|yr|quarter|month|week|day|date|hour|time|period)s?(?![a-z])|^t$"
    r"|^[年月日]$|年份|年度|年月|月份|季度|日期|时间|時間",
    re.IGNORECASE,
)
_WEEK, _QUARTER = re.compile("week", re.IGNORECASE), re.compile("quarter|qtr|季度", re.IGNORECASE)
_DAY = 86_400
# The recent rows that set the step.
_RECENT = 60


def clock_columns(table: Table, measured: Collection[str] = ()) -> tuple[Column, ...]:
    """A date, a time that runs either way, or a rising count; or a year with its month or quarter.

    None of `measured` is one.
    """
    columns = [each for each in table.columns if each.name not in measured and len(known(each)) > 1]
    if dates := [each for each in columns if each.kind == "date"]:
        return (dates[0],)
    numbers = [each for each in columns if each.kind == "number"]
    named = [each for each in numbers if TIME_NAME.search(each.name)]
    for year in named:
        for part in numbers:
            if parts_in_a_year(year, part):
                return year, part
    rising = [each for each in named if abs(np.sign(np.diff(known(each))).mean()) == 1]
    # Without a name to go by, the last column is the series, however evenly it rises.
    even = [each for each in numbers if (measured or each is not table.columns[-1]) and _is_even(each)]
    return tuple((rising or even)[:1]) if len(table.columns) > 1 else ()


def continued(clocks: tuple[Column, ...], rows: int) -> tuple[Column, ...]:
    """The columns at this length, with the times after their last one filled in."""
    if len(clocks) == 2:
        year, part = clocks
        parts = parts_in_a_year(year, part)
        count = _filled(replace(year, values=year.values * parts + part.values - 1), rows, plain=True).values
        return replace(year, values=count // parts), replace(part, values=count % parts + 1)
    return tuple(_filled(each, rows) for each in clocks)


def stepped(clocks: tuple[Column, ...], ahead: Array) -> tuple[Column, ...]:
    """The times so many steps after the last one, or before it."""
    if len(clocks) == 2:
        year, part = clocks
        parts = parts_in_a_year(year, part)
        count = year.values[-1] * parts + part.values[-1] - 1 + ahead
        return replace(year, values=count // parts), replace(part, values=count % parts + 1)
    return tuple(replace(each, values=_later(each, ahead)) for each in clocks)


def moments(clocks: tuple[Column, ...]) -> tuple[Array, bool]:
    """Each row's time as one number, and whether that is seconds since 1970."""
    first = clocks[0]
    if len(clocks) == 2:
        return first.values + (clocks[1].values - 1) / _parts_of(*clocks), False
    if len(clocks) > 2:
        year, month, day, *hour = (each.values for each in clocks)
        return _from_digits(10_000 * year + 100 * month + day, 8) + 3600 * sum(hour), True
    if first.kind == "number" and (digits := date_digits(known(first))):
        return _from_digits(first.values, digits), True
    return first.values, first.kind == "date"


def _parts_of(year: Column, part: Column) -> int:
    """As `parts_in_a_year`, but also for weeks, and for a few rows that do not go round the year."""
    if _WEEK.search(part.name):
        return 53
    return 4 if _QUARTER.search(part.name) else parts_in_a_year(year, part) or 12


def _is_even(column: Column) -> bool:
    steps = np.diff(known(column))
    return bool(np.all(steps > 0) and np.isclose(steps, np.median(steps)).mean() >= 0.75)


def parts_in_a_year(year: Column, part: Column) -> int:
    """12 for months and 4 for quarters; 0 if these are no year and part of one."""
    parts = np.nanmax(part.values)
    if part is year or parts not in (4, 12) or np.nanmin(part.values) != 1:
        return 0
    return int(parts) if np.mean(abs(np.diff(year.values * parts + part.values)) == 1) >= 0.75 else 0


def _filled(column: Column, rows: int, *, plain: bool = False) -> Column:
    end = int(np.flatnonzero(~np.isnan(column.values))[-1]) + 1
    later = _later(column, np.arange(1, rows - end + 1), plain=plain)
    return replace(column, values=np.concatenate([column.values[:end], later])[:rows])


def _later(column: Column, ahead: Array, *, plain: bool = False) -> Array:
    recent = known(column)[-_RECENT:]
    if column.kind == "date":
        later = _later_dates(recent, ahead)
    elif not plain and (digits := date_digits(known(column))):
        later = _to_digits(_later_dates(_from_digits(recent, digits), ahead), digits)
    else:
        steps = np.diff(recent)
        # Twelfths of a year that were rounded to a few decimals have no one step, but their mean is right.
        step = steps.mean() if np.ptp(steps) < 0.25 * _usual(steps) else _usual(steps)
        later = np.array([float(f"{time:.14g}") for time in recent[-1] + ahead * step])
    return later


def _usual(steps: Array) -> float:
    """The median, but always one of the steps themselves."""
    return float(np.sort(steps)[(len(steps) - 1) // 2])


def _later_dates(recent: Array, ahead: Array) -> Array:
    days, time_of_day = (recent // _DAY).astype("datetime64[D]"), recent[-1] % _DAY
    months, step = days.astype("datetime64[M]"), _usual(np.diff(recent))
    day = (days - months).astype(int)
    at_ends = np.all((days + 1).astype("datetime64[M]") > months)
    if step >= 28 * _DAY and (at_ends or np.ptp(day) <= 2):
        later = months[-1] + ahead * int(_usual(np.diff(months).astype(int)))
        last_days = (later + 1).astype("datetime64[D]") - 1
        dates = last_days if at_ends else np.minimum(later.astype("datetime64[D]") + day.max(), last_days)
    elif step == _DAY and len(days) > 10 and np.is_busday(days).all():
        dates = np.busday_offset(days[-1], ahead)
    else:
        return np.asarray(recent[-1] + ahead * step)
    return np.asarray(dates.astype(float) * _DAY + time_of_day)


def date_digits(values: Array) -> int:
    """6 for dates written as 202403, 8 for 20240315, and 4 before the point of 2024.03; otherwise 0."""
    hundredths = np.round(100 * values, 6)
    if len(values) and np.all((values > 1700) & (values < 2200)) and date_digits(hundredths) == 6:
        return 4
    for digits, months in ((6, values), (8, values // 100)):
        fits = (values % 1 == 0) & (months > 170_000) & (months < 220_000)
        fits &= (months % 100 >= 1) & (months % 100 <= 12) & (values % 100 >= 1) & (values % 100 <= 31)
        if fits.all():
            return digits
    return 0


def _from_digits(values: Array, digits: int) -> Array:
    whole = np.nan_to_num(np.round(100 * values) if digits == 4 else values).astype(int)
    month, day = (whole, 1) if digits < 8 else np.divmod(whole, 100)
    first = ((month // 100 - 1970) * 12 + month % 100 - 1).astype("datetime64[M]").astype("datetime64[D]")
    return np.where(np.isnan(values), np.nan, (first.astype(float) + day - 1) * _DAY)


def _to_digits(seconds: Array, digits: int) -> Array:
    if digits == 4:
        return _to_digits(seconds, 6) / 100
    dates = np.datetime_as_string((seconds // _DAY).astype("datetime64[D]"))
    return np.array([float(date.replace("-", "")[:digits]) for date in dates])
