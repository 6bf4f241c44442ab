"""The Compare tab, by clicks."""

import threading

import numpy as np
from PySide6.QtCore import QPoint

from tests.gui.user import cell_text


def opened(user, sample):
    user.open_sample(sample)
    user.tab("compare")
    return user.bench.compare


def click_line(user, table, line):
    user.click(table.viewport(), table.visualRect(table.model().index(line, 0)).center())


def begin_a_long_comparison(user):
    tab = opened(user, "curve")
    user.set("epochs", "10000000")
    user.set("goal", "0")
    user.pick(user.editor("trainer").field, "traingdm")
    user.pick(tab.first.setting, "learning_rate")
    user.press("Run trials")
    user.until(lambda: any(row.trials for row in tab.comparison.ranking.rows))
    return tab, set(tab.comparison.runner._processes)


def nothing_is_left(processes):
    assert processes and all(process.poll() is not None for process in processes)
    assert "nnstudio-comparison" not in [thread.name for thread in threading.enumerate()]


def test_ticked_trainers_are_compared_and_a_run_is_adopted_as_one_edit(user):
    tab = opened(user, "midges")
    before = user.session.experiment
    for name, box in tab.first.ticks.boxes.items():
        if box.isChecked() != (name in ("trainlm", "traingdm")):
            user.click(box, QPoint(6, box.height() // 2))
    user.type_into(tab.seeds, "2")
    user.until(lambda: not tab.comparison.is_running)
    assert [cell_text(tab.table, line, 0) for line in range(2)] == ["trainlm", "traingdm"]
    assert all(plot.view.figure.log_y for plot in (tab.by_epoch, tab.by_time))

    click_line(user, tab.table, 1)
    assert [each.name for each in tab.by_epoch.view.figure.series] == ["", "traingdm", "traingdm"]
    user.pick(tab.run, 3)
    user.press("Adopt")
    user.wait()
    assert (user.settings["trainer"], user.settings["seed"]) == ("traingdm", 3)
    compared = tab.comparison.ranking.rows[1].trials[3].record.starts[0]
    weights = next(each.state["w"] for each in compared.checkpoints if each.step == compared.step)
    np.testing.assert_array_equal(user.frame.snapshot.state["w"], weights)
    assert user.frame.finished and user.frame.network.scores["test"]
    assert "traingdm (in use)" in user.words() and "have changed" not in user.words()
    user.undo()
    assert user.session.experiment is before

    user.set("epochs", "7")
    assert "have changed since this comparison" in user.words()
    user.undo()
    assert "have changed" not in user.words()


def test_a_bad_list_is_named_and_a_configuration_that_cannot_work_says_why(user):
    tab = opened(user, "curve")
    user.pick(tab.first.setting, "hidden")
    user.type_into(tab.first.line, "3, many")
    assert "cannot be “many”" in user.words() and tab.comparison.runner is None
    user.type_into(tab.first.line, "9000, 3")
    user.until(lambda: not tab.comparison.is_running)
    assert cell_text(tab.table, 1, len(tab.table.cells.headers) - 1) == "cannot run"
    click_line(user, tab.table, 1)
    assert "Use fewer hidden units" in user.words() and not tab.adopt.isEnabled()
    click_line(user, tab.table, 1)
    assert tab.adopt.isEnabled()
    user.press("Values…")
    assert tab.first.line.isVisible() and tab.first.line.text() == "9000, 3"


def test_one_click_compares_a_model_that_has_no_error(user):
    tab = opened(user, "art1-letters")
    user.press("Run trials")
    user.until(lambda: not tab.comparison.is_running)
    assert "no error to rank by" in user.words()
    assert len(tab.by_epoch.view.figure.series) > 1 and not tab.by_epoch.view.figure.log_y


def test_curves_are_live_and_stop_ends_the_comparison(user):
    tab, processes = begin_a_long_comparison(user)
    reach = tab.by_epoch.view.figure.x_range[1]
    user.until(lambda: tab.by_epoch.view.figure.x_range[1] > reach)
    user.press("Stop")
    nothing_is_left(processes)
    assert "Stopped at" in user.words()


def test_opening_another_document_ends_the_comparison(user):
    tab, processes = begin_a_long_comparison(user)
    user.session.undo_stack.setClean()
    user.window.commands.home.trigger()
    user.open_sample("xor")
    nothing_is_left(processes)
    assert tab.comparison.runner is None


def test_closing_the_window_ends_the_comparison_from_any_tab(user):
    _, processes = begin_a_long_comparison(user)
    user.tab("train")
    user.window.close_without_asking()
    nothing_is_left(processes)
