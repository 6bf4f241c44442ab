"""`nnstudio.compare`: compare some settings, or methods, over several seeds, on all cores."""

from collections.abc import Mapping
from typing import Any

from nnstudio.analysis.comparison.configurations import (
    DEFAULT_SEEDS,
    configurations_of,
    resolved_model,
    seeds_of,
)
from nnstudio.analysis.comparison.methods import results
from nnstudio.analysis.comparison.methods.entrants import USUAL_SEEDS, methods_of, network_experiment
from nnstudio.analysis.comparison.methods.runner import MethodsRunner
from nnstudio.analysis.comparison.ranking import Ranking
from nnstudio.analysis.comparison.runner import ComparisonRunner
from nnstudio.analysis.scoring.rivals import RIVALS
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
        return _aligned(*self._ranking.table())


class MethodComparison:
    """The result of `compare` where `model` is varied. `entrants` holds a dict for each, the best first."""

    def __init__(self, runner: MethodsRunner) -> None:
        self._experiment = runner.experiment
        self._ranking = ranking = runner.ranking()
        self.entrants = [results.summary(ranking, row) for row in ranking.rows]
        self.curve, self.ranked_by = None, "test"
        # The error that `mean`, `sd` and the order are of.
        self.score = next(iter(ranking.ranked[0].scores)) if ranking.ranked else None
        told = [results.verdict(ranking), *results.basis(ranking), *results.problems(ranking)]
        self.notes = [str(note) for note in told if note]

    def network(self, entrant: str | None = None, seed: int | None = None) -> Network:
        """One of the networks, trained anew as `train` would train it alone. The default is the best."""
        names = [row.name for row in self._ranking.ranked if row.name not in RIVALS]
        if not names or entrant not in (None, *names):
            raise Problem(
                "Only a network that finished the comparison can be kept. The rivals are for comparison only."
            )
        experiment = network_experiment(self._experiment, entrant or names[0])
        study = Study(experiment if seed is None else experiment.with_values({"seed": seed}))
        study.advance()
        return Network(study, BoostedTrees(study))

    def __repr__(self) -> str:
        table = results.methods_table(self._ranking)
        lines = [[column.text(line) for column in table.columns] for line in range(table.rows)]
        return _aligned(list(table.names), lines)


def _aligned(headers: list[str], lines: list[list[str]]) -> str:
    widths = [max(map(len, cells)) for cells in zip(headers, *lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in (headers, *lines))


def start_comparison(
    experiment: Experiment, vary: Mapping[str, Any], seeds: int | None, cores: int | None
) -> ComparisonRunner | MethodsRunner:
    if cores is not None and (not isinstance(cores, int) or cores < 1):
        raise SettingProblem("The number of cores is a whole number, 1 or more.")
    if "model" in vary:
        if len(vary) > 1:
            raise SettingProblem("Each method tunes its own settings, so vary model alone.")
        count = USUAL_SEEDS if seeds is None else seeds
        return MethodsRunner(experiment, methods_of(vary["model"]), seeds_of(experiment, count), cores)
    configurations = configurations_of(experiment, vary, resolved_model(experiment))
    count = DEFAULT_SEEDS if seeds is None else seeds
    return ComparisonRunner(experiment, configurations, seeds_of(experiment, count), cores)


def result_of(runner: ComparisonRunner | MethodsRunner) -> Comparison | MethodComparison:
    return MethodComparison(runner) if isinstance(runner, MethodsRunner) else Comparison(runner.ranking())


def compare(
    X: Any,
    y: Any = None,
    *,
    vary: Mapping[str, Any] | str | None = None,
    seeds: int | None = None,
    cores: int | None = None,
    **settings: Any,
) -> Comparison | MethodComparison:
    """Train every combination of the values in `vary`, such as {"hidden": [2, 4, [8, 4]]}.

    A setting's name alone compares suggested values. The data and the other settings are as for `train`.
    `vary="model"` compares methods. `seeds` is 5 unless it is given, or 2 for methods.
    """
    vary = {vary: None} if isinstance(vary, str) else vary or {}
    runner = start_comparison(experiment_of(X, y, settings), vary, seeds, cores)
    try:
        while runner.is_running:
            runner.wait(0.2)
    finally:
        runner.stop()
    return result_of(runner)
