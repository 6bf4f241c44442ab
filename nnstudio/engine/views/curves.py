"""A run's measures against time."""

from dataclasses import replace
from typing import Any

from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.figures.thinning import thinned
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Text


def earlier_series(snapshot: Snapshot[Any], by: str, name: str, first_colour: int) -> tuple[Series, ...]:
    """One curve of each earlier run that measured it."""
    return tuple(
        Series(each.name, each.curves[by], each.curves[name], colour=first_colour + place, faded=True)
        for place, each in enumerate(snapshot.earlier)
        if name in each.curves.names
    )


def curve_plot(
    snapshot: Snapshot[Any], names: dict[str, Text], label: Text, *, by: str, log: bool = False
) -> Plot:
    """The named curves that this run has, against "epoch" or "step". The marker rides on the first."""
    curves = snapshot.curves
    present = [name for name in names if name in curves.names]
    series = tuple(
        Series(names[name], *thinned(curves[by], curves[name]), colour=colour)
        for colour, name in enumerate(present)
    )
    earlier = earlier_series(snapshot, by, present[0], len(series))
    if earlier and not str(series[0].name):
        series = (replace(series[0], name=Message("now")), *series[1:])
    last = max(curves[by][-1], 1, *(each.x[-1] for each in earlier))
    marker = (curves.at(by, snapshot.step), curves.at(present[0], snapshot.step))
    x_label = Message("epoch") if by == "epoch" else Message("step")
    return Plot(
        x_label, label, (*series, *earlier), log_y=log, whole_x=True, marker=marker, x_range=(0, last)
    )


def _error(snapshot: Snapshot[Supervised]) -> Plot:
    names: dict[str, Text] = {"error": Message("training"), "validation": Message("validation")}
    return curve_plot(snapshot, names, snapshot.model.error_name(), by="epoch", log=True)


ERROR = View("error", Message("Error"), _error, wide=True)
