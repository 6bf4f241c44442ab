"""The curves, points and bars of a plot: pyqtgraph items, given their places in pixels.

Pixels, because Qt's transforms fail on the ranges that a diverging run produces.
"""

from functools import cache

import numpy as np
import pyqtgraph as pg
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols, drawSymbol
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform

from nnstudio.data.table import Array
from nnstudio.engine.figures import DOTTED, Series
from nnstudio.engine.figures.thinning import extremes
from nnstudio.render.style.colours import mix
from nnstudio.render.style.faces import Style

# Eleven shapes beside ten colours: a pair repeats only after 110 classes. Each size evens out the ink.
_SHAPES = (
    *(("o", 1.0), ("s", 0.9), ("t1", 1.15), ("d", 1.3), ("t", 1.15), ("+", 1.3)),
    *(("star", 1.45), ("x", 1.3), ("p", 1.1), ("t2", 1.15), ("t3", 1.15)),
)
_INSET = 0.75
_FEW_SEGMENTS = 150


class _Points(pg.ScatterPlotItem):
    def viewRect(self) -> QRectF:
        """There is no view to cull by: points outside the axes are left out beforehand."""
        return QRectF(-1e6, -1e6, 2e6, 2e6)


class Marks:
    """One series. It outlives a frame, so that points which stay put are not placed again."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.dotted = kind in DOTTED
        self.x = self.y = np.empty(0)
        is_curve = kind in ("line", "dashed")
        self._item = _Points() if self.dotted else pg.PlotCurveItem() if is_curve else None
        self._look: object = None
        self._lone: list[QPointF] = []

    def place(
        self, series: Series, x: Array, y: Array, frame: QRectF, style: Style, size: float, moving: bool
    ) -> None:
        """`size` is the diameter of a point or, for bars, the height in the frame that they rise from."""
        self._series, self._style, self._frame = series, style, frame
        look = (series.colour, series.faded, style, size, frame, moving and not self.dotted)
        same = look == self._look and _equal(x, self.x) and _equal(y, self.y)
        self.x, self.y, self._look, self._size = x, y, look, size
        if same or self._item is None:
            return
        if self.dotted:
            self._place_points()
        else:
            self._place_curve(moving)

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if not self.dotted:
            edge = 2 * self._style.unit
            painter.setClipRect(self._frame.adjusted(-edge, -edge, edge, edge))
        if self.kind == "arrows":
            self._paint_arrows(painter)
        elif self.kind == "band":
            self._paint_band(painter)
        elif self._item is None:
            self._paint_bars(painter)
        else:
            self._item.paint(painter, None, painter.device())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._style.series_colour(self._series.colour)))
        for point in self._lone:
            painter.drawEllipse(point, 2 * self._style.unit, 2 * self._style.unit)
        self._paint_labels(painter)
        painter.restore()

    def distances(self, point: QPointF) -> Array:
        """From the point to each mark; infinite for those that are not drawn."""
        across, down = self.x - point.x(), self.y - point.y()
        if self.kind == "bars":
            across = np.maximum(np.abs(across) - self._bar_width() / 2, 0)
            down = np.where(down * (self._size - point.y()) <= 0, 0, down)
        return np.where(self._inside(), np.hypot(across, down), np.inf)

    def _inside(self) -> Array:
        box = self._frame.adjusted(-0.5, -0.5, 0.5, 0.5)
        return (
            (self.x >= box.left())
            & (self.x <= box.right())
            & (self.y >= box.top())
            & (self.y <= box.bottom())
        )

    def _place_points(self) -> None:
        inside = self._inside()
        x, y = self.x[inside], self.y[inside]
        if len(x) > 1000:
            # Points that hide one another are drawn once.
            grain = max(1.0, self._size / 3)
            _, kept = np.unique(np.rint(x / grain) * 1e5 + np.rint(y / grain), return_index=True)
            kept.sort()
            x, y = x[kept], y[kept]
        symbol, size, pen, brush = _point_look(self._series, self._style, self._size)
        assert self._item is not None
        self._item.setExportMode(self._style.for_file, {"antialias": True})
        self._item.setData(x=x, y=y, symbol=symbol, size=size, pen=pen, brush=brush, antialias=True)

    def _place_curve(self, moving: bool) -> None:
        x, y = peaks(self.x, self.y, 0.25 if self._style.for_file else 1)
        drawn = np.pad(np.isfinite(x + y), 1)
        lone = np.flatnonzero(drawn[1:-1] & ~drawn[:-2] & ~drawn[2:])
        self._lone = [QPointF(x[index], y[index]) for index in lone]
        ink = np.nansum(np.abs(np.diff(y))) + np.nansum(np.abs(np.diff(x)))
        # A curve that scribbles over itself reads better thin, and a thin one is far quicker to draw.
        scribble = ink > 12 * (self._frame.width() + self._frame.height())
        pen = _line_pen(self._series, self._style)
        if scribble:
            pen.setWidthF(1)
            pen.setCosmetic(not self._style.for_file)
        few = len(x) <= _FEW_SEGMENTS
        apart = not (few or scribble or self.kind == "dashed" or self._style.for_file)
        if apart:
            pen.setCapStyle(Qt.PenCapStyle.SquareCap if moving else Qt.PenCapStyle.RoundCap)
        assert self._item is not None
        self._item.setSegmentedLineMode("on" if apart else "off")
        self._item.setData(
            x=x, y=y, pen=pen, connect="finite", antialias=few or not moving or self._style.for_file
        )

    def _paint_arrows(self, painter: QPainter) -> None:
        unit, colour = self._style.unit, QColor(self._style.series_colour(self._series.colour))
        is_neutral = self._series.colour is None
        colour.setAlphaF(0.45 if is_neutral else 1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(self._style.pen(colour, 1 if is_neutral else 2))
        for tail, tip in (self.x + 1j * self.y).reshape(-1, 2).tolist():
            if abs(tip - tail) > 0:
                # It stops short of the point that it leads to.
                along = (tip - tail) / abs(tip - tail) * unit
                tip -= 8 * along
                for end in (tail, tip - along * (6 + 2.5j), tip - along * (6 - 2.5j)):
                    painter.drawLine(QPointF(tip.real, tip.imag), QPointF(end.real, end.imag))

    def _paint_band(self, painter: QPainter) -> None:
        drawn = np.isfinite(self.x + self.y)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_band_colour(self._series, self._style))
        painter.drawPolygon(list(map(QPointF, self.x[drawn].tolist(), self.y[drawn].tolist())))

    def _paint_labels(self, painter: QPainter) -> None:
        face, written = self._style.small, list[QRectF]()
        for text, x, y in zip(self._series.labels, self.x, self.y, strict=False):
            width = face.width(text) + 2
            box = QRectF(x - width / 2, y - self._size / 2 - face.height, width, face.height)
            # One that would run into another waits until there is more room.
            if not any(map(box.intersects, written)):
                written.append(box)
                face.draw(painter, box, text, self._style.theme.text)

    def _bar_width(self) -> float:
        places = np.unique(self.x[np.isfinite(self.x)])
        pitch = np.diff(places).min() if len(places) > 1 else self._frame.width() / 4
        return max(1.0, float(pitch) * 0.85)

    def _paint_bars(self, painter: QPainter) -> None:
        drawn = np.isfinite(self.x + self.y)
        width, base = self._bar_width(), self._size
        colour = QColor(self._style.series_colour(self._series.colour))
        colour.setAlphaF(0.85)  # one series' bars show through another's
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        tops = zip(self.x[drawn].tolist(), self.y[drawn].tolist(), strict=True)
        painter.drawRects([QRectF(x - width / 2, min(y, base), width, abs(base - y)) for x, y in tops])


def peaks(x: Array, y: Array, column: float) -> tuple[Array, Array]:
    """Thin a long left-to-right curve to its lowest and highest point in each column of pixels."""
    if len(x) < 500 or not (np.diff(x) >= 0).all():
        return x, y
    starts = np.flatnonzero(np.diff(np.floor(x / column), prepend=-np.inf))
    if 2 * len(starts) >= len(x):
        return x, y
    # The first place of each gap stays too, or the line would run across it.
    kept = np.union1d(extremes(y, starts), np.flatnonzero(np.isnan(y[1:]) & ~np.isnan(y[:-1])) + 1)
    return x[kept], y[kept]


def draw_swatch(painter: QPainter, box: QRectF, series: Series, style: Style) -> None:
    """A sample of the series' marks, for the legend."""
    painter.save()
    painter.translate(box.center())
    size = 9 * style.unit
    if series.style in DOTTED:
        symbol, size, pen, brush = _point_look(series, style, size * (0.7 if series.style == "rings" else 1))
        drawSymbol(painter, symbol, size, pen, brush)
    elif series.style == "band":
        painter.fillRect(QRectF(-box.width() / 2, -size / 2, box.width(), size), _band_colour(series, style))
    elif series.style == "bars":
        painter.fillRect(QRectF(-size / 2, -size / 2, size, size), QColor(style.series_colour(series.colour)))
    else:
        painter.setPen(_line_pen(series, style))
        painter.drawLine(QPointF(-box.width() / 2, 0), QPointF(box.width() / 2, 0))
    painter.restore()


