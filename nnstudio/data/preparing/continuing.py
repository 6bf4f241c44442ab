"""New rows as a network reads them. If their dates follow the training table's, they carry on from it."""

from dataclasses import dataclass, replace

import numpy as np

from nnstudio.data.preparing.coding import Coding, in_target_units, raw_matrix
from nnstudio.data.preparing.splits import stacked
from nnstudio.data.roles.gaps import with_gaps
from nnstudio.data.series.clocks import moments
from nnstudio.data.series.ordering import reordered
from nnstudio.data.series.sequences import DelayLine, after_blank
from nnstudio.data.table import Array, Table
from nnstudio.support.messages import Message

# After so many spans with no news, an average has returned to its mean.
_SPANS_TO_FORGET = 20
_MAX_BRIDGED = 100_000


@dataclass(frozen=True, eq=False)
class NewRows:
    # By row: the unscaled inputs, and whether the delays reach back to before anything known.
    raw: Array
    too_early: Array
    # The scaled inputs to read, in order of time, and whether each starts afresh.
    x: Array
    starts: Array
    # The row of each. Those of the training table, which only lead up to the new ones, are below 0.
    rows: Array
    continues: bool
    notes: tuple[Message, ...]
    # All that was read: any rows of the training table, and then the new ones.
    table: Table

    def in_target_units(self, outputs: Array, inputs: Coding) -> Array:
        """The outputs for `x`, with a series' logarithm and differences undone."""
        table = with_gaps(self.table, {each.name: each.gap_marks for each in inputs.variables})
        return in_target_units(outputs, inputs.line, table, self.rows + table.rows - len(self.raw))


def new_rows(inputs: Coding, trained_on: Table, matched: Table) -> NewRows:
    """`matched` holds the columns that `inputs` reads."""
    line, notes = inputs.line, list[Message]()
    joined = _after_history(inputs, trained_on, matched, notes) if line.follows_on else matched
    lead, timeline = joined.rows - matched.rows, line.timeline(joined)
    raw = raw_matrix(inputs.variables, joined)
    is_read = np.asarray(~np.isnan(raw).any(axis=1))
    is_read[:lead] &= line.remembers
    rows, starts = timeline.stretches(is_read)
    x, too_early = inputs.scaling.apply(raw[rows]), line.too_early(timeline)[lead:]
    return NewRows(raw[lead:], too_early, x, starts, rows - lead, lead > 0, tuple(notes), joined)


def follows(line: DelayLine, old: Table, new: Table) -> bool:
    """Whether the new table's dates carry straight on from the old one's."""
    return _skipped_steps(_times(line, old), np.fmin.reduce(_times(line, new), initial=np.nan)) == 0


def _after_history(inputs: Coding, trained_on: Table, new: Table, notes: list[Message]) -> Table:
    """The training table and then the new rows; or those alone, if they do not follow it."""
    line = inputs.line
    if not (line.spans or line.looks_back or line.remembers):
        return new
    times, first = _times(line, trained_on), np.fmin.reduce(_times(line, new), initial=np.nan)
    skipped = _skipped_steps(times, first) if all(map(new.find, inputs.column_names)) else None
    # Only a memory can fade across a gap. Delays and a state would be fed values that nobody measured.
    if skipped is None or (skipped and (line.looks_back or line.remembers or line.sequence_column)):
        unread = [each for each in map(new.find, line.clock) if each and each.strays]
        if line.spans and unread and np.isnan(first):
            notes.append(
                Message(
                    "“{text}” is no clear date, so the memory starts from average conditions. "
                    "Write the dates year first, like 2024-01-31.",
                    text=unread[0].strays[0][1],
                )
            )
        elif line.spans and not first <= np.fmin.reduce(times):
            notes.append(
                Message(
                    "These rows do not follow the dates of {file}, so the memory starts from average "
                    "conditions, and about the first {count} are less sure.",
                    file=trained_on.name,
                    count=min(max(line.spans), new.rows),
                )
            )
        return new
    notes.append(
        Message(
            "These rows carry on from {file}, after a gap that is taken to have had average conditions.",
            file=trained_on.name,
        )
        if skipped
        else Message("These rows carry on from the end of {file}.", file=trained_on.name)
    )
    skipped = min(skipped, _SPANS_TO_FORGET * max(line.spans, default=0), _MAX_BRIDGED)
    return _joined(inputs, trained_on, skipped, new)


def _joined(inputs: Coding, old: Table, skipped: int, new: Table) -> Table:
    """With empty rows between them. Those have no time, and so stay behind the old table's latest row."""
    order, columns = inputs.line.timeline(old).order, []
    for column in map(reordered(old, order).column, inputs.column_names):
        gap = replace(column, values=np.full(skipped, np.nan), strays=())
        columns.append(stacked(stacked(column, gap), new.column(column.name)))
    breaks = np.concatenate([after_blank(old)[order], np.zeros(skipped), after_blank(new)])
    return Table(new.name, tuple(columns), lines=np.cumsum(1 + breaks).astype(int))


def _times(line: DelayLine, table: Table) -> Array:
    """Each row's time as one number. It is NaN where the table does not say."""
    found = tuple(each for each in map(table.find, line.clock) if each and each.kind != "text")
    return moments(found)[0] if found and len(found) == len(line.clock) else np.full(table.rows, np.nan)


def _skipped_steps(times: Array, first: float) -> int | None:
    """How many usual steps are missing between the last of the times and `first`; None unless it is later."""
    times = np.unique(times[~np.isnan(times)])
    if len(times) < 2 or not first > times[-1]:
        return None
    steps, leap = np.diff(times), first - times[-1]
    # A leap that the table itself often makes, such as a weekend, is no gap.
    return 0 if leap <= np.quantile(steps, 0.9) else max(round(min(leap / np.median(steps), 1e9)) - 1, 0)
