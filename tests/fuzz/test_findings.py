"""What fuzzing has found, each in its plainest form."""

import io
import json
import struct

import numpy as np
import pytest

from nnstudio.analysis.study import Study
from nnstudio.data.reading import read_table
from nnstudio.importing import import_file
from nnstudio.project import Project, open_project, save_project
from nnstudio.support.messages import Problem
from tests.engine.suite import Case
from tests.fuzz import originals
from tests.fuzz.mutation import members_of, npy, project_bytes, project_tree, zipped
from tests.oversized import mat, matrix_header


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return save


def sparse_with(part, values):
    from scipy.io import savemat
    from scipy.sparse import csc_array

    matrix, stream = csc_array(np.diag([1.0, 2, 3])), io.BytesIO()
    savemat(stream, {"P": matrix})
    old = getattr(matrix, part).astype("<i4").tobytes()
    return stream.getvalue().replace(old, np.array(values, "<i4").tobytes(), 1)


NUMBER = matrix_header(6, 1, 1, 16) + struct.pack("<2Id", 9, 8, 1.5)
MATLAB = {
    "an element of no type": lambda: mat(
        NUMBER.replace(struct.pack("<2I", 9, 8), struct.pack("<2I", 200, 8))
    ),
    "no imaginary part": lambda: mat(matrix_header(0x806, 1, 1, 16) + NUMBER[-16:] + NUMBER),
    "cells within cells": lambda: mat(matrix_header(1, 1, 1, 48 * 50_000) * 50_000 + NUMBER),
    "a sparse row far outside": lambda: sparse_with("indices", [0, 1, 2**30]),
    "sparse columns out of order": lambda: sparse_with("indptr", [0, 2**30, 0, 0]),
}


def test_the_matrix_that_is_spoiled_below_is_sound(saved):
    assert read_table(saved("a.mat", mat(NUMBER))).columns[0].values.tolist() == [1.5]


@pytest.mark.parametrize("fault", MATLAB)
def test_a_matlab_file_that_would_crash_scipy(saved, fault):
    with pytest.raises(Problem, match="damaged"):
        read_table(saved("a.mat", MATLAB[fault]()))


@pytest.mark.parametrize("kind", ["<U1", ">U1", [("a", "<U1")]], ids=str)
def test_an_array_of_numbers_that_are_no_characters(saved, kind):
    with pytest.raises(Problem, match="damaged"):
        read_table(saved("a.npy", npy(np.full(3, 0x7F7F7F7F, np.uint32).view(kind))))


def test_a_cell_that_is_only_formatted_may_lie_far_off_and_so_may_another_sheets(tmp_path):
    import xlsxwriter

    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        first, second = book.add_worksheet(), book.add_worksheet()
        first.write_column("A1", ["depth", 1, 2, 3])
        first.write_blank("XFD1048576", None, book.add_format({"bold": True}))
        second.write("XFD1048576", 1)
    assert read_table(tmp_path / "a.xlsx").rows == 3


def test_an_array_header_that_is_never_closed(saved):
    members = members_of(originals.project("hebb-v1"))
    members["arrays/0.npy"] = members["arrays/0.npy"].replace(b"}", b" ", 1)
    with pytest.raises(Problem, match="damaged"):
        open_project(saved("p.nns", zipped(members)))


def changed(tree, path, change):
    *parents, last = (int(key[1:]) if key.startswith("#") else key for key in path.split("/"))
    holder = tree
    for key in parents:
        holder = holder[key]
    holder[last] = change(holder[last]) if callable(change) else change
    return tree


RUN = "study/starts/0"
PROJECTS = [
    ("hebb-v1", "table/name", "\ud800"),
    ("bam-v1", "table/columns/#1/values", lambda values: values - np.inf),
    ("hebb-v1", "study/plan/split/test", "auto"),
    ("hebb-v1", "study/plan/split/test", np.zeros(0)),
    ("hebb-v1", "study/plan/split/test", np.array([99])),
    ("hebb-v1", "study/plan/split/train", lambda rows: rows[None]),
    ("perceptron-v1", "settings/delays", [1]),
    ("pnn-v1", "study/plan/folds/#0/train", True),
    ("pnn-v1", "study/held_out/#0", lambda outputs: outputs[:, 1:]),
    ("adaline-v1", f"{RUN}/checkpoints", lambda all_: [each for each in all_ if each["state"]["clock"][0]]),
    ("adaline-v1", f"{RUN}/stop/kept_step", 10**9),
    ("adaline-v1", f"{RUN}/history", lambda rows: rows[::-1]),
]


