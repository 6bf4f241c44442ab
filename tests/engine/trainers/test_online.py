"""The compiled pattern-by-pattern rule against the same rule in a few lines of NumPy."""

import numpy as np
import pytest

import nnstudio
from tests.engine.calculator import check_step
from tests.making import study

RULES = {
    "plain": {},
    "momentum": {"momentum": 0.7},
    "decay": {"weight_decay": 0.05},
    "frozen": {"frozen": ["W1[2,1]", "b2"]},
    "hidden rate": {"hidden_rate": 0.004},
    "all": {"momentum": 0.5, "weight_decay": 0.05, "frozen": ["W1[2,1]", "b2"], "hidden_rate": 0.004},
}


def reference(x, t, start, epochs, rate, momentum=0, weight_decay=0, frozen=(), hidden_rate=None):
    w = {name: array.copy() for name, array in start.items()}
    change, errors, met = dict.fromkeys(w, 0), [], []
    for _ in range(epochs):
        for pattern, target in zip(x, t, strict=True):
            h = np.tanh(w["W1"] @ pattern + w["b1"])
            d2 = target - (w["W2"] @ h + w["b2"])
            met.append(np.mean(d2**2))
            d1 = (d2 @ w["W2"]) * (1 - h**2)
            for n, delta, source, step in (("1", d1, pattern, hidden_rate or rate), ("2", d2, h, rate)):
                push = np.outer(delta, source) - weight_decay * w["W" + n]
                change["W" + n] = step * push + momentum * change["W" + n]
                change["b" + n] = step * delta + momentum * change["b" + n]
            if frozen:
                change["W1"][1, 0] = change["b2"] = 0
            w = {name: w[name] + change[name] for name in w}
        errors.append(np.mean((np.tanh(x @ w["W1"].T + w["b1"]) @ w["W2"].T + w["b2"] - t) ** 2))
    return w, errors, np.reshape(met, (epochs, -1)).mean(axis=1)


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
# A short epoch is measured afresh, and a long one by the errors it met. Odd sizes leave loops a remainder.
@pytest.mark.parametrize(("rows", "inputs", "hidden"), [(9, 3, 5), (400, 37, 22)], ids=["short", "long"])
def test_it_follows_the_reference(rule, rows, inputs, hidden):
    rng = np.random.default_rng(0)
    x, t = rng.uniform(-1, 1, (rows, inputs)), rng.uniform(-1, 1, (rows, 3))
    shapes = {"W1": (hidden, inputs), "b1": hidden, "W2": (3, hidden), "b2": 3}
    start = {name: rng.uniform(-0.3, 0.3, shape) for name, shape in shapes.items()}
    plain = {"scaling": "none", "holdout": "none", "trainer": "online", "order": "given"}
    network = nnstudio.train(x, t, weights=start, learning_rate=0.01, epochs=3, **plain, **rule)
    weights, errors, met = reference(x, t, start, 3, 0.01, **rule)
    for name, expected in weights.items():
        assert network.weights[name] == pytest.approx(expected, abs=1e-12)
    assert network.snapshot.curves["error"][1:] == pytest.approx(errors if rows == 9 else met, rel=1e-12)


def test_one_step_by_hand():
    """From the formulas at the head of online_rule.py.

    h = logsig(0.5 × 1 − 0.25 × 2) = 0.5 and y = 2 × 0.5 − 0.5 = 0.5, against a target of 1.5.
    So δ(y) = 1 and δ(h) = 1 × 2 × 0.5 × (1 − 0.5) = 0.5.
    """
    start = {"W1": [[0.5, -0.25]], "b1": [0], "W2": [[2]], "b2": [-0.5]}
    plain = {"scaling": "none", "task": "numbers", "order": "given", "transfer": ["logsig", "purelin"]}
    run = study("a,b,y / 1,2,1.5 / 0,1,0", trainer="online", learning_rate=0.1, weights=start, **plain).run
    run.advance(1)
    # W1, b1, W2 and b2.
    assert run.checkpoint().state["w"] == pytest.approx([0.55, -0.15, 0.05, 2.05, -0.4])


def test_a_long_epoch_never_stops_on_an_estimate():
    x = np.random.default_rng(0).uniform(-1, 1, (500, 2))
    network = nnstudio.train(
        x, x[:, 0] * x[:, 1], trainer="online", goal=0.01, scaling="none", holdout="none"
    )
    assert network.stop_reason == "goal"
    assert network.snapshot.curves["error"][-1] == pytest.approx(network.scores["train"]["mse"], rel=1e-12)


@pytest.mark.parametrize("rows", [40, 250])
def test_cross_entropy_curves_match_the_reference_formula(rows):
    x = np.random.default_rng(0).normal(size=(rows, 2))
    labels = np.array(["a", "b", "c"])[(x > 0).sum(axis=1)]
    settings = {"trainer": "online", "holdout": "none", "validation": 0.25, "patience": 0, "epochs": 2}
    network = nnstudio.train(x, labels, **settings)
    for curve, part in (("error", network.data.split.train), ("validation", network.data.split.validation)):
        shares = network.probabilities(x[part])[labels[part, None] == np.array(network.classes)]
        assert network.snapshot.curves[curve][-1] == pytest.approx(-np.log(shares).mean())


def test_each_epoch_presents_every_row_once_in_a_fresh_order():
    run = study({"x": np.linspace(0, 1, 9), "y": np.linspace(0, 1, 9) ** 2}, trainer="online").run
    titles = []
    for _ in range(18):
        run.advance(1)
        titles.append(str(run.explain()[0].title))
    assert len(set(titles[:9])) == len(set(titles[9:])) == 9
    assert titles[:9] != titles[9:]


@pytest.mark.parametrize(
    "transfer", ["logsig", "purelin", "poslin", "satlin", "satlins", "radbas", "softmax"]
)
def test_the_arithmetic_of_a_deep_wide_network(transfer):
    rng = np.random.default_rng(1)
    columns = {f"x{i}": rng.normal(size=8) for i in range(7)} | {"y": list("abcabcab")}
    layers = {"hidden": [6, 2], "transfer": [transfer, "tansig", "softmax"]}
    run = study(columns, trainer="online", **layers, **RULES["all"]).run
    for _ in range(10):
        run.advance(1)
        assert check_step(run) > 10
