"""A prototype network's weight maps, the patterns that it sorts, and its curves."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal

import numpy as np

from nnstudio.data.editing import with_cells
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.base import Prototypes
from nnstudio.engine.families.prototypes.pixels import pixel_names, with_constant_pixels
from nnstudio.engine.families.prototypes.rules.schedule import value_at
from nnstudio.engine.figures import Plot, Series, Stroke, Tile, Tiles
from nnstudio.engine.training.model import Setup, Snapshot, View
from nnstudio.engine.views.curves import curve_plot
from nnstudio.engine.views.patterns import MAX_TILES, off_value
from nnstudio.support.messages import Message, Text, listed

MAX_MAPS = 1024


@lru_cache(maxsize=1)
def row_winners(snapshot: Snapshot[Any]) -> Array:
    """The unit that each training row falls to at this moment. The views of one frame share it."""
    return snapshot.model.winners(snapshot.weights, snapshot.data, snapshot.data.x)


def win_counts(snapshot: Snapshot[Any]) -> Array:
    return np.bincount(row_winners(snapshot), minlength=len(snapshot.weights["W"]))


@lru_cache(maxsize=2)
def _column_ranges(data: Dataset) -> tuple[Array, Array]:
    """Each input's lowest value and its span. Rows that were brought to unit length stay so."""
    ends = data.inputs.scaling.undo(np.array([data.x.min(axis=0), data.x.max(axis=0)]))
    span = np.ptp(ends, axis=0)
    return ends.min(axis=0), np.where(span > 0, span, 1)


def _maps(snapshot: Snapshot[Prototypes]) -> tuple[Array, Array]:
    """Each unit's numbers, and the heights of its bars."""
    model, data = snapshot.model, snapshot.data
    if not model.lies_among_rows():
        weights = snapshot.weights["W"][:MAX_MAPS]
        return weights, weights.clip(0) / (weights.max() or 1)
    numbers = data.inputs.scaling.undo(model.places(snapshot.weights, data)[:MAX_MAPS])
    low, span = _column_ranges(data)
    return numbers, (numbers - low) / span


def weight_tiles(snapshot: Snapshot[Prototypes]) -> Tiles:
    model, data, weights = snapshot.model, snapshot.data, snapshot.weights
    (numbers, heights), counts, win = _maps(snapshot), win_counts(snapshot), model.last_win(snapshot)
    by_unit = data.split.train[np.argsort(row_winners(snapshot), kind="stable")]
    rows = np.split(by_unit, np.cumsum(counts)[:-1])
    titles, colours = model.unit_titles(weights, data), model.unit_colours(weights, data)
    bars = model.width == "none"
    if not bars:
        numbers = with_constant_pixels(numbers, data)
    tiles = []
    for unit, values in enumerate(numbers):
        state: Literal["plain", "chosen", "unused"] = "plain" if counts[unit] else "unused"
        tiles.append(
            Tile(
                heights[unit, None] if bars else model.picture(values),
                titles[unit],
                Message("wins {count}", count=int(counts[unit])) if counts[unit] else Message("dead"),
                int(colours[unit]),
                "chosen" if win and win.unit == unit else state,
                rows=rows[unit],
                raw_values=values if bars else None,
            )
        )
    names = data.inputs.unit_names if bars else pixel_names(data)
    hint: Text = Message("bars: {names}", names=listed(names, 4)) if bars else ""
    if len(counts) > MAX_MAPS:
        hint = Message("the first {shown} of {count}", shown=MAX_MAPS, count=len(counts))
    scale: Literal["signed", "level"] = "signed" if numbers.min() < -0.25 * numbers.max() else "level"
    return Tiles(tuple(tiles), "bars" if bars else scale, cell_names=names, hint=hint)


WEIGHT_MAPS = View("maps", Message("Weight maps"), weight_tiles)


@lru_cache(maxsize=2)
def _first_patterns(data: Dataset) -> tuple[Array, bool]:
    """The first rows as pixels, and whether each pixel is a cell of the table that is on or off."""
    raw = raw_matrix(data.inputs.variables, data.table, data.split.train[:MAX_TILES])
    plain = data.inputs.unit_names == tuple(variable.name for variable in data.inputs.variables)
    return with_constant_pixels(raw, data), plain and bool(np.isin(raw, (off_value(data), 1)).all())


def _patterns(snapshot: Snapshot[Prototypes]) -> Tiles:
    model, data = snapshot.model, snapshot.data
    (patterns, on_off), win = _first_patterns(data), model.last_win(snapshot)
    titles = model.unit_titles(snapshot.weights, data)
    tiles = tuple(
        Tile(
            model.picture(cells),
            data.row_name(row),
            Message("unit {unit}", unit=titles[winner]),
            colour=None,
            state="chosen" if win and win.row == place else "plain",
            paintable=on_off,
            rows=None if on_off else np.array([row]),
        )
        for place, (cells, row, winner) in enumerate(
            zip(patterns, data.split.train, row_winners(snapshot), strict=False)
        )
    )
    hint: Text = Message("click or drag to paint") if on_off else ""
    if len(data.x) > MAX_TILES:
        hint = Message("the first {shown} of {count}", shown=MAX_TILES, count=len(data.x))
    return Tiles(tiles, "binary" if on_off else "level", cell_names=pixel_names(data), hint=hint)


def _paint(setup: Setup, snapshot: Snapshot[Any], stroke: Stroke) -> Setup:
    data, table = snapshot.data, setup.table
    names, value = pixel_names(data), 1 if stroke.on else off_value(data)
    cells = {names[cell]: value for cell in stroke.cells if cell < len(names)}
    return replace(setup, table=with_cells(table, data.split.train[stroke.tile], cells))


def pattern_views(model: Prototypes) -> tuple[View, ...]:
    """The rows as pictures that can be painted, where the inputs are pixels."""
    view = View("patterns", Message("Patterns"), _patterns, interact=_paint)
    return () if model.width == "none" else (view,)


def _quantisation(snapshot: Snapshot[Any]) -> Plot:
    return curve_plot(snapshot, {"quantisation": ""}, Message("mean distance to the winner"), by="epoch")


def _rate(snapshot: Snapshot[Prototypes]) -> Plot:
    """The rates so far, and those to come."""
    plot = curve_plot(snapshot, {"rate": Message("so far")}, Message("learning rate"), by="epoch")
    done, last = snapshot.curves["epoch"][-1], snapshot.model.limits().epochs
    top = 1.05 * float(snapshot.curves["rate"].max())
    if done >= last or snapshot.stop:
        return replace(plot, series=(replace(plot.series[0], name=""),), y_range=(0, top))
    epochs, model = np.linspace(done, last, 60), snapshot.model
    schedule = model.decay_from(model.learning_rate, snapshot.data)
    rates = np.array([value_at(schedule, round(epoch * len(snapshot.data.x))) for epoch in epochs])
    ahead = Series(Message("to come"), epochs, rates, "dashed")
    return replace(plot, series=(*plot.series, ahead), x_range=(0, last), y_range=(0, top))


QUANTISATION = View("error", Message("Quantisation error"), _quantisation)
RATE = View("rate", Message("Learning rate"), _rate)
