"""An output replaces our own earlier output of its kind, and nothing else."""

import json
import os
import shlex
import shutil
import stat
import subprocess
import sys
import threading
import zipfile
from datetime import datetime
from pathlib import Path

import docx
import numpy as np
import openpyxl
import pytest
from click.testing import CliRunner
from PIL import Image
from scipy.io import savemat

import nnstudio
from nnstudio.cli import main
from nnstudio.data import editing
from nnstudio.export import FORMATS
from nnstudio.project import open_project
from nnstudio.support.files import digest

DATA = "a,b,y\n" + "".join(f"{i % 7},{i * i % 11},{i % 7 + 0.5 * (i * i % 11)}\n" for i in range(30))
QUICK = "--set epochs=3 --set holdout=none"
EXPORTS = [f"export p.nns out{each.suffix}" for each in FORMATS]
REPORTS = [f"report p.nns out{suffix}" for suffix in (".docx", ".pdf", ".html")]
TABLES = ["predict p.nns new.csv -o out.csv", "predict p.nns new.csv -o out.xlsx"]
posix = pytest.mark.skipif(sys.platform != "linux", reason="needs named pipes and /dev/full")


def call(line, status=0):
    result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def refused(line):
    """The command's last word is the file that it would write."""
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert "overwrite" in call(line, 2).stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text(DATA)
    Path("new.csv").write_text("a,b\n1,2\n3,4\n")
    call(f"train data.csv {QUICK} -o p.nns")


def forget_hashes(project):
    """As release 0.2.0 saved it."""
    with zipfile.ZipFile(project) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    index = json.loads(members["project.json"])
    del index["table"]["sources"]
    with zipfile.ZipFile(project, "w") as archive:
        for name, content in (members | {"project.json": json.dumps(index)}).items():
            archive.writestr(name, content)


@pytest.mark.parametrize("change", ["none", "renamed", "copied", "linked", "edited", "no hash"])
def test_no_command_writes_over_the_data(change):
    name = "other.csv" if change in ("renamed", "copied", "linked") else "data.csv"
    {
        "none": lambda: None,
        "renamed": lambda: Path("data.csv").rename(name),
        "copied": lambda: shutil.copy("data.csv", name),
        "linked": lambda: os.link("data.csv", name),
        "edited": lambda: Path(name).write_text(DATA.replace("a,b,y", "a,b,height") + "1,2,3\n"),
        "no hash": lambda: forget_hashes("p.nns"),
    }[change]()
    for line in (
        "export p.nns",
        "predict p.nns new.csv -o",
        "run p.nns -o",
        "compare p.nns -o",
        "run xor -o",
    ):
        refused(f"{line} {name}")


def test_the_python_methods_spare_the_data():
    network = nnstudio.load("p.nns")
    shutil.copy("data.csv", "data.html")
    for write, name in (
        (network.save, "data.csv"),
        (network.export, "data.csv"),
        (network.report, "data.html"),
    ):
        with pytest.raises(nnstudio.Problem, match="overwrite"):
            write(name)
        assert Path(name).read_text() == DATA


def test_a_source_is_spared_even_if_it_was_once_our_output():
    call("predict p.nns data.csv -o first.csv")
    call(f"train first.csv --target y {QUICK} -o second.nns")
    refused("predict second.nns first.csv -o first.csv")
    with Path("first.csv").open("a") as file:
        file.write("1,2,3,4\n")
    shutil.copy("first.csv", "rows.csv")
    refused("predict second.nns rows.csv -o first.csv")
    call("export p.nns weights.json")
    call("import weights.json -o imported.nns")
    refused("export imported.nns weights.json")
    refused("run p.nns -o p.nns")


def users_file(path):
    match path.suffix:
        case ".xlsx":
            import xlsxwriter

            with xlsxwriter.Workbook(path) as book:
                book.add_worksheet("Predict").write_row(0, 0, ["a", "y_predicted"])
        case ".docx":
            thesis = docx.Document()
            thesis.add_paragraph("Made with nnstudio")
            thesis.save(path)
        case ".npz":
            np.savez(path, x=[1, 2])
        case ".mat":
            savemat(path, {"x": [1, 2]})
        case ".csv":
            path.write_text("height,weight,cluster\n1,2,3\n")
        case _:
            path.write_text("from nnstudio import train\n")


@pytest.mark.parametrize("line", [*EXPORTS, *REPORTS, *TABLES, f"train data.csv {QUICK} -o out.nns"])
def test_our_own_output_is_replaced_and_a_users_file_is_not(line):
    path = Path(line.split()[-1])
    path.touch()
    call(line)
    call(f"train data.csv {QUICK} --seed 5 --set hidden=2 -o p.nns")
    first = path.read_bytes()
    call(line.replace("-o out.nns", "--seed 9 -o out.nns"))
    assert path.read_bytes() != first
    users_file(path)
    refused(line)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_predictions_and_exports_are_different_kinds(suffix):
    call(f"export p.nns network{suffix}")
    call(f"predict p.nns new.csv -o rows{suffix}")
    refused(f"export p.nns rows{suffix}")
    refused(f"predict p.nns new.csv -o network{suffix}")
    call(f"predict p.nns data.csv -o rows{suffix}")


def test_predictions_with_notes_on_their_rows_are_still_ours():
    Path("odd.csv").write_text("a,b\n,2\n900,4\n")
    call("predict p.nns odd.csv -o out.csv")
    assert Path("out.csv").read_text().splitlines()[0].endswith("outside_training_range")
    call("predict p.nns data.csv -o out.csv")
    assert len(Path("out.csv").read_text().splitlines()) == 31


