import numpy as np
import pytest
from minisom import MiniSom
from scipy.spatial.distance import pdist
from sklearn.datasets import load_digits, load_iris
from sklearn.decomposition import PCA

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.data.reading import table_from_arrays
from nnstudio.engine.experiment import Experiment
from nnstudio.engine.families.som.geometry import Grid
from nnstudio.engine.numerics.pca import principal_plane
from nnstudio.support.messages import Problem
from tests.engine.calculator import check_step
from tests.engine.suite import finished

SHAPES = [("hexagonal", 5, 2), ("hexagonal", 2, 5), ("hexagonal", 1, 4), ("grid", 4, 5), ("line", 40, 1)]
X = np.random.default_rng(0).random((12, 5))


def experiment(x, shape=None, **settings):
    sides = dict(zip(("topology", "map_width", "map_height"), shape or (), strict=False))
    table = table_from_arrays(np.array(x, dtype=float), "X", "x")
    return Experiment(table).with_values({"model": "som", "scaling": "none"} | sides | settings)


def heights(grid, neighbourhood, radius):
    gaps = np.linalg.norm(grid.positions[:, None] - grid.positions, axis=2)
    bell = np.exp(-(gaps**2) / (2 * radius**2))
    return gaps <= radius + 1e-9 if neighbourhood == "bubble" else np.where(bell < 1e-17, 0, bell)


def test_the_topologies_of_the_toolbox_guide():
    assert Grid(2, 3, False).positions.T.tolist() == [[0, 1, 0, 1, 0, 1], [0, 0, 1, 1, 2, 2]]
    hextop = [[0, 1, 0.5, 1.5, 0, 1], [0, 0, 0.866, 0.866, 1.7321, 1.7321]]
    assert pytest.approx(np.array(hextop), abs=5e-5) == Grid(2, 3, True).positions.T


@pytest.mark.parametrize("neighbourhood", ["gaussian", "bubble"])
def test_fausett_example_4_4(neighbourhood):
    run = Study(
        experiment(
            [[1, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 1]],
            ("line", 2),
            weights={"W": [[0.2, 0.6, 0.5, 0.9], [0.8, 0.4, 0.7, 0.3]]},
            neighbourhood=neighbourhood,
            learning_rate=0.6,
            schedule="constant",
            radius=0,
            order="given",
            epochs=1,
        )
    ).run
    winners = []
    while not run.finished:
        run.advance(1)
        winners.append(run.snapshot().state["turn"][1] + 1)
    assert winners == [2, 1, 2, 1]
    expected = [[0.032, 0.096, 0.68, 0.984], [0.968, 0.304, 0.112, 0.048]]
    assert run.snapshot().weights["W"] == pytest.approx(np.array(expected), abs=5e-4)


@pytest.mark.parametrize(("across", "down"), [(5, 2), (2, 5), (5, 3), (3, 5), (1, 3), (1, 1)])
@pytest.mark.parametrize("hexagonal", [True, False])
def test_links_join_the_units_at_distance_one(across, down, hexagonal):
    grid = Grid(across, down, hexagonal)
    touching = np.isclose(np.linalg.norm(grid.positions[:, None] - grid.positions, axis=2), 1)
    assert sorted(grid.links.tolist()) == np.argwhere(np.triu(touching)).tolist()
    inner = touching.sum(axis=1).reshape(down, across)[1:-1, 1:-1]
    assert np.all(inner == (6 if hexagonal else 4))


