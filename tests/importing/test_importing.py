import json
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from scipy.io import loadmat, savemat

import nnstudio
from nnstudio.analysis.results import results_of
from nnstudio.cli import main
from nnstudio.importing.document import study_of
from nnstudio.importing.pasted import matrix_of, read_pasted


def table(seed):
    rng = np.random.default_rng(seed)
    rows = pd.DataFrame({"=a": rng.normal(50, 9, 30), "土": rng.choice(["clay", "sand"], 30), "same": 4.0})
    return rows.assign(amount=rows["=a"] ** 2, kind=np.where(rows["=a"] > 50, "high", "low"))


@pytest.mark.parametrize(
    "settings",
    [
        *({"model": name, "targets": "kind"} for name in ("mp", "hebb", "perceptron", "adaline", "reward")),
        *({"model": name, "targets": "kind"} for name in ("pnn", "lvq", "counterprop", "backprop")),
        *({"model": name} for name in ("adaline", "rbf", "grnn", "counterprop")),
        {"model": "adaline", "bias": False},
        {"model": "counterprop", "keep_length": False},
        {"model": "elman", "epochs": 5},
        {"model": "lstm", "epochs": 5, "targets": "kind"},
        {"model": "gru", "epochs": 5, "hidden": 1, "weight_decay": 0},
        {"hidden": [3, 2], "cascade": True, "epochs": 5},
        {"delays": [0, 2], "epochs": 5},
    ],
    ids=str,
)
def test_exported_weights_come_back_with_the_same_predictions(settings, tmp_path):
    usual = {"inputs": ["=a", "土", "same"], "targets": "amount", "holdout": "none"}
    network, new = nnstudio.train(table(0), **usual | settings), table(1)
    answer = nnstudio.Network.probabilities if network.classes else nnstudio.Network.predict
    expected = pytest.approx(answer(network, new), rel=1e-9, nan_ok=True)
    for name, data in (("w.json", None), ("w.npz", table(2)), ("w.csv", None), ("w.mat", None)):
        network.export(tmp_path / name)
        imported = nnstudio.import_weights(tmp_path / name, data)
        assert answer(imported, new) == expected
        assert not network.classes or list(imported.predict(new)) == list(network.predict(new))
        assert imported.scores["test"] is None and bool(imported.scores["train"]) == (data is not None)
        assert "test rows" not in str(results_of(imported).headline)
    imported.save(tmp_path / "p.nns")
    nnstudio.load(tmp_path / "p.nns").export(tmp_path / "again.json")
    assert answer(nnstudio.import_weights(tmp_path / "again.json"), new) == expected


def round_trips(network, folder, data):
    """The network back from every format, with data and without, and once more through a project."""
    for suffix in ("json", "npz", "csv", "mat"):
        network.export(folder / f"w.{suffix}")
        yield nnstudio.import_weights(folder / f"w.{suffix}")
    for rows in (None, data):
        imported = nnstudio.import_weights(folder / "w.json", rows)
        assert results_of(imported).headline
        yield imported
        imported.save(folder / "p.nns")
        nnstudio.load(folder / "p.nns").export(folder / "again.npz")
        yield nnstudio.import_weights(folder / "again.npz")


def gappy(seed):
    rows = table(seed)
    rows.loc[::4, "=a"], rows.loc[::5, "土"] = np.nan, None
    return rows


@pytest.mark.parametrize(
    ("rows", "settings"),
    [
        (table, {"model": "pnn", "spread": 1, "costs": {"low": 50}}),
        (gappy, {"model": "adaline", "empty_inputs": "fill"}),
        (gappy, {"model": "competitive", "empty_inputs": "fill"}),
        (table, {"model": "pnn", "derive": {"r": "sqrt(amount)", "s": "r / same"}, "inputs": ["s", "土"]}),
        (table, {"model": "som", "derive": {"r": "sqrt(amount)"}, "inputs": ["r", "土"]}),
        (table, {"model": "art1", "bits": {"=a": [45, 55], "amount": 2500, "same": "levels"},
                 "inputs": ["=a", "amount", "same", "土"]}),
        (gappy, {"model": "hopfield", "bits": 50, "empty_inputs": "fill"}),
    ],
)  # fmt: skip
def test_costs_fills_formulas_and_bits_come_back(rows, settings, tmp_path):
    network = nnstudio.train(rows(0), **{"inputs": ["=a", "土"], "targets": "kind"} | settings)
    expected = network.predict(rows(1))
    for imported in round_trips(network, tmp_path, rows(2)):
        assert imported.predict(rows(1)).tolist() == expected.tolist()


