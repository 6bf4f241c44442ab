"""Stepping by phase, step and epoch, and what it shows, for every family and every trainer."""

import numpy as np
import pytest

from nnstudio.analysis.study import Study
from nnstudio.engine.explain.highlight import lit
from nnstudio.engine.explain.trace import turning_point
from nnstudio.engine.figures import Diagram, Figure, Tiles
from nnstudio.engine.training.stepping import Stepper
from tests.engine.suite import MAIN_CASES, PART_CASES, Case, bits, finished, outcome, state

every_rule = pytest.mark.parametrize("case", MAIN_CASES + PART_CASES, ids=str)


def move(stepper, count, unit):
    for _ in stepper.move(count, unit):
        pass


def stepper_of(case, **changes):
    return Stepper(Study(case.experiment(**changes)).run)


def view(run, key):
    return next(each for each in run.model.views(run.data) if each.key == key).draw(run.snapshot())


@every_rule
def test_each_unit_goes_forward_and_back_to_the_same_bits(case):
    for unit in stepper_of(case).run.step_units:
        stepper, way = stepper_of(case), []
        run = stepper.run
        while len(way) < (12 if unit == "phase" else 4) and not run.stop:
            way.append((state(run), stepper.phase))
            move(stepper, 1, unit)
            assert (state(run), stepper.phase) != way[-1] or run.stop
            assert unit != "epoch" or run.stop or run.epoch == len(way)
        if run.stop:
            # The last move was cut short, or went back to better weights: set out from where it began.
            way.pop()
            move(stepper, -(10**6), "step")
            move(stepper, len(way), unit)
        for moment in reversed(way):
            move(stepper, -1, unit)
            assert (state(run), stepper.phase) == moment, unit


@every_rule
def test_phases_leave_no_mark_on_the_result(case):
    study = Study(case.experiment())
    stepper = Stepper(study.run)
    for count in (6, -4, 3):
        move(stepper, count, "phase")
    study.advance()
    assert outcome(study) == outcome(finished(case.experiment()))


@every_rule
def test_the_weights_change_in_the_phase_that_says_so(case):
    stepper, plain = stepper_of(case), stepper_of(case).run
    run = stepper.run
    if "phase" not in run.step_units:
        return
    before = state(plain)
    plain.advance(1)
    plain.seek(1)
    trace = plain.explain()
    assert len(trace) > 1
    for phase in range(len(trace)):
        move(stepper, 1, "phase")
        if run.stop and run.stop.kept_step == 0:
            break
        assert (stepper.phase, stepper.trace()) == (phase, trace)
        assert state(run) == (before if phase < turning_point(trace) else state(plain))
        shown = stepper.as_shown(run.snapshot())
        if phase == 0:
            assert all(isinstance(each.draw(shown), Figure) for each in run.model.views(run.data))


@every_rule
def test_every_weight_that_a_step_names_lights_up_in_the_diagram(case):
    run = stepper_of(case).run
    run.advance(1)
    figures = [each.draw(run.snapshot()) for each in run.model.views(run.data)]
    for diagram in (figure for figure in figures if isinstance(figure, Diagram)):
        sums = [each for stage in run.explain() for each in stage.sums if each.spots]
        assert sums
        for each in sums:
            shown = lit(diagram, each.spots)
            assert any(np.any(layer.lit) for layer in shown.layers), str(each)
            if "," in each.address:
                assert [value for links in shown.links for value in links.weights[links.lit]] == [each.value]


def test_back_propagation_lights_its_way_forward_and_back():
    run = stepper_of(Case("xor")).run
    run.advance(1)
    diagram = view(run, "network")

    def lights(spots):
        shown = lit(diagram, spots)
        return [int(each.lit.sum()) for each in shown.layers], [int(each.lit.sum()) for each in shown.links]

    forward, error, backward, _ = run.explain()
    assert lights(forward.spots) == ([0, 3, 1], [6, 3])
    assert lights(forward.sums[1].spots) == ([0, 1, 0], [2, 0])
    assert lights(error.spots) == ([0, 0, 1], [0, 0])
    assert lights(backward.spots) == ([0, 3, 0], [0, 3])


@pytest.mark.parametrize("sample", ["hopfield-letters", "bam-pairs"])
def test_a_memory_marks_the_unit_whose_field_is_shown(sample):
    stepper = stepper_of(Case(sample))
    move(stepper, 1, "phase")
    run, field = stepper.run, stepper.trace()[0].sums[0]
    figures = [lit(each.draw(run.snapshot()), field.spots) for each in run.model.views(run.data)]
    tiles = [tile for each in figures if isinstance(each, Tiles) for tile in each.tiles]
    unit = int(field.name[1:].translate(str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")))
    assert run.step == 0 and [tile.marked for tile in tiles if tile.marked is not None] == [unit - 1]


def test_counter_propagation_shows_one_layer_change_at_a_time():
    stepper = stepper_of(Case("counterprop-throw"))
    start = stepper.run.snapshot().weights
    for changed in ([], ["W"], ["W", "V"]):
        move(stepper, 1, "phase")
        shown = stepper.as_shown(stepper.run.snapshot()).weights
        assert [name for name in "WV" if bits(shown[name]) != bits(start[name])] == changed


def test_a_step_that_is_partly_shown_counts_as_one():
    stepper = stepper_of(Case("xor"))
    for count, unit, step in ((1, "step", 2), (-1, "step", 1), (1, "epoch", 4), (-1, "epoch", 0)):
        move(stepper, -99, "step")
        move(stepper, 6, "phase")
        assert (stepper.run.step, stepper.phase) == (1, 1)
        move(stepper, count, unit)
        assert (stepper.run.step, stepper.phase) == (step, None)


def test_epochs_of_unequal_length_end_where_the_epoch_turns():
    plain, stepper, ends = stepper_of(Case("art1-letters")).run, stepper_of(Case("art1-letters")), [0]
    while not plain.finished:
        plain.advance(1)
        ends += [plain.step] * (plain.epoch == len(ends))
    assert len(set(np.diff(ends))) > 1
    for end in ends[1:]:
        move(stepper, 1, "epoch")
        assert stepper.run.step == end
    for end in ends[-2::-1]:
        move(stepper, -1, "epoch")
        assert stepper.run.step == end


def test_phases_stop_at_both_ends_of_a_run():
    stepper = stepper_of(Case("midges"), epochs=2)
    start = state(stepper.run)
    move(stepper, 1000, "phase")
    assert (stepper.run.step, stepper.phase) == (2, len(stepper.trace()) - 1)
    assert bits(stepper.run.curves) == bits(finished(Case("midges").experiment(epochs=2)).run.curves)
    move(stepper, -1000, "phase")
    assert (state(stepper.run), stepper.phase) == (start, None)


@pytest.mark.parametrize(
    ("sample", "changes"),
    [
        ("curve", {"trainer": "online", "learning_rate": 1e3, "transfer": "purelin,purelin"}),
        ("curve", {"trainer": "traingd", "learning_rate": 1e3, "transfer": "purelin,purelin"}),
        ("adaline-rate", {"learning_rate": 1e3}),
    ],
)
def test_phases_lead_through_a_divergence_to_the_same_sound_weights(sample, changes):
    stepper, whole = stepper_of(Case(sample), **changes), finished(Case(sample).experiment(**changes)).run
    move(stepper, 10**4, "phase")
    assert whole.stop.reason == "diverged"
    assert (state(stepper.run), stepper.run.stop) == (state(whole), whole.stop)
