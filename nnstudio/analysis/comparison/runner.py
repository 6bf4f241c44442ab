"""A comparison of settings: every configuration trained from every seed."""

from typing import Any

from nnstudio.analysis.comparison.configurations import Configuration
from nnstudio.analysis.comparison.pool import TrialPool
from nnstudio.analysis.comparison.ranking import Ranking, ranking_of
from nnstudio.analysis.comparison.trials import Trial
from nnstudio.engine.experiment import Experiment
from nnstudio.support.messages import Message


class ComparisonRunner(TrialPool[tuple[Configuration, int], Trial]):
    server = Trial.__module__

    def __init__(
        self,
        experiment: Experiment,
        configurations: tuple[Configuration, ...],
        seeds: tuple[int, ...],
        cores: int | None = None,
        *,
        ended: dict[tuple[Configuration, int], Trial] | None = None,
    ) -> None:
        self.configurations, self.seeds = configurations, seeds
        # Seed by seed, so that a comparison which is stopped early has still tried every configuration.
        keys = [(configuration, seed) for seed in seeds for configuration in configurations]
        super().__init__(experiment, keys, cores, ended)

    def ranking(self) -> Ranking:
        return ranking_of(self.configurations, self.seeds, self.trials())

    def is_current_for(self, experiment: Experiment) -> bool:
        """Whether the experiment differs from what was compared only in the seed and the varied settings."""
        varied = {"seed", *(name for configuration in self.configurations for name in configuration.values)}

        def rest(each: Experiment) -> dict[str, Any]:
            return {name: value for name, value in each.values().items() if name not in varied}

        compared = (self.experiment, *(configuration.experiment for configuration in self.configurations))
        return experiment.table is self.experiment.table and rest(experiment) in map(rest, compared)

    def _order(self, key: tuple[Configuration, int]) -> tuple[Any, ...]:
        experiment = key[0].seeded(key[1])
        return experiment.roles, experiment.model, experiment.seeding

    def _failed(self, problem: Message) -> Trial:
        return Trial("failed", problem)