@pytest.mark.parametrize("off", [0, -1])
@pytest.mark.parametrize(
    "settings",
    [
        *({"model": name} for name in ("competitive", "inhibition", "som", "art1", "hopfield", "bam")),
        {"model": "competitive", "rule": "course"},
        {"model": "inhibition", "rule": "hamming"},
        {"model": "art1", "vigilance": 0.3},
        {"model": "hopfield", "form": "newhop"},
        {"model": "hopfield", "form": "continuous"},
        {"model": "bam", "x_cells": 5, "direction": "backward"},
    ],
    ids=str,
)
def test_networks_with_no_target_come_back_with_the_same_answers(settings, off, tmp_path):
    cells = np.where(np.random.default_rng(0).random((24, 12)) < 0.5, 1, off)
    rows = pd.DataFrame(cells, columns=[f"c{n}" for n in range(12)])
    network = nnstudio.train(rows[:3], inputs=list(rows), label="none", **settings)
    rows.to_csv(tmp_path / "rows.csv", index=False)
    new = nnstudio.read(tmp_path / "rows.csv")
    expected = network.predict_table(new)
    for imported in round_trips(network, tmp_path, rows[10:]):
        found = imported.predict_table(new)
        assert found.values == pytest.approx(expected.values, abs=1e-12)
        assert found.table.column("cluster").labels == expected.table.column("cluster").labels


@pytest.mark.parametrize(
    ("model", "array"),
    [("art1", "feedback"), ("hopfield", "W"), ("som", "W"), ("lvq", "W"), ("pnn", "centres")],
)
def test_an_array_of_the_wrong_shape_is_refused(model, array, tmp_path):
    rows, path = pd.DataFrame({"a": [1, 0, 1], "b": [0, 1, 1], "k": list("xyx")}), tmp_path / "w.json"
    nnstudio.train(rows, model=model, inputs=["a", "b"]).export(path)
    facts = json.loads(path.read_bytes())
    facts["arrays"][array] = [row[:1] for row in facts["arrays"][array]]
    path.write_text(json.dumps(facts))
    with pytest.raises(nnstudio.Problem, match="damaged"):
        nnstudio.import_weights(path)


def test_an_imported_layered_network_exports_code_and_calls_no_row_training(tmp_path):
    settings = {"inputs": ["=a", "土"], "targets": "amount", "empty_inputs": "fill", "epochs": 5}
    nnstudio.train(gappy(0), **settings).export(tmp_path / "w.json")
    for data in (None, gappy(1)):
        imported = nnstudio.import_weights(tmp_path / "w.json", data)
        for suffix in ("py", "c", "m", "xlsx"):
            imported.export(tmp_path / f"net.{suffix}")
        # Run as a script, it checks itself against the studio's answers.
        subprocess.run([sys.executable, tmp_path / "net.py"], check=True)
        imported.report(tmp_path / "net.html")
        assert " for training" not in (tmp_path / "net.html").read_text(encoding="utf-8")
    assert results_of(imported).scores.columns[0].text(0) == "Your rows"


def test_a_network_that_recalls_its_inputs_is_refused_by_name(tmp_path):
    rows = pd.DataFrame({"a": [1, -1], "b": [-1, -1], "k": ["x", "y"]})
    nnstudio.train(rows, model="hebb", recall="input").export(tmp_path / "w.json")
    with pytest.raises(nnstudio.Problem, match="hebb network that recalls"):
        nnstudio.import_weights(tmp_path / "w.json")


def cells(*values, columns=1):
    array = np.empty(len(values), dtype=object)
    for place, value in enumerate(values):
        array[place] = value
    return array.reshape(-1, columns)


