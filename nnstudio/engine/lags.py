"""“Predict from the last N rows”, spelled out as the delays and roles that it stands for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from nnstudio.data.roles.assigning import assign_roles
from nnstudio.data.roles.column_roles import ColumnRoles, Roles
from nnstudio.data.series.clocks import clock_columns, moments
from nnstudio.data.series.ordering import calendar_columns, times_of
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.table import Array, Table
from nnstudio.engine.imported.supervised import Pretrained
from nnstudio.engine.training.model import Model
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Problem, Remedy, SettingProblem

_MAX_LAGS = 10_000
_USUAL_LAGS = 4
# Beside the time and the series, a table may hold a few columns of no use, such as a station's name.
_MAX_COLUMNS = 8
_MIN_STEPS = 5
# Working days have four even steps in five, less their holidays.
_EVEN_SHARE = 0.7


def lag_count(value: Any) -> int:
    """A count as the command line, a form or Python would give it."""
    text = str(value).strip().lower().removesuffix(".0").replace("none", "0")
    if not (text.isdecimal() and len(text) < 9 and int(text) <= _MAX_LAGS):
        raise SettingProblem(
            "The setting lags cannot be “{value}”. It takes a whole number from 0 to {most}. "
            "To pick single rows, such as 1 and 12 back, set delays.",
            value=str(value)[:60],
            most=_MAX_LAGS,
        )
    return int(text)


def lag_settings(table: Table, roles: Roles, count: int, sequences: str = "") -> dict[str, Any]:
    """Read every input, and the target's own past, 1 to `count` rows back. 0 goes back to the row itself."""
    delays = tuple(range(1, count + 1)) or (0,)
    past = DelayLine((1,), in_order=True, sequence_column=sequences)
    if not count and (clock := lone_series_clock(table, roles)):
        # Left automatic, it would get lags again.
        return {"delays": delays, "inputs": clock}
    if roles.inputs == "auto":
        # Automatic inputs take in the target exactly when delay 0 is absent.
        return {"delays": delays} | (_without_clocks(table, roles, past) if count else {})
    targets = assign_roles(table, roles, supervised=True, line=past).targets
    if roles.targets == "auto" and set(targets) <= {each.name for each in clock_columns(table)}:
        targets = tuple(table.column(name).name for name in roles.inputs[-1:])
    others = [name for name in roles.inputs if table.column(name).name not in targets]
    return {
        "delays": delays,
        "inputs": [*others, *targets] if count else others or "auto",
        "targets": targets,
    }


def lone_series_clock(table: Table, roles: Roles) -> tuple[str, ...]:
    """The columns that date one evenly spaced numeric series, where it has no other input; else none."""
    is_wide = len(table.columns) > _MAX_COLUMNS if roles.inputs == "auto" else len(roles.inputs) > 1
    if is_wide or roles.time == "none" or not table.rows:
        return ()
    if roles.time == "auto" and not calendar_columns(table.columns, np.arange(table.rows)):
        return ()
    try:
        found = assign_roles(table, roles, supervised=True, line=DelayLine((1,), in_order=True))
    except Problem:
        return ()
    clock = [table.column(name) for name in found.clock]
    inputs = set(found.inputs) - set(found.clock if roles.inputs == "auto" else ())
    if not clock or found.classes or len(found.targets) != 1 or inputs != set(found.targets):
        return ()
    steps = _steps(table, found)
    return found.clock if len(steps) and _are_even(steps) else ()


def _steps(table: Table, found: ColumnRoles) -> Array:
    """The times between one measured value and the next. There are none unless they make one series."""
    clock = [table.column(name) for name in found.clock]
    times = moments(tuple(clock))[0] if len(clock) < 3 else times_of(clock)
    steps = np.diff(np.sort(times[~np.isnan(times + table.column(found.targets[0]).values)]))
    return steps[:0] if len(steps) < _MIN_STEPS or np.mean(steps > 0) < 0.9 else steps


def _are_even(steps: Array) -> bool:
    usual = np.median(steps)
    return bool(np.mean(abs(steps - usual) <= 0.25 * usual) >= _EVEN_SHARE)


def is_uneven_series(table: Table, found: ColumnRoles) -> bool:
    """Whether a target has only its dates for an input, and those keep no step."""
    if not found.clock or found.classes or len(found.targets) != 1 or set(found.inputs) - set(found.clock):
        return False
    steps = _steps(table, found)
    return bool(len(steps)) and not _are_even(steps)


def is_lone_series(table: Table, roles: Roles, model: Model) -> bool:
    """Whether its lags are left to the studio."""
    if not isinstance(model, Supervised) or isinstance(model, Pretrained):
        return False
    is_open = model.delays == (0,) and model.rows != "independent" and not model.sequences
    is_open = is_open and model.memory in ("auto", ())
    return is_open and model.holdout != "folds" and bool(lone_series_clock(table, roles))


def _without_clocks(table: Table, roles: Roles, past: DelayLine) -> dict[str, Any]:
    """Roles by name, where the automatic ones would take the time for a measurement."""
    named = () if roles.targets == "auto" else [table.column(name).name for name in roles.targets]
    clocks = [each.name for each in clock_columns(table, named)]
    usual = assign_roles(table, roles, supervised=True, line=past)
    timeless = replace(table, columns=tuple(each for each in table.columns if each.name not in clocks))
    if not set(clocks) & set(usual.inputs) or {roles.split, past.sequence_column} & set(clocks):
        return {}
    column_roles = assign_roles(
        timeless, roles.with_values({"coordinates": "auto"}), supervised=True, line=past
    )
    return {"inputs": column_roles.inputs, "targets": column_roles.targets} if column_roles.targets else {}


def use_the_past(table: Table) -> Remedy:
    count = min(_USUAL_LAGS, max(table.rows // 4, 1))
    return Remedy(Message("Predict from the last {count} {count:row|rows}", count=count), {"lags": count})


def refuse_lone_series(table: Table, model: Model) -> None:
    if len(table.columns) == 1 and isinstance(model, Supervised) and model.delays == (0,):
        raise Problem(
            "{file} has one column, so only its own past can predict it. "
            "Set lags to the number of earlier rows to use.",
            file=table.name,
            remedy=use_the_past(table),
        )


def lags_of(delays: Sequence[int]) -> int | None:
    """The count that gives these delays, or None if no count does."""
    if tuple(delays) == (0,):
        return 0
    return len(delays) if tuple(delays) == tuple(range(1, len(delays) + 1)) else None
