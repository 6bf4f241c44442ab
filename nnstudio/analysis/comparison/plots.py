"""A race's curves, overlaid against epochs or seconds."""

from __future__ import annotations

import numpy as np

from nnstudio.analysis.comparison.ranking import Standing, Standings
from nnstudio.analysis.comparison.trials import RANKINGS, Heat
from nnstudio.engine.figures import Blank, Figure, Plot, Series
from nnstudio.support.messages import Message

# As many as a theme has. Further entrants are dashed.
COLOURS = 10
# In a larger field than that, only this many leaders are drawn in colour, and the tail only as it runs.
_LEADERS = 5


def is_dashed(number: int) -> bool:
    return number // COLOURS % 2 == 1


def _typical(row: Standing) -> list[Heat]:
    """The middle run of those that have ended, which is a real curve as no average is; and any under way."""
    ended = [row.heats[seed] for seed in row.scores if row.heats[seed].curve]
    middle = [ended[(len(ended) - 1) // 2]] if ended else []
    return middle + [heat for heat in row.heats.values() if not heat.ending]


def race_plot(standings: Standings, *, by_time: bool, focus: int | None = None) -> Figure:
    """`focus` is an entrant's number: all its seeds then fill the width, over the rest in grey."""
    if not any(row.number == focus and _typical(row) for row in standings.rows):
        focus = None
    leaders = standings.rows[:_LEADERS] if len(standings.rows) > COLOURS else standings.rows
    lit = {row.number for row in leaders} if focus is None else {focus}
    series, reach = [], 0.0
    shown = [
        row
        for place, row in enumerate(standings.rows)
        if place < COLOURS or row.number in lit or len(row.heats) > len(row.scores)
    ]
    for row in sorted(shown, key=lambda row: (row.number in lit, row.number)):
        is_lit = row.number in lit
        for heat in row.heats.values() if row.number == focus else _typical(row):
            if heat.curve:
                x, y = heat.points[:, int(by_time)], heat.points[:, 2]
                name, colour = (row.entrant.name, row.number) if is_lit else ("", None)
                is_broken = not is_lit or (focus is None and is_dashed(row.number))
                series.append(Series(name, x, y, "dashed" if is_broken else "line", colour))
                reach = max(reach, x[-1]) if is_lit else reach
    if not series:
        return Blank(Message("No curves to show yet."))
    labels = {
        "validation": Message("validation {unit}", unit=standings.unit),
        "leave_one_out": Message("cross-validation {unit}", unit=standings.unit),
        "error": Message("training {unit}", unit=standings.unit),
    }
    if standings.is_mixed:
        labels = {"validation": Message("validation error"), "error": Message("training error")}
    is_log = standings.curve in RANKINGS
    return Plot(
        Message("seconds") if by_time else Message("epoch"),
        labels.get(standings.curve, standings.unit),
        tuple(series),
        log_y=is_log,
        whole_x=not by_time,
        x_range=(0, reach or 1),
        y_range=_error_range(series) if is_log else None,
    )


def _error_range(series: list[Series]) -> tuple[float, float] | None:
    """A run that diverges leaves by the top, and does not flatten the others."""
    values = np.concatenate([each.y for each in series])
    values, ceiling = values[values > 0], 10 * max(each.y[0] for each in series)
    if not len(values) or not values.min() < ceiling < values.max():
        return None
    return float(values.min()) / 2, float(ceiling)