def matlab_file(path, process="mapminmax", transfer="tansig", delays=0):
    none, weight = np.zeros((0, 0)), {"delays": delays, "weightFcn": "dotprod"}
    steps = cells({"xrows": 3, "keep": [1, 3]}, {"xmin": [0, 10], "xmax": [4, 20], "ymin": -1, "ymax": 1})
    spread = {"xrows": 1, "xmean": 100, "xstd": 5, "ymean": 0, "ystd": 1}
    layers = [{"size": 1, "netInputFcn": "netsum", "transferFcn": name} for name in (transfer, "purelin")]
    net = {
        "inputs": cells({"processFcns": cells("removeconstantrows", process), "processSettings": steps}),
        "outputs": cells(none, {"processFcns": cells("mapstd"), "processSettings": cells(spread)}),
        "layers": cells(*layers),
        "inputConnect": [[1], [0]],
        "layerConnect": [[0, 0], [1, 0]],
        "outputConnect": [0, 1],
        "biasConnect": [1, 1],
        "inputWeights": cells(weight, none),
        "layerWeights": cells(none, none, weight, none, columns=2),
        "IW": cells([[1.0, 2.0]], none),
        "LW": cells(none, none, 3.0, none, columns=2),
        "b": cells(0.25, -1.0),
    }
    savemat(path, {"net": net})
    return path


def test_a_matlab_network_becomes_a_project_that_agrees_with_a_hand_calculation(tmp_path):
    arguments = ["import", str(matlab_file(tmp_path / "n.mat")), "-o", str(tmp_path / "p.nns")]
    assert CliRunner().invoke(main, arguments).exit_code == 0
    expected = 100 + 5 * (3 * np.tanh(0.5 + 2 * -0.6 + 0.25) - 1)
    assert nnstudio.load(tmp_path / "p.nns").predict([3, 77, 12]) == pytest.approx([expected], abs=1e-9)


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"process": "processpca"}, "processpca"),
        ({"transfer": "tribas"}, "tribas"),
        ({"delays": 1}, "delays"),
    ],
)
def test_what_cannot_be_matched_is_refused_by_name(change, name, tmp_path):
    with pytest.raises(nnstudio.Problem, match=name):
        nnstudio.import_weights(matlab_file(tmp_path / "n.mat", **change))


@pytest.mark.parametrize("suffix", [".json", ".npz", ".csv", ".mat"])
def test_a_damaged_file_is_a_plain_problem(suffix, tmp_path):
    (tmp_path / f"w{suffix}").write_text("a,b\n1,2\n")
    with pytest.raises(nnstudio.Problem, match="damaged"):
        nnstudio.import_weights(tmp_path / f"w{suffix}")


def test_a_real_matlab_workspace_reproduces_its_saved_output(test_data):
    path = test_data / "user_files" / "workspace_with_trained_net.mat"
    saved = loadmat(path)
    assert np.abs(nnstudio.import_weights(path).predict(saved["X"]) - saved["output"][0]).max() < 1e-9


@pytest.mark.parametrize(
    "text",
    [
        "IW = [1 -2; 3 4];",
        "1\t−2\r\n3\t4\r\n",
        "array([[1,\n -2], [3, 4]])",
        "1，-2；3，4",
        r"\begin{bmatrix}1 & -2 \\ 3 & 4\end{bmatrix}",
        "ans =\n\n 1.0e+01 *\n\n 0.1 -0.2\n 0.3 0.4",
    ],
)
def test_matrices_are_read_as_people_paste_them(text):
    assert matrix_of(text, "IW") == pytest.approx(np.array([[1, -2], [3, 4]]))


def test_pasted_layers_predict_and_a_misfit_is_named():
    first = ("1 2; 3 4", "0 1", "purelin")
    study = study_of(read_pasted([first, ("1; -1", "2", "purelin")], "0 2; 0 4", "0 10"), "paper")
    assert nnstudio.Network(study).predict([2, 2]) == pytest.approx([0])
    with pytest.raises(nnstudio.Problem, match="is 1×3, but must be 1×2"):
        read_pasted([first, ("1 2 3", "2", "purelin")])
