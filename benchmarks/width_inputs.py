"""Synthetic inputs of any size for the width benchmark, and the shape of one of its jobs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import nnstudio
from nnstudio.data.table import Array

Work = Callable[[], object]


@dataclass(frozen=True)
class Job:
    name: str
    # Given a size and an empty folder, it does all that should not be timed and returns the rest.
    prepare: Callable[[int, Path], Work]
    small: int
    unit: str = "rows"
    # The power of the size that the job's own arithmetic grows with.
    power: int = 1


def chance() -> np.random.Generator:
    return np.random.default_rng(20)


def numbers(rows: int, inputs: int = 7) -> pd.DataFrame:
    x = chance().normal(size=(rows, inputs + 1))
    frame = pd.DataFrame(x[:, 1:].round(4)).add_prefix("v")
    return frame.assign(target=(np.sin(x[:, 1]) + x[:, 2] * x[:, 3] + 0.2 * x[:, 0]).round(4))


def classes(rows: int, inputs: int = 7) -> pd.DataFrame:
    frame = numbers(rows, inputs)
    return frame.assign(target=pd.cut(frame["target"], [-99, -0.5, 0.5, 99], labels=["low", "mid", "high"]))


def places(rows: int) -> pd.DataFrame:
    return classes(rows).rename(columns={"v0": "lon", "v1": "lat"})


def mixed(rows: int) -> pd.DataFrame:
    """Dates, names, labels and gaps beside the numbers."""
    frame = classes(rows, 4).mask(chance().random((rows, 5)) < 0.01)
    frame.insert(0, "name", [f"well {row}" for row in range(rows)])
    frame.insert(0, "time", pd.date_range("1990-01-01", periods=rows, freq="h"))
    return frame


def series(rows: int) -> pd.DataFrame:
    return pd.DataFrame({"level": np.sin(np.arange(rows) / 7) + 0.1 * chance().normal(size=rows)})


def bits(rows: int, cells: int = 48) -> Array:
    """Noisy copies of six patterns."""
    rng = chance()
    return ((rng.random((6, cells)) < 0.5)[np.arange(rows) % 6] ^ (rng.random((rows, cells)) < 0.02)) * 1.0


def edges(rows: int) -> Array:
    """Five for each node."""
    starts = np.arange(rows) // 5
    return np.column_stack([starts, (starts + chance().integers(1, rows // 5, rows)) % (rows // 5)]) + 1


def cities(rows: int) -> Array:
    return chance().random((rows, 2))


Recipe = tuple[Callable[[int], Any], dict[str, Any]]
_BRIEF = {"epochs": 5, "holdout": 0.2, "restarts": 1}
_UNDECAYED = _BRIEF | {"weight_decay": 0}
# Each fixes the amount of work a row, which the automatic settings would not.
RECIPES: dict[str, Recipe] = {
    "mp": (classes, {"model": "mp"}),
    "hebb": (classes, {"model": "hebb"}),
    "perceptron": (classes, {"model": "perceptron", **_BRIEF}),
    "adaline": (numbers, {"model": "adaline", **_BRIEF}),
    "reward": (classes, {"model": "reward", **_BRIEF}),
    "backprop": (numbers, {"hidden": 9, "trainer": "trainscg", **_UNDECAYED}),
    "backprop, classes": (classes, {"hidden": 9, "trainer": "trainscg", **_UNDECAYED}),
    "backprop, mixed table": (
        mixed,
        {"hidden": 9, "trainer": "trainscg", "empty_inputs": "fill", **_UNDECAYED},
    ),
    "backprop, 6 lags": (series, {"hidden": 4, "trainer": "trainscg", "lags": 6, **_UNDECAYED}),
    "elman": (numbers, {"model": "elman", "hidden": 5, "trainer": "trainlm", **_UNDECAYED}),
    "rbf": (numbers, {"model": "rbf", "design": "grown", "max_units": 20, "holdout": 0.2}),
    "rbf, exact": (numbers, {"model": "rbf", "design": "exact", "holdout": 0.2}),
    "grnn": (numbers, {"model": "grnn", "holdout": 0.2}),
    "pnn": (classes, {"model": "pnn", "holdout": 0.2}),
    "hopfield": (bits, {"model": "hopfield"}),
    "hopfield, continuous": (bits, {"model": "hopfield", "form": "continuous"}),
    "hopfield, newhop": (bits, {"model": "hopfield", "form": "newhop"}),
    "bam": (bits, {"model": "bam", "x_cells": 30}),
    "boltzmann, max-cut": (edges, {"model": "boltzmann", "problem": "maxcut", "epochs": 50, "restarts": 2}),
    "boltzmann, tour": (cities, {"model": "boltzmann", "problem": "tsp", "epochs": 50, "restarts": 2}),
    "boltzmann, learning": (
        lambda rows: bits(rows, 8),
        {"model": "boltzmann", "problem": "learning", "epochs": 20},
    ),
    "competitive": (places, {"model": "competitive", "units": 6, "epochs": 3}),
    "inhibition": (bits, {"model": "inhibition", "units": 6, "epochs": 3}),
    "som": (classes, {"model": "som", "map_width": 9, "map_height": 7, "epochs": 3}),
    "som, batch": (classes, {"model": "som", "map_width": 9, "map_height": 7, "epochs": 3, "mode": "batch"}),
    "lvq": (classes, {"model": "lvq", "units": 12, "epochs": 3, "holdout": 0.2}),
    "counterprop": (numbers, {"model": "counterprop", "units": 30, "epochs": 3, "holdout": 0.2}),
    "art1": (bits, {"model": "art1", "units": 40, "vigilance": 0.5, "epochs": 3}),
    "backprop, wide": (
        lambda inputs: numbers(300, inputs),
        {"hidden": 9, "trainer": "trainscg", **_UNDECAYED},
    ),
    "som, wide": (
        lambda inputs: classes(300, inputs),
        {"model": "som", "map_width": 5, "map_height": 5, "epochs": 3},
    ),
    "art1, wide": (lambda cells: bits(60, cells), {"model": "art1", "units": 40, "epochs": 3}),
    "hopfield, wide": (lambda cells: bits(6, cells), {"model": "hopfield"}),
}


def training_rows(recipe: str, size: int) -> Any:
    """A graded memory is given only the few patterns that it can hold. Its size is that of the probes."""
    make, settings = RECIPES[recipe]
    return make(6 if "form" in settings else size)


def trained(recipe: str, size: int) -> nnstudio.Network:
    return nnstudio.train(training_rows(recipe, size), **RECIPES[recipe][1])


kept = lru_cache(maxsize=2)(trained)


def saved(recipe: str, size: int, folder: Path) -> Path:
    kept(recipe, size).save(folder / "project.nns")
    return folder / "project.nns"


def csv_of(frame: pd.DataFrame, folder: Path, **options: Any) -> Path:
    frame.to_csv(folder / "table.csv", index=False, **options)
    return folder / "table.csv"


def unit_of(recipe: str) -> str:
    return "columns" if recipe.endswith("wide") else "rows"
