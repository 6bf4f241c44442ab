"""Earlier curves and a race, as a project's `view` holds them. One that makes no sense is passed over."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

import numpy as np

from nnstudio.analysis.comparison.configurations import MOST_ENTRANTS, MOST_SEEDS, Entrant
from nnstudio.analysis.comparison.runner import Race
from nnstudio.analysis.comparison.trials import Heat
from nnstudio.data.table import Array
from nnstudio.engine.earlier_curves import MOST_BRANCHES, Branch, branches_after
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.training.history import Curves
from nnstudio.engine.training.stopping import REASONS
from nnstudio.project.restoring import require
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
        return Branch(Experiment(experiment.table).with_values(entry["settings"]), Curves(names, rows))

    with suppress(*_NONSENSE):
        return branches_after(tuple(map(branch, saved[:MOST_BRANCHES])), None, experiment, restarted=False)
    return ()


def race_entry(race: Race | None, experiment: Experiment) -> dict[str, Any] | None:
    """The heats that have ended, without their weights. A race on other data than these is left out."""
    if race is None or race.experiment.table is not experiment.table:
        return None
    ended = [
        (row.number, seed, heat)
        for row in sorted(race.standings().rows, key=lambda row: row.number)
        for seed, heat in row.heats.items()
        if heat.ending
    ]
    return {
        "settings": race.experiment.values(),
        "entrants": [
            {"name": each.name, "varied": list(each.values), "settings": each.experiment.values()}
            for each in race.entrants
        ],
        "seeds": race.seeds,
        "heats": [
            {"entrant": number, "seed": seed}
            | {name: value for name, value in vars(heat).items() if name != "record"}
            | {"points": len(heat.points), "row_errors": len(heat.row_errors), "scale": str(heat.scale)}
            for number, seed, heat in ended
        ],
        "points": np.concatenate([Heat().points, *(heat.points for *_, heat in ended)]),
        "row_errors": np.concatenate([Heat().row_errors, *(heat.row_errors for *_, heat in ended)]),
    }


def race_from(saved: Any, experiment: Experiment) -> Race | None:
    bare = Experiment(experiment.table)

    def entrant(entry: dict[str, Any]) -> Entrant:
        own = bare.with_values(entry["settings"])
        return Entrant(str(entry["name"]), {name: own.values()[name] for name in entry["varied"]}, own)

    with suppress(*_NONSENSE):
        require(0 < len(saved["entrants"]) <= MOST_ENTRANTS and 0 < len(saved["seeds"]) <= MOST_SEEDS)
        entrants = tuple(map(entrant, saved["entrants"]))
        seeds = tuple(dict.fromkeys(bare.with_values({"seed": seed}).seed for seed in saved["seeds"]))
        require(len(saved["heats"]) <= len(entrants) * len(seeds))
        heats, points = {}, _rows(saved["points"], 3)
        errors = _rows(saved.get("row_errors", Heat().row_errors), 2)
        for entry in saved["heats"]:
            count, seed = entry["points"], seeds[seeds.index(entry["seed"])]
            held = entry.get("row_errors", 0)
            require(0 <= count <= len(points) and 0 <= held <= len(errors))
            heats[entrants[entry["entrant"]], seed] = _heat(entry, points[:count], errors[:held])
            points, errors = points[count:], errors[held:]
        return Race(bare.with_values(saved["settings"]), entrants, seeds, ended=heats)
    return None


def _heat(entry: dict[str, Any], points: Array, row_errors: Array) -> Heat:
    train, validation = map(int, entry["rows"])
    require(entry["ending"] in (*REASONS, "failed") and 0 <= entry["epochs"] < 2**63)
    require(np.isfinite(points[:, :2]).all() and bool(entry["curve"]) == bool(len(points)))
    return Heat(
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
