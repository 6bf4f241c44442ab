"""Steps of a regular calendar that have no row. Left out, each would shift the season by one place."""

from dataclasses import replace

import numpy as np

from nnstudio.data.series.clocks import moments, parts_in_a_year, stepped
from nnstudio.data.series.seasons import calendar_seasons
from nnstudio.data.table import Array, Column, Table
from nnstudio.support.messages import Message, listed

_WORKING_DAYS = (5,)
# How far a time may lie from the calendar's, as a share of the step.
_SLACK = 0.1


def with_absent_steps(table: Table, clock: tuple[str, ...]) -> Table:
    """With a row that holds only the time for each absent step; or the same table, if there is none."""
    clocks = tuple(map(table.column, clock))
    if any(each.missing for each in clocks) or (len(clocks) > 1 and not _is_year_and_part(clocks)):
        return table
    times = moments(clocks)[0]
    order = np.argsort(times)
    found = _on_calendar(tuple(replace(each, values=each.values[order]) for each in clocks))
    if found is None:
        return table
    calendar, places = found
    absent = np.setdiff1d(np.arange(places[0], places[-1]), places)
    if not 0 < len(absent) <= table.rows or _is_closed_regularly(clocks, places):
        return table
    dates = ["-".join(each.text(place) for each in calendar) for place in absent[:6]]
    note = Message(
        "Steps that have no row were put in with an empty value, to keep the others in their places "
        "({count} in all): {dates}.",
        count=len(absent),
        dates=listed(dates, 5),
    )
    # Each goes beside the row before it in time, whichever way the table runs.
    is_rising = bool(times[0] < times[-1])
    absent = absent if is_rising else absent[::-1]
    beside = order[np.searchsorted(places, absent) - 1]
    cells = {each.name: each.values[absent] for each in calendar}
    return replace(_inserted(table, beside + is_rising, cells), notes=(*table.notes, note))


def _is_year_and_part(clocks: tuple[Column, ...]) -> bool:
    return len(clocks) == 2 and bool(parts_in_a_year(*clocks))


def _on_calendar(clocks: tuple[Column, ...]) -> tuple[tuple[Column, ...], Array] | None:
    """Every step up to the last of these rising times, and their places in it. None if they keep no step."""
    times = moments(clocks)[0]
    steps = np.diff(times)
    step = np.median(steps)
    if not (steps.min() > 0 and steps.max() > 1.5 * step and np.ptp(times) < 3 * len(times) * step):
        return None
    # A usual month is a little longer than the mean one.
    calendar = stepped(clocks, np.arange(-int(1.05 * np.ptp(times) / step) - 1, 1))
    regular = moments(calendar)[0]
    places = np.rint(np.interp(times, regular, np.arange(len(regular)))).astype(int)
    return (calendar, places) if np.all(abs(regular[places] - times) <= _SLACK * step) else None


def _is_closed_regularly(clocks: tuple[Column, ...], places: Array) -> bool:
    """Holidays, or the Sundays, nights or winters that a record always skips, are no gaps."""
    seasons = calendar_seasons(clocks)
    return seasons == _WORKING_DAYS or any(
        np.ptp(places) >= 3 * season and len(np.unique(places % season)) < season for season in seasons
    )


def _inserted(table: Table, before: Array, cells: dict[str, Array]) -> Table:
    """A new row shares the line of a neighbour, so that messages still point into the file."""
    columns = tuple(
        replace(
            each,
            values=np.insert(each.values, before, cells.get(each.name, np.nan)),
            strays=tuple((row + int(np.sum(before <= row)), text) for row, text in each.strays),
        )
        for each in table.columns
    )
    lines = np.arange(1, table.rows + 1) if table.lines is None else table.lines
    return replace(table, columns=columns, lines=np.insert(lines, before, lines[np.maximum(before - 1, 0)]))
