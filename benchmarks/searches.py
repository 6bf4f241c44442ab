"""Genetic and swarm starts against plain restarts of the same cost, on real tables.

python -m benchmarks.searches SEEDS [TRAINER ...]

Each table keeps its first split, and has ten hidden units and no weight decay. For each seed, the ratio is
the search's test error (RMSE, or the share of wrong classes) over that of the plain restarts, so below 1 is
a gain. A gain or a loss counts where the product's paired test finds it. The last column checks the counted
cost against the clock: the plain restarts' CPU time over that of the search and its training.
"""

import sys
import time
from typing import Any

import numpy as np

from benchmarks.real_tables import real_table
from nnstudio.analysis.network import Trained
from nnstudio.analysis.scoring.significance import is_clearly_better
from nnstudio.analysis.study import Study
from nnstudio.api.network import experiment_of

_TABLES = ("yacht", "energy", "concrete", "cancer1", "diabetes1", "glass1")
_SETTINGS = {"hidden": [10], "weight_decay": 0, "validation": 0.2, "split": "split"}


def _error(scores: dict[str, Any]) -> float:
    if "accuracy" in scores:
        # Half a row keeps a perfect score from dividing by zero.
        return float(scores["rows"] - scores["right"] + 0.5)
    return float(scores["rmse"])


def trial(name: str, start: str, trainer: str, seed: int) -> tuple[float, bool, bool, float]:
    """The ratio of errors, whether it is a gain or a loss, and the ratio of times."""
    table = real_table(name)
    columns: dict[str, Any] = {f"x{place}": each for place, each in enumerate(table.x.T)}
    settings = _SETTINGS | {"inputs": [*columns], "targets": "y", "start": start, "trainer": trainer}
    columns |= {"split": np.where(table.tests[0], "test", "train"), "y": table.y}
    task = "classes" if table.has_classes else "numbers"
    study = Study(experiment_of(columns, None, settings | {"task": task, "seed": seed}))
    began = time.thread_time()
    study.run.advance()
    trained = time.thread_time()
    study.advance()
    times = (time.thread_time() - trained) / (trained - began)
    network = Trained(study)
    searched, plain = network.predictions["test"], network.baselines["plain_restarts"]
    return (
        _error(network.scores["test"]) / _error(network.scores["baselines"]["plain_restarts"]),
        is_clearly_better(network.data, searched, plain, slice(None)),
        is_clearly_better(network.data, plain, searched, slice(None)),
        times,
    )


def main(seeds: int, trainers: list[str]) -> None:
    print("| Trainer | Start | Error ratio, geometric mean | Gains | Losses | Trials | Time ratio, median |")
    print("|---|---|---|---|---|---|---|")
    for trainer in trainers or ["traingd", "trainscg", "trainlm"]:
        for start in ("genetic", "swarm"):
            trials = [trial(name, start, trainer, seed) for name in _TABLES for seed in range(seeds)]
            ratios, gains, losses, times = np.transpose(trials)
            print(
                f"| `{trainer}` | `{start}` | {np.exp(np.log(ratios).mean()):.2f} | {gains.sum():.0f} "
                f"| {losses.sum():.0f} | {len(trials)} | {np.median(times):.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
