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
    for name, data in (("w.json", None), ("w.npz", table(2)), ("w.csv", None)):
        network.export(tmp_path / name)
        imported = nnstudio.import_weights(tmp_path / name, data)
        assert answer(imported, new) == expected
        assert not network.classes or list(imported.predict(new)) == list(network.predict(new))
        assert imported.scores["test"] is None and bool(imported.scores["train"]) == (data is not None)
        assert "never saw" not in str(results_of(imported).headline)
    imported.save(tmp_path / "p.nns")
    nnstudio.load(tmp_path / "p.nns").export(tmp_path / "again.json")
    assert answer(nnstudio.import_weights(tmp_path / "again.json"), new) == expected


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