def test_an_output_that_the_user_has_worked_in_is_theirs():
    call("export p.nns out.xlsx")
    openpyxl.load_workbook("out.xlsx").save("out.xlsx")
    refused("export p.nns out.xlsx")
    call("predict p.nns new.csv -o out.csv")
    header, *rows = Path("out.csv").read_text().splitlines()
    Path("out.csv").write_text("\n".join([f"{header},my note", *(f"{row},checked" for row in rows)]))
    refused("predict p.nns new.csv -o out.csv")


def test_clusters_replace_only_clusters():
    call("train data.csv --model som --set epochs=3 -o som.nns")
    for line in (
        "predict som.nns data.csv -o out.csv",
        "export som.nns a.clusters.csv",
        "export som.nns a.profiles.csv",
    ):
        call(line)
        call(line)
        users_file(Path(line.split()[-1]))
        refused(line)


def test_a_map_replaces_a_map_and_no_other_picture():
    pixels = np.zeros((12, 12, 3), np.uint8)
    pixels[:, :6], pixels[:, 6:] = (200, 30, 30), (30, 30, 200)
    for name, shift in (("photo", 0), ("mask", 20), ("holiday", 40)):
        Image.fromarray(pixels + shift).save(f"{name}.png")
    call(f"train photo.png --mask mask.png {QUICK} -o pixels.nns")
    for _ in range(2):
        call("predict pixels.nns photo.png -o map.png")
    refused("predict pixels.nns photo.png -o mask.png")
    refused("predict pixels.nns photo.png -o holiday.png")


def test_the_hash_is_kept_in_the_project_and_through_edits():
    table = open_project(Path("p.nns")).experiment.table
    assert table.sources == (digest(Path("data.csv")),)
    edited = editing.without_rows(editing.with_texts(table, 0, 0, [["9"]]), [1])
    edited = editing.without_columns(editing.renamed(edited, "a", "c"), ["b"])
    assert editing.treated_as_labels(edited, "c").sources == table.sources


@pytest.mark.parametrize(
    "line",
    [
        *(f"predict p.nns new.csv -o out.{end}" for end in ("xls", "json", "tsv", "nns")),
        "run xor -o out.xlsx",
    ],
)
def test_a_name_that_promises_another_format_is_refused(line):
    assert "cannot be saved as" in call(line, 2).stderr
    assert not list(Path().glob("out.*"))


def test_predictions_as_a_workbook_keep_the_users_text():
    Path("new.csv").write_text(
        "code,card,note,day,a,b\n"
        "007,110101199003071234,=1+1,2024-03-01,1.5,2\n"
        "012,110101199003071235,甲 http://example.org,2024-03-02,3,4\n",
        "utf-8",
    )
    call("predict p.nns new.csv -o out.xlsx")
    header, first, second = openpyxl.load_workbook("out.xlsx").active.rows
    assert [cell.value for cell in header] == ["code", "card", "note", "day", "a", "b", "y_predicted"]
    assert [cell.value for cell in first[:6]] == [
        "007",
        "110101199003071234",
        "=1+1",
        datetime(2024, 3, 1),
        1.5,
        2,
    ]
    assert "".join(cell.data_type for cell in first) == "sssdnnn"
    assert second[2].value == "甲 http://example.org"
    expected = nnstudio.load("p.nns").predict([[1.5, 2], [3, 4]])
    assert [first[6].value, second[6].value] == pytest.approx(expected.tolist(), rel=1e-14)


def test_a_forecast_as_a_workbook():
    Path("series.csv").write_text("y\n" + "".join(f"{i % 5 + i / 10}\n" for i in range(40)))
    call(f"train series.csv --lags 2 {QUICK} -o series.nns")
    call("forecast series.nns --steps 3 --level 0 -o out.xlsx")
    header, *rows = openpyxl.load_workbook("out.xlsx").active.values
    assert header == ("step", "y_predicted")
    expected = nnstudio.load("series.nns").forecast(3, None).values
    assert [row[1] for row in rows] == pytest.approx(expected.tolist(), rel=1e-14)
    refused("forecast series.nns --steps 3 -o series.csv")


@posix
def test_a_pipe_is_written_to_and_stays_a_pipe():
    os.mkfifo("pipe")

    def through_pipe(line):
        received = []
        reader = threading.Thread(target=lambda: received.append(Path("pipe").read_bytes()), daemon=True)
        reader.start()
        call(line)
        reader.join(30)
        assert stat.S_ISFIFO(Path("pipe").stat().st_mode)
        return received[0]

    assert through_pipe("predict p.nns new.csv -o pipe") == call("predict p.nns new.csv").stdout_bytes
    Path("piped.nns").write_bytes(through_pipe("run p.nns -o pipe"))
    assert nnstudio.load("piped.nns").predict([[1, 2]]) == nnstudio.load("p.nns").predict([[1, 2]])


def run(line, stdout):
    command = [sys.executable, "-m", "nnstudio", *line.split()]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False)


@posix
def test_standard_output_by_its_name_is_appended_to():
    Path("log.txt").write_text("earlier\n")
    with Path("log.txt").open("ab") as log:
        assert run("predict p.nns new.csv -o /dev/fd/1", log).returncode == 0
    assert Path("log.txt").read_text() == "earlier\n" + call("predict p.nns new.csv").stdout


@posix
@pytest.mark.parametrize("line", ["predict p.nns new.csv", "inspect data.csv --json", "--help"])
def test_standard_output_that_fails_is_told_in_one_line(line):
    reading, writing = os.pipe()
    os.close(reading)
    with Path("/dev/full").open("wb") as full, os.fdopen(writing, "wb") as closed:
        for stdout, reason in ((full, "No space left"), (closed, "Broken pipe")):
            result = run(line, stdout)
            (message,) = result.stderr.splitlines()
            assert result.returncode == 1
            assert message.startswith(f"Standard output could not be written ({reason}")
