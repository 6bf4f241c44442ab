"""Earlier curves and a comparison, as a project's `view` holds them. Nonsense is passed over."""

from contextlib import suppress
from typing import Any

import numpy as np

from nnstudio.analysis.comparison.configurations import MAX_CONFIGURATIONS, MAX_SEEDS, Configuration
from nnstudio.analysis.comparison.runner import ComparisonRunner
from nnstudio.analysis.comparison.trials import Trial
from nnstudio.data.table import Array
from nnstudio.engine.earlier_curves import MAX_BRANCHES, Branch, branches_after
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.training.history import Curves
from nnstudio.engine.training.stopping import REASONS
from nnstudio.project.restoring import experiment_from, require
from nnstudio.support.messages import Problem, Restored

_NONSENSE = (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RecursionError, Problem)


def _rows(saved: Any, width: int) -> Array:
    require(saved.dtype == np.float64 and saved.shape[1:] == (width,))
    return np.asarray(saved)


def branches_entry(branches: tuple[Branch, ...]) -> list[dict[str, Any]]:
    return [{"settings": each.experiment.values(), **vars(each.curves)} for each in branches]


def branches_from(saved: Any, experiment: Experiment) -> tuple[Branch, ...]:
    def branch(entry: dict[str, Any]) -> Branch:
        names = tuple(map(str, entry["names"]))
        rows = _rows(entry["rows"], len(names) + 2)
        require(len(rows) and np.isfinite(rows[:, :2]).all())
        return Branch(experiment_from(entry, experiment.table), Curves(names, rows))

    with suppress(*_NONSENSE):
        return branches_after(tuple(map(branch, saved[:MAX_BRANCHES])), None, experiment, restarted=False)
    return ()


def comparison_entry(runner: ComparisonRunner | None, experiment: Experiment) -> dict[str, Any] | None:
    """The trials that have ended, without their weights. A comparison on other data is left out."""
    if runner is None or runner.experiment.table is not experiment.table:
        return None
    ended = [
        (row.number, seed, trial)
        for row in sorted(runner.ranking().rows, key=lambda row: row.number)
        for seed, trial in row.trials.items()
        if trial.ending
    ]
    return {
        "settings": runner.experiment.values(),
        "entrants": [
            {"name": each.name, "varied": list(each.values), "settings": each.experiment.values()}
            for each in runner.configurations
        ],
        "seeds": runner.seeds,
        "heats": [
            {"entrant": number, "seed": seed}
            | {name: value for name, value in vars(trial).items() if name != "record"}
            | {"points": len(trial.points), "row_errors": len(trial.row_errors), "scale": str(trial.scale)}
            for number, seed, trial in ended
        ],
        "points": np.concatenate([Trial().points, *(trial.points for *_, trial in ended)]),
        "row_errors": np.concatenate([Trial().row_errors, *(trial.row_errors for *_, trial in ended)]),
    }


def comparison_from(saved: Any, experiment: Experiment) -> ComparisonRunner | None:
    bare = Experiment(experiment.table)

    def configuration(entry: dict[str, Any]) -> Configuration:
        own = experiment_from(entry, experiment.table)
        return Configuration(str(entry["name"]), {name: own.values()[name] for name in entry["varied"]}, own)

    with suppress(*_NONSENSE):
        require(0 < len(saved["entrants"]) <= MAX_CONFIGURATIONS and 0 < len(saved["seeds"]) <= MAX_SEEDS)
        configurations = tuple(map(configuration, saved["entrants"]))
        seeds = tuple(dict.fromkeys(bare.with_values({"seed": seed}).seed for seed in saved["seeds"]))
        require(len(saved["heats"]) <= len(configurations) * len(seeds))
        trials, points = {}, _rows(saved["points"], 3)
        errors = _rows(saved.get("row_errors", Trial().row_errors), 2)
        for entry in saved["heats"]:
            count, seed = entry["points"], seeds[seeds.index(entry["seed"])]
            held = entry.get("row_errors", 0)
            require(0 <= count <= len(points) and 0 <= held <= len(errors))
            trials[configurations[entry["entrant"]], seed] = _trial(entry, points[:count], errors[:held])
            points, errors = points[count:], errors[held:]
        return ComparisonRunner(experiment_from(saved, experiment.table), configurations, seeds, ended=trials)
    return None


def _trial(entry: dict[str, Any], points: Array, row_errors: Array) -> Trial:
    train, validation = map(int, entry["rows"])
    require(entry["ending"] in (*REASONS, "failed") and 0 <= entry["epochs"] < 2**63)
    require(np.isfinite(points[:, :2]).all() and bool(entry["curve"]) == bool(len(points)))
    return Trial(
        ending=entry["ending"],
        problem=Restored(entry["problem"]) if entry["problem"] else None,
        curve=str(entry["curve"]),
        unit=entry["unit"] if isinstance(entry["unit"], str) else Restored(entry["unit"]),
        points=points,
        epochs=int(entry["epochs"]),
        scale=str(entry["scale"]),
        has_goal=bool(entry["has_goal"]),
        rows=(train, validation),
        seconds=float(entry["seconds"]),
        value=float(entry["value"]),
        raw_error=float(entry["raw_error"]),
        cross_validates=bool(entry.get("cross_validates")),
        row_errors=row_errors,
    )
