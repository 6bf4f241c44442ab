"""Each trainer against a few-line reference that no other trainer satisfies, and on real problems."""

import tracemalloc
from functools import cache

import numpy as np
import pytest
from scipy.optimize import least_squares

import nnstudio
from nnstudio.api.network import Network
from nnstudio.data.reading import read_table
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.families.backprop.model import Backprop
from nnstudio.engine.layered.error import LayeredError
from nnstudio.support.settings import specs
from tests.engine.calculator import check_step
from tests.engine.suite import finished
from tests.making import study

TRAINERS = specs(Backprop)["trainer"].parts
SEARCHERS = {"traincgf": 0.1, "traincgp": 0.1, "traincgb": 0.1, "trainbfg": 0.9, "trainoss": 0.1}
RAW = {"scaling": "none", "holdout": "none"}
X = np.linspace(-1, 1, 21)
T = np.sin(3 * X) + 0.5 * X**2
START = {"W1": [[1.5], [-0.7], [0.4]], "b1": [0.3, 0.2, -0.5], "W2": [[0.2, -0.4, 0.6]], "b2": [0.1]}
W0 = np.concatenate([np.ravel(each) for each in START.values()])
EPOCHS = 20
# High enough that the adaptive trainers have steps rejected.
RATE = 0.3


def misses(w):
    return w[6:9] @ np.tanh(np.outer(w[:3], X) + w[3:6, None]) + w[9] - T


def jacobian(w):
    """By complex steps, which are exact to rounding."""
    return np.array([misses(w + 1e-30j * unit).imag / 1e-30 for unit in np.eye(10)]).T


def error(w):
    return np.mean(misses(w) ** 2)


def gradient(w):
    return 2 * jacobian(w).T @ misses(w) / len(X)


def wave(trainer, **settings):
    return study({"x": X, "t": T}, trainer=trainer, weights=START, **RAW, **settings).run


@cache
def path(trainer):
    """The weights after each epoch, the start first."""
    wanted = {"learning_rate": RATE, "order": "given"}
    run = wave(trainer, **{name: value for name, value in wanted.items() if name in specs(TRAINERS[trainer])})
    weights = [W0]
    for _ in range(EPOCHS):
        run.advance(run.steps_per_epoch)
        weights.append(run.checkpoint().state["w"])
    return np.array(weights)


def online(w):
    while True:
        for row in range(len(X)):
            w = w - RATE * misses(w)[row] * jacobian(w)[row]
        yield w


def descent(w, momentum, adapts):
    rate, change = RATE, -RATE * gradient(w)
    while True:
        change = momentum * change - (1 - momentum) * rate * gradient(w)
        while adapts and error(w + change) > 1.04 * error(w):
            rate *= 0.7
            change = -rate * gradient(w)
        rate *= 1.05 if adapts and error(w + change) < error(w) else 1
        yield (w := w + change)


def rprop(w):
    steps, last, change = np.full(10, 0.07), np.zeros(10), np.zeros(10)
    while True:
        g = gradient(w)
        for i in range(10):
            if g[i] * last[i] < 0:
                steps[i], change[i], g[i] = steps[i] * 0.5, -change[i], 0
            else:
                steps[i] = min(steps[i] * (1.2 if g[i] * last[i] > 0 else 1), 50)
                change[i] = -np.sign(g[i]) * steps[i]
        last = g
        yield (w := w + change)


def moller(w):
    """As his paper lays it out, with a restart after as many steps as there are weights."""
    damping, r, count = 5e-7, -gradient(w), 0
    p = r
    while True:
        sigma = 5e-5 / np.sqrt(p @ p)
        delta = p @ (gradient(w + sigma * p) + r) / sigma + damping * (p @ p)
        if delta <= 0:
            damping, delta = 2 * (damping - delta / (p @ p)), damping * (p @ p) - delta
        mu, comparison = p @ r, -1
        while comparison < 0:
            there = w + mu / delta * p
            comparison = 2 * delta * (error(w) - error(there)) / mu**2
            if comparison < 0.25:
                added = delta * min(1 - comparison, 100)
                damping, delta = damping + added / (p @ p), delta + added
        damping /= 4 if comparison >= 0.75 else 1
        w, new, count = there, -gradient(there), count + 1
        p, r = new + (new @ new - new @ r) / mu * p * (count % 10 > 0), new
        yield w


