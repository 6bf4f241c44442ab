"""Choosing among configurations on held-out rows, and testing the winner apart from that choice."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from nnstudio.analysis.plan import make_plan
from nnstudio.analysis.study import Study, StudyRecord
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.splits import Split
from nnstudio.data.table import Array
from nnstudio.engine.training.inner_folds import inner_folds, is_exercise
from nnstudio.engine.training.model import Model
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message

_FOLDS = 5
# Once this many rows have been held out, further folds would add more time than certainty.
_ENOUGH_ROWS = 200


def needs_selection(study: Study) -> bool:
    """Whether no rows validate, though some could be held out."""
    data, settings = study.data, study.experiment.values()
    if not isinstance(study.run.model, Supervised) or len(data.split.validation) or is_exercise(data):
        return False
    return not settings["holdout"] == settings.get("validation") == "none"


def selection_study(study: Study) -> Study:
    """The study's network, with folds of its training rows to score it. They are not the folds that test."""
    data, model = study.data, study.experiment.model
    if isinstance(model, Supervised) and not model.may_cross_validate and data.row_groups is None:
        data = replace(data, row_groups=make_plan(study.experiment, needs_groups=True).groups)
    rows, rng = data.split.train, np.random.default_rng([study.experiment.seed, _FOLDS])
    folds: list[Split] = []
    for held in inner_folds(data, _FOLDS, rng):
        if sum(len(fold.test) for fold in folds) < _ENOUGH_ROWS:
            folds.append(Split(rows[~held], rows[:0], rows[held]))
    plan = replace(study.plan, folds=tuple(folds), other_folds=(), series=None)
    selection = Study(study.experiment, replace(study.record(), plan=plan, held_out=()))
    selection.tries_plain_restarts = False
    return selection


def row_errors(data: Dataset, rows: Array, outputs: Array) -> Array:
    """Pairs of a table row and its squared error, in the target's units. Several targets weigh alike."""
    assert data.targets
    squares = np.square(outputs - raw_matrix(data.targets.variables, data.table, rows))
    variances = raw_matrix(data.targets.variables, data.table, data.split.train).var(axis=0)
    if not data.classes and variances.all():
        squares *= variances.mean() / variances
    return np.column_stack([rows, squares.mean(axis=1)])


def tested_apart(record: StudyRecord, errors: Sequence[tuple[Model, Sequence[Array]]]) -> StudyRecord:
    """The winner's record, with each test fold given the configuration that wins without that fold's rows.

    The rows that chose the winner also test it, so its own folds would flatter it (Varma and Simon, 2006).
    `errors` holds each configuration with the `row_errors` of its runs, the winner's first.
    """

    def winner(fold: Split) -> Model:
        known = np.concatenate([fold.train, fold.validation])

        def median(runs: Sequence[Array]) -> float:
            kept = [run[np.isin(run[:, 0], known), 1] for run in runs]
            return float(np.median([each.mean() if len(each) else np.inf for each in kept]))

        return min(errors, key=lambda each: median(each[1]))[0]

    plan = record.plan
    if len(errors) < 2 or not plan.all_folds:
        return record
    note = Message(
        "These settings won a comparison of {count} configurations. So that this does not flatter the test "
        "score, each fold is predicted by the configuration that wins without its rows.",
        count=len(errors),
    )
    settings = tuple(winner(fold).values() for fold in plan.all_folds)
    return replace(record, plan=replace(plan, notes=(*plan.notes, note)), fold_settings=settings)
