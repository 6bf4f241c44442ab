"""One view of a run at the moments worth seeing, taken from a copy of the study."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from nnstudio.analysis.study import Study
from nnstudio.engine.figures import Figure
from nnstudio.engine.numerics.threads import computing
from nnstudio.engine.training.history import Curves
from nnstudio.engine.training.model import Model, View
from nnstudio.engine.training.trail import Trail
from nnstudio.support.messages import Message

MAX_MOMENTS = 60
_SLICE_SECONDS = 0.05


def telling_steps(curves: Curves, last: int, most: int = MAX_MOMENTS) -> list[int]:
    """Every step of a short run. Of a long one, more where it is young and where its first curve moves."""
    if last < most:
        return list(range(last + 1))
    steps = np.unique(np.rint(np.r_[np.linspace(0, last, 4 * most), np.geomspace(1, last, 4 * most)]))
    progress = steps / last + 0.5 * np.log1p(steps) / np.log1p(last)
    for name in curves.names[:1]:
        values = np.interp(steps, curves["step"], curves[name])
        with np.errstate(all="ignore"):
            moved = np.cumsum(np.nan_to_num(np.abs(np.diff(values, prepend=values[0])), posinf=0))
            progress += np.nan_to_num(moved / moved[-1])
    chosen = np.interp(np.linspace(0, progress[-1], most), progress, steps)
    return sorted({0, last, *np.rint(chosen).astype(int).tolist()})


class Replay:
    """It moves the study's run about, so the study must be nobody else's."""

    def __init__(self, study: Study, family: type[Model], is_wanted: Callable[[], bool]) -> None:
        """A run that has not begun is trained to its end first. Slow work ends once it is not wanted."""
        self._is_wanted = is_wanted
        if study.run.furthest == 0:
            while not (study.finished or study.is_scoring) and is_wanted():
                study.advance(seconds=_SLICE_SECONDS)
        run = self._run = study.run_of(family)
        self.steps = telling_steps(run.snapshot().curves, run.stop.kept_step if run.stop else run.furthest)

    def figures(self, view: View) -> Iterator[tuple[Figure, Message]]:
        """Each moment's figure and caption."""
        run, trail = self._run, Trail(self._run) if view.needs_trail else None
        for step in self.steps:
            while not run.seek(step, _SLICE_SECONDS):
                if not self._is_wanted():
                    return
            with computing():
                snapshot = run.snapshot()
                figure = view.draw(replace(snapshot, trail=trail.so_far()) if trail else snapshot)
            if run.model.learns_in_rounds:
                yield figure, Message("round {round}", round=run.step)
            elif snapshot.is_searching:
                yield figure, Message("generation {generation}", generation=run.step)
            elif run.steps_per_epoch == 1:
                yield figure, Message("epoch {epoch}", epoch=run.epoch)
            else:
                yield figure, Message("step {step}", step=run.step)
