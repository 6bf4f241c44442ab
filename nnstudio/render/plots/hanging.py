"""Bars that hang from the top of a plot on a scale of their own, as rain does over a hydrograph."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from nnstudio.engine.figures import Series
from nnstudio.render.plots.axis import Axis
from nnstudio.render.style.faces import LEFT, Style

# The share of the frame's height that the longest bar takes.
_DEPTH = 0.3


class HangingBars:
    def __init__(self, series: Series, style: Style) -> None:
        self._series, self._style = series, style
        self._axis = Axis(0, float(series.y.max()))
        ticks = self._axis.ticks(2)
        self._ticks = [ticks[0], ticks[-1]]
        # What its scale needs to the right of the frame.
        self.width = max(style.small.width(label) for _, label in self._ticks) + style.gap / 2

    def paint(self, painter: QPainter, frame: QRectF, x_axis: Axis) -> None:
        style, depth = self._style, _DEPTH * frame.height()
        x = frame.left() + x_axis.shares(self._series.x) * frame.width()
        steps = np.diff(np.unique(x))
        grain = 0.25 if style.for_file else 1
        width = max(grain, min(0.8 * steps.min(initial=np.inf), style.em))
        # Of the bars that fall in one column of pixels, only the longest can be seen.
        places, column = np.unique(np.floor((x - width / 2) / grain) * grain, return_inverse=True)
        lengths = np.zeros(len(places))
        np.maximum.at(lengths, column, depth * self._axis.shares(self._series.y))
        colour = style.series_colour(self._series.colour)
        painter.save()
        painter.setClipRect(frame)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        bars = zip(places.tolist(), lengths.tolist(), strict=True)
        painter.drawRects([QRectF(left, frame.top(), width, length) for left, length in bars])
        painter.restore()
        line = style.small.height
        for share, label in self._ticks[-1 if depth * self._ticks[-1][0] < line else 0 :]:
            box = QRectF(
                frame.right() + style.gap / 2, frame.top() + share * depth - line / 2, self.width, line
            )
            style.small.draw(painter, box, label, style.theme.muted, LEFT)
