"""A member's single-precision rule, against finite differences of the plain network that it stands for."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import sem

from nnstudio.analysis.plan import make_plan
from nnstudio.api.network import experiment_of
from nnstudio.engine.families.committee.averaging import member_outputs
from nnstudio.engine.families.committee.members import AdamMember, RidgeMember
from nnstudio.engine.families.committee.recipes import BATCH, ROUNDS, Recipe
from nnstudio.engine.families.committee.screening import best_inputs
from nnstudio.engine.families.committee.shares import calibrating_sharpness, excess, greedy_shares, sharpened

RNG = np.random.default_rng(0)
X = RNG.normal(size=(BATCH, 3))
TARGETS = {
    "purelin": np.sin(X[:, :2]),
    "exp": np.exp(X[:, 0]),
    "softmax": np.array(["a", "b", "c"])[X.argmax(1)],
}


def dataset(y):
    experiment = experiment_of(X, y, {"holdout": "none"})
    plan = make_plan(experiment)
    return plan.dataset(experiment.table, plan.split)


@pytest.mark.parametrize(
    ("transfer", "output", "clips", "ramps"),
    [("swish", "purelin", True, 0), ("poslin", "softmax", True, 4), ("swish", "exp", False, 0)],
)
def test_the_gradient_is_that_of_the_delivered_network(transfer, output, clips, ramps):
    data = dataset(TARGETS[output])
    # One step over all the rows, at a rate of 0, leaves m = (1 − β₁) g.
    recipe = Recipe((5, 4), transfer, output, clips, 0, 0, ramps, steps=ROUNDS, rate=0)
    member = AdamMember(data, np.arange(BATCH), recipe, np.random.default_rng(1))
    state = member.start()
    state["w"] *= RNG.uniform(0.5, 1.5, len(state["w"])).astype(np.float32)
    member.learn(state, 0)

    def error(w):
        y = member_outputs(recipe.transfers, member.layers(w), data.x)
        if output == "softmax":
            return -np.sum((0.95 * data.t + 0.05 / 3) * np.log(y)) / BATCH
        if output == "exp":
            y, t = (data.targets.scaling.undo(each) / TARGETS["exp"].mean() for each in (y, data.t))
            return np.mean(y - t * np.log(y))
        return np.sum(((y - data.t) / data.t.std(axis=0)) ** 2) / 2 / BATCH

    w = state["w"].astype(float)
    expected = [(error(w + step) - error(w - step)) / 2e-6 for step in 1e-6 * np.eye(len(w))]
    assert np.abs(expected).max() > 0.01
    assert 10 * state["m"] == pytest.approx(expected, abs=2e-5)


def test_the_penalty_silences_an_input_that_tells_nothing():
    data = dataset(X[:, 0] ** 2 + 0.1 * RNG.normal(size=BATCH))
    recipe = Recipe((16,), "swish", "purelin", True, 0.1, 0.02, steps=1500)
    gains = []
    for each in (recipe, replace(recipe, gain_penalty=0)):
        member = AdamMember(data, np.arange(BATCH), each, np.random.default_rng(1))
        state = member.start()
        for done in range(ROUNDS):
            member.learn(state, done)
        gains.append(state["w"][-3:] / state["w"][-3])
    assert gains[0][1:].max() < 0.25 * gains[1][1:].min()


def test_ridge_agrees_with_scikit_learn():
    from sklearn.linear_model import Ridge
    from sklearn.preprocessing import scale

    data = dataset(TARGETS["purelin"])
    member = RidgeMember(data, np.arange(BATCH))
    state = member.start()
    member.learn(state, 13)
    expected = Ridge(10).fit(scale(X), data.t).predict(scale(X))
    assert member_outputs(("purelin",), member.layers(state["w"]), data.x) == pytest.approx(expected)


def test_shares_go_by_the_inverse_variances_of_independent_errors():
    errors = np.random.default_rng(2).normal(size=(3, 20_000, 1)) * np.array([1, 2, 30])[:, None, None]
    assert greedy_shares(errors, np.zeros((20_000, 1))) == pytest.approx([0.8, 0.2, 0], abs=0.03)


def test_copies_of_a_row_do_not_shrink_the_noise():
    a, b = np.random.default_rng(3).random((2, 50))
    assert excess(a, b, np.arange(50)) == pytest.approx(((a - b).mean(), sem(a - b, ddof=0)))
    assert excess(a.repeat(4), b.repeat(4), np.arange(50).repeat(4)) == pytest.approx(
        excess(a, b, np.arange(50))
    )


@pytest.mark.parametrize("boldness", [0.5, 1, 2])
def test_calibration_undoes_a_known_overconfidence(boldness):
    rng = np.random.default_rng(4)
    true = rng.dirichlet(np.ones(3), 5000)
    outputs = sharpened(true, boldness)[None]
    assert calibrating_sharpness(outputs, np.ones(1), rng.multinomial(1, true)) == pytest.approx(1 / boldness)


@pytest.mark.parametrize("seed", range(5))
def test_screening_finds_straight_and_curved_inputs_among_many(seed):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(150, 800))
    t = 3 * x[:, 7] + x[:, 300] + x[:, 555] ** 2 + 0.5 * rng.normal(size=150)
    chosen = best_inputs(x, t[:, None])
    assert {7, 300, 555} <= {*chosen} and len(chosen) <= 6
