"""A fading memory of a driver: its exponential moving averages, as a well remembers months of rain.

    m(t) = m(t−1) + a (x(t) − m(t−1)),   a = 1 − exp(−1 / span)

A span is counted in rows. What happened that long ago weighs 1/e as much as the present.
Before a sequence begins, and wherever x is not known, x is taken to be its mean.
"""

from collections.abc import Sequence

import numpy as np

from nnstudio.data.series.sequences import Timeline
from nnstudio.data.table import Array


def rates(spans: Sequence[int]) -> Array:
    """The rule's a, for each span."""
    return np.asarray(-np.expm1(-1 / np.array(spans, dtype=float)))


def fading_averages(x: Array, mean: float, spans: Sequence[int], timeline: Timeline) -> Array:
    """[table row, span]. Each reads only its own row and earlier ones of its sequence."""
    from scipy.linalg.lapack import dtbtrs

    order = timeline.order
    departure = np.where(np.isnan(x), 0, x - mean)[order, None]
    goes_on = np.append(timeline.step[order][1:] > 0, False)
    averages = np.empty((len(x), len(spans)))
    for place, a in enumerate(rates(spans) if len(x) else ()):
        # The rule is m(t) − (1 − a) m(t−1) = a x(t): two diagonals, which LAPACK solves row by row.
        diagonals = np.array([np.ones(len(x)), (a - 1) * goes_on])
        averages[order, place] = dtbtrs(diagonals, a * departure, uplo="L")[0][:, 0] + mean
    return averages


def average_names(name: str, spans: Sequence[int]) -> tuple[str, ...]:
    return tuple(f"EMA{span}({name})" for span in spans)
