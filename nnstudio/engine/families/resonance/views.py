"""ART1's pictures: the comparison under way, the patterns, both sets of weights, and vigilance."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.engine.families.resonance.search import PATTERN, PHASE, RECOGNISED, UNIT, presented_rows
from nnstudio.engine.figures import Blank, Figure, Plot, Series, Tile, Tiles
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.patterns import MAX_TILES, pattern_tiles, patterns_view
from nnstudio.support.messages import Message

if TYPE_CHECKING:
    from nnstudio.engine.families.resonance.art1 import Art1

# The plot against vigilance trains a network for each point, so it takes a sample of a large table.
_MOST_SWEPT_ROWS, _MOST_SWEPT_CELLS = 300, 100_000


def art_views() -> tuple[View, ...]:
    return (
        View("comparison", Message("Comparison"), _comparison),
        patterns_view(Message("Patterns"), _patterns),
        View("feedback", Message("Categories (feedback weights)"), partial(_units, "feedback")),
        View("forward", Message("Forward weights"), partial(_units, "forward")),
        View("vigilance", Message("Categories against vigilance"), _against_vigilance, extra=True),
    )


def _comparison(snapshot: Snapshot[Art1]) -> Figure:
    if snapshot.step == 0:
        return Blank(Message("Press Step to present the first pattern."))
    state, data, picture = snapshot.state, snapshot.data, snapshot.model.picture
    x = data.x[presented_rows(data)[state["turn"][PATTERN]]] > 0
    titles = Message("Input"), Message("Category {unit}", unit=state["turn"][UNIT] + 1), Message("In both")
    tiles = [
        Tile(picture(cells), title, Message("{count} on", count=int(cells.sum())), colour)
        for cells, title, colour in zip((x, state["template"], state["z"]), titles, (None, 0, 1), strict=True)
    ]
    if state["turn"][PHASE] == RECOGNISED:
        tiles[2] = Tile(picture(np.zeros(len(x))), titles[2], "?", state="unused")
    return Tiles(tuple(tiles), signs=("∧", "="), cell_names=data.inputs.unit_names)


def _patterns(snapshot: Snapshot[Art1]) -> Tiles:
    data = snapshot.data
    places, winners = presented_rows(data), np.zeros(len(data.x), dtype=int)
    winners[places] = snapshot.state["winners"]
    captions = [Message("category {unit}", unit=unit or "–") for unit in winners[:MAX_TILES]]
    present = places[snapshot.state["turn"][PATTERN]] if snapshot.step else None
    figure = pattern_tiles(snapshot, captions, present)
    tiles = (
        tile if tile.paintable else replace(tile, rows=data.split.train[[place]])
        for place, tile in enumerate(figure.tiles)
    )
    return replace(figure, tiles=tuple(tiles))


def _units(name: str, snapshot: Snapshot[Art1]) -> Tiles:
    """The units in use, and the first that is not."""
    state, data, tiles = snapshot.state, snapshot.data, []
    rows = data.split.train[presented_rows(data)]
    for unit in range(min(int(state["used"].sum()) + 1, len(state["used"]), 2 * MAX_TILES)):
        look: Literal["plain", "chosen", "rejected", "unused"] = "plain"
        title, members = Message("{unit}", unit=unit + 1), rows[state["winners"] == unit + 1]
        if not state["used"][unit]:
            title, look = Message("{unit} · unused", unit=unit + 1), "unused"
        caption = Message("score {score}", score=f"{state['scores'][unit]:.3f}") if snapshot.step else ""
        if snapshot.stop:
            caption = Message("rows: {count}", count=len(members))
        elif state["reset"][unit] and state["used"][unit]:
            title, look = Message("{unit} · reset", unit=unit + 1), "rejected"
        elif snapshot.step and unit == state["turn"][UNIT]:
            look = "chosen"
        tiles.append(
            Tile(snapshot.model.picture(state[name][unit]), title, caption, state=look, rows=members)
        )
    return Tiles(
        tuple(tiles), "binary" if name == "feedback" else "amount", cell_names=data.inputs.unit_names
    )


@lru_cache(maxsize=1)
def _swept(data: Dataset) -> Dataset:
    x = data.x[presented_rows(data)]
    count = min(len(x), _MOST_SWEPT_ROWS, max(_MOST_SWEPT_CELLS // x.shape[1], 10))
    return replace(data, x=x[np.linspace(0, len(x) - 1, count).round().astype(int)])


@lru_cache(maxsize=1)
def _counts(data: Dataset, settings: str) -> dict[float, int]:
    """Where the counts found for one table and one design are kept."""
    return {}


def _against_vigilance(snapshot: Snapshot[Art1]) -> Plot:
    model, data = snapshot.model, _swept(snapshot.data)
    counts = _counts(data, repr((model.units, model.rule, model.choice, model.epochs)))
    levels = sorted({*(step / 20 for step in range(21)), model.vigilance})
    for level in levels:
        if level not in counts:
            counts[level] = model.with_values({"vigilance": level}).categories_in(data)
    x, y = np.array(levels), np.array([counts[level] for level in levels], dtype=float)
    title = Message("categories")
    if len(data.x) < len(presented_rows(snapshot.data)):
        title = Message("categories in {count} of the rows", count=len(data.x))
    return Plot(
        Message("vigilance"),
        title,
        (Series("", x, y), Series("", x, y, "points")),
        marker=(model.vigilance, counts[model.vigilance]),
        y_range=(0, 1.05 * y.max() + 0.5),
    )
