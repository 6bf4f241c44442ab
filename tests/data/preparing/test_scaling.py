import numpy as np
import pytest

from nnstudio.data.preparing.scaling import fit_scaling

RAW = np.array([[1.0, 7], [2, 7], [6, 7]])
BY_HAND = {
    "minmax": [-1, -0.6, 1],
    "unit": [0, 0.2, 1],
    "reversed": [1, 0.8, 0],
    "relative": [-2 / 3, -1 / 3, 1],
    "zscore": np.array([-2, -1, 3]) / (14 / 3) ** 0.5,
    "factor": [0.1, 0.2, 0.6],
    "none": [1, 2, 6],
}


@pytest.mark.parametrize("method", BY_HAND)
def test_each_method_and_its_inverse(method):
    scaling = fit_scaling(RAW, method, 10)
    assert scaling.apply(RAW)[:, 0] == pytest.approx(BY_HAND[method])
    assert scaling.undo(scaling.apply(RAW)) == pytest.approx(RAW)


@pytest.mark.parametrize("method", ["minmax", "unit", "reversed", "relative", "zscore"])
def test_a_constant_column_never_sways_an_answer(method):
    assert fit_scaling(RAW, method).apply(np.array([[1.0, 1000]]))[0, 1] == 0


def test_unit_length_leaves_a_zero_row_alone():
    raw = np.array([[3.0, 4], [0, 0]])
    assert fit_scaling(raw, "length").apply(raw).tolist() == [[0.6, 0.8], [0, 0]]


def test_a_mean_of_zero_is_not_divided_by():
    raw = np.array([[-2.0], [2]])
    assert fit_scaling(raw, "relative").apply(raw).tolist() == [[-2], [2]]
