"""The cells of a lattice at one size. Colouring them takes one look-up a pixel, however many there are."""

import math
from functools import cached_property, lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from nnstudio.data.table import Array
from nnstudio.render.style.colours import draw_image, image_of

_SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
_TURNS = np.arange(6) * math.pi / 3
_HEXAGON = np.column_stack([np.sin(_TURNS), np.cos(_TURNS)]) / math.sqrt(3)
# Smaller cells would be lost among their borders.
_LEAST_BORDERED = 7
_SMALLEST_PITCH = 1e-3


def extent(centres: Array, hexagonal: bool) -> tuple[float, float]:
    """The width and height of the whole lattice, in cells."""
    width, height = np.ptp(centres, axis=0) + np.ptp(_HEXAGON if hexagonal else _SQUARE, axis=0)
    return float(width), float(height)


class Cells:
    """Places are in pixels from the lattice's top left corner."""

    def __init__(self, centres: Array, hexagonal: bool, pitch: float, ground: str, ratio: float) -> None:
        self._corners = (_HEXAGON if hexagonal else _SQUARE) * pitch
        self.centres = (centres - centres.min(axis=0)) * pitch - self._corners.min(axis=0)
        self.size = QSizeF(*(math.ceil(side * pitch) for side in extent(centres, hexagonal)))
        self._ratio = ratio
        self._border = QPen(QColor(ground), min(2.0, max(1.0, pitch / 20)))
        if pitch < _LEAST_BORDERED:
            self._border = QPen(Qt.PenStyle.NoPen)

    @cached_property
    def outlines(self) -> list[QPolygonF]:
        corners = (self.centres[:, None] + self._corners).tolist()
        return [QPolygonF([QPointF(x, y) for x, y in cell]) for cell in corners]

    def at(self, point: QPointF) -> int | None:
        cell = int(np.square(self.centres - (point.x(), point.y())).sum(axis=1).argmin())
        return cell if self.outlines[cell].containsPoint(point, Qt.FillRule.OddEvenFill) else None

    def fill(self, painter: QPainter, colours: Array, *, as_shapes: bool) -> None:
        if as_shapes:
            painter.setPen(self._border)
            for outline, colour in zip(self.outlines, colours.tolist(), strict=True):
                painter.setBrush(QColor.fromRgba(colour))
                painter.drawPolygon(outline)
            return
        box = QRectF(QPointF(), self.size)
        draw_image(painter, box, image_of(np.append(np.uint32(0), colours)[self._numbers]), smooth=False)
        draw_image(painter, box, self._borders, smooth=False)

    def _blank(self) -> QImage:
        image = QImage((self.size * self._ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._ratio)
        image.fill(0)
        return image

    @cached_property
    def _numbers(self) -> Array:
        """For each pixel its cell, counted from 1, or 0 outside them all."""
        image = self._blank()
        with QPainter(image) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            for number, outline in enumerate(self.outlines, 1):
                painter.setBrush(QColor(number))
                painter.drawPolygon(outline)
        pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width())
        return (pixels & 0xFFFFFF).astype(np.intp)

    @cached_property
    def _borders(self) -> QImage:
        """Smooth lines, which also hide the jagged edges of the cells."""
        image = self._blank()
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._border)
            for outline in self.outlines:
                painter.drawPolygon(outline)
        return image


def cells_of(centres: Array, hexagonal: bool, pitch: float, ground: str, ratio: float = 1) -> Cells:
    """Shared from frame to frame, since only the colours change."""
    return _cells(centres.astype(float).tobytes(), hexagonal, max(pitch, _SMALLEST_PITCH), ground, ratio)


@lru_cache(maxsize=12)
def _cells(centres: bytes, hexagonal: bool, pitch: float, ground: str, ratio: float) -> Cells:
    return Cells(np.frombuffer(centres).reshape(-1, 2), hexagonal, pitch, ground, ratio)
