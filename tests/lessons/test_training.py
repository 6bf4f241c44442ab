import numpy as np
import pytest

from tests.lessons.reading import accuracy, curve, ending, rmse, series, start_errors
from tests.lessons.student import Claims

claim = Claims("training")


@claim.each_lesson
def test_each_button_does_what_its_text_claims(student, name):
    claim.check(student, name)


def reaches_the_goal(student, fewest, most):
    reason, epochs = ending(student)
    return reason == "goal" and fewest <= epochs <= most


@claim("learning-rate", 1)
def tiny_steps_are_slow(student):
    assert reaches_the_goal(student, 1001, 2000)


@claim("learning-rate", 2)
def a_good_rate_takes_fifty(student):
    assert reaches_the_goal(student, 45, 58)


@claim("learning-rate", 3)
def the_path_zigzags(student):
    moves = np.diff(series(student, "surface", "path").x[:20])
    assert reaches_the_goal(student, 501, 2000) and np.sum(moves[1:] * moves[:-1] < 0) > 10


@claim("learning-rate", 4)
def each_jump_lands_higher(student):
    assert student.snapshot.stop.reason == "diverged" and np.all(np.diff(curve(student)) > 0)


@claim("momentum", 1)
def it_crawls(student):
    assert reaches_the_goal(student, 230, 280)


@claim("momentum", 2)
def momentum_is_ten_times_sooner(student):
    assert reaches_the_goal(student, 21, 31)


@claim("momentum", 3)
def too_much_swings(student):
    rises = np.diff(curve(student)) > 0
    assert np.sum(rises[1:] & ~rises[:-1]) >= 3


