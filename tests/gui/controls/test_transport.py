import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

import nnstudio


def weights(user):
    return np.concatenate([array.ravel() for array in user.frame.snapshot.weights.values()])


def test_keys_step_forward_and_back_to_the_same_bits(user):
    user.open_sample("xor")
    seen = [weights(user)]
    for key in (Qt.Key.Key_Right, Qt.Key.Key_PageDown, Qt.Key.Key_Right):
        user.key(key)
        user.wait()
        seen.append(weights(user))
    assert user.frame.snapshot.step == 3 and not np.array_equal(seen[2], seen[3])
    assert "Backward" in user.words()
    for key, expected in ((Qt.Key.Key_Left, seen[2]), (Qt.Key.Key_PageUp, seen[1])):
        user.key(key)
        user.wait()
        assert np.array_equal(weights(user), expected)
    user.key(Qt.Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
    user.wait()
    assert (user.frame.snapshot.step, user.frame.snapshot.epoch) == (4, 1)


def test_space_trains_and_pauses_and_a_rate_changes_on_the_way(user):
    user.open_sample("xor")
    user.set("goal", "0")
    user.wait()
    user.key(Qt.Key.Key_Space)
    user.until(lambda: user.frame.snapshot.step > 10)
    user.set("learning_rate", "0.25")
    user.until(lambda: user.frame.snapshot.model.trainer.learning_rate == 0.25)
    assert user.session.is_playing and user.frame.snapshot.step > 10
    user.key(Qt.Key.Key_Space)
    user.wait()
    assert not user.frame.finished
    assert [model.trainer.learning_rate for model in user.frame.network.record.starts[0].log.values()] == [
        0.5,
        0.25,
    ]


def test_a_click_on_the_timeline_goes_to_its_place(user):
    user.open_sample("midges")
    user.train()
    timeline = user.bench.transport.timeline
    user.click(timeline, timeline.rect().center())
    user.wait()
    assert abs(user.frame.snapshot.step - user.frame.furthest / 2) <= 1 and not timeline.isSliderDown()


@pytest.mark.parametrize(("name", "is_scaled"), [("xor", True), ("adaline-adapt", False)])
def test_this_step_says_when_its_inputs_are_scaled(user, name, is_scaled):
    user.open_sample(name)
    user.click(user.bench.transport.step)
    user.wait()
    assert any("after scaling" in each.text() for each in user.bench.step.findChildren(QLabel)) == is_scaled


def test_the_timeline_goes_back_and_keeps_the_curve(user):
    user.open_sample("midges")
    user.train()
    last, trained = user.frame.furthest, weights(user)
    user.bot.keyClick(user.bench.transport.timeline, Qt.Key.Key_Home)
    user.wait()
    plot = user.frame.figures["error"]
    assert plot.marker[0] == 0 and plot.series[0].x[-1] == last
    assert user.bench.transport.moment.text() == f"Epoch 0 of {last}"
    user.bot.keyClick(user.bench.transport.timeline, Qt.Key.Key_End)
    user.wait()
    assert user.frame.finished and np.array_equal(weights(user), trained)


def test_reset_starts_over_and_can_be_undone(user):
    user.open_sample("midges")
    start = weights(user)
    user.train()
    trained = weights(user)
    user.click(user.bench.transport.reset)
    user.wait()
    assert user.frame.furthest == 0 and np.array_equal(weights(user), start)
    user.undo()
    assert user.frame.finished and np.array_equal(weights(user), trained)


def test_more_epochs_carry_a_finished_run_on(user):
    user.open_sample("midges")
    user.set("epochs", "3")
    user.wait()
    user.train()
    user.set("epochs", "5")
    user.wait()
    assert user.frame.snapshot.epoch == 3 and not user.frame.finished
    user.train()
    assert user.frame.snapshot.epoch == 5


def test_another_vigilance_starts_a_finished_run_over(user):
    user.open_sample("art1-course")
    user.train()
    assert "categories: 2" in user.words()
    user.bot.keyClick(user.editor("vigilance").field, Qt.Key.Key_Home)
    user.wait()
    user.train()
    assert "categories: 1" in user.words()


def test_looking_back_does_not_change_the_network_that_predicts(user, tmp_path):
    user.open_sample("noisy-wave")
    user.train()
    result = user.frame.network.weights["W1"]
    user.bot.keyClick(user.bench.transport.timeline, Qt.Key.Key_End)
    user.wait()
    assert (
        not np.array_equal(user.frame.snapshot.weights["W1"], result)
        and "The result is epoch" in user.words()
    )
    user.click(user.bench.transport.save)
    user.name_file(tmp_path / "wave.nns")
    for network in (user.frame.network, nnstudio.load(tmp_path / "wave.nns")):
        assert np.array_equal(network.weights["W1"], result)


def test_enter_gives_the_keys_back_and_a_refused_value_stops_train(user):
    user.open_sample("midges")
    line = user.editor("seed").line
    user.click(line)
    user.type_into(line, "5")
    user.wait()
    user.key(Qt.Key.Key_Right)
    user.wait()
    assert (user.settings["seed"], user.frame.snapshot.step) == (5, 1)
    user.click(line)
    user.bot.keyClicks(line, "x")
    user.click(user.bench.transport.train)
    user.wait()
    assert user.frame.snapshot.step == 1 and "cannot be" in user.words()
