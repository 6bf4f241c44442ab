"""How far the restarts of one design disagree: in the error that they reach, and in their predictions."""

from dataclasses import dataclass, replace

import numpy as np

from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import ResultItem
from nnstudio.analysis.prediction import predictions_by
from nnstudio.data.table import Array, Table
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.training.supervised import Supervised
from nnstudio.engine.views.fit import padded
from nnstudio.engine.views.fitness import fitness_plot
from nnstudio.support.messages import Message

# Fewer restarts than this are a choice, not a spread.
MIN_RESTARTS = 5


@dataclass(frozen=True, eq=False)
class Spread:
    """Every restart's prediction for one row and one target."""

    name: str
    # Numbers or, where there are classes, places among them. NaN for a restart that diverged.
    answers: Array
    kept: float
    classes: tuple[str, ...] = ()
    measured: float | None = None

    @property
    def middle(self) -> tuple[float, float]:
        """The 10th and 90th percentiles."""
        low, high = np.nanpercentile(self.answers, [10, 90])
        return float(low), float(high)

    @property
    def votes(self) -> dict[str, int]:
        return {label: int(np.sum(self.answers == place)) for place, label in enumerate(self.classes)}

    def summary(self) -> Message:
        count = len(self.answers)
        if self.classes:
            label, votes = max(self.votes.items(), key=lambda each: each[1])
            return Message(
                "{votes} of {count} restarts predict {label}", votes=votes, count=count, label=label
            )
        low, high = self.middle
        return Message(
            "{count} restarts: 8 in 10 predict from {low} to {high}",
            count=count,
            low=f"{low:.4g}",
            high=f"{high:.4g}",
        )

    def plot(self) -> Plot:
        return self._of_votes() if self.classes else self._of_numbers()

    def _of_votes(self) -> Plot:
        """A dot for each start, heaped by the class that it chose."""
        series = []
        for place, (label, votes) in enumerate(self.votes.items()):
            level, along = np.divmod(np.arange(votes), 10)
            name = Message("{label}: {votes}", label=label, votes=votes)
            series.append(Series(name, 12.0 * place + along, level + 1.0, "points", place))
        ranges = (-1, 12 * len(self.classes) - 2), (0, len(self.answers) / 10 + 2)
        return Plot("", "", tuple(series), x_range=ranges[0], y_range=ranges[1], bare=True)

    def _of_numbers(self) -> Plot:
        count, ends = len(self.answers), np.array([0, len(self.answers) + 1.0])
        series = [
            Series("", ends[[0, 1, 1, 0]], np.repeat(self.middle, 2), "band"),
            Series(Message("each restart"), np.arange(count) + 1.0, self.answers, "points"),
            Series(Message("the restart that is kept"), ends, np.full(2, self.kept), "dashed", 2),
        ]
        if self.measured is not None:
            name = Message("measured, {value}", value=f"{self.measured:.5g}")
            series.append(Series(name, ends, np.full(2, self.measured), "line", 1))
        heights = np.concatenate([each.y for each in series])
        span = padded(heights[np.isfinite(heights)])
        return Plot(
            Message("restart"), self.name, tuple(series), whole_x=True, x_range=(0, count + 1), y_range=span
        )


@dataclass(frozen=True, eq=False)
class Spreads:
    """`predictions` is indexed [restart, row, target], and `kept` and `measured` [row, target]."""

    names: tuple[str, ...]
    classes: tuple[str, ...]
    answers: Array
    kept: Array
    measured: Array

    @property
    def first_row(self) -> int:
        """The first with a prediction: earlier ones may only fill a delay line."""
        return int(np.isnan(self.kept[:, 0]).argmin())

    def at(self, row: int, target: int = 0) -> Spread | None:
        """None for a row with no prediction."""
        answers, measured = self.answers[:, row, target], float(self.measured[row, target])
        if np.isnan(answers).all():
            return None
        known = None if np.isnan(measured) else measured
        return Spread(self.names[target], answers, float(self.kept[row, target]), self.classes, known)


def has_spread(network: Trained) -> bool:
    is_one_network = isinstance(network.model, Supervised) and network.offer is None
    return is_one_network and len(network.record.start_weights) >= MIN_RESTARTS


def spreads_of(network: Trained, table: Table) -> Spreads:
    """A column of `table` that is named as a target gives the measured values."""
    assert network.data.targets
    names = tuple(variable.name for variable in network.data.targets.variables)
    *answers, kept = (
        np.column_stack([column.values for column in columns[: len(names)]])
        for columns in predictions_by(network, [*network.record.start_weights, network.weights], table)
    )
    measured = np.column_stack(
        [
            column.values if column and column.kind == "number" else np.full(table.rows, np.nan)
            for column in map(table.find, names)
        ]
    )
    return Spreads(
        names, network.data.classes, np.where(np.isfinite(answers), answers, np.nan), kept, measured
    )


def of_restart_errors(network: Trained) -> tuple[ResultItem, ...]:
    errors = np.array(network.record.start_errors)
    if len(errors) < MIN_RESTARTS or not isinstance(network.model, Supervised) or network.offer:
        return ()
    series = Series("", np.arange(len(errors)) + 1.0, errors, "points")
    plot = Plot(Message("restart"), network.model.error_name(), (series,), log_y=True, whole_x=True)
    about = Message("Restarts that end at different errors have found different minima, or need more epochs.")
    return (ResultItem("starts", Message("The training error that each restart reached"), plot, about),)


def of_search(network: Trained) -> tuple[ResultItem, ...]:
    if not (isinstance(network.model, Supervised) and network.model.generations_first):
        return ()
    plot = replace(fitness_plot(network.snapshot), marker=None)
    about = Message("Fitness is the error on the training rows before back-propagation, so lower is fitter.")
    return (ResultItem("fitness", Message("The search for initial weights"), plot, about),)
