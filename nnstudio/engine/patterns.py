"""What the families that learn on-off patterns share: reading them from a table, and drawing them."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from pydantic import Field

from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array, number_text
from nnstudio.engine.figures import Stroke, Tile, Tiles
from nnstudio.engine.model import Model, Snapshot, View
from nnstudio.messages import N_, Message, Problem, Remedy
from nnstudio.settings import Auto, known, setting

if TYPE_CHECKING:
    from nnstudio.engine.experiment import Experiment

MOST_TILES = 200


class PatternModel(Model):
    """Each row of the table is a pattern, and each column one of its cells."""

    width: Auto | Annotated[int, Field(ge=1, le=100_000)] = setting(
        "auto",
        N_("Grid width"),
        N_("How many cells of a pattern are drawn side by side."),
        section="data",
        live=True,
    )

    def grid_width(self, data: Dataset) -> int:
        """Checks that the data are on-off patterns, too."""
        _require_binary(data)
        cells = data.x.shape[1]
        if self.width != "auto":
            return min(self.width, cells)
        if cells <= 8 and cells != 4:
            return cells
        # Upright, as letters are, if the cells make a rectangle of a decent shape.
        side = math.isqrt(cells)
        return next(
            (width for width in range(side, math.ceil(0.7 * side) - 1, -1) if cells % width == 0), side + 1
        )

    def picture(self, cells: Array) -> Array:
        width = known(self.width)
        return np.append(cells.astype(float), np.full(-len(cells) % width, np.nan)).reshape(-1, width)


def on_off(x: Array, data: Dataset) -> Array:
    """Rows to answer, as true and false. Anything but 0, 1 and −1 is refused, never rounded."""
    other = ~np.isin(x, (-1, 0, 1))
    if other.any():
        row, unit = np.argwhere(other)[0]
        raise Problem(
            "“{column}” holds {value}, but this network takes only 0 and 1 (or −1 and 1).",
            column=data.inputs.unit_names[unit],
            value=number_text(x[row, unit]),
        )
    return x > 0


def off_value(data: Dataset) -> float:
    """How the user's table writes a cell that is off."""
    return min(float(data.inputs.low.min()), 0.0)


def _require_binary(data: Dataset) -> None:
    names = data.inputs.unit_names
    other = ~np.isin(data.x, (-1, 0, 1))
    # A column that holds both 0 and −1 has three levels, or means something else by them.
    other |= (data.x == 0) & (data.x == -1).any(axis=0)
    if other.any():
        row, unit = np.argwhere(other)[0]
        unfit = {names[each] for each in np.flatnonzero(other.any(axis=0))}
        rest = [variable.name for variable in data.inputs.variables if variable.name not in unfit]
        raise Problem(
            "Row {row} of “{column}” holds {value}, but this network takes only 0 and 1 (or −1 and 1). "
            "Leave that column out, or recode it.",
            row=data.table.line(data.split.train[row]),
            column=names[unit],
            value=number_text(data.x[row, unit]),
            remedy=Remedy(Message("Leave out such columns"), {"inputs": rest}) if rest else None,
        )


def pattern_tiles(snapshot: Snapshot[Any], captions: list[Message], chosen: int | None) -> Tiles:
    """The table's rows as pictures that can be painted."""
    data = snapshot.data
    paintable = not any(variable.labels for variable in data.inputs.variables)
    tiles = tuple(
        Tile(
            snapshot.model.picture(data.x[place]),
            data.row_name(data.split.train[place]),
            caption,
            colour=None,
            state="chosen" if place == chosen else "plain",
            paintable=paintable,
        )
        for place, caption in enumerate(captions[:MOST_TILES])
    )
    hint = Message("click or drag to paint") if paintable else ""
    if len(data.x) > MOST_TILES:
        hint = Message("the first {shown} of {count}", shown=MOST_TILES, count=len(data.x))
    return Tiles(tiles, cell_names=data.inputs.unit_names, hint=hint)


def _paint_table(experiment: Experiment, snapshot: Snapshot[Any], stroke: Stroke) -> Experiment:
    data, table = snapshot.data, experiment.table
    for cell in stroke.cells:
        value = 1 if stroke.on else off_value(data)
        table = table.with_cell(data.inputs.unit_names[cell], data.split.train[stroke.tile], value)
    return replace(experiment, table=table)


def patterns_view(title: Message, draw: Any) -> View:
    return View("patterns", title, draw, touch=_paint_table)
