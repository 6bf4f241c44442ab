"""What there is to say about a trained network's predictions, ready to be shown."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from nnstudio.analysis.clustering.clusters import Clusters
from nnstudio.analysis.findings import main_score
from nnstudio.analysis.in_time.pulse import of_pulses
from nnstudio.analysis.in_time.record import of_record
from nnstudio.analysis.network import Trained
from nnstudio.analysis.plots_and_tables import (
    ResultItem,
    of_classes,
    of_importance,
    of_regression,
    of_responses,
    score_table,
)
from nnstudio.analysis.scoring.horizon import horizon_headline
from nnstudio.analysis.scoring.scores import PART_TITLES, Predictions, relative_errors, score_text
from nnstudio.analysis.sensitivity import Sensitivity
from nnstudio.analysis.spread import of_restart_errors, of_search
from nnstudio.data.preparing.coding import as_labels, raw_matrix
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.figures import Plot
from nnstudio.support.messages import Message, Remedy, tr


@dataclass(frozen=True, eq=False)
class Results:
    network: Trained
    headline: Message
    # The part that the headline, the plot and the rows speak of: the most honest there is.
    part: str
    rows: Table
    exhibits: tuple[ResultItem, ...] = ()
    findings: tuple[Message, ...] = ()
    map: Plot | None = None

    @property
    def plot(self) -> Plot | None:
        """Predicted against measured."""
        fit = next((each.content for each in self.exhibits if each.key == "fit"), None)
        return fit if isinstance(fit, Plot) else None

    @property
    def scores(self) -> Table:
        """As text, with the baselines among them. The first column names the lines."""
        return score_table(
            self.network.scores,
            is_imported=bool(self.network.record.plan.preparation.given),
            is_cross_validated=self.network.is_cross_validated,
        )

    @cached_property
    def sensitivity(self) -> Sensitivity | None:
        return Sensitivity(self.network) if self.network.predictions else None

    @property
    def hidden_sizes(self) -> list[Any]:
        """Values of `hidden_setting` to compare: the first layer from a quarter to twice its size."""
        network = self.network
        settings = network.offer.snapshot.model.values() if network.offer else network.settings
        hidden = settings.get(network.experiment.model.hidden_setting)
        if hidden is None or not self.sensitivity:
            return []
        first, *rest = (hidden or (0,)) if isinstance(hidden, tuple | list) else (hidden,)
        sizes = sorted({1, 2, 4, 8, first} if first < 4 else {first // 4, first // 2, first, 2 * first})
        return [(size, *rest) if isinstance(hidden, tuple | list) else size for size in sizes if size]

    def input_exhibits(self, most_curves: int = 6) -> tuple[ResultItem, ...]:
        """Which inputs matter, and the response to the foremost. These are slow to make."""
        return (
            (
                of_importance(self.sensitivity),
                *of_responses(self.sensitivity, most_curves),
                *of_pulses(self.network)[:1],
            )
            if self.sensitivity
            else ()
        )


def offer_of(network: Trained) -> Message | None:
    """Beside a committee: the one small network's score, and the settings that train it alone."""
    if not (offer := network.offer):
        return None
    size = offer.snapshot.model.size(network.data)
    remedy = Remedy(Message("Use the small network"), offer.settings)
    small = network.scores.get("baselines", {}).get("small_network")
    if not small:
        return Message("One small network ({size}) is easier to write down.", size=size, remedy=remedy)
    return Message(
        "One small network ({size}) is easier to write down: {small}, against the committee's {whole}.",
        size=size,
        small=main_score(small),
        whole=main_score(network.scores["test"]),
        remedy=remedy,
    )


def results_of(network: Trained) -> Results:
    results = _of_clusters(network, network.clusters) if network.clusters else _of_predictions(network)
    return replace(
        results,
        exhibits=(*of_record(network), *results.exhibits, *of_restart_errors(network), *of_search(network)),
        findings=network.findings,
        map=network.zones.plot() if network.zones else None,
    )


def _of_clusters(network: Trained, clusters: Clusters) -> Results:
    table, agreement = network.data.table, clusters.agreement
    matched = int(clusters.sizes[: clusters.count].sum())
    headline = Message("{rows} {rows:row|rows} in {count} clusters", rows=matched, count=clusters.count)
    if clusters.count == 1:
        headline = Message("{rows} {rows:row|rows} in one cluster", rows=matched)
    if left := len(clusters.rows) - matched:
        headline = Message("{clustered}, and {count} in none", clustered=headline, count=left)
    beside = [network.data.naming_column, table.column(agreement.column) if agreement else None]
    columns = [
        replace(each, values=each.values[clusters.rows], strays=()) for each in dict.fromkeys(beside) if each
    ]
    columns.append(Column(tr("cluster"), "text", clusters.places, clusters.names))
    return Results(network, headline, "train", _table(table, clusters.rows, columns))


def _of_predictions(network: Trained) -> Results:
    data = network.data
    if not network.record.plan.preparation.given.get("measured", True):
        return Results(network, Message("Imported without data, so there is no score"), "train", data.table)
    part = next(part for part in PART_TITLES if network.scores.get(part))
    if not data.targets:
        first = network.model.predict(network.weights, data, data.x).columns[:1]
        names = Column.of_labels(tr("pattern"), map(data.row_name, data.split.train))
        rows = _table(data.table, data.split.train, [names, *first])
        return Results(network, network.model.progress(network.snapshot), part, rows)
    part = "test" if part == "test" else "train"
    predictions, scores = network.predictions[part], network.scores[part]
    where = Message("test rows") if part == "test" else Message("its training rows")
    if network.record.plan.preparation.given:
        where = Message("rows that it may have been trained on")
    measured = raw_matrix(data.targets.variables, data.table, predictions.rows)
    if data.classes:
        headline = Message(
            "{right} of {rows} right, on {where}", right=scores["right"], rows=scores["rows"], where=where
        )
        exhibits = of_classes(data.classes, measured, predictions, scores)
        return Results(network, headline, part, _class_rows(network, predictions), exhibits)
    headline = Message("RMSE {rmse}, on {where}", rmse=score_text("rmse", scores["rmse"]), where=where)
    if network.forecast_scores:
        headline = horizon_headline(network.forecast_scores)
    relative, columns = 100 * relative_errors(measured, predictions.outputs), []
    for k, name in enumerate(data.output_names):
        columns += [
            Column(name, "number", measured[:, k]),
            Column(tr("predicted"), "number", predictions.outputs[:, k]),
            Column(tr("error"), "number", predictions.outputs[:, k] - measured[:, k]),
            Column(tr("error %"), "number", relative[:, k]),
        ]
    exhibits = of_regression(data.output_names, measured, predictions)
    return Results(network, headline, part, _table(data.table, predictions.rows, columns), exhibits)


def _table(source: Table, rows: Array, columns: list[Column]) -> Table:
    return Table(source.name, tuple(columns), lines=rows + 1 if source.lines is None else source.lines[rows])


def _class_rows(network: Trained, predictions: Predictions) -> Table:
    data = network.data
    assert data.targets and predictions.winners is not None
    truth = as_labels(data.table.column(data.targets.variables[0].name))
    shares = predictions.outputs.round(6)
    columns = [
        replace(truth, values=truth.values[predictions.rows]),
        Column(tr("predicted"), "text", predictions.winners.astype(float), data.classes),
        *(Column(f"p({label})", "number", shares[:, k]) for k, label in enumerate(data.classes)),
    ]
    return _table(data.table, predictions.rows, columns)
