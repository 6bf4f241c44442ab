"""One trained network for each way of answering, with new rows that no export has seen."""

from functools import cache

import numpy as np
import pandas as pd

import nnstudio
from tests.export.committees import as_committee, skewed_table, trained_committee

AWKWARD = ["=1+1", "<b>x</b>", 'a"); */', "降雨量 'mm' \\ {%}"]
SOILS = ["clay", "砂土", 'it\'s "*"', "{=2+2}"]
CLASSES = np.array(["=low", "中", "high */"])


def _table(rows, seed):
    rng = np.random.default_rng(seed)
    a, b = rng.uniform(1, 9, (2, rows))
    soil = rng.permutation(np.resize(SOILS, rows))
    return pd.DataFrame(dict(zip(AWKWARD, (a, soil, b, np.full(rows, 7.0)), strict=True)))


X, NEW = _table(24, 0), _table(7, 1)
NEW.iloc[1, 1], NEW.iloc[2, 1], NEW.iloc[3, 3], NEW.iloc[4, 0] = "peat", "CLAY", 9, 60
NEW.iloc[5, 2] = np.nan
A, B = X.iloc[:, 0], X.iloc[:, 2]
ONE = pd.DataFrame({"y */": 100 + A * B})
SEVERAL = pd.DataFrame({"=y": A * B, "z": A - B, "flat": 3.0})
THREE = pd.DataFrame({"kind": CLASSES[np.digitize(A + B, [8, 12])]})
TWO = pd.DataFrame({"kind": CLASSES[(A > B).astype(int)]})
GAPS = X.mask(np.arange(X.size).reshape(X.shape) % 13 == 0)
_BITS = np.random.default_rng(2).integers(0, 2, (17, 9)).astype(float)
BITS, NEW_BITS = (pd.DataFrame(part, columns=list("abcdefghi")) for part in (_BITS[:10], _BITS[10:]))
BANDS = {"bits": {AWKWARD[0]: [3, 6], AWKWARD[2]: 5, AWKWARD[3]: "levels"}}
FORMULAS = {"r": "if(a > 5 and not b <= 2, ln(a) / b, -sqrt(b)) + max(a, 4)^2", "s": "ceil(a) / (60 - a)"}
PLAIN, NEW_PLAIN = (pd.DataFrame({"a": t.iloc[:, 0], "b": t.iloc[:, 2]}) for t in (X, NEW))
QUICK = {"epochs": 5, "hidden": [3]}

