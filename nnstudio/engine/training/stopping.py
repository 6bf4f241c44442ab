"""When a run should stop, judged from its curves alone, so that no kernel has to know."""

import math
from dataclasses import dataclass

import numpy as np

from nnstudio.engine.training.history import Curves, History
from nnstudio.support.messages import N_, Message

REASONS = {
    "goal": N_("The error goal was reached."),
    "epochs": N_("The epoch limit was reached."),
    "time": N_("The time limit was reached."),
    "gradient": N_("The error has stopped falling: the gradient is almost zero."),
    "validation": N_("The validation error stopped improving, so the best weights were kept."),
    "diverged": N_("Training diverged, so the last stable weights were kept."),
    "stalled": N_("No step lowers the error any further."),
    "evidence": N_("The evidence for the network has stopped rising."),
    "settled": N_("The network has settled: nothing changes any more."),
    "still": N_("The weights have all but stopped changing."),
    "recognised": N_("A winner has been found for every input."),
    "cycle": N_("The network swings between two states for ever (a 2-cycle)."),
    "best": N_("The epoch limit was reached, and the weights with the lowest error were kept."),
    "designed": N_("The weights were computed in one step."),
    "stored": N_("Every pattern has been stored, in one pass."),
    "walked": N_("Every row has been tried. The weights change only by hand."),
    "spread": N_("The spread with the lowest cross-validation error was kept."),
    "ridge": N_("The weight range and the ridge with the lowest cross-validation error were kept."),
    "size": N_("The size with the lowest cross-validation error was kept."),
    "units": N_("The unit limit was reached."),
    "rounds": N_(
        "Every member has been trained, and weighted by its error on rows that it did not learn from."
    ),
    "cooled": N_("The cooling has reached its end."),
    "imported": N_("An imported network is not trained further."),
    "user": N_("Training was paused before its end."),
}

# An error this many times its starting value is not coming back.
_RUNAWAY = 1e10


@dataclass(frozen=True)
class Limits:
    """A limit applies only where the run has the curve that it reads: error, gradient or validation."""

    epochs: int
    goal: float = -math.inf
    seconds: float = math.inf
    gradient: float = -math.inf
    # Epochs in a row without a better validation error. 0 neither stops nor goes back to the best.
    patience: int = 0
    # Where validation does not choose, whether the result is the epoch with the lowest error.
    keeps_best: bool = False
    # An epoch that moves the error by less than this share of it is the last.
    least_change: float = 0
    # The steps before this one search for initial weights, and are not judged.
    first_step: int = 0


@dataclass(frozen=True)
class Stop:
    reason: str
    last_step: int
    # The step whose weights are the result: earlier than the last where a better one was kept.
    kept_step: int

    @property
    def message(self) -> Message:
        return Message(REASONS[self.reason])


class StopRule:
    """Reads each row of the curves once, from `first_row` on."""

    def __init__(self, limits: Limits, first_row: int) -> None:
        self.limits = limits
        self._first_row = first_row
        self._next_row = first_row
        self._best_row = first_row
        self._best = math.inf

    def best_step(self, curves: Curves) -> int | None:
        return int(curves["step"][self._best_row]) if math.isfinite(self._best) else None

    def stop(self, reason: str, step: int, curves: Curves) -> Stop:
        best = self.best_step(curves)
        kept = step if best is None or reason == "goal" else best
        if reason == "epochs" and kept < step and not self._validates(curves):
            reason = "best"
        return Stop(reason, step, kept)

    def thin(self, history: History) -> None:
        """Keep a long history in bounds, sparing the rows that the judging still reads."""
        while (kept := history.thinning()) is not None:
            if self._validates(history.curves) and not kept[self._best_row :].all():
                return  # Patience is counted in these rows.
            kept[[self._first_row, self._best_row]] = True
            history.keep(kept)
            self._first_row, self._next_row, self._best_row = (
                int(kept[:row].sum()) for row in (self._first_row, self._next_row, self._best_row)
            )

    def _validates(self, curves: Curves) -> bool:
        return self.limits.patience > 0 and "validation" in curves.names

    def judge(self, curves: Curves) -> Stop | None:
        first, limits = self._next_row, self.limits
        if limits.first_step:
            first = max(first, curves.row_at(limits.first_step - 1) + 1)
        new = Curves(curves.names, curves.rows[first:])
        self._next_row = len(curves.rows)
        if not len(new.rows):
            return None
        tests = {}
        if "error" in new.names:
            # A weight set by hand may raise the error at a stroke, and that is no divergence.
            start = max(curves["error"][0], curves["error"][self._first_row], 1)
            tests["diverged"] = ~(new["error"] < _RUNAWAY * start)
            tests["goal"] = new["error"] <= limits.goal
        if "gradient" in new.names:
            tests["gradient"] = new["gradient"] <= limits.gradient
        if limits.least_change:
            earlier = curves["error"][first - 1] if first > self._first_row else math.inf
            changes = np.abs(np.diff(new["error"], prepend=earlier))
            tests["stalled"] = changes < limits.least_change * new["error"]
        validates = self._validates(curves)
        if watching := validates or limits.keeps_best:
            rows = np.arange(first, len(curves.rows))
            # By its own error, the latest of equals is kept, and never the untrained start.
            watched = new["validation"] if validates else np.where(rows > 0, new["error"], np.nan)
            lowest = np.fmin.accumulate(np.append(self._best, watched))
            better = watched < lowest[:-1] if validates else watched <= lowest[:-1]
            best_rows = np.maximum.accumulate(np.where(better, rows, self._best_row))
        if validates:
            tests["validation"] = rows - best_rows >= limits.patience
        tests["epochs"] = new["epoch"] >= limits.epochs

        hits = [
            (int(hit.argmax()), rank, name) for rank, (name, hit) in enumerate(tests.items()) if hit.any()
        ]
        row, _, reason = min(hits, default=(len(new.rows) - 1, 0, ""))
        if watching:
            self._best, self._best_row = float(lowest[row + 1]), int(best_rows[row])
        if not reason:
            return None
        last_row = max(first + row - (reason == "diverged"), self._first_row)
        self._best_row = min(self._best_row, last_row)
        return self.stop(reason, int(curves["step"][last_row]), curves)
