"""A forecast as a figure: the end of the history, the steps ahead and their band."""

import numpy as np

from nnstudio.analysis.forecast import Forecast
from nnstudio.data.clocks import moments
from nnstudio.data.table import Array, Column
from nnstudio.engine.figures import Plot, Series
from nnstudio.messages import Message, Text

_DAY, _YEAR = 86_400, 365.2425 * 86_400
_FEWEST_SHOWN = 120
_MOST_DOTS = 50


def forecast_plot(forecast: Forecast, target: int = 0) -> Plot:
    history, steps = forecast.history[target], len(forecast)
    known = len(history.values)
    first = max(known - max(_FEWEST_SHOWN, 4 * steps), 0)
    x, x_label, dates = _times(forecast, first, known)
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
    if len(x) <= _MOST_DOTS or steps == 1:
        series.append(Series("", ahead[1:], values[1:], "points", 1))
    if dates:
        # The axis counts days or hours, so the dates themselves stand along its foot.
        places = np.linspace(0, len(x) - 1, 13).round().astype(int)[1::2]
        floor = np.nanmin(np.r_[past, values, low])
        floor -= 0.15 * (np.nanmax(np.r_[past, values, high]) - floor)
        labels = tuple(dates.text(place) for place in places)
        series.append(Series("", x[places], np.full(len(places), floor), "points", None, labels=labels))
    return Plot(x_label, history.name, tuple(series), whole_x=bool(np.nanmax(x) - np.nanmin(x) >= 3))


def _times(forecast: Forecast, first: int, known: int) -> tuple[Array, Text, Column | None]:
    """Each shown row's place on the axis, the axis's name, and the dates if its ticks do not give them."""
    if not forecast.clocks:
        return np.arange(first, known + len(forecast)) + 1.0, Message("row"), None
    times, are_dates = moments(forecast.clocks)
    times, name = times[first:], forecast.clocks[0].name
    if not are_dates:
        return times, name, None
    span = np.nanmax(times) - np.nanmin(times)
    if span >= 3 * _YEAR:
        return 1970 + times / _YEAR, Message("year"), None
    dates, now = Column(name, "date", times), known - first - 1
    if span >= 3 * _DAY:
        return (times - times[now]) / _DAY, Message("days from {date}", date=dates.text(now)), dates
    return (times - times[now]) / 3600, Message("hours from {date}", date=dates.text(now)), dates
