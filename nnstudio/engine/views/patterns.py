"""What the families that learn on-off patterns share: reading them from a table, and drawing them."""

import math
import re
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, ClassVar, Self

import numpy as np
from pydantic import Field

from nnstudio.data.editing import with_cells, with_rows, without_rows
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array, number_text
from nnstudio.engine.figures import Stroke, Tile, Tiles
from nnstudio.engine.figures.interactions import Pressed
from nnstudio.engine.training.model import Model, Option, Setup, Snapshot, View
from nnstudio.support.messages import N_, Message, Problem, Remedy
from nnstudio.support.settings import Auto, known, setting

MAX_TILES = 200


class PatternModel(Model):
    """Each row of the table is a pattern, and each column one of its cells."""

    # How many pictures make a row: two, where it learns pairs.
    sides: ClassVar[int] = 1
    # The settings that it opens with on patterns made in the window.
    for_pictures: ClassVar[dict[str, Any]] = {}

    width: Auto | Annotated[int, Field(ge=1, le=100_000)] = setting(
        "auto",
        N_("Grid width"),
        N_("How many cells of a pattern are drawn side by side."),
        section="data",
        live=True,
    )

    def grid_width(self, data: Dataset) -> int:
        """Checks that the data are on-off patterns, too."""
        require_binary(data)
        names = data.inputs.unit_names
        return default_width(names) if self.width == "auto" else min(self.width, len(names))

    def picture(self, cells: Array) -> Array:
        return as_grid(cells, known(self.width))

    def without_pattern(self, index: int) -> Self:
        """The settings once that pattern has left the table."""
        return self


def default_width(names: tuple[str, ...]) -> int:
    cells = len(names)
    # Names from r1c1 to r5c7 spell out the grid.
    last = re.search(r"r(\d{1,6})c(\d{1,6})$", names[-1])
    if last and int(last[1]) * int(last[2]) == cells:
        return int(last[2])
    if cells <= 8 and cells != 4:
        return cells
    # Upright, as letters are, if the cells make a rectangle of a decent shape.
    side = math.isqrt(cells)
    return next(
        (width for width in range(side, math.ceil(0.7 * side) - 1, -1) if cells % width == 0), side + 1
    )


def as_grid(cells: Array, width: int) -> Array:
    return np.append(cells.astype(float), np.full(-len(cells) % width, np.nan)).reshape(-1, width)


def on_off(x: Array, data: Dataset) -> Array:
    """Rows to predict, as true and false. Anything but 0, 1 and −1 is refused, never rounded."""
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


def require_binary(data: Dataset) -> None:
    names = data.inputs.unit_names
    other = ~np.isin(data.x, (-1, 0, 1))
    # A column that holds both 0 and −1 has three levels, or means something else by them.
    other |= (data.x == 0) & (data.x == -1).any(axis=0)
    if other.any():
        row, unit = np.argwhere(other)[0]
        invalid = {names[each] for each in np.flatnonzero(other.any(axis=0))}
        rest = [variable.name for variable in data.inputs.variables if variable.name not in invalid]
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
            snapshot.model.picture(data.x[index]),
            data.row_name(data.split.train[index]),
            caption,
            colour=None,
            state="chosen" if index == chosen else "plain",
            paintable=paintable,
        )
        for index, caption in enumerate(captions[:MAX_TILES])
    )
    hint = Message("click or drag to paint") if paintable else ""
    if len(data.x) > MAX_TILES:
        hint = Message("the first {shown} of {count}", shown=MAX_TILES, count=len(data.x))
    names = tuple(data.inputs.unit_names[unit] if unit >= 0 else "" for unit in _units_drawn(snapshot))
    return Tiles(tiles, cell_names=names, hint=hint)


def _units_drawn(snapshot: Snapshot[Any]) -> Array:
    """The unit behind each cell of a pattern's picture, or −1 in a gap."""
    units = snapshot.model.picture(np.arange(snapshot.data.x.shape[1]))
    return np.nan_to_num(units, nan=-1).astype(int).ravel()


def _painted(setup: Setup, snapshot: Snapshot[Any], stroke: Stroke) -> Setup:
    data, table = snapshot.data, setup.table
    units, value = _units_drawn(snapshot)[list(stroke.cells)], 1 if stroke.on else off_value(data)
    cells = {data.inputs.unit_names[unit]: value for unit in units[units >= 0]}
    return replace(setup, table=with_cells(table, data.split.train[stroke.tile], cells))


def _with_new_pattern(setup: Setup, snapshot: Snapshot[Any]) -> Setup:
    data = snapshot.data
    if any(variable.labels for variable in data.inputs.variables):
        raise Problem("Patterns can be added here only where every input is a number.")
    # One cell is on, since some networks refuse a blank pattern.
    cells = dict.fromkeys(data.inputs.unit_names, off_value(data)) | {data.inputs.unit_names[0]: 1}
    return replace(setup, table=with_rows(setup.table, [cells]))


def _without_pattern(setup: Setup, snapshot: Snapshot[Any], index: int) -> Setup:
    rows, model = snapshot.data.split.train, setup.model
    if len(rows) == 1:
        raise Problem("The last pattern cannot be removed. Paint over it instead.")
    assert isinstance(model, PatternModel)
    table = without_rows(setup.table, [rows[index]])
    return replace(setup, table=table, model=model.without_pattern(index))


def patterns_view(title: Message, draw: Any, picks: tuple[int, ...] = (0,)) -> View:
    removes = bool(picks[0])

    def interact(setup: Setup, snapshot: Snapshot[Any], interaction: Stroke | Pressed) -> Setup:
        if isinstance(interaction, Pressed):
            return _with_new_pattern(setup, snapshot)
        if setup.table.rows != snapshot.data.table.rows:
            # The picture that was clicked is out of date, and its rows have moved.
            return setup
        if removes:
            return _without_pattern(setup, snapshot, interaction.tile)
        return _painted(setup, snapshot, interaction)

    def draw_to_remove(snapshot: Snapshot[Any]) -> Tiles:
        tiles: Tiles = draw(snapshot)
        return replace(tiles, hint=Message("click a pattern to remove it"))

    return View(
        "patterns",
        title,
        draw_to_remove if removes else draw,
        interact=interact,
        options=(Option(Message("Mouse"), (Message("Paint"), Message("Remove")), picks[0]),),
        variant=partial(patterns_view, title, draw),
        buttons=(Message("Add one"),),
    )
