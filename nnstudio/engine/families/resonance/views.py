"""ART1's pictures: the comparison under way, the patterns, both sets of weights, and vigilance."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Literal

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.engine.families.resonance.learner import MIN_PHASES, Art1Learner, presented_rows
from nnstudio.engine.families.resonance.rule import PATTERN, PHASE, RECOGNISED, UNIT
from nnstudio.engine.families.resonance.settings import Art1Settings
from nnstudio.engine.figures import Blank, Figure, Plot, Series, Tile, Tiles
from nnstudio.engine.training.model import EPOCH, Snapshot, View
from nnstudio.engine.views.patterns import MAX_TILES, pattern_tiles, patterns_view
from nnstudio.support.messages import Message

# The plot against vigilance trains a network for each point, so it takes a sample of a large table.
_MAX_SAMPLE_ROWS, _MAX_SAMPLE_CELLS = 300, 100_000


def _comparison(snapshot: Snapshot[Art1Settings]) -> Figure:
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


def _patterns(snapshot: Snapshot[Art1Settings]) -> Tiles:
    data = snapshot.data
    presented, winners = presented_rows(data), np.zeros(len(data.x), dtype=int)
    winners[presented] = snapshot.state["winners"]
    captions = [Message("category {unit}", unit=unit or "–") for unit in winners[:MAX_TILES]]
    current = presented[snapshot.state["turn"][PATTERN]] if snapshot.step else None
    figure = pattern_tiles(snapshot, captions, current)
    tiles = (
        tile if tile.paintable else replace(tile, rows=data.split.train[[index]])
        for index, tile in enumerate(figure.tiles)
    )
    return replace(figure, tiles=tuple(tiles))


def _units(name: str, snapshot: Snapshot[Art1Settings]) -> Tiles:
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
    return Tiles(tuple(tiles), "binary" if name == "feedback" else "level", cell_names=data.inputs.unit_names)


@lru_cache(maxsize=1)
def _sample(data: Dataset) -> Dataset:
    x = data.x[presented_rows(data)]
    count = min(len(x), _MAX_SAMPLE_ROWS, max(_MAX_SAMPLE_CELLS // x.shape[1], 10))
    return replace(data, x=x[np.linspace(0, len(x) - 1, count).round().astype(int)])


@lru_cache(maxsize=1)
def _counts(data: Dataset, settings: str) -> dict[float, int]:
    """A cache of the number of categories at each vigilance, for one table and one set of settings."""
    return {}


def _count_categories(model: Art1Settings, data: Dataset) -> int:
    """How many a whole training ends with."""
    learner = Art1Learner(model, data)
    while not learner.ending() and learner.state["clock"][EPOCH] < model.epochs:
        # So few steps cannot run on into the next pass.
        left = len(data.x) - 1 - learner.state["turn"][PATTERN]
        learner.learn(max(MIN_PHASES * int(left), 1))
    return int(learner.state["used"].sum())


def _against_vigilance(snapshot: Snapshot[Art1Settings]) -> Plot:
    model, data = snapshot.model, _sample(snapshot.data)
    counts = _counts(data, repr((model.units, model.rule, model.choice, model.epochs)))
    levels = sorted({*(step / 20 for step in range(21)), model.vigilance})
    for level in levels:
        if level not in counts:
            counts[level] = _count_categories(model.with_values({"vigilance": level}), data)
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


VIEWS = (
    View("comparison", Message("Comparison"), _comparison),
    patterns_view(Message("Patterns"), _patterns),
    View("feedback", Message("Categories (feedback weights)"), partial(_units, "feedback")),
    View("forward", Message("Forward weights"), partial(_units, "forward")),
    View("vigilance", Message("Categories against vigilance"), _against_vigilance, extra=True),
)
