"""A trial is one method, tuned and tested on each fold of one seed. `serve` runs those sent to it."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from nnstudio.analysis.comparison.methods.entrants import (
    network_experiment,
    shared_experiment,
    shared_plan,
    tuning_groups,
)
from nnstudio.analysis.comparison.pool import serve_trials
from nnstudio.analysis.plan import Plan
from nnstudio.analysis.scoring.baselines import known_rows
from nnstudio.analysis.scoring.rivals import RIVALS, TunedRival
from nnstudio.analysis.scoring.significance import error_groups
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.splits import Split
from nnstudio.data.table import Array, Table
from nnstudio.engine.experiment import Experiment, schedule_for
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.error_log import error_message
from nnstudio.support.messages import Message, Problem

# The networks whose kernels this process has loaded.
_warm: set[str] = set()


@dataclass(frozen=True, eq=False)
class FoldResult:
    # Its test rows, and for each a number that it shares with the rows whose errors may be like its own.
    rows: Array
    groups: Array
    # [rows, targets] in the user's units, or one column of class numbers.
    measured: Array
    predicted: Array
    training_rows: int
    # Of processor time, for tuning and fitting.
    seconds: float
    # What a rival's tuning chose, for each target.
    chosen: tuple[dict[str, Any], ...] = ()


@dataclass(frozen=True, eq=False)
class Design:
    """What every method of a comparison shares."""

    targets: tuple[str, ...]
    classes: bool
    folds: int
    # "folds" and "holdout" draw other test rows for each seed. "marked" and "latest" do not.
    testing: str
    keeps_groups: bool
    # Each target's standard deviation over all the rows, by which several targets weigh alike.
    spreads: Array


@dataclass(frozen=True, eq=False)
class MethodTrial:
    # Empty while it runs; then "finished" or "failed".
    ending: str = ""
    problem: Message | None = None
    design: Design | None = None
    folds: tuple[FoldResult, ...] = ()


def _design(plan: Plan, whole: Dataset) -> Design:
    assert whole.targets
    if plan.column_roles.split:
        testing = "marked"
    elif plan.method == "later" or plan.preparation.line.in_order:
        testing = "latest" if plan.is_backtest or len(plan.folds) == 1 else "folds"
    else:
        testing = "folds" if len(plan.folds) > 1 else "holdout"
    spreads = raw_matrix(whole.targets.variables, whole.table, whole.split.train).std(axis=0)
    names = tuple(each.name for each in whole.targets.variables)
    return Design(
        names,
        bool(whole.classes),
        len(plan.folds),
        testing,
        plan.groups is not None and testing in ("folds", "holdout"),
        np.where(spreads > 0, spreads, 1),
    )


def _fold_data(experiment: Experiment, plan: Plan, fold: Split, *, may_validate: bool) -> Dataset:
    """Scaled by the fold's own rows. A method that stops on no validation rows learns from them."""
    model, known = experiment.model, known_rows(fold)
    assert isinstance(model, Supervised)
    if not (may_validate and model.validation_share(len(known) + len(fold.test))):
        fold = Split(known, known[:0], fold.test)
    preparation = replace(model.preparation(plan.column_roles), line=plan.preparation.line)
    own = replace(plan, preparation=preparation, groups=tuning_groups(experiment, plan, fold))
    return own.dataset(experiment.table, fold)


def _network_outputs(experiment: Experiment, data: Dataset, steps: float = math.inf) -> Array:
    kind = schedule_for(has_committee=False)
    schedule = kind({0: kind.first_model(experiment.model, data)}, data, experiment.seed)
    schedule.advance(steps, math.inf)
    while steps == math.inf and not schedule.finished:
        schedule.advance(steps, math.inf)
    final = schedule.final()
    assert isinstance(final.model, Supervised)
    return final.model.outputs_at(final.weights, data, data.split.test)


def _rival_outputs(experiment: Experiment, data: Dataset, rival: TunedRival) -> Array:
    assert isinstance(experiment.model, Supervised)
    outputs = rival.forward(data.scaled_inputs(data.split.test))
    if data.classes:
        return outputs
    return data.in_target_units(experiment.model.unscaled(outputs, data), data.split.test)


def _tested(experiment: Experiment, method: str, data: Dataset) -> tuple[Array, float, tuple[Any, ...]]:
    """The test rows' outputs, the seconds, and a rival's choices. Loading code is not timed."""
    if method not in RIVALS:
        if method not in _warm:
            _network_outputs(experiment, data, 1)
            _warm.add(method)
        start = time.process_time()
        return _network_outputs(experiment, data), time.process_time() - start, ()
    import sklearn.ensemble  # noqa: F401  # Only a library that is loaded can be limited.
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1):
        start = time.process_time()
        rival = TunedRival(RIVALS[method], data, experiment.seed)
        return _rival_outputs(experiment, data, rival), time.process_time() - start, tuple(rival.choices)


def run_trial(experiment: Experiment, method: str) -> Iterator[MethodTrial]:
    """The trial after each fold, ending with its result."""
    plan, is_rival = shared_plan(experiment), method in RIVALS
    own = shared_experiment(experiment) if is_rival else network_experiment(experiment, method)
    rows = np.sort(np.concatenate(list(vars(plan.split).values())))
    whole = plan.dataset(experiment.table, Split(rows, rows[:0], rows[:0]))
    assert whole.targets
    tested = np.sort(np.concatenate([fold.test for fold in plan.folds]))
    groups, trial = error_groups(whole, tested), MethodTrial(design=_design(plan, whole))
    for fold in plan.folds:
        yield trial
        data = _fold_data(own, plan, fold, may_validate=not is_rival)
        predicted, seconds, chosen = _tested(own, method, data)
        if not np.isfinite(predicted).all():
            raise Problem("Some of its predictions are not finite numbers.")
        measured = raw_matrix(whole.targets.variables, whole.table, fold.test)
        if whole.classes:
            # A fold may have missed a rare class, so its columns are not those of the whole table.
            numbers = np.array([whole.classes.index(label) for label in data.classes])
            measured, predicted = measured.argmax(axis=1)[:, None], numbers[predicted.argmax(axis=1)][:, None]
        own_groups = groups[np.searchsorted(tested, fold.test)]
        result = FoldResult(
            fold.test, own_groups, measured, predicted, len(known_rows(fold)), seconds, chosen
        )
        trial = replace(trial, folds=(*trial.folds, result))
    yield replace(trial, ending="finished")


def _guarded(table: Table, method: str, *settings: Any) -> Iterator[MethodTrial]:
    try:
        yield from run_trial(Experiment(table, *settings), method)
    except Exception as error:
        yield MethodTrial("failed", error_message(error))


def serve() -> None:
    serve_trials(_guarded)
