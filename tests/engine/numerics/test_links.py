"""A weight that was edited or frozen stays on its link when the layout changes."""

import numpy as np
import pytest

import nnstudio
from nnstudio.analysis.study import Study
from nnstudio.api.network import experiment_of
from nnstudio.engine.figures.interactions import WeightEdit
from nnstudio.engine.training.weight_edits import with_weight_edits
from nnstudio.support.messages import Problem

TABLE = {"a": [0, 0, 1, 1], "b": [0, 1, 0, 1], "c": [1, 0, 0, 1], "y": [0.1, 0.9, 0.8, 0.2]}


@pytest.fixture
def experiment(tmp_path):
    np.savetxt(
        tmp_path / "t.csv", np.transpose([*TABLE.values()]), delimiter=",", header="a,b,c,y", comments=""
    )
    return experiment_of(tmp_path / "t.csv", None, {"targets": ["y"], "inputs": ["a", "b", "c"], "epochs": 0})


def places(experiment, value=7):
    weights = Study(experiment).run.snapshot().weights
    return [(name, *at) for name, array in weights.items() for at in np.argwhere(array == value).tolist()]


def touched(experiment, address, value=7):
    return with_weight_edits(experiment, Study(experiment).run.snapshot(), WeightEdit(address, value))


@pytest.mark.parametrize("hidden", ["auto", 2])
def test_cascade_links_go_before_the_edited_one(experiment, hidden):
    plain = experiment.with_values({"hidden": hidden, "edits": {"W2[1,2]": 7}, "frozen": ["W2[1,2]"]})
    cascade = plain.with_values({"cascade": True})
    assert places(cascade) == [("W2", 0, 3 + 1)]
    assert Study(cascade).run.model.frozen == ("W2[1,5]",)
    assert places(cascade.with_values({"cascade": False})) == [("W2", 0, 1)]


def test_an_address_that_is_given_is_one_of_the_new_layout(experiment):
    earlier = experiment.with_values({"edits": {"W2[1,1]": 5}})
    assert places(earlier.with_values({"cascade": True, "edits": {"W2[1,2]": 7}})) == [("W2", 0, 1)]


def test_edits_from_before_and_after_the_change_both_hold_and_are_saved(experiment, tmp_path):
    both = touched(touched(experiment, "W2[1,1]").with_values({"cascade": True}), "W2[1,1]", 8)
    assert (places(both), places(both, 8)) == ([("W2", 0, 3)], [("W2", 0, 0)])
    nnstudio.Network(Study(both.with_values({"inputs": ["a", "c"]}))).save(tmp_path / "p.nns")
    assert places(nnstudio.load(tmp_path / "p.nns").experiment) == [("W2", 0, 2)]


@pytest.mark.parametrize("model", ["backprop", "adaline", "elman"])
def test_an_edit_follows_its_input(experiment, model):
    edited = touched(experiment.with_values({"model": model}), "W1[1,2]")
    assert places(edited.with_values({"inputs": ["b", "c"]})) == [("W1", 0, 0)]
    with pytest.raises(Problem, match=r"no longer has .* W1\[1,2\]"):
        Study(edited.with_values({"inputs": ["a", "c"]}))


def test_a_link_that_is_gone_is_named_and_can_be_forgotten(experiment):
    deeper = experiment.with_values({"hidden": [2], "edits": {"W2[1,1]": 7}}).with_values({"hidden": [2, 2]})
    with pytest.raises(Problem, match="no longer has") as raised:
        Study(deeper)
    assert not places(deeper.with_values(raised.value.message.remedy.settings))
    assert places(deeper.with_values({"cascade": True})) == [("W3", 0, 3)]
