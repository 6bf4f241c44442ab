"""Scores in the user's units. One that is undefined, such as R² of a single row, is None."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from nnstudio.data.preparing.coding import as_labels, raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.support.messages import N_, tr

SCORE_TITLES = {
    "rows": N_("Rows"),
    "rmse": N_("RMSE"),
    "mae": N_("MAE"),
    "mse": N_("MSE"),
    "mape": N_("MAPE"),
    "r": N_("R"),
    "r2": N_("R²"),
    "nse": N_("NSE"),
    "kge": N_("KGE"),
    "pbias": N_("PBIAS"),
    "accuracy": N_("Accuracy"),
    "right": N_("Right"),
    "f1": N_("Macro F1"),
    "kappa": N_("Kappa"),
    "auc": N_("AUC"),
    "stable": N_("Stable patterns"),
    "categories": N_("Categories"),
    "unmatched": N_("With no match"),
    "quantisation": N_("Quantisation"),
    "topographic": N_("Topographic"),
    "purity": N_("Purity"),
    "adjusted_rand": N_("Adjusted Rand"),
    "objective": N_("Objective"),
    "energy": N_("Energy"),
    "divergence": N_("Divergence"),
}
CLASS_TITLES = {
    "hits": N_("Hits"),
    "misses": N_("Misses"),
    "false_alarms": N_("False alarms"),
    "precision": N_("Precision"),
    "recall": N_("Recall (TPR)"),
    "f1": N_("F1"),
    "threat": N_("Threat score"),
    "auc": N_("AUC"),
}
PART_TITLES = {"test": N_("Test"), "validation": N_("Validation"), "train": N_("Training")}


def score_text(name: str, value: float | None) -> str:
    if value is None:
        return tr("undefined")
    if name in ("accuracy", "purity", "topographic", "mape"):
        return f"{value:.1%}" if value < 100 else f"{100 * value:.3g}%"
    if name == "pbias":
        return f"{round(value, 1) + 0.0:+.1f}%" if abs(value) < 1e4 else f"{value:+.3g}%"
    if name in ("r", "r2", "nse", "kge", "kappa"):
        value = round(value, 4) + 0.0
    return str(value) if isinstance(value, int) else f"{value:.4g}"


@dataclass(frozen=True, eq=False)
class Predictions:
    """Outputs in the user's units for some table rows and, for classes, the class chosen for each."""

    rows: Array
    outputs: Array
    winners: Array | None


def score(data: Dataset, predictions: Predictions) -> dict[str, Any]:
    assert data.targets
    measured = raw_matrix(data.targets.variables, data.table, predictions.rows)
    if predictions.winners is not None:
        labels, counts = confusion(data, predictions)
        right, rows = int(np.trace(counts)), len(predictions.rows)
        table = {"labels": list(labels), "counts": counts.tolist()}
        classes = _by_class(labels, counts, measured, predictions.outputs)
        areas = [each["auc"] for each in classes.values() if each["auc"] is not None]
        return {
            "rows": rows,
            "accuracy": right / rows,
            "right": right,
            **_macro_means(classes),
            "kappa": _kappa(counts),
            "auc": float(np.mean(areas)) if areas else None,
            "confusion": table,
            "classes": classes,
        }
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
            "mape": np.abs(relative_errors(measured, predicted)).mean(),
            "r": correlation(measured, predicted).mean(),
            "r2": np.mean(1 - squares / np.where(np.ptp(measured, axis=0) > 0, spread, np.nan)),
        }
    # Nash and Sutcliffe's efficiency is the same sum, under the name that hydrologists look for.
    values["nse"] = values["r2"]
    values |= _hydrologists(measured, predicted)
    return {"rows": len(measured)} | {
        name: float(v) if math.isfinite(v) else None for name, v in values.items()
    }


def correlation(measured: Array, predicted: Array) -> Array:
    """Pearson's R for each column. NaN where either side is constant."""
    with np.errstate(all="ignore"):
        y, t = (each - each.mean(axis=0) for each in (predicted, measured))
        r = (y * t).mean(axis=0) / y.std(axis=0) / t.std(axis=0)
        return np.where(
            (np.ptp(predicted, axis=0) > 0) & (np.ptp(measured, axis=0) > 0), r.clip(-1, 1), np.nan
        )


def _hydrologists(measured: Array, predicted: Array) -> dict[str, Any]:
    """Kling and Gupta's efficiency (Gupta and others, 2009), and the bias in percent: + is too high."""
    with np.errstate(all="ignore"):
        spread = np.where(np.ptp(measured, axis=0) > 0, measured.std(axis=0), np.nan)
        # A constant prediction is taken as uncorrelated, so the mean scores 1 − √2.
        r = np.where(np.ptp(predicted, axis=0) > 0, correlation(measured, predicted), 0)
        level = measured.mean(axis=0)
        level = np.where(np.abs(level) > 1e-12 * np.abs(measured).max(axis=0), level, np.nan)
        alpha, beta = predicted.std(axis=0) / spread, predicted.mean(axis=0) / level
        kge = 1 - np.sqrt((r - 1) ** 2 + (alpha - 1) ** 2 + (beta - 1) ** 2)
        return {"kge": kge.mean(), "pbias": np.mean(100 * (beta - 1) * np.sign(level))}


def relative_errors(measured: Array, predicted: Array) -> Array:
    """NaN where the measured value is zero."""
    with np.errstate(all="ignore"):
        return np.asarray((predicted - measured) / np.where(measured == 0, np.nan, np.abs(measured)))


def roc(belongs: Array, shares: Array) -> tuple[Array, Array] | None:
    """The rates of false alarms and of hits as the threshold falls. It needs rows of both kinds."""
    if belongs.all() or not belongs.any() or not np.isfinite(shares).all():
        return None
    order = np.argsort(-shares)
    ends = np.append(np.flatnonzero(np.diff(shares[order])), len(order) - 1)
    hits = np.cumsum(belongs[order])[ends]
    alarms = ends + 1 - hits
    return np.append(0, alarms / alarms[-1]), np.append(0, hits / hits[-1])


def _by_class(labels: tuple[str, ...], counts: Array, truth: Array, shares: Array) -> dict[str, Any]:
    classes = {}
    for k, label in enumerate(labels):
        hits, actual, called = int(counts[k, k]), int(counts[k].sum()), int(counts[:, k].sum())
        curve = roc(truth[:, k] > 0, shares[:, k]) if k < shares.shape[1] else None
        classes[label] = {
            "hits": hits,
            "misses": actual - hits,
            "false_alarms": called - hits,
            "precision": hits / called if called else None,
            "recall": hits / actual if actual else None,
            "f1": 2 * hits / (actual + called) if actual + called else None,
            "threat": hits / (actual + called - hits) if actual + called else None,
            "auc": float(np.diff(curve[0]) @ (curve[1][1:] + curve[1][:-1]) / 2) if curve else None,
        }
    return classes


def _macro_means(classes: dict[str, Any]) -> dict[str, float]:
    """Over the classes that occur or are predicted. To skip one that is never predicted would flatter."""
    met = [each for each in classes.values() if each["f1"] is not None]
    return {name: float(np.mean([each[name] or 0 for each in met])) for name in ("precision", "recall", "f1")}


def _kappa(counts: Array) -> float | None:
    """Cohen's (1960): the agreement beyond that of chance, as a share of the most there could be."""
    rows, by_chance = int(counts.sum()), int(counts.sum(axis=0) @ counts.sum(axis=1))
    return (rows * int(np.trace(counts)) - by_chance) / (rows**2 - by_chance) if by_chance < rows**2 else None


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
