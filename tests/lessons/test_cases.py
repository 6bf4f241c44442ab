import numpy as np
import pytest

from nnstudio.analysis.network import Trained
from nnstudio.gui.predict.image_map import MapDialog
from tests.engine.suite import finished
from tests.lessons.reading import accuracy, column, curve, numbers, rmse, series, spread
from tests.lessons.student import Claims

claim = Claims("cases")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


def predicted(student, heading):
    return numbers(student.bench.predict.predictions, heading)


@claim("midges", 1)
def all_fifteen_are_right(student):
    assert student.network.scores["train"]["right"] == 15


@claim("midges", 2)
def nearly_all_starts_agree(student):
    grid = student.bench.predict.predictions
    assert student.predictions() == ["Apf", "Apf", "Af"]
    for row, label in enumerate(student.predictions()):
        student.click(grid.viewport(), grid.visualRect(grid.model().index(row, 0)).center())
        assert len(spread(student).answers) == 40 and spread(student).votes[label] >= 35


@claim("midges", 3, 4)
def the_third_has_one_chance_in_three(student):
    assert predicted(student, "p(Apf)")[2] == pytest.approx(1 / 3, abs=0.06)
    assert student.predictions() == ["Apf", "Apf", "Apf" if student.settings["costs"] else "Af"]


@claim("midges", 4)
def without_decay_the_cost_changes_nothing(student):
    sure = Trained(finished(student.session.lesson_start.with_values({"costs": {"Apf": 3}})))
    assert sure.predict_table(student.bench.predict.typed.table()).values.tolist() == ["Apf", "Apf", "Af"]


@claim("shanghai", 1)
def the_published_answer_is_computed(student):
    (answer,), (measured,) = predicted(student, "water_index_predicted"), predicted(student, "water_index")
    assert (round(answer, 4), measured, round(100 * (round(answer, 4) / measured - 1), 2)) == (
        0.5159,
        0.51,
        1.16,
    )


@claim("shanghai", 2)
def the_earlier_years_are_as_published(student):
    published = [0.7911, 0.7695, 1.1398, 0.8386, 0.7918, 0.6899, 0.7106, 0.6182, 0.5108]
    assert numbers(student.bench.results.rows, "predicted")[:9] == pytest.approx(published, abs=1e-4)
    assert np.abs(numbers(student.bench.results.rows, "error")[:9]).max() < 0.002


@claim("shanghai", 3)
def less_water_raises_the_index(student):
    assert np.diff(predicted(student, "water_per_capita")) == pytest.approx(-0.2)
    assert predicted(student, "water_index_predicted").round(4).tolist() == [0.5159, 0.5245]


@claim("shanghai", 4)
def fresh_starts_spread_round_the_measured_value(student):
    shown, split = spread(student), student.network.data.split
    assert (split.train.tolist(), split.validation.tolist()) == ([*range(8)], [8])
    assert len(set(shown.answers)) == 40 and shown.measured == 0.51
    assert shown.middle == pytest.approx((0.35, 0.6), abs=0.05)


@claim("shanghai-growth", 1)
def units_join_until_the_goal(student):
    units = student.figure("units").series[0].y
    assert student.network.stop_reason == "goal" and units[0] == 2 and units[-1] > 3


@claim("shanghai-growth", 2)
def the_restarts_fit_alike_and_predict_otherwise(student):
    assert len(spread(student).answers) == 10 and np.ptp(spread(student).answers) > 0.15
    assert max(student.network.record.start_errors) < 0.003


@claim("shanghai-growth", 3)
def two_units_are_enough(student):
    assert student.network.stop_reason == "goal" and student.snapshot.state["units"] == 2


@claim("beijing", 1)
def the_forecast_is_754(student):
    forecast = student.bench.predict.ahead.panel.forecast
    assert len(student.network.data.x) == 27 and student.settings["delays"] == (1, 2, 3, 4)
    assert student.network.settings["trainer"] == "trainbr"
    assert forecast.times == ["2011"] and forecast.values == pytest.approx([754], abs=1)


@claim("beijing", 2)
def the_band_widens_and_ends(student):
    forecast = student.bench.predict.ahead.panel.forecast
    widths = forecast.high - forecast.low
    assert len(forecast) == 10 and np.nanmax(widths) > 1.5 * widths[0] and np.isnan(widths[-1])


@claim("beijing", 3)
def it_beats_the_last_value(student):
    scores = student.network.scores
    assert scores["test"]["rows"] == 5 and scores["test"]["mape"] < 0.01
    assert round(100 * scores["baselines"]["last"]["mape"], 2) == 1.16


@claim("beijing", 4)
def plain_starts_scatter(student):
    assert len(spread(student).answers) == 10 and np.ptp(spread(student).answers) > 20


def threat(frame, part):
    return frame.network.scores[part]["classes"]["heavy"]["threat"]


@claim("baoding-rain", 1)
def the_past_is_fitted(student):
    assert student.network.scores["train"]["rows"] == 109 and accuracy(student.frame) > 0.93
    assert str(student.session.design.size) == "10-7-3, 101 weights"


@claim("baoding-rain", 2)
def the_forecast_is_poor(student):
    grid = student.bench.results.classes.grid
    hits, misses, alarms = (numbers(grid, name).sum() for name in ("Hits", "Misses", "False alarms"))
    assert hits + misses == 50 and misses + alarms > hits
    assert threat(student.frame, "train") > 0.9 and threat(student.frame, "test") < 0.4


