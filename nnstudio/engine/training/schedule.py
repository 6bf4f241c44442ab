"""The runs that give one final network. Restarts are the usual case.

A subclass may add a run of another model, as the committee does, or decide as it goes how many to train.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from nnstudio.data.preparing.dataset import Dataset
from nnstudio.data.table import Array
from nnstudio.engine.training.model import Model, Snapshot, Weights
from nnstudio.engine.training.run import Run
from nnstudio.support.messages import Message

# Each run's weights are kept, to show how their predictions differ, up to this many numbers in all.
_MAX_KEPT_WEIGHTS = 2_000_000


@dataclass(frozen=True, eq=False)
class Offer:
    """The one small network beside a committee, and the settings that train it alone."""

    snapshot: Snapshot[Any]
    settings: Mapping[str, Any]


class Schedule:
    """Trains its runs one after another. As it comes, they are restarts, and the best is kept."""

    def __init__(self, log: Mapping[int, Model], data: Dataset, seed: int) -> None:
        self.data, self.seed = data, seed
        self.count, self.begun = self.count_for(log[0]), 1
        # By the run's number: of every finished run, and the runs that are still needed.
        self.errors: dict[int, float] = {}
        self.weights: dict[int, Weights] = {}
        self.runs: dict[int, Run] = {}
        # Whether the folds that score it found a committee worth keeping, whatever its own runs say.
        self.is_overruled = False
        self.runs[0] = self.new_run(log, 0)

    @classmethod
    def first_model(cls, asked: Model, data: Dataset) -> Model:
        return asked.resolved(data)

    @classmethod
    def restored_model(cls, family: type[Model], values: Mapping[str, Any]) -> Model:
        """The settings of one of its runs, from a file."""
        return family().with_values(values)

    def count_for(self, model: Model) -> int:
        return 1 if model.runs_own_starts else model.values().get("restarts", 1)

    def new_run(self, log: Mapping[int, Model], number: int) -> Run:
        """`log` is that of the run before it. The earlier runs have finished."""
        return Run(log, self.data, (self.seed, number))

    def needed(self) -> list[int]:
        """Of several finished runs, those that the final network is made of."""
        return [min(self.runs, key=lambda number: self.runs[number].model.loss(self.runs[number].snapshot()))]

    def final(self) -> Snapshot[Model]:
        """The model and weights that predict: so far, if it has not finished."""
        return self.run.snapshot()

    def offer(self) -> Offer | None:
        return None

    def verdict(self) -> Message | None:
        """Which of several kinds of network is the final one, and why."""
        return None

    def out_of_fold(self) -> tuple[Array, Array] | None:
        """Training rows of the table, and their outputs from networks that did not learn from them."""
        return None

    def progress(self) -> float:
        """From 0 to 1. A run that stops before its last epoch makes it jump."""
        done = 1 if self.run.finished else self.run.epoch / max(self.run.model.limits().epochs, 1)
        return (self.begun - 1 + min(done, 1)) / self.count

    def stage(self) -> Message:
        return Message("restart {start} of {count}", start=self.begun, count=self.count)

    @property
    def run(self) -> Run:
        """The run to show: the one being trained, or at the end the last that is needed."""
        return self.runs[max(self.runs)]

    @property
    def first(self) -> Run:
        """The run on show, or else the last that has the experiment's own model."""
        return self.run

    @property
    def finished(self) -> bool:
        is_last = self.run.finished and self.begun >= self.count
        return is_last and (len(self.runs) == 1 or len(self.needed()) == len(self.runs))

    def advance(self, steps: float, seconds: float) -> None:
        run = self.run
        if run.finished and self.begun < self.count:
            self.runs[self.begun] = run = self.new_run(run.log, self.begun)
            self.begun += 1
        run.advance(steps, seconds)
        if run.finished and run.stop and max(run.log) > run.stop.last_step:
            # It follows another run's log, and stopped before the changes that the other went on to.
            run.change(run.log[max(run.log)])
        if run.finished and self.count > 1:
            snapshot = run.snapshot()
            self.errors[max(self.runs)] = snapshot.curves.at("error", run.step)
            if self.count * sum(each.size for each in snapshot.weights.values()) <= _MAX_KEPT_WEIGHTS:
                self.weights[max(self.runs)] = snapshot.weights
        if run.finished and len(self.runs) > 1:
            self.runs = {number: self.runs[number] for number in self.needed()}
