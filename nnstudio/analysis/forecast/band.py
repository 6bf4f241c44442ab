"""How far forecasts have been off: a back-test from a rolling origin.

The later half of the series is cut into blocks. For each, the design is trained afresh on the rows before the
block, and forecasts from every row in it. `widths` makes a band of their errors.
"""

import math
from collections.abc import Callable

import numpy as np

from nnstudio.analysis.forecast.widths import fewest_trials, pooled_widths, size_rule, widths_by_step
from nnstudio.analysis.network import Trained
from nnstudio.analysis.series.averaging import averaged, never_negative
from nnstudio.analysis.series.choices import SeriesPlan
from nnstudio.analysis.series.paths import TRIAL_MEMORY, affordable_origins, paths
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.splits import Split
from nnstudio.data.table import Array, Table
from nnstudio.engine.experiment import schedule_for
from nnstudio.engine.training.model import Model, Snapshot
from nnstudio.support.messages import Problem

_BLOCKS = 4
_MIN_TO_TRAIN = 6
_MAX_ORIGINS = 250
_MIN_TO_POOL = 3


def forecasts(
    network: Snapshot[Model],
    series: SeriesPlan | None,
    table: Table,
    origins: Array,
    steps: int,
    memory: int = TRIAL_MEMORY,
) -> Array:
    """As `paths`, but averaged with the smoothing where the plan says so."""
    if series and series.is_averaged:
        return averaged(network, series, table, origins, steps, memory).values[:, :, None]
    return paths(network, table, origins, steps, memory)


class BackTest:
    """Its networks are trained when first needed, and then serve any horizon."""

    def __init__(self, network: Trained, table: Table) -> None:
        """`table` is the network's own, oldest first."""
        self._network, self._table, self._series = network, table, network.record.plan.series
        rows = np.sort(network.data.timeline.place[np.concatenate(list(vars(network.data.split).values()))])
        self._rows, later = rows, rows[max(len(rows) // 2, _MIN_TO_TRAIN) :]
        self.blocks = [block for block in np.array_split(later, _BLOCKS) if len(block)]
        self._networks: dict[int, Snapshot[Model] | None] = {}
        # Such a forecast is steady enough for its errors to follow a law, which lets the steps share them.
        self.is_pooled = bool(self._series and (self._series.is_averaged or self._series.is_automatic))

    def trials_needed(self, level: float) -> int:
        return _MIN_TO_POOL if self.is_pooled else fewest_trials(level)

    def network_before(self, row: int, check: Callable[[], None] = lambda: None) -> Snapshot[Model] | None:
        """None where the rows before this one cannot train the design. `check` may raise, to give up."""
        if row not in self._networks:
            experiment, plan = self._network.experiment, self._network.record.plan
            try:
                data = plan.dataset(experiment.table, self._split_before(row))
                kind = schedule_for(has_committee=plan.has_committee)
                schedule = kind({0: kind.first_model(experiment.model, data)}, data, experiment.seed)
            except Problem:
                return self._networks.setdefault(row, None)
            while not schedule.finished:
                check()
                schedule.advance(math.inf, 0.05)
            self._networks[row] = schedule.final()
        return self._networks[row]

    def _split_before(self, row: int) -> Split:
        data = self._network.data
        rows, split = data.timeline.order[self._rows[self._rows < row]], data.split
        count = round(len(rows) * len(split.validation) / (len(split.validation) + len(split.train)))
        return Split(np.sort(rows[: len(rows) - count]), np.sort(rows[len(rows) - count :]), rows[:0])

    def trials(self, steps: int, check: Callable[[], None]) -> tuple[Array, Array]:
        """The origins, and their forecasts as [origin, step, target]."""
        most = affordable_origins(self._network.data, steps, _MAX_ORIGINS)
        origins, made = [np.empty(0, int)], [np.empty((0, steps, len(self._network.data.output_names)))]
        for block in self.blocks:
            if network := self.network_before(int(block[0]), check):
                origins.append(block[:: math.ceil(len(block) / most)])
                made.append(forecasts(network, self._series, self._table, origins[-1], steps))
        return np.concatenate(origins), np.concatenate(made)

    def band(
        self, table: Table, starts: Array, values: Array, level: float, check: Callable[[], None]
    ) -> tuple[Array, Array, Array]:
        """The low and high edges of some forecasts, NaN where trials are too few; and each step's trials.

        `values` is [start, step, target]. `starts` are rows of `table`, which goes on past the network's own.
        """
        data, available, steps = self._network.data, sum(map(len, self.blocks)), values.shape[1]
        low, high, counts = np.full_like(values, np.nan), np.full_like(values, np.nan), np.zeros(steps, int)
        if available < self.trials_needed(level):
            counts[0] = available
            return low, high, counts
        origins, made = self.trials(min(steps, available), check)
        rows = np.minimum(origins[:, None] + np.arange(made.shape[1]), table.rows - 1)
        measured = np.column_stack([table.column(name).values for name in data.output_names])
        errors = np.abs(made - measured[rows])
        errors[np.isnan(errors).any(axis=2)] = np.nan
        counts[: errors.shape[1]] = np.sum(~np.isnan(errors[:, :, 0]), axis=0)
        if counts[0] < self.trials_needed(level):
            return low, high, counts
        others, transform = self._other_inputs(table), data.inputs.line.transform
        is_logged = bool(transform and transform.logarithm)
        rule = pooled_widths if self.is_pooled else widths_by_step
        for k in range(values.shape[2]):
            history = self._table.column(data.output_names[k]).values
            own, features = values[:, :, k], np.dstack([others[rows], made[:, :, k]])
            size = size_rule(features[:, 0], errors[:, 0, k], history, is_logged=is_logged)
            sizes = size(np.dstack([others[starts[:, None] + np.arange(steps)], own]))
            widths = rule(errors[:, :, k] / size(features), steps, level) * sizes
            least = np.minimum(own, 0) if never_negative(history) else -np.inf
            low[:, :, k], high[:, :, k] = np.maximum(own - widths, least), own + widths
        return low, high, counts

    def _other_inputs(self, table: Table) -> Array:
        """[row, unit]: all that the network reads but the targets' past and the time."""
        skipped = {*self._network.data.output_names, *self._network.record.plan.column_roles.clock}
        others = tuple(each for each in self._network.data.inputs.variables if each.name not in skipped)
        return raw_matrix(others, table) if others else np.empty((table.rows, 0))
