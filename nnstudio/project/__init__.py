"""Saving and opening .nns projects: a zip of one JSON file and plain NumPy arrays. See docs/projects.md."""

import io
import json
import re
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from nnstudio.analysis.plan import Plan
from nnstudio.analysis.study import StudyRecord
from nnstudio.data.table import Table
from nnstudio.data.unpacking import (
    DAMAGE,
    check_unpacked,
    member_bytes,
    out_of_memory,
    parsed_json,
    read_array,
)
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.training.model import Model
from nnstudio.lessons.lesson import Lesson
from nnstudio.project.restoring import Unworkable, experiment_from, lesson_from, record_from, require
from nnstudio.support.file_kinds import PROJECT
from nnstudio.support.files import check_replaceable, replacing, unopened
from nnstudio.support.messages import Message, Problem, SettingProblem, kept

SUFFIX = ".nns"
FORMAT_VERSION = 3
MAX_UNPACKED_BYTES = 2**32
_FORMAT = "nnstudio project"
_INDEX = "project.json"
_OTHER_SUFFIXES = re.compile(
    r"\.([ct]sv|txt|xls[xmb]?|ods|json|np[yz]|mat|onnx|py|c|m|tex|docx?|pdf|html?|xml|png|jpe?g|gif|bmp|tiff?|tsp"
    r"|pkl|h5|pt|parquet)"
)


@dataclass(frozen=True, eq=False)
class Project:
    experiment: Experiment
    # None where the experiment has not been set going, or cannot be.
    record: StudyRecord | None = None
    # What the window had open. Plain JSON values.
    view: dict[str, Any] = field(default_factory=dict)
    # A teacher's own lesson, and the experiment that its buttons start from.
    lesson: Lesson | None = None
    lesson_start: Experiment | None = None


def _table_entry(table: Table) -> dict[str, Any]:
    return vars(table) | {"columns": [vars(column) for column in table.columns]}


def _lesson_entry(project: Project) -> dict[str, Any] | None:
    lesson, start = project.lesson, project.lesson_start or project.experiment
    if lesson is None:
        return None
    return {
        "text": lesson.own_copy().model_dump(mode="json", exclude_defaults=True),
        "table": None if start.table is project.experiment.table else _table_entry(start.table),
        "settings": start.values(),
    }


def check_project_path(path: Path) -> None:
    """Refuse a file that is no project, and a name that promises another format."""
    check_replaceable(path, PROJECT)
    if _OTHER_SUFFIXES.fullmatch(path.suffix.lower()):
        raise SettingProblem("A project cannot be saved as {file}. End the name in .nns.", file=path.name)


def save_project(project: Project, path: Path) -> None:
    check_project_path(path)
    experiment = project.experiment
    index = {
        "format": _FORMAT,
        "version": FORMAT_VERSION,
        "table": _table_entry(experiment.table),
        "settings": experiment.values(),
        "study": project.record,
        "view": project.view,
        "lesson": _lesson_entry(project),
    }
    with (
        replacing(path) as stream,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):

        def plain(value: Any) -> Any:
            if isinstance(value, np.ndarray):
                name = f"arrays/{len(archive.filelist)}.npy"
                with archive.open(name, "w", force_zip64=True) as member:
                    np.save(member, value, allow_pickle=False)
                return {"$array": name}
            if isinstance(value, Message):
                return kept(value)
            if isinstance(value, np.generic):
                return value.item()
            if isinstance(value, Plan):
                return {
                    "casting" if key == "column_roles" else key: each for key, each in vars(value).items()
                }
            return value.values() if isinstance(value, Model) else vars(value)

        archive.writestr(_INDEX, json.dumps(index, default=plain, ensure_ascii=False, indent=1))


def open_project(path: Path) -> Project:
    """The project, checked whole: what this returns can be resumed."""
    try:
        stream = path.open("rb")
    except OSError as error:
        raise unopened(path, error) from error
    try:
        with stream, zipfile.ZipFile(stream) as archive:
            index = _read_index(archive, path.name)
        return _restored(index, path.name)
    except MemoryError as error:
        raise out_of_memory(path.name) from error
    except DAMAGE as error:
        raise _damaged(path.name) from error


def _restored(index: dict[str, Any], file: str) -> Project:
    try:
        experiment = experiment_from(index)
        record = record_from(index["study"], experiment) if index["study"] else None
        lesson = lesson_from(index["lesson"], experiment.table) if index.get("lesson") is not None else ()
    except Unworkable as error:
        raise Problem(
            "{file} is damaged: its network cannot be made. {reason}", file=file, reason=error.args[0]
        ) from error
    except Problem as error:
        raise _damaged(file) from error
    return Project(experiment, record, dict(index["view"]), *lesson)


def _damaged(file: str) -> Problem:
    return Problem(
        "{file} is damaged, or is not an nnstudio project. It has not been changed; try another copy.",
        file=file,
    )


def _read_index(archive: zipfile.ZipFile, file: str) -> dict[str, Any]:
    sizes = {member.filename: member.file_size for member in archive.filelist}
    if sum(sizes.values()) > MAX_UNPACKED_BYTES:
        raise Problem("{file} unpacks to more than the limit of 4 GB. Try another copy.", file=file)
    check_unpacked(file, sizes[_INDEX])

    def with_arrays(value: dict[str, Any]) -> Any:
        if "$array" not in value:
            return value
        # Each serves once, so that the limit holds for what is made of them.
        del sizes[value["$array"]]
        # Read whole, so that the checksum is tested before NumPy believes the header.
        array = read_array(io.BytesIO(member_bytes(archive, value["$array"])), file, MAX_UNPACKED_BYTES)
        require(array is not None)
        return array

    index = parsed_json(member_bytes(archive, _INDEX), with_arrays)
    require(index["format"] == _FORMAT)
    if index["version"] > FORMAT_VERSION:
        raise Problem("{file} was saved by a newer nnstudio. Update the studio to open it.", file=file)
    return dict(index)