@claim("baoding-rain", 3)
def stopping_early_forecasts_better(student):
    late = student.earlier[2]
    assert student.network.stop_reason == "validation" and accuracy(student.frame) < accuracy(late)
    assert accuracy(student.frame, "test") > accuracy(late, "test")
    assert threat(student.frame, "test") > threat(late, "test")


def grades(student):
    return column(student.bench.predict.predictions, "grade_predicted")


@claim("jining", 1)
def the_standard_is_learned(student):
    assert student.network.stop_reason == "goal" and str(student.session.design.size).startswith("18-18-1")


@claim("jining", 2, 4)
def each_site_takes_the_nearest_grade(student):
    targets = {"I": 1.5, "II": 0.75, "III": 0.25, "IV": -0.5}
    nearest = [
        min(targets, key=lambda grade: abs(targets[grade] - output))
        for output in predicted(student, "safety_predicted")
    ]
    assert grades(student) == nearest and set(nearest) == {"II", "III"}
    assert predicted(student, "published_output")[13:15].tolist() == [1.682, 1.4082]


@claim("jining", 2, 3)
def most_sites_are_third_grade(student):
    assert len(grades(student)) == 27 and grades(student).count("III") > 14


@claim("jining", 3)
def the_map_finds_the_four_grades(student):
    assert student.network.clusters.agreement.adjusted_rand == 1
    assert student.network.data.x.shape[1] == 18


@claim("jining", 4)
def another_start_grades_otherwise(student):
    sites = student.bench.predict.typed.table()
    before = student.earlier[2].network.predict_table(sites).table.column("grade_predicted")
    assert sum(before.text(site) != grade for site, grade in enumerate(grades(student))) >= 4


@claim("well-levels", 1)
def the_levels_lie_on_one_curve(student):
    assert student.figure("fit").x_label == "stress" and student.network.scores["test"]["r2"] > 0.98


@claim("well-levels", 2)
def raw_columns_double_the_error(student):
    assert rmse(student.frame, "test") > 2 * rmse(student.earlier[1], "test")


@claim("well-levels", 3)
def a_far_pump_lowers_less(student):
    assert student.bench.predict.typed.names == ("pumping", "recharge", "distance")
    near, far, _ = predicted(student, "level_predicted")
    assert near < far < 32


@claim("well-field", 1)
def the_error_falls_a_hundredfold(student):
    assert series(student, "error", "training").y[-1] < curve(student)[0] / 100


@claim("well-field", 2)
def both_levels_are_within_two_percent(student):
    errors = np.array([numbers(student.bench.results.rows, "error %", nth) for nth in (0, 1)])
    assert errors.shape == (2, 12) and np.abs(errors).max() < 2


@claim("well-field", 3)
def moving_the_load_raises_the_north(student):
    assert np.ptp(sum(predicted(student, f"pumping_{pump}") for pump in (1, 2, 3))) == 0
    assert np.diff(predicted(student, "level_north_predicted")) > 3


@claim("well-zones", 1)
def two_clusters_stand_out(student):
    grid = student.bench.results.profiles.grid
    chloride, nitrate = numbers(grid, "chloride"), numbers(grid, "nitrate")
    assert chloride.argmax() != nitrate.argmax()
    assert all(means.max() > 3 * np.median(means) for means in (chloride, nitrate))


@claim("well-zones", 2)
def the_clusters_are_the_kinds(student):
    assert student.network.clusters.agreement.adjusted_rand == 1


@claim("well-zones", 3)
def the_brackish_zone_is_a_fifth(student):
    zones, zone = student.network.zones, student.network.clusters.profiles.column("chloride").values.argmax()
    east, north = zones.points[zones.of_row == zone].mean(axis=0) - zones.points.mean(axis=0)
    assert north < 0 < east and zones.areas[zone] / zones.areas.sum() == pytest.approx(0.2, abs=0.04)


@claim("flood-map", 1)
def most_pixels_are_right(student):
    assert accuracy(student.frame, "test") > 0.95


@claim("flood-map", 2)
def one_pixel_errs_twice_as_often(student):
    assert 1 - accuracy(student.frame, "test") > 2 * (1 - accuracy(student.earlier[1], "test"))


@claim("flood-map", 3)
def nearly_half_is_flooded(student):
    dialog = student.dialog(MapDialog)
    student.until(lambda: dialog.mapped)
    areas = dialog.mapped.areas
    assert 0.4 < min(areas.values()) / sum(areas.values()) < 0.5


@claim("pnn-faults", 1)
def the_best_spread_is_kept(student):
    assert student.network.stop_reason == "spread" and accuracy(student.frame, "test") > 0.85


@claim("pnn-faults", 2)
def two_are_clear_and_one_is_not(student):
    assert student.predictions() == ["healthy", "worn bearing", "healthy"]
    assert min(predicted(student, "p(healthy)")[0], predicted(student, "p(worn bearing)")[1]) > 0.99
    assert 0.15 < predicted(student, "p(dry bearing)")[2] < 0.45


@claim("pnn-faults", 3)
def the_third_is_called_in(student):
    assert student.predictions() == ["healthy", "worn bearing", "dry bearing"]
