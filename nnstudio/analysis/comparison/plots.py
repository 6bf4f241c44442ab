"""A comparison's curves, overlaid against epochs or seconds."""

import numpy as np

from nnstudio.analysis.comparison.ranking import Ranking, RankingRow
from nnstudio.analysis.comparison.trials import RANKED_CURVES, Trial
from nnstudio.engine.figures import Blank, Figure, Plot, Series
from nnstudio.support.messages import Message

# As many as a theme has. Further configurations are dashed.
COLOURS = 10
# With more than that, only this many of the best are drawn in colour, and the worst only as they run.
_COLOURED_BEST = 5


def is_dashed(number: int) -> bool:
    return number // COLOURS % 2 == 1


def _typical(row: RankingRow) -> list[Trial]:
    """The middle run of those that have ended, which is a real curve as no average is; and any under way."""
    ended = [row.trials[seed] for seed in row.scores if row.trials[seed].curve]
    middle = [ended[(len(ended) - 1) // 2]] if ended else []
    return middle + [trial for trial in row.trials.values() if not trial.ending]


def comparison_plot(ranking: Ranking, *, by_time: bool, focus: int | None = None) -> Figure:
    """`focus` is a configuration's number: all its seeds then fill the width, over the rest in grey."""
    if not any(row.number == focus and _typical(row) for row in ranking.rows):
        focus = None
    best = ranking.rows[:_COLOURED_BEST] if len(ranking.rows) > COLOURS else ranking.rows
    lit = {row.number for row in best} if focus is None else {focus}
    series, reach = [], 0.0
    shown = [
        row
        for place, row in enumerate(ranking.rows)
        if place < COLOURS or row.number in lit or len(row.trials) > len(row.scores)
    ]
    for row in sorted(shown, key=lambda row: (row.number in lit, row.number)):
        is_lit = row.number in lit
        for trial in row.trials.values() if row.number == focus else _typical(row):
            if trial.curve:
                x, y = trial.points[:, int(by_time)], trial.points[:, 2]
                name, colour = (row.configuration.name, row.number) if is_lit else ("", None)
                is_broken = not is_lit or (focus is None and is_dashed(row.number))
                series.append(Series(name, x, y, "dashed" if is_broken else "line", colour))
                reach = max(reach, x[-1]) if is_lit else reach
    if not series:
        return Blank(Message("No curves to show yet."))
    labels = {
        "validation": Message("validation {unit}", unit=ranking.unit),
        "leave_one_out": Message("cross-validation {unit}", unit=ranking.unit),
        "error": Message("training {unit}", unit=ranking.unit),
    }
    if ranking.is_mixed:
        labels = {"validation": Message("validation error"), "error": Message("training error")}
    is_log = ranking.curve in RANKED_CURVES
    return Plot(
        Message("seconds") if by_time else Message("epoch"),
        labels.get(ranking.curve, ranking.unit),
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
