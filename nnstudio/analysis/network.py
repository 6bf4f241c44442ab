"""A scored network with what is to be said of it, and its predictions for new rows."""

from functools import cached_property

from nnstudio.analysis.findings import findings_of
from nnstudio.analysis.intervals.calibration import Calibration
from nnstudio.analysis.intervals.conformal import check_level
from nnstudio.analysis.prediction import Prediction, prediction_of
from nnstudio.analysis.scored import Scored
from nnstudio.analysis.scoring.testing import both_ways
from nnstudio.analysis.searched import search_verdict
from nnstudio.data.table import Table
from nnstudio.engine.numerics.threads import computing
from nnstudio.support.messages import Message


class Trained(Scored):
    @cached_property
    def notes(self) -> tuple[Message, ...]:
        """What was guessed or left out, and what deserves a warning."""
        return (
            *self.record.plan.notes,
            *self.data.table.notes,
            *([both_ways(self.data, self.tests)] if len(self.tests) > 1 else []),
            *self.model.advice(self.data),
            *self.model.findings(self.snapshot),
            *self.findings,
        )

    @cached_property
    def verdict(self) -> Message | None:
        """How a committee did against one small network, or a search against plain restarts."""
        return self._verdict or search_verdict(self)

    @cached_property
    def findings(self) -> tuple[Message, ...]:
        """What is wrong with the result, such as overfitting. They wait for the end of training."""
        with computing():
            return findings_of(self)

    @cached_property
    def calibration(self) -> Calibration:
        """What its intervals rest on. Raises a Problem if it can have none."""
        return Calibration(self)

    def predict_table(self, table: Table, level: float | None = None) -> Prediction:
        """With a level, each number comes with an interval that holds that share of new values."""
        if level is None:
            return prediction_of(self, table)
        check_level(level)
        return prediction_of(self, table, (self.calibration, level))
