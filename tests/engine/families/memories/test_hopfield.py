import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

import nnstudio
from nnstudio.api.network import Network
from nnstudio.lessons.samples import all_samples
from tests.engine.calculator import check_step
from tests.engine.suite import finished
from tests.making import study, told

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=40)
patterns = arrays(
    np.int64, st.tuples(st.integers(1, 5), st.integers(2, 12)), elements=st.sampled_from([-1, 1])
)
designs = st.fixed_dictionaries(
    {
        "storage": st.sampled_from(["outer", "pseudoinverse"]),
        "states": st.sampled_from(["bipolar", "binary"]),
        "noise": st.floats(0, 1),
        "seed": st.integers(0, 99),
    }
)


def energy(snapshot):
    u, weights = snapshot.state["u"], snapshot.weights
    return -0.5 * u @ weights["W"] @ u + weights["theta"] @ u


def test_outer_products_by_hand():
    network = nnstudio.train([[1, 0, 1], [1, 1, 0]], model="hopfield")
    assert network.weights["W"].tolist() == [[0, 0, 0], [0, 0, -2], [0, -2, 0]]


@seeded
@given(patterns, designs)
def test_one_unit_at_a_time_descends_to_a_local_minimum(x, design):
    end = nnstudio.train(x, model="hopfield", **design).snapshot
    w, u, energies = end.weights["W"], end.state["u"], end.curves["energy"]
    assert np.array_equal(w, w.T)
    assert not w.diagonal().any()
    assert end.stop.reason == "settled"
    assert np.all(np.diff(energies) <= 0)
    assert energies[-1] == pytest.approx(energy(end), abs=1e-9)
    flipped = np.where(np.eye(len(u)), 1 + end.model.form.off - u, u)
    assert np.all(-0.5 * np.sum(flipped @ w * flipped, axis=1) >= energies[-1] - 1e-8)


@seeded
@given(patterns, designs)
def test_all_units_at_once_settle_or_swing_between_two_states(x, design):
    run = study(x, model="hopfield", update="synchronous", **design).run
    states = [run.snapshot()]
    while not run.finished:
        run.advance(1)
        states.append(run.snapshot())
        assert run.step == 0 or check_step(run)
        assert states[-1].curves["energy"][-1] == pytest.approx(energy(states[-1]), abs=1e-9)
    assert run.stop.reason in ("settled", "cycle")
    if run.stop.reason == "cycle":
        assert (
            states[-1].state["u"].tolist() == states[-3].state["u"].tolist() != states[-2].state["u"].tolist()
        )


@seeded
@given(patterns)
def test_the_pseudo_inverse_holds_every_pattern(x):
    network = nnstudio.train(x, model="hopfield", storage="pseudoinverse")
    assert network.scores["train"]["stable"] == len(x)
    assert np.array_equal(network.predict(x) > 0, x > 0)


@pytest.mark.parametrize(
    ("update", "reason", "energies"), [("synchronous", "cycle", [1, 1]), ("asynchronous", "settled", [1, -1])]
)
def test_two_units_that_disagree(update, reason, energies):
    network = nnstudio.train([[1, 1]], model="hopfield", probe=[1, -1], update=update)
    assert network.stop_reason == reason
    assert network.snapshot.curves["energy"][[0, -1]].tolist() == energies


def test_damaged_letters_are_recalled():
    network = Network(finished(all_samples()["hopfield-letters"].experiment()))
    damaged = network.data.x.copy()
    damaged[:, ::13] = 1 - damaged[:, ::13]
    assert np.array_equal(network.predict(damaged), network.data.x)


def test_too_many_patterns_are_named():
    x = np.random.default_rng(0).integers(2, size=(12, 16))
    assert "not stable" in told(nnstudio.train(x, model="hopfield").notes)


@pytest.mark.parametrize(("bad", "words"), [({"cue": 3}, "no pattern 3"), ({"probe": [1]}, "needs 2 values")])
def test_a_start_that_does_not_exist_is_named(bad, words):
    with pytest.raises(nnstudio.Problem, match=words):
        nnstudio.train([[1, 0]], model="hopfield", **bad)
