"""Whether a dated table's drivers get a fading memory, and how long: tried on later training rows.

The judge is a ridge regression, which takes milliseconds and so can serve every model.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from nnstudio.data.likeness import sampled
from nnstudio.data.roles.column_roles import ColumnRoles
from nnstudio.data.series.clocks import moments
from nnstudio.data.series.memory import fading_averages
from nnstudio.data.series.ordering import times_of
from nnstudio.data.series.sequences import DelayLine
from nnstudio.data.table import Array, Table
from nnstudio.support.messages import N_, Message, Remedy, listed

_DAY = 86_400
# The spans on offer, in days: from two hours to thirty years, each about four times the last.
_LADDER = np.array([1 / 12, 1 / 2, 2, 7, 30, 90, 365, 1095, 3650, 10_950])
# A usual step in days, with the name of an axis and of a list of spans that count such steps.
_STEPS = (
    (1 / 24, N_("hours"), N_("{spans} hours")),
    (1, N_("days"), N_("{spans} days")),
    (7, N_("weeks"), N_("{spans} weeks")),
    (30.44, N_("months"), N_("{spans} months")),
    (365.25, N_("years"), N_("{spans} years")),
)
_ROWS = (0, N_("rows"), N_("{spans} rows"))
# A span is judged only by a record this many times as long.
_SPANS_IN_A_RECORD = 3
_MIN_ROWS, _MAX_ROWS, _MAX_DRIVERS, _MAX_VALUES = 36, 6000, 40, 20_000_000
# The later half of the rows is predicted in this many blocks, each from all the rows before it.
_BLOCKS = 3
_RIDGES = np.logspace(-4, 0, 5)
# The share of the squared error that may be left: by any memory, by a longer one, and by one spare span.
_TO_REMEMBER, _TO_LENGTHEN, _SPARE_SPAN = 0.85, 0.95, 1.25
# This share of the variance is added to every error, so that a fit that is all but exact gains nothing.
_NEGLIGIBLE = 0.005
# A gain is believed if this share of the variance is left, or changes correlate by so many standard errors.
_CLOSE_FIT, _STANDARD_ERRORS = 0.2, 2.5


@dataclass(frozen=True)
class TimeStep:
    """The usual time from one row to the next. `days` is 0 where the table does not say."""

    days: float

    @classmethod
    def of(cls, table: Table, clock: Sequence[str]) -> "TimeStep":
        if not clock:
            return cls(0)
        times, are_seconds = moments(tuple(map(table.column, clock)))
        steps = np.diff(np.unique(times[np.isfinite(times)]))
        if not len(steps):
            return cls(0)
        usual = np.median(steps)
        if np.mean(np.abs(steps - usual) <= usual / 4) < 0.75:
            return cls(0)
        are_years = np.nanmin(times) >= 1000 and np.nanmax(times) <= 2200
        return cls(float(usual / _DAY if are_seconds else usual * 365.25 if are_years else 0))

    @property
    def _named(self) -> tuple[float, str, str]:
        return next((each for each in _STEPS if abs(self.days / each[0] - 1) < 0.05), _ROWS)

    @property
    def unit(self) -> Message:
        return Message(self._named[1])

    def told(self, spans: Sequence[int]) -> Message:
        return Message(self._named[2], spans=listed([str(span) for span in spans], 12))

    def ladder(self, rows: int) -> tuple[int, ...]:
        """The spans, in rows, that a record of so many rows can judge."""
        days = self._named[0] or (self.days if self.days > 1 / 24 else 1)
        spans = np.unique(np.round(_LADDER / days - 1e-9)).astype(int)
        return tuple(int(span) for span in spans if 1 <= span <= rows / _SPANS_IN_A_RECORD)


def drivers_of(table: Table, column_roles: ColumnRoles) -> tuple[str, ...]:
    """The inputs that a memory holds: numbers, other than the time and the target's own past."""
    others = column_roles.targets + column_roles.clock
    return tuple(
        name for name in column_roles.inputs if name not in others and table.column(name).kind == "number"
    )


def may_remember(table: Table, column_roles: ColumnRoles, line: DelayLine) -> bool:
    """Whether this is a record of drivers and a numeric response, with one row for each time."""
    if not column_roles.clock or column_roles.classes or table.rows < _MIN_ROWS:
        return False
    times = times_of([table.column(name) for name in column_roles.clock])
    if line.sequence_column:
        times = times + 1j * table.column(line.sequence_column).values
    is_record = len(np.unique(times)) >= 0.95 * table.rows
    return is_record and 0 < len(drivers_of(table, column_roles)) <= _MAX_DRIVERS


