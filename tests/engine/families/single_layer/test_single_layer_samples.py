"""What each one-layer lesson says is true of its run."""

import numpy as np
import pytest

from nnstudio.analysis.study import Study
from nnstudio.api.network import Network
from nnstudio.engine.families.single_layer.views import TRUTH_TABLE
from nnstudio.lessons.samples import all_samples
from tests.engine.suite import finished
from tests.making import study, told


def trained(name, **settings):
    return Network(finished(all_samples()[name].experiment().with_values(settings)))


def stepped(name, steps, **settings):
    run = Study(all_samples()[name].experiment().with_values(settings)).run
    run.advance(steps)
    return run.snapshot()


def test_the_gate_by_hand():
    sheet = TRUTH_TABLE.draw(stepped("mp-gate", 2))
    assert list(map(str, sheet.headers)) == ["a", "b", "net input", "output", "or"]
    assert (sheet.cells[1], sheet.marked, sheet.wrong) == (("0", "1", "-1", "0", "1"), 1, ((1, 3), (2, 3)))
    for edits in ({"θ1[1]": 1}, {"θ1[1]": 2, "W1[1,1]": 2, "W1[1,2]": 2}):
        assert TRUTH_TABLE.draw(trained("mp-gate", edits=edits).snapshot).wrong == ()


def test_the_truth_table_follows_the_row_in_hand_through_a_long_table():
    run = study({"a": np.arange(100.0) ** 2, "y": np.arange(100) % 2}, model="mp").run
    run.advance(70)
    sheet = TRUTH_TABLE.draw(run.snapshot())
    assert sheet.rows[sheet.marked] == 69 and sheet.left_out + len(sheet.cells) == 100


def test_one_unit_cannot_do_xor():
    for epochs in (25, 1000):
        net = trained("perceptron-xor", epochs=epochs)
        assert net.snapshot.curves["error"].min() >= 0.25 and "No straight line" in told(net.notes)
    assert trained("perceptron-xor", association=20).stop_reason == "goal"


def test_apple_or_orange():
    net = trained("hebb-pairs")
    assert net.weights["W1"].tolist() == [[0, 2, 0]] and net.predict(net.data.x).tolist() == [-2, 2]
    assert trained("hebb-pairs", mode="design").weights["W1"][0] == pytest.approx([0, 1, 0], abs=1e-12)


def test_recall_from_the_upper_half():
    def wrong_cells(snapshot):
        tiles = snapshot.model.views(snapshot.data)[0].draw(snapshot).tiles
        cells = np.array([tile.values[:, 6:].ravel() for tile in tiles])
        return (cells != snapshot.data.x).sum(axis=1)

    hebb, design = trained("hebb-digits"), trained("hebb-digits", mode="design")
    assert wrong_cells(stepped("hebb-digits", 1))[0] == 0
    assert wrong_cells(design.snapshot).sum() < wrong_cells(hebb.snapshot).sum()
    assert design.scores["train"]["accuracy"] == 1
    assert design.predict(design.data.inputs.scaling.undo(design.data.x)).shape == design.data.x.shape


@pytest.mark.parametrize("seed", range(5))
def test_or_from_reward(seed):
    net = trained("reward-or", seed=seed)
    rewards = net.snapshot.curves["reward"]
    assert rewards[0] == 0.5 and rewards[-1] > 0.9
    assert net.predict([[0, 0], [0, 1], [1, 0], [1, 1]]).round().tolist() == [0, 1, 1, 1]
