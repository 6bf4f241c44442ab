"""A self-organising map seen from above: its cells by class, by hits, by distance or by each input."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.pixels import with_constant_pixels
from nnstudio.engine.families.prototypes.views import row_winners, win_counts
from nnstudio.engine.families.som.geometry import Grid
from nnstudio.engine.families.som.labels import Labels, label_columns
from nnstudio.engine.families.som.settings import SomSettings
from nnstudio.engine.figures.lattice import Lattice, Plane
from nnstudio.engine.training.model import Option, Snapshot, View
from nnstudio.support.messages import Message, Text

_MAX_PLANES = 100
# A line is too thin to see beyond this many units, so it winds to and fro.
_LONGEST_LINE = 12


def _centres(grid: Grid) -> Array:
    if grid.down > 1 or grid.hexagonal or grid.across <= _LONGEST_LINE:
        return grid.positions
    # Each run is joined to the next by one unit at its end.
    run = int(np.ceil(np.sqrt(3 * grid.across)))
    turn, place = np.divmod(np.arange(grid.across), run + 1)
    along = np.minimum(place, run - 1)
    return np.column_stack([np.where(turn % 2, run - 1 - along, along), 2.0 * turn + (place == run)])


def _lattice(snapshot: Snapshot[SomSettings], *planes: Plane, **details: Any) -> Lattice:
    grid, win = snapshot.model.grid(), snapshot.model.last_win(snapshot)
    plain = Lattice(
        _centres(grid),
        grid.hexagonal,
        planes,
        np.arange(grid.units),
        snapshot.data.split.train,
        row_winners(snapshot),
        marked=win.unit if win else None,
    )
    return replace(plain, **details)


def _hits(snapshot: Snapshot[SomSettings]) -> Lattice:
    counts = win_counts(snapshot)
    captions = tuple(str(count or "") for count in counts.tolist())
    return _lattice(snapshot, Plane(Message("rows won"), counts.astype(float)), captions=captions)


def _labelled(labels: Labels, snapshot: Snapshot[SomSettings]) -> Lattice:
    found = labels.commonest(row_winners(snapshot), snapshot.model.unit_count())
    names = tuple(labels.labels[code] if code >= 0 else "" for code in found.tolist())
    if not labels.are_classes:
        counts = win_counts(snapshot).tolist()
        named = (
            f"{name} +{n - 1}" if name and n > 1 else name for name, n in zip(names, counts, strict=True)
        )
        return replace(_hits(snapshot), captions=tuple(named), hint=Message("names show where there is room"))
    plane = Plane(labels.name, np.where(found >= 0, found, np.nan))
    are_short = max(map(len, labels.labels)) <= 2
    return _lattice(snapshot, plane, classes=labels.labels, captions=names if are_short else ())


@lru_cache(maxsize=4)
def _crossings(grid: Grid) -> Array:
    """[square, 4]: the units around each corner where four squares meet."""
    corners = np.arange(grid.units).reshape(grid.down, grid.across)[:-1, :-1].ravel()
    return corners[: 0 if grid.hexagonal else None, None] + (0, 1, grid.across, grid.across + 1)


def _u_matrix(snapshot: Snapshot[SomSettings]) -> Lattice:
    """Ultsch's U-matrix: a cell between two neighbours holds their distance, and a unit's own the mean."""
    grid, w = snapshot.model.grid(), snapshot.weights["W"]
    links, crossings, centres = grid.links, _crossings(grid), _centres(grid)

    def apart(first: Array, second: Array) -> Array:
        return np.asarray(np.linalg.norm(w[first] - w[second], axis=1))

    between = apart(*links.T)
    counts = np.bincount(links.ravel(), minlength=grid.units)
    own = np.bincount(links.ravel(), between.repeat(2), grid.units) / np.maximum(counts, 1)
    diagonal = (apart(*crossings.T[[0, 3]]) + apart(*crossings.T[[1, 2]])) / (2 * np.sqrt(2))
    values = np.concatenate([own, between, diagonal])
    return _lattice(
        snapshot,
        Plane(Message("distance between neighbours"), values),
        centres=2 * np.vstack([centres, centres[links].mean(axis=1), centres[crossings].mean(axis=1)]),
        units=np.append(np.arange(grid.units), np.full(len(values) - grid.units, -1)),
    )


def _unscaled_weights(snapshot: Snapshot[SomSettings]) -> Array:
    return snapshot.data.inputs.scaling.undo(snapshot.weights["W"])


def _one_plane(place: int, snapshot: Snapshot[SomSettings]) -> Lattice:
    return _lattice(
        snapshot, Plane(snapshot.data.inputs.unit_names[place], _unscaled_weights(snapshot)[:, place])
    )


def _planes(snapshot: Snapshot[SomSettings]) -> Lattice:
    names = snapshot.data.inputs.unit_names
    hint: Text = ""
    if len(names) > _MAX_PLANES:
        hint = Message("the first {shown} of {count}", shown=_MAX_PLANES, count=len(names))
    return _lattice(snapshot, *map(Plane, names[:_MAX_PLANES], _unscaled_weights(snapshot).T), hint=hint)


def _pictures(snapshot: Snapshot[SomSettings]) -> Lattice:
    """Pictures need square cells, so a hexagonal map is laid as bricks, which also have six neighbours."""
    model, grid = snapshot.model, snapshot.model.grid()
    pixels, hits = with_constant_pixels(_unscaled_weights(snapshot), snapshot.data), _hits(snapshot)
    width = int(model.width)
    pixels = np.pad(pixels, ((0, 0), (0, -pixels.shape[1] % width)), constant_values=np.nan)
    bricks = np.column_stack([grid.positions[:, 0], np.arange(grid.units) // grid.across])
    return replace(
        hits,
        centres=bricks if grid.hexagonal else hits.centres,
        hexagonal=False,
        pictures=pixels.reshape(grid.units, -1, width),
    )


def map_view(data: Dataset) -> View:
    labelled = [(each.name, partial(_labelled, each)) for each in label_columns(data)]
    ways: list[tuple[Text, Callable[[Snapshot[SomSettings]], Lattice]]] = [
        *labelled,
        (Message("U-matrix"), _u_matrix),
        (Message("Hits"), _hits),
        *((name, partial(_one_plane, n)) for n, name in enumerate(data.inputs.unit_names[:_MAX_PLANES])),
    ]
    option = Option(Message("Colour the map by"), tuple(title for title, _ in ways))

    def coloured(picks: tuple[int, ...]) -> View:
        return View("map", Message("Map"), ways[picks[0]][1], wide=True, options=(option,), variant=coloured)

    return coloured((0,))


U_MATRIX = View("u-matrix", Message("U-matrix"), _u_matrix, extra=True)
HITS = View("hits", Message("Hits"), _hits, extra=True)
PLANES = View("planes", Message("Component planes"), _planes)
PICTURES = View("pictures", Message("Weights on the map"), _pictures)