def chosen_spans(
    table: Table, column_roles: ColumnRoles, line: DelayLine, rows: Array
) -> tuple[tuple[int, ...], Message | None]:
    """The spans that help, which may be none, and the reason. No target but those of `rows` is read."""
    step, drivers = TimeStep.of(table, column_roles.clock), drivers_of(table, column_roles)
    timeline = DelayLine(in_order=True, sequence_column=line.sequence_column, clock=line.clock).timeline(
        table
    )
    reach = np.ptp(timeline.step[rows]) + 1 if len(rows) else table.rows
    ladder = step.ladder(reach)[: max(_MAX_VALUES // (table.rows * len(drivers)) - 1, 0)]
    offer = Remedy(Message("Add a memory"), {"memory": ladder[:5]})
    if ladder and not len(rows):
        reason = Message("Every row is tested, so none is left to try a fading memory on.", remedy=offer)
        return (), reason
    if not ladder or len(rows) < _MIN_ROWS:
        return (), None
    rows = sampled(rows, _MAX_ROWS)
    rows = rows[np.argsort(timeline.step[rows], kind="stable")]
    history = timeline.step <= timeline.step[rows[-1]]
    # [row, the present and then each span, driver]
    x = np.zeros((len(rows), 1 + len(ladder), len(drivers)))
    for place, values in enumerate(table.column(name).values for name in drivers):
        if not np.isnan(values[history]).all():
            mean = float(np.nanmean(values[history]))
            x[:, 0, place] = np.where(np.isnan(values[rows]), mean, values[rows])
            x[:, 1:, place] = fading_averages(values, mean, ladder, timeline)[rows]
    t = np.column_stack([table.column(name).values[rows] for name in column_roles.targets])
    with np.errstate(all="ignore"):
        count = _helpful_count(x, t)
    if not count:
        return (), Message("A fading memory of the inputs did not help on later training rows.", remedy=offer)
    return ladder[:count], Message(
        "The inputs get a fading memory, of {spans}, because it helped on later training rows.",
        spans=step.told(ladder[:count]),
        remedy=Remedy(Message("Use no memory"), {"memory": "none"}),
    )


def _helpful_count(x: Array, t: Array) -> int:
    """How many of the spans to keep, from the shortest on."""
    t = (t - t.mean(axis=0)) / np.where(np.ptp(t, axis=0) > 0, t.std(axis=0), 1)
    if not (np.isfinite(np.square(x).sum()) and np.isfinite(t).all()):
        return 0
    later = t[len(t) // 2 :]
    predicted = [_later_predictions(x[:, : count + 1].reshape(len(x), -1), t) for count in range(x.shape[1])]
    errors, best = [np.square(each - later).mean() + _NEGLIGIBLE for each in predicted], 1
    for count in range(2, len(errors)):
        if errors[count] < _TO_LENGTHEN * errors[best]:
            best = count
    gains = errors[best] < _TO_REMEMBER * errors[0]
    is_real = errors[best] < _CLOSE_FIT * later.var(axis=0).mean() or _change_together(predicted[best], later)
    if not (gains and is_real):
        return 0
    # The final network learns from more rows, and a memory too short costs more than one too long.
    return best + int(best + 1 < len(errors) and errors[best + 1] < _SPARE_SPAN * errors[best])


def _change_together(predicted: Array, t: Array) -> bool:
    """Unrelated series that wander often agree in level by chance, but not in their changes."""
    for stride in (1, max(len(t) // 30, 1)):
        ours, theirs = (np.diff(each[::stride], axis=0) for each in (predicted, t))
        ours, theirs = ours - ours.mean(axis=0), theirs - theirs.mean(axis=0)
        correlations = (ours * theirs).mean(axis=0) / (ours.std(axis=0) * theirs.std(axis=0))
        if np.any(correlations * np.sqrt(len(ours)) > _STANDARD_ERRORS):
            return True
    return False


def _later_predictions(x: Array, t: Array) -> Array:
    """For the later half of the rows, with the ridge that does best on them."""
    blocks = []
    for block in np.array_split(np.arange(len(x) // 2, len(x)), _BLOCKS):
        known, level = x[: block[0]], t[: block[0]].mean(axis=0)
        centre, spread = known.mean(axis=0), np.where(np.ptp(known, axis=0) > 0, known.std(axis=0), np.inf)
        known, asked = (known - centre) / spread, (x[block] - centre) / spread
        variances, axes = np.linalg.eigh(known.T @ known / len(known))
        along, asked = axes.T @ (known.T @ (t[: block[0]] - level)) / len(known), asked @ axes
        blocks.append([level + asked @ (along / (variances + ridge)[:, None]) for ridge in _RIDGES])
    by_ridge = np.concatenate(blocks, axis=1)
    return np.asarray(by_ridge[np.square(by_ridge - t[len(x) // 2 :]).sum(axis=(1, 2)).argmin()])
