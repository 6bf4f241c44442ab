"""What the case studies need of the window, away from their buttons."""

import numpy as np

from nnstudio.support.bundled import SAMPLES


def test_training_can_start_from_the_weights_reached(user):
    user.open_sample("five-points")
    user.train()
    reached = user.frame.network.weights
    user.tab("weights")
    user.press("Start from these")
    user.wait()
    assert user.frame.snapshot.step == 0
    assert all(np.array_equal(user.frame.snapshot.weights[name], reached[name]) for name in reached)
    user.undo()
    assert user.settings["weights"] == {} and user.frame.finished


def test_a_batch_map_offers_no_learning_rate(user):
    user.drop(SAMPLES / "som-waters" / "synthetic_waters.csv")
    user.pick_model("newsom")
    form = user.editor("learning_rate").parentWidget()
    user.session.set_values({"mode": "batch"}, "")
    user.wait()
    assert "radius" in form.editors and "learning_rate" not in form.editors
