"""The graded forms, typed weights, the two-way memory, names of states, capacity, and the views' touches."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.integrate import quad, solve_ivp

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.engine.families.memories import capacity
from nnstudio.engine.families.memories.states import identify
from nnstudio.engine.figures import Stroke
from nnstudio.engine.figures.interactions import Clicked, Pressed, WeightEdit
from nnstudio.lessons.samples import all_samples
from tests.engine.suite import finished
from tests.making import study, told

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=25)
patterns = arrays(
    np.int64, st.tuples(st.integers(1, 5), st.integers(2, 9)), elements=st.sampled_from([-1, 1])
)
OPPOSITES = [[1, -1], [-1, 1]]


def hopfield(x, **settings):
    return nnstudio.train(x, model="hopfield", **settings)


def lesson(name, **changes):
    return all_samples()[name].experiment().with_values(changes)


def view(experiment, key, picks=()):
    snapshot = Study(experiment).run.snapshot()
    found = next(each for each in snapshot.model.views(snapshot.data) if each.key == key)
    return found.picked(picks), snapshot


def touched(experiment, key, touch, picks=()):
    found, snapshot = view(experiment, key, picks)
    return found.interact(experiment, snapshot, touch)


def figure(experiment, key):
    found, snapshot = view(experiment, key)
    return found.draw(snapshot)


def test_the_toolbox_guides_two_unit_design():
    network = hopfield(OPPOSITES, form="newhop", epochs=50)
    assert network.weights["W"] == pytest.approx(np.array([[0.6925, -0.4694], [-0.4694, 0.6925]]), abs=5e-5)
    assert network.weights["b"] == pytest.approx([0, 0], abs=5e-5)
    starts = np.repeat([[-1], [-0.5], [0], [0.5], [1]], 2, axis=1)
    assert network.predict(starts) == pytest.approx(np.zeros((5, 2)), abs=5e-5)
    on_the_saddle = hopfield(OPPOSITES, form="newhop", probe=[0.5, 0.5])
    assert "neither on nor off" in told(on_the_saddle.notes)


def test_hagans_orange_and_apple():
    weights = {"W": np.diag([0.2, 1.2, 0.2]), "b": [0.9, 0, -0.9]}
    run = study(
        [[1, -1, -1], [1, 1, -1]], model="hopfield", form="newhop", weights=weights, probe=[-1] * 3
    ).run
    for expected in ([0.7, -1, -1], [1, -1, -1], [1, -1, -1]):
        run.advance(1)
        assert run.snapshot().state["u"] == pytest.approx(expected, abs=1e-12)
    assert (run.step, run.stop.reason) == (3, "settled")


@seeded
@given(patterns)
def test_newhop_holds_every_pattern(x):
    network = hopfield(x, form="newhop")
    assert network.scores["train"]["stable"] == len(x)
    assert np.array_equal(network.predict(x) > 0, x > 0)


@seeded
@given(
    patterns,
    st.sampled_from([{"form": "newhop"}, {"form": "continuous"}, {"form": "continuous", "gain": 90}]),
)
def test_graded_units_never_raise_the_energy(x, design):
    assert np.all(np.diff(hopfield(x, noise=0.4, epochs=5, **design).snapshot.curves["energy"]) <= 1e-12)


@pytest.mark.parametrize("form", ["continuous", "newhop"])
def test_a_graded_recall_is_the_same_in_any_slices_and_in_prediction(form):
    rng = np.random.default_rng(0)
    x, starts = rng.choice([-1, 1], (3, 13)), rng.uniform(-1, 1, (4, 13))
    for start, predicted in zip(starts, hopfield(x, form=form).predict(starts), strict=True):
        whole, sliced = (study(x, model="hopfield", form=form, probe=start).run for _ in range(2))
        whole.advance()
        while not sliced.finished:
            sliced.advance(int(rng.integers(1, 9)))
        end, other = whole.snapshot(), sliced.snapshot()
        assert all(np.array_equal(end.state[name], other.state[name]) for name in end.state)
        assert np.array_equal(end.curves.rows, other.curves.rows)
        assert end.model.outputs(end.state["u"]) == pytest.approx(predicted)
        assert end.curves["overlap 2"][-1] == pytest.approx(np.mean(x[1] * predicted))


def test_saturating_units_that_swing_are_found_to_cycle():
    run = study(
        OPPOSITES, model="hopfield", form="newhop", weights={"W": [[0, -2], [-2, 0]]}, probe=[1, 1]
    ).run
    run.advance()
    assert run.stop.reason == "cycle" and list(run.snapshot().curves["unit 1"]) == [1, -1, 1]


def test_a_long_path_is_drawn_from_end_to_end_with_few_points():
    long = finished(lesson("hopfield-contours", time_step=1e-3))
    snapshot = long.run.snapshot()
    contours = next(each for each in snapshot.model.views(snapshot.data) if each.key == "contours")
    path = contours.draw(snapshot).series[1]
    assert len(path.x) <= 1000 < snapshot.step
    assert list(path.x[[0, -1]]) == list(snapshot.curves["unit 1"][[0, -1]])
    assert np.hypot(np.diff(path.x), np.diff(path.y)).max() < 0.01


@seeded
@given(st.integers(0, 999), st.sampled_from(["bipolar", "binary"]))
def test_typed_weights_and_thresholds_descend_and_are_tracked(seed, states):
    rng = np.random.default_rng(seed)
    w, theta, x = np.triu(rng.normal(size=(7, 7)), 1), rng.normal(size=7), rng.choice([-1, 1], (3, 7))
    run = study(x, model="hopfield", states=states, weights={"W": w + w.T, "theta": theta}, seed=seed).run
    while not run.finished:
        run.advance(1)
        u, curves = run.snapshot().state["u"], run.snapshot().curves
        assert curves["energy"][-1] == pytest.approx(-u @ w @ u + theta @ u)
        assert curves["overlap 2"][-1] == pytest.approx(np.mean(x[1] * np.where(u > 0, 1, -1)))
    assert np.all(np.diff(curves["energy"]) <= 0) and run.stop.reason == "settled"


def test_continuous_units_follow_their_equation_and_its_energy():
    w, current, start = np.array([[0, 1], [1, 0.0]]), np.array([0.1, -0.2]), np.array([0.8, -0.3])
    design = {"form": "continuous", "gain": 1.4, "tau": 2, "time_step": 0.002, "epochs": 1}
    end = hopfield(OPPOSITES, weights={"W": w, "I": current}, probe=start, **design).snapshot
    exact = solve_ivp(
        lambda _, u: -u / 2 + w @ np.tanh(1.4 * u) + current, (0, 2), np.arctanh(start) / 1.4, rtol=1e-9
    )
    assert end.state["u"] == pytest.approx(exact.y[:, -1], abs=1e-3)
    v = np.tanh(1.4 * end.state["u"])
    leak = sum(quad(np.arctanh, 0, each)[0] for each in v) / (1.4 * 2)
    assert end.state["energy"][0] == pytest.approx(-0.5 * v @ w @ v - current @ v + leak)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"weights": {"W": [[0, 1], [2, 0]]}}, r"W\[1,2\] is 1, but W\[2,1\] is 2"),
        ({"weights": {"W": [[0, 1], [2, 0]]}, "form": "continuous"}, "not symmetric"),
        ({"weights": {"W": [[0, 1], [1, 3]]}}, r"W\[2,2\] is 3"),
        ({"weights": {"W": [[0, 1], [1]]}}, "2 × 2 numbers"),
        ({"weights": {"W": [[0, "a"], [1, 0]]}}, "2 × 2 numbers"),
        ({"weights": {"theta": [0, float("nan")]}}, r"theta\[2\] must be a number"),
        ({"weights": {"b": [0, 0]}}, "no weight b.*W, theta"),
        ({"probe": [0.5, 1]}, "each 0, 1 or −1"),
        ({"probe": [2, 1], "form": "newhop"}, "each from −1 to 1"),
        ({"form": "continuous", "time_step": 1}, "energy may rise"),
        ({"form": "continuous", "time_step": 1e-9}, "over 10000 steps"),
    ],
)
def test_what_cannot_work_is_named_and_its_remedy_works(settings, words):
    with pytest.raises(nnstudio.Problem, match=words) as caught:
        hopfield(OPPOSITES, **settings)
    assert hopfield(OPPOSITES, **settings | caught.value.message.remedy.settings).stop_reason == "settled"


def test_states_are_named():
    x = np.random.default_rng(0).choice([-1.0, 1.0], (8, 200))
    assert identify(x[3], x).label() == "4"
    assert identify(-x[3], x).label() == "inverse of 4"
    assert identify(np.sign(x[0] - x[2] + x[6]), x).label() == "mixture 1 + 7 − 3"
    near = identify(x[5] * np.where(np.arange(200) < 9, -1, 1), x)
    assert (near.kind, near.indices, near.distance) == ("other", (5,), 9)


def test_a_thousand_units_hold_a_tenth_as_many_patterns_but_not_a_fifth():
    found = capacity(1000, [0.1, 0.2])
    assert found.overlaps[0] > 0.97 and found.overlaps[1] < 0.6
    assert found.recalled[0] == 1 and found.recalled[1] < 0.5
    assert capacity(200, [0.5], storage="pseudoinverse").overlaps[0] == 1
    with pytest.raises(nnstudio.Problem, match="A load is"):
        capacity(100, [14])


def test_two_pairs_are_recalled_either_way():
    # The correlation matrices of these pairs, summed by hand.
    x, y = np.array([[1, 0, 1, 0, 1, 0], [1, 1, 1, 0, 0, 0]]), np.array([[1, 1, 0, 0], [1, 0, 1, 0]])
    pairs = np.hstack([x, y])
    network = nnstudio.train(pairs, model="bam", x_cells=6, noise=0)
    assert network.weights["W"].T.tolist() == [
        [2, 0, 0, -2], [0, -2, 2, 0], [2, 0, 0, -2], [-2, 0, 0, 2], [0, 2, -2, 0], [-2, 0, 0, 2],
    ]  # fmt: skip
    assert np.array_equal(network.predict(np.hstack([x, 0 * y])), pairs)
    assert np.array_equal(network.predict(np.hstack([0 * x, y])), pairs)
    with pytest.raises(nnstudio.Problem, match="both sides"):
        nnstudio.train(pairs, model="bam", x_cells=10)


@seeded
@given(patterns, st.sampled_from(["forward", "backward"]))
def test_the_two_way_memory_descends_until_both_sides_agree(x, direction):
    end = nnstudio.train(x, model="bam", direction=direction, noise=0.4).snapshot
    w, (a, b) = end.weights["W"], np.split(end.state["u"], [x.shape[1] // 2])
    assert end.stop.reason == "settled" and np.all(np.diff(end.curves["energy"]) <= 0)
    assert end.state["energy"][0] == -b @ w @ a
    assert np.all(b * (w @ a) >= 0) and np.all(a * (b @ w) >= 0)


@pytest.mark.parametrize(
    ("name", "changes", "status"),
    [
        ("hopfield-letters", {"noise": 0, "erase": "bottom"}, "at the mixture A − X − L"),
        ("hopfield-letters", {"noise": 0.45, "seed": 7}, "at a spurious state"),
        ("hopfield-states", {"update": "synchronous"}, "at no stored pattern"),
        ("hopfield-contours", {}, "at pattern P"),
        ("hopfield-contours", {"gain": 0.5}, "converged, undecided"),
        ("hopfield-contours", {"form": "newhop"}, "at pattern P"),
        ("bam-pairs", {}, "at pattern 山"),
        ("bam-pairs", {"direction": "backward"}, "at pattern 山"),
        ("bam-pairs", {"noise": 0.9}, "at the inverse of pattern 山"),
    ],
)
def test_a_lesson_shows_what_it_says(name, changes, status):
    run = finished(lesson(name, **changes)).run
    assert str(run.model.progress(run.snapshot())).endswith(status)
    assert run.stop.reason == ("cycle" if "update" in changes else "settled")


def test_one_pass_calls_up_the_character_and_the_next_cleans_the_picture():
    run = Study(lesson("bam-pairs")).run
    for expected in ([False, True], [True, True]):
        run.advance(1)
        right = (run.snapshot().state["u"] > 0) == run.data.x[0]
        assert [right[:64].all(), right[64:].all()] == expected


def test_every_state_is_drawn_with_its_ways_down():
    series = figure(lesson("hopfield-states"), "states").series
    stable = {str(each.name): set(each.labels) for each in series if str(each.name) and each.labels}
    assert stable == {"stored": {"1110", "1000"}, "inverse": {"0001", "0111"}}
    assert sum(len(each.labels) for each in series) == 16
    assert np.all(series[0].y[1::2] < series[0].y[::2])
    lowest = next(each for each in series if str(each.name) == "stored")
    clicked = touched(lesson("hopfield-states"), "states", Clicked((lowest.x[0], lowest.y[0])))
    assert clicked.model.probe == (1, -1, -1, -1)


def test_a_click_on_the_contours_starts_there():
    run = finished(touched(lesson("hopfield-contours"), "contours", Clicked((-0.2, 0.4)))).run
    assert [run.snapshot().curves[name][0] for name in ("unit 1", "unit 2")] == pytest.approx([-0.2, 0.4])
    assert str(run.model.progress(run.snapshot())).endswith("at pattern Q")


def test_a_weight_typed_on_the_diagram_keeps_the_matrix_symmetric():
    typed = touched(lesson("hopfield-states"), "network", WeightEdit("W[1,2]", 5))
    weights = Study(touched(typed, "network", WeightEdit("theta[3]", -1))).run.snapshot().weights
    assert (weights["W"][0, 1], weights["W"][1, 0], weights["W"][1, 2], weights["theta"][2]) == (5, 5, 2, -1)


def test_the_start_is_damaged_by_buttons():
    def start(experiment):
        return Study(experiment).run.snapshot().state["cue"].reshape(8, 8)

    clean = lesson("hopfield-letters", noise=0)
    assert np.sum(start(touched(clean, "state", Pressed(0))) != start(clean)) == 6
    erased = start(touched(clean, "state", Pressed(1)))
    assert np.all(erased[4:] == -1) and np.array_equal(erased[:4], start(clean)[:4])
    assert np.all(start(clean.with_values({"erase": "right"}))[:, 4:] == -1)
    assert touched(clean, "state", Pressed(2)).model.cue == 2


def test_patterns_are_added_painted_and_removed():
    pairs = touched(lesson("bam-pairs", cue=3), "patterns", Pressed(0))
    # The first cell of y lies beyond the 8 of x and the gap.
    pairs = touched(pairs, "patterns", Stroke(3, (8, 9), True))
    assert np.flatnonzero(Study(pairs).data.x[3]).tolist() == [0, 64]
    pairs = touched(pairs, "patterns", Stroke(0, (0,), True), picks=(1,))
    assert (pairs.table.rows, Study(pairs).data.row_name(pairs.model.cue - 1)) == (3, "木")


@pytest.mark.parametrize("form", ["continuous", "newhop"])
def test_the_paths_on_the_contours_run_from_inside_the_square_to_a_pattern(form):
    end = nnstudio.train([[1, -1], [-1, 1]], model="hopfield", form=form).snapshot
    paths = end.model.views(end.data)[0].draw(end).series[0]
    last = np.flatnonzero(np.isnan(paths.x))[0] - 1
    assert (paths.x[0], paths.y[0]) == pytest.approx((-0.9, -0.75))
    assert (paths.x[last], paths.y[last]) == pytest.approx((-1, 1), abs=0.01)
