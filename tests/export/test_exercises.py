"""A textbook exercise is worked on its own numbers, and the report says what was done."""

import shlex

import pytest
from click.testing import CliRunner

import nnstudio
from nnstudio.cli import main
from nnstudio.export.report.setup import data_parts, settings_parts

TYPED = {"W1": [[0.15, 0.2], [0.25, 0.3]], "b1": [0.35, 0.35], "W2": [[0.4, 0.45]], "b2": [0.6]}


def said(network):
    return str([*data_parts(network), *settings_parts(network)])


def test_one_row_is_left_unscaled():
    start = {"W1": [[0.5, -1]], "b1": [0]}
    rule = {"model": "adaline", "mode": "incremental", "learning_rate": 0.1, "epochs": 1}
    network = nnstudio.train([[2, 3]], [4], weights=start, **rule)
    # y = -2, so e = 6 and the weights gain 0.6 x.
    assert network.weights["W1"][0] == pytest.approx([1.7, 0.8])
    assert "To [" not in said(network)


def test_typed_weights_keep_the_scaling_and_are_not_called_random():
    x, t = [[1, 2], [3, 6]], [0.5, 2.5]
    network = nnstudio.train(x, t, weights=TYPED, epochs=0)
    assert network.data.x.tolist() == [[-1, -1], [1, 1]]
    assert "Nguyen" not in said(network)
    partly = nnstudio.train(x, t, weights={"W1": TYPED["W1"]}, hidden=2, epochs=0)
    assert "W1 typed; the rest: Nguyen" in said(partly)


def test_a_remedy_of_costs_can_be_pasted(tmp_path):
    lines = [f"{k % 7}.5,{k * 37 % 101}.5,{'fault' if k % 12 == 0 else 'idle'}" for k in range(120)]
    (tmp_path / "t.csv").write_text("\n".join(["a,b,y", *lines]))
    call = ["train", str(tmp_path / "t.csv"), "--model", "pnn"]
    remedy = CliRunner().invoke(main, call).output.split("Balance the classes:")[1].splitlines()[0]
    done = CliRunner().invoke(main, [*call, *shlex.split(remedy)])
    assert done.exit_code == 0 and "hardly ever" not in done.output
