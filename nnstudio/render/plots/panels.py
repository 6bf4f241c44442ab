"""Draws plots in a grid, each under its own title."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from nnstudio.data.table import Array
from nnstudio.engine.figures import Panels
from nnstudio.render.plots.plot import PlotDrawing
from nnstudio.render.style.faces import Style


class PanelsDrawing:
    def __init__(self, panels: Panels, style: Style, area: QRectF) -> None:
        self._titles, self._style, count = panels.titles, style, len(panels.plots)
        # The grid whose cells hold the largest squares.
        across = max(
            (each for each in range(1, count + 1) if count % each == 0 or each == 2),
            key=lambda each: min(area.width() / each, area.height() / math.ceil(count / each)),
        )
        width, height = area.width() / across, area.height() / math.ceil(count / across)
        self._cells = [
            QRectF(area.left() + place % across * width, area.top() + place // across * height, width, height)
            for place in range(count)
        ]
        self.panels = [
            PlotDrawing(plot, style, cell.adjusted(0, style.bold.height, -style.gap, -style.gap), False, None)
            for plot, cell in zip(panels.plots, self._cells, strict=True)
        ]

    def paint(self, painter: QPainter) -> None:
        style = self._style
        for panel, cell, title in zip(self.panels, self._cells, self._titles, strict=True):
            heading = QRectF(cell.left(), cell.top(), cell.width(), style.bold.height)
            style.bold.draw(painter, heading, title, style.theme.text)
            panel.paint(painter)

    def _under(self, point: QPointF) -> list[PlotDrawing]:
        return [panel for panel, cell in zip(self.panels, self._cells, strict=True) if cell.contains(point)]

    def describe(self, point: QPointF) -> str:
        return next((panel.describe(point) for panel in self._under(point)), "")

    def rows_at(self, point: QPointF) -> Array | None:
        return next((panel.rows_at(point) for panel in self._under(point)), None)
