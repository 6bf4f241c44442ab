"""How far forecasts have been off: a back-test from a rolling origin.

The later half of the series is cut into blocks. For each, the design is trained afresh on a table that ends
before the block, and forecasts from every row in it. The band at step h is the ⌈(n + 1) level⌉-th smallest
of the n absolute errors at that step, which a further error of the same kind exceeds at most 1 − level of
the time.
"""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from nnstudio.analysis.forecast.paths import paths
from nnstudio.analysis.network import Trained
from nnstudio.analysis.study import Study
from nnstudio.data.table import Array, Table
from nnstudio.engine.experiment import Experiment
from nnstudio.support.messages import Problem

_BLOCKS = 4
_MIN_TRIALS = 8
_MIN_TO_TRAIN = 6
_MAX_ORIGINS = 250
# A network with a state reads its whole passage again at each step, so it gets fewer origins.
_MEMORY = 100
_MAX_READS = 3_000_000


def fewest_trials(level: float) -> int:
    return max(_MIN_TRIALS, math.ceil(level / (1 - level) - 1e-9))


class BackTest:
    """Its networks are trained when first needed, and then serve any horizon."""

    def __init__(self, network: Trained, table: Table) -> None:
        """`table` is the network's own, oldest first."""
        self._network, self._table = network, table
        rows = np.sort(network.data.timeline.place[np.concatenate(list(vars(network.data.split).values()))])
        later = rows[max(len(rows) // 2, _MIN_TO_TRAIN) :]
        self.blocks = [block for block in np.array_split(later, _BLOCKS) if len(block)]
        self._networks: dict[int, Trained | None] = {}

    def network_before(self, row: int, check: Callable[[], None] = lambda: None) -> Trained | None:
        """None where the rows before this one cannot train the design. `check` may raise, to give up."""
        if row not in self._networks:
            try:
                study = Study(self._experiment_before(row))
            except Problem:
                return self._networks.setdefault(row, None)
            while not study.finished:
                check()
                study.advance(seconds=0.05)
            self._networks[row] = Trained(study)
        return self._networks[row]

    def _experiment_before(self, row: int) -> Experiment:
        experiment, column_roles = self._network.experiment, self._network.record.plan.column_roles
        settings: dict[str, object] = {"inputs": column_roles.inputs, "targets": column_roles.targets}
        settings |= {"task": "numbers", "split": "", "holdout": "none", "time": "none"}
        split = self._network.data.split
        if len(split.validation) and experiment.values().get("validation") == "auto":
            settings["validation"] = len(split.validation) / (len(split.validation) + len(split.train))
        return replace(experiment, table=_head(self._table, row)).with_values(settings)

    def errors(self, steps: int, check: Callable[[], None]) -> Array:
        """[origin, step, target]; NaN where there was no forecast, or nothing to compare it with."""
        table, targets = self._table, self._network.record.plan.column_roles.targets
        measured = np.column_stack([table.column(name).values for name in targets])
        measured = np.vstack([measured, np.full((steps, len(targets)), np.nan)])
        most = _MAX_ORIGINS
        if self._network.data.inputs.line.remembers:
            most = min(most, max(_MAX_READS // (_BLOCKS * steps * (_MEMORY + steps)), _MIN_TRIALS))
        found = [np.empty((0, steps, len(targets)))]
        for block in self.blocks:
            if network := self.network_before(int(block[0]), check):
                origins = block[:: math.ceil(len(block) / most)]
                forecasts = paths(network, table, origins, steps, _MEMORY)
                found.append(forecasts - measured[origins[:, None] + np.arange(steps)])
        return np.concatenate(found)

    def half_widths(self, steps: int, level: float, check: Callable[[], None]) -> tuple[Array, Array]:
        """[step, target], NaN from the first step with too few trials; and each step's count of trials."""
        origins, targets = sum(map(len, self.blocks)), len(self._network.record.plan.column_roles.targets)
        widths, trials = np.full((steps, targets), np.nan), np.zeros(steps, dtype=int)
        if origins < fewest_trials(level):
            trials[0] = origins
            return widths, trials
        sizes = np.abs(self.errors(min(steps, origins), check))
        for step in range(sizes.shape[1]):
            errors = np.sort(sizes[~np.isnan(sizes[:, step]).any(axis=1), step], axis=0)
            trials[step] = len(errors)
            # Trials from neighbouring origins overlap. Fewer than the horizon are in effect one trial.
            if len(errors) < max(fewest_trials(level), step + 1):
                break
            widths[step] = errors[math.ceil((len(errors) + 1) * level - 1e-9) - 1]
        # A later step is never known better than an earlier one, whatever a few trials suggest.
        return np.maximum.accumulate(widths), trials


def _head(table: Table, rows: int) -> Table:
    columns = tuple(
        replace(each, values=each.values[:rows], strays=tuple(at for at in each.strays if at[0] < rows))
        for each in table.columns
    )
    return replace(table, columns=columns, lines=None if table.lines is None else table.lines[:rows])
