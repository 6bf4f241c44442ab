"""`nnstudio.compare`: compare some settings over several seeds, on all cores."""

from collections.abc import Mapping
from typing import Any

from nnstudio.analysis.comparison.configurations import (
    DEFAULT_SEEDS,
    configurations_of,
    resolved_model,
    seeds_of,
)
from nnstudio.analysis.comparison.ranking import Ranking
from nnstudio.analysis.comparison.runner import ComparisonRunner
from nnstudio.analysis.scoring.trees import BoostedTrees
from nnstudio.analysis.study import Study
from nnstudio.api.network import Network, experiment_of
from nnstudio.engine.experiment import Experiment
from nnstudio.support.messages import Problem, SettingProblem, listed


class Comparison:
    """The result of `compare`. `entrants` holds a dict for each configuration, the best first."""

    def __init__(self, ranking: Ranking) -> None:
        self._ranking = ranking
        self.entrants = [row.summary() for row in ranking.rows]
        self.curve = ranking.curve or None
        self.ranked_by = ranking.ranked_by
        problems = [f"{row.configuration.name}: {row.problem}" for row in ranking.rows if row.problem]
        self.notes = [*map(str, ranking.basis()), *problems]

    def network(self, entrant: str | None = None, seed: int | None = None) -> Network:
        """One run's network, now scored on its test rows. The default is the best one's best seed."""
        rows = {row.configuration.name: row for row in self._ranking.rows}
        if entrant is not None and entrant not in rows:
            raise SettingProblem(
                "There is no configuration “{name}”. They are: {names}.",
                name=entrant,
                names=listed([*rows], 40),
            )
        row = self._ranking.best if entrant is None else rows[entrant]
        if row is None or not row.successful_seeds or seed not in (None, *row.successful_seeds):
            raise Problem("The comparison has no such run, or it diverged or could not run.")
        seed = row.successful_seeds[0] if seed is None else seed
        study = Study(row.configuration.seeded(seed), self._ranking.record(row, seed))
        study.advance()
        return Network(study, BoostedTrees(study))

    def __repr__(self) -> str:
        headers, lines = self._ranking.table()
        widths = [max(map(len, cells)) for cells in zip(headers, *lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in (headers, *lines))


def start_comparison(
    experiment: Experiment, vary: Mapping[str, Any], seeds: int, cores: int | None
) -> ComparisonRunner:
    if cores is not None and (not isinstance(cores, int) or cores < 1):
        raise SettingProblem("The number of cores is a whole number, 1 or more.")
    configurations = configurations_of(experiment, vary, resolved_model(experiment))
    return ComparisonRunner(experiment, configurations, seeds_of(experiment, seeds), cores)


def compare(
    X: Any,
    y: Any = None,
    *,
    vary: Mapping[str, Any] | str | None = None,
    seeds: int = DEFAULT_SEEDS,
    cores: int | None = None,
    **settings: Any,
) -> Comparison:
    """Train every combination of the values in `vary`, such as {"hidden": [2, 4, [8, 4]]}.

    A setting's name alone compares suggested values. The data and the other settings are as for `train`.
    """
    vary = {vary: None} if isinstance(vary, str) else vary or {}
    runner = start_comparison(experiment_of(X, y, settings), vary, seeds, cores)
    try:
        while runner.is_running:
            runner.wait(0.2)
    finally:
        runner.stop()
    return Comparison(runner.ranking())
