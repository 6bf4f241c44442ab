"""Every start's answers are kept, and amounts and clusters can be given grades."""

import io
import zipfile

import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.results import results_of
from nnstudio.analysis.spread import Spread, has_spread, spreads_of
from nnstudio.engine.training.schedule import Schedule
from nnstudio.support.messages import Problem
from tests.making import table, told

ROWS = table("x,y / 0,0.5 / 1,2.5 / 2,1.5 / 3,4.5")
NEW = table("x,y / 1.5, / 5,7 / ,1")
SMALL = {"hidden": [2], "trainer": "trainlm", "epochs": 5, "scaling": "none"}


@pytest.fixture(scope="module")
def network():
    return nnstudio.train(ROWS, restarts=6, **SMALL)


def test_each_answer_is_that_of_a_run_from_that_start(network):
    spreads, starts = spreads_of(network, NEW), Schedule({0: network.model}, network.data, 0)
    for number in range(6):
        run = starts.new_run({0: network.model}, number)
        run.advance()
        w = run.snapshot().weights
        by_hand = w["W2"] @ np.tanh(w["W1"][:, 0] * 5 + w["b1"]) + w["b2"]
        assert spreads.at(1).answers[number] == pytest.approx(by_hand[0])
    assert spreads.at(1).kept == network.predict([[5]])[0]
    assert (spreads.at(0).measured, spreads.at(1).measured, spreads.at(2)) == (None, 7, None)


def test_percentiles_and_votes_by_hand():
    assert Spread("y", np.append(np.arange(11.0), np.nan), 3).middle == (1, 9)
    votes = Spread("kind", np.array([1, 0, 1, 1, np.nan]), 1, ("a", "b", "c"))
    assert votes.votes == {"a": 1, "b": 3, "c": 0} and str(votes.summary()) == "3 of 5 restarts predict b"
    assert [len(each.x) for each in votes.plot().series] == [1, 3, 0]


def test_a_few_starts_make_no_spread(network):
    few = nnstudio.train(ROWS, restarts=3, **SMALL)
    assert has_spread(network) and not has_spread(few)
    keys = [{each.key for each in results_of(net).exhibits} for net in (network, few)]
    assert keys[0] - keys[1] == {"starts"}


def test_a_project_keeps_the_spread_and_refuses_foreign_weights(network, tmp_path):
    network.save(good := tmp_path / "good.nns")
    kept = spreads_of(nnstudio.load(good), NEW).answers
    np.testing.assert_array_equal(kept, spreads_of(network, NEW).answers)
    np.save(stream := io.BytesIO(), np.zeros(99))
    with zipfile.ZipFile(good) as source, zipfile.ZipFile(bad := tmp_path / "bad.nns", "w") as copy:
        last = [name for name in source.namelist() if name.endswith(".npy")][-1]
        for name in source.namelist():
            copy.writestr(name, stream.getvalue() if name == last else source.read(name))
    with pytest.raises(Problem, match="damaged"):
        nnstudio.load(bad)


def grades(network, rows):
    answers = network.predict_table(table(rows)).table.column("grade_predicted")
    return [answers.text(row) for row in range(len(answers.values))]


def test_an_amount_takes_the_grade_whose_mean_target_is_nearest():
    """The means are 1, 4 and 10, so the borders lie at 2.5 and 7."""
    rows = table("x,y,grade / 0,0,low / 2,2,low / 4,4,middle / 10,10,high / 6,6,")
    line = {"hidden": [], "weights": {"W1": [[1]], "b1": [0]}, "epochs": 0, "scaling": "none"}
    network = nnstudio.train(rows, grades="grade", **line)
    assert (network.settings["inputs"], network.settings["targets"]) == (("x",), ("y",))
    new = "x,name / 2.4,a / 2.6,b / 6.9,c / 7.1,d / ,e"
    assert grades(network, new) == ["low", "middle", "middle", "high", ""]


def test_a_cluster_takes_its_commonest_grade():
    rows = table("x,grade / 0,low / 1,low / 2,high / 10,high")
    units = {"weights": {"W": [[1], [10], [50]]}, "epochs": 0, "scaling": "none"}
    network = nnstudio.train(rows, model="competitive", grades="grade", **units)
    assert grades(network, "x / 2 / 9 / 49") == ["low", "high", ""]


def test_classes_are_not_graded():
    network = nnstudio.train(table("x,grade,kind / 0,low,a / 1,high,b"), grades="grade", epochs=1)
    assert "has no effect" in told(network.notes)
