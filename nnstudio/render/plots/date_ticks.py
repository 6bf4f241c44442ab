"""Round moments for an axis of seconds since 1970, and how to write them."""

import math

import numpy as np

# A unit, its usual length in seconds, the round counts of it, and the part of the ISO text to show.
_UNITS = (
    ("s", 1, (1, 5, 15, 30), slice(11, None)),
    ("m", 60, (1, 5, 15, 30), slice(5, None)),
    ("h", 3600, (1, 3, 6, 12), slice(5, None)),
    ("D", 86_400, (1, 2, 7, 14), slice(None)),
    ("M", 2_629_746, (1, 2, 3, 6), slice(None)),
    ("Y", 31_556_952, (1, 2, 5, 10, 20, 50, 100, 1000, 10_000), slice(None)),
)
_STEPS = [(length * count, unit, count, part) for unit, length, counts, part in _UNITS for count in counts]


def date_ticks(low: float, high: float, most: float) -> list[tuple[float, str]]:
    _, unit, count, part = next((each for each in _STEPS if each[0] * most >= high - low), _STEPS[-1])
    first, last = np.array([math.floor(low), math.floor(high)], "M8[s]").astype(f"M8[{unit}]").astype(int)
    moments = np.arange(first - first % count, last + 1, count).astype(f"M8[{unit}]")
    texts = np.datetime_as_string(moments.astype("M8[m]") if unit == "h" else moments)
    return [
        (float(seconds), str(text)[part].replace("T", " "))
        for seconds, text in zip(moments.astype("M8[s]").astype(int), texts, strict=True)
        if seconds >= low
    ]


def moment_text(seconds: float) -> str:
    if math.isnan(seconds):
        return ""
    return str(np.datetime64(round(seconds), "s")).replace("T", " ").removesuffix(" 00:00:00")
