"""The way that a run's weights have come: only a view that shows it pays for it.

Moments that were seen in passing are kept. The gaps between them are filled by taking the run again.
"""

import time
from itertools import pairwise

from nnstudio.engine.training.model import Weights
from nnstudio.engine.training.run import Run

# Moments are this share of the steps so far apart: every early step, and a few hundred of a million.
_SPACING = 0.04
# A gap up to this share of the steps so far is not worth filling.
_WIDEST_GAP = 0.3
# A run as quick as this is taken again whole, so that no zigzag hides between two frames.
_QUICK_SECONDS = 0.1
RETRACE_SECONDS = 0.5


class Trail:
    def __init__(self, run: Run) -> None:
        self.run = run
        self._shadow = run.twin()
        self._moments = {0: self._shadow.snapshot().weights}
        self._last_seen = 0

    def so_far(self, seconds: float = RETRACE_SECONDS) -> tuple[Weights | None, ...]:
        """The weights up to the run's present step, with gaps filled for so long. None marks an edit."""
        self._fill(time.perf_counter() + seconds)
        step, weights = self.run.step, self.run.snapshot().weights
        if step > self._last_seen * (1 + _SPACING):
            self._moments[step], self._last_seen = weights, step
        moments = sorted((self._moments | {step: weights}).items())
        path: list[Weights | None] = [moments[0][1]]
        for (start, _), (end, arrived) in pairwise(each for each in moments if each[0] <= step):
            path += [None] * any(start < change <= end for change in self.run.log) + [arrived]
        return tuple(path)

    def _fill(self, deadline: float) -> None:
        known = sorted({self.run.step, *(step for step in self._moments if step < self.run.step)})
        goal = max(
            (end for start, end in pairwise(known) if end - start > 1 + _WIDEST_GAP * start), default=0
        )
        if self.run.seconds < _QUICK_SECONDS:
            goal = self.run.step
        shadow = self._shadow
        while shadow.step < goal and not shadow.finished and time.perf_counter() < deadline:
            here = shadow.step
            began = max(step for step in shadow.log if step <= here)
            change = min((step for step in shadow.log if step > here), default=goal + 1)
            # The step before a change is wanted too, so that a jump is not drawn as a move.
            shadow.advance(max(1, min(int((here - began) * _SPACING), goal - here, change - 1 - here)))
            self._moments[shadow.step] = shadow.snapshot().weights
