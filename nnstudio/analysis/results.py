"""What there is to say about a trained network's answers, ready to be shown."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from nnstudio.analysis.clusters import Clusters
from nnstudio.analysis.network import Trained
from nnstudio.analysis.scores import PART_TITLES, Predictions, score_text
from nnstudio.data.coding import as_labels, raw_matrix
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.figures import Plot, Series
from nnstudio.engine.views.fit import padded
from nnstudio.messages import Message, tr

_MOST_POINTS = 3000


@dataclass(frozen=True, eq=False)
class Results:
    network: Trained
    headline: Message
    # The part that the headline, the plot and the rows speak of: the most honest there is.
    part: str
    rows: Table
    plot: Plot | None = None
    map: Plot | None = None


def results_of(network: Trained) -> Results:
    results = _of_clusters(network, network.clusters) if network.clusters else _of_answers(network)
    return replace(results, map=network.zones.plot()) if network.zones else results


def _of_clusters(network: Trained, clusters: Clusters) -> Results:
    table, agreement = network.data.table, clusters.agreement
    matched = int(clusters.sizes[: clusters.count].sum())
    headline = Message("{rows} rows in {count} clusters", rows=matched, count=clusters.count)
    if clusters.count == 1:
        headline = Message("{rows} rows in one cluster", rows=matched)
    if left := len(clusters.rows) - matched:
        headline = Message("{clustered}, and {count} in none", clustered=headline, count=left)
    beside = [network.data.naming_column, table.column(agreement.column) if agreement else None]
    columns = [
        replace(each, values=each.values[clusters.rows], strays=()) for each in dict.fromkeys(beside) if each
    ]
    columns.append(Column(tr("cluster"), "text", clusters.places, clusters.names))
    return Results(network, headline, "train", _table(table, clusters.rows, columns))


def _of_answers(network: Trained) -> Results:
    data = network.data
    part = next(part for part in PART_TITLES if network.scores.get(part))
    if not data.targets:
        answers = network.model.answer(network.weights, data, data.x).columns[:1]
        names = Column.of_labels(tr("pattern"), map(data.row_name, data.split.train))
        rows = _table(data.table, data.split.train, [names, *answers])
        return Results(network, network.model.progress(network.snapshot), part, rows)
    part = "test" if part == "test" else "train"
    predictions, scores = network.predictions[part], network.scores[part]
    where = Message("rows that it never saw") if part == "test" else Message("its training rows")
    if data.classes:
        headline = Message(
            "{right} of {rows} right, on {where}", right=scores["right"], rows=scores["rows"], where=where
        )
        return Results(network, headline, part, _class_rows(network, predictions))
    headline = Message("RMSE {rmse}, on {where}", rmse=score_text("rmse", scores["rmse"]), where=where)
    measured, columns = raw_matrix(data.targets.variables, data.table, predictions.rows), []
    for k, name in enumerate(data.output_names):
        columns += [
            Column(name, "number", measured[:, k]),
            Column(tr("predicted"), "number", predictions.outputs[:, k]),
            Column(tr("error"), "number", predictions.outputs[:, k] - measured[:, k]),
        ]
    plot = _agreement(data.output_names, measured, predictions)
    return Results(network, headline, part, _table(data.table, predictions.rows, columns), plot)


def _table(source: Table, rows: Array, columns: list[Column]) -> Table:
    return Table(source.name, tuple(columns), lines=rows + 1 if source.lines is None else source.lines[rows])


def _class_rows(network: Trained, predictions: Predictions) -> Table:
    data = network.data
    assert data.targets and predictions.winners is not None
    truth = as_labels(data.table.column(data.targets.variables[0].name))
    shares = predictions.outputs[np.arange(len(predictions.rows)), predictions.winners]
    columns = [
        replace(truth, values=truth.values[predictions.rows]),
        Column(tr("predicted"), "text", predictions.winners.astype(float), data.classes),
        Column(tr("probability"), "number", shares),
    ]
    return _table(data.table, predictions.rows, columns)


def _agreement(names: tuple[str, ...], measured: Array, predictions: Predictions) -> Plot:
    shown = slice(None, None, len(measured) // _MOST_POINTS + 1)
    span = padded(np.append(measured, predictions.outputs[np.isfinite(predictions.outputs)]))
    series = [Series("", np.array(span), np.array(span), "dashed", None)] + [
        Series(name, measured[shown, k], predictions.outputs[shown, k], "points", k, predictions.rows[shown])
        for k, name in enumerate(names)
    ]
    name = names[0] if len(names) == 1 else ""
    labels = Message("measured {name}", name=name), Message("predicted {name}", name=name)
    return Plot(*labels, tuple(series), x_range=span, y_range=span)
