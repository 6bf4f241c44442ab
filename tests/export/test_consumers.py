"""Each export, run by the program that it is for, gives the studio's answers for new rows."""

import ctypes
import json
import runpy
import shutil
import subprocess
import sys

import numpy as np
import pytest
from scipy.io import loadmat

import nnstudio
from nnstudio.export import FORMATS
from nnstudio.support.messages import Problem
from tests.export.networks import (
    ALL,
    AWKWARD,
    BITS,
    ONE,
    ONE_PASS,
    PLAIN,
    assert_agrees,
    case,
    cells,
    classes,
)

needs_gcc = pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
needs_octave = pytest.mark.skipif(not shutil.which("octave"), reason="Octave is not installed")


def exported(name, folder, suffix):
    network, rows = case(name)
    network.export(path := folder / f"net_{name}{suffix}")
    return network, rows, path


def by_kind(rows):
    return rows.select_dtypes("number").to_numpy(float), rows.select_dtypes(exclude="number").to_numpy(object)


@pytest.mark.parametrize("name", ALL)
def test_python(name, tmp_path):
    _, rows, path = exported(name, tmp_path, ".py")
    module = runpy.run_path(str(path), run_name="__main__")
    assert module["INPUTS"] == list(rows.columns)
    assert_agrees(name, module["outputs"](cells(rows)), module["predict"](rows[rows.columns[::-1]]))


def test_python_runs_alone_and_notices_a_changed_weight(tmp_path):
    path = exported("costs", tmp_path, ".py")[2]
    alone = f"import runpy, sys; sys.modules['nnstudio'] = None; runpy.run_path({str(path)!r})['check']()"
    subprocess.run([sys.executable, "-I", "-c", alone], check=True)
    module = runpy.run_path(str(path))
    module["W1"][0, 0] += 1e-3
    with pytest.raises(AssertionError):
        module["check"]()


@needs_gcc
@pytest.mark.parametrize("name", ALL)
def test_c(name, tmp_path):
    network, rows, path = exported(name, tmp_path, ".c")
    flags = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-DNN_CHECK", "-shared", "-fPIC"]
    subprocess.run(["gcc", *flags, path, "-o", tmp_path / "net.so", "-lm"], check=True)
    library = ctypes.CDLL(str(tmp_path / "net.so"))
    assert library.main() == 0
    library.nn_reset()
    width = len(classes(network)) or network.predict(rows).size // len(rows)
    outputs, labels = np.empty((len(rows), width)), []
    for numbers, texts, out in zip(*by_kind(rows), outputs, strict=True):
        given = (ctypes.c_char_p * len(texts))(*(text.encode() for text in texts))
        place = library.nn_predict(numbers.copy().ctypes, given, out.ctypes)
        labels.append(classes(network)[place] if classes(network) and place >= 0 else None)
    assert_agrees(name, outputs, labels)


@needs_octave
def test_octave(tmp_path):
    script = []
    for name in ALL:
        _, rows, path = exported(name, tmp_path, ".m")
        (tmp_path / f"{name}.json").write_text(json.dumps(np.ravel(cells(rows)).tolist()))
        script.append(
            f"{path.stem}(); c = jsondecode(fileread('{name}.json')); if ~iscell(c), c = num2cell(c); end;"
            f"[r, o] = {path.stem}(reshape(c, {rows.shape[1]}, []).');"
            f"save('-ascii', '-double', '{name}.out', 'o');"
            f"f = fopen('{name}.labels', 'w'); fputs(f, jsonencode(r)); fclose(f);"
        )
    exported("cascade", tmp_path, ".mat")
    script.append(
        "load net_cascade.mat; assert(isequal([IW{3}, LW{3, 1}, LW{3, 2}], W3) && isequal(b{2}, b2));"
    )
    (tmp_path / "all_nets.m").write_text("\n".join(script))
    subprocess.run(["octave", "--no-gui", "--norc", "-q", "all_nets.m"], cwd=tmp_path, check=True)
    for name in ALL:
        labels = json.loads((tmp_path / f"{name}.labels").read_text("utf-8"))
        assert_agrees(name, np.loadtxt(tmp_path / f"{name}.out", ndmin=2), labels)


@pytest.mark.parametrize("name", ONE_PASS)
def test_onnx(name, tmp_path):
    import onnx

    runtime = pytest.importorskip("onnxruntime")
    _, rows, path = exported(name, tmp_path, ".onnx")
    onnx.checker.check_model(path, full_check=True)
    session = runtime.InferenceSession(path)
    given = {key: part for key, part in zip(("numbers", "texts"), by_kind(rows), strict=True) if part.size}
    answers = session.run(None, given)
    assert_agrees(name, answers[-1], answers[0])


