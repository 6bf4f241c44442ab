"""Back-propagation against printed examples."""

import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.api.network import Network
from nnstudio.data.reading import read_table
from nnstudio.lessons.samples import all_samples
from tests.engine.suite import finished
from tests.making import study

RAW = {"scaling": "none", "holdout": "none"}


def sample(name, **settings):
    return Network(finished(all_samples()[name].experiment().with_values(settings)))


# The book's error is e², so its rate is doubled for the online rule's ½ e².
@pytest.mark.parametrize(
    ("trainer", "rate"), [("traingd", 0.1), ("traingdm", 0.1), ("traingdx", 0.1), ("online", 0.2)]
)
def test_hagans_1_2_1_network(trainer, rate):
    """Hagan, Demuth and Beale, Neural Network Design."""
    start = {"W1": [[-0.27], [-0.41]], "b1": [-0.48, -0.13], "W2": [[0.09, -0.17]], "b2": [0.48]}
    settings = {"transfer": "logsig,purelin", "trainer": trainer, "learning_rate": rate, "epochs": 1}
    run = study({"p": [1], "t": [1.7071067811865475]}, weights=start, **settings, **RAW).run
    assert run.predict(run.data.x).values == pytest.approx([0.446], abs=5e-4)
    run.advance()
    expected = {"W1": [-0.265, -0.42], "b1": [-0.475, -0.14], "W2": [0.171, -0.0772], "b2": [0.732]}
    for name, values in expected.items():
        assert run.snapshot().weights[name].ravel() == pytest.approx(values, abs=5e-4)


def test_mazurs_2_2_2_network():
    """Mazur, A Step by Step Backpropagation Example. His biases stay as they are."""
    start = {
        "W1": [[0.15, 0.2], [0.25, 0.3]],
        "b1": [0.35] * 2,
        "W2": [[0.4, 0.45], [0.5, 0.55]],
        "b2": [0.6] * 2,
    }
    settings = {"weights": start, "frozen": ["b1", "b2"], "transfer": "logsig,logsig", "learning_rate": 0.5}
    x, t = [[0.05, 0.1]], [[0.01, 0.99]]
    once, often = (nnstudio.train(x, t, trainer="online", epochs=n, **settings, **RAW) for n in (1, 10_000))
    assert once.weights["W1"].ravel() == pytest.approx(
        [0.149780716, 0.19956143, 0.24975114, 0.29950229], abs=5e-9
    )
    assert once.weights["W2"].ravel() == pytest.approx(
        [0.35891648, 0.408666186, 0.51130127, 0.561370121], abs=5e-9
    )
    errors = often.snapshot.curves["error"]
    assert errors[0] == pytest.approx(0.298371109, abs=5e-9)
    # His later figures are slightly off exact arithmetic.
    assert errors[1] == pytest.approx(0.291027924, abs=2e-7)
    assert errors[-1] == pytest.approx(3.51085e-05, abs=2e-8)
    assert often.predict(x)[0] == pytest.approx([0.015912196, 0.984065734], abs=2e-6)


def test_the_published_shanghai_weights():
    network = sample("shanghai")
    printed = [0.7911, 0.7695, 1.1398, 0.8386, 0.7918, 0.6899, 0.7106, 0.6182, 0.5108, 0.5159]
    assert network.predict_table(network.data.table).values == pytest.approx(printed, abs=5e-5)


def test_the_midges():
    midges = all_samples()["midges"]
    unknown = read_table(midges.folder / midges.unknown)
    assert sample("midges").scores["train"]["right"] == 15
    starts = [sample("midges", seed=seed, holdout="none") for seed in range(40)]
    agreed = [list(each.predict_table(unknown).values) == ["Apf", "Apf", "Af"] for each in starts]
    assert np.mean(agreed) > 0.9


def test_about_nine_starts_in_ten_fit_the_21_points():
    assert sum(sample("curve", seed=seed).stop_reason == "goal" for seed in range(40)) >= 34


def test_the_five_points():
    x, t = [[-1, 0], [-1, 5], [2, 0], [2, 5], [4, 7]], [-1, -1, 1, 1, -1]
    network = nnstudio.train(x, t, hidden=7, transfer="tansig,purelin", trainer="trainlm", goal=1e-5)
    assert network.stop_reason == "goal"
    assert np.mean((network.predict(x) - t) ** 2) <= 1e-5


