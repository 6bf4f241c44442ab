import itertools
import json

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.cli import main
from nnstudio.data.reading import read_table
from nnstudio.engine.families.annealing.rule import RULES, Firing, probability_on
from nnstudio.engine.figures.interactions import HandlesMoved, Pressed
from nnstudio.lessons.samples import all_samples
from tests.engine.suite import finished
from tests.making import study, told


def sample(name, **changes):
    return all_samples()[name].experiment().with_values(changes)


def view(of, key):
    return next(each for each in of.run.model.views(of.data) if each.key == key)


def total_variation(**changes):
    """Against exp(−E / T) / Z, summed here state by state."""
    done = finished(sample("boltzmann-states", epochs=60_000, **changes))
    weights, theta = done.data.x[:, :5], done.data.x[:, 5]
    states = np.array(list(itertools.product((-1 if changes.get("states") == "bipolar" else 0, 1), repeat=5)))
    odds = np.exp([0.5 * u @ weights @ u - theta @ u for u in states])
    visits = done.run.snapshot().state["visits"].sum(axis=0)
    return np.abs(visits / visits.sum() - odds / odds.sum()).sum() / 2


@pytest.mark.parametrize("states", ["binary", "bipolar"])
@pytest.mark.parametrize("rule", ["boltzmann", "metropolis"])
@pytest.mark.parametrize("order", ["random", "turn"])
def test_states_follow_the_boltzmann_distribution(states, rule, order):
    assert total_variation(states=states, rule=rule, order=order) < 0.01


def splitmix(state):
    while True:
        z = state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        yield z ^ z >> 31


def sweep_draws(numbers, u, order):
    """Each update's unit, and the number that its probability of flipping must beat."""
    for place in range(len(u)):
        if order == "random":
            unit, draw = divmod((next(numbers) >> 11) / 2**53 * len(u), 1)
            yield int(unit), 1 - draw if u[int(unit)] > 0 else draw
        elif place % 2 == 0:
            bits = next(numbers)
            yield place, ((bits >> 33) + 0.5) / 2**31
        else:
            yield place, (bits % 2**31 + 0.5) / 2**31


@pytest.mark.parametrize("off", [0, -1])
@pytest.mark.parametrize("rule", ["boltzmann", "metropolis"])
@pytest.mark.parametrize("order", ["random", "turn"])
def test_the_bounds_that_spare_an_exp_change_no_decision(order, rule, off):
    rng, units, sweeps = np.random.default_rng(5), 23, 300
    upper = np.triu(rng.normal(size=(units, units)) * (rng.random((units, units)) < 0.25), 1)
    weights, cooling = upper + upper.T, {"temperature": 4, "final_temperature": 0.1, "epochs": sweeps}
    how = {"order": order, "rule": rule, "states": "bipolar" if off else "binary", "restarts": 1}
    run = study(weights, model="boltzmann", problem="matrix", **cooling, **how).run
    start = run.snapshot().state
    u, draws, energies = start["u"][0], splitmix(int(start["chance"][0, 0])), []
    for temperature in np.geomspace(4, 0.1, sweeps):
        for unit, draw in sweep_draws(draws, u, order):
            change = 1 + off - 2 * u[unit]
            odds = np.exp(min(change * (weights[unit] @ u) / temperature, 700))
            u[unit] += change * (draw < (odds if rule == "metropolis" else odds / (1 + odds)))
        energies.append(-0.5 * u @ weights @ u)
    while not run.finished:
        run.advance(int(rng.integers(1, 60)))
    assert run.snapshot().curves["energy"][1:] == pytest.approx(energies)


@pytest.mark.parametrize("rule", ["random-level", "fixed-level"])
def test_the_shortcuts_do_not(rule):
    assert total_variation(rule=rule) > 0.1


@pytest.mark.parametrize(
    ("rule", "gap", "is_on", "expected"),
    [
        ("boltzmann", -2, False, 0.268941),
        ("metropolis", -2, False, 0.367879),
        ("metropolis", 2, True, 0.632121),
        ("random-level", -2, False, 0.537883),
        ("random-level", 0.1, False, 1),
        ("fixed-level", -2, False, 1),
        ("fixed-level", -3, True, 0),
        ("greedy", 0, True, 1),
        ("greedy", 0, False, 0),
    ],
)
def test_each_rule_by_hand_at_temperature_2(rule, gap, is_on, expected):
    assert probability_on(float(gap), is_on, Firing(RULES.index(rule), 2.0, 0.25)) == pytest.approx(
        expected, abs=1e-6
    )


