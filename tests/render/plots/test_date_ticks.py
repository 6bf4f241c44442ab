from datetime import UTC, datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nnstudio.engine.figures import Plot, Series
from nnstudio.render.plots.axis import Axis
from nnstudio.render.plots.date_ticks import date_ticks, moment_text


def seconds(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("first", "last", "labels"),
    [
        ("2024-02-27 05:00", "2024-03-01 09:00", ["2024-02-28", "2024-02-29", "2024-03-01"]),
        ("2023-11-20", "2024-08-02", ["2024-01", "2024-04", "2024-07"]),
        ("2024-05-01 16:10", "2024-05-02 07:00", ["05-01 18:00", "05-02 00:00", "05-02 06:00"]),
        ("1948-03-01", "1983-01-01", ["1950", "1960", "1970", "1980"]),
    ],
)
def test_ticks_fall_on_round_moments(first, last, labels):
    assert [label for _, label in date_ticks(seconds(first), seconds(last), 4)] == labels


def test_a_tick_stands_at_the_moment_that_it_names():
    (place, label), *_ = date_ticks(seconds("2024-02-27 05:00"), seconds("2024-03-01"), 4)
    assert place == seconds("2024-02-28") and moment_text(place) == label
    assert moment_text(place + 90) == "2024-02-28 00:01:30"


@given(st.floats(-4e9, 8e9), st.floats(10, 1e10), st.floats(1, 10))
def test_any_span_has_a_few_ticks_inside_it(low, span, most):
    shares = [share for share, _ in Axis(low, low + span, dates=True).ticks(most)]
    assert 1 <= len(shares) <= 12 and all(0 <= share <= 1 for share in shares)


@pytest.mark.parametrize(
    ("first", "last", "label"),
    [
        ("1949-01-01", "1960-12-01", "1950"),
        ("1951-03-01", "1951-03-01", "1951-03-01"),
        ("1951-03-01", "1951-03-01 00:00:00.2", "00:00:00"),
    ],
)
@pytest.mark.parametrize("is_fixed", [False, True])
def test_a_date_axis_never_shows_seconds_since_1970(view, first, last, label, is_fixed):
    x = np.array([seconds(first), seconds(last)])
    view.show_figure(
        Plot(
            "day", "y", (Series("", x, np.arange(2.0)),), dates_x=True, x_range=tuple(x) if is_fixed else None
        )
    )
    assert label in [text for _, text in view.drawing().x_axis.ticks(8)]