def marquardt(w, bayesian):
    mu, penalty = 0.001, 1e-5 * bayesian
    while True:
        j, e = jacobian(w), misses(w)
        if bayesian:
            effective = np.trace(np.linalg.solve(j.T @ j + penalty * np.eye(10), j.T @ j))
            penalty = min(effective * (e @ e) / (len(X) - effective) / (w @ w), 2 * penalty)
        while True:
            new = w - np.linalg.solve(j.T @ j + (mu + penalty) * np.eye(10), j.T @ e + penalty * w)
            if misses(new) @ misses(new) + penalty * new @ new < e @ e + penalty * w @ w:
                break
            mu *= 10
        mu /= 10
        yield (w := new)


def adam(w):
    m = v = k = 0
    while True:
        m, v, k = 0.9 * m + 0.1 * gradient(w), 0.999 * v + 0.001 * gradient(w) ** 2, k + 1
        yield (w := w - RATE * m / (1 - 0.9**k) / (np.sqrt(v / (1 - 0.999**k)) + 1e-8))


RULES = {
    "online": online,
    "traingd": lambda w: descent(w, 0, False),
    "traingdm": lambda w: descent(w, 0.9, False),
    "traingda": lambda w: descent(w, 0, True),
    "traingdx": lambda w: descent(w, 0.9, True),
    "trainrp": rprop,
    "trainscg": moller,
    "trainlm": lambda w: marquardt(w, False),
    "trainbr": lambda w: marquardt(w, True),
    "adam": adam,
}


def directions(name, weights):
    """The direction that a line searcher should take from each point of a path."""
    gradients = [gradient(w) for w in weights]
    d, inverse, anchor = -gradients[0], np.eye(10), None
    yield d
    for s, old, g in zip(np.diff(weights, axis=0), gradients[:-1], gradients[1:], strict=True):
        y = g - old
        if name == "traincgf":
            d = -g + (g @ g) / (old @ old) * d
        elif name == "traincgp":
            d = -g + (g @ y) / (old @ old) * d
        elif name == "traincgb":
            last, d = d, -g + (g @ y) / (d @ y) * d
            third = anchor and d + (g @ anchor[1]) / (anchor[0] @ anchor[1]) * anchor[0]
            if anchor and abs(g @ old) < 0.2 * (g @ g) and 0.8 <= -(g @ third) / (g @ g) <= 1.2:
                d = third
            else:
                anchor = last, y
        else:
            turn = np.eye(10) - np.outer(s, y) / (s @ y)
            inverse = turn @ (inverse if name == "trainbfg" else np.eye(10)) @ turn.T + np.outer(s, s) / (
                s @ y
            )
            d = -inverse @ g
        d = d if g @ d < 0 else -g
        yield d


def follows(name, weights):
    if name in RULES:
        return all(
            np.allclose(w, expected, atol=1e-6)
            for w, expected in zip(weights[1:], RULES[name](W0), strict=False)
        )
    # Ten steps, after which conjugate gradients over ten weights start afresh.
    steps = zip(np.diff(weights[:11], axis=0), directions(name, weights), strict=False)
    return all(np.allclose(s / np.linalg.norm(s), d / np.linalg.norm(d), atol=1e-7) for s, d in steps)


def test_there_are_fifteen_with_short_titles():
    assert TRAINERS.keys() == RULES.keys() | SEARCHERS.keys()
    assert len(TRAINERS) == 15
    assert max(len(each.title) for each in TRAINERS.values()) <= 20


@pytest.mark.parametrize("name", TRAINERS)
def test_a_rule_is_followed_by_its_trainer_and_by_no_other(name):
    assert [trainer for trainer in TRAINERS if follows(name, path(trainer))] == [name]


@pytest.mark.parametrize("trainer", SEARCHERS)
def test_a_search_meets_the_strong_wolfe_conditions(trainer):
    for w, new in zip(path(trainer)[:-1], path(trainer)[1:], strict=True):
        slope = gradient(w) @ (new - w)
        assert error(new) <= error(w) + 1e-4 * slope
        assert abs(gradient(new) @ (new - w)) <= -SEARCHERS[trainer] * slope


@pytest.mark.parametrize("trainer", TRAINERS)
def test_the_arithmetic_holds_through_restarts_rejections_decay_and_frozen_weights(trainer):
    run = wave(trainer, weight_decay=0.001, frozen=["W1[2,1]", "b2"])
    for _ in range(120):
        run.advance(1)
        assert check_step(run) > 0
    assert run.checkpoint().state["w"][[1, 9]].tolist() == W0[[1, 9]].tolist()


