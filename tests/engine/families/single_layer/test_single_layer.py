"""The one-layer rules against textbooks, few-line references and independent libraries."""

import itertools

import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.network import Trained
from nnstudio.engine.families.single_layer.adaline import maxlinlr
from nnstudio.engine.families.single_layer.design import with_ones
from nnstudio.engine.families.single_layer.separability import is_separable
from nnstudio.support.messages import Problem
from tests.engine.calculator import check_step
from tests.making import study, told

FOUR = [[2, 2], [1, -2], [-2, 2], [-1, 1]], [0, 1, 0, 1]
ADAPT = [[1, 2], [2, 1], [2, 3], [3, 1]], [4, 5, 7, 7]
FRUIT = [[1, -1, -1], [1, 1, -1]], [-1, 1]
CORNERS = [[0, 0], [0, 1], [1, 0], [1, 1]]
XOR = "a,b,y / 0,0,0 / 0,1,1 / 1,0,1 / 1,1,0"


def plain(x, t, model, **settings):
    usual = {"scaling": "none", "holdout": "none", "task": "numbers"}
    return nnstudio.train(np.array(x, dtype=float), np.array(t), model=model, **usual | settings)


def weights(net):
    return np.append(net.weights["W1"], net.weights["b1"]).tolist()


def before_update(net):
    return net.model.outputs_before_update(net.snapshot)[:, 0]


def blobs(classes, spread, rows=90):
    rng = np.random.default_rng(0)
    labels = np.arange(rows) * classes // rows
    # In a line, so that no single plane sets a middle class apart from the rest.
    x = 100 + 10 * (labels[:, None] + rng.normal(0, spread, (rows, 2)))
    return x, np.array(["晴", "雨", "雪"])[labels]


def test_one_perceptron_step():
    net = plain([[1, 2]], [1], "perceptron", weights={"W1": [[1, -0.8]]}, epochs=1, bias=False)
    assert weights(net) == pytest.approx([2, 1.2, 0], abs=1e-12)


def test_the_perceptron_on_four_points():
    first, last = plain(*FOUR, "perceptron", epochs=1), plain(*FOUR, "perceptron", epochs=4)
    assert (weights(first), first.predict(FOUR[0]).tolist()) == ([-3, -1, 0], [0, 0, 1, 1])
    assert (weights(last), last.predict(FOUR[0]).tolist()) == ([-2, -3, 1], FOUR[1])
    assert last.stop_reason == "goal"


@pytest.mark.parametrize(("rate", "outputs"), [(0.1, [0, 2, 6, 5.8]), (0, [0, 0, 0, 0])])
def test_adapt_reports_each_output_from_before_its_update(rate, outputs):
    net = plain(*ADAPT, "adaline", mode="incremental", learning_rate=rate, epochs=1)
    assert before_update(net) == pytest.approx(outputs, abs=1e-9)


def test_adapt_on_the_four_points_of_the_course():
    x, t = [[-1, 0], [-1, 5], [2, 0], [2, 5]], [-1, -1, 1, 1]
    net = plain(x, t, "adaline", mode="incremental", learning_rate=0.1, epochs=1)
    # By hand: (w, b) goes (0.1, 0, −0.1), (0.18, −0.4, −0.18), (0.344, −0.4, −0.098).
    assert before_update(net) == pytest.approx([0, -0.2, 0.18, -1.41])
    assert weights(net) == pytest.approx([0.826, 0.805, 0.143])
    assert plain(x, t, "perceptron").predict(x).tolist() == t


def test_a_batch_is_summed():
    assert weights(plain(*ADAPT, "adaline", learning_rate=0.1, epochs=1)) == pytest.approx([4.9, 4.1, 2.3])


def test_the_linear_classifier_stops_after_64_epochs():
    net = plain(*FOUR, "adaline", learning_rate=0.01, epochs=100, goal=0.1)
    assert (net.epochs, net.stop_reason) == (64, "goal")
    assert weights(net) == pytest.approx([-0.0615, -0.2194, 0.5899], abs=5e-5)
    assert net.predict(FOUR[0]) == pytest.approx([0.0282, 0.9672, 0.2741, 0.432], abs=5e-5)


def test_hagans_adaline():
    x, t = [*FRUIT[0], FRUIT[0][0]], [-1, 1, -1]
    steps = [[-0.4, 0.4, 0.4], [0.16, 0.96, -0.16], [0.016, 1.104, -0.016]]
    for count, expected in enumerate(steps, 1):
        net = plain(
            x[:count], t[:count], "adaline", mode="incremental", learning_rate=0.4, bias=False, epochs=1
        )
        assert weights(net) == pytest.approx([*expected, 0], abs=1e-9)
    assert t - before_update(net) == pytest.approx([-1, 1.4, -0.36], abs=1e-9)


