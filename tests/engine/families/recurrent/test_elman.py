import json

import numpy as np
import pytest

import nnstudio
from nnstudio.data.preparing.dataset import Passage
from nnstudio.engine.families.recurrent.sequence_error import SequenceError, elman_layout
from nnstudio.engine.layered.error import LayeredError
from nnstudio.engine.layered.layers import Layers
from nnstudio.engine.layered.loss import BLOCK_ROWS
from nnstudio.engine.trainers.objective import Objective
from nnstudio.lessons.samples import all_samples
from nnstudio.support.messages import Problem
from tests.engine.calculator import check_step
from tests.engine.suite import finished
from tests.engine.trainers.test_derivatives import quadratic
from tests.making import study, told

# h(t) = x(t) + 0.5 h(t−1), and y = 2 h + 1.
LEAKY = {
    "model": "elman",
    "weights": {"W1": [[1]], "U": [[0.5]], "b1": [0], "W2": [[2]], "b2": [1]},
    "hidden_transfer": "purelin",
    "scaling": "none",
    "task": "numbers",
    "epochs": 0,
}
LAMP = all_samples()["elman-memory"].experiment()


def differences(function, w):
    return np.array([(function(w + nudge) - function(w - nudge)) / 2e-6 for nudge in 1e-6 * np.eye(len(w))])


def random_loss(transfers, *, exact=True, targets=55):
    """Three sequences, with targets at only some steps and not in order of time."""
    rng, layout = np.random.default_rng(1), elman_layout(2, 3, 2)
    steps = np.arange(targets + 25)
    x = rng.normal(size=(len(steps), 2))
    passage = Passage(x, np.isin(steps, [0, 9, 50]), rng.permutation(steps)[:targets])
    t = np.eye(2)[rng.integers(0, 2, targets)]
    loss = SequenceError(layout, transfers, passage, t, through_time=exact)
    return loss, layout, rng.uniform(-0.6, 0.6, layout.size)


def curved(loss, w):
    return quadratic(Objective.of(loss, np.ones(len(w)), np.zeros(len(w))), w)


def test_a_leaky_sum_by_hand():
    rows = {"run": list("ababa"), "x": [4, 2, 0, 0, 1]}
    network = nnstudio.train(rows, range(5), **LEAKY, sequences="run")
    assert network.predict(rows).tolist() == [9, 5, 5, 3, 5]
    assert network.predict([4, 0, np.nan, 1]) == pytest.approx([9, 5, np.nan, 3], nan_ok=True)


def test_the_state_runs_through_rows_with_no_target_and_into_the_held_back_end():
    x, y = [16, 0, 0, 0, 0, 0], [0, np.nan, 0, 0, 0, 0]
    network = nnstudio.train(x, y, **LEAKY, holdout=0.2, validation=0.2)
    outputs = {part: each.outputs.ravel().tolist() for part, each in network.predictions.items()}
    assert outputs == {"train": [33, 9, 5], "validation": [3], "test": [2]}
    assert network.snapshot.curves["validation"][0] == 9


def test_a_gap_resets_the_state_and_says_so():
    network = nnstudio.train([16, 0, np.nan, 0], [0, 1, 2, 3], **LEAKY)
    assert network.predictions["train"].outputs.ravel().tolist() == [33, 17, 1]
    assert "afresh after each gap" in told(network.notes)


@pytest.mark.parametrize("output", ["purelin", "logsig", "softmax"])
@pytest.mark.parametrize("hidden", ["tansig", "logsig", "radbas", "purelin", "poslin", "satlins"])
@pytest.mark.parametrize("targets", [1, BLOCK_ROWS, BLOCK_ROWS + 9])
def test_slopes_through_time_agree_with_finite_differences(hidden, output, targets):
    loss, _, w = random_loss((hidden, output), targets=targets)
    y, gradient = loss.sweep(w).y, differences(loss.error, w)
    error = np.mean((y - loss.t) ** 2) if loss.is_squared else -np.sum(loss.t * np.log(y)) / targets
    assert loss.error(w) == pytest.approx(error)
    beside, matrix = curved(loss, w)
    for found in (loss.gradient(w), beside):
        assert found == pytest.approx(gradient, rel=1e-5, abs=1e-8)
    slopes = differences(lambda w: loss.sweep(w).y.ravel(), w)
    weighted = slopes if loss.is_squared else slopes / y.ravel()
    assert matrix / loss.scale == pytest.approx(weighted @ slopes.T, rel=1e-5, abs=1e-6)


def test_a_rule_is_compiled_once_for_both_kinds_of_network():
    from numba import typeof

    static = LayeredError(Layers((1, 1), ("purelin",)), np.ones((2, 1)), np.ones((2, 1)))
    assert typeof(random_loss(("tansig", "softmax"))[0].arrays) == typeof(static.arrays)


