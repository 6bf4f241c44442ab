"""The methods' errors fold by fold, and the Taylor diagram (Taylor, 2001).

In that diagram a method lies at radius s, the SD of its predictions over that of the measured values, and at
the angle arccos R. Its distance from the measured point (1, 0) is then its RMS error with the bias taken
out, since E² = 1 + s² − 2 s R.
"""

import math

import numpy as np

from nnstudio.analysis.comparison.methods.ranking import MethodRanking, MethodRow
from nnstudio.data.table import Array
from nnstudio.engine.figures import Plot, Series
from nnstudio.support.messages import Message, Text, tr

_CORRELATIONS = (0.2, 0.4, 0.6, 0.8, 0.9, 0.95, 0.99)
# A wilder method is left out, or all the others would shrink to a dot.
_MAX_RADIUS = 3


def folds_plot(ranking: MethodRanking, score: str, label: Text) -> Plot:
    series = []
    for row in ranking.ranked:
        values = row.scores[score]
        folds = np.arange(1.0, len(values) + 1)
        series.append(Series("", folds, values, colour=row.number, faded=True))
        series.append(Series(row.title, folds, values, "points", row.number))
    return Plot(Message("fold"), label, tuple(series), whole_x=True)


def taylor_point(row: MethodRow, target: int) -> tuple[float, float]:
    """s and R, over every test prediction. s is NaN where the measured values are all equal."""
    measured = np.concatenate([fold.measured[:, target] for fold in row.folds])
    predicted = np.concatenate([fold.predicted[:, target] for fold in row.folds])
    if not np.ptp(measured):
        return math.nan, math.nan
    r = float(np.corrcoef(measured, predicted)[0, 1]) if np.ptp(predicted) else 0.0
    return float(predicted.std() / measured.std()), r


def _strokes(strokes: list[Array], name: Text = "", *, dashed: bool = False, faded: bool = True) -> Series:
    """One grey line, lifted between the strokes. A point is a complex number."""
    points = np.concatenate([np.append(each, complex(np.nan, np.nan)) for each in strokes])
    return Series(name, points.real, points.imag, "dashed" if dashed else "line", None, faded=faded)


def _words(words: dict[str, complex]) -> Series:
    """A band with no area draws nothing but its labels, each just above its point."""
    points = np.array(list(words.values()))
    there_and_back = np.append(points, points[::-1])
    return Series("", there_and_back.real, there_and_back.imag, "band", None, labels=tuple(words))


def _grid(radius: float, *, both_sides: bool) -> list[Series]:
    turn = np.exp(1j * np.linspace(0, np.pi if both_sides else np.pi / 2, 91))
    step = 0.25 if radius <= 1.5 and not both_sides else 0.5
    radii = np.arange(step, radius + step / 2, step)
    marks = [0, *_CORRELATIONS, *([-0.4, -0.8, -0.95] if both_sides else [])]
    rays = {r: np.exp(1j * math.acos(r)) for r in marks}
    circles = [1 + each * np.exp(1j * np.linspace(0, np.pi, 181)) for each in (0.25, 0.5, 0.75, 1)]
    circles = [each[np.abs(each) <= radius] for each in circles]
    line = 0.08 * radius
    return [
        _strokes([*(each * turn for each in radii), *(np.array([0, radius * ray]) for ray in rays.values())]),
        _strokes(circles, Message("centred RMS error, in steps of 0.25"), dashed=True),
        _strokes([np.array([0, *(radius * turn), 0]), turn], faded=False),
        _words(
            {
                f"{r:g}": (radius + line * (0.2 + 0.6 * abs(r))) * ray - 0.4j * line * abs(r)
                for r, ray in rays.items()
            }
        ),
        _words({f"{each:g}": each - 1j * line for each in (0, *radii)}),
        _words({tr("SD / measured SD"): (0 if both_sides else radius / 2) - 2j * line}),
        _words({tr("correlation"): 1.24 * radius * np.exp(0.24j * np.pi)}),
    ]


def taylor_plot(ranking: MethodRanking, target: int) -> Plot:
    points = [(row, *taylor_point(row, target)) for row in ranking.ranked]
    points = [(row, s, r) for row, s, r in points if s <= _MAX_RADIUS]
    widest, both_sides = max([1, *(s for _, s, _ in points)]), any(r < 0 for _, _, r in points)
    step = 0.25 if widest < 1.45 and not both_sides else 0.5
    radius = step * math.ceil(1.03 * widest / step)
    methods = [
        Series(
            row.title, np.array([s * r]), np.array([s * math.sqrt(max(1 - r * r, 0))]), "points", row.number
        )
        for row, s, r in points
    ]
    measured = Series(Message("measured"), np.ones(1), np.zeros(1), "rings", None)
    return Plot(
        "",
        "",
        (*_grid(radius, both_sides=both_sides), measured, *methods),
        x_range=(-1.2 * radius if both_sides else -0.08 * radius, 1.2 * radius),
        y_range=(-0.17 * radius, 1.14 * radius),
        bare=True,
        same_scale=True,
    )
