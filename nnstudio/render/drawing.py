"""A figure laid out in a rectangle, ready to be painted and pointed at."""

from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QTextOption

from nnstudio.data.table import Array
from nnstudio.engine.figures import Blank, Diagram, Figure, Panels, Plot, Stack, Tiles
from nnstudio.engine.figures.lattice import Lattice
from nnstudio.engine.figures.matrices import Matrices
from nnstudio.engine.figures.sheet import Sheet
from nnstudio.render.cells.matrices import MatricesDrawing
from nnstudio.render.cells.sheet import SheetDrawing
from nnstudio.render.cells.tiles import TilesDrawing
from nnstudio.render.diagram import DiagramDrawing
from nnstudio.render.style.faces import Style


class Drawing(Protocol):
    def paint(self, painter: QPainter) -> None: ...

    def describe(self, point: QPointF) -> str:
        """Plain text about what lies under the point, or nothing."""

    def rows_at(self, point: QPointF) -> Array | None:
        """The table rows behind what lies under the point."""


class BlankDrawing:
    def __init__(self, blank: Blank, style: Style, area: QRectF) -> None:
        self._words, self._style = str(blank.message), style
        margin = max(style.gap, area.width() / 2 - 18 * style.em)
        self._box = area.adjusted(margin, 0, -margin, 0)

    def paint(self, painter: QPainter) -> None:
        option = QTextOption(Qt.AlignmentFlag.AlignCenter)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        painter.setFont(self._style.body.font)
        painter.setPen(QColor(self._style.theme.muted))
        painter.drawText(self._box, self._words, option)

    def describe(self, point: QPointF) -> str:
        return ""

    def rows_at(self, point: QPointF) -> None:
        return None


def lay_out(
    figure: Figure, style: Style, area: QRectF, *, moving: bool = False, previous: Drawing | None = None
) -> Drawing:
    """`previous` is the frame before, whose items and axes a plot carries on with."""
    area = area.adjusted(style.gap, style.gap / 2, -style.gap, -style.gap / 2)
    match figure:
        case Plot():
            # Importing pyqtgraph is slow enough to delay the first window.
            from nnstudio.render.plots.plot import PlotDrawing

            return PlotDrawing(
                figure, style, area, moving, previous if isinstance(previous, PlotDrawing) else None
            )
        case Stack():
            from nnstudio.render.plots.stack import StackDrawing

            return StackDrawing(
                figure, style, area, moving, previous if isinstance(previous, StackDrawing) else None
            )
        case Panels():
            from nnstudio.render.plots.panels import PanelsDrawing

            return PanelsDrawing(figure, style, area)
        case Diagram():
            return DiagramDrawing(figure, style, area, moving)
        case Tiles():
            return TilesDrawing(
                figure, style, area, previous if moving and isinstance(previous, TilesDrawing) else None
            )
        case Matrices():
            return MatricesDrawing(figure, style, area)
        case Lattice():
            # Its legend brings pyqtgraph too.
            from nnstudio.render.cells.lattice import LatticeDrawing

            return LatticeDrawing(figure, style, area)
        case Sheet():
            return SheetDrawing(figure, style, area)
        case Blank():
            return BlankDrawing(figure, style, area)
