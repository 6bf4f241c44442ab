"""Switching the language in the window."""

import re
import threading

import pytest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QMenu

from nnstudio.gui.common.dialogs import preferences
from nnstudio.gui.language import MENU_TITLE, preferred_language, window_of
from nnstudio.lessons.samples import all_samples
from nnstudio.render.language import speak
from nnstudio.support.messages import language
from tests.gui.reading import texts_of


@pytest.fixture(autouse=True)
def english_afterwards(user):
    yield
    speak("en")


def switch(user, name):
    old = user.window
    user.choose_in_menu(next(each for each in old.findChildren(QMenu) if each.title() == MENU_TITLE), name)
    user.until(lambda: window_of(user.session) is not old)
    user.window = window_of(user.session)
    user.bench = user.window.workbench
    user.window.activateWindow()
    user.until(user.window.isActiveWindow)


def cancel_of_qt():
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    return box.buttons()[0].text()


def menus(user):
    return [action.text() for action in user.window.menuBar().actions()]


def test_the_start_page_switches_at_once_and_the_choice_is_remembered(user):
    size = user.window.size()
    switch(user, "繁體中文")
    assert menus(user)[0] == "檔案(&F)" and MENU_TITLE in menus(user)
    assert "把資料拖放到這裡" in user.words() and "Drop your data here" not in user.words()
    assert cancel_of_qt().startswith("取消")
    assert preferred_language() == "zh_TW" and user.window.size() == size
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [user.window]
    switch(user, "English")
    assert menus(user)[0] == "&File" and preferences().value("language") == "en"
    assert cancel_of_qt() == "Cancel"


def test_a_switch_keeps_the_document_its_training_and_the_undo_history(user):
    user.open_sample("midges")
    user.set("seed", "7")
    user.wait()
    user.step(3)
    user.tab("weights")
    before = user.frame.snapshot
    switch(user, "简体中文")
    user.wait()
    assert user.frame.snapshot.step == before.step
    assert all((user.frame.snapshot.weights[name] == each).all() for name, each in before.weights.items())
    assert user.session.has_unsaved_work and user.window.isWindowModified()
    assert user.bench.tabs.currentWidget() is user.bench.weights
    assert user.window.commands.undo.text() == "撤销：随机种子"
    user.undo()
    assert user.settings["seed"] != 7
    user.train()
    assert user.frame.finished and "已" in user.window.statusBar().text.text()


def test_training_goes_on_through_a_switch(user):
    user.window.files.open_sample(all_samples()["som-unfolding"])
    user.wait()
    user.session.set_speed(5)
    user.click(user.bench.transport.train)
    user.until(lambda: user.session.is_playing)
    switch(user, "简体中文")
    step = user.frame.snapshot.step
    user.until(lambda: user.frame.snapshot.step > step)
    assert user.bench.transport.train.text() == "暂停"


def test_a_switch_waits_for_a_file_that_is_being_opened(user):
    gate, done = threading.Event(), []
    user.session.run_job("", gate.wait, lambda _: done.append(language()))
    threading.Timer(0.2, gate.set).start()
    switch(user, "简体中文")
    assert done == ["en"] and language() == "zh_CN"


def test_a_comparison_goes_on_through_a_switch(user):
    user.open_sample("midges")
    user.tab("compare")
    user.bench.compare.search("hidden", [2, 3])
    runner = user.session.comparison.runner
    switch(user, "繁體中文")
    user.until(lambda: not user.session.comparison.is_running)
    assert user.session.comparison.runner is runner and user.session.comparison.ranking.done == runner.total


def test_nothing_stays_in_the_language_before(user):
    switch(user, "简体中文")
    user.window.files.open_sample(all_samples()["art1-course"])
    user.wait()
    user.train()
    user.tab("results")
    switch(user, "English")
    user.wait()
    left = set()
    for key in user.bench.pages:
        user.tab(key)
        left |= {text for text in texts_of(user.window) if re.search("[一-鿿]", text)}
    assert left == {MENU_TITLE, MENU_TITLE.lstrip("&"), "简体中文", "繁體中文"}
