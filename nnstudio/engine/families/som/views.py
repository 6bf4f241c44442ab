"""A self-organising map unfolding among the rows, its errors beside its schedules, and its list of views."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from nnstudio.data.likeness import sampled
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.families.prototypes.views import WEIGHT_MAPS, pattern_views
from nnstudio.engine.families.som.geometry import data_plane
from nnstudio.engine.families.som.labels import label_columns
from nnstudio.engine.families.som.map_view import HITS, PICTURES, PLANES, U_MATRIX, map_view
from nnstudio.engine.families.som.rule import phased_value
from nnstudio.engine.families.som.settings import SomSettings
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.curves import curve_plot
from nnstudio.engine.views.fit import PRINCIPAL_AXES, padded
from nnstudio.support.messages import Message, Text

_MAX_POINTS, _SCHEDULE_POINTS = 800, 120


def _located(x: Array, data: Dataset) -> Array:
    """[row, 2]: in the user's units for one or two inputs, and otherwise on the principal plane."""
    if x.shape[1] > 2:
        return data_plane(data).project(x)
    return np.pad(data.inputs.scaling.undo(x), ((0, 0), (0, 2 - x.shape[1])))


@lru_cache(maxsize=2)
def _rows(data: Dataset) -> tuple[Series, ...]:
    places = sampled(np.arange(len(data.x)), _MAX_POINTS)
    (x, y), rows = _located(data.x[places], data).T, data.split.train[places]
    classes = next((labels for labels in label_columns(data) if labels.are_classes), None)
    if classes is None:
        return (Series(Message("rows"), x, y, "points", 4, rows),)
    codes = classes.codes[places]
    series = []
    for code in np.unique(codes).tolist():
        name, colour = (classes.labels[code], code) if code >= 0 else ("", None)
        chosen = codes == code
        series.append(Series(name, x[chosen], y[chosen], "points", colour, rows[chosen]))
    return tuple(series)


def _unfolding(snapshot: Snapshot[SomSettings]) -> Plot:
    data, grid, win = snapshot.data, snapshot.model.grid(), snapshot.model.last_win(snapshot)
    units, rows, names = _located(snapshot.weights["W"], data), _rows(data), data.inputs.unit_names
    labels: tuple[Text, Text] = PRINCIPAL_AXES
    if len(names) == 1:
        units[:, 1], labels = np.arange(grid.units) + 1, (names[0], Message("unit"))
    elif len(names) == 2:
        labels = names[0], names[1]
    # A gap after each link lifts the pen.
    path = np.pad(units[grid.links], ((0, 0), (0, 1), (0, 0)), constant_values=np.nan).reshape(-1, 2)
    x, y = (path if len(path) else units).T
    series = [Series(Message("map"), x, y, "line", None), *rows]
    if len(rows) == 1:
        # Rows of one colour are only a background.
        series.reverse()
    if win:
        won = units[[win.unit]]
        series += [Series("", won[:, 0], won[:, 1], mark, None) for mark in ("rings", "crosses")]
    across = padded(np.concatenate([units[:, 0], *(each.x for each in rows)]))
    up = padded(np.concatenate([units[:, 1], *(each.y for each in rows)]))
    return Plot(*labels, tuple(series), x_range=across, y_range=up)


def _error_and_schedules(snapshot: Snapshot[SomSettings]) -> Plot:
    """The schedules are those of the present settings, from start to end."""
    model, data = snapshot.model, snapshot.data
    plot = curve_plot(snapshot, {"quantisation": Message("quantisation error")}, "", by="epoch", log=True)
    ordering, tuning = model.phase_lengths(data)
    steps = np.union1d(np.linspace(0, ordering + tuning, _SCHEDULE_POINTS).astype(np.int64), [ordering])
    is_batch, series = model.mode == "batch", list(plot.series)
    rule = model.rule(data)
    schedules = [(Message("radius"), rule.sigma), (Message("rate"), rule.eta)]
    for colour, (name, phases) in enumerate(schedules[: 1 if is_batch else 2], 1):
        values = np.array([phased_value(phases, step) for step in steps.tolist()])
        series.append(Series(name, steps / (1 if is_batch else len(data.x)), values, "dashed", colour))
    last = max(model.limits().epochs, snapshot.curves["epoch"][-1], 1)
    return replace(plot, series=tuple(series), x_range=(0, last))


def _topographic(snapshot: Snapshot[SomSettings]) -> Plot:
    label = Message("share of rows whose two nearest units do not touch")
    return curve_plot(snapshot, {"topographic": ""}, label, by="epoch")


def som_views(model: SomSettings, data: Dataset) -> tuple[View, ...]:
    weights = (PLANES,) if model.width == "none" else (PICTURES, replace(PLANES, extra=True))
    return (
        View("unfolding", Message("The map among the rows"), _unfolding),
        map_view(data),
        *weights,
        View("error", Message("Error and schedules"), _error_and_schedules),
        U_MATRIX,
        HITS,
        *(replace(view, extra=True) for view in (WEIGHT_MAPS, *pattern_views(model))),
        View("topographic", Message("Topographic error"), _topographic, extra=True),
    )
