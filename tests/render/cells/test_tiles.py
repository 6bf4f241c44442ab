from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeySequence, QShortcut

from nnstudio.engine.figures import Blank, Stroke, Tile, Tiles
from nnstudio.render.style.theme import LIGHT
from nnstudio.support.messages import Message

LEFT = Qt.MouseButton.LeftButton


def board():
    values = np.array([[0, 1, 0, 0], [1, np.nan, 0, 0]])
    tiles = (Tile(values, "Input", paintable=True), Tile(values, "Stored"), Tile(values, paintable=True))
    return Tiles(tiles, cell_names=tuple("abcdefgh"), hint="Drag to paint.")


def centre(view, tile, cell):
    return view.drawing().layout.slots[tile].cell_box(cell).center()


def test_a_drag_shows_at_once_and_is_sent_on_release(view, qtbot, colour_at):
    view.show_figure(board())
    with qtbot.assertNotEmitted(view.painted):
        qtbot.mousePress(view, LEFT, pos=centre(view, 0, 0).toPoint())
        qtbot.mouseMove(view, centre(view, 0, 3).toPoint())
        view.show_figure(board(), moving=True)
        assert colour_at(centre(view, 0, 2)) == LIGHT.series[0]
    with qtbot.waitSignal(view.painted) as sent:
        qtbot.mouseRelease(view, LEFT, pos=centre(view, 0, 3).toPoint())
    assert sent.args == [Stroke(0, (0, 1, 2, 3), on=True)]
    assert view.figure.tiles[0].values[0, 2] == 0
    view.show_figure(board())
    assert colour_at(centre(view, 0, 2)) == LIGHT.cell


def test_a_drag_from_a_lit_cell_erases_and_skips_missing_cells(view, qtbot):
    view.show_figure(board())
    with qtbot.waitSignal(view.painted) as sent:
        qtbot.mousePress(view, LEFT, pos=centre(view, 0, 4).toPoint())
        qtbot.mouseMove(view, centre(view, 0, 6).toPoint())
        qtbot.mouseRelease(view, LEFT, pos=centre(view, 0, 6).toPoint())
    assert sent.args == [Stroke(0, (4, 6), on=False)]


def test_only_paintable_tiles_take_paint(view, qtbot):
    view.show_figure(board())
    with qtbot.assertNotEmitted(view.painted):
        qtbot.mouseClick(view, LEFT, pos=centre(view, 1, 0).toPoint())


def test_a_drag_ends_when_its_tile_goes(view, qtbot):
    view.show_figure(board())
    start = centre(view, 0, 0).toPoint()
    with qtbot.assertNotEmitted(view.painted):
        qtbot.mousePress(view, LEFT, pos=start)
        view.show_figure(Blank(Message("Open a file.")))
        qtbot.mouseMove(view, start * 2)
        qtbot.mouseRelease(view, LEFT, pos=start)
    assert view.accessibleDescription() == "Open a file."


def test_the_keyboard_paints_and_leaves_plain_arrows_to_the_window(view, qtbot):
    view.show_figure(board())
    fired, strokes = [], []
    view.painted.connect(strokes.append)
    for keys in ("Right", "Return"):
        QShortcut(QKeySequence(keys), view).activated.connect(lambda keys=keys: fired.append(keys))
    view.activateWindow()
    view.setFocus()
    qtbot.waitUntil(view.hasFocus)
    qtbot.keyClick(view, Qt.Key.Key_Right)
    for key in [Qt.Key.Key_Down, *[Qt.Key.Key_Right] * 4]:
        qtbot.keyClick(view, key, Qt.KeyboardModifier.ShiftModifier)
    qtbot.keyClick(view, Qt.Key.Key_Return)
    qtbot.keyClick(view, Qt.Key.Key_Return)
    assert strokes == [Stroke(2, (4,), on=False), Stroke(2, (4,), on=True)]
    assert fired == ["Right"]


def test_hovering_names_the_cell(view):
    view.show_figure(board())
    assert view.drawing().describe(centre(view, 1, 1)) == "Stored\nb: 1"


def test_a_signed_scale_is_shared_and_centred_on_zero(view, colour_at):
    view.show_figure(Tiles((Tile(np.array([[-4.0, 0]])), Tile(np.array([[1.0, 4]]))), "signed"))
    seen = [colour_at(centre(view, *place)) for place in [(0, 0), (0, 1), (1, 1)]]
    assert seen == [LIGHT.negative, LIGHT.cell, LIGHT.positive]


@pytest.mark.parametrize("size", [(220, 160), (1900, 1000)])
@pytest.mark.parametrize(
    ("count", "shape"), [(0, (1, 1)), (1, (100, 100)), (7, (7, 5)), (400, (8, 8)), (3, (1, 784))]
)
def test_tiles_fit_without_overlap(view, size, count, shape):
    view.resize(*size)
    tiles = (Tile(np.ones(shape), f"Category number {n}", "score 0.9", state="chosen") for n in range(count))
    view.show_figure(Tiles(tuple(tiles), "level"))
    view.repaint()
    slots = view.drawing().layout.slots
    assert len(slots) == count
    assert all(QRectF(view.rect()).contains(slot.card) for slot in slots)
    assert not any(a.picture.intersects(b.picture) for a, b in combinations(slots[:60], 2))


def test_a_larger_font_gives_larger_type(view):
    view.resize(900, 600)
    view.show_figure(board())
    usual = view.drawing().layout.line
    font = view.font()
    font.setPointSizeF(font.pointSizeF() * 2)
    view.setFont(font)
    assert view.drawing().layout.line > 1.5 * usual


@pytest.mark.parametrize("bars", [4, 400])
def test_bars_rise_to_their_share_and_hover_in_the_users_units(view, colour_at, bars):
    heights = np.repeat([[0.25, 1.0]], bars // 2, axis=1)
    view.show_figure(Tiles((Tile(heights, "1", raw_values=heights * 80),), "bars", cell_names=("depth",)))
    assert colour_at(centre(view, 0, bars // 4)) == LIGHT.cell
    assert colour_at(centre(view, 0, 3 * bars // 4)) == LIGHT.series[0]
    assert view.drawing().describe_cell(0, 0) == "depth: 20"
