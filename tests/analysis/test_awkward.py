"""Inputs on which other tools have gone wrong."""

import numpy as np
import pytest

import nnstudio
from nnstudio.api.network import Network
from tests.making import BY_HAND, study, table, told


def trained(text, **settings):
    each = study(text, **settings)
    each.advance()
    return Network(each)


def test_scaling_in_and_out_by_hand():
    assert nnstudio.train([0, 10], [100, 200], **BY_HAND).predict([7.5]) == pytest.approx(
        168.637554, abs=1e-6
    )


def test_a_row_is_not_scaled_by_its_batch():
    network = nnstudio.train([0, 5, 10], [1, 2, 4])
    assert network.predict([10])[0] == pytest.approx(network.predict([-50, 10, 70])[1], rel=1e-14)


def test_reordered_and_missing_columns_after_saving(tmp_path):
    network = trained("a,junk,b,y / 1,9,5,2 / 2,7,3,4 / 3,8,4,7", inputs=["a", "b"])
    network.save(tmp_path / "net.nns")
    loaded = nnstudio.load(tmp_path / "net.nns")
    assert loaded.predict({"b": [5, 3], "a": [1, 2]}).tolist() == network.predict([[1, 5], [2, 3]]).tolist()
    with pytest.raises(nnstudio.Problem, match="no column “b”"):
        loaded.predict({"a": [1], "junk": [9]})


@pytest.mark.parametrize("output", ["tansig", "logsig"])
def test_large_targets_with_a_bounded_output(output):
    x, y, design = [1, 2, 3, 4], [100, 200, 300, 400], {"transfer": ["tansig", output]}
    assert nnstudio.train(x, y, **design).predict(x) == pytest.approx(y, abs=1)
    unscaled = nnstudio.train(x, y, scaling="none", **design)
    note = next(note for note in unscaled.notes if "100 to 400 cannot be reached" in str(note))
    mended = nnstudio.train(x, y, scaling="none", **design, **note.remedy.settings)
    assert mended.predict(x) == pytest.approx(y, abs=1)


def test_an_answer_outside_the_training_range_is_given_and_marked():
    network = nnstudio.train({"x": [0, 5, 10], "y": [0, 10, 20]}, hidden="none")
    prediction = network.predict_table(table("x / 100 / 10"))
    assert prediction.values == pytest.approx([200, 20])
    assert [prediction.table.column("outside_training_range").text(row) for row in (0, 1)] == ["x", ""]


@pytest.mark.parametrize("trainer", ["online", "traingdm"])
def test_divergence_stops_with_finite_weights_and_advice(trainer):
    settings = {"hidden": "none", "scaling": "none", "learning_rate": 1, "trainer": trainer}
    with pytest.warns(RuntimeWarning, match="diverged.*Lower the learning rate"):
        network = nnstudio.train([1000, 2000], [1000, 2000], **settings)
    assert network.stop_reason == "diverged"
    assert all(np.isfinite(each).all() for each in network.weights.values())


def test_a_constant_input():
    network = trained("a,b,y / 1,5,2 / 2,5,4 / 3,5,6", inputs=["a", "b"])
    assert network.predict([2, 6]) == pytest.approx(4)
    assert "Constant in the training rows, so of no use: b." in told(network.notes)


def test_an_empty_column_costs_no_row():
    network = trained("a,b,y / 1,,2 / 2,,4 / 3,,6")
    assert (network.settings["inputs"], network.scores["train"]["rows"]) == (("a",), 3)
    assert "empty: b" in told(network.notes)


def test_chinese_labels_with_validation():
    network = nnstudio.train(np.linspace(0, 1, 40), ["晴"] * 20 + ["雨"] * 20, validation=0.2, holdout=0.2)
    assert network.predict([0, 1]).tolist() == ["晴", "雨"]
    assert network.scores["validation"]["confusion"]["labels"] == ["晴", "雨"]


def test_two_rows_cannot_be_split_three_ways():
    split = {"holdout": 0.15, "validation": 0.15}
    assert "2 rows are too few" in told(study("x,y / 1,2 / 2,5", **split).plan.notes)
    assert trained("x,y / 1,2 / 2,5", **split).scores["test"] is None
    assert trained("x,y / 1,2 / 2,5", holdout=0.5).scores["test"]["r2"] is None


def test_rows_that_contradict_each_other():
    network = nnstudio.train([0, 0], [0, 1], trainer="trainlm", goal=0)
    assert network.stop_reason in ("gradient", "stalled")
    assert network.predict([0]) == pytest.approx(0.5)


def test_a_singular_matrix_raises_mu():
    network = nnstudio.train([1, 1, 2, 2, 3], [1, 2, 5, 6, 0], hidden=10, trainer="trainlm", mu=1e-20)
    assert network.snapshot.curves["mu"][1] > 1e-20
    assert network.predict([1, 2, 3]) == pytest.approx([1.5, 5.5, 0], abs=1e-4)


def test_rows_that_are_left_out_for_gaps_keep_their_place_in_answers():
    network = trained("a,b,y / 1,2,p / 2,,q / 3,1,q / 4,4,", empty_inputs="drop")
    assert network.scores["train"]["rows"] == 2
    assert network.predict({"a": [1, None, 3], "b": [2, 2, 1]}).tolist() == ["p", None, "q"]


def test_text_among_numbers_is_named_with_a_remedy_that_works():
    text = "x,y / 1,2 / 2,4 / oops,6 / 4,8 / 5,10 / 7,14 / 8,16 / 9,18 / 10,20 / 12,24"
    with pytest.raises(nnstudio.Problem, match="row 4 of “x” holds the text “oops”") as caught:
        study(text)
    assert len(study(text, **caught.value.message.remedy.settings).data.x) == 9
