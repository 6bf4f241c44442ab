import errno
import io
import json
import os
import zipfile
from pathlib import Path

import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.engine.families import FAMILIES
from nnstudio.project import FORMAT_VERSION, Project, open_project, save_project
from nnstudio.support.messages import Problem
from tests.engine.suite import Case, bits, halfway, outcome
from tests.making import study, told

KEPT = Path(__file__).parents[1] / "projects"


@pytest.fixture
def saved(tmp_path):
    paused = halfway(Case("xor").experiment())
    save_project(Project(paused.experiment, paused.record()), tmp_path / "xor.nns")
    return tmp_path / "xor.nns"


def rewrite(path, change):
    """`change` is given the index and the members, and alters them in place."""
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    index = json.loads(members["project.json"])
    change(index, members)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (members | {"project.json": json.dumps(index)}).items():
            archive.writestr(name, content)


def test_a_round_trip_keeps_the_table_the_settings_and_the_view(tmp_path):
    text = "水位,day,{kind},y / 1.5,2020-01-02,None,1 / ,2020-01-03,晴,2 / 3,2020-01-05,晴,4"
    begun = study(text, hidden=[3, 2], trainer="online", momentum=0.5, frozen=["b1"], seed=4)
    save_project(Project(begun.experiment, begun.record(), {"tab": "权重"}), tmp_path / "a.nns")
    project = open_project(tmp_path / "a.nns")
    assert project.experiment.values() == begun.experiment.values()
    assert bits(project.experiment.table.columns) == bits(begun.experiment.table.columns)
    assert told(project.record.plan.notes) == told(begun.plan.notes)
    assert project.view == {"tab": "权重"}


def test_an_untrained_project_opens_but_does_not_predict(tmp_path):
    save_project(Project(Case("xor").experiment()), tmp_path / "new.nns")
    assert open_project(tmp_path / "new.nns").record is None
    with pytest.raises(Problem, match="has not been trained"):
        nnstudio.load(tmp_path / "new.nns")


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_each_family_has_a_kept_project(family):
    assert list(KEPT.glob(f"{family.name}-v*.nns")), "Run python -m tests.projects.make"


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_each_version_has_a_kept_project(version):
    assert list(KEPT.glob(f"*-v{version}.nns"))


@pytest.mark.parametrize("path", sorted(KEPT.glob("*.nns")), ids=lambda path: path.stem)
def test_kept_projects_still_give_their_answers(path):
    network, expected = nnstudio.load(path), np.array(json.loads(path.with_suffix(".json").read_text()))
    answers = network.predict_table(network.data.table).values
    assert np.all(answers == (expected if answers.dtype == object else pytest.approx(expected, rel=1e-9)))


def test_the_kept_committee_opens_whole():
    network = nnstudio.load(KEPT / "committee-v3.nns")
    assert network.is_finished and len(network.members) >= 5
    assert network.scores["test"]["rows"] == network.scores["baselines"]["small_network"]["rows"] == 13


def test_a_file_cut_short(saved):
    whole = saved.read_bytes()
    for size in range(0, len(whole), 97):
        saved.write_bytes(whole[:size])
        with pytest.raises(Problem, match=r"xor\.nns is damaged"):
            open_project(saved)


def test_a_flipped_bit_is_refused_or_harmless(saved):
    def contents():
        project = open_project(saved)
        return outcome(Study(project.experiment, project.record)), bits(project.experiment.table.columns)

    whole, expected, refusals = saved.read_bytes(), contents(), []
    for place in range(0, len(whole), 19):
        saved.write_bytes(whole[:place] + bytes([whole[place] ^ 1 << place % 8]) + whole[place + 1 :])
        try:
            assert contents() == expected
        except Problem as problem:
            refusals.append(str(problem))
    assert len(refusals) > 100
    assert all(text.startswith("xor.nns ") for text in refusals)


