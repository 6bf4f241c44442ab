"""The radial networks against hand calculations, other libraries and brute force."""

import json
import tracemalloc

import numpy as np
import pytest
from scipy.interpolate import RBFInterpolator
from sklearn.neighbors import KernelDensity

import nnstudio
from nnstudio.analysis.study import Study
from tests.engine.calculator import check_step
from tests.making import study, told

PLAIN = {"scaling": "none", "holdout": "none"}
EXACT = {"model": "rbf", "design": "exact"}
DESIGNS = {"grown": {"model": "rbf"}, "exact": EXACT, "grnn": {"model": "grnn"}}
every_design = pytest.mark.parametrize("design", DESIGNS.values(), ids=DESIGNS)
seeds = pytest.mark.parametrize("seed", range(3))


def wavy(seed, rows=30, outputs=1):
    rng = np.random.default_rng(seed)
    x = rng.uniform(-1, 1, (rows, 2))
    return x, np.sin(x @ rng.normal(0, 2, (2, outputs))) + rng.normal(0, 0.1, (rows, outputs))


def bumps(x, centres, spread):
    return 2.0 ** -(((x[:, None] - centres) ** 2).sum(axis=2) / spread**2)


def least_squares(x, t, centres, spread, new):
    def columns(rows):
        return np.column_stack([bumps(rows, centres, spread), np.ones(len(rows))])

    return columns(new) @ np.linalg.lstsq(columns(x), t, rcond=None)[0]


def interpolator(x, t, spread):
    return RBFInterpolator(x, t, kernel="gaussian", epsilon=np.sqrt(np.log(2)) / spread, degree=0)


def left_out_error(x, t, predict):
    others = ~np.eye(len(x), dtype=bool)
    return np.mean([(predict(x[rest], t[rest], x[~rest]) - t[~rest]) ** 2 for rest in others])


def averaged(x, t, new, spread):
    a = bumps(new, x, spread)
    return a @ t / a.sum(axis=1, keepdims=True)


def test_grnn_by_hand():
    network = nnstudio.train([0, 1, 2], [10, 20, 40], model="grnn", spread=1, **PLAIN)
    assert network.predict(0).item() == pytest.approx((10 + 20 / 2 + 40 / 16) / (1 + 1 / 2 + 1 / 16))


def test_the_exact_design_by_hand():
    # w + b − w/2 = 1 and w/2 + b − w = 3.
    network = nnstudio.train([0, 1], [1, 3], spread=1, **EXACT, **PLAIN)
    assert [*network.weights["W"][0], *network.weights["b"]] == pytest.approx([-2, 2, 2])


def test_pnn_by_hand_and_with_a_cost():
    settings = {"model": "pnn", "spread": 1, **PLAIN}
    network = nnstudio.train([0, 1, 2], ["A", "B", "B"], **settings)
    assert network.probabilities([0])[0] == pytest.approx([16 / 25, 9 / 25])
    assert network.predict([0]) == "A"
    assert nnstudio.train([0, 1, 2], ["A", "B", "B"], costs={"B": 2}, **settings).predict([0]) == "B"


@seeds
def test_pnn_is_bayes_rule_on_kernel_densities(seed):
    x, t = wavy(seed, 60, 3)
    labels, new = np.array(list("abc"))[t.argmax(axis=1)], wavy(9)[0]
    network = nnstudio.train(x, labels, model="pnn", spread=0.4, **PLAIN)
    density = KernelDensity(bandwidth=0.4 / np.sqrt(2 * np.log(2)))
    members = [x[labels == label] for label in network.classes]
    joint = np.column_stack([len(each) * np.exp(density.fit(each).score_samples(new)) for each in members])
    assert network.probabilities(new) == pytest.approx(joint / joint.sum(axis=1, keepdims=True))


@seeds
def test_the_exact_design_and_its_left_out_error_match_scipy(seed):
    (x, t), new = wavy(seed, outputs=2), wavy(9)[0]
    network = nnstudio.train(x, t, spread=0.3, **EXACT, **PLAIN)
    assert network.predict(x) == pytest.approx(t, abs=1e-7)
    assert network.predict(new) == pytest.approx(interpolator(x, t, 0.3)(new), abs=1e-6)
    expected = left_out_error(x, t, lambda x, t, new: interpolator(x, t, 0.3)(new))
    assert network.snapshot.curves["leave_one_out"][-1] == pytest.approx(expected, rel=1e-5)


