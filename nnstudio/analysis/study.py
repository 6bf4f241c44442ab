"""Drives the runs that one result needs: those of the final network, then the folds that score it."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from nnstudio.analysis.plan import Plan, make_plan
from nnstudio.analysis.series.horizon import trial_forecasts
from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.preparing.splits import Split
from nnstudio.data.table import Array
from nnstudio.engine.experiment import Experiment, schedule_for
from nnstudio.engine.training.equal_cost import EqualCostRestarts
from nnstudio.engine.training.model import Model, Snapshot, Weights, form_of
from nnstudio.engine.training.run import Run, RunRecord
from nnstudio.engine.training.schedule import Offer, Schedule
from nnstudio.engine.training.supervised import Supervised
from nnstudio.support.messages import Message, Problem


@dataclass(frozen=True, eq=False)
class PlainRestarts:
    """The rival of a search for initial weights, on one split."""

    count: int
    # As a share of what the search and its training cost.
    cost_share: float
    # The best restart's, on the test rows or, with none, on the training rows.
    outputs: Array


@dataclass(frozen=True, eq=False)
class StudyRecord:
    """Enough to carry a study on. It holds the automatic choices, which a later release may not repeat."""

    plan: Plan
    # The best finished restart so far, then the one in hand if that is another; by number.
    starts: Mapping[int, RunRecord]
    starts_begun: int
    # For each finished fold, the outputs on its test rows.
    held_out: tuple[Array, ...]
    # Where there are several restarts, each finished one's error on the scaled training rows, in order.
    start_errors: tuple[float, ...] = ()
    # And its weights, unless they are too many.
    start_weights: tuple[Weights, ...] = ()
    # For the winner of a comparison: the model settings that each fold is tested with.
    fold_settings: tuple[Mapping[str, Any], ...] = ()
    # Beside a committee's `held_out`, the same from its one small network.
    small_held_out: tuple[Array, ...] = ()
    # For a series: each finished fold's forecasts over the horizon.
    forecasts: tuple[Array, ...] = ()
    # Beside a search for initial weights: for the final network, and then for each finished fold.
    plain_restarts: tuple[PlainRestarts, ...] = ()


def _rule(model: Model) -> list[object]:
    return [value for spec, value in model.entries() if spec.section == "training"]


class Study:
    def __init__(
        self,
        experiment: Experiment,
        record: StudyRecord | None = None,
        schedule: type[Schedule] | None = None,
    ) -> None:
        """Raises a Problem if the experiment cannot work, and ValueError if the record is not its own."""
        self.experiment = experiment
        self.plan = record.plan if record else make_plan(experiment)
        self._kind = schedule or schedule_for(has_committee=self.plan.has_committee)
        self.data = self.plan.dataset(experiment.table, self.plan.split)
        self.held_out: list[Array] = []
        self._small_held_out = list(record.small_held_out) if record else []
        self._forecasts = dict(enumerate(record.forecasts if record else ()))
        self._fold: Schedule | None = None
        # Whether scoring it includes plain restarts at the cost of its search.
        self.tries_plain_restarts = experiment.model.generations_first > 0
        self._plain_restarts = list(record.plain_restarts) if record else []
        self._plain: EqualCostRestarts | None = None
        self._fold_settings = record.fold_settings if record else ()
        if record is None:
            model = self._kind.first_model(experiment.model, self.data)
            self._schedule = self._kind({0: model}, self.data, experiment.seed)
            return
        first = next(iter(record.starts.values()))
        self._schedule = self._kind(first.log, self.data, self.experiment.seed)
        self._schedule.runs = {
            number: self._schedule.new_run(each.log, number) for number, each in record.starts.items()
        }
        for number, run in self._schedule.runs.items():
            run.resume(record.starts[number])
        self._schedule.begun = record.starts_begun
        self._schedule.errors = dict(enumerate(record.start_errors))
        self._schedule.weights = dict(enumerate(record.start_weights))
        self.held_out = list(record.held_out)
        self._heed_folds()
        own = self._schedule.first.snapshot().weights if record.start_weights else {}
        if any(form_of(each) != form_of(own) for each in record.start_weights):
            raise ValueError("a restart's weights are not this network's")

    @property
    def run(self) -> Run:
        """The run to show: the one being trained, or at the end the final one."""
        return self._schedule.run

    def final(self) -> Snapshot[Model]:
        return self._schedule.final()

    def offer(self) -> Offer | None:
        """The one small network, where the final one is a committee."""
        offer = self._schedule.offer()
        if offer and any("outliers" in note.remedy.settings for note in self.plan.notes if note.remedy):
            return replace(offer, settings={**offer.settings, "outliers": "drop"})
        return offer

    def verdict(self) -> Message | None:
        """Whether a committee or one small network is the final one, and why."""
        return self._schedule.verdict()

    def run_of(self, family: type[Model]) -> Run:
        """The latest of that family: a committee's study holds runs of two."""
        runs = self.run, *self._schedule.runs.values()
        return next((run for run in runs if isinstance(run.model, family)), self.run)

    def out_of_fold(self) -> tuple[Array, Array] | None:
        return self._schedule.out_of_fold()

    @property
    def is_decided(self) -> bool:
        """Whether the final network is known, even while the run on show stands at an earlier moment."""
        runs = self._schedule.runs
        is_last = self._schedule.begun >= self._schedule.count + self.plan.has_committee
        return is_last and all(run.stop for run in runs.values())

    @property
    def is_scoring(self) -> bool:
        diverged = self.run.stop is not None and self.run.stop.reason == "diverged"
        has_work = len(self.held_out) < len(self.plan.all_folds) or self._lacks_plain_restarts
        return self._schedule.finished and has_work and not diverged

    @property
    def _lacks_plain_restarts(self) -> bool:
        return self.tries_plain_restarts and not self._plain_restarts

    @property
    def finished(self) -> bool:
        return self._schedule.finished and not self.is_scoring

    def stage(self) -> Message | None:
        """Which of several runs is under way."""
        if self.is_scoring:
            if self._lacks_plain_restarts:
                return Message("scoring: plain restarts at the same cost")
            if len(self.plan.all_folds) == 1:
                return Message("scoring: training again without the test rows")
            return Message(
                "scoring, fold {fold} of {count}", fold=len(self.held_out) + 1, count=len(self.plan.all_folds)
            )
        if (self._schedule.count > 1 or self.plan.has_committee) and not self._schedule.finished:
            return self._schedule.stage()
        return None

    def progress(self) -> float:
        """The share of all the work that is done, the folds included."""
        done = self._schedule.progress() + len(self.held_out) + (self._fold.progress() if self._fold else 0)
        done += len(self._plain_restarts) + (min(self._plain.cost_share, 1) if self._plain else 0)
        return (
            1.0 if self.finished else done / (1 + len(self.plan.all_folds)) / (1 + self.tries_plain_restarts)
        )

    def advance(self, steps: float = math.inf, seconds: float = math.inf) -> None:
        """Work until finished, or for one allowance. `steps` paces the shown run and not the folds."""
        deadline = time.perf_counter() + seconds
        while not self.finished:
            left = deadline - time.perf_counter()
            if self.is_scoring and self._lacks_plain_restarts:
                self._advance_plain(self._schedule, left)
            elif self.is_scoring:
                self._advance_fold(left)
            else:
                self._schedule.advance(steps, left)
            if steps < math.inf or time.perf_counter() >= deadline:
                return

    def _advance_fold(self, seconds: float) -> None:
        split = self.plan.all_folds[len(self.held_out)]
        self._fold = self._fold or self._chosen_fold(split)
        if self._fold is None:
            data, first = self.plan.dataset(self.experiment.table, split), self._schedule.first
            log = self._for_fold(first.log, data)
            self._fold = self._kind(log, data, self.experiment.seed)
            # A fold has fewer rows, so the same epoch comes at an earlier step.
            mine, theirs = self._fold.run.steps_per_epoch, first.steps_per_epoch
            lead = first.model.generations_first
            self._fold.run.log = {
                min(step, lead) - (-max(step - lead, 0) * mine // theirs): model
                for step, model in log.items()
            }
        if not (self._plain and self._fold.finished):
            self._fold.advance(math.inf, seconds)
        if self._fold.finished:
            if self.tries_plain_restarts and not self._advance_plain(self._fold, seconds):
                return
            if (series := self.plan.series) and series.horizon:
                self._forecasts[len(self.held_out)] = trial_forecasts(self._fold.final(), series)
            self.held_out.append(self._outputs(self._fold.final(), split.test))
            if self.plan.has_committee:
                self._small_held_out.append(self._outputs(self._fold.first.snapshot(), split.test))
            self._fold = None
            self._heed_folds()

    def _heed_folds(self) -> None:
        """A small network must not be delivered with a score that most folds owe to their committees."""
        if self.plan.has_committee and 0 < len(self.plan.all_folds) == len(self._small_held_out):
            kept_small = list(map(np.array_equal, self.held_out, self._small_held_out))
            self._schedule.is_overruled = 2 * sum(kept_small) < len(kept_small)

    def _advance_plain(self, searched: Schedule, seconds: float) -> bool:
        """Whether the plain restarts beside a finished schedule have now finished too."""
        plain = self._plain = self._plain or EqualCostRestarts(searched)
        plain.advance(math.inf, seconds)
        if plain.finished:
            split = plain.data.split
            outputs = self._outputs(plain.final(), split.test if len(split.test) else split.train)
            self._plain_restarts.append(PlainRestarts(plain.count, plain.cost_share, outputs))
            self._plain = None
        return plain.finished

    def _chosen_fold(self, split: Split) -> Schedule | None:
        """Where a comparison chose other settings for this fold, and they can work on its rows."""
        settings = self._fold_settings[len(self.held_out) :]
        if not settings or settings[0] == self.experiment.model.values():
            return None
        with suppress(Problem):
            chosen = replace(self.experiment, model=type(self.experiment.model)().with_values(settings[0]))
            plan = make_plan(chosen)
            # Longer delays leave fewer rows with a past.
            usable = np.concatenate(list(vars(plan.split).values()))
            own = Split(*(rows[np.isin(rows, usable)] for rows in vars(split).values()))
            if len(own.test) == len(split.test):
                data = plan.dataset(chosen.table, own)
                return self._kind({0: chosen.model.resolved(data)}, data, self.experiment.seed)
        return None

    def _for_fold(self, log: Mapping[int, Model], data: Dataset) -> dict[int, Model]:
        """What was tuned on all the rows has seen the fold's test rows, so the fold tunes it afresh."""
        asked = self.experiment.model
        assert isinstance(asked, Supervised)
        if names := [name for name in asked.tuned if asked.values()[name] == "auto"]:
            # A size that lacks a link set by hand is no choice.
            with suppress(Problem):
                whole, own = asked.resolved(self.data).values(), asked.resolved(data).values()

                def retuned(model: Model) -> Model:
                    # A value that was typed for a part of the run stays.
                    tuned = {name: own[name] for name in names if model.values()[name] == whole[name]}
                    return model.with_values(tuned).resolved(data)

                return {step: retuned(model) for step, model in log.items()}
        return {step: model.resolved(data) for step, model in log.items()}

    def _outputs(self, fold: Snapshot[Model], rows: Array) -> Array:
        """A fold's outputs, in the columns of the final network: it may have missed a rare class."""
        assert isinstance(fold.model, Supervised)
        outputs = fold.model.outputs_at(fold.weights, fold.data, rows)
        if not self.data.classes:
            return outputs
        return outputs @ np.equal.outer(fold.data.classes, self.data.classes)

    def follow(self, experiment: Experiment) -> bool:
        """Carry on as another experiment, if it differs only in live settings and training has begun."""
        run = self._schedule.first
        if run.step == 0 or not self.experiment.differs_only_live(experiment):
            return False
        goes_alone = self.plan.has_committee and not experiment.model.forms_committee(len(self.data.x))
        model = (Schedule if goes_alone else self._kind).first_model(experiment.model, self.data)
        latest = run.log[max(run.log)].values()
        changed = {
            spec.name: (spec, value) for spec, value in model.entries() if latest.get(spec.name) != value
        }
        if goes_alone and (run is not self.run or not all(spec.live for spec, _ in changed.values())):
            return False
        if not goes_alone and all(spec.section == "data" for spec, _ in changed.values()):
            # How patterns are drawn, or what a mistake costs, changes nothing that was learned.
            for each in self._schedule.runs.values():
                each.restate({name: value for name, (_, value) in changed.items()})
            self.experiment = experiment
            return True
        if run.finished and model.limits() == run.model.limits() and _rule(model) != _rule(run.model):
            # Whoever changes a rate after the end wants to see what that rate would have done.
            return False
        if goes_alone:
            self._drop_committee()
        run.change(model)
        self.experiment, self.held_out, self._fold = experiment, [], None
        self._plain_restarts, self._plain = [], None
        self._schedule.runs, self._fold_settings = {max(self._schedule.runs): run}, ()
        return True

    def _drop_committee(self) -> None:
        """Go on with the small network that is on show."""
        old, self._kind = self._schedule, Schedule
        self._schedule = Schedule(old.first.log, self.data, self.experiment.seed)
        self._schedule.runs = {number: run for number, run in old.runs.items() if run is old.first}
        self._schedule.begun = min(old.begun, old.count)
        self.plan, self._small_held_out = replace(self.plan, has_committee=False), []

    def replay(self, log: Mapping[int, Model] | None = None) -> None:
        """Start again, and meet the changes of an earlier run, or of its own, where they were made."""
        self._schedule = self._kind(log or self._schedule.first.log, self.data, self.experiment.seed)
        self.held_out, self._small_held_out, self._fold = [], [], None
        self._plain_restarts, self._plain = [], None

    def record(self) -> StudyRecord:
        starts = {number: run.record() for number, run in self._schedule.runs.items()}
        errors = tuple(error for _, error in sorted(self._schedule.errors.items()))
        weights = tuple(self._schedule.weights[number] for number in sorted(self._schedule.weights))
        begun, held_out = self._schedule.begun, tuple(self.held_out)
        small, forecasts = tuple(self._small_held_out), tuple(self._forecasts.values())[: len(held_out)]
        plain = tuple(self._plain_restarts)
        return StudyRecord(
            self.plan, starts, begun, held_out, errors, weights, self._fold_settings, small, forecasts, plain
        )