def test_one_step_is_plain_back_propagation_with_the_context_as_an_input():
    loss, layout, w = random_loss(("tansig", "purelin"), exact=False)
    sweep, own, layers = loss.sweep(w), layout.arrays(w), Layers((5, 3, 2), ("tansig", "purelin"))
    static = LayeredError(layers, np.hstack([sweep.passage.x, sweep.context])[sweep.passage.steps], loss.t.T)

    def joined(arrays):
        return layers.layout.flattened(arrays | {"W1": np.hstack([arrays["W1"], arrays["U"]])})

    assert joined(layout.arrays(loss.gradient(w))) == pytest.approx(static.gradient(joined(own)))
    order = joined(layout.arrays(np.arange(len(w))))
    assert curved(loss, w)[1][np.ix_(order, order)] == pytest.approx(curved(static, joined(own))[1])


@pytest.mark.parametrize("model", ["backprop", "elman"])
def test_a_step_with_delays_follows_the_slope_of_the_error_of_the_answers(model):
    x, y = np.random.default_rng(2).normal(size=(2, 30))
    design = {"model": model, "hidden": 2, "delays": [0, 2], "earlier": [0.5, -1], "scaling": "none"}
    design |= {"holdout": "none", "trainer": "traingd", "learning_rate": 1, "epochs": 0}
    start, moved = (
        nnstudio.train(x, y, **design).weights,
        nnstudio.train(x, y, **design | {"epochs": 1}).weights,
    )
    for name, values in start.items():

        def error(flat, name=name, shape=values.shape):
            network = nnstudio.train(x, y, **design, weights=dict(start) | {name: flat.reshape(shape)})
            return np.mean((network.predict(x) - y) ** 2)

        assert (values - moved[name]).ravel() == pytest.approx(differences(error, values.ravel()), abs=1e-7)


@pytest.mark.parametrize("seed", range(4))
def test_it_remembers_what_no_static_network_can(seed):
    network = nnstudio.Network(finished(LAMP.with_values({"seed": seed})))
    assert [network.scores[part]["accuracy"] for part in ("train", "validation", "test")] == [1, 1, 1]
    # A function of the press alone does no better than the commoner class for each press.
    rows = network.data.split.test
    press, lamp = (column.values[rows] for column in LAMP.table.columns)
    best = sum(np.bincount(lamp[press == each].astype(int)).max() for each in set(press)) / len(rows)
    static = LAMP.with_values({"model": "backprop", "rows": "sequence", "seed": seed})
    assert nnstudio.Network(finished(static)).scores["test"]["accuracy"] <= best < 0.8


def test_the_lamp_is_held_far_longer_than_in_training():
    network = nnstudio.Network(finished(LAMP))
    assert network.predict([1, *[0] * 499, -1, *[0] * 499]).tolist() == ["on"] * 500 + ["off"] * 500


def test_it_labels_whole_sequences_by_their_first_step():
    cues = np.random.default_rng(3).choice([-1, 1], 40)
    x = np.column_stack([cues, np.zeros((40, 4))]).ravel()
    labels = [label for cue in cues for label in [None] * 4 + ["up" if cue > 0 else "down"]]
    network = nnstudio.train(
        {"run": np.arange(200) // 5, "x": x, "y": labels}, model="elman", sequences="run"
    )
    assert (network.scores["test"]["right"], network.scores["test"]["rows"]) == (8, 8)


def test_with_its_context_cut_it_forgets():
    cut = finished(LAMP.with_values({"weights": {"U": np.zeros((3, 3))}, "frozen": ["U"]}))
    assert not cut.run.snapshot().weights["U"].any()
    assert nnstudio.Network(cut).scores["test"]["accuracy"] < 0.8


@pytest.mark.parametrize("gradient", ["through_time", "one_step"])
@pytest.mark.parametrize("transfer", ["logsig", "radbas", "satlins"])
def test_the_arithmetic_of_numbers_is_right(gradient, transfer):
    columns = dict(zip("xy", np.random.default_rng(4).normal(size=(2, 30)), strict=True))
    transfers = {"hidden_transfer": transfer, "output_transfer": "tansig"}
    run = study(columns, model="elman", hidden=7, gradient=gradient, **transfers).run
    run.advance(2)
    assert check_step(run) >= 8


def test_an_export_is_enough_to_compute_the_answers(tmp_path):
    x, y = np.random.default_rng(5).normal(size=(2, 30))
    network = nnstudio.train(x, y, model="elman", epochs=3)
    network.export(tmp_path / "w.json")
    a = {
        name: np.array(each)
        for name, each in json.loads((tmp_path / "w.json").read_bytes())["arrays"].items()
    }
    h, answers = np.zeros(len(a["U"])), []
    for value in x:
        h = np.tanh(a["W1"] @ ((value - a["input_offset"]) * a["input_gain"]) + a["U"] @ h + a["b1"])
        answers.extend((a["W2"] @ h + a["b2"]) * a["target_scale"] + a["target_offset"])
    assert answers == pytest.approx(network.predict(x))


def test_a_diverging_run_keeps_finite_weights():
    x = np.random.default_rng(6).normal(size=100)
    with pytest.warns(RuntimeWarning, match="diverged"):
        network = nnstudio.train(
            x, x, model="elman", hidden_transfer="purelin", trainer="traingd", learning_rate=50
        )
    assert all(np.isfinite(each).all() for each in network.weights.values())


def test_too_many_states_are_refused():
    with pytest.raises(Problem, match="Use at most"):
        study({"x": np.sin(np.arange(60_000)), "y": np.cos(np.arange(60_000))}, model="elman", hidden=1000)
