"""Step and Back in each unit, This step, the lights in the diagram, and earlier curves."""

import numpy as np
import pytest
from PySide6.QtGui import QAction, QGuiApplication

import nnstudio
from nnstudio.gui.widgets.formula import Formulas
from nnstudio.lessons.samples import all_samples
from tests.engine.suite import MAIN_CASES, bits


def step_by(user, name):
    user.choose_in_menu(user.bench.transport.unit.menu(), name)
    assert user.bench.transport.unit.text() == name


def back(user):
    user.click(user.bench.transport.back)
    user.wait()


def moment(user):
    return bits(user.frame.snapshot.state), user.frame.phase


def offered(user):
    return [action.text() for action in user.bench.transport.unit.menu().actions() if action.isVisible()]


def cards(user):
    return [card for card in user.bench.step.cards if card.isVisible()]


def lit_links(user):
    return [0 if each.lit is None else int(each.lit.sum()) for each in user.frame.figures["network"].links]


def earlier(user):
    return {str(each.name): each for each in user.frame.figures["error"].series if each.faded}


def change(user, name, text):
    user.set(name, text)
    user.wait()


def test_every_model_steps_forward_and_back_by_the_buttons_in_each_unit(user):
    for case in MAIN_CASES:
        user.window.files.open_sample(all_samples()[case.sample])
        user.wait()
        for name in offered(user):
            step_by(user, name)
            way = []
            # One epoch is the whole run for some models, and their end has rules of its own.
            while len(way) < (3 if name == "Phase" else 1):
                way.append(moment(user))
                user.step()
                assert moment(user) != way[-1], (case, name)
            for expected in reversed(way):
                back(user)
                assert moment(user) == expected, (case, name)
            assert not user.bench.transport.back.isEnabled()


def test_phases_reveal_one_card_at_a_time_and_change_the_weights_last(user):
    user.open_sample("xor")
    assert offered(user) == ["Phase", "Pattern", "Epoch"]
    step_by(user, "Phase")
    start = bits(user.frame.snapshot.state)
    for count, lights in enumerate(([6, 3], [0, 0], [0, 3]), 1):
        user.step()
        assert [card.is_active for card in cards(user)] == [False] * (count - 1) + [True]
        assert (bits(user.frame.snapshot.state), lit_links(user)) == (start, lights)
        assert user.bench.transport.moment.text() == f"Phase {count} of 4"
    user.step()
    assert user.frame.snapshot.step == 1 and bits(user.frame.snapshot.state) != start
    last, viewport = cards(user)[-1], user.bench.step.area.viewport()
    user.until(lambda: viewport.rect().contains(last.mapTo(viewport, last.rect().bottomLeft())))
    assert user.bench.step.area.verticalScrollBar().value() > 0


def test_a_rate_changed_before_the_update_is_the_one_that_it_uses(user):
    user.open_sample("xor")
    step_by(user, "Phase")
    user.step(6)
    change(user, "learning_rate", "0.125")
    user.step(4)
    assert user.frame.snapshot.step == 2 and "+ 0.125 ×" in user.frame.trace[-1].sums[0].working


def test_the_sum_under_the_mouse_lights_its_own_links(user):
    user.open_sample("xor")
    user.step()
    user.bot.wait(1)
    user.bot.mouseMove(cards(user)[0].lines[1])
    user.until(lambda: lit_links(user) == [2, 0])
    user.bot.mouseMove(cards(user)[0].title)
    user.until(lambda: lit_links(user) == [6, 3])


def test_the_step_is_copied_as_text_and_as_latex(user):
    user.open_sample("xor")
    user.step()
    user.press("Copy text")
    sums = [str(each) for stage in user.frame.trace for each in stage.sums]
    assert {*sums, "w ← w + α δ x + η Δw"} < set(QGuiApplication.clipboard().text().splitlines())
    user.press("Copy LaTeX")
    assert r"w \leftarrow w + \alpha \delta x + \eta \Delta w \\" in QGuiApplication.clipboard().text()


def test_a_formula_grows_with_its_font_and_never_leaves_its_width(qtbot):
    widget = Formulas()
    qtbot.addWidget(widget)
    widget.show_formulas(["A = y·g / s·y − (1 + y·y / s·y) B", "w ← w + mc Δ − (1 − mc) lr g"])
    heights = []
    for size in (12, 24):
        widget.setStyleSheet(f"font-size: {size}px")
        widget.ensurePolished()
        heights.append(widget.heightForWidth(2000))
        for width in (60, 160, 400):
            assert all(box.right() <= width + 0.01 for _, box in widget.placed(width))
    assert heights[1] == pytest.approx(2 * heights[0], abs=4)


def test_a_branch_keeps_the_old_curve_until_it_is_cleared(user):
    user.open_sample("xor")
    user.train()
    end, curves = user.frame.snapshot.epoch, user.frame.snapshot.curves
    user.session.seek(400)
    user.wait()
    change(user, "learning_rate", "2")
    user.train()
    now = user.frame.snapshot.curves
    assert np.array_equal(now.rows[:100], curves.rows[:100]) and now["error"][101] != curves["error"][101]
    assert list(earlier(user)) == ["Learning rate: 0.5"] and earlier(user)["Learning rate: 0.5"].x[-1] == end
    change(user, "momentum", "0")
    assert user.frame.snapshot.step == 0
    assert list(earlier(user)) == ["Learning rate: 0.5, Momentum: 0.8", "Momentum: 0.8"]
    user.undo()
    assert list(earlier(user)) == ["Learning rate: 0.5"]
    user.choose_in_menu(user.window.commands.unit_menu.parent(), "Clear the earlier curves")
    user.wait()
    assert not earlier(user) and not user.window.commands.clear_curves.isEnabled()


def test_only_a_few_curves_are_kept_and_only_while_they_compare(user):
    user.open_sample("xor")
    change(user, "epochs", "20")
    user.train()
    change(user, "epochs", "30")
    assert not earlier(user)
    user.click(user.bench.transport.reset)
    user.wait()
    for seed in range(1, 6):
        change(user, "seed", str(seed))
        assert f"Seed: {seed - 1}" in earlier(user)
        user.train()
    assert list(earlier(user)) == [f"Seed: {seed}" for seed in range(1, 5)]
    user.session.set_values({"inputs": ["a"]}, "")
    user.wait()
    assert not earlier(user)


def test_the_bar_fits_a_small_screen_with_one_more_button(user):
    user.open_sample("xor")
    bar = user.bench.transport
    added = bar.add_button(QAction("Another long button", bar))
    user.window.resize(1024, 768)
    user.until(lambda: bar.width() == 1024 and added.isVisible())
    user.bot.wait(20)
    for each in (bar.reset, bar.back, bar.step, bar.unit, bar.train, added):
        assert (
            each.isVisible() and each.width() >= each.sizeHint().width() and each.geometry().right() < 1024
        ), each.text()


def test_an_imported_network_offers_no_training(user, tmp_path):
    x = np.linspace(0, 1, 9)
    nnstudio.train(x, x**2, model="rbf").export(tmp_path / "w.csv")
    user.drop(tmp_path / "w.csv")
    user.until(lambda: user.frame and user.frame.network)
    user.tab("train")
    bar = user.bench.transport
    assert user.settings["model"] == "imported"
    assert not any(each.isEnabled() for each in (bar.train, bar.step, bar.back, bar.unit, bar.reset))
    assert "Press Step" not in user.words() and "not trained further" in user.words()
