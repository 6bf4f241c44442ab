import numpy as np

from nnstudio.engine.figures.sheet import Sheet
from nnstudio.render.figure_table import figure_rows
from nnstudio.render.style.theme import LIGHT


def sheet(count, **marks):
    cells = tuple((str(row), "<b>x</b>") for row in range(count))
    return Sheet(("a", "水位"), cells, rows=np.arange(count) + 10, **marks)


def test_the_marked_row_and_wrong_cells_are_tinted(view, ink):
    view.show_figure(sheet(4))
    assert ink(LIGHT.accent_soft) < 50 and ink(LIGHT.danger_soft) < 50
    view.show_figure(sheet(4, marked=1, wrong=((2, 1),)))
    assert ink(LIGHT.accent_soft) > 500 and ink(LIGHT.danger_soft) > 500


def test_a_long_sheet_keeps_its_marked_row_in_view(view):
    view.show_figure(sheet(200, marked=150))
    drawing = view.drawing()
    point = drawing.cell_box(150, 1).center()
    assert 150 in drawing.shown and view.rect().contains(point.toPoint())
    assert drawing.describe(point) == "a: 150\n水位: <b>x</b>"
    assert drawing.rows_at(point).tolist() == [160]


def test_a_sheet_is_saved_as_it_reads():
    assert list(figure_rows(sheet(1))) == [["a", "水位"], ["0", "<b>x</b>"]]
