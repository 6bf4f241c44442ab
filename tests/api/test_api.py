import numpy as np
import pandas as pd
import pytest

import nnstudio

X = np.random.default_rng(0).uniform(-1, 1, (40, 2))
Y = X[:, 0] * X[:, 1]


@pytest.fixture(scope="module")
def network():
    return nnstudio.train(X, Y, model="backprop", hidden=[5], trainer="trainlm", seed=0, epochs=30)


def test_train_save_and_load(network, tmp_path):
    assert isinstance(network, nnstudio.Network)
    assert network.scores["test"]["rmse"] < 0.05
    assert (network.epochs, network.stop_reason) == (30, "epochs")
    assert "2-5-1" in repr(network)
    network.save(str(tmp_path / "wells.nns"))
    loaded = nnstudio.load(str(tmp_path / "wells.nns"))
    assert loaded.predict(X).tolist() == network.predict(X).tolist()
    assert (loaded.scores, loaded.epochs, loaded.settings) == (network.scores, 30, network.settings)


def test_rows_beyond_the_training_range_are_marked(network):
    assert network.outside_range([[0, 0], [3, 0], [0, -3]]).tolist() == [False, True, True]


def test_frames_files_and_arrays_give_one_network(tmp_path):
    frame = pd.DataFrame({"a": X[:, 0], "b": X[:, 1], "y": Y})
    frame.to_csv(tmp_path / "rows.csv", index=False)
    expected = nnstudio.train(X, Y, epochs=3).predict(X)
    for data in [(frame[["a", "b"]], frame["y"]), (frame,), (tmp_path / "rows.csv",)]:
        named = nnstudio.train(*data, epochs=3)
        assert named.predict(frame[["y", "b", "a"]]) == pytest.approx(expected)
        assert named.predict(X) == pytest.approx(expected)


def test_one_row_or_one_number_may_be_given_bare(network):
    assert network.predict(X[0]).tolist() == network.predict(X[:1]).tolist()
    line = nnstudio.train([0, 1, 2], [1, 3, 5], hidden="none")
    assert [line.predict(x).item() for x in (1.5, np.array(1.5))] == pytest.approx([4, 4])


@pytest.mark.parametrize("width", [1, 3, 4])
def test_rows_of_the_wrong_width_are_refused(network, width):
    with pytest.raises(nnstudio.Problem, match=f"takes 2 inputs a row, and these rows have {width}"):
        network.predict(np.ones((5, width)))


def test_numbered_classes_come_back_as_numbers():
    labels = (X[:, 0] > 0).astype(int)
    classifier = nnstudio.train(X, labels, holdout="none")
    assert classifier.predict(X).dtype == np.int64
    assert classifier.predict(X).tolist() == labels.tolist()
    assert classifier.probabilities(X).sum(axis=1) == pytest.approx(1)


def test_the_callers_arrays_are_not_shared():
    x = X.copy()
    copy = nnstudio.train(x, Y, epochs=1)
    x[:] = 0
    assert copy.data.table.columns[0].values.tolist() == X[:, 0].tolist()


def test_wrong_calls_are_named(network):
    with pytest.raises(nnstudio.Problem, match="X has 40 rows and y has 39"):
        nnstudio.train(X, Y[1:])
    with pytest.raises(nnstudio.Problem, match="no model “magic”"):
        nnstudio.train(X, Y, model="magic")
    with pytest.raises(nnstudio.Problem, match="no probabilities"):
        network.probabilities(X)
    with pytest.raises(nnstudio.Problem, match="differ in length"):
        network.predict([[1, 2], [3]])
    with pytest.raises(nnstudio.Problem, match="is unsupervised"):
        nnstudio.train([[0, 1], [1, 0]], [0, 1], model="art1")
