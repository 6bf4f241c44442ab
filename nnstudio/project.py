"""Saving and opening .nns projects: a zip of one JSON file and plain NumPy arrays. See docs/projects.md."""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from nnstudio.analysis.plan import Plan, line_of
from nnstudio.analysis.study import Study, StudyRecord
from nnstudio.data.dataset import Preparation
from nnstudio.data.derived import Derived, derived_columns
from nnstudio.data.roles import Casting
from nnstudio.data.splits import Split
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.checkpoints import Checkpoint
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.model import Model
from nnstudio.engine.run import RunRecord
from nnstudio.engine.stopping import REASONS, Stop
from nnstudio.files import replacing, unopened
from nnstudio.lesson import Lesson
from nnstudio.messages import Message, Problem, Restored, kept

SUFFIX = ".nns"
FORMAT_VERSION = 2
MOST_UNPACKED_BYTES = 2**32
_FORMAT = "nnstudio project"
_INDEX = "project.json"
# All that reading a broken or foreign file can raise, from the zip reader to the settings.
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError, AttributeError,
    ArithmeticError, AssertionError, RuntimeError, MemoryError, StopIteration, OSError,
)  # fmt: skip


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


def save_project(project: Project, path: Path) -> None:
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
            index = _read_index(archive, path)
    except _DAMAGE as error:
        raise _damaged(path) from error
    try:
        experiment = Experiment(_table(index["table"])).with_values(index["settings"])
        record = _study(index["study"], experiment) if index["study"] else None
        if record:
            Study(experiment, record)
        lesson = _lesson(index["lesson"], experiment.table) if index.get("lesson") is not None else ()
        return Project(experiment, record, dict(index["view"]), *lesson)
    except (*_DAMAGE, Problem) as error:
        raise _damaged(path) from error


def _damaged(path: Path) -> Problem:
    return Problem(
        "{file} is damaged, or is not an nnstudio project. It has not been changed; try another copy.",
        file=path.name,
    )


def _read_index(archive: zipfile.ZipFile, path: Path) -> dict[str, Any]:
    if sum(member.file_size for member in archive.filelist) > MOST_UNPACKED_BYTES:
        raise Problem("{file} unpacks to more than the limit of 4 GB.", file=path.name)

    def with_arrays(value: dict[str, Any]) -> Any:
        if "$array" not in value:
            return value
        # Read whole, so that the checksum is tested before NumPy believes the header.
        return np.lib.format.read_array(io.BytesIO(archive.read(value["$array"])), allow_pickle=False)

    index = json.loads(archive.read(_INDEX), object_hook=with_arrays)
    _require(index["format"] == _FORMAT)
    if index["version"] > FORMAT_VERSION:
        raise Problem("{file} was saved by a newer nnstudio. Update the studio to open it.", file=path.name)
    return dict(index)


def _require(condition: Any) -> None:
    if not condition:
        raise ValueError("the project contradicts itself")


def _notes(saved: list[Any]) -> tuple[Message, ...]:
    return tuple(map(Restored, saved))


def _lesson(saved: dict[str, Any], table: Table) -> tuple[Lesson, Experiment]:
    lesson = Lesson.model_validate(saved["text"])
    _require(not lesson.is_bundled)
    start = Experiment(_table(saved["table"]) if saved["table"] else table).with_values(saved["settings"])
    for thing in lesson.tries:
        thing.check(start)
    return lesson, start


def _column(saved: dict[str, Any]) -> Column:
    column = Column(
        str(saved["name"]),
        saved["kind"],
        saved["values"].astype(float, copy=False),
        tuple(map(str, saved["labels"])),
        tuple((int(row), str(text)) for row, text in saved["strays"]),
    )
    if "formula" in saved:
        return Derived(**vars(column), formula=str(saved["formula"]), failures=int(saved["failures"]))
    return column


def _table(saved: dict[str, Any]) -> Table:
    columns = tuple(map(_column, saved["columns"]))
    table = Table(
        str(saved["name"]), columns, _notes(saved["notes"]), saved["lines"], bool(saved["has_header"])
    )
    _require(columns and (table.lines is None or table.lines.shape == (table.rows,)))
    _require(all(name in table.names for each in derived_columns(table) for name in each.parsed.columns))
    for column in columns:
        _require(column.values.shape == (table.rows,) and column.kind in ("number", "text", "date"))
        _require(
            column.kind != "text" or not np.any((column.values < 0) | (column.values >= len(column.labels)))
        )
    return table


def _study(saved: dict[str, Any], experiment: Experiment) -> StudyRecord:
    plan, casting = saved["plan"], saved["plan"]["casting"]
    folds = tuple(Split(**fold) for fold in plan["folds"])
    held_out: tuple[Array, ...] = tuple(saved["held_out"])
    _require(all(len(outputs) == len(fold.test) for outputs, fold in zip(held_out, folds, strict=False)))
    described = [casting.get("label"), *casting.get("coordinates", ())]
    _require(len(described) in (1, 3) and all(experiment.table.find(name) for name in described if name))
    return StudyRecord(
        Plan(
            Casting(
                tuple(casting["inputs"]),
                tuple(casting["targets"]),
                casting["classes"],
                casting["split"],
                filled=tuple(casting.get("filled", ())),
                label=str(casting.get("label", "")),
                coordinates=tuple(casting.get("coordinates", ())),
            ),
            Preparation(**plan["preparation"] | {"line": line_of(experiment)}),
            Split(**plan["split"]),
            folds,
            _notes(plan["notes"]),
        ),
        {int(number): _run(run, type(experiment.model)) for number, run in saved["starts"].items()},
        int(saved["starts_begun"]),
        held_out,
        tuple(map(float, saved.get("start_errors", ()))),
        tuple(map(dict, saved.get("start_weights", ()))),
    )


def _run(saved: dict[str, Any], family: type[Model]) -> RunRecord:
    stop = Stop(**saved["stop"]) if saved["stop"] else None
    _require(stop is None or stop.reason in REASONS)
    return RunRecord(
        {int(step): family().with_values(values) for step, values in saved["log"].items()},
        tuple(Checkpoint(dict(each["state"])) for each in saved["checkpoints"]),
        saved["history"],
        int(saved["step"]),
        int(saved["furthest"]),
        stop,
        bool(saved["finished"]),
        float(saved["seconds"]),
    )
