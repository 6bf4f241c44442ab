"""From a project's plain values back to objects. Whatever contradicts itself raises a built-in error."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, get_args

import numpy as np

from nnstudio.analysis.plan import Plan, line_of
from nnstudio.analysis.series.choices import SeriesPlan
from nnstudio.analysis.series.horizon import METHODS
from nnstudio.analysis.study import PlainRestarts, Study, StudyRecord
from nnstudio.data.formulas.derived import Derived, derived_columns
from nnstudio.data.preparing.dataset import Dataset, Preparation
from nnstudio.data.preparing.dependence import Method
from nnstudio.data.preparing.splits import Split
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.series.transforms import Transform
from nnstudio.data.table import DATE_ORIGIN, Array, Column, Table
from nnstudio.engine.experiment import Experiment, schedule_for
from nnstudio.engine.imported.supervised import Pretrained
from nnstudio.engine.lags import is_lone_series
from nnstudio.engine.training.checkpoints import Checkpoint
from nnstudio.engine.training.model import Model
from nnstudio.engine.training.run import RunRecord
from nnstudio.engine.training.stopping import REASONS, Stop
from nnstudio.lessons.lesson import Lesson
from nnstudio.support.messages import Message, Problem, Restored

_EARLIEST, _LATEST = ((moment - DATE_ORIGIN).total_seconds() for moment in (datetime.min, datetime.max))


class Unworkable(Exception):
    """Holds the reason why a saved network cannot be made, such as a limit that it is past."""


def require(condition: Any) -> None:
    if not condition:
        raise ValueError("the project contradicts itself")


def experiment_from(saved: dict[str, Any], table: Table | None = None) -> Experiment:
    """`table` serves if it has none of its own."""
    experiment = Experiment(table or _table(saved["table"])).with_values(saved["settings"])
    if "memory" in experiment.values().keys() - saved["settings"].keys():
        # It was saved before there was a fading memory, and keeps its results when it is trained again.
        experiment = experiment.with_values({"memory": ()})
    if "horizon" not in saved["settings"]:
        experiment = _without_series_choices(experiment)
    _check_source(experiment)
    # Format versions 1 and 2 knew no committee, and their projects and lessons stay one network.
    return experiment if "committee" in saved["settings"] else experiment.alone()


def _without_series_choices(experiment: Experiment) -> Experiment:
    """It was saved before a series got automatic choices, and keeps its results when it is trained again."""
    if is_lone_series(experiment.table, experiment.roles, experiment.model):
        return experiment.with_values({"lags": 0})
    if 0 in experiment.values().get("delays", (0,)):
        return experiment
    return experiment.with_values({"smoothing": "no", "horizon": "none"})


def _check_source(experiment: Experiment) -> None:
    """An imported network is a setting of no fixed form, which only its use can check."""
    if isinstance(experiment.model, Pretrained):
        with suppress(Problem):
            Study(experiment)


def lesson_from(saved: dict[str, Any], table: Table) -> tuple[Lesson, Experiment]:
    lesson = Lesson.model_validate(saved["text"])
    require(not lesson.is_bundled)
    if "subjects" not in saved["settings"]:
        saved = saved | {"settings": _pinned(saved["settings"])}
    start = experiment_from(saved, None if saved["table"] else table)
    for thing in lesson.tries:
        for experiment in thing.experiments(start):
            _check_source(experiment)
    return lesson, start


def _pinned(settings: dict[str, Any]) -> dict[str, Any]:
    """A lesson of format version 2 keeps the outcomes that its teacher saw, under that release's defaults."""
    is_undecayed = settings.get("weight_decay") == "auto" and settings.get("trainer") != "auto"
    pins = {"subjects": "none", "time": "none", "missing_marks": ()}
    return settings | pins | ({"weight_decay": 0} if is_undecayed else {})


def _notes(saved: list[Any]) -> tuple[Message, ...]:
    return tuple(map(Restored, saved))


def _numbers(array: Array, kinds: str, dimensions: int) -> Array:
    require(array.dtype.kind in kinds and array.ndim == dimensions)
    return array.astype(float if "f" in kinds else np.int64, copy=False)