def test_one_unit_and_one_row_are_five_apart():
    network = nnstudio.train(
        [[3, 4]], model="som", map_width=1, map_height=1, weights={"W": [[0, 0]]}, epochs=0, scaling="none"
    )
    assert network.scores["train"] == {"rows": 1, "categories": 1, "quantisation": 5, "topographic": 0}


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("neighbourhood", ["gaussian", "bubble"])
@pytest.mark.parametrize("mode", ["online", "batch"])
def test_both_rules_and_both_phases_equal_plain_numpy(shape, neighbourhood, mode):
    settings = {"radius": 3, "final_radius": 0.5, "tuning_rate": 0.2, "ordering": 0.5, "epochs": 6}
    run = Study(
        experiment(
            X, shape, neighbourhood=neighbourhood, mode=mode, start="random", order="given", **settings
        )
    ).run
    w, grid, half = run.snapshot().weights["W"], run.model.grid(), 3 if mode == "batch" else 36
    radii = [*np.geomspace(3, 1, half), *np.geomspace(1, 0.5, half)]
    rates = [*np.geomspace(0.5, 0.2, half), *np.geomspace(0.2, 0.1, half)]
    for step, (radius, rate) in enumerate(zip(radii, rates, strict=True)):
        gaps = np.linalg.norm(X[:, None] - w, axis=2)
        winners = gaps.argmin(axis=1)
        if mode == "batch":
            # A batch can make twins of two units, and then either may win.
            winners = run.snapshot().state["winners"]
            assert gaps[range(12), winners] == pytest.approx(gaps.min(axis=1), abs=1e-9)
        h = heights(grid, neighbourhood, radius)[winners]
        if mode == "batch":
            total = h.sum(axis=0)[:, None]
            w = np.where(total > 0, h.T @ X / np.where(total > 0, total, 1), w)
        else:
            w = w + rate * h[step % 12, :, None] * (X[step % 12] - w)
        run.advance(1)
        assert run.snapshot().weights["W"] == pytest.approx(w, abs=1e-9)
        assert step % 7 or check_step(run)
    assert run.finished


def test_one_step_on_a_honeycomb_by_hand():
    start = {"weights": {"W": [[0], [2], [4], [6]]}, "radius": 2, "order": "given"}
    run = Study(experiment([[1], [5]], ("hexagonal", 2, 2), **start)).run
    run.advance(1)
    # The first of two equals wins. d² = 0, 1, 1, 3, so h = 1, 0.88250, 0.88250, 0.68729, and η = 0.5.
    assert run.snapshot().weights["W"][:, 0] == pytest.approx([0.5, 1.55875, 2.67625, 4.28178], abs=1e-5)


def test_the_online_curves_are_the_errors_met():
    study = finished(experiment(X, ("grid", 4, 3), start="random", learning_rate=1e-12, epochs=2))
    curves = study.run.snapshot().curves
    assert curves["topographic"][0] > 0
    assert curves.rows[1:, 2:] == pytest.approx(np.tile(curves.rows[0, 2:], (2, 1)))


def in_unit_range(x):
    return (x - x.min(axis=0)) / np.maximum(np.ptp(x, axis=0), 1)


IRIS, DIGITS = in_unit_range(load_iris().data), in_unit_range(load_digits().data)


@pytest.mark.parametrize(("topology", "theirs"), [("grid", "rectangular"), ("hexagonal", "hexagonal")])
def test_minisom_gives_the_same_weights_the_same_scores(topology, theirs):
    network = nnstudio.train(
        IRIS,
        model="som",
        topology=topology,
        map_width=6,
        map_height=4,
        scaling="none",
        radius=0.4,
        start="random",
    )
    other = MiniSom(6, 4, 4, topology=theirs)
    other._weights = network.weights["W"].reshape(4, 6, 4).transpose(1, 0, 2)
    if topology == "hexagonal":
        # MiniSom shifts its rows left, counting from the last: the same honeycomb, turned upside down.
        other._weights = other._weights[:, ::-1]
    assert network.scores["train"]["quantisation"] == pytest.approx(other.quantization_error(IRIS))
    assert 0 < network.scores["train"]["topographic"] == pytest.approx(other.topographic_error(IRIS))


