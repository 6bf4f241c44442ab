"""A comparison of methods: each one tuned and tested on the folds of every seed."""

from typing import Any

from nnstudio.analysis.comparison.methods.entrants import (
    has_own_settings,
    network_experiment,
    shared_experiment,
)
from nnstudio.analysis.comparison.methods.ranking import MethodRanking, ranking_of
from nnstudio.analysis.comparison.methods.trials import MethodTrial
from nnstudio.analysis.comparison.pool import TrialPool
from nnstudio.engine.experiment import Experiment
from nnstudio.support.messages import Message


class MethodsRunner(TrialPool[tuple[str, int], MethodTrial]):
    server = MethodTrial.__module__

    def __init__(
        self,
        experiment: Experiment,
        methods: tuple[str, ...],
        seeds: tuple[int, ...],
        cores: int | None = None,
    ) -> None:
        self.methods, self.seeds = methods, seeds
        self._hand_set = experiment.model.name if has_own_settings(experiment, methods) else ""
        self._latest: tuple[dict[tuple[str, int], MethodTrial], MethodRanking] | None = None
        super().__init__(experiment, [(method, seed) for seed in seeds for method in methods], cores)

    def ranking(self) -> MethodRanking:
        """The same object until another fold has been tested."""
        trials = self.trials()
        if self._latest is None or self._latest[0] != trials:
            self._latest = trials, ranking_of(self.methods, self.seeds, trials, self._hand_set)
        return self._latest[1]

    def is_current_for(self, experiment: Experiment) -> bool:
        """Whether that experiment would give the same comparison, as it does after a mere change of model."""

        def inputs(each: Experiment) -> list[Any]:
            own = network_experiment(each, each.model.name) if has_own_settings(each, self.methods) else None
            return [shared_experiment(each).values(), own and own.values()]

        return experiment.table is self.experiment.table and inputs(experiment) == inputs(self.experiment)

    def _order(self, key: tuple[str, int]) -> tuple[Any, ...]:
        experiment = self.experiment.with_values({"seed": key[1]})
        return key[0], experiment.roles, experiment.model, experiment.seeding

    def _failed(self, problem: Message) -> MethodTrial:
        return MethodTrial("failed", problem)
