"""Prototypes moving among the rows: in the plane of two inputs, or else in a projection."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from nnstudio.data.likeness import sampled
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.base import Prototypes
from nnstudio.engine.families.prototypes.views import row_winners, win_counts
from nnstudio.engine.figures import Plot, Series, Shading
from nnstudio.engine.numerics.pca import principal_plane
from nnstudio.engine.training.model import Snapshot, View, Weights
from nnstudio.engine.views.fit import PRINCIPAL_AXES, grid_points, padded, plain_inputs
from nnstudio.support.messages import Message, Text

_MAX_POINTS = 600
_MAX_TRAILS = 30
_GRID = 150
# The series colours repeat after this many.
_COLOURS = 10


@dataclass(frozen=True, eq=False)
class Scene:
    """The rows that are drawn, by their places among the training rows, and how units are put beside them."""

    places: Array
    points: Array
    labels: tuple[Text, Text]
    locate: Callable[[Weights], Array]
    has_regions: bool = False


def _is_flat(model: Prototypes, data: Dataset) -> bool:
    return plain_inputs(data) == 2 and model.lies_among_rows() and not data.inputs.scaling.unit_length


_last_scene: list[tuple[Prototypes, Dataset, Scene]] = []


def _scene(model: Prototypes, data: Dataset) -> Scene:
    """Kept from frame to frame. A model with typed weights cannot be hashed, so no lru_cache."""
    for old_model, old_data, scene in _last_scene:
        if old_model is model and old_data is data:
            return scene
    places = sampled(np.arange(len(data.x)), _MAX_POINTS)
    scene = (_plane if _is_flat(model, data) else _projection)(model, data, places)
    _last_scene[:] = [(model, data, scene)]
    return scene


def _plane(model: Prototypes, data: Dataset, places: Array) -> Scene:
    across, up = data.inputs.unit_names
    return Scene(
        places,
        raw_matrix(data.inputs.variables, data.table, data.split.train[places]),
        (across, up),
        lambda weights: data.inputs.scaling.undo(model.places(weights, data)),
        has_regions=True,
    )


def _projection(model: Prototypes, data: Dataset, places: Array) -> Scene:
    x = model.presented(data.x[places], data)
    plane = principal_plane(x)
    return Scene(places, plane.project(x), PRINCIPAL_AXES, lambda weights: plane.project(weights["W"]))


def _regions(snapshot: Snapshot[Prototypes], colours: Array, ranges: list[tuple[float, float]]) -> Shading:
    data = snapshot.data
    x = data.inputs.scaling.apply(grid_points(ranges, _GRID))
    tints = colours[snapshot.model.winners(snapshot.weights, data, x)] % _COLOURS
    shares = tints.reshape(_GRID, _GRID, 1) == np.arange(min(colours.max() + 1, _COLOURS))
    return Shading(shares.astype(float), ranges[0], ranges[1], "classes")


def _rows(snapshot: Snapshot[Prototypes], scene: Scene, colours: Array) -> list[Series]:
    """Rows take the colour of their class or, with no classes, of their winner."""
    data, places = snapshot.data, scene.places
    if data.classes:
        assert data.targets
        groups = data.targets.scaling.undo(data.t[places]).argmax(axis=1)
    else:
        groups = colours[row_winners(snapshot)[places]] % _COLOURS
    series = []
    for group in np.unique(groups).tolist():
        name, chosen = data.classes[group] if data.classes else "", groups == group
        x, y = scene.points[chosen].T
        series.append(Series(name, x, y, "points", group, data.split.train[places[chosen]]))
    return series


def _trails(snapshot: Snapshot[Prototypes], scene: Scene, units: int) -> list[Series]:
    if len(snapshot.trail) < 2 or units > _MAX_TRAILS:
        return []
    gap = np.full((units, 2), np.nan)
    path = np.array([*(gap if each is None else scene.locate(each) for each in snapshot.trail), gap])
    return [Series(Message("trails"), path[..., 0].T.ravel(), path[..., 1].T.ravel(), colour=None)]


def _draw(snapshot: Snapshot[Prototypes]) -> Plot:
    model, scene = snapshot.model, _scene(snapshot.model, snapshot.data)
    units, dead = scene.locate(snapshot.weights), win_counts(snapshot) == 0
    colours = model.unit_colours(snapshot.weights, snapshot.data)
    series = [*_rows(snapshot, scene, colours), *_trails(snapshot, scene, len(units))]
    series.append(Series(Message("units"), units[:, 0], units[:, 1], "crosses", None))
    if dead.any():
        series.append(Series(Message("dead"), units[dead, 0], units[dead, 1], "rings", None))
    ranges = [padded(values) for values in np.vstack([scene.points, units]).T]
    win = model.last_win(snapshot)
    return Plot(
        *scene.labels,
        tuple(series),
        _regions(snapshot, colours, ranges) if scene.has_regions else None,
        marker=(units[win.unit, 0], units[win.unit, 1]) if win and win.unit >= 0 else None,
        x_range=ranges[0],
        y_range=ranges[1],
    )


def plane_view(model: Prototypes, data: Dataset, *, extra: bool = False) -> View:
    title = Message("Units and their regions") if _is_flat(model, data) else Message("Units among the rows")
    return View("plane", title, _draw, extra=extra, needs_trail=True)