ONE_PASS = {
    "backprop": (X, SEVERAL, QUICK),
    "costs": (X, THREE, QUICK | {"costs": {"中": 30}}),
    "cascade": (X, ONE, {"epochs": 3, "hidden": [3, 2], "cascade": True, "scaling": "length"}),
    "transfers": (X, ONE, {"epochs": 2, "hidden": [3, 3, 3], "transfer": "radbas,poslin,satlins,logsig"}),
    "filled": (GAPS, ONE, QUICK | {"empty_inputs": "fill"}),
    "derived": (PLAIN, ONE, QUICK | {"derive": FORMULAS}),
    "committee": (GAPS, SEVERAL, QUICK | {"empty_inputs": "fill"}),
    "committee_costs": (X, THREE, QUICK | {"costs": {"中": 3}}),
    "trained_committee": (None, None, {}),
    "perceptron": (X, TWO, {"model": "perceptron", "epochs": 5}),
    "edges": (BITS, TWO[:10], {"model": "perceptron", "epochs": 2, "learning_rate": 0.1}),
    "adaline": (X, SEVERAL, {"model": "adaline", "epochs": 5}),
    "hebb": (X, THREE, {"model": "hebb"}),
    "hebb_recall": (BITS, THREE[:10], {"model": "hebb", "recall": "input"}),
    "mp": (BITS, TWO[:10], {"model": "mp"}),
    "reward": (BITS, TWO[:10], {"model": "reward", "epochs": 5}),
    "rbf": (X, SEVERAL, {"model": "rbf"}),
    "elm": (X, SEVERAL, {"model": "elm", "hidden": 6, "ridge": 0.01}),
    "grnn": (X, ONE, {"model": "grnn", "spread": 0.2}),
    "pnn": (X, THREE, {"model": "pnn", "spread": 0.3}),
    "competitive": (X, None, {"model": "competitive", "epochs": 5}),
    "shares": (BITS, None, {"model": "competitive", "rule": "course", "epochs": 5}),
    "inhibition": (X, None, {"model": "inhibition", "epochs": 3} | BANDS),
    "hamming": (BITS, None, {"model": "inhibition", "rule": "hamming"}),
    "som": (X, None, {"model": "som", "map_width": 3, "map_height": 2}),
    "lvq": (X, THREE, {"model": "lvq", "epochs": 5}),
    "art1": (BITS, None, {"model": "art1", "vigilance": 0.6}),
    "counterprop": (X, SEVERAL, {"model": "counterprop", "epochs": 5}),
}
IN_TIME = {
    "delays": (X, ONE, QUICK | {"delays": [0, 2]}),
    "earlier": (PLAIN, ONE, {"model": "adaline", "epochs": 3, "delays": [1, 2], "earlier": [1, 2, 3, 4]}),
    "memory": (GAPS, ONE, QUICK | {"memory": [2, 30]}),
    "memory_delays": (PLAIN, ONE, QUICK | {"memory": [5], "delays": [0, 1], "empty_inputs": "drop"}),
    "changes": (
        PLAIN,
        None,
        QUICK | {"targets": "a", "delays": [1], "logarithm": "yes", "differences": [1, 2]},
    ),
    "committee_memory": (GAPS, ONE, QUICK | {"memory": [2, 30]}),
    "elman": (X, THREE, {"model": "elman", "epochs": 5}),
    "lstm": (X, THREE, {"model": "lstm", "epochs": 30}),
    "gru": (X, SEVERAL, {"model": "gru", "epochs": 30, "delays": [0, 1], "weight_decay": 0}),
    "hopfield": (BITS[:3], None, {"model": "hopfield"}),
    "at_once": (BITS[:3], None, {"model": "hopfield", "update": "synchronous"}),
    "graded": (BITS[:2], None, {"model": "hopfield", "form": "continuous"}),
    "newhop": (BITS[:3], None, {"model": "hopfield", "form": "newhop"}),
}
ALL = ONE_PASS | IN_TIME


@cache
def case(name):
    """The network, and the new rows."""
    if name == "trained_committee":
        rows = skewed_table(1, 12).drop(columns="load").fillna({"soil": "peat"})
        return trained_committee(), rows.assign(a=np.linspace(-6, 6, 12))
    inputs, targets, settings = ALL[name]
    if targets is None:
        network = nnstudio.train(inputs, seed=0, inputs=list(inputs.columns), **settings)
    else:
        network = nnstudio.train(inputs, targets, seed=0, holdout="none", **settings)
    if name.startswith("committee"):
        network = as_committee(network, NEW)
    bits = pd.concat([NEW_BITS, BITS[:3]])
    if name == "graded":
        # A row exactly between two memories rests on a ridge, and rounding alone decides where it falls.
        bits = (bits - np.random.default_rng(3).uniform(0, 0.3, bits.shape)).abs()
    return network, {"a b": NEW_PLAIN, "a b c d e f g h i": bits}.get(" ".join(inputs.columns), NEW)


def classes(network):
    """A network that recalls its inputs answers with those, whatever its target is."""
    return () if network.settings.get("recall") == "input" else network.classes


def cells(rows):
    return [[None if pd.isna(cell) else cell for cell in row] for row in rows.to_numpy(dtype=object)]


def assert_agrees(name, outputs, labels, part=slice(None)):
    network, rows = case(name)
    rows = rows[part]
    expected = network.probabilities(rows) if classes(network) else network.predict(rows)
    expected = np.asarray(expected, dtype=float).reshape(len(rows), -1)
    assert np.isfinite(expected).all(axis=1).sum() >= 3
    np.testing.assert_allclose(np.array(outputs, dtype=float), expected, rtol=1e-9, atol=1e-12)
    if classes(network):
        assert [label or None for label in labels] == network.predict(rows).tolist()
