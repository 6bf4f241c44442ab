"""What every family and every trainer must do. `suite.py` finds the cases."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from nnstudio.analysis.network import Trained
from nnstudio.analysis.study import Study
from nnstudio.data.table import Column, Table
from nnstudio.engine.families import FAMILIES
from nnstudio.engine.figures import Blank, Figure
from nnstudio.project import Project, open_project, save_project
from nnstudio.support.messages import Problem
from tests.engine.calculator import check_step
from tests.engine.suite import (
    CASES,
    MAIN_CASES,
    PART_CASES,
    SETTINGS,
    bits,
    finished,
    halfway,
    outcome,
    samples_of,
    state,
)

every_case = pytest.mark.parametrize("case", CASES, ids=str)
every_family = pytest.mark.parametrize("case", MAIN_CASES, ids=str)


def reopened(study, folder):
    save_project(Project(study.experiment, study.record()), folder / "saved.nns")
    project = open_project(folder / "saved.nns")
    return Study(project.experiment, project.record)


def figures(study):
    snapshot = study.run.snapshot()
    return [view.draw(snapshot) for view in snapshot.model.views(study.data)]


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_the_family_has_a_sample(family):
    assert samples_of(family)


@every_case
def test_the_same_seed_gives_the_same_result(case):
    assert outcome(finished(case.experiment(seed=7))) == outcome(finished(case.experiment(seed=7)))


@every_case
@pytest.mark.parametrize("chunks", [(1,), (3, 1, 17, 2)], ids=str)
def test_any_chunking_equals_one_run(case, chunks):
    study, sizes = Study(case.experiment()), itertools.cycle(chunks)
    while not study.finished:
        study.advance(next(sizes))
    assert outcome(study) == outcome(finished(case.experiment()))


@every_case
def test_save_and_resume_equals_an_unbroken_run(case, tmp_path):
    whole = outcome(finished(case.experiment()))
    study = reopened(halfway(case.experiment()), tmp_path)
    study.advance()
    assert outcome(study) == whole
    assert outcome(reopened(study, tmp_path)) == whole


@every_case
def test_steps_forward_and_back_restore_the_bits(case):
    run, states = Study(case.experiment()).run, {}
    while not run.finished and run.step < 60:
        states[run.step] = state(run)
        run.advance(1)
    assert states
    run.advance()
    for step in reversed(states):
        run.seek(step)
        assert state(run) == states[step]


@pytest.mark.parametrize("case", MAIN_CASES + PART_CASES, ids=str)
def test_a_change_made_mid_run_replays(case, tmp_path):
    experiment = case.experiment()
    # A stop by the clock is the one thing that does not repeat.
    live = [spec.name for spec, _ in experiment.model.entries() if spec.live]
    for name in [name for name in live if name not in ("seconds", "addressed_in")]:
        value = case.other_values(experiment, name)[0]
        study = halfway(experiment)
        assert study.follow(experiment.with_values({name: value}))
        study.advance()
        expected = outcome(study)

        again = Study(experiment)
        again.replay(study.run.log)
        again.advance()
        assert outcome(again) == expected, name

        study = reopened(study, tmp_path)
        study.run.seek(0)
        study.advance()
        assert outcome(study) == expected, name


def check_same(answers, expected):
    # BLAS rounds a lone row differently in the last place.
    is_text = expected.dtype == object
    assert np.all(
        answers == (expected if is_text else pytest.approx(expected, rel=1e-12, abs=1e-12, nan_ok=True))
    )


def check_that_only_the_past_counts(network):
    """An answer stays when all is taken away but the earlier rows of its own sequence."""
    table, timeline = network.data.table, network.data.timeline
    together = network.predict_table(table).table.columns[len(table.columns) :]
    for last in np.unique(np.linspace(0, table.rows - 1, 12).astype(int)):
        rows = np.flatnonzero(timeline.sequence[: last + 1] == timeline.sequence[last])
        past = Table("past", tuple(replace(each, values=each.values[rows]) for each in table.columns))
        answered = network.predict_table(past).table
        for column in together:
            if column.name != "outside_training_range":
                check_same(answered.column(column.name).values, column.values[rows])


@every_case
def test_predicting_changes_nothing_and_a_row_needs_only_its_past(case):
    study = halfway(case.experiment())
    x = study.data.x.copy()
    together = study.run.predict(x).values
    if study.data.is_sequential:
        check_that_only_the_past_counts(Trained(study))
    if not study.data.inputs.line.remembers:
        alone = np.concatenate([study.run.predict(x[[row]]).values for row in range(len(x))])
        check_same(alone, together)
        check_same(study.run.predict(x[::-1]).values[::-1], together)
    assert bits(x) == bits(study.data.x)
    study.advance()
    assert outcome(study) == outcome(finished(case.experiment()))


@every_case
def test_the_arithmetic_shown_is_right(case):
    run = Study(case.experiment()).run
    assert run.explain() == ()
    last = finished(case.experiment()).run.furthest
    run.advance()
    for step in sorted({*range(1, min(last, 8)), last // 2 + 1, last}):
        run.seek(step)
        before = state(run)
        assert check_step(run) > 0
        assert state(run) == before


@pytest.mark.parametrize(("case", "name"), SETTINGS, ids=str)
def test_every_setting_changes_something(case, name):
    def seen(experiment):
        study = finished(experiment)
        snapshot = study.run.snapshot()
        tested = study.held_out, study.record().forecasts, study.plan.series
        return bits([dict(snapshot.weights), snapshot.curves, snapshot.stop, tested, figures(study)])

    experiment, values = case.trial(name)
    usual = seen(experiment)
    for value in values:
        assert seen(experiment.with_values({name: value})) != usual, f"{name}={value} changed nothing"


@every_family
@pytest.mark.parametrize("fault", ["text", "empty", "absent"])
def test_bad_data_gives_a_problem_that_names_the_column(case, fault):
    experiment = case.experiment()
    table, inputs = experiment.table, Study(experiment).plan.column_roles.inputs
    good = next(column for column in map(table.column, inputs) if column.kind == "number")
    bad = {
        "text": replace(good, values=np.append(np.nan, good.values[1:]), strays=((0, "oops"),)),
        "empty": replace(good, values=np.full(table.rows, np.nan)),
        "absent": Column("another", "number", good.values),
    }[fault]
    spoiled = replace(table, columns=tuple(bad if each is good else each for each in table.columns))
    with pytest.raises(Problem, match=f"“{good.name}”"):
        Study(replace(experiment, table=spoiled).with_values({"inputs": inputs}))
    network = Trained(finished(experiment))
    if fault == "empty":
        said = "typical value" if network.data.inputs.fills else "no prediction"
        assert said in str(network.predict_table(spoiled).notes[0])
    else:
        with pytest.raises(Problem, match=f"“{good.name}”"):
            network.predict_table(spoiled)


@every_case
@pytest.mark.parametrize("moment", [Study, halfway, finished], ids=["start", "middle", "end"])
def test_every_view_draws(case, moment):
    study = moment(case.experiment())
    drawn, network = figures(study), Trained(study)
    assert drawn
    assert all(isinstance(figure, Figure) for figure in drawn)
    assert moment is Study or not any(isinstance(figure, Blank) for figure in drawn)
    assert str(network.model.progress(network.snapshot))
    for block in network.blocks():
        assert block.values.size == len(block.row_names) * len(block.column_names)
    frozen = bits(drawn)
    study.advance()
    assert bits(drawn) == frozen
