"""Transfer functions against NumPy, and every derivative against finite differences."""

import numpy as np
import pytest
from scipy.special import expit, softmax

from nnstudio.engine.layered.error import LayeredError
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.layered.loss import BLOCK_ROWS, new_matrix
from nnstudio.engine.numerics.kernels import kernel
from nnstudio.engine.numerics.transfer import TRANSFERS, activate
from nnstudio.engine.trainers import online_rule
from nnstudio.engine.trainers.objective import Objective, evaluate
from tests.making import study

FORMULAS = {
    "tansig": np.tanh,
    "logsig": expit,
    "purelin": lambda n: n,
    "softmax": lambda n: softmax(n, axis=0),
    "poslin": lambda n: np.maximum(n, 0),
    "satlin": lambda n: np.clip(n, 0, 1),
    "satlins": lambda n: np.clip(n, -1, 1),
    "radbas": lambda n: np.exp(-(n**2)),
    "hardlim": lambda n: 1.0 * (n >= 0),
    "hardlims": lambda n: np.where(n >= 0, 1.0, -1.0),
    "compet": lambda n: np.eye(len(n))[n.argmax(axis=0)].T,
}
SLOPED = [name for name, transfer in TRANSFERS.items() if transfer.has_slope]


@kernel
def compiled_activate(code, net, out, width):
    activate(code, net, out, width)


@pytest.fixture(params=[activate, compiled_activate], ids=["numpy", "compiled"])
def apply_transfer(request):
    def apply(name, net):
        # Only what has a slope is compiled.
        function = request.param if TRANSFERS[name].has_slope else activate
        out = np.empty(net.size)
        with np.errstate(all="ignore"):
            function(TRANSFERS[name].code, net.flatten(), out, net.shape[1])
        return out.reshape(net.shape)

    return apply


def differences(function, w):
    """Indexed [weight, ...]."""
    return np.array([(function(w + step) - function(w - step)) / 2e-6 for step in 1e-6 * np.eye(len(w))])


def quadratic(objective, w):
    """The gradient, and the whole Gauss-Newton matrix."""
    gradient, matrix = np.empty(len(w)), new_matrix(len(w))
    evaluate(objective, w, gradient, matrix)
    upper = matrix[: len(w) ** 2].reshape(len(w), -1)
    return gradient, upper + np.triu(upper, 1).T


def problem(transfers, cascade=False, rows=7):
    rng, layers = np.random.default_rng(3), Layers((2, 4, 2, 3), transfers, cascade)
    x = rng.normal(size=(rows, 2))
    t = np.eye(3)[rng.integers(3, size=rows)] if layers.cross_entropy else rng.normal(size=(rows, 3))
    return layers, x, t, rng.normal(0, 0.6, layers.layout.size)


@pytest.mark.parametrize("name", TRANSFERS)
def test_transfer_functions(name, apply_transfer):
    net = np.append(np.random.default_rng(0).normal(0, 4, 294), [0, 0, 1e4, -1e4, 1, -1]).reshape(-1, 3).T
    assert apply_transfer(name, net) == pytest.approx(FORMULAS[name](net), rel=1e-14, abs=1e-15)


@pytest.mark.parametrize("name", SLOPED)
def test_a_nan_is_never_hidden(name, apply_transfer):
    assert np.isnan(apply_transfer(name, np.array([[np.nan]]))).all()


@pytest.mark.parametrize("cascade", [False, True])
@pytest.mark.parametrize("name", SLOPED)
def test_predicting_agrees_with_the_pass_that_learns(name, cascade):
    layers, x, _, w = problem((name, "tansig", name), cascade)
    net, y, delta = np.empty((3, layers.units))
    for pattern, expected in zip(x, layers.unit_outputs(layers.layout.arrays(w), x).T, strict=True):
        online_rule.forward(layers.plan, w, pattern, net, y, delta)
        assert y == pytest.approx(expected, rel=1e-12, abs=1e-14)


@pytest.mark.parametrize("cascade", [False, True])
@pytest.mark.parametrize("output", SLOPED)
@pytest.mark.parametrize("hidden", SLOPED)
def test_gradient_and_gauss_newton_matrix(hidden, output, cascade):
    layers, x, t, w = problem((hidden, "tansig", output), cascade)
    loss = LayeredError(layers, x, t)

    def outputs(w):
        return layers.forward(layers.layout.arrays(w), x)

    y, slopes = outputs(w), differences(outputs, w).reshape(len(w), -1)
    if output == "softmax":
        error, curvature = -np.sum(t * np.log(y)) / len(x), slopes / y.ravel() @ slopes.T / len(x)
    else:
        error, curvature = np.mean((y - t) ** 2), 2 * slopes @ slopes.T / t.size
    gradient, matrix = quadratic(Objective.of(loss, np.ones(len(w)), np.zeros(len(w))), w)
    assert loss.error(w) == pytest.approx(error)
    np.testing.assert_allclose(loss.gradient(w), differences(loss.error, w), atol=1e-7)
    np.testing.assert_allclose(gradient, loss.gradient(w), atol=1e-12)
    np.testing.assert_allclose(matrix, curvature, atol=1e-7)


