import json

import numpy as np
import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.analysis.explaining.connection_weights import garson, olden
from nnstudio.analysis.explaining.importance import METHOD_TITLES, importance_of
from nnstudio.analysis.explaining.sobol import sobol_indices
from nnstudio.analysis.sensitivity import Sensitivity
from nnstudio.cli import main

RNG = np.random.default_rng(0)
A, B, C = RNG.uniform(1, 3, (3, 90))
COLOUR = RNG.choice(["blue", "green", "red"], 90)
LINEAR = {"hidden": [], "trainer": "trainlm", "epochs": 10, "holdout": "none", "weight_decay": 0}
W, V = [[1.0, -2, 1], [3, 1, 0]], [[2.0, -1]]
# Ishigami and Homma (1990), with a = 7 and b = 0.1.
FIRST, TOTAL = [0.3139, 0.4424, 0], [0.5576, 0.4424, 0.2437]


def ishigami(x):
    return np.sin(x[:, 0]) + 7 * np.sin(x[:, 1]) ** 2 + 0.1 * x[:, 2] ** 4 * np.sin(x[:, 0])


def typed(**settings):
    weights = {"W1": W, "b1": [0.5, -1], "W2": V, "b2": [3]}
    inputs = settings.pop("X", {"a": A, "b": B, "c": C})
    return nnstudio.train(inputs, {"y": A + B}, hidden=[2], weights=weights, epochs=0, **settings)


@pytest.fixture(scope="module")
def linear():
    targets = {"y": 2 * A - B + 3 * (COLOUR == "red"), "z": 100 * B}
    return nnstudio.train({"a": A, "b": B, "colour": COLOUR}, targets, **LINEAR)


def test_sobol_indices_of_the_ishigami_function():
    first, total = sobol_indices(lambda u: ishigami(np.pi * (2 * u - 1))[:, None], 3, 8192)
    assert first[0] == pytest.approx(FIRST, abs=0.005) and total[0] == pytest.approx(TOTAL, abs=0.005)


def test_sobol_indices_of_a_network_that_learned_the_ishigami_function():
    x = np.random.default_rng(1).uniform(-np.pi, np.pi, (500, 3))
    network = nnstudio.train(x, ishigami(x), **LINEAR | {"hidden": [20], "epochs": 120})
    found = network.explain("sobol")["y"].values()
    assert [each["first"] for each in found] == pytest.approx(FIRST, abs=0.04)
    assert [each["total"] for each in found] == pytest.approx(TOTAL, abs=0.04)


def test_garson_and_olden_by_hand():
    # The hidden units divide as 1/4, 2/4, 1/4 and 3/4, 1/4, 0, and weigh 2 and 1: 5/4, 5/4, 2/4 out of 3.
    assert typed().explain("garson") == {"y": pytest.approx({"a": 5 / 12, "b": 5 / 12, "c": 2 / 12})}
    # 1·2 − 3·1, −2·2 − 1·1 and 1·2 − 0·1.
    assert typed().explain("olden") == {"y": {"a": -1, "b": -5, "c": 2}}


def test_two_hidden_layers_by_hand():
    layers = [np.array(each) for each in ([[1.0, -1], [0, 2]], [[1.0, 3], [-2, 0]], [[1.0, 1]])]
    assert olden(layers).tolist() == [[-1, 7]]
    # The first layer's units get 5/8 and 3/8.
    assert garson(layers)[0] == pytest.approx([5 / 16, 11 / 16])


def test_the_weights_of_a_constant_input_do_not_count():
    network = typed(X={"a": A, "b": B, "c": np.ones(90)})
    assert network.explain("garson")["y"]["c"] == network.explain("olden")["y"]["c"] == 0


@pytest.mark.parametrize("target_scaling", ["minmax", "reversed"])
def test_oldens_sign_is_the_direction_under_a_reversed_scaling(target_scaling):
    settings = LINEAR | {"scaling": "reversed", "target_scaling": target_scaling}
    found = nnstudio.train({"a": A, "b": B}, A - B, **settings).explain("olden")["y"]
    assert found["a"] > 0 > found["b"]


def test_mean_impact_values_of_a_linear_function(linear):
    found = linear.explain("miv")
    assert found["y"] == pytest.approx({"a": 0.4 * A.mean(), "b": -0.2 * B.mean(), "colour": 3}, abs=1e-3)
    assert found["z"] == pytest.approx({"a": 0, "b": 20 * B.mean(), "colour": 0}, abs=1e-2)


