"""From presses and drags on a plot or a diagram to the interactions that they mean."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from nnstudio.engine.figures.interactions import (
    Clicked,
    Drawn,
    Erased,
    HandlesMoved,
    Interaction,
    Moved,
    WeightEdit,
)
from nnstudio.render.diagram import DiagramDrawing, WeightAt
from nnstudio.render.style.faces import Style

if TYPE_CHECKING:
    from nnstudio.render.drawing import Drawing
    from nnstudio.render.plots.plot import PlotDrawing

# What the mouse does to a plot's points. A number is the brush that draws new ones.
Tool = Literal["select", "move", "erase"] | int


@dataclass(frozen=True)
class Asked:
    """A click on a weight, which asks for its editor."""

    weight: WeightAt


class Gesture:
    """Lasts from a press to its release. It keeps the drawing that was pressed, as the axes may move."""

    def move(self, point: QPointF) -> Interaction | None:
        return None

    def release(self, point: QPointF) -> Interaction | Asked | None:
        return None

    def paint(self, painter: QPainter) -> None:
        pass


class _Click(Gesture):
    def __init__(self, interaction: Interaction) -> None:
        self._interact = interaction

    def release(self, point: QPointF) -> Interaction:
        return self._interact


class _WeightDrag(Gesture):
    """Up is more. Sixty pixels are worth the largest weight in the picture."""

    def __init__(self, weight: WeightAt, start: QPointF, largest: float, style: Style) -> None:
        self._weight, self._start, self._has_moved = weight, start, False
        self._a_pixel = max(largest, 1) / (60 * style.unit)

    def move(self, point: QPointF) -> Interaction | None:
        rise = self._start.y() - point.y()
        self._has_moved |= abs(rise) > 4
        value = float(f"{self._weight.value + rise * self._a_pixel:.3g}")
        return WeightEdit(self._weight.address, value) if self._has_moved else None

    def release(self, point: QPointF) -> Asked | None:
        return None if self._has_moved else Asked(self._weight)


class _HandleDrag(Gesture):
    def __init__(self, drawing: PlotDrawing, handle: int) -> None:
        self._drawing, self._handle = drawing, handle

    def move(self, point: QPointF) -> Interaction:
        handles = list(self._drawing.plot.handles)
        handles[self._handle] = self._drawing.place(point)
        return HandlesMoved(tuple(handles))


class _Trace(Gesture):
    """Leaves dots under the mouse, and makes its interaction only on release."""

    def __init__(self, drawing: PlotDrawing, style: Style, start: QPointF, tool: Tool) -> None:
        self._drawing, self._style, self._tool = drawing, style, tool
        self._dots = [start]
        self._rows = self._rows_at(start)

    def _rows_at(self, point: QPointF) -> list[int]:
        rows = self._drawing.rows_at(point)
        return [] if rows is None else rows.tolist()

    def move(self, point: QPointF) -> None:
        if self._tool == "move":
            self._dots = [point]
            return
        # Evenly along the way, however fast the mouse goes.
        spacing = self._style.em * (0.4 if self._tool == "erase" else 1.1)
        while (way := QLineF(self._dots[-1], point)).length() >= spacing:
            self._dots.append(way.pointAt(spacing / way.length()))
            if self._tool == "erase":
                self._rows += self._rows_at(self._dots[-1])

    def release(self, point: QPointF) -> Interaction | None:
        if self._tool == "erase":
            return Erased(tuple(np.unique(self._rows).tolist())) if self._rows else None
        if isinstance(self._tool, int):
            inside = [dot for dot in self._dots if self._drawing.frame.contains(dot)]
            return Drawn(tuple(map(self._drawing.place, inside)), self._tool)
        return Moved(self._rows[0], self._drawing.place(point))

    def paint(self, painter: QPainter) -> None:
        style, colour = self._style, self._tool if isinstance(self._tool, int) else None
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(style.theme.card if self._tool == "erase" else style.series_colour(colour)))
        for dot in self._dots:
            painter.drawEllipse(dot, 4.5 * style.unit, 4.5 * style.unit)


def gesture_at(drawing: Drawing, style: Style, point: QPointF, tool: Tool) -> Gesture | None:
    """What a press here would begin."""
    if isinstance(drawing, DiagramDrawing):
        if reshape := drawing.reshape_at(point):
            return _Click(reshape)
        weight = drawing.weight_at(point)
        return _WeightDrag(weight, point, drawing.largest, style) if weight else None
    if not hasattr(drawing, "plot"):
        return None
    from nnstudio.render.plots.plot import PlotDrawing

    assert isinstance(drawing, PlotDrawing)
    if (handle := drawing.handle_at(point)) is not None:
        return _HandleDrag(drawing, handle)
    if not drawing.frame.contains(point):
        return None
    if drawing.plot.takes_clicks:
        return _Click(Clicked(drawing.place(point)))
    if not drawing.plot.brushes or tool == "select" or (tool == "move" and drawing.rows_at(point) is None):
        return None
    return _Trace(drawing, style, point, tool)
