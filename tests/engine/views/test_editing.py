import numpy as np
import pytest

from nnstudio.analysis.study import Study
from nnstudio.data.synthetic import KINDS, synthetic_table
from nnstudio.engine.figures.interactions import HandlesMoved
from tests.making import study


def view(of, key):
    return next(each for each in of.run.model.views(of.data) if each.key == key)


def test_the_surface_of_a_linear_unit_is_its_parabola():
    x, t = np.array([0.0, 1, 3]), np.array([1.0, 2, 2])
    linear = study({"x": x, "t": t}, hidden="none", scaling="none")
    shading = view(linear, "surface").draw(linear.run.snapshot()).shading
    w, b = (
        np.linspace(*ends, 2 * len(shading.values) + 1)[1::2] for ends in (shading.x_range, shading.y_range)
    )
    expected = np.square(w[None, :, None] * x + b[:, None, None] - t).mean(axis=2)
    assert 10**shading.values == pytest.approx(expected)


def test_hidden_units_are_drawn_over_the_users_own_scale():
    weights = {"W1": [[2], [-1]], "b1": [0, 0.5], "W2": [[1, 1]], "b2": [0]}
    two = study({"x": [0, 5, 10], "t": [0, 3, 1]}, weights=weights)
    first, second = view(two, "responses").draw(two.run.snapshot()).series
    assert first.y == pytest.approx(np.tanh(2 * (first.x / 5 - 1)))
    assert second.y == pytest.approx(np.tanh(0.5 - (second.x / 5 - 1)))


@pytest.mark.parametrize("model", ["perceptron", "adaline", "backprop"])
@pytest.mark.parametrize("targets", [[0, 0, 1, 1], [-1, -1, 1, 1], ["a", "a", "b", "b"]])
def test_the_dragged_line_is_where_the_answer_changes(model, targets):
    columns = {"x": [0, 10, 0, 10], "y": [100, 100, 300, 300], "t": targets}
    first = study(columns, model=model, **({"hidden": "none"} if model == "backprop" else {}))
    moved = view(first, "fit").interact(
        first.experiment, first.run.snapshot(), HandlesMoved(((0, 150), (10, 250)))
    )
    run = Study(moved).run
    line = view(first, "fit").draw(run.snapshot()).series[-1]
    assert line.y == pytest.approx(150 + 10 * line.x)
    near = run.data.inputs.scaling.apply(np.array([[2, 169.9], [8, 229.9], [2, 170.1], [8, 230.1]]))
    answers = run.predict(near).values
    sides = answers == "b" if run.data.classes else answers > np.mean(targets)
    assert sides[0] == sides[1] != sides[2] == sides[3]


@pytest.mark.parametrize("name", KINDS)
def test_made_up_data_repeat_and_say_what_they_are(name):
    first, again = (synthetic_table(name, 50, 0.1, 3) for _ in range(2))
    assert all(np.array_equal(a.values, b.values) for a, b in zip(first.columns, again.columns, strict=True))
    assert "synthetic" in str(first.notes[0]) and first.rows == (2 if KINDS[name].is_canvas else 50)
