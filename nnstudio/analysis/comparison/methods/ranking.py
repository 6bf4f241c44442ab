"""The methods' test scores: their means and standard deviations, their order, and which differences count."""

import itertools
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from nnstudio.analysis.comparison.methods.entrants import title_of
from nnstudio.analysis.comparison.methods.noise import LEVEL, holm, p_value
from nnstudio.analysis.comparison.methods.trials import Design, FoldResult, MethodTrial
from nnstudio.data.table import Array
from nnstudio.support.messages import Message


def _mean_f1(measured: Array, predicted: Array) -> float:
    """Over the classes that occur or are predicted."""
    hits = measured[measured == predicted]
    labels, counts = np.unique([measured, predicted], return_counts=True)
    return float(np.mean(2 * (hits[:, None] == labels).sum(axis=0) / counts))


def scores_of(design: Design, measured: Array, predicted: Array) -> dict[str, float]:
    """The first is the error that ranks."""
    if design.classes:
        wrong = float(np.mean(measured != predicted))
        return {"error_rate": wrong, "accuracy": 1 - wrong, "f1": _mean_f1(measured[:, 0], predicted[:, 0])}
    errors = predicted - measured
    squares = np.square(errors).mean(axis=0)
    r2 = float(np.mean(1 - squares / np.where(np.ptp(measured, axis=0) > 0, measured.var(axis=0), np.nan)))
    if len(design.targets) == 1:
        return {"rmse": math.sqrt(squares[0]), "mae": float(np.abs(errors).mean()), "r2": r2}
    each = {f"rmse:{name}": math.sqrt(value) for name, value in zip(design.targets, squares, strict=True)}
    return {"nrmse": math.sqrt(np.mean(squares / design.spreads**2)), "r2": r2} | each


@dataclass(frozen=True, eq=False)
class MethodRow:
    name: str
    title: Message
    # Its place in the list of methods, which gives its colour.
    number: int
    problem: Message | None = None
    # By seed. Every ranked method has the same seeds, and so the same folds.
    runs: Mapping[int, tuple[FoldResult, ...]] = field(default_factory=dict)
    # Each score in each of those folds.
    scores: Mapping[str, Array] = field(default_factory=dict)
    # Against each other method, adjusted for the number of pairs. NaN where there is too little to test.
    p_values: Mapping[str, float] = field(default_factory=dict)

    @property
    def folds(self) -> list[FoldResult]:
        return [fold for folds in self.runs.values() for fold in folds]

    @property
    def errors(self) -> Array:
        return next(iter(self.scores.values()))

    @property
    def seconds(self) -> float:
        return float(np.mean([fold.seconds for fold in self.folds])) if self.runs else math.nan

    def mean_and_sd(self, score: str) -> tuple[float, float]:
        values = self.scores.get(score, np.array([math.nan]))
        return float(values.mean()), float(values.std(ddof=1)) if len(values) > 1 else math.nan


@dataclass(frozen=True, eq=False)
class MethodRanking:
    # Best first, and then those with no scores.
    rows: tuple[MethodRow, ...]
    design: Design | None
    # The folds that have been tested or given up, and all that will be: 0 until that is known.
    done: int
    total: int
    # The method that keeps settings which the user chose, if there is one.
    hand_set: str = ""

    @cached_property
    def ranked(self) -> tuple[MethodRow, ...]:
        return tuple(row for row in self.rows if row.runs)

    @property
    def seeds(self) -> tuple[int, ...]:
        return tuple(self.ranked[0].runs) if self.ranked else ()

    def p_against_best(self, row: MethodRow) -> float:
        return row.p_values.get(self.ranked[0].name, math.nan) if self.ranked else math.nan

    def is_beyond_noise(self, row: MethodRow) -> bool | None:
        """Whether it is worse than the best by more than chance. None where that was not tested."""
        return None if math.isnan(p := self.p_against_best(row)) else p < LEVEL


def _row_losses(design: Design, fold: FoldResult) -> Array:
    if design.classes:
        return np.asarray(fold.measured[:, 0] != fold.predicted[:, 0], dtype=float)
    return np.asarray(np.square((fold.predicted - fold.measured) / design.spreads).mean(axis=1))


def tests_folds(design: Design, row: MethodRow) -> bool:
    """Whether the folds are the cases of the test. Otherwise the test rows are."""
    return design.testing in ("folds", "holdout") and len(row.folds) > 1


def _p_value(design: Design, one: MethodRow, other: MethodRow) -> float:
    folds = one.folds
    if tests_folds(design, one):
        overlap = sum(len(fold.rows) for fold in folds) / sum(fold.training_rows for fold in folds)
        return p_value(one.errors - other.errors, overlap)
    pairs = zip(folds, other.folds, strict=True)
    gaps = np.concatenate([_row_losses(design, a) - _row_losses(design, b) for a, b in pairs])
    # A row is one case however many seeds predicted it, and so is a group of rows.
    rows, first, place = np.unique(
        np.concatenate([fold.rows for fold in folds]), return_index=True, return_inverse=True
    )
    groups = np.unique(np.concatenate([fold.groups for fold in folds])[first], return_inverse=True)[1]
    return p_value(np.bincount(groups, np.bincount(place, gaps, len(rows)) / np.bincount(place)))


def _with_p_values(design: Design, rows: list[MethodRow]) -> list[MethodRow]:
    """The best is known only afterwards, so every pair counts toward the adjustment."""
    pairs = list(itertools.combinations(rows, 2))
    found: dict[str, dict[str, float]] = {row.name: {} for row in rows}
    for (one, other), p in zip(
        pairs, holm(np.array([_p_value(design, *pair) for pair in pairs])), strict=True
    ):
        found[one.name][other.name] = found[other.name][one.name] = float(p)
    return [replace(row, p_values=found[row.name]) for row in rows]


def ranking_of(
    methods: tuple[str, ...],
    seeds: tuple[int, ...],
    trials: Mapping[tuple[str, int], MethodTrial],
    hand_set: str = "",
) -> MethodRanking:
    """A seed counts once every method on show has finished it, so that none is judged on easier folds."""
    design = next((trial.design for trial in trials.values() if trial.design), None)
    problems = {name: trial.problem for (name, _), trial in trials.items() if trial.problem}
    finished = {
        name: own
        for name in methods
        if name not in problems
        and (own := {seed for seed in seeds if (name, seed) in trials and trials[name, seed].ending})
    }
    if earliest := [seed for seed in seeds if any(seed in own for own in finished.values())][:1]:
        finished = {name: own for name, own in finished.items() if earliest[0] in own}
    common = [seed for seed in seeds if all(seed in own for own in finished.values())]
    ranked, others = [], []
    for number, name in enumerate(methods):
        title = title_of(name, classes=bool(design and design.classes))
        row = MethodRow(name, title, number, problems.get(name))
        if design and name in finished:
            row = replace(row, runs={seed: trials[name, seed].folds for seed in common})
            by_fold = [scores_of(design, fold.measured, fold.predicted) for fold in row.folds]
            ranked.append(
                replace(row, scores={key: np.array([each[key] for each in by_fold]) for key in by_fold[0]})
            )
        else:
            others.append(row)
    if design:
        ranked = _with_p_values(design, sorted(ranked, key=lambda row: row.errors.mean()))
    count = design.folds if design else 0
    done = sum(count if trial.ending else len(trial.folds) for trial in trials.values())
    return MethodRanking((*ranked, *others), design, done, count * len(methods) * len(seeds), hand_set)