def test_maxlinlr():
    x = np.array([[1, 0.1], [2, 3], [-4, 10], [7, 6]])
    assert [maxlinlr(x), maxlinlr(x, bias=False)] == pytest.approx([0.0067, 0.0069], abs=5e-5)
    large = np.random.default_rng(0).normal(size=(400, 300))
    assert maxlinlr(large, bias=False) == pytest.approx(np.linalg.norm(large, 2) ** -2, rel=1e-3)


@pytest.mark.parametrize(("times", "diverges"), [(1.95, False), (2.05, True)])
def test_a_batch_diverges_just_where_it_is_warned_of(times, diverges):
    rate = times * maxlinlr(np.array(ADAPT[0], dtype=float))
    table = "a,b,y / 1,2,4 / 2,1,5 / 2,3,7 / 3,1,7"
    trial = study(table, model="adaline", scaling="none", learning_rate=rate)
    assert ("diverges" in told(trial.run.model.advice(trial.data))) == diverges
    trial.advance()
    assert (trial.run.stop.reason == "diverged") == diverges


@pytest.mark.parametrize("mode", ["batch", "incremental"])
def test_a_diverging_unit_stops_and_its_remedy_works(mode):
    x, t = [[1000], [2000]], [1000, 2000]
    with pytest.warns(RuntimeWarning, match="diverged.*Lower the learning rate"):
        net = plain(x, t, "adaline", learning_rate=1, mode=mode)
    assert np.isfinite(weights(net)).all()
    mended = plain(x, t, "adaline", mode=mode, **net.notes[-1].remedy.settings)
    assert mended.predict(x) == pytest.approx(t, rel=1e-4)


def test_hebb_and_the_pseudo_inverse():
    x, t = [[0.5, -0.5, 0.5, -0.5], [0.5, 0.5, -0.5, -0.5]], [[1, -1], [1, 1]]
    for transfer in ("auto", "purelin"):
        net = plain(x, t, "hebb", transfer=transfer)
        assert net.weights["W1"].tolist() == [[1, 0, 0, -1], [0, 1, -1, 0]]
        assert (net.predict(x).tolist(), net.stop_reason) == (t, "stored")
    assert weights(plain(*FRUIT, "hebb", mode="design")) == pytest.approx([0, 1, 0, 0], abs=1e-12)
    inverse = plain(FRUIT[0], np.eye(2), "hebb", mode="design").weights["W1"]
    assert inverse == pytest.approx(np.array([[0.25, -0.5, -0.25], [0.25, 0.5, -0.25]]), abs=1e-12)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("model", "settings"),
    [
        ("hebb", {"decay": 0.2, "bias": True, "transfer": "purelin"}),
        ("perceptron", {"bias_rate": 0.3, "keep_best": False, "mode": "incremental"}),
        ("perceptron", {"keep_best": False, "mode": "batch"}),
        ("adaline", {"mode": "incremental"}),
        ("adaline", {"mode": "batch"}),
    ],
)
def test_each_rule_equals_its_few_line_reference(model, settings, seed):
    rng = np.random.default_rng(seed)
    x, t, w = rng.normal(size=(9, 6)), rng.choice([-1.0, 1.0], (9, 2)), rng.normal(size=(2, 7))
    epochs = {} if model == "hebb" else {"epochs": 3}
    start = {"weights": {"W1": w[:, :6], "b1": w[:, 6]}, "frozen": ["W1[2,1]"], "learning_rate": 0.05}
    net = plain(x, t, model, **settings, **epochs, **start)
    rates, free = np.array([0.05] * 6 + [settings.get("bias_rate", 0.05)]), np.arange(14).reshape(2, 7) != 7
    for _ in range(epochs.get("epochs", 1)):
        for rows in [range(9)] if settings.get("mode") == "batch" else [[row] for row in range(9)]:
            n = with_ones(x[rows]) @ w.T
            y = {"hebb": 0, "adaline": n, "perceptron": np.where(n >= 0, 1, -1)}[model]
            w = w + free * (rates * ((t[rows] - y).T @ with_ones(x[rows])) - settings.get("decay", 0) * w)
    assert np.column_stack([net.weights["W1"], net.weights["b1"]]) == pytest.approx(w)


