"""`nnstudio.anneal`: solve an optimisation problem by annealing, on all cores."""

import time
from dataclasses import dataclass
from typing import Any

from nnstudio.analysis.plan import make_plan
from nnstudio.analysis.study import Study
from nnstudio.api.network import Network, table_of
from nnstudio.data.table import Table
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.families.annealing.settings import likely_problem
from nnstudio.support.messages import SettingProblem

_TRIAL_SHARE = 0.05


@dataclass(frozen=True)
class Solution:
    """The first three are None unless a valid solution was found."""

    objective: float | None
    solution: list[int] | None
    energy: float | None
    network: Network


def anneal(problem: Any, /, *, seconds: float | None = None, **settings: Any) -> Solution:
    """`problem` is a file, or an array of cities, edges or weights. `seconds` paces the cooling."""
    table = problem if isinstance(problem, Table) else table_of(problem, "X", "x")
    settings = dict(table.suggests) | {"model": "boltzmann"} | settings
    if "problem" not in settings:
        bare = Experiment(table).with_values(
            {name: settings[name] for name in ("model", "inputs") if name in settings}
        )
        plan = make_plan(bare)
        settings["problem"] = likely_problem(plan.dataset(table, plan.split))
    experiment = Experiment(table).with_values(settings)
    if "cooling" not in experiment.values():
        raise SettingProblem("This table holds patterns to learn. Use train, or set the problem.")
    if seconds is not None:
        if not 0 < seconds < 1e7 or "epochs" in settings:
            raise SettingProblem("Give either a positive number of seconds or the setting epochs.")
        experiment = _paced(experiment, seconds)
    study = Study(experiment)
    study.advance()
    network = Network(study)
    return Solution(**network.scores["train"], network=network)


def _paced(experiment: Experiment, seconds: float) -> Experiment:
    """Time ever longer coolings, until one is long enough to tell how many sweeps fit in what is left."""
    Study(experiment.with_values({"epochs": 1})).advance()  # Compiles the kernels.
    deadline, sweeps, took = time.perf_counter() + seconds, 2, 0.0
    while took < _TRIAL_SHARE * seconds and sweeps < 10**8:
        sweeps *= 4
        study = Study(experiment.with_values({"epochs": sweeps}))
        study.advance()
        took = study.run.seconds
    return experiment.with_values(
        {"epochs": min(max(int(sweeps * (deadline - time.perf_counter()) / took), sweeps), 10**9)}
    )