def _column(saved: dict[str, Any]) -> Column:
    column = Column(
        str(saved["name"]),
        saved["kind"],
        _numbers(saved["values"], "biuf", 1),
        tuple(map(str, saved["labels"])),
        tuple((int(row), str(text)) for row, text in saved["strays"]),
        str(saved.get("convention", "")),
        str(saved.get("unit", "")),
    )
    values = column.values
    ends = {"number": (-np.inf, np.inf), "text": (-1, len(column.labels)), "date": (_EARLIEST - 1, _LATEST)}
    low, high = ends[column.kind]
    require(not np.any((values <= low) | (values >= high)))
    require(column.kind != "text" or not np.any(values % 1 > 0))
    require(all(0 <= row < len(values) for row, _ in column.strays))
    if "formula" in saved:
        return Derived(**vars(column), formula=str(saved["formula"]), failures=int(saved["failures"]))
    return column


def _table(saved: dict[str, Any]) -> Table:
    columns = tuple(map(_column, saved["columns"]))
    lines = None if saved["lines"] is None else _numbers(saved["lines"], "iu", 1)
    table = Table(str(saved["name"]), columns, _notes(saved["notes"]), lines, bool(saved["has_header"]))
    table = replace(table, sources=tuple(map(str, saved.get("sources", ()))))
    names = set(table.names)
    require(columns and len(names) == len(columns) and (lines is None or len(lines) == table.rows))
    require(all(len(column.values) == table.rows for column in columns))
    require(all(names.issuperset(each.parsed.columns) for each in derived_columns(table)))
    return table


def _split(saved: dict[str, Any], table: Table) -> Split:
    parts = {name: _numbers(rows, "iu", 1) for name, rows in saved.items()}
    rows = np.concatenate(list(parts.values()))
    require(0 <= rows.min() <= rows.max() < table.rows and np.bincount(rows).max() == 1)
    return Split(**parts)


def _series(saved: dict[str, Any], experiment: Experiment) -> tuple[SeriesPlan, DelayLine]:
    """The choices pass through the settings that they stand for, which check them."""
    series, line = SeriesPlan(**saved["series"]), saved["preparation"]["line"]
    own = line["transform"] or {"logarithm": False, "differences": ()}
    chosen = {"delays": line["delays"], "differences": own["differences"]}
    chosen |= {"season": series.season if series.season != 1 else "none", "horizon": series.horizon or "none"}
    checked = experiment.with_values(chosen)
    (target,), differences = saved["casting"]["targets"], checked.values()["differences"]
    require(type(series.season) is type(series.horizon) is int and differences != "auto")
    require(target in saved["casting"]["inputs"] and 0 not in line_of(checked).delays)
    transform = Transform(target, bool(own["logarithm"]), differences) if line["transform"] else None
    return series, replace(line_of(checked), transform=transform)


def _plan(saved: dict[str, Any], experiment: Experiment) -> Plan:
    column_roles, table = saved["casting"], experiment.table
    described = [column_roles.get("label"), *column_roles.get("coordinates", ())]
    require(len(described) in (1, 3) and all(table.find(name) for name in described if name))
    clock, subject = tuple(column_roles.get("clock", ())), str(column_roles.get("subject", ""))
    require(all(table.find(name) for name in (*clock, subject) if name))
    line, groups = line_of(experiment), saved.get("groups")
    series = None
    if saved.get("series"):
        series, line = _series(saved, experiment)
    if groups is not None:
        groups = _numbers(groups, "iu", 1)
        require(len(groups) == table.rows and 0 <= groups.min() <= groups.max() <= table.rows)
    method, other_method = (saved.get(name, "random") for name in ("method", "other_method"))
    require({method, other_method} <= set(get_args(Method)))
    spans = saved["preparation"].get("line", {}).get("spans", ())
    if spans and not line.spans:
        line = replace(line, spans=line_of(experiment.with_values({"memory": spans})).spans)
    marks = dict(column_roles.get("gap_marks", {}))
    return Plan(
        ColumnRoles(
            tuple(column_roles["inputs"]),
            tuple(column_roles["targets"]),
            bool(column_roles["classes"]),
            column_roles["split"],
            filled=tuple(column_roles.get("filled", ())),
            label=str(column_roles.get("label", "")),
            coordinates=tuple(column_roles.get("coordinates", ())),
            gap_marks={name: tuple(map(float, each)) for name, each in marks.items()},
            subject=subject,
            clock=clock,
        ),
        Preparation(**saved["preparation"] | {"line": replace(line, clock=clock if line.follows_on else ())}),
        _split(saved["split"], table),
        tuple(_split(fold, table) for fold in saved["folds"]),
        _notes(saved["notes"]),
        method,
        groups,
        other_method,
        tuple(_split(fold, table) for fold in saved.get("other_folds", ())),
        bool(saved.get("has_committee")),
        series,
    )


