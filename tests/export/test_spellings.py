"""Every export reads a label's spellings, and fills a gap, as the studio does."""

import ctypes
import runpy
import subprocess

import numpy as np
import pandas as pd
import pytest

import nnstudio
from tests.export.test_consumers import needs_gcc, needs_octave

LABELS = ["clay", "wet sand", "砂土", "Löss", "no. 2"]
# Each spelling with the label that it stands for. "clay" is the commonest, and so fills a gap.
SPELLINGS = {
    " Wet  Sand ": "wet sand",
    "wet\r\nsand.": "wet sand",
    "ｗｅｔ\u3000ｓａｎｄ": "wet sand",
    "砂土。": "砂土",
    "LÖSS\xa0": "Löss",
    "No. 2..": "no. 2",
    "no 2": "peat",
    "wetsand": "peat",
    "黏土": "peat",
    " ": "clay",
    "N/A": "clay",
}
ROWS = [*([4.0, text] for text in SPELLINGS), [-999.0, "砂土"]]


@pytest.fixture(scope="module")
def network():
    x = np.random.default_rng(0).uniform(1, 9, 60).round(2)
    places = np.resize([0, 0, 1, 2, 3, 4], 60)
    inputs = pd.DataFrame({"深度": np.where(np.arange(60) % 11, x, -999), "soil": np.array(LABELS)[places]})
    return nnstudio.train(
        inputs, x + 10 * places, hidden=[2], epochs=5, holdout="none", empty_inputs="fill", seed=0
    )


@pytest.fixture(scope="module")
def expected(network):
    plain = [*([4.0, label] for label in SPELLINGS.values()), [network.data.inputs.fills["深度"], "砂土"]]
    return pytest.approx([network.predict([row])[0] for row in plain], rel=1e-9)


def test_the_studio(network, expected):
    assert network.predict(ROWS).tolist() == expected


def test_python(network, expected, tmp_path):
    network.export(tmp_path / "net.py")
    assert runpy.run_path(str(tmp_path / "net.py"), run_name="__main__")["predict"](ROWS).tolist() == expected


@needs_gcc
def test_c(network, expected, tmp_path):
    network.export(tmp_path / "net.c")
    subprocess.run(["gcc", "-shared", "-fPIC", "net.c", "-o", "net.so", "-lm"], cwd=tmp_path, check=True)
    library, outputs = ctypes.CDLL(str(tmp_path / "net.so")), np.empty((len(ROWS), 1))
    for (x, text), out in zip(ROWS, outputs, strict=True):
        library.nn_predict(np.array([x]).ctypes, (ctypes.c_char_p * 1)(text.encode()), out.ctypes)
    assert outputs.ravel().tolist() == expected


@needs_octave
def test_matlab_is_ascii(network, expected, tmp_path):
    network.export(tmp_path / "net.m")
    assert (tmp_path / "net.m").read_bytes().isascii()
    rows = "; ".join(f"{x}, char({list(text.encode())})" for x, text in ROWS)
    script = f"net(); y = net({{{rows}}}); save('-ascii', '-double', 'y.txt', 'y');"
    subprocess.run(["octave", "--no-gui", "--norc", "-q", "--eval", script], cwd=tmp_path, check=True)
    assert np.loadtxt(tmp_path / "y.txt").tolist() == expected


def test_onnx(network, expected, tmp_path):
    runtime = pytest.importorskip("onnxruntime")
    network.export(tmp_path / "net.onnx")
    rows = np.array(ROWS, dtype=object)
    given = {"numbers": rows[:, :1].astype(float), "texts": rows[:, 1:]}
    assert runtime.InferenceSession(tmp_path / "net.onnx").run(None, given)[0].ravel().tolist() == expected


def test_workbook(network, expected, tmp_path):
    formulas, openpyxl = pytest.importorskip("formulas"), pytest.importorskip("openpyxl")
    network.export(path := tmp_path / "net.xlsx")
    book = openpyxl.load_workbook(path)
    for row, cells in enumerate(ROWS, 3):
        for column, cell in enumerate(cells, 1):
            book["Predict"].cell(row, column).value = cell
    book.save(path)
    solved = formulas.ExcelModel().loads(str(path)).finish().calculate()
    assert [solved[f"'[net.xlsx]PREDICT'!C{row + 3}"].value[0, 0] for row in range(len(ROWS))] == expected


def test_the_equation_says_what_fills_a_gap(network, tmp_path):
    network.export(tmp_path / "net.txt")
    text = (tmp_path / "net.txt").read_text("utf-8")
    assert "In 深度, -999 stands for an empty cell." in text
    assert f"深度 = {network.data.inputs.fills['深度']}, soil = clay." in text


def test_weights_that_are_imported_again_know_the_gaps(network, expected, tmp_path):
    network.export(tmp_path / "net.json")
    assert nnstudio.import_weights(tmp_path / "net.json").predict(ROWS).tolist() == expected
