"""The recurrent networks' defaults across a gap of 50 steps: python -m benchmarks.long_gaps [SEQUENCES]"""

import sys
import time

import numpy as np

import nnstudio
from benchmarks.long_gaps_tasks import TASKS

_MODELS = ("elman", "lstm", "gru")
# The defaults were chosen on seeds below these.
_SEEDS = range(100, 110)
_SOLVED = 0.9


def _score(task: str, model: str, count: int, seed: int) -> float:
    """The accuracy, or R², on the test rows."""
    table, roles = TASKS[task](np.random.default_rng(seed), count)
    scores = nnstudio.train(table, model=model, seed=seed, **roles).scores["test"]
    return float(scores["accuracy" if "accuracy" in scores else "r2"])


def _cell(task: str, model: str, count: int) -> str:
    begun = time.process_time()
    scores = np.array([_score(task, model, count, seed) for seed in _SEEDS])
    seconds = (time.process_time() - begun) / len(scores)
    return f"{np.sum(scores >= _SOLVED)} ({np.median(scores):.2f}, {seconds:.1f} s)"


def main(count: int = 100) -> None:
    print(f"Of {len(_SEEDS)} seeds, those that score {_SOLVED} (the median score, and CPU time for one).\n")
    print("| Task | " + " | ".join(f"`{model}`" for model in _MODELS) + " |\n|---|---|---|---|")
    for task in TASKS:
        print(f"| {task} | " + " | ".join(_cell(task, model, count) for model in _MODELS) + " |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