def test_a_negative_input_keeps_its_direction():
    assert nnstudio.train({"a": -A}, -A, **LINEAR).explain("miv")["y"]["a"] > 0


def test_sobol_indices_with_labels_and_two_targets(linear):
    variances = np.array([np.ptp(2 * A) ** 2 / 12, np.ptp(B) ** 2 / 12, 9 * 2 / 9])
    found = linear.explain("sobol")
    for kind in ("first", "total"):
        shares = [each[kind] for each in found["y"].values()]
        assert shares == pytest.approx(variances / variances.sum(), abs=0.01)
        assert found["z"]["b"][kind] == pytest.approx(1, abs=0.01)


def test_a_lone_input_has_all_the_variance():
    found = nnstudio.train({"a": A}, A, **LINEAR).explain("sobol")
    assert found["y"]["a"] == pytest.approx({"first": 1, "total": 1}, abs=0.01)


def test_shuffling_judges_each_target_by_itself(linear):
    found = linear.explain()
    assert found["y"]["a"] == pytest.approx(2**0.5 * 2 * A.std(), rel=0.1)
    assert found["z"]["b"] == pytest.approx(2**0.5 * 100 * B.std(), rel=0.1) and found["z"]["a"] < 0.01


def test_classes_are_explained_one_by_one():
    network = nnstudio.train(
        {"a": A, "b": B}, {"kind": np.where(A > 2, "high", "low")}, hidden=[2], epochs=30
    )
    assert list(network.explain()) == ["kind"]
    for method in ("olden", "miv"):
        found = network.explain(method)
        assert found["high"]["a"] > abs(found["high"]["b"]) and found["low"]["a"] < 0
    assert network.explain("sobol")["low"]["a"]["first"] > 0.8


def test_partial_dependence_is_the_mean_prediction():
    network = typed()
    found = network.partial_dependence("c", "a")
    c, a = found.grid[0][3], found.grid[1][17]
    mean = network.predict(np.c_[np.full(90, a), B, np.full(90, c)]).mean()
    assert found.values[0, 3, 17] == pytest.approx(mean)
    plot = found.item().content
    assert (plot.x_label, plot.y_label) == ("c", "a") and plot.shading.values[17, 3] == pytest.approx(mean)


def test_an_input_with_labels_gives_a_curve_for_each(linear):
    for names in (("a", "colour"), ("colour", "a")):
        blue, _, red = linear.partial_dependence(*names).item().content.series
        assert red.name == "colour=red" and red.y - blue.y == pytest.approx(3, abs=1e-3)
        assert blue.y == pytest.approx(2 * blue.x - B.mean(), abs=1e-3)


def test_work_ends_when_its_progress_raises(linear):
    def progress(share):
        if share > 0.3:
            raise InterruptedError

    for method in ("miv", "sobol"):
        with pytest.raises(InterruptedError):
            importance_of(Sensitivity(linear), method, progress)


def test_what_cannot_be_explained_is_told(linear):
    radial = nnstudio.train({"a": A}, B, model="grnn", holdout="none")
    with_state = nnstudio.train({"a": A}, B, model="elman", hidden=2, epochs=0, holdout="none")
    for ask, words in (
        (lambda: linear.explain("shap"), "no method"),
        (lambda: linear.partial_dependence("a", "a"), "two different"),
        (lambda: linear.partial_dependence("y"), "no input “y”"),
        (lambda: radial.explain("garson"), "layers of weights"),
        (lambda: with_state.explain("olden"), "layers of weights"),
        (lambda: with_state.explain("sobol"), "Use shuffling"),
        (lambda: nnstudio.train({"a": A, "b": B}, model="competitive", epochs=1).explain(), "no target"),
    ):
        with pytest.raises(nnstudio.Problem, match=words):
            ask()


def test_the_command_gives_what_python_gives(linear, tmp_path):
    linear.save(path := tmp_path / "linear.nns")

    def run(*options):
        return CliRunner().invoke(main, ["explain", str(path), *options])

    for method in METHOD_TITLES:
        assert json.loads(run("--method", method, "--json").stdout) == linear.explain(method)
    assert run("--method", "miv").stdout.splitlines()[2].split() == ["colour", "3"]
    lines = run("--dependence", "colour").stdout.splitlines()
    assert lines[0] == "colour,y,z" and lines[3].startswith("red,")
    assert json.loads(run("--dependence", "a", "--json").stdout) == linear.partial_dependence("a").as_dict()
    assert run("--method", "shap").exit_code == run("--method", "miv", "--dependence", "a").exit_code == 2