def test_foreign_and_missing_files(tmp_path):
    (tmp_path / "text.nns").write_text("a,b\n1,2\n")
    np.savez(tmp_path / "arrays.npz", a=[1])
    for name in ("text.nns", "arrays.npz"):
        with pytest.raises(Problem, match="not an nnstudio project"):
            open_project(tmp_path / name)
    for path in (tmp_path / "absent.nns", tmp_path):
        with pytest.raises(Problem, match="could not be opened"):
            open_project(path)


def test_a_newer_file(saved):
    rewrite(saved, lambda index, _: index.update(version=FORMAT_VERSION + 1))
    with pytest.raises(Problem, match="newer nnstudio"):
        open_project(saved)


@pytest.mark.parametrize("order", [[0, 1, 2, 99], [0, 1], [0.0, 1, 2, 3], [None] * 4], ids=str)
def test_a_state_that_would_mislead_a_kernel_is_refused(saved, order):
    def change(index, members):
        stream = io.BytesIO()
        np.save(stream, np.array(order))
        members[index["study"]["starts"]["0"]["checkpoints"][0]["state"]["order"]["$array"]] = (
            stream.getvalue()
        )

    rewrite(saved, change)
    with pytest.raises(Problem, match="damaged"):
        open_project(saved)


@pytest.mark.parametrize("numbers", [{"step": -1}, {"step": 10**9}, {"furthest": -5}], ids=str)
def test_a_run_that_contradicts_itself_is_refused(saved, numbers):
    rewrite(saved, lambda index, _: index["study"]["starts"]["0"].update(numbers))
    with pytest.raises(Problem, match="damaged"):
        open_project(saved)


def test_a_failed_save_leaves_the_old_file_whole(saved, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Problem, match="No space left"):
        save_project(Project(Case("curve").experiment()), saved)
    assert saved.read_bytes() == before
    assert list(saved.parent.iterdir()) == [saved]


@pytest.fixture
def handout(tmp_path):
    (tmp_path / "lesson.nns").write_bytes((KEPT / "lesson-v2.nns").read_bytes())
    return tmp_path / "lesson.nns"


def test_the_kept_lesson_opens_whole(handout):
    project = open_project(handout)
    assert project.lesson.title == "感知器 finds a line" and project.lesson.controls == ("learning_rate",)
    assert [(each.button, each.steps, each.settings) for each in project.lesson.tries] == [
        ("One step", 1, {}),
        ("Halve the rate", 0, {"learning_rate": 0.5}),
    ]
    assert project.lesson_start.table is project.experiment.table


@pytest.mark.parametrize(
    "fields",
    [
        {"title": None},
        {"title": "x" * 10_000},
        {"topic": "cases"},
        {"speed": float("nan")},
        {"code": "print(1)"},
        {"tries": [{"text": "", "button": "Go"}] * 1000},
        {"tries": [{"text": "", "button": "Go", "steps": -1}]},
        {"tries": [{"text": "", "button": "Go", "tab": "shell"}]},
        {"tries": [{"text": "", "button": "Go", "settings": {"learning_rate": "fast"}}]},
        {"tries": [{"text": "", "button": "Go", "then": [{"settings": {"model": [1]}}]}]},
        {"tries": [{"text": "", "button": "Go", "settings": {"derive": {"z": "__import__('os')"}}}]},
    ],
    ids=lambda fields: str(fields)[:70],
)
def test_a_damaged_lesson_is_refused(handout, fields):
    rewrite(handout, lambda index, _: index["lesson"]["text"].update(fields))
    with pytest.raises(Problem, match=r"lesson\.nns is damaged"):
        open_project(handout)


@pytest.mark.parametrize(
    "entry", [0, [], "text", {}, {"text": {"title": ""}, "table": 1, "settings": {}}], ids=str
)
def test_what_is_no_lesson_is_refused(handout, entry):
    rewrite(handout, lambda index, _: index.update(lesson=entry))
    with pytest.raises(Problem, match=r"lesson\.nns is damaged"):
        open_project(handout)
