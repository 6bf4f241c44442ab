"""Each file alone, read with NumPy and the standard library, gives the studio's answers."""

import csv
import json

import numpy as np
import pytest

import nnstudio
from tests.making import BY_HAND

TRANSFERS = {
    "tansig": np.tanh,
    "logsig": lambda n: 1 / (1 + np.exp(-n)),
    "purelin": lambda n: n,
    "softmax": lambda n: np.exp(n) / np.exp(n).sum(axis=1, keepdims=True),
}
RNG = np.random.default_rng(0)
X = RNG.uniform(1, 9, (30, 3))


def from_json(path):
    facts = json.loads(path.read_text("utf-8"))
    return facts, {name: np.array(values) for name, values in facts["arrays"].items()}


def from_npz(path):
    with np.load(path) as arrays:
        return json.loads(str(arrays["description"])), dict(arrays)


def from_csv(path):
    facts, cells = {}, {}
    for line in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
        if line["value"]:
            cells.setdefault(line["array"], {}).setdefault(line["row"], []).append(float(line["value"]))
        else:
            is_word = line["text"][0].isalpha() and line["text"] not in ("true", "false")
            facts[line["array"]] = line["text"] if is_word else json.loads(line["text"])
    return facts, {name: np.array(list(rows.values())) for name, rows in cells.items()}


@pytest.fixture(params=[from_csv, from_json, from_npz], ids=["csv", "json", "npz"])
def exported(request, tmp_path):
    def export(network):
        path = tmp_path / request.param.__name__.replace("_", ".")
        network.export(path)
        return request.param(path)

    return export


def answers(facts, arrays, rows):
    blocks = [
        np.equal.outer(cells, each["labels"]) if "labels" in each else cells
        for each, cells in zip(facts["inputs"], map(np.array, zip(*rows, strict=True)), strict=True)
    ]
    a = (np.column_stack(blocks) - arrays["input_offset"].ravel()) * arrays["input_gain"].ravel()
    if facts["unit_length"]:
        a /= np.linalg.norm(a, axis=1, keepdims=True)
    for layer in facts["layers"]:
        a = TRANSFERS[layer["transfer"]](a @ arrays[layer["weights"]].T + arrays[layer["bias"]].ravel())
    return a * arrays["target_scale"].ravel() + arrays["target_offset"].ravel()


def test_the_network_worked_by_hand(exported):
    network = nnstudio.train([0, 10], [100, 200], **BY_HAND)
    assert answers(*exported(network), [[7.5]]).item() == pytest.approx(168.637554, abs=1e-6)


@pytest.mark.parametrize("scaling", ["minmax", "reversed", "relative", "zscore", "factor", "length", "none"])
def test_two_targets_under_each_scaling(exported, scaling):
    design = {"hidden": [3, 2], "transfer": "tansig,logsig,purelin", "holdout": "none", "epochs": 3}
    network = nnstudio.train(X, X[:, :2] ** 2, scaling=scaling, **design)
    assert answers(*exported(network), X + 1) == pytest.approx(network.predict(X + 1), rel=1e-11)


def test_labels_in_and_out(exported):
    rows = [[x, "东" if z > 5 else "西"] for x, z in X[:, :2]]
    network = nnstudio.train(rows, np.where(X[:, 0] > X[:, 1], "晴", "雨"), holdout="none", epochs=5)
    facts, arrays = exported(network)
    shares = answers(facts, arrays, rows)
    assert shares == pytest.approx(network.probabilities(rows))
    assert [facts["targets"][0]["labels"][k] for k in shares.argmax(axis=1)] == list(network.predict(rows))


def test_a_constant_input_is_still_taken(exported):
    network = nnstudio.train({"a": [1, 2, 3], "b": [5, 5, 5]}, [2, 4, 6])
    assert answers(*exported(network), [[2, 6]]).item() == pytest.approx(4)


def test_a_hopfield_memory(exported):
    stored = np.array([[1, 1, 1, 1, -1, -1, -1, -1], [1, -1, 1, -1, 1, -1, 1, -1]])
    network, cues = nnstudio.train(stored, model="hopfield"), stored * [-1, 1, 1, 1, 1, 1, 1, 1]
    _, arrays = exported(network)
    assert np.array_equal(np.sign(cues @ arrays["W"] - arrays["theta"].ravel()), network.predict(cues))


def test_art1_categories(exported):
    x = np.random.default_rng(2).integers(2, size=(30, 10))
    network = nnstudio.train(x[:12], model="art1", vigilance=0.6)
    facts, arrays = exported(network)
    passes = (x @ arrays["feedback"].T / x.sum(axis=1, keepdims=True) >= facts["vigilance"]) * arrays[
        "used"
    ].T
    found = ((x @ arrays["forward"].T).round(9) * passes).argmax(axis=1) + 1
    assert (found * passes.any(axis=1)).tolist() == network.predict(x).tolist()


def test_hostile_names_stay_text(exported, tmp_path):
    names = ["=1+1", "<b>x</b>", 'a"); */']
    network = nnstudio.train(dict(zip(names, X.T, strict=True)), {"@y": X[:, 0]}, epochs=1, holdout="none")
    assert [each["name"] for each in exported(network)[0]["inputs"]] == names
    network.export(tmp_path / "cells.csv")
    lines = csv.reader((tmp_path / "cells.csv").read_text("utf-8-sig").splitlines())
    assert not [cell for line in lines for cell in line if cell.startswith(("=", "@"))]


def test_an_unknown_format_writes_nothing(tmp_path):
    with pytest.raises(nnstudio.Problem, match=r"\.csv, \.json, \.npz"):
        nnstudio.train([0, 10], [100, 200], **BY_HAND).export(tmp_path / "net.xyz")
    assert not list(tmp_path.iterdir())
