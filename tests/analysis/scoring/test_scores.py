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
        columns = zip(*(each.reshape(len(rows), -1).T for each in pair), strict=True)
        assert scores["r"] == pytest.approx(np.mean([np.corrcoef(t, y)[0, 1] for t, y in columns]))


def test_classes_agree_with_scikit_learn():
    y = np.array(["c", "a", "b"])[NOISY.argmax(axis=1)]
    network = nnstudio.train(X, y, holdout=0.4, epochs=10)
    rows, scores = network.data.split.test, network.scores["test"]
    pair = y[rows], network.predict(X[rows]).astype(str)
    assert scores["accuracy"] == pytest.approx(metrics.accuracy_score(*pair))
    assert scores["accuracy"] < 1
    assert scores["kappa"] == pytest.approx(metrics.cohen_kappa_score(*pair))
    by_class = metrics.precision_recall_fscore_support(*pair)
    for name, expected in zip(("precision", "recall", "f1"), by_class, strict=False):
        assert [each[name] for each in scores["classes"].values()] == pytest.approx(expected)
        assert scores[name] == pytest.approx(expected.mean())
    assert scores["confusion"] == {"labels": list("abc"), "counts": metrics.confusion_matrix(*pair).tolist()}


def test_a_class_met_only_in_testing_is_always_wrong():
    columns = {"x": [0, 1, 5, 0], "y": list("abca"), "part": ["train", "train", "test", "test"]}
    scores = nnstudio.train(columns).scores["test"]
    assert scores["confusion"]["labels"] == list("abc")
    assert (scores["right"], scores["rows"]) == (1, 2)


def test_a_class_that_is_never_predicted_lowers_the_mean_precision():
    columns = {"x": [0, 0, 1, 1, 0, 0], "y": list("aabbab"), "part": ["train"] * 4 + ["test"] * 2}
    scores = nnstudio.train(columns).scores["test"]
    assert scores["classes"]["b"]["precision"] is None
    assert (scores["precision"], scores["recall"], scores["kappa"]) == (0.25, 0.5, 0)


def test_kge_and_percent_bias_by_hand():
    # t = 1, 2, 3, 6 and y = 2, 2, 6, 6. Their means are 3 and 4, their variances 3.5 and 4, and their
    # covariance 3. So r = 3 / √14 = 0.801784, α = √(4 / 3.5) = 1.069045 and β = 4 / 3.
    line = {"hidden": [], "weights": {"W1": [[1]], "b1": [0]}, "epochs": 0, "scaling": "none"}
    scores = nnstudio.train([2.0, 2, 6, 6], [1.0, 2, 3, 6], **line).scores["train"]
    assert scores["kge"] == pytest.approx(1 - (0.039290 + 0.004767 + 0.111111) ** 0.5, abs=1e-5)
    assert scores["pbias"] == pytest.approx(100 * (16 - 12) / 12)
    below_zero = nnstudio.train([-2.0, -2, -6, -6], [-1.0, -2, -3, -6], **line).scores["train"]
    assert below_zero["pbias"] == pytest.approx(-100 / 3)
    centred = nnstudio.train([2.0, 2, 6, 6], [-2.5, -1, 1, 2.5], **line).scores["train"]
    assert centred["kge"] is None and centred["pbias"] is None