@pytest.mark.parametrize(("x", "epochs"), [(IRIS, 40), (DIGITS, 4)], ids=["iris", "digits"])
@pytest.mark.parametrize(
    ("topology", "their_settings", "our_settings"),
    [
        ("grid", {}, {}),
        ("hexagonal", {"topology": "hexagonal"}, {}),
        # MiniSom's radius ends at a third of its first.
        ("grid", {"sigma": 3}, {"final_radius": 1}),
    ],
    ids=["grid", "hexagonal", "smooth"],
)
def test_the_errors_are_no_worse_than_minisoms(x, epochs, topology, their_settings, our_settings):
    ours, theirs = [], []
    for seed in range(2):
        shape = {"topology": topology, "map_width": 10, "map_height": 10}
        network = nnstudio.train(
            x, model="som", scaling="none", epochs=epochs, seed=seed, **shape, **our_settings
        )
        ours.append([network.scores["train"][name] for name in ("quantisation", "topographic")])
        other = MiniSom(10, 10, x.shape[1], random_seed=seed, **their_settings)
        other.random_weights_init(x)
        other.train(x, epochs * len(x), random_order=True)
        theirs.append([other.quantization_error(x), other.topographic_error(x)])
    ours, theirs = np.mean(ours, axis=0), np.mean(theirs, axis=0)
    assert ours[0] <= 1.05 * theirs[0]
    assert ours[1] <= max(1.05 * theirs[1], theirs[1] + 0.02)


@pytest.mark.parametrize("x", [IRIS, DIGITS], ids=["iris", "digits"])
def test_the_start_lies_in_the_principal_plane(x):
    plane, pca = principal_plane(x), PCA(2).fit(x)
    assert np.abs(plane.axes @ pca.components_.T) == pytest.approx(np.eye(2), abs=0.01)
    assert plane.spreads == pytest.approx(np.sqrt(pca.explained_variance_), rel=0.01)


@pytest.mark.parametrize("seed", range(3))
def test_a_line_puts_one_input_in_order(seed):
    x = np.random.default_rng(seed).random((200, 1))
    w = finished(experiment(x, ("line", 15), start="random", seed=seed)).run.snapshot().weights["W"]
    assert abs(np.sign(np.diff(w[:, 0])).sum()) == 14


@pytest.mark.parametrize("x", [[[1, 2]], [[5, 5, 5]] * 4, [[0], [2]], X * 1e90, X * 1e-90], ids=range(5))
@pytest.mark.parametrize(
    "settings", [{}, {"mode": "batch"}, {"topology": "line"}, {"map_width": 1, "map_height": 1}], ids=str
)
def test_awkward_tables_train_and_draw(x, settings):
    snapshot = finished(experiment(x, epochs=5, **settings)).run.snapshot()
    assert np.isfinite(snapshot.weights["W"]).all() and np.isfinite(snapshot.curves.rows).all()
    assert all(view.draw(snapshot) for view in snapshot.model.views(snapshot.data))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"map_width": 200, "map_height": 200}, "too many units"),
        ({"topology": "line", "map_height": 3}, "one row"),
        ({"radius": 1, "final_radius": 2}, "would grow"),
    ],
)
def test_a_map_that_cannot_work_is_refused_with_a_remedy(settings, words):
    with pytest.raises(Problem, match=words) as caught:
        Study(experiment(X, **settings))
    assert (
        finished(experiment(X, **settings | dict(caught.value.message.remedy.settings))).run.stop.reason
        == "epochs"
    )


def test_batch_says_which_settings_it_does_not_use():
    def notes(**settings):
        return " ".join(map(str, nnstudio.train(X, model="som", **settings).notes))

    assert "does not use learning_rate" in notes(mode="batch", learning_rate=0.1)
    assert "does not use" not in notes(mode="batch") + notes(learning_rate=0.1)


@pytest.mark.parametrize("shape", [("line", 2), ("line", 3), ("hexagonal", 2, 2), ("grid", 3, 3)], ids=str)
@pytest.mark.parametrize("mode", ["online", "batch"])
def test_a_bubble_does_not_collapse_a_small_map(shape, mode):
    run = finished(experiment(IRIS, shape, neighbourhood="bubble", mode=mode)).run
    assert pdist(run.snapshot().weights["W"]).min() > 0.05
