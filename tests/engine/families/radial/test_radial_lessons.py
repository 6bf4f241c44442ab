"""The radial units are drawn where they are, and the samples show what they say."""

import numpy as np
import pytest

from nnstudio.api.network import Network
from nnstudio.data.reading import read_table
from nnstudio.lessons.samples import all_samples
from tests.engine.suite import finished
from tests.making import study


def lesson(name, **settings):
    return Network(finished(all_samples()[name].experiment().with_values(settings)))


def drawn_units(columns, **settings):
    begun = study(columns, model="grnn", holdout="none", **settings)
    snapshot = begun.run.snapshot()
    plot = next(view for view in snapshot.model.views(begun.data) if view.key == "fit").draw(snapshot)
    series = plot.series[0]
    count = np.isnan(series.x).sum()
    return str(series.name), series.x.reshape(count, -1)[:, :-1], series.y.reshape(count, -1)[:, :-1]


def test_a_circle_is_at_half_height_in_the_users_units():
    _, x, y = drawn_units("a,b,y / 0,100,1.5 / 10,300,2.5", inputs=["a", "b"], spread=0.5)
    assert ((x[1] - 10) / 2.5) ** 2 + ((y[1] - 300) / 50) ** 2 == pytest.approx(1)


def test_a_bump_falls_to_half_one_spread_from_its_centre():
    _, x, y = drawn_units("a,y / 0,1.5 / 10,2.5", inputs=["a"], spread=0.5)
    heights = np.interp([7.5, 10, 12.5], x[1], y[1] - y[1].min())
    assert heights / heights.max() == pytest.approx([0.5, 1, 0.5], abs=0.01)


def test_a_large_network_draws_a_few_units_and_says_so():
    a, b, y = np.random.default_rng(0).normal(size=(3, 500))
    name, x, _ = drawn_units({"a": a, "b": b, "y": y})
    assert name == f"{len(x)} of 500 units"
    assert len(x) <= 20


def test_a_given_spread_is_marked_on_the_curve_of_the_others():
    automatic = lesson("grnn-load")
    given = lesson("grnn-load", spread=automatic.weights["spread"].item())
    curve = given.model.views(given.data)[-1].draw(given.snapshot)
    left_out = curve.series[1]
    assert curve.marker == pytest.approx((left_out.x[left_out.y.argmin()], left_out.y.min()))


def test_the_peaks():
    network, narrow = lesson("rbf-peaks"), lesson("rbf-peaks", spread=0.2)
    assert network.stop_reason == narrow.stop_reason == "goal"
    assert network.weights["centres"][0] == 2.5
    assert len(narrow.weights["centres"]) > 2 * len(network.weights["centres"])
    assert lesson("rbf-peaks", design="exact", spread=0.3).scores["train"]["rmse"] < 1e-8


def test_the_load():
    network = lesson("grnn-load")
    training, left_out = network.snapshot.state["trials"].T
    assert np.all(np.diff(training) < 0)
    assert min(left_out[0], left_out[-1]) > 1.2 * left_out.min()
    for spread in (0.005, 1):
        assert lesson("grnn-load", spread=spread).scores["test"]["rmse"] > network.scores["test"]["rmse"]


def test_the_pumps():
    sample = all_samples()["pnn-faults"]
    new, network = read_table(sample.folder / sample.unknown), lesson("pnn-faults")
    assert network.predict_table(new).values.tolist() == ["healthy", "worn bearing", "healthy"]
    shares = network.probabilities(sample.folder / sample.unknown)
    assert shares[:2].max(axis=1).min() > 0.99
    assert 0.15 < shares[2, network.classes.index("dry bearing")] < 0.45
    careful = lesson("pnn-faults", costs={"dry bearing": 10})
    assert careful.predict_table(new).values.tolist() == ["healthy", "worn bearing", "dry bearing"]