@pytest.mark.parametrize("trainer", sorted(TRAINERS.keys() - {"online", "trainbr"}))
def test_weight_decay_leads_to_the_ridge_solution(trainer):
    rate = {"learning_rate": 0.05} if "learning_rate" in specs(TRAINERS[trainer]) else {}
    network = nnstudio.train(X, T, hidden="none", trainer=trainer, weight_decay=0.5, **rate, **RAW)
    slope = 2 * np.mean(X * T) / (2 * np.mean(X * X) + 0.5)
    # An adaptive rate climbs until it overshoots, so it hovers about the minimum.
    assert network.snapshot.state["w"] == pytest.approx(
        [slope, T.mean()], abs=0.1 if "traingd" in trainer and trainer[-1] in "ax" else 1e-3
    )


@pytest.mark.parametrize("trainer", TRAINERS)
def test_most_starts_fit_a_sine(trainer):
    x = np.linspace(-np.pi, np.pi, 41)
    settings = {"hidden": 6, "trainer": trainer, "goal": 0.01, "holdout": "none"}
    networks = [nnstudio.train(x, np.sin(x), seed=seed, **settings) for seed in range(5)]
    assert sum(np.mean((each.predict(x) - np.sin(x)) ** 2) <= 0.01 for each in networks) >= 4


@pytest.mark.parametrize("trainer", TRAINERS)
def test_cascade_links_carry_a_straight_trend_past_a_dead_layer(trainer):
    dead = {"hidden": 1, "weights": {"W1": [[0]], "b1": [0]}, "frozen": ["W1", "b1"]}
    network = nnstudio.train(X, X / 2, trainer=trainer, cascade=True, goal=1e-5, epochs=3000, **dead, **RAW)
    assert network.weights["W2"][0, 0] == pytest.approx(0.5, abs=0.01)
    assert network.model.structure()["cascade"]
    assert network.blocks()[2].column_names[1:] == ("h1",)


@pytest.mark.parametrize("trainer", ["traingda", "traingdx"])
def test_rejected_steps_do_not_use_up_the_patience(trainer):
    x = np.linspace(-3, 3, 60)
    settings = {"trainer": trainer, "learning_rate": 1e6, "validation": 0.3, "patience": 6, "holdout": "none"}
    run = study({"x": x, "t": np.sin(x)}, **settings).run
    run.advance(1)
    assert run.checkpoint().state["rejected"] > 6
    run.advance()
    errors = run.snapshot().curves["validation"]
    assert errors.min() < errors[0] / 2


@pytest.mark.parametrize("output", ["purelin", "softmax"])
def test_adams_batches_cover_each_row_once(output):
    x = np.random.default_rng(0).normal(size=(10, 2))
    columns = {"a": x[:, 0], "b": x[:, 1], "t": np.array(list("pqrpqrpqrp"))}
    design = {"hidden": [3, 2], "transfer": ["tansig", "logsig", output], "cascade": True}
    design["weight_decay"] = 0
    run = study(columns, trainer="adam", batch_size=4, learning_rate=0, beta1=0, **design, **RAW).run
    total = 0
    for rows in (4, 4, 2):
        run.advance(1)
        state = run.checkpoint().state
        total += rows * state["m"]
    loss = LayeredError(run.model.layers_for(run.data), run.data.x, run.data.t)
    assert run.epoch == 1
    assert total / 10 == pytest.approx(loss.gradient(state["w"]))