def test_descent_with_momentum_by_hand():
    """E = (2w − 4)², so g = 8w − 16: Δ is 0.16, then 0.5 × 0.16 + 0.005 × 14.72."""
    settings = {"weights": {"W1": [[0]], "b1": [0]}, "frozen": ["b1"], "learning_rate": 0.01, "momentum": 0.5}
    network = nnstudio.train([2], [4], trainer="traingdm", epochs=2, **settings, **RAW)
    assert network.weights["W1"].item() == pytest.approx(0.16 + 0.1536)


def test_a_marquardt_step_solves_the_damped_normal_equations():
    rng = np.random.default_rng(0)
    x, t = rng.normal(size=(12, 3)), rng.normal(size=12)
    network = nnstudio.train(x, t, hidden="none", start="zeros", trainer="trainlm", mu=2, epochs=1, **RAW)
    jacobian = np.column_stack([x, np.ones(12)])
    expected = np.linalg.solve(jacobian.T @ jacobian + 2 * np.eye(4), jacobian.T @ t)
    assert network.snapshot.state["w"] == pytest.approx(expected)
    assert network.snapshot.curves["mu"] == pytest.approx([2, 0.2])


def test_validation_keeps_the_best_weights():
    whole = Study(all_samples()["noisy-wave"].experiment())
    whole.advance()
    snapshot = whole.run.snapshot()
    assert snapshot.stop.reason == "validation"
    assert snapshot.step == snapshot.curves["validation"].argmin() == snapshot.stop.last_step - 6
    misses = snapshot.model.forward(snapshot.weights, whole.data.x_validation) - whole.data.t_validation
    assert np.mean(misses**2) == pytest.approx(snapshot.curves["validation"].min())


def test_the_typed_weights_decide_the_hidden_layer():
    network = nnstudio.train([0, 1], [0, 1], weights={"W1": [[1], [2], [3]], "W2": [[1, 1, 1]]}, epochs=0)
    assert network.settings["hidden"] == (3,)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"transfer": "hardlim,purelin"}, "no slope"),
        ({"hidden": 3, "transfer": "tansig"}, "2 in all, not 1"),
        ({"transfer": "tansig,softmax"}, "softmax output"),
        ({"hidden": "100,100", "trainer": "trainlm"}, "GB"),
        ({"hidden": "9000,9000"}, "fewer hidden units"),
        ({"hidden": 2, "weights": {"W1": [[1, 2, 3]]}}, "2 × 1 numbers"),
        ({"weights": {"b1": [[1], [1, 2]], "b2": [0]}}, "typed weights b1"),
        ({"frozen": ["W1[9,9]"]}, "no weight W1"),
    ],
)
def test_a_design_that_cannot_work_is_named(settings, words):
    with pytest.raises(nnstudio.Problem, match=words):
        nnstudio.train([0, 1, 2], [0.5, 1.5, 4], **settings)


@pytest.mark.parametrize("seed", range(5))
def test_automatic_settings_fit_a_truth_table_of_labels(seed):
    x, labels = [[0, 0], [0, 1], [1, 0], [1, 1]], ["no", "yes", "yes", "no"]
    assert nnstudio.train(x, labels, seed=seed).predict(x).tolist() == labels


def test_on_the_five_points_descent_needs_a_hundred_times_the_epochs():
    fast, slow = sample("five-points"), sample("five-points", trainer="traingd")
    assert fast.stop_reason == "goal"
    assert fast.epochs < 10
    assert slow.epochs > 100 * fast.epochs


def test_growth_on_the_shanghai_data():
    unknown = read_table(all_samples()["shanghai-growth"].folder / "shanghai_1999.csv")
    starts = [sample("shanghai-growth", seed=seed) for seed in range(10)]
    assert np.ptp([each.predict_table(unknown).values[0] for each in starts]) > 0.15
    grown, quick = sample("shanghai-growth"), sample("shanghai-growth", trainer="trainlm")
    assert grown.stop_reason == quick.stop_reason == "goal"
    assert grown.snapshot.state["units"] > 3
    assert quick.snapshot.state["units"] == 2


def test_cascade_links_speed_the_spirals():
    network = sample("spirals")
    assert network.scores["train"]["right"] == 150
    assert np.diff(network.snapshot.curves["mu"]).max() > 0
    linked, plain = ([sample("spirals", seed=n, cascade=on).epochs for n in range(7)] for on in (True, False))
    assert np.median(plain) > 3 * np.median(linked)