@pytest.mark.parametrize(
    ("cooling", "expected"),
    [
        ("geometric", [8, 4, 2, 1]),
        ("linear", [8, 17 / 3, 10 / 3, 1]),
        ("inverse", [8, 4, 8 / 3, 2]),
        ("logarithmic", 8 / np.log([2, 3, 4, 5])),
        ("constant", [8] * 4),
    ],
)
def test_schedules(cooling, expected):
    done = finished(sample("annealing-cut", cooling=cooling, temperature=8, final_temperature=1, epochs=4))
    assert done.run.snapshot().curves["temperature"][1:] == pytest.approx(expected)


def test_a_cooling_ends_at_its_final_temperature():
    assert (
        finished(sample("annealing-cut", cooling="inverse", temperature=8, final_temperature=1)).run.epoch
        == 8
    )


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.integers(0, 999), st.sampled_from(["binary", "bipolar"]), st.sampled_from([0.15, 1]))
def test_greedy_descent_never_climbs_and_the_tracked_energy_is_true(seed, states, density):
    rng = np.random.default_rng(seed)
    upper = np.triu(rng.normal(size=(14, 14)) * (rng.random((14, 14)) < density), 1)
    weights, theta = upper + upper.T, rng.normal(size=14)
    table = np.column_stack([weights, theta])
    done = study(
        table, model="boltzmann", problem="matrix", states=states, rule="greedy", epochs=9, seed=seed
    )
    done.advance()
    snapshot = done.run.snapshot()
    u, energies = snapshot.state["u"][0], snapshot.curves["energy"]
    assert (np.diff(energies) <= 1e-12).all() and energies[-1] == pytest.approx(
        theta @ u - 0.5 * u @ weights @ u
    )


@pytest.mark.parametrize("moves", ["units", "reversals"])
def test_the_tour_is_the_shortest_of_all(moves):
    cities = np.random.default_rng(1).random((7, 2))

    def length(order):
        return np.linalg.norm(cities[list(order)] - cities[np.roll(order, 1)], axis=1).sum()

    found = nnstudio.anneal(cities, moves=moves, epochs=1000)
    assert sorted(found.solution) == list(range(1, 8))
    shortest = min(length((0, *rest)) for rest in itertools.permutations(range(1, 7)))
    assert [found.objective, found.energy, length(np.array(found.solution) - 1)] == pytest.approx(
        [shortest] * 3
    )


def test_an_invalid_tour_is_never_a_solution():
    done = nnstudio.anneal(sample("annealing-tour").table, problem="tsp", penalty=5, epochs=600)
    assert (done.objective, done.solution) == (None, None) and "No valid solution" in told(done.network.notes)


@pytest.mark.parametrize("count", [8, 16])
def test_no_queen_attacks_another(count):
    columns = nnstudio.anneal(sample("annealing-queens").table, problem="queens", queens=count).solution
    for slope in (-1, 0, 1):
        assert len({column + slope * row for row, column in enumerate(columns)}) == count


def test_a_ring_of_five_is_cut_in_four_places(tmp_path):
    (tmp_path / "ring.txt").write_text("5 5\n1 2 1\n2 3 1\n3 4 1\n4 5 1\n5 1 1\n")
    result = CliRunner().invoke(main, ["anneal", str(tmp_path / "ring.txt"), "--seconds", "0.05", "--json"])
    printed = json.loads(result.stdout)
    assert (printed["objective"], printed["energy"]) == (4, -4)
    assert np.count_nonzero(np.diff(printed["solution"], append=printed["solution"][0])) == 4


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([[0, 1, 2], [1, 0, 3], [2, 4, 0]], "row 2, column 3 holds 3"),
        ([[0, 1, 2], [1, 5, 3], [2, 3, 0]], "Row 2 of the matrix is not 0"),
        ([[0, 1], [1, 0], [2, 3]], "one column for each of its 3 rows"),
    ],
)
def test_a_malformed_matrix_is_named(rows, words):
    with pytest.raises(nnstudio.Problem, match=words):
        nnstudio.anneal(rows, problem="matrix")


@pytest.mark.parametrize(
    ("edges", "cut"), [([(n, n + 1, 2) for n in range(1, 10)], 18), ([(1, n, 3) for n in range(2, 11)], 27)]
)
def test_node_numbers_that_look_like_a_count_of_the_rows_are_still_nodes(edges, cut):
    assert nnstudio.anneal(edges).objective == cut


SQUARE = "NODE_COORD_SECTION\n1 0 0\n2 0 3.4\n3 3.4 3.4\n4 3.4 0\nEOF\n"


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("EDGE_WEIGHT_TYPE : EUC_2D\n" + SQUARE, 12),
        ("edge_weight_type: ceil_2d\r\n" + SQUARE, 16),
        (
            "EDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n1 9 2\n3 9\n4\n",
            10,
        ),
    ],
)
def test_tsplib_files_say_how_distance_is_measured(tmp_path, text, length):
    (tmp_path / "four.tsp").write_text("NAME: four\nTYPE: TSP\nDIMENSION: 4\n" + text)
    assert nnstudio.anneal(tmp_path / "four.tsp", epochs=300).objective == length