# The formula engine takes minutes over a whole committee.
@pytest.mark.parametrize("name", [name for name in ONE_PASS if name not in ("edges", "trained_committee")])
def test_workbook(name, tmp_path):
    formulas, openpyxl = pytest.importorskip("formulas"), pytest.importorskip("openpyxl")
    network, rows, path = exported(name, tmp_path, ".xlsx")
    # The formula engine is slow, so it gets only the awkward rows.
    rows = rows[1:6]
    # Saving it again drops every stored value.
    book = openpyxl.load_workbook(path)
    sheet, width = book["Predict"], rows.shape[1]
    assert [(cell.value, cell.data_type) for cell in sheet[2][:width]] == [(each, "s") for each in rows]
    for row, values in enumerate(cells(rows), 3):
        for column, value in enumerate(values, 1):
            sheet.cell(row, column).value = value
            if isinstance(value, str):
                sheet.cell(row, column).data_type = "s"
    for each in (sheet, book["Working"]):
        each.delete_rows(3 + len(rows), 99)
    book.save(path)
    solved = formulas.ExcelModel().loads(str(path)).finish().calculate()
    live = [[cell for cell in row[width:] if cell.data_type == "f"] for row in sheet.iter_rows(min_row=3)]
    got = [[solved[f"'[{path.name}]PREDICT'!{cell.coordinate}"].value[0, 0] for cell in row] for row in live]
    outputs = [[np.nan if cell == "" else cell for cell in row[bool(classes(network)) :]] for row in got]
    assert_agrees(name, outputs, [row[0] for row in got], slice(1, 6))


@pytest.mark.parametrize("name", [name for name in ALL if "committee" not in name])
def test_mat_holds_every_array_and_the_names(name, tmp_path):
    network, rows, path = exported(name, tmp_path, ".mat")
    saved = loadmat(path)
    assert [each["name"] for each in json.loads(saved["description"][0])["inputs"]][:2] == list(rows)[:2]
    assert saved["IW"][0, 0].size and np.array_equal(
        saved["input_gain"][:, 0], network.data.inputs.scaling.gain
    )
    for block in network.blocks():
        array = saved["b"][-1, 0] if block.name == "b" else saved[block.name.replace("θ", "theta")]
        assert np.array_equal(array.ravel(), block.values.ravel())


def test_the_equation_can_be_worked_by_hand(tmp_path):
    path = exported("backprop", tmp_path, ".txt")[2]
    text = path.read_text("utf-8")
    assert all(f"x[{place}]: {name}" in text for place, name in enumerate(AWKWARD))
    network = nnstudio.train(PLAIN, ONE, hidden=[2], epochs=3)
    network.export(path)
    _, steps, constants = path.read_text("utf-8").split("\n\n")
    values = {}
    exec(constants, {}, values)
    values = {name: np.array(each) for name, each in values.items()} | {
        "x": np.array([2, 3]),
        "tanh": np.tanh,
    }
    exec(steps.replace("·", "@"), {}, values)
    np.testing.assert_allclose(values["answer"], network.predict([[2, 3]]), rtol=1e-9)
    latex = exported("backprop", tmp_path, ".tex")[2].read_text("utf-8")
    assert r"\textless{}b\textgreater{}x" in latex and r"\textbackslash{} \{\%\}" in latex
    assert r"\mathrm{a1} &= \operatorname{tanh}(\mathrm{n1})" in latex


@pytest.mark.parametrize(
    ("network", "suffix", "reason"),
    [
        (lambda: case("edges")[0], ".xlsx", "threshold"),
        (lambda: case("elman")[0], ".xlsx", "earlier rows"),
        (lambda: case("delays")[0], ".onnx", "earlier rows"),
        (lambda: case("hopfield")[0], ".txt", "until it settles"),
        (lambda: nnstudio.train(BITS[:2], model="bam"), ".py", "only as weights"),
        (lambda: nnstudio.train(PLAIN, ONE, epochs=1, derive={"r": "lag(a, 1)"}), ".c", "“r” uses “lag”"),
    ],
)
def test_a_pairing_that_cannot_work_is_refused(network, suffix, reason, tmp_path):
    network = network()
    with pytest.raises(Problem, match=reason):
        network.export(tmp_path / f"net{suffix}")
    assert not list(tmp_path.iterdir())
    assert all(form.contents(network, "net") for form in FORMATS if not form.obstacle)
