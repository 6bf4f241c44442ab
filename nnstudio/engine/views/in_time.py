"""A sequence as it runs: the target and the network's output against time."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.series.clocks import moments
from nnstudio.data.table import Array
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.training.model import Snapshot, View
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Text

# More steps than this would blur into a band.
_MAX_STEPS = 400
_MAX_DOTTED = 60


@dataclass(frozen=True, eq=False)
class Span:
    """The rows on show, with sequences laid end to end. `time` is their date, or counts the steps from 1."""

    rows: Array
    time: Array
    # Whether each row comes straight after the one before it.
    follows: Array
    held_out: Array
    t: Array
    label: Text
    are_dates: bool = False

    def series(self, name: Text, y: Array, colour: int | None, chosen: Array | None = None) -> list[Series]:
        """A line that lifts at every break, with a dot for each step that has no neighbour."""
        chosen = np.ones(len(y), dtype=bool) if chosen is None else chosen
        joined = (self.follows & np.roll(chosen, 1))[chosen]
        time, y, breaks = self.time[chosen], y[chosen], np.flatnonzero(~joined)[1:]
        lone = ~joined & ~np.append(joined[1:], False)[: len(joined)]
        line = Series(
            name, np.insert(time, breaks, time[breaks]), np.insert(y, breaks, np.nan), colour=colour
        )
        dotted = lone | (len(self.rows) <= _MAX_DOTTED)
        dots = Series(
            name if lone.all() else "", time[dotted], y[dotted], "points", colour, self.rows[chosen][dotted]
        )
        return [line] * (not lone.all()) + [dots] * bool(dotted.any())


@lru_cache(maxsize=2)
def span_of(data: Dataset) -> Span:
    """Every step; or, of a long record, those around the first that is held out."""
    assert data.targets
    used = np.zeros(data.table.rows, dtype=bool)
    used[np.concatenate(list(vars(data.split).values()))] = True
    rows, starts = data.timeline.stretches(used)
    if data.inputs.line.spans:
        # A memory runs on between readings, however rare they are.
        starts = np.diff(data.timeline.sequence[rows], prepend=-1) != 0
    held_out, total = ~np.isin(rows, data.split.train), len(rows)
    first = max(min(int(held_out.argmax()) - _MAX_STEPS // 2, total - _MAX_STEPS), 0)
    shown = slice(first, first + _MAX_STEPS)
    rows, follows = rows[shown], ~starts[shown]
    follows[0] = False
    label: Text = (
        Message("step, sequence after sequence") if data.timeline.sequence.any() else Message("step")
    )
    time, are_dates, clock = data.timeline.place[rows] + 1.0, False, data.inputs.line.clock
    # A state is drawn step by step, and its plot lies beside this one.
    if clock and not (data.inputs.line.remembers or data.timeline.sequence.any()):
        dates, are_seconds = moments(tuple(map(data.table.column, clock)))
        if np.all(np.diff(dates[rows]) > 0):
            time, are_dates, label = dates[rows], are_seconds, clock[0]
    if len(rows) < total:
        label = Message("{steps} ({count} of {total} shown)", steps=label, count=len(rows), total=total)
    t = raw_matrix(data.targets.variables, data.table, rows)
    return Span(rows, time, follows, held_out[shown], t, label, are_dates)


def _signal(snapshot: Snapshot[Supervised]) -> tuple[Text, Array, Array]:
    """What is drawn: its name, the target and the output."""
    data, span = snapshot.data, span_of(snapshot.data)
    outputs = snapshot.model.outputs_at(snapshot.weights, data, span.rows)
    if len(data.classes) > 2:
        return Message("probability of the true class"), np.ones(len(outputs)), (outputs * span.t).sum(axis=1)
    if data.classes:
        return Message("probability of {label}", label=data.classes[-1]), span.t[:, -1], outputs[:, -1]
    return data.output_names[0], span.t[:, 0], outputs[:, 0]


def _in_time(snapshot: Snapshot[Supervised]) -> Plot:
    span, (name, target, output) = span_of(snapshot.data), _signal(snapshot)
    series = (
        *span.series(Message("target"), target, None),
        *span.series(Message("output"), output, 0, ~span.held_out),
        *span.series(Message("held out"), output, 1, span.held_out),
    )
    low, high = (0, 1) if snapshot.data.classes else (float(target.min()), float(target.max()))
    margin = 0.15 * (high - low) or 1.0
    return Plot(
        span.label, name, series, whole_x=True, y_range=(low - margin, high + margin), dates_x=span.are_dates
    )


def in_time_view(data: Dataset) -> View:
    """Takes the place of the fitted curve where `data.is_sequential`."""
    title = Message("Classes in time") if data.classes else Message("Output in time")
    return View("fit", title, _in_time)
