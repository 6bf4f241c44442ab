"""A committee, or a search for initial weights, is a schedule: the study and the run need not know of it."""

from dataclasses import replace

import numpy as np
import pytest

from nnstudio.analysis.network import Trained
from nnstudio.analysis.study import Study
from nnstudio.engine.training.run import Run
from nnstudio.engine.training.schedule import Schedule
from tests.making import study

X = np.random.default_rng(0).normal(size=(30, 2))
TABLE = {"a": X[:, 0], "b": X[:, 1], "y": X[:, 0] - 2 * X[:, 1]}
LINEAR = {"hidden": [], "trainer": "traingd", "weight_decay": 0, "epochs": 1}


class Committee(Schedule):
    """Linear members, so that the mean of their weights predicts the mean of their predictions."""

    def needed(self):
        return list(self.runs)

    def final(self):
        members = [run.snapshot() for run in self.runs.values()]
        mean = {name: np.mean([each.weights[name] for each in members], axis=0) for name in ("W1", "b1")}
        return replace(members[-1], weights=mean)


class Searched(Schedule):
    """A first run of another trainer stands in for the search."""

    def count_for(self, model):
        return 2

    def new_run(self, log, number):
        found = (
            {"trainer": "trainlm", "epochs": 20, "weights": {}}
            if number == 0
            else LINEAR | {"weights": self.weights[0]}
        )
        return Run({0: log[0].with_values(found).resolved(self.data)}, self.data, (self.seed, number))

    def needed(self):
        return [max(self.runs)]


def trained(schedule, **settings):
    made = Study(study(TABLE, **LINEAR, **settings).experiment, schedule=schedule)
    made.advance()
    return made, Trained(made)


def test_a_committee_is_delivered_scored_and_resumed():
    made, network = trained(Committee, restarts=4)
    members = [each["W1"] for each in network.record.start_weights]
    assert len(members) == 4 and network.weights["W1"] == pytest.approx(np.mean(members, axis=0))
    assert network.scores["test"]["rmse"] != trained(Schedule, restarts=4)[1].scores["test"]["rmse"]
    resumed = Study(made.experiment, made.record(), Committee)
    assert resumed.finished and Trained(resumed).scores == network.scores


def test_each_fold_searches_for_its_own_initial_weights():
    network = trained(Searched)[1]
    assert network.settings["trainer"] == "traingd"
    assert network.scores["test"]["r2"] > 0.999 > 0.9 > trained(Schedule)[1].scores["test"]["r2"]
