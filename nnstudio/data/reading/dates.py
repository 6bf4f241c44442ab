"""Dates as people write them, as seconds since 1970."""

import math
import re
from datetime import date
from functools import lru_cache

import numpy as np

from nnstudio.data.table import DATE_ORIGIN, Array

BULK_TEXTS = 20_000

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    name[:length]: month for month, name in enumerate(_MONTH_NAMES.split(), 1) for length in (3, 4, None)
}
_YEAR = r"(?P<year>\d{4}|\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_NAMED_MONTH = r"(?P<month>[a-z]{3,9})\.?"
_SPELLINGS = [
    re.compile(pattern, re.ASCII)
    for pattern in (
        r"(?P<year>\d{4})([-/.])(?P<month>\d\d?)\2(?P<day>\d\d?)",
        r"(?P<year>[12]\d{3})[-/m](?P<month>\d\d?)",
        r"(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?[日号]?)?",
        r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
        rf"(?P<first>\d\d?)([-/])(?P<second>\d\d?)\2{_YEAR}",
        r"(?P<month>\d\d?)/(?P<year>(?:19|20)\d\d)",
        rf"(?:[a-z]{{3,9}},? )?{_DAY}[- /]{_NAMED_MONTH},?[- /]{_YEAR}",
        rf"(?:[a-z]{{3,9}},? )?{_NAMED_MONTH} {_DAY},? {_YEAR}",
        rf"{_NAMED_MONTH}(?:-| (?=\d{{4}})){_YEAR}",
        r"(?P<year>[12]\d{3})年?[- /:]?(?:q|第?(?=.季))(?P<quarter>[1-4一二三四])(?:季度?)?",
        r"q(?P<quarter>[1-4])[- /]?(?P<year>[12]\d{3})",
    )
]
_CLOCK = re.compile(
    r"(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))? ?([ap]m)? ?(?:z|utc|gmt|([+-])(\d\d):?(\d\d)?)?", re.ASCII
)


def seconds(text: str) -> tuple[float, float]:
    """The moment if the day comes before the month, and if it comes after. NaN where there is none."""
    if len(text) > 50:
        return math.nan, math.nan
    colon = text.find(":")
    if colon < 2:
        return _midnights(text)
    # A long series repeats its days and its times of day, so each half is looked up on its own.
    start = colon - 2 if text[colon - 2].isdigit() else colon - 1
    day_first, month_first = _midnights(text[:start].rstrip("Tt, "))
    clock = _clock(text[start:])
    return _on_calendar(day_first + clock), _on_calendar(month_first + clock)


def _on_calendar(moment: float) -> float:
    """24:00 or a time zone can lead out of the years 1 to 9999, which could not be shown."""
    return moment if -62_135_596_800 <= moment < 253_402_300_800 else math.nan


def all_seconds(texts: list[str]) -> Array:
    """`seconds` of each text. pandas takes the dates of a long series that are written year first."""
    found = np.full((len(texts), 2), np.nan)
    if len(texts) > BULK_TEXTS:
        import pandas as pd

        moments = pd.to_datetime(pd.Index(texts, dtype=object), format="ISO8601", errors="coerce", utc=True)
        found[:] = (moments.tz_localize(None).to_numpy() - np.datetime64(0, "s"))[:, None] / np.timedelta64(
            1, "s"
        )
        found[np.fromiter(map(len, texts), int, len(texts)) < 9] = np.nan  # pandas takes "2018" for a date
    for place in np.flatnonzero(np.isnan(found[:, 0])).tolist():
        found[place] = seconds(texts[place])
    return found


def are_month_starts(moments: Array) -> bool:
    """Whether all fall on the first of a month, over more than a year, as a monthly record's do."""
    moments = moments[~np.isnan(moments)].astype("datetime64[s]")
    months = moments.astype("datetime64[M]")
    return bool(len(months) > 5 and np.all(moments == months) and np.ptp(months.astype(int)) >= 12)


def is_date(text: str) -> bool:
    return not all(map(math.isnan, seconds(text)))


@lru_cache(maxsize=4096)
def _midnights(text: str) -> tuple[float, float]:
    text = text.lower()
    for spelling in _SPELLINGS:
        if match := spelling.fullmatch(text):
            parts = match.groupdict()
            if "first" in parts:
                year, first, second = parts["year"], parts["first"], parts["second"]
                return _midnight(year, second, first), _midnight(year, first, second)
            if "quarter" in parts:
                parts["month"] = str(3 * ("1234一二三四".index(parts["quarter"]) % 4) + 1)
            moment = _midnight(parts["year"], parts["month"], parts.get("day") or "1")
            return moment, moment
    return math.nan, math.nan


def _midnight(year: str, month: str, day: str) -> float:
    century = 0 if len(year) == 4 else 2000 if int(year) < 30 else 1900  # Excel's rule
    try:
        found = date(century + int(year), _MONTHS.get(month) or int(month), int(day))
    except ValueError:
        return math.nan
    return (found - DATE_ORIGIN.date()).days * 86400.0


@lru_cache(maxsize=100_000)
def _clock(text: str) -> float:
    match = _CLOCK.fullmatch(text.lower())
    if not match or int(match[1]) > 24:
        return math.nan
    hour, minute, second, half, sign, zone_hours, zone_minutes = match.groups("0")
    hours = int(hour) if half == "0" else int(hour) % 12 + (12 if half == "pm" else 0)
    zone = (int(zone_hours) * 60 + int(zone_minutes)) * (-60 if sign == "-" else 60)
    return hours * 3600 + int(minute) * 60 + float(second) - zone