@claim("slow-descent", 1)
def descent_takes_thousands(student):
    errors = curve(student)
    assert reaches_the_goal(student, 3500, 4500) and errors[len(errors) // 2] < errors[0] / 100


@claim("slow-descent", 2)
def the_slope_fades(student):
    slopes = student.figure("gradient").series[0].y
    assert slopes[-1] < slopes[0] / 30


@claim("slow-descent", 3)
def an_adaptive_rate_is_quick(student):
    rates = student.figure("rate").series[0].y
    assert reaches_the_goal(student, 1, 299) and rates.max() > 10 * rates[0]


@claim("trainer-race", 1)
def marquardt_wins_and_descent_never_arrives(student):
    rows = {row.configuration.values["trainer"]: row for row in student.session.comparison.ranking.rows}
    assert len(rows) == 5 and min(rows, key=lambda name: rows[name].epochs) == "trainlm"
    assert (rows["trainlm"].count("goal"), rows["traingd"].count("epochs")) == (3, 3)


@claim("trainer-race", 2)
def the_winner_needs_under_ten(student):
    assert reaches_the_goal(student, 1, 9)


@claim("trainer-race", 3)
def the_last_runs_out_of_epochs(student):
    assert ending(student) == ("epochs", 500)


@claim("local-minima", 1)
def the_bump_is_stuck_on_the_low_hill(student):
    fit = series(student, "fit", "network")
    assert (fit.x[fit.y.argmax()], fit.y.max()) == pytest.approx((-2, 0.5), abs=0.1)
    assert curve(student, "gradient")[-1] < 0.001


@claim("local-minima", 2)
def the_other_valley_is_deeper(student):
    assert (rmse(student.frame) / rmse(student.earlier[1])) ** 2 == pytest.approx(0.25, abs=0.02)


@claim("local-minima", 3)
def starts_end_in_each_valley(student):
    errors, deep = start_errors(student), rmse(student.earlier[2]) ** 2
    assert min(np.isclose(errors, level, rtol=0.05).sum() for level in (deep, 4 * deep)) >= 3
    assert rmse(student.frame) ** 2 == pytest.approx(deep, rel=0.01)


@claim("overfitting", 1)
def one_unit_misses_both(student):
    """The noise alone is 0.2."""
    assert min(rmse(student.frame), rmse(student.frame, "validation")) > 0.3


@claim("overfitting", 2)
def three_follow_the_truth(student):
    truth, fit = series(student, "fit", "truth"), series(student, "fit", "network")
    assert truth.style == "dashed" and np.std(np.interp(truth.x, fit.x, fit.y) - truth.y) < 0.15
    assert rmse(student.frame) > 0.05


@claim("overfitting", 3)
def twenty_memorise(student):
    assert rmse(student.frame) < 0.02
    assert rmse(student.frame, "validation") > 2 * rmse(student.earlier[2], "validation")


@claim("overfitting", 4)
def decay_mends_it(student):
    assert rmse(student.frame, "validation") == pytest.approx(rmse(student.earlier[2], "validation"), rel=0.2)


@claim("noisy-wave", 1)
def it_goes_back_to_the_best_epoch(student):
    validation = curve(student, "validation")
    assert student.network.stop_reason == "validation" and np.all(np.diff(curve(student)) < 0)
    assert student.snapshot.epoch == validation.argmin() < len(validation) - 1


@claim("noisy-wave", 2)
def going_on_overfits(student):
    stopped = student.earlier[1]
    assert ending(student) == ("epochs", 300) and rmse(student.frame) < rmse(stopped) / 2
    assert rmse(student.frame, "validation") > 1.5 * rmse(stopped, "validation")


@claim("noisy-wave", 3)
def the_test_agrees_with_training(student):
    assert rmse(student.frame, "test") == pytest.approx(rmse(student.frame), rel=0.2)


def letters(student, part):
    table = student.session.experiment.table
    return "".join(map(table.column("letter").text, student.network.predictions[part].rows))


@claim("forgetting", 1)
def the_old_letters_are_learned(student):
    assert letters(student, "train") == "FTL" and accuracy(student.frame) == 1


@claim("forgetting", 2)
def the_old_letters_are_lost(student):
    assert curve(student, "validation")[0] <= 0.002
    assert letters(student, "validation") == "FTL"
    assert (accuracy(student.frame), accuracy(student.frame, "validation")) == (1, 0)


@claim("forgetting", 3)
def together_all_are_learned(student):
    assert letters(student, "train") == "FTLCIE" and accuracy(student.frame) == 1


@claim("forgetting", 4)
def art1_keeps_the_old_categories(student):
    assert student.network.clusters.of_row.tolist() == [1, 2, 3, 4, 5, 6]


def best_and_mean(student):
    return (series(student, "fitness", name).y for name in ("best so far", "population mean"))


@claim("genetic-swarm", 1)
def one_child_is_made(student):
    titles = [str(stage.title) for stage in student.frame.trace]
    assert titles == ["Selection", "Crossover", "Mutation", "Fitness"]
    assert student.bench.transport.moment.text() == "Generation 1"
    assert student.snapshot.state["individuals"].shape == (30, 19)


@claim("genetic-swarm", 2)
def training_carries_on_from_the_best(student):
    best, _ = best_and_mean(student)
    assert len(best) == 51 and np.all(np.diff(best) <= 0) and best[-1] < best[0] / 2
    assert curve(student)[1] == pytest.approx(best[-1]) and curve(student)[-1] < best[-1] / 2


@claim("genetic-swarm", 3)
def the_search_stalls(student):
    best, mean = best_and_mean(student)
    assert mean[-1] < 1.01 * best[-1] and best[-1] > 0.99 * best[25]


@claim("genetic-swarm", 4)
def the_swarm_nearly_fits(student):
    best, _ = best_and_mean(student)
    assert best[-1] < 0.1 * student.snapshot.data.t.var()


@claim("genetic-swarm", 5)
def the_swarm_beats_nine_restarts(student):
    verdict = student.bench.results.verdict.text()
    assert verdict.startswith("The search beat plain restarts") and "from 9 plain restarts" in verdict


@claim("genetic-swarm", 6)
def a_fast_method_needs_no_search(student):
    assert student.bench.results.verdict.text().startswith("The search gained nothing")