@pytest.mark.parametrize(
    ("text", "words"), [("DIMENSION: 5\n" + SQUARE, "cut short"), ("TYPE: ATSP\n" + SQUARE, "ATSP")]
)
def test_a_bad_tsplib_file_is_named(tmp_path, text, words):
    (tmp_path / "bad.tsp").write_text(text)
    with pytest.raises(nnstudio.Problem, match=words):
        read_table(tmp_path / "bad.tsp")


def test_annealing_reaches_the_lowest_energy_far_more_often_than_greedy_descent():
    cut = Study(sample("annealing-cut"))
    _, greedy, annealed = view(cut, "greedy").draw(cut.run.snapshot()).series
    lowest = min(greedy.y.min(), annealed.y.min())
    assert np.mean(annealed.y == lowest) > 0.3 + np.mean(greedy.y == lowest)


def test_reheating_and_a_dragged_schedule():
    cut = finished(sample("annealing-cut"))
    assert cut.follow(view(cut, "annealing").interact(cut.experiment, cut.run.snapshot(), Pressed(0)))
    cut.advance()
    curves = cut.run.snapshot().curves
    assert curves["epoch"][-1] == 800 and curves["temperature"][401] == curves["temperature"][1]
    assert curves["energy"][401:420].mean() > curves["energy"][400] + 2
    handles = HandlesMoved(((1, 4), (200, 8), (400, 1)))
    drawn = finished(
        view(cut, "schedule").interact(sample("annealing-cut", epochs=5), cut.run.snapshot(), handles)
    )
    assert drawn.run.snapshot().curves["temperature"][1:] == pytest.approx([4, 32**0.5, 8, 8**0.5, 1])


@pytest.mark.parametrize(("states", "off"), [("bipolar", -1), ("binary", 0)])
def test_the_divergence_is_that_of_every_state_listed(states, off):
    run = Study(sample("boltzmann-encoder", states=states, learning_rate=1)).run
    run.advance(20)
    snapshot = run.snapshot()
    w, theta = snapshot.weights["W"], snapshot.weights["theta"]
    every = np.array(list(itertools.product((off, 1), repeat=10)))
    odds = np.exp([u @ w @ u / 2 - theta @ u for u in every])
    assert snapshot.model.problem.probabilities(snapshot.weights).ravel() == pytest.approx(odds / odds.sum())
    seen = [odds[np.all((every[:, :8] > 0) == (row > 0), axis=1)].sum() / odds.sum() for row in run.data.x]
    assert snapshot.curves["divergence"][-1] == pytest.approx(np.mean(np.log(0.25 / np.array(seen))))


def test_the_encoder_is_learned_from_most_seeds():
    def is_learned(seed):
        snapshot = finished(sample("boltzmann-encoder", seed=seed)).run.snapshot()
        probabilities = snapshot.model.problem.probabilities(snapshot.weights)[
            [0b00010001 << place for place in range(4)]
        ]
        return len(set(probabilities.argmax(axis=1))) == 4 and probabilities.sum() > 0.75

    learned = [is_learned(seed) for seed in range(7)]
    assert learned[sample("boltzmann-encoder").seed] and sum(learned) >= 5


def test_the_ten_city_optimum_is_found_from_nine_seeds_in_ten(test_data):
    lengths = [
        nnstudio.anneal(test_data / "public" / "tsp_hopfield_tank10.csv", seed=seed).objective
        for seed in range(10)
    ]
    assert np.isclose(lengths, 2.690671, atol=1e-6).sum() >= 9


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("burma14.tsp", 3323, 3323 * 1.03),
        ("berlin52.tsp", 7542, 7542 * 1.05),
        ("G1.txt", 11615, 11624),
        ("G11.txt", 562, 564),
    ],
)
def test_published_problems_on_defaults(test_data, name, low, high):
    assert low <= nnstudio.anneal(test_data / "public" / name).objective <= high


@pytest.mark.parametrize("rule", RULES)
def test_a_step_in_turn_is_explained_by_the_draw_that_decided_it(rule):
    run = Study(sample("annealing-cut", order="turn", rule=rule)).run
    for step in range(60):
        before = run.snapshot().state["u"][0]
        run.advance(1)
        flipped = np.flatnonzero(run.snapshot().state["u"][0] != before).tolist()
        says_so = "The unit flips." in told(stage.remark for stage in run.explain())
        assert flipped == [step % len(before)] * says_so
