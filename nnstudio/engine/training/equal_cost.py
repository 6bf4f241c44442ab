"""What a search for initial weights must beat: plain restarts that are given the same amount of work."""

from collections.abc import Mapping

from nnstudio.engine.training.model import Model
from nnstudio.engine.training.run import Run
from nnstudio.engine.training.schedule import Schedule

# Reached only where training is next to nothing beside the search.
_MAX_RESTARTS = 200


def _cost(run: Run) -> float:
    return run.model.cost(run.data, int(run.curves["epoch"][-1]))


class EqualCostRestarts(Schedule):
    """It adds a restart for as long as that brings its cost nearer to that of a finished schedule."""

    def __init__(self, searched: Schedule) -> None:
        self._budget, self._spent = searched.count * _cost(searched.run), 0.0
        log = {
            max(step - model.generations_first, 0): model.without_search()
            for step, model in sorted(searched.run.log.items())
        }
        super().__init__(log, searched.data, searched.seed)

    @property
    def cost_share(self) -> float:
        return self._spent / self._budget

    def count_for(self, model: Model) -> int:
        return 1

    def new_run(self, log: Mapping[int, Model], number: int) -> Run:
        self._latest = super().new_run(log, number)
        return self._latest

    def advance(self, steps: float, seconds: float) -> None:
        super().advance(steps, seconds)
        if self._latest.finished:
            self._spent += _cost(self._latest)
            if self._spent + self._spent / self.count / 2 < self._budget and self.count < _MAX_RESTARTS:
                self.count += 1
