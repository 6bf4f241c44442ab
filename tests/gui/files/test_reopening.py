"""A project that is saved and opened again through the window is as it was left."""

import math
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt

from nnstudio.engine.families import FAMILIES
from nnstudio.gui.files.project_transfer import opened_project
from nnstudio.lessons.samples import all_samples
from nnstudio.project import open_project, save_project
from tests.gui.user import cell_text

CTRL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


def saved(user, folder):
    user.key(Qt.Key.Key_S, CTRL | Qt.KeyboardModifier.ShiftModifier)
    user.name_file(path := folder / f"{len(list(folder.glob('*.nns')))}.nns")
    return path


def reopen(user, path):
    """By way of another document, so that nothing is right only because it was left on show."""
    user.session.undo_stack.setClean()
    user.session._worked_since_save = False
    user.drop(all_samples()["midges"].folder / "midges.csv")
    user.drop(path)
    user.wait()
    assert user.session.path == path and not user.session.has_unsaved_work


def moment(user):
    snapshot = user.frame.snapshot
    arrays = {**snapshot.state, "history": snapshot.curves.rows}
    return snapshot.step, user.settings, {name: array.tobytes() for name, array in arrays.items()}


def test_each_family_reopens_as_it_was_and_goes_on_to_the_same_bits(user, tmp_path):
    for family in FAMILIES:
        sample = next(each for each in all_samples().values() if each.model == family.name)
        user.session.undo_stack.setClean()
        user.session._worked_since_save = False
        user.window.files.open_sample(sample)
        user.wait()
        user.session.move(3)
        user.wait()
        table, left, views = user.session.experiment.table, moment(user), list(user.bench.train.cards)
        path = saved(user, tmp_path)
        user.session.move(4)
        user.wait()
        unbroken = moment(user)
        reopen(user, path)
        assert moment(user) == left and list(user.bench.train.cards) == views, family.name
        assert user.session.lesson == sample.lesson
        for before, after in zip(table.columns, user.session.experiment.table.columns, strict=True):
            np.testing.assert_array_equal(before.values, after.values)
        user.session.move(4)
        user.wait()
        assert moment(user) == unbroken, family.name


def faded(user):
    curves = user.bench.train.cards["error"].view.figure.series
    return [(str(each.name), each.y.tolist()) for each in curves if each.faded]


def test_earlier_curves_the_enlarged_view_the_speed_and_the_unit(user, tmp_path):
    user.open_sample("xor")
    user.train()
    user.set("seed", "12")
    user.train()
    user.bot.keyClick(user.bench.transport.speed, Qt.Key.Key_Home)
    user.key(Qt.Key.Key_1, ALT)
    user.click(user.bench.train.cards["error"].enlarge)
    user.wait()
    curves = faded(user)
    reopen(user, saved(user, tmp_path))
    assert len(curves) == 1 and faded(user) == curves
    assert [key for key, card in user.bench.train.cards.items() if card.isVisible()] == ["error"]
    assert (user.session.speed, user.session.step_unit) == (1, "phase")


def test_the_results_page_and_the_forecast_even_from_behind_another_tab(user, tmp_path):
    user.open_sample("beijing")
    user.train()
    user.tab("results")
    results, panel = user.bench.results, user.bench.predict.ahead.panel
    bar = results.tabs.tabBar()
    user.click(bar, bar.tabRect(results.tabs.indexOf(results.residuals)).center())
    user.tab("predict")
    user.pick(panel.level, "No band")
    user.type_into(panel.steps.lineEdit(), "9")
    user.tab("data")
    reopen(user, path := saved(user, tmp_path))
    user.key(Qt.Key.Key_S, CTRL)
    user.wait()
    reopen(user, path)
    user.tab("results")
    assert results.residuals.isVisible() and user.session.speed == math.inf
    user.tab("predict")
    assert panel.isVisible() and panel.forecast.table.rows == 9 and panel.level.currentText() == "No band"


def compared(user):
    user.open_sample("xor")
    user.step(3)
    user.set("seed", "12")
    user.tab("compare")
    tab = user.bench.compare
    tab.seeds.setText("2")
    tab.search("hidden", [(2,), (3,)])
    user.until(lambda: not tab.comparison.is_running)
    return tab


def test_a_comparison_keeps_its_table_and_curves_and_its_runs_can_be_adopted(user, tmp_path):
    tab = compared(user)
    table, seed = tab.comparison.ranking.table(), tab.run.currentData()
    trial = tab.comparison.ranking.best.trials[seed]
    reopen(user, saved(user, tmp_path))
    assert tab.table.isVisible() and tab.comparison.ranking.table() == table and cell_text(tab.table, 0, 0)
    assert "have changed since this comparison" not in user.words()
    np.testing.assert_array_equal(tab.comparison.ranking.best.trials[seed].points, trial.points)
    user.press("Adopt")
    user.wait()
    np.testing.assert_array_equal(user.frame.snapshot.curves.rows, trial.record.starts[0].history)


NONSENSE = [None, True, -1, 10**400, math.nan, "x", [], [[]], {}, {"a": 1}, np.zeros((2, 3)), np.array(["a"])]


def places(value, path=()):
    yield path
    if isinstance(value, dict | list) and path[-1:] != ("settings",):
        for key in value if isinstance(value, dict) else range(min(len(value), 1)):
            yield from places(value[key], (*path, key))


def spoiled(value, path, nonsense):
    if not path:
        return nonsense
    value = value.copy()
    value[path[0]] = spoiled(value[path[0]], path[1:], nonsense)
    return value


def test_nonsense_anywhere_in_the_view_costs_none_of_the_work(user, tmp_path):
    tab = compared(user)
    project, rng = open_project(saved(user, tmp_path)), random.Random(1)
    assert project.view["earlier"] and project.view["race"]
    for path in list(places(project.view))[1:]:
        for nonsense in NONSENSE:
            opened = opened_project(replace(project, view=spoiled(project.view, path, nonsense)))
            user.session.comparison.replace(opened.comparison)
            user.session.compared.emit()
            user.bench.show_view(opened.view | {"tab": "compare"})
    for path in rng.sample(list(places(project.view))[1:], 5):
        view = spoiled(project.view, path, rng.choice(NONSENSE[:3]))
        save_project(replace(project, view=view), file := tmp_path / "odd.nns")
        reopen(user, file)
        assert user.settings == project.experiment.values() and not tab.comparison.is_running


def test_the_kept_project_still_has_its_comparison_its_earlier_curve_and_its_starts(user):
    path = Path(__file__).parents[2] / "projects" / "window-v2.nns"
    user.drop(path)
    user.wait()
    ranking = user.session.comparison.ranking
    assert user.bench.compare.table.isVisible() and user.bench.compare.table.model().rowCount() == 2
    assert len(ranking.best.trials) == 2 and user.session.lesson.title == "Two kinds of midge"
    user.tab("train")
    assert len(faded(user)) == 1 and len(open_project(path).record.start_weights) == 5