def test_the_design_is_least_squares_around_its_frozen_weights():
    from sklearn.linear_model import LinearRegression

    rng = np.random.default_rng(0)
    x, t = rng.normal(50, 9, (40, 3)), rng.normal(size=(40, 2))
    twice = np.column_stack([x, x[:, 0]])
    net = nnstudio.train(twice, t, model="adaline", mode="design")
    assert net.stop_reason == "designed"
    assert net.predict(twice) == pytest.approx(LinearRegression().fit(x, t).predict(x))
    net = plain(x, t, "adaline", mode="design", edits={"W1[2,1]": 3}, frozen=["W1[2,1]"])
    rest = LinearRegression().fit(x[:, 1:], t[:, 1] - 3 * x[:, 0])
    assert net.weights["W1"][1] == pytest.approx([3, *rest.coef_])
    assert net.weights["W1"][0] == pytest.approx(LinearRegression().fit(x, t[:, 0]).coef_)


@pytest.mark.parametrize(("inputs", "count"), [(2, 14), (3, 104)])
def test_the_number_of_separable_boolean_functions_is_the_known_one(inputs, count):
    x = with_ones(np.array(list(itertools.product([0.0, 1.0], repeat=inputs))))
    tables = itertools.product([False, True], repeat=len(x))
    assert sum(is_separable(x, np.array(table)[:, None]) for table in tables) == count


def test_one_row_among_thousands_decides_separability():
    x = with_ones(np.random.default_rng(0).normal(size=(5000, 4)))
    on = x @ [[1], [2], [-1], [0.5], [0.3]] > 0
    assert is_separable(x, on) is True
    x[1235], on[1235] = x[on[:, 0]].mean(axis=0), False
    assert is_separable(x, on) is False


@pytest.mark.parametrize(("spread", "separable"), [(0.1, True), (1, False)])
def test_separability_when_the_largest_sum_wins(spread, separable):
    x, labels = blobs(3, spread)
    on = np.equal.outer(labels, np.unique(labels))
    assert is_separable(with_ones(x), on, competing=True) is separable
    assert is_separable(with_ones(x), on) is False


def test_on_inseparable_rows_the_best_epoch_is_kept():
    x, labels = blobs(2, 0.7)
    net = nnstudio.train(x, labels, model="perceptron", holdout="none")
    errors = net.snapshot.curves["error"]
    assert net.stop_reason == "best" and errors.min() < errors[-1]
    assert np.mean(net.predict(x) != labels) == pytest.approx(errors.min())
    assert "No straight line" in told(net.notes)


@pytest.mark.parametrize(
    ("settings", "words"), [({"epochs": 1}, "more epochs"), ({"bias": False}, "through the origin")]
)
def test_an_unfinished_perceptron_says_why_and_the_remedy_works(settings, words):
    t = [0, 0, 0, 1]
    note = plain(CORNERS, t, "perceptron", **settings).notes[-1]
    assert words in str(note)
    assert plain(CORNERS, t, "perceptron", **settings | note.remedy.settings).stop_reason == "goal"


def test_the_association_layer_is_fixed_but_follows_an_edit():
    trial = study(XOR, model="perceptron", association=20)
    start = trial.run.snapshot().weights
    trial.advance()
    end = trial.run.snapshot().weights
    assert trial.run.stop.reason == "goal"
    assert [np.array_equal(start[name], end[name]) for name in ("W1", "b1", "W2")] == [True, True, False]
    assert trial.follow(trial.experiment.with_values({"edits": {"W1": 0}}))
    assert trial.run.snapshot().curves["error"][-1] == 0.5


@pytest.mark.parametrize("model", ["hebb", "perceptron", "adaline", "reward"])
def test_two_labels_take_one_unit_and_the_defaults_learn_them(model, tmp_path):
    x, labels = blobs(2, 0.15)
    net = nnstudio.train(x, labels, model=model)
    assert net.weights["W1"].shape == (1, 2)
    assert net.predict(x).tolist() == labels.tolist() and net.scores["test"]["accuracy"] > 0.95
    assert net.probabilities(x).sum(axis=1) == pytest.approx(1)
    net.export(tmp_path / "weights.csv")


def test_three_labels_compete():
    x, labels = blobs(3, 0.1)
    net = nnstudio.train(x, labels, model="perceptron")
    assert net.stop_reason == "goal" and net.predict(x).tolist() == labels.tolist()


@pytest.mark.parametrize("model", ["mp", "perceptron", "reward"])
def test_a_target_that_a_step_cannot_give_is_named(model):
    with pytest.raises(Problem, match=r"row \d of “y”") as caught:
        study("a,y / 0,0 / 1,0.5 / 2,1", model=model)
    assert caught.value.message.remedy.settings == {"model": "adaline"}


