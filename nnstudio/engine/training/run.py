"""The only training loop: it slices the work, stops it, logs changes, and travels back by replay."""

from __future__ import annotations

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.explain.trace import Trace
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.checkpoints import Checkpoint, Checkpoints, copied
from nnstudio.engine.training.history import Curves, History
from nnstudio.engine.training.model import EPOCH, STEP, Model, ModelOutput, Snapshot, State, StepUnit, Weights
from nnstudio.engine.training.stopping import Stop, StopRule
from nnstudio.support.messages import Text

# Long enough to hide Python's share, short enough that Pause is felt at once.
SLICE_SECONDS = 0.005


@dataclass(frozen=True, eq=False)
class RunRecord:
    """Enough to carry a run on exactly, beside its data and seed."""

    # The settings in force from each step on.
    log: Mapping[int, Model]
    checkpoints: tuple[Checkpoint, ...]
    history: Array
    step: int
    furthest: int
    stop: Stop | None
    finished: bool
    seconds: float

    def check(self) -> None:
        """Raise ValueError unless its steps agree. Otherwise it may never reach its end."""
        steps, saved = self.history[:, STEP], [each.step for each in self.checkpoints]
        kept, last = (self.stop.kept_step, self.stop.last_step) if self.stop else (0, self.furthest)
        if not (
            min(self.log) == min(saved) == steps[0] == 0
            and np.all(np.diff(self.history[:, :2], axis=0) >= 0)
            and steps[-1] <= self.furthest == last
            and 0 <= kept <= last
            and (not self.finished or (self.stop and self.step == kept))
            and 0 <= self.seconds < math.inf
        ):
            raise ValueError("the saved run disagrees with itself")


@dataclass(frozen=True, eq=False)
class Preview:
    step: int
    trace: Trace
    # The parts of the state that tell which row and which unit the step works on.
    in_hand: State
    weights_before: Weights


