from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from nnstudio.engine.figures.lattice import Lattice, Plane
from nnstudio.render.drawing import lay_out
from nnstudio.render.figure_table import figure_rows
from nnstudio.render.style.faces import Style
from nnstudio.render.style.theme import LIGHT

SQUARES = np.array([(0, 0), (1, 0), (0, 1), (1, 1)], dtype=float)
HEXAGONS = np.array([(0, 0), (1, 0), (0.5, 0.75**0.5), (1.5, 0.75**0.5)])
VALUES = Plane("<b>水位</b>", np.array([10, 20, np.nan, 40]))
ROWS = np.array([5, 6, 7]), np.array([3, 0, 3])
HEXAGONAL = Lattice(HEXAGONS, True, (VALUES,), np.arange(4), *ROWS)
SQUARE = replace(HEXAGONAL, centres=SQUARES, hexagonal=False)


@pytest.mark.parametrize("lattice", [SQUARE, HEXAGONAL])
def test_a_click_on_a_cell_selects_its_rows(view, qtbot, lattice):
    view.show_figure(lattice)
    drawing = view.drawing()
    with qtbot.waitSignal(view.rows_picked) as picked:
        qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=drawing.centre(3).toPoint())
    assert picked.args[0].tolist() == [5, 7]
    assert drawing.describe(drawing.centre(3)) == "unit 4, rows: 2\n<b>水位</b>: 40"
    assert drawing.rows_at(drawing.centre(1)) is None
    corner = drawing.boxes[0].topLeft() + QPointF(2, 2)
    assert (drawing.rows_at(corner) is None) == lattice.hexagonal


@pytest.mark.parametrize("lattice", [SQUARE, HEXAGONAL])
def test_a_file_has_the_colours_of_the_screen(view, colour_at, lattice):
    view.show_figure(lattice)
    on_screen = [colour_at(view.drawing().centre(cell)) for cell in range(4)]
    assert on_screen[0] == on_screen[2] == LIGHT.cell and len(set(on_screen)) == 3
    drawing = lay_out(lattice, Style(LIGHT, view.font(), view.size(), for_file=True), QRectF(view.rect()))
    image = QImage(view.size(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        drawing.paint(painter)
    assert [image.pixelColor(drawing.centre(n).toPoint()) for n in range(4)] == [*map(QColor, on_screen)]


@pytest.mark.parametrize("count", [2, 16, 64])
def test_planes_stay_apart_and_in_view(view, ink, count):
    view.show_figure(replace(HEXAGONAL, planes=(VALUES,) * count, marked=1))
    drawing = view.drawing()
    boxes = drawing.boxes
    assert all(QRectF(view.rect()).contains(box) for box in boxes)
    assert not any(one.intersects(other) for n, one in enumerate(boxes) for other in boxes[:n])
    assert drawing.rows_at(drawing.centre(0, count - 1)).tolist() == [6]
    assert ink(LIGHT.cell) > 100


def test_classes_are_named_when_hovered_and_saved(view, ink):
    plane = Plane("kind", np.array([1, np.nan, np.nan, 0]))
    lattice = replace(SQUARE, planes=(plane,), classes=("晴", "雨"), units=np.array([0, -1, 1, -1]))
    view.show_figure(lattice)
    assert ink(LIGHT.series[0]) and ink(LIGHT.series[1])
    assert view.drawing().describe(view.drawing().centre(0)) == "unit 1, rows: 1\nkind: 雨"
    assert list(figure_rows(lattice))[1:] == [["kind", 1, 0, 0, "雨"], ["kind", "", 1, 1, "晴"]]


def test_pictures_fill_their_cells_and_are_saved(view, colour_at):
    lattice = replace(SQUARE, pictures=np.tile([[0.0, 1.0]], (4, 1, 1)))
    view.show_figure(lattice)
    left, right = (colour_at(view.drawing().centre(2) + QPointF(shift, 0)) for shift in (-9, 9))
    assert left == LIGHT.cell and right not in (LIGHT.cell, LIGHT.card)
    assert list(figure_rows(lattice))[-1] == ["pixel 1, 2", 4, 1, 1, 1]
