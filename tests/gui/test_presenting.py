import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QLineEdit

from nnstudio.engine.families import FAMILIES
from nnstudio.gui.designer.dials import notches
from nnstudio.lessons.samples import all_samples
from nnstudio.support.settings import specs

Key = Qt.Key


def present(user, width=1366, height=768):
    user.press("Present")
    assert user.window.isFullScreen()
    user.wait()
    user.window.resize(width, height)
    user.wait()
    return user.window.presentation


def step_after(user, key):
    user.key(key)
    user.wait()
    return user.frame.snapshot.step


def shown_views(user):
    return [key for key, card in user.bench.train.cards.items() if card.isVisible()]


def test_the_clicker_steps_whatever_has_the_focus(user):
    user.open_sample("art1-letters")
    page = present(user)
    assert page.title.text() == user.session.lesson.title
    slider = page.dials.editors["vigilance"].field
    for focused in (page, slider, page.leave, user.bench.side_tabs.tabBar()):
        focused.setFocus()
        keys = (Key.Key_PageDown, Key.Key_Right, Key.Key_Down, Key.Key_Left, Key.Key_Up, Key.Key_PageUp)
        assert [step_after(user, key) for key in keys] == [1, 2, 3, 2, 1, 0]
    assert user.settings["vigilance"] == 0.8
    assert user.bench.step.isVisible()

    user.session.set_speed(1)
    for key in (Key.Key_Space, Key.Key_F5):
        user.key(key)
        user.until(lambda: page.run.text() == "Pause")
        user.key(key)
        user.until(lambda: page.run.text() == "Run")
    page.leave.setFocus()
    user.key(Key.Key_Return)
    assert not user.window.is_presenting


def test_a_blank_screen_comes_back_without_a_step(user):
    user.open_sample("art1-letters")
    page = present(user)
    for blank, back in ((Key.Key_B, Key.Key_PageDown), (Key.Key_Period, Key.Key_Escape)):
        user.key(blank)
        picture = user.window.grab().toImage()
        assert {picture.pixelColor(x, y).name() for x in (0, 600, 1365) for y in (0, 767)} == {"#000000"}
        assert step_after(user, back) == 0
        assert user.window.is_presenting and not page.blank_screen.isVisible()


def test_a_slider_changes_its_setting_and_the_menus_keys_undo_it(user):
    user.open_sample("art1-letters")
    editor = present(user).dials.editors["vigilance"]
    editor.field.setFocus()
    user.key(Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert user.settings["vigilance"] == 0.79 and editor.number.text() == "0.79"
    user.key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert user.settings["vigilance"] == 0.8 and editor.number.text() == "0.8"


def test_leaving_restores_the_window(user):
    user.open_sample("perceptron-line")
    user.step()
    user.tab("weights")
    bench = user.bench

    def looks():
        user.wait()
        parts = (user.window, bench.designer, bench.tabs, bench.tabs.tabBar(), bench.side_tabs, bench.weights)
        places = [(part.isVisible(), part.geometry(), part.font().key()) for part in parts]
        return places, bench.view(), bench.side_tabs.currentIndex()

    before = looks()
    page = present(user, 1920, 1080)
    assert not user.window.menuBar().isVisible() and not bench.designer.isVisible()
    assert [step_after(user, key) for key in (Key.Key_Right, Key.Key_Left)] == [2, 1]
    first, *others = shown_views(user)
    page.views.menu().aboutToShow.emit()
    user.choose_in_menu(page.views.menu(), bench.train.cards[first].title.text())
    user.wait()
    assert shown_views(user) == others
    user.click(bench.train.cards[others[0]].enlarge)
    assert shown_views(user) == others[:1] and not page.side.isVisible()

    user.key(Key.Key_Escape)
    assert not user.window.isFullScreen() and user.window.menuBar().isVisible()
    assert looks() == before
    user.tab("train")
    assert shown_views(user) == [first, *others, *shown_views(user)[len(others) + 1 :]]
    assert bench.train.chooser.isVisible() and bench.side_tabs.isVisible()
    user.key(Key.Key_F11)
    user.wait()
    assert shown_views(user) == others


def test_a_lessons_button_shows_its_tab_and_a_field_keeps_its_keys(user):
    user.open_sample("midges")
    page, lesson = present(user), user.session.lesson
    controls = ("seed", "trainer", "hidden")
    user.session.show_lesson(lesson.model_copy(update={"controls": controls}), user.session.lesson_start)
    user.wait()
    assert tuple(page.dials.editors) == controls
    user.click(user.bench.lesson.buttons[[thing.tab for thing in lesson.tries].index("predict")])
    user.full_speed()
    user.until(lambda: not user.bench.player.is_busy)
    user.wait()
    assert user.bench.predict.isVisible() and page.isAncestorOf(user.bench.predict)

    end = user.frame.snapshot.step
    line = page.dials.editors["seed"].findChild(QLineEdit)
    line.setFocus()
    line.selectAll()
    user.bot.keyClicks(line, "b. ")
    assert line.text() == "b. " and not page.blank_screen.isVisible()
    user.key(Key.Key_Return)
    user.wait()
    assert page.dials.fault.isVisible()
    assert step_after(user, Key.Key_PageUp) == end - 1 and user.bench.train.isVisible()


def test_editing_the_lesson_returns_to_the_workbench(user):
    user.open_sample("art1-letters")
    present(user, 1920, 1080)
    user.press("Edit", user.bench.lesson)
    assert not user.window.is_presenting and user.bench.lesson.editor.isVisible()
    present(user)
    assert user.bench.lesson.editor is None and user.bench.lesson.buttons[0].isVisible()


def test_every_model_fits_the_smallest_screen_without_its_lesson(user):
    samples = {sample.model: sample for sample in reversed(all_samples().values())}
    user.open_sample("art1-letters")
    page = present(user, 1024, 768)
    usual = user.window.font().pointSizeF()
    for family in FAMILIES:
        user.window.files.open_sample(samples[family.name])
        user.until(lambda family=family: user.session.experiment.model.name == family.name)
        user.wait()
        user.session.show_lesson(None, None)
        user.bench.show_view({})
        user.wait()
        user.wait()
        assert user.window.width() == 1024 and page.title.text() == family.title
        assert user.bench.step.isVisible() and not user.bench.side_tabs.isTabVisible(0)
        assert 1 <= len(shown_views(user)) <= 3 and page.dials.editors, family.name
        cards = [user.bench.train.cards[key] for key in shown_views(user)]
        for part in (*cards, *page.dials.editors.values(), page.leave):
            assert page.rect().contains(QRect(part.mapTo(page, QPoint()), part.size())), family.name
        assert all(card.view.figure and card.view.font().pixelSize() > 1.6 * usual for card in cards)


NUMBERS = [
    spec
    for family in FAMILIES
    for spec in specs(family).values()
    if spec.free in (int, float) and isinstance(spec.default, int | float)
]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(NUMBERS))
def test_a_slider_offers_its_value_and_only_others_that_are_allowed(spec):
    values, ends = np.array(notches(spec, spec.default)), spec.bounds
    assert spec.default in values and len(values) > 1 and (np.diff(values) > 0).all()
    assert ends.get("ge", -np.inf) <= values[0] and ends.get("gt", -np.inf) < values[0]
    assert values[-1] <= ends.get("le", np.inf) and values[-1] < ends.get("lt", np.inf)


def test_there_is_nothing_to_present_on_a_fresh_start(user):
    user.key(Key.Key_F11)
    assert not user.window.isFullScreen()
