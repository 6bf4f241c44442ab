"""Committees for the tests: one that is trained, and small ones of random weights with every kind of layer.

Which members win a share depends on the table, so the small ones are written as weight files and imported.
"""

import json
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

import nnstudio

FORMULAS = {
    "satlins": lambda n: np.clip(n, -1, 1),
    "swish": lambda n: n / (1 + np.exp(-n)),
    "poslin": lambda n: np.maximum(n, 0),
    "tansig": np.tanh,
    "exp": np.exp,
    "purelin": lambda n: n,
    "softmax": lambda n: np.exp(n) / np.exp(n).sum(axis=1, keepdims=True),
}


def skewed_table(seed, rows=70):
    """Synthetic, with labels and gaps. A skewed target always gets a committee."""
    rng = np.random.default_rng(seed)
    a, b, soil = *rng.normal(size=(2, rows)), rng.choice(["clay", "砂土", "silt"], rows)
    load = np.exp(1.3 * a + (b > 0) + (soil == "clay") + rng.normal(0, 0.1, rows))
    table = pd.DataFrame({"a": a, "soil": soil, "b": b, "load": load})
    table.loc[::9, "b"], table.loc[::11, "soil"] = np.nan, None
    return table


@cache
def trained_committee():
    network = nnstudio.train(skewed_table(0), targets="load", holdout=0.2, empty_inputs="fill", seed=0)
    assert network.offer
    return network


def random_members(network, folder, lowest=None):
    """The network's weight file, with a committee in place of its layers."""
    network.export(path := folder / "members.json")
    facts, rng = json.loads(path.read_bytes()), np.random.default_rng(0)
    arrays = {name: each for name, each in facts["arrays"].items() if name.startswith(("input_", "target_"))}
    inputs, outputs = len(arrays["input_gain"]), len(arrays["target_scale"])
    last = "softmax" if network.classes else "purelin"
    exponential = [("softmax", outputs)] if network.classes else [("exp", outputs), ("purelin", outputs)]
    designs = {
        "member1": (0.4, [("satlins", inputs), ("swish", 3), *exponential]),
        "member2": (0.3, [("satlins", inputs + 2), ("poslin", 3), (last, outputs)]),
        "member11": (0.2, [("tansig", 2), (last, outputs)]),
        "member12": (0.1, [(last, outputs)]),
    }
    members = []
    for name, (share, design) in designs.items():
        layers, reads = [], inputs
        for n, (transfer, units) in enumerate(design, 1):
            weights = rng.normal(0, 0.6, (units, reads))
            if transfer == "satlins" or ("exp", units) in design[: n - 1]:
                weights *= 3 * (np.arange(units)[:, None] % reads == np.arange(reads))
            if transfer == "tansig":
                weights[:, 1:-1] = 0  # as where the inputs were screened
            arrays |= {f"{name}_W{n}": weights.tolist(), f"{name}_b{n}": rng.normal(0, 0.3, units).tolist()}
            layers.append({"weights": f"{name}_W{n}", "bias": f"{name}_b{n}", "transfer": transfer})
            reads = units
        arrays[f"{name}_share"] = [share]
        members.append({"name": name, "share": f"{name}_share", "layers": layers})
    del facts["layers"]
    path.write_text(json.dumps(facts | {"members": members, "lowest": lowest or {}, "arrays": arrays}))
    return path


def as_committee(network, rows):
    """For numbers, with a floor under the first target that holds up half of those rows."""
    with tempfile.TemporaryDirectory() as folder:
        plain = nnstudio.import_weights(random_members(network, Path(folder)))
        if network.classes:
            return plain
        lowest = {network.data.output_names[0]: np.median(plain.predict(rows).reshape(len(rows), -1)[:, 0])}
        return nnstudio.import_weights(random_members(network, Path(folder), lowest))
