"""Another column of the table drawn over a fitted curve, such as the true values or a rival's."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.engine.figures import Figure, Plot, Series
from nnstudio.engine.training.model import Option, Snapshot, View
from nnstudio.engine.views.fit import plain_inputs, points_of
from nnstudio.support.messages import Message

_MAX_CHOICES = 30


def _draw(view: View, name: str, snapshot: Snapshot[Any]) -> Figure:
    plot, points = view.draw(snapshot), points_of(snapshot.data)
    assert isinstance(plot, Plot)
    x, y = points.x[:, 0], snapshot.data.table.column(name).values[points.rows]
    order = np.argsort(x)
    order = order[~np.isnan(y[order])]
    return replace(plot, series=(Series(name, x[order], y[order], "dashed", 3), *plot.series))


def with_overlay(view: View, data: Dataset) -> View:
    """`view` is the fit. Its curve of one numeric target offers the columns of numbers that have no role."""
    used = {*data.inputs.column_names, *data.output_names}
    spare = [each.name for each in data.table.columns if each.kind == "number" and each.name not in used]
    if plain_inputs(data) != 1 or data.classes or len(data.output_names) != 1 or not spare:
        return view
    choices = [Message("Overlay {column}", column=name) for name in spare[:_MAX_CHOICES]]
    option = Option(Message("Overlay"), (Message("No overlay"), *choices))

    def overlaid(picks: tuple[int, ...]) -> View:
        draw = partial(_draw, view, spare[picks[0] - 1]) if picks[0] else view.draw
        return replace(view, draw=draw, options=(option,), variant=overlaid)

    return overlaid((0,))
