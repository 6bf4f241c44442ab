import csv
import json

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn.metrics import adjusted_rand_score
from sklearn.metrics.cluster import contingency_matrix

import nnstudio
from nnstudio.analysis.clustering.zones import zones_of
from nnstudio.analysis.plan import column_roles_of
from nnstudio.cli import main
from nnstudio.data.reading import read_table, table_from_arrays
from nnstudio.data.table import Column
from nnstudio.engine.experiment import Experiment
from nnstudio.lessons.samples import all_samples

WELLS = all_samples()["well-zones"].folder / "synthetic_wells.csv"
# The share of the square beyond the line that the generator draws: 1 − (0.48 + 0.6 / 2).
BRACKISH = 0.22


def column_roles(columns, **settings):
    source = table_from_arrays(columns) if isinstance(columns, dict) else read_table(columns)
    return column_roles_of(Experiment(source).with_values({"model": "competitive"} | settings))


@pytest.mark.parametrize(("units", "kinds"), [(1, 1), (1, 3), (4, 3), (9, 2)])
def test_agreement_matches_scikit_learn(units, kinds):
    rng = np.random.default_rng(units)
    a, b = rng.random((2, 80))
    labels = np.floor((a + b / 2) / 1.5 * kinds)
    labels[:5] = np.nan
    net = nnstudio.train({"a": a, "b": b, "k": labels}, model="competitive", units=units, label="k")
    found, scores = net.clusters.of_row[5:], net.scores["train"]
    counts = contingency_matrix(found, labels[5:])
    assert scores["agreement"]["counts"] == counts.tolist()
    assert scores["purity"] == counts.max(axis=1).sum() / 75
    assert scores["adjusted_rand"] == pytest.approx(adjusted_rand_score(labels[5:], found))


def test_profiles_are_in_the_users_units_and_skip_gaps():
    columns = {"depth": [10, 30, np.nan, 900, 1100, 1000], "rock": list("aabbbb")}
    net = nnstudio.train(columns, model="competitive", units=2, inputs=["depth", "rock"])
    clusters = net.scores["clusters"]
    described = zip(clusters["sizes"], *clusters["profiles"].values(), strict=True)
    assert sorted(described) == [(2, 20, "a"), (4, 1000, "b")]
    assert sorted(net.clusters.members(place).tolist() for place in range(2)) == [[0, 1], [2, 3, 4, 5]]


def test_the_label_is_found_chosen_or_inherited_and_is_no_input():
    a, b = np.random.default_rng(0).random((2, 30))
    columns = {"grade": np.arange(30) % 3 * 10, "a": a, "b": b}
    assert column_roles(columns).label == ""
    for settings in ({"label": "grade"}, {"targets": "grade"}, {"label": "grade", "inputs": list(columns)}):
        found = column_roles(columns, **settings)
        assert (found.label, found.inputs) == ("grade", ("a", "b"))
    columns["variety"] = np.arange(30) % 3
    assert column_roles(columns).label == "variety"
    assert "variety" in column_roles(columns, label="none").inputs
    assert column_roles({"wings": a > 0.5, "fins": b > 0.5}).label == ""


def test_the_zoo(test_data):
    path = test_data / "public" / "zoo.csv"
    with pytest.raises(nnstudio.Problem, match="“legs”") as caught:
        nnstudio.train(path, model="art1")
    assert caught.value.message.remedy.settings == {"bits": {"legs": "levels"}}
    net = nnstudio.train(path, model="art1", bits="auto", vigilance=0.5)
    assert net.data.x.shape == (101, 21)
    truth = net.data.table.column("type").values
    assert net.scores["train"]["adjusted_rand"] == pytest.approx(
        adjusted_rand_score(truth, net.predict(path))
    )


