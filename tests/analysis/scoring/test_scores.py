import numpy as np
import pytest
from sklearn import metrics

import nnstudio

RNG = np.random.default_rng(0)
X = RNG.normal(size=(60, 3))
NOISY = X + RNG.normal(0, 0.7, X.shape)


@pytest.mark.parametrize("y", [NOISY[:, 0], NOISY[:, :2] * [1, 50]], ids=["one", "two"])
def test_amounts_agree_with_scikit_learn(y):
    network = nnstudio.train(X, y, holdout=0.25, validation=0.2, epochs=10)
    for part, rows in vars(network.data.split).items():
        pair, scores = (y[rows], network.predict(X[rows])), network.scores[part]
        assert scores["rows"] == len(rows)
        assert scores["mse"] == pytest.approx(metrics.mean_squared_error(*pair))
        assert scores["rmse"] == pytest.approx(metrics.mean_squared_error(*pair) ** 0.5)
        assert scores["mae"] == pytest.approx(metrics.mean_absolute_error(*pair))
        assert scores["r2"] == pytest.approx(metrics.r2_score(*pair))


def test_classes_agree_with_scikit_learn():
    y = np.array(["c", "a", "b"])[NOISY.argmax(axis=1)]
    network = nnstudio.train(X, y, holdout=0.4, epochs=10)
    rows, scores = network.data.split.test, network.scores["test"]
    pair = y[rows], network.predict(X[rows]).astype(str)
    assert scores["accuracy"] == pytest.approx(metrics.accuracy_score(*pair))
    assert scores["accuracy"] < 1
    assert scores["confusion"] == {"labels": list("abc"), "counts": metrics.confusion_matrix(*pair).tolist()}


def test_a_class_met_only_in_testing_is_always_wrong():
    columns = {"x": [0, 1, 5, 0], "y": list("abca"), "part": ["train", "train", "test", "test"]}
    scores = nnstudio.train(columns).scores["test"]
    assert scores["confusion"]["labels"] == list("abc")
    assert (scores["right"], scores["rows"]) == (1, 2)
