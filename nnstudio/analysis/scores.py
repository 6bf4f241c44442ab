"""Scores in the user's units. One that is undefined, such as R² of a single row, is None."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from nnstudio.data.coding import as_labels, raw_matrix
from nnstudio.data.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.messages import N_, tr

SCORE_TITLES = {
    "rows": N_("Rows"),
    "rmse": N_("RMSE"),
    "mae": N_("MAE"),
    "mse": N_("MSE"),
    "r2": N_("R²"),
    "accuracy": N_("Accuracy"),
    "right": N_("Right"),
    "stable": N_("Stable patterns"),
    "categories": N_("Categories"),
    "unmatched": N_("With no match"),
    "quantisation": N_("Quantisation"),
    "topographic": N_("Topographic"),
    "purity": N_("Purity"),
    "adjusted_rand": N_("Adjusted Rand"),
}
PART_TITLES = {"test": N_("Never seen"), "validation": N_("Validation"), "train": N_("Training")}


def score_text(name: str, value: float | None) -> str:
    if value is None:
        return tr("undefined")
    return (
        f"{value:.1%}"
        if name in ("accuracy", "purity")
        else str(value)
        if isinstance(value, int)
        else f"{value:.4g}"
    )


@dataclass(frozen=True, eq=False)
class Predictions:
    """Outputs in the user's units for some table rows and, for classes, the class chosen for each."""

    rows: Array
    outputs: Array
    winners: Array | None


def score(data: Dataset, predictions: Predictions) -> dict[str, Any]:
    assert data.targets
    if predictions.winners is not None:
        labels, counts = confusion(data, predictions)
        right, rows = int(np.trace(counts)), len(predictions.rows)
        table = {"labels": list(labels), "counts": counts.tolist()}
        return {"rows": rows, "accuracy": right / rows, "right": right, "confusion": table}
    measured = raw_matrix(data.targets.variables, data.table, predictions.rows)
    scores = _errors(measured, predictions.outputs)
    if measured.shape[1] > 1:
        names = enumerate(data.output_names)
        scores["targets"] = {
            name: _errors(measured[:, [k]], predictions.outputs[:, [k]]) for k, name in names
        }
    return scores


def _errors(measured: Array, predicted: Array) -> dict[str, Any]:
    with np.errstate(all="ignore"):
        squares, spread = np.square(predicted - measured).mean(axis=0), measured.var(axis=0)
        values = {
            "rmse": np.sqrt(squares.mean()),
            "mae": np.abs(predicted - measured).mean(),
            "mse": squares.mean(),
            "r2": np.mean(1 - squares / np.where(np.ptp(measured, axis=0) > 0, spread, np.nan)),
        }
    return {"rows": len(measured)} | {
        name: float(v) if math.isfinite(v) else None for name, v in values.items()
    }


def confusion(data: Dataset, predictions: Predictions) -> tuple[tuple[str, ...], Array]:
    """counts[true, predicted]. A class that training never saw gets a row, and is always wrong."""
    assert data.targets and predictions.winners is not None
    column = as_labels(data.table.column(data.targets.variables[0].name))
    codes = column.values[predictions.rows].astype(int)
    labels = tuple(dict.fromkeys([*data.classes, *(column.labels[code] for code in np.unique(codes))]))
    places = np.array([labels.index(label) if label in labels else -1 for label in column.labels])
    counts = np.zeros((len(labels), len(labels)), dtype=int)
    np.add.at(counts, (places[codes], predictions.winners), 1)
    return labels, counts