def record_from(saved: dict[str, Any], experiment: Experiment) -> StudyRecord:
    plan = _plan(saved["plan"], experiment)
    model_of = partial(schedule_for(has_committee=plan.has_committee).restored_model, type(experiment.model))
    record = StudyRecord(
        plan,
        {int(number): _run(run, model_of) for number, run in saved["starts"].items()},
        int(saved["starts_begun"]),
        tuple(_numbers(outputs, "biuf", 2) for outputs in saved["held_out"]),
        tuple(map(float, saved.get("start_errors", ()))),
        tuple(map(dict, saved.get("start_weights", ()))),
        small_held_out=tuple(_numbers(outputs, "f", 2) for outputs in saved.get("small_held_out", ())),
        forecasts=tuple(_numbers(each, "f", 3) for each in saved.get("forecasts", ())),
        plain_restarts=tuple(map(_plain_restarts, saved.get("plain_restarts", ()))),
    )
    data = plan.dataset(experiment.table, plan.split)
    require(np.isin(np.concatenate(list(vars(plan.split).values())), data.predictable_rows).all())
    require(data.targets or not plan.all_folds)
    shapes = [(len(fold.test), data.t.shape[1]) for fold in plan.all_folds]
    require([outputs.shape for outputs in record.held_out] == shapes[: len(record.held_out)])
    require(
        [each.shape for each in record.small_held_out] == shapes[: len(record.held_out) * plan.has_committee]
    )
    if record.plain_restarts or (record.held_out and experiment.model.generations_first):
        own = len(plan.split.test) or len(plan.split.train), data.t.shape[1]
        require(
            [each.outputs.shape for each in record.plain_restarts] == [own, *shapes[: len(record.held_out)]]
        )
    for trials in record.forecasts:
        require(
            len(trials) == 1 + len(METHODS) and not np.any((trials[0] < 0) | (trials[0] >= data.table.rows))
        )
    require(all(0 <= number < record.starts_begun for number in record.starts))
    for run in record.starts.values():
        run.check()
        _check_log(run, data)
    Study(experiment, record)
    return record


def _plain_restarts(saved: dict[str, Any]) -> PlainRestarts:
    return PlainRestarts(int(saved["count"]), float(saved["cost_share"]), _numbers(saved["outputs"], "f", 2))


def _check_log(run: RunRecord, data: Dataset) -> None:
    """A learner trusts that its settings are resolved, and that a change leaves its arrays as they are."""
    first = run.log[0]
    for model in run.log.values():
        try:
            chosen = model.resolved(data).values()
        except Problem as problem:
            raise Unworkable(problem.message) from problem
        require(all(chosen[name] == "auto" for name, value in model.values().items() if value == "auto"))
        if _fixed(model) != _fixed(first):
            model.learner(data, np.random.default_rng(0)).verify(run.checkpoints[0].state)


def _fixed(model: Model) -> list[object]:
    return [value for spec, value in model.entries() if not spec.live]


def _stop(saved: dict[str, Any]) -> Stop:
    require(saved["reason"] in REASONS)
    return Stop(saved["reason"], int(saved["last_step"]), int(saved["kept_step"]))


def _run(saved: dict[str, Any], model_of: Callable[[dict[str, Any]], Model]) -> RunRecord:
    return RunRecord(
        {int(step): model_of(values) for step, values in saved["log"].items()},
        tuple(Checkpoint(dict(each["state"])) for each in saved["checkpoints"]),
        _numbers(saved["history"], "f", 2),
        int(saved["step"]),
        int(saved["furthest"]),
        _stop(saved["stop"]) if saved["stop"] else None,
        bool(saved["finished"]),
        float(saved["seconds"]),
    )