@seeds
@pytest.mark.parametrize("outputs", [1, 3])
def test_growth_is_the_greedy_choice_by_brute_force(seed, outputs):
    (x, t), chosen = wavy(seed, outputs=outputs), []

    def error(rows):
        return ((least_squares(x, t, x[rows], 0.7, x) - t) ** 2).mean()

    for _ in range(8):
        chosen.append(min(set(range(len(x))) - set(chosen), key=lambda row: error([*chosen, row])))
    network = nnstudio.train(x, t, model="rbf", spread=0.7, goal=error(chosen) * 1.0001, **PLAIN)
    assert network.stop_reason == "goal"
    assert np.array_equal(network.weights["centres"], x[chosen])
    assert network.predict(x + 0.1).reshape(t.shape) == pytest.approx(
        least_squares(x, t, x[chosen], 0.7, x + 0.1)
    )
    curves = network.snapshot.curves
    assert curves["error"] == pytest.approx([error(chosen[:count]) for count in range(9)])
    expected = left_out_error(x, t, lambda rest, t, new: least_squares(rest, t, x[chosen], 0.7, new))
    assert curves["leave_one_out"][-1] == pytest.approx(expected)


def test_with_no_goal_the_size_that_predicts_best_is_kept():
    network = nnstudio.train(*wavy(0, 80), model="rbf", spread=0.7, **PLAIN)
    errors = network.snapshot.curves["leave_one_out"]
    assert network.stop_reason == "size"
    assert len(network.weights["centres"]) == errors.argmin() < len(errors) - 8
    assert errors[-1] == errors.min()


def test_growth_says_why_it_fell_short():
    capped = nnstudio.train(*wavy(0), model="rbf", goal=0, max_units=4, **PLAIN)
    assert len(capped.weights["centres"]) == 4
    assert "limit of 4 units" in told(capped.notes)
    x, t = wavy(0, 100)
    wide = nnstudio.train(x, t, model="rbf", goal=0, spread=3, **PLAIN)
    assert "goal was not reached" in told(wide.notes)
    assert wide.scores["train"]["rmse"] ** 2 == pytest.approx(wide.snapshot.curves["error"][-1], rel=1e-4)


def test_an_automatic_spread_is_one_that_reaches_the_goal():
    network = nnstudio.train(*wavy(0, 100), model="rbf", goal=1e-6, **PLAIN)
    assert network.stop_reason == "goal"
    assert network.scores["train"]["rmse"] <= 1e-3


@seeds
def test_grnn_keeps_the_spread_that_brute_force_would(seed):
    x, t = wavy(seed, 40, 2)
    network = nnstudio.train(x, t, model="grnn", **PLAIN)
    spreads, trials = (network.snapshot.state[name] for name in ("spreads", "trials"))
    errors = [left_out_error(x, t, lambda *rows, spread=each: averaged(*rows, spread)) for each in spreads]
    assert trials[:, 1] == pytest.approx(errors)
    assert trials[:, 0] == pytest.approx([((averaged(x, t, x, each) - t) ** 2).mean() for each in spreads])
    assert spreads[0] > network.weights["spread"] == spreads[np.argmin(errors)] > spreads[-1]


@every_design
def test_no_test_row_has_a_say_in_its_own_fold(design):
    x, t = wavy(0, 40)
    first = study({"a": x[:, 0], "b": x[:, 1], "y": t[:, 0]}, **design)
    spoiled = t[:, 0].copy()
    spoiled[first.plan.folds[0].test] = np.random.default_rng(1).normal(0, 30, 8)
    second = study({"a": x[:, 0], "b": x[:, 1], "y": spoiled}, **design)
    first.advance()
    second.advance()
    assert first.run.snapshot().weights["spread"] != second.run.snapshot().weights["spread"]
    assert np.array_equal(first.held_out[0], second.held_out[0])


@every_design
def test_a_given_spread_is_obeyed_and_a_wild_one_is_named(design):
    for spread in (1e-200, 0.37, 1e200):
        network = nnstudio.train(*wavy(0), spread=spread, **design)
        assert network.weights["spread"] == spread
        assert np.isfinite(network.predict(wavy(1)[0])).all()
        assert ("out of proportion" in told(network.notes)) == (spread != 0.37)


@pytest.mark.parametrize("spread", [0.01, 1e-200])
def test_the_nearest_row_answers_when_every_activation_underflows(spread):
    queries = [9, 1, 1e18, -1e300]
    network = nnstudio.train([0, 10], ["A", "B"], model="pnn", spread=spread, **PLAIN)
    assert network.predict(queries).tolist() == ["B", "A", "B", "A"]
    assert network.probabilities(queries).sum(axis=1) == pytest.approx(1)
    network = nnstudio.train([0, 10], [3, 7], model="grnn", spread=spread, **PLAIN)
    assert network.predict([*queries, 5]).tolist() == [7, 3, 7, 3, 5]


def test_activations_that_underflow_are_shown_relative_to_the_nearest():
    run = study("x,y / 0,A / 9,B / 10,B", inputs=["x"], model="pnn", spread=0.01).run
    run.advance()
    assert check_step(run) > 0
    assert "p(B) = (1 × 1 + 0 × 0) / 1 = 1" in [str(each) for stage in run.explain() for each in stage.sums]


def test_pnn_offers_to_read_a_few_amounts_as_classes():
    experiment = study({"x": np.arange(12.0) ** 2, "y": [10, 30] * 6}).experiment.with_values(
        {"model": "pnn"}
    )
    with pytest.raises(nnstudio.Problem) as refusal:
        Study(experiment)
    assert Study(experiment.with_values(refusal.value.message.remedy.settings)).data.classes == ("10", "30")


