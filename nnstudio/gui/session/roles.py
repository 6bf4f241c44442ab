"""Which settings and columns are in use, as several panels ask it."""

from typing import Any

from nnstudio.engine.experiment import Experiment
from nnstudio.engine.training.forecast_settings import ForecastSettings
from nnstudio.engine.training.supervised import Supervised
from nnstudio.gui.session.session import Session
from nnstudio.support.settings import Spec, specs

_ABOUT_TARGETS = ("targets", "task", "split", "subjects", "time")
_ABOUT_CLUSTERS = ("label", "grades", "coordinates")


def entries_of(experiment: Experiment) -> list[tuple[Spec, Any]]:
    """The settings that the designer has a control for, with their values."""
    unused: tuple[str, ...] = ("label",)
    if not isinstance(experiment.model, Supervised):
        unused = _ABOUT_TARGETS + (() if experiment.model.makes_clusters else _ABOUT_CLUSTERS)
    unused += experiment.model.unused()
    return [
        (spec, value)
        for group in (experiment.roles, experiment.model, experiment.seeding)
        for spec, value in group.entries()
        if spec.section != "none" and spec.name not in unused and spec.editor != "transfers"
    ]


def is_idle(session: Session, spec: Spec, value: Any) -> bool:
    """Whether it is an untouched setting of forecasts, while no series is read by its own past."""
    return spec.name in specs(ForecastSettings) and value == "auto" and not session.design.is_series


def columns_in(session: Session, role: str) -> tuple[str, ...]:
    """The columns that are "inputs" or "targets" at present."""
    named = getattr(session.experiment.roles, role)
    column_roles = session.design.column_roles
    return named if named != "auto" else getattr(column_roles, role) if column_roles else ()


def with_role(session: Session, role: str, names: set[str]) -> dict[str, Any]:
    """The settings that give these columns a role, and take any other from them."""
    other = "targets" if role == "inputs" else "inputs"
    changes = {role: [name for name in session.experiment.table.names if name in names]}
    model, design = session.experiment.model, session.design
    reads_past = isinstance(model, Supervised) and 0 not in model.delays
    if design.is_series and not reads_past and role == "inputs" and names > {*columns_in(session, "targets")}:
        # Only a series by itself gets automatic lags, so one that gains an input keeps those that it had.
        changes["delays"], reads_past = design.chosen["delays"], True
    if reads_past:
        # A target's own past may be an input.
        return changes | ({"targets": columns_in(session, "targets")} if role == "inputs" else {})
    if getattr(session.experiment.roles, other) != "auto" or (
        other == "targets" and columns_in(session, other)
    ):
        changes[other] = [name for name in columns_in(session, other) if name not in names]
    return changes