class Run:
    """Mutable, with one owner. `log` maps a step to the resolved settings that hold from there on."""

    def __init__(self, log: Mapping[int, Model], data: Dataset, seed: tuple[int, ...]) -> None:
        self.log = dict(log)
        self.data = data
        self.furthest = 0
        self.seconds = 0.0
        # How the run ended, once it has been to its end; and whether it now stands at that result.
        self.stop: Stop | None = None
        self.finished = False
        self._seed = seed
        self._slice = 1
        with computing():
            self._learner = log[0].learner(data, np.random.default_rng(seed))
            self._history = History(self._learner.curves, np.array(self._learner.row()))
        self._checkpoints = Checkpoints([self.checkpoint()])
        self._stop_rule = StopRule(log[0].limits(), 0)

    @property
    def model(self) -> Model:
        return self._learner.model

    @property
    def step(self) -> int:
        return int(self._learner.state["clock"][STEP])

    @property
    def epoch(self) -> int:
        return int(self._learner.state["clock"][EPOCH])

    @property
    def steps_per_epoch(self) -> int:
        return self._learner.steps_per_epoch

    @property
    def step_units(self) -> dict[StepUnit, Text]:
        return self._learner.step_units()

    @property
    def curves(self) -> Curves:
        return self._history.curves

    @property
    def can_predict(self) -> bool:
        return self.step > 0 or self.finished or self.model.predicts_untrained()

    def twin(self) -> Run:
        """A run at its start that will go the same way as this one."""
        return Run(self.log, self.data, self._seed)

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(copied(self._learner.state))

    def snapshot(self) -> Snapshot[Any]:
        state = copied(self._learner.state)
        stop = self.stop if self.finished else None
        return Snapshot(
            self.model, self.data, state, self._learner.weights(state), self._history.curves, stop
        )

    def predict(self, x: Array) -> ModelOutput:
        with computing():
            return self.model.predict(self._learner.weights(self._learner.state), self.data, x)

    def advance(self, steps: float = math.inf, seconds: float = math.inf) -> None:
        """Train until the run stops or either allowance is spent. However it is cut up, the result is one."""
        end, deadline = self.step + steps, time.perf_counter() + seconds
        with computing():
            while not self.finished and self.step < end:
                if self.step < self.furthest:
                    self._learn(int(min(end, self.furthest)))
                elif self.stop is None:
                    self._explore(end)
                if self.stop and self.step >= self.stop.last_step:
                    self.seek(self.stop.kept_step)
                    self.finished = True
                if time.perf_counter() >= deadline:
                    break

    def seek(self, step: int, seconds: float = math.inf) -> bool:
        """Move to a step that the run has been through. False means that time ran out on the way."""
        step, deadline = max(0, min(step, self.furthest)), time.perf_counter() + seconds
        nearest = self._checkpoints.nearest(step)
        if not nearest.step <= self.step <= step:
            self._restore(nearest)
        self.finished = False
        with computing():
            while self.step < step:
                self._learn(step)
                if self.step < step and time.perf_counter() >= deadline:
                    return False
        self.finished = self.stop is not None and step == self.stop.kept_step
        return True

    def explain(self) -> Trace:
        """The arithmetic of the step that led here, got by taking that step again."""
        return self.preview(self.step).trace

    def preview(self, step: int) -> Preview:
        """Take the last step again, or the next in advance, and leave no mark. Past the end, it is empty."""
        if step > self.furthest and self.stop is None:
            self._judge()
        if step == 0 or (self.stop and step > self.furthest):
            return Preview(step, (), {}, {})
        if step == self.step and self.model.learns_in_rounds:
            return Preview(step, self._learner.explain(self._learner.state), {}, {})
        here, finished, learner = self.checkpoint(), self.finished, self._learner
        self.seek(step - 1)
        before = copied(learner.state)
        with computing():
            learner.learn(1)
            names = learner.in_hand if self.steps_per_epoch > 1 else ()
            in_hand = {name: learner.state[name].copy() for name in names}
            trace = learner.explain(before)
        self._restore(here)
        self.finished = finished
        return Preview(step, trace, in_hand, learner.weights(before))

    def change(self, model: Model) -> None:
        """Carry on from here under other live settings. What lay ahead is forgotten."""
        here = self.step
        with computing():
            if here == 0:
                self._learner = model.learner(self.data, np.random.default_rng(self._seed))
            else:
                if here in self.log:
                    # The log keeps one change a step, so an earlier one here must leave no mark.
                    self.seek(here - 1)
                    self._learner.learn(1)
                self._learner.adopt(model)
        self.log = {step: old for step, old in self.log.items() if step < here} | {here: model}
        self.furthest, self.stop, self.finished = self.step, None, False
        self._restart_stop_rule()

    def restate(self, changes: Mapping[str, Any]) -> None:
        """Change settings that learning does not read, as if they had always been so."""
        self.log = {step: model.with_values(changes) for step, model in self.log.items()}
        self._learner.model = self.model.with_values(changes)

    def record(self) -> RunRecord:
        steps = (0, *self.log, self.furthest, self._stop_rule.best_step(self._history.curves) or 0)
        kept = {each.step: each for each in (*map(self._checkpoints.nearest, steps), self.checkpoint())}
        return RunRecord(
            dict(self.log),
            tuple(kept.values()),
            self._history.curves.rows,
            self.step,
            self.furthest,
            self.stop,
            self.finished,
            self.seconds,
        )

    def resume(self, record: RunRecord) -> None:
        """Become the recorded run. Raises ValueError if the record cannot be this run's."""
        for checkpoint in record.checkpoints:
            self._learner.verify(checkpoint.state)
        self.log, self.furthest, self.seconds = dict(record.log), record.furthest, record.seconds
        self._history = History(self._learner.curves, record.history)
        self._checkpoints = Checkpoints(record.checkpoints)
        self._restore(self._checkpoints.nearest(record.step))
        if not self.step == record.step <= self.furthest:
            raise ValueError("the saved run is not where it says")
        latest = max(step for step in self.log if step <= self.furthest)
        self._stop_rule = StopRule(self.log[latest].limits(), self._history.curves.row_at(latest))
        if record.stop or self.furthest > latest:
            self._stop_rule.judge(self._history.curves)
        self.stop, self.finished = record.stop, record.finished

    def _restore(self, checkpoint: Checkpoint) -> None:
        self._learner.state = copied(checkpoint.state)
        self._learner.model = self.log[max(step for step in self.log if step <= checkpoint.step)]

    def _restart_stop_rule(self) -> None:
        """After a change the error is measured afresh, and earlier validation errors no longer count."""
        self._history.forget_from(self.step)
        with computing():
            self._history.extend(np.array([self._learner.row()]))
        self._checkpoints.restart_at(self.checkpoint())
        self._stop_rule = StopRule(self.model.limits(), len(self._history.curves.rows) - 1)

    def _learn(self, end: float, *, replaying: bool = True) -> Array:
        """One slice toward step `end`, never past a logged change."""
        start = self.checkpoint()
        steps = int(
            min(self._slice, min([end, *(step for step in self.log if step > start.step)]) - start.step)
        )
        began = time.perf_counter()
        rows = self._learner.learn(steps)
        took = time.perf_counter() - began
        self._checkpoints.offer(start, took)
        if steps == self._slice or took > SLICE_SECONDS:
            self._slice = max(1, int(steps * min(16, SLICE_SECONDS / max(took, 1e-9))))
        if not replaying:
            self.seconds += took
        elif self.step == start.step:
            # Another machine's rounding ended the rule sooner than when it was saved.
            self._learner.state["clock"][STEP] = end
        elif self.step in self.log:
            self._learner.adopt(self.log[self.step])
        return rows

    def _explore(self, end: float) -> None:
        """One slice of steps never taken before. A stop inside it is found afterwards, from the curves."""
        self._judge()
        if self.stop:
            return
        start = self.step
        epochs_left = max(self._stop_rule.limits.epochs - self.epoch, 1)
        last_epoch_ends = (start // self.steps_per_epoch + epochs_left) * self.steps_per_epoch
        self._history.extend(self._learn(min(end, last_epoch_ends), replaying=False))
        self.furthest = self.step
        self._judge()
        self._stop_rule.thin(self._history)
        best = self._stop_rule.best_step(self._history.curves)
        if best is not None and best >= start:
            self._checkpoints.before_best = self._checkpoints.nearest(best)
        if self.step in self.log and self.furthest == self.step > start:
            # A run that follows another's log meets its changes here.
            self._learner.adopt(self.log[self.step])
            self.stop = None
            self._restart_stop_rule()

    def _judge(self) -> None:
        curves = self._history.curves
        stop = self._stop_rule.judge(curves)
        out_of_time = self.seconds >= self._stop_rule.limits.seconds
        if stop is None and (reason := self._learner.ending() or ("time" if out_of_time else None)):
            stop = self._stop_rule.stop(reason, self.step, curves)
        if stop:
            self.stop, self.furthest = stop, stop.last_step
            self._history.forget_from(stop.last_step + 1)
