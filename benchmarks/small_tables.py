"""Every model's automatic settings on small noisy tables, scored on fresh rows.

python -m benchmarks.small_tables FIRST_SEED SEEDS [MODEL or TRAINER or MODEL:TRAINER ...]

There are 5 inputs, and y = x1 + noise of half its deviation; the class is the sign of y. The best possible
R² is 0.8, and the best accuracy 0.85. Each cell is the median over the seeds, then the worst.
"""

import sys
import time
from typing import Any

import numpy as np

import nnstudio
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.support.messages import Problem
from nnstudio.support.settings import specs

_TRAINERS = list(specs(Backprop)["trainer"].parts)
_MODELS = ["backprop", "rbf", "grnn", "pnn", "lvq", "counterprop", "adaline", "hebb", "perceptron", "elman"]
_OTHERS = ["cascade", "grow", "elman:trainlm", "elman:trainscg", "elman:trainbr"]
_TABLES = [(15, False), (40, False), (150, False), (15, True), (40, True), (150, True)]
_FRESH = 500


def settings_of(name: str) -> dict[str, Any]:
    if name in ("cascade", "grow"):
        return {name: True, "trainer": "trainlm"}
    model, _, trainer = name.partition(":")
    if name in _TRAINERS:
        return {"trainer": name}
    if name == "backprop":
        return {"committee": False}
    return {"model": model} | ({"trainer": trainer} if trainer else {})


def score(name: str, rows: int, classes: bool, seed: int) -> float:
    rng = np.random.default_rng([seed, rows])
    x = rng.normal(size=(rows + _FRESH, 5))
    y = x[:, 0] + 0.5 * rng.normal(size=len(x))
    t = np.where(y > 0, "high", "low") if classes else y
    network = nnstudio.train(x[:rows], t[:rows], holdout="none", seed=seed, **settings_of(name))
    predicted = np.asarray(network.predict(x[rows:]))
    if classes:
        return float(np.mean(predicted == t[rows:]))
    return float(1 - np.mean((predicted - y[rows:]) ** 2) / y[rows:].var())


def main(first: int, count: int, names: list[str]) -> None:
    titles = (f"{'accuracy' if classes else 'R²'}, {rows} rows" for rows, classes in _TABLES)
    print(" " * 15, *(f"{title:>18}" for title in titles))
    for name in names or [*_MODELS, *_TRAINERS, *_OTHERS]:
        cells, began = [], time.perf_counter()
        for rows, classes in _TABLES:
            try:
                scores = [score(name, rows, classes, seed) for seed in range(first, first + count)]
                cells.append(f"{np.median(scores):9.2f}{min(scores):9.2f}")
            except Problem:
                cells.append(" " * 18)
        print(f"{name:15}", *cells, f"{time.perf_counter() - began:5.1f} s", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
