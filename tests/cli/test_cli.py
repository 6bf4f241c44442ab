import csv
import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from nnstudio.cli import main
from nnstudio.engine.families import FAMILIES
from nnstudio.lessons.samples import all_samples
from nnstudio.support.bundled import SAMPLES


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLES / "midges" / "midges.csv", tmp_path)
    Path("line.csv").write_text("x,y\n1000,1000\n2000,2000\n")
    Path("new.csv").write_text("wing,note,antenna\n1.96,乙,1.2\n1.7,甲,1.5\n", "utf-8")


def call(line, status=0):
    """An exception that would have been a traceback fails the test."""
    result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def answer(line, status=0):
    return json.loads(call(f"{line} --json", status).stdout, parse_constant=pytest.fail)


def test_listings():
    assert [each["name"] for each in answer("models")] == [family.name for family in FAMILIES]
    assert [each["name"] for each in answer("samples")] == list(all_samples())
    assert "vigilance=0.8" in call("models").stdout
    assert "midges" in call("samples").stdout


def test_inspect():
    Path("semi.csv").write_text("a;b\n1,5;2,5\n3,0;4,0\n")
    found = answer("inspect semi.csv")
    assert found.keys() >= {"rows", "columns", "notes"}
    assert found["columns"][0] == {"name": "a", "kind": "number", "missing": 0, "sum": 4.5}
    assert "15 rows, 3 columns" in call("inspect midges.csv").stdout


def test_train_predict_export_and_run_again():
    trained = answer("train midges.csv --target species --set hidden=3 --seed 5 -o net.nns")
    assert (trained["model"], trained["seed"], trained["settings"]["hidden"]) == ("backprop", 5, [3])
    assert trained["scores"]["test"]["rows"] == 15
    assert answer("run net.nns") == trained
    assert answer("run net.nns --set epochs=2")["epochs"] == 2

    printed = call("predict net.nns new.csv").stdout
    rows = list(csv.DictReader(printed.splitlines()))
    assert [(row["note"], row["species_predicted"]) for row in rows] == [("乙", "Apf"), ("甲", "Af")]
    assert call("predict net.nns new.csv -o out.csv").stdout == ""
    assert Path("out.csv").read_text("utf-8-sig").splitlines() == printed.splitlines()

    call("export net.nns net.json")
    assert len(json.loads(Path("net.json").read_text())["arrays"]["W1"]) == 3
    assert "no column “antenna”" in call("predict net.nns line.csv", 1).stderr


@pytest.mark.parametrize("name", all_samples())
def test_every_sample_runs(name):
    found = answer(f"run {name}")
    assert found.keys() >= {"model", "seed", "epochs", "stop_reason", "scores", "notes"}
    assert found["scores"].keys() >= {"train", "test"}
    assert found["stop_message"] in call(f"run {name}").stdout


def test_a_network_with_no_target_answers_with_a_cluster():
    call("run art1-course -o art.nns")
    shutil.copy(SAMPLES / "art1-course" / "two_patterns.csv", ".")
    rows = csv.DictReader(call("predict art.nns two_patterns.csv").stdout.splitlines())
    assert [row["cluster"] for row in rows] == ["1", "2"]


def test_a_second_file_only_tests():
    Path("later.csv").write_text("y,x\n3001,3000\n")
    scores = answer("train line.csv --test later.csv --set hidden=none")["scores"]
    assert (scores["train"]["rows"], scores["test"]["rows"]) == (2, 1)
    assert scores["test"]["rmse"] == pytest.approx(1, abs=1e-4)


def test_divergence_is_a_failure_that_still_reports():
    line = "train line.csv --set hidden=none --set scaling=none --set learning_rate=1"
    assert answer(line, 1)["stop_reason"] == "diverged"
    assert "Lower the learning rate" in call(line, 1).stderr


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("train absent.csv --json", 1, "absent.csv"),
        ("train midges.csv --target weight", 1, "“weight”"),
        ("train midges.csv --model art1", 1, "“antenna”"),
        ("train midges.csv -o nowhere/net.nns", 1, "nowhere"),
        ("train midges.csv --encoding klingon", 1, "klingon"),
        ("predict midges.csv new.csv", 1, "not an nnstudio project"),
        ("run nothing", 1, "“nothing”"),
        ("absent.nns", 1, "absent.nns"),
        ("trian", 2, "“trian”"),
        ("train", 2, "DATA"),
        ("train midges.csv --model magic", 2, "“magic”"),
        ("train midges.csv --set hidden", 2, "NAME=VALUE"),
        ("train midges.csv --set hidden=[3", 2, "NAME=VALUE"),
        ("train midges.csv --set hiden=3", 2, "Did you mean hidden"),
        ("train midges.csv --seed -1", 2, "seed"),
        ("train midges.csv --test line.csv --split wing", 2, "not both"),
        ("train midges.csv -o midges.csv", 2, "overwrite"),
        ("export net.json net.json", 2, "overwrite"),
        ("export net.nns net.xyz", 2, ".npz"),
    ],
)
def test_a_problem_is_told_plainly_on_standard_error(line, status, words):
    result = call(line, status)
    assert words in result.stderr
    assert result.stdout == ""


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "nnstudio", *arguments]
    result = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True
    )
    return result.stdout, {line.split("|")[-1].strip() for line in result.stderr.splitlines()}


def test_help_imports_nothing_heavy():
    printed, modules = imported_by("--help")
    assert "predict" in printed
    assert "click" in modules
    assert not modules & {"PySide6", "numba", "numpy", "pydantic"}


def test_training_needs_no_qt_and_prints_json_alone():
    printed, modules = imported_by("run", "xor", "--json")
    assert json.loads(printed)["stop_reason"] == "goal"
    assert "PySide6" not in modules


def test_concrete_strength_with_no_settings(test_data):
    """A linear model gets about 10."""
    path = shlex.quote(str(test_data / "public" / "concrete.csv"))
    assert answer(f"train {path} --target strength")["scores"]["test"]["rmse"] < 6.5


def test_running_out_of_memory_is_told_in_words(monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("nnstudio.cli.commands.table_of", exhausted)
    assert "more memory" in call("inspect midges.csv", 1).stderr
