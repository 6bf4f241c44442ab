"""The titled figures and tables of a result, for the window and for reports alike."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from nnstudio.analysis.scoring.baselines import BASELINE_TITLES
from nnstudio.analysis.scoring.horizon import FORECAST_TITLES
from nnstudio.analysis.scoring.scores import (
    CLASS_TITLES,
    PART_TITLES,
    SCORE_TITLES,
    Predictions,
    roc,
    score_text,
)
from nnstudio.analysis.sensitivity import Sensitivity
from nnstudio.data.table import Array, Column, Table
from nnstudio.engine.figures import Panels, Plot, Series
from nnstudio.engine.figures.thinning import thinned
from nnstudio.engine.views.fit import padded
from nnstudio.support.messages import N_, Message, Text, tr, translated

_MAX_POINTS = 3000
_MAX_CURVES = 10


@dataclass(frozen=True, eq=False)
class ResultItem:
    """A table's first column names its lines."""

    key: str
    title: Message
    content: Plot | Panels | Table
    about: Text = ""


def _text_table(corner: str, lines: Iterable[tuple[str, dict[str, Any]]], titles: dict[str, str]) -> Table:
    names, values = zip(*lines, strict=True)
    columns = [
        Column.of_labels(
            translated(title), (score_text(key, each[key]) if key in each else None for each in values)
        )
        for key, title in titles.items()
        if key in values[0]
    ]
    return Table("", (Column.of_labels(corner, names), *columns))


def part_titles(*, is_imported: bool, is_cross_validated: bool) -> dict[str, str]:
    titles = PART_TITLES | ({"train": N_("Your rows")} if is_imported else {})
    return titles | ({"test": N_("Cross-validation")} if is_cross_validated else {})


def score_table(
    scores: dict[str, Any], *, is_imported: bool = False, is_cross_validated: bool = False
) -> Table:
    """The baselines come straight after the part whose rows they predicted."""
    titles = part_titles(is_imported=is_imported, is_cross_validated=is_cross_validated)
    parts = [(title, scores[part]) for part, title in titles.items() if scores.get(part)]
    place = 1 if scores["test"] else len(parts)
    parts[place:place] = [(BASELINE_TITLES[name], each) for name, each in scores.get("baselines", {}).items()]
    parts = [(translated(title), each) for title, each in parts]
    if forecast := scores.get("forecast"):
        parts = [
            *((translated(FORECAST_TITLES[name]), each) for name, each in forecast["methods"].items()),
            *((tr("{scored}, one step", scored=title), each) for title, each in parts),
        ]
    lines = [
        (f"{title} {name}".strip(), values)
        for title, each in parts
        for name, values in each.get("targets", {"": each}).items()
    ]
    if not lines:
        return Table("", (Column.of_labels(tr("Scores"), [tr("None")]),))
    return _text_table(tr("Scores"), lines, SCORE_TITLES)


def of_regression(
    names: tuple[str, ...], measured: Array, predictions: Predictions
) -> tuple[ResultItem, ...]:
    shown = slice(None, None, len(measured) // _MAX_POINTS + 1)
    outputs, name = predictions.outputs, names[0] if len(names) == 1 else ""
    span = padded(np.append(measured, outputs[np.isfinite(outputs)]))
    predicted = Message("predicted {name}", name=name)

    def points(x: Array, y: Array, ideal: tuple[float, float]) -> tuple[Series, ...]:
        return Series("", np.array(span), np.array(ideal), "dashed", None), *(
            Series(each, x[shown, k], y[shown, k], "points", k, predictions.rows[shown])
            for k, each in enumerate(names)
        )

    fit = Plot(
        Message("measured {name}", name=name),
        predicted,
        points(measured, outputs, span),
        x_range=span,
        y_range=span,
    )
    errors = Plot(
        predicted, Message("predicted − measured"), points(outputs, outputs - measured, (0, 0)), x_range=span
    )
    return (
        ResultItem("fit", Message("Predicted against measured"), fit),
        ResultItem(
            "residuals", Message("Residuals"), errors, Message("A good fit leaves a band with no shape.")
        ),
    )


def of_classes(
    classes: tuple[str, ...], truth: Array, predictions: Predictions, scores: dict[str, Any]
) -> tuple[ResultItem, ...]:
    """`truth` has a column for each class, with 1 in its rows."""
    labels, counts = scores["confusion"]["labels"], np.array(scores["confusion"]["counts"], dtype=float)
    columns = [Column(label, "number", counts[:, k]) for k, label in enumerate(labels)]
    exhibits = [
        ResultItem(
            "confusion",
            Message("Confusion matrix"),
            Table("", (Column.of_labels(tr("true class"), labels), *columns)),
            Message("Confusion matrix: a row for each true class, a column for each prediction."),
        ),
        ResultItem(
            "classes",
            Message("Each class"),
            _text_table(tr("class"), scores["classes"].items(), CLASS_TITLES),
            Message(
                "Precision is hits ÷ (hits + false alarms), recall is hits ÷ (hits + misses), and F1 is "
                "their harmonic mean. The threat score is hits ÷ (hits + misses + false alarms)."
            ),
        ),
    ]
    series = []
    for k, label in enumerate(classes[:_MAX_CURVES]):
        if curve := roc(truth[:, k] > 0, predictions.outputs[:, k]):
            name = Message(
                "{label}, AUC {auc}", label=label, auc=score_text("auc", scores["classes"][label]["auc"])
            )
            series.append(Series(name, *thinned(*curve), "line", k))
    if series:
        chance, span = Series("", np.arange(2.0), np.arange(2.0), "dashed", None), (-0.02, 1.02)
        plot = Plot(
            Message("false alarm rate"), Message("hit rate"), (chance, *series), x_range=span, y_range=span
        )
        title = Message("ROC: each class against the rest")
        if len(classes) > _MAX_CURVES:
            title = Message("ROC: the first {count} classes, each against the rest", count=_MAX_CURVES)
        exhibits.append(ResultItem("roc", title, plot))
    return tuple(exhibits)


def of_importance(sensitivity: Sensitivity) -> ResultItem:
    order, classes = sensitivity.ranking, sensitivity.data.classes
    columns = (
        Column.of_labels(tr("input"), (sensitivity.inputs[place].name for place in order)),
        Column(
            tr("Accuracy lost, points") if classes else tr("Rise in RMSE"),
            "number",
            sensitivity.importance[order] * (100 if classes else 1),
        ),
    )
    return ResultItem(
        "importance", Message("Input importance"), Table("", columns), sensitivity.about_shuffling
    )


def of_responses(sensitivity: Sensitivity, most: int) -> tuple[ResultItem, ...]:
    return tuple(
        ResultItem(
            "response",
            Message("Response to {name}", name=sensitivity.inputs[place].name),
            sensitivity.response(place, sensitivity.usual),
            Message("The other inputs stay at their medians, or their most frequent labels."),
        )
        for place in sensitivity.ranking[: most * sensitivity.has_curves]
    )
