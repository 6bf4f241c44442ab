"""Compare on a small table, by clicks: the order, and the winner's test score before and after saving."""

import numpy as np

from tests.gui.files.test_reopening import reopen, saved
from tests.gui.user import cell_text


def test_a_small_network_wins_and_is_tested_apart_also_after_reopening(user, tmp_path):
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, (30, 2))
    table = np.column_stack([x, x[:, 0] + rng.normal(0, 0.2, 30)])
    np.savetxt(tmp_path / "line.csv", table, delimiter=",", header="a,b,y", comments="")
    user.drop(tmp_path / "line.csv")
    user.wait()
    user.session.set_values({"trainer": "trainlm", "weight_decay": 0, "epochs": 50}, "Memorise")
    user.wait()
    user.tab("compare")
    tab = user.bench.compare
    tab.search("hidden", [(20,), (1,)])
    user.until(lambda: not tab.comparison.is_running)
    assert cell_text(tab.table, 0, 0) == "hidden=1" and "on held-out rows" in user.words()
    path, scores = saved(user, tmp_path), []
    for _ in range(2):
        user.press("Adopt")
        user.wait()
        assert "won a comparison of 2" in str(user.frame.network.record.plan.notes[-1])
        scores.append(user.frame.network.scores["test"]["mse"])
        reopen(user, path)
        user.tab("compare")
    assert scores[0] == scores[1] != tab.comparison.ranking.best.median