@pytest.mark.parametrize("cascade", [False, True])
@pytest.mark.parametrize("name", [name for name in SLOPED if name != "softmax"])
def test_the_curvature_is_that_of_the_jacobian(name, cascade):
    layers, x, t, w = problem((name, name, name), cascade)
    slopes = differences(lambda w: layers.forward(layers.layout.arrays(w), x), w).reshape(len(w), -1)
    objective = Objective.of(LayeredError(layers, x, t), np.ones(len(w)), np.zeros(len(w)))
    np.testing.assert_allclose(quadratic(objective, w)[1], 2 * slopes @ slopes.T / t.size, atol=1e-8)


# The larger table is too long for its forward pass to be kept.
@pytest.mark.parametrize("rows", [BLOCK_ROWS, 2 * BLOCK_ROWS + 1, 13_000])
def test_decay_and_frozen_weights_over_several_blocks_of_rows(rows):
    layers, x, t, w = problem(("tansig", "logsig", "purelin"), rows=rows)
    free, decay = 1.0 * (np.arange(len(w)) % 3 > 0), np.linspace(0, 1, len(w))
    objective = Objective.of(LayeredError(layers, x, t), free, decay)

    def misses(w):
        return (layers.forward(layers.layout.arrays(w), x) - t).ravel()

    slopes = differences(misses, w)
    expected = (2 * slopes @ misses(w) / t.size + decay * w) * free
    assert objective.value(w) == pytest.approx(np.mean(misses(w) ** 2) + 0.5 * decay @ w**2)
    np.testing.assert_allclose(objective.gradient(w), expected, atol=1e-7)
    gradient, matrix = quadratic(objective, w)
    np.testing.assert_allclose(gradient, expected, atol=1e-7)
    curvature = (2 * slopes @ slopes.T / t.size + np.diag(decay)) * np.outer(free, free)
    np.testing.assert_allclose(matrix, curvature, atol=1e-7)


@pytest.mark.parametrize("hidden", SLOPED)
@pytest.mark.parametrize("output", ["logsig", "softmax"])
@pytest.mark.parametrize("cascade", [False, True])
def test_an_online_step_goes_down_the_gradient_of_its_pattern(hidden, output, cascade):
    design = {"hidden": [5, 2], "transfer": [hidden, "tansig", output], "start": "rands", "order": "given"}
    run = study(
        "a,b,y / 1,5,p / 2,3,q / 4,4,r", trainer="online", learning_rate=1, cascade=cascade, **design
    ).run
    loss = LayeredError(run.model.layers_for(run.data), run.data.x[:1], run.data.t[:1])
    before = run.checkpoint().state["w"]
    run.advance(1)
    # ½ Σe² over three outputs is 1.5 times their mean.
    expected = -differences(loss.error, before) * (1 if output == "softmax" else 1.5)
    np.testing.assert_allclose(run.checkpoint().state["w"] - before, expected, atol=1e-7)


@pytest.mark.parametrize("frozen", [[], ["b1"]])
def test_the_effective_number_of_weights(frozen):
    """MacKay: γ = Σ λᵢ / (λᵢ + α), over the eigenvalues of the data's curvature."""
    x = np.linspace(-1, 1, 30)
    y = np.sin(3 * x) + np.random.default_rng(0).normal(0, 0.1, 30)
    run = study({"x": x, "y": y}, trainer="trainbr", hidden=6, holdout="none", frozen=frozen).run
    run.advance(20)
    before, layers = run.checkpoint().state, run.model.layers_for(run.data)
    run.advance(1)
    slopes = differences(lambda w: layers.forward(layers.layout.arrays(w), run.data.x)[:, 0], before["w"])
    slopes = slopes[before["free"] > 0]
    eigenvalues = np.linalg.eigvalsh(2 * slopes @ slopes.T / 30)
    expected = np.sum(eigenvalues / (eigenvalues + before["penalty"]))
    assert run.snapshot().curves["effective"][-1] == pytest.approx(expected, rel=1e-5)
    assert 3 < expected < 15
