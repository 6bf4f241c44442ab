import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QTextDocumentFragment
from PySide6.QtWidgets import QToolTip

from nnstudio.engine.figures import Plot, Series, Shading
from nnstudio.render.plots.marks import peaks
from nnstudio.render.style.theme import DARK, LIGHT


def spot(view, x, y):
    return QPointF(*map(float, view.drawing().pixels(x, y)))


def scatter(name="a"):
    x, y = np.array([1.0, 2, 2]), np.array([5.0, 7, 7])
    return Plot(name, "水位", (Series("first", x, y, "points", rows=np.array([10, 11, 12])),))


def test_points_are_drawn_where_they_lie_in_the_theme(view, colour_at):
    view.show_figure(scatter())
    assert colour_at(spot(view, 1, 5)) == LIGHT.series[0]
    view.set_theme(DARK)
    assert colour_at(spot(view, 1, 5)) == DARK.series[0]
    assert colour_at(QPointF(1, 1)) == DARK.card


def test_a_click_picks_the_rows_of_points_that_coincide(view, qtbot):
    view.show_figure(scatter())
    with qtbot.waitSignal(view.rows_picked) as picked:
        qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=spot(view, 2, 7).toPoint())
    assert picked.args[0].tolist() == [11, 12]
    with qtbot.assertNotEmitted(view.rows_picked):
        qtbot.mouseClick(view, Qt.MouseButton.LeftButton, pos=spot(view, 1.5, 6).toPoint())


def test_hovering_shows_names_literally(view, qtbot):
    view.show_figure(scatter("<b>x</b>"))
    qtbot.mouseMove(view, spot(view, 1, 5).toPoint())
    qtbot.waitUntil(lambda: "first" in QToolTip.text())
    shown = QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()
    assert shown.splitlines() == ["first", "<b>x</b>: 1", "水位: 5", "row 11"]


def test_shading_is_indexed_from_the_lower_left(view, colour_at):
    values = np.array([[-1.0, -1], [1, 1]])
    view.show_figure(Plot("x", "y", shading=Shading(values, (0, 1), (0, 1), "signed", "net")))
    low, high = (QColor(colour_at(spot(view, 0.5, y))) for y in (0.1, 0.9))
    assert low.red() > low.blue() and high.blue() > high.red()
    assert view.drawing().describe(spot(view, 0.5, 0.1)).startswith("net: -1\n")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("style", ["line", "dashed", "points", "rings", "bars"])
@pytest.mark.parametrize("log_y", [False, True])
def test_awkward_numbers_are_drawn(view, ink, style, log_y):
    awkward = [
        [],
        [3],
        [0, 0],
        [2, 2, 2],
        [np.nan] * 2,
        [1, np.inf, np.nan, -np.inf, 0, 2],
        [1e300, -1e300, 1e-300],
    ]
    for values in [*awkward, np.random.default_rng(0).normal(size=20_000)]:
        y = np.array(values, dtype=float)
        for x in (np.arange(len(y)), y)[: 1 if len(y) > 10 else 2]:
            marker = (x[-1], y[-1]) if len(y) else None
            view.show_figure(Plot("x", "y", (Series("s", x, y, style),), log_y=log_y, marker=marker))
            assert ink(LIGHT.border) > 100
            view.drawing().describe(QPointF(200, 150))


def test_a_curve_of_one_point_is_visible(view, ink):
    view.show_figure(Plot("x", "y", (Series("", np.array([1]), np.array([0.5])),)))
    assert ink(LIGHT.series[0]) > 0


def test_axes_move_in_rare_steps_while_a_curve_grows(view):
    errors = np.exp(-np.arange(3000) / 400)
    frames = set()
    for count in range(1000, 3000, 10):
        series = Series("", np.arange(count), errors[:count])
        view.show_figure(Plot("epoch", "error", (series,), log_y=True, whole_x=True), moving=True)
        drawing = view.drawing()
        assert drawing.x_axis.high >= count - 1
        frames.add((drawing.x_axis, drawing.y_axis, drawing.frame.left()))
    assert len(frames) <= 7


def test_thinning_keeps_spikes():
    y = np.zeros(20_000)
    y[[777, 15_001]] = 9, -4
    _, thinned = peaks(np.linspace(0, 300, len(y)), y, 1)
    assert len(thinned) <= 602
    assert (thinned.max(), thinned.min()) == (9, -4)


def test_a_long_legend_leaves_room_for_the_plot(view):
    view.resize(220, 160)
    one = np.ones(1)
    view.show_figure(Plot("x", "y", tuple(Series(f"class {n}", one, one, "points", n) for n in range(40))))
    assert view.drawing().frame.height() > 50


def test_the_same_figure_is_not_laid_out_again(view):
    figure = scatter()
    view.show_figure(figure)
    first = view.drawing()
    view.show_figure(figure)
    assert view.drawing() is first


def test_pyqtgraph_waits_for_the_first_plot():
    code = "import sys, nnstudio.render.canvas, nnstudio.render.saving; sys.exit('pyqtgraph' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
