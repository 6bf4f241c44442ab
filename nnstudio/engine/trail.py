"""The way that a run's weights have come, found by taking it again: only a view that shows it pays for it."""

import time

from nnstudio.engine.model import Weights
from nnstudio.engine.run import Run

# Moments are this share of the steps so far apart: every early step, and a few hundred of a million.
_SPACING = 0.04
_MOST_SECONDS = 0.5


class Trail:
    def __init__(self, run: Run) -> None:
        self.run = run
        self._shadow = run.twin()
        self._moments: list[tuple[int, Weights | None]] = [(0, self._shadow.snapshot().weights)]

    def so_far(self) -> tuple[Weights | None, ...]:
        """The weights up to the run's present step. None marks an edit, or a part not yet retraced."""
        shadow, goal, deadline = self._shadow, self.run.step, time.perf_counter() + _MOST_SECONDS
        while shadow.step < goal and not shadow.finished and time.perf_counter() < deadline:
            here = shadow.step
            began = max(step for step in shadow.log if step <= here)
            change = min((step for step in shadow.log if step > here), default=goal + 1)
            # The step before a change is wanted too, so that a jump is not drawn as a move.
            shadow.advance(max(1, min(int((here - began) * _SPACING), goal - here, change - 1 - here)))
            if shadow.step > here:
                self._moments += [(shadow.step, None)] * (shadow.step in shadow.log)
                self._moments.append((shadow.step, shadow.snapshot().weights))
        path = [weights for step, weights in self._moments if step <= goal]
        is_behind = shadow.step < goal and not shadow.finished
        return (*path, *[None] * is_behind, self.run.snapshot().weights)
