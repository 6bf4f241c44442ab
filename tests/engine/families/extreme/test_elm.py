"""The extreme learning machine, against NumPy's pseudoinverse and scikit-learn's ridge regression."""

import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import Ridge
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_predict

import nnstudio
from nnstudio.engine.families.extreme.rule import held_out_errors

RNG = np.random.default_rng(0)
X = RNG.uniform(-1, 1, (30, 2))
Y = np.sin(3 * X[:, 0]) + X[:, 1] + RNG.normal(0, 0.1, 30)
PLAIN = {"model": "elm", "scaling": "none", "holdout": "none", "weight_range": 2, "hidden": 8}


def hidden_outputs(weights):
    return expit(X @ weights["W1"].T + weights["b1"])


def test_without_a_ridge_the_output_weights_are_the_pseudoinverse():
    weights = nnstudio.train(X, Y, ridge=0, **PLAIN).weights
    expected = np.linalg.pinv(np.column_stack([hidden_outputs(weights), np.ones(30)])) @ Y
    assert [*weights["W2"][0], *weights["b2"]] == pytest.approx(expected)
    assert 1 < np.abs(weights["W1"]).max() <= 2


def test_with_a_ridge_it_predicts_as_ridge_regression_on_its_hidden_layer():
    net = nnstudio.train(X, Y, ridge=0.1, **PLAIN)
    H = hidden_outputs(net.weights)
    assert net.predict(X) == pytest.approx(Ridge(0.1).fit(H, Y).predict(H))


@pytest.mark.parametrize("count", [0, 3])
def test_held_out_errors_are_those_of_fitting_again(count):
    H, fold = expit(X @ np.random.default_rng(1).normal(size=(2, 40))), np.arange(30) % 3
    splits = PredefinedSplit(fold) if count else LeaveOneOut()
    expected = np.square(cross_val_predict(Ridge(0.01), H, Y, cv=splits) - Y).mean()
    assert held_out_errors(H, Y[:, None], [0.01], [fold == k for k in range(count)]) == pytest.approx(
        expected
    )


def test_copies_of_rows_do_not_talk_it_into_memorising_noise():
    noise = np.random.default_rng(2).normal(size=30)
    net = nnstudio.train(np.tile(X, (4, 1)), np.tile(noise, 4), model="elm", holdout="none")
    assert net.scores["train"]["r2"] < 0.5


def test_a_truth_table_is_fitted_exactly():
    bits = [[0, 0], [0, 1], [1, 0], [1, 1]]
    assert nnstudio.train(bits, [0, 1, 1, 0], model="elm").predict(bits) == pytest.approx(
        [0, 1, 1, 0], abs=1e-6
    )
