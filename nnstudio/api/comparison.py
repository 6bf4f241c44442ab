"""`nnstudio.compare`: race some settings over several seeds, on all cores."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from nnstudio.analysis.comparison.configurations import USUAL_SEEDS, entrants_of, resolved_model, seeds_of
from nnstudio.analysis.comparison.ranking import Standings
from nnstudio.analysis.comparison.runner import Race
from nnstudio.analysis.study import Study
from nnstudio.api.network import Network, experiment_of
from nnstudio.engine.experiment import Experiment
from nnstudio.support.messages import Problem, SettingProblem, listed


class Comparison:
    """The result of a race. `entrants` holds a dict for each, the best first; printing gives a table."""

    def __init__(self, standings: Standings) -> None:
        self._standings = standings
        self.entrants = [row.summary() for row in standings.rows]
        self.curve = standings.curve or None
        self.ranked_by = standings.ranked_by
        problems = [f"{row.entrant.name}: {row.problem}" for row in standings.rows if row.problem]
        self.notes = [*map(str, standings.basis()), *problems]

    def network(self, entrant: str | None = None, seed: int | None = None) -> Network:
        """One run's network, now scored on its test rows. The default is the leader's best seed."""
        rows = {row.entrant.name: row for row in self._standings.rows}
        if entrant is not None and entrant not in rows:
            raise SettingProblem(
                "There is no configuration “{name}”. They are: {names}.",
                name=entrant,
                names=listed([*rows], 40),
            )
        row = self._standings.leader if entrant is None else rows[entrant]
        if row is None or not row.sound_seeds or seed not in (None, *row.sound_seeds):
            raise Problem("The comparison has no such run, or it diverged or could not run.")
        seed = row.sound_seeds[0] if seed is None else seed
        study = Study(row.entrant.seeded(seed), self._standings.record(row, seed))
        study.advance()
        return Network(study)

    def __repr__(self) -> str:
        headers, lines = self._standings.table()
        widths = [max(map(len, cells)) for cells in zip(headers, *lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in (headers, *lines))


def start_race(experiment: Experiment, vary: Mapping[str, Any], seeds: int, cores: int | None) -> Race:
    if cores is not None and (not isinstance(cores, int) or cores < 1):
        raise SettingProblem("The number of cores is a whole number, 1 or more.")
    entrants = entrants_of(experiment, vary, resolved_model(experiment))
    return Race(experiment, entrants, seeds_of(experiment, seeds), cores)


def compare(
    X: Any,
    y: Any = None,
    *,
    vary: Mapping[str, Any] | str | None = None,
    seeds: int = USUAL_SEEDS,
    cores: int | None = None,
    **settings: Any,
) -> Comparison:
    """Race every combination of the values in `vary`, such as {"hidden": [2, 4, [8, 4]]}.

    A setting's name alone races suggested values. The data and the other settings are as for `train`.
    """
    vary = {vary: None} if isinstance(vary, str) else vary or {}
    race = start_race(experiment_of(X, y, settings), vary, seeds, cores)
    try:
        while race.is_running:
            race.wait(0.2)
    finally:
        race.stop()
    return Comparison(race.standings())