def test_any_two_values_can_be_scaled_to_a_step():
    with pytest.raises(Problem) as caught:
        plain(CORNERS, [0.3, 0.3, 0.3, 0.7], "perceptron")
    net = plain(CORNERS, [0.3, 0.3, 0.3, 0.7], "perceptron", **caught.value.message.remedy.settings)
    assert net.stop_reason == "goal" and net.predict(CORNERS) == pytest.approx([0.3, 0.3, 0.3, 0.7])


def test_thresholds_are_typed_and_shown_as_minus_the_bias():
    net = plain(CORNERS, [1, 1, 1, -1], "mp", weights={"W1": [[-1, -1]], "theta1": [-1.5]})
    assert (weights(net), net.stop_reason) == ([-1, -1, 1.5], "walked")
    assert net.predict(CORNERS).tolist() == [1, 1, 1, -1]
    assert (net.blocks()[-1].name, net.blocks()[-1].values.tolist()) == ("θ1", [-1.5])
    with pytest.raises(Problem, match="bias is switched off"):
        plain(CORNERS, [0, 0, 0, 1], "mp", bias=False, edits={"θ1[1]": 1})


def test_the_latest_edit_wins_whichever_way_it_is_written():
    model = study(XOR, model="mp").experiment.model
    for name, value, bias in (("θ1[1]", 1, -1), ("b1[1]", 2, 2), ("θ1[1]", "3", -3)):
        model = model.with_values({"edits": model.edits | {name: value}})
        assert model.edits == {"b1[1]": bias}


def test_a_batch_stops_when_it_has_reached_the_least_squares():
    batch, design = plain(*FOUR, "adaline"), plain(*FOUR, "adaline", mode="design")
    assert batch.stop_reason == "stalled" and weights(batch) == pytest.approx(weights(design), abs=1e-5)


def test_a_setting_with_nothing_to_do_is_named():
    assert "no effect in this mode: learning_rate" in told(
        plain(*ADAPT, "adaline", mode="design", learning_rate=1).notes
    )


@pytest.mark.parametrize(
    "settings",
    [
        {"model": "perceptron", "association": 9, "thresholds": True, "bias_rate": 0.5},
        {"model": "perceptron", "mode": "batch", "transfer": "hardlims", "start": "rands"},
        {"model": "perceptron", "bias": False},
        {"model": "hebb", "decay": 0.1, "bias": True, "thresholds": True},
        {"model": "hebb", "mode": "design", "recall": "input"},
        {"model": "adaline", "mode": "design", "frozen": ["W1", "b1"]},
        {"model": "reward"},
    ],
    ids=str,
)
def test_the_arithmetic_is_right_in_every_mode(settings):
    x, labels = blobs(3, 0.5, 12)
    run = study({"a": x[:, 0], "b": x[:, 1], "y": labels}, holdout="none", **settings).run
    while run.step < 12 and not run.finished:
        run.advance(1)
        assert check_step(run) > 0


def test_the_reward_unit_moves_by_its_guess_and_the_verdict_alone():
    trial = study(XOR, model="reward", scaling="none", learning_rate=0.5, penalty=0.2)
    run, x, t = trial.run, with_ones(trial.data.x), trial.data.t[:, 0]
    surprise, verdicts = 0.0, set()
    for row in [0, 1, 2, 3] * 100:
        w = run.snapshot().state["w"]
        run.advance(1)
        p, y = 1 / (1 + np.exp(-w @ x[row])), run.explain()[1].sums[1].value
        signal = y - p if y == t[row] else 0.2 * (1 - y - p)
        assert run.snapshot().state["w"] == pytest.approx(w + 0.5 * signal * x[row])
        surprise += y - p
        verdicts.add(y == t[row])
    # Three standard deviations of 400 fair guesses.
    assert abs(surprise) < 30 and verdicts == {True, False}


@pytest.mark.parametrize("seed", range(3))
def test_the_reward_unit_learns_from_reward_alone(seed):
    x = np.random.default_rng(seed).uniform(-1, 1, (150, 3))
    t = (x @ [2, -1, 1] > 0.3).astype(int)
    net = nnstudio.train(x, t, model="reward", holdout=0.3, seed=seed, epochs=200)
    assert net.snapshot.curves["reward"][0] == 0.5 and net.scores["test"]["accuracy"] > 0.9


def test_rows_not_yet_presented_have_no_output():
    trial = study(XOR, model="adaline", mode="incremental")
    trial.advance(6)
    assert np.isnan(before_update(Trained(trial))).tolist() == [False, False, True, True]
