"""Reads what the window shows as the data of a lesson, so that a teacher has no syntax to learn."""

from __future__ import annotations

import json
import math
import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import numpy as np

from nnstudio.data.table import Table
from nnstudio.engine.experiment import Experiment
from nnstudio.gui.session.session import Session
from nnstudio.lessons.lesson import MAX_STEPS, ComparisonSetup
from nnstudio.support.messages import Problem

if TYPE_CHECKING:
    from nnstudio.gui.workbench import Workbench


def _plain(value: Any) -> Any:
    return json.loads(json.dumps(value))


def _same_cells(one: Table, other: Table) -> bool:
    return one.names == other.names and all(
        mine.labels == theirs.labels and np.array_equal(mine.values, theirs.values, equal_nan=True)
        for mine, theirs in zip(one.columns, other.columns, strict=True)
    )


def changes_between(start: Experiment, now: Experiment) -> dict[str, Any]:
    """The settings that turn one into the other."""
    if not _same_cells(start.table, now.table):
        raise Problem(
            "A button can change settings, but not the table. Undo the table's changes, "
            "or press “Start from here”."
        )
    before, after = _plain(start.values()), _plain(now.values())
    changed = {name: value for name, value in after.items() if name not in before or before[name] != value}
    with suppress(Problem):
        if _plain(start.with_values(changed).values()) == after:
            return changed
    # Another model or method takes over some settings from the last, so all must be given.
    return dict(after)


def present_scene(session: Session, bench: Workbench) -> dict[str, Any]:
    """The views of the Train tab and the speed: how a lesson opens."""
    arranged = bench.train.arrangement()
    views = [view.key for view in session.design.views if arranged["views"].get(view.key, not view.extra)]
    return {
        "views": views if arranged["views"] else (),
        "options": arranged["picks"],
        "speed": 0 if session.speed == math.inf else session.speed,
    }


def present_moment(session: Session, bench: Workbench) -> dict[str, Any]:
    """The fields of a thing to try that bring the window to where it now is."""
    lesson, frame = session.lesson, session.frame
    assert lesson and session.lesson_start
    if session.design.problem:
        raise Problem("Fix the problem shown on the left first.")
    tab, scene = bench.view()["tab"], present_scene(session, bench)
    step = frame.snapshot.step if frame and frame.snapshot else 0
    # A finished run may stand at an earlier step, whose weights it kept.
    stop = frame.snapshot.stop if frame and frame.snapshot else None
    trains = session.is_playing or step > MAX_STEPS or bool(stop and step >= stop.kept_step)
    fields = {
        "settings": changes_between(session.lesson_start, session.experiment),
        "train": trains,
        "steps": 0 if trains else step,
        "tab": tab,
    }
    if tab == "train":
        fields |= scene | {"speed": None if scene["speed"] == lesson.speed else scene["speed"]}
    elif tab == "results":
        fields["page"] = bench.stage.present_page()
    elif tab == "predict" and bench.predict.ahead.panel.isVisible():
        fields["forecast"] = bench.predict.ahead.panel.steps.value()
    elif tab == "predict":
        fields["rows"] = [cells for cells in bench.predict.typed_rows() if any(cells.values())]
    elif tab == "compare" and bench.compare.race:
        varied = bench.compare.first
        values = varied.values()
        values = re.findall(r"[^\s,，;；、]+", values) if isinstance(values, str) else values
        if values:
            fields["race"] = ComparisonSetup(
                setting=varied.name, values=tuple(values), seeds=len(bench.compare.race.seeds)
            )
    return fields