@pytest.mark.parametrize("grow", [False, True])
@pytest.mark.parametrize("trainer", TRAINERS)
def test_slices_give_the_bits_of_single_steps(trainer, grow):
    x = np.random.default_rng(0).uniform(-1, 1, 400)
    # Growth is set off by a flat gradient in the middle of a slice, too.
    growth = {"grow": True, "stall_epochs": 7, "min_gradient": 0.02} if grow else {}
    settings = {"trainer": trainer, "hidden": 5, "validation": 0.2, "patience": 0, "epochs": 30, **growth}
    sliced, single = (study({"x": x, "t": np.sin(5 * x)}, holdout="none", **settings).run for _ in range(2))
    sliced.advance()
    while not single.finished:
        single.advance(max(single.steps_per_epoch // 2, 1))
    assert sliced.snapshot().curves.rows.tolist() == single.snapshot().curves.rows.tolist()
    assert sliced.checkpoint().state["w"].tolist() == single.checkpoint().state["w"].tolist()


def test_marquardt_never_holds_the_whole_jacobian():
    x = np.linspace(-1, 1, 40_000)
    run = study({"x": x, "t": np.sin(3 * x)}, trainer="trainlm", hidden=33, **RAW).run
    run.advance(1)
    tracemalloc.start()
    run.advance(1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert run.epoch == 2
    assert peak < 8 * len(x) * 100 / 50


def test_marquardt_reaches_scipys_minimum():
    noisy = np.tanh(2 * X + 0.5) + np.random.default_rng(0).normal(0, 0.1, len(X))
    start = {"W1": [[1]], "b1": [0], "W2": [[0.5]], "b2": [0]}
    network = nnstudio.train(X, noisy, trainer="trainlm", weights=start, **RAW)
    theirs = least_squares(
        lambda w: w[2] * np.tanh(w[0] * X + w[1]) + w[3] - noisy, [1, 0, 0.5, 0], ftol=1e-14
    )
    assert network.snapshot.state["w"] == pytest.approx(theirs.x, abs=1e-5)
    assert np.sum((network.predict(X) - noisy) ** 2) == pytest.approx(2 * theirs.cost, rel=1e-9)


@pytest.mark.parametrize(
    ("settings", "keys"),
    [
        ({"trainer": "online"}, []),
        ({"trainer": "adam", "grow": True}, ["units"]),
        ({"trainer": "traingdx"}, ["gradient", "rate"]),
        ({"trainer": "trainscg"}, ["gradient", "damping"]),
        ({"trainer": "trainbr"}, ["gradient", "mu", "effective"]),
    ],
)
def test_each_curve_of_the_trainer_has_a_view(settings, keys):
    run = study({"x": X, "t": T}, epochs=5, **settings).run
    run.advance()
    snapshot, views = run.snapshot(), {view.key: view for view in run.model.views(run.data)}
    assert list(snapshot.curves.names[1:]) == keys
    for key in keys:
        assert views[key].extra
        assert views[key].draw(snapshot).series[0].y.tolist() == snapshot.curves[key].tolist()


@pytest.mark.parametrize(("rows", "trainer"), [(100, "trainscg"), (700, "trainbr"), (6000, "adam")])
def test_the_automatic_trainer_follows_the_size_of_the_problem(rows, trainer):
    x = np.random.default_rng(0).normal(size=(rows, 30))
    # Naming the transfer functions keeps the hidden layer, which a straight target would lose.
    network = nnstudio.train(x, x[:, 0], transfer="tansig,purelin", holdout="none", epochs=0)
    assert network.settings["trainer"] == trainer


def test_noisy_planes_mostly_lose_the_hidden_layer_and_curved_surfaces_keep_it():
    planes, curves = [], []
    for seed in range(5):
        rng = np.random.default_rng(seed)
        x = rng.normal(size=(80, 10))
        planes.append(nnstudio.train(x, x.sum(axis=1) + rng.normal(0, 0.5, 80), epochs=0).settings["hidden"])
        curves.append(nnstudio.train(x[:, :5], x[:, 0] * x[:, 1], epochs=0).settings["hidden"])
    assert planes.count(()) >= 4 and all(curves)


@pytest.mark.parametrize("trainer", TRAINERS)
def test_numbers_that_overflow_leave_finite_weights(trainer):
    run = study({"x": X * 1e140, "t": T * 1e140}, trainer=trainer, hidden="none", epochs=20, **RAW).run
    run.advance()
    assert np.isfinite(run.checkpoint().state["w"]).all()


def trained_on(path, **settings):
    return Network(finished(Experiment(read_table(path)).with_values(settings)))


@pytest.mark.parametrize("trainer", ["trainlm", "trainbr"])
def test_hahn1_comes_near_the_certified_residual(test_data, trainer):
    network = trained_on(test_data / "public/nist_hahn1.csv", trainer=trainer, hidden=4, holdout="none")
    table = network.data.table
    assert np.sum((network.predict_table(table).values - table.column("y").values) ** 2) < 1.1 * 1.5324


def test_a_cascade_classifies_every_training_point_of_the_two_spirals(test_data):
    design = {"hidden": [6, 6, 6], "cascade": True, "trainer": "trainlm", "goal": 0.002, "patience": 0}
    scores = trained_on(test_data / "public/two_spiral.csv", **design).scores["train"]
    assert scores["right"] == scores["rows"] > 100
