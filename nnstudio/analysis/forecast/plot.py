"""A forecast as a figure: the end of the history, the steps ahead and their band."""

import numpy as np

from nnstudio.analysis.forecast.forecaster import Forecast
from nnstudio.data.series.clocks import moments
from nnstudio.data.table import Array
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.views.fit import padded
from nnstudio.support.messages import Message, Text

_MIN_SHOWN = 120
_MAX_DOTS = 50


def forecast_plot(forecast: Forecast, target: int = 0) -> Plot:
    history, steps = forecast.history[target], len(forecast)
    known = len(history.values)
    first = max(known - max(_MIN_SHOWN, 4 * steps), 0)
    x, x_label, are_dates = _times(forecast, first, known)
    past, ahead, last = history.values[first:], x[-steps - 1 :], history.values[-1]
    values, low, high = (
        np.append(last, part.reshape(steps, -1)[:, target])
        for part in (forecast.values, forecast.low, forecast.high)
    )
    series = [
        Series(Message("Measured"), x[:-steps], past, rows=np.arange(first, known)),
        Series(Message("Forecast"), ahead, values, colour=1),
    ]
    if forecast.level and (banded := ~np.isnan(low))[1]:
        edge, name = ahead[banded], Message("{level:g}% band", level=100 * forecast.level)
        series.insert(
            0, Series(name, np.r_[edge, edge[::-1]], np.r_[low[banded], high[banded][::-1]], "band", 1)
        )
    if len(x) <= _MAX_DOTS or steps == 1:
        series.append(Series("", ahead[1:], values[1:], "points", 1))
    if are_dates:
        return Plot(x_label, history.name, tuple(series), x_range=padded(x[~np.isnan(x)], 0.03), dates_x=True)
    return Plot(x_label, history.name, tuple(series), whole_x=bool(np.nanmax(x) - np.nanmin(x) >= 3))


def _times(forecast: Forecast, first: int, known: int) -> tuple[Array, Text, bool]:
    """Each shown row's place on the axis, the axis's name, and whether the places are dates."""
    if not forecast.clocks:
        return np.arange(first, known + len(forecast)) + 1.0, Message("row"), False
    times, are_dates = moments(forecast.clocks)
    return times[first:], forecast.clocks[0].name, are_dates
