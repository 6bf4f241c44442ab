"""What random use found: things done in the moment before the worker has answered."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QToolButton

from nnstudio.gui.language import MENU_TITLE, window_of
from nnstudio.render.language import speak


def test_the_weights_of_the_model_before_are_not_given_to_the_next(user):
    user.open_sample("xor")
    user.tab("weights")
    keep = next(each for each in user.window.findChildren(QToolButton) if each.text() == "Start from these")
    user.session.set_values({"model": "som"}, "")
    user.click(keep)
    assert user.session.undo_stack.count() == 1 and not user.window.banner.isVisible()


def test_a_job_may_abandon_another_that_has_ended_too(user):
    session, done = user.session, []
    first = session.run_job("", list, lambda _: session.abandon(second))
    second = session.run_job("", list, done.append)
    first.future.result(), second.future.result()
    user.wait()
    assert not done


@pytest.mark.parametrize(("text", "epochs"), [("0.01", None), ("77", 77)])
def test_a_field_may_go_while_it_is_typed_in(user, text, epochs):
    user.open_sample("xor")
    before, line = user.settings["epochs"], user.editor("epochs").line
    user.click(line)
    line.selectAll()
    user.bot.keyClicks(line, text)
    user.click(user.bench.designer.all_settings)
    assert user.settings["epochs"] == (epochs or before)


def test_a_view_of_the_model_before_is_not_recorded(user, tmp_path):
    user.open_sample("xor")
    user.choose_in_menu(user.bench.train.cards["error"].menu, "Record as GIF")
    user.session.set_values({"model": "art1"}, "")
    user.wait()
    user.name_file(tmp_path / "film.gif")
    assert "Record it again" in user.words() and not (tmp_path / "film.gif").exists()


def test_a_view_that_went_while_its_menu_was_open_is_not_recorded(user, tmp_path):
    user.open_sample("adaline-adapt")
    before = dict(user.bench.train.cards)
    for card in before.values():
        card.deleteLater = lambda: None  # As under an open menu, whose own event loop puts deletion off.
    user.session.set_values({"mode": "design"}, "")
    user.wait()
    (gone,) = before.keys() - {view.key for view in user.session.design.views}
    next(each for each in before[gone].menu.actions() if "GIF" in each.text()).trigger()
    user.name_file(tmp_path / "film.gif")
    user.wait()
    assert "Record it again" in user.words() and not (tmp_path / "film.gif").exists()


def test_a_presented_view_may_shrink_back_and_give_its_place_to_another(user):
    user.open_sample("xor")
    train = user.bench.train
    unasked = [view.key for view in user.session.design.views if not view.extra]
    extras = [view.key for view in user.session.design.views if view.extra]
    train.restore({"views": dict.fromkeys(extras[:2], True)})
    user.click(train.cards[unasked[1]].enlarge)
    user.key(Qt.Key.Key_F11)
    user.press("Back to all the views")
    assert len(train.cards) == 3 and all(card.isVisible() for card in train.cards.values())


@pytest.mark.parametrize("presses", [1, 2])
def test_a_window_closed_as_a_presentation_begins_or_ends_stays_closed(user, presses):
    user.open_sample("xor")
    for _ in range(presses):
        user.key(Qt.Key.Key_F11)
    user.window.close()
    user.bot.wait(100)
    assert not user.window.isVisible()


def test_a_change_of_language_does_not_bring_back_a_closed_window(user):
    menu = next(each for each in user.window.findChildren(QMenu) if each.title() == MENU_TITLE)
    menu.actions()[-1].trigger()
    user.window.close()
    user.bot.wait(100)
    speak("en")
    assert window_of(user.session) is user.window


def test_an_edit_undone_before_the_worker_has_seen_it_loses_no_training(user):
    user.open_sample("xor")
    user.step(3)
    session, gate = user.session, threading.Event()
    version, weights = session.version, user.frame.snapshot.state["w"].copy()
    session.prepare(gate.wait)
    session.set_values({"seed": 12}, "")
    session.undo_stack.undo()
    gate.set()
    user.wait()
    assert user.frame.snapshot.step == 3 and (user.frame.snapshot.state["w"] == weights).all()
    assert session.version is version and version.training.record is None
