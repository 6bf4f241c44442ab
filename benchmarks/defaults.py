"""One automatic network (`committee=False`) against a linear model and an MLP, on the same folds.

    NNSTUDIO_TEST_DATA=folder python benchmarks/defaults.py [tables] [generated] [proben] [series] [time]

Errors are RMSE, or the percentage of wrong classes. The peers get standardised inputs and targets, and the
MLP gets 2,000 epochs to converge in. Their scores are kept in the temporary folder between runs.
"""

import json
import os
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from sklearn import datasets
from sklearn.compose import TransformedTargetRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import KFold
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

import nnstudio
from nnstudio.data.preparing.coding import raw_matrix
from nnstudio.data.table import Array

DATA = Path(os.environ.get("NNSTUDIO_TEST_DATA", "."))
PEERS = Path(tempfile.gettempdir()) / "nnstudio-peer-scores.json"
TARGETS = {
    "concrete": "strength",
    "auto_mpg": "mpg",
    "nist_hahn1": "y",
    "nist_enso": "y",
    "groundwater_monthly": "head_m",
    "iris": "species",
    "digits": "auto",
}
# Prechelt (1994): the mean test error of layered networks, and its deviation.
PUBLISHED = {"cancer1": (1.38, 0.49), "diabetes1": (24.10, 1.91), "glass1": (32.70, 5.34)}
# The defaults were tuned on generated sets with the seeds 1 to 3. Any other is a fair test.
SEEDS = (4, 5, 6)
Sets = Iterator[tuple[str, Array, Array, bool]]
one_network = partial(nnstudio.train, committee=False)


def public_sets() -> Sets:
    for name, target in TARGETS.items():
        path = DATA / "public" / f"{name}.csv"
        data = nnstudio.train(
            path, targets=target, holdout="none", trainer="traingd", weight_decay=0, epochs=0
        ).data
        assert data.targets
        x, t = (
            raw_matrix(each.variables, data.table, data.split.train) for each in (data.inputs, data.targets)
        )
        yield name, x, t.argmax(axis=1) if data.classes else t[:, 0], bool(data.classes)


def generated_sets(seed: int) -> Sets:
    made = {
        "friedman1": datasets.make_friedman1(300, noise=1, random_state=seed),
        "friedman3": datasets.make_friedman3(150, noise=0.1, random_state=seed),
        "noisy plane": datasets.make_regression(80, 12, noise=40, random_state=seed),
        "wide plane": datasets.make_regression(800, 80, noise=40, random_state=seed),
        "moons": datasets.make_moons(200, noise=0.25, random_state=seed),
        "clusters": datasets.make_classification(600, 12, n_informative=6, n_classes=3, random_state=seed),
        "friedman2": datasets.make_friedman2(250, noise=100, random_state=seed),
        "sparse": datasets.make_sparse_uncorrelated(200, 8, random_state=seed),
        "shells": datasets.make_gaussian_quantiles(n_samples=400, n_features=4, random_state=seed),
    }
    for name, (x, y) in made.items():
        yield f"{name} {seed}", x, y, y.dtype.kind == "i"


def error(answers: Array, truth: Array, classes: bool) -> float:
    return float(100 * np.mean(answers != truth) if classes else np.sqrt(np.mean((answers - truth) ** 2)))


def peers(classes: bool) -> list[Any]:
    if classes:
        models = [LogisticRegression(max_iter=2000), MLPClassifier(max_iter=2000, random_state=0)]
    else:
        mlp = MLPRegressor(max_iter=2000, random_state=0)
        models = [LinearRegression(), TransformedTargetRegressor(mlp, transformer=StandardScaler())]
    return [make_pipeline(StandardScaler(), model) for model in models]


def compare(sets: Sets) -> None:
    kept = json.loads(PEERS.read_text()) if PEERS.exists() else {}
    for name, x, y, classes in sets:
        folds = list(KFold(5, shuffle=True, random_state=0).split(x))
        if name not in kept:
            kept[name] = [
                np.mean([error(peer.fit(x[a], y[a]).predict(x[b]), y[b], classes) for a, b in folds])
                for peer in peers(classes)
            ]
            PEERS.write_text(json.dumps(kept))
        began, errors = time.process_time(), []
        for train, test in folds:
            marks = np.where(np.isin(np.arange(len(x)), train), "train", "test")
            columns = {f"x{i}": each for i, each in enumerate(x.T)} | {"y": y, "part": marks}
            network = one_network(columns, targets="y", task="classes" if classes else "numbers")
            errors.append(error(network.predict(x[test][:, _used(network)]), y[test], classes))
        ours, (linear, mlp) = np.mean(errors), kept[name]
        allowed = min(linear, mlp) + 1 if classes else 1.05 * min(linear, mlp)
        print(
            f"{name:20} ours {ours:8.4g}  linear {linear:8.4g}  MLP {mlp:8.4g}  "
            f"{'ok' if ours <= allowed else 'BEHIND':6} {(time.process_time() - began) / 5:.2f} s a fold"
        )


def _used(network: nnstudio.Network) -> list[int]:
    return [int(name[1:]) for name in network.settings["inputs"]]


def proben() -> None:
    for name, (mean, deviation) in PUBLISHED.items():
        path = DATA / "public" / f"proben1_{name}.csv"
        errors = [100 - 100 * one_network(path, seed=seed).scores["test"]["accuracy"] for seed in range(10)]
        print(f"{name:20} ours {np.mean(errors):.2f} ({np.std(errors):.2f})  published {mean} ({deviation})")


def series() -> None:
    people = np.loadtxt(DATA / "course" / "beijing_population.csv", delimiter=",", skiprows=1)[:, 1]
    networks = [nnstudio.train({"y": people}, delays=[1, 2, 3, 4], seed=seed) for seed in range(10)]
    forecasts = [each.predict({"y": np.append(people, np.nan)})[-1] for each in networks]
    print(f"Beijing in 2011: {min(forecasts):.1f} to {max(forecasts):.1f}")
    spots = np.loadtxt(DATA / "public" / "sunspots_yearly.csv", delimiter=",", skiprows=1)[:, 1]
    network = nnstudio.train({"y": spots}, delays=list(range(1, 10)))
    rows = network.predictions["test"].rows
    last = error(spots[rows - 1], spots[rows], False)
    print(f"Sunspots: {network.scores['test']['rmse']:.1f}, and the last value {last:.1f}")


def timing() -> None:
    nnstudio.train(*datasets.make_friedman1(20, 8, random_state=0))
    for name, (x, y) in {
        "noisy numbers": datasets.make_friedman1(1000, 8, noise=1, random_state=0),
        "exact numbers": datasets.make_friedman1(1000, 8, random_state=0),
        "classes": datasets.make_classification(1000, 8, n_informative=5, n_classes=3, random_state=0),
    }.items():
        began = time.process_time()
        scores = one_network(x, y).scores["test"]
        score = scores.get("accuracy") or scores["rmse"]
        print(f"1,000 rows of 8 inputs, {name}: {time.process_time() - began:.2f} s, scoring {score:.3g}")


PARTS = {
    "tables": lambda: compare(public_sets()),
    "generated": lambda: compare(each for seed in SEEDS for each in generated_sets(seed)),
    "proben": proben,
    "series": series,
    "time": timing,
}

if __name__ == "__main__":
    warnings.simplefilter("ignore")
    with threadpool_limits(1):
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
