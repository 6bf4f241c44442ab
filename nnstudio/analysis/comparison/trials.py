"""A trial is one configuration trained from one seed. `serve` trains those sent to its process."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from nnstudio.analysis.comparison.pool import serve_trials
from nnstudio.analysis.comparison.selection import needs_selection, row_errors, selection_study
from nnstudio.analysis.study import Study, StudyRecord
from nnstudio.data.table import Array
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.figures.thinning import thinned
from nnstudio.engine.training.run import Run
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.error_log import error_message
from nnstudio.support.messages import Message, Text

_REPORT_SECONDS = 0.1
# The clock is read each time a run has grown by this share, so a stop is overshot by no more.
_GROWTH = 1 / 16

# The curves that runs can be ranked by, the most honest first, with the name that a program sees.
RANKED_CURVES = {"validation": "validation", "leave_one_out": "leave_one_out", "error": "train"}


@dataclass(frozen=True, eq=False)
class Trial:
    # Empty while it runs; then a key of `stopping.REASONS`, or "failed".
    ending: str = ""
    problem: Message | None = None
    # The curve that it is judged by (one of RANKINGS, or else the model's first), and its unit.
    curve: str = ""
    unit: Text = ""
    # Rows of epoch, seconds and value.
    points: Array = field(default_factory=lambda: np.empty((0, 3)))
    epochs: int = 0
    seconds: float = 0.0
    # The curve's value at the weights that were kept.
    value: float = math.nan
    # Values can be compared only where this is equal. `raw_error` always can: it is in the target's units.
    scale: object = None
    raw_error: float = math.nan
    has_goal: bool = False
    # How many rows train and validate. A longer delay leaves fewer that have a past.
    rows: tuple[int, int] = (0, 0)
    # Whether it is ranked by `raw_error`, found by cross-validation, since its curve is no held-out error.
    cross_validates: bool = False
    # Where folds will test it: pairs of a held-out row and its squared error.
    row_errors: Array = field(default_factory=lambda: np.empty((0, 2)))
    record: StudyRecord | None = None

    @property
    def succeeded(self) -> bool:
        return self.ending not in ("", "failed", "diverged")


def train_trial(experiment: Experiment) -> Iterator[Trial]:
    """The trial as it goes, ending with its result. The folds that test it are left for later."""
    # A step on a spare copy compiles the kernels and imports the libraries before the clock starts.
    Study(experiment).advance(1)
    study = Study(experiment)
    clocks: dict[Run, list[tuple[int, float]]] = {}
    due = time.perf_counter() + _REPORT_SECONDS
    while not (study.finished or study.is_scoring):
        before = study.run
        steps = max(before.steps_per_epoch, int(before.furthest * _GROWTH))
        study.advance(steps, _REPORT_SECONDS)
        for run in {before, study.run}:
            clocks.setdefault(run, [(0, 0.0)]).append((run.furthest, run.seconds))
        if time.perf_counter() >= due:
            yield _measured(study, clocks)
            due = time.perf_counter() + _REPORT_SECONDS
    assert study.run.stop
    trial, ending, data, model = _measured(study, clocks), study.run.stop.reason, study.data, study.run.model
    if isinstance(model, Supervised) and data.targets:
        selects = trial.cross_validates or (needs_selection(study) and bool(study.plan.all_folds))
        if selects and ending != "diverged":
            yield trial
            selection = selection_study(study)
            selection.advance()
            rows = np.concatenate([fold.test for fold in selection.plan.folds])
            outputs = np.concatenate(selection.held_out)
        else:
            rows = data.split.validation if len(data.split.validation) else data.split.train
            outputs = model.outputs_at(study.run.snapshot().weights, data, rows)
        errors = row_errors(data, rows, outputs)
        trial = replace(trial, raw_error=float(errors[:, 1].mean()))
        if study.plan.all_folds and (selects or len(data.split.validation)):
            trial = replace(trial, row_errors=errors)
    yield replace(trial, ending=ending, record=study.record())


def _measured(study: Study, clocks: dict[Run, list[tuple[int, float]]]) -> Trial:
    run, model = study.run, study.run.model
    curves = run.snapshot().curves
    curve = next(name for name in (*RANKED_CURVES, *curves.names) if name in curves.names)
    steps, values = thinned(curves["step"], curves[curve])
    seconds = np.interp(steps, *np.transpose(clocks[run]))
    # A curve that is measured within epochs gets fractions of them.
    is_fine = len(steps) > 1 and curves["epoch"][1] == curves["epoch"][0] and not model.generations_first
    epochs = steps / run.steps_per_epoch if is_fine else [curves.at("epoch", int(step)) for step in steps]
    unit = model.error_name() if isinstance(model, Supervised) and curve in RANKED_CURVES else curve
    preparation = study.plan.preparation
    return Trial(
        curve=curve,
        unit=unit,
        points=np.column_stack([epochs, seconds, values]),
        epochs=int(curves["epoch"][-1]),
        seconds=sum(each.seconds for each in clocks),
        value=curves.at(curve, run.step),
        scale=(str(unit), preparation.target_scaling, preparation.factor),
        has_goal=model.limits().goal > 0,
        rows=(len(study.plan.split.train), len(study.plan.split.validation)),
        cross_validates=isinstance(model, Supervised) and not model.leaves_one_out and needs_selection(study),
    )


def _guarded(experiment: Experiment) -> Iterator[Trial]:
    try:
        yield from train_trial(experiment)
    except Exception as error:
        yield Trial("failed", error_message(error))


def serve() -> None:
    serve_trials(lambda *parts: _guarded(Experiment(*parts)))
