"""Where a series' choices enter a plan: which tables get them, and from which rows they may be made."""

from typing import Any

import numpy as np

from nnstudio.analysis.series.choices import SeriesPlan, chosen_series, horizon_of, seasons_of
from nnstudio.data.preparing.splits import marked_split
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.table import Array, Table
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.imported.supervised import Pretrained
from nnstudio.engine.lags import is_lone_series
from nnstudio.engine.training.model import Model
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Problem, Remedy, listed

# The shares of a series that are tested: as a rule, and at most to make room for the horizon.
_USUAL_TESTED, _MAX_TESTED = 0.2, 0.3


def as_series(experiment: Experiment) -> Experiment:
    """A dated series with no other input, set to read its own past. `planned_series` then picks the lags."""
    if not is_lone_series(experiment.table, experiment.roles, experiment.model):
        return experiment
    return experiment.with_values({"lags": 1})


def planned_series(
    model: Model, table: Table, column_roles: ColumnRoles, line: DelayLine, notes: list[Message]
) -> tuple[SeriesPlan | None, DelayLine]:
    """`model` is as the user left it. There is a plan where one numeric series is read by its own past."""
    if not isinstance(model, Supervised) or isinstance(model, Pretrained):
        return None, line
    targets = column_roles.targets
    is_series = len(targets) == 1 and targets[0] in column_roles.inputs and not column_roles.classes
    if not (is_series and line.in_order and not line.timeline(table).sequence.any()):
        _refuse_unusable(model)
        return None, line
    y, order = table.column(targets[0]).values, line.timeline(table).order
    early = y[order[: _first_tested(model, table, column_roles, order)]]
    if np.isnan(early).all():
        return None, line
    if model.logarithm == "yes" and np.nanmin(y) <= 0:
        raise Problem(
            "“{column}” holds {value:g}, which has no logarithm.",
            column=targets[0],
            value=float(np.nanmin(y)),
            remedy=Remedy(Message("Take no logarithm"), {"logarithm": "no"}),
        )
    series, line, told = chosen_series(model, table, column_roles, line, early)
    if line.transform and line.earlier != "drop":
        raise Problem(
            "A logarithm or a difference needs measured values, so it cannot read before the first row.",
            remedy=Remedy(Message("Leave out the first rows"), {"earlier": "drop"}),
        )
    if series.is_automatic:
        # The notes on the choices say as much.
        notes[:] = [
            each for each in notes if not each.template.startswith(("The past of", "Left out as dates"))
        ]
    notes[1:1] = told
    return series, line


def tested_rows(model: Supervised, table: Table, column_roles: ColumnRoles) -> int:
    """How many of the last values a back-test takes at most. No value has a say in it."""
    count = table.rows - table.column(column_roles.targets[0]).missing
    horizon = horizon_of(model, (*seasons_of(model, table, column_roles), 1)[0])
    return max(round(_USUAL_TESTED * count), min(horizon, round(_MAX_TESTED * count)), 1)


def _first_tested(model: Supervised, table: Table, column_roles: ColumnRoles, order: Array) -> int:
    """A place in `order`, before which no row can be a test row."""
    places = np.flatnonzero(~np.isnan(table.column(column_roles.targets[0]).values[order]))
    if column_roles.split:
        tested = np.isin(order, marked_split(table, column_roles.split, order[places]).test)
        return int(tested.argmax()) if tested.any() else len(order)
    if model.holdout == "none":
        return len(order)
    share = model.holdout if isinstance(model.holdout, float) else 0
    count = round(share * len(places)) if share else tested_rows(model, table, column_roles)
    return int(places[-count]) if 0 < count <= len(places) else len(order)


def _refuse_unusable(model: Supervised) -> None:
    asked = [name for name in ("logarithm", "smoothing") if model.values()[name] == "yes"]
    asked += ["differences"] if model.differences not in ("auto", ()) else []
    if asked:
        raise Problem(
            "These settings need one numeric series that is predicted from its own past: {names}.",
            names=listed(asked),
            remedy=Remedy(Message("Forget them"), dict.fromkeys(asked, "auto")),
        )


def chosen_settings(series: SeriesPlan | None, line: DelayLine) -> dict[str, Any]:
    """The settings that a plan's choices stand for."""
    if series is None:
        return {}
    return {
        "delays": line.delays,
        "horizon": series.horizon or "none",
        "season": series.season if series.season > 1 else "none",
        "logarithm": "yes" if line.transform and line.transform.logarithm else "no",
        "differences": line.transform.differences if line.transform else (),
        "smoothing": "yes" if series.is_averaged else "no",
    }