def test_rows_that_clash_are_fitted_at_their_mean():
    network = nnstudio.train([0, 1, 1, 2, 2], [5, 1, 3, 7, 7], **EXACT)
    assert network.predict([0, 1, 2]) == pytest.approx([5, 2, 7])
    assert "different target: 1" in told(network.notes)


def test_an_ill_conditioned_exact_design_stays_near_and_says_so():
    x = np.linspace(0, 6, 150)
    network = nnstudio.train(x, np.sin(x) + np.random.default_rng(0).normal(0, 0.05, 150), spread=1, **EXACT)
    assert network.predict(x) == pytest.approx(np.sin(x), abs=0.1)
    assert "not through them" in told(network.notes)


@every_design
@pytest.mark.parametrize(
    ("x", "t", "expected"),
    [([4], [2.5], 2.5), ([0, 0], [0, 1], 0.5), ([1] * 12, [0.5, 2.5] * 6, 1.5), (range(12), [3.5] * 12, 3.5)],
    ids=["one row", "a clash", "one input", "one target"],
)
def test_tables_with_nothing_to_learn(design, x, t, expected):
    begun = study({"x": list(x), "y": t}, inputs=["x"], targets=["y"], **design)
    begun.advance()
    assert check_step(begun.run) > 0
    snapshot = begun.run.snapshot()
    assert all(view.draw(snapshot) for view in snapshot.model.views(begun.data))
    assert begun.run.predict(begun.data.x).values == pytest.approx(expected)


@every_design
def test_a_truth_table_is_fitted_and_not_smoothed(design):
    x = [[0, 0], [0, 1], [1, 0], [1, 1]]
    assert nnstudio.train(x, [0, 1, 1, 0], **design).predict(x) == pytest.approx([0, 1, 1, 0], abs=0.12)


@every_design
def test_every_step_shows_true_arithmetic(design):
    x, t = wavy(1, 40, 3)
    columns = {"a": x[:, 0], "b": x[:, 1], "c": x.prod(axis=1), "y": np.array(list("pqr"))[t.argmax(axis=1)]}
    run = study(columns, **design).run
    while not run.finished:
        run.advance(1)
        assert check_step(run) > 0


@pytest.mark.parametrize(
    ("settings", "rows", "words"),
    [
        (EXACT, 2001, "limit is 2000"),
        ({"model": "grnn"}, 50_001, "at most 50000"),
        ({"model": "pnn"}, 20, "read as numeric"),
    ],
)
def test_what_cannot_work_is_refused_with_a_remedy_that_does(settings, rows, words):
    x = np.random.default_rng(0).normal(size=rows)
    experiment = study({"x": x, "y": x**2}, holdout="none").experiment.with_values(settings)
    with pytest.raises(nnstudio.Problem, match=words) as refusal:
        Study(experiment)
    assert Study(experiment.with_values(refusal.value.message.remedy.settings)).run.step == 0


@pytest.mark.parametrize("design", [EXACT, {"model": "grnn"}], ids=["exact", "grnn"])
def test_memory_does_not_grow_with_rows_times_units(design):
    network, new = nnstudio.train(*wavy(0, 500), spread=0.1, **design, **PLAIN), wavy(1, 40_000)[0]
    tracemalloc.start()
    predictions = network.predict(new)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40_000 * 500 * 8 / 8
    assert predictions[-1] == network.predict(new[-1:])


@every_design
def test_an_export_stands_alone(design, tmp_path):
    (x, t), new = wavy(0, outputs=2), 50 * wavy(1)[0]
    network = nnstudio.train(50 * x, 9 + t, **design)
    network.export(tmp_path / "net.json")
    facts = json.loads((tmp_path / "net.json").read_text("utf-8"))
    saved = {name: np.array(values) for name, values in facts["arrays"].items()}
    scaled = (new - saved["input_offset"]) * saved["input_gain"]
    a = bumps(scaled, saved["centres"], saved["spread"])
    rule = facts["output_rule"].split(";")[0].removeprefix("output = ")
    outputs = np.array([eval(rule, saved | {"a": each}) for each in a])
    assert outputs * saved["target_scale"] + saved["target_offset"] == pytest.approx(network.predict(new))


@pytest.mark.parametrize(
    ("name", "model", "score", "least"),
    [
        ("iris", "pnn", "accuracy", 0.94),
        ("iris", "rbf", "accuracy", 0.94),
        ("digits", "pnn", "accuracy", 0.97),
        ("concrete", "rbf", "r2", 0.8),
        ("concrete", "grnn", "r2", 0.7),
        ("nist_hahn1", "rbf", "r2", 0.999),
        ("nist_hahn1", "grnn", "r2", 0.999),
    ],
)
def test_the_defaults_do_well_on_real_tables(test_data, name, model, score, least):
    assert nnstudio.train(test_data / "public" / f"{name}.csv", model=model).scores["test"][score] >= least
