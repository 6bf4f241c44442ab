"""Adding, moving and erasing the table's rows in a plot of one or two inputs."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from nnstudio.data.editing import with_cells, with_rows, without_rows
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import number_text
from nnstudio.engine.figures.interactions import Drawn, Erased, Interaction, Moved, Point
from nnstudio.engine.training.model import Setup, Snapshot
from nnstudio.support.messages import Message, Problem, Text


@lru_cache(maxsize=4)
def target_levels(data: Dataset) -> tuple[str, ...]:
    """The labels of the target or, as in a truth table, its only two values."""
    if data.classes or data.t.shape[1] != 1:
        return data.classes
    values = data.table.column(data.output_names[0]).values[data.split.train]
    low, high = values.min(), values.max()
    return (number_text(low), number_text(high)) if low < high and np.isin(values, (low, high)).all() else ()


def brushes(data: Dataset) -> tuple[Text, ...]:
    """What can be drawn: on a curve a point, and in a plane a point of each level, or of a new class."""
    assert data.targets
    if len(data.inputs.variables) == 1:
        return (Message("points"),) if len(data.output_names) == 1 and not data.classes else ()
    has_names = bool(data.classes) and not data.targets.variables[0].numbered
    return (*target_levels(data), *[Message("a new class")] * has_names)


def _cells(data: Dataset, point: Point) -> dict[str, float | str]:
    """No more digits than a mouse can mean."""
    names = (*data.inputs.unit_names, *data.output_names)[:2]
    spans = [
        np.nanmax(values) - np.nanmin(values) for values in (data.table.column(name).values for name in names)
    ]
    return {
        name: round(value, 3 - math.floor(math.log10(span or 1)))
        for name, value, span in zip(names, point, spans, strict=True)
    }


def _label(data: Dataset, brush: int) -> str:
    levels = target_levels(data)
    fresh = (chr(ord("A") + place % 26) * (place // 26 + 1) for place in range(len(levels) + 1))
    return levels[brush] if brush < len(levels) else next(name for name in fresh if name not in levels)


def with_point_edits(setup: Setup, snapshot: Snapshot[Any], interaction: Interaction) -> Setup:
    data, table = snapshot.data, setup.table
    assert data.targets
    target = data.targets.variables[0].name
    match interaction:
        case Moved():
            table = with_cells(table, interaction.row, _cells(data, interaction.to))
        case Erased():
            if len(interaction.rows) >= sum(map(len, vars(data.split).values())):
                raise Problem("At least one point must stay. Draw some new ones first.")
            table = without_rows(table, interaction.rows)
        case Drawn():
            fixed: dict[str, float | str] = {setup.roles.split: "train"} if setup.roles.split else {}
            if len(data.inputs.variables) == 2:
                fixed[target] = _label(data, interaction.brush)
            table = with_rows(table, [fixed | _cells(data, point) for point in interaction.points])
    # Other rows must not give the columns other roles.
    roles = {
        "inputs": data.inputs.unit_names,
        "targets": [target],
        "task": "classes" if data.classes else "numbers",
    }
    return replace(setup, table=table).with_values(roles)
