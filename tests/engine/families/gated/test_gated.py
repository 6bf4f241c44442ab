import json

import numpy as np
import pytest

import nnstudio
from benchmarks.long_gaps_tasks import TASKS
from nnstudio.data.preparing.dataset import Passage
from nnstudio.engine.families import family
from nnstudio.engine.families.gated.sequence_error import SequenceError, gated_layout
from nnstudio.support.messages import Problem
from tests.engine.calculator import check_step
from tests.engine.families.recurrent.test_elman import differences
from tests.making import study

both = pytest.mark.parametrize("model", ["lstm", "gru"])
AS_THEY_ARE = {"scaling": "none", "holdout": "none", "task": "numbers", "epochs": 0}


def random_weights(model, inputs, units, outputs):
    layout = family(model)().layout_of(inputs, units, outputs)
    return layout.arrays(np.random.default_rng(0).normal(0, 0.7, layout.size))


def test_an_lstm_cell_by_hand():
    """Every gate is half open and the candidate is tanh x, so c(t) = c(t−1) / 2 + tanh(x) / 2."""
    weights = {name: 0 * each for name, each in random_weights("lstm", 1, 1, 1).items()}
    x = np.arctanh([0.8, 0, -0.4])
    network = nnstudio.train(x, x, model="lstm", weights=weights | {"Wg": [[1]], "Wy": [[2]]}, **AS_THEY_ARE)
    assert network.predict(x) == pytest.approx(np.tanh([0.4, 0.2, -0.1]))


def test_a_gru_unit_by_hand():
    """z = 3/4, so h(t) = 3 h(t−1) / 4 + tanh(x) / 4. A gap starts it afresh."""
    weights = {name: 0 * each for name, each in random_weights("gru", 1, 1, 1).items()}
    weights |= {"Wg": [[1]], "bz": [np.log(3)], "Wy": [[1]]}
    x = np.arctanh([0.8, 0, -0.4, np.nan, 0.4])
    network = nnstudio.train(x[:3], x[:3], model="gru", weights=weights, **AS_THEY_ARE)
    assert network.predict(x) == pytest.approx([0.2, 0.15, 0.0125, np.nan, 0.1], nan_ok=True)


@pytest.mark.parametrize(("model", "order"), [("lstm", "iofg"), ("gru", "zrg")])
def test_the_forward_pass_is_that_of_onnxruntime(model, order):
    """Its operators take float32 alone."""
    runtime = pytest.importorskip("onnxruntime")
    from onnx import TensorProto, helper

    weights, x = random_weights(model, 3, 5, 2), np.random.default_rng(1).normal(size=(40, 6, 3))
    w, u, b = (np.concatenate([weights[kind + gate] for gate in order])[None] for kind in "WUb")
    given = {"x": x, "w": w, "u": u, "b": np.hstack([b, 0 * b])}
    *inputs, output = (helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in [*given, "h"])
    graph = helper.make_graph(
        [helper.make_node(model.upper(), given, ["h"], hidden_size=5)], "", inputs, [output]
    )
    graph.name = model
    made = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    session = runtime.InferenceSession(made.SerializeToString())
    h = session.run(None, {name: each.astype(np.float32) for name, each in given.items()})[0][:, 0]
    # The six sequences interleaved.
    rows = {"run": np.tile(range(6), 40)} | dict(zip("abc", x.reshape(-1, 3).T, strict=True))
    network = nnstudio.train(
        rows, x.reshape(-1, 3)[:, :2], model=model, weights=weights, sequences="run", **AS_THEY_ARE
    )
    assert network.predict(rows) == pytest.approx(
        h.reshape(-1, 5) @ weights["Wy"].T + weights["by"], abs=1e-5
    )


@pytest.mark.parametrize("gates", ["fiog", "zrg"])
@pytest.mark.parametrize("output", ["purelin", "logsig", "softmax"])
@pytest.mark.parametrize(("inputs", "units", "targets"), [(1, 1, 1), (2, 3, 80), (3, 9, 30)])
def test_the_gradient_agrees_with_finite_differences(gates, output, inputs, units, targets):
    """Four sequences, one of a single row, with the targets not in order of time."""
    rng, steps = np.random.default_rng(1), np.arange(80)
    passage = Passage(
        rng.normal(size=(80, inputs)), np.isin(steps, [0, 9, 10, 50]), rng.permutation(80)[:targets]
    )
    loss = SequenceError(gates, output, units, passage, np.eye(2)[rng.integers(0, 2, targets)])
    w = rng.normal(0, 0.6, gated_layout(gates, inputs, units, 2).size)
    y = loss.sweep(w).y
    error = np.mean((y - loss.t) ** 2) if loss.is_squared else -np.sum(loss.t * np.log(y)) / targets
    assert loss.error(w) == pytest.approx(error)
    assert loss.gradient(w) == pytest.approx(differences(loss.error, w), rel=1e-5, abs=1e-8)