def test_coordinates_are_found_by_name_or_chosen():
    a, b, c, d = np.random.default_rng(0).random((4, 20))
    found = column_roles({"纬度": a, "经度(°)": b, "c": c, "d": d})
    assert (found.coordinates, found.inputs) == (("经度(°)", "纬度"), ("c", "d"))
    assert column_roles({"x": a, "y": b}).inputs == ("x", "y")
    assert column_roles({"x": a, "y": b}, model="backprop").coordinates == ()
    assert column_roles({"a": a, "b": b}, coordinates="b,a").coordinates == ("b", "a")
    with pytest.raises(nnstudio.Problem, match="two columns of numbers"):
        column_roles({"a": a, "b": b}, coordinates="a")


def mapped(names, east, north, values, labels=()):
    table = table_from_arrays(dict(zip(names, (east, north), strict=True)))
    answers = Column("answer", "text" if labels else "number", np.array(values, dtype=float), labels)
    return zones_of(table, names, np.arange(len(values)), answers)


def test_areas_are_counted_inside_the_hull_alone():
    # The odd corner holds the part of the triangle that lies within half way of it: a quarter.
    zones = mapped(("x", "y"), [0, 4, 0], [0, 0, 3], [0, 1, 1], ("a", "b"))
    assert zones.areas == pytest.approx([1.5, 4.5], rel=0.01)
    assert mapped(("x", "y"), [0, 1, 2], [0, 1, 2], [0, 1, 1], ("a", "b")) is None


def test_rows_at_one_place_vote():
    zones = mapped(("x", "y"), [0, 0, 0, 4, 0], [0, 0, 0, 0, 3], [0, 1, 1, 1, 1], ("a", "b"))
    assert zones.shares == {"a": 0, "b": 1}


@pytest.mark.parametrize("east", [[0, 10, 0, 10], [175, -175, 175, -175]])
def test_degrees_give_areas_on_the_sphere(east):
    zones = mapped(("lon", "lat"), east, [0, 0, 60, 60], [0, 0, 1, 1], ("south", "north"))
    strip = 6371**2 * np.radians(10) * np.diff(np.sin(np.radians([0, 30, 60])))
    assert zones.areas == pytest.approx(strip, rel=1e-3)


def test_amounts_are_mapped_in_bands():
    zones = mapped(("x", "y"), [0, 1, 0, 1], [0, 0, 1, 1], [100, 109, 100, 109])
    assert zones.names[0] == "100 to 102"
    assert list(zones.shares.values()) == pytest.approx(np.array([2, 2, 2, 2, 1]) / 9, abs=0.005)


def test_predictions_are_mapped_too():
    net = nnstudio.train(WELLS, model="pnn", inputs=["chloride", "nitrate"], holdout="none")
    assert net.zones.names == ("brackish", "farmland", "fresh")
    assert net.zones.shares["brackish"] == pytest.approx(BRACKISH, abs=0.02)


def test_the_sample_shows_what_it_says_and_every_table_exports(tmp_path, monkeypatch):
    def call(line, status=0):
        result = CliRunner().invoke(main, line.split())
        assert result.exit_code == status, result.output
        return result.stdout

    def exported(kind):
        call(f"export wells.nns wells.{kind}.csv")
        return list(csv.DictReader((tmp_path / f"wells.{kind}.csv").read_text().splitlines()))

    monkeypatch.chdir(tmp_path)
    assert json.loads(call("run well-zones -o wells.nns --json"))["scores"]["train"]["adjusted_rand"] == 1
    profiles = exported("profiles")
    for name in ("nitrate", "chloride"):
        *_, second, first = sorted(profiles, key=lambda each: float(each[name]))
        assert float(first[name]) > 4 * float(second[name])
    brackish = [row for row in exported("clusters") if row["cluster"] == first["cluster"]]
    assert {row["water"] for row in brackish} == {"brackish"}
    assert np.mean([float(row["lon"]) for row in brackish]) > 118.45
    assert np.mean([float(row["lat"]) for row in brackish]) < 37.25
    place = profiles.index(first)
    assert int(exported("agreement")[place]["water=brackish"]) == int(first["rows"]) == len(brackish)
    assert float(exported("zones")[place]["share_of_area"]) == pytest.approx(BRACKISH, abs=0.02)
    call("run art1-course -o art.nns")
    call("export art.nns art.zones.csv", 1)
    assert not (tmp_path / "art.zones.csv").exists()
