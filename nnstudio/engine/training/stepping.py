"""Moves a run by phase, by step or by epoch.

A phase is one stage of a step's arithmetic. A learner knows nothing of phases: until the stage that makes
the change, the run still stands before the step and only previews it. So whatever is saved, predicted or
edited meanwhile belongs to the weights on show.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from nnstudio.engine.explain.trace import Trace, turning_point
from nnstudio.engine.training.model import Snapshot, StepUnit
from nnstudio.engine.training.run import SLICE_SECONDS, Preview, Run

# Work that is done a slice at a time, so that its owner can take other orders in between.
SlicedWork = Iterator[None]


def _arrays_set(trace: Trace) -> set[str]:
    return {each.address.partition("[")[0] for stage in trace for each in stage.sums if each.address}


class Stepper:
    def __init__(self, run: Run) -> None:
        self.run = run
        # The stage on show, while a step is gone through by phase.
        self.phase: int | None = None
        self._preview: Preview | None = None

    @property
    def ahead(self) -> Preview | None:
        """The step whose early phases are on show, and which the run has not yet taken."""
        is_early = self.phase is not None and self._preview and self._preview.step > self.run.step
        return self._preview if is_early else None

    def trace(self) -> Trace:
        return (self.ahead or self._previewed(self.run.step)).trace

    def as_shown(self, snapshot: Snapshot[Any]) -> Snapshot[Any]:
        """The run's snapshot for the views: with the row in hand, and without the changes of later phases."""
        if self.phase is None:
            return snapshot
        if ahead := self.ahead:
            return replace(snapshot, state=snapshot.state | ahead.in_hand)
        preview = self._previewed(self.run.step)
        done = _arrays_set(preview.trace[: self.phase + 1])
        held = {name: preview.weights_before[name] for name in _arrays_set(preview.trace) - done if done}
        return replace(snapshot, weights={**snapshot.weights, **held})

    def move(self, count: int, unit: StepUnit) -> SlicedWork:
        """A unit that means nothing for the model counts as a step."""
        unit = unit if unit in self.run.step_units else "step"
        if unit == "step":
            yield from self.go_to(self._origin(count) + count)
            return
        for _ in range(abs(count)):
            before = self.run.step, self.phase
            yield from self._turn_phase(count) if unit == "phase" else self._turn_epoch(count)
            if (self.run.step, self.phase) == before or (
                count > 0 and self.run.finished and not self._is_midway
            ):
                return

    def go_to(self, step: int) -> SlicedWork:
        """Through the past by replay, and beyond it by training."""
        run, self.phase = self.run, None
        while step > run.furthest and not run.stop:
            run.advance(step - run.step, SLICE_SECONDS)
            if run.step >= step or run.finished:
                return
            yield
        while not run.seek(step, SLICE_SECONDS):
            yield

    @property
    def _in_hand(self) -> int:
        return self.run.step + bool(self.ahead)

    @property
    def _is_midway(self) -> bool:
        return self.phase is not None and self.phase < len(self.trace()) - 1

    def _origin(self, way: int) -> int:
        """A step that is partly shown counts as one, whichever way it is left."""
        return self._in_hand - (way > 0 and self._is_midway)

    def _previewed(self, step: int) -> Preview:
        if self._preview is None or self._preview.step != step:
            self._preview = self.run.preview(step)
        return self._preview

    def _turn_phase(self, way: int) -> SlicedWork:
        step = self._in_hand
        if way > 0 and not self._is_midway:
            yield from self._show(step + 1, 0)
            return
        phase = len(self.trace()) - 1 if self.phase is None else self.phase
        if way > 0 or phase > 0:
            yield from self._show(step, phase + (1 if way > 0 else -1))
        else:
            yield from self.go_to(step - 1)
            self.phase = len(self.trace()) - 1 if self.trace() else None

    def _show(self, step: int, phase: int) -> SlicedWork:
        trace = self._previewed(step).trace
        goal = step - 1 if trace and phase < turning_point(trace) else step
        yield from self.go_to(goal)
        # A run that ends here may have gone back to better weights.
        self.phase = phase if trace and self.run.step == goal else None

    def _turn_epoch(self, way: int) -> SlicedWork:
        # Back goes to the start of the epoch that holds the step before.
        yield from self.go_to(self._origin(way) - (way < 0))
        run = self.run
        epoch = run.epoch + (way > 0)
        curves = run.curves
        # Where epochs differ in length, the curves tell how far it is safe to jump. The rest is walked.
        earlier = curves["step"][max(int(np.searchsorted(curves["epoch"], epoch)) - 1, 0)]
        goal = max(epoch * run.steps_per_epoch, int(earlier), run.step * (way > 0))
        yield from self.go_to(goal)
        while run.step == goal and run.epoch < epoch:
            goal += 1
            yield from self.go_to(goal)
            yield