@both
def test_adam_takes_the_published_steps_down_the_error_of_the_predictions(model):
    x, y = np.random.default_rng(2).normal(size=(2, 12))
    layout, start = family(model)().layout_of(1, 1, 1), random_weights(model, 1, 1, 1)
    network = nnstudio.train(x, y, model=model, weights=start, **AS_THEY_ARE | {"epochs": 3})

    def error(w):
        return np.mean((network.model.forward(layout.arrays(w), x[:, None])[:, 0] - y) ** 2)

    w, m, v = layout.flattened(start), 0, 0
    for k in (1, 2, 3):
        g = differences(error, w)
        m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g**2
        w = w - 0.03 * m / (1 - 0.9**k) / (np.sqrt(v / (1 - 0.999**k)) + 1e-8)
    assert layout.flattened(network.weights) == pytest.approx(w, abs=1e-6)


@pytest.mark.parametrize("task", ["letters", "marked number"])
def test_they_cross_a_gap_of_fifty_steps_where_elman_fails(task):
    table, roles = TASKS[task](np.random.default_rng(0), 60)
    scores = [nnstudio.train(table, model=each, **roles).scores["test"] for each in ("elman", "lstm", "gru")]
    elman, *gated = (each.get("accuracy", each.get("r2")) for each in scores)
    assert elman < 0.6 and min(gated) > 0.95


@both
def test_it_forecasts_a_wave(model):
    wave = np.sin(0.4 * np.arange(130))
    network = nnstudio.train({"y": wave[:120]}, model=model, lags=1)
    assert network.forecast(10, level=None).values.ravel() == pytest.approx(wave[120:], abs=0.2)


@both
def test_a_short_series_of_noise_is_not_learned_by_heart(model):
    network = nnstudio.train({"y": np.random.default_rng(7).normal(size=40)}, model=model, lags=4)
    assert network.scores["train"]["r2"] < 0.3


@both
def test_many_sequences_are_predicted_as_each_is_alone(model):
    rng, weights = np.random.default_rng(3), random_weights(model, 2, 3, 1)
    network, x = family(model)(output_transfer="purelin"), rng.normal(size=(15_000, 2))
    firsts = np.append(0, np.sort(rng.choice(np.arange(6000, len(x)), 30, replace=False)))
    alone = np.vstack([network.forward(weights, each) for each in np.split(x, firsts[1:])])
    assert np.array_equal(network.outputs_along(weights, x, np.isin(np.arange(len(x)), firsts)), alone)


@both
@pytest.mark.parametrize("runs", [1, 30], ids=["one sequence", "no past or future"])
def test_the_arithmetic_of_classes_is_right(model, runs):
    rng = np.random.default_rng(4)
    columns = {"run": np.arange(30) % runs, "x": rng.normal(size=30), "y": rng.choice(list("abc"), 30)}
    run = study(columns, model=model, hidden=7, sequences="run").run
    run.advance(3)
    assert check_step(run) >= 25


@both
def test_a_frozen_weight_follows_its_input_and_stays_in_its_gate(model):
    columns = dict(zip("aby", np.random.default_rng(5).normal(size=(3, 30)), strict=True))
    layout = {"inputs": ["a", "b"], "outputs": ["y"]}
    by_hand = {
        "edits": {"Wg[2,2]": 7},
        "frozen": ["Wg[2,2]"],
        "addressed_in": {"edits": layout, "frozen": layout},
    }
    weights = nnstudio.train(columns, model=model, inputs=["b"], targets="y", epochs=5, **by_hand).weights
    assert [name for name, each in weights.items() if 7 in each] == ["Wg"] and weights["Wg"][1, 0] == 7


@both
@pytest.mark.parametrize("fault", ["Ug", "bg", "Wy", "gates"])
def test_weights_that_do_not_fit_are_not_imported(model, fault, tmp_path):
    x, path = np.random.default_rng(6).normal(size=30), tmp_path / "w.json"
    nnstudio.train(x, x, model=model, epochs=1).export(path)
    facts = json.loads(path.read_bytes())
    if fault == "gates":
        facts["gates"]["g"]["transfer"] = "purelin"
    else:
        facts["arrays"][fault] = np.array(facts["arrays"][fault])[..., 1:].tolist()
    path.write_text(json.dumps(facts))
    with pytest.raises(Problem, match="damaged"):
        nnstudio.import_weights(path)


def test_too_many_states_are_refused():
    with pytest.raises(Problem, match="Use at most"):
        study({"x": np.sin(np.arange(30_000)), "y": np.cos(np.arange(30_000))}, model="lstm", hidden=500)
