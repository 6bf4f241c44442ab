"""Reads what the window shows as the data of a lesson, so that a teacher has no syntax to learn."""

import json
import math
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from nnstudio.analysis.comparison.configurations import typed_values
from nnstudio.data.table import Table
from nnstudio.engine.experiment import Experiment
from nnstudio.gui.session.session import Session
from nnstudio.lessons.lesson import MAX_STEPS, ComparisonSetup
from nnstudio.support.messages import Problem


class OnShow(NamedTuple):
    """What the tabs show, as the workbench tells it."""

    tab: str
    # Of the Train tab, as a project keeps it.
    arrangement: dict[str, Any]
    results_page: str
    forecast_steps: int
    typed_rows: list[dict[str, str]]
    # The first setting of the Compare tab, and its values as ticked or typed.
    varied: tuple[str, Any]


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


def present_scene(session: Session, shown: OnShow) -> dict[str, Any]:
    """The views of the Train tab and the speed: how a lesson opens."""
    arranged = shown.arrangement
    views = [view.key for view in session.design.views if arranged["views"].get(view.key, not view.extra)]
    return {
        "views": views if arranged["views"] else (),
        "options": arranged["picks"],
        "speed": 0 if session.speed == math.inf else session.speed,
    }


def present_moment(session: Session, shown: OnShow) -> dict[str, Any]:
    """The fields of a thing to try that bring the window to where it now is."""
    lesson, snapshot = session.lesson, session.snapshot
    assert lesson and session.lesson_start
    if session.design.problem:
        raise Problem("Fix the problem shown on the left first.")
    tab, scene = shown.tab, present_scene(session, shown)
    step, stop = (snapshot.step, snapshot.stop) if snapshot else (0, None)
    # A finished run may stand at an earlier step, whose weights it kept.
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
        fields["page"] = shown.results_page
    elif tab == "predict" and shown.forecast_steps:
        fields["forecast"] = shown.forecast_steps
    elif tab == "predict":
        fields["rows"] = [cells for cells in shown.typed_rows if any(cells.values())]
    elif tab == "compare" and (runner := session.comparison.runner):
        name, values = shown.varied
        if values := typed_values(values) if isinstance(values, str) else values:
            fields["race"] = ComparisonSetup(setting=name, values=tuple(values), seeds=len(runner.seeds))
    return fields
