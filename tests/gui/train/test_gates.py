import numpy as np
from PySide6.QtCore import Qt


def pick_next(user, key):
    user.bot.keyClick(user.bench.train.cards[key].options[0], Qt.Key.Key_Down)
    user.wait()


def test_the_gates_move_with_each_step_and_each_can_be_looked_into(user):
    user.open_sample("lstm-gap")

    def forget_gate():
        return np.nanmean(user.frame.figures["gates"].plots[0].series[0].y)

    before = forget_gate()
    user.step(1)
    assert 0.95 < forget_gate() != before
    pick_next(user, "gates")
    pick_next(user, "gates")
    assert forget_gate() < 0.7  # The last unit starts with the shortest memory.
    pick_next(user, "network")
    assert [links.name for links in user.frame.figures["network"].links] == ["Wi", "Ui", "Wy"]
    assert "State and output" in user.words()