@pytest.mark.parametrize(("name", "path", "change"), PROJECTS, ids=[path for _, path, _ in PROJECTS])
def test_a_project_that_contradicts_itself(saved, name, path, change):
    tree = changed(project_tree(originals.project(name)), path, change)
    with pytest.raises(Problem, match="damaged"):
        open_project(saved("p.nns", project_bytes(tree)))


@pytest.mark.parametrize(
    ("sample", "settings", "name", "value"),
    [
        ("noisy-wave", {"trainer": "trainlm"}, "mu", 0),
        ("noisy-wave", {"trainer": "trainlm", "grow": True}, "mu", -1),
        ("noisy-wave", {"trainer": "trainscg"}, "damping", 0),
        ("noisy-wave", {"trainer": "traingda"}, "rate", np.inf),
        ("hopfield-letters", {}, "status", 7),
        ("hopfield-contours", {}, "u", np.nan),
        ("art1-letters", {}, "used", np.nan),
    ],
    ids=str,
)
def test_a_state_in_which_a_step_would_fail_or_never_end(tmp_path, sample, settings, name, value):
    study, path = Study(Case(sample).experiment(**settings)), tmp_path / "p.nns"
    project = Project(study.experiment, study.record())
    save_project(project, path)
    open_project(path)
    project.record.starts[0].checkpoints[0].state[name][...] = value
    save_project(project, path)
    with pytest.raises(Problem, match="damaged"):
        open_project(path)


def committee_with(path, change):
    """`path` starts at the committee's run, which stands at its last checkpoint."""
    tree = project_tree(originals.project("paused committee"))
    changed(list(tree["study"]["starts"].values())[-1], path, change)
    return project_bytes(tree)


COMMITTEES = [
    ("log/0/small/hidden", [2000] * 9),
    ("log/0/small/weight_decay", "auto"),
    ("log/0/groups/smooth", lambda names: names[1:]),
    ("log/0/lowest/count", np.nan),
    ("checkpoints/#0/state/member1.w", ""),
    ("checkpoints/#-1/state/member1_W2", lambda rows: rows[:, 1:]),
    ("checkpoints/#-1/state/rows", lambda rows: rows + 1),
]


@pytest.mark.parametrize(("path", "change"), COMMITTEES, ids=[path for path, _ in COMMITTEES])
def test_a_committee_that_contradicts_itself(saved, path, change):
    with pytest.raises(Problem, match="damaged"):
        open_project(saved("p.nns", committee_with(path, change)))


@pytest.mark.parametrize(("name", "change"), [("order", lambda rows: rows + 1), ("m", lambda m: m[1:])])
def test_a_member_whose_state_would_mislead_a_kernel_learns_no_more(saved, name, change):
    project = open_project(saved("p.nns", committee_with(f"checkpoints/#-1/state/member1.{name}", change)))
    with pytest.raises(Problem, match="cannot go on learning"):
        Study(project.experiment, project.record).advance(1)


def test_a_matlab_array_of_no_known_class(saved):
    with pytest.raises(Problem, match="damaged"):
        import_file(saved("w.mat", mat(matrix_header(99, 1, 1, 16) + NUMBER[-16:])))


def test_an_imported_network_in_a_project_is_checked_as_when_it_was_imported(saved):
    tree = project_tree(originals.project("imported backprop")) | {"study": None}
    changed(tree, "settings/source/arrays/W2", lambda rows: [row[1:] for row in rows])
    with pytest.raises(Problem, match="damaged"):
        open_project(saved("p.nns", project_bytes(tree)))


def test_feedback_weights_of_the_wrong_shape(saved):
    facts = changed(json.loads(originals.weights("elman", ".json")), "arrays/U", lambda rows: rows[1:])
    with pytest.raises(Problem, match="damaged"):
        import_file(saved("w.json", json.dumps(facts).encode()))
