import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nnstudio.render.plots.axis import Axis, fitted_axis, fixed_axis


def labels(axis, most):
    return [label for _, label in axis.ticks(most)]


@pytest.mark.parametrize(
    ("axis", "most", "expected"),
    [
        (Axis(-6, 0, log=True), 3, ["1e-6", "1e-4", "1e-2", "1"]),
        (Axis(-1, 0, log=True), 5, ["0.1", "0.2", "0.5", "1"]),
        (Axis(0, 2, whole=True), 10, ["0", "1", "2"]),
        (Axis(0, 20000), 2, ["0", "10000", "20000"]),
        (Axis(1000, 1000.2), 2, ["1000.0", "1000.1", "1000.2"]),
        (Axis(-1e300, 1e300), 2, ["-1e300", "0", "1e300"]),
    ],
)
def test_tick_labels(axis, most, expected):
    assert labels(axis, most) == expected


@given(st.lists(st.floats(), max_size=5), st.booleans(), st.booleans(), st.booleans(), st.integers(1, 10))
def test_any_numbers_fit_on_an_axis_with_distinct_ticks(values, log, whole, padded, most):
    values = np.array(values)
    axis = fitted_axis(values, log=log, whole=whole and not log, padded=padded)
    shares = axis.shares(values[np.abs(values) <= 1e300])
    assert ((shares >= 0) & (shares <= 1)).all()
    assert len(set(labels(axis, most))) == len(labels(axis, most))


def test_zero_lies_below_every_true_value_on_a_log_axis():
    values = np.array([1, 0.01, 0])
    shares = fitted_axis(values, log=True, whole=False, padded=False).shares(values)
    assert shares[2] == 0 < shares[1]


@pytest.mark.parametrize("ends", [None, (0, np.inf), (np.nan, 1), (0, 1)])
def test_ends_that_cannot_bound_a_log_axis_are_refused(ends):
    assert fixed_axis(ends, log=True) is None
