import numpy as np
import pandas as pd
import pytest

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.engine.families.som.labels import label_columns
from nnstudio.lessons.samples import all_samples
from tests.engine.suite import finished


def drawn(snapshot, key, choice=None):
    view = next(view for view in snapshot.model.views(snapshot.data) if view.key == key)
    if choice:
        view = view.picked(([*map(str, view.options[0].choices)].index(choice),))
    return view.draw(snapshot)


def lesson(name, **settings):
    return finished(all_samples()[name].experiment().with_values(settings)).run.snapshot()


def scores(snapshot):
    return snapshot.model.scores(snapshot.weights, snapshot.data)


@pytest.fixture(scope="module")
def by_hand():
    """Units at 0, 1, 4 and 8 on a 2 × 2 grid. One row has no label."""
    depths, kinds = [0, 0.5, 0.2, 1.5, 8.1, 7.9], ["dry", "wet", "wet", None, "wet", "dry"]
    table = pd.DataFrame({"depth": depths, "kind": kinds, "site": list("abcdef")})
    settings = {"topology": "grid", "map_width": 2, "map_height": 2, "scaling": "none", "epochs": 0}
    return nnstudio.train(table, model="som", weights={"W": [[0], [1], [4], [8]]}, **settings).snapshot


def test_the_u_matrix_by_hand(by_hand):
    figure = drawn(by_hand, "u-matrix")
    picture = np.zeros((3, 3))
    picture[tuple(figure.centres.astype(int).T[::-1])] = figure.planes[0].values
    expected = [[2.5, 1, 4], [4, (8 + 3) / 2 / 2**0.5, 7], [4, 4, 5.5]]
    assert picture == pytest.approx(np.array(expected))


def test_hits_classes_and_names_by_hand(by_hand):
    assert drawn(by_hand, "map", "Hits").planes[0].values.tolist() == [3, 1, 0, 2]
    classes = drawn(by_hand, "map")
    assert classes.classes == ("dry", "wet")
    assert classes.planes[0].values == pytest.approx([1, np.nan, np.nan, 0], nan_ok=True)
    assert classes.rows[classes.row_units == 3].tolist() == [4, 5]
    assert drawn(by_hand, "map", "site").captions == ("a +2", "d", "", "e +1")


@pytest.mark.parametrize("units", [13, 40, 100])
def test_a_long_line_winds_without_touching_itself(units):
    snapshot = lesson("som-unfolding", topology="line", map_width=units, map_height=1, epochs=1)
    centres = drawn(snapshot, "hits").centres
    touching = np.linalg.norm(centres[:, None] - centres, axis=2) <= 1
    assert np.argwhere(np.triu(touching, 1)).tolist() == [[n, n + 1] for n in range(units - 1)]


def test_the_schedules_run_from_the_first_values_to_the_last():
    _, radius, rate = drawn(lesson("som-letters"), "error").series
    assert radius.y[[0, -1]] == pytest.approx([3, 0.2]) and rate.y[[0, -1]] == pytest.approx([0.5, 0.1])
    assert radius.y[radius.x == 16] == pytest.approx([1])


def test_the_net_unfolds_only_with_neighbours():
    start = Study(all_samples()["som-unfolding"].experiment()).run
    tangled = scores(start.snapshot())
    start.advance(400)
    assert np.ptp(start.snapshot().weights["W"], axis=0).max() < 0.75
    ordered, alone = scores(lesson("som-unfolding")), lesson("som-unfolding", radius=0)
    assert tangled["topographic"] > 0.7 and ordered["topographic"] < 0.02
    assert scores(alone)["topographic"] > 0.7 and scores(alone)["quantisation"] < 0.05
    assert "folded" in str(alone.model.findings(alone)[0])
    line = lesson("som-unfolding", topology="line", map_width=40, map_height=1)
    assert scores(line)["quantisation"] < 0.06 and np.ptp(line.weights["W"], axis=0).min() > 0.8


def test_like_letters_lie_side_by_side():
    snapshot = lesson("som-letters")
    letters, links = np.array(drawn(snapshot, "map").captions), snapshot.model.grid().links
    assert {"EF", "IT"} <= {"".join(sorted(pair)) for pair in letters[links]}
    for letter in "COEFITXY":
        patch = {np.flatnonzero(letters == letter)[0]}
        for _ in letters:
            patch |= {
                *links[np.isin(links, [*patch]).any(axis=1) & (letters[links] == letter).all(axis=1)].flat
            }
        assert len(patch) == np.sum(letters == letter)
    pictures = drawn(snapshot, "pictures").pictures
    grey = np.sum((pictures > 0.25) & (pictures < 0.75), axis=(1, 2))
    assert pictures.shape == (45, 5, 5) and grey[letters == ""].mean() > 4 * grey[letters != ""].mean()


def test_the_kinds_of_water_are_kept_apart():
    snapshot = lesson("som-waters")
    figure, links = drawn(snapshot, "map"), snapshot.model.grid().links
    kinds = figure.planes[0].values
    assert np.array_equal(kinds[figure.row_units], label_columns(snapshot.data)[0].codes)
    between = drawn(snapshot, "u-matrix").planes[0].values[len(kinds) :]
    within = kinds[links[:, 0]] == kinds[links[:, 1]]
    assert between[~within].mean() > 2 * between[within].mean()
    planes = {plane.title: plane.values for plane in drawn(snapshot, "planes").planes}
    assert np.corrcoef(planes["oxygen"], planes["ammonia"])[0, 1] < -0.8
    assert planes["salinity"].max() == pytest.approx(16, abs=2)
