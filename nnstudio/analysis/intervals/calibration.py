"""A network's intervals: prediction ± q σ(x), by normalised conformal prediction (Papadopoulos, 2008).

σ is the local scale of its held-out errors, and q the conformal quantile of those errors divided by σ.
Each target has its own σ, which may follow any input and that target's prediction.
In a dated table, neighbouring errors count as fewer, and a skewed amount's are taken as ratios.

raw [row, input unit] and outputs [row, target], both in the user's units.
"""

import math

import numpy as np

from nnstudio.analysis.intervals.conformal import check_level, conformal_quantile, fewest_scores
from nnstudio.analysis.intervals.local_scale import FOLDS, design_effect, fit_scale
from nnstudio.analysis.intervals.skewed import ends_at_zero, likeliest_logarithm
from nnstudio.analysis.scored import Scored
from nnstudio.analysis.scoring.significance import error_groups
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.series.ordering import times_of
from nnstudio.data.table import Array
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Problem, Remedy

USUAL_LEVEL = 0.9
LEVELS = (0.5, 0.8, USUAL_LEVEL, 0.95, 0.99)


def predicts_numbers(network: Scored) -> bool:
    return isinstance(network.model, Supervised) and bool(network.data.targets) and not network.data.classes


class Calibration:
    def __init__(self, network: Scored) -> None:
        """Raises a Problem if the network has no held-out errors. Training errors would be too small."""
        if not predicts_numbers(network):
            raise Problem("Only a network that predicts numbers has intervals. Leave out the level.")
        data, held_out = network.data, network.held_out
        self._more_errors = _more_errors(network)
        if held_out is None:
            raise _no_errors(network, self._more_errors)
        assert data.targets
        self.rows, self.outputs = held_out.rows, held_out.outputs
        self.raw = raw_matrix(data.inputs.variables, data.table, self.rows)
        self.measured = raw_matrix(data.targets.variables, data.table, self.rows)
        if not np.isfinite(self.outputs).all():
            raise Problem("Training diverged, so there is no interval. Train again with a lower rate.")
        roles = network.record.plan.column_roles
        # A network that reads its target's past corrects itself at each step, so its errors do not linger.
        clock = () if {*roles.targets} & {*roles.inputs} else roles.clock
        self._is_dated, self._groups = bool(clock), _groups(data, self.rows, clock)
        learned = raw_matrix(data.targets.variables, data.table, data.split.train)
        known = np.vstack([learned, self.measured]).T
        self._floors = np.array([0 if ends_at_zero(each) else -np.inf for each in known])
        self.logarithms, fits = [], []
        for values, measured, outputs in zip(known, self.measured.T, self.outputs.T, strict=True):
            logarithm = likeliest_logarithm(values, measured, outputs) if clock else None
            errors = logarithm.of(measured) - logarithm.of(outputs) if logarithm else measured - outputs
            features = np.column_stack([self.raw, outputs])
            with computing():
                fits.append(fit_scale(features, errors, self._groups, is_dated=self._is_dated))
            self.logarithms.append(logarithm)
        self.scales = [scale for scale, _ in fits]
        self._scores = np.column_stack([scores for _, scores in fits])

    def reaches(self, level: float) -> bool:
        return len(self.rows) >= fewest_scores(level)

    def bounds(self, raw: Array, outputs: Array, level: float) -> tuple[Array, Array]:
        """The lower and the upper ends, [row, target]."""
        check_level(level)
        if not self.reaches(level):
            raise Problem(
                "A {level:g}% interval needs {needed} held-out errors, and this network has {count}. "
                "Choose a lower level, or test on more rows.",
                level=100 * level,
                needed=fewest_scores(level),
                count=len(self.rows),
                remedy=self._more_errors,
            )
        scales = [each.at(np.column_stack([raw, outputs[:, k]])) for k, each in enumerate(self.scales)]
        half_widths = conformal_quantile(self._scores, level) * np.column_stack(scales)
        low, high = outputs - half_widths, outputs + half_widths
        for k, logarithm in enumerate(self.logarithms):
            if logarithm:
                low[:, k], high[:, k] = logarithm.around(outputs[:, k], half_widths[:, k])
        return np.maximum(low, self._floors), np.maximum(high, self._floors)

    def basis(self, level: float) -> Message:
        """What to expect of them. Counting the errors that calibrated them would prove nothing."""
        count = float(len(self.rows))
        if self._is_dated:
            inside = self._scores <= conformal_quantile(self._scores, level)
            count /= max(design_effect(each - each.mean(), self._groups) for each in inside.T)
        # The share that they hold has a beta distribution. This is two standard deviations of it.
        margin = 2 * math.sqrt(level * (1 - level) / (count + 2))
        return Message(
            "The {level:g}% intervals are calibrated on {count} held-out {count:error|errors}. Expect them "
            "to hold {least} to {most}% of new values of the same kind.",
            level=100 * level,
            count=len(self.rows),
            least=max(math.floor(100 * (level - margin)), 0),
            most=min(math.ceil(100 * (level + margin)), 100),
        )


def _groups(data: Dataset, rows: Array, clock: tuple[str, ...]) -> Array:
    """A later period spans few of a dated table's stretches, so it is cut afresh, into two for each fold."""
    groups = error_groups(data, rows)
    if not clock or groups.max() + 1 >= FOLDS:
        return groups
    times = np.nan_to_num(times_of([data.table.column(name) for name in clock])[rows])
    return np.asarray(np.searchsorted(np.sort(times), times) * 2 * FOLDS // len(rows))


def _more_errors(network: Scored) -> Remedy | None:
    """Cross-validation gives an error for every row, unless the table says which rows are tested."""
    plan = network.record.plan
    if plan.preparation.given or plan.column_roles.split or plan.folds:
        return None
    if plan.preparation.line.in_order:
        return None if network.held_out else Remedy(Message("Back-test"), {"holdout": "backtest"})
    return Remedy(Message("Cross-validate"), {"holdout": "folds"})


def _no_errors(network: Scored, remedy: Remedy | None) -> Problem:
    plan = network.record.plan
    if plan.preparation.given:
        return Problem(
            "Intervals need errors on rows that the network never learned from, and of imported weights "
            "that is not known. Train a network here instead."
        )
    if plan.all_folds:
        return Problem("Intervals need the errors of cross-validation. Let training reach its end.")
    return Problem(
        "Intervals need errors on rows that the network never learned from, and no row was held out. "
        "Train again with test rows, or with cross-validation (holdout=folds).",
        remedy=remedy,
    )