def _band_colour(series: Series, style: Style) -> QColor:
    colour = QColor(style.series_colour(series.colour))
    colour.setAlphaF(0.14 if series.faded else 0.22)
    return colour


def _line_pen(series: Series, style: Style) -> QPen:
    dashed = series.style == "dashed"
    width = 1.4 if dashed or series.faded or series.colour is None else 2
    colour = style.series_colour(series.colour)
    return style.pen(mix(style.theme.card, colour, 0.5) if series.faded else colour, width, dashed=dashed)


def _point_look(series: Series, style: Style, size: float) -> tuple[QPainterPath, float, QPen, QBrush]:
    symbol, stretch = _SHAPES[(series.colour or 0) % len(_SHAPES)]
    colour = QColor(style.series_colour(series.colour))
    if series.style == "crosses":
        symbol, pen, brush, size = "x", QPen(Qt.PenStyle.NoPen), QBrush(QColor(style.theme.text)), size * 1.3
    elif series.style == "rings":
        pen, brush, size = style.pen(colour, 1.6), QBrush(), size * 1.5
    elif size >= 6 * style.unit:
        pen, brush = style.pen(style.theme.card, 0.9), QBrush(colour)
    else:
        colour.setAlphaF(0.75)
        pen, brush = QPen(Qt.PenStyle.NoPen), QBrush(colour)
    size *= stretch / _INSET
    # The pen is scaled with the shape: a cosmetic one thins out on fine screens and in print.
    pen.setWidthF(pen.widthF() / size)
    return _inset_shape(symbol), size, pen, brush


@cache
def _inset_shape(symbol: str) -> QPainterPath:
    """Smaller than its box, which pyqtgraph clips it to, so that there is room for an outline."""
    return QTransform.fromScale(_INSET, _INSET).map(Symbols[symbol])


def _equal(first: Array, second: Array) -> bool:
    return np.array_equal(first, second, equal_nan=True)
