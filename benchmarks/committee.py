"""The default against the better of scikit-learn's untuned boosted and extra trees, and a linear model.

    NNSTUDIO_TEST_DATA=folder python -m benchmarks.committee [tuned] [aside] [time] [seeds] [TABLE ...]

Errors are RMSE, or the share of wrong classes, over the test rows of all of a table's splits.
"""

import sys
import time
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from sklearn import ensemble
from sklearn.datasets import make_classification, make_friedman1
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

import nnstudio
from benchmarks.real_tables import NAMES, SET_ASIDE, RealTable, real_table
from nnstudio.data.table import Array


def default(x: Array, y: Array, *, has_classes: bool, seed: int = 0) -> nnstudio.Network:
    """Without its own test, which does not change the network that is delivered."""
    return nnstudio.train(x, y, task="classes" if has_classes else "numbers", holdout="none", seed=seed)


def peers(*, has_classes: bool) -> list[Any]:
    if has_classes:
        trees = [ensemble.HistGradientBoostingClassifier, ensemble.ExtraTreesClassifier]
        linear = make_pipeline(StandardScaler(), LogisticRegression(max_iter=1000))
    else:
        trees, linear = (
            [ensemble.HistGradientBoostingRegressor, ensemble.ExtraTreesRegressor],
            LinearRegression(),
        )
    return [*(each(random_state=0) for each in trees), linear]


def losses(table: RealTable, fit: Callable[[Array, Array], Any], tests: Sequence[Array]) -> Array:
    """For each test row."""
    predicted = np.concatenate([fit(table.x[~test], table.y[~test]).predict(table.x[test]) for test in tests])
    measured = np.concatenate([table.y[test] for test in tests])
    return 1.0 * (predicted != measured) if table.has_classes else (predicted - measured) ** 2


def error(table: RealTable, each: Array) -> float:
    return float(each.mean() ** (1 if table.has_classes else 0.5))


def ratio_to_trees(name: str) -> float:
    table, kinds = real_table(name), []

    def fit(x: Array, y: Array) -> nnstudio.Network:
        network = default(x, y, has_classes=table.has_classes)
        kinds.append(network.offer is None)
        return network

    ours = losses(table, fit, table.tests)
    with threadpool_limits(1):
        *trees, linear = (
            losses(table, each.fit, table.tests) for each in peers(has_classes=table.has_classes)
        )
    own, best = error(table, ours), min(error(table, each) for each in trees)
    # In standard errors of the difference between their losses.
    behind = (ours - linear).mean() / (ours - linear).std() * np.sqrt(len(ours))
    print(
        f"{name:24}{own:10.4g}{best:10.4g}{own / best:7.2f}{own / error(table, linear):8.2f}{behind:+7.1f}"
        f"{sum(kinds):5}/{len(kinds)}",
        flush=True,
    )
    return own / best


def summarise(title: str, ratios: Sequence[float]) -> None:
    mean = np.exp(np.mean(np.log(ratios)))
    print(f"{title}: median {np.median(ratios):.3f}, geometric mean {mean:.3f}, worst {max(ratios):.2f}")


def accuracy(names: Sequence[str]) -> None:
    print(f"{'table':24}{'ours':>10}{'trees':>10}{'ratio':>7}{'linear':>8}{'s.e.':>7}{'small':>7}")
    ratios = {name: ratio_to_trees(name) for name in names}
    summarise(f"All {len(ratios)}", [*ratios.values()])
    if aside := [ratios[name] for name in names if name in SET_ASIDE]:
        summarise(f"The {len(aside)} set aside", aside)


def synthetic(rows: int, inputs: int) -> dict[str, tuple[Array, Array]]:
    return {
        "numbers": make_friedman1(rows, inputs, noise=1, random_state=0),
        "classes": make_classification(rows, inputs, n_informative=6, n_classes=3, random_state=0),
    }


def times() -> None:
    """Of the whole default with its scores, on synthetic tables. The first also loads the libraries."""
    for rows, inputs in ((150, 10), (150, 10), (1000, 10), (10_000, 50)):
        for kind, (x, y) in synthetic(rows, inputs).items():
            began = time.perf_counter()
            assert nnstudio.train(x, y).scores["test"]
            print(f"{rows} × {inputs}, {kind}: {time.perf_counter() - began:.1f} s", flush=True)


def seeds() -> None:
    names = "concrete", "energy", "power", "airfoil", "autoMPG6", "winequality_red", "vehicle", "bupa"
    tables = {name: real_table(name) for name in names} | {
        f"synthetic {kind}": RealTable(x, y, kind == "classes", [np.arange(6000) >= 1000])
        for kind, (x, y) in synthetic(6000, 10).items()
    }
    for name, table in tables.items():
        fits = (partial(default, has_classes=table.has_classes, seed=seed) for seed in range(5))
        errors = np.array([error(table, losses(table, fit, table.tests[:1])) for fit in fits])
        furthest = np.abs(errors / np.mean(errors) - 1).max()
        print(
            f"{name:24}{min(errors):.4g} to {max(errors):.4g}, within {furthest:.1%} of their mean",
            flush=True,
        )


def main(words: Sequence[str]) -> None:
    warnings.simplefilter("ignore")
    if names := [name for name in NAMES if {name, "aside" if name in SET_ASIDE else "tuned"} & {*words}]:
        accuracy(names)
    for word, measure in (("time", times), ("seeds", seeds)):
        if word in words:
            measure()


if __name__ == "__main__":
    main(sys.argv[1:] or ["tuned", "aside", "time", "seeds"])
