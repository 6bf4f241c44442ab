from itertools import pairwise

import numpy as np
import pytest
from PySide6.QtCore import QPointF

from nnstudio.engine.figures import Diagram, Layer, Links
from nnstudio.render.style.theme import LIGHT


def small(weights, frozen=None):
    layers = (Layer(2, labels=("a", "b")), Layer(1, labels=("y",), biases=np.array([0.25]), bias_name="b1"))
    return Diagram(layers, (Links("W1", 0, 1, np.array([weights], dtype=float), frozen),))


def dense(*sizes):
    random = np.random.default_rng(0)
    links = (Links("W", at, at + 1, random.normal(size=(b, a))) for at, (a, b) in enumerate(pairwise(sizes)))
    return Diagram(tuple(Layer(size) for size in sizes), tuple(links))


def middle(view, link):
    return QPointF(*view.drawing().layout.bundles[0].paths[link].mean(axis=0))


def test_links_take_the_colour_of_their_sign(view, colour_at):
    view.show_figure(small([2, -2]))
    assert [colour_at(middle(view, link)) for link in (0, 1)] == [LIGHT.positive, LIGHT.negative]


def test_hovering_names_a_weight_or_a_bias_counting_from_one(view):
    view.show_figure(small([2, -1.5]))
    drawing = view.drawing()
    output = drawing.layout.columns[1]
    assert drawing.describe(middle(view, 1)) == "W1[1, 2] = -1.5"
    assert drawing.describe(QPointF(output.x, output.y[0])) == "y\nb1[1] = 0.25"


def test_a_frozen_link_is_dashed_and_a_cut_one_is_gone(view, ink):
    view.show_figure(small([0, 2]))
    cut, solid = middle(view, 0), ink(LIGHT.positive)
    view.show_figure(small([0, 2], frozen=np.array([[True, True]])))
    assert 0.4 * solid < ink(LIGHT.positive) < 0.8 * solid
    assert view.drawing().describe(cut) == ""


def test_a_link_that_skips_a_layer_goes_round_its_unit(view):
    view.show_figure(Diagram((Layer(1),) * 3, (Links("S", 0, 2, np.ones((1, 1))),)))
    layout = view.drawing().layout
    passed = layout.columns[1]
    assert np.hypot(*(layout.bundles[0].paths[0] - (passed.x, passed.y[0])).T).min() > passed.radius


def test_a_sampled_layer_keeps_its_true_numbers(view):
    diagram = dense(784, 1)
    view.show_figure(diagram)
    inputs = view.drawing().layout.columns[0]
    assert inputs.sampled
    assert view.drawing().describe(QPointF(inputs.x, inputs.y[-1])) == "unit 784"
    assert view.drawing().layout.bundles[0].weights[-1] == diagram.links[0].weights[0, 783]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("moving", [False, True])
@pytest.mark.parametrize("size", [(160, 110), (1900, 1000)])
def test_awkward_networks_are_drawn(view, moving, size):
    view.resize(*size)
    odd = [small([np.nan, np.inf]), small([0, 0]), small([1e300, -1e-300])]
    for diagram in [*odd, dense(64, 32, 10), dense(3, 0, 2), dense(4), dense(*[2] * 12)]:
        view.show_figure(diagram, moving=moving)
        view.repaint()
        assert all(0 < y < size[1] for column in view.drawing().layout.columns for y in column.y)
        view.drawing().describe(QPointF(80, 40))
