"""Draws plots one above another, their frames in line over one x axis."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from nnstudio.engine.figures import Stack
from nnstudio.render.plots.plot import PlotDrawing
from nnstudio.render.style.faces import Style


class StackDrawing:
    def __init__(
        self, stack: Stack, style: Style, area: QRectF, moving: bool, previous: "StackDrawing | None"
    ) -> None:
        label = 1.8 * style.small.height
        height = (area.height() - label) / len(stack.plots)
        self._areas = [
            QRectF(
                area.left(), area.top() + place * height, area.width(), height + label * bool(plot.x_label)
            )
            for place, plot in enumerate(stack.plots)
        ]
        earlier = previous.panels if previous and len(previous.panels) == len(stack.plots) else None

        def laid_out(left: float) -> list[PlotDrawing]:
            return [
                PlotDrawing(
                    plot,
                    style,
                    self._areas[place],
                    moving,
                    earlier[place] if earlier else None,
                    left,
                    not plot.x_label,
                )
                for place, plot in enumerate(stack.plots)
            ]

        self.panels: list[PlotDrawing] = laid_out(area.left() + 3.6 * style.em)
        if len(lefts := {panel.frame.left() for panel in self.panels}) > 1:
            self.panels = laid_out(max(lefts))

    def paint(self, painter: QPainter) -> None:
        for panel in self.panels:
            panel.paint(painter)

    def describe(self, point: QPointF) -> str:
        inside = (panel for panel, area in zip(self.panels, self._areas, strict=True) if area.contains(point))
        return next((panel.describe(point) for panel in inside), "")

    def rows_at(self, point: QPointF) -> None:
        return None
