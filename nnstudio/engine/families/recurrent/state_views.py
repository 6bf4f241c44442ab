"""What any network with a state remembers: its hidden states in time, and the influence of earlier rows."""

from functools import lru_cache
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset, Passage
from nnstudio.data.table import Array
from nnstudio.engine.figures import Plot, Series, Shading
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.views.in_time import Span, span_of
from nnstudio.support.messages import Message

# More units than this are drawn as a heat map.
_MAX_LINES = 4
_BAND_ROWS = 100
_MAX_STEPS = 400
_SEQUENCES_SHOWN = 4
_MAX_ROWS_BACK = 100
# Small enough to measure a slope, and large enough to stand out from rounding down to `_LEAST_INFLUENCE`.
_NUDGE, _LEAST_INFLUENCE = 1e-3, 1e-10


def context_names(units: int) -> tuple[str, ...]:
    return tuple(f"h{unit + 1}(t−1)" for unit in range(units))


@lru_cache(maxsize=2)
def steps_shown(data: Dataset) -> Span:
    """Those of the plot in time. Where that skips rows with no target, every step of a few sequences."""
    span, timeline = span_of(data), data.timeline
    if span.follows.mean() > 0.5:
        return span
    first = int(span.held_out.argmax())
    usable = np.isin(np.arange(data.table.rows), data.predictable_rows)
    rows, starts = timeline.leading_to(span.rows[first:][:_SEQUENCES_SHOWN], usable)
    rows, follows = rows[-_MAX_STEPS:], ~starts[-_MAX_STEPS:]
    follows[0] = False
    label = Message("step, sequence after sequence") if timeline.sequence.any() else Message("step")
    return Span(
        rows, np.arange(len(rows)) + 1.0, follows, ~np.isin(rows, data.split.train), span.t[:0], label
    )


def _states(snapshot: Snapshot[Any]) -> Plot:
    span = steps_shown(snapshot.data)
    passage = snapshot.data.passage(span.rows)
    h = snapshot.model.sweep(snapshot.weights, passage).h[passage.steps].T
    if len(h) <= _MAX_LINES:
        series = [each for j, state in enumerate(h) for each in span.series(f"h{j + 1}", state, j)]
        return Plot(span.label, Message("state"), tuple(series), whole_x=True)
    first, last = span.time[0], span.time[-1]
    cells = np.full((len(h), int(last - first) + 1), np.nan)
    cells[:, (span.time - first).astype(int)] = h
    # Shadings are drawn smoothed, which would blend each unit into its neighbours.
    cells = np.repeat(cells, max(_BAND_ROWS // len(h), 1), axis=0)
    shading = Shading(cells, (first - 0.5, last + 0.5), (0.5, len(h) + 0.5), "signed", Message("state"))
    return Plot(span.label, Message("hidden unit"), (), shading, whole_x=True)


@lru_cache(maxsize=2)
def _nudged_copies(data: Dataset) -> Passage:
    """The rows that lead to the last training target: as they are, then with one row nudged in each copy."""
    x = data.passage(data.split.train[-1:]).x[-_MAX_ROWS_BACK - 1 :]
    copies, back = np.tile(x, (len(x) + 1, 1, 1)), np.arange(len(x))
    copies[back + 1, -1 - back] += _NUDGE * np.random.default_rng(0).choice([-1, 1], x.shape[1])
    steps = np.arange(len(copies) * len(x))
    return Passage(copies.reshape(len(steps), -1), steps % len(x) == 0, steps[len(x) - 1 :: len(x)])


def _influence(snapshot: Snapshot[Any]) -> Plot:
    # The net inputs, since a softmax that is sure of its class hardly moves.
    net: Array = snapshot.model.sweep(snapshot.weights, _nudged_copies(snapshot.data)).output_net
    slopes = np.maximum(np.abs(net[:, 1:] - net[:, :1]).max(axis=0) / _NUDGE, _LEAST_INFLUENCE)
    line = Series("", np.arange(len(slopes), dtype=float), slopes, "line" if len(slopes) > 1 else "points")
    return Plot(Message("rows back"), Message("slope of the output"), (line,), log_y=True, whole_x=True)


STATES = View("states", Message("Hidden states in time"), _states, wide=True)
INFLUENCE = View("influence", Message("Influence of earlier rows"), _influence, extra=True)
