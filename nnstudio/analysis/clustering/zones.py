"""Predictions at scattered places, spread over the area between them.

The places are joined into Delaunay triangles, which fill their convex hull and no more. Inside a triangle
a number is interpolated linearly, and a cluster or class goes to whichever has the most weight at the
corners. Areas are counted on a grid. A degree of longitude is cos(latitude) times one of latitude.
"""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from nnstudio.data.roles.describing import are_degrees
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.figures import Plot, Series, Shading
from nnstudio.engine.views.fit import padded
from nnstudio.support.messages import Message, tr

_SIDE = 300
# Beyond this many, places are pooled on a coarse grid before they are joined.
_MAX_PLACES, _POOL_SIDE = 20_000, 140
_MAX_BANDS = 6
_MAX_POINTS = 2000
_MAX_SHADED = 3_000_000
_KM_A_DEGREE = 111.195


@dataclass(frozen=True, eq=False)
class Zones:
    names: tuple[str, ...]
    # In km² where the coordinates are degrees, and otherwise in their own unit squared.
    areas: Array
    in_degrees: bool
    coordinates: tuple[str, ...]
    # The table rows on the map, with the place and the zone of each.
    rows: Array
    points: Array
    of_row: Array
    # The zone of each cell, indexed [north, east] over the points' range; −1 outside their hull.
    grid: Array

    @property
    def shares(self) -> dict[str, float]:
        return dict(zip(self.names, (self.areas / self.areas.sum()).tolist(), strict=True))

    @property
    def aspect(self) -> float:
        """How long a unit east is on the ground, in units north."""
        north = self.points[:, 1]
        return math.cos(math.radians((north.min() + north.max()) / 2)) if self.in_degrees else 1.0

    def plot(self) -> Plot:
        stride = math.ceil(math.sqrt(self.grid.size * len(self.names) / _MAX_SHADED))
        layers = self.grid[stride // 2 :: stride, stride // 2 :: stride, None] == np.arange(len(self.names))
        east, north = ((float(each.min()), float(each.max())) for each in self.points.T)
        shown = np.arange(0, len(self.rows), len(self.rows) // _MAX_POINTS + 1)
        series = []
        for zone, (name, share) in enumerate(self.shares.items()):
            own = shown[self.of_row[shown] == zone]
            title = Message("{zone}: {share:.0%}", zone=name, share=share)
            series.append(
                Series(title, self.points[own, 0], self.points[own, 1], "points", zone, self.rows[own])
            )
        return Plot(
            self.coordinates[0],
            self.coordinates[1],
            tuple(series),
            Shading(layers.astype(np.float32), east, north, "classes"),
            x_range=padded(np.array(east)),
            y_range=padded(np.array(north)),
        )


def zones_of(table: Table, coordinates: tuple[str, ...], rows: Array, predictions: Column) -> Zones | None:
    """`predictions` has a label or a number for each of `rows`. None where the places enclose no area."""
    from scipy.spatial import Delaunay, QhullError

    east, north = map(table.column, coordinates)
    points, in_degrees = np.column_stack([east.values[rows], north.values[rows]]), are_degrees(east, north)
    known = np.isfinite(points).all(axis=1) & np.isfinite(predictions.values)
    rows, points, values = rows[known], points[known], predictions.values[known]
    if len(rows) < 3 or not np.ptp(points, axis=0).all():
        return None
    if in_degrees and np.ptp(points[:, 0] % 360) < min(180, np.ptp(points[:, 0]) - 1):
        points[:, 0] %= 360  # The places lie astride the date line.
    low, span = points.min(axis=0), np.ptp(points, axis=0)
    shape = span * [math.cos(math.radians(low[1] + span[1] / 2)) if in_degrees else 1, 1]
    shape /= shape.max()
    places, pooled = _pooled((points - low) / span, values, labelled=bool(predictions.labels))
    try:
        mesh = Delaunay(places * shape)
    except QhullError:
        return None
    middles = (np.arange(_SIDE) + 0.5) / _SIDE
    cells = np.stack(np.meshgrid(middles, middles), axis=-1).reshape(-1, 2)
    triangles = mesh.find_simplex(cells * shape)
    inside = triangles >= 0
    if not inside.any():
        return None
    maps, corners = mesh.transform[triangles[inside]], pooled[mesh.simplices[triangles[inside]]]
    weights = np.einsum("nij,nj->ni", maps[:, :2], cells[inside] * shape - maps[:, 2])
    weights = np.column_stack([weights, 1 - weights.sum(axis=1)])
    if predictions.labels:
        votes = np.einsum("nij,nj->ni", corners[:, :, None] == corners[:, None, :], weights)
        names, of_row = predictions.labels, values.astype(int)
        found = corners[np.arange(len(corners)), votes.argmax(axis=1)].astype(int)
    else:
        names, cuts = _bands(values)
        of_row = np.searchsorted(cuts, values)
        found = np.searchsorted(cuts, (corners * weights).sum(axis=1))
    sizes = np.full(len(found), span.prod() / _SIDE**2)
    if in_degrees:
        sizes *= _KM_A_DEGREE**2 * np.cos(np.radians(low[1] + cells[inside, 1] * span[1]))
    grid = np.full(len(cells), -1)
    grid[inside] = found
    areas = np.bincount(found, sizes, len(names))
    return Zones(names, areas, in_degrees, coordinates, rows, points, of_row, grid.reshape(_SIDE, _SIDE))


def _pooled(points: Array, values: Array, *, labelled: bool) -> tuple[Array, Array]:
    """Rows at one place, such as a well's samples, count once: by their mean or their most frequent label."""
    keys = np.rint(points * _POOL_SIDE) if len(points) > _MAX_PLACES else points
    _, pools, counts = np.unique(keys[:, 0] + 1j * keys[:, 1], return_inverse=True, return_counts=True)
    places = np.column_stack([np.bincount(pools, each) / counts for each in points.T])
    if not labelled:
        return places, np.bincount(pools, values) / counts
    width = int(values.max()) + 1
    pairs, votes = np.unique(pools * width + values.astype(int), return_counts=True)
    pairs = pairs[np.lexsort((-votes, pairs // width))]
    return places, pairs[np.unique(pairs // width, return_index=True)[1]] % width


def _bands(values: Array) -> tuple[tuple[str, ...], Array]:
    """A few bands between round numbers, and the cuts that part them."""
    low, high = float(values.min()), float(values.max())
    if high - low <= 1e-9 * max(abs(low), abs(high)):
        return (f"{low:.5g}",), np.empty(0)
    least = (high - low) / (_MAX_BANDS - 1)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(each * power for each in (1, 2, 2.5, 5, 10) if each * power >= least)
    edges = np.arange(math.floor(low / step), math.ceil(high / step) + 1) * step
    names = tuple(tr("{low:.12g} to {high:.12g}", low=a, high=b) for a, b in pairwise(edges))
    return names, edges[1:-1]
