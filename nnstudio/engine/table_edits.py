"""Giving an experiment an edited table, with the settings that name its columns kept true."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from nnstudio.data.table import Table
from nnstudio.engine.experiment import Experiment

# The editors of the settings that name columns.
_NAMING = ("inputs", "targets", "column", "found_column", "coordinates", "bits")


def with_table(experiment: Experiment, table: Table, renamed: Mapping[str, str] | None = None) -> Experiment:
    """A renamed column keeps its roles. A setting left with no column goes back to its default."""
    old, changes = experiment.table, dict[str, Any]()

    def now(name: str) -> str | None:
        column = old.find(name)
        if column is None:
            return name
        name = (renamed or {}).get(column.name, column.name)
        return name if name in table.names else None

    for spec, value in (*experiment.roles.entries(), *experiment.model.entries()):
        if spec.editor not in _NAMING or (isinstance(value, str) and value in spec.choices):
            continue
        kept: Any = value
        if isinstance(value, str):
            kept = now(value)
        elif isinstance(value, dict):
            kept = {new: rule for name, rule in value.items() if (new := now(name))}
        elif isinstance(value, tuple):
            kept = tuple(filter(None, map(now, value)))
            kept = () if spec.editor == "coordinates" and len(kept) < 2 else kept
        if kept != value:
            changes[spec.name] = kept or spec.default
    return replace(experiment, table=table).with_values(changes)
